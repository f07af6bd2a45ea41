#include "excerpt.h"

#include "cub3d/base/numeric.h"
#include "cub3d/scene/row_cursor.h"
#include "printable.h"

enum { WINDOW_COLUMNS = 100, LEAD_COLUMNS = 60, GUTTER_COLUMNS = 5 };
enum { EXCERPT_CAPACITY = 10240 }; /* for five rows and the caret's, were every byte escaped */

static const Span ELLIPSIS = {"...", 3};

/* Returns the columns that it took. */
static int32_t add_character(Printable *out, const RowCursor *cursor)
{
    const int32_t width = cursor->next_column - cursor->column;
    if (row_cursor_is_blank(cursor))
        printable_repeat(out, ' ', width);
    else if (cursor->character > ' ' && cursor->character <= '~')
        printable_repeat(out, (char)cursor->character, 1);
    else
        return printable_add_escaped(out, cursor->bytes);
    return width;
}

/* Returns the columns that came before `spot`. */
static int32_t add_line(Printable *out, Place line, int32_t first_column, const char *spot)
{
    int32_t before_spot = first_column > 0 ? printable_add_escaped(out, ELLIPSIS) : 0;
    for (RowCursor cursor = row_cursor(line.text); row_cursor_next(&cursor);) {
        if (cursor.column >= first_column + WINDOW_COLUMNS) {
            printable_add(out, ELLIPSIS);
            break;
        }
        const int32_t width = cursor.column >= first_column ? add_character(out, &cursor) : 0;
        before_spot += cursor.bytes.start < spot ? width : 0;
    }
    printable_repeat(out, '\n', 1);
    return before_spot;
}

static int32_t count_digits(int32_t number)
{
    int32_t digits = 0;
    for (; number > 0; number /= 10)
        digits++;
    return digits;
}

/* Line 0 has no number. */
static void add_gutter(Printable *out, int32_t width, int32_t line)
{
    char digits[sizeof "2147483647"];
    size_t start = sizeof digits;
    for (int32_t rest = line; rest > 0; rest /= 10)
        digits[--start] = (char)('0' + rest % 10);
    printable_repeat(out, ' ', width - count_digits(line));
    printable_add(out, (Span){digits + start, sizeof digits - start});
    printable_add(out, span_of(" | "));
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
    char bytes[EXCERPT_CAPACITY];
    Printable out = {bytes, sizeof bytes, 0};
    const int32_t first_column = first_column_for(spot);
    const int32_t gutter = max_i32(GUTTER_COLUMNS, count_digits(lines[count - 1].line));
    for (int32_t i = 0; i < count; i++) {
        add_gutter(&out, gutter, lines[i].line);
        const int32_t indent = add_line(&out, lines[i], first_column, spot.at);
        if (lines[i].line != spot.line)
            continue;
        add_gutter(&out, gutter, 0);
        printable_repeat(&out, ' ', indent);
        printable_add(&out, span_of("^\n"));
    }
    return printable_copy(&out);
}
