#include "cub3d/platform/signals.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdatomic.h>
#include <unistd.h>

#include "cub3d/base/array.h"

enum { CRASH_STACK_BYTES = 64 * 1024 };

static const int QUIT_SIGNALS[] = {SIGINT, SIGTERM, SIGHUP};
static const int CRASH_SIGNALS[] = {SIGSEGV, SIGBUS,  SIGFPE, SIGILL,  SIGABRT,
                                    SIGQUIT, SIGTRAP, SIGSYS, SIGXCPU, SIGPIPE};

/* A handler takes no argument of ours, so its state is the process's. */
static struct {
    int wake_pipe[2];
    atomic_bool is_quit_asked, is_open;
    atomic_bool arrived[NSIG];
    bool caught[NSIG];
    struct sigaction previous[NSIG];
    void (*restore)(void);
} signals;

static void wake(void)
{
    if (!atomic_load(&signals.is_open))
        return;
    int saved_errno = errno;
    /* This fails only when the pipe is full, and then it is readable already. */
    ssize_t written = write(signals.wake_pipe[1], "", 1);
    (void)written;
    errno = saved_errno;
}

static void note_arrival(int number)
{
    atomic_store(&signals.arrived[number], true);
    wake();
}

/* It is installed without SA_RESTART, so each call ends whatever wait the program is in. */
static void interrupt_waits(int number)
{
    (void)number;
    alarm(1);
}

static void note_quit(int number)
{
    (void)number;
    if (!atomic_exchange(&signals.is_quit_asked, true))
        alarm(1);
    wake();
}

static void restore_and_die(int number)
{
    signals.restore();
    sigaction(number, &signals.previous[number], NULL);
    raise(number);
}

static void install(int number, void (*handler)(int))
{
    struct sigaction action = {.sa_handler = handler, .sa_flags = SA_RESTART | SA_ONSTACK};
    sigfillset(&action.sa_mask);
    sigaction(number, &action, signals.caught[number] ? NULL : &signals.previous[number]);
    signals.caught[number] = true;
}

/* nohup and service managers ignore a signal to say that it must not end the program. */
static void install_unless_ignored(int number, void (*handler)(int))
{
    struct sigaction current;
    sigaction(number, NULL, &current);
    if (current.sa_handler != SIG_IGN)
        install(number, handler);
}

bool signals_open(Error *error)
{
    if (pipe(signals.wake_pipe) != 0) /* macOS has no pipe2 */
        return error_set_errno(error, "cannot make a pipe for signals");
    for (int32_t end = 0; end < 2; end++) {
        fcntl(signals.wake_pipe[end], F_SETFD, FD_CLOEXEC);
        fcntl(signals.wake_pipe[end], F_SETFL, O_NONBLOCK);
    }
    atomic_store(&signals.is_quit_asked, false);
    atomic_store(&signals.is_open, true);
    sigaction(SIGALRM, &(struct sigaction){.sa_handler = interrupt_waits}, NULL);
    install(SIGINT, note_quit);
    install(SIGTERM, note_quit);
    install_unless_ignored(SIGHUP, note_quit);
    return true;
}

void signals_close(void)
{
    atomic_store(&signals.is_open, false);
    for (int32_t i = 0; i < ARRAY_COUNT(QUIT_SIGNALS); i++)
        signals.caught[QUIT_SIGNALS[i]] = false;
    for (int number = 1; number < NSIG; number++) {
        if (signals.caught[number])
            sigaction(number, &signals.previous[number], NULL);
        signals.caught[number] = false;
        atomic_store(&signals.arrived[number], false);
    }
    close(signals.wake_pipe[0]);
    close(signals.wake_pipe[1]);
}

void signals_catch(int number)
{
    install(number, note_arrival);
}

int signals_descriptor(void)
{
    return signals.wake_pipe[0];
}

void signals_drain(void)
{
    char bytes[64];
    while (read(signals.wake_pipe[0], bytes, sizeof bytes) > 0)
        continue;
}

bool signals_take(int number)
{
    return atomic_exchange(&signals.arrived[number], false);
}

bool signals_quit_asked(void)
{
    return atomic_load(&signals.is_quit_asked);
}

void signals_on_crash(void (*restore)(void))
{
    /* The crash may be that the stack has run out. A sanitizer brings a spare one of its own. */
    static char spare_stack[CRASH_STACK_BYTES];
    stack_t current;
    if (sigaltstack(NULL, &current) == 0 && (current.ss_flags & SS_DISABLE))
        sigaltstack(&(stack_t){.ss_sp = spare_stack, .ss_size = sizeof spare_stack}, NULL);

    signals.restore = restore;
    for (int32_t i = 0; i < ARRAY_COUNT(CRASH_SIGNALS); i++)
        install_unless_ignored(CRASH_SIGNALS[i], restore_and_die);
}
