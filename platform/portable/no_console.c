/* Stands where the console backend would, in a build without the device libraries. */
#include "cub3d/platform/backend.h"
#include "cub3d/platform/survey.h"

static void explain(Error *error)
{
    error_set(error, "this build has no drm or fbdev backend: use --backend term in a terminal, "
                     "or build again with `make fclean deps all`");
}

Platform *console_open(const PlatformConfig *config, Error *error)
{
    (void)config;
    explain(error);
    return NULL;
}

bool console_is_local(void)
{
    return false;
}

bool platform_serve_as_guardian(void)
{
    return false;
}

ScreenIdentity survey_screen(const PlatformConfig *config)
{
    (void)config;
    return (ScreenIdentity){0};
}

bool survey_console(const PlatformConfig *config, FILE *out)
{
    (void)config;
    Error obstacle;
    explain(&obstacle);
    fputs("Displays\n", out);
    survey_obstacle(out, &obstacle);
    return false;
}
