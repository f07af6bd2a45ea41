#include "terminal.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/mman.h>
#include <termios.h>
#include <unistd.h>

#include "cub3d/base/array.h"
#include "cub3d/base/numeric.h"
#include "cub3d/base/text.h"
#include "cub3d/platform/guardian.h"
#include "cub3d/platform/signals.h"
#include "cub3d/platform/system.h"

enum {
    USUAL_COLUMNS = 80, /* for a serial line, which has no size */
    USUAL_ROWS = 24,
    MOST_COLUMNS = 2000,
    MOST_ROWS = 1000,
    ANSWER_PATIENCE_MS = 250,
    MOST_DRAINED_BYTES = 4096,
    STALL_NANOSECONDS = NANOSECONDS_PER_SECOND / 2,
};

/* The alternate screen; no cursor or wrapping; focus and mouse reports. Then the kitty
 * keyboard protocol, with releases and key places, and the question whether that was understood. */
static const char ENTER[] = "\033[?1049h\033[?25l\033[?7l\033[?1004h\033[?1003h\033[?1006h"
                            "\033[<u\033[>31u\033[?u";
static const char LEAVE[] = "\033[?2026l\033[<u\033[?1006l\033[?1003l\033[?1004l"
                            "\033[0m\033[?7h\033[?25h\033[?1049l";
static const char ASK_IDENTITY[] = "\033[c";

static struct {
    int input, output;
    int real_stderr, messages; /* -1 when standard error is not a terminal */
    struct termios saved;
    Guardian guardian;
    bool ctrl_c_is_a_key;
    bool has_stalled;
    volatile sig_atomic_t entered;
} terminal;

/* Waits are interrupted only once the program has been asked to quit (see signals.h). If by then
 * the terminal has stopped reading, it is given up. */
static bool write_all(int descriptor, const char *bytes, size_t length)
{
    int64_t last_progress = system_now();
    while (length > 0 && !terminal.has_stalled) {
        const ssize_t written = write(descriptor, bytes, length);
        if (written > 0) {
            bytes += written;
            length -= (size_t)written;
            last_progress = system_now();
        } else if (errno == EAGAIN || errno == EINTR) {
            terminal.has_stalled =
                signals_quit_asked() && system_now() - last_progress > STALL_NANOSECONDS;
            poll(&(struct pollfd){descriptor, POLLOUT, 0}, 1, ANSWER_PATIENCE_MS);
        } else {
            return false;
        }
    }
    return length == 0;
}

bool terminal_write(const char *bytes, size_t length)
{
    return write_all(terminal.output, bytes, length);
}

static int duplicate(int descriptor)
{
    return fcntl(descriptor, F_DUPFD_CLOEXEC, STDERR_FILENO + 1);
}

bool terminal_open(bool ctrl_c_is_a_key, Error *error)
{
    terminal.ctrl_c_is_a_key = ctrl_c_is_a_key;
    terminal.has_stalled = false;
    terminal.input =
        isatty(STDIN_FILENO) ? duplicate(STDIN_FILENO) : open("/dev/tty", O_RDWR | O_CLOEXEC);
    if (terminal.input < 0)
        return error_set(
            error,
            "the term backend needs a terminal; over SSH, try ssh -t, and in a container, -it");
    terminal.output = isatty(STDOUT_FILENO) ? STDOUT_FILENO : terminal.input;
    terminal.real_stderr = terminal.messages = -1;
    if (!isatty(STDERR_FILENO))
        return true;
    terminal.real_stderr = duplicate(STDERR_FILENO);
    terminal.messages = memfd_create("cub3d messages", MFD_CLOEXEC);
    if (terminal.real_stderr >= 0 && terminal.messages >= 0)
        return true;
    error_set_errno(error, "cannot set messages aside");
    terminal_close();
    return false;
}

void terminal_close(void)
{
    terminal_leave();
    guardian_finish(&terminal.guardian);
    close(terminal.input);
    if (terminal.real_stderr >= 0)
        close(terminal.real_stderr);
    if (terminal.messages >= 0)
        close(terminal.messages);
}

/* Some shells have put their own modes back by the time that it acts. None leaves OPOST off. */
static bool start_guardian(Error *error)
{
    char rescue[sizeof LEAVE + 128];
    snprintf(rescue, sizeof rescue,
             "case $(stty -a <&3) in *-opost*) stty \"$modes\" <&3; esac; printf %%s '%s' >&3",
             LEAVE);
    guardian_finish(&terminal.guardian);
    return guardian_spawn(&terminal.guardian, "exec >/dev/null 2>&1; modes=$(stty -g <&3)", rescue,
                          terminal.output, error);
}

