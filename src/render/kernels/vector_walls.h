/* The vector loops for walls. See vector_loops.h. */
#ifndef RENDER_KERNELS_VECTOR_WALLS_H
#define RENDER_KERNELS_VECTOR_WALLS_H

#include "vector_shared.h"

static ALWAYS_INLINE void level_loop(const LightColumns *columns, WallGroup *walls,
                                     bool is_between_two)
{
    const LightSample *lefts[GROUP];
    UNROLL
    for (int32_t column = 0; column < GROUP; column++)
        lefts[column] = &columns->tiles[column]->samples[tile_index(columns->across[column])];
    const Channels factors = channels_of_lanes(
        lanes_load(columns->across) << (FACTOR_SHIFT - TILE_INDEX_SHIFT) & FACTOR_ONE);
    const Channels keep = channels_of_lanes(lanes_load_shorts(walls->haze_keep));
    const int16_t brightness = columns->brightness;
    Channels *levels = (Channels *)walls->light + columns->first_level;
    const size_t last = (size_t)columns->last_level * LIGHT_SIDE;
    for (size_t at = (size_t)columns->first_level * LIGHT_SIDE; at <= last; at += LIGHT_SIDE) {
        Channels light;
        if (is_between_two) {
            const SamplePair pair = pair_load(lefts[0] + at);
            light =
                channels_add(channels_of_first(pair),
                             channels_scale(channels_of_first(pair_second(pair) - pair), factors));
        } else {
            SamplePair pairs[GROUP];
            UNROLL
            for (int32_t column = 0; column < GROUP; column++)
                pairs[column] = pair_load(lefts[column] + at);
            Channels left, right;
            channels_of_pairs(pairs, &left, &right);
            light = channels_lerp(left, right, factors);
        }
        if (brightness != 0)
            light = channels_add(light, channels_scale(channels_scale(light, channels_rest(light)),
                                                       channels_of_lanes(lanes_splat(brightness))));
        channels_put(&levels, channels_scale(light, keep));
    }
}

static void light_columns(const LightColumns *columns, WallGroup *walls)
{
    if (columns->is_between_two)
        level_loop(columns, walls, true);
    else
        level_loop(columns, walls, false);
}

/* Words hold a 32-bit number for each of some columns: as many as fit in a register. */
#define FOR_EACH_WORDS(column)                                                                     \
    UNROLL                                                                                         \
    for (int32_t column = 0; (column) < GROUP; (column) += sizeof(Words) / sizeof(int32_t))

static inline Words words_load(const void *values)
{
    Words words;
    memcpy(&words, values, sizeof words);
    return words;
}

static inline void words_store(void *values, Words words)
{
    memcpy(values, &words, sizeof words);
}

/* For columns that lie between different levels. */
static ALWAYS_INLINE Channels light_unevenly(const Channels *light, Lanes levels, Lanes factors)
{
    Channels sum = channels_of_lanes(lanes_splat(0));
    for (int32_t level = 0; level < LIGHT_STEPS; level++) {
        const Lanes chosen = (Lanes)(levels == lanes_splat(level));
        if (!mask_is_empty((Mask)chosen))
            sum = channels_add(sum, channels_and(channels_lerp(light[level], light[level + 1],
                                                               channels_of_lanes(factors)),
                                                 channels_of_lanes(chosen)));
    }
    return sum;
}

static ALWAYS_INLINE Channels wall_light(const WallGroup *walls, int32_t row)
{
    int32_t places[GROUP];
    FOR_EACH_WORDS (i)
        words_store(places + i,
                    words_load(walls->light_start + i) + row * words_load(walls->light_step + i));
    const Lanes place = lanes_of_light_places(places), levels = place >> WALL_LIGHT_LANE_SHIFT;
    const Lanes factors = place << (FACTOR_SHIFT - WALL_LIGHT_LANE_SHIFT) & FACTOR_ONE;
    const Channels *light = (const Channels *)walls->light;
    if (__builtin_expect(lanes_are_alike(levels), true)) {
        light += levels[0];
        __builtin_prefetch(light + 2);
        return channels_set_low_bits(channels_lerp(light[0], light[1], channels_of_lanes(factors)));
    }
    return channels_set_low_bits(light_unevenly(light, levels, factors));
}

static inline Channels *carried(LightGroup *room)
{
    return (Channels *)room;
}

static ALWAYS_INLINE void aim_columns(const WallGroup *restrict walls, WallCarry *restrict carry,
                                      int32_t row)
{
    uint32_t positions[GROUP];
    FOR_EACH_WORDS (i)
        words_store(positions + i,
                    words_least(words_load(walls->start + i) + row * words_load(walls->step + i),
                                words_load(walls->last + i)));
    ramps_set_starts((Ramps *)carry->ramps, positions);
    windows_at(carry->windows, walls->texels, positions);
}

