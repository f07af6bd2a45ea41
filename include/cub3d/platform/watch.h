/* Notices when any of some files is saved, also by an editor that saves by renaming. */
#ifndef CUB3D_PLATFORM_WATCH_H
#define CUB3D_PLATFORM_WATCH_H

#include <stddef.h>

#include "cub3d/base/error.h"

typedef struct Watch Watch;

Watch *watch_create(Error *error);

/* Takes NULL. */
void watch_destroy(Watch *watch);

/* Replaces the list with copies of these paths. A file need not exist yet. */
bool watch_set_files(Watch *watch, char *const paths[], size_t count, Error *error);

/* True once for each burst of saves, when it has settled. Never waits. */
bool watch_poll(Watch *watch);

#endif
