#include "cub3d/base/input.h"

#include <stdio.h>
#include <string.h>

#include "cub3d/base/array.h"
#include "cub3d/base/numeric.h"
#include "cub3d/base/text.h"

/* What the keys up to the space bar type, indexed by code; '\a' stands for nothing. */
static const char PLAIN[] = "\a\a1234567890-=\a\aqwertyuiop[]\a\aasdfghjkl;'`\a\\zxcvbnm,./\a\a\a ";
static const char SHIFTED[] =
    "\a\a!@#$%^&*()_+\a\aQWERTYUIOP{}\a\aASDFGHJKL:\"~\a|ZXCVBNM<>?\a\a\a ";

/* Letters and digits are their own names, and the rest are numbered. */
static const char *const NAMES[INPUT_CODE_COUNT] = {
    [INPUT_NONE] = "none",
    [INPUT_KEY_ESCAPE] = "escape",
    [INPUT_KEY_MINUS] = "minus",
    [INPUT_KEY_EQUAL] = "equal",
    [INPUT_KEY_BACKSPACE] = "backspace",
    [INPUT_KEY_TAB] = "tab",
    [INPUT_KEY_LEFT_BRACKET] = "left-bracket",
    [INPUT_KEY_RIGHT_BRACKET] = "right-bracket",
    [INPUT_KEY_ENTER] = "enter",
    [INPUT_KEY_LEFT_CTRL] = "left-ctrl",
    [INPUT_KEY_SEMICOLON] = "semicolon",
    [INPUT_KEY_APOSTROPHE] = "apostrophe",
    [INPUT_KEY_GRAVE] = "grave",
    [INPUT_KEY_LEFT_SHIFT] = "left-shift",
    [INPUT_KEY_BACKSLASH] = "backslash",
    [INPUT_KEY_COMMA] = "comma",
    [INPUT_KEY_PERIOD] = "period",
    [INPUT_KEY_SLASH] = "slash",
    [INPUT_KEY_RIGHT_SHIFT] = "right-shift",
    [INPUT_KEY_LEFT_ALT] = "left-alt",
    [INPUT_KEY_SPACE] = "space",
    [INPUT_KEY_CAPS_LOCK] = "caps-lock",
    [INPUT_KEY_F1] = "f1",
    [INPUT_KEY_F2] = "f2",
    [INPUT_KEY_F3] = "f3",
    [INPUT_KEY_F4] = "f4",
    [INPUT_KEY_F5] = "f5",
    [INPUT_KEY_F6] = "f6",
    [INPUT_KEY_F7] = "f7",
    [INPUT_KEY_F8] = "f8",
    [INPUT_KEY_F9] = "f9",
    [INPUT_KEY_F10] = "f10",
    [INPUT_KEY_KEYPAD_MINUS] = "keypad-minus",
    [INPUT_KEY_KEYPAD_PLUS] = "keypad-plus",
    [INPUT_KEY_F11] = "f11",
    [INPUT_KEY_F12] = "f12",
    [INPUT_KEY_KEYPAD_ENTER] = "keypad-enter",
    [INPUT_KEY_RIGHT_CTRL] = "right-ctrl",
    [INPUT_KEY_RIGHT_ALT] = "right-alt",
    [INPUT_KEY_HOME] = "home",
    [INPUT_KEY_UP] = "up",
    [INPUT_KEY_PAGE_UP] = "page-up",
    [INPUT_KEY_LEFT] = "left",
    [INPUT_KEY_RIGHT] = "right",
    [INPUT_KEY_END] = "end",
    [INPUT_KEY_DOWN] = "down",
    [INPUT_KEY_PAGE_DOWN] = "page-down",
    [INPUT_KEY_INSERT] = "insert",
    [INPUT_KEY_DELETE] = "delete",
    [INPUT_KEY_PAUSE] = "pause",
    [INPUT_MOUSE_LEFT] = "mouse-left",
    [INPUT_MOUSE_RIGHT] = "mouse-right",
    [INPUT_MOUSE_MIDDLE] = "mouse-middle",
    [INPUT_MOUSE_SIDE] = "mouse-side",
    [INPUT_MOUSE_EXTRA] = "mouse-extra",
    [INPUT_WHEEL_UP] = "wheel-up",
    [INPUT_WHEEL_DOWN] = "wheel-down",
    [INPUT_PAD_SOUTH] = "pad-south",
    [INPUT_PAD_EAST] = "pad-east",
    [INPUT_PAD_WEST] = "pad-west",
    [INPUT_PAD_NORTH] = "pad-north",
    [INPUT_PAD_LEFT_SHOULDER] = "pad-left-shoulder",
    [INPUT_PAD_RIGHT_SHOULDER] = "pad-right-shoulder",
    [INPUT_PAD_SELECT] = "pad-select",
    [INPUT_PAD_START] = "pad-start",
    [INPUT_PAD_HOME] = "pad-home",
    [INPUT_PAD_LEFT_CLICK] = "pad-left-click",
    [INPUT_PAD_RIGHT_CLICK] = "pad-right-click",
    [INPUT_PAD_UP] = "pad-up",
    [INPUT_PAD_DOWN] = "pad-down",
    [INPUT_PAD_LEFT] = "pad-left",
    [INPUT_PAD_RIGHT] = "pad-right",
    [INPUT_AXIS_NEGATIVE(INPUT_AXIS_LEFT_X)] = "left-stick-left",
    [INPUT_AXIS_POSITIVE(INPUT_AXIS_LEFT_X)] = "left-stick-right",
    [INPUT_AXIS_NEGATIVE(INPUT_AXIS_LEFT_Y)] = "left-stick-up",
    [INPUT_AXIS_POSITIVE(INPUT_AXIS_LEFT_Y)] = "left-stick-down",
    [INPUT_AXIS_NEGATIVE(INPUT_AXIS_RIGHT_X)] = "right-stick-left",
    [INPUT_AXIS_POSITIVE(INPUT_AXIS_RIGHT_X)] = "right-stick-right",
    [INPUT_AXIS_NEGATIVE(INPUT_AXIS_RIGHT_Y)] = "right-stick-up",
    [INPUT_AXIS_POSITIVE(INPUT_AXIS_RIGHT_Y)] = "right-stick-down",
    [INPUT_AXIS_POSITIVE(INPUT_AXIS_LEFT_TRIGGER)] = "left-trigger",
    [INPUT_AXIS_POSITIVE(INPUT_AXIS_RIGHT_TRIGGER)] = "right-trigger",
};

