#include "buttons.h"

#include "cub3d/base/numeric.h"
#include "shapes.h"

#include <ctype.h>
#include <string.h>

enum { CAP_HEIGHT = 15, CAP_PADDING = 4 };

#define NEGATIVE(axis) INPUT_AXIS_NEGATIVE(INPUT_AXIS_##axis)
#define POSITIVE(axis) INPUT_AXIS_POSITIVE(INPUT_AXIS_##axis)

/* Those that differ from the name in the settings file. */
static const char *const LABELS[INPUT_CODE_COUNT] = {
    [INPUT_KEY_ESCAPE] = "Esc",
    [INPUT_KEY_LEFT_SHIFT] = "Shift",
    [INPUT_KEY_RIGHT_SHIFT] = "R Shift",
    [INPUT_KEY_LEFT_ALT] = "Alt",
    [INPUT_KEY_RIGHT_ALT] = "R Alt",
    [INPUT_KEY_KEYPAD_ENTER] = "Num Enter",
    [INPUT_KEY_KEYPAD_PLUS] = "+",
    [INPUT_KEY_KEYPAD_MINUS] = "Num -",
    [INPUT_KEY_PAGE_UP] = "PgUp",
    [INPUT_KEY_PAGE_DOWN] = "PgDn",
    [INPUT_KEY_LEFT] = "\u2190",
    [INPUT_KEY_UP] = "\u2191",
    [INPUT_KEY_RIGHT] = "\u2192",
    [INPUT_KEY_DOWN] = "\u2193",
    [INPUT_MOUSE_LEFT] = "Left click",
    [INPUT_MOUSE_RIGHT] = "Right click",
    [INPUT_MOUSE_MIDDLE] = "Middle click",
    [INPUT_WHEEL_UP] = "Wheel \u2191",
    [INPUT_WHEEL_DOWN] = "Wheel \u2193",
    [INPUT_PAD_SOUTH] = "Bottom button",
    [INPUT_PAD_EAST] = "Right button",
    [INPUT_PAD_WEST] = "Left button",
    [INPUT_PAD_NORTH] = "Top button",
    [INPUT_PAD_LEFT_SHOULDER] = "LB",
    [INPUT_PAD_RIGHT_SHOULDER] = "RB",
    [INPUT_PAD_SELECT] = "Select",
    [INPUT_PAD_START] = "Start",
    [INPUT_PAD_HOME] = "Home",
    [INPUT_PAD_LEFT_CLICK] = "LS click",
    [INPUT_PAD_RIGHT_CLICK] = "RS click",
    [INPUT_PAD_LEFT] = "D-pad \u2190",
    [INPUT_PAD_UP] = "D-pad \u2191",
    [INPUT_PAD_RIGHT] = "D-pad \u2192",
    [INPUT_PAD_DOWN] = "D-pad \u2193",
    [NEGATIVE(LEFT_X)] = "LS \u2190",
    [NEGATIVE(LEFT_Y)] = "LS \u2191",
    [POSITIVE(LEFT_X)] = "LS \u2192",
    [POSITIVE(LEFT_Y)] = "LS \u2193",
    [NEGATIVE(RIGHT_X)] = "RS \u2190",
    [NEGATIVE(RIGHT_Y)] = "RS \u2191",
    [POSITIVE(RIGHT_X)] = "RS \u2192",
    [POSITIVE(RIGHT_Y)] = "RS \u2193",
    [POSITIVE(LEFT_TRIGGER)] = "LT",
    [POSITIVE(RIGHT_TRIGGER)] = "RT",
    [NEGATIVE(RAW)] = "Stick \u2190",
    [NEGATIVE(RAW + 1)] = "Stick \u2191",
    [POSITIVE(RAW)] = "Stick \u2192",
    [POSITIVE(RAW + 1)] = "Stick \u2193",
};

/* Any stick points the way in a menu, so directions are arrows on every device. */
#define EVERYWHERE(...) .key = {__VA_ARGS__}, .pad = {__VA_ARGS__}, .joystick = {__VA_ARGS__}

const Tip TIP_SELECT = {"Select", {INPUT_KEY_ENTER}, {INPUT_PAD_SOUTH}, {INPUT_JOY(1)}};
const Tip TIP_BACK = {"Back", {INPUT_KEY_ESCAPE}, {INPUT_PAD_EAST}, {INPUT_JOY(2)}};
const Tip TIP_CHANGE = {"Change", EVERYWHERE(INPUT_KEY_LEFT, INPUT_KEY_RIGHT)};
const Tip TIP_PAN = {"Pan", EVERYWHERE(INPUT_KEY_LEFT, INPUT_KEY_RIGHT)};
const Tip TIP_LETTER = {"Letter", EVERYWHERE(INPUT_KEY_UP, INPUT_KEY_DOWN)};
const Tip TIP_ZOOM = {"Zoom",
                      {INPUT_KEY_MINUS, INPUT_KEY_KEYPAD_PLUS},
                      {INPUT_PAD_LEFT_SHOULDER, INPUT_PAD_RIGHT_SHOULDER},
                      {INPUT_JOY(1)}};

static InputName name_of(const char *text)
{
    InputName name;
    snprintf(name.text, sizeof name.text, "%s", text);
    return name;
}

