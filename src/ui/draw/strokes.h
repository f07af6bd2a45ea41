/* Lines drawn with a round pen, rasterised into an anti-aliased mask. */
#ifndef CUB3D_UI_STROKES_H
#define CUB3D_UI_STROKES_H

#include "cub3d/ui/point.h"
#include "mask_cache.h"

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

/* The pixels that a pen touches anywhere between two corners of a box; no coverage yet. */
Mask mask_bounds(Point a, Point b, float thickness);

/* Rasterises into the cache. */
Mask strokes_to_mask(const Strokes *strokes, MaskCache *cache, uint64_t key);

#endif
