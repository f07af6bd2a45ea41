/* Rectangles of pixels. */
#ifndef RENDER_BOX_H
#define RENDER_BOX_H

#include <stdbool.h>

#include "cub3d/base/numeric.h"
#include "cub3d/render/overlay.h"

typedef OverlayBox PixelBox;

static inline int32_t box_right(PixelBox box)
{
    return box.x + box.width;
}

static inline int32_t box_bottom(PixelBox box)
{
    return box.y + box.height;
}

static inline bool box_is_empty(PixelBox box)
{
    return box.width <= 0 || box.height <= 0;
}

/* Of two that are not empty. */
static inline bool boxes_meet(PixelBox a, PixelBox b)
{
    return a.x < box_right(b) && b.x < box_right(a) && a.y < box_bottom(b) && b.y < box_bottom(a);
}

static inline PixelBox box_overlap(PixelBox a, PixelBox b)
{
    const int32_t x = max_i32(a.x, b.x);
    const int32_t y = max_i32(a.y, b.y);
    return (PixelBox){x, y, min_i32(box_right(a), box_right(b)) - x,
                      min_i32(box_bottom(a), box_bottom(b)) - y};
}

/* The smallest that holds both. */
static inline PixelBox box_around(PixelBox a, PixelBox b)
{
    const int32_t x = min_i32(a.x, b.x);
    const int32_t y = min_i32(a.y, b.y);
    return (PixelBox){x, y, max_i32(box_right(a), box_right(b)) - x,
                      max_i32(box_bottom(a), box_bottom(b)) - y};
}

#endif
