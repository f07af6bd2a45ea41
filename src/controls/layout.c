#include "cub3d/controls/layout.h"

#include "cub3d/base/array.h"

/* Six buttons and a stick reach every action but reloading, which an empty gun does by itself.
 * Prompts name an action's first row that the device can make. */
static const Combination COMBINATIONS[] = {
    {BIND_USE, BIND_FIRE, BIND_THROW, false},      {BIND_USE, BIND_AIM, BIND_DOUSE, false},
    {BIND_USE, BIND_MELEE, BIND_DOUSE, false},     {BIND_USE, BIND_SNEAK, BIND_TORCH, false},
    {BIND_USE, BIND_LEFT, BIND_LEAN_LEFT, false},  {BIND_USE, BIND_RIGHT, BIND_LEAN_RIGHT, false},
    {BIND_USE, BIND_JUMP, BIND_LEAN_RIGHT, true},  {BIND_USE, BIND_RELOAD, BIND_LEAN_LEFT, true},
    {BIND_USE, BIND_RUN, BIND_LEAN_LEFT, true},    {BIND_USE, BIND_FORWARD, BIND_JUMP, true},
    {BIND_USE, BIND_BACK, BIND_NEXT_WEAPON, true}, {BIND_USE, BIND_TURN_LEFT, BIND_FULL_MAP, true},
    {BIND_USE, BIND_TURN_RIGHT, BIND_PAUSE, true}, {BIND_LEFT, BIND_RIGHT, BIND_RUN, false},
    {BIND_RIGHT, BIND_LEFT, BIND_RUN, false},      {BIND_RELOAD, BIND_MELEE, BIND_RUN, false},
    {BIND_MELEE, BIND_SNEAK, BIND_AIM, false},
};

InputCode layout_key(const ButtonLayout *layout, InputCode place)
{
    bool is_digit = place >= INPUT_KEY_1 && place <= INPUT_KEY_0;
    uint32_t character =
        (int32_t)place < INPUT_TYPING_KEY_COUNT && !is_digit ? layout->characters[place] : 0;
    InputCode code = character <= '~' ? input_code_from_character((char)character) : INPUT_NONE;
    return code == INPUT_NONE ? place : code;
}

/* A pad's lone stick passes for a joystick's. */
static bool belongs_to(const ButtonLayout *layout, InputCode code, InputFamily family)
{
    bool is_lone_stick = family == INPUT_FAMILY_PAD &&
                         code >= INPUT_AXIS_NEGATIVE(INPUT_AXIS_RAW) &&
                         layout->lacks[INPUT_AXIS_NEGATIVE(INPUT_AXIS_LEFT_X)];
    return !layout->lacks[code] && (input_code_family(code) == family || is_lone_stick);
}

InputCode layout_button(const ButtonLayout *layout, const Bindings *bindings, BindAction action,
                        InputFamily family)
{
    const Binding *binding = &bindings->actions[action];
    for (int32_t i = 0; i < binding->count; i++)
        if (belongs_to(layout, binding->codes[i], family))
            return binding->codes[i];
    return INPUT_NONE;
}

static bool needs_combination(const ButtonLayout *layout, const Bindings *bindings,
                              InputFamily family, BindAction action)
{
    return family != INPUT_FAMILY_MOUSE && !bindings->is_off[action] &&
           layout_button(layout, bindings, action, family) == INPUT_NONE;
}

const Combination *layout_combination_of(const ButtonLayout *layout, const Bindings *bindings,
                                         InputFamily family, BindAction first, BindAction second)
{
    for (const Combination *row = COMBINATIONS; row < COMBINATIONS + ARRAY_COUNT(COMBINATIONS);
         row++)
        if (row->first == first && row->second == second &&
            needs_combination(layout, bindings, family, row->result))
            return row;
    return NULL;
}

const Combination *layout_combination_for(const ButtonLayout *layout, const Bindings *bindings,
                                          InputFamily family, BindAction action)
{
    if (!needs_combination(layout, bindings, family, action))
        return NULL;
    for (const Combination *row = COMBINATIONS; row < COMBINATIONS + ARRAY_COUNT(COMBINATIONS);
         row++)
        if (row->result == action &&
            layout_button(layout, bindings, row->first, family) != INPUT_NONE &&
            layout_button(layout, bindings, row->second, family) != INPUT_NONE)
            return row;
    return NULL;
}
