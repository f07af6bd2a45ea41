/* The vector loops for floors and ceilings. See vector_loops.h. */
#ifndef RENDER_KERNELS_VECTOR_PLANES_H
#define RENDER_KERNELS_VECTOR_PLANES_H

#include "../light_path.h"
#include "cub3d/base/array.h"
#include "vector_shared.h"

/* The result is the first of the pair. */
static ALWAYS_INLINE SamplePair path_light(const LightTile *tile, Packed point, Grade grade)
{
    const uint32_t x = low_of(point), y = high_of(point);
    const LightSample *north = &tile->samples[tile_index(y) * LIGHT_SIDE + tile_index(x)];
    const SamplePair sides =
        pair_lerp(pair_load(north), pair_load(north + LIGHT_SIDE), tile_factor(y));
    return pair_grade(pair_lerp(sides, pair_second(sides), tile_factor(x)), grade) | LIGHT_LOW_BITS;
}

static ALWAYS_INLINE void light_interval(SamplePair from, SamplePair to, int32_t shift,
                                         Channels **lights)
{
    const SamplePair step = (to - from) >> shift;
    const Channels group_step = channels_of_first(step * GROUP);
    Channels light = channels_ramp(from, step);
    const int32_t groups = 1 << (shift - GROUP_SHIFT);
    UNROLL
    for (int32_t i = 0; i < groups; i++) {
        channels_put(lights, light);
        end_turn();
        light = channels_add(light, group_step);
    }
}

static ALWAYS_INLINE void light_loop(const LightPath *path, const PlaneRun *run, int32_t shift)
{
    Channels *lights = (Channels *)run->lights + (path_left(run, shift) >> GROUP_SHIFT);
    const Channels *end = (Channels *)run->lights + (run->right >> GROUP_SHIFT);
    Packed point = path_start(path, run, shift);
    const Grade grade = path->grade;
    const Packed step = path->step;
    Packed known = point; /* in the cell whose tile is at hand */
    const LightTile *tile = path_tile(path, &known);
    SamplePair from = path_light(tile, known, grade);
    do {
        point += step;
        SamplePair next;
        if (__builtin_expect(points_share_a_cell(known, point), true)) {
            next = path_light(tile, point, grade);
        } else {
            known = point;
            tile = path_tile(path, &known);
            next = path_light(tile, known, grade);
            if (path_is_cut(path, point)) {
                light_interval(pair_least(from, next), pair_least(from, next), shift, &lights);
                from = next;
                continue;
            }
        }
        light_interval(from, next, shift, &lights);
        from = next;
    } while (lights < end);
}

static void light_plane(const LightPath *path, const PlaneRun *run)
{
    if (path->interval_shift == LIGHT_MAX_INTERVAL_SHIFT)
        light_loop(path, run, LIGHT_MAX_INTERVAL_SHIFT);
    else if (path->interval_shift == LIGHT_MAX_INTERVAL_SHIFT - 1)
        light_loop(path, run, LIGHT_MAX_INTERVAL_SHIFT - 1);
    else if (path->interval_shift == GROUP_SHIFT + 1)
        light_loop(path, run, GROUP_SHIFT + 1);
    else
        light_loop(path, run, GROUP_SHIFT);
}

/* Where the next group goes, and what shades it. */
typedef struct {
    uint32_t *pixels;
    const Channels *lights;
    Channels haze_keep;
    Pixels haze_add;
    int32_t groups; /* to be drawn in all: at least one */
} GroupPen;

static ALWAYS_INLINE GroupPen pen_start(const PlaneLook *look, const PlaneRun *run, uint32_t *row)
{
    return (GroupPen){row + run->left, (const Channels *)run->lights + (run->left >> GROUP_SHIFT),
                      channels_of_lanes(lanes_splat(look->haze.keep)), pixels_splat(look->haze.add),
                      (run->right - run->left) >> GROUP_SHIFT};
}

static ALWAYS_INLINE void pen_draw(GroupPen *pen, Channels color, Channels glow, uint32_t effects)
{
    const Channels light = channels_take(&pen->lights);
    pixels_put(&pen->pixels, shade(color, glow, light, pen->haze_keep, pen->haze_add, effects),
               GROUP);
}

/* A place on a row, moved along a group at a time. Offsets are in bytes, so that one serves every
 * line of the window. */
typedef struct {
    Lines lines;
    const uint8_t *ahead;
    uint32_t along_mask, across_mask;
    Packed place, step; /* of the window's corner */
    Window window;
    Walk walk, walk_step;
} PlaneCursor;

