/* Drawing a page's list: choices, settings and bindings. */
#include "menu_state.h"

#include "../draw/buttons.h"
#include "cub3d/base/numeric.h"
#include "cub3d/ui/shapes.h"

#include <inttypes.h>

enum {
    SAVE_KIND_WIDTH = 12 * CANVAS_COLUMN,
    SAVE_HEALTH_WIDTH = 11 * CANVAS_COLUMN,
    SAVE_TIME_WIDTH = 7 * CANVAS_COLUMN
};
enum { ROW_HEIGHT = 25, SMALL_SCREEN_ROW_HEIGHT = 20, SMALL_SCREEN = 400 };
enum { ACTION_WIDTH = 16 * CANVAS_COLUMN, LEAST_WIDTH_FOR_TWO_DEVICES = 54 * CANVAS_COLUMN };

float rows_height(const Canvas *canvas, int32_t count)
{
    float height = canvas->height < SMALL_SCREEN ? SMALL_SCREEN_ROW_HEIGHT : ROW_HEIGHT;
    return (float)count * canvas_rows(canvas, height);
}

static void draw_setting(Menu *menu, Canvas *canvas, Box *room, SettingId id, bool selected)
{
    const SettingInfo *info = settings_info(id);
    MenuPlaces *places = &menu->places;
    float columns = (float)(int32_t)(room->width * 0.52f / CANVAS_COLUMN);
    Box control = box_take_right(room, columns * CANVAS_COLUMN);
    places->less = box_take_left(&control, 3 * CANVAS_COLUMN);
    places->more = box_take_right(&control, 3 * CANVAS_COLUMN);
    Box reading = control;
    box_take_right(&control, 5 * CANVAS_COLUMN);
    places->meter = control;

    Ink arrows = selected ? INK_ACCENT : INK_FAINT;
    TextStyle style = {TYPE_BODY, ALIGN_CENTRE, selected ? INK_TEXT : INK_MUTED};
    draw_symbol(canvas, places->less, TYPE_BODY, arrows, SYMBOL_PREVIOUS);
    draw_symbol(canvas, places->more, TYPE_BODY, arrows, SYMBOL_NEXT);
    SettingText value = settings_value_text(menu->settings, id);
    if (info->type == SETTING_NUMBER) {
        float share = (float)(menu->settings->values[id] - info->minimum) /
                      (float)(info->maximum - info->minimum);
        Box knob = {control.x + control.width * share - 1.5f, control.y, 3, control.height};
        draw_meter(canvas, control, share, selected ? INK_ACCENT : INK_FAINT);
        draw_trim(canvas, box_band(knob, 9), style.ink);
        style.align = ALIGN_RIGHT;
    } else {
        style.type = TYPE_LABEL;
        if (info->type == SETTING_SWITCH && menu->settings->values[id])
            style.ink = INK_ACCENT;
    }
    draw_text(canvas, reading, style, value.text);
}

/* Where bindings go in a row. A column that is left out has no width. */
typedef struct {
    Box desk, pad;
} BindingColumns;

/* A terminal has no pad, and a narrow screen shows the device in use. */
static BindingColumns binding_columns(const Menu *menu, const Canvas *canvas, Box row)
{
    bool has_room = row.width >= LEAST_WIDTH_FOR_TWO_DEVICES;
    float pad_share = menu->prompts.family == menu->pad_family ? 1 : 0;
    if (has_room && !canvas->grid)
        pad_share = 0.4f;
    box_take_left(&row, ACTION_WIDTH + (canvas->grid ? 4 * CANVAS_COLUMN : 0));
    Box pad = box_take_right(&row, row.width * pad_share);
    return (BindingColumns){row, pad};
}

