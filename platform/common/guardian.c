#include "cub3d/platform/guardian.h"

#include <errno.h>
#include <signal.h>
#include <spawn.h>
#include <stdio.h>
#include <string.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

enum { LENT_DESCRIPTOR = 3, SCRIPT_SIZE = 512 };

/* In a process group of its own and deaf to signals, it outlives whatever is sent to the game's.
 * It stays in the session, as only then may a plain user change the terminal's modes. */
static int spawn_shell(pid_t *process, char *script, int channel, int descriptor)
{
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, channel, STDIN_FILENO);
    posix_spawn_file_actions_adddup2(&actions, descriptor, LENT_DESCRIPTOR);
    posix_spawnattr_t attributes;
    posix_spawnattr_init(&attributes);
    sigset_t all;
    sigfillset(&all);
    posix_spawnattr_setsigmask(&attributes, &all);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETSIGMASK | POSIX_SPAWN_SETPGROUP);

    char shell[] = "sh", option[] = "-c";
    char *arguments[] = {shell, option, script, NULL};
    const int failure = posix_spawn(process, "/bin/sh", &actions, &attributes, arguments, environ);
    posix_spawnattr_destroy(&attributes);
    posix_spawn_file_actions_destroy(&actions);
    return failure;
}

bool guardian_spawn(Guardian *guardian, const char *prepare, const char *rescue, int descriptor,
                    Error *error)
{
    /* A shell may unblock signals once it has run a command; ignoring them lasts. */
    char script[SCRIPT_SIZE];
    snprintf(script, sizeof script,
             "trap '' HUP INT QUIT TERM TSTP TTIN TTOU; %s; echo >&0; read -r dismissal || { %s; }",
             prepare, rescue);
    int ends[2];
    if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends) != 0)
        return error_set_errno(error, "cannot start the terminal's guardian");
    pid_t process = 0;
    const int failure = spawn_shell(&process, script, ends[1], descriptor);
    close(ends[1]);
    if (failure != 0) {
        close(ends[0]);
        return error_set(error, "cannot start the terminal's guardian: %s", strerror(failure));
    }
    for (char ready; read(ends[0], &ready, 1) < 0 && errno == EINTR;)
        continue;
    *guardian = (Guardian){.process = process, .channel = ends[0]};
    return true;
}

void guardian_dismiss(const Guardian *guardian)
{
    if (guardian->process != 0)
        send(guardian->channel, "\n", 1, MSG_NOSIGNAL);
}

void guardian_finish(Guardian *guardian)
{
    if (guardian->process == 0)
        return;
    close(guardian->channel);
    while (waitpid(guardian->process, NULL, 0) < 0 && errno == EINTR)
        continue;
    guardian->process = 0;
}
