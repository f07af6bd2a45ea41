/* Which buttons the device in hand has and what is printed on them, and the combinations that
 * stand in for those it lacks. */
#ifndef CUB3D_CONTROLS_LAYOUT_H
#define CUB3D_CONTROLS_LAYOUT_H

#include "cub3d/store/settings_bindings.h"

/* All zero is a US keyboard, and a controller with every button. */
typedef struct {
    uint32_t characters[INPUT_TYPING_KEY_COUNT]; /* what each key types; 0 if not known */
    bool lacks[INPUT_CODE_COUNT];
    uint8_t numbers[INPUT_CODE_COUNT]; /* from 1, where a button is known only by its number */
} ButtonLayout;

/* Hold the button of `first`, and press that of `second`. */
typedef struct {
    BindAction first, second, result;
    bool needs_pause; /* between the two, since ordinary play often has one follow the other */
} Combination;

/* The US key that types what the key in this place does. Digits and other alphabets go by place. */
InputCode layout_key(const ButtonLayout *layout, InputCode place);

/* The action's first button on this family of device, among those that it has, or INPUT_NONE. */
InputCode layout_button(const ButtonLayout *layout, const Bindings *bindings, BindAction action,
                        InputFamily family);

/* The combination that these two make, or NULL. There is none for an action that has a button of
 * its own on the device, or that is set to none. */
const Combination *layout_combination_of(const ButtonLayout *layout, const Bindings *bindings,
                                         InputFamily family, BindAction first, BindAction second);

/* A combination for the action that the device can make, or NULL. */
const Combination *layout_combination_for(const ButtonLayout *layout, const Bindings *bindings,
                                          InputFamily family, BindAction action);

#endif
