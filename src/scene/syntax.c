#include "syntax.h"

#include <ctype.h>
#include <string.h>

#include "cub3d/base/array.h"
#include "cub3d/scene/row_cursor.h"
#include "cub3d/scene/settings.h"

/* Word processors pair these in every way, so any mark closes one of its own family. */
static const char *const DOUBLE_CURLY[] = {"\u201c", "\u201d", "\u201e", "\u00ab",
                                           "\u00bb", "\"",     NULL};
static const char *const DOUBLE_STRAIGHT[] = {"\"", NULL};
static const char *const SINGLE[] = {"'", "\u2018", "\u2019", NULL};

bool syntax_is_one_of(char character, const char *set)
{
    return character != '\0' && strchr(set, character);
}

bool syntax_is_made_of(Span text, const char *set)
{
    for (size_t i = 0; i < text.length; i++) {
        if (!syntax_is_one_of(text.start[i], set))
            return false;
    }
    return true;
}

bool syntax_has_path(Span text)
{
    if (memchr(text.start, '/', text.length))
        return true;
    for (size_t i = 1; i + 2 < text.length; i++) {
        const unsigned char *at = (const unsigned char *)text.start + i;
        if (at[0] == '.' && at[-1] != '.' && isalpha(at[1]) && isalpha(at[2]))
            return true;
    }
    return false;
}

/* The bytes of the blank that the text starts with, or 0. */
static size_t blank_length(Span text)
{
    RowCursor cursor = row_cursor(text);
    return row_cursor_next(&cursor) && row_cursor_is_blank(&cursor) ? cursor.bytes.length : 0;
}

static bool is_at_gap(Span text)
{
    return text.length == 0 || blank_length(text) > 0;
}

static Span skip_blanks(Span text)
{
    for (size_t length = blank_length(text); length > 0; length = blank_length(text))
        text = span_skip(text, length);
    return text;
}

static Span up_to(Span text, const char *end)
{
    return (Span){text.start, (size_t)(end - text.start)};
}

/* The bytes of the family's mark that the text starts with, or 0. */
static size_t mark_length(Span text, const char *const *family)
{
    for (; *family; family++) {
        if (span_starts_with(text, *family))
            return strlen(*family);
    }
    return 0;
}

static const char *const *opening_family(Span text)
{
    if (mark_length(text, DOUBLE_STRAIGHT) > 0)
        return DOUBLE_STRAIGHT;
    if (mark_length(text, DOUBLE_CURLY) > 0)
        return DOUBLE_CURLY;
    return mark_length(text, SINGLE) > 0 ? SINGLE : NULL;
}

/* Takes a quotation off `rest`. Only the straight double mark closes in the middle of a word: the
 * others may be apostrophes. */
static bool take_closed_by(Span *rest, const char *const *family, Span *inside)
{
    const Span body = span_skip(*rest, mark_length(*rest, family));
    for (Span at = body; at.length > 0; at = span_skip(at, 1)) {
        const size_t length = mark_length(at, family);
        if (length > 0 && (family == DOUBLE_STRAIGHT || is_at_gap(span_skip(at, length)))) {
            *inside = up_to(body, at.start);
            *rest = span_skip(at, length);
            return true;
        }
    }
    return false;
}

static bool take_quotation(Span *rest, Span *inside)
{
    const char *const *family = opening_family(*rest);
    return family && (take_closed_by(rest, family, inside) ||
                      (family == DOUBLE_STRAIGHT && take_closed_by(rest, DOUBLE_CURLY, inside)));
}

/* In "Up" and "down", the first mark is closed before the end. */
static bool closes_early(Span text)
{
    Span inside;
    return take_quotation(&text, &inside) && text.length > 0;
}

Span syntax_unquote(Span text)
{
    const char *const *family = opening_family(text);
    if (!family || (family != SINGLE && closes_early(text)))
        return text;
    family = family == DOUBLE_STRAIGHT ? DOUBLE_CURLY : family;
    const Span body = span_skip(text, mark_length(text, family));
    for (const char *const *mark = family; *mark; mark++) {
        const size_t length = strlen(*mark);
        if (body.length > length && span_starts_with(span_skip(body, body.length - length), *mark))
            return (Span){body.start, body.length - length};
    }
    return text;
}

bool syntax_is_comment(Span text)
{
    return span_starts_with(text, "#") || span_starts_with(text, "//") ||
           span_starts_with(text, "/*");
}

static bool starts_with_number(Span text)
{
    text = skip_blanks(text);
    return text.length > 0 && isdigit((unsigned char)text.start[0]);
}

/* `before` is not empty. "wall #2.png" is one name, "Room # 5" one title, and "90,80,70#mud" has a
 * comment. */
