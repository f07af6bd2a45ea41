#include "text_panel.h"

#include <ctype.h>

#include "cub3d/scene/row_cursor.h"
#include "revision.h"

enum { NUMBER_WIDTH = 6 * CANVAS_COLUMN, LONGEST_SHOWN = 240 };

/* From 0. Past the last, it is the empty span at the end of the text. `next` is where the line
 * after it starts. */
static Span line_at(const Source *source, int32_t index, const char **next)
{
    LineReader reader = line_reader_start(document_text(source->document));
    Span line = {reader.rest.start, 0};
    for (int32_t i = 0; i <= index; i++) {
        if (!line_reader_next(&reader, &line))
            line = (Span){span_end(document_text(source->document)), 0};
    }
    *next = reader.rest.length > 0 ? reader.rest.start : span_end(document_text(source->document));
    return line;
}

static void count_lines(TextPanel *panel)
{
    LineReader reader = line_reader_start(document_text(panel->source->document));
    for (Span line; line_reader_next(&reader, &line);)
        continue;
    panel->list.count = reader.number + 1;
    panel->list.chosen = clamp_i32(panel->list.chosen, 0, reader.number);
}

void text_panel_open(TextPanel *panel, Source *source, EditorNotice *notice, int32_t line)
{
    enum { LINES_ABOVE = 5 };
    text_panel_close(panel);
    *panel = (TextPanel){source, notice, .list = {.chosen = line - 1, .first = line - LINES_ABOVE}};
    count_lines(panel);
}

void text_panel_close(TextPanel *panel)
{
    text_field_close(&panel->field);
}

/* Frees the text. */
static void replace(TextPanel *panel, Span old, TextBuffer *text)
{
    Error error;
    error_no_memory(&error);
    if (text->failed ||
        revision_type(panel->source, old, text_buffer_span(text), &error) == REVISION_FAILED)
        notice_complain(panel->notice, error.text);
    text_buffer_free(text);
    count_lines(panel);
}

static void accept_typing(TextPanel *panel)
{
    const Source *source = panel->source;
    const char *next;
    Span old = line_at(source, panel->list.chosen, &next);
    const Span whole = document_text(source->document);
    TextBuffer text = {0};
    if (panel->is_inserting && old.start == span_end(whole) && whole.length > 0 &&
        old.start[-1] != '\n' && old.start[-1] != '\r')
        text_buffer_add(&text, source->line_end);
    text_buffer_add(&text, text_buffer_span(&panel->field.text));
    if (panel->is_inserting) {
        text_buffer_add(&text, source->line_end);
        old.length = 0;
    }
    replace(panel, old, &text);
}

/* Exchanges a line with the next. */
static void swap_lines(TextPanel *panel, int32_t upper, int32_t way)
{
    if (upper < 0 || upper + 2 >= panel->list.count)
        return;
    const char *next;
    const Span first = line_at(panel->source, upper, &next);
    const Span second = line_at(panel->source, upper + 1, &next);
    TextBuffer text = {0};
    text_buffer_add(&text, second);
    text_buffer_add(&text, span_between(span_end(first), second.start));
    text_buffer_add(&text, first);
    panel->list.chosen += way;
    replace(panel, span_between(first.start, span_end(second)), &text);
}

bool text_panel_handle(TextPanel *panel, const EditInput *key)
{
    count_lines(panel);
    const int32_t chosen = panel->list.chosen;
    const char *next;
    const Span line = line_at(panel->source, chosen, &next);
    if (panel->field.is_open) {
        if (key_is_enter(key))
            accept_typing(panel);
        if (key_is_enter(key) || key->code == INPUT_KEY_ESCAPE)
            text_field_close(&panel->field);
        else
            text_field_handle(&panel->field, key);
    } else if (key_is_enter(key) || key->code == INPUT_KEY_INSERT || key->code == INPUT_KEY_I) {
        panel->is_inserting = !key_is_enter(key) || chosen == panel->list.count - 1;
        text_field_open(&panel->field, panel->is_inserting ? span_of("") : line, false);
    } else if (key->code == INPUT_KEY_DELETE) {
        replace(panel, span_between(line.start, next), &(TextBuffer){0});
    } else if (key->shift && key->code == INPUT_KEY_UP) {
        swap_lines(panel, chosen - 1, -1);
    } else if (key->shift && key->code == INPUT_KEY_DOWN) {
        swap_lines(panel, chosen, 1);
    } else {
        return list_handle(&panel->list, key);
    }
    return true;
}

static const Diagnostic *fault_on_line(const Preview *preview, int32_t line)
{
    for (int32_t i = 0; i < preview->fault_count; i++) {
        const Diagnostic *item = preview->faults[i].diagnostic;
        if (item->line == line && !item->path)
            return item;
    }
    return NULL;
}

