#include "settings_panel.h"

#include <ctype.h>
#include <string.h>

#include "areas.h"
#include "cub3d/base/array.h"
#include "meaning.h"
#include "revision.h"
#include "setting_values.h"
#include "statements.h"
#include "things.h"
#include "thumbnails.h"

#define ELEMENT(identifier, kind, words)                                                           \
    {                                                                                              \
        .name = (identifier), .type = SCENE_VALUE_##kind, .usual = "", .help = (words)             \
    }

static const SceneSetting ELEMENTS[] = {
    ELEMENT("TITLE", TEXT, "The scene's name"),
    ELEMENT("NO", SURFACE, "The wall seen when looking north"),
    ELEMENT("SO", SURFACE, "The wall seen when looking south"),
    ELEMENT("WE", SURFACE, "The wall seen when looking west"),
    ELEMENT("EA", SURFACE, "The wall seen when looking east"),
    ELEMENT("F", SURFACE, "The usual floor"),
    ELEMENT("C", SURFACE, "The usual ceiling"),
    ELEMENT("SKY", SURFACE, "A panorama in place of the ceiling"),
    ELEMENT("AMBIENT", COLOR, "The light where no lamp reaches"),
    ELEMENT("FOG", TEXT, "Colour and distance: 20,24,32 12"),
    ELEMENT("GOAL", TEXT, "Shown on the map and when paused"),
    ELEMENT("BRIEF", TEXT, "Shown before the level"),
    ELEMENT("NEXT", SCENE, "The scene that the exit leads to"),
    ELEMENT("MUSIC", SOUND, "A sound file to loop"),
};

static const float PANEL_WIDTH = 232, NAME_WIDTH = 88, ROW_HEIGHT = 17;

static bool is_terrain(const SceneSetting *setting)
{
    return (setting->kinds & SCENE_SETTING_IN_AREA) != 0;
}

static void list_settings(SettingsPanel *panel, TileKind kind)
{
    enum { MOST_TOLD_APART = 4 };
    int32_t count;
    const SceneSetting *settings = scene_settings(&count);
    /* The fewer kinds share a setting, the more it says about this one, and the sooner it comes.
     * Pictures come late, since the palette paints them too. */
    for (int32_t sharers = 1; sharers <= MOST_TOLD_APART; sharers++) {
        for (int32_t i = 0; i < count && panel->list.count < PANEL_MOST_ROWS; i++) {
            const int32_t rank =
                setting_is_picture(&settings[i])
                    ? MOST_TOLD_APART
                    : min_i32(__builtin_popcount(settings[i].kinds), MOST_TOLD_APART);
            if ((settings[i].kinds >> kind & 1) && rank == sharers)
                panel->rows[panel->list.count++] = &settings[i];
        }
    }
}

bool settings_panel_open(SettingsPanel *panel, Source *source, EditorNotice *notice,
                         const CellRange *box, Cell cell)
{
    *panel = (SettingsPanel){.source = source, .notice = notice, .is_of_scene = !box};
    if (!box) {
        for (; panel->list.count < ARRAY_COUNT(ELEMENTS); panel->list.count++)
            panel->rows[panel->list.count] = &ELEMENTS[panel->list.count];
        return true;
    }
    panel->box = *box;
    panel->cell = cell_range_holds(*box, cell) ? cell : box->first;
    if (source_kind(source, panel->cell) == TILE_VOID) {
        notice_complain(notice, "the void has no settings: F2 has those of the scene");
        return false;
    }
    list_settings(panel, source_kind(source, panel->cell));
    return true;
}

void settings_panel_close(SettingsPanel *panel)
{
    text_field_close(&panel->field);
}

/* How many cells share the character, if it is one whose settings can be changed for all. */
static int32_t count_alike(const SettingsPanel *panel)
{
    const uint8_t symbol = source_symbol(panel->source, panel->cell);
    const bool is_plain = symbol == SYMBOL_FLOOR || symbol == SYMBOL_WALL || symbol == SYMBOL_VOID;
    return panel->is_of_scene || is_plain || cell_range_count(panel->box) > 1 ||
                   source_put(panel->source, panel->cell)
               ? 1
               : panel->source->uses[symbol].count;
}

