#include "places.h"

#include "cub3d/scene/row_cursor.h"

Place place_of_cell(const Parser *parser, Cell cell)
{
    Place row = parser->rows.items[cell.y];
    Place place = place_within(row, row.text.start + row.text.length);
    for (RowCursor cursor = row_cursor(row.text); row_cursor_next(&cursor);) {
        if (cursor.next_column <= cell.x * parser->cell_pitch)
            continue;
        if (cursor.column >= (cell.x + 1) * parser->cell_pitch)
            break;
        place.at = cursor.bytes.start;
        if (!row_cursor_is_blank(&cursor))
            break;
    }
    return place;
}

int32_t place_column(Place place)
{
    int32_t column = 1;
    for (Span rest = place.text; rest.length > 0 && rest.start < place.at; column++)
        span_next_character(&rest);
    return column;
}
