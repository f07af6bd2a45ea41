#include "excerpt.h"

#include "cub3d/base/numeric.h"
#include "cub3d/scene/row_cursor.h"

enum { WINDOW_COLUMNS = 100, LEAD_COLUMNS = 60, GUTTER_COLUMNS = 5 };

static const char ELLIPSIS[] = "...";

/* Returns the columns that it took. */
static int write_character(FILE *stream, const RowCursor *cursor)
{
    if (cursor->character == '\t')
        return fprintf(stream, "%*s", cursor->next_column - cursor->column, "");
    long before = ftell(stream);
    span_write_escaped(cursor->bytes, stream);
    long written = ftell(stream) - before;
    return (size_t)written == cursor->bytes.length ? 1 : (int)written;
}

/* Returns the columns that came before `spot`. */
static int write_line(FILE *stream, Place line, int32_t first_column, const char *spot)
{
    int before_spot = first_column > 0 ? fprintf(stream, "%s", ELLIPSIS) : 0;
    for (RowCursor cursor = row_cursor(line.text); row_cursor_next(&cursor);) {
        if (cursor.column >= first_column + WINDOW_COLUMNS) {
            (void)fputs(ELLIPSIS, stream);
            break;
        }
        int width = cursor.column >= first_column ? write_character(stream, &cursor) : 0;
        before_spot += cursor.bytes.start < spot ? width : 0;
    }
    (void)fputc('\n', stream);
    return before_spot;
}

static int32_t first_column_for(Place spot)
{
    RowCursor cursor = row_cursor(spot.text);
    while (cursor.rest.start < spot.at && row_cursor_next(&cursor)) {
    }
    return cursor.next_column < WINDOW_COLUMNS - TAB_WIDTH ? 0 : cursor.next_column - LEAD_COLUMNS;
}

char *excerpt_create(const Place lines[], int32_t count, Place spot)
{
    char *text = NULL;
    size_t size = 0;
    FILE *stream = open_memstream(&text, &size);
    if (!stream)
        return NULL;
    int32_t first_column = first_column_for(spot);
    int gutter = max_i32(GUTTER_COLUMNS, snprintf(NULL, 0, "%d", lines[count - 1].line));
    for (int32_t i = 0; i < count; i++) {
        (void)fprintf(stream, "%*d | ", gutter, lines[i].line);
        int indent = write_line(stream, lines[i], first_column, spot.at);
        if (lines[i].line == spot.line)
            (void)fprintf(stream, "%*s | %*s^\n", gutter, "", indent, "");
    }
    (void)fclose(stream);
    return text;
}