/* Empty if the file leaves it to the default. */
static Span written_value(const SettingsPanel *panel, const SceneSetting *setting)
{
    if (panel->is_of_scene) {
        const OutlineLine *line = statement_find(panel->source, setting->name);
        return line ? line->value : span_of("");
    }
    if (is_terrain(setting) && !panel->is_for_alike)
        return areas_value(panel->source, panel->cell, setting->name);
    return meaning_settings_value(meaning_settings(source_meaning(panel->source, panel->cell)),
                                  setting->name);
}

static Span shown_value(const SettingsPanel *panel, const SceneSetting *setting)
{
    const Span written = written_value(panel, setting);
    return written.length > 0 ? written : span_of(setting->usual);
}

static Region subject_of(const SettingsPanel *panel, const SceneSetting *setting)
{
    const Source *source = panel->source;
    Region region = region_of_box(panel->is_for_alike ? source->symbols.box : panel->box, 0);
    const TileKind kind = source_kind(source, panel->cell);
    FOR_EACH_CELL (cell, region.box) {
        if (panel->is_for_alike)
            region_set(&region, cell,
                       source_symbol(source, cell) == source_symbol(source, panel->cell) &&
                           !source_put(source, cell));
        else
            region_set(&region, cell, is_terrain(setting) || source_kind(source, cell) == kind);
    }
    return region;
}

/* False, with a notice, if the scene reader refuses the value. */
static bool set_value(SettingsPanel *panel, Span value)
{
    const SceneSetting *setting = panel->rows[panel->list.chosen];
    Source *source = panel->source;
    Revision revision;
    revision_begin(&revision, source, REVISION_REFUSES_ERRORS);
    if (panel->is_of_scene) {
        statement_set(source, setting->name, value);
    } else {
        Region region = subject_of(panel, setting);
        (is_terrain(setting) && !panel->is_for_alike ? areas_set : things_set)(
            source, &region, setting->name, value);
        region_free(&region);
    }
    Error error;
    const bool is_taken = revision_end(&revision, &error) != REVISION_FAILED;
    if (!is_taken)
        notice_complain(panel->notice, error.text);
    return is_taken;
}

void settings_panel_take_picture(SettingsPanel *panel, const Brush *picture)
{
    const SceneSetting *setting = panel->rows[panel->list.chosen];
    const Span value = text_buffer_span(&picture->text);
    if (!span_is(value, "sky") || setting->type == SCENE_VALUE_CEILING)
        set_value(panel, value);
    else if (strcmp(setting->name, "SKY") == 0)
        set_value(panel, span_of("textures/sky/night.png"));
    else
        notice_complain(panel->notice, "only SKY and a cell's ceiling can be the sky");
}

static void step_value(SettingsPanel *panel, const SceneSetting *setting, int32_t way)
{
    char value[STEPPED_VALUE_SIZE];
    setting_step(setting, panel->source->scene, shown_value(panel, setting), way, value);
    set_value(panel, span_of(value));
}

static void handle_typing(SettingsPanel *panel, const EditInput *key)
{
    const Span typed = span_trim(text_buffer_span(&panel->field.text));
    if (key->code == INPUT_KEY_ESCAPE || (key_is_enter(key) && set_value(panel, typed)))
        text_field_close(&panel->field);
    else
        text_field_handle(&panel->field, key);
}

static PanelResult accept(SettingsPanel *panel, const SceneSetting *setting)
{
    if (setting_is_picture(setting))
        return PANEL_WANTS_PICTURE;
    if (setting->type == SCENE_VALUE_PATROL)
        return PANEL_WANTS_PATROL;
    if (setting->type == SCENE_VALUE_FLAG || setting->choice_count > 0)
        step_value(panel, setting, 1);
    else
        text_field_open(&panel->field, shown_value(panel, setting), setting_can_step(setting));
    return PANEL_STAYS;
}

