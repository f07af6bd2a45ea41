/* Gamepads and joysticks. Their controls are reported by number, with a description that says what
 * they seem to be; the game may know better. */
#ifndef CUB3D_PLATFORM_EVDEV_PAD_H
#define CUB3D_PLATFORM_EVDEV_PAD_H

#include "batch.h"
#include "numbering.h"

typedef struct {
    Numbering numbering;
    /* usbhid asks for no report when it binds, so every axis reads 0 until the device sends one. */
    bool awaits_first_report;
} Pad;

Pad pad_start(const struct libevdev *device);

/* Fills in the description's part for a controller, as things are now. */
void pad_describe(const Pad *pad, const struct libevdev *device, InputDevice *description);

/* Takes any event that libevdev has just given. The first report may bring a new description. */
void pad_take(Pad *pad, const struct libevdev *device, const struct input_event *event,
              InputDevice *description, EventBatch *batch);

#endif
