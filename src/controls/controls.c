/* Sends each event to the part of controls/ that the mode calls for. */
#include <stdlib.h>
#include <string.h>

#include "state.h"

Controls *controls_create(const Settings *settings, Error *error)
{
    Controls *controls = malloc(sizeof *controls);
    if (!controls) {
        error_no_memory(error);
        return NULL;
    }
    *controls = (Controls){.settings = settings, .aspect = 1, .pointer = {0.5f, 0.5f}};
    return controls;
}

void controls_destroy(Controls *controls)
{
    free(controls);
}

void controls_set_mode(Controls *controls, ControlsMode mode)
{
    if (mode == controls->mode)
        return;
    controls->mode = mode;
    for (int32_t i = 0; i < controls->held.count; i++)
        controls->held.codes[i].stale = true;
    controls->repeating.code = INPUT_NONE;
    controls->menu_input_count = 0;
    actions_discard(controls);
    pointing_release_all(controls);
}

void controls_set_picture(Controls *controls, int32_t width, int32_t height, Rotation rotation)
{
    if (width > 0 && height > 0)
        controls->aspect = (float)width / (float)height;
    controls->rotation = rotation;
}

void controls_set_situation(Controls *controls, bool is_armed, bool tap_uses)
{
    controls->is_armed = is_armed;
    controls->tap_uses = tap_uses;
}

/* A joystick's hat passes for a d-pad, and a plain pad's d-pad for a joystick: only their buttons
 * tell the two apart. */
static void note_family(Controls *controls, InputCode code)
{
    bool is_direction = (code >= INPUT_PAD_UP && code <= INPUT_PAD_RIGHT) ||
                        code >= INPUT_AXIS_NEGATIVE(INPUT_AXIS_RAW);
    InputFamily last = controls->last_family;
    if (!is_direction || (last != INPUT_FAMILY_PAD && last != INPUT_FAMILY_JOYSTICK))
        controls->last_family = input_code_family(code);
}

static bool set_strength(Controls *controls, const InputEvent *event, CodeStrength change)
{
    HeldCode *pressed = held_set(&controls->held, event->device, change.code, change.strength);
    if (!pressed)
        return false;
    note_family(controls, change.code);
    if (controls->mode == CONTROLS_PLAY)
        actions_press(controls, pressed, event->timed);
    else
        menu_input_press(controls, change.code, event);
    return true;
}

static void press(Controls *controls, const InputEvent *event)
{
    if (set_strength(controls, event, (CodeStrength){event->code, INPUT_AXIS_FULL}) ||
        !event->timed)
        return;
    /* A terminal's repeat looks like a second tap. Play goes on holding; the rest count it, unless
     * it is a key of play that was already down when the menu came up. */
    BindAction action = actions_bound_to(controls, event->code);
    if (controls->mode == CONTROLS_PLAY)
        actions_command(controls, action);
    else if (action >= BIND_MINIMAP || !held_is_stale(&controls->held, event->code))
        menu_input_press(controls, event->code, event);
}

static bool move_axis(Controls *controls, const InputEvent *event)
{
    int32_t dead_zone = controls->settings->values[SETTING_DEAD_ZONE] * INPUT_AXIS_FULL / 100;
    CodeStrength changes[HELD_CODES_PER_AXIS];
    int32_t count = held_move_axis(&controls->held, event, dead_zone, changes);
    bool deliberate = false;
    for (int32_t i = 0; i < count; i++) {
        InputCode code = changes[i].code;
        deliberate |= set_strength(controls, event, changes[i]);
        deliberate |=
            held_is_down(&controls->held, code) && actions_bound_to(controls, code) != BIND_COUNT;
    }
    return deliberate;
}

static void release_all(Controls *controls)
{
    controls->held = (Held){0};
    memset(controls->toggled, 0, sizeof controls->toggled);
    actions_discard(controls);
    pointing_release_all(controls);
}

bool controls_handle(Controls *controls, const InputEvent *event)
{
    switch (event->kind) {
    case INPUT_PRESS:
        press(controls, event);
        return true;
    case INPUT_RELEASE:
        held_set(&controls->held, event->device, event->code, 0);
        if (event->code == INPUT_MOUSE_LEFT)
            pointing_click(controls, event);
        return false;
    case INPUT_AXIS:
        return move_axis(controls, event);
    case INPUT_RELEASE_DEVICE:
        held_release_device(&controls->held, event->device);
        pointing_release_device(controls, event->device);
        return false;
    case INPUT_RELEASE_ALL:
        release_all(controls);
        return false;
    case INPUT_REPEAT:
    case INPUT_TEXT:
    case INPUT_KEY_LAYOUT:
    case INPUT_DEVICE_FOUND:
    case INPUT_CONTROL:
        return false;
    default:
        pointing_handle(controls, event);
        return event->kind != INPUT_TOUCH_UP;
    }
}

InputFamily controls_last_family(const Controls *controls)
{
    return controls->last_family;
}
