/* In menus: what each key, button and stick means, and the repeat of a held direction. */
#include <string.h>

#include "cub3d/base/array.h"
#include "state.h"

enum { REPEAT_DELAY_US = 400000, REPEAT_INTERVAL_US = 90000 };

/* These hold whatever the bindings are, so that no rebinding can shut a player out of the menus. */
static const struct {
    MenuInputKind kind;
    InputCode codes[6];
} FIXED_MEANINGS[] = {
    {MENU_UP,
     {INPUT_KEY_UP, INPUT_PAD_UP, INPUT_AXIS_NEGATIVE(INPUT_AXIS_LEFT_Y),
      INPUT_AXIS_NEGATIVE(INPUT_AXIS_RAW + 1)}},
    {MENU_DOWN,
     {INPUT_KEY_DOWN, INPUT_PAD_DOWN, INPUT_AXIS_POSITIVE(INPUT_AXIS_LEFT_Y),
      INPUT_AXIS_POSITIVE(INPUT_AXIS_RAW + 1)}},
    {MENU_LEFT,
     {INPUT_KEY_LEFT, INPUT_PAD_LEFT, INPUT_AXIS_NEGATIVE(INPUT_AXIS_LEFT_X),
      INPUT_AXIS_NEGATIVE(INPUT_AXIS_RAW)}},
    {MENU_RIGHT,
     {INPUT_KEY_RIGHT, INPUT_PAD_RIGHT, INPUT_AXIS_POSITIVE(INPUT_AXIS_LEFT_X),
      INPUT_AXIS_POSITIVE(INPUT_AXIS_RAW)}},
    {MENU_ACCEPT,
     {INPUT_KEY_ENTER, INPUT_KEY_KEYPAD_ENTER, INPUT_KEY_SPACE, INPUT_PAD_SOUTH, INPUT_JOY(1)}},
    {MENU_BACK,
     {INPUT_KEY_ESCAPE, INPUT_KEY_BACKSPACE, INPUT_MOUSE_RIGHT, INPUT_PAD_EAST, INPUT_JOY(2)}},
    {MENU_ZOOM_IN,
     {INPUT_WHEEL_UP, INPUT_KEY_EQUAL, INPUT_KEY_KEYPAD_PLUS, INPUT_KEY_PAGE_UP,
      INPUT_PAD_RIGHT_SHOULDER, INPUT_JOY(4)}},
    {MENU_ZOOM_OUT,
     {INPUT_WHEEL_DOWN, INPUT_KEY_MINUS, INPUT_KEY_KEYPAD_MINUS, INPUT_KEY_PAGE_DOWN,
      INPUT_PAD_LEFT_SHOULDER, INPUT_JOY(3)}},
};

static MenuInputKind fixed_meaning(InputCode code)
{
    for (int32_t row = 0; row < ARRAY_COUNT(FIXED_MEANINGS); row++)
        for (int32_t i = 0; i < ARRAY_COUNT(FIXED_MEANINGS[row].codes); i++)
            if (FIXED_MEANINGS[row].codes[i] == code)
                return FIXED_MEANINGS[row].kind;
    return MENU_OTHER;
}

static MenuInputKind bound_meaning(BindAction action)
{
    switch (action) {
    case BIND_FORWARD:
        return MENU_UP;
    case BIND_BACK:
        return MENU_DOWN;
    case BIND_LEFT:
    case BIND_TURN_LEFT:
        return MENU_LEFT;
    case BIND_RIGHT:
    case BIND_TURN_RIGHT:
        return MENU_RIGHT;
    case BIND_USE:
    case BIND_FIRE:
        return MENU_ACCEPT;
    case BIND_QUIT:
        return MENU_BACK;
    default:
        return MENU_OTHER;
    }
}

/* An axis follows its binding first: that is how a stick wired upside down is put right. */
static MenuInputKind meaning_of(InputCode code, BindAction action)
{
    MenuInputKind fixed = fixed_meaning(code), bound = bound_meaning(action);
    return fixed == MENU_OTHER || (code >= INPUT_HALF_AXIS && bound != MENU_OTHER) ? bound : fixed;
}

void menu_input_push(Controls *controls, MenuInput input)
{
    if (controls->menu_input_count < QUEUE_CAPACITY)
        controls->menu_inputs[controls->menu_input_count++] = input;
}

bool controls_next_menu_input(Controls *controls, MenuInput *input)
{
    if (controls->menu_input_count == 0)
        return false;
    *input = controls->menu_inputs[0];
    memmove(controls->menu_inputs, controls->menu_inputs + 1,
            --controls->menu_input_count * sizeof *input);
    return true;
}

static void capture(Controls *controls, InputCode code)
{
    MenuInputKind kind = code == INPUT_KEY_ESCAPE ? MENU_BACK : MENU_RAW;
    menu_input_push(controls,
                    (MenuInput){.kind = kind, .code = settings_swapped(controls->settings, code)});
}

void menu_input_press(Controls *controls, InputCode code, const InputEvent *event)
{
    if (controls->mode == CONTROLS_CAPTURE) {
        capture(controls, code);
        return;
    }
    if (code == INPUT_MOUSE_LEFT) {
        pointing_click(controls, event);
        return;
    }
    /* Whoever presses these is on the way to another console. */
    if (actions_bound_to(controls, code) == BIND_COUNT &&
        (code == INPUT_KEY_LEFT_CTRL || code == INPUT_KEY_RIGHT_CTRL ||
         code == INPUT_KEY_LEFT_ALT || code == INPUT_KEY_RIGHT_ALT))
        return;

    BindAction action = actions_bound_to(controls, code);
    MenuInput input = {.kind = meaning_of(code, action), .code = code};
    if (input.kind == MENU_OTHER && action >= BIND_FULL_MAP && action <= BIND_STATISTICS)
        actions_command(controls, action);
    if (input.kind <= MENU_RIGHT && !event->timed) {
        controls->repeating = input;
        controls->repeat_us = event->time_us + REPEAT_DELAY_US;
    }
    menu_input_push(controls, input);
}

int64_t controls_repeat(Controls *controls, int64_t now_us)
{
    if (!held_is_down(&controls->held, controls->repeating.code)) {
        controls->repeating.code = INPUT_NONE;
        return INT64_MAX;
    }
    if (now_us >= controls->repeat_us) {
        menu_input_push(controls, controls->repeating);
        controls->repeat_us = now_us + REPEAT_INTERVAL_US;
    }
    return controls->repeat_us;
}
