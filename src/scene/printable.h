/* Builds text that is safe to show, in a buffer of the caller's. What does not fit is dropped. */
#ifndef CUB3D_SCENE_PRINTABLE_H
#define CUB3D_SCENE_PRINTABLE_H

#include "cub3d/base/text.h"

enum { PRINTABLE_ESCAPE_LENGTH = 4 }; /* of one byte, spelt as \x1b */

/* Starts with `length` 0. The text has no terminator. */
typedef struct {
    char *bytes;
    size_t capacity, length;
} Printable;

/* The program's own text, as it is. */
void printable_add(Printable *out, Span text);
void printable_repeat(Printable *out, char character, int32_t count);

/* A user's text, with control characters and bytes that are not UTF-8 escaped. Returns the columns
 * that it takes. */
int32_t printable_add_escaped(Printable *out, Span text);

/* The caller frees it. NULL when out of memory. */
char *printable_copy(const Printable *text);

#endif
