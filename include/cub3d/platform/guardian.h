/* A process that gives a terminal back when the game cannot, as after SIGKILL.
 *
 * It waits as a shell. So it keeps none of the game's memory or devices alive, and `killall -9
 * cub3d` spares it, even in the versions that go by a process's executable. */
#ifndef CUB3D_PLATFORM_GUARDIAN_H
#define CUB3D_PLATFORM_GUARDIAN_H

#include <sys/types.h>

#include "cub3d/base/error.h"

typedef struct {
    pid_t process; /* 0 when there is none */
    int channel;   /* the guardian acts when this closes */
} Guardian;

/* Runs the shell commands `prepare` and waits for them; `rescue` runs if the game ends without a
 * dismissal. Both find `descriptor` as their number 3. Neither may hold a user's text. */
bool guardian_spawn(Guardian *guardian, const char *prepare, const char *rescue, int descriptor,
                    Error *error);

/* Tells it that the terminal is restored already. Async-signal-safe. */
void guardian_dismiss(const Guardian *guardian);

/* Waits for it to end, which it does after the rescue unless it was dismissed. */
void guardian_finish(Guardian *guardian);

#endif
