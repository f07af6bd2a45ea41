#include "keyboard.h"

#include <string.h>

#include "alphabets.h"
#include "cub3d/base/array.h"
#include "cub3d/base/numeric.h"
#include "cub3d/base/text.h"

/* A terminal gives these the same bits. */
enum { MODIFIER_BITS = INPUT_MODIFIER_SHIFT | INPUT_MODIFIER_ALT | INPUT_MODIFIER_CTRL };
enum { KITTY_CAPS_LOCK = 64, KITTY_FIRST_SPECIAL_KEY = 57344, MOUSE_MODIFIER_SHIFT = 2 };
enum { KITTY_REPEAT = 2, KITTY_RELEASE = 3, KITTY_REPORTS_RELEASES = 2 };
enum { MOUSE_BUTTON_BITS = 3, MOUSE_DRAGGED = 32, MOUSE_WHEEL = 64, MOUSE_EXTRA_BUTTON = 128 };
enum { CTRL_A = 0x01, CTRL_Z = 0x1a, DELETE = 0x7f };

/* Keys that type nothing, by a sequence's final byte and, before ~ and u, its first number. */
static const struct {
    char final;
    int32_t number;
    InputCode code;
} SPECIAL_KEYS[] = {
    {'A', 0, INPUT_KEY_UP},
    {'B', 0, INPUT_KEY_DOWN},
    {'C', 0, INPUT_KEY_RIGHT},
    {'D', 0, INPUT_KEY_LEFT},
    {'H', 0, INPUT_KEY_HOME},
    {'F', 0, INPUT_KEY_END},
    {'Z', 0, INPUT_KEY_TAB}, /* with Shift */
    {'M', 0, INPUT_KEY_KEYPAD_ENTER},
    {'P', 0, INPUT_KEY_F1},
    {'Q', 0, INPUT_KEY_F2},
    {'R', 0, INPUT_KEY_F3},
    {'S', 0, INPUT_KEY_F4},
    {'~', 1, INPUT_KEY_HOME},
    {'~', 2, INPUT_KEY_INSERT},
    {'~', 3, INPUT_KEY_DELETE},
    {'~', 4, INPUT_KEY_END},
    {'~', 5, INPUT_KEY_PAGE_UP},
    {'~', 6, INPUT_KEY_PAGE_DOWN},
    {'~', 7, INPUT_KEY_HOME},
    {'~', 8, INPUT_KEY_END},
    {'~', 11, INPUT_KEY_F1},
    {'~', 12, INPUT_KEY_F2},
    {'~', 13, INPUT_KEY_F3},
    {'~', 14, INPUT_KEY_F4},
    {'~', 15, INPUT_KEY_F5},
    {'~', 17, INPUT_KEY_F6},
    {'~', 18, INPUT_KEY_F7},
    {'~', 19, INPUT_KEY_F8},
    {'~', 20, INPUT_KEY_F9},
    {'~', 21, INPUT_KEY_F10},
    {'~', 23, INPUT_KEY_F11},
    {'~', 24, INPUT_KEY_F12},
    {'u', '\t', INPUT_KEY_TAB},
    {'u', '\r', INPUT_KEY_ENTER},
    {'u', '\n', INPUT_KEY_ENTER},
    {'u', ESCAPE, INPUT_KEY_ESCAPE},
    {'u', '\b', INPUT_KEY_BACKSPACE},
    {'u', DELETE, INPUT_KEY_BACKSPACE},
    {'u', 57358, INPUT_KEY_CAPS_LOCK},
    {'u', 57412, INPUT_KEY_KEYPAD_MINUS},
    {'u', 57413, INPUT_KEY_KEYPAD_PLUS},
    {'u', 57414, INPUT_KEY_KEYPAD_ENTER},
    {'u', 57441, INPUT_KEY_LEFT_SHIFT},
    {'u', 57447, INPUT_KEY_RIGHT_SHIFT},
    {'u', 57442, INPUT_KEY_LEFT_CTRL},
    {'u', 57448, INPUT_KEY_RIGHT_CTRL},
    {'u', 57443, INPUT_KEY_LEFT_ALT},
    {'u', 57449, INPUT_KEY_RIGHT_ALT},
};

/* A key that has gone down. Its code is INPUT_NONE if only its character is known. */
typedef struct {
    InputCode code;
    uint32_t modifiers, character;
} Keystroke;

static InputCode key_of(char final, int32_t number)
{
    if (final == 'u' && number >= ' ' && number < DELETE)
        return input_code_from_character((char)number);
    for (int32_t i = 0; i < ARRAY_COUNT(SPECIAL_KEYS); i++)
        if (SPECIAL_KEYS[i].final == final &&
            (SPECIAL_KEYS[i].number == 0 || SPECIAL_KEYS[i].number == number))
            return SPECIAL_KEYS[i].code;
    return INPUT_NONE;
}

static void add_event(Keyboard *keyboard, InputEvent event)
{
    event.time_us = keyboard->now_us;
    if (keyboard->queued < KEYBOARD_QUEUE_CAPACITY)
        keyboard->queue[keyboard->queued++] = event;
}

