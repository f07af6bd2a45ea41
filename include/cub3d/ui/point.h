/* A place on a flat picture, from its top left. */
#ifndef CUB3D_UI_POINT_H
#define CUB3D_UI_POINT_H

#include <stdint.h>

#include "cub3d/base/numeric.h"

typedef struct {
    float x, y;
} Point;

static inline int32_t nearest_pixel(float coordinate)
{
    return (int32_t)(coordinate + (coordinate < 0 ? -0.5f : 0.5f));
}

static inline Point point_towards(Point from, Point to, float fraction)
{
    return (Point){from.x + (to.x - from.x) * fraction, from.y + (to.y - from.y) * fraction};
}

/* Widens the box between two corners to hold `point`. */
static inline void bounds_include(Point *low, Point *high, Point point)
{
    *low = (Point){min_f(low->x, point.x), min_f(low->y, point.y)};
    *high = (Point){max_f(high->x, point.x), max_f(high->y, point.y)};
}

#endif
