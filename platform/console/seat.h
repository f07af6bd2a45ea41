/* The keyboards and the virtual terminal: taken together, shared with other terminals, and given
 * back so that nothing typed in play reaches a shell. */
#ifndef CUB3D_PLATFORM_CONSOLE_SEAT_H
#define CUB3D_PLATFORM_CONSOLE_SEAT_H

#include "cub3d/platform/evdev.h"
#include "cub3d/platform/platform.h"
#include "cub3d/platform/vt.h"

typedef struct {
    Evdev *evdev;
    Vt *vt;             /* NULL when the program has no terminal of this machine's to control */
    bool is_unattended; /* a kiosk or an appliance */
    bool locked;        /* Ctrl+C is a key like any other, and Ctrl+Alt+Fn does nothing */
    bool hold_unlocks, ctrl_c_is_a_key; /* as in PlatformConfig */
    int32_t held_console;               /* whose chord is being held against the lock, or 0 */
    int64_t switch_at;                  /* when that hold is long enough, as from system_now */
    bool taken;                         /* by seat_take */
    bool muted;                         /* the terminal gets no keys */
    bool listening;                     /* the devices are not suspended */
    bool away;                          /* another virtual terminal is on the screen */
    bool interrupted;                   /* Ctrl+C has asked to quit */
    InputCode repeating_key;            /* the last key pressed, while it is down */
} Seat;

/* Changes nothing yet. */
bool seat_open(Seat *seat, const PlatformConfig *config, Error *error);

/* First waits up to a second for the last key to be let go. */
void seat_close(Seat *seat);

/* Call once a display has been found; later calls do nothing. */
void seat_take(Seat *seat);

/* Whether the kernel is waiting to switch terminals: close the display, then call seat_leave. */
bool seat_must_leave(Seat *seat);
void seat_leave(Seat *seat);

/* Listens to the devices exactly while what is typed is meant for the game. */
void seat_update(Seat *seat, bool has_display);

/* When seat_next_event has work though no input comes, or INT64_MAX. */
int64_t seat_deadline(const Seat *seat);

/* Acts on Ctrl+C and Ctrl+Alt+Fn, and returns the other events. */
bool seat_next_event(Seat *seat, InputEvent *event);

#endif