/* Other names that people give to keys. */
static const struct {
    const char *name;
    InputCode code;
} ALIASES[] = {
    {"esc", INPUT_KEY_ESCAPE},         {"return", INPUT_KEY_ENTER},
    {"shift", INPUT_KEY_LEFT_SHIFT},   {"alt", INPUT_KEY_LEFT_ALT},
    {"ctrl", INPUT_KEY_LEFT_CTRL},     {"pageup", INPUT_KEY_PAGE_UP},
    {"pagedown", INPUT_KEY_PAGE_DOWN},
};

InputFamily input_code_family(InputCode code)
{
    if (code < INPUT_MOUSE_LEFT)
        return INPUT_FAMILY_KEYBOARD;
    if (code < INPUT_PAD_SOUTH)
        return INPUT_FAMILY_MOUSE;
    if (code < INPUT_JOY_BUTTON ||
        (code >= INPUT_HALF_AXIS && code < INPUT_AXIS_NEGATIVE(INPUT_AXIS_RAW)))
        return INPUT_FAMILY_PAD;
    return INPUT_FAMILY_JOYSTICK;
}

InputName input_code_name(InputCode code)
{
    InputName name = {""};
    int raw_half = (int)code - (int)INPUT_AXIS_NEGATIVE(INPUT_AXIS_RAW);
    if (NAMES[code])
        snprintf(name.text, sizeof name.text, "%s", NAMES[code]);
    else if (input_code_character(code))
        name.text[0] = input_code_character(code);
    else if (code < INPUT_MOUSE_LEFT)
        snprintf(name.text, sizeof name.text, "key-%d", (int)code);
    else if (code < INPUT_HALF_AXIS)
        snprintf(name.text, sizeof name.text, "joy-%d", (int)code - INPUT_JOY_BUTTON + 1);
    else if (raw_half >= 0)
        snprintf(name.text, sizeof name.text, "axis-%d%c", raw_half / 2, raw_half % 2 ? '+' : '-');
    return name;
}

/* Reads the N of "key-N", "joy-N" or "axis-N". */
static bool read_numbered(Span name, const char *kind, int64_t low, int64_t high, int64_t *number)
{
    Span before, after;
    return span_split(name, '-', &before, &after) && span_is(before, kind) &&
           span_to_integer(after, low, high, number);
}

static InputCode numbered_code(Span name)
{
    int64_t number;
    if (read_numbered(name, "key", 1, INPUT_MOUSE_LEFT - 1, &number))
        return (InputCode)number;
    if (read_numbered(name, "joy", 1, INPUT_JOY_BUTTON_COUNT, &number))
        return INPUT_JOY(number);
    char sign = name.start[--name.length];
    if ((sign != '+' && sign != '-') ||
        !read_numbered(name, "axis", 0, INPUT_RAW_AXIS_COUNT - 1, &number))
        return INPUT_NONE;
    return sign == '+' ? INPUT_AXIS_POSITIVE(INPUT_AXIS_RAW + number)
                       : INPUT_AXIS_NEGATIVE(INPUT_AXIS_RAW + number);
}

