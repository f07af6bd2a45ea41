/* The modes that a virtual terminal had before the game, and the way back to them. */
#ifndef CUB3D_PLATFORM_VT_MODES_H
#define CUB3D_PLATFORM_VT_MODES_H

#include "cub3d/platform/vt.h"

typedef struct {
    VtLocation location;
    int keyboard_mode; /* K_UNICODE or K_XLATE */
} VtModes;

/* Returns a descriptor, or -1 with errno. */
int modes_open_terminal(VtLocation location);

/* Text, keys and free switching again, with nothing left typed. Async-signal-safe. False if the
 * terminal has been hung up or is no longer ours. */
bool modes_restore(int descriptor, const VtModes *modes);

#endif
