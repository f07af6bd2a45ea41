/* The backend that plays in a desktop's window, through SDL2. The frame has the window's own size
 * in pixels, so that they are the ones that the console would show. */
#include <stdlib.h>

#include "cub3d/base/numeric.h"
#include "cub3d/platform/backend.h"
#include "cub3d/platform/system.h"
#include "events.h"

enum {
    DEFAULT_WIDTH = 1280,
    DEFAULT_HEIGHT = 720,
    LEAST_SIDE = 16,
    DEFAULT_HERTZ = 60,
    LONGEST_WAIT_MS = 50, /* SDL sleeps through signals */
};

typedef struct {
    Platform platform;
    SDL_Window *window;
    SDL_Renderer *renderer;
    SDL_Texture *picture; /* of the status's size */
    int64_t next_frame;   /* on the clock of system_now */
    bool is_locked, ctrl_c_is_a_key, is_captured;
    Events events;
} DesktopWindow;

static bool is_set(const char *variable)
{
    const char *value = getenv(variable);
    return value && value[0] != '\0';
}

/* NULL without a desktop. Left to choose, SDL would take the console, or draw nowhere. */
static const char *desktop_drivers(void)
{
#ifdef __APPLE__
    return is_set("SSH_CONNECTION") ? NULL : "cocoa";
#else
    if (is_set("DISPLAY"))
        return is_set("WAYLAND_DISPLAY") ? "x11,wayland" : "x11";
    return is_set("WAYLAND_DISPLAY") ? "wayland" : NULL;
#endif
}

bool window_has_desktop(void)
{
    return desktop_drivers() != NULL;
}

/* Brings the status and the picture up to date with the window's size, screen and state. */
static bool follow_window(DesktopWindow *window, Error *error)
{
    PlatformStatus *status = &window->platform.status;
    SDL_DisplayMode mode = {0};
    SDL_GetCurrentDisplayMode(SDL_GetWindowDisplayIndex(window->window), &mode);
    status->refresh_millihertz = 1000 * (mode.refresh_rate > 0 ? mode.refresh_rate : DEFAULT_HERTZ);
    status->visible = !(SDL_GetWindowFlags(window->window) & SDL_WINDOW_MINIMIZED);
    status->needs_redraw = true;

    int width = 0, height = 0;
    SDL_GetRendererOutputSize(window->renderer, &width, &height);
    if (window->picture && width == status->width && height == status->height)
        return true;
    if (window->picture)
        SDL_DestroyTexture(window->picture);
    window->picture = SDL_CreateTexture(window->renderer, SDL_PIXELFORMAT_RGB888,
                                        SDL_TEXTUREACCESS_STREAMING, width, height);
    status->width = width;
    status->height = height;
    return window->picture ||
           error_set(error, "cannot draw a window of %dx%d: %s", width, height, SDL_GetError());
}

/* True if the key was the window's own, and is not for the game. */
static bool obey_key(DesktopWindow *window, const SDL_KeyboardEvent *key)
{
    const SDL_Keysym *pressed = &key->keysym;
    if (pressed->scancode == SDL_SCANCODE_F11 ||
        (pressed->scancode == SDL_SCANCODE_RETURN && (pressed->mod & KMOD_ALT))) {
        const bool is_full = SDL_GetWindowFlags(window->window) & SDL_WINDOW_FULLSCREEN;
        if (!key->repeat)
            SDL_SetWindowFullscreen(window->window, is_full ? 0 : SDL_WINDOW_FULLSCREEN_DESKTOP);
        return true;
    }
    const bool quits = pressed->scancode == SDL_SCANCODE_C && (pressed->mod & KMOD_CTRL) &&
                       !window->is_locked && !window->ctrl_c_is_a_key;
    window->platform.status.quit_asked |= quits;
    return quits;
}

static bool take(DesktopWindow *window, const SDL_Event *event, Error *error)
{
    window->platform.status.quit_asked |= event->type == SDL_QUIT;
    if (event->type != SDL_KEYDOWN || !obey_key(window, &event->key))
        events_translate(&window->events, window->window, event);
    return event->type != SDL_WINDOWEVENT || follow_window(window, error);
}

static bool window_wait(Platform *platform, bool want_frame, int32_t timeout_ms, Error *error)
{
    DesktopWindow *window = (DesktopWindow *)platform;
    int64_t patience = min_i32(timeout_ms, LONGEST_WAIT_MS);
    if (want_frame && platform->status.visible) {
        const int64_t left = max_i64(window->next_frame - system_now(), 0);
        patience = min_i64(patience,
                           (left + NANOSECONDS_PER_MILLISECOND - 1) / NANOSECONDS_PER_MILLISECOND);
    }
    SDL_Event event;
    for (; events_have_room(&window->events) && SDL_WaitEventTimeout(&event, (int)patience);
         patience = 0)
        if (!take(window, &event, error))
            return false;
    platform->status.frame_due = platform->status.visible && system_now() >= window->next_frame;
    return true;
}

