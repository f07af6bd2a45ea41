#include "menu_keys.h"

#include <string.h>

#include "cub3d/base/array.h"

enum { REPEAT_DELAY_US = 400000, REPEAT_INTERVAL_US = 90000 };

/* These hold whatever the bindings are, so that no rebinding can shut a player out of the menus. */
static const struct {
    MenuInputKind kind;
    InputCode codes[8];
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
     {INPUT_KEY_ENTER, INPUT_KEY_KEYPAD_ENTER, INPUT_KEY_SPACE, INPUT_PAD_SOUTH, INPUT_JOY(1),
      INPUT_KEY_SELECT}},
    {MENU_BACK,
     {INPUT_KEY_ESCAPE, INPUT_KEY_BACKSPACE, INPUT_MOUSE_RIGHT, INPUT_PAD_EAST, INPUT_JOY(2),
      INPUT_KEY_EXIT, INPUT_KEY_BACK, INPUT_KEY_LEFT_ALT}},
    {MENU_ZOOM_IN,
     {INPUT_WHEEL_UP, INPUT_KEY_EQUAL, INPUT_KEY_KEYPAD_PLUS, INPUT_KEY_PAGE_UP,
      INPUT_PAD_RIGHT_SHOULDER, INPUT_JOY(4), INPUT_KEY_CHANNEL_UP}},
    {MENU_ZOOM_OUT,
     {INPUT_WHEEL_DOWN, INPUT_KEY_MINUS, INPUT_KEY_KEYPAD_MINUS, INPUT_KEY_PAGE_DOWN,
      INPUT_PAD_LEFT_SHOULDER, INPUT_JOY(3), INPUT_KEY_CHANNEL_DOWN}},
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
static MenuInputKind meaning_of(InputCode code, BindAction action, const ButtonLayout *layout)
{
    if (code == INPUT_PAD_NORTH && layout->lacks[INPUT_PAD_EAST])
        return MENU_BACK;
    MenuInputKind fixed = fixed_meaning(code), bound = bound_meaning(action);
    return fixed == MENU_OTHER || (code >= INPUT_HALF_AXIS && bound != MENU_OTHER) ? bound : fixed;
}

static void push(MenuKeys *menu, MenuInput input)
{
    if (menu->count < MENU_QUEUE_CAPACITY)
        menu->queue[menu->count++] = input;
}

bool menu_keys_next(MenuKeys *menu, MenuInput *input)
{
    if (menu->count == 0)
        return false;
    *input = menu->queue[0];
    memmove(menu->queue, menu->queue + 1, --menu->count * sizeof *input);
    return true;
}

void menu_keys_capture(MenuKeys *menu, InputCode code)
{
    bool cancels = code == INPUT_KEY_ESCAPE || code == INPUT_KEY_EXIT || code == INPUT_NONE;
    push(menu, (MenuInput){.kind = cancels ? MENU_BACK : MENU_RAW, .code = code});
}

static bool is_ctrl_or_alt(InputCode code)
{
    return code == INPUT_KEY_LEFT_CTRL || code == INPUT_KEY_RIGHT_CTRL ||
           code == INPUT_KEY_LEFT_ALT || code == INPUT_KEY_RIGHT_ALT;
}

bool menu_keys_press(MenuKeys *menu, InputCode code, BindAction action, const ButtonLayout *layout,
                     const InputEvent *event)
{
    /* Unless these are bound, whoever presses them is on the way to another console. */
    if (is_ctrl_or_alt(code) && action == BIND_COUNT)
        return false;
    MenuInput input = {.kind = meaning_of(code, action, layout), .code = code};
    if (input.kind <= MENU_RIGHT && !event->timed) {
        menu->repeating = input;
        menu->repeat_us = event->time_us + REPEAT_DELAY_US;
    }
    push(menu, input);
    return input.kind != MENU_OTHER;
}

int64_t menu_keys_repeat(MenuKeys *menu, const Held *held, int64_t now_us)
{
    if (!held_is_down(held, menu->repeating.code)) {
        menu->repeating.code = INPUT_NONE;
        return INT64_MAX;
    }
    if (now_us >= menu->repeat_us) {
        push(menu, menu->repeating);
        menu->repeat_us = now_us + REPEAT_INTERVAL_US;
    }
    return menu->repeat_us;
}

static MenuInput input_at(MenuInputKind kind, TouchSpot from, TouchSpot to)
{
    return (MenuInput){
        .kind = kind, .x = to.x, .y = to.y, .dx = to.x - from.x, .dy = to.y - from.y};
}

void menu_keys_land(MenuKeys *menu, int32_t contact, uint32_t device, TouchSpot spot)
{
    menu->contacts[contact] = contact_start(device, spot);
    if (contact != MENU_CLICK)
        push(menu,
             (MenuInput){.kind = MENU_POINTER, .x = spot.x, .y = spot.y, .is_new_touch = true});
}

void menu_keys_move(MenuKeys *menu, int32_t contact, const Glass *glass, TouchSpot spot)
{
    Contact *moved = &menu->contacts[contact];
    TouchSpot from;
    if (moved->is_down && contact_move(moved, glass, spot, &from))
        push(menu, input_at(MENU_DRAG, from, spot));
    else if (!moved->is_down && contact == MENU_CLICK)
        push(menu, input_at(MENU_POINTER, spot, spot));
}

void menu_keys_lift(MenuKeys *menu, int32_t contact)
{
    Contact *lifted = &menu->contacts[contact];
    if (lifted->is_down && !lifted->dragged)
        push(menu, input_at(MENU_TAP, lifted->start, lifted->start));
    lifted->is_down = false;
}

void menu_keys_release_device(MenuKeys *menu, uint32_t device)
{
    for (int32_t i = 0; i < ARRAY_COUNT(menu->contacts); i++)
        menu->contacts[i].is_down &= menu->contacts[i].device != device;
}
