#include "play_touch.h"

#include <math.h>

#include "cub3d/base/numeric.h"

/* Lengths are shares of the picture's shorter side. */
static const float FINGER_TURN = 135000; /* thousandths of a degree across it, at 100% */
static const float RUN_REACH = 0.25f;
static const float BUTTON_MARGIN = 0.095f, COLUMN_SPACING = 0.122f, ROW_SPACING = 0.14f;

/* Two staggered columns at each side, clear of the gauges and the minimap in the corners. */
static const struct {
    BindAction action;
    const char *label;
    int32_t column; /* 1 and 2 from the left edge, -1 and -2 from the right */
    float row;      /* down from the middle */
    bool needs_arms, stays_on;
} BUTTONS[TOUCH_BUTTON_CAPACITY] = {
    {BIND_PAUSE, "Pause", 1, -1, false, false},     {BIND_FULL_MAP, "Map", 1, 0, false, false},
    {BIND_SNEAK, "Sneak", 1, 1, false, true},       {BIND_TORCH, "Torch", 2, -0.5f, true, false},
    {BIND_LEAN_LEFT, "Lean", 2, 0.5f, true, true},  {BIND_THROW, "Throw", 2, 1.5f, true, false},
    {BIND_NEXT_WEAPON, "Gun", -1, -1, true, false}, {BIND_AIM, "Aim", -1, 0, true, true},
    {BIND_MELEE, "Strike", -2, -0.5f, true, false}, {BIND_JUMP, "Jump", -1, 1, false, false},
    {BIND_DOUSE, "Douse", 2, -1.5f, true, false},   {BIND_LEAN_RIGHT, "Lean", -2, 0.5f, true, true},
    {BIND_FIRE, "Fire", -2, 1.5f, true, false},
};

static bool is_shown(const PlayTouch *touch, int32_t button)
{
    return touch->is_armed || !BUTTONS[button].needs_arms;
}

static TouchSpot centre_of(const Glass *glass, int32_t button)
{
    TouchSpot size = glass_size(glass);
    float column = (float)BUTTONS[button].column;
    float inset = (BUTTON_MARGIN + (fabsf(column) - 1) * COLUMN_SPACING) / size.x;
    return (TouchSpot){column > 0 ? inset : 1 - inset,
                       0.5f + BUTTONS[button].row * ROW_SPACING / size.y};
}

static BindAction button_at(const PlayTouch *touch, const Glass *glass, TouchSpot spot)
{
    for (int32_t i = 0; i < TOUCH_BUTTON_CAPACITY; i++)
        if (is_shown(touch, i) &&
            glass_distance(glass, centre_of(glass, i), spot) < ROW_SPACING / 2)
            return BUTTONS[i].action;
    return BIND_COUNT;
}

static bool stays_on(BindAction action)
{
    for (int32_t i = 0; i < TOUCH_BUTTON_CAPACITY; i++)
        if (BUTTONS[i].action == action)
            return BUTTONS[i].stays_on;
    return false;
}

const char *touch_button_label(BindAction action)
{
    for (int32_t i = 0; i < TOUCH_BUTTON_CAPACITY; i++)
        if (BUTTONS[i].action == action)
            return BUTTONS[i].label;
    return NULL;
}

static bool walks(const Contact *finger)
{
    return finger->start.x < 0.5f;
}

static const Contact *walking_finger(const PlayTouch *touch)
{
    for (const Contact *finger = touch->fingers; finger < touch->fingers + INPUT_TOUCH_COUNT;
         finger++)
        if (finger->is_down && finger->dragged && walks(finger))
            return finger;
    return NULL;
}

static BindAction tap(PlayKeys *play, BindAction action)
{
    if (stays_on(action))
        play_keys_toggle(play, action);
    else
        play_keys_tap(play, action);
    return action;
}

/* Fire acts as a finger lands. Only a tap works the others, so a drag may start on them. */
BindAction play_touch_take(PlayTouch *touch, PlayKeys *play, const Glass *glass,
                           const InputEvent *event)
{
    Contact *finger = &touch->fingers[event->finger];
    BindAction *button = &touch->buttons[event->finger];
    TouchSpot spot = glass_spot(glass, event), from;
    if (event->kind == INPUT_TOUCH_DOWN) {
        *finger = contact_start(event->device, spot);
        *button = button_at(touch, glass, spot);
        return *button == BIND_FIRE ? tap(play, BIND_FIRE) : BIND_COUNT;
    }
    if (!finger->is_down || finger->device != event->device)
        return BIND_COUNT;
    if (event->kind == INPUT_TOUCH_UP) {
        finger->is_down = false;
        if (!finger->dragged && *button != BIND_FIRE)
            return tap(play, *button == BIND_COUNT ? BIND_USE : *button);
    } else if (contact_move(finger, glass, spot, &from) && !walks(finger)) {
        TouchSpot travel = glass_travel(glass, from, spot);
        play_keys_turn(play, travel.x * FINGER_TURN, travel.y * FINGER_TURN,
                       SETTING_TOUCH_SENSITIVITY);
    }
    return BIND_COUNT;
}

static bool is_firing(const PlayTouch *touch)
{
    for (int32_t i = 0; i < INPUT_TOUCH_COUNT; i++)
        if (touch->fingers[i].is_down && touch->buttons[i] == BIND_FIRE)
            return true;
    return false;
}

void play_touch_tick(const PlayTouch *touch, const Glass *glass, Actions *actions)
{
    if (is_firing(touch))
        actions->buttons |= BUTTON_FIRE;
    const Contact *finger = walking_finger(touch);
    if (!finger)
        return;
    TouchSpot lean = glass_travel(glass, finger->start, finger->now);
    float reach = hypotf(lean.x, lean.y);
    float scale = ACTION_MOVE_FULL / max_f(reach, TOUCH_STICK_RADIUS);
    actions->forward = (int32_t)lroundf(-lean.y * scale);
    actions->right = (int32_t)lroundf(lean.x * scale);
    if (reach > RUN_REACH)
        actions->buttons |= BUTTON_RUN;
}

TouchControls play_touch_controls(const PlayTouch *touch, const PlayKeys *play, const Glass *glass)
{
    TouchControls shown = {0};
    for (int32_t i = 0; i < TOUCH_BUTTON_CAPACITY; i++) {
        BindAction action = BUTTONS[i].action;
        bool is_on = action == BIND_FIRE ? is_firing(touch) : play->toggled[action];
        if (is_shown(touch, i))
            shown.buttons[shown.button_count++] =
                (TouchButton){action, BUTTONS[i].label, centre_of(glass, i), is_on};
    }
    const Contact *finger = walking_finger(touch);
    if (finger) {
        shown.is_walking = true;
        shown.stick = finger->start;
        shown.thumb = finger->now;
    }
    return shown;
}

void play_touch_release_device(PlayTouch *touch, uint32_t device)
{
    for (int32_t i = 0; i < INPUT_TOUCH_COUNT; i++)
        touch->fingers[i].is_down &= touch->fingers[i].device != device;
}

void play_touch_release_all(PlayTouch *touch)
{
    *touch = (PlayTouch){.is_armed = touch->is_armed};
}
