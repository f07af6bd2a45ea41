/* What the two display drivers share. */
#include "cub3d/platform/display.h"

#include <errno.h>
#include <stdarg.h>
#include <string.h>

#include "cub3d/base/numeric.h"
#include "cub3d/platform/system.h"

enum { SLOWEST_MILLIHERTZ = 20000, FASTEST_MILLIHERTZ = 1000000, USUAL_MILLIHERTZ = 60000 };

bool display_start(Display *display, Error *error)
{
    if (!display->driver->start(display, error))
        return false;
    display->pacer = pacer_start(display->refresh_millihertz);
    return true;
}

void display_update(Display *display, bool readable, bool want_frame)
{
    if (!want_frame)
        pacer_rest(&display->pacer);
    display->driver->update(display, readable);
}

Surface display_begin_frame(Display *display, int32_t width, int32_t height)
{
    pacer_begin_frame(&display->pacer, system_now());
    return display->driver->begin_frame(display, clamp_i32(width, 1, display->width),
                                        clamp_i32(height, 1, display->height));
}

void display_present(Display *display)
{
    display->driver->present(display);
    pacer_end_frame(&display->pacer, system_now());
}

void display_copy_shadow(const Surface *shadow, const Surface *page)
{
    const size_t row_bytes = (size_t)shadow->width * (size_t)pixel_format_bytes(shadow->format);
    for (size_t y = 0; y < (size_t)shadow->height; y++)
        memcpy(page->pixels + y * page->pitch, shadow->pixels + y * shadow->pitch, row_bytes);
}

void display_describe(const Display *display, PlatformStatus *status)
{
    status->backend = display->driver->kind;
    status->width = display->width;
    status->height = display->height;
    status->aspect = display->aspect;
    status->refresh_millihertz = display->refresh_millihertz;
    status->rotation = display->rotation;
    status->screen = display->screen;
    status->flip = display->pacer.flip;
}

void display_fail(DisplayFailure *failure, DisplayFault fault, const char *format, ...)
{
    if (failure->error.text[0] != '\0' && failure->fault >= fault)
        return;
    failure->fault = fault;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(failure->error.text, sizeof failure->error.text, format, arguments);
    va_end(arguments);
}

void display_fail_to_open(DisplayFailure *failure, const char *path)
{
    if (errno == EACCES || errno == EPERM)
        display_fail(failure, DISPLAY_DENIED,
                     "no permission to open %s: run `sudo usermod -aG video,input $USER`, then "
                     "log in again",
                     path);
    else
        display_fail(failure, DISPLAY_ABSENT, "cannot open %s: %s", path, strerror(errno));
}

void display_fail_as_taken(DisplayFailure *failure, const char *path)
{
    display_fail(failure, DISPLAY_TAKEN,
                 "another program, such as a desktop, is the DRM master and holds %s: press "
                 "Ctrl+Alt+F3 and play from that text console, or run `sudo systemctl stop "
                 "display-manager`, or use --backend term",
                 path);
}

int32_t display_refresh_millihertz(int64_t pixels_per_second, int64_t pixels_per_frame)
{
    int64_t rate = pixels_per_frame > 0 ? pixels_per_second * 1000 / pixels_per_frame : 0;
    return rate >= SLOWEST_MILLIHERTZ && rate <= FASTEST_MILLIHERTZ ? (int32_t)rate
                                                                    : USUAL_MILLIHERTZ;
}
