/* Where the parts of a scene are written, for a program that edits the text. Every span points into
 * the text that was given to scene_parse. */
#ifndef CUB3D_SCENE_OUTLINE_H
#define CUB3D_SCENE_OUTLINE_H

#include "cub3d/base/text.h"

typedef struct {
    const char *name; /* the identifier in upper case, such as "NO" or "TILE"; NULL for a row */
    int32_t line;     /* from 1 */
    Span text;        /* the whole line, without its line end */
    Span value;       /* without a comment: what follows the identifier, or the row's cells */
} OutlineLine;

/* Starts zeroed. It is filled even if the scene is refused or has no map. */
typedef struct SceneOutline {
    OutlineLine *statements; /* the known elements, in the order of the file */
    int32_t statement_count, statement_capacity;
    OutlineLine *rows; /* of the map; a row's value starts where its line does */
    int32_t row_count, row_capacity;
    int32_t cell_pitch; /* columns of text from one cell to the next; 0 without a map */
} SceneOutline;

/* Frees the lists and leaves the outline zeroed. */
void scene_outline_free(SceneOutline *outline);

#endif
