#include "play_keys.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "cub3d/base/array.h"
#include "cub3d/base/numeric.h"

enum {
    TURN_PER_TICK = 2500, /* thousandths of a degree, at full lean and 100% */
    LOOK_PER_TICK = 1000,
    MOST_WAITING_PRESSES = 3,
    GENTLE_TICKS = 8, /* a turning key starts at a third of its rate, so that a tap can aim */
    COMBINATION_PAUSE_US = 300000,
};

static const struct {
    BindAction action;
    Button button;
    bool counted; /* each press matters, so two are kept apart by a tick without */
} BUTTONS[] = {
    {BIND_RUN, BUTTON_RUN, false},
    {BIND_SNEAK, BUTTON_SNEAK, false},
    {BIND_AIM, BUTTON_AIM, false},
    {BIND_JUMP, BUTTON_JUMP, true},
    {BIND_USE, BUTTON_USE, true},
    {BIND_FIRE, BUTTON_FIRE, true},
    {BIND_MELEE, BUTTON_MELEE, true},
    {BIND_RELOAD, BUTTON_RELOAD, true},
    {BIND_THROW, BUTTON_THROW, true},
    {BIND_DOUSE, BUTTON_DOUSE, true},
    {BIND_TORCH, BUTTON_TORCH, true},
    {BIND_LEAN_LEFT, BUTTON_LEAN_LEFT, false},
    {BIND_LEAN_RIGHT, BUTTON_LEAN_RIGHT, false},
};

_Static_assert(BIND_PREVIOUS_WEAPON - BIND_WEAPON_1 == SELECT_PREVIOUS - SELECT_STRIKE,
               "weapons follow their actions' order");

static bool is_movement(BindAction action)
{
    return action <= BIND_LOOK_DOWN;
}

static bool has_second(const Held *held, const HeldCode *first)
{
    for (const HeldCode *entry = held->codes; entry < held->codes + held->count; entry++)
        if (entry->device == first->device && entry->partner == first->code && entry->down)
            return true;
    return false;
}

/* Both halves of a combination give up their own actions. A direction takes its own up again when
 * the other is let go; a button does not, or letting go in the wrong order would fire. */
static BindAction action_of(const PlayKeys *play, const Held *held, const HeldCode *entry)
{
    BindAction own = settings_action(play->settings, entry->code);
    if (entry->partner == INPUT_NONE)
        return is_movement(own) && has_second(held, entry) ? BIND_COUNT : own;
    if (held_find(held, entry->device, entry->partner))
        return entry->combined;
    return is_movement(own) ? own : BIND_COUNT;
}

static void find_partner(const PlayKeys *play, const Held *held, HeldCode *pressed,
                         const ButtonLayout *layout)
{
    const Settings *settings = play->settings;
    for (const HeldCode *first = held->codes; first < held->codes + held->count; first++) {
        if (first == pressed || first->device != pressed->device || !first->down || first->stale)
            continue;
        const Combination *combination = layout_combination_of(
            layout, &settings->bindings, input_code_family(first->code),
            settings_action(settings, first->code), settings_action(settings, pressed->code));
        int64_t pause = pressed->down_since_us - first->down_since_us;
        if (combination && (!combination->needs_pause || pause >= COMBINATION_PAUSE_US)) {
            pressed->partner = first->code;
            pressed->combined = combination->result;
        }
    }
}

void play_keys_tap(PlayKeys *play, BindAction action)
{
    if (action >= BIND_WEAPON_1 && action <= BIND_PREVIOUS_WEAPON)
        play->weapon = (WeaponSelect)(SELECT_STRIKE + action - BIND_WEAPON_1);
    else if (action < BIND_WEAPON_1 && play->presses[action] < MOST_WAITING_PRESSES)
        play->presses[action]++;
}

void play_keys_toggle(PlayKeys *play, BindAction action)
{
    bool was_on = play->toggled[action];
    if (action == BIND_LEAN_LEFT || action == BIND_LEAN_RIGHT)
        play->toggled[BIND_LEAN_LEFT] = play->toggled[BIND_LEAN_RIGHT] = false;
    play->toggled[action] = !was_on;
}

/* A terminal repeats only its last key, so there these cannot be held along with another. */
static bool toggles(const PlayKeys *play, BindAction action, bool timed)
{
    const int32_t *values = play->settings->values;
    return (action == BIND_RUN && (timed || values[SETTING_TOGGLE_RUN])) ||
           (action == BIND_SNEAK && (timed || values[SETTING_TOGGLE_SNEAK])) ||
           (action == BIND_AIM && (timed || values[SETTING_TOGGLE_AIM])) ||
           ((action == BIND_LEAN_LEFT || action == BIND_LEAN_RIGHT) && timed);
}

BindAction play_keys_press(PlayKeys *play, const Held *held, HeldCode *pressed,
                           const ButtonLayout *layout, bool timed)
{
    if (!timed)
        find_partner(play, held, pressed, layout);
    BindAction action = action_of(play, held, pressed);
    if (toggles(play, action, timed)) {
        play_keys_toggle(play, action);
        pressed->toggling = true;
    } else if (action != BIND_COUNT) {
        play->toggled[action] = false;
        if (!is_movement(action) || pressed->code < INPUT_HALF_AXIS)
            play_keys_tap(play, action);
    }
    return action;
}

static int32_t look_sign(const PlayKeys *play)
{
    return play->settings->values[SETTING_INVERT_LOOK] ? -1 : 1;
}

