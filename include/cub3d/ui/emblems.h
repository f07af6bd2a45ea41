/* How a door's key is shown on every screen. */
#ifndef CUB3D_UI_EMBLEMS_H
#define CUB3D_UI_EMBLEMS_H

#include "cub3d/scene/tile.h"
#include "cub3d/ui/draw.h"

/* Keys differ by shape as well as colour. KEY_COLOR_NONE is a collectible. */
Ink key_ink(KeyColor key);
Symbol key_symbol(KeyColor key);
void draw_key(Canvas *canvas, Box box, Type type, KeyColor key);

#endif
