/* The boundary between the game and the machine: one display and its input devices.
 *
 * A process opens one Platform at a time and uses it from the main thread alone. The loop is:
 *
 *     platform_wait(platform, something_to_draw, timeout, error);
 *     while (platform_next_event(platform, &event)) ...
 *     if (platform_status(platform).frame_due && platform_begin_frame(platform, w, h, &surface)) {
 *         ... draw every pixel ...
 *         platform_present(platform, grid);
 *     }
 */
#ifndef CUB3D_PLATFORM_PLATFORM_H
#define CUB3D_PLATFORM_PLATFORM_H

#include <stdbool.h>
#include <stdint.h>

#include "cub3d/base/error.h"
#include "cub3d/base/input.h"
#include "cub3d/base/surface.h"
#include "cub3d/base/text_grid.h"

typedef struct Platform Platform;

typedef enum {
    BACKEND_AUTO,
    BACKEND_DRM,
    BACKEND_FBDEV,
    BACKEND_WINDOW,
    BACKEND_TERM,
    BACKEND_DUMMY,
    BACKEND_COUNT
} BackendKind;

/* What holds for a backend whatever its devices, and so is known before it opens. */
typedef struct {
    bool has_clock;    /* time passes by itself; without, the loop runs one tick for each frame */
    bool has_person;   /* someone watches and listens, whose settings and saves these are */
    bool may_overscan; /* a television may hide the picture's edges */
} BackendTraits;

typedef struct {
    BackendKind backend;
    const char *device;    /* DRM card or framebuffer, or NULL to search; outlives the Platform */
    const char *screen;    /* a connector, such as "HDMI-A-2", or NULL to choose; outlives it too */
    int32_t width, height; /* of the mode, window or dummy's frame; 0 leaves the choice open */
    /* A kiosk opens even with no driver, permission or controller, and waits for what it lacks.
     * Its keyboards cannot quit or switch terminals until platform_set_locked lifts that. */
    bool kiosk;
    /* The game is all that the machine runs: it waits as a kiosk does, and is locked for good. */
    bool is_appliance;
    bool hold_unlocks;    /* while locked, Ctrl+Alt+Fn still works if it is held for five seconds */
    bool ctrl_c_is_a_key; /* it arrives as a key, and does not ask to quit */
} PlatformConfig;

enum { SCREEN_NAME_CAPACITY = 32 };

/* Which screen shows the game, for sound to follow. All zero where that is not known. */
typedef struct {
    char connector[SCREEN_NAME_CAPACITY]; /* as --screen takes it */
    uint32_t model;                       /* its EDID's codes for maker and product, or 0 */
    bool carries_sound;                   /* the cable can: HDMI, DisplayPort or DVI */
    int32_t port;                         /* among the card's connectors of that kind, from 0 */
} ScreenIdentity;

/* The last frame that reached the machine's own screen. Times are in nanoseconds. */
typedef struct {
    int64_t count;     /* of such frames on this display; stays 0 on other backends */
    int64_t shown_at;  /* on the clock of system_now */
    int64_t interval;  /* since the frame before; 0 if there was a rest between them */
    bool is_on_vblank; /* the driver waited for one */
} FlipRecord;

typedef struct {
    BackendKind backend;        /* the one in use; BACKEND_AUTO while a kiosk has no display */
    int32_t width, height;      /* pixels as scanned out; may change; 0 before the first display */
    float aspect;               /* their width over height on the glass; 0 for square pixels */
    int32_t refresh_millihertz; /* the rate at which frames fall due; 0 on the dummy: no limit */
    Rotation rotation;          /* clockwise turn that makes the picture upright on this panel */
    int32_t text_columns, text_rows; /* size of the TextGrid to present; 0 where text is pixels */
    ScreenIdentity screen;
    FlipRecord flip;
    bool visible;      /* false on another terminal, with no display, or asleep: pause the game */
    bool frame_due;    /* platform_begin_frame would succeed now */
    bool needs_redraw; /* the screen has lost its picture; stays set until platform_present */
    bool quit_asked;   /* by Ctrl+C, a signal, or a closed window or terminal; stays set */
} PlatformStatus;

/* Call first in main. After SIGKILL the console's guardian starts this same program to restore the
 * console: there this does that job, and returns true for main to exit. */
bool platform_serve_as_guardian(void);

/* On failure the console is as it was, and the error says what to do. A card with no display
 * plugged in is not a failure: the platform stays invisible until there is one. */
Platform *platform_open(const PlatformConfig *config, Error *error);

/* Gives the console back. Takes NULL. */
void platform_close(Platform *platform);

/* Sleeps until there is input, the status changes, a frame falls due (if want_frame), or the
 * timeout passes; it may also return early for no reason. The timeout is never negative, and 0
 * only collects what has arrived. The dummy never sleeps. Fails only when play cannot go on. */
bool platform_wait(Platform *platform, bool want_frame, int32_t timeout_ms, Error *error);

/* Takes the oldest event that platform_wait collected; false when none is left. */
bool platform_next_event(Platform *platform, InputEvent *event);

PlatformStatus platform_status(const Platform *platform);

/* Lends the buffer for the next frame. The wanted size is in the display's own orientation and at
 * most its size. The surface has that size where the hardware can stretch it over the screen,
 * and the display's size elsewhere. Its contents are undefined and may be very slow to read.
 * False when no frame can be drawn now: wait and try again. */
bool platform_begin_frame(Platform *platform, int32_t width, int32_t height, Surface *surface);

/* Shows the frame, with the grid over it where text_columns is not 0; the grid may be NULL.
 * The dummy's surface stays readable until the next frame begins. */
void platform_present(Platform *platform, const TextGrid *grid);

/* Turns the screen off or on again. Input keeps arriving while it sleeps. */
void platform_set_asleep(Platform *platform, bool asleep);

/* Whether Ctrl+C and Ctrl+Alt+Fn are ignored. A kiosk starts locked, and an appliance stays so on
 * its own screen. The term backend has no lock. */
void platform_set_locked(Platform *platform, bool locked);

/* Whether a window keeps the mouse and reports its motion, for play, or leaves it free and reports
 * its place. It starts free. */
void platform_set_pointer_captured(Platform *platform, bool captured);

/* The name that --backend takes. */
const char *platform_backend_name(BackendKind backend);

/* Those of BACKEND_AUTO hold for the machine's own screen. */
BackendTraits platform_backend_traits(BackendKind backend);

#endif
