/* A controller's buttons, axes and hats, numbered as SDL numbers them, so that its mappings fit. */
#ifndef CUB3D_PLATFORM_EVDEV_NUMBERING_H
#define CUB3D_PLATFORM_EVDEV_NUMBERING_H

#include "cub3d/base/input.h"
#include "roles.h"

enum { NO_CONTROL = UINT8_MAX };

/* The control for each of the kernel's codes, or NO_CONTROL. */
typedef struct {
    uint8_t keys[KEY_CNT], axes[ABS_CNT];
} Numbering;

Numbering numbering_of(const struct libevdev *device);

/* Where the axis is now, from -INPUT_AXIS_FULL to INPUT_AXIS_FULL. */
int32_t axis_position(const struct libevdev *device, unsigned code);

#endif
