#include "plane_rows.h"

#include <math.h>
#include <stdlib.h>

#include "texture_levels.h"

static const float CELL_UNITS = 0x1p32f;
/* Keeps rows at the horizon within 64 bits; this is far beyond any map. */
static const float MAX_REACH = 0x1p20f;
static const float MIN_RISE = 0x1p-12f;
/* Rows are further apart than the pixels of a row. Skipping more texels breaks lines into dashes.
 */
static const float MAX_TEXELS_BETWEEN_ROWS = 1.5f;
/* Light is sampled along a row at least this often, in cells; less where rows are further apart. */
static const float NEAR_LIGHT_INTERVAL = 1.0f / LIGHT_STEPS;
static const float FAR_LIGHT_INTERVAL = 2.0f / LIGHT_STEPS;
/* Two rows share their light if they are closer than this. */
static const float MAX_SHARED_ROW_SIZE = 0.5f / LIGHT_STEPS;
/* Texels are fetched into the cache this many rows before they are needed. */
static const float ROWS_AHEAD = 6;

static int64_t shift_to_nearest(int64_t value, int32_t bits)
{
    return (value + (1 << (bits - 1))) >> bits;
}

/* One coordinate of a row on the map, from the eye and in cells. */
typedef struct {
    Fixed eye;
    float first, step;
} RowLine;

/* A negative `texels` runs the picture against the axis. */
static inline void map_axis(RowAxis *axis, PlaneAxis *steps, RowLine line, float growth,
                            int32_t texels, bool repeats, bool smooth)
{
    axis->start = (int64_t)line.eye * FIXED_ONE + (int64_t)(line.first * CELL_UNITS);
    axis->step = (int64_t)(line.step * CELL_UNITS);
    axis->scale = texels;
    const uint32_t centring = smooth ? 1 << (PLANE_SHIFT - 1) : 0;
    axis->offset = ((LINE_BORDER + max_i32(-texels, 0)) << PLANE_SHIFT) - centring;
    axis->ahead = line.first * growth * (float)texels;
    axis->ahead_step = line.step * growth * (float)texels;

    const int64_t step = axis->step * texels;
    steps->step = (int32_t)shift_to_nearest(step, 32 - PLANE_LANE_SHIFT);
    steps->group_step = (uint32_t)shift_to_nearest(step, 32 - PLANE_SHIFT - GROUP_SHIFT);
    steps->mask = repeats ? abs(texels) - 1 : INT16_MAX;
}

/* Returns the row's depth. */
static inline float set_up_row(PlaneRow *row, const Frame *frame, Plane plane, float rise,
                               int32_t y)
{
    const float below = (float)y + 0.5f - frame->horizon;
    const float max_pixel_size = MAX_REACH / (frame->focal + frame->centre);
    const float size = min_f(rise / max_f(fabsf(below), MIN_RISE), max_pixel_size);
    const float depth = size * frame->focal;
    const float row_size = depth * size / rise;

    const Texture *texture = plane.texture;
    const float max_step = (float)(PLANE_MAX_STEP - 1) / (1 << PLANE_LANE_SHIFT);
    const float between_rows = MAX_TEXELS_BETWEEN_ROWS / row_size;
    const int32_t max_texels = texel_limit(min_f(max_step / size, between_rows));
    const TextureLevel *level = texture_level(texture, max_texels, max_texels);
    const bool flat = level->length == 1 && level->lines == 1;
    /* A texture that is shrunk here needs no filter. */
    const bool smooth =
        frame->effects & EFFECT_SMOOTH && !flat && (float)texture->levels[0].length <= between_rows;
    PlaneLook *look = &row->look;
    look->texels = level->texels - LINE_BORDER * (level->pitch + 1);
    look->pitch = level->pitch;
    look->effects = (frame->effects & EFFECT_HAZE) | (texture->glows ? EFFECT_GLOW : 0) |
                    (smooth ? EFFECT_SMOOTH : 0) | (flat ? EFFECT_FLAT : 0);

    /* Of the depth, over those rows. Near the horizon, textures are too small to be worth it. */
    const float growth =
        fabsf(below) > 2 * ROWS_AHEAD && depth < 16 ? -ROWS_AHEAD / (below + ROWS_AHEAD) : 0;
    const float leftmost = size * (0.5f - frame->centre);
    const RowLine east = {frame->origin.x, frame->forward_x * depth - frame->forward_y * leftmost,
                          -frame->forward_y * size};
    const RowLine south = {frame->origin.y, frame->forward_y * depth + frame->forward_x * leftmost,
                           frame->forward_x * size};
    /* A ceiling is seen from below, so it is turned over to read the right way round. */
    const int32_t southward = plane.kind == PLANE_CEILING ? -level->length : level->length;
    map_axis(&row->x, &look->across, east, growth, flat ? 0 : level->lines, texture->repeats,
             smooth);
    map_axis(&row->y, &look->along, south, growth, flat ? 0 : southward, texture->repeats, smooth);

    const float interval = clamp_f(2 * row_size, NEAR_LIGHT_INTERVAL, FAR_LIGHT_INTERVAL);
    int32_t shift = LIGHT_MAX_INTERVAL_SHIFT;
    while (shift > GROUP_SHIFT && size * (float)(1 << shift) > interval)
        shift--;
    row->light_interval_shift = shift;
    return depth;
}

void row_pair_set_up(RowPair *pair, const Frame *frame, Plane plane, int32_t y)
{
    const float rise = max_f(fabsf(height_to_float(plane.height) - frame->eye_height), MIN_RISE);
    float depths[2];
    for (int32_t i = 0; i < 2; i++)
        depths[i] = set_up_row(&pair->rows[i], frame, plane, rise, y + i);
    pair->plane = plane;

    /* Light has the fog multiplied in, so a pair that shares the one shares the other. It is the
     * nearer row's light, since the further may lie in the room behind. */
    const float below = fabsf((float)(y + 1) - frame->horizon);
    const bool shares = below > 1 && rise * frame->focal < MAX_SHARED_ROW_SIZE * below * below;
    pair->shared_light = shares ? &pair->rows[depths[1] < depths[0]] : NULL;
    pair->rows[0].look.haze =
        frame_haze_at(frame, shares ? rise * frame->focal / below : depths[0]);
    pair->rows[1].look.haze = shares ? pair->rows[0].look.haze : frame_haze_at(frame, depths[1]);
}
