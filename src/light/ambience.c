#include "ambience.h"

#include <math.h>
#include <string.h>

static const float CORNER_DEPTH = 0.55f; /* the share of light that is lost where surfaces meet */
static const float CORNER_REACH = 0.45f;
static const float SHADED_SHARE = 0.7f; /* of a faint ambient; a white one stays white */

/* Light of luminance y is drawn with the luminance y (A + B y - C y^2 + TOE / (y + TOE_WIDTH)).
 * That is low where the meter says DARK, and rises fast toward LIT. The last term lifts the
 * faintest light, so that walls can be made out in it. */
static const float TONE_A = 0.65f, TONE_B = 1.3f, TONE_C = 1.075f;
static const float TOE = 0.13f, TOE_WIDTH = 0.04f;
static const float LUMINANCE[CHANNEL_COUNT] = {0.0722f, 0.7152f, 0.2126f}; /* Rec. 709 */
static const float PALING = 0.45f; /* how far toward white the very brightest light goes */

static float corner_shade(float distance)
{
    const float nearness = max_f(1 - max_f(distance, 0) / CORNER_REACH, 0);
    return 1 - CORNER_DEPTH * nearness * nearness;
}

/* To a neighbour on one axis, from a position 0 to 1 in the cell. */
static float gap_to(int32_t neighbour, float position)
{
    return neighbour == 0 ? 0 : neighbour < 0 ? position : 1 - position;
}

static void shade_from_neighbour(int32_t neighbour, LightField *shade)
{
    for (int32_t i = 0; i < FIELD_SIZE; i++) {
        const float distance = hypotf(gap_to(NEIGHBOURS[neighbour].x, FIELD_ACROSS.at[i]),
                                      gap_to(NEIGHBOURS[neighbour].y, FIELD_DOWN.at[i]));
        shade->at[i] = corner_shade(distance);
    }
}

/* A corner cell counts only where it stands out, with both sides beside it open. */
static bool casts_shade(uint32_t pattern, int32_t neighbour)
{
    const uint32_t sides = grid_sides_of_corner(neighbour);
    return (pattern >> neighbour & 1) && (neighbour < FACE_COUNT || !(pattern & sides));
}

void ambience_init(Ambience *ambience, Rgb color)
{
    static const Radiance DARK;
    const uint8_t channels[CHANNEL_COUNT] = {color.b, color.g, color.r};
    for (int32_t i = 0; i < CHANNEL_COUNT; i++) {
        const float full = (float)channels[i] / UINT8_MAX;
        ambience->colors[AMBIENT_FULL][i] = full;
        ambience->colors[AMBIENT_SHADED][i] = full * lerp_f(SHADED_SHARE, 1, full);
    }
    LightField shades[NEIGHBOUR_COUNT];
    for (int32_t neighbour = 0; neighbour < NEIGHBOUR_COUNT; neighbour++)
        shade_from_neighbour(neighbour, &shades[neighbour]);
    for (uint32_t pattern = 0; pattern < PATTERN_COUNT; pattern++) {
        LightField *openness = &ambience->openness[pattern];
        *openness = FIELD_ONES;
        for (int32_t neighbour = 0; neighbour < NEIGHBOUR_COUNT; neighbour++)
            for (int32_t i = 0; i < FIELD_GROUPS && casts_shade(pattern, neighbour); i++)
                openness->lanes[i] *= shades[neighbour].lanes[i];
        for (AmbientKind kind = 0; kind < AMBIENT_KINDS; kind++)
            ambience_finish(ambience, &DARK, kind, openness, &ambience->tiles[kind][pattern]);
    }
    for (int32_t i = 0; i < TILE_SAMPLES; i++)
        ambience->under_wall.samples[i] = ambience->tiles[AMBIENT_FULL][1 << FACE_NORTH].samples[0];
}

int32_t ambience_storey_pattern(const CellLayout *layout, const UprightLayout *upright,
                                int32_t storey)
{
    const int32_t bottom = storey * HEIGHT_ONE;
    if (layout->floor != bottom)
        return -1;
    if (layout->overhead == bottom + HEIGHT_ONE)
        return (int32_t)upright->sides | 1 << FACE_SOUTH | 1 << FACE_NORTH;
    return layout->overhead >= bottom + 2 * HEIGHT_ONE ? (int32_t)upright->sides | 1 << FACE_SOUTH
                                                       : -1;
}

