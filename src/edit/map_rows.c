#include "map_rows.h"

#include <string.h>

#include "cub3d/base/numeric.h"
#include "cub3d/scene/row_cursor.h"
#include "statements.h"

/* One row of text being rewritten from left to right. */
typedef struct {
    const Source *source;
    const Region *wanted; /* the whole map, in the old coordinates */
    int32_t pitch, phase; /* cell x is written in column x * pitch + phase */
    bool uses_tabs;       /* between cells */
    int32_t shift;        /* columns by which every row moves right */
    int32_t y;
    TextBuffer text;
    int32_t column; /* that the text has reached */
    int32_t next_x; /* the first cell that has not been dealt with */
} RowWriter;

static bool is_ink(uint8_t symbol)
{
    return symbol != 0 && symbol != SYMBOL_VOID;
}

static bool row_has_ink(const Region *map, int32_t y)
{
    for (int32_t x = map->box.first.x; x <= map->box.last.x; x++) {
        if (is_ink(region_get(map, (Cell){x, y})))
            return true;
    }
    return false;
}

static int32_t next_tab_stop(int32_t column)
{
    return (column / TAB_WIDTH + 1) * TAB_WIDTH;
}

static void pad_to(RowWriter *writer, int32_t column)
{
    while (writer->column < column) {
        const bool tab = writer->uses_tabs && next_tab_stop(writer->column) <= column;
        text_buffer_add(&writer->text, span_of(tab ? "\t" : " "));
        writer->column = tab ? next_tab_stop(writer->column) : writer->column + 1;
    }
}

static void write_at(RowWriter *writer, int32_t old_column, Span bytes, int32_t width)
{
    pad_to(writer, old_column + writer->shift);
    text_buffer_add(&writer->text, bytes);
    writer->column += width;
}

/* Writes the characters that are wanted where the row was blank, left of an old column. */
static void fill_blanks_before(RowWriter *writer, int32_t old_column)
{
    for (; writer->next_x <= writer->wanted->box.last.x; writer->next_x++) {
        const Cell cell = {writer->next_x, writer->y};
        const int32_t column = cell.x * writer->pitch + writer->phase;
        if (column >= old_column)
            return;
        const char symbol = (char)region_get(writer->wanted, cell);
        if (is_ink((uint8_t)symbol) && !is_ink(source_symbol(writer->source, cell)))
            write_at(writer, column, (Span){&symbol, 1}, 1);
    }
}

/* A blank stays as it is, be it a tab or a pasted space, if it is still as wide and still blank. */
static void copy_character(RowWriter *writer, const RowCursor *at)
{
    const int32_t width = at->next_column - at->column;
    fill_blanks_before(writer, at->next_column);
    if (row_cursor_is_blank(at)) {
        if (writer->column <= at->column + writer->shift &&
            (at->character != '\t' || writer->shift % TAB_WIDTH == 0))
            write_at(writer, at->column, at->bytes, width);
        return;
    }
    const Cell cell = {at->column / writer->pitch, writer->y};
    const char symbol = (char)region_get(writer->wanted, cell);
    if ((uint8_t)symbol == source_symbol(writer->source, cell))
        write_at(writer, at->column, at->bytes, width);
    else if (is_ink((uint8_t)symbol))
        write_at(writer, at->column, (Span){&symbol, 1}, 1);
}

static bool ends_in_blank(Span text)
{
    return text.length > 0 && (span_end(text)[-1] == ' ' || span_end(text)[-1] == '\t');
}

static void write_row(RowWriter *writer, int32_t y, Span old)
{
    writer->y = y;
    writer->column = 0;
    writer->next_x = writer->wanted->box.first.x;
    fill_blanks_before(writer, 0);
    for (RowCursor at = row_cursor(old); row_cursor_next(&at);)
        copy_character(writer, &at);
    fill_blanks_before(writer, INT32_MAX);
    while (!ends_in_blank(old) && ends_in_blank(text_buffer_span(&writer->text)))
        writer->text.length--;
}

static RowWriter start_writer(const Source *source, const Region *wanted)
{
    const SceneOutline *outline = &source->outline;
    RowWriter writer = {
        .source = source, .wanted = wanted, .pitch = max_i32(outline->cell_pitch, 1)};
    writer.shift = -wanted->box.first.x * writer.pitch;
    if (writer.pitch > 1) {
        const Span row = outline->rows[0].value;
        RowCursor at = row_cursor(row);
        while (row_cursor_next(&at) && row_cursor_is_blank(&at))
            continue;
        writer.phase = at.column % writer.pitch;
        writer.uses_tabs = writer.pitch == TAB_WIDTH && memchr(row.start, '\t', row.length);
    }
    return writer;
}

