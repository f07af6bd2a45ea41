/* The vector loops for walls. See vector_loops.h. */
#ifndef RENDER_KERNELS_VECTOR_WALLS_H
#define RENDER_KERNELS_VECTOR_WALLS_H

#include "vector_shared.h"

/* Eight loads from the stack cost less than the moves out of a register that compilers prefer. */
static inline void keep_in_memory(uint32_t (*values)[GROUP])
{
    __asm__("" : "+m"(*values));
}

static ALWAYS_INLINE void light_column(const LightTile *tile, Fixed across, Grade grade,
                                       LightSample levels[WALL_LIGHT_LEVELS])
{
    const LightSample *left = &tile->samples[tile_index(across)];
    UNROLL
    for (int32_t level = 0; level < WALL_LIGHT_LEVELS; level += 2) {
        const SamplePair upper = pair_load(left + level * LIGHT_SIDE);
        const SamplePair lower = pair_load(left + min_i32(level + 1, LIGHT_STEPS) * LIGHT_SIDE);
        const SamplePair light =
            pair_lerp(pair_firsts(upper, lower), pair_seconds(upper, lower), tile_factor(across));
        pair_store(levels + level, pair_grade(light, grade));
    }
}

static void light_columns(const LightTile *const tiles[GROUP], const Fixed across[GROUP],
                          int16_t brightness, WallGroup *walls)
{
    for (int32_t column = 0; column < GROUP; column++) {
        const Grade grade = {brightness, (int16_t)walls->haze_keep[column]};
        if (grade_is_neutral(grade))
            light_column(tiles[column], across[column], (Grade){0, FACTOR_ONE},
                         walls->light[column]);
        else if (brightness == 0)
            light_column(tiles[column], across[column], (Grade){0, grade.keep},
                         walls->light[column]);
        else
            light_column(tiles[column], across[column], grade, walls->light[column]);
    }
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

static ALWAYS_INLINE Channels wall_light(const WallGroup *walls, int32_t row)
{
    const Words zero = {0};
    uint32_t offsets[GROUP];
    int32_t factors[GROUP];
    FOR_EACH_WORDS (i) {
        const Words level = words_clamp(words_load(walls->light_start + i) +
                                            row * words_load(walls->light_step + i),
                                        zero, zero + WALL_LIGHT_BOTTOM);
        const Words first = words_load(LANE_NUMBERS + i) * WALL_LIGHT_LEVELS;
        words_store(offsets + i, (first + (level >> WALL_LIGHT_SHIFT)) * sizeof(LightSample));
        words_store(factors + i, level >> (WALL_LIGHT_SHIFT - FACTOR_SHIFT));
    }
    keep_in_memory(&offsets);
    SamplePair pairs[GROUP];
    UNROLL
    for (int32_t column = 0; column < GROUP; column++)
        pairs[column] =
            pair_load((const LightSample *)((const char *)walls->light + offsets[column]));
    Channels above;
    Channels below;
    channels_of_pairs(pairs, &above, &below);
    return channels_set_low_bits(
        channels_lerp(above, below, channels_of_lanes(lanes_load(factors) & FACTOR_ONE)));
}

static inline Channels *carried(LightGroup *room)
{
    return (Channels *)room;
}

static ALWAYS_INLINE void aim_columns(const WallGroup *walls, WallCarry *carry, int32_t row)
{
    uint32_t positions[GROUP];
    FOR_EACH_WORDS (i) {
        const Words position =
            words_least(words_load(walls->start + i) + row * words_load(walls->step + i),
                        words_load(walls->last + i));
        words_store(positions + i, position);
        words_store(carry->offsets + i, position >> LINE_SHIFT);
    }
    *(Ramps *)carry->ramps = ramps_of(positions, walls->step);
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
            aim_columns(walls, carry, sweep.row);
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
    const uint32_t *windows[GROUP];
    Pixels columns[GROUP];
    UNROLL
    for (int32_t column = 0; column < GROUP; column++) {
        windows[column] = in_register(walls->texels[column] + carry->offsets[column]);
        if (column % 2 == 0) /* on a wall large enough to matter, neighbours share their texels */
            __builtin_prefetch(somewhere_near(windows[column], 3 * GROUP));
        if (effects & EFFECT_SMOOTH)
            columns[column] =
                line_texels(windows[column], ramps_column(ramps, column), walls->next_line[column],
                            walls->next_weight[column], effects);
    }
    return effects & EFFECT_SMOOTH ? square_of_columns(columns) : square_pick(windows, ramps);
}

static ALWAYS_INLINE Pixels blend_pane(const Square *square, int32_t y, Channels light,
                                       Pixels haze_add, Pixels under)
{
    const Channels cover = channels_halve(square_glow(square, y));
    const Pixels lit = channels_narrow(channels_scale(square_color(square, y), light));
    const Pixels haze = channels_narrow(channels_scale(pixels_widen_bare(haze_add), cover));
    return pixels_add(pixels_add(lit, haze), pixels_behind(under, channels_rest(cover)));
}

static ALWAYS_INLINE void wall_loop(WallSweep sweep, uint32_t *first_row, uint32_t manner,
                                    uint32_t effects)
{
    for (GroupSet left = sweep.chosen; left; left &= left - 1) {
        const size_t i = lowest_group(left);
        const WallGroup *walls = &sweep.groups[i];
        WallCarry *carry = &sweep.carries[i];
        const Square square = wall_texels(walls, carry, effects);
        const Channels haze_keep = channels_of_lanes(lanes_load(walls->haze_keep));
        const Pixels haze_add = pixels_load(walls->haze_add);
        const Channels step = *carried(&carry->step);
        Channels light = *carried(&carry->light);
        /* Above the top, `down` wraps round to more than any height. */
        const Lanes height = lanes_load_rows(walls->rows.bottom) - lanes_load_rows(walls->rows.top);
        Lanes down = lanes_splat(sweep.row) - lanes_load_rows(walls->rows.top);
        uint32_t *pixels = first_row + i * GROUP;
        UNROLL
        for (int32_t y = 0; y < GROUP; y++, pixels += BLOCK_PITCH, down += 1) {
            Pixels result = manner & EFFECT_BLEND
                                ? blend_pane(&square, y, light, haze_add, pixels_load(pixels))
                                : shade(square_color(&square, y), square_glow(&square, y), light,
                                        haze_keep, haze_add, effects);
            if (manner & EFFECT_RAGGED)
                result = pixels_select((Mask)(down < height), result, pixels_load(pixels));
            pixels_store(pixels, result);
            if (y % 2 == 1)
                light = channels_add(light, step);
        }
        *carried(&carry->light) = light;
        aim_columns(walls, carry, sweep.row + GROUP);
    }
}

static void draw_walls(const WallSweep *sweep, uint32_t effects, uint32_t *first_row)
{
    FOR_WALL_EFFECTS(effects, wall_loop, *sweep, first_row);
}

#endif
