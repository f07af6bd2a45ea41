/* What every screen is drawn on. It fills a render Overlay, and on a terminal puts text in a
 * TextGrid instead, so that a screen is laid out once for both.
 *
 * Layout is in units, from the top left. A terminal's cell is CANVAS_COLUMN by CANVAS_LINE units,
 * so 80x24 is 640x384; a picture's shorter side is 480 units, and down to 300 when it is small. */
#ifndef CUB3D_UI_CANVAS_H
#define CUB3D_UI_CANVAS_H

#include "cub3d/base/error.h"
#include "cub3d/base/text_grid.h"
#include "cub3d/render/overlay.h"

#include <stdint.h>

enum { CANVAS_COLUMN = 8, CANVAS_LINE = 16 };
enum { CANVAS_WIDEST_MARGIN = 20 }; /* percent */

typedef struct Canvas Canvas;

/* Takes all the memory that drawing will need. */
Canvas *canvas_create(Error *error);
void canvas_destroy(Canvas *canvas);

/* Has later frames keep text and gauges at least this far from each edge: a percentage of the
 * picture's width at the sides, and of its height at the top and bottom. A new canvas has 0. */
void canvas_set_margin(Canvas *canvas, float percent);

/* Tells how much of the display's side later frames are rendered at, so that text keeps its size on
 * the glass as that moves. 0 counts as 1. */
void canvas_set_render_share(Canvas *canvas, float share);

/* Starts an empty frame over an upright picture of `width` by `height` render pixels. `grid` is
 * NULL except on a terminal; it is cleared, and borrowed until the next call. */
void canvas_begin(Canvas *canvas, int32_t width, int32_t height, TextGrid *grid);

/* For View.overlay; valid until the next canvas_begin. The caller may add items of its own, such as
 * the weapon in hand, which lie beneath whatever is drawn later. */
Overlay *canvas_overlay(Canvas *canvas);

#endif
