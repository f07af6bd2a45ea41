#include "buttons.h"

#include "cub3d/base/numeric.h"
#include "cub3d/controls/touch.h"
#include "cub3d/ui/shapes.h"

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
    [INPUT_KEY_LEFT_CTRL] = "Ctrl",
    [INPUT_KEY_RIGHT_CTRL] = "R Ctrl",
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

const Tip TIP_SELECT = {"Select",
                        {INPUT_KEY_ENTER},
                        {INPUT_PAD_SOUTH},
                        {INPUT_JOY(1)},
                        .spare_key = INPUT_KEY_LEFT_CTRL};
const Tip TIP_BACK = {"Back",         {INPUT_KEY_ESCAPE}, {INPUT_PAD_EAST},
                      {INPUT_JOY(2)}, INPUT_KEY_LEFT_ALT, INPUT_PAD_NORTH};
const Tip TIP_CHANGE = {"Change", EVERYWHERE(INPUT_KEY_LEFT, INPUT_KEY_RIGHT)};
const Tip TIP_PAN = {"Pan", EVERYWHERE(INPUT_KEY_LEFT, INPUT_KEY_RIGHT)};
const Tip TIP_LETTER = {"Letter", EVERYWHERE(INPUT_KEY_UP, INPUT_KEY_DOWN)};
const Tip TIP_ZOOM = {"Zoom",
                      {INPUT_KEY_MINUS, INPUT_KEY_KEYPAD_PLUS},
                      {INPUT_PAD_LEFT_SHOULDER, INPUT_PAD_RIGHT_SHOULDER},
                      .joystick = {INPUT_JOY(1)}};

static InputName name_of(const char *text)
{
    InputName name;
    snprintf(name.text, sizeof name.text, "%s", text);
    return name;
}

static InputName button_label(InputCode code)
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

static const ButtonLayout *layout_of(const Prompts *prompts)
{
    static const ButtonLayout USUAL;
    return prompts->layout ? prompts->layout : &USUAL;
}

/* 0 where a key goes by its place: French keyboards type digits with Shift, and still show them. */
static uint32_t letter_on(const ButtonLayout *layout, InputCode code)
{
    bool is_digit = code >= INPUT_KEY_1 && code <= INPUT_KEY_0;
    uint32_t letter = input_code_character(code) && !is_digit ? layout->characters[code] : 0;
    return letter > ' ' && !character_is_control(letter) ? input_capital_of(letter) : 0;
}

InputName button_name(const Prompts *prompts, InputCode code)
{
    const ButtonLayout *layout = layout_of(prompts);
    const char *label = settings_label(prompts->settings, code);
    if (!label && layout->numbers[code] != 0) {
        code = INPUT_JOY(min_i32(layout->numbers[code], INPUT_JOY_BUTTON_COUNT));
        label = settings_label(prompts->settings, code);
    }
    if (label)
        return name_of(label);
    if (letter_on(layout, code) == 0)
        return button_label(code);
    InputName name = {""};
    character_to_utf8(letter_on(layout, code), name.text);
    return name;
}

static InputCode button_on(const Prompts *prompts, InputFamily family, BindAction action)
{
    const Settings *settings = prompts->settings;
    return settings_swapped(settings,
                            layout_button(layout_of(prompts), &settings->bindings, action, family));
}

/* A hand on the mouse has the other on the keyboard. */
InputCode button_for(const Prompts *prompts, BindAction action)
{
    InputCode code = button_on(prompts, prompts->family, action);
    if (code != INPUT_NONE || prompts->family > INPUT_FAMILY_MOUSE)
        return code;
    code = button_on(prompts, INPUT_FAMILY_KEYBOARD, action);
    bool is_encoder = layout_of(prompts)->lacks[INPUT_KEY_ESCAPE];
    return code != INPUT_NONE || is_encoder ? code : button_on(prompts, INPUT_FAMILY_MOUSE, action);
}

static const Combination *combination_for(const Prompts *prompts, BindAction action)
{
    return layout_combination_for(layout_of(prompts), &prompts->settings->bindings, prompts->family,
                                  action);
}

static const char *touch_words(BindAction action)
{
    if (action <= BIND_LOOK_DOWN)
        return action <= BIND_RIGHT ? "Drag on the left" : "Drag on the right";
    return action == BIND_USE   ? "Tap"
           : action == BIND_RUN ? "A long drag"
                                : touch_button_label(action);
}

bool button_reaches(const Prompts *prompts, BindAction action)
{
    if (prompts->family == INPUT_FAMILY_TOUCH)
        return touch_words(action) != NULL;
    return button_for(prompts, action) != INPUT_NONE || combination_for(prompts, action);
}

static InputName two_names(const Prompts *prompts, const char *lead, InputCode first,
                           const char *joint, InputCode second)
{
    InputName both;
    snprintf(both.text, sizeof both.text, "%s%.40s%s%.40s", lead, button_name(prompts, first).text,
             joint, button_name(prompts, second).text);
    return both;
}

