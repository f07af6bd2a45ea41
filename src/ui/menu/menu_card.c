/* The card that tells a cabinet's visitor what each control does, on the device at hand. */
#include "menu_state.h"

#include "../draw/buttons.h"
#include "cub3d/base/array.h"

static const struct {
    const char *deed;
    BindAction action;
} BUTTONS[] = {
    {"Fire", BIND_FIRE},    {"Open, use", BIND_USE}, {"Strike", BIND_MELEE},
    {"Sneak", BIND_SNEAK},  {"Run", BIND_RUN},       {"Next weapon", BIND_NEXT_WEAPON},
    {"Map", BIND_FULL_MAP}, {"Pause", BIND_PAUSE},
};

typedef struct {
    const char *deed;
    char how[2 * INPUT_NAME_SIZE];
} CardLine;

enum { CARD_MAX_LINES = ARRAY_COUNT(BUTTONS) + 2 };

static int32_t list_ways_to_move(const Prompts *prompts, CardLine lines[CARD_MAX_LINES])
{
    switch (prompts->family) {
    case INPUT_FAMILY_TOUCH:
        lines[0] = (CardLine){"Walk", "Drag on the left"};
        lines[1] = (CardLine){"Turn", "Drag on the right"};
        lines[2] = (CardLine){"Open, use", "Tap"};
        lines[3] = (CardLine){"Fire, strike", "Touch the buttons"};
        return 4;
    case INPUT_FAMILY_PAD:
        if (button_for(prompts, BIND_LOOK_UP) == INPUT_NONE) {
            lines[0] = (CardLine){"Walk, turn", "Stick or d-pad"};
            return 1;
        }
        lines[0] = (CardLine){"Walk", "Left stick"};
        lines[1] = (CardLine){"Turn", "Right stick"};
        return 2;
    case INPUT_FAMILY_JOYSTICK:
        lines[0] = (CardLine){"Walk, turn", "Stick"};
        return 1;
    default:
        lines[0].deed = "Walk";
        lines[1].deed = "Turn";
        buttons_spell_out(lines[0].how, sizeof lines[0].how, "{forward}, {back}", prompts);
        buttons_spell_out(lines[1].how, sizeof lines[1].how, "{turn-left}, {turn-right}", prompts);
        return 2;
    }
}

static int32_t list_lines(const Prompts *prompts, CardLine lines[CARD_MAX_LINES])
{
    int32_t count = list_ways_to_move(prompts, lines);
    for (int32_t i = 0; i < ARRAY_COUNT(BUTTONS) && prompts->family != INPUT_FAMILY_TOUCH; i++) {
        if (!button_reaches(prompts, BUTTONS[i].action))
            continue;
        lines[count].deed = BUTTONS[i].deed;
        snprintf(lines[count].how, sizeof lines[count].how, "%s",
                 button_words(prompts, BUTTONS[i].action).text);
        count++;
    }
    return count;
}

float card_height(const Canvas *canvas, const Prompts *prompts)
{
    CardLine lines[CARD_MAX_LINES];
    return rows_height(canvas, list_lines(prompts, lines));
}

void card_draw(Canvas *canvas, Box room, const Prompts *prompts)
{
    CardLine lines[CARD_MAX_LINES];
    const int32_t count = list_lines(prompts, lines);
    const float height = canvas_rows(canvas, room.height / (float)count);
    for (int32_t i = 0; i < count; i++) {
        Box row = box_take_top(&room, height);
        if (i % 2 == 0)
            draw_plate(canvas, row, ink_fade(INK_ACCENT, 0.05f));
        row = box_inset(row, CANVAS_COLUMN, 0);
        draw_text(canvas, box_take_left(&row, 14 * CANVAS_COLUMN),
                  (TextStyle){TYPE_BODY, ALIGN_LEFT, INK_MUTED}, lines[i].deed);
        draw_text(canvas, row, (TextStyle){TYPE_STRONG, ALIGN_RIGHT, INK_TEXT}, lines[i].how);
    }
}

const char *card_how_to_move(const Prompts *prompts)
{
    switch (prompts->family) {
    case INPUT_FAMILY_TOUCH:
        return "Drag on the left to walk, and on the right to turn.";
    case INPUT_FAMILY_PAD:
        if (button_for(prompts, BIND_LOOK_UP) != INPUT_NONE)
            return "The left stick walks, and the right stick turns.";
        return "The stick or d-pad walks and turns.";
    case INPUT_FAMILY_JOYSTICK:
        return "The stick walks and turns.";
    default:
        return "{forward} {left} {back} {right} to walk. Turn with the mouse or the arrows.";
    }
}
