#include "numbering.h"

#include <string.h>

#include "batch.h"

_Static_assert((int)CONTROL_COUNT <= NO_CONTROL, "a control fits in a byte");

/* Some drivers put a trigger or a touchpad on a hat's codes. SDL tells them by their precision. */
static bool is_digital_hat(const struct libevdev *device, unsigned first)
{
    bool has_three_places = true, is_imprecise = true;
    for (unsigned code = first; code <= first + 1; code++) {
        const struct input_absinfo *axis = libevdev_get_abs_info(device, code);
        has_three_places &= !axis || (axis->minimum == -1 && axis->maximum == 1);
        is_imprecise &= !axis || (!axis->fuzz && !axis->flat && !axis->resolution);
    }
    return (has_axis(device, first) || has_axis(device, first + 1)) &&
           (has_three_places || is_imprecise);
}

Numbering numbering_of(const struct libevdev *device)
{
    Numbering numbering;
    memset(&numbering, NO_CONTROL, sizeof numbering);

    /* Joysticks' codes come first, then round to the keys and the mouse's buttons. */
    uint8_t next = CONTROL_FIRST_BUTTON;
    for (unsigned i = 0; i < KEY_MAX && next < CONTROL_FIRST_AXIS; i++) {
        unsigned code = (BTN_JOYSTICK + i) % KEY_MAX;
        if (has_key(device, code))
            numbering.keys[code] = next++;
    }
    next = CONTROL_FIRST_HAT;
    for (unsigned code = ABS_HAT0X; code <= ABS_HAT3X; code += 2) {
        if (is_digital_hat(device, code)) {
            numbering.axes[code] = next++;
            numbering.axes[code + 1] = next++;
        }
    }
    next = CONTROL_FIRST_AXIS;
    for (unsigned code = 0; code < ABS_MAX && next < CONTROL_FIRST_HAT; code++)
        if (has_axis(device, code) && numbering.axes[code] == NO_CONTROL)
            numbering.axes[code] = next++;
    return numbering;
}

int32_t axis_position(const struct libevdev *device, unsigned code)
{
    int32_t value = libevdev_get_event_value(device, EV_ABS, code);
    return axis_scaled(libevdev_get_abs_info(device, code), value, 2 * INPUT_AXIS_FULL) -
           INPUT_AXIS_FULL;
}
