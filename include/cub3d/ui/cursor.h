/* The mouse's arrow. A bare console has none of its own; a terminal does. */
#ifndef CUB3D_UI_CURSOR_H
#define CUB3D_UI_CURSOR_H

#include "cub3d/controls/menu_input.h"
#include "cub3d/ui/draw.h"

/* All zero is hidden. */
typedef struct {
    Point at; /* 0 to 1 across the picture */
    bool shown;
    bool hovering; /* the last input was a move */
} Cursor;

/* It appears at the second move in a row, which a finger never makes, and hides when a direction
 * is pressed. True if the picture changed. */
bool cursor_follow(Cursor *cursor, const MenuInput *input);
void cursor_draw(const Cursor *cursor, Canvas *canvas);

#endif