static bool starts_comment(Span before, Span at, bool is_free_text)
{
    if (!syntax_is_comment(at))
        return false;
    const Span after = span_skip(at, at.start[0] == '#' ? 1 : 2);
    const bool follows_blank = isblank((unsigned char)before.start[before.length - 1]);
    if (is_free_text)
        return follows_blank && at.start[0] == '#' && is_at_gap(after) &&
               !starts_with_number(after);
    if (!follows_blank)
        return (after.length > 0 && is_at_gap(after) && !syntax_has_path(after)) ||
               syntax_is_made_of(before, "0123456789, \t");
    return is_at_gap(after) || !syntax_has_path(after) ||
           memchr(before.start, ',', before.length) ||
           syntax_has_path(span_skip(before, before.length > 8 ? before.length - 8 : 0));
}

Span syntax_cut_comment(Span value, bool is_free_text)
{
    enum { MOST_SIGNS_TRIED = 8 };
    Span at = value;
    Span inside;
    if (!take_quotation(&at, &inside) && at.length > 0)
        at = span_skip(at, 1);
    for (int32_t tried = 0; at.length > 0 && tried < MOST_SIGNS_TRIED; at = span_skip(at, 1)) {
        if (starts_comment(up_to(value, at.start), at, is_free_text))
            return span_trim(up_to(value, at.start));
        tried += syntax_is_comment(at);
    }
    return value;
}

/* A blank after a backslash belongs to the word, as in a path that a terminal has pasted. */
static Span take_word(Span *rest, char stop)
{
    const Span start = *rest;
    while (!is_at_gap(*rest) && rest->start[0] != stop)
        *rest = span_skip(*rest, span_starts_with(*rest, "\\ ") ? 2 : 1);
    return up_to(start, rest->start);
}

/* A word, running on over the blanks round commas, and round semicolons between numbers. */
static Span take_plain_value(Span *rest)
{
    Span value = take_word(rest, ' ');
    for (;;) {
        Span after = skip_blanks(*rest);
        if (after.length == 0 || syntax_is_comment(after))
            return value;
        const char last = value.start[value.length - 1];
        const char next = after.start[0];
        if (last != ',' && next != ',' && !(last == ';' && isdigit((unsigned char)next)) &&
            !(next == ';' && isdigit((unsigned char)last)))
            return value;
        take_word(&after, ' ');
        value = up_to(value, after.start);
        *rest = after;
    }
}

bool scene_next_setting(Span *rest, WrittenSetting *setting)
{
    *rest = skip_blanks(*rest);
    if (rest->length == 0 || syntax_is_comment(*rest))
        return false;
    const Span name = take_word(rest, '=');
    *setting = (WrittenSetting){.whole = name, .name = name, .value = {rest->start, 0}};
    const Span sign = skip_blanks(*rest);
    if (!span_starts_with(sign, "="))
        return true;
    *rest = skip_blanks(span_skip(sign, 1));
    if (!take_quotation(rest, &setting->value)) {
        setting->unclosed = mark_length(*rest, DOUBLE_CURLY) > 0;
        setting->value = setting->unclosed ? *rest : take_plain_value(rest);
        if (setting->unclosed)
            *rest = span_skip(*rest, rest->length);
    }
    setting->whole = up_to(name, rest->start);
    return true;
}

Span syntax_cut_settings(Span settings)
{
    Span rest = settings;
    const char *end = settings.start;
    for (WrittenSetting setting; scene_next_setting(&rest, &setting);)
        end = setting.whole.start + setting.whole.length;
    return up_to(settings, end);
}

static bool is_pasted(const RowCursor *cursor)
{
    return cursor->character == ' ' && cursor->bytes.length > 1;
}

bool syntax_has_pasted_spaces(Span text)
{
    static const uint8_t LEADS[] = {0xc2, 0xe2, 0xe3, 0xef};
    bool may_have = false;
    for (int32_t i = 0; i < ARRAY_COUNT(LEADS); i++)
        may_have |= memchr(text.start, LEADS[i], text.length) != NULL;
    for (RowCursor cursor = row_cursor(text); may_have && row_cursor_next(&cursor);) {
        if (is_pasted(&cursor))
            return true;
    }
    return false;
}

static Span plain_bytes(const RowCursor *cursor)
{
    return is_pasted(cursor) ? (Span){" ", (size_t)(cursor->next_column - cursor->column)}
                             : cursor->bytes;
}

size_t syntax_plain_spaces(Span text, char *out)
{
    size_t length = 0;
    for (RowCursor cursor = row_cursor(text); row_cursor_next(&cursor);) {
        const Span bytes = plain_bytes(&cursor);
        memcpy(out + length, bytes.start, bytes.length);
        length += bytes.length;
    }
    return length;
}

const char *syntax_spot_before_copy(Span text, size_t offset)
{
    RowCursor cursor = row_cursor(text);
    for (size_t length = 0; length < offset && row_cursor_next(&cursor);)
        length += plain_bytes(&cursor).length;
    return cursor.rest.start;
}
