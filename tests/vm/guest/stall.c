/* stall PID: stops a program's main thread alone, as a slow frame or a load does, until this is
 * killed. It prints a line once the thread has stopped. */
#include <stdio.h>
#include <stdlib.h>
#include <sys/ptrace.h>
#include <sys/wait.h>
#include <unistd.h>

int main(int count, char **words)
{
    const pid_t thread = count == 2 ? (pid_t)strtol(words[1], NULL, 10) : 0;
    if (ptrace(PTRACE_SEIZE, thread, NULL, NULL) != 0 ||
        ptrace(PTRACE_INTERRUPT, thread, NULL, NULL) != 0 || waitpid(thread, NULL, __WALL) < 0)
        return 1;
    puts("stopped");
    fflush(stdout);
    return pause();
}
