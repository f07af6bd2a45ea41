/* A slow ray tracer in doubles, which says what each pixel of a Studio's frame should show. It
 * follows one ray through space at a time, and shares nothing with the renderer. */
#ifndef CUB3D_TESTS_RENDER_ORACLE_H
#define CUB3D_TESTS_RENDER_ORACLE_H

#include "cub3d/base/random.h"
#include "render_fixture.h"

enum { DOOR_ID = STUDIO_MAX_MATERIALS, JAMB_ID, SKY_ID, MAX_VEILS = 32 };

/* A pane or a sprite that a ray passes through. */
typedef struct {
    int32_t id; /* a pane's MaterialId; or -1 less the sprite's index */
    double across, down;
} Veil;

/* What the ray through a point of the screen meets. */
typedef struct {
    int32_t id;          /* a MaterialId, DOOR_ID, JAMB_ID or SKY_ID */
    double across, down; /* on its picture */
    double depth;
    Cell cell;
    int32_t side; /* tells the faces and planes of a cell apart */
    const LightTile *tile;
    double tile_x, tile_y;
    Veil veils[MAX_VEILS]; /* nearest first */
    int32_t veil_count;
} Traced;

/* `footprint` is the most that a picture's coordinates change from this pixel to the next. */
typedef bool Judge(const Studio *studio, uint32_t pixel, const Traced *traced, double footprint);

/* Judges every pixel whose centre is not within a sixteenth of a pixel of an edge. */
void judge_frame(const Studio *studio, Judge *judge);

/* Anywhere that there is room, at any height, looking any way. */
void place_at_random(Studio *studio, Random *random);

/* A seeded map of steps, lintels, buildings, sky, doors, push walls and panes. Doors are ajar and
 * push walls on their way. */
Lit lit_create_stepped(uint64_t seed, int32_t side, bool has_lamps);

#endif
