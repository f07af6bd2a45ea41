#include "events.h"

#include "cub3d/base/array.h"
#include "cub3d/base/text.h"
#include "cub3d/platform/system.h"
#include "keys.h"

/* A pad's device number is FIRST_PAD plus SDL's number for it. */
enum { KEYBOARD = 1, MOUSE, FIRST_PAD };

/* The most events that one of SDL's turns into: a new layout describes every key. */
enum { MOST_FROM_ONE = INPUT_TYPING_KEY_COUNT };

static const InputCode MOUSE_BUTTONS[] = {
    [SDL_BUTTON_LEFT] = INPUT_MOUSE_LEFT,   [SDL_BUTTON_MIDDLE] = INPUT_MOUSE_MIDDLE,
    [SDL_BUTTON_RIGHT] = INPUT_MOUSE_RIGHT, [SDL_BUTTON_X1] = INPUT_MOUSE_SIDE,
    [SDL_BUTTON_X2] = INPUT_MOUSE_EXTRA,
};

static const InputCode PAD_BUTTONS[] = {
    [SDL_CONTROLLER_BUTTON_A] = INPUT_PAD_SOUTH,
    [SDL_CONTROLLER_BUTTON_B] = INPUT_PAD_EAST,
    [SDL_CONTROLLER_BUTTON_X] = INPUT_PAD_WEST,
    [SDL_CONTROLLER_BUTTON_Y] = INPUT_PAD_NORTH,
    [SDL_CONTROLLER_BUTTON_BACK] = INPUT_PAD_SELECT,
    [SDL_CONTROLLER_BUTTON_GUIDE] = INPUT_PAD_HOME,
    [SDL_CONTROLLER_BUTTON_START] = INPUT_PAD_START,
    [SDL_CONTROLLER_BUTTON_LEFTSTICK] = INPUT_PAD_LEFT_CLICK,
    [SDL_CONTROLLER_BUTTON_RIGHTSTICK] = INPUT_PAD_RIGHT_CLICK,
    [SDL_CONTROLLER_BUTTON_LEFTSHOULDER] = INPUT_PAD_LEFT_SHOULDER,
    [SDL_CONTROLLER_BUTTON_RIGHTSHOULDER] = INPUT_PAD_RIGHT_SHOULDER,
    [SDL_CONTROLLER_BUTTON_DPAD_UP] = INPUT_PAD_UP,
    [SDL_CONTROLLER_BUTTON_DPAD_DOWN] = INPUT_PAD_DOWN,
    [SDL_CONTROLLER_BUTTON_DPAD_LEFT] = INPUT_PAD_LEFT,
    [SDL_CONTROLLER_BUTTON_DPAD_RIGHT] = INPUT_PAD_RIGHT,
};

static const InputAxis PAD_AXES[SDL_CONTROLLER_AXIS_MAX] = {
    [SDL_CONTROLLER_AXIS_LEFTX] = INPUT_AXIS_LEFT_X,
    [SDL_CONTROLLER_AXIS_LEFTY] = INPUT_AXIS_LEFT_Y,
    [SDL_CONTROLLER_AXIS_RIGHTX] = INPUT_AXIS_RIGHT_X,
    [SDL_CONTROLLER_AXIS_RIGHTY] = INPUT_AXIS_RIGHT_Y,
    [SDL_CONTROLLER_AXIS_TRIGGERLEFT] = INPUT_AXIS_LEFT_TRIGGER,
    [SDL_CONTROLLER_AXIS_TRIGGERRIGHT] = INPUT_AXIS_RIGHT_TRIGGER,
};

static void add(Events *events, uint32_t device, InputEvent event)
{
    event.device = device;
    event.time_us = system_now() / 1000;
    events->ring[(events->first + events->count++) % EVENTS_CAPACITY] = event;
}

static void add_button(Events *events, uint32_t device, InputCode code, bool is_down)
{
    add(events, device,
        (InputEvent){.kind = is_down ? INPUT_PRESS : INPUT_RELEASE,
                     .code = code,
                     .modifiers = keys_modifiers((uint16_t)SDL_GetModState())});
}

static void take_key(Events *events, const SDL_KeyboardEvent *key)
{
    const InputCode code = keys_code(key->keysym.scancode);
    const InputKind down = key->repeat ? INPUT_REPEAT : INPUT_PRESS;
    if (code != INPUT_NONE)
        add(events, KEYBOARD,
            (InputEvent){.kind = key->state == SDL_PRESSED ? down : INPUT_RELEASE,
                         .code = code,
                         .modifiers = keys_modifiers(key->keysym.mod)});
}

