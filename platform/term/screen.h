/* A picture and its text as the escape sequences that bring a terminal up to date. No I/O. */
#ifndef CUB3D_PLATFORM_TERM_SCREEN_H
#define CUB3D_PLATFORM_TERM_SCREEN_H

#include "cub3d/base/surface.h"
#include "cub3d/base/text.h"
#include "cub3d/base/text_grid.h"

typedef struct TerminalScreen TerminalScreen;

/* NULL when out of memory. The first update paints every cell. */
TerminalScreen *screen_create(int32_t columns, int32_t rows, bool true_color);
void screen_destroy(TerminalScreen *screen);

/* Two pixels to a cell, one above the other. */
Surface screen_surface(TerminalScreen *screen);

/* What has changed since the last update; empty if nothing has. It lasts until the next. */
Span screen_update(TerminalScreen *screen, const TextGrid *grid);

#endif