/* As many of the action's buttons on the device as fit. A keyboard includes the mouse. */
static void draw_codes(Canvas *canvas, Box box, const Prompts *device, BindAction action, Ink ink)
{
    const Binding *binding = &device->settings->bindings.actions[action];
    const float gap = canvas->grid ? CANVAS_COLUMN : 4;
    Box rest = box;
    for (int32_t i = 0; i < binding->count; i++) {
        InputCode code = settings_swapped(device->settings, binding->codes[i]);
        InputFamily family = input_code_family(code);
        if ((family == INPUT_FAMILY_MOUSE ? INPUT_FAMILY_KEYBOARD : family) != device->family ||
            (device->layout && device->layout->lacks[code]))
            continue;
        const ButtonCap cap = button_cap(device, code);
        if (button_cap_width(canvas, &cap) > rest.width) {
            draw_text(canvas, rest, (TextStyle){TYPE_SMALL, ALIGN_LEFT, ink}, "\u2026");
            return;
        }
        button_cap_draw(canvas, &rest, &cap, ink);
        box_take_left(&rest, gap);
    }
    if (rest.x == box.x) /* it may have a combination */
        draw_text(canvas, box, (TextStyle){TYPE_SMALL, ALIGN_LEFT, INK_FAINT},
                  button_reaches(device, action) ? button_words(device, action).text : "\u2013");
}

static void draw_binding(const Menu *menu, Canvas *canvas, Box row, BindAction action,
                         bool selected)
{
    BindingColumns columns = binding_columns(menu, canvas, row);
    if (selected && menu_is_capturing(menu)) {
        columns.desk.width += columns.pad.width;
        draw_text(canvas, columns.desk, (TextStyle){TYPE_STRONG, ALIGN_LEFT, INK_CAUTION},
                  "Press a key or button");
        return;
    }
    Ink ink = selected ? INK_TEXT : INK_MUTED;
    const ButtonLayout *layout = menu->prompts.layout;
    draw_codes(canvas, columns.desk, &(Prompts){menu->settings, INPUT_FAMILY_KEYBOARD, layout},
               action, ink);
    draw_codes(canvas, columns.pad, &(Prompts){menu->settings, menu->pad_family, layout}, action,
               ink);
}

static void draw_group_heading(Menu *menu, Canvas *canvas, Box box, const char *label)
{
    box.y += canvas_rows(canvas, 2);
    draw_text(canvas, box, (TextStyle){TYPE_LABEL, ALIGN_LEFT, INK_ACCENT}, label);
    if (menu_page(menu)->kind == PAGE_CONTROLS) {
        const TextStyle style = {TYPE_LABEL, ALIGN_LEFT, INK_FAINT};
        BindingColumns columns = binding_columns(menu, canvas, box);
        draw_text(canvas, columns.desk, style, "Keyboard and mouse");
        draw_text(canvas, columns.pad, style,
                  menu->pad_family == INPUT_FAMILY_PAD ? "Gamepad" : "Joystick");
    }
    draw_trim(canvas, (Box){box.x, box.y + box.height - 4, box.width, 0.6f}, INK_TRACK);
}

static void draw_time(Canvas *canvas, Box *row, uint32_t seconds, Ink ink)
{
    box_take_right(row, CANVAS_COLUMN);
    draw_format(canvas, box_take_right(row, SAVE_TIME_WIDTH),
                (TextStyle){TYPE_BODY, ALIGN_RIGHT, ink}, "%" PRIu32 ":%02" PRIu32,
                seconds / SECONDS_A_MINUTE, seconds % SECONDS_A_MINUTE);
}

static void draw_record(Canvas *canvas, Box *row, const MenuLevel *level, Ink ink)
{
    if (level->seconds == 0)
        return;
    draw_time(canvas, row, (uint32_t)level->seconds, ink);
    draw_text(canvas, box_take_right(row, SAVE_HEALTH_WIDTH),
              (TextStyle){TYPE_LABEL, ALIGN_RIGHT, level->rank == RANK_GHOST ? INK_ACCENT : ink},
              rank_name(level->rank));
}

static void draw_save(Canvas *canvas, Box row, const SaveLabel *save, Ink ink)
{
    const TextStyle figure = {TYPE_BODY, ALIGN_RIGHT, ink};
    box_take_left(&row, SAVE_KIND_WIDTH);
    draw_time(canvas, &row, save->tick / TICKS_PER_SECOND, ink);
    draw_format(canvas, box_take_right(&row, SAVE_HEALTH_WIDTH), figure, "%" PRId32 " health",
                save->health);
    draw_text(canvas, row, (TextStyle){TYPE_STRONG, ALIGN_LEFT, ink}, save->title);
}