PanelResult settings_panel_handle(SettingsPanel *panel, const EditInput *key)
{
    const SceneSetting *setting = panel->rows[panel->list.chosen];
    if (key->ctrl && !panel->field.is_open)
        return PANEL_IGNORES;
    if (panel->field.is_open) {
        handle_typing(panel, key);
    } else if (key_is_enter(key) || key->code == INPUT_KEY_SPACE) {
        return accept(panel, setting);
    } else if (key->code == INPUT_KEY_LEFT || key->code == INPUT_KEY_RIGHT) {
        if (setting_can_step(setting))
            step_value(panel, setting, key->code == INPUT_KEY_LEFT ? -1 : 1);
    } else if (key->code == INPUT_KEY_DELETE || key->code == INPUT_KEY_BACKSPACE) {
        set_value(panel, span_of(""));
    } else if (key->code == INPUT_KEY_A) {
        panel->is_for_alike = !panel->is_for_alike && count_alike(panel) > 1;
    } else if (key->code == INPUT_KEY_E) {
        text_field_open(&panel->field, shown_value(panel, setting), true);
    } else if (key->character && key->character <= INT8_MAX &&
               strchr("0123456789-.#", (int)key->character)) {
        text_field_open(&panel->field, span_of(""), false);
        text_field_handle(&panel->field, key);
    } else if (!list_handle(&panel->list, key)) {
        return PANEL_IGNORES;
    }
    return PANEL_STAYS;
}

Box settings_panel_place(const Widgets *widgets, Box *room)
{
    return box_take_right(room, min_f(PANEL_WIDTH + (widgets->canvas->grid ? 40 : 0), room->width));
}

static void draw_arrow(SettingsPanel *panel, Widgets *widgets, Box box, int32_t row, InputCode key)
{
    const bool is_hovered =
        widgets_add_hotspot(widgets, hotspot_of_item(box, &panel->list, row, key));
    if (is_hovered || row == panel->list.chosen)
        draw_symbol(widgets->canvas, box, TYPE_BODY, INK_ACCENT,
                    key == INPUT_KEY_LEFT ? SYMBOL_PREVIOUS : SYMBOL_NEXT);
}

static void draw_row(SettingsPanel *panel, Widgets *widgets, Box box, int32_t row)
{
    Canvas *canvas = widgets->canvas;
    const SceneSetting *setting = panel->rows[row];
    const bool is_chosen = row == panel->list.chosen;

    widgets_item(
        widgets,
        hotspot_of_item(box, panel->field.is_open ? NULL : &panel->list, row, INPUT_KEY_ENTER),
        is_chosen);
    box_take_left(&box, widgets_padding(widgets, 6));
    draw_text(canvas, box_take_left(&box, NAME_WIDTH - widgets_padding(widgets, 16)),
              (TextStyle){TYPE_BODY, ALIGN_LEFT, is_chosen ? INK_TEXT : INK_MUTED}, setting->name);
    if (is_chosen && panel->field.is_open) {
        text_field_draw(&panel->field, widgets, box);
        return;
    }
    const Box left = box_take_left(&box, 2 * CANVAS_COLUMN);
    const Box right = box_take_right(&box, 2 * CANVAS_COLUMN);
    if (setting_can_step(setting) && !panel->field.is_open) {
        draw_arrow(panel, widgets, left, row, INPUT_KEY_LEFT);
        draw_arrow(panel, widgets, right, row, INPUT_KEY_RIGHT);
    }
    Span value = shown_value(panel, setting);
    Ink color;
    if (ink_of_text(value, &color))
        draw_plate(
            canvas,
            box_inset(box_take_right(&box, 2 * CANVAS_COLUMN), 0, widgets_padding(widgets, 3)),
            color);
    else if (setting_is_picture(setting))
        value = picture_short_name(value);
    const Ink ink = written_value(panel, setting).length > 0 ? INK_TEXT : INK_FAINT;
    draw_format(canvas, box, (TextStyle){TYPE_BODY, ALIGN_LEFT, ink}, "%.*s",
                SPAN_ARGS(value.length > 0 ? value : span_of("\u2013")));
}

