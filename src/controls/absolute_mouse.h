/* A device that reports a position and a left button: a tablet, or a touchscreen posing as one. A
 * touchscreen cannot move without being pressed. */
#ifndef CUB3D_CONTROLS_ABSOLUTE_MOUSE_H
#define CUB3D_CONTROLS_ABSOLUTE_MOUSE_H

#include "cub3d/store/settings.h"

typedef struct {
    uint32_t id;
    DeviceKind kind; /* DEVICE_ABSOLUTE_MOUSE until it shows itself a tablet */
    int32_t hovers;  /* moves since it was last pressed */
    bool is_touching;
    int32_t x, y;
} AbsoluteMouse;

/* Makes the event a touch, if that is what it is. False if nothing is left of it. */
bool absolute_mouse_take(AbsoluteMouse *mouse, AbsoluteMouseChoice choice, InputEvent *event);

#endif
