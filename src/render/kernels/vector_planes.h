/* The vector loops for floors and ceilings. See vector_loops.h. */
#ifndef RENDER_KERNELS_VECTOR_PLANES_H
#define RENDER_KERNELS_VECTOR_PLANES_H

#include "../light_path.h"
#include "cub3d/base/array.h"
#include "vector_shared.h"

/* The result is the first of the pair. */
static inline SamplePair path_light(const LightTile *tile, uint32_t x, uint32_t y, Grade grade)
{
    const LightSample *north = &tile->samples[tile_index(y) * LIGHT_SIDE + tile_index(x)];
    const SamplePair sides =
        pair_lerp(pair_load(north), pair_load(north + LIGHT_SIDE), tile_factor(y));
    return pair_grade(pair_lerp(sides, pair_seconds(sides, sides), tile_factor(x)), grade) |
           LIGHT_LOW_BITS;
}

static ALWAYS_INLINE Channels *light_interval(SamplePair from, SamplePair to, int32_t shift,
                                              Channels *lights)
{
    const SamplePair step = (to - from) >> shift;
    const Channels group_step = channels_of_first(step * GROUP);
    Channels light = channels_ramp(from, step);
    const int32_t groups = 1 << (shift - GROUP_SHIFT);
    UNROLL
    for (int32_t i = 0; i < groups; i++) {
        *lights++ = light;
        light = channels_add(light, group_step);
    }
    return lights;
}

static ALWAYS_INLINE void light_loop(const LightPath *path, Channels *lights, int32_t shift)
{
    const Grade grade = path->grade;
    const uint32_t step_x = path->step_x;
    const uint32_t step_y = path->step_y;
    uint32_t x = path->x;
    uint32_t y = path->y;
    PathPoint known = {x, y}; /* in the cell whose tile is at hand */
    const LightTile *tile = path_tile(path, &known);
    SamplePair from = path_light(tile, known.x, known.y, grade);
    for (int32_t left = path->intervals; left > 0; left--) {
        const uint32_t next_x = x + step_x;
        const uint32_t next_y = y + step_y;
        SamplePair next, to;
        if (__builtin_expect(points_share_a_cell(known, (PathPoint){next_x, next_y}), true)) {
            next = to = path_light(tile, next_x, next_y, grade);
        } else {
            known = (PathPoint){next_x, next_y};
            tile = path_tile(path, &known);
            next = to = path_light(tile, known.x, known.y, grade);
            if (path_is_cut(path, x, y))
                from = to = pair_least(from, to);
        }
        lights = light_interval(from, to, shift, lights);
        from = next;
        x = next_x;
        y = next_y;
    }
}

static void light_plane(const LightPath *path, LightGroup *room)
{
    Channels *lights = (Channels *)room + path->first_group;
    if (path->interval_shift == LIGHT_MAX_INTERVAL_SHIFT)
        light_loop(path, lights, LIGHT_MAX_INTERVAL_SHIFT);
    else if (path->interval_shift == LIGHT_MAX_INTERVAL_SHIFT - 1)
        light_loop(path, lights, LIGHT_MAX_INTERVAL_SHIFT - 1);
    else if (path->interval_shift == GROUP_SHIFT + 1)
        light_loop(path, lights, GROUP_SHIFT + 1);
    else
        light_loop(path, lights, GROUP_SHIFT);
}

static ALWAYS_INLINE Pixels shade_plane(Pixels texels, Channels light, Haze haze, uint32_t effects)
{
    return shade(effects & EFFECT_GLOW ? pixels_widen(texels) : pixels_widen_bare(texels),
                 pixels_glow(texels), light, channels_of_lanes(lanes_splat(haze.keep)),
                 pixels_splat(haze.add), effects);
}

/* A place on a run, moved along a group at a time. Offsets are in bytes, so that one serves every
 * line of the window. */
typedef struct {
    PlaneAxis along, across;
    const uint8_t *lines[WINDOW_SIDE + 1];
    const uint8_t *ahead;
    uint32_t pitch;
    Window window;
    Walk walk;
    uint64_t place; /* of the window's corner: `across` above `along`, so one addition steps both */
} Cursor;

