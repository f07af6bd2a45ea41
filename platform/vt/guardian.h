/* The console's guardian, which starts this program again to do the work. */
#ifndef CUB3D_PLATFORM_VT_GUARDIAN_H
#define CUB3D_PLATFORM_VT_GUARDIAN_H

#include "cub3d/platform/guardian.h"
#include "modes.h"

/* As guardian_spawn, with a rescue that puts these modes back. */
bool vt_guardian_start(Guardian *guardian, const VtModes *modes, Error *error);

#endif
