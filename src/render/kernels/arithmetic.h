/* The arithmetic of single pixels and samples, which every kernel set shares or matches. */
#ifndef RENDER_KERNELS_ARITHMETIC_H
#define RENDER_KERNELS_ARITHMETIC_H

#include "../kernels.h"
#include "cub3d/base/numeric.h"

/* Loops are written once with `effects` as a parameter, and copied for each constant value. */
#define ALWAYS_INLINE inline __attribute__((always_inline))
#define UNROLL _Pragma("GCC unroll 8")

/* For a prefetch: the place need not exist. */
static inline const uint8_t *somewhere_near(const uint32_t *texel, ptrdiff_t offset)
{
    return (const uint8_t *)((uintptr_t)texel + offset * sizeof *texel);
}

/* Stops the compiler from working a pointer out afresh in each turn of a loop. */
static inline void *in_register(const void *pointer)
{
    __asm__("" : "+r"(pointer));
    return (void *)pointer;
}

enum { BLUE_SHIFT = 0, GREEN_SHIFT = 8, RED_SHIFT = 16, ALPHA_SHIFT = 24 };

/* Exactly x86's pmulhrsw and ARM's sqrdmulh. */
static inline int32_t scale(int32_t value, int32_t factor)
{
    return (value * factor + (1 << (FACTOR_SHIFT - 1))) >> FACTOR_SHIFT;
}

static inline int32_t lerp(int32_t from, int32_t to, int32_t factor)
{
    return from + scale(to - from, factor);
}

/* 255 becomes FACTOR_ONE. */
static inline int32_t factor_of_byte(uint32_t byte)
{
    return (int32_t)(byte * 0x101 >> 1);
}

static inline int32_t channel(uint32_t pixel, int32_t shift)
{
    return (int32_t)(pixel >> shift & 0xff);
}

/* Without the top byte. */
static inline uint32_t color_of(uint32_t pixel)
{
    return pixel & ~(UINT32_MAX << ALPHA_SHIFT);
}

static inline uint32_t pixel_of(int32_t blue, int32_t green, int32_t red)
{
    return (uint32_t)(blue | green << GREEN_SHIFT | red << RED_SHIFT);
}

static inline LightSample sample_of(int32_t blue, int32_t green, int32_t red)
{
    return (LightSample){(int16_t)blue, (int16_t)green, (int16_t)red, 0};
}

static inline uint32_t pixel_lerp(uint32_t from, uint32_t to, int32_t factor)
{
    return pixel_of(lerp(channel(from, BLUE_SHIFT), channel(to, BLUE_SHIFT), factor),
                    lerp(channel(from, GREEN_SHIFT), channel(to, GREEN_SHIFT), factor),
                    lerp(channel(from, RED_SHIFT), channel(to, RED_SHIFT), factor));
}

static inline int32_t grade_channel(int32_t light, Grade grade)
{
    return scale(light + scale(scale(light, LIGHT_ONE - light), grade.brightness), grade.keep);
}

static inline LightSample grade_sample(LightSample light, Grade grade)
{
    return sample_of(grade_channel(light.blue, grade), grade_channel(light.green, grade),
                     grade_channel(light.red, grade));
}

/* Kernels skip such a grade. */
static inline bool grade_is_neutral(Grade grade)
{
    return grade.brightness == 0 && grade.keep == FACTOR_ONE;
}

/* A 16.16 position across a light tile: the sample before it, and how far it is towards the next.
 */
enum { TILE_INDEX_SHIFT = 13 };
_Static_assert(LIGHT_STEPS << TILE_INDEX_SHIFT == FIXED_ONE, "a tile spans one cell");

static inline uint32_t tile_index(uint32_t position)
{
    return position >> TILE_INDEX_SHIFT & (LIGHT_STEPS - 1);
}

