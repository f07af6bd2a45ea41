/* The fake machine has no desktop. */
#include "cub3d/platform/backend.h"

__attribute__((weak)) Platform *window_open(const PlatformConfig *config, Error *error)
{
    (void)config;
    error_set(error, "the window backend was chosen");
    return NULL;
}

__attribute__((weak)) bool window_has_desktop(void)
{
    return false;
}