static ALWAYS_INLINE PlaneCursor cursor_start(const PlaneLook *look, const PlaneRun *run)
{
    const Packed place = run_place(run, look);
    const PlaneAxis *u = &look->along, *v = &look->across;
    PlaneCursor cursor = {
        .lines.pitch = look->pitch * sizeof(uint32_t),
        .ahead = in_register(somewhere_near(look->texels, run->ahead)),
        .along_mask = u->mask * sizeof(uint32_t),
        .across_mask = v->mask,
        .place = place,
        .step = look->group_step,
        .window = window_of(lanes_ramp(u->lead, u->step), lanes_ramp(v->lead, v->step)),
        .walk_step = walk_splat(u->group_step, v->group_step),
    };
    UNROLL
    for (int32_t i = 0; i < ARRAY_COUNT(cursor.lines.starts); i++)
        cursor.lines.starts[i] =
            in_register((const uint8_t *)look->texels + i * cursor.lines.pitch);
    cursor.walk = walk_add(cursor.window.fractions, walk_splat(low_of(place), high_of(place)));
    return cursor;
}

static ALWAYS_INLINE void cursor_advance(PlaneCursor *cursor)
{
    cursor->walk = walk_add(cursor->walk, cursor->walk_step);
    cursor->place += cursor->step;
}

/* Of the window. Also fetches into the cache what a later row will need there. */
static ALWAYS_INLINE size_t cursor_offset(const PlaneCursor *cursor)
{
    const size_t line = (size_t)(cursor->place >> (32 + PLANE_SHIFT)) & cursor->across_mask;
    const size_t offset = line * cursor->lines.pitch +
                          (low_of(cursor->place) >> (PLANE_SHIFT - 2) & cursor->along_mask);
    __builtin_prefetch((const void *)((uintptr_t)cursor->ahead + offset));
    return offset;
}

static ALWAYS_INLINE void draw_texels(GroupPen *pen, Texels texels, uint32_t effects)
{
    pen_draw(pen, texels_color(texels, effects & EFFECT_GLOW), texels_glow(texels), effects);
}

static ALWAYS_INLINE Texels cursor_texels(const PlaneCursor *cursor, uint32_t effects)
{
    return window_pick(&cursor->lines, cursor_offset(cursor), cursor->window, cursor->walk,
                       effects & EFFECT_WIDE);
}

/* Each turn fetches for the next, which keeps a processor that runs in order from waiting. */
static ALWAYS_INLINE void sharp_loop(PlaneCursor cursor, GroupPen pen, uint32_t effects)
{
    Texels texels = cursor_texels(&cursor, effects);
#pragma GCC unroll 4
    for (uint32_t left = pen.groups - 1; left > 0; left--) {
        draw_texels(&pen, texels, effects);
        cursor_advance(&cursor);
        texels = cursor_texels(&cursor, effects);
        end_turn();
    }
    draw_texels(&pen, texels, effects);
}

static ALWAYS_INLINE void smooth_loop(PlaneCursor cursor, GroupPen pen, uint32_t effects)
{
    for (int32_t left = pen.groups; left > 0; left--, cursor_advance(&cursor)) {
        Channels glow;
        const Channels color =
            window_filter(&cursor.lines, cursor_offset(&cursor), cursor.window, cursor.walk, &glow);
        pen_draw(&pen, color, glow, effects);
    }
}

static ALWAYS_INLINE void flat_loop(Pixels texels, GroupPen pen, uint32_t effects)
{
    for (int32_t left = pen.groups; left > 0; left--)
        pen_draw(&pen, pixels_widen(texels), pixels_glow(texels), effects);
}

/* Apart, since it needs many more registers saved. */
static NEVER_INLINE void draw_smooth_plane(const PlaneLook *look, const PlaneRun *run,
                                           uint32_t *row)
{
    FOR_SHADING(look->effects, 0, smooth_loop, cursor_start(look, run), pen_start(look, run, row));
}

static void draw_plane(const PlaneLook *look, const PlaneRun *run, uint32_t *row)
{
    const uint32_t effects = look->effects;
    if (effects & EFFECT_SMOOTH)
        draw_smooth_plane(look, run, row);
    else if (effects & EFFECT_FLAT)
        FOR_SHADING(effects, 0, flat_loop, pixels_splat(look->texels[0]),
                    pen_start(look, run, row));
    else if (effects & EFFECT_WIDE)
        FOR_SHADING(effects, EFFECT_WIDE, sharp_loop, cursor_start(look, run),
                    pen_start(look, run, row));
    else
        FOR_SHADING(effects, 0, sharp_loop, cursor_start(look, run), pen_start(look, run, row));
}

#endif
