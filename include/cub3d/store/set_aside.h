/* A stored file that cannot be used is never deleted or overwritten. */
#ifndef CUB3D_STORE_SET_ASIDE_H
#define CUB3D_STORE_SET_ASIDE_H

#include "cub3d/base/error.h"

/* Renames the file to the first free PATH.kept-N. `story` holds what is wrong with it, and gains
 * what has become of it. False if it is still there. */
bool set_aside(const char *path, Error *story);

#endif
