/* The vector loops for the light on walls, which also start each group on its way down. See
 * vector_loops.h. */
#ifndef RENDER_KERNELS_VECTOR_WALL_LIGHT_H
#define RENDER_KERNELS_VECTOR_WALL_LIGHT_H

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

/* Some columns' coordinates at a row of the screen. */
static ALWAYS_INLINE Words words_at(const uint32_t *starts, const uint32_t *steps, int32_t row)
{
    return words_load(starts) + row * words_load(steps);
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
        words_store(places + i, words_at(walls->light_start + i, walls->light_step + i, row));
    const Lanes place = lanes_of_light_places(places), levels = place >> WALL_LIGHT_LANE_SHIFT;
    const Lanes factors = place << (FACTOR_SHIFT - WALL_LIGHT_LANE_SHIFT) & FACTOR_ONE;
    const Channels *light = (const Channels *)walls->light;
    if (__builtin_expect(lanes_are_alike(levels), true)) {
        light += levels[0];
        __builtin_prefetch(light + 2);
        const Channels above = channels_take(&light), below = channels_take(&light);
        return channels_set_low_bits(channels_lerp(above, below, channels_of_lanes(factors)));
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
        words_store(positions + i, words_least(words_at(walls->start + i, walls->step + i, row),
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

#endif
