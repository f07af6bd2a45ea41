#include "finish.h"

#include "sample.h"

/* Lamps point down, so the ceiling is dimmer than the floor, and its pools are tighter. */
static const float CEILING_SHARE = 0.35f, CEILING_FOCUS = 0.5f;

/* Gives a sample the darker of its two neighbours, `step` before and after it. */
static void seal(LightTile *tile, int32_t index, int32_t step)
{
    tile->samples[index] = sample_darker(tile->samples[index - step], tile->samples[index + step]);
}

/* The middle line of samples lies under the leaf, and filtering would carry it to both sides. */
enum { MIDDLE = LIGHT_STEPS / 2 };

static void seal_plane(const Door *door, LightTile *tile)
{
    if (!door || door->open == FIXED_ONE)
        return;
    const bool along_x = door->axis == DOOR_ALONG_X;
    for (int32_t i = door->open * LIGHT_STEPS / FIXED_ONE; i < LIGHT_SIDE; i++)
        seal(tile, along_x ? MIDDLE * LIGHT_SIDE + i : i * LIGHT_SIDE + MIDDLE,
             along_x ? LIGHT_SIDE : 1);
}

static void seal_jamb(const Door *door, Face looking, LightTile *tile)
{
    if (!door || door->open == FIXED_ONE || runs_along_x(looking) == (door->axis == DOOR_ALONG_X) ||
        (looks_back(looking) && door->open > 0))
        return;
    for (int32_t row = 0; row < LIGHT_SIDE; row++)
        seal(tile, row * LIGHT_SIDE + MIDDLE, 1);
}

void finish_below_ceiling(const Ambience *ambience, const CellLayout *layout,
                          const Radiance *radiance, LightTile *tiles)
{
    ambience_finish(ambience, &radiance[SLOT_FLOOR], AMBIENT_FULL,
                    &ambience->openness[layout->floor_pattern], &tiles[SLOT_FLOOR]);
    seal_plane(layout->door, &tiles[SLOT_FLOOR]);
    for (int32_t face = 0; face < layout->upright_count; face++) {
        const UprightLayout *upright = &layout->uprights[face];
        for (int32_t i = 0, slot = upright->slot; i < upright->storey_count; i++, slot++) {
            LightField scratch;
            const LightField *openness = ambience_storey_openness(
                ambience, layout, upright, upright->lowest_storey + i, &scratch);
            ambience_finish(ambience, &radiance[slot], ambience_kind_of(upright), openness,
                            &tiles[slot]);
            seal_jamb(layout->door, upright->looking, &tiles[slot]);
        }
    }
}

void finish_ceiling(const Ambience *ambience, const CellLayout *layout, Radiance *radiance,
                    LightTile *tile)
{
    for (int32_t i = 0; i < FIELD_GROUPS; i++) {
#pragma GCC unroll 3
        for (int32_t channel = 0; channel < CHANNEL_COUNT; channel++) {
            Lanes *light = &radiance->channels[channel].lanes[i];
            *light *= CEILING_SHARE + CEILING_FOCUS * *light;
        }
    }
    ambience_finish(ambience, radiance, AMBIENT_FULL, &ambience->openness[layout->ceiling_pattern],
                    tile);
    seal_plane(layout->door, tile);
}
