#include "text_field.h"

enum { SHOWN_BYTES = 512 };

void text_field_open(TextField *field, Span text, bool is_selected)
{
    text_buffer_set(&field->text, text);
    field->caret = field->text.length;
    field->is_open = !field->text.failed;
    field->is_selected = is_selected;
}

void text_field_close(TextField *field)
{
    text_buffer_free(&field->text);
    field->is_open = false;
}

/* The start of the character before a place, for a `way` of -1, or after it, for 1. */
static int32_t step_from(const TextField *field, int32_t at, int32_t way)
{
    const int32_t length = field->text.length;
    do
        at = clamp_i32(at + way, 0, length);
    while (at > 0 && at < length && (field->text.bytes[at] & 0xC0) == 0x80);
    return at;
}

static void replace(TextField *field, int32_t from, int32_t to, Span typed)
{
    const Span old = text_buffer_span(&field->text);
    TextBuffer text = {0};
    if (!field->is_selected)
        text_buffer_add(&text, (Span){old.start, (size_t)from});
    text_buffer_add(&text, typed);
    const int32_t caret = text.length;
    if (!field->is_selected)
        text_buffer_add(&text, span_skip(old, (size_t)to));
    text_buffer_free(text.failed ? &text : &field->text);
    if (text.bytes) {
        field->text = text;
        field->caret = caret;
    }
}

void text_field_handle(TextField *field, const EditInput *key)
{
    const int32_t caret = field->caret;
    char bytes[4];
    if (key->code == INPUT_KEY_LEFT || key->code == INPUT_KEY_RIGHT)
        field->caret = step_from(field, caret, key->code == INPUT_KEY_LEFT ? -1 : 1);
    else if (key->code == INPUT_KEY_HOME || key->code == INPUT_KEY_END)
        field->caret = key->code == INPUT_KEY_HOME ? 0 : field->text.length;
    else if (key->code == INPUT_KEY_BACKSPACE)
        replace(field, step_from(field, caret, -1), caret, span_of(""));
    else if (key->code == INPUT_KEY_DELETE)
        replace(field, caret, step_from(field, caret, 1), span_of(""));
    else if (key->character && !character_is_control(key->character) && !key->ctrl)
        replace(field, caret, caret, (Span){bytes, character_to_utf8(key->character, bytes)});
    else
        return;
    field->is_selected = false;
}

static float width_between(const TextField *field, const Canvas *canvas, int32_t from, int32_t to)
{
    char part[SHOWN_BYTES];
    snprintf(part, sizeof part, "%.*s", to - from, text_buffer_span(&field->text).start + from);
    return text_width(canvas, TYPE_BODY, part);
}

void text_field_draw(const TextField *field, Widgets *widgets, Box box)
{
    Canvas *canvas = widgets->canvas;
    widgets_panel(widgets, box, INK_NIGHT, false);
    draw_outline(canvas, box, INK_ACCENT);
    box = box_inset(box, widgets_padding(widgets, 4), 0);
    /* As much before the caret as fits. */
    int32_t first = field->caret;
    while (first > 0 && field->caret - first < SHOWN_BYTES / 2 &&
           width_between(field, canvas, first, field->caret) < box.width - 4 * CANVAS_COLUMN)
        first = step_from(field, first, -1);
    const float caret = width_between(field, canvas, first, field->caret);
    const Box band = box_band(box, canvas->grid ? CANVAS_LINE : 13);
    if (field->is_selected)
        draw_plate(canvas, (Box){box.x, band.y, caret, band.height}, INK_CHOSEN);
    draw_plate(canvas, (Box){box.x + caret, band.y, canvas->grid ? CANVAS_COLUMN : 1, band.height},
               ink_fade(INK_ACCENT, canvas->grid ? 0.6f : 1));
    draw_text(canvas, box, (TextStyle){TYPE_BODY, ALIGN_LEFT, INK_TEXT},
              text_buffer_span(&field->text).start + first);
}
