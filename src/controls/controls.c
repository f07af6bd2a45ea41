/* An event goes one way: through the devices, into what is held, and on to the part for the mode.
 */
#include "cub3d/controls/controls.h"

#include <stdlib.h>
#include <string.h>

#include "cub3d/base/numeric.h"
#include "edit_keys.h"
#include "in_hand.h"
#include "menu_keys.h"
#include "play_touch.h"
#include "requests.h"

enum { COMMAND_CAPACITY = 16 };

/* Angles are thousandths of a degree at 100%, and lengths shares of the picture's shorter side. */
static const float TURN_PER_COUNT = 100;
static const float POINTER_TURN = 180000;
static const float LENGTH_PER_COUNT = 1.0f / 700;

_Static_assert(BIND_QUIT - BIND_MINIMAP == COMMAND_QUIT, "commands follow their actions' order");

struct Controls {
    const Settings *settings;
    ControlsMode mode;
    Devices *devices;
    Glass glass;
    Held held;
    TouchSpot pointer;
    InHand in_hand;
    Requests requests;

    PlayKeys play;
    PlayTouch touch;
    MenuKeys menu;
    EditKeys edit;
    Command commands[COMMAND_CAPACITY];
    int32_t command_count;
};

Controls *controls_create(const Settings *settings, Error *error)
{
    Controls *controls = malloc(sizeof *controls);
    if (!controls) {
        error_no_memory(error);
        return NULL;
    }
    *controls = (Controls){.settings = settings,
                           .devices = devices_create(settings, error),
                           .glass = {.aspect = 1},
                           .pointer = {0.5f, 0.5f},
                           .play = {.settings = settings}};
    if (controls->devices)
        return controls;
    free(controls);
    return NULL;
}

void controls_destroy(Controls *controls)
{
    if (controls)
        devices_destroy(controls->devices);
    free(controls);
}

void controls_set_mode(Controls *controls, ControlsMode mode)
{
    if (mode == controls->mode)
        return;
    controls->mode = mode;
    for (int32_t i = 0; i < controls->held.count; i++)
        controls->held.codes[i].stale = true;
    in_hand_refresh(&controls->in_hand, controls->devices); /* a set-up may have ended */
    requests_let_go(&controls->requests);
    play_keys_discard(&controls->play);
    play_touch_release_all(&controls->touch);
    controls->menu = (MenuKeys){0};
    controls->edit = (EditKeys){0};
}

void controls_set_picture(Controls *controls, int32_t width, int32_t height, Rotation rotation)
{
    if (width > 0 && height > 0)
        controls->glass.aspect = (float)width / (float)height;
    controls->glass.rotation = rotation;
}

void controls_set_armed(Controls *controls, bool is_armed)
{
    controls->touch.is_armed = is_armed;
}

/* Does nothing for an action that is no command. */
static void add_command(Controls *controls, BindAction action)
{
    if (action >= BIND_MINIMAP && action <= BIND_QUIT && controls->command_count < COMMAND_CAPACITY)
        controls->commands[controls->command_count++] = (Command)(action - BIND_MINIMAP);
}

/* A remote control's keys pause, unless they have been bound. */
static BindAction action_or_pause(BindAction action, InputCode code)
{
    bool is_remote_key = code == INPUT_KEY_PAUSE || code == INPUT_KEY_PLAY_PAUSE ||
                         code == INPUT_KEY_MENU || code == INPUT_KEY_ROOT_MENU ||
                         code == INPUT_KEY_CONTEXT_MENU || code == INPUT_KEY_EXIT ||
                         code == INPUT_KEY_BACK;
    return action == BIND_COUNT && is_remote_key ? BIND_PAUSE : action;
}

