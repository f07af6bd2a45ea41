/* Describes the machine's devices for `cub3d doctor`, taking over none of them. */
#ifndef CUB3D_PLATFORM_SURVEY_H
#define CUB3D_PLATFORM_SURVEY_H

#include <stdio.h>

#include "cub3d/platform/platform.h"

/* Writes sections on the machine, displays, input and the terminal. True if drm or fbdev could
 * play. */
bool survey_console(const PlatformConfig *config, FILE *out);

/* The screen that play would use. */
ScreenIdentity survey_screen(const PlatformConfig *config);

/* A line within a section, at a depth of 1 or more. Control bytes are escaped. */
void survey_line(FILE *out, int32_t depth, const char *format, ...) PRINTF_LIKE(3, 4);

/* Something that stands in the way of play, and its fix. */
void survey_obstacle(FILE *out, const Error *obstacle);

#endif
