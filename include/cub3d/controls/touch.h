/* The buttons and the stick that a touchscreen has in play, for drawing them. */
#ifndef CUB3D_CONTROLS_TOUCH_H
#define CUB3D_CONTROLS_TOUCH_H

#include "cub3d/store/settings_bindings.h"

enum { TOUCH_BUTTON_CAPACITY = 13 };

/* Shares of the picture's shorter side. A finger at the stick's rim walks at full pace. */
#define TOUCH_BUTTON_RADIUS 0.063f
#define TOUCH_STICK_RADIUS 0.12f

/* 0 to 1 across the upright picture. */
typedef struct {
    float x, y;
} TouchSpot;

typedef struct {
    BindAction action;
    const char *label;
    TouchSpot centre;
    bool is_on;
} TouchButton;

typedef struct {
    TouchButton buttons[TOUCH_BUTTON_CAPACITY];
    int32_t button_count;
    bool is_walking;
    TouchSpot stick, thumb; /* where the walking finger landed, and where it is */
} TouchControls;

/* What is written on the action's button, or NULL if it has none. */
const char *touch_button_label(BindAction action);

#endif
