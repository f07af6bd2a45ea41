/* Stands where the window backend would, in a build without it. */
#include "cub3d/platform/backend.h"

Platform *window_open(const PlatformConfig *config, Error *error)
{
    (void)config;
    error_set(error, "this build has no window backend: use --backend term");
    return NULL;
}

bool window_has_desktop(void)
{
    return false;
}
