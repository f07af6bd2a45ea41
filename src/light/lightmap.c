#include "cub3d/light/lightmap.h"

#include <stdlib.h>

#include "builder.h"
#include "chunks.h"

/* What every cell shows until its chunk is made. */
typedef struct {
    LightChunk chunk; /* first, since the lightmap points at it */
    LightTile white;
} UnlitChunk;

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
    chunks_show_everywhere(lightmap, &unlit->white);
    for (int32_t i = 0; i < chunks_total(lightmap); i++)
        lightmap->chunks[i] = lightmap->unlit;
    return lightmap;
}

static Lightmap *create_unbaked(size_t budget, const World *world)
{
    Lightmap *lightmap = create_white(world);
    if (!lightmap || !world->scene->lit)
        return lightmap;
    lightmap->is_partial = true;
    lightmap->builder = builder_create(lightmap, world, budget);
    if (lightmap->builder)
        return lightmap;
    lightmap_destroy(lightmap);
    return NULL;
}

Lightmap *lightmap_emptied(Lightmap *lightmap, const World *world)
{
    Lightmap *empty = create_unbaked(LIGHT_BUDGET, world);
    if (!empty)
        return lightmap;
    lightmap_destroy(lightmap);
    return empty;
}

Lightmap *lightmap_create_within(size_t budget, const World *world, Pool *pool,
                                 const Progress *progress, Error *error)
{
    Lightmap *lightmap = create_unbaked(budget, world);
    if (!lightmap) {
        error_no_memory(error);
        return NULL;
    }
    if (lightmap->builder)
        lightmap->is_partial = !builder_bake(lightmap->builder, world, pool, progress);
    if (!progress_is_stopped(progress))
        return lightmap;
    lightmap_destroy(lightmap);
    error_set(error, "stopped while lighting the scene");
    return NULL;
}

Lightmap *lightmap_create(const World *world, Pool *pool, const Progress *progress, Error *error)
{
    return lightmap_create_within(LIGHT_BUDGET, world, pool, progress, error);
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
    if (lightmap->builder)
        builder_update(lightmap->builder, world, flashes, flash_count, viewer, pool);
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
