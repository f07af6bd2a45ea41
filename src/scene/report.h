/* Adding to a scene's diagnostics. Users' text may be passed as it is: it is escaped here. */
#ifndef CUB3D_SCENE_REPORT_H
#define CUB3D_SCENE_REPORT_H

#include "cub3d/base/error.h"
#include "places.h"

enum { LONGEST_QUOTE = 200 };

/* The arguments of "%.*s", for a span that may be megabytes long. */
#define QUOTE(span)                                                                                \
    (int)((span).length < LONGEST_QUOTE ? (span).length : LONGEST_QUOTE), (span).start

/* Returns the new item, valid until the next; or NULL if it was only counted. */
Diagnostic *report(Parser *parser, Severity severity, Place place, const char *format, ...)
    PRINTF_LIKE(4, 5);

/* The same at a cell of the map, quoting the rows round it. */
Diagnostic *report_cell(Parser *parser, Severity severity, Cell cell, const char *format, ...)
    PRINTF_LIKE(4, 5);

/* These two take NULL, and then do nothing. */
void report_help(Diagnostic *item, const char *format, ...) PRINTF_LIKE(2, 3);

/* Suggests the nearest of `words`, or lists them if none is near. */
void report_choices(Diagnostic *item, Span word, const char *const words[], int32_t count);

/* An error under `strict`, and otherwise nothing. */
void report_if_strict(Parser *parser, Place place, const char *what);

/* Whether the caller has asked for the load to end, which is then an error. */
bool report_if_stopped(Parser *parser);

/* Returns false. */
bool report_no_memory(Parser *parser);

/* For what plays, but is refused under `strict`. */
static inline Severity lenient_severity(const Parser *parser)
{
    return parser->options->strict ? SEVERITY_ERROR : SEVERITY_WARNING;
}

#endif
