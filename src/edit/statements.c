#include "statements.h"

#include <string.h>

#include "meaning.h"

static int32_t rank_of(const char *name)
{
    static const char *const LATE[] = {"TILE", "PUT", "AREA"};
    return 1 + span_find(span_of(name), LATE, 3);
}

/* Without a byte order mark. */
static Span text_of(const Source *source)
{
    return line_reader_start(document_text(source->document)).rest;
}

/* Each steps over one line end, if there is one. */
static const char *after_line_end(const char *at)
{
    at += *at == '\r';
    return at + (*at == '\n');
}

static const char *before_line_end(const Source *source, const char *at)
{
    const char *start = text_of(source).start;
    at -= at > start && at[-1] == '\n';
    return at - (at > start && at[-1] == '\r');
}

static bool is_before_empty_line(const OutlineLine *line)
{
    const char *next = after_line_end(span_end(line->text));
    return after_line_end(next) != next;
}

TextBuffer *statements_start(const Source *source, NewStatements *lines)
{
    if (lines->text.length > 0)
        text_buffer_add(&lines->text, source->line_end);
    text_buffer_format(&lines->text, "%s ", lines->name);
    return &lines->text;
}

/* The line that a new one should follow, or NULL for the top of the file. */
static const OutlineLine *find_predecessor(const Source *source, int32_t rank)
{
    const SceneOutline *outline = &source->outline;
    const OutlineLine *found = NULL;
    bool has_equal = false;
    for (int32_t i = 0; i < outline->statement_count; i++) {
        const OutlineLine *line = &outline->statements[i];
        if (outline->row_count > 0 && line->line > outline->rows[0].line)
            break;
        const int32_t other = rank_of(line->name);
        if (other == rank || (other < rank && (!has_equal || rank == rank_of("AREA"))))
            found = line;
        has_equal |= other == rank;
    }
    return found;
}

bool statements_commit(Source *source, NewStatements *lines)
{
    if (source_commit(source) && (lines->text.length > 0 || lines->text.failed)) {
        const int32_t rank = rank_of(lines->name);
        const OutlineLine *previous = find_predecessor(source, rank);
        TextBuffer text = {.failed = lines->text.failed};
        if (previous)
            text_buffer_add(&text, source->line_end);
        if (previous && rank_of(previous->name) < rank && is_before_empty_line(previous))
            text_buffer_add(&text, source->line_end);
        text_buffer_add(&text, text_buffer_span(&lines->text));
        if (!previous)
            text_buffer_add(&text, source->line_end);
        source_splice(
            source, (Span){previous ? span_end(previous->text) : text_of(source).start, 0}, &text);
    }
    text_buffer_free(&lines->text);
    return source_commit(source);
}

void statement_remove(Source *source, const OutlineLine *line)
{
    const Span comment = span_trim(span_between(span_end(line->value), span_end(line->text)));
    const char *start = before_line_end(source, line->text.start);
    Span gone = span_between(start, span_end(line->text));
    if (comment.length > 0)
        gone = span_between(line->text.start, comment.start);
    else if (start == line->text.start)
        gone = span_between(start, after_line_end(span_end(gone)));
    else if (is_before_empty_line(line)) /* one empty line is enough between its neighbours */
        gone = span_between(before_line_end(source, start), span_end(gone));
    document_splice(source->document, gone, span_of(""));
}

const OutlineLine *statement_find(const Source *source, const char *name)
{
    for (int32_t i = 0; i < source->outline.statement_count; i++) {
        if (strcmp(source->outline.statements[i].name, name) == 0)
            return &source->outline.statements[i];
    }
    return NULL;
}

bool statement_set(Source *source, const char *name, Span value)
{
    const OutlineLine *line = statement_find(source, name);
    NewStatements lines = {.name = name};
    if (line && value.length == 0) {
        statement_remove(source, line);
    } else if (line) {
        TextBuffer text = {0};
        text_buffer_format(&text, "%s%.*s", line->value.length > 0 ? "" : " ", SPAN_ARGS(value));
        source_splice(source, line->value, &text);
    } else if (value.length > 0) {
        text_buffer_add(statements_start(source, &lines), value);
    }
    return statements_commit(source, &lines);
}

void statement_move(Source *source, const PlacedLine *placed, CellRange box)
{
    if (cell_equal(box.first, placed->box.first) && cell_equal(box.last, placed->box.last))
        return;
    const Cell corners[] = {box.first, box.last};
    for (int32_t i = 0; i < 2 && placed->corners[i].length > 0; i++) {
        TextBuffer text = {0};
        text_buffer_format(&text, "%d,%d", corners[i].x, corners[i].y);
        source_splice(source, placed->corners[i], &text);
    }
}

static void move_patrol(Source *source, Span meaning, Cell shift)
{
    TextBuffer text = {0};
    meaning_add_moved(&text, meaning, shift);
    source_splice(source, meaning, &text);
}

/* A line that was outside the map already is the author's to mend. False if the line goes. */
static bool follow(Source *source, const PlacedLine *placed, Cell shift, CellRange bounds)
{
    CellRange box = cell_range_moved(placed->box, shift);
    if (cell_range_holds(source->symbols.box, placed->box.last) || box.first.y < 0)
        box = cell_range_overlap(box, bounds);
    if (cell_range_count(box) > 0)
        statement_move(source, placed, box);
    else
        statement_remove(source, placed->line);
    return cell_range_count(box) > 0;
}

void statements_follow_map(Source *source, Cell shift, CellRange bounds)
{
    for (int32_t i = 0; i < source->area_count; i++)
        follow(source, &source->areas[i], shift, bounds);
    for (int32_t i = 0; i < source->put_count; i++) {
        if (follow(source, &source->puts[i], shift, bounds))
            move_patrol(source, source->puts[i].rest, shift);
    }
    for (int32_t symbol = 0; symbol < SCENE_TILE_COUNT; symbol++) {
        if (source->uses[symbol].line)
            move_patrol(source, source->uses[symbol].meaning, shift);
    }
}
