/* The backend for the machine's own screen: a display that comes and goes, a seat and one poll. */
#include <errno.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>

#include "cub3d/base/array.h"
#include "cub3d/base/log.h"
#include "cub3d/base/numeric.h"
#include "cub3d/platform/backend.h"
#include "cub3d/platform/device.h"
#include "cub3d/platform/signals.h"
#include "cub3d/platform/system.h"
#include "search.h"
#include "seat.h"

enum {
    /* Just after a terminal switch the last master may still be letting go. */
    EAGER_SEARCH_INTERVAL = 100 * NANOSECONDS_PER_MILLISECOND,
    EAGER_SEARCH_SPAN = NANOSECONDS_PER_SECOND,
    /* Probing some connectors is slow, so the rest between two searches grows with their cost. */
    REST_PER_SEARCH_COST = 200,
    LONGEST_COUNTED_SEARCH = 20 * NANOSECONDS_PER_MILLISECOND,
    DRM_GRACE_SECONDS = 10,
};

/* Times are from system_now. */
typedef struct {
    Platform platform;
    PlatformConfig config;
    Seat seat;
    Display *display; /* NULL while away or searching */
    int64_t searching_since, search_at;
    bool expects_drm;
    Error last_complaint; /* logged once, however often a search ends that way */
    bool asleep;
} Console;

static void begin_search(Console *console)
{
    console->searching_since = system_now();
    console->search_at = console->searching_since;
}

static void close_display(Console *console)
{
    if (console->display)
        console->display->driver->close(console->display);
    console->display = NULL;
    begin_search(console);
}

static void complain(Console *console, const char *consequence, const Error *cause)
{
    if (strcmp(cause->text, console->last_complaint.text) != 0)
        log_note("%s: %s", consequence, cause->text);
    console->last_complaint = *cause;
}

static void adopt_display(Console *console, Display *display)
{
    console->platform.status.needs_redraw = true;
    console->display = display;
    console->expects_drm = display->driver == &DRM_DRIVER;
    if (console->asleep)
        display->driver->set_asleep(display, true);
}

/* Takes the seat and the screen, given the outcome of a search. True also when away. */
static bool attach(Console *console, Display *display, DisplayFailure *failure)
{
    Seat *seat = &console->seat;
    /* Whoever holds the screen on another terminal will let go when ours comes forward. */
    bool held_elsewhere =
        !display && failure->fault == DISPLAY_TAKEN && seat->vt && !vt_is_active(seat->vt);
    if (!display && !held_elsewhere)
        return false;
    seat_take(seat);
    if (!display)
        return seat->away;

    Error passed_over = failure->error;
    if (seat->away || !display_start(display, &failure->error)) {
        display->driver->close(display);
        failure->fault = DISPLAY_UNSUITABLE;
        return seat->away;
    }
    if (passed_over.text[0] != '\0') {
        complain(console, "using fbdev, not drm", &passed_over);
    } else if (console->last_complaint.text[0] != '\0') {
        log_note("found a display on %s", display->path);
        console->last_complaint = passed_over;
    }
    adopt_display(console, display);
    return true;
}

static void search_again(Console *console, int64_t now)
{
    int64_t elapsed = now - console->searching_since;
    SearchTerms terms = {
        .takes_any = true,
        .awaits_drm = console->expects_drm && elapsed / NANOSECONDS_PER_SECOND < DRM_GRACE_SECONDS,
    };
    bool eager = elapsed < EAGER_SEARCH_SPAN;
    DisplayFailure failure;
    if (!attach(console, search_display(&console->config, terms, &failure), &failure) && !eager)
        complain(console, "waiting for a display", &failure.error);
    int64_t cost = min_i64(system_now() - now, LONGEST_COUNTED_SEARCH);
    int64_t rest = max_i64(DISPLAY_CHECK_INTERVAL, cost * REST_PER_SEARCH_COST);
    console->search_at = system_now() + (eager ? EAGER_SEARCH_INTERVAL : rest);
}

/* Brings the seat and the status into line with the display, after anything has happened to it. */
static void settle(Console *console)
{
    PlatformStatus *status = &console->platform.status;
    if (console->display && console->display->lost) {
        close_display(console);
        console->search_at += EAGER_SEARCH_INTERVAL;
    }
    Display *display = console->display;
    seat_update(&console->seat, display != NULL);
    status->visible = display && !console->asleep;
    status->frame_due =
        status->visible && !display->busy && system_now() >= display->pacer.frame_at;
    if (display)
        display_describe(display, status);
    if (display && display->needs_redraw) {
        status->needs_redraw = true;
        display->needs_redraw = false;
    }
}