InputCode input_code_from_name(const char *name, size_t length)
{
    char spelling[INPUT_NAME_SIZE];
    if (length == 0 || length > sizeof spelling)
        return INPUT_NONE;
    if (length == 1)
        return input_code_from_character(name[0]);
    for (size_t i = 0; i < length; i++)
        spelling[i] = name[i] == '_' ? '-' : name[i];

    Span word = {spelling, length};
    for (int32_t code = 0; code < INPUT_CODE_COUNT; code++)
        if (NAMES[code] && span_is(word, NAMES[code]))
            return (InputCode)code;
    for (int32_t i = 0; i < ARRAY_COUNT(ALIASES); i++)
        if (span_is(word, ALIASES[i].name))
            return ALIASES[i].code;
    return numbered_code(word);
}

char input_code_character(InputCode code)
{
    if (code > INPUT_KEY_SPACE || PLAIN[code] == '\a')
        return 0;
    return PLAIN[code];
}

char input_code_shifted_character(InputCode code)
{
    return input_code_character(code) ? SHIFTED[code] : 0;
}

InputCode input_code_from_character(char character)
{
    if (character < ' ')
        return INPUT_NONE;
    const char *found = strchr(PLAIN, character);
    if (found)
        return (InputCode)(found - PLAIN);
    found = strchr(SHIFTED, character);
    return found ? (InputCode)(found - SHIFTED) : INPUT_NONE;
}

uint32_t input_capital_of(uint32_t character)
{
    static const struct {
        uint32_t first, last, capital;
    } RUNS[] = {{'a', 'z', 'A'},       {0xe0, 0xf6, 0xc0},    {0xf8, 0xfe, 0xd8},
                {0x3b1, 0x3c1, 0x391}, {0x3c3, 0x3c9, 0x3a3}, {0x430, 0x44f, 0x410},
                {0x450, 0x45f, 0x400}};
    for (int32_t i = 0; i < ARRAY_COUNT(RUNS); i++)
        if (character >= RUNS[i].first && character <= RUNS[i].last)
            return character - RUNS[i].first + RUNS[i].capital;
    return character;
}

int32_t input_position_of(int32_t index, int32_t count)
{
    const int64_t twice = 2 * (int64_t)clamp_i32(index, 0, count - 1) + 1;
    return (int32_t)(twice * INPUT_POSITION_MAX / (2 * (int64_t)count));
}

void pad_mapping_link(PadMapping *mapping, PadLink link)
{
    if (mapping->count < PAD_LINK_CAPACITY)
        mapping->links[mapping->count++] = link;
}

void pad_mapping_link_axis(PadMapping *mapping, int32_t control, int32_t from, int32_t to,
                           InputAxis axis)
{
    int32_t middle = (from + to) / 2;
    pad_mapping_link(mapping, (PadLink){control, middle, from, INPUT_AXIS_NEGATIVE(axis)});
    pad_mapping_link(mapping, (PadLink){control, middle, to, INPUT_AXIS_POSITIVE(axis)});
}

bool pad_mapping_has(const PadMapping *mapping, InputCode code)
{
    for (int32_t i = 0; i < mapping->count; i++)
        if (mapping->links[i].code == code)
            return true;
    return false;
}

static void replace_code(PadMapping *mapping, InputCode old, InputCode new)
{
    for (int32_t i = 0; i < mapping->count; i++)
        if (mapping->links[i].code == old)
            mapping->links[i].code = new;
}

void pad_mapping_make_playable(PadMapping *mapping)
{
    if (!pad_mapping_has(mapping, INPUT_AXIS_POSITIVE(INPUT_AXIS_RIGHT_X))) {
        for (int32_t axis = 0; axis < 2; axis++) {
            replace_code(mapping, INPUT_AXIS_NEGATIVE(axis),
                         INPUT_AXIS_NEGATIVE(INPUT_AXIS_RAW + axis));
            replace_code(mapping, INPUT_AXIS_POSITIVE(axis),
                         INPUT_AXIS_POSITIVE(INPUT_AXIS_RAW + axis));
        }
    }
    const InputCode trigger = INPUT_AXIS_POSITIVE(INPUT_AXIS_RIGHT_TRIGGER);
    if (!pad_mapping_has(mapping, trigger))
        replace_code(mapping, INPUT_PAD_RIGHT_SHOULDER, trigger);
    if (!pad_mapping_has(mapping, trigger))
        replace_code(mapping, INPUT_PAD_WEST, trigger);
    if (!pad_mapping_has(mapping, trigger) && pad_mapping_has(mapping, INPUT_PAD_EAST)) {
        replace_code(mapping, INPUT_PAD_SOUTH, INPUT_JOY(1));
        replace_code(mapping, INPUT_PAD_EAST, INPUT_JOY(2));
    }
}
