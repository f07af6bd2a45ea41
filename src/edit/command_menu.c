#include "command_menu.h"

#include <math.h>

/* Commands run down two columns, but a list counts across. */
static EditCommand command_of(int32_t item)
{
    return (EditCommand)(item / 2 + item % 2 * DO_PALETTE);
}

_Static_assert(DO_MENU == 2 * DO_PALETTE, "the columns are equally long");

EditCommand command_menu_handle(List *menu, const EditInput *key)
{
    menu->count = DO_MENU;
    menu->columns = 2;
    if (key_is_enter(key) || key->code == INPUT_KEY_SPACE)
        return command_of(menu->chosen);
    return list_handle(menu, key) ? DO_NOTHING : command_for_key(key);
}

static void draw_item(List *menu, Widgets *widgets, Box box, int32_t item)
{
    const EditCommand command = command_of(item);
    widgets_item(widgets, hotspot_of_item(box, menu, item, INPUT_KEY_ENTER), item == menu->chosen);
    Box key = box_take_left(&box, widgets->canvas->grid ? 9 * CANVAS_COLUMN : 58);
    widgets_cap(widgets, &key, shortcut_label(command_shortcut(command, false)).text);
    draw_text(widgets->canvas, box, (TextStyle){TYPE_BODY, ALIGN_LEFT, INK_TEXT},
              command_name(command));
    const Shortcut spare = command_shortcut(command, true);
    if (spare.code != INPUT_NONE && (spare.ctrl || input_code_character(spare.code)))
        draw_format(widgets->canvas, box_inset(box, CANVAS_COLUMN, 0),
                    (TextStyle){TYPE_SMALL, ALIGN_RIGHT, INK_FAINT}, "%s",
                    shortcut_label(spare).text);
}

void command_menu_draw(List *menu, Widgets *widgets, Box room)
{
    static const char *const NOTES[] = {
        "Shift+arrows select. Ctrl+arrows go further. Hold Space to draw.",
        "Mouse: left paints, right shows settings, middle picks up.",
        "A right drag pans or looks round. The wheel zooms, or raises in flight.",
    };
    Canvas *canvas = widgets->canvas;
    const float height = canvas_rows(canvas, 19);
    const float padding = widgets_padding(widgets, 26);
    Box box = widgets_dialog(
        widgets, room,
        (Point){canvas->grid ? 624 : 520, DO_PALETTE * height + 4 * CANVAS_LINE + padding},
        "Commands", false);
    for (int32_t i = 2; i >= 0; i--)
        draw_text(canvas, box_take_bottom(&box, CANVAS_LINE),
                  (TextStyle){TYPE_SMALL, ALIGN_CENTRE, INK_FAINT}, NOTES[i]);
    menu->count = DO_MENU;
    const int32_t end = list_lay_out(menu, widgets, box, 2, height);
    const float width =
        canvas->grid ? floorf(box.width / 2 / CANVAS_COLUMN) * CANVAS_COLUMN : box.width / 2;
    for (int32_t item = menu->first; item < end; item += 2) {
        Box row = box_take_top(&box, height);
        draw_item(menu, widgets, box_take_left(&row, width), item);
        draw_item(menu, widgets, row, item + 1);
    }
}