static int64_t next_deadline(const Console *console, bool want_frame, int64_t limit)
{
    const Display *display = console->display;
    limit = min_i64(limit, seat_deadline(&console->seat));
    if (!display)
        return console->seat.away ? limit : min_i64(limit, console->search_at);
    if (want_frame && !console->asleep && !display->busy)
        limit = min_i64(limit, display->pacer.frame_at);
    return min_i64(limit, display->update_at);
}

static void answer_signals(Console *console)
{
    bool was_away = console->seat.away;
    signals_drain();
    if (seat_must_leave(&console->seat)) {
        close_display(console);
        seat_leave(&console->seat);
    }
    if (was_away)
        begin_search(console);
}

static bool console_wait(Platform *platform, bool want_frame, int32_t timeout_ms, Error *error)
{
    enum { SIGNALS, INPUT, DISPLAY };
    Console *console = (Console *)platform;
    struct pollfd watched[] = {
        [SIGNALS] = {.fd = signals_descriptor(), .events = POLLIN},
        [INPUT] = {.fd = evdev_descriptor(console->seat.evdev), .events = POLLIN},
        [DISPLAY] = {.fd = console->display ? console->display->descriptor : -1, .events = POLLIN},
    };
    int64_t limit = system_now() + (int64_t)timeout_ms * NANOSECONDS_PER_MILLISECOND;
    if (device_poll(watched, ARRAY_COUNT(watched), next_deadline(console, want_frame, limit)) < 0)
        return errno == EINTR || error_set_errno(error, "cannot wait for the devices");

    if (watched[SIGNALS].revents)
        answer_signals(console);
    int64_t now = system_now();
    if (console->display)
        display_update(console->display, watched[DISPLAY].revents != 0, want_frame);
    else if (!console->seat.away && now >= console->search_at)
        search_again(console, now);
    settle(console);
    return true;
}

static bool console_next_event(Platform *platform, InputEvent *event)
{
    Console *console = (Console *)platform;
    bool found = seat_next_event(&console->seat, event);
    platform->status.quit_asked = console->seat.interrupted;
    return found;
}

static bool console_begin_frame(Platform *platform, int32_t width, int32_t height, Surface *surface)
{
    Console *console = (Console *)platform;
    if (!platform->status.frame_due)
        return false;
    *surface = display_begin_frame(console->display, width, height);
    return true;
}

static void console_present(Platform *platform, const TextGrid *grid)
{
    (void)grid;
    Console *console = (Console *)platform;
    display_present(console->display);
    settle(console);
}

static void console_set_asleep(Platform *platform, bool asleep)
{
    Console *console = (Console *)platform;
    if (asleep == console->asleep)
        return;
    console->asleep = asleep;
    if (console->display)
        console->display->driver->set_asleep(console->display, asleep);
    platform->status.needs_redraw = true;
    settle(console);
}

static void console_set_locked(Platform *platform, bool locked)
{
    Console *console = (Console *)platform;
    console->seat.locked = locked || console->config.is_appliance;
}

static void console_close(Platform *platform)
{
    Console *console = (Console *)platform;
    close_display(console);
    seat_close(&console->seat);
    free(console);
}

static const Backend CONSOLE_BACKEND = {
    .close = console_close,
    .wait = console_wait,
    .next_event = console_next_event,
    .begin_frame = console_begin_frame,
    .present = console_present,
    .set_asleep = console_set_asleep,
    .set_locked = console_set_locked,
};

/* Someone is watching, so whatever waiting would not mend is an error. */
static bool start_attended(Console *console, Error *error)
{
    DisplayFailure failure;
    Display *display = search_display(&console->config, (SearchTerms){0}, &failure);
    if (!evdev_has_usable_input(console->seat.evdev, error)) {
        if (display)
            display->driver->close(display);
        else
            *error = failure.error;
        return false;
    }
    if (attach(console, display, &failure))
        return true;
    *error = failure.error;
    if (failure.fault != DISPLAY_UNPLUGGED)
        return false;
    complain(console, "waiting for a display (Ctrl+C quits)", error);
    return true;
}

static void start_unattended(Console *console)
{
    Error advice;
    if (!evdev_has_usable_input(console->seat.evdev, &advice))
        log_note("waiting for a controller: %s", advice.text);
    console->expects_drm = true;
    search_again(console, system_now());
}

Platform *console_open(const PlatformConfig *config, Error *error)
{
    Console *console = calloc(1, sizeof *console);
    if (!console) {
        error_no_memory(error);
        return NULL;
    }
    console->platform.backend = &CONSOLE_BACKEND;
    console->config = *config;
    if (!seat_open(&console->seat, config, error)) {
        free(console);
        return NULL;
    }
    /* Ctrl+Z over SSH would stop the game with the screen and the keyboards in its hands. */
    signals_catch(SIGTSTP);
    begin_search(console);
    if (console->seat.is_unattended) {
        start_unattended(console);
    } else if (!start_attended(console, error)) {
        console_close(&console->platform);
        return NULL;
    }
    settle(console);
    return &console->platform;
}
