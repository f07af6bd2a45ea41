/* Text on a canvas: measuring, cutting and wrapping, for glyphs and for a terminal's cells. */
#include "cub3d/ui/draw.h"

#include "cub3d/base/numeric.h"
#include "glyphs.h"
#include "letters.h"

#include <math.h>
#include <stdarg.h>

static const struct {
    float size, tracking; /* in units */
    FontWeight weight;
    bool capitals, bold_on_terminal;
} TYPES[] = {
    [TYPE_BODY] = {8.6f, 0.1f, FONT_REGULAR, false, false},
    [TYPE_STRONG] = {8.6f, 0.1f, FONT_BOLD, false, true},
    [TYPE_SMALL] = {7.2f, 0.1f, FONT_REGULAR, false, false},
    [TYPE_LABEL] = {6.2f, 1.5f, FONT_REGULAR, true, false},
    [TYPE_CHOICE] = {10.2f, 0.4f, FONT_REGULAR, false, false},
    [TYPE_FIGURE] = {15, 0, FONT_REGULAR, false, true},
    [TYPE_SUBHEADING] = {12, 2, FONT_REGULAR, true, true},
    [TYPE_HEADING] = {21, 3.6f, FONT_THIN, true, true},
};

enum { LEAST_LEGIBLE_SIZE = 7 };

/* A type on a canvas. Lengths are in steps: pixels, or a terminal's columns. */
typedef struct {
    const Canvas *canvas;
    Type type;
    FontStyle font;
    float steps_per_unit;
} Setter;

static Setter setter_for(const Canvas *canvas, Type type)
{
    float scale = canvas->scale.x, size = TYPES[type].size * scale;
    /* Small type is raised to a legible size, but never past the body's. */
    float least = min_f(LEAST_LEGIBLE_SIZE, TYPES[TYPE_BODY].size * scale);
    FontStyle font = {nearest_pixel(max_f(size, least)), TYPES[type].weight,
                      nearest_pixel(TYPES[type].tracking * scale)};
    return (Setter){canvas, type, font, canvas->grid ? 1.0f / CANVAS_COLUMN : scale};
}

/* Whether every terminal gives the character exactly one column. */
static bool is_narrow(uint32_t character)
{
    enum { SOFT_HYPHEN = 0xAD, LATIN_END = 0x250, GREEK = 0x391, CYRILLIC_END = 0x460 };
    GlyphShape shape;
    if (character < LATIN_END)
        return character != SOFT_HYPHEN;
    return (character >= GREEK && character < CYRILLIC_END) || glyph_shape(character, &shape);
}

/* Takes the next character in the form in which it is shown: never one that a terminal obeys. */
static uint32_t next_shown(const Setter *setter, Span *rest)
{
    uint32_t character = letter_next(rest);
    if (setter->canvas->grid)
        character &= LETTER_CHARACTER_MASK;
    if (character == '\t' || character == '\n' || character == '\r')
        return ' ';
    if (character_is_control(character) || (setter->canvas->grid && !is_narrow(character)))
        return '?';
    return TYPES[setter->type].capitals ? letter_capital(character) : character;
}

static int32_t advance(const Setter *setter, uint32_t character)
{
    return setter->canvas->grid ? 1 : font_advance(setter->canvas->font, character, setter->font);
}

/* The longest start of `text` that fits in `room`, and its width. */
static Span fitting_start(const Setter *setter, Span text, int32_t room, int32_t *width)
{
    *width = 0;
    Span rest = text;
    while (rest.length) {
        Span after = rest;
        int32_t wider = *width + advance(setter, next_shown(setter, &after));
        if (wider > room)
            break;
        *width = wider;
        rest = after;
    }
    return (Span){text.start, text.length - rest.length};
}

static float span_width(const Setter *setter, Span text)
{
    int32_t width;
    fitting_start(setter, text, INT32_MAX, &width);
    return (float)width / setter->steps_per_unit;
}

float text_width(const Canvas *canvas, Type type, const char *text)
{
    Setter setter = setter_for(canvas, type);
    return span_width(&setter, span_of(text));
}

Type fitting_heading(const Canvas *canvas, const char *text, float width)
{
    return text_width(canvas, TYPE_HEADING, text) <= width ? TYPE_HEADING : TYPE_SUBHEADING;
}

static void put(Canvas *canvas, const Setter *setter, int32_t x, Box box, uint32_t character,
                Ink ink)
{
    float middle = box.y + box.height / 2;
    if (!canvas->grid) {
        int32_t top = nearest_pixel(middle * canvas->scale.y - (float)setter->font.size / 2);
        draw_mask(canvas, font_glyph(canvas->font, character, setter->font), x, top, ink);
        return;
    }
    TextCell *cell = canvas_take_cell(canvas, x, (int32_t)floorf(middle / CANVAS_LINE));
    if (cell) {
        cell->character = character;
        cell->foreground = rgb_unpack(ink);
        cell->bold = TYPES[setter->type].bold_on_terminal;
    }
}

