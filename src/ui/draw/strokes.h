/* Lines drawn with a round pen, rasterised into an anti-aliased mask. */
#ifndef CUB3D_UI_STROKES_H
#define CUB3D_UI_STROKES_H

#include "mask_cache.h"

typedef struct {
    float x, y;
} Point;

enum { STROKES_MAX_SEGMENTS = 160 };

/* In pixels from the mask's origin, y downward. A pixel's centre is at a half. */
typedef struct {
    struct {
        Point from, to;
    } segments[STROKES_MAX_SEGMENTS];
    int32_t count;
    Point pen;
    float thickness;
    bool filled; /* what the lines enclose is solid too */
} Strokes;

/* Draws from the pen, and leaves the pen at `to`. */
void strokes_line(Strokes *strokes, Point to);

/* A quarter turn that leaves towards `corner` and arrives from it. */
void strokes_bend(Strokes *strokes, Point corner, Point to);

/* Widens the box between two corners to hold `point`. */
void bounds_include(Point *low, Point *high, Point point);

/* The pixels that a pen touches anywhere between two corners of a box; no coverage yet. */
Mask mask_bounds(Point a, Point b, float thickness);

/* Rasterises into the cache. */
Mask strokes_to_mask(const Strokes *strokes, MaskCache *cache, uint64_t key);

static inline int32_t nearest_pixel(float coordinate)
{
    return (int32_t)(coordinate + (coordinate < 0 ? -0.5f : 0.5f));
}

static inline Point point_towards(Point from, Point to, float fraction)
{
    return (Point){from.x + (to.x - from.x) * fraction, from.y + (to.y - from.y) * fraction};
}

#endif