static void describe_subject(const SettingsPanel *panel, char *out, size_t size)
{
    const CellRange box = panel->box;
    const char *kind = tile_kind_name(source_kind(panel->source, panel->cell));
    if (panel->is_of_scene)
        snprintf(out, size, "Scene");
    else if (panel->is_for_alike)
        snprintf(out, size, "%s, all %d alike", kind, count_alike(panel));
    else if (cell_range_count(box) > 1)
        snprintf(out, size, "%s in %d by %d cells", kind, box.last.x - box.first.x + 1,
                 box.last.y - box.first.y + 1);
    else
        snprintf(out, size, "%s at %d,%d", kind, panel->cell.x, panel->cell.y);
    out[0] = (char)toupper((unsigned char)out[0]);
}

/* These put the cell's commands in reach of a mouse. */
static void draw_cell_commands(const SettingsPanel *panel, Widgets *widgets, Box upper, Box lower)
{
    const TileKind kind = source_kind(panel->source, panel->cell);
    widgets_command(widgets, &upper, DO_PICK_UP, NULL);
    widgets_command(widgets, &upper, DO_MOVE, NULL);
    widgets_command(widgets, &upper, DO_COPY, NULL);
    widgets_command(widgets, &lower, DO_PLAY, "Play");
    if (thing_can_turn(panel->source, panel->cell))
        widgets_command(widgets, &lower, DO_TURN, NULL);
    if (kind == TILE_ENEMY || kind == TILE_WALL)
        widgets_command(widgets, &lower, DO_CONNECT, kind == TILE_ENEMY ? "Patrol" : "Link");
}

/* From the bottom up. */
static void draw_keys(const SettingsPanel *panel, Widgets *widgets, Box *box)
{
    const float height = canvas_rows(widgets->canvas, ROW_HEIGHT);
    const bool is_typing = panel->field.is_open;
    if (!panel->is_of_scene) {
        const Box lower = box_take_bottom(box, height), upper = box_take_bottom(box, height);
        if (!is_typing)
            draw_cell_commands(panel, widgets, upper, lower);
    }
    Box row = box_take_bottom(box, height);
    if (is_typing) {
        widgets_button(widgets, &row, shortcut_of(INPUT_KEY_ENTER), "Set");
        widgets_button(widgets, &row, shortcut_of(INPUT_KEY_ESCAPE), "Leave as it was");
        return;
    }
    widgets_button(widgets, &row, shortcut_of(INPUT_KEY_E), "Type");
    widgets_button(widgets, &row, shortcut_of(INPUT_KEY_DELETE), "Default");
    if (count_alike(panel) > 1)
        widgets_button(widgets, &row, shortcut_of(INPUT_KEY_A),
                       panel->is_for_alike ? "One" : "All");
}

void settings_panel_draw(SettingsPanel *panel, Widgets *widgets, Box place)
{
    Canvas *canvas = widgets->canvas;
    char title[64];
    describe_subject(panel, title, sizeof title);
    Box box = widgets_dialog(widgets, place, (Point){place.width, place.height}, title, false);
    draw_keys(panel, widgets, &box);
    const Box help = box_take_bottom(&box, canvas_rows(canvas, 22));
    draw_trim(canvas, (Box){help.x, help.y, help.width, 0.5f}, INK_TRACK);
    draw_text(canvas, box_inset(help, widgets_padding(widgets, 4), 0),
              (TextStyle){TYPE_SMALL, ALIGN_LEFT, INK_CAUTION},
              panel->rows[panel->list.chosen]->help);
    const float height = canvas_rows(canvas, ROW_HEIGHT);
    const int32_t end = list_lay_out(&panel->list, widgets, box, 1, height);
    for (int32_t row = panel->list.first; row < end; row++)
        draw_row(panel, widgets, box_take_top(&box, height), row);
}
