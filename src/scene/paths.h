/* The search for a file that a scene names. */
#ifndef CUB3D_SCENE_PATHS_H
#define CUB3D_SCENE_PATHS_H

#include "cub3d/base/file.h"
#include "parser.h"

typedef enum { PATH_OF_IMAGE, PATH_OF_SCENE, PATH_OF_SOUND } PathKind;

/* Tries the scene's folder, its ancestors, the working directory and the data folder; then, unless
 * strict, other spellings. When no regular file is found, `out` is where one was most likely meant.
 */
bool paths_find(const Parser *parser, Span written, PathKind kind, char out[PATH_CAPACITY]);

/* Adds to a diagnostic, which may be NULL, where the search looks. */
void paths_explain(const Parser *parser, Diagnostic *item);

#endif