static void add_button(Keyboard *keyboard, InputCode code, bool down)
{
    add_event(keyboard, (InputEvent){.kind = down ? INPUT_PRESS : INPUT_RELEASE, .code = code});
}

static void add_keystroke(Keyboard *keyboard, InputKind kind, Keystroke key, bool timed)
{
    if (key.code != INPUT_NONE)
        add_event(keyboard,
                  (InputEvent){
                      .kind = kind, .code = key.code, .modifiers = key.modifiers, .timed = timed});
    if (!character_is_control(key.character) && key.character != 0 &&
        !(key.modifiers & (INPUT_MODIFIER_CTRL | INPUT_MODIFIER_ALT)))
        add_event(keyboard, (InputEvent){.kind = INPUT_TEXT, .value = (int32_t)key.character});
}

/* Shift is not marked as timed, since it does stay down along with the key. */
static void hold_for_a_while(Keyboard *keyboard, Keystroke key, bool holds_shift)
{
    if (holds_shift && key.code != INPUT_NONE) {
        add_button(keyboard, INPUT_KEY_LEFT_SHIFT, true);
        keyboard->release_us[INPUT_KEY_LEFT_SHIFT] = keyboard->now_us + KEYBOARD_HOLD_US;
    }
    add_keystroke(keyboard, INPUT_PRESS, key, true);
    if (key.code != INPUT_NONE)
        keyboard->release_us[key.code] = keyboard->now_us + KEYBOARD_HOLD_US;
}

/* True if Ctrl with this letter has asked to quit or to stop. */
static bool take_chord(Keyboard *keyboard, InputCode letter)
{
    bool interrupts = letter == INPUT_KEY_C && !keyboard->ctrl_c_is_a_key;
    keyboard->interrupted |= interrupts;
    keyboard->stop_asked |= letter == INPUT_KEY_Z;
    return interrupts || letter == INPUT_KEY_Z;
}

/* A small letter follows its capital by one of two distances. */
static bool is_capital(uint32_t character)
{
    return input_capital_of(character + 0x20) == character ||
           input_capital_of(character + 0x50) == character;
}

static void take_character(Keyboard *keyboard, uint32_t character)
{
    Keystroke key = {.code = character <= DELETE ? key_of('u', (int32_t)character)
                                                 : alphabets_key_of(character, &keyboard->layout),
                     .modifiers = is_capital(character) ? INPUT_MODIFIER_SHIFT : 0,
                     .character = character};
    if (key.code == INPUT_NONE && character >= CTRL_A && character <= CTRL_Z) {
        key = (Keystroke){key_of('u', (int32_t)character - CTRL_A + 'a'), INPUT_MODIFIER_CTRL, 0};
        if (take_chord(keyboard, key.code))
            return;
    }
    hold_for_a_while(keyboard, key, is_capital(character));
}

/* A kitty key's first field is the key, the same with Shift, and the US key in its place; the third
 * is the text that it has typed, where the terminal tells that. */
static uint32_t character_of(const Sequence *sequence, int32_t modifiers)
{
    const int32_t *key = sequence->numbers[0];
    if (sequence->numbers[2][0] != 0)
        return (uint32_t)sequence->numbers[2][0];
    if (sequence->final != 'u' || key[0] >= KITTY_FIRST_SPECIAL_KEY)
        return 0;
    if ((modifiers & INPUT_MODIFIER_SHIFT) && key[1] != 0)
        return (uint32_t)key[1];
    return modifiers & (INPUT_MODIFIER_SHIFT | KITTY_CAPS_LOCK) ? input_capital_of((uint32_t)key[0])
                                                                : (uint32_t)key[0];
}

static void take_key(Keyboard *keyboard, const Sequence *sequence)
{
    int32_t typed = sequence->numbers[0][0], us_layout = sequence->numbers[0][2];
    int32_t modifiers = max_i32(sequence->numbers[1][0] - 1, 0), change = sequence->numbers[1][1];
    Keystroke key = {key_of(sequence->final, us_layout ? us_layout : typed),
                     (uint32_t)(modifiers & MODIFIER_BITS) |
                         (sequence->final == 'Z' ? INPUT_MODIFIER_SHIFT : 0),
                     character_of(sequence, modifiers)};
    if (key.code == INPUT_NONE && sequence->final == 'u' && typed > DELETE)
        key.code = alphabets_key_of((uint32_t)typed, &keyboard->layout);
    if (change == KITTY_RELEASE) {
        if (key.code != INPUT_NONE)
            add_button(keyboard, key.code, false);
        return;
    }
    /* Ctrl+C and Ctrl+Z go by the letter, unless the layout has no Latin ones. */
    InputCode letter = typed < DELETE ? key_of(sequence->final, typed) : key.code;
    if ((key.modifiers & ~(uint32_t)INPUT_MODIFIER_SHIFT) == INPUT_MODIFIER_CTRL &&
        take_chord(keyboard, letter))
        return;
    if (us_layout && key.code != INPUT_NONE)
        add_event(keyboard,
                  (InputEvent){.kind = INPUT_KEY_LAYOUT, .code = key.code, .value = typed});
    if (keyboard->reports_releases)
        add_keystroke(keyboard, change == KITTY_REPEAT ? INPUT_REPEAT : INPUT_PRESS, key, false);
    else
        hold_for_a_while(keyboard, key, key.modifiers & INPUT_MODIFIER_SHIFT);
}

