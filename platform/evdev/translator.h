/* Turns one device's kernel events into the game's. It does no I/O. */
#ifndef CUB3D_PLATFORM_EVDEV_TRANSLATOR_H
#define CUB3D_PLATFORM_EVDEV_TRANSLATOR_H

#include "contacts.h"
#include "pad.h"
#include "touch.h"

typedef struct {
    const struct libevdev *device; /* borrowed */
    uint32_t roles;
    InputDevice description;
    Pad pad;
    Touch touch;
    bool has_contacts; /* a multi-touch screen, whose single touch is only a summary */
    Contacts contacts;
    int32_t motion_x, motion_y; /* in the report so far */
} Translator;

Translator translator_start(const struct libevdev *device);

/* These add to the batch, and leave each event's device and time to the caller. A description there
 * lasts until the next call. */
void translator_announce(Translator *translator, EventBatch *batch);
void translator_take(Translator *translator, const struct input_event *event, EventBatch *batch);

#endif
