/* A number for each sample of a tile, worked on four at a time with the compiler's own vectors. */
#ifndef LIGHT_FIELD_H
#define LIGHT_FIELD_H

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
} Field;

enum { CHANNEL_BLUE, CHANNEL_GREEN, CHANNEL_RED, CHANNEL_COUNT };

/* Linear light on a tile. */
typedef struct {
    Field channels[CHANNEL_COUNT];
} Radiance;

/* Where each sample lies in its tile, 0 to 1: along a row, and down a column. */
extern const Field FIELD_ACROSS, FIELD_DOWN;
extern const Field FIELD_ONES;

static inline Lanes lanes_where(IntegerLanes condition, Lanes value)
{
    return (Lanes)(condition & (IntegerLanes)value);
}

static inline Lanes lanes_positive(Lanes value)
{
    return lanes_where(value > 0, value);
}

static inline Lanes lanes_max(Lanes a, Lanes b)
{
    return a + lanes_positive(b - a);
}

static inline Lanes lanes_min(Lanes a, Lanes b)
{
    return a - lanes_positive(a - b);
}

static inline Lanes lanes_at_most(Lanes value, float limit)
{
    return limit - lanes_positive(limit - value);
}

static inline Lanes lanes_abs(Lanes value)
{
    return (Lanes)((IntegerLanes)value & INT32_MAX);
}

static inline bool lanes_any(IntegerLanes condition)
{
    return condition[0] | condition[1] | condition[2] | condition[3];
}

/* Into 0 to 1. */
static inline Lanes lanes_saturate(Lanes value)
{
    return lanes_at_most(lanes_positive(value), 1);
}

#endif