const LightField *ambience_storey_openness(const Ambience *ambience, const CellLayout *layout,
                                           const UprightLayout *upright, int32_t storey,
                                           LightField *scratch)
{
    _Static_assert((int)LIGHT_STEPS == (int)HEIGHT_ONE,
                   "there is a row of samples at every height");
    const int32_t pattern = ambience_storey_pattern(layout, upright, storey);
    if (pattern >= 0)
        return &ambience->openness[pattern];
    const int32_t clearance =
        min_i32(storey * HEIGHT_ONE - layout->floor, layout->overhead - (storey + 1) * HEIGHT_ONE);
    if (height_to_float(clearance) >= CORNER_REACH)
        return &ambience->openness[upright->sides];
    *scratch = ambience->openness[upright->sides];
    for (int32_t row = 0; row < LIGHT_SIDE; row++) {
        const int32_t height = (storey + 1) * HEIGHT_ONE - row;
        const float shade = corner_shade(height_to_float(height - layout->floor)) *
                            corner_shade(height_to_float(layout->overhead - height));
        if (shade == 1)
            continue;
#pragma GCC unroll 9
        for (int32_t column = 0; column < LIGHT_SIDE; column++)
            scratch->at[row * LIGHT_SIDE + column] *= shade;
    }
    return scratch;
}

/* What to multiply all three channels by, which keeps the hue. It is 1 from a luminance of 1 up. */
static Lanes tone_gain(const Lanes light[CHANNEL_COUNT])
{
    const Lanes y = lanes_at_most(
        light[0] * LUMINANCE[0] + light[1] * LUMINANCE[1] + light[2] * LUMINANCE[2], 1);
    return TONE_A + y * (TONE_B - TONE_C * y) + TOE / (y + TOE_WIDTH);
}

/* Light past LIGHT_ONE keeps its hue, and pales as far as it was past it before the gain. Cut off
 * channel by channel, orange would turn to lime. */
static void hold_to_one(Lanes light[CHANNEL_COUNT], Lanes gain)
{
    const Lanes peak = lanes_max(lanes_max(light[0], light[1]), light[2]);
    if (!lanes_any(peak > LIGHT_ONE))
        return;
    const Lanes scale = LIGHT_ONE / (LIGHT_ONE + lanes_positive(peak - LIGHT_ONE));
    const Lanes paleness = PALING * lanes_positive(1 - scale * gain);
#pragma GCC unroll 3
    for (int32_t channel = 0; channel < CHANNEL_COUNT; channel++)
        light[channel] = light[channel] * scale * (1 - paleness) + paleness * LIGHT_ONE;
}

void ambience_finish(const Ambience *ambience, const Radiance *radiance, AmbientKind kind,
                     const LightField *openness, LightTile *tile)
{
    _Static_assert(__BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__, "channels are paired in words");
    float ambient[CHANNEL_COUNT];
    memcpy(ambient, ambience->colors[kind], sizeof ambient);
    IntegerLanes pairs[FIELD_GROUPS][2];
    for (int32_t i = 0; i < FIELD_GROUPS; i++) {
        Lanes light[CHANNEL_COUNT];
        IntegerLanes toned[CHANNEL_COUNT];
#pragma GCC unroll 3
        for (int32_t channel = 0; channel < CHANNEL_COUNT; channel++)
            light[channel] =
                (radiance->channels[channel].lanes[i] + ambient[channel]) * openness->lanes[i];
        const Lanes gain = tone_gain(light);
#pragma GCC unroll 3
        for (int32_t channel = 0; channel < CHANNEL_COUNT; channel++)
            light[channel] *= gain * LIGHT_ONE;
        hold_to_one(light, gain);
#pragma GCC unroll 3
        for (int32_t channel = 0; channel < CHANNEL_COUNT; channel++)
            toned[channel] = __builtin_convertvector(light[channel] + 0.5f, IntegerLanes);
        const IntegerLanes first = toned[CHANNEL_BLUE] | toned[CHANNEL_GREEN] << 16;
        const IntegerLanes second = toned[CHANNEL_RED];
        pairs[i][0] = (IntegerLanes){first[0], second[0], first[1], second[1]};
        pairs[i][1] = (IntegerLanes){first[2], second[2], first[3], second[3]};
    }
    memcpy(tile, pairs, sizeof *tile);
}
