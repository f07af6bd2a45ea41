/* What was found in one scene file: a list to read, or to print as a compiler would. */
#ifndef CUB3D_SCENE_DIAGNOSTICS_H
#define CUB3D_SCENE_DIAGNOSTICS_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <stdio.h>

#include "cub3d/base/error.h"

typedef enum { SEVERITY_NOTE, SEVERITY_WARNING, SEVERITY_ERROR, SEVERITY_COUNT } Severity;

/* Of each severity, so many are listed; the rest are only counted. */
enum { DIAGNOSTICS_MAX_LISTED = 100 };

/* Every string is safe to show: control bytes are escaped. */
typedef struct {
    Severity severity;
    int32_t line,
        column;    /* from 1; the column counts characters. A fault of the whole file is at 1, 1 */
    char *path;    /* of legend.txt if the fault is there; otherwise NULL */
    char *message; /* one line */
    char *excerpt; /* the quoted lines and the caret, each ending in a newline; or NULL */
    char *help;    /* one line more on what to do, or NULL */
} Diagnostic;

/* Starts zeroed. */
typedef struct {
    char *path;
    Diagnostic *items; /* in the order of the file */
    size_t count;
    int32_t capacity;
    size_t totals[SEVERITY_COUNT]; /* listed or not */
    bool is_out_of_memory;         /* one of the errors says so, though it may not be listed */
} Diagnostics;

/* Prints the line "Error" if there is any, then each item as "FILE:LINE:COL: error: text" with its
 * excerpt. */
void diagnostics_print(const Diagnostics *diagnostics, FILE *stream, bool color);

/* The first item of a severity, or NULL. */
const Diagnostic *diagnostics_first(const Diagnostics *diagnostics, Severity severity);

/* Words an item as "FILE:LINE:COLUMN: text", with the file's name alone. NULL stands for one that
 * there was no memory to list. */
Error diagnostic_in_words(const Diagnostics *diagnostics, const Diagnostic *item);

/* Frees the items and leaves the list zeroed. */
void diagnostics_free(Diagnostics *diagnostics);

#endif
