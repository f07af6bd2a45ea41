/* The arithmetic of single pixels and samples, which every kernel set shares or matches. */
#ifndef RENDER_KERNELS_ARITHMETIC_H
#define RENDER_KERNELS_ARITHMETIC_H

#include <string.h>

#include "../group_set.h"
#include "cub3d/base/numeric.h"

/* Loops are written once with `effects` as a parameter, and copied for each constant value. */
#define ALWAYS_INLINE inline __attribute__((always_inline))
#define NEVER_INLINE __attribute__((noinline))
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

/* Stops the compiler from mixing the turns of an unrolled loop, which costs it registers. */
static ALWAYS_INLINE void end_turn(void)
{
    __asm__ volatile("");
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

static inline uint32_t pixel_scale(uint32_t pixel, int32_t factor)
{
    return pixel_of(scale(channel(pixel, BLUE_SHIFT), factor),
                    scale(channel(pixel, GREEN_SHIFT), factor),
                    scale(channel(pixel, RED_SHIFT), factor));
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

/* The lines of a texture that a plane's window starts in, and the next, which the filter reads. */
typedef struct {
    const uint8_t *starts[WINDOW_SIDE + 1];
    size_t pitch; /* in bytes */
} Lines;

static inline Packed packed(uint32_t low, uint32_t high)
{
    return (Packed)high << 32 | low;
}

/* What to add, to move each half by so much. */
static inline Packed packed_step(int32_t low, int32_t high)
{
    return packed(0, (uint32_t)high) + (Packed)(int64_t)low;
}

static inline uint32_t low_of(Packed both)
{
    return (uint32_t)both;
}

static inline uint32_t high_of(Packed both)
{
    return (uint32_t)(both >> 32);
}

/* The window of a run's first group. */
static inline Packed run_place(const PlaneRun *run, const PlaneLook *look)
{
    return look->place + ((uint32_t)(run->strip + run->left) >> GROUP_SHIFT) * look->group_step;
}

static inline void pixel_store(uint8_t *to, uint32_t pixel, PixelFormat format)
{
    if (format == PIXEL_RGB565)
        pixel = (pixel >> 8 & 0xf800) | (pixel >> 5 & 0x07e0) | (pixel >> 3 & 0x001f);
    else if (format == PIXEL_XBGR8888 || format == PIXEL_BGR888)
        pixel = __builtin_bswap32(pixel) >> 8;
    memcpy(to, &pixel, pixel_format_bytes(format));
}

/* Runs `loop` with its last argument a constant: any format but PIXEL_XRGB8888. */
#define FOR_OTHER_FORMATS(format, loop, ...)                                                       \
    do {                                                                                           \
        if ((format) == PIXEL_RGB565)                                                              \
            loop(__VA_ARGS__, PIXEL_RGB565);                                                       \
        else if ((format) == PIXEL_RGB888)                                                         \
            loop(__VA_ARGS__, PIXEL_RGB888);                                                       \
        else if ((format) == PIXEL_BGR888)                                                         \
            loop(__VA_ARGS__, PIXEL_BGR888);                                                       \
        else                                                                                       \
            loop(__VA_ARGS__, PIXEL_XBGR8888);                                                     \
    } while (0)

/* Likewise for one of the `effects`, which is joined by the constant `more`. */
#define FOR_EFFECT(effect, effects, more, loop, ...)                                               \
    do {                                                                                           \
        if ((effects) & (effect))                                                                  \
            loop(__VA_ARGS__, (more) | (effect));                                                  \
        else                                                                                       \
            loop(__VA_ARGS__, more);                                                               \
    } while (0)

#define FOR_SHADING(effects, more, loop, ...)                                                      \
    do {                                                                                           \
        if ((effects)&EFFECT_GLOW)                                                                 \
            FOR_EFFECT(EFFECT_HAZE, effects, (more) | EFFECT_GLOW, loop, __VA_ARGS__);             \
        else                                                                                       \
            FOR_EFFECT(EFFECT_HAZE, effects, more, loop, __VA_ARGS__);                             \
    } while (0)

#define FOR_SHADING_OR_BLEND(effects, more, loop, ...)                                             \
    do {                                                                                           \
        if ((effects)&EFFECT_BLEND)                                                                \
            FOR_EFFECT(EFFECT_HAZE, effects, (more) | EFFECT_BLEND, loop, __VA_ARGS__);            \
        else                                                                                       \
            FOR_SHADING(effects, more, loop, __VA_ARGS__);                                         \
    } while (0)

#define FOR_WALL_MANNERS(effects, more, loop, ...)                                                 \
    do {                                                                                           \
        if ((effects)&EFFECT_RAGGED)                                                               \
            FOR_SHADING_OR_BLEND(effects, (more) | EFFECT_RAGGED, loop, __VA_ARGS__);              \
        else                                                                                       \
            FOR_SHADING_OR_BLEND(effects, more, loop, __VA_ARGS__);                                \
    } while (0)

/* The table of a file whose functions are named after its entries. */
#define KERNEL_TABLE(name)                                                                         \
    {                                                                                              \
        name, light_plane, draw_plane, light_columns, light_walls, draw_walls, draw_blit,          \
            draw_paint, stretch, turn, stream, flush                                               \
    }

#endif
