/* The screens that set up a controller and a touchscreen. Each covers the whole picture. */
#ifndef CUB3D_UI_SETUP_H
#define CUB3D_UI_SETUP_H

#include "cub3d/controls/pad_setup.h"
#include "cub3d/controls/touch_setup.h"
#include "cub3d/ui/canvas.h"

/* `name` is the controller's, or NULL until one is chosen. */
void setup_draw_pad(Canvas *canvas, const PadSetup *setup, const char *name);

void setup_draw_touch(Canvas *canvas, const TouchSetup *setup, int32_t seconds_left);

#endif
