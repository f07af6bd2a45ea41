#include "script.h"

#include <stdlib.h>

#include "cub3d/base/file.h"
#include "cub3d/base/text.h"

enum { MAX_BYTES = 64 << 10 };

static const char *const ORDER_NAMES[ORDER_KIND_COUNT] = {"go", "look", "use"};

static bool read_cell(Span word, const Scene *scene, Cell *cell)
{
    Span column;
    Span row;
    int64_t x = 0;
    int64_t y = 0;
    if (!span_split(word, ',', &column, &row) ||
        !span_to_integer(column, 0, scene->width - 1, &x) ||
        !span_to_integer(row, 0, scene->height - 1, &y))
        return false;
    *cell = (Cell){(int32_t)x, (int32_t)y};
    return true;
}

/* It starts in one cell, facing another. */
static bool read_start(GameOptions *options, Span *rest, const Scene *scene, Error *error)
{
    Cell start;
    Cell faced;
    if (!read_cell(span_next_word(rest), scene, &start) ||
        !read_cell(span_next_word(rest), scene, &faced))
        return error_set(error, "'from' takes two cells of the map");
    options->has_start = true;
    options->start = cell_centre(start);
    options->start_heading = vec2_heading(vec2_sub(cell_centre(faced), options->start));
    return true;
}

/* `step` carries what lasts from line to line. */
static bool read_line(Script *script, Span rest, Step *step, const Scene *scene, Error *error)
{
    Span comment;
    span_split(rest, '#', &rest, &comment);
    for (Span word = span_next_word(&rest); word.length > 0; word = span_next_word(&rest)) {
        const int32_t kind = span_find(word, ORDER_NAMES, ORDER_KIND_COUNT);
        const int32_t bot = span_find(word, BOT_NAMES, BOT_KIND_COUNT);
        if (span_is(word, "from"))
            return read_start(&script->options, &rest, scene, error);
        if (bot >= 0)
            step->bot = (BotKind)bot;
        else if (kind >= 0)
            step->order.kind = (OrderKind)kind;
        else if (!read_cell(word, scene, &step->order.cell))
            return error_set(error, "'%.*s' is no order and no cell of the map", SPAN_ARGS(word));
        else if (script->count == SCRIPT_MAX_ORDERS)
            return error_set(error, "more than %d orders", SCRIPT_MAX_ORDERS);
        else
            script->steps[script->count++] = *step;
    }
    return true;
}

bool script_read(Script *script, const char *path, const Scene *scene, Error *error)
{
    FileContents file;
    if (!file_read(&file, path, MAX_BYTES, error))
        return error_prefix(error, "%s", path);
    script->count = 0;
    script->options = game_default_options();
    Step step = {.bot = BOT_SNEAKER};
    LineReader lines = line_reader_start((Span){file.bytes, file.size});
    bool ok = true;
    for (Span line; ok && line_reader_next(&lines, &line);) {
        step.line = lines.number;
        ok = read_line(script, line, &step, scene, error);
    }
    free(file.bytes);
    return ok || error_prefix(error, "%s:%d", path, lines.number);
}