static bool window_next_event(Platform *platform, InputEvent *event)
{
    return events_next(&((DesktopWindow *)platform)->events, event);
}

/* Where presenting waits for the screen, that sets the pace, and this clock runs a little ahead of
 * it. Elsewhere the clock does. */
static void schedule_next_frame(DesktopWindow *window)
{
    const int64_t period =
        NANOSECONDS_PER_SECOND / (window->platform.status.refresh_millihertz / 1000 + 1);
    window->next_frame = max_i64(window->next_frame + period, system_now() + period / 2);
}

static bool window_begin_frame(Platform *platform, int32_t width, int32_t height, Surface *surface)
{
    (void)width, (void)height;
    DesktopWindow *window = (DesktopWindow *)platform;
    void *pixels = NULL;
    int pitch = 0;
    if (!platform->status.frame_due || SDL_LockTexture(window->picture, NULL, &pixels, &pitch) != 0)
        return false;
    *surface = (Surface){pixels, platform->status.width, platform->status.height, (size_t)pitch,
                         PIXEL_XRGB8888};
    schedule_next_frame(window);
    return true;
}

static void window_present(Platform *platform, const TextGrid *grid)
{
    (void)grid;
    DesktopWindow *window = (DesktopWindow *)platform;
    SDL_UnlockTexture(window->picture);
    SDL_RenderCopy(window->renderer, window->picture, NULL, NULL);
    SDL_RenderPresent(window->renderer);
    platform->status.frame_due = false;
}

static void window_set_locked(Platform *platform, bool locked)
{
    ((DesktopWindow *)platform)->is_locked = locked;
}

static void window_set_pointer_captured(Platform *platform, bool captured)
{
    DesktopWindow *window = (DesktopWindow *)platform;
    if (captured != window->is_captured)
        SDL_SetRelativeMouseMode(captured ? SDL_TRUE : SDL_FALSE);
    window->is_captured = captured;
}

static void window_close(Platform *platform)
{
    DesktopWindow *window = (DesktopWindow *)platform;
    if (window->renderer)
        SDL_DestroyRenderer(window->renderer);
    if (window->window)
        SDL_DestroyWindow(window->window);
    SDL_QuitSubSystem(SDL_INIT_VIDEO | SDL_INIT_GAMECONTROLLER);
    free(window);
}

static bool start_sdl(Error *error)
{
    if (!window_has_desktop())
        return error_set(error, "there is no desktop for a window, as neither DISPLAY nor "
                                "WAYLAND_DISPLAY is set: leave --backend out");
    SDL_SetHint("SDL_VIDEODRIVER", desktop_drivers());
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
    SDL_SetHint(SDL_HINT_GAMECONTROLLER_USE_BUTTON_LABELS, "0");
    SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
    if (SDL_InitSubSystem(SDL_INIT_VIDEO) != 0)
        return error_set(error,
                         "cannot reach the desktop (%s): check DISPLAY, or use --backend term",
                         SDL_GetError());
    SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER); /* play goes on without pads */
    return true;
}

static bool create_window(DesktopWindow *window, const PlatformConfig *config, Error *error)
{
    SDL_Rect room = {.w = DEFAULT_WIDTH, .h = DEFAULT_HEIGHT};
    SDL_GetDisplayUsableBounds(0, &room);
    window->window =
        SDL_CreateWindow("cub3d", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED,
                         config->width > 0 ? config->width : min_i32(DEFAULT_WIDTH, room.w),
                         config->height > 0 ? config->height : min_i32(DEFAULT_HEIGHT, room.h),
                         SDL_WINDOW_HIDDEN | SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI);
    if (window->window)
        window->renderer = SDL_CreateRenderer(window->window, -1, SDL_RENDERER_PRESENTVSYNC);
    if (!window->renderer)
        return error_set(error, "cannot open a window: %s", SDL_GetError());
    SDL_SetWindowMinimumSize(window->window, LEAST_SIDE, LEAST_SIDE);
    SDL_ShowWindow(window->window); /* only now: a renderer may destroy it and make another */
    return follow_window(window, error);
}

Platform *window_open(const PlatformConfig *config, Error *error)
{
    static const Backend BACKEND = {.close = window_close,
                                    .wait = window_wait,
                                    .next_event = window_next_event,
                                    .begin_frame = window_begin_frame,
                                    .present = window_present,
                                    .set_locked = window_set_locked,
                                    .set_pointer_captured = window_set_pointer_captured};
    DesktopWindow *window = calloc(1, sizeof *window);
    if (!window) {
        error_no_memory(error);
        return NULL;
    }
    window->platform = (Platform){&BACKEND, {.backend = BACKEND_WINDOW, .frame_due = true}};
    window->is_locked = config->kiosk;
    window->ctrl_c_is_a_key = config->ctrl_c_is_a_key;
    if (!start_sdl(error) || !create_window(window, config, error)) {
        window_close(&window->platform);
        return NULL;
    }
    events_add_layout(&window->events);
    return &window->platform;
}
