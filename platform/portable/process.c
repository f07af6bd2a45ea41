/* A process on a system with no affinity masks and no service manager. */
#include <unistd.h>

#include "cub3d/base/numeric.h"
#include "cub3d/platform/system.h"

int32_t system_core_count(void)
{
    return max_i32((int32_t)sysconf(_SC_NPROCESSORS_ONLN), 1);
}

void system_notify(const char *state)
{
    (void)state;
}
