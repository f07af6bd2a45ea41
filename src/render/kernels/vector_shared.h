/* What several of the vector loops use. See vector_loops.h. */
#ifndef RENDER_KERNELS_VECTOR_SHARED_H
#define RENDER_KERNELS_VECTOR_SHARED_H

#include "arithmetic.h"

static const int32_t LANE_NUMBERS[GROUP] = {0, 1, 2, 3, 4, 5, 6, 7};

/* Lanes from `first` up to but not including `end`; either may lie outside the group. */
static inline Mask mask_between(int32_t first, int32_t end)
{
    return mask_without(mask_above(LANE_NUMBERS, first - 1), mask_above(LANE_NUMBERS, end - 1));
}

/* The columns that have some of the rows from `top` up to `bottom`. */
static inline Mask mask_reaching(const GroupRows *rows, int32_t top, int32_t bottom)
{
    const Lanes first = lanes_load_shorts(rows->top), end = lanes_load_shorts(rows->bottom);
    return (Mask)((first < lanes_splat(bottom)) & (end > lanes_splat(top)) & (first < end));
}

/* The columns that have all of them. */
static inline Mask mask_spanning(const GroupRows *rows, int32_t top, int32_t bottom)
{
    return (Mask)((lanes_load_shorts(rows->top) <= lanes_splat(top)) &
                  (lanes_load_shorts(rows->bottom) >= lanes_splat(bottom)));
}

static inline Channels channels_lerp(Channels from, Channels to, Channels factor)
{
    return channels_add(from, channels_scale(channels_subtract(to, from), factor));
}

static inline Pixels pixels_lit(Pixels texels, Channels light)
{
    return channels_narrow(channels_scale(pixels_widen(texels), light));
}

/* What is left of the pixels behind something that covers so much of them. */
static inline Pixels pixels_behind(Pixels under, Channels rest)
{
    return channels_narrow(channels_scale(pixels_widen_bare(under), rest));
}

static inline Channels channels_rest(Channels cover)
{
    return channels_subtract(channels_of_lanes(lanes_splat(FACTOR_ONE)), cover);
}

static inline Lanes lanes_weight(Lanes positions, int32_t fraction_bits)
{
    return positions >> (fraction_bits - WEIGHT_SHIFT) & (WEIGHT_ONE - 1);
}

static ALWAYS_INLINE Pixels shade(Channels color, Channels glow, Channels light, Channels haze_keep,
                                  Pixels haze_add, uint32_t effects)
{
    if (effects & EFFECT_GLOW)
        light = channels_add_up_to_one(
            light, effects & EFFECT_HAZE ? channels_scale(glow, haze_keep) : glow);
    const Pixels pixels = channels_narrow(channels_scale(color, light));
    return effects & EFFECT_HAZE ? pixels_add(pixels, haze_add) : pixels;
}

static inline SamplePair pair_lerp(SamplePair from, SamplePair to, int16_t factor)
{
    return from + pair_scale(to - from, factor);
}

static inline SamplePair pair_grade(SamplePair light, Grade grade)
{
    if (__builtin_expect(grade.brightness != 0, false))
        light += pair_scale(pair_multiply(light, LIGHT_ONE - light), grade.brightness);
    return pair_scale(light, grade.keep);
}

#endif