InputName button_label(InputCode code)
{
    if (LABELS[code])
        return name_of(LABELS[code]);
    InputName name = input_code_name(code);
    if (input_code_character(code) > ' ')
        name = (InputName){{input_code_character(code)}};
    if (code >= INPUT_JOY_BUTTON && code < INPUT_HALF_AXIS)
        snprintf(name.text, sizeof name.text, "Button %d", (int)code - INPUT_JOY_BUTTON + 1);
    name.text[0] = (char)toupper((unsigned char)name.text[0]);
    /* A dash at the end is the key itself, or an axis's direction. */
    for (char *letter = name.text; letter[0] && letter[1]; letter++) {
        if (*letter == '-')
            *letter = ' ';
    }
    return name;
}

InputCode button_for(const Prompts *prompts, BindAction action)
{
    const Bindings *bindings = &prompts->settings->bindings;
    InputCode code = bindings_first(bindings, action, prompts->family);
    if (code == INPUT_NONE && bindings->actions[action].count > 0)
        code = bindings->actions[action].codes[0];
    return settings_swapped(prompts->settings, code);
}

InputName button_words(const Prompts *prompts, BindAction action)
{
    if (prompts->family == INPUT_FAMILY_TOUCH)
        return name_of(action == BIND_USE || action == BIND_FIRE ? "Tap" : bindings_label(action));
    InputCode key = button_for(&(Prompts){prompts->settings, INPUT_FAMILY_KEYBOARD}, action);
    InputCode click = button_for(&(Prompts){prompts->settings, INPUT_FAMILY_MOUSE}, action);
    if (key == INPUT_NONE)
        return name_of(bindings_label(action));
    if (prompts->family > INPUT_FAMILY_MOUSE || input_code_family(click) != INPUT_FAMILY_MOUSE ||
        click == key)
        return button_label(button_for(prompts, action));
    InputName both;
    snprintf(both.text, sizeof both.text, "%.7s or %.12s", button_label(key).text,
             button_label(click).text);
    return both;
}

/* The action named in braces at the start of the text, or BIND_COUNT. */
static BindAction placeholder_at(const char *text)
{
    Span name, rest;
    if (text[0] != '{' || !span_split(span_of(text + 1), '}', &name, &rest))
        return BIND_COUNT;
    BindAction action = 0;
    while (action < BIND_COUNT && !span_is(name, bindings_key(action)))
        action++;
    return action;
}

void buttons_spell_out(char *out, size_t size, const char *text, const Prompts *prompts)
{
    char *end = out + size - 1;
    while (*text && out < end) {
        BindAction action = placeholder_at(text);
        if (action == BIND_COUNT) {
            *out++ = *text++;
            continue;
        }
        InputName words = button_words(prompts, action);
        out = stpncpy(out, words.text, (size_t)(end - out));
        text = strchr(text, '}') + 1;
    }
    *out = '\0';
}

/* Makers print different things on these, so they are shown by place. */
static bool is_face_button(const Canvas *canvas, InputCode code)
{
    return !canvas->grid && code >= INPUT_PAD_SOUTH && code <= INPUT_PAD_NORTH;
}

static void draw_face_button(Canvas *canvas, Box box, InputCode code, Ink ink)
{
    static const float BEARINGS[] = {180, 90, 270, 0};
    for (InputCode face = INPUT_PAD_SOUTH; face <= INPUT_PAD_NORTH; face++)
        draw_disc(canvas, point_at_bearing(box_centre(box), BEARINGS[face - INPUT_PAD_SOUTH], 4.6f),
                  face == code ? 3 : 2.2f, ink_fade(ink, face == code ? 1 : 0.35f));
}

float cap_width(const Canvas *canvas, InputCode code)
{
    if (is_face_button(canvas, code))
        return CAP_HEIGHT;
    float width = text_width(canvas, TYPE_SMALL, button_label(code).text);
    return canvas->grid ? width + 2 * CANVAS_COLUMN : max_f(width + 2 * CAP_PADDING, CAP_HEIGHT);
}

void draw_cap(Canvas *canvas, Box *row, InputCode code, Ink ink)
{
    Box cap = box_take_left(row, cap_width(canvas, code));
    if (is_face_button(canvas, code)) {
        draw_face_button(canvas, cap, code, ink);
        return;
    }
    if (!canvas->grid)
        cap = box_inset(cap, 0, (cap.height - CAP_HEIGHT) / 2);
    draw_plate(canvas, cap, ink_fade(ink, 0.16f));
    draw_outline(canvas, cap, ink_fade(ink, 0.3f));
    draw_text(canvas, cap, (TextStyle){TYPE_SMALL, ALIGN_CENTRE, ink}, button_label(code).text);
}

void draw_tips(Canvas *canvas, Box row, InputFamily family, const Tip *const tips[])
{
    const float between_caps = canvas_rows(canvas, 2), gap = canvas->grid ? CANVAS_COLUMN : 4;
    for (; *tips && family != INPUT_FAMILY_TOUCH; tips++) {
        const InputCode *codes = family == INPUT_FAMILY_PAD        ? (*tips)->pad
                                 : family == INPUT_FAMILY_JOYSTICK ? (*tips)->joystick
                                                                   : (*tips)->key;
        float words = text_width(canvas, TYPE_SMALL, (*tips)->meaning) + 2 * CANVAS_COLUMN;
        float caps = cap_width(canvas, codes[0]) + (codes[1] ? cap_width(canvas, codes[1]) : 0);
        if (caps + words > row.width)
            return;
        for (int32_t i = 0; i < 2 && codes[i]; i++) {
            draw_cap(canvas, &row, codes[i], INK_TEXT);
            box_take_left(&row, between_caps);
        }
        box_take_left(&row, gap);
        draw_text(canvas, box_take_left(&row, words),
                  (TextStyle){TYPE_SMALL, ALIGN_LEFT, INK_MUTED}, (*tips)->meaning);
    }
}
