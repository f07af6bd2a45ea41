#include "plane_rows.h"

#include <math.h>
#include <stdlib.h>

#include "kernels/arithmetic.h"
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

/* A negative `texels` runs the picture against the axis. Returns the step from group to group. */
static ALWAYS_INLINE int32_t map_axis(RowAxis *axis, PlaneAxis *steps, RowLine line, int32_t texels,
                                      bool repeats, bool smooth)
{
    axis->start = (int64_t)line.eye * FIXED_ONE + (int64_t)(line.first * CELL_UNITS);
    axis->step = (int64_t)(line.step * CELL_UNITS);
    axis->scale = texels;

    const int64_t step = axis->step * texels;
    const int32_t group_step = (int32_t)shift_to_nearest(step, 32 - PLANE_SHIFT - GROUP_SHIFT);
    steps->step = (int16_t)shift_to_nearest(step, 32 - PLANE_LANE_SHIFT);
    steps->lead = (uint16_t)max_i32(-steps->step * (GROUP - 1), 0);
    steps->group_step = (uint16_t)group_step;
    steps->mask = repeats ? (abs(texels) - 1) & INT16_MAX : INT16_MAX;
    const uint32_t centring = smooth ? 1 << (PLANE_SHIFT - 1) : 0;
    axis->offset = ((LINE_BORDER + max_i32(-texels, 0)) << PLANE_SHIFT) - centring -
                   steps->lead * PLANE_LANE_UNIT;
    return group_step;
}

static inline uint32_t texel_position(const RowAxis *axis, int32_t column)
{
    const int64_t inside =
        (uint32_t)row_place_at(axis, column) - (column & (GROUP - 1)) * axis->step;
    return (uint32_t)(inside * axis->scale >> (32 - PLANE_SHIFT)) + axis->offset;
}

inline Packed row_window_at(const RowAxes *axes, int32_t column)
{
    return packed(texel_position(&axes->y, column) + PLACE_GUARD, texel_position(&axes->x, column));
}

static Lead lead_of(RowLine line, float growth, int32_t texels)
{
    return (Lead){line.first * growth * (float)texels, line.step * growth * (float)texels};
}

/* Sets up the upper row, 0, or the lower, 1, which is row `y` of the screen. Returns its depth. */
static ALWAYS_INLINE float set_up_row(RowPair *pair, int32_t index, const Frame *frame, float rise,
                                      int32_t y)
{
    const Plane plane = pair->plane;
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
    PlaneLook *look = &pair->looks[index];
    RowAxes *axes = &pair->axes[index];
    look->texels = level->texels - LINE_BORDER * (level->pitch + 1);
    look->pitch = level->pitch;

    const float leftmost = size * (0.5f - frame->centre);
    const RowLine east = {frame->origin.x, frame->forward_x * depth - frame->forward_y * leftmost,
                          -frame->forward_y * size};
    const RowLine south = {frame->origin.y, frame->forward_y * depth + frame->forward_x * leftmost,
                           frame->forward_x * size};
    /* A ceiling is seen from below, so it is turned over to read the right way round. */
    const int32_t southward = plane.kind == PLANE_CEILING ? -level->length : level->length;
    const int32_t across =
        map_axis(&axes->x, &look->across, east, flat ? 0 : level->lines, texture->repeats, smooth);
    const int32_t along =
        map_axis(&axes->y, &look->along, south, flat ? 0 : southward, texture->repeats, smooth);
    look->group_step = packed_step(along, across);
    look->place = row_window_at(axes, 0);
    const bool is_wide = abs(look->across.step) * (GROUP - 1) > 1 << PLANE_LANE_SHIFT;
    look->effects = (frame->effects & EFFECT_HAZE) | (texture->glows ? EFFECT_GLOW : 0) |
                    (smooth ? EFFECT_SMOOTH : 0) | (flat ? EFFECT_FLAT : 0) |
                    (is_wide ? EFFECT_WIDE : 0);
    if (index == 0) {
        /* Of the depth, over those rows. Near the horizon, textures are too small to be worth it.
         */
        const float growth =
            fabsf(below) > 2 * ROWS_AHEAD && depth < 16 ? -ROWS_AHEAD / (below + ROWS_AHEAD) : 0;
        pair->across = lead_of(east, growth, axes->x.scale);
        pair->along = lead_of(south, growth, axes->y.scale);
    }
    return depth;
}

/* The points are fixed on the screen, so that the light does not depend on the walls. */
static inline LightPath path_of_row(const RowPair *pair, int32_t index, const Frame *frame,
                                    float rise, float depth)
{
    const float size = depth / frame->focal;
    const float interval =
        clamp_f(2 * depth * size / rise, NEAR_LIGHT_INTERVAL, FAR_LIGHT_INTERVAL);
    int32_t shift = LIGHT_MAX_INTERVAL_SHIFT;
    while (shift > GROUP_SHIFT && size * (float)(1 << shift) > interval)
        shift--;
    const World *world = frame->view->world;
    const RowAxes *row = &pair->axes[index];
    const Plane plane = pair->plane;
    return (LightPath){
        .world = world,
        .lightmap = frame->view->lightmap,
        .first = packed((uint32_t)(row->x.start >> FIXED_SHIFT),
                        (uint32_t)(row->y.start >> FIXED_SHIFT)),
        .step = packed_step((int32_t)shift_to_nearest(row->x.step, FIXED_SHIFT - shift),
                            (int32_t)shift_to_nearest(row->y.step, FIXED_SHIFT - shift)),
        .interval_shift = shift,
        .grade = {frame->brightness, pair->looks[index].haze.keep},
        .has_steps = world->scene->has_heights || world->scene->has_sky,
        .is_ceiling = plane.kind == PLANE_CEILING,
        .is_roof = plane.kind == PLANE_ROOF,
        .height = plane.height,
    };
}

void row_pair_set_up(RowPair *pair, const Frame *frame, Plane plane, int32_t y)
{
    const float rise = max_f(fabsf(height_to_float(plane.height) - frame->eye_height), MIN_RISE);
    pair->plane = plane;
    const float depths[] = {set_up_row(pair, 0, frame, rise, y),
                            set_up_row(pair, 1, frame, rise, y + 1)};

    /* Light has the fog multiplied in, so a pair that shares the one shares the other. It is the
     * nearer row's light, since the further may lie in the room behind. */
    const float below = fabsf((float)(y + 1) - frame->horizon);
    const bool shares = below > 1 && rise * frame->focal < MAX_SHARED_ROW_SIZE * below * below;
    pair->looks[0].haze = frame_haze_at(frame, shares ? rise * frame->focal / below : depths[0]);
    pair->looks[1].haze = shares ? pair->looks[0].haze : frame_haze_at(frame, depths[1]);
    pair->shares_light = shares;
    pair->is_plain = shares && pair->looks[0].haze.keep > 0 && plane.texture->repeats;
    for (int32_t i = 0; i < (shares ? 1 : 2); i++) {
        const int32_t row = shares ? depths[1] < depths[0] : i;
        pair->lights[i] = path_of_row(pair, row, frame, rise, depths[row]);
    }
}