static void press_in_menu(Controls *controls, InputCode code, const InputEvent *event)
{
    BindAction action = action_or_pause(settings_action(controls->settings, code), code);
    if (controls->mode == CONTROLS_CAPTURE)
        menu_keys_capture(&controls->menu, settings_swapped(controls->settings, code));
    else if (controls->mode == CONTROLS_EDIT)
        add_command(controls,
                    action == BIND_SCREENSHOT && !input_code_character(code) ? action : BIND_COUNT);
    else if (code == INPUT_MOUSE_LEFT)
        menu_keys_land(&controls->menu, MENU_CLICK, event->device, controls->pointer);
    else if (!menu_keys_press(&controls->menu, code, action, &controls->in_hand.layout, event) &&
             action >= BIND_FULL_MAP && action <= BIND_STATISTICS)
        add_command(controls, action);
}

/* True if that has made the code go down. */
static bool set_strength(Controls *controls, const InputEvent *event, CodeStrength change)
{
    HeldCode *pressed = held_set(&controls->held, event->device, change.code, change.strength);
    if (!pressed)
        return false;
    pressed->down_since_us = event->time_us;
    in_hand_press(&controls->in_hand, controls->devices, controls->settings, event->device,
                  change.code);
    if (controls->mode != CONTROLS_PLAY) {
        press_in_menu(controls, change.code, event);
        return true;
    }
    BindAction action = play_keys_press(&controls->play, &controls->held, pressed,
                                        &controls->in_hand.layout, event->timed);
    add_command(controls, action_or_pause(action, change.code));
    return true;
}

static void press(Controls *controls, const InputEvent *event)
{
    if (set_strength(controls, event, (CodeStrength){event->code, INPUT_AXIS_FULL}) ||
        !event->timed)
        return;
    /* A terminal's repeat looks like a second tap. Play goes on holding; the rest count it, unless
     * it is a key of play that was already down when the menu came up. */
    BindAction action = settings_action(controls->settings, event->code);
    if (controls->mode == CONTROLS_PLAY)
        add_command(controls, action);
    else if (action >= BIND_MINIMAP || !held_is_stale(&controls->held, event->code))
        press_in_menu(controls, event->code, event);
}

/* The editor has Ctrl+C sent as a key, and that goes on while its level is played, where it
 * does what Esc does. */
static bool is_ctrl_c(const Controls *controls, const InputEvent *event)
{
    return event->kind == INPUT_PRESS && event->modifiers == INPUT_MODIFIER_CTRL &&
           layout_key(&controls->in_hand.layout, event->code) == INPUT_KEY_C &&
           !controls->settings->suits_kiosk;
}

static void take_key(Controls *controls, const InputEvent *event)
{
    if (controls->mode == CONTROLS_PLAY && is_ctrl_c(controls, event))
        add_command(controls, BIND_QUIT);
    else if (controls->mode != CONTROLS_EDIT && is_ctrl_c(controls, event))
        menu_keys_capture(&controls->menu, INPUT_KEY_ESCAPE);
    else if (event->kind == INPUT_PRESS)
        press(controls, event);
    else if (event->kind == INPUT_RELEASE)
        held_set(&controls->held, event->device, event->code, 0);
    if (controls->mode == CONTROLS_EDIT)
        edit_keys_take(&controls->edit, &controls->held, &controls->in_hand.layout, event,
                       controls->pointer);
    else if (event->kind == INPUT_RELEASE && event->code == INPUT_MOUSE_LEFT)
        menu_keys_lift(&controls->menu, MENU_CLICK);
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
        deliberate |= held_is_down(&controls->held, code) &&
                      settings_action(controls->settings, code) != BIND_COUNT;
    }
    return deliberate;
}

static void move_pointer(Controls *controls, TouchSpot spot, bool has_travelled)
{
    TouchSpot from = has_travelled ? controls->pointer : spot;
    controls->pointer = (TouchSpot){clamp_f(spot.x, 0, 1), clamp_f(spot.y, 0, 1)};
    if (controls->mode == CONTROLS_PLAY) {
        TouchSpot travel = glass_travel(&controls->glass, from, spot);
        play_keys_turn(&controls->play, travel.x * POINTER_TURN, travel.y * POINTER_TURN,
                       SETTING_MOUSE_SENSITIVITY);
    } else if (controls->mode == CONTROLS_MENU) {
        menu_keys_move(&controls->menu, MENU_CLICK, &controls->glass, controls->pointer);
    } else if (controls->mode == CONTROLS_EDIT) {
        edit_keys_point(&controls->edit, &controls->held, controls->pointer,
                        (TouchSpot){spot.x - from.x, spot.y - from.y});
    }
}

