/* The doctor's view of the console backend. Its verdicts come from the code that play uses. */
#include "cub3d/platform/survey.h"

#include <limits.h>
#include <string.h>
#include <sys/utsname.h>
#include <unistd.h>

#include "cub3d/platform/backend.h"
#include "cub3d/platform/device.h"
#include "cub3d/platform/evdev.h"
#include "cub3d/platform/vt.h"
#include "search.h"

enum { MODEL_CAPACITY = 80 };

/* A board's device tree names it, and a PC's firmware does. */
static void survey_machine(FILE *out)
{
    char model[MODEL_CAPACITY];
    device_read_text("/proc/device-tree/model", model, sizeof model);
    if (model[0] == '\0')
        device_read_text("/sys/class/dmi/id/product_name", model, sizeof model);
    model[strcspn(model, "\n")] = '\0';
    struct utsname kernel = {0};
    uname(&kernel);
    fputs("Machine\n", out);
    survey_line(out, 1, "%s", model[0] != '\0' ? model : "of unknown make");
    survey_line(out, 1, "%s %s on %s; the program is %d-bit", kernel.sysname, kernel.release,
                kernel.machine, (int)(sizeof(void *) * CHAR_BIT));
}

static Display *find_display(const PlatformConfig *config, DisplayFailure *failure)
{
    PlatformConfig console = *config;
    if (console.backend != BACKEND_DRM && console.backend != BACKEND_FBDEV)
        console.backend = BACKEND_AUTO;
    return search_display(&console, (SearchTerms){0}, failure);
}

ScreenIdentity survey_screen(const PlatformConfig *config)
{
    DisplayFailure failure;
    Display *display = find_display(config, &failure);
    if (!display)
        return (ScreenIdentity){0};
    const ScreenIdentity screen = display->screen;
    display->driver->close(display);
    return screen;
}

static bool survey_displays(const PlatformConfig *config, FILE *out)
{
    fputs("Displays\n", out);
    const char *device = search_request(config).device;
    DRM_DRIVER.survey(device, out);
    FBDEV_DRIVER.survey(device, out);

    DisplayFailure failure;
    Display *display = find_display(config, &failure);
    if (!display) {
        survey_obstacle(out, &failure.error);
        return false;
    }
    if (failure.error.text[0] != '\0')
        survey_line(out, 1, "drm is passed over: %s", failure.error.text);
    survey_line(out, 1, "play would use %s on %s at %dx%d, %.2f Hz",
                platform_backend_name(display->driver->kind), display->path, (int)display->width,
                (int)display->height, display->refresh_millihertz / 1000.0);
    if (display->screen.connector[0] != '\0')
        survey_line(out, 1, "the screen is %s; --screen chooses another",
                    display->screen.connector);
    if (display->aspect > 0)
        survey_line(out, 1,
                    "its pixels are not square: the picture is %.2f:1; --aspect overrides that",
                    (double)display->aspect);
    if (display->rotation != ROTATION_0)
        survey_line(out, 1, "the picture is turned by %d degrees, as the console is",
                    (int)display->rotation * 90);
    display->driver->close(display);
    return true;
}

static void describe_input_device(void *out, const EvdevDeviceInfo *device)
{
    if (device->open_errno != 0)
        survey_line(out, 1, "%s: %s", device->path, strerror(device->open_errno));
    else
        survey_line(out, 1, "%s: %s (%s)", device->path, device->name,
                    device->roles[0] != '\0' ? device->roles : "not used");
}

static bool survey_input(FILE *out)
{
    fputs("Input\n", out);
    evdev_list(EVDEV_DIRECTORY, describe_input_device, out);
    Error obstacle;
    Evdev *evdev = evdev_open(EVDEV_DIRECTORY, &obstacle);
    bool usable = evdev && evdev_has_usable_input(evdev, &obstacle);
    if (!usable)
        survey_obstacle(out, &obstacle);
    evdev_close(evdev);
    return usable;
}

static void survey_terminal(FILE *out)
{
    fputs("Terminal\n", out);
    VtLocation location = vt_locate();
    if (location.number != 0)
        survey_line(out, 1, "started on the virtual terminal /dev/tty%d", (int)location.number);
    else if (window_has_desktop())
        survey_line(out, 1, "started on a desktop, so cub3d opens a window");
    else if (isatty(STDIN_FILENO))
        survey_line(out, 1,
                    "not a virtual terminal, so cub3d draws in this one; `cub3d --backend drm` "
                    "takes the attached screen");
    else
        survey_line(out, 1, "no virtual terminal, so play grabs the keyboards and cannot switch");
}

bool survey_console(const PlatformConfig *config, FILE *out)
{
    survey_machine(out);
    bool has_display = survey_displays(config, out);
    bool has_input = survey_input(out);
    survey_terminal(out);
    return has_display && has_input;
}
