/* Devices that report one position: touchpads, absolute pointers and single-touch screens. */
#ifndef CUB3D_PLATFORM_EVDEV_TOUCH_H
#define CUB3D_PLATFORM_EVDEV_TOUCH_H

#include "batch.h"
#include "roles.h"

/* Positions are 0 to INPUT_POSITION_MAX. "Told" is as of the last complete report. */
typedef struct {
    uint32_t role; /* ROLE_TOUCHSCREEN, ROLE_TOUCHPAD or ROLE_POINTER */
    int32_t x, y, told_x, told_y;
    bool down, told_down;
    bool landed;       /* it is a new touch, with no path from the last position */
    bool two_fingers;  /* on a touchpad */
    InputCode clicked; /* what the touchpad's one button stands for while it is down */
} Touch;

Touch touch_start(const struct libevdev *device, uint32_t role);

/* False if the event is none of its business. */
bool touch_take(Touch *touch, const struct libevdev *device, const struct input_event *event,
                EventBatch *batch);

/* At the end of a report, tells what it changed. */
void touch_report(Touch *touch, EventBatch *batch);

#endif