static ALWAYS_INLINE Cursor cursor_start(const PlaneRun *run)
{
    const PlaneLook *look = run->look;
    const PlaneAxis u = look->along;
    const PlaneAxis v = look->across;
    const uint32_t along = run->along + window_lead(u) * PLANE_LANE_UNIT;
    const uint32_t across = run->across + window_lead(v) * PLANE_LANE_UNIT;
    Cursor cursor = {u, v, .pitch = look->pitch * (int32_t)sizeof(uint32_t)};
    UNROLL
    for (int32_t i = 0; i < ARRAY_COUNT(cursor.lines); i++)
        cursor.lines[i] = in_register((const uint8_t *)look->texels + i * cursor.pitch);
    cursor.ahead = in_register(somewhere_near(look->texels, run->ahead));
    cursor.window =
        window_of(lanes_ramp(-window_lead(u), u.step), lanes_ramp(-window_lead(v), v.step));
    cursor.walk = walk_start(cursor.window, along, across);
    /* The top bit, which no mask keeps, stops `along` from carrying. */
    cursor.place = (uint64_t)across << 32 | (along + (1U << 31));
    return cursor;
}

static ALWAYS_INLINE void cursor_advance(Cursor *cursor)
{
    cursor->walk = walk_advance(cursor->walk, cursor->along.group_step, cursor->across.group_step);
    cursor->place +=
        ((uint64_t)cursor->across.group_step << 32) + (int32_t)cursor->along.group_step;
}

/* The texels under a group, or their neighbours one `line` or one `texel` further on. */
static ALWAYS_INLINE Pixels cursor_texels(const Cursor *cursor, int32_t line, int32_t texel)
{
    const size_t offset =
        (size_t)(cursor->place >> (32 + PLANE_SHIFT) & cursor->across.mask) * cursor->pitch +
        (size_t)(cursor->place >> (PLANE_SHIFT - 2) & cursor->along.mask << 2);
    if (line == 0 && texel == 0)
        __builtin_prefetch((const void *)((uintptr_t)cursor->ahead + offset));
    return window_pick(cursor->lines + line, offset + texel * sizeof(uint32_t), cursor->window,
                       cursor->walk);
}

/* Each turn fetches for the next, which keeps a processor that runs in order from waiting. */
static ALWAYS_INLINE void sharp_loop(Cursor cursor, const PlaneLook *look, const Channels *lights,
                                     uint32_t *pixels, const uint32_t *end, uint32_t effects)
{
    const Haze haze = look->haze;
    Pixels texels =
        effects & EFFECT_FLAT ? pixels_splat(look->texels[0]) : cursor_texels(&cursor, 0, 0);
    do {
        pixels_store(pixels, shade_plane(texels, channels_take(&lights), haze, effects));
        cursor_advance(&cursor);
        if (!(effects & EFFECT_FLAT))
            texels = cursor_texels(&cursor, 0, 0);
        pixels += GROUP;
    } while (pixels < end);
}

/* Two passes, as one would be too long a chain for a processor to overlap with the next. */
static ALWAYS_INLINE void smooth_loop(Cursor cursor, Haze haze, const Channels *lights,
                                      uint32_t *first, const uint32_t *end, uint32_t effects)
{
    Cursor again = cursor;
    Pixels further[STRIP_GROUPS];
    Pixels *next = further;
    for (uint32_t *pixels = first; pixels < end; pixels += GROUP, cursor_advance(&cursor)) {
        const Weights weights = weights_of(lanes_weight(walk_across(cursor.walk), PLANE_SHIFT));
        const Pixels here =
            pixels_mix(cursor_texels(&cursor, 0, 0), cursor_texels(&cursor, 1, 0), weights);
        *next++ = pixels_mix(cursor_texels(&cursor, 0, 1), cursor_texels(&cursor, 1, 1), weights);
        pixels_store(pixels, here);
    }
    next = further;
    for (uint32_t *pixels = first; pixels < end; pixels += GROUP, cursor_advance(&again)) {
        const Weights weights = weights_of(lanes_weight(walk_along(again.walk), PLANE_SHIFT));
        const Pixels texels = pixels_mix(pixels_load(pixels), *next++, weights);
        pixels_store(pixels, shade_plane(texels, channels_take(&lights), haze, effects));
    }
}

static ALWAYS_INLINE void plane_loop(const PlaneRun *run, const Channels *lights, uint32_t *row,
                                     uint32_t effects)
{
    lights += run->left >> GROUP_SHIFT;
    uint32_t *first = row + (run->left & -GROUP);
    if (effects & EFFECT_SMOOTH)
        smooth_loop(cursor_start(run), run->look->haze, lights, first, row + run->right, effects);
    else
        sharp_loop(cursor_start(run), run->look, lights, first, row + run->right, effects);
}

static void draw_plane(const PlaneRun *run, const LightGroup *lights, uint32_t *row)
{
    FOR_PLANE_EFFECTS(run->look->effects, plane_loop, run, (const Channels *)lights, row);
}

#endif
