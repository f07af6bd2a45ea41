/* Lines, words and numbers. */
#include "cub3d/base/text.h"

#include <ctype.h>
#include <string.h>
#include <strings.h>

#include "cub3d/base/numeric.h"

enum { LONGEST_SUGGESTION = 40 };

static bool is_blank(char c)
{
    return c == ' ' || c == '\t';
}

Span span_of(const char *text)
{
    return (Span){text, strlen(text)};
}

Span span_skip(Span span, size_t count)
{
    return count ? (Span){span.start + count, span.length - count} : span;
}

static Span skip_blanks(Span span)
{
    while (span.length > 0 && is_blank(span.start[0]))
        span = span_skip(span, 1);
    return span;
}

Span span_trim(Span span)
{
    while (span.length > 0 && is_blank(span.start[span.length - 1]))
        span.length--;
    return skip_blanks(span);
}

Span span_next_word(Span *rest)
{
    const Span from = skip_blanks(*rest);
    size_t length = 0;
    while (length < from.length && !is_blank(from.start[length]))
        length++;
    *rest = span_skip(from, length);
    return (Span){from.start, length};
}

bool span_split(Span span, char separator, Span *before, Span *after)
{
    const char *found = span.length ? memchr(span.start, separator, span.length) : NULL;
    if (!found)
        return false;
    const size_t length = (size_t)(found - span.start);
    *before = (Span){span.start, length};
    *after = span_skip(span, length + 1);
    return true;
}

Span span_next_item(Span *rest, char separator)
{
    Span item = *rest;
    if (!span_split(*rest, separator, &item, rest))
        *rest = span_skip(*rest, rest->length);
    return item;
}

bool spans_are_equal(Span a, Span b)
{
    return a.length == b.length && (a.length == 0 || memcmp(a.start, b.start, a.length) == 0);
}

bool span_starts_with(Span span, const char *prefix)
{
    const size_t length = strlen(prefix);
    return span.length >= length && memcmp(span.start, prefix, length) == 0;
}

bool span_is(Span span, const char *word)
{
    return strlen(word) == span.length &&
           (span.length == 0 || strncasecmp(span.start, word, span.length) == 0);
}

int32_t span_find(Span span, const char *const words[], int32_t count)
{
    for (int32_t i = 0; i < count; i++)
        if (span_is(span, words[i]))
            return i;
    return -1;
}

static bool same_letter(char a, char b)
{
    return tolower((uint8_t)a) == tolower((uint8_t)b);
}

/* Letters to add, drop, change or swap with a neighbour, to make one word the other. */
static int32_t edit_distance(Span a, Span b)
{
    int32_t cost[LONGEST_SUGGESTION + 1][LONGEST_SUGGESTION + 1];
    for (size_t i = 0; i <= a.length; i++) {
        for (size_t j = 0; j <= b.length; j++) {
            if (i == 0 || j == 0) {
                cost[i][j] = (int32_t)(i + j);
                continue;
            }
            int32_t best = cost[i - 1][j - 1] + !same_letter(a.start[i - 1], b.start[j - 1]);
            best = min_i32(best, min_i32(cost[i - 1][j], cost[i][j - 1]) + 1);
            if (i > 1 && j > 1 && same_letter(a.start[i - 1], b.start[j - 2]) &&
                same_letter(a.start[i - 2], b.start[j - 1]))
                best = min_i32(best, cost[i - 2][j - 2] + 1);
            cost[i][j] = best;
        }
    }
    return cost[a.length][b.length];
}

int32_t span_nearest(Span span, const char *const words[], int32_t count)
{
    if (span.length == 0 || span.length > LONGEST_SUGGESTION)
        return -1;
    int32_t nearest = -1;
    int32_t allowed = divide_up((int32_t)span.length, 3);
    for (int32_t i = 0; i < count; i++) {
        const Span word = {words[i], strnlen(words[i], LONGEST_SUGGESTION)};
        const int32_t distance = edit_distance(span, word);
        if (distance <= allowed && distance < (int32_t)span.length) {
            nearest = i;
            allowed = distance - 1;
        }
    }
    return nearest;
}

/* Takes a sign off the span, and returns -1 or 1. */
static int64_t take_sign(Span *span)
{
    if (span->length == 0 || (span->start[0] != '-' && span->start[0] != '+'))
        return 1;
    const int64_t sign = span->start[0] == '-' ? -1 : 1;
    *span = span_skip(*span, 1);
    return sign;
}

/* No digits at all read as 0. */
static bool read_digits(Span digits, int64_t *value)
{
    *value = 0;
    for (size_t i = 0; i < digits.length; i++) {
        const int32_t digit = digits.start[i] - '0';
        if (digit < 0 || digit > 9 || *value > (INT64_MAX - digit) / 10)
            return false;
        *value = *value * 10 + digit;
    }
    return true;
}

bool span_to_integer(Span span, int64_t low, int64_t high, int64_t *value)
{
    const int64_t sign = take_sign(&span);
    int64_t size = 0;
    if (span.length == 0 || !read_digits(span, &size) || sign * size < low || sign * size > high)
        return false;
    *value = sign * size;
    return true;
}

bool span_to_scaled(Span span, int32_t scale, int32_t low, int32_t high, int32_t *value)
{
    const int64_t billion = 1000000000;
    const int64_t sign = take_sign(&span);
    Span whole = span;
    Span fraction = {0};
    span_split(span, '.', &whole, &fraction);
    int64_t units = 0;
    if (whole.length + fraction.length == 0 || !read_digits(whole, &units) || units > INT32_MAX)
        return false;
    int64_t billionths = 0;
    int64_t place = billion;
    for (size_t i = 0; i < fraction.length; i++) {
        if (!isdigit((uint8_t)fraction.start[i]))
            return false;
        place /= 10;
        billionths += (fraction.start[i] - '0') * place;
    }
    const int64_t scaled = sign * (units * scale + (billionths * scale + billion / 2) / billion);
    if (scaled < low || scaled > high)
        return false;
    *value = (int32_t)scaled;
    return true;
}

LineReader line_reader_start(Span text)
{
    static const char MARK[] = "\xef\xbb\xbf";
    return (LineReader){.rest = span_skip(text, span_starts_with(text, MARK) ? strlen(MARK) : 0)};
}

bool line_reader_next(LineReader *reader, Span *line)
{
    const Span rest = reader->rest;
    if (rest.length == 0)
        return false;
    size_t end = 0;
    while (end < rest.length && rest.start[end] != '\n' && rest.start[end] != '\r')
        end++;
    *line = (Span){rest.start, end};
    if (end + 1 < rest.length && rest.start[end] == '\r' && rest.start[end + 1] == '\n')
        end++;
    reader->rest = span_skip(rest, end < rest.length ? end + 1 : end);
    reader->number++;
    return true;
}
