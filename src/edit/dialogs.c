#include "dialogs.h"

#include "command_menu.h"

void dialogs_close(Dialogs *dialogs)
{
    settings_panel_close(&dialogs->settings);
    text_panel_close(&dialogs->text);
    dialogs->open = DIALOG_NONE;
}

void dialogs_free(Dialogs *dialogs)
{
    dialogs_close(dialogs);
    brush_palette_free(&dialogs->palette);
}

void dialogs_show_line(Dialogs *dialogs, int32_t line)
{
    dialogs_close(dialogs);
    text_panel_open(&dialogs->text, dialogs->bench->source, dialogs->bench->notice, line);
    dialogs->open = DIALOG_TEXT;
}

/* The line that says most about the cell under the cursor. */
static int32_t line_of_cursor(const Workbench *bench)
{
    const Source *source = bench->source;
    const PlacedLine *put = source_put(source, bench->aim.cell);
    const OutlineLine *line =
        put ? put->line : source->uses[source_symbol(source, bench->aim.cell)].line;
    if (line || source->outline.row_count == 0)
        return line ? line->line : 1;
    return source->outline.rows[clamp_i32(bench->aim.cell.y, 0, source->outline.row_count - 1)]
        .line;
}

bool dialogs_obey(Dialogs *dialogs, EditCommand command)
{
    Workbench *bench = dialogs->bench;
    const CellRange subject = workbench_subject(bench);
    if (command == DO_MENU || command == DO_CANCEL) {
        dialogs->open = DIALOG_MENU;
    } else if (command == DO_PALETTE) {
        brush_palette_open(&dialogs->palette, bench->source, false);
        dialogs->open = DIALOG_PALETTE;
    } else if (command == DO_TEXT) {
        dialogs_show_line(dialogs, line_of_cursor(bench));
    } else if (command == DO_SETTINGS || command == DO_SCENE_SETTINGS) {
        if (settings_panel_open(&dialogs->settings, bench->source, bench->notice,
                                command == DO_SETTINGS ? &subject : NULL, bench->aim.cell))
            dialogs->open = DIALOG_SETTINGS;
    } else {
        return false;
    }
    return true;
}

bool dialogs_are_typing(const Dialogs *dialogs)
{
    return dialogs->settings.field.is_open || dialogs->text.field.is_open;
}

static void handle_palette(Dialogs *dialogs, const EditInput *key)
{
    const Brush *brush = brush_palette_handle(&dialogs->palette, key);
    if (brush && dialogs->open == DIALOG_PICTURE) {
        settings_panel_take_picture(&dialogs->settings, brush);
        dialogs->open = DIALOG_SETTINGS;
    } else if (brush) {
        workbench_take_brush(dialogs->bench, brush);
        dialogs->open = DIALOG_NONE;
    }
}

static EditCommand handle_settings(Dialogs *dialogs, const EditInput *key)
{
    switch (settings_panel_handle(&dialogs->settings, key)) {
    case PANEL_WANTS_PICTURE:
        brush_palette_open(&dialogs->palette, dialogs->bench->source, true);
        dialogs->open = DIALOG_PICTURE;
        return DO_NOTHING;
    case PANEL_WANTS_PATROL:
        return DO_CONNECT;
    case PANEL_IGNORES:
        return command_for_key(key);
    default:
        return DO_NOTHING;
    }
}

static EditCommand hand_to_dialog(Dialogs *dialogs, const EditInput *key)
{
    if (dialogs->open == DIALOG_MENU)
        return command_menu_handle(&dialogs->menu, key);
    if (dialogs->open == DIALOG_SETTINGS)
        return handle_settings(dialogs, key);
    if (dialogs->open == DIALOG_TEXT)
        return text_panel_handle(&dialogs->text, key) ? DO_NOTHING : command_for_key(key);
    handle_palette(dialogs, key);
    return DO_NOTHING;
}

EditCommand dialogs_handle(Dialogs *dialogs, const EditInput *key)
{
    if (key->code == INPUT_KEY_ESCAPE && !dialogs_are_typing(dialogs)) {
        dialogs->open = dialogs->open == DIALOG_PICTURE ? DIALOG_SETTINGS : DIALOG_NONE;
        return DO_NOTHING;
    }
    const Dialog dialog = dialogs->open;
    const EditCommand command = hand_to_dialog(dialogs, key);
    const bool keeps_panel = command == DO_UNDO || command == DO_REDO || command == DO_WORK_LIGHT ||
                             (command == DO_TURN && dialog == DIALOG_SETTINGS);
    /* A stray key must not paint a cell that the text hides. */
    if (dialog == DIALOG_TEXT && command > DO_PALETTE && command != DO_MENU)
        return DO_NOTHING;
    if (command != DO_NOTHING && (dialog == DIALOG_MENU || !keeps_panel))
        dialogs_close(dialogs);
    const bool only_closes = (dialog == DIALOG_MENU && command == DO_MENU) ||
                             (dialog == DIALOG_TEXT && command == DO_TEXT);
    return only_closes ? DO_NOTHING : command;
}

Box dialogs_leave_room(const Dialogs *dialogs, const Widgets *widgets, Box room)
{
    if (dialogs->open == DIALOG_SETTINGS || dialogs->open == DIALOG_PICTURE)
        settings_panel_place(widgets, &room);
    return room;
}

void dialogs_draw(Dialogs *dialogs, Widgets *widgets, Box room, const Preview *preview)
{
    if (dialogs->open == DIALOG_SETTINGS) {
        settings_panel_draw(&dialogs->settings, widgets, settings_panel_place(widgets, &room));
        return;
    }
    if (dialogs->open != DIALOG_NONE)
        widgets_veil(widgets, room);
    room = box_inset(room, widgets_padding(widgets, 8), widgets_padding(widgets, 6));
    if (dialogs->open == DIALOG_MENU)
        command_menu_draw(&dialogs->menu, widgets, room);
    else if (dialogs->open == DIALOG_TEXT)
        text_panel_draw(&dialogs->text, widgets, room, preview);
    else if (dialogs->open != DIALOG_NONE)
        brush_palette_draw(&dialogs->palette, widgets, room, dialogs->thumbnails);
}
