#include "cub3d/controls/controller.h"

#include <stdlib.h>
#include <string.h>

#include "cub3d/base/numeric.h"

/* Levels are shares of INPUT_AXIS_FULL. */
enum {
    QUIET_LEVEL = 150,
    PINNED_LEVEL = 900, /* an offset that leaves too little travel to use */
    PRESS_LEVEL = 550,
    RELEASE_LEVEL = 400,
    SETTLING_US = 200000, /* longer than a trigger or pedal takes to pass through its middle */
};

/* Negative beyond the link's resting end. */
static int32_t travel_of(const PadLink *link, int32_t value)
{
    return (value - link->from) * INPUT_AXIS_FULL / (link->to - link->from);
}

void controller_set_mapping(Controller *controller, const PadMapping *mapping, MappingSource source)
{
    controller->mapping = *mapping;
    controller->source = source;
    memset(controller->is_down, 0, sizeof controller->is_down);
    for (int32_t i = 0; i < mapping->count; i++) {
        const PadLink *link = &mapping->links[i];
        int32_t travel = travel_of(link, controller->device.values[link->control]);
        controller->rests[i] = (LinkRest){travel > QUIET_LEVEL ? travel : 0, INT64_MAX};
    }
}

static void watch_rest(LinkRest *rest, const PadLink *link, const InputEvent *event)
{
    bool is_quiet = abs(travel_of(link, event->value)) <= QUIET_LEVEL;
    bool is_switch = link->control < CONTROL_FIRST_AXIS || link->control >= CONTROL_FIRST_HAT;
    if ((is_quiet && is_switch) || rest->quiet_since_us <= event->time_us - SETTLING_US)
        rest->offset = 0;
    rest->quiet_since_us = is_quiet ? min_i64(rest->quiet_since_us, event->time_us) : INT64_MAX;
}

static int32_t link_level(const Controller *controller, int32_t index)
{
    const PadLink *link = &controller->mapping.links[index];
    int32_t offset = controller->rests[index].offset;
    if (offset >= PINNED_LEVEL)
        return 0;
    int32_t travel = travel_of(link, controller->device.values[link->control]);
    return (travel - offset) * INPUT_AXIS_FULL / (INPUT_AXIS_FULL - offset);
}

static int32_t level_of(const Controller *controller, InputCode code)
{
    int32_t level = 0;
    for (int32_t i = 0; i < controller->mapping.count; i++)
        if (controller->mapping.links[i].code == code)
            level = max_i32(level, link_level(controller, i));
    return min_i32(level, INPUT_AXIS_FULL);
}

/* Fills in the event that tells of the code's state. False if a button is as it was. */
static bool report(Controller *controller, InputCode code, InputEvent *event)
{
    if (code >= INPUT_HALF_AXIS) {
        event->kind = INPUT_AXIS;
        event->axis = (InputAxis)((code - INPUT_HALF_AXIS) / 2);
        event->value = level_of(controller, INPUT_AXIS_POSITIVE(event->axis)) -
                       level_of(controller, INPUT_AXIS_NEGATIVE(event->axis));
        return true;
    }
    bool *is_down = &controller->is_down[code - INPUT_PAD_SOUTH], was_down = *is_down;
    *is_down = level_of(controller, code) >= (was_down ? RELEASE_LEVEL : PRESS_LEVEL);
    event->kind = *is_down ? INPUT_PRESS : INPUT_RELEASE;
    event->code = code;
    return *is_down != was_down;
}

int32_t controller_take(Controller *controller, const InputEvent *event,
                        InputEvent out[CONTROLLER_EVENT_CAPACITY])
{
    const PadMapping *mapping = &controller->mapping;
    controller->device.values[event->control] = event->value;
    controller->was_used[event->control] = true;
    for (int32_t i = 0; i < mapping->count; i++)
        if (mapping->links[i].control == event->control)
            watch_rest(&controller->rests[i], &mapping->links[i], event);

    int32_t count = 0;
    for (int32_t i = 0; i < mapping->count && count < CONTROLLER_EVENT_CAPACITY; i++) {
        InputEvent told = {.device = event->device, .time_us = event->time_us};
        if (mapping->links[i].control != event->control ||
            !report(controller, mapping->links[i].code, &told))
            continue;
        bool is_other_half = count > 0 && told.kind == INPUT_AXIS &&
                             out[count - 1].kind == INPUT_AXIS && out[count - 1].axis == told.axis;
        if (!is_other_half)
            out[count++] = told;
    }
    return count;
}

bool controller_is_unknown(const Controller *controller)
{
    return controller->source == MAPPING_DRIVER && controller->device.is_guess &&
           !controller->device.is_doubtful;
}

int32_t controller_buttons_down(const Controller *controller)
{
    int32_t count = 0;
    for (int32_t control = CONTROL_FIRST_BUTTON; control < CONTROL_FIRST_AXIS; control++)
        count += controller->was_used[control] && controller->device.values[control] != 0;
    return count;
}

bool controller_is_leaning(const Controller *controller)
{
    const PadMapping *mapping = &controller->mapping;
    for (const PadLink *link = mapping->links; link < mapping->links + mapping->count; link++) {
        bool may_be_throttle = link->code > INPUT_AXIS_POSITIVE(INPUT_AXIS_RAW + 1);
        if (link->control >= CONTROL_FIRST_AXIS && !may_be_throttle &&
            link_level(controller, (int32_t)(link - mapping->links)) >= RELEASE_LEVEL)
            return true;
    }
    return false;
}
