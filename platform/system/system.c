#include "cub3d/platform/system.h"

#include <stdlib.h>
#include <time.h>
#include <unistd.h>

int64_t system_now(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (int64_t)now.tv_sec * NANOSECONDS_PER_SECOND + now.tv_nsec;
}

void system_program_folder(char out[PATH_CAPACITY])
{
    char program[PATH_CAPACITY];
    path_folder(out, realpath("/proc/self/exe", program) ? program : "");
}

bool system_wants_color(FILE *stream)
{
    const char *no_color = getenv("NO_COLOR");
    return isatty(fileno(stream)) && (!no_color || no_color[0] == '\0');
}
