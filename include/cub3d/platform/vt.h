/* The virtual terminal that the program was started on. No other is ever opened. */
#ifndef CUB3D_PLATFORM_VT_H
#define CUB3D_PLATFORM_VT_H

#include <stdbool.h>
#include <stdint.h>

#include "cub3d/base/error.h"
#include "cub3d/platform/keymap.h"

typedef struct Vt Vt;

typedef struct {
    int32_t number;      /* from 1; 0 when not started on a virtual terminal */
    bool is_controlling; /* false through sudo, which puts a pseudo-terminal between */
} VtLocation;

VtLocation vt_locate(void);

/* Changes nothing. */
Vt *vt_open(VtLocation location, Error *error);

/* Puts back all that was changed, and discards what was typed. Takes NULL. */
void vt_close(Vt *vt);

bool vt_is_active(const Vt *vt);

/* Call it before vt_mute: a muted terminal hides the characters beyond Latin-1. */
bool vt_read_keymap(const Vt *vt, Keymap *keymap);

/* Hides the text, and has the kernel ask before switching away. From here on the terminal is put
 * back however the process ends. Needs signals_open, and the main thread. */
bool vt_take(Vt *vt, Error *error);

/* Keeps keys from the terminal. That includes Ctrl+C and Ctrl+Alt+Fn. */
void vt_mute(Vt *vt);

/* These ask the kernel to show another terminal, or this one. It happens later. */
void vt_switch_to(Vt *vt, int32_t number);
void vt_activate(Vt *vt);

/* After signals_drain: whether this terminal has come back, and whether the kernel wants it to go.
 * Nobody can switch until vt_release has answered that. */
bool vt_acknowledge_return(Vt *vt);
bool vt_release_asked(void);
void vt_release(Vt *vt);

#endif
