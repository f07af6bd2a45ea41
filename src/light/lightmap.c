#include "cub3d/light/lightmap.h"

#include <math.h>
#include <stdlib.h>

#include "paint.h"
#include "rebuild.h"

/* On a larger map, cells that no lamp reaches get their darkened corners when first seen. */
enum { MAX_CELLS_BAKED_WHOLE = 256 * 256 };

/* In cells. These hold a bake to about 500 MiB, and to a second or two. */
enum { MAX_AREA_LIT_AT_ONCE = 400000, MAX_AREA_TRACED_AT_ONCE = 4000000 };

/* What every cell shows until its chunk is made. */
typedef struct {
    LightChunk chunk; /* first, since the lightmap points at it */
    LightTile white;
} UnlitChunk;

static void show_everywhere(Lightmap *lightmap, const LightTile *tile)
{
    lightmap->roof = tile;
    for (int32_t i = 0; i < CHUNK_CELLS; i++)
        lightmap->unlit->cells[i] = cell_light_uniform(tile);
}

static Lightmap *create_white(const World *world)
{
    Lightmap *lightmap = calloc(1, sizeof *lightmap);
    if (!lightmap)
        return NULL;
    lightmap->width = world->width;
    lightmap->height = world->height;
    lightmap->chunks_across = divide_up(world->width, LIGHT_CHUNK_SIDE);
    lightmap->chunks = calloc((size_t)chunks_total(lightmap), sizeof(LightChunk *));
    UnlitChunk *unlit = malloc(sizeof *unlit);
    lightmap->unlit = (LightChunk *)unlit;
    if (!lightmap->chunks || !unlit) {
        lightmap_destroy(lightmap);
        return NULL;
    }
    for (int32_t i = 0; i < TILE_SAMPLES; i++)
        unlit->white.samples[i] = (LightSample){LIGHT_ONE, LIGHT_ONE, LIGHT_ONE, 0};
    show_everywhere(lightmap, &unlit->white);
    for (int32_t i = 0; i < chunks_total(lightmap); i++)
        lightmap->chunks[i] = lightmap->unlit;
    return lightmap;
}

static bool is_too_much_at_once(const World *world)
{
    float traced = 0;
    for (int32_t i = 0; i < world->lamp_count; i++) {
        const float side = 2 * fixed_to_float(world->lamps[i].radius) + 1;
        traced += min_f(side, (float)world->width) * min_f(side, (float)world->height);
    }
    const float lit = min_f(traced, (float)(world->width * world->height));
    return lit > MAX_AREA_LIT_AT_ONCE || traced > MAX_AREA_TRACED_AT_ONCE;
}

static Box whole_map(const Lightmap *lightmap)
{
    return (Box){0, 0, lightmap->width, lightmap->height};
}

static bool bake(Lightmap *lightmap, const World *world, Pool *pool, const Progress *progress)
{
    LightBuilder *builder = lightmap->builder = builder_create(lightmap, world);
    if (!builder)
        return false;
    show_everywhere(lightmap, &builder->ambience.tiles[AMBIENT_FULL][0]);
    if (world->width * world->height <= MAX_CELLS_BAKED_WHOLE)
        chunks_spoil(&builder->chunks, whole_map(lightmap));
    lightmap->is_partial = is_too_much_at_once(world);
    builder_wake(builder, lightmap->is_partial ? box_around(world->scene->spawn, GRID_MAX_SWEEP)
                                               : whole_map(lightmap));
    return rebuild(builder, world, NULL, pool, progress);
}

Lightmap *lightmap_create(const World *world, Pool *pool, const Progress *progress, Error *error)
{
    Lightmap *lightmap = create_white(world);
    if (lightmap && (!world->scene->lit || bake(lightmap, world, pool, progress)))
        return lightmap;
    lightmap_destroy(lightmap);
    error_set(error, "not enough memory to light the scene: use fewer lamps, or smaller radii");
    return NULL;
}

void lightmap_destroy(Lightmap *lightmap)
{
    if (!lightmap)
        return;
    builder_destroy(lightmap->builder);
    free(lightmap->unlit);
    free(lightmap->chunks);
    free(lightmap);
}

void lightmap_update(Lightmap *lightmap, const World *world, const Flash *flashes,
                     int32_t flash_count, const LightViewer *viewer, Pool *pool)
{
    if (!lightmap->builder)
        return;
    if (lightmap->is_partial)
        builder_wake(
            lightmap->builder,
            viewer ? box_around((Cell){(int32_t)viewer->x, (int32_t)viewer->y}, GRID_MAX_SWEEP)
                   : whole_map(lightmap));
    builder_notice(lightmap->builder, world, flashes, flash_count);
    rebuild(lightmap->builder, world, viewer, pool, NULL);
}

static int16_t mix(int16_t from, int16_t to, float fraction)
{
    return (int16_t)(lerp_f(from, to, fraction) + 0.5f);
}

static LightSample mix_samples(LightSample from, LightSample to, float fraction)
{
    return (LightSample){mix(from.blue, to.blue, fraction), mix(from.green, to.green, fraction),
                         mix(from.red, to.red, fraction), 0};
}

LightSample lightmap_at(const Lightmap *lightmap, float x, float y)
{
    const float across = clamp_f(x, 0, (float)lightmap->width) * LIGHT_STEPS;
    const float down = clamp_f(y, 0, (float)lightmap->height) * LIGHT_STEPS;
    const int32_t column = (int32_t)across, row = (int32_t)down;
    const LightTile *tile = lightmap_cell(lightmap, column / LIGHT_STEPS, row / LIGHT_STEPS)->floor;
    const LightSample *north =
        &tile->samples[row % LIGHT_STEPS * LIGHT_SIDE + column % LIGHT_STEPS];
    const LightSample *south = north + LIGHT_SIDE;
    const float east = across - (float)column;
    return mix_samples(mix_samples(north[0], north[1], east), mix_samples(south[0], south[1], east),
                       down - (float)row);
}
