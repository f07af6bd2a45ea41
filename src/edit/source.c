#include "source.h"

#include <stdlib.h>
#include <string.h>

#include "cub3d/base/numeric.h"
#include "cub3d/scene/row_cursor.h"
#include "meaning.h"

bool source_fail(Source *source, const char *cause)
{
    if (!source->has_failed)
        error_set(&source->failure, "%s", cause);
    source->has_failed = true;
    return false;
}

bool source_fail_for_memory(Source *source)
{
    Error error;
    error_no_memory(&error);
    return source_fail(source, error.text);
}

static void forget(Source *source)
{
    scene_outline_free(&source->outline);
    diagnostics_free(&source->diagnostics);
    scene_destroy(source->scene);
    region_free(&source->symbols);
    free(source->puts);
    free(source->areas);
    source->scene = NULL;
    source->puts = source->areas = NULL;
    source->put_count = source->area_count = 0;
    memset(source->uses, 0, sizeof source->uses);
}

static void read_symbols(Source *source)
{
    const Scene *scene = source->scene;
    const CellRange box = {.last = {scene ? scene->width - 1 : -1, scene ? scene->height - 1 : -1}};
    source->symbols = region_of_box(box, SYMBOL_VOID);
    for (int32_t y = 0; y <= source->symbols.box.last.y; y++) {
        for (RowCursor at = row_cursor(source->outline.rows[y].value); row_cursor_next(&at);) {
            if (row_cursor_is_blank(&at))
                continue;
            const uint8_t symbol = at.character > ' ' && at.character < SYMBOL_OTHER
                                       ? (uint8_t)at.character
                                       : SYMBOL_OTHER;
            region_set(&source->symbols, (Cell){at.column / source->outline.cell_pitch, y}, symbol);
            source->uses[symbol].count++;
        }
    }
    for (int32_t symbol = 0; symbol < SCENE_TILE_COUNT; symbol++) {
        const char *meaning = scene ? scene->tiles[symbol].meaning : NULL;
        source->uses[symbol].meaning = span_of(meaning ? meaning : "floor");
    }
}

static void note_waypoints(Source *source, Span meaning)
{
    const Span patrol = meaning_settings_value(meaning_settings(meaning), "patrol");
    for (size_t i = 0; meaning_patrol_cells(meaning).length == 0 && i < patrol.length; i++)
        source->uses[min_i32((uint8_t)patrol.start[i], SYMBOL_OTHER)].is_waypoint = true;
}

static void read_tile_line(Source *source, const OutlineLine *line)
{
    Span rest = line->value;
    const Span word = span_next_word(&rest);
    if (word.length != 1 || (uint8_t)word.start[0] >= SYMBOL_OTHER ||
        strchr("01NESW", word.start[0]))
        return;
    SymbolUse *use = &source->uses[(uint8_t)word.start[0]];
    if (use->line)
        return;
    use->line = line;
    use->meaning = span_trim(rest);
    note_waypoints(source, use->meaning);
}

static bool read_corners(PlacedLine *placed, const OutlineLine *line, int32_t count)
{
    Cell cells[2];
    *placed = (PlacedLine){.line = line, .rest = line->value};
    for (int32_t i = 0; i < count; i++) {
        if (!coordinates_next(&placed->rest, &cells[i], &placed->corners[i]))
            return false;
    }
    placed->box = cell_range_between(cells[0], cells[count - 1]);
    return true;
}

static int compare_cells(Cell a, Cell b)
{
    return a.y != b.y ? a.y - b.y : a.x - b.x;
}

static int compare_puts(const void *first, const void *second)
{
    const PlacedLine *a = first, *b = second;
    const int order = compare_cells(a->box.first, b->box.first);
    return order != 0 ? order : a->line->line - b->line->line;
}