static void light_walls(const WallSweep *source, int32_t shift)
{
    const WallSweep sweep = *source;
    const int32_t first = sweep.row >> shift << shift;
    const int32_t end = first + (1 << shift);
    for (GroupSet left = sweep.chosen; left; left &= left - 1) {
        const WallGroup *walls = &sweep.groups[lowest_group(left)];
        WallCarry *carry = &sweep.carries[lowest_group(left)];
        Channels light = *carried(&carry->end);
        if (__builtin_expect(carry->end_row != first, false)) {
            light = wall_light(walls, first);
            if (!(walls->effects & EFFECT_SWATCH)) {
                ramps_set_steps((Ramps *)carry->ramps, walls->step);
                aim_columns(walls, carry, sweep.row);
            }
        }
        const Channels to = wall_light(walls, end);
        const Channels step = channels_shift_right(channels_subtract(to, light), shift - 1);
        for (int32_t row = first; __builtin_expect(row < sweep.row, false); row += 2)
            light = channels_add(light, step);
        *carried(&carry->light) = light;
        *carried(&carry->step) = step;
        *carried(&carry->end) = to;
        carry->end_row = end;
    }
}

/* Texels are fetched down the columns, and turned into rows. */
static ALWAYS_INLINE Square wall_texels(const WallGroup *walls, const WallCarry *carry,
                                        uint32_t effects)
{
    const Ramps *ramps = (const Ramps *)carry->ramps;
    const uint32_t *const *windows = carry->windows;
    /* On a wall large enough to matter, neighbours share their texels. */
    UNROLL
    for (int32_t column = 0; column < GROUP; column += 2)
        __builtin_prefetch(somewhere_near(windows[column], 3 * GROUP));
    return effects & EFFECT_SMOOTH
               ? square_filter(windows, ramps, walls->next_line, walls->next_weight)
               : square_pick(windows, ramps);
}

/* The texels of a square: in the one, or with EFFECT_SWATCH in the other. */
typedef struct {
    Square square;
    Swatch swatch;
    uint32_t alpha; /* of the swatch's first texel */
} SquareSource;

/* A near wall needs no turning: its rows are picked straight from one window. */
static ALWAYS_INLINE void fetch_swatch(SquareSource *source, const WallGroup *walls, int32_t row)
{
    const uint32_t corner = (walls->swatch.start + row * walls->step[MIDDLE_COLUMN]) >> LINE_SHIFT;
    const uint32_t *line = in_register(walls->swatch.texels + corner);
    const uint8_t *lines[WINDOW_SIDE] = {(const uint8_t *)line};
    source->alpha = *line >> ALPHA_SHIFT;
    UNROLL
    for (int32_t i = 1; i < WINDOW_SIDE; i++) {
        line = in_register(line + walls->swatch.pitch);
        lines[i] = (const uint8_t *)line;
        __builtin_prefetch(somewhere_near(line, 2 * GROUP)); /* a neighbour has the first */
    }
    uint32_t places[GROUP];
    FOR_EACH_WORDS (i)
        words_store(places + i, words_load(walls->start + i) + row * words_load(walls->step + i));
    source->swatch =
        swatch_of(lines, lanes_load_shorts(walls->swatch.firsts), places, corner, walls->step);
}

/* Rows are taken in order. */
static ALWAYS_INLINE Channels take_row(SquareSource *source, int32_t y, Channels *glow,
                                       uint32_t effects)
{
    if (!(effects & EFFECT_SWATCH)) {
        *glow = square_glow(&source->square, y);
        return square_color(&source->square, y);
    }
    const Channels color = swatch_take_row(&source->swatch, glow);
    if (effects & EFFECT_EVEN)
        *glow = channels_of_lanes(lanes_splat(source->alpha * 0x101));
    return color;
}

static ALWAYS_INLINE Pixels blend_pane(Channels color, Channels alpha, Channels light,
                                       Pixels haze_add, Pixels under, uint32_t effects)
{
    const Channels cover = channels_halve(alpha);
    Pixels lit = channels_narrow(channels_scale(color, light));
    if (effects & EFFECT_HAZE)
        lit = pixels_add(lit, channels_narrow(channels_scale(pixels_widen_bare(haze_add), cover)));
    return pixels_add(lit, pixels_behind(under, channels_rest(cover)));
}

