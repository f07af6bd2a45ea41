#include "underlay.h"

#include <stdlib.h>

#include "cub3d/base/numeric.h"
#include "sample.h"

enum { FAR_AWAY = 4 * LIGHT_SIDE };

typedef struct {
    int32_t neighbour, sample;
    int32_t steps; /* from the sample that takes it, along both axes */
} Candidate;

static Candidate nearest_in(int32_t neighbour, int32_t sample)
{
    const int32_t x = sample % LIGHT_SIDE - NEIGHBOURS[neighbour].x * LIGHT_STEPS;
    const int32_t y = sample / LIGHT_SIDE - NEIGHBOURS[neighbour].y * LIGHT_STEPS;
    const int32_t column = clamp_i32(x, 0, LIGHT_STEPS), row = clamp_i32(y, 0, LIGHT_STEPS);
    return (Candidate){neighbour, row * LIGHT_SIDE + column, abs(x - column) + abs(y - row)};
}

/* A corner cell beside an open side only carries that side's light on. */
static bool gives_light(uint32_t pattern, int32_t neighbour)
{
    const uint32_t sides = grid_sides_of_corner(neighbour);
    return !(pattern >> neighbour & 1) && (neighbour < FACE_COUNT || (pattern & sides) == sides);
}

/* For each sample, finds the nearest sample in every neighbour. Then for each pattern, keeps the
 * two nearest of those that give light, or the first twice if the second is not about as near. */
void underlay_init(Underlay *underlay)
{
    for (int32_t sample = 0; sample < TILE_SAMPLES; sample++) {
        Candidate candidates[NEIGHBOUR_COUNT];
        for (int32_t i = 0; i < NEIGHBOUR_COUNT; i++)
            candidates[i] = nearest_in(i, sample);
        for (uint32_t pattern = 0; pattern < PATTERN_COUNT; pattern++) {
            Candidate best[2] = {{.steps = FAR_AWAY}, {.steps = FAR_AWAY}};
            for (int32_t i = 0; i < NEIGHBOUR_COUNT; i++) {
                if (!gives_light(pattern, i) || candidates[i].steps >= best[1].steps)
                    continue;
                const bool nearest = candidates[i].steps < best[0].steps;
                best[1] = nearest ? best[0] : candidates[i];
                best[0] = nearest ? candidates[i] : best[0];
            }
            if (best[1].steps > best[0].steps + 1)
                best[1] = best[0];
            for (int32_t i = 0; i < 2; i++)
                underlay->origins[pattern][sample][i] =
                    (UnderlayOrigin){(uint8_t)best[i].neighbour, (uint8_t)best[i].sample};
        }
    }
}

void underlay_fill(const Underlay *underlay, uint32_t pattern,
                   const LightTile *const neighbours[NEIGHBOUR_COUNT], LightTile *tile)
{
    for (int32_t i = 0; i < TILE_SAMPLES; i++) {
        const UnderlayOrigin *origins = underlay->origins[pattern][i];
        tile->samples[i] =
            sample_darker(neighbours[origins[0].neighbour]->samples[origins[0].sample],
                          neighbours[origins[1].neighbour]->samples[origins[1].sample]);
    }
}