InputName button_words(const Prompts *prompts, BindAction action)
{
    if (prompts->family == INPUT_FAMILY_TOUCH)
        return name_of(touch_words(action) ? touch_words(action) : bindings_label(action));
    const Combination *pair = combination_for(prompts, action);
    InputCode own = button_for(prompts, action);
    if (own == INPUT_NONE && pair)
        return two_names(prompts, pair->needs_pause ? "Hold " : "",
                         button_for(prompts, pair->first), " + ",
                         button_for(prompts, pair->second));
    /* A cabinet may have neither mouse nor keyboard. */
    bool has_desk = !prompts->settings->suits_kiosk;
    InputCode key = button_on(prompts, INPUT_FAMILY_KEYBOARD, action);
    InputCode click = button_on(prompts, INPUT_FAMILY_MOUSE, action);
    if (has_desk && prompts->family <= INPUT_FAMILY_MOUSE && key != INPUT_NONE &&
        click != INPUT_NONE)
        return two_names(prompts, "", key, " or ", click);
    if (own == INPUT_NONE && has_desk)
        own = key;
    return own == INPUT_NONE ? name_of(bindings_label(action)) : button_name(prompts, own);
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

/* Makers print different things on face buttons, so they are shown by place. */
ButtonCap button_cap(const Prompts *prompts, InputCode code)
{
    const InputName name = button_name(prompts, code);
    bool is_face =
        code >= INPUT_PAD_SOUTH && code <= INPUT_PAD_NORTH && strcmp(name.text, LABELS[code]) == 0;
    return (ButtonCap){name, is_face ? code : INPUT_NONE};
}

ButtonCap button_cap_for(const Prompts *prompts, BindAction action)
{
    const InputCode own = button_for(prompts, action);
    return own != INPUT_NONE ? button_cap(prompts, own)
                             : (ButtonCap){button_words(prompts, action), INPUT_NONE};
}

static void draw_face_button(Canvas *canvas, Box box, InputCode code, Ink ink)
{
    static const float BEARINGS[] = {180, 90, 270, 0};
    for (InputCode face = INPUT_PAD_SOUTH; face <= INPUT_PAD_NORTH; face++)
        draw_disc(canvas, point_at_bearing(box_centre(box), BEARINGS[face - INPUT_PAD_SOUTH], 4.6f),
                  face == code ? 3 : 2.2f, ink_fade(ink, face == code ? 1 : 0.35f));
}

float button_cap_width(const Canvas *canvas, const ButtonCap *cap)
{
    float width = text_width(canvas, TYPE_SMALL, cap->name.text);
    if (canvas->grid)
        return width + 2 * CANVAS_COLUMN;
    return cap->face != INPUT_NONE ? CAP_HEIGHT : max_f(width + 2 * CAP_PADDING, CAP_HEIGHT);
}

void button_cap_draw(Canvas *canvas, Box *row, const ButtonCap *cap, Ink ink)
{
    Box box = box_take_left(row, button_cap_width(canvas, cap));
    if (!canvas->grid && cap->face != INPUT_NONE) {
        draw_face_button(canvas, box, cap->face, ink);
        return;
    }
    if (!canvas->grid)
        box = box_band(box, CAP_HEIGHT);
    draw_plate(canvas, box, ink_fade(ink, 0.16f));
    draw_outline(canvas, box, ink_fade(ink, 0.3f));
    draw_text(canvas, box, (TextStyle){TYPE_SMALL, ALIGN_CENTRE, ink}, cap->name.text);
}

/* Those of the tip's buttons that the device has. Returns how many. */
static int32_t caps_of_tip(const Prompts *prompts, const Tip *tip, ButtonCap caps[2])
{
    const InputFamily family = prompts->family;
    const InputCode *codes = family == INPUT_FAMILY_PAD        ? tip->pad
                             : family == INPUT_FAMILY_JOYSTICK ? tip->joystick
                                                               : tip->key;
    const bool *lacks = layout_of(prompts)->lacks;
    int32_t count = 0;
    for (int32_t i = 0; i < 2 && codes[i] != INPUT_NONE; i++) {
        InputCode spare = family == INPUT_FAMILY_PAD ? tip->spare_pad : tip->spare_key;
        InputCode code = lacks[codes[i]] ? spare : codes[i];
        if (code != INPUT_NONE && !lacks[code])
            caps[count++] = button_cap(prompts, code);
    }
    return count;
}

void buttons_draw_tips(Canvas *canvas, Box row, const Prompts *prompts, const Tip *const tips[])
{
    const float between_caps = canvas_rows(canvas, 2), gap = canvas->grid ? CANVAS_COLUMN : 4;
    for (; *tips && prompts->family != INPUT_FAMILY_TOUCH; tips++) {
        ButtonCap caps[2];
        const int32_t count = caps_of_tip(prompts, *tips, caps);
        const float words = text_width(canvas, TYPE_SMALL, (*tips)->meaning) + 2 * CANVAS_COLUMN;
        float width = words;
        for (int32_t i = 0; i < count; i++)
            width += button_cap_width(canvas, &caps[i]);
        if (count == 0 || width > row.width)
            continue;
        for (int32_t i = 0; i < count; i++) {
            button_cap_draw(canvas, &row, &caps[i], INK_TEXT);
            box_take_left(&row, between_caps);
        }
        box_take_left(&row, gap);
        draw_text(canvas, box_take_left(&row, words),
                  (TextStyle){TYPE_SMALL, ALIGN_LEFT, INK_MUTED}, (*tips)->meaning);
    }
}
