/* Lines, words and numbers of text as people save it, and safe ways to show it. */
#ifndef CUB3D_BASE_TEXT_H
#define CUB3D_BASE_TEXT_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <stdio.h>

/* Borrowed bytes, with no NUL at the end. */
typedef struct {
    const char *start;
    size_t length;
} Span;

/* The two arguments that "%.*s" takes. */
#define SPAN_ARGS(span) (int)(span).length, (span).start

Span span_of(const char *text);

/* Without its first `count` bytes, of which it has at least that many. */
Span span_skip(Span span, size_t count);

/* Without spaces and tabs at either end. */
Span span_trim(Span span);

/* Takes the next word off `rest`; an empty span when there is none. */
Span span_next_word(Span *rest);

/* Splits round the first `separator`. False, and nothing written, without one. */
bool span_split(Span span, char separator, Span *before, Span *after);

/* Takes what comes before the next `separator` off `rest`, or all of it if there is none. */
Span span_next_item(Span *rest, char separator);

/* These two go byte for byte. */
bool spans_are_equal(Span a, Span b);
bool span_starts_with(Span span, const char *prefix);

/* Equal, in any letter case. */
bool span_is(Span span, const char *word);

/* The index of the word that span_is, or -1. */
int32_t span_find(Span span, const char *const words[], int32_t count);

/* The index of the word that the span is most likely a slip for, or -1 if none is near. */
int32_t span_nearest(Span span, const char *const words[], int32_t count);

/* An optional sign and digits, from `low` to `high`, and nothing else. */
bool span_to_integer(Span span, int64_t low, int64_t high, int64_t *value);

/* A decimal such as -1.25 or .5, times `scale` (at most 2^20) and rounded; the bounds are scaled
 * too. */
bool span_to_scaled(Span span, int32_t scale, int32_t low, int32_t high, int32_t *value);

enum { REPLACEMENT_CHARACTER = 0xfffd };

/* Takes one UTF-8 character off `rest`, which is not empty. A byte that starts none is taken alone
 * and gives REPLACEMENT_CHARACTER. */
uint32_t span_next_character(Span *rest);

/* Writes up to 4 bytes and returns how many. */
size_t character_to_utf8(uint32_t character, char out[4]);

/* True for what a terminal would obey instead of showing. */
bool character_is_control(uint32_t character);

/* Writes the text with control characters and bytes that are not UTF-8 spelt as \x1b. */
void span_write_escaped(Span span, FILE *stream);

typedef struct {
    Span rest;
    int32_t number; /* of the line last returned, from 1 */
} LineReader;

/* Skips a UTF-8 byte order mark. */
LineReader line_reader_start(Span text);

/* The next line, without its LF, CRLF or CR. False at the end. */
bool line_reader_next(LineReader *reader, Span *line);

#endif
