/* The light that the eye sees: a grid of samples on every floor, ceiling and wall, kept in step
 * with the world. It is never hashed or saved. Lengths are in cells. */
#ifndef CUB3D_LIGHT_LIGHTMAP_H
#define CUB3D_LIGHT_LIGHTMAP_H

#include <stddef.h>
#include <stdint.h>

#include "cub3d/base/numeric.h"
#include "cub3d/base/pool.h"
#include "cub3d/base/progress.h"
#include "cub3d/world/ray.h"
#include "cub3d/world/world.h"

enum {
    LIGHT_ONE = 32767,
    LIGHT_STEPS = 8, /* intervals across a tile, whose outer samples lie on its edges */
    LIGHT_SIDE = LIGHT_STEPS + 1,
    LIGHT_CHUNK_SHIFT = 3,
    LIGHT_CHUNK_SIDE = 1 << LIGHT_CHUNK_SHIFT, /* cells */
    LIGHT_MAX_FLASHES = 16,
    LIGHT_MAX_BEAMS = 24,    /* that move and may be in view: the nearest are drawn */
    LIGHT_BUDGET = 64 << 20, /* bytes */
};

/* What to multiply a texel by, 0 to LIGHT_ONE: the tone curve is already applied. */
typedef struct {
    int16_t blue, green, red, zero;
} LightSample;

/* samples[row * LIGHT_SIDE + column], to be filtered bilinearly. On a floor or ceiling, columns go
 * east and rows south. On a wall, rows go down from the top, and columns go east or south,
 * whichever side it is seen from. */
typedef struct {
    LightSample samples[LIGHT_SIDE * LIGHT_SIDE];
} LightTile;

/* The surfaces that can be seen from inside one cell. A wall cell has the light of the nearest
 * open cell as its floor and ceiling, so that a sample taken a little too far is harmless. */
typedef struct {
    const LightTile *floor, *ceiling;
    /* What is met looking that way: a tile for each storey, a whole cell of height, from the
     * lowest up. Read them with lightmap_face. */
    const LightTile *walls[FACE_COUNT];
    int8_t lowest_storey[FACE_COUNT], highest_storey[FACE_COUNT];
    int8_t roof_storey; /* from this one up, one is out of doors above the cell */
} CellLight;

typedef struct {
    CellLight cells[LIGHT_CHUNK_SIDE * LIGHT_CHUNK_SIDE];
} LightChunk;

/* Read it through the lookups below. What they return lasts until the next update. */
typedef struct {
    int32_t width, height, chunks_across;
    LightChunk **chunks; /* never NULL: untouched ones share `unlit` */
    LightChunk *unlit;
    const LightTile *roof; /* on the upper face of any wall or building */
    bool is_partial;       /* the scene has too much light to bake at once */
    struct LightBuilder *builder;
} Lightmap;

/* A short-lived light: a muzzle flash, a bolt, a spark. It follows the formula of a lamp. */
typedef struct {
    Vec2 position;
    Rgb color;
    Fixed radius, intensity;
    Fixed lift; /* its height above the floor; 0 for that of a gun in the hand */
} Flash;

/* Where the next frame is seen from. */
typedef struct {
    float x, y;
    float heading;    /* compass degrees */
    float half_width; /* tangent of half the picture's horizontal angle */
} LightViewer;

/* Bakes the world as it stands; of a vast one, the part round the spawn. Updates add what a viewer
 * comes near, and drop what is far away to stay within LIGHT_BUDGET. `pool` and `progress` may be
 * NULL, and a progress that stops makes it fail. In a scene that is not lit, every sample is
 * LIGHT_ONE. */
Lightmap *lightmap_create(const World *world, Pool *pool, const Progress *progress, Error *error);

/* The same with another budget: 1 MiB to 2 GiB. */
Lightmap *lightmap_create_within(size_t budget, const World *world, Pool *pool,
                                 const Progress *progress, Error *error);

/* Destroys a lightmap, and gives one that holds next to no memory until updates bake what is seen.
 * If out of memory, it gives the old one back. */
Lightmap *lightmap_emptied(Lightmap *lightmap, const World *world);

/* Takes NULL. */
void lightmap_destroy(Lightmap *lightmap);

/* Call before each frame, with a world of the same scene. It finds the doors, push walls, panes,
 * props, lamps and beams that have changed, replaces the flashes (the first LIGHT_MAX_FLASHES
 * count), and rebuilds those of the affected cells that `viewer` may see; the others wait until
 * they are seen. With a NULL viewer it rebuilds all that is baked. It allocates nothing. */
void lightmap_update(Lightmap *lightmap, const World *world, const Flash *flashes,
                     int32_t flash_count, const LightViewer *viewer, Pool *pool);

/* Any x and y will do, and no pointer in the result is NULL. */
static inline const CellLight *lightmap_cell(const Lightmap *lightmap, int32_t x, int32_t y)
{
    if ((uint32_t)x >= (uint32_t)lightmap->width || (uint32_t)y >= (uint32_t)lightmap->height)
        return &lightmap->unlit->cells[0];
    const int32_t mask = LIGHT_CHUNK_SIDE - 1;
    const LightChunk *chunk =
        lightmap
            ->chunks[(y >> LIGHT_CHUNK_SHIFT) * lightmap->chunks_across + (x >> LIGHT_CHUNK_SHIFT)];
    return &chunk->cells[(y & mask) * LIGHT_CHUNK_SIDE + (x & mask)];
}

/* The wall, step, lintel, leaf, block or pane that is met from a cell, between the heights `storey`
 * and `storey` + 1. A leaf or pane is met from its own cell. Any cell and storey will do. */
static inline const LightTile *lightmap_face(const Lightmap *lightmap, Cell from, Face looking,
                                             int32_t storey)
{
    const CellLight *cell = lightmap_cell(lightmap, from.x, from.y);
    if (storey >= cell->roof_storey)
        return lightmap->roof;
    const int8_t lowest = cell->lowest_storey[looking];
    return cell->walls[looking] +
           (clamp_i32(storey, lowest, cell->highest_storey[looking]) - lowest);
}

/* The filtered light on the floor at a point: for sprites and the weapon in hand. */
LightSample lightmap_at(const Lightmap *lightmap, float x, float y);

#endif