/* Where to start something `width` steps wide. Its last letter's gap does not count. */
static int32_t aligned_start(const Setter *setter, Box box, Align align, int32_t width)
{
    int32_t gap = setter->canvas->grid ? 0 : font_letter_gap(setter->font);
    float spare = box.width * setter->steps_per_unit - (float)(width - gap);
    float share = align == ALIGN_LEFT ? 0 : align == ALIGN_CENTRE ? 0.5f : 1;
    return nearest_pixel(box.x * setter->steps_per_unit + spare * share);
}

static void draw_span(Canvas *canvas, Box box, TextStyle style, Span text)
{
    Setter setter = setter_for(canvas, style.type);
    int32_t room = nearest_pixel(box.width * setter.steps_per_unit), width;
    Span shown = fitting_start(&setter, text, room, &width);
    bool cut = shown.length < text.length;
    if (cut) {
        int32_t ellipsis = advance(&setter, SYMBOL_ELLIPSIS);
        if (ellipsis > room)
            return;
        shown = fitting_start(&setter, text, room - ellipsis, &width);
        width += ellipsis;
    }
    int32_t x = aligned_start(&setter, box, style.align, width);
    while (shown.length) {
        uint32_t character = next_shown(&setter, &shown);
        put(canvas, &setter, x, box, character, style.ink);
        x += advance(&setter, character);
    }
    if (cut)
        put(canvas, &setter, x, box, SYMBOL_ELLIPSIS, style.ink);
}

void draw_text(Canvas *canvas, Box box, TextStyle style, const char *text)
{
    draw_span(canvas, box, style, span_of(text));
}

void draw_format(Canvas *canvas, Box box, TextStyle style, const char *format, ...)
{
    char text[256];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    draw_text(canvas, box, style, text);
}

void draw_symbol(Canvas *canvas, Box box, Type type, Ink ink, uint32_t symbol)
{
    Setter setter = setter_for(canvas, type);
    put(canvas, &setter, aligned_start(&setter, box, ALIGN_CENTRE, advance(&setter, symbol)), box,
        symbol, ink);
}

/* Takes a line off `rest`: up to a newline, else the last space that fits, else mid-word. */
static Span take_line(const Setter *setter, Span *rest, float room)
{
    int32_t width;
    Span line = fitting_start(setter, *rest, nearest_pixel(room * setter->steps_per_unit), &width);
    Span after;
    if (!span_split(line, '\n', &line, &after) && line.length < rest->length) {
        size_t end = line.length;
        while (end > 0 && rest->start[end] != ' ' && rest->start[end] != '\n')
            end--;
        line.length = end ? end : line.length;
    }
    *rest = span_skip(*rest, line.length);
    if (rest->length && (rest->start[0] == ' ' || rest->start[0] == '\n'))
        *rest = span_skip(*rest, 1);
    return line;
}

static Span take_paragraph_line(const Setter *setter, Span *rest, Box *room)
{
    Span line = *rest;
    box_take_top(room, CANVAS_LINE);
    return room->height >= CANVAS_LINE ? take_line(setter, rest, room->width) : line;
}

void draw_paragraph(Canvas *canvas, Box box, TextStyle style, const char *text)
{
    Setter setter = setter_for(canvas, style.type);
    for (Span rest = span_of(text); rest.length && box.height >= CANVAS_LINE;) {
        Box row = {box.x, box.y, box.width, CANVAS_LINE};
        draw_span(canvas, row, style, take_paragraph_line(&setter, &rest, &box));
    }
}

Box paragraph_bounds(const Canvas *canvas, Box box, Type type, const char *text)
{
    Setter setter = setter_for(canvas, type);
    Box bounds = {box.x, box.y, 0, 0};
    for (Span rest = span_of(text); rest.length && box.height >= CANVAS_LINE;) {
        float width = span_width(&setter, take_paragraph_line(&setter, &rest, &box));
        bounds.width = clamp_f(width, bounds.width, box.width);
        bounds.height += CANVAS_LINE;
    }
    return bounds;
}

size_t paragraph_fit(const Canvas *canvas, Box box, Type type, const char *text)
{
    Setter setter = setter_for(canvas, type);
    Span rest = span_of(text);
    for (; rest.length && box.height >= CANVAS_LINE; box_take_top(&box, CANVAS_LINE))
        take_line(&setter, &rest, box.width);
    return (size_t)(rest.start - text);
}
