#include "bars.h"

#include "catalogue.h"
#include "status_line.h"

enum { TOP_HEIGHT = 24, FOOT_LINE = 19, RAIL_WIDTH = 104, RAIL_ROW = 22 };

/* The bars reach the edges of the screen, and their text keeps to any margin that was asked for. */
static Box text_box(const Canvas *canvas)
{
    return canvas->margin_share > 0 ? canvas_safe_box(canvas) : canvas_box(canvas);
}

Box bars_middle(const Canvas *canvas)
{
    Box box = text_box(canvas);
    box_take_top(&box, canvas_rows(canvas, TOP_HEIGHT));
    box_take_bottom(&box, 2 * canvas_rows(canvas, FOOT_LINE));
    return box;
}

Box bars_room(const Canvas *canvas)
{
    Box box = bars_middle(canvas);
    box_take_left(&box, RAIL_WIDTH - (canvas->grid ? CANVAS_COLUMN : 0));
    return box;
}

static void draw_top(Widgets *widgets, Box row, const BarsContent *content)
{
    const struct {
        EditCommand command;
        const char *name;
    } buttons[] = {{DO_MENU, NULL},
                   {DO_PLAY, "Play"},
                   {DO_SWITCH_VIEW, content->viewport->is_flying ? "Plan" : "Fly"},
                   {DO_SAVE, NULL},
                   {DO_REDO, NULL},
                   {DO_UNDO, NULL},
                   {DO_SCENE_SETTINGS, "Scene"},
                   {DO_TEXT, "Text"}};
    enum { LEAST_NAME_WIDTH = 16 * CANVAS_COLUMN, LEAST_WIDTH_FOR_REDO = 90 * CANVAS_COLUMN };
    const bool is_narrow = row.width < LEAST_WIDTH_FOR_REDO;
    for (size_t i = 0; i < sizeof buttons / sizeof *buttons; i++) {
        if (buttons[i].command == DO_REDO && is_narrow)
            continue;
        const char *name = buttons[i].name ? buttons[i].name : command_name(buttons[i].command);
        const float width =
            widgets_button_width(widgets, command_shortcut(buttons[i].command, false), name);
        if (width + LEAST_NAME_WIDTH > row.width)
            break;
        Box place = box_take_right(&row, width);
        widgets_command(widgets, &place, buttons[i].command, name);
    }
    box_take_left(&row, CANVAS_COLUMN);
    const float width = text_width(widgets->canvas, TYPE_STRONG, content->file_name);
    draw_text(widgets->canvas, box_take_left(&row, min_f(width + 1, row.width - 3 * CANVAS_COLUMN)),
              (TextStyle){TYPE_STRONG, ALIGN_LEFT, INK_TEXT}, content->file_name);
    if (content->has_changes)
        draw_text(widgets->canvas, row, (TextStyle){TYPE_SMALL, ALIGN_LEFT, INK_CAUTION},
                  row.width > 10 * CANVAS_COLUMN ? " \u25CF unsaved" : " \u25CF");
}

/* With `brush`, it shows that at its right. */
static void draw_rail_row(Widgets *widgets, Box row, EditCommand command, bool is_chosen,
                          const Brush *brush, Thumbnails *thumbnails)
{
    Canvas *canvas = widgets->canvas;
    const Shortcut key = command_shortcut(command, false);
    widgets_item(widgets, (Hotspot){.box = row, .key = key, .only_chooses = true}, is_chosen);
    box_take_left(&row, widgets_padding(widgets, 2));
    if (brush && !canvas->grid)
        thumbnails_draw_brush(thumbnails, canvas,
                              box_inset(box_take_right(&row, row.height + 4), 4, 2), brush);
    if (canvas->grid)
        row = (Box){row.x - CANVAS_COLUMN, row.y, row.width + CANVAS_COLUMN, row.height};
    widgets_cap(widgets, &row, shortcut_label(key).text);
    draw_text(canvas, row, (TextStyle){TYPE_SMALL, ALIGN_LEFT, is_chosen ? INK_TEXT : INK_MUTED},
              brush ? text_buffer_span(&brush->name).start : command_name(command));
}

static void draw_rail(Widgets *widgets, Box rail, const BarsContent *content)
{
    enum { ROWS = TOOL_COUNT + QUICK_BRUSH_COUNT + 1, DIGITS = 10 };
    Canvas *canvas = widgets->canvas;
    const Workbench *bench = content->viewport->bench;
    const float height =
        canvas->grid ? CANVAS_LINE : clamp_f((rail.height - 14) / ROWS, 13, RAIL_ROW);
    box_take_top(&rail, widgets_padding(widgets, 4));
    for (EditTool tool = 0; tool < TOOL_COUNT && rail.height >= height; tool++)
        draw_rail_row(widgets, box_take_top(&rail, height), DO_TOOL + tool, tool == bench->tool,
                      NULL, NULL);
    const Box rule = box_take_top(&rail, canvas->grid ? CANVAS_LINE : 9);
    draw_trim(canvas, box_inset(box_band(rule, 0.5f), 6, 0), INK_TRACK);
    bool is_quick = false;
    Brush brush = {0};
    /* In the order of the keyboard, where 0 comes after 9. */
    for (int32_t i = 0; i < QUICK_BRUSH_COUNT && rail.height >= 2 * height - 1; i++) {
        const int32_t number = i < DIGITS ? (i + 1) % DIGITS : i;
        catalogue_quick_brush(&brush, number, bench->source);
        const bool is_chosen =
            brush.kind == bench->brush.kind &&
            spans_are_equal(text_buffer_span(&brush.text), text_buffer_span(&bench->brush.text));
        is_quick |= is_chosen;
        draw_rail_row(widgets, box_take_top(&rail, height), DO_BRUSH + number, is_chosen, &brush,
                      content->thumbnails);
    }
    brush_free(&brush);
    if (rail.height >= height - 1)
        draw_rail_row(widgets, box_take_top(&rail, height), DO_PALETTE, !is_quick,
                      is_quick ? NULL : &bench->brush, content->thumbnails);
}

void bars_draw(Widgets *widgets, const BarsContent *content)
{
    Canvas *canvas = widgets->canvas;
    const Box screen = canvas_box(canvas), middle = bars_middle(canvas), room = bars_room(canvas);
    const float foot = middle.y + middle.height, right = room.x + room.width;
    widgets_panel(widgets, (Box){0, 0, screen.width, middle.y}, INK_BAR, false);
    widgets_panel(widgets, (Box){0, foot, screen.width, screen.height - foot}, INK_BAR, false);
    widgets_panel(widgets, (Box){0, middle.y, room.x, middle.height}, INK_BAR, false);
    widgets_panel(widgets, (Box){right, middle.y, screen.width - right, middle.height}, INK_BAR,
                  false);
    draw_outline(canvas, box_inset(room, -0.5f, -0.5f), INK_TRACK);

    Box box = text_box(canvas);
    draw_top(widgets, box_take_top(&box, middle.y - box.y), content);
    const Box keys = box_take_bottom(&box, canvas_rows(canvas, FOOT_LINE));
    if (!content->has_dialog)
        status_line_draw_keys(widgets, keys, content->viewport);
    status_line_draw(widgets, box_take_bottom(&box, canvas_rows(canvas, FOOT_LINE)),
                     content->viewport);
    draw_rail(widgets, box_take_left(&box, room.x - box.x), content);
}
