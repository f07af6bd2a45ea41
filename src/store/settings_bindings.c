#include "cub3d/store/settings_bindings.h"

#include <string.h>

#define NEGATIVE(axis) INPUT_AXIS_NEGATIVE(INPUT_AXIS_##axis)
#define POSITIVE(axis) INPUT_AXIS_POSITIVE(INPUT_AXIS_##axis)

/* Every action has a key that a terminal sends as plain text. A joystick has one stick, which
 * therefore turns; it strafes with buttons. */
static const struct {
    const char *key, *label;
    InputCode initial[BINDING_CAPACITY];
} ACTIONS[BIND_COUNT] = {
    [BIND_FORWARD] = {"forward",
                      "Forward",
                      {INPUT_KEY_W, INPUT_KEY_UP, NEGATIVE(LEFT_Y), INPUT_PAD_UP,
                       NEGATIVE(RAW + 1)}},
    [BIND_BACK] = {"back",
                   "Back",
                   {INPUT_KEY_S, INPUT_KEY_DOWN, POSITIVE(LEFT_Y), INPUT_PAD_DOWN,
                    POSITIVE(RAW + 1)}},
    [BIND_LEFT] = {"left", "Strafe left", {INPUT_KEY_A, NEGATIVE(LEFT_X), INPUT_JOY(5)}},
    [BIND_RIGHT] = {"right", "Strafe right", {INPUT_KEY_D, POSITIVE(LEFT_X), INPUT_JOY(6)}},
    [BIND_TURN_LEFT] = {"turn-left",
                        "Turn left",
                        {INPUT_KEY_LEFT, INPUT_KEY_J, NEGATIVE(RIGHT_X), INPUT_PAD_LEFT,
                         NEGATIVE(RAW)}},
    [BIND_TURN_RIGHT] = {"turn-right",
                         "Turn right",
                         {INPUT_KEY_RIGHT, INPUT_KEY_L, POSITIVE(RIGHT_X), INPUT_PAD_RIGHT,
                          POSITIVE(RAW)}},
    [BIND_LOOK_UP] = {"look-up", "Look up", {INPUT_KEY_I, INPUT_KEY_PAGE_UP, NEGATIVE(RIGHT_Y)}},
    [BIND_LOOK_DOWN] = {"look-down",
                        "Look down",
                        {INPUT_KEY_K, INPUT_KEY_PAGE_DOWN, POSITIVE(RIGHT_Y)}},
    [BIND_RUN] = {"run",
                  "Run",
                  {INPUT_KEY_LEFT_SHIFT, INPUT_KEY_RIGHT_SHIFT, INPUT_KEY_X, INPUT_PAD_LEFT_CLICK,
                   INPUT_JOY(7)}},
    [BIND_SNEAK] = {"sneak", "Sneak", {INPUT_KEY_C, INPUT_PAD_LEFT_SHOULDER, INPUT_JOY(4)}},
    [BIND_JUMP] = {"jump", "Jump", {INPUT_KEY_SPACE, INPUT_PAD_EAST}},
    [BIND_USE] = {"use", "Use", {INPUT_KEY_E, INPUT_PAD_SOUTH, INPUT_JOY(2)}},
    [BIND_AIM] = {"aim",
                  "Aim",
                  {INPUT_KEY_Q, INPUT_MOUSE_LEFT, POSITIVE(LEFT_TRIGGER), INPUT_JOY(11)}},
    [BIND_FIRE] = {"fire",
                   "Fire",
                   {INPUT_KEY_ENTER, INPUT_KEY_KEYPAD_ENTER, INPUT_MOUSE_RIGHT,
                    POSITIVE(RIGHT_TRIGGER), INPUT_JOY(1)}},
    [BIND_MELEE] = {"melee",
                    "Strike",
                    {INPUT_KEY_F, INPUT_PAD_NORTH, INPUT_PAD_RIGHT_CLICK, INPUT_JOY(3)}},
    [BIND_RELOAD] = {"reload", "Reload", {INPUT_KEY_R, INPUT_PAD_WEST, INPUT_JOY(12)}},
    [BIND_THROW] = {"throw", "Throw a decoy", {INPUT_KEY_G}},
    [BIND_DOUSE] = {"douse", "Douse a lamp", {INPUT_KEY_B}},
    [BIND_TORCH] = {"torch", "Torch", {INPUT_KEY_T}},
    [BIND_LEAN_LEFT] = {"lean-left", "Lean left", {INPUT_KEY_Z, INPUT_KEY_U, INPUT_MOUSE_SIDE}},
    [BIND_LEAN_RIGHT] = {"lean-right", "Lean right", {INPUT_KEY_V, INPUT_KEY_O, INPUT_MOUSE_EXTRA}},
    [BIND_WEAPON_1] = {"weapon-1", "Weapon 1", {INPUT_KEY_1}},
    [BIND_WEAPON_2] = {"weapon-2", "Weapon 2", {INPUT_KEY_2}},
    [BIND_WEAPON_3] = {"weapon-3", "Weapon 3", {INPUT_KEY_3}},
    [BIND_NEXT_WEAPON] = {"next-weapon",
                          "Next weapon",
                          {INPUT_KEY_PERIOD, INPUT_WHEEL_DOWN, INPUT_PAD_RIGHT_SHOULDER,
                           INPUT_JOY(8)}},
    [BIND_PREVIOUS_WEAPON] = {"previous-weapon",
                              "Previous weapon",
                              {INPUT_KEY_COMMA, INPUT_WHEEL_UP}},
    [BIND_MINIMAP] = {"minimap", "Minimap", {INPUT_KEY_M, INPUT_PAD_HOME}},
    [BIND_FULL_MAP] = {"full-map", "Full map", {INPUT_KEY_TAB, INPUT_PAD_SELECT, INPUT_JOY(9)}},
    [BIND_PAUSE] = {"pause",
                    "Pause",
                    {INPUT_KEY_P, INPUT_MOUSE_MIDDLE, INPUT_PAD_START, INPUT_JOY(10)}},
    [BIND_SCREENSHOT] = {"screenshot", "Screenshot", {INPUT_KEY_F12, INPUT_KEY_BACKSLASH}},
    [BIND_STATISTICS] = {"statistics", "Frame time", {INPUT_KEY_F3, INPUT_KEY_SLASH}},
    [BIND_QUICK_SAVE] = {"quick-save", "Quick save", {INPUT_KEY_F5, INPUT_KEY_LEFT_BRACKET}},
    [BIND_QUICK_LOAD] = {"quick-load", "Quick load", {INPUT_KEY_F9, INPUT_KEY_RIGHT_BRACKET}},
    [BIND_QUIT] = {"quit", "Quit", {INPUT_KEY_ESCAPE}},
};

