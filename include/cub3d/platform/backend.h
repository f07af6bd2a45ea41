/* What a backend implements. Only platform/ includes this; platform.h documents each function. */
#ifndef CUB3D_PLATFORM_BACKEND_H
#define CUB3D_PLATFORM_BACKEND_H

#include "cub3d/platform/platform.h"

/* next_event and the setters may be NULL where a backend has nothing to do. */
typedef struct {
    void (*close)(Platform *platform);
    bool (*wait)(Platform *platform, bool want_frame, int32_t timeout_ms, Error *error);
    bool (*next_event)(Platform *platform, InputEvent *event);
    bool (*begin_frame)(Platform *platform, int32_t width, int32_t height, Surface *surface);
    void (*present)(Platform *platform, const TextGrid *grid);
    void (*set_asleep)(Platform *platform, bool asleep);
    void (*set_locked)(Platform *platform, bool locked);
    void (*set_pointer_captured)(Platform *platform, bool captured);
} Backend;

/* The first member of each backend's own structure. The backend keeps the status current, except
 * that platform.c adds the quit signals to quit_asked and clears needs_redraw before present. */
struct Platform {
    const Backend *backend;
    PlatformStatus status;
};

/* signals_open has been called before any of these. */
Platform *dummy_open(const PlatformConfig *config, Error *error);
Platform *term_open(const PlatformConfig *config, Error *error);
Platform *window_open(const PlatformConfig *config, Error *error);

/* Whether the program was started on a desktop, and this build can open a window there. */
bool window_has_desktop(void);

/* The machine's own screen and keyboards: drm, fbdev, or for BACKEND_AUTO the first that works. */
Platform *console_open(const PlatformConfig *config, Error *error);

/* Whether the program was started on a virtual terminal, directly or through sudo. */
bool console_is_local(void);

#endif
