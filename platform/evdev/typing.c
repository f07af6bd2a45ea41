#include "typing.h"

#include "cub3d/base/text.h"

enum { CTRL_C = 0x03 };

Keymap typing_us_keymap(void)
{
    Keymap keymap = {0};
    for (int32_t code = 0; code < INPUT_TYPING_KEY_COUNT; code++) {
        keymap.characters[KEYMAP_PLAIN][code] = (uint8_t)input_code_character((InputCode)code);
        keymap.characters[KEYMAP_SHIFT][code] =
            (uint8_t)input_code_shifted_character((InputCode)code);
    }
    return keymap;
}

static uint32_t look_up(const Keymap *keymap, KeymapTable table, InputCode code)
{
    return (int32_t)code < INPUT_TYPING_KEY_COUNT ? keymap->characters[table][code] : 0;
}

uint32_t typing_character(const Keymap *keymap, const InputEvent *key)
{
    bool has_alt_gr = key->modifiers & INPUT_MODIFIER_ALT_GR;
    if ((key->modifiers & INPUT_MODIFIER_CTRL) ||
        ((key->modifiers & INPUT_MODIFIER_ALT) && !has_alt_gr))
        return 0;
    KeymapTable table = (key->modifiers & INPUT_MODIFIER_SHIFT ? KEYMAP_SHIFT : KEYMAP_PLAIN) |
                        (has_alt_gr ? KEYMAP_ALT_GR : KEYMAP_PLAIN);
    uint32_t character = look_up(keymap, table, key->code);
    return character_is_control(character) ? 0 : character;
}

static int32_t console_of(InputCode code)
{
    if (code >= INPUT_KEY_F1 && code <= INPUT_KEY_F10)
        return (int32_t)code - INPUT_KEY_F1 + 1;
    return code == INPUT_KEY_F11 || code == INPUT_KEY_F12 ? (int32_t)code - INPUT_KEY_F11 + 11 : 0;
}

EvdevEvent typing_event(const Keymap *keymap, const InputEvent *key)
{
    EvdevEvent event = {.kind = EVDEV_INPUT, .input = *key};
    if (key->kind != INPUT_PRESS || !(key->modifiers & INPUT_MODIFIER_CTRL))
        return event;
    if (key->modifiers & INPUT_MODIFIER_ALT) {
        event.console = console_of(key->code);
        event.kind = event.console != 0 ? EVDEV_SWITCH_CONSOLE : EVDEV_INPUT;
    } else if (look_up(keymap, KEYMAP_CTRL, key->code) == CTRL_C ||
               look_up(keymap, KEYMAP_PLAIN, key->code) == 'c') {
        event.kind = EVDEV_INTERRUPT;
    }
    return event;
}
