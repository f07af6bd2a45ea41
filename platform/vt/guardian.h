/* The console's guardian, which starts this program again to do the work. */
#ifndef PLATFORM_VT_GUARDIAN_H
#define PLATFORM_VT_GUARDIAN_H

#include "cub3d/platform/guardian.h"
#include "modes.h"

bool guardian_start(Guardian *guardian, const VtModes *modes, Error *error);

#endif
