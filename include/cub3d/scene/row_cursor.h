/* Walks along a row of the map as text, character by character. */
#ifndef CUB3D_SCENE_ROW_CURSOR_H
#define CUB3D_SCENE_ROW_CURSOR_H

#include "cub3d/base/text.h"

enum { TAB_WIDTH = 4 };

/* Columns count from 0; a tab reaches the next multiple of TAB_WIDTH. */
typedef struct {
    Span rest;
    Span bytes;         /* of the current character */
    uint32_t character; /* a plain space for every other kind of space */
    int32_t column, next_column;
} RowCursor;

/* No-break, thin and other spaces, as pasted from a web page or a PDF. */
static inline bool character_is_pasted_space(uint32_t character)
{
    return character == 0xa0 || (character >= 0x2000 && character <= 0x200a) ||
           character == 0x202f || character == 0x205f || character == 0x3000;
}

/* Zero-width spaces, direction marks and a stray byte order mark. They take no column. */
static inline bool character_is_invisible(uint32_t character)
{
    return character == 0x200b || character == 0x200e || character == 0x200f ||
           (character >= 0x202a && character <= 0x202e) || character == 0x2060 ||
           character == 0xfeff;
}

static inline RowCursor row_cursor(Span line)
{
    return (RowCursor){.rest = line};
}

static inline bool row_cursor_next(RowCursor *cursor)
{
    if (cursor->rest.length == 0)
        return false;
    cursor->bytes = (Span){cursor->rest.start, 1};
    cursor->character = (uint8_t)cursor->rest.start[0];
    cursor->column = cursor->next_column;
    int32_t width = cursor->character == '\t' ? TAB_WIDTH - cursor->column % TAB_WIDTH : 1;
    if (cursor->character > INT8_MAX) {
        Span after = cursor->rest;
        cursor->character = span_next_character(&after);
        cursor->bytes.length = cursor->rest.length - after.length;
        width = !character_is_invisible(cursor->character);
        if (width == 0 || character_is_pasted_space(cursor->character))
            cursor->character = ' ';
    }
    cursor->rest.start += cursor->bytes.length;
    cursor->rest.length -= cursor->bytes.length;
    cursor->next_column += width;
    return true;
}

static inline bool row_cursor_is_blank(const RowCursor *cursor)
{
    return cursor->character == ' ' || cursor->character == '\t';
}

#endif