/* Returns the light of the square below. */
static ALWAYS_INLINE Channels shade_square(SquareSource *source, const WallGroup *walls,
                                           WallCarry *carry, int32_t row, uint32_t *pixels,
                                           uint32_t effects)
{
    const Channels haze_keep = channels_of_lanes(lanes_load_shorts(walls->haze_keep));
    const Pixels haze_add = pixels_load(walls->haze_add);
    const Channels step = *carried(&carry->step);
    Channels light = *carried(&carry->light);
    /* Above the top, `down` wraps round to more than any height. */
    const Lanes height = lanes_load_shorts(walls->rows.bottom) - lanes_load_shorts(walls->rows.top);
    Lanes down = lanes_splat(row) - lanes_load_shorts(walls->rows.top);
    UNROLL
    for (int32_t y = 0; y < GROUP; y++) {
        Channels glow;
        const Channels color = take_row(source, y, &glow, effects);
        Pixels result = effects & EFFECT_BLEND
                            ? blend_pane(color, glow, light, haze_add, pixels_load(pixels), effects)
                            : shade(color, glow, light, haze_keep, haze_add, effects);
        if (effects & EFFECT_RAGGED) {
            result = pixels_select((Mask)(down >= height), pixels_load(pixels), result);
            down = in_vector_register(down + 1);
        }
        pixels_put(&pixels, result, BLOCK_PITCH);
        if (y % 2 == 1)
            light = channels_add(light, step);
        if (effects & (EFFECT_BLEND | EFFECT_RAGGED))
            end_turn();
    }
    return light;
}

/* As shade_square would leave it. */
static inline Channels light_below(WallCarry *carry)
{
    const Channels twice = channels_add(*carried(&carry->step), *carried(&carry->step));
    return channels_add(channels_add(*carried(&carry->light), twice), twice);
}

static ALWAYS_INLINE void wall_loop(WallSweep sweep, uint32_t *first_row, uint32_t effects)
{
    for (GroupSet left = sweep.chosen; left; left &= left - 1) {
        const size_t i = lowest_group(left);
        const WallGroup *walls = &sweep.groups[i];
        WallCarry *carry = &sweep.carries[i];
        SquareSource source = {.square = wall_texels(walls, carry, effects)};
        *carried(&carry->light) =
            effects & EFFECT_BLEND && square_is_clear(&source.square)
                ? light_below(carry)
                : shade_square(&source, walls, carry, sweep.row, first_row + i * GROUP, effects);
        aim_columns(walls, carry, sweep.row + GROUP);
    }
}

static ALWAYS_INLINE void swatch_loop(WallSweep sweep, uint32_t *first_row, uint32_t effects)
{
    for (GroupSet left = sweep.chosen; left; left &= left - 1) {
        const size_t i = lowest_group(left);
        const WallGroup *walls = &sweep.groups[i];
        WallCarry *carry = &sweep.carries[i];
        uint32_t *pixels = first_row + i * GROUP;
        SquareSource source;
        fetch_swatch(&source, walls, sweep.row);
        Channels *light = carried(&carry->light);
        if (effects & EFFECT_GLOW && swatch_has_alpha(&source.swatch, 0))
            *light = shade_square(&source, walls, carry, sweep.row, pixels, effects & ~EFFECT_GLOW);
        else if (!(effects & EFFECT_BLEND) || !swatch_has_alpha(&source.swatch, source.alpha))
            *light = shade_square(&source, walls, carry, sweep.row, pixels, effects);
        else if (source.alpha > 0)
            *light = shade_square(&source, walls, carry, sweep.row, pixels, effects | EFFECT_EVEN);
        else
            *light = light_below(carry);
    }
}

static NEVER_INLINE void draw_smooth_walls(const WallSweep *sweep, uint32_t effects,
                                           uint32_t *first_row)
{
    FOR_WALL_MANNERS(effects, EFFECT_SMOOTH, wall_loop, *sweep, first_row);
}

static NEVER_INLINE void draw_near_walls(const WallSweep *sweep, uint32_t effects,
                                         uint32_t *first_row)
{
    FOR_WALL_MANNERS(effects, EFFECT_SWATCH, swatch_loop, *sweep, first_row);
}

static void draw_walls(const WallSweep *sweep, uint32_t effects, uint32_t *first_row)
{
    if (effects & EFFECT_SMOOTH)
        draw_smooth_walls(sweep, effects, first_row);
    else if (effects & EFFECT_SWATCH)
        draw_near_walls(sweep, effects, first_row);
    else
        FOR_WALL_MANNERS(effects, 0, wall_loop, *sweep, first_row);
}

#endif
