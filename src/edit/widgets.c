#include "widgets.h"

#include <math.h>

static const float CAP_HEIGHT = 13, CAP_PADDING = 3.5f, HEADING_HEIGHT = 26;

const Hotspot *widgets_hotspot(const Widgets *widgets)
{
    for (int32_t i = widgets->hotspot_count - 1; i >= 0; i--) {
        if (box_contains(widgets->hotspots[i].box, widgets->pointer))
            return &widgets->hotspots[i];
    }
    return NULL;
}

bool widgets_add_hotspot(Widgets *widgets, Hotspot hotspot)
{
    if (widgets->hotspot_count < MOST_HOTSPOTS)
        widgets->hotspots[widgets->hotspot_count++] = hotspot;
    return widgets->has_pointer && box_contains(hotspot.box, widgets->pointer);
}

float widgets_padding(const Widgets *widgets, float units)
{
    return widgets->canvas->grid ? 0 : units;
}

static void clear_text(Canvas *canvas, Box box)
{
    const int32_t right = nearest_pixel((box.x + box.width) / CANVAS_COLUMN);
    const int32_t bottom = nearest_pixel((box.y + box.height) / CANVAS_LINE);
    for (int32_t row = nearest_pixel(box.y / CANVAS_LINE); row < bottom; row++) {
        for (int32_t column = nearest_pixel(box.x / CANVAS_COLUMN); column < right; column++) {
            TextCell *cell = canvas_take_cell(canvas, column, row);
            if (cell)
                *cell = (TextCell){0};
        }
    }
}

void widgets_panel(Widgets *widgets, Box box, Ink ink, bool shows_pictures)
{
    if (shows_pictures && widgets->canvas->grid)
        clear_text(widgets->canvas, box);
    (shows_pictures ? draw_shade : draw_plate)(widgets->canvas, box, ink);
    widgets_add_hotspot(widgets, (Hotspot){.box = box});
}

void widgets_veil(Widgets *widgets, Box box)
{
    draw_shade(widgets->canvas, box, ink_fade(INK_NIGHT, 0.55f));
    widgets_add_hotspot(widgets, (Hotspot){.box = box, .key = shortcut_of(INPUT_KEY_ESCAPE)});
}

/* Down to whole cells, on a terminal. */
static float snap(const Canvas *canvas, float length, float cell)
{
    return canvas->grid ? floorf(length / cell) * cell : length;
}

Box widgets_dialog(Widgets *widgets, Box room, Point size, const char *title, bool shows_pictures)
{
    Canvas *canvas = widgets->canvas;
    Box box = {0, 0, snap(canvas, min_f(size.x, room.width), CANVAS_COLUMN),
               snap(canvas, min_f(size.y, room.height), CANVAS_LINE)};
    box.x = snap(canvas, room.x + (room.width - box.width) / 2, CANVAS_COLUMN);
    box.y = snap(canvas, room.y + (room.height - box.height) / 2, CANVAS_LINE);
    draw_trim(canvas, box_inset(box, -3, -3), ink_fade(INK_NIGHT, 0.45f));
    widgets_panel(widgets, box, INK_PANEL, shows_pictures);
    draw_outline(canvas, box, INK_TRACK);
    Box heading = box_take_top(&box, canvas_rows(canvas, HEADING_HEIGHT));
    draw_plate(canvas,
               box_inset(heading, widgets_padding(widgets, 0.5f), widgets_padding(widgets, 0.5f)),
               INK_HOVER);
    const Shortcut escape = shortcut_of(INPUT_KEY_ESCAPE);
    Box close = box_take_right(&heading, widgets_button_width(widgets, escape, "Close"));
    widgets_button(widgets, &close, escape, "Close");
    draw_text(canvas, box_inset(heading, CANVAS_COLUMN, 0),
              (TextStyle){TYPE_STRONG, ALIGN_LEFT, INK_TEXT}, title);
    return box_inset(box, CANVAS_COLUMN, widgets_padding(widgets, 5));
}

void widgets_item(Widgets *widgets, Hotspot hotspot, bool is_chosen)
{
    const bool is_hovered = widgets_add_hotspot(widgets, hotspot);
    if (is_chosen || is_hovered)
        draw_plate(widgets->canvas, hotspot.box, is_chosen ? INK_CHOSEN : INK_HOVER);
    if (is_chosen)
        draw_trim(widgets->canvas, box_take_left(&hotspot.box, 1.5f), INK_ACCENT);
}

static float cap_width(const Widgets *widgets, const char *label)
{
    const float text = text_width(widgets->canvas, TYPE_SMALL, label);
    return widgets->canvas->grid ? text : max_f(text + 2 * CAP_PADDING, CAP_HEIGHT);
}

