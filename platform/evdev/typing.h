/* What the muted console would have made of a key: a character, Ctrl+C or Ctrl+Alt+Fn. */
#ifndef CUB3D_PLATFORM_EVDEV_TYPING_H
#define CUB3D_PLATFORM_EVDEV_TYPING_H

#include "cub3d/platform/evdev.h"

Keymap typing_us_keymap(void);

/* Both take a key's press or repeat, with its modifiers. The character is 0 if it types none. */
uint32_t typing_character(const Keymap *keymap, const InputEvent *key);
EvdevEvent typing_event(const Keymap *keymap, const InputEvent *key);

#endif