void bindings_default(Bindings *bindings)
{
    *bindings = (Bindings){0};
    for (int32_t action = 0; action < BIND_COUNT; action++)
        for (int32_t i = 0; i < BINDING_CAPACITY; i++)
            bindings_add(bindings, (BindAction)action, ACTIONS[action].initial[i]);
}

const char *bindings_key(BindAction action)
{
    return ACTIONS[action].key;
}

const char *bindings_label(BindAction action)
{
    return ACTIONS[action].label;
}

BindAction bindings_find(const Bindings *bindings, InputCode code)
{
    for (int32_t action = 0; action < BIND_COUNT; action++)
        for (int32_t i = 0; i < bindings->actions[action].count; i++)
            if (bindings->actions[action].codes[i] == code)
                return (BindAction)action;
    return BIND_COUNT;
}

InputCode bindings_first(const Bindings *bindings, BindAction action, InputFamily family)
{
    const Binding *binding = &bindings->actions[action];
    for (int32_t i = 0; i < binding->count; i++)
        if (input_code_family(binding->codes[i]) == family)
            return binding->codes[i];
    return INPUT_NONE;
}

static void remove_code(Binding *binding, InputCode code)
{
    Binding kept = {0};
    for (int32_t i = 0; i < binding->count; i++)
        if (binding->codes[i] != code)
            kept.codes[kept.count++] = binding->codes[i];
    *binding = kept;
}

bool bindings_add(Bindings *bindings, BindAction action, InputCode code)
{
    Binding *binding = &bindings->actions[action];
    BindAction owner = bindings_find(bindings, code);
    if (owner == action)
        return true;
    if (code == INPUT_NONE || binding->count == BINDING_CAPACITY)
        return false;
    if (owner != BIND_COUNT)
        remove_code(&bindings->actions[owner], code);
    binding->codes[binding->count++] = code;
    bindings->is_off[action] = false;
    return true;
}

bool bindings_replace(Bindings *bindings, BindAction action, InputCode code)
{
    InputCode old;
    while ((old = bindings_first(bindings, action, input_code_family(code))) != INPUT_NONE)
        remove_code(&bindings->actions[action], old);
    return bindings_add(bindings, action, code);
}

bool bindings_equal(const Bindings *one, const Bindings *other)
{
    return memcmp(one->actions, other->actions, sizeof one->actions) == 0 &&
           memcmp(one->is_off, other->is_off, sizeof one->is_off) == 0;
}
