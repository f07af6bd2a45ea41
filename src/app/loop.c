#include "loop.h"

#include "cub3d/base/log.h"
#include "cub3d/base/numeric.h"
#include "cub3d/platform/system.h"
#include "outputs.h"
#include "service.h"

enum {
    TICK_NANOSECONDS = NANOSECONDS_PER_SECOND / TICKS_PER_SECOND,
    /* After a longer stall the game slows down instead of leaping ahead. */
    MOST_TICKS_AT_ONCE = 15,
    WATCH_MILLISECONDS = 50,
    HEARTBEAT_MILLISECONDS = 1000,
};

typedef struct {
    Screen *screen;
    Session *session;
    Watch *watch;
    const Scene *watched, *tidied;
    Service service;
    int64_t last_tick; /* nanoseconds */
    int64_t frames_left;
    bool is_asleep, is_unlocked;
} Loop;

static int64_t frames_to_draw(const Options *options, bool is_paced)
{
    if (options->frames > 0)
        return options->frames;
    return is_paced || options->replay ? INT64_MAX : 1;
}

static int32_t milliseconds_to_wait(const Loop *loop, const SessionStatus *session,
                                    const PlatformStatus *display)
{
    if (display->visible && session->wants_ticks && !session->wants_frame)
        return TICK_NANOSECONDS / NANOSECONDS_PER_MILLISECOND + 1;
    return display->visible && loop->watch ? WATCH_MILLISECONDS : HEARTBEAT_MILLISECONDS;
}

static void take_input(Loop *loop, int64_t now)
{
    Platform *platform = loop->screen->platform;
    for (InputEvent event; platform_next_event(platform, &event);)
        session_handle(loop->session, &event);
    session_poll(loop->session, now / 1000);
    if (session_take_screenshot_request(loop->session))
        outputs_take_screenshot(loop->screen, loop->session);

    const SessionStatus status = session_status(loop->session);
    if (status.wants_sleep != loop->is_asleep)
        platform_set_asleep(platform, status.wants_sleep);
    if (status.is_unlocked != loop->is_unlocked)
        platform_set_locked(platform, !status.is_unlocked);
    platform_set_pointer_captured(platform, status.is_steered);
    loop->is_asleep = status.wants_sleep;
    loop->is_unlocked = status.is_unlocked;
}

static void follow_edits(Loop *loop)
{
    const bool was_saved = watch_poll(loop->watch);
    if (was_saved)
        session_reload(loop->session);
    const Scene *scene = session_game(loop->session)->scene;
    const bool is_first = !loop->watched;
    if (!is_first && !was_saved && scene == loop->watched)
        return;
    Error error;
    if (!watch_set_files(loop->watch, scene->files, scene->file_count, &error))
        log_warning("%s", error.text);
    else if (is_first)
        log_note("watching %s and its images", scene->path);
    loop->watched = scene;
}

/* A load leaves holes in the heap. Over a kiosk's hours they would add half to its memory. */
static void tidy_after_load(Loop *loop)
{
    const Game *game = session_game(loop->session);
    const Scene *scene = game ? game->scene : NULL;
    if (scene != loop->tidied)
        system_return_free_memory();
    loop->tidied = scene;
}

/* Runs the ticks that have fallen due, and returns how far it is into the next. */
static float catch_up(Loop *loop, int64_t now)
{
    loop->last_tick =
        max_i64(loop->last_tick, now - (int64_t)MOST_TICKS_AT_ONCE * TICK_NANOSECONDS);
    for (; now - loop->last_tick >= TICK_NANOSECONDS; loop->last_tick += TICK_NANOSECONDS)
        if (!session_status(loop->session).is_over)
            session_tick(loop->session);
    return session_status(loop->session).is_over
               ? 1
               : (float)(now - loop->last_tick) / TICK_NANOSECONDS;
}

static void advance(Loop *loop, int64_t now, bool is_paced)
{
    const PlatformStatus display = platform_status(loop->screen->platform);
    if (!display.visible)
        return;
    float fraction = 1;
    if (is_paced)
        fraction = catch_up(loop, now);
    else
        session_tick(loop->session);
    const bool is_wanted =
        !is_paced || display.needs_redraw || session_status(loop->session).wants_frame;
    /* --frames must come to an end on a still screen too. */
    if (display.frame_due && (is_wanted || loop->screen->options->frames > 0) &&
        screen_show(loop->screen, loop->session, fraction)) {
        loop->frames_left--;
        loop->service.has_shown = true;
    }
}

bool loop_run(Screen *screen, Sound *sound, Session *session, Watch *watch, Error *error)
{
    Platform *platform = screen->platform;
    const bool is_paced = platform_backend_traits(screen->options->platform.backend).has_clock;
    Loop loop = {screen,
                 session,
                 watch,
                 .last_tick = system_now(),
                 .frames_left = frames_to_draw(screen->options, is_paced),
                 .is_unlocked = !screen->options->platform.kiosk};
    for (;;) {
        const SessionStatus status = session_status(session);
        const PlatformStatus display = platform_status(platform);
        if (status.is_over || display.quit_asked || loop.frames_left == 0)
            return true;
        service_report(&loop.service, system_now(), &display, &status);
        const bool wants_frame =
            status.wants_frame || display.needs_redraw || screen->options->frames > 0;
        if (!platform_wait(platform, wants_frame, milliseconds_to_wait(&loop, &status, &display),
                           error))
            return false;

        const int64_t now = system_now();
        if (!display.visible || !status.wants_ticks)
            loop.last_tick = now; /* time spent away or paused is not made up */
        take_input(&loop, now);
        if (watch)
            follow_edits(&loop);
        tidy_after_load(&loop);
        advance(&loop, now, is_paced);
        const PlatformStatus shown = platform_status(platform);
        sound_follow(sound, &shown.screen);
        if (!sound_advance(sound, shown.visible, error))
            return false;
    }
}
