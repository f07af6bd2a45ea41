/* What a controller's buttons and axes most likely are, by what its driver reports. */
#ifndef CUB3D_PLATFORM_EVDEV_PAD_LAYOUT_H
#define CUB3D_PLATFORM_EVDEV_PAD_LAYOUT_H

#include "numbering.h"

/* Fills in the description's mapping, and whether that is a guess. */
void pad_layout_find(const struct libevdev *device, const Numbering *numbering,
                     InputDevice *description);

#endif
