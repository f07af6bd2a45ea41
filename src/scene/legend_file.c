/* legend.txt: TILE lines and FACES for scenes that one would rather not edit. */
#include <stdlib.h>
#include <string.h>

#include "elements.h"
#include "list.h"
#include "paths.h"
#include "syntax.h"
#include "values.h"

enum { MOST_LEGEND_BYTES = 1 << 20 };

static void read_line(Parser *parser, Span line)
{
    ElementLine element;
    if (element_split(parser, line, &element) &&
        (span_is(element.word, "TILE") || span_is(element.word, "FACES")))
        element_read(parser, &element);
    else
        report(parser, SEVERITY_WARNING, parser->line,
               "a legend holds only TILE lines and FACES; the line is ignored");
}

void legend_file_read(Parser *parser)
{
    char path[PATH_CAPACITY];
    if (parser->options->strict || !paths_find_above(parser, "legend.txt", path))
        return;
    FileContents file = {0};
    Error error;
    if (!file_read(&file, path, MOST_LEGEND_BYTES, &error)) {
        report(parser, error_is_no_memory(&error) ? SEVERITY_ERROR : SEVERITY_WARNING, (Place){0},
               "cannot read '%s': %s", path, error.text);
        return;
    }
    if (!scratch_keep(parser, file.bytes))
        return;
    parser->legend_path = value_keep(parser, strdup(path));
    LineReader lines = line_reader_start((Span){file.bytes, file.size});
    for (Span written; parser->legend_path && line_reader_next(&lines, &written);) {
        const Span whole = element_plain_line(parser, written);
        const Span line = span_trim(whole);
        parser->line =
            (Place){.line = lines.number, .text = whole, .at = line.start, .in_legend = true};
        if (line.length > 0 && !syntax_is_comment(line))
            read_line(parser, line);
    }
    parser->line = (Place){0};
    parser->elements[SLOT_FACES] = (Element){0}; /* the scene may have its own */
}
