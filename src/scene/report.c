#include "report.h"

#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

#include "cub3d/base/array.h"
#include "cub3d/base/numeric.h"
#include "excerpt.h"
#include "printable.h"

enum { MESSAGE_CAPACITY = 2048, CONTEXT_ROWS = 2 };

PRINTF_LIKE(1, 0) static char *format_escaped(const char *format, va_list arguments)
{
    char raw[MESSAGE_CAPACITY];
    (void)vsnprintf(raw, sizeof raw, format, arguments);
    char bytes[MESSAGE_CAPACITY * PRINTABLE_ESCAPE_LENGTH];
    Printable text = {bytes, sizeof bytes, 0};
    printable_add_escaped(&text, span_of(raw));
    return printable_copy(&text);
}

/* Makes room for an item, after those at the same spot or before it. */
static Diagnostic *insert(Diagnostics *list, int32_t line, int32_t column)
{
    Diagnostic *items =
        array_reserve(list->items, &list->capacity, (int32_t)list->count + 1, sizeof *items);
    if (!items)
        return NULL;
    list->items = items;
    size_t index = list->count++;
    for (; index > 0; index--) {
        const Diagnostic *before = &items[index - 1];
        if (before->line < line || (before->line == line && before->column <= column))
            break;
        items[index] = *before;
    }
    items[index] = (Diagnostic){.line = line, .column = column};
    return &items[index];
}

/* Counts a finding, and says whether there is room to list it. */
static bool admit(Parser *parser, Severity severity)
{
    return ++parser->diagnostics->totals[severity] <= DIAGNOSTICS_MAX_LISTED;
}

PRINTF_LIKE(4, 0)
static Diagnostic *add(Parser *parser, Severity severity, Place place, const char *format,
                       va_list arguments)
{
    char *message = format_escaped(format, arguments);
    Diagnostic *item =
        message ? insert(parser->diagnostics, max_i32(place.line, 1), place_column(place)) : NULL;
    if (!item) {
        free(message);
        parser->diagnostics->is_out_of_memory |= severity == SEVERITY_ERROR;
        return NULL;
    }
    item->severity = severity;
    item->message = message;
    item->path = place.in_legend ? strdup(parser->legend_path) : NULL;
    return item;
}

Diagnostic *report(Parser *parser, Severity severity, Place place, const char *format, ...)
{
    if (!admit(parser, severity))
        return NULL;
    va_list arguments;
    va_start(arguments, format);
    Diagnostic *item = add(parser, severity, place, format, arguments);
    va_end(arguments);
    if (item && place.line > 0)
        item->excerpt = excerpt_create(&place, 1, place);
    return item;
}

Diagnostic *report_cell(Parser *parser, Severity severity, Cell cell, const char *format, ...)
{
    if (!admit(parser, severity))
        return NULL;
    Place place = place_of_cell(parser, cell);
    va_list arguments;
    va_start(arguments, format);
    Diagnostic *item = add(parser, severity, place, format, arguments);
    va_end(arguments);
    int32_t top = max_i32(cell.y - CONTEXT_ROWS, 0);
    int32_t end = min_i32(cell.y + CONTEXT_ROWS + 1, parser->rows.count);
    if (item)
        item->excerpt = excerpt_create(&parser->rows.items[top], end - top, place);
    return item;
}

void report_help(Diagnostic *item, const char *format, ...)
{
    if (!item)
        return;
    va_list arguments;
    va_start(arguments, format);
    free(item->help);
    item->help = format_escaped(format, arguments);
    va_end(arguments);
}

void report_choices(Diagnostic *item, Span word, const char *const words[], int32_t count)
{
    int32_t nearest = item ? span_nearest(word, words, count) : -1;
    if (nearest >= 0) {
        report_help(item, "did you mean '%s'?", words[nearest]);
        return;
    }
    char bytes[MESSAGE_CAPACITY];
    Printable list = {bytes, sizeof bytes, 0};
    for (int32_t i = 0; item && i < count; i++) {
        printable_add(&list, span_of(i > 0 ? ", " : ""));
        printable_add(&list, span_of(words[i]));
    }
    report_help(item, "choose from: %.*s", (int)list.length, bytes);
}

void report_if_strict(Parser *parser, Place place, const char *what)
{
    if (parser->options->strict)
        report(parser, SEVERITY_ERROR, place, "--strict does not allow %s", what);
}

bool report_if_stopped(Parser *parser)
{
    if (!parser->is_stopped && progress_is_stopped(parser->options->progress)) {
        parser->is_stopped = true;
        report(parser, SEVERITY_ERROR, (Place){0}, "loading was stopped");
    }
    return parser->is_stopped;
}

bool report_no_memory(Parser *parser)
{
    if (!parser->diagnostics->is_out_of_memory)
        report(parser, SEVERITY_ERROR, (Place){0}, "out of memory");
    parser->diagnostics->is_out_of_memory = true;
    return false;
}
