#include "held.h"

#include "cub3d/base/fixed.h"
#include "cub3d/base/numeric.h"

/* The gap between them keeps a trembling stick from pressing again and again. */
enum { PRESS_STRENGTH = 400, RELEASE_STRENGTH = 250 };

HeldCode *held_set(Held *held, uint32_t device, InputCode code, int32_t strength)
{
    HeldCode *entry = held->codes, *end = held->codes + held->count;
    while (entry < end && (entry->device != device || entry->code != code))
        entry++;
    if (strength == 0) {
        if (entry < end)
            *entry = held->codes[--held->count];
        return NULL;
    }
    if (entry == end) {
        if (held->count == HELD_CAPACITY)
            return NULL;
        held->codes[held->count++] = (HeldCode){.device = device, .code = code};
    }
    bool was_down = entry->down;
    entry->strength = strength;
    entry->down = strength >= (was_down ? RELEASE_STRENGTH : PRESS_STRENGTH);
    if (was_down || !entry->down)
        return NULL;
    entry->stale = entry->toggling = false;
    entry->partner = INPUT_NONE;
    return entry;
}

static HeldPad *find_pad(Held *held, uint32_t device)
{
    for (int32_t i = 0; i < held->pad_count; i++)
        if (held->pads[i].device == device)
            return &held->pads[i];
    if (held->pad_count == HELD_PAD_CAPACITY)
        return NULL;
    held->pads[held->pad_count] = (HeldPad){.device = device};
    return &held->pads[held->pad_count++];
}

/* Of a joystick's raw axes, only the first two are known to form a stick. */
static bool is_part_of_stick(InputAxis axis)
{
    return axis <= INPUT_AXIS_RIGHT_Y || axis == INPUT_AXIS_RAW || axis == INPUT_AXIS_RAW + 1;
}

int32_t held_move_axis(Held *held, const InputEvent *event, int32_t dead_zone,
                       CodeStrength changes[HELD_CODES_PER_AXIS])
{
    HeldPad *pad = find_pad(held, event->device);
    if (!pad)
        return 0;
    pad->values[event->axis] = event->value;

    int32_t axis_count = is_part_of_stick(event->axis) ? 2 : 1;
    int32_t first = (int32_t)event->axis / axis_count * axis_count;
    int32_t squares = 0;
    for (int32_t axis = first; axis < first + axis_count; axis++)
        squares += pad->values[axis] * pad->values[axis];
    int32_t lean = (int32_t)integer_sqrt((uint64_t)squares);
    int32_t length = (clamp_i32(lean, dead_zone, INPUT_AXIS_FULL) - dead_zone) * INPUT_AXIS_FULL /
                     (INPUT_AXIS_FULL - dead_zone);

    int32_t count = 0;
    for (int32_t axis = first; axis < first + axis_count; axis++) {
        int32_t value = length > 0 ? pad->values[axis] * length / lean : 0;
        changes[count++] = (CodeStrength){INPUT_AXIS_NEGATIVE(axis), max_i32(-value, 0)};
        changes[count++] = (CodeStrength){INPUT_AXIS_POSITIVE(axis), max_i32(value, 0)};
    }
    return count;
}

const HeldCode *held_find(const Held *held, uint32_t device, InputCode code)
{
    for (const HeldCode *entry = held->codes; entry < held->codes + held->count; entry++)
        if (entry->device == device && entry->code == code && entry->down)
            return entry;
    return NULL;
}

bool held_is_down(const Held *held, InputCode code)
{
    for (int32_t i = 0; i < held->count; i++)
        if (held->codes[i].code == code && held->codes[i].down)
            return true;
    return false;
}

bool held_is_stale(const Held *held, InputCode code)
{
    for (int32_t i = 0; i < held->count; i++)
        if (held->codes[i].code == code && held->codes[i].stale)
            return true;
    return false;
}

void held_release_device(Held *held, uint32_t device)
{
    for (int32_t i = held->count - 1; i >= 0; i--)
        if (held->codes[i].device == device)
            held->codes[i] = held->codes[--held->count];
    for (int32_t i = held->pad_count - 1; i >= 0; i--)
        if (held->pads[i].device == device)
            held->pads[i] = held->pads[--held->pad_count];
}