/* Rows from `first` to `last`, before or after a place in the text. */
static void add_rows(Source *source, RowWriter *writer, int32_t first, int32_t last, const char *at,
                     bool is_after)
{
    for (int32_t y = first; y <= last; y++) {
        text_buffer_add(&writer->text, is_after ? source->line_end : span_of(""));
        write_row(writer, y, span_of(""));
        text_buffer_add(&writer->text, is_after ? span_of("") : source->line_end);
    }
    source_splice(source, (Span){at, 0}, &writer->text);
}

static void splice_rows(Source *source, const Region *wanted, CellRange bounds, CellRange touched)
{
    const OutlineLine *rows = source->outline.rows;
    const int32_t count = source->outline.row_count;
    RowWriter writer = start_writer(source, wanted);
    const char *end = span_end(count > 0 ? rows[count - 1].text : document_text(source->document));
    if (count > 0)
        add_rows(source, &writer, bounds.first.y, min_i32(-1, bounds.last.y), rows[0].text.start,
                 false);
    for (int32_t y = 0; y < count; y++) {
        if (y < bounds.first.y || y > bounds.last.y) {
            statement_remove(source, &rows[y]);
        } else if (writer.shift > 0 || (y >= touched.first.y && y <= touched.last.y)) {
            write_row(&writer, y, rows[y].value);
            source_splice(source, rows[y].value, &writer.text);
        }
    }
    add_rows(source, &writer, count > 0 ? max_i32(count, bounds.first.y) : bounds.first.y,
             bounds.last.y, end, true);
}

/* The box round all that is not void, but from the west edge, which never moves in. */
static CellRange ink_bounds(const Region *map)
{
    CellRange bounds = {{map->box.first.x, INT32_MAX}, {map->box.first.x, INT32_MIN}};
    FOR_EACH_CELL (cell, map->box) {
        if (is_ink(region_get(map, cell)))
            bounds = cell_range_union(bounds, (CellRange){cell, cell});
    }
    return bounds;
}

/* The map as it should be. Its `bytes` are NULL on failure. */
static Region lay_stamp(Source *source, const Region *stamp)
{
    CellRange box = source->symbols.box;
    FOR_EACH_CELL (cell, stamp->box) {
        if (is_ink(region_get(stamp, cell)))
            box = cell_range_union(box, (CellRange){cell, cell});
    }
    if (box.last.x - box.first.x >= SCENE_MAX_SIDE || box.last.y - box.first.y >= SCENE_MAX_SIDE) {
        source_fail(source, "a map has at most 4096 cells each way");
        return (Region){0};
    }
    Region map = region_of_box(box, SYMBOL_VOID);
    if (!map.bytes || !stamp->bytes)
        source_fail_for_memory(source);
    FOR_EACH_CELL (cell, map.box) {
        const uint8_t symbol = region_get(stamp, cell);
        region_set(&map, cell, symbol ? symbol : source_symbol(source, cell));
    }
    return map;
}

static bool reads_as(const Source *source, const Region *wanted, Cell shift)
{
    FOR_EACH_CELL (cell, wanted->box) {
        if (source_symbol(source, cell_add(cell, shift)) != region_get(wanted, cell))
            return false;
    }
    return true;
}

Cell map_rows_write(Source *source, const Region *stamp)
{
    Cell shift = {0, 0};
    if (!source->scene && source->outline.row_count > 0)
        source_fail(source, "the map cannot be read: mend it as text");
    if (!source_commit(source))
        return shift;
    const CellRange touched = stamp->box;
    Region wanted = lay_stamp(source, stamp);
    const CellRange bounds = ink_bounds(&wanted);
    if (bounds.last.y < bounds.first.y)
        source_fail(source, "a map needs at least one cell");
    if (!source->has_failed) {
        const int32_t stem = clamp_i32(touched.first.x, bounds.first.x, bounds.last.x);
        for (int32_t y = bounds.first.y; y <= bounds.last.y; y++) {
            if (!row_has_ink(&wanted, y))
                region_set(&wanted, (Cell){stem, y}, SYMBOL_WALL);
        }
        shift = (Cell){-bounds.first.x, -bounds.first.y};
        splice_rows(source, &wanted, bounds, touched);
        statements_follow_map(source, shift, cell_range_moved(bounds, shift));
        if (source_commit_moved(source, shift) && !reads_as(source, &wanted, shift))
            source_fail(source, "that row would be read as something else: start it with a wall");
    }
    region_free(&wanted);
    return shift;
}