/* A terminal counts its cells from 1. */
static void take_mouse(Keyboard *keyboard, const Sequence *sequence)
{
    static const InputCode BUTTONS[] = {INPUT_MOUSE_LEFT, INPUT_MOUSE_MIDDLE, INPUT_MOUSE_RIGHT};
    int32_t flags = sequence->numbers[0][0], button = flags & MOUSE_BUTTON_BITS;
    add_event(keyboard,
              (InputEvent){.kind = flags & MOUSE_DRAGGED ? INPUT_POINTER : INPUT_POINTER_ENTER,
                           .x = input_position_of(sequence->numbers[1][0] - 1, keyboard->columns),
                           .y = input_position_of(sequence->numbers[2][0] - 1, keyboard->rows)});
    if (flags & (MOUSE_DRAGGED | MOUSE_EXTRA_BUTTON))
        return;
    InputEvent click = {.kind = INPUT_PRESS,
                        .modifiers = (uint32_t)(flags >> MOUSE_MODIFIER_SHIFT & MODIFIER_BITS)};
    if (!(flags & MOUSE_WHEEL) && button < ARRAY_COUNT(BUTTONS)) {
        click.code = BUTTONS[button];
        click.kind = sequence->final == 'M' ? INPUT_PRESS : INPUT_RELEASE;
        add_event(keyboard, click);
    } else if ((flags & MOUSE_WHEEL) && button < 2) {
        click.code = (InputCode)(INPUT_WHEEL_UP + button);
        add_event(keyboard, click);
        add_button(keyboard, click.code, false);
    }
}

static void take_sequence(Keyboard *keyboard, const Sequence *sequence)
{
    char marker = sequence->marker, final = sequence->final;
    if (marker == '<' && (final == 'M' || final == 'm'))
        take_mouse(keyboard, sequence);
    else if (marker == '?' && final == 'u')
        keyboard->reports_releases = sequence->numbers[0][0] & KITTY_REPORTS_RELEASES;
    else if (marker == '[' && final >= 'A' && final <= 'E')
        hold_for_a_while(keyboard, (Keystroke){.code = (InputCode)(INPUT_KEY_F1 + final - 'A')},
                         false);
    else if (marker == 0 && final == 'n')
        keyboard->receipts++;
    else if (marker == 0 && final == 'O') /* the window has lost focus, and will miss releases */
        keyboard_release_all(keyboard);
    else if (marker == 0)
        take_key(keyboard, sequence);
}

void keyboard_feed(Keyboard *keyboard, const char *bytes, size_t length, int64_t now_us)
{
    keyboard->now_us = keyboard->last_byte_us = now_us;
    for (size_t i = 0; i < length; i++) {
        Token token = sequence_read(&keyboard->reader, (uint8_t)bytes[i]);
        if (token == TOKEN_CHARACTER)
            take_character(keyboard, keyboard->reader.character);
        else if (token == TOKEN_SEQUENCE)
            take_sequence(keyboard, &keyboard->reader.sequence);
    }
}

static int64_t escape_deadline(const Keyboard *keyboard)
{
    return keyboard->reader.state == READER_ESCAPED ? keyboard->last_byte_us + KEYBOARD_ESCAPE_US
                                                    : INT64_MAX;
}

void keyboard_advance(Keyboard *keyboard, int64_t now_us)
{
    keyboard->now_us = now_us;
    for (int32_t code = 0; code < KEYBOARD_KEY_COUNT; code++) {
        if (keyboard->release_us[code] != 0 && keyboard->release_us[code] <= now_us) {
            keyboard->release_us[code] = 0;
            add_button(keyboard, (InputCode)code, false);
        }
    }
    if (escape_deadline(keyboard) <= now_us) {
        keyboard->reader.state = READER_PLAIN;
        take_character(keyboard, ESCAPE);
    }
}

int64_t keyboard_deadline(const Keyboard *keyboard)
{
    int64_t deadline = escape_deadline(keyboard);
    for (int32_t code = 0; code < KEYBOARD_KEY_COUNT; code++)
        if (keyboard->release_us[code] != 0)
            deadline = min_i64(deadline, keyboard->release_us[code]);
    return deadline;
}

void keyboard_release_all(Keyboard *keyboard)
{
    memset(keyboard->release_us, 0, sizeof keyboard->release_us);
    add_event(keyboard, (InputEvent){.kind = INPUT_RELEASE_ALL});
}

bool keyboard_next(Keyboard *keyboard, InputEvent *event)
{
    if (keyboard->taken == keyboard->queued) {
        keyboard->taken = keyboard->queued = 0;
        return false;
    }
    *event = keyboard->queue[keyboard->taken++];
    return true;
}