/* A mouse lies before the player, however the display is turned, so its motion is never rotated. */
static void move_mouse(Controls *controls, TouchSpot counts)
{
    TouchSpot size = glass_size(&controls->glass), old = controls->pointer;
    if (controls->mode == CONTROLS_PLAY)
        play_keys_turn(&controls->play, counts.x * TURN_PER_COUNT, counts.y * TURN_PER_COUNT,
                       SETTING_MOUSE_SENSITIVITY);
    else
        move_pointer(controls,
                     (TouchSpot){old.x + counts.x * LENGTH_PER_COUNT / size.x,
                                 old.y + counts.y * LENGTH_PER_COUNT / size.y},
                     true);
}

static void touch_in_menu(Controls *controls, const InputEvent *event, TouchSpot spot)
{
    requests_watch_touch(&controls->requests, &controls->glass, event);
    if (event->kind == INPUT_TOUCH_DOWN)
        menu_keys_land(&controls->menu, event->finger, event->device, spot);
    else if (event->kind == INPUT_TOUCH_MOVE)
        menu_keys_move(&controls->menu, event->finger, &controls->glass, spot);
    else
        menu_keys_lift(&controls->menu, event->finger);
}

static void touch_in_editor(Controls *controls, const InputEvent *event, TouchSpot spot)
{
    move_pointer(controls, spot, event->kind == INPUT_TOUCH_MOVE);
    InputEvent click = {.kind = event->kind == INPUT_TOUCH_DOWN ? INPUT_PRESS : INPUT_RELEASE,
                        .device = event->device,
                        .code = INPUT_MOUSE_LEFT};
    if (event->kind != INPUT_TOUCH_MOVE)
        take_key(controls, &click);
}

static void take_touch(Controls *controls, const InputEvent *event)
{
    TouchSpot spot = glass_spot(&controls->glass, event);
    in_hand_touch(&controls->in_hand);
    if (controls->mode == CONTROLS_PLAY)
        add_command(controls,
                    play_touch_take(&controls->touch, &controls->play, &controls->glass, event));
    else if (controls->mode == CONTROLS_MENU)
        touch_in_menu(controls, event, spot);
    else if (controls->mode == CONTROLS_EDIT && event->finger == 0)
        touch_in_editor(controls, event, spot);
    else if (controls->mode == CONTROLS_CAPTURE && event->kind == INPUT_TOUCH_DOWN)
        menu_keys_capture(&controls->menu, INPUT_NONE);
}

/* For one device, or for all. The editor is told of each key, since it follows them itself. */
static void release(Controls *controls, const InputEvent *event)
{
    bool is_all = event->kind == INPUT_RELEASE_ALL;
    for (int32_t i = controls->held.count - 1; i >= 0 && controls->mode == CONTROLS_EDIT; i--) {
        const HeldCode entry = controls->held.codes[i];
        if (is_all || entry.device == event->device)
            take_key(
                controls,
                &(InputEvent){.kind = INPUT_RELEASE, .device = entry.device, .code = entry.code});
    }
    requests_let_go(&controls->requests);
    if (is_all) {
        controls->held = (Held){0};
        controls->menu = (MenuKeys){0};
        play_keys_release(&controls->play);
        play_touch_release_all(&controls->touch);
    } else {
        held_release_device(&controls->held, event->device);
        menu_keys_release_device(&controls->menu, event->device);
        play_touch_release_device(&controls->touch, event->device);
    }
}

