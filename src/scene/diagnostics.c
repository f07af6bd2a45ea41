#include "cub3d/scene/diagnostics.h"

#include <stdlib.h>
#include <string.h>

#include "cub3d/base/file.h"
#include "cub3d/base/text.h"

static const char *const SEVERITY_NAMES[SEVERITY_COUNT] = {"note", "warning", "error"};

typedef struct {
    const char *severity[SEVERITY_COUNT];
    const char *bold, *caret, *reset;
} Style;

static const Style PLAIN = {{"", "", ""}, "", "", ""};
static const Style COLORED = {
    {"\033[1;36m", "\033[1;35m", "\033[1;31m"}, "\033[1m", "\033[1;32m", "\033[0m"};

static void print_excerpt(const char *excerpt, FILE *stream, const Style *style)
{
    LineReader lines = line_reader_start(span_of(excerpt));
    for (Span line; line_reader_next(&lines, &line);) {
        bool numbered = span_trim(line).start[0] != '|';
        if (numbered)
            (void)fprintf(stream, "%.*s\n", SPAN_ARGS(line));
        else
            (void)fprintf(stream, "%.*s%s^%s\n", (int)line.length - 1, line.start, style->caret,
                          style->reset);
    }
}

static void print_path(const Diagnostics *diagnostics, FILE *stream)
{
    span_write_escaped(span_of(diagnostics->path ? diagnostics->path : "?"), stream);
}

static void print_item(const Diagnostics *diagnostics, const Diagnostic *item, FILE *stream,
                       const Style *style)
{
    (void)fputs(style->bold, stream);
    if (item->path)
        span_write_escaped(span_of(item->path), stream);
    else
        print_path(diagnostics, stream);
    (void)fprintf(stream, ":%d:%d: %s%s:%s %s%s%s\n", item->line, item->column,
                  style->severity[item->severity], SEVERITY_NAMES[item->severity], style->reset,
                  style->bold, item->message, style->reset);
    if (item->excerpt)
        print_excerpt(item->excerpt, stream, style);
    if (item->help)
        (void)fprintf(stream, "      = %s\n", item->help);
}

void diagnostics_print(const Diagnostics *diagnostics, FILE *stream, bool color)
{
    if (diagnostics->totals[SEVERITY_ERROR] > 0)
        (void)fputs("Error\n", stream);
    size_t listed[SEVERITY_COUNT] = {0};
    for (size_t i = 0; i < diagnostics->count; i++) {
        print_item(diagnostics, &diagnostics->items[i], stream, color ? &COLORED : &PLAIN);
        listed[diagnostics->items[i].severity]++;
    }
    for (int severity = 0; severity < SEVERITY_COUNT; severity++) {
        size_t unlisted = diagnostics->totals[severity] - listed[severity];
        if (unlisted == 0)
            continue;
        print_path(diagnostics, stream);
        if (severity == SEVERITY_ERROR && diagnostics->is_out_of_memory)
            (void)fputs(": error: out of memory\n", stream);
        else
            (void)fprintf(stream, ": %zu more %s%s not shown\n", unlisted, SEVERITY_NAMES[severity],
                          unlisted == 1 ? "" : "s");
    }
}

const Diagnostic *diagnostics_first(const Diagnostics *diagnostics, Severity severity)
{
    for (size_t i = 0; i < diagnostics->count; i++) {
        if (diagnostics->items[i].severity == severity)
            return &diagnostics->items[i];
    }
    return NULL;
}

Error diagnostic_in_words(const Diagnostics *diagnostics, const Diagnostic *item)
{
    Error words;
    if (item)
        error_set(&words, "%s:%d:%d: %s", path_name(diagnostics->path), item->line, item->column,
                  item->message);
    else
        error_no_memory(&words);
    return words;
}

void diagnostics_free(Diagnostics *diagnostics)
{
    for (size_t i = 0; i < diagnostics->count; i++) {
        free(diagnostics->items[i].path);
        free(diagnostics->items[i].message);
        free(diagnostics->items[i].excerpt);
        free(diagnostics->items[i].help);
    }
    free(diagnostics->items);
    free(diagnostics->path);
    *diagnostics = (Diagnostics){0};
}