static Ink ink_of_fault(const Diagnostic *fault)
{
    return fault->severity == SEVERITY_ERROR ? INK_DANGER : INK_CAUTION;
}

/* The map's characters stand in columns, whatever their widths. */
static void draw_line(const TextPanel *panel, Canvas *canvas, Box box, int32_t number, Span line)
{
    const SceneOutline *outline = &panel->source->outline;
    if (outline->row_count == 0 || number < outline->rows[0].line) {
        const bool is_comment = span_trim(line).length > 0 && span_trim(line).start[0] == '#';
        draw_format(canvas, box,
                    (TextStyle){TYPE_BODY, ALIGN_LEFT, is_comment ? INK_FAINT : INK_TEXT}, "%.*s",
                    min_i32((int32_t)line.length, LONGEST_SHOWN), line.start);
        return;
    }
    for (RowCursor at = row_cursor(line);
         row_cursor_next(&at) && (float)(at.next_column * CANVAS_COLUMN) <= box.width;) {
        const Box place = {box.x + (float)(at.column * CANVAS_COLUMN), box.y, CANVAS_COLUMN,
                           box.height};
        if (!row_cursor_is_blank(&at))
            draw_symbol(
                canvas, place, TYPE_BODY, at.character == SYMBOL_FLOOR ? INK_FAINT : INK_TEXT,
                at.character <= INT8_MAX && isgraph((int)at.character) ? at.character : '?');
    }
}

static void draw_foot(const TextPanel *panel, Widgets *widgets, Box *box, const Diagnostic *fault)
{
    Canvas *canvas = widgets->canvas;
    Box keys = box_take_bottom(box, canvas_rows(canvas, 18));
    const Box help = box_take_bottom(box, CANVAS_LINE), message = box_take_bottom(box, CANVAS_LINE);
    draw_trim(canvas, (Box){message.x, message.y, message.width, 0.5f}, INK_TRACK);
    if (fault) {
        draw_text(canvas, message, (TextStyle){TYPE_SMALL, ALIGN_LEFT, ink_of_fault(fault)},
                  fault->message);
        draw_text(canvas, help, (TextStyle){TYPE_SMALL, ALIGN_LEFT, INK_MUTED},
                  fault->help ? fault->help : "");
    }
    widgets_button(widgets, &keys, shortcut_of(INPUT_KEY_ENTER),
                   panel->field.is_open ? "Done" : "Edit");
    if (panel->field.is_open)
        return;
    widgets_button(widgets, &keys, shortcut_of(INPUT_KEY_I), "Insert");
    widgets_button(widgets, &keys, shortcut_of(INPUT_KEY_DELETE), "Remove");
    widgets_button(widgets, &keys, (Shortcut){INPUT_KEY_UP, .shift = true}, "");
    widgets_button(widgets, &keys, (Shortcut){INPUT_KEY_DOWN, .shift = true}, "Move");
    widgets_command(widgets, &keys, DO_NEXT_FAULT, NULL);
}

void text_panel_draw(TextPanel *panel, Widgets *widgets, Box room, const Preview *preview)
{
    Canvas *canvas = widgets->canvas;
    count_lines(panel);
    Box box = widgets_dialog(widgets, room, (Point){720, 420}, "The scene as text", false);
    draw_foot(panel, widgets, &box, fault_on_line(preview, panel->list.chosen + 1));
    List *list = &panel->list;
    const int32_t end = list_lay_out(list, widgets, box, 1, CANVAS_LINE);
    LineReader reader = line_reader_start(document_text(panel->source->document));
    for (int32_t i = 0; i < end; i++) {
        const bool is_typed = i == list->chosen && panel->field.is_open;
        Span line = span_of("");
        if (!(is_typed && panel->is_inserting) && !line_reader_next(&reader, &line))
            line = span_of("");
        if (i < list->first)
            continue;
        Box row = box_take_top(&box, CANVAS_LINE);
        const InputCode click = i == list->chosen ? INPUT_KEY_ENTER : INPUT_NONE;
        widgets_item(widgets, hotspot_of_item(row, panel->field.is_open ? NULL : list, i, click),
                     i == list->chosen);
        const Diagnostic *fault = fault_on_line(preview, i + 1);
        draw_format(canvas, box_take_left(&row, NUMBER_WIDTH - CANVAS_COLUMN),
                    (TextStyle){TYPE_SMALL, ALIGN_RIGHT, fault ? ink_of_fault(fault) : INK_FAINT},
                    "%s%d", fault ? "\u25CF " : "", i + 1);
        box_take_left(&row, CANVAS_COLUMN);
        if (is_typed)
            text_field_draw(&panel->field, widgets, row);
        else
            draw_line(panel, canvas, row, reader.number, line);
    }
}