/* Before a cap and after it; twice that ends a button, except on a terminal. */
static float gap(const Widgets *widgets)
{
    return widgets->canvas->grid ? CANVAS_COLUMN : 4;
}

void widgets_cap(Widgets *widgets, Box *row, const char *label)
{
    Canvas *canvas = widgets->canvas;
    box_take_left(row, gap(widgets));
    const Box cap = box_take_left(row, cap_width(widgets, label));
    box_take_left(row, gap(widgets));
    draw_trim(canvas, box_band(cap, CAP_HEIGHT), ink_fade(INK_ACCENT, 0.12f));
    draw_outline(canvas, box_band(cap, CAP_HEIGHT), ink_fade(INK_ACCENT, 0.25f));
    draw_text(canvas, cap, (TextStyle){TYPE_SMALL, ALIGN_CENTRE, INK_ACCENT}, label);
}

static float tip_width(const Widgets *widgets, const char *keys, const char *meaning)
{
    const float text = text_width(widgets->canvas, TYPE_SMALL, meaning);
    return cap_width(widgets, keys) + text + gap(widgets) * (text > 0 ? 3 : 1) +
           widgets_padding(widgets, text > 0 ? 1 : 0);
}

float widgets_button_width(const Widgets *widgets, Shortcut key, const char *meaning)
{
    return tip_width(widgets, shortcut_label(key).text, meaning);
}

void widgets_tip(Widgets *widgets, Box *row, const char *keys, const char *meaning)
{
    if (tip_width(widgets, keys, meaning) > row->width + 0.5f)
        return;
    Box box = box_take_left(row, tip_width(widgets, keys, meaning));
    widgets_cap(widgets, &box, keys);
    draw_text(widgets->canvas, box, (TextStyle){TYPE_SMALL, ALIGN_LEFT, INK_MUTED}, meaning);
}

void widgets_button(Widgets *widgets, Box *row, Shortcut key, const char *meaning)
{
    const Box box = {row->x, row->y, widgets_button_width(widgets, key, meaning), row->height};
    if (box.width > row->width + 0.5f)
        return;
    if (widgets_add_hotspot(widgets, (Hotspot){.box = box, .key = key}))
        draw_plate(widgets->canvas, box, INK_CHOSEN);
    widgets_tip(widgets, row, shortcut_label(key).text, meaning);
}

void widgets_command(Widgets *widgets, Box *row, EditCommand command, const char *meaning)
{
    widgets_button(widgets, row, command_shortcut(command, false),
                   meaning ? meaning : command_name(command));
}

bool list_handle(List *list, const EditInput *key)
{
    const int32_t across = max_i32(list->columns, 1), page = across * max_i32(list->rows, 1);
    const struct {
        InputCode code;
        int32_t step;
    } moves[] = {{INPUT_KEY_UP, -across},        {INPUT_KEY_DOWN, across},
                 {INPUT_KEY_PAGE_UP, -page},     {INPUT_KEY_PAGE_DOWN, page},
                 {INPUT_KEY_HOME, -list->count}, {INPUT_KEY_END, list->count},
                 {INPUT_KEY_LEFT, -1},           {INPUT_KEY_RIGHT, 1}};
    for (int32_t i = 0; i < (across > 1 ? 8 : 6); i++) {
        if (key->code == moves[i].code) {
            list->chosen = clamp_i32(list->chosen + moves[i].step, 0, max_i32(list->count - 1, 0));
            return true;
        }
    }
    return false;
}

int32_t list_lay_out(List *list, Widgets *widgets, Box box, int32_t columns, float row_height)
{
    list->columns = max_i32(columns, 1);
    list->rows = max_i32((int32_t)(box.height / row_height + 0.01f), 1);
    list->chosen = clamp_i32(list->chosen, 0, max_i32(list->count - 1, 0));
    const int32_t all = divide_up(list->count, list->columns), row = list->chosen / list->columns;
    int32_t top = clamp_i32(list->first / list->columns, row - list->rows + 1, row);
    top = clamp_i32(top, 0, max_i32(all - list->rows, 0));
    list->first = top * list->columns;
    if (all > list->rows) {
        const float share = box.height / (float)all;
        const Box thumb = {box.x + box.width + widgets_padding(widgets, 3),
                           box.y + share * (float)top, widgets->canvas->grid ? CANVAS_COLUMN : 2,
                           max_f(share * (float)list->rows, CANVAS_LINE)};
        draw_plate(widgets->canvas, thumb, ink_fade(INK_FAINT, 0.6f));
    }
    return min_i32(list->count, list->first + list->rows * list->columns);
}
