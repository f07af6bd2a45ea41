/* A screen that the console backend draws on, through DRM or a framebuffer.
 *
 * A display has one way to recover: it reports itself lost, and is closed and sought afresh. That
 * serves for a pulled cable, a replaced driver, another master, and time on another terminal. */
#ifndef CUB3D_PLATFORM_DISPLAY_H
#define CUB3D_PLATFORM_DISPLAY_H

#include <stdio.h>

#include "cub3d/platform/pacer.h"

/* Why there is no display. Where devices differ, the later one here says more. */
typedef enum {
    DISPLAY_ABSENT,     /* no device, or none that drives a screen */
    DISPLAY_UNPLUGGED,  /* a card with nothing connected */
    DISPLAY_DENIED,     /* no permission */
    DISPLAY_TAKEN,      /* another program is the DRM master */
    DISPLAY_UNSUITABLE, /* there, but not with that size or any known format */
} DisplayFault;

typedef struct {
    DisplayFault fault;
    Error error; /* the cause and the fix */
} DisplayFailure;

typedef struct {
    const char *device;    /* or NULL to search */
    const char *screen;    /* or NULL to choose; outlives the display */
    int32_t width, height; /* or 0 */
    bool takes_any;     /* another size rather than none, and another screen for an unknown name */
    bool awaits_drm;    /* pass over a framebuffer that a DRM driver is sure to replace */
    bool skip_emulated; /* pass over a framebuffer that is only a view of a DRM card */
} DisplayRequest;

typedef struct DisplayDriver DisplayDriver;

/* The first member of each driver's own structure. */
typedef struct {
    const DisplayDriver *driver;
    const char *path;
    int32_t width, height, refresh_millihertz; /* final once started */
    float aspect;                              /* as in PlatformStatus */
    Rotation rotation;
    ScreenIdentity screen;
    Pacer pacer;       /* the driver tells it of each flip that ends */
    int descriptor;    /* call update when this is readable; -1 for none */
    int64_t update_at; /* and by this time from system_now */
    bool busy;         /* the last frame is still on its way to the screen */
    bool needs_redraw; /* a frame went astray; the caller clears this */
    bool lost;
} Display;

struct DisplayDriver {
    BackendKind kind;
    /* Finds a screen and leaves its picture alone. */
    Display *(*open)(const DisplayRequest *request, DisplayFailure *failure);
    /* Takes the screen, and makes it black. */
    bool (*start)(Display *display, Error *error);
    /* Puts back what start found. */
    void (*close)(Display *display);
    void (*update)(Display *display, bool readable);
    /* As in platform.h, on a started display that is awake and neither busy nor lost. */
    Surface (*begin_frame)(Display *display, int32_t width, int32_t height);
    void (*present)(Display *display);
    void (*set_asleep)(Display *display, bool asleep);
    /* Lists every device of this kind, or the one named, for the doctor. */
    void (*survey)(const char *device, FILE *out);
};

extern const DisplayDriver DRM_DRIVER, FBDEV_DRIVER;

/* How often a display is checked for being there, in nanoseconds: nothing announces its going. */
enum { DISPLAY_CHECK_INTERVAL = 1000000000 };

/* The driver's calls of the same names, with the frames paced. */
bool display_start(Display *display, Error *error);
void display_update(Display *display, bool readable, bool want_frame);
Surface display_begin_frame(Display *display, int32_t width, int32_t height);
void display_present(Display *display);

/* Copies from the top down, to a page of the same size and format. A screen with one page is drawn
 * through a shadow: threads drawing on the page itself would show several tears at once. */
void display_copy_shadow(const Surface *shadow, const Surface *page);

/* Copies what the status says of a display. */
void display_describe(const Display *display, PlatformStatus *status);

/* Records a failure, unless one that says more is there already. Start from a zeroed one. */
void display_fail(DisplayFailure *failure, DisplayFault fault, const char *format, ...)
    PRINTF_LIKE(3, 4);

/* Records that device_open has just failed. */
void display_fail_to_open(DisplayFailure *failure, const char *path);

void display_fail_as_taken(DisplayFailure *failure, const char *path);

/* The rate to pace frames at, given a mode's pixel clock and its size with the blanking. Panels on
 * SPI and most framebuffers give timings that mean nothing, and get 60 Hz. */
int32_t display_refresh_millihertz(int64_t pixels_per_second, int64_t pixels_per_frame);

#endif
