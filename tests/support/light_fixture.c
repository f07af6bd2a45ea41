#include "light_fixture.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "cub3d/base/random.h"
#include "scene_fixture.h"
#include "unit.h"

Lit lit_create(const char *body)
{
    Error error;
    Lit lit = {.scene = scene_fixture(body)};
    lit.world = world_create(lit.scene, &error);
    assert_non_null(lit.world);
    lit.lightmap = lightmap_create(lit.world, NULL, NULL, &error);
    assert_non_null(lit.lightmap);
    return lit;
}

static char random_symbol(Random *random, const char *rare)
{
    const int32_t roll = random_between(random, 0, 149);
    if (roll < (int32_t)strlen(rare))
        return rare[roll];
    return roll < 40 ? '1' : '0';
}

static void write_areas(FILE *stream, Random *random, int32_t side)
{
    for (int32_t i = 0; i < side; i++) {
        const int32_t x = random_between(random, 3, side - 6),
                      y = random_between(random, 3, side - 6);
        const int32_t bottom = random_between(random, -6, 8);
        fprintf(stream, "AREA %d,%d %d,%d", x, y, x + random_between(random, 0, 4),
                y + random_between(random, 0, 4));
        fprintf(stream, " bottom=%g top=%g%s\n", bottom / 8.0,
                (bottom + random_between(random, 5, 24)) / 8.0, i % 8 ? "" : " ceiling=sky");
    }
}

static Lit create_random(uint64_t seed, int32_t side, bool has_heights)
{
    Random random = {seed};
    char *body;
    size_t size;
    FILE *stream = open_memstream(&body, &size);
    assert_non_null(stream);
    fputs("TILE f light color=255,60,40 radius=3.5 mode=flicker\n"
          "TILE p light color=40,90,255 radius=8 intensity=0.5 mode=pulse\n"
          "TILE s secret\n",
          stream);
    if (has_heights) {
        fputs("TILE c prop model=crate\nTILE g pane\nTILE u floor bottom=0.375\n"
              "TILE b light cone=50 facing=E sweep=80 radius=7\nTILE k light cone=70 facing=S\n"
              "TILE e enemy\n",
              stream);
        write_areas(stream, &random, side);
    }
    const char *rare = has_heights ? "LLLfpDDDsscccggguuubke" : "LLfpDDDss";
    for (int32_t y = 0; y < side; y++) {
        for (int32_t x = 0; x < side; x++) {
            const bool rim = x == 0 || y == 0 || x == side - 1 || y == side - 1;
            fputc(rim ? '1' : x == 1 && y == 1 ? 'N' : random_symbol(&random, rare), stream);
        }
        fputc('\n', stream);
    }
    fclose(stream);
    const Lit lit = lit_create(body);
    free(body);
    return lit;
}

Lit lit_create_random(uint64_t seed, int32_t side)
{
    return create_random(seed, side, false);
}

Lit lit_create_random_with_heights(uint64_t seed, int32_t side)
{
    return create_random(seed, side, true);
}

void lit_destroy(Lit *lit)
{
    lightmap_destroy(lit->lightmap);
    world_destroy(lit->world);
    scene_destroy(lit->scene);
}

void lit_update(Lit *lit)
{
    lightmap_update(lit->lightmap, lit->world, NULL, 0, NULL, NULL);
}

static float toned(float y)
{
    return y * (0.65f + 1.3f * y - 1.075f * y * y + 0.13f / (y + 0.04f));
}

float light_linear(int16_t grey)
{
    float low = 0, high = 1;
    for (int32_t i = 0; i < 20; i++)
        *(toned((low + high) / 2) * LIGHT_ONE < grey ? &low : &high) = (low + high) / 2;
    return low;
}

float light_luminance(LightSample sample)
{
    return light_linear(
        (int16_t)(0.2126f * sample.red + 0.7152f * sample.green + 0.0722f * sample.blue + 0.5f));
}

float lit_floor(const Lit *lit, float x, float y)
{
    return light_luminance(lightmap_at(lit->lightmap, x, y));
}

bool light_tiles_equal(const LightTile *a, const LightTile *b)
{
    return memcmp(a, b, sizeof *a) == 0;
}

bool cell_lights_equal(const CellLight *a, const CellLight *b)
{
    bool equal = light_tiles_equal(a->floor, b->floor) && light_tiles_equal(a->ceiling, b->ceiling);
    for (Face face = 0; face < FACE_COUNT; face++) {
        const int32_t above = a->highest_storey[face] - a->lowest_storey[face];
        equal = equal && above == b->highest_storey[face] - b->lowest_storey[face];
        for (int32_t i = 0; i <= above; i++)
            equal = equal && light_tiles_equal(a->walls[face] + i, b->walls[face] + i);
    }
    return equal;
}
