#include "pad.h"

#include <stdlib.h>
#include <string.h>

#include "pad_layout.h"

enum { NEAR_THE_END = INPUT_AXIS_FULL * 19 / 20 };

Pad pad_start(const struct libevdev *device)
{
    Pad pad = {numbering_of(device), .awaits_first_report = has_axis(device, ABS_X)};
    for (unsigned code = 0; code < ABS_CNT; code++)
        pad.awaits_first_report &= libevdev_get_event_value(device, EV_ABS, code) == 0;
    return pad;
}

static void read_values(const Pad *pad, const struct libevdev *device, int32_t values[])
{
    for (unsigned code = 0; code < KEY_CNT; code++)
        if (pad->numbering.keys[code] != NO_CONTROL)
            values[pad->numbering.keys[code]] =
                libevdev_get_event_value(device, EV_KEY, code) ? INPUT_AXIS_FULL : 0;
    for (unsigned code = 0; code < ABS_CNT; code++)
        if (pad->numbering.axes[code] != NO_CONTROL)
            values[pad->numbering.axes[code]] = axis_position(device, code);
}

void pad_describe(const Pad *pad, const struct libevdev *device, InputDevice *description)
{
    read_values(pad, device, description->values);
    pad_layout_find(device, &pad->numbering, description);
}

static void add_control(EventBatch *batch, int32_t control, int32_t value)
{
    if (control != NO_CONTROL)
        batch_add(batch, (InputEvent){.kind = INPUT_CONTROL, .control = control, .value = value});
}

/* The zeros were no readings if they put the stick in a corner, or if two axes have leapt to their
 * ends at once, as triggers and pedals do. The first axis does not count: a stick can go to a
 * corner. */
static bool were_no_readings(const struct libevdev *device, const int32_t before[],
                             const int32_t now[])
{
    int32_t leaps = 0;
    for (int32_t control = CONTROL_FIRST_AXIS + 1; control < CONTROL_FIRST_HAT; control++)
        leaps += now[control] != before[control] && abs(now[control]) >= NEAR_THE_END;
    return libevdev_get_abs_minimum(device, ABS_X) >= 0 || leaps >= 2;
}

/* After no readings, the axes rest where this report has them. All else that it changes was done by
 * a hand. */
static void take_first_report(const Pad *pad, const struct libevdev *device,
                              InputDevice *description, EventBatch *batch)
{
    int32_t now[CONTROL_COUNT] = {0};
    read_values(pad, device, now);
    if (were_no_readings(device, description->values, now))
        memcpy(description->values + CONTROL_FIRST_AXIS, now + CONTROL_FIRST_AXIS,
               CONTROLLER_AXIS_CAPACITY * sizeof now[0]);
    pad_layout_find(device, &pad->numbering, description);
    batch_add(batch, (InputEvent){.kind = INPUT_DEVICE_FOUND, .description = description});
    for (int32_t control = 0; control < CONTROL_COUNT; control++)
        if (now[control] != description->values[control])
            add_control(batch, control, now[control]);
}

void pad_take(Pad *pad, const struct libevdev *device, const struct input_event *event,
              InputDevice *description, EventBatch *batch)
{
    if (pad->awaits_first_report) {
        pad->awaits_first_report = event->type != EV_SYN || event->code != SYN_REPORT;
        if (!pad->awaits_first_report)
            take_first_report(pad, device, description, batch);
    } else if (event->type == EV_KEY) {
        add_control(batch, pad->numbering.keys[event->code], event->value ? INPUT_AXIS_FULL : 0);
    } else if (event->type == EV_ABS) {
        add_control(batch, pad->numbering.axes[event->code], axis_position(device, event->code));
    }
}