static inline int16_t tile_factor(uint32_t position)
{
    return (int16_t)(position << (FACTOR_SHIFT - TILE_INDEX_SHIFT) & FACTOR_ONE);
}

/* The fraction of a position along a line, and a whole step, as a group's 16-bit lanes hold them.
 */
static inline uint32_t lane_step(uint32_t step)
{
    return step >> LINE_DROPPED_BITS;
}

static inline uint32_t lane_start(uint32_t position)
{
    return lane_step(position & ((1 << LINE_SHIFT) - 1));
}

static inline int32_t lowest_group(GroupSet set)
{
    return __builtin_ctzll(set);
}

/* From a group's first pixel to its lowest coordinate, which is where its window starts. */
static inline int32_t window_lead(PlaneAxis axis)
{
    return min_i32(axis.step * (GROUP - 1), 0);
}

/* One pixel of a Paint; `coverage` is NULL or its row. */
static inline uint32_t paint_pixel(const Paint *paint, const uint8_t *coverage, int32_t x,
                                   uint32_t under)
{
    const int32_t factor =
        coverage ? scale(factor_of_byte(coverage[x]), paint->opacity) : paint->opacity;
    return pixel_lerp(under, paint->color, factor);
}

/* Runs `loop` with its last argument a constant: the effects of a surface. */
#define FOR_EFFECTS(effects, loop, ...)                                                            \
    do {                                                                                           \
        if ((effects) == 0)                                                                        \
            loop(__VA_ARGS__, 0);                                                                  \
        else if ((effects) == EFFECT_HAZE)                                                         \
            loop(__VA_ARGS__, EFFECT_HAZE);                                                        \
        else if (!((effects)&EFFECT_SMOOTH))                                                       \
            loop(__VA_ARGS__, EFFECT_HAZE | EFFECT_GLOW);                                          \
        else if ((effects) == EFFECT_SMOOTH)                                                       \
            loop(__VA_ARGS__, EFFECT_SMOOTH);                                                      \
        else                                                                                       \
            loop(__VA_ARGS__, EFFECT_SMOOTH | EFFECT_HAZE | EFFECT_GLOW);                          \
    } while (0)

#define FOR_PLANE_EFFECTS(effects, loop, ...)                                                      \
    do {                                                                                           \
        if (!((effects)&EFFECT_FLAT))                                                              \
            FOR_EFFECTS(effects, loop, __VA_ARGS__);                                               \
        else if ((effects) == EFFECT_FLAT)                                                         \
            loop(__VA_ARGS__, EFFECT_FLAT);                                                        \
        else                                                                                       \
            loop(__VA_ARGS__, EFFECT_FLAT | EFFECT_HAZE | EFFECT_GLOW);                            \
    } while (0)

#define FOR_WALL_EFFECTS(effects, loop, ...)                                                       \
    do {                                                                                           \
        const uint32_t surface = (effects) & ~EFFECT_RAGGED;                                       \
        if ((effects)&EFFECT_BLEND && (effects)&EFFECT_SMOOTH)                                     \
            loop(__VA_ARGS__, EFFECT_BLEND | EFFECT_RAGGED, EFFECT_SMOOTH);                        \
        else if ((effects)&EFFECT_BLEND)                                                           \
            loop(__VA_ARGS__, EFFECT_BLEND | EFFECT_RAGGED, 0);                                    \
        else if ((effects)&EFFECT_RAGGED)                                                          \
            FOR_EFFECTS(surface, loop, __VA_ARGS__, EFFECT_RAGGED);                                \
        else                                                                                       \
            FOR_EFFECTS(surface, loop, __VA_ARGS__, 0);                                            \
    } while (0)

/* The table of a file whose functions are named after its entries. */
#define KERNEL_TABLE(name)                                                                         \
    {                                                                                              \
        name, light_plane, draw_plane, light_columns, light_walls, draw_walls, draw_blit,          \
            draw_paint, transpose, stretch, convert, stream, flush                                 \
    }

#endif
