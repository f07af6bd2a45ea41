/* A scene with its world and lightmap, and ways to read and compare light. */
#ifndef CUB3D_TESTS_LIGHT_FIXTURE_H
#define CUB3D_TESTS_LIGHT_FIXTURE_H

#include "cub3d/light/lightmap.h"

typedef struct {
    Scene *scene;
    World *world;
    Lightmap *lightmap;
} Lit;

/* `body` as for scene_fixture. */
Lit lit_create(const char *body);

/* A seeded map, `side` cells square, of walls, doors, secrets and lamps of every mode. */
Lit lit_create_random(uint64_t seed, int32_t side);

/* The same with steps, tall rooms, open sky, panes, crates and beams. */
Lit lit_create_random_with_heights(uint64_t seed, int32_t side);

void lit_destroy(Lit *lit);

/* Brings the whole lightmap up to date, with no flashes. */
void lit_update(Lit *lit);

/* A grey, with the tone curve of docs/lighting.md undone. */
float light_linear(int16_t grey);

/* The linear luminance of a sample in which no channel is at its limit. */
float light_luminance(LightSample sample);

/* That on the floor. */
float lit_floor(const Lit *lit, float x, float y);

bool light_tiles_equal(const LightTile *a, const LightTile *b);
bool cell_lights_equal(const CellLight *a, const CellLight *b);

#endif
