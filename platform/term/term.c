/* The backend that plays in a terminal. */
#include <errno.h>
#include <poll.h>
#include <signal.h>
#include <stdlib.h>
#include <unistd.h>

#include "cub3d/base/array.h"
#include "cub3d/base/numeric.h"
#include "cub3d/platform/backend.h"
#include "cub3d/platform/signals.h"
#include "cub3d/platform/system.h"
#include "keyboard.h"
#include "screen.h"
#include "terminal.h"

enum {
    FRAMES_PER_SECOND = 30,
    FRAME_US = 1000000 / FRAMES_PER_SECOND,
    MOST_FRAMES_IN_FLIGHT = 3,
    RECEIPT_PATIENCE_US = 2000000,
};

/* Each frame asks for a receipt. Without them, a slow link's buffers would fill with seconds of old
 * frames. */
static const char ASK_RECEIPT[] = "\033[5n";

typedef struct {
    Platform platform;
    TerminalScreen *screen;
    Keyboard keyboard;
    int64_t next_frame_us;
    int32_t frames_in_flight;
    bool gives_receipts;
} Term;

static int64_t now_us(void)
{
    return system_now() / 1000;
}

/* Starts again from a screen of unknown contents, at the size that it now has. */
static bool renew_screen(Term *term, Error *error)
{
    PlatformStatus *status = &term->platform.status;
    terminal_size(&status->text_columns, &status->text_rows);
    status->width = term->keyboard.columns = status->text_columns;
    term->keyboard.rows = status->text_rows;
    status->height = 2 * status->text_rows;
    status->needs_redraw = true;
    screen_destroy(term->screen);
    term->screen =
        screen_create(status->text_columns, status->text_rows, terminal_has_true_color());
    return term->screen || error_no_memory(error);
}

static int64_t frame_deadline(const Term *term)
{
    bool congested = term->gives_receipts && term->frames_in_flight >= MOST_FRAMES_IN_FLIGHT;
    return term->next_frame_us + (congested ? RECEIPT_PATIENCE_US : 0);
}

static void read_keyboard(Term *term)
{
    char bytes[KEYBOARD_FEED_LIMIT];
    ssize_t length = read(terminal_input(), bytes, sizeof bytes);
    if (length <= 0) {
        term->platform.status.quit_asked |= length == 0 || (errno != EINTR && errno != EAGAIN);
        return;
    }
    Keyboard *keyboard = &term->keyboard;
    keyboard_feed(keyboard, bytes, (size_t)length, now_us());
    term->platform.status.quit_asked |= keyboard->interrupted;
    term->gives_receipts |= keyboard->receipts > 0;
    term->frames_in_flight = max_i32(term->frames_in_flight - keyboard->receipts, 0);
    keyboard->receipts = 0;
}

static bool follow_signals(Term *term, Error *error)
{
    bool stops = signals_take(SIGTSTP) || term->keyboard.stop_asked;
    if (stops)
        terminal_stop(term->keyboard.stop_asked);
    term->keyboard.stop_asked = false;

    bool continued = (signals_take(SIGCONT) || stops) && !signals_quit_asked();
    if (continued) {
        if (!terminal_enter(error))
            return false;
        keyboard_release_all(&term->keyboard);
        term->frames_in_flight = 0;
    }
    return !(signals_take(SIGWINCH) || continued) || renew_screen(term, error);
}

static bool term_wait(Platform *platform, bool want_frame, int32_t timeout_ms, Error *error)
{
    Term *term = (Term *)platform;
    int64_t start = now_us();
    int64_t until = min_i64(keyboard_deadline(&term->keyboard), start + timeout_ms * INT64_C(1000));
    if (want_frame)
        until = min_i64(until, frame_deadline(term));

    struct pollfd sources[] = {{terminal_input(), POLLIN, 0}, {signals_descriptor(), POLLIN, 0}};
    poll(sources, ARRAY_COUNT(sources), (int)((max_i64(until - start, 0) + 999) / 1000));
    signals_drain();
    if (sources[0].revents != 0)
        read_keyboard(term);
    keyboard_advance(&term->keyboard, now_us());
    if (!follow_signals(term, error))
        return false;
    platform->status.frame_due = now_us() >= frame_deadline(term);
    return true;
}

static bool term_next_event(Platform *platform, InputEvent *event)
{
    return keyboard_next(&((Term *)platform)->keyboard, event);
}

static bool term_begin_frame(Platform *platform, int32_t width, int32_t height, Surface *surface)
{
    (void)width;
    (void)height;
    *surface = screen_surface(((Term *)platform)->screen);
    return platform->status.frame_due;
}

static void term_present(Platform *platform, const TextGrid *grid)
{
    Term *term = (Term *)platform;
    int64_t now = now_us();
    if (term->frames_in_flight >= MOST_FRAMES_IN_FLIGHT)
        term->frames_in_flight = 0; /* the receipts were lost, or the terminal gives none */
    term->next_frame_us = max_i64(term->next_frame_us + FRAME_US, now + FRAME_US / 2);
    platform->status.frame_due = false;

    Span changes = screen_update(term->screen, grid);
    if (changes.length == 0)
        return;
    term->frames_in_flight++;
    if (!terminal_write(changes.start, changes.length) ||
        !terminal_write(ASK_RECEIPT, sizeof ASK_RECEIPT - 1))
        platform->status.quit_asked = true;
}

static void term_close(Platform *platform)
{
    terminal_close();
    screen_destroy(((Term *)platform)->screen);
    free(platform);
}

Platform *term_open(const PlatformConfig *config, Error *error)
{
    static const Backend BACKEND = {.close = term_close,
                                    .wait = term_wait,
                                    .next_event = term_next_event,
                                    .begin_frame = term_begin_frame,
                                    .present = term_present};
    Term *term = calloc(1, sizeof *term);
    if (!term) {
        error_no_memory(error);
        return NULL;
    }
    if (!terminal_open(config->ctrl_c_is_a_key, error)) {
        free(term);
        return NULL;
    }
    term->platform = (Platform){&BACKEND,
                                {.backend = BACKEND_TERM,
                                 .refresh_millihertz = FRAMES_PER_SECOND * 1000,
                                 .visible = true,
                                 .frame_due = true}};
    term->keyboard.ctrl_c_is_a_key = config->ctrl_c_is_a_key;
    signals_catch(SIGWINCH);
    signals_catch(SIGTSTP);
    signals_catch(SIGCONT);
    signals_on_crash(terminal_leave);
    if (!renew_screen(term, error) || !terminal_enter(error)) {
        term_close(&term->platform);
        return NULL;
    }
    return &term->platform;
}
