#include "guardian.h"

#include <fcntl.h>
#include <linux/vt.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/ioctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include "cub3d/base/array.h"
#include "cub3d/base/text.h"
#include "cub3d/platform/platform.h"

/* Holds the terminal's number, whether it is the controlling one, and its keyboard mode. */
#define MODES_VARIABLE "CUB3D_RESTORE_TERMINAL"

enum { RECLAIM_ATTEMPTS = 50, RECLAIM_PAUSE_MICROSECONDS = 20000 };

bool vt_guardian_start(Guardian *guardian, const VtModes *modes, Error *error)
{
    const int program = open("/proc/self/exe", O_PATH | O_CLOEXEC);
    if (program < 0)
        return error_set_errno(error, "cannot start the terminal's guardian");
    char prepare[64];
    snprintf(prepare, sizeof prepare, "export " MODES_VARIABLE "='%d %d %d'",
             (int)modes->location.number, modes->location.is_controlling, modes->keyboard_mode);
    const bool started = guardian_spawn(guardian, prepare, "exec /proc/self/fd/3", program, error);
    close(program);
    return started;
}

static bool restore(VtLocation location, const VtModes *modes)
{
    int terminal = modes_open_terminal(location);
    if (terminal < 0)
        return false;
    /* Succeeds only for the leader of a new session, on a terminal that belongs to no other. */
    bool claimed = getsid(0) == getpid() && ioctl(terminal, TIOCSCTTY, 0) == 0;
    bool restored = modes_restore(terminal, modes);
    if (claimed)
        ioctl(terminal, TIOCNOTTY);
    close(terminal);
    return restored;
}

/* The session has ended, or is ending, with the game, and its terminal is hung up. A new session
 * can claim it by name; the leader of a process group cannot start one, so a child does. */
static void reclaim(const VtModes *modes)
{
    pid_t child = fork();
    if (child != 0) {
        waitpid(child, NULL, 0);
        return;
    }
    setsid();
    VtLocation by_name = {.number = modes->location.number};
    for (int32_t i = 0; i < RECLAIM_ATTEMPTS && !restore(by_name, modes); i++)
        usleep(RECLAIM_PAUSE_MICROSECONDS);
}

bool platform_serve_as_guardian(void)
{
    const char *text = getenv(MODES_VARIABLE);
    if (!text)
        return false;
    Span words = span_of(text);
    int64_t fields[3];
    for (int32_t i = 0; i < ARRAY_COUNT(fields); i++) {
        if (!span_to_integer(span_next_word(&words), 0, MAX_NR_CONSOLES, &fields[i]))
            return false;
    }
    const VtModes modes = {{(int32_t)fields[0], fields[1] != 0}, (int)fields[2]};
    if (!restore(modes.location, &modes))
        reclaim(&modes);
    return true;
}
