/* The fingers on a touchscreen, in either form of the kernel's multi-touch protocol: type B follows
 * each in a slot, and type A lists them all anew in each report. */
#ifndef CUB3D_PLATFORM_EVDEV_CONTACTS_H
#define CUB3D_PLATFORM_EVDEV_CONTACTS_H

#include "batch.h"
#include "roles.h"

enum { CONTACT_CAPACITY = 64 }; /* more slots than hid-multitouch's largest panels have */

/* In the device's own units. */
typedef struct {
    int32_t id; /* negative in a free slot, and where a type A device gives none */
    int32_t x, y, pressure, distance, tool;
} RawContact;

typedef struct {
    bool is_down;
    int32_t slot, id;
    int32_t x, y; /* 0 to INPUT_POSITION_MAX */
} Finger;

typedef struct {
    bool has_slots;
    bool gives_pressure; /* some declare it, and send nothing but 0 */
    RawContact raw[CONTACT_CAPACITY];
    int32_t current;                   /* the slot; for type A, how many this report has listed */
    bool is_listing;                   /* type A: the current contact has begun */
    Finger fingers[INPUT_TOUCH_COUNT]; /* as of the last report */
} Contacts;

bool contacts_are_reported(const struct libevdev *device);

Contacts contacts_start(const struct libevdev *device);

/* Takes any event. At the end of a report, tells what it changed. */
void contacts_take(Contacts *contacts, const struct libevdev *device,
                   const struct input_event *event, EventBatch *batch);

#endif
