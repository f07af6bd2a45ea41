/* The search for a file that a scene names. */
#ifndef CUB3D_SCENE_PATHS_H
#define CUB3D_SCENE_PATHS_H

#include "cub3d/base/file.h"
#include "parser.h"

typedef enum { PATH_OF_IMAGE, PATH_OF_SCENE, PATH_OF_SOUND } PathKind;

/* Tries the scene's folder, its ancestors, the working directory and the data folder; then, unless
 * strict, other spellings. When no regular file is found, `out` is where one was most likely meant.
 */
PathOutcome paths_find(const Parser *parser, Span written, PathKind kind, char out[PATH_CAPACITY]);

/* Tries only the scene's folder and its ancestors, and only that name. */
bool paths_find_above(const Parser *parser, const char *name, char out[PATH_CAPACITY]);

/* Under `advise`, notes a path in the current line that was guessed, or that will not travel. */
void paths_remark(Parser *parser, Span written, PathOutcome outcome, const char *path);

/* Adds to a diagnostic, which may be NULL, where the search looks. */
void paths_explain(const Parser *parser, Diagnostic *item);

#endif
