/* A number for each sample of a tile, worked on four at a time with the compiler's own vectors. */
#ifndef LIGHT_FIELD_H
#define LIGHT_FIELD_H

#ifdef __aarch64__
#include <arm_neon.h>
#endif

#include "cub3d/light/lightmap.h"

typedef float Lanes __attribute__((vector_size(16)));
typedef int32_t IntegerLanes __attribute__((vector_size(16)));

enum {
    LANE_COUNT = 4,
    TILE_SAMPLES = LIGHT_SIDE * LIGHT_SIDE,
    FIELD_GROUPS = (TILE_SAMPLES + LANE_COUNT - 1) / LANE_COUNT,
    FIELD_SIZE = FIELD_GROUPS * LANE_COUNT, /* what lies past TILE_SAMPLES is padding */
};

typedef union {
    float at[FIELD_SIZE];
    Lanes lanes[FIELD_GROUPS];
} LightField;

enum { CHANNEL_BLUE, CHANNEL_GREEN, CHANNEL_RED, CHANNEL_COUNT };

/* Linear light on a tile. */
typedef struct {
    LightField channels[CHANNEL_COUNT];
} Radiance;

/* Where each sample lies in its tile, 0 to 1: along a row, and down a column. */
extern const LightField FIELD_ACROSS, FIELD_DOWN;
extern const LightField FIELD_ONES;

static inline Lanes lanes_where(IntegerLanes condition, Lanes value)
{
    return (Lanes)(condition & (IntegerLanes)value);
}

/* The compiler does not find the instructions for these. If `a` is NaN, each gives `b`. */
static inline Lanes lanes_max(Lanes a, Lanes b)
{
#if defined __SSE__
    return __builtin_ia32_maxps(a, b);
#elif defined __aarch64__
    return vmaxnmq_f32(a, b);
#else
    return (Lanes)((IntegerLanes)b ^ ((a > b) & ((IntegerLanes)a ^ (IntegerLanes)b)));
#endif
}

static inline Lanes lanes_min(Lanes a, Lanes b)
{
#if defined __SSE__
    return __builtin_ia32_minps(a, b);
#elif defined __aarch64__
    return vminnmq_f32(a, b);
#else
    return (Lanes)((IntegerLanes)b ^ ((a < b) & ((IntegerLanes)a ^ (IntegerLanes)b)));
#endif
}

static inline Lanes lanes_positive(Lanes value)
{
    return lanes_max(value, (Lanes){0});
}

static inline Lanes lanes_at_most(Lanes value, float limit)
{
    return lanes_min(value, (Lanes){limit, limit, limit, limit});
}

static inline Lanes lanes_abs(Lanes value)
{
    return (Lanes)((IntegerLanes)value & INT32_MAX);
}

static inline bool lanes_any(IntegerLanes condition)
{
    typedef int64_t Halves __attribute__((vector_size(16)));
    return ((Halves)condition)[0] | ((Halves)condition)[1];
}

/* Into 0 to 1. */
static inline Lanes lanes_saturate(Lanes value)
{
    return lanes_at_most(lanes_positive(value), 1);
}

#endif
