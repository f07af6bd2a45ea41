#include "comments.h"

#include <ctype.h>
#include <string.h>

#include "syntax.h"

static bool is_known(const Parser *parser, char character)
{
    return (uint8_t)character < SCENE_TILE_COUNT && parser_info(parser, (uint8_t)character)->known;
}

static bool is_blank(char character)
{
    return isblank((unsigned char)character);
}

/* Has two letters in a row, of which one has no meaning in the map. */
static bool has_word(const Parser *parser, Span text)
{
    for (size_t i = 1; i < text.length; i++) {
        const unsigned char *at = (const unsigned char *)text.start + i;
        if ((isalpha(at[-1]) || at[-1] > INT8_MAX) && (isalpha(at[0]) || at[0] > INT8_MAX) &&
            !(is_known(parser, (char)at[-1]) && is_known(parser, (char)at[0])))
            return true;
    }
    return false;
}

static bool has_blank(Span text)
{
    return memchr(text.start, ' ', text.length) || memchr(text.start, '\t', text.length);
}

/* `text` opens with a comment's sign. A row ends in a wall, and a comment has words. */
static bool is_comment_after(const Parser *parser, Span cells, Span text)
{
    const Span rest = span_skip(text, text.start[0] == '#' ? 1 : 2);
    const bool gap_before = cells.length == 0 || is_blank(cells.start[cells.length - 1]);
    const bool gap_after = rest.length == 0 || is_blank(rest.start[0]);
    const char last = text.start[text.length - 1];
    const bool ends_in_wall =
        last == text.start[0] ||
        ((uint8_t)last < SCENE_TILE_COUNT && tile_is_wall(&parser->scene->tiles[(uint8_t)last]));
    if (is_known(parser, text.start[0]))
        return gap_before && (gap_after || !ends_in_wall) && has_word(parser, rest);
    cells = span_trim(cells);
    if (!gap_before)
        return !ends_in_wall && cells.start[cells.length - 1] == SYMBOL_WALL &&
               has_word(parser, rest);
    if (gap_after)
        return !ends_in_wall || has_word(parser, rest) || (cells.length > 1 && !has_blank(cells)) ||
               (cells.length == 0 && !comment_resembles_row(text));
    if (cells.length == 0)
        return !comment_resembles_row(text) && (!ends_in_wall || has_word(parser, rest));
    return !ends_in_wall || (has_blank(rest) && has_word(parser, rest));
}

/* A whole row follows the sign, which the row above does not use as a cell. */
static bool is_row_put_aside(const Parser *parser, Span line)
{
    if (parser->rows.count == 0 || is_known(parser, line.start[0]))
        return false;
    const Span above = parser->rows.items[parser->rows.count - 1].text;
    const Span row = span_trim(span_skip(line, line.start[0] == '#' ? 1 : 2));
    return row.length > 1 && row.start[0] == SYMBOL_WALL &&
           row.start[row.length - 1] == SYMBOL_WALL &&
           !memchr(above.start, line.start[0], above.length);
}

bool comment_fills_line(const Parser *parser, Span line)
{
    return syntax_is_comment(line) && (is_comment_after(parser, (Span){line.start, 0}, line) ||
                                       is_row_put_aside(parser, line));
}

Span comment_cut_from_row(const Parser *parser, Span row)
{
    enum { MOST_SIGNS_TRIED = 64 };
    if (!memchr(row.start, '#', row.length) && !memchr(row.start, '/', row.length))
        return row;
    const Span line = span_trim(row);
    int32_t tried = 0;
    for (size_t i = 1; i < line.length && tried < MOST_SIGNS_TRIED; i++) {
        const Span text = span_skip(line, i);
        if (!syntax_is_comment(text) ||
            (!is_blank(line.start[i - 1]) && is_known(parser, text.start[0])))
            continue;
        tried++;
        const Span cells = {line.start, i};
        if (is_comment_after(parser, cells, text))
            return (Span){row.start, (size_t)(line.start - row.start) + span_trim(cells).length};
    }
    return row;
}

bool comment_resembles_row(Span line)
{
    return line.length > 2 && line.start[0] == '#' &&
           syntax_is_one_of(line.start[line.length - 1], "#1") &&
           (syntax_is_made_of(line, "#01 \t" SPAWN_SYMBOLS) ||
            (!has_blank(line) && memchr(line.start, SYMBOL_FLOOR, line.length)));
}
