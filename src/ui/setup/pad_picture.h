/* A gamepad's outline, on which the control that is asked for lights up. */
#ifndef CUB3D_UI_SETUP_PAD_PICTURE_H
#define CUB3D_UI_SETUP_PAD_PICTURE_H

#include "cub3d/base/input.h"
#include "cub3d/ui/draw.h"

/* As large as fits in the box. What the mapping already has is drawn brighter. */
void pad_picture_draw(Canvas *canvas, Box box, const PadMapping *known, InputCode asked);

#endif
