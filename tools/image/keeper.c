/* Runs the game once on the image, as systemd does for the package: on tty1, as a plain user, and
 * under a watchdog. Usage: keeper PROGRAM ARGUMENT...
 *
 * The exit status is 0 only if the game's was. What else became of it goes to standard error. */
#include <err.h>
#include <fcntl.h>
#include <grp.h>
#include <poll.h>
#include <pwd.h>
#include <signal.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/pidfd.h>
#include <sys/prctl.h>
#include <sys/socket.h>
#include <sys/un.h>
#include <sys/wait.h>
#include <unistd.h>

#define USER "player"
#define TERMINAL "/dev/tty1"
#define SOCKET_PATH "/run/notify"

enum { WATCHDOG_SECONDS = 30, GUARDIAN_SECONDS = 5, NOTICE_CAPACITY = 256 };

/* The game speaks sd_notify(3) to this socket. */
static int listen_for_notices(const struct passwd *user)
{
    const struct sockaddr_un address = {.sun_family = AF_UNIX, .sun_path = SOCKET_PATH};
    unlink(SOCKET_PATH);
    const int notices = socket(AF_UNIX, SOCK_DGRAM | SOCK_CLOEXEC, 0);
    if (notices < 0 || bind(notices, (const struct sockaddr *)&address, sizeof address) != 0 ||
        chown(SOCKET_PATH, user->pw_uid, user->pw_gid) != 0 ||
        setenv("NOTIFY_SOCKET", SOCKET_PATH, 1) != 0)
        err(EXIT_FAILURE, "cannot listen on " SOCKET_PATH);
    return notices;
}

_Noreturn static void become_game(const struct passwd *user, char *const command[])
{
    const int terminal = open(TERMINAL, O_RDWR | O_NOCTTY | O_CLOEXEC);
    if (terminal < 0 || setsid() < 0 || ioctl(terminal, TIOCSCTTY, 1) != 0 ||
        fchown(terminal, user->pw_uid, user->pw_gid) != 0 || dup2(terminal, STDIN_FILENO) < 0)
        err(EXIT_FAILURE, "cannot take " TERMINAL);
    if (initgroups(user->pw_name, user->pw_gid) != 0 || setgid(user->pw_gid) != 0 ||
        setuid(user->pw_uid) != 0 || prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) != 0)
        err(EXIT_FAILURE, "cannot become " USER);
    execv(command[0], command);
    err(EXIT_FAILURE, "cannot start %s", command[0]);
}

/* The kernel's log gives each change of status its time, on the serial console too. */
static void take_notice(int notices)
{
    static const char STATUS[] = "STATUS=";
    char notice[NOTICE_CAPACITY] = "";
    if (recv(notices, notice, sizeof notice - 1, 0) < 0 ||
        strncmp(notice, STATUS, strlen(STATUS)) != 0)
        return;
    FILE *log = fopen("/dev/kmsg", "we");
    if (!log)
        return;
    fprintf(log, "<3>cub3d: %s\n", notice + strlen(STATUS));
    fclose(log);
}

/* True once the game has ended, and false if it falls silent first. */
static bool watch(pid_t game, int notices)
{
    enum { ENDING, NOTICES, SOURCE_COUNT };
    struct pollfd sources[SOURCE_COUNT] = {
        [ENDING] = {.fd = pidfd_open(game, 0), .events = POLLIN},
        [NOTICES] = {.fd = notices, .events = POLLIN},
    };
    while (poll(sources, SOURCE_COUNT, WATCHDOG_SECONDS * 1000) > 0) {
        if (sources[ENDING].revents)
            return true;
        take_notice(notices);
    }
    return false;
}

/* A killed game's guardian gives the console back, which must happen before the next game. */
static void await_guardian(void)
{
    alarm(GUARDIAN_SECONDS);
    while (wait(NULL) > 0)
        continue;
}

int main(int argc, char *argv[])
{
    const struct passwd *user = getpwnam(USER);
    if (argc < 2 || !user)
        errx(EXIT_FAILURE, "needs a command, and the user " USER);
    const int notices = listen_for_notices(user);
    prctl(PR_SET_CHILD_SUBREAPER, 1);
    const pid_t game = fork();
    if (game < 0)
        err(EXIT_FAILURE, "cannot start %s", argv[1]);
    if (game == 0)
        become_game(user, &argv[1]);

    const bool has_ended = watch(game, notices);
    if (!has_ended)
        kill(game, SIGKILL);
    int status = 0;
    waitpid(game, &status, 0);
    if (!has_ended)
        fprintf(stderr, "The game stood still for %d seconds.\n", WATCHDOG_SECONDS);
    else if (WIFSIGNALED(status))
        fprintf(stderr, "The game crashed: %s.\n", strsignal(WTERMSIG(status)));
    await_guardian();
    return status == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
