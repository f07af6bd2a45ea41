/* Chooses a backend and passes each call on to it. */
#include "cub3d/platform/backend.h"

#include <unistd.h>

#include "cub3d/base/log.h"
#include "cub3d/platform/signals.h"

static Platform *open_best(const PlatformConfig *config, Error *error)
{
    if (config->kiosk || config->is_appliance || config->screen || console_is_local())
        return console_open(config, error);
    if (!config->device && window_has_desktop()) {
        Platform *window = window_open(config, error);
        if (window)
            return window;
        log_note("%s", error->text);
    }
    /* A pseudo-terminal means a desktop or SSH, where the machine's screen is not the user's. */
    if (!isatty(STDIN_FILENO) && !isatty(STDOUT_FILENO))
        return console_open(config, error);
    log_note("playing in this terminal; --backend drm takes the attached screen");
    return term_open(config, error);
}

static const struct {
    const char *name;
    Platform *(*open)(const PlatformConfig *config, Error *error);
    BackendTraits traits;
} BACKENDS[BACKEND_COUNT] = {
    [BACKEND_AUTO] = {"auto",
                      open_best,
                      {.has_clock = true, .has_person = true, .may_overscan = true}},
    [BACKEND_DRM] = {"drm",
                     console_open,
                     {.has_clock = true, .has_person = true, .may_overscan = true}},
    [BACKEND_FBDEV] = {"fbdev",
                       console_open,
                       {.has_clock = true, .has_person = true, .may_overscan = true}},
    [BACKEND_WINDOW] = {"window", window_open, {.has_clock = true, .has_person = true}},
    [BACKEND_TERM] = {"term", term_open, {.has_clock = true, .has_person = true}},
    /* It draws what the machine's own screen would show. */
    [BACKEND_DUMMY] = {"dummy", dummy_open, {.may_overscan = true}},
};

Platform *platform_open(const PlatformConfig *config, Error *error)
{
    if (!signals_open(error))
        return NULL;
    Platform *platform = BACKENDS[config->backend].open(config, error);
    if (!platform)
        signals_close();
    return platform;
}

void platform_close(Platform *platform)
{
    if (!platform)
        return;
    platform->backend->close(platform);
    signals_close();
}

bool platform_wait(Platform *platform, bool want_frame, int32_t timeout_ms, Error *error)
{
    return platform->backend->wait(platform, want_frame, timeout_ms, error);
}

bool platform_next_event(Platform *platform, InputEvent *event)
{
    return platform->backend->next_event && platform->backend->next_event(platform, event);
}

PlatformStatus platform_status(const Platform *platform)
{
    PlatformStatus status = platform->status;
    status.quit_asked |= signals_quit_asked();
    return status;
}

bool platform_begin_frame(Platform *platform, int32_t width, int32_t height, Surface *surface)
{
    return platform->backend->begin_frame(platform, width, height, surface);
}

void platform_present(Platform *platform, const TextGrid *grid)
{
    platform->status.needs_redraw = false;
    platform->backend->present(platform, grid);
}

void platform_set_asleep(Platform *platform, bool asleep)
{
    if (platform->backend->set_asleep)
        platform->backend->set_asleep(platform, asleep);
}

void platform_set_locked(Platform *platform, bool locked)
{
    if (platform->backend->set_locked)
        platform->backend->set_locked(platform, locked);
}

void platform_set_pointer_captured(Platform *platform, bool captured)
{
    if (platform->backend->set_pointer_captured)
        platform->backend->set_pointer_captured(platform, captured);
}

const char *platform_backend_name(BackendKind backend)
{
    return BACKENDS[backend].name;
}

BackendTraits platform_backend_traits(BackendKind backend)
{
    return BACKENDS[backend].traits;
}
