/* The game's events that one of the kernel's gives rise to. */
#ifndef CUB3D_PLATFORM_EVDEV_BATCH_H
#define CUB3D_PLATFORM_EVDEV_BATCH_H

#include <linux/input.h>

#include "cub3d/base/input.h"
#include "cub3d/base/numeric.h"

/* Every finger lifted and put down, or all that a pad's first report changes. */
enum { BATCH_CAPACITY = 48 };

typedef struct {
    InputEvent events[BATCH_CAPACITY];
    int32_t count;
} EventBatch;

static inline void batch_add(EventBatch *batch, InputEvent event)
{
    if (batch->count < BATCH_CAPACITY)
        batch->events[batch->count++] = event;
}

static inline void batch_add_button(EventBatch *batch, InputCode code, bool down)
{
    batch_add(batch, (InputEvent){.kind = down ? INPUT_PRESS : INPUT_RELEASE, .code = code});
}

/* An axis's value as 0 to `span`. An axis that is missing or has no range stays in the middle. */
static inline int32_t axis_scaled(const struct input_absinfo *axis, int32_t value, int32_t span)
{
    if (!axis || axis->maximum <= axis->minimum)
        return span / 2;
    int64_t range = (int64_t)axis->maximum - axis->minimum;
    int64_t offset = (int64_t)clamp_i32(value, axis->minimum, axis->maximum) - axis->minimum;
    return (int32_t)((offset * span + range / 2) / range);
}

#endif
