/* Saves of version 1. The format is frozen: nothing here follows a change to the game. */
#ifndef CUB3D_STORE_SAVE_V1_H
#define CUB3D_STORE_SAVE_V1_H

#include "cub3d/base/text.h"
#include "cub3d/store/save.h"

/* Fills in all of `save` but its snapshot, which it finds in `file`. */
bool save_v1_read(Save *save, Span file, Span *snapshot, Error *error);

#endif
