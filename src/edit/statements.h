/* Adds, changes and removes the lines above the map, where a person would. These only queue their
 * splices, unless they say otherwise. */
#ifndef CUB3D_EDIT_STATEMENTS_H
#define CUB3D_EDIT_STATEMENTS_H

#include "source.h"

/* Lines of one identifier, on their way into the text. */
typedef struct {
    const char *name;
    TextBuffer text;
} NewStatements;

/* Starts another line, and returns the buffer to add its value to. */
TextBuffer *statements_start(const Source *source, NewStatements *lines);

/* Commits the queue, then the lines, which it frees. TILE lines come after the elements, then PUT
 * lines, then AREA lines. */
bool statements_commit(Source *source, NewStatements *lines);

/* A comment on the line stays. */
void statement_remove(Source *source, const OutlineLine *line);

/* The first with this identifier, or NULL. */
const OutlineLine *statement_find(const Source *source, const char *name);

/* Commits the value of an element such as TITLE. An empty one removes the line. */
bool statement_set(Source *source, const char *name, Span value);

/* Rewrites the corners of a PUT or AREA line. */
void statement_move(Source *source, const PlacedLine *placed, CellRange box);

/* Keeps every coordinate on its cell as the map moves, and within its new bounds. */
void statements_follow_map(Source *source, Cell shift, CellRange bounds);

#endif