static bool take_event(Controls *controls, const InputEvent *event)
{
    switch (event->kind) {
    case INPUT_PRESS:
    case INPUT_REPEAT:
    case INPUT_TEXT:
    case INPUT_RELEASE:
        take_key(controls, event);
        return event->kind == INPUT_PRESS;
    case INPUT_AXIS:
        return move_axis(controls, event);
    case INPUT_MOTION:
        move_mouse(controls, (TouchSpot){(float)event->x, (float)event->y});
        return true;
    case INPUT_POINTER:
    case INPUT_POINTER_ENTER:
        move_pointer(controls, glass_spot(&controls->glass, event), event->kind == INPUT_POINTER);
        return true;
    case INPUT_TOUCH_DOWN:
    case INPUT_TOUCH_MOVE:
    case INPUT_TOUCH_UP:
        take_touch(controls, event);
        return event->kind != INPUT_TOUCH_UP;
    case INPUT_KEY_LAYOUT:
        if ((int32_t)event->code < INPUT_TYPING_KEY_COUNT)
            controls->in_hand.layout.characters[event->code] = (uint32_t)event->value;
        return false;
    case INPUT_DEVICE_FOUND:
        held_release_device(&controls->held, event->device);
        in_hand_offer(&controls->in_hand, controls->devices, controls->settings, event);
        return false;
    case INPUT_RELEASE_DEVICE:
    case INPUT_RELEASE_ALL:
        release(controls, event);
        return false;
    default:
        return false;
    }
}

bool controls_handle(Controls *controls, const InputEvent *event)
{
    bool is_new = !devices_controller(controls->devices, event->device);
    devices_take(controls->devices, event);
    const Controller *controller = devices_controller(controls->devices, event->device);
    if (controller && is_new && controller_is_unknown(controller))
        controls->requests.ready = REQUEST_OFFER_SET_UP;
    requests_watch_controller(&controls->requests, controller, event->time_us);

    bool deliberate = false;
    for (InputEvent next; devices_next(controls->devices, &next);)
        deliberate |= take_event(controls, &next);
    return deliberate;
}

int64_t controls_repeat(Controls *controls, int64_t now_us)
{
    edit_keys_end_run(&controls->edit);
    return min_i64(menu_keys_repeat(&controls->menu, &controls->held, now_us),
                   requests_advance(&controls->requests, now_us));
}

bool controls_next_command(Controls *controls, Command *command)
{
    if (controls->command_count == 0)
        return false;
    *command = controls->commands[0];
    memmove(controls->commands, controls->commands + 1,
            --controls->command_count * sizeof *command);
    return true;
}

bool controls_next_menu_input(Controls *controls, MenuInput *input)
{
    return menu_keys_next(&controls->menu, input);
}

bool controls_next_edit_input(Controls *controls, EditInput *input)
{
    return edit_keys_next(&controls->edit, input);
}

ControlsRequest controls_take_request(Controls *controls)
{
    ControlsRequest request = controls->requests.ready;
    controls->requests.ready = REQUEST_NONE;
    return request;
}

Actions controls_tick(Controls *controls)
{
    if (controls->mode != CONTROLS_PLAY)
        return (Actions){0};
    Actions actions = play_keys_tick(&controls->play, &controls->held);
    play_touch_tick(&controls->touch, &controls->glass, &actions);
    return actions;
}

ViewChange controls_pending_view(const Controls *controls, float fraction)
{
    if (controls->mode != CONTROLS_PLAY)
        return (ViewChange){0, 0};
    return play_keys_pending_view(&controls->play, &controls->held, fraction);
}

InputFamily controls_last_family(const Controls *controls)
{
    return controls->in_hand.family;
}

const ButtonLayout *controls_layout(const Controls *controls)
{
    return &controls->in_hand.layout;
}

const Controller *controls_last_controller(const Controls *controls)
{
    bool is_in_hand =
        controls->in_hand.is_settled && controls->in_hand.family != INPUT_FAMILY_TOUCH;
    return is_in_hand ? devices_controller(controls->devices, controls->in_hand.device) : NULL;
}

Devices *controls_devices(Controls *controls)
{
    return controls->devices;
}

Rotation controls_rotation(const Controls *controls)
{
    return controls->glass.rotation;
}

TouchControls controls_touch(const Controls *controls)
{
    return play_touch_controls(&controls->touch, &controls->play, &controls->glass);
}