static bool read_statements(Source *source)
{
    const SceneOutline *outline = &source->outline;
    source->puts = calloc((size_t)outline->statement_count + 1, sizeof *source->puts);
    source->areas = calloc((size_t)outline->statement_count + 1, sizeof *source->areas);
    if (!source->puts || !source->areas)
        return false;
    for (int32_t i = 0; i < outline->statement_count; i++) {
        const OutlineLine *line = &outline->statements[i];
        PlacedLine *put = &source->puts[source->put_count];
        if (strcmp(line->name, "TILE") == 0) {
            read_tile_line(source, line);
        } else if (strcmp(line->name, "AREA") == 0) {
            source->area_count += read_corners(&source->areas[source->area_count], line, 2);
        } else if (strcmp(line->name, "PUT") == 0 && read_corners(put, line, 1)) {
            put->rest = span_trim(put->rest);
            note_waypoints(source, put->rest);
            source->put_count++;
        }
    }
    qsort(source->puts, (size_t)source->put_count, sizeof *source->puts, compare_puts);
    return true;
}

static Span find_line_end(Span text)
{
    const char *end = text.start + strcspn(text.start, "\r\n");
    return span_of(end[0] != '\r' ? "\n" : end[1] == '\n' ? "\r\n" : "\r");
}

void source_read(Source *source)
{
    forget(source);
    const Span text = document_text(source->document);
    SceneOptions options = source->options;
    options.strict = options.advise = false;
    options.keep_unplayable = options.text_only = true;
    options.outline = &source->outline;
    source->scene =
        scene_parse(source->path, text.start, text.length, &options, &source->diagnostics);
    source->line_end = find_line_end(text);
    source->version++;
    read_symbols(source);
    if (!read_statements(source) || !source->symbols.bytes || source->diagnostics.is_out_of_memory)
        source_fail_for_memory(source);
}

bool source_open(Source *source, const char *path, Span text, const SceneOptions *options,
                 Error *error)
{
    *source = (Source){.document = document_create(text, error), .path = path, .options = *options};
    if (!source->document)
        return false;
    source_read(source);
    for (int32_t symbol = 0; symbol < SCENE_TILE_COUNT; symbol++)
        source->is_authors[symbol] = source->uses[symbol].line != NULL;
    return !source->has_failed || error_no_memory(error);
}

void source_close(Source *source)
{
    forget(source);
    document_destroy(source->document);
    source->document = NULL;
}

void source_splice(Source *source, Span old, TextBuffer *replacement)
{
    if (replacement->failed)
        source_fail_for_memory(source);
    else
        document_splice(source->document, old, text_buffer_span(replacement));
    text_buffer_free(replacement);
}

bool source_commit_moved(Source *source, Cell shift)
{
    if (source->has_failed || !document_has_queue(source->document))
        return !source->has_failed;
    Error error;
    const bool is_applied = document_apply(source->document, shift, &error);
    source_read(source); /* even a failure may have moved the text */
    return is_applied ? !source->has_failed : source_fail(source, error.text);
}

bool source_commit(Source *source)
{
    return source_commit_moved(source, (Cell){0, 0});
}

uint8_t source_symbol(const Source *source, Cell cell)
{
    const uint8_t symbol = region_get(&source->symbols, cell);
    return symbol ? symbol : SYMBOL_VOID;
}

const PlacedLine *source_put(const Source *source, Cell cell)
{
    int32_t low = 0;
    for (int32_t high = source->put_count; low < high;) {
        const int32_t middle = (low + high) / 2;
        if (compare_cells(source->puts[middle].box.first, cell) <= 0)
            low = middle + 1;
        else
            high = middle;
    }
    return low > 0 && cell_equal(source->puts[low - 1].box.first, cell) ? &source->puts[low - 1]
                                                                        : NULL;
}

Span source_meaning(const Source *source, Cell cell)
{
    const PlacedLine *put = source_put(source, cell);
    if (put)
        return put->rest;
    const uint8_t symbol = source_symbol(source, cell);
    const bool is_enclosed = symbol == SYMBOL_VOID && source_kind(source, cell) != TILE_VOID;
    return source->uses[is_enclosed ? SYMBOL_FLOOR : symbol].meaning;
}

TileKind source_kind(const Source *source, Cell cell)
{
    return source->scene ? scene_tile_at(source->scene, cell.x, cell.y)->kind : TILE_VOID;
}

bool source_is_beside_void(const Source *source, Cell cell)
{
    for (Face face = 0; face < FACE_COUNT; face++) {
        if (source_kind(source, cell_step(cell, face, 1)) == TILE_VOID)
            return true;
    }
    return false;
}

bool symbol_is_spawn(uint8_t symbol)
{
    return symbol == 'N' || symbol == 'E' || symbol == 'S' || symbol == 'W';
}
