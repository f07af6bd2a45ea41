/* From the rows of text to cells: which column a character stands in. */
#include <stdlib.h>
#include <string.h>

#include "cub3d/base/numeric.h"
#include "cub3d/scene/row_cursor.h"
#include "grid.h"
#include "report.h"

/* More than 1 only if blanks separate all the cells of the map, as in "1 0 0 1". */
static int32_t find_cell_pitch(const Parser *parser)
{
    int32_t pitch = INT32_MAX;
    for (int32_t y = 0; y < parser->rows.count && pitch > 1; y++) {
        int32_t previous = -1;
        for (RowCursor cursor = row_cursor(parser->rows.items[y].text);
             pitch > 1 && row_cursor_next(&cursor);) {
            if (row_cursor_is_blank(&cursor))
                continue;
            if (previous >= 0)
                pitch = min_i32(pitch, cursor.column - previous);
            previous = cursor.column;
        }
    }
    return pitch <= TAB_WIDTH ? pitch : 1;
}

/* In cells, without the blanks at its end. */
static int32_t row_width(const Parser *parser, Span row)
{
    int32_t last_column = 0;
    for (RowCursor cursor = row_cursor(row); row_cursor_next(&cursor);)
        last_column = row_cursor_is_blank(&cursor) ? last_column : cursor.column;
    return last_column / parser->cell_pitch + 1;
}

static bool measure(Parser *parser, int32_t *width)
{
    if (parser->rows_dropped > 0) {
        report(parser, SEVERITY_ERROR, parser->rows.items[SCENE_MAX_SIDE - 1],
               "the map has %d rows, and the limit is %dx%d cells",
               parser->rows.count + parser->rows_dropped, SCENE_MAX_SIDE, SCENE_MAX_SIDE);
        return false;
    }
    parser->cell_pitch = find_cell_pitch(parser);
    if (parser->options->outline)
        parser->options->outline->cell_pitch = parser->cell_pitch;
    for (int32_t y = 0; y < parser->rows.count; y++) {
        *width = max_i32(*width, row_width(parser, parser->rows.items[y].text));
        if (*width > SCENE_MAX_SIDE) {
            report(parser, SEVERITY_ERROR, place_of_cell(parser, (Cell){SCENE_MAX_SIDE, y}),
                   "this row has %d cells, and the limit is %dx%d", *width, SCENE_MAX_SIDE,
                   SCENE_MAX_SIDE);
            return false;
        }
    }
    return true;
}

static void fill_row(Span row, int32_t pitch, uint8_t *cells)
{
    for (RowCursor cursor = row_cursor(row); row_cursor_next(&cursor);) {
        if (!row_cursor_is_blank(&cursor))
            cells[pitch == 1 ? cursor.column : cursor.column / pitch] =
                (uint8_t)min_i32((int32_t)cursor.character, SYMBOL_FOREIGN);
    }
}

/* Spaces that do not connect to the edge become floor. */
static bool fill_enclosed_spaces(Parser *parser)
{
    Scene *scene = parser->scene;
    size_t count = (size_t)scene->width * (size_t)scene->height;
    uint8_t *cells = scene->cells;
    if (!memchr(cells, SYMBOL_VOID, count))
        return true;
    Passable spaces = {.at[SYMBOL_VOID] = true};
    bool has_memory = true;
    for (int32_t x = 0; x < scene->width; x++)
        has_memory &= grid_flood(scene, (Cell){x, 0}, &spaces) &&
                      grid_flood(scene, (Cell){x, scene->height - 1}, &spaces);
    for (int32_t y = 0; y < scene->height; y++)
        has_memory &= grid_flood(scene, (Cell){0, y}, &spaces) &&
                      grid_flood(scene, (Cell){scene->width - 1, y}, &spaces);
    for (size_t i = 0; i < count; i++) {
        parser->enclosed_spaces += cells[i] == SYMBOL_VOID;
        cells[i] = cells[i] == SYMBOL_VOID ? SYMBOL_FLOOR : cells[i] & (CELL_MARK - 1);
    }
    return has_memory;
}

static void report_loose_layout(Parser *parser)
{
    if (parser->cell_pitch > 1)
        report_if_strict(parser, parser->rows.items[0], "blanks between the cells of the map");
    for (int32_t y = 0; y < parser->rows.count; y++) {
        Place row = parser->rows.items[y];
        const char *tab = memchr(row.text.start, '\t', row.text.length);
        if (tab) {
            report_if_strict(parser, place_within(row, tab), "tabs in the map");
            return;
        }
    }
}

bool rows_to_cells(Parser *parser)
{
    if (parser->hash_row.line > 0)
        return false;
    if (parser->line.line == 0) {
        report(parser, SEVERITY_ERROR, (Place){0}, "the file holds only invisible characters");
        return false;
    }
    if (parser->rows.count == 0) {
        Place end = place_within(parser->line, parser->line.text.start + parser->line.text.length);
        report_help(
            report(parser, SEVERITY_ERROR, end, "the scene has no map"),
            "end the file with rows of 1 (wall) and 0 (floor), with one of N S E W for the spawn");
        return false;
    }
    int32_t width = 1;
    if (!measure(parser, &width))
        return false;
    report_loose_layout(parser);

    Scene *scene = parser->scene;
    size_t cell_count = (size_t)width * (size_t)parser->rows.count;
    scene->cells = malloc(cell_count);
    if (!scene->cells)
        return report_no_memory(parser);
    scene->width = width;
    scene->height = parser->rows.count;
    memset(scene->cells, SYMBOL_VOID, cell_count);
    for (int32_t y = 0; y < scene->height; y++)
        fill_row(parser->rows.items[y].text, parser->cell_pitch,
                 scene->cells + (size_t)y * (size_t)width);
    return parser->options->strict || fill_enclosed_spaces(parser) || report_no_memory(parser);
}