/* Whole turns are dropped, so that motion gathered during a load still ends on the right heading.
 */
void play_keys_turn(PlayKeys *play, float right, float down, SettingId sensitivity)
{
    double scale = play->settings->values[sensitivity] / 100.0;
    double look = play->motion.look - down * scale * look_sign(play);
    play->motion.turn = (Angle)lround(remainder(play->motion.turn + right * scale, ANGLE_FULL));
    play->motion.look = (Angle)lround(fmax(-ANGLE_HALF, fmin(look, ANGLE_HALF)));
}

void play_keys_discard(PlayKeys *play)
{
    memset(play->presses, 0, sizeof play->presses);
    play->weapon = SELECT_NONE;
    play->motion = (ViewChange){0, 0};
}

void play_keys_release(PlayKeys *play)
{
    play_keys_discard(play);
    memset(play->toggled, 0, sizeof play->toggled);
}

/* How hard an action is asked for, 0 to INPUT_AXIS_FULL, by keys and buttons or by sticks. */
static int32_t strength_of(const PlayKeys *play, const Held *held, BindAction action, bool by_stick)
{
    int32_t strength = !by_stick && play->presses[action] > 0 ? INPUT_AXIS_FULL : 0;
    for (int32_t i = 0; i < held->count; i++) {
        const HeldCode *entry = &held->codes[i];
        if ((entry->code >= INPUT_HALF_AXIS) == by_stick && action_of(play, held, entry) == action)
            strength = max_i32(strength, entry->strength);
    }
    return strength;
}

/* Keys and sticks together, from `less` to `more`. A stick's share is multiplied by `stick_sign`.
 */
static int32_t balance(const PlayKeys *play, const Held *held, BindAction less, BindAction more,
                       int32_t stick_sign)
{
    int32_t keys = strength_of(play, held, more, false) - strength_of(play, held, less, false);
    int32_t sticks = strength_of(play, held, more, true) - strength_of(play, held, less, true);
    return clamp_i32(keys + sticks * stick_sign, -INPUT_AXIS_FULL, INPUT_AXIS_FULL);
}

/* Squaring the lean leaves room for fine aim near the centre. */
static Angle rate(const PlayKeys *play, int32_t lean, Angle full_rate, float fraction)
{
    float share = (float)(lean * abs(lean)) / (INPUT_AXIS_FULL * INPUT_AXIS_FULL);
    float sensitivity = (float)play->settings->values[SETTING_STICK_SENSITIVITY] / 100;
    return (Angle)lroundf(share * sensitivity * (float)full_rate * fraction);
}

static bool is_turning_by_key(const PlayKeys *play, const Held *held)
{
    return balance(play, held, BIND_TURN_LEFT, BIND_TURN_RIGHT, 0) != 0;
}

ViewChange play_keys_pending_view(const PlayKeys *play, const Held *held, float fraction)
{
    int32_t turn = balance(play, held, BIND_TURN_LEFT, BIND_TURN_RIGHT, 1);
    float turn_fraction = fraction;
    if (is_turning_by_key(play, held) && play->key_turn_ticks < GENTLE_TICKS)
        turn_fraction /= 3;
    int32_t look = balance(play, held, BIND_LOOK_DOWN, BIND_LOOK_UP, look_sign(play));
    return (ViewChange){play->motion.turn + rate(play, turn, TURN_PER_TICK, turn_fraction),
                        play->motion.look + rate(play, look, LOOK_PER_TICK, fraction)};
}

static bool is_held(const PlayKeys *play, const Held *held, BindAction action, bool only_fresh)
{
    for (int32_t i = 0; i < held->count; i++) {
        const HeldCode *entry = &held->codes[i];
        if (entry->down && !entry->toggling && !(only_fresh && entry->stale) &&
            action_of(play, held, entry) == action)
            return true;
    }
    return play->toggled[action];
}

static uint32_t take_buttons(PlayKeys *play, const Held *held)
{
    uint32_t buttons = 0;
    for (int32_t i = 0; i < ARRAY_COUNT(BUTTONS); i++) {
        uint8_t *presses = &play->presses[BUTTONS[i].action];
        bool counted = BUTTONS[i].counted;
        if (counted && *presses > 0 && (play->last_buttons & BUTTONS[i].button))
            continue;
        if (*presses > 0 || is_held(play, held, BUTTONS[i].action, counted))
            buttons |= BUTTONS[i].button;
        *presses = counted && *presses > 0 ? (uint8_t)(*presses - 1) : 0;
    }
    play->last_buttons = buttons;
    return buttons;
}

Actions play_keys_tick(PlayKeys *play, const Held *held)
{
    ViewChange view = play_keys_pending_view(play, held, 1);
    Actions actions = {
        .forward = balance(play, held, BIND_BACK, BIND_FORWARD, 1),
        .right = balance(play, held, BIND_LEFT, BIND_RIGHT, 1),
        .turn = view.turn,
        .look = view.look,
        .weapon = play->weapon,
    };
    actions.buttons = take_buttons(play, held);

    play->key_turn_ticks =
        is_turning_by_key(play, held) ? min_i32(play->key_turn_ticks + 1, GENTLE_TICKS) : 0;
    memset(play->presses, 0, BIND_LOOK_DOWN + 1);
    play->weapon = SELECT_NONE;
    play->motion = (ViewChange){0, 0};
    return actions;
}
