/* Entering initials: three wheels of letters that a stick turns, a finger taps or a keyboard types.
 */
#include "menu_state.h"

#include "cub3d/base/numeric.h"

#include <ctype.h>
#include <string.h>

enum { DONE = SCORE_INITIALS, WHEEL_WIDTH = 5 * CANVAS_COLUMN, WHEEL_GAP = CANVAS_COLUMN };

static const char ALPHABET[] = SCORE_ALPHABET;
static const MenuResult TURNED = {.cue = MENU_CUE_MOVE, .redraw = true};
static const MenuResult FINISHED = {.choice = CHOICE_INITIALS, .cue = MENU_CUE_ACCEPT};

const char *menu_initials(const Menu *menu)
{
    return menu->initials;
}

static char turned_letter(char letter, int32_t step)
{
    const int32_t count = sizeof ALPHABET - 1;
    return ALPHABET[(strchr(ALPHABET, letter) - ALPHABET + step + count) % count];
}

static MenuResult turn_wheel(Menu *menu, int32_t step)
{
    if (menu->wheel == DONE)
        return (MenuResult){0};
    menu->initials[menu->wheel] = turned_letter(menu->initials[menu->wheel], step);
    return TURNED;
}

static MenuResult go_to_wheel(Menu *menu, int32_t wheel)
{
    if (wheel < 0 || wheel > DONE || wheel == menu->wheel)
        return (MenuResult){0};
    menu->wheel = wheel;
    return TURNED;
}

static MenuResult point_at(Menu *menu, Point at, bool tapped)
{
    if (box_contains(menu->places.done, at))
        return tapped ? FINISHED : go_to_wheel(menu, DONE);
    for (int32_t i = 0; i < SCORE_INITIALS; i++) {
        Box wheel = menu->places.wheels[i];
        if (!box_contains(wheel, at))
            continue;
        MenuResult result = go_to_wheel(menu, i);
        return tapped ? turn_wheel(menu, at.y < wheel.y + wheel.height / 2 ? 1 : -1) : result;
    }
    return (MenuResult){0};
}

MenuResult initials_handle(Menu *menu, const MenuInput *input, Point pointer)
{
    int typed = toupper((unsigned char)input_code_character(input->code));
    if (isalnum(typed) && menu->wheel != DONE) {
        menu->initials[menu->wheel++] = (char)typed;
        return TURNED;
    }
    switch (input->kind) {
    case MENU_UP:
    case MENU_ZOOM_IN:
        return turn_wheel(menu, 1);
    case MENU_DOWN:
    case MENU_ZOOM_OUT:
        return turn_wheel(menu, -1);
    case MENU_LEFT:
    case MENU_BACK:
        return go_to_wheel(menu, menu->wheel - 1);
    case MENU_RIGHT:
        return go_to_wheel(menu, menu->wheel + 1);
    case MENU_ACCEPT:
        return menu->wheel == DONE ? FINISHED : go_to_wheel(menu, menu->wheel + 1);
    case MENU_POINTER:
    case MENU_TAP:
        return point_at(menu, pointer, input->kind == MENU_TAP);
    default:
        return (MenuResult){0};
    }
}

/* The letter, between those that up and down would bring. */
static void draw_wheel(Canvas *canvas, Box wheel, char letter, bool selected)
{
    float neighbour_height = canvas_rows(canvas, 28);
    Ink neighbours = selected ? INK_MUTED : INK_FAINT;
    draw_symbol(canvas, box_take_top(&wheel, neighbour_height), TYPE_BODY, neighbours,
                (uint32_t)turned_letter(letter, 1));
    draw_symbol(canvas, box_take_bottom(&wheel, neighbour_height), TYPE_BODY, neighbours,
                (uint32_t)turned_letter(letter, -1));
    draw_plate(canvas, wheel, ink_fade(INK_ACCENT, selected ? 0.3f : 0.07f));
    draw_symbol(canvas, wheel, TYPE_HEADING, INK_TEXT, (uint32_t)letter);
    draw_trim(canvas, box_take_bottom(&wheel, 2), selected ? INK_ACCENT : INK_TRACK);
}

void initials_draw(Menu *menu, Canvas *canvas, Box room)
{
    room = box_middle(room, SCORE_INITIALS * (WHEEL_WIDTH + WHEEL_GAP) - WHEEL_GAP);
    Box wheels = box_take_top(&room, 2 * canvas_rows(canvas, 28) + 3 * CANVAS_LINE);
    for (int32_t i = 0; i < SCORE_INITIALS; i++) {
        menu->places.wheels[i] = box_take_left(&wheels, WHEEL_WIDTH);
        box_take_left(&wheels, WHEEL_GAP);
        draw_wheel(canvas, menu->places.wheels[i], menu->initials[i], i == menu->wheel);
    }
    box_take_top(&room, CANVAS_LINE);
    Box done = box_take_top(&room, rows_height(canvas, 1));
    bool selected = menu->wheel == DONE;
    draw_plate(canvas, done, selected ? INK_ACCENT : ink_fade(INK_ACCENT, 0.07f));
    draw_text(canvas, done,
              (TextStyle){TYPE_STRONG, ALIGN_CENTRE, selected ? INK_NIGHT : INK_MUTED}, "Done");
    menu->places.done = done;
}