static void draw_selection(Canvas *canvas, Box box)
{
    draw_plate(canvas, box, ink_fade(INK_ACCENT, canvas->grid ? 0.3f : 0.07f));
    if (canvas->grid) {
        draw_symbol(canvas, box_take_left(&box, CANVAS_COLUMN), TYPE_STRONG, INK_ACCENT, '>');
        return;
    }
    draw_fade(canvas, box, ALIGN_LEFT, ink_fade(INK_ACCENT, 0.2f));
    draw_trim(canvas, box_take_left(&box, 2), INK_ACCENT);
}

static void draw_row(Menu *menu, Canvas *canvas, Box box, const Row *row, bool selected)
{
    if (row->kind == ROW_HEADING) {
        draw_group_heading(menu, canvas, box, row->label);
        return;
    }
    if (selected)
        draw_selection(canvas, box);
    if (row->kind == ROW_BINDING)
        draw_binding(menu, canvas, box, (BindAction)row->subject, selected);
    box_take_left(&box, canvas->grid ? 2 * CANVAS_COLUMN : 12);
    if (row->kind == ROW_SETTING)
        draw_setting(menu, canvas, &box, (SettingId)row->subject, selected);
    if (row->kind == ROW_SAVE)
        draw_save(canvas, box, &menu->content.saves[row->subject], selected ? INK_TEXT : INK_MUTED);
    if (row->kind == ROW_LEVEL)
        draw_record(canvas, &box, &menu->content.levels.items[row->subject],
                    selected ? INK_TEXT : INK_MUTED);
    PageKind page = menu_page(menu)->kind;
    Type type = (page == PAGE_SCREEN && row->kind != ROW_SETTING) || page == PAGE_DIFFICULTY ||
                        page == PAGE_REPLACE
                    ? TYPE_CHOICE
                    : TYPE_BODY;
    draw_text(canvas, box, (TextStyle){type, ALIGN_LEFT, selected ? INK_TEXT : INK_MUTED},
              menu_page(menu)->story_rest > 0 ? "More" : row->label);
}

static void draw_scroll_bar(Canvas *canvas, Box bar, const Page *page, int32_t shown)
{
    if (canvas->grid) {
        if (page->scroll > 0)
            draw_symbol(canvas, box_take_top(&bar, CANVAS_LINE), TYPE_BODY, INK_MUTED, SYMBOL_UP);
        if (page->scroll + shown < page->count)
            draw_symbol(canvas, box_take_bottom(&bar, CANVAS_LINE), TYPE_BODY, INK_MUTED,
                        SYMBOL_DOWN);
        return;
    }
    bar = box_take_right(&bar, 1.5f);
    draw_trim(canvas, bar, INK_TRACK);
    float each = bar.height / (float)page->count;
    draw_trim(canvas,
              (Box){bar.x, bar.y + each * (float)page->scroll, bar.width, each * (float)shown},
              INK_MUTED);
}

static void scroll_to_selection(Page *page, int32_t shown)
{
    bool under_first_heading = page->selected == 1 && page->rows[0].kind == ROW_HEADING;
    page->scroll = min_i32(page->scroll, under_first_heading ? 0 : page->selected);
    page->scroll = clamp_i32(page->scroll, page->selected - shown + 1, page->count - shown);
}

void rows_draw(Menu *menu, Canvas *canvas, Box room)
{
    Page *page = menu_page(menu);
    float row_height = rows_height(canvas, 1);
    int32_t shown = clamp_i32((int32_t)(room.height / row_height + 0.01f), 1, page->count);
    scroll_to_selection(page, shown);
    room.height = (float)shown * row_height;
    if (shown < page->count)
        draw_scroll_bar(canvas, box_take_right(&room, CANVAS_COLUMN), page, shown);
    menu->places.list = room;
    menu->places.row_height = row_height;
    menu->places.rows_shown = shown;
    for (int32_t i = page->scroll; i < page->scroll + shown; i++)
        draw_row(menu, canvas, box_take_top(&room, row_height), &page->rows[i],
                 i == page->selected);
}