bool terminal_enter(Error *error)
{
    /* In the background this stops the job, so the modes read next are not the shell's own. */
    tcdrain(terminal.input);
    if (!terminal.entered) {
        tcgetattr(terminal.input, &terminal.saved);
        if (!start_guardian(error))
            return false;
    }

    /* Ctrl+C stays a signal, to work in a hang. Ctrl+Z is read, to leave before anything stops. */
    struct termios raw = terminal.saved;
    cfmakeraw(&raw);
    raw.c_lflag |= ISIG | NOFLSH;
    raw.c_cc[VSUSP] = _POSIX_VDISABLE;
    if (terminal.ctrl_c_is_a_key)
        raw.c_cc[VINTR] = _POSIX_VDISABLE;
    terminal.entered = true;
    tcsetattr(terminal.input, TCSANOW, &raw);
    terminal_write(ENTER, sizeof ENTER - 1);
    if (terminal.messages >= 0)
        dup2(terminal.messages, STDERR_FILENO);
    return true;
}

/* Key releases and answers may still be on their way, and would reach the shell as rubbish.
 * A terminal answers in order, so one more question marks their end. */
static void drain_input(void)
{
    terminal_write(ASK_IDENTITY, sizeof ASK_IDENTITY - 1);
    struct pollfd input = {terminal.input, POLLIN, 0};
    bool in_answer = false;
    for (int count = 0; count < MOST_DRAINED_BYTES && poll(&input, 1, ANSWER_PATIENCE_MS) > 0;
         count++) {
        char byte;
        if (read(terminal.input, &byte, 1) != 1 || (in_answer && byte == 'c'))
            return;
        in_answer = byte == '?' || (in_answer && byte >= '0' && byte <= ';');
    }
}

static void show_messages(void)
{
    dup2(terminal.real_stderr, STDERR_FILENO);
    lseek(terminal.messages, 0, SEEK_SET);
    char text[512];
    for (ssize_t length; (length = read(terminal.messages, text, sizeof text)) > 0;)
        write_all(STDERR_FILENO, text, (size_t)length);
    if (ftruncate(terminal.messages, 0) == 0)
        lseek(terminal.messages, 0, SEEK_SET);
}

static bool is_in_background(void)
{
    pid_t foreground = tcgetpgrp(terminal.input);
    return foreground > 0 && foreground != getpgrp();
}

void terminal_leave(void)
{
    if (!terminal.entered)
        return;
    terminal.entered = false;
    terminal_write(LEAVE, sizeof LEAVE - 1);
    if (!is_in_background()) { /* else a shell has the terminal, and has set its own modes */
        drain_input();
        tcflush(terminal.input, TCIFLUSH);
        tcsetattr(terminal.input, TCSANOW, &terminal.saved);
    }
    guardian_dismiss(&terminal.guardian);
    if (terminal.messages >= 0)
        show_messages();
}

void terminal_stop(bool whole_job)
{
    terminal_leave();
    struct sigaction caught;
    sigaction(SIGTSTP, &(struct sigaction){.sa_handler = SIG_DFL}, &caught);
    kill(whole_job && tcgetpgrp(terminal.input) == getpgrp() ? 0 : getpid(), SIGTSTP);
    sigaction(SIGTSTP, &caught, NULL);
}

int terminal_input(void)
{
    return terminal.input;
}

void terminal_size(int32_t *columns, int32_t *rows)
{
    struct winsize size = {0};
    ioctl(terminal.output, TIOCGWINSZ, &size);
    *columns = size.ws_col > 0 ? min_i32(size.ws_col, MOST_COLUMNS) : USUAL_COLUMNS;
    *rows = size.ws_row > 0 ? min_i32(size.ws_row, MOST_ROWS) : USUAL_ROWS;
}

/* SSH passes TERM on but not COLORTERM, so some terminals are known by name. */
bool terminal_has_true_color(void)
{
    static const char *const DEPTHS[] = {"truecolor", "24bit"};
    static const char *const NAMES[] = {"direct", "kitty",   "alacritty",
                                        "foot",   "wezterm", "ghostty"};
    const char *depth = getenv("COLORTERM"), *name = getenv("TERM");
    for (int32_t i = 0; name && i < ARRAY_COUNT(NAMES); i++)
        if (strstr(name, NAMES[i]))
            return true;
    return depth && span_find(span_of(depth), DEPTHS, ARRAY_COUNT(DEPTHS)) >= 0;
}