static void take_text(Events *events, const char *text)
{
    for (Span rest = {text, strlen(text)}; rest.length > 0;)
        add(events, KEYBOARD,
            (InputEvent){.kind = INPUT_TEXT, .value = (int32_t)span_next_character(&rest)});
}

static void take_motion(Events *events, SDL_Window *window, const SDL_MouseMotionEvent *motion)
{
    InputEvent event = {.kind = INPUT_MOTION, .x = motion->xrel, .y = motion->yrel};
    if (!SDL_GetRelativeMouseMode()) {
        int width = 0, height = 0;
        SDL_GetWindowSize(window, &width, &height);
        event =
            (InputEvent){.kind = events->pointer_is_placed ? INPUT_POINTER : INPUT_POINTER_ENTER,
                         .x = input_position_of(motion->x, width),
                         .y = input_position_of(motion->y, height)};
    }
    events->pointer_is_placed = event.kind != INPUT_MOTION;
    add(events, MOUSE, event);
}

static void take_wheel(Events *events, int32_t notches)
{
    if (notches == 0)
        return;
    const InputCode code = notches > 0 ? INPUT_WHEEL_UP : INPUT_WHEEL_DOWN;
    add_button(events, MOUSE, code, true);
    add_button(events, MOUSE, code, false);
}

static void take_pad_axis(Events *events, const SDL_ControllerAxisEvent *axis)
{
    add(events, FIRST_PAD + axis->which,
        (InputEvent){.kind = INPUT_AXIS,
                     .axis = PAD_AXES[axis->axis],
                     .value = axis->value * INPUT_AXIS_FULL / SDL_JOYSTICK_AXIS_MAX});
}

bool events_have_room(const Events *events)
{
    return events->count + MOST_FROM_ONE <= EVENTS_CAPACITY;
}

void events_add_layout(Events *events)
{
    for (SDL_Scancode place = SDL_SCANCODE_A; place <= SDL_SCANCODE_NONUSBACKSLASH; place++) {
        const SDL_Keycode typed = SDL_GetKeyFromScancode(place);
        if (keys_code(place) != INPUT_NONE && !(typed & SDLK_SCANCODE_MASK) &&
            !character_is_control((uint32_t)typed))
            add(events, KEYBOARD,
                (InputEvent){.kind = INPUT_KEY_LAYOUT, .code = keys_code(place), .value = typed});
    }
}

/* When the window loses the focus, SDL itself releases the keys and centres the pads. */
void events_translate(Events *events, SDL_Window *window, const SDL_Event *event)
{
    switch (event->type) {
    case SDL_KEYDOWN:
    case SDL_KEYUP:
        take_key(events, &event->key);
        break;
    case SDL_TEXTINPUT:
        take_text(events, event->text.text);
        break;
    case SDL_KEYMAPCHANGED:
        events_add_layout(events);
        break;
    case SDL_WINDOWEVENT:
        events->pointer_is_placed = false;
        break;
    case SDL_MOUSEMOTION:
        take_motion(events, window, &event->motion);
        break;
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
        if (event->button.button < ARRAY_COUNT(MOUSE_BUTTONS))
            add_button(events, MOUSE, MOUSE_BUTTONS[event->button.button], event->button.state);
        break;
    case SDL_MOUSEWHEEL:
        take_wheel(events, event->wheel.y);
        break;
    case SDL_CONTROLLERDEVICEADDED:
        SDL_GameControllerOpen(event->cdevice.which);
        break;
    case SDL_CONTROLLERDEVICEREMOVED:
        SDL_GameControllerClose(SDL_GameControllerFromInstanceID(event->cdevice.which));
        add(events, FIRST_PAD + event->cdevice.which, (InputEvent){.kind = INPUT_RELEASE_DEVICE});
        break;
    case SDL_CONTROLLERBUTTONDOWN:
    case SDL_CONTROLLERBUTTONUP:
        if (event->cbutton.button < ARRAY_COUNT(PAD_BUTTONS))
            add_button(events, FIRST_PAD + event->cbutton.which, PAD_BUTTONS[event->cbutton.button],
                       event->cbutton.state);
        break;
    case SDL_CONTROLLERAXISMOTION:
        take_pad_axis(events, &event->caxis);
        break;
    default:
        break;
    }
}

bool events_next(Events *events, InputEvent *event)
{
    if (events->count == 0)
        return false;
    *event = events->ring[events->first];
    events->first = (events->first + 1) % EVENTS_CAPACITY;
    events->count--;
    return true;
}
