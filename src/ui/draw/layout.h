/* The shares of the screen that the HUD, the minimap and the notices leave to each other. */
#ifndef CUB3D_UI_LAYOUT_H
#define CUB3D_UI_LAYOUT_H

#include "cub3d/base/numeric.h"
#include "cub3d/ui/draw.h"

enum { HUD_ROW = 22, HUD_ROWS = 3 };
enum { TOOL_BAR = 26 }; /* the height of the buttons along the top of the full map */

/* A square in the top right corner. */
static inline Box layout_minimap(const Canvas *canvas)
{
    Box safe = canvas_safe_box(canvas);
    float share = canvas->grid ? 0.42f : 0.24f;
    float side = canvas_rows(canvas, min_f(canvas->width, canvas->height) * share);
    return (Box){safe.x + safe.width - side, safe.y, side, side};
}

/* The strip along the bottom that holds the gauges and keys. */
static inline Box layout_gauges(const Canvas *canvas)
{
    Box safe = canvas_safe_box(canvas);
    return box_take_bottom(&safe, HUD_ROWS * canvas_rows(canvas, HUD_ROW));
}

/* The space to leave between two plates. */
static inline float layout_gap(const Canvas *canvas)
{
    return canvas_rows(canvas, 3);
}

#endif
