#include "drm_survey.h"

#include <errno.h>
#include <string.h>
#include <xf86drm.h>

#include "cub3d/platform/device.h"
#include "cub3d/platform/survey.h"
#include "mode.h"
#include "output.h"

enum { LINE_COLUMNS = 56, MODE_TEXT_CAPACITY = 32 };

/* Televisions offer each rate twice, as 60 and 59.94 Hz, and the kernel lists them together. */
static bool reads_the_same(const drmModeModeInfo *mode, const drmModeModeInfo *other)
{
    return mode->hdisplay == other->hdisplay && mode->vdisplay == other->vdisplay &&
           mode->vrefresh == other->vrefresh &&
           !((mode->flags ^ other->flags) & DRM_MODE_FLAG_INTERLACE);
}

static void list_modes(const drmModeConnector *connector, FILE *out)
{
    char line[LINE_COLUMNS + MODE_TEXT_CAPACITY];
    size_t length = 0;
    for (int i = 0; i < connector->count_modes; i++) {
        const drmModeModeInfo *mode = &connector->modes[i];
        if (i == 0 || !reads_the_same(mode, mode - 1))
            length +=
                (size_t)snprintf(line + length, MODE_TEXT_CAPACITY, " %dx%d%s@%u%s", mode->hdisplay,
                                 mode->vdisplay, mode->flags & DRM_MODE_FLAG_INTERLACE ? "i" : "",
                                 mode->vrefresh, mode->type & DRM_MODE_TYPE_PREFERRED ? "*" : "");
        if (length > LINE_COLUMNS || (length > 0 && i + 1 == connector->count_modes)) {
            survey_line(out, 3, "%s", line + 1);
            length = 0;
        }
    }
}

static void describe_connector(const drmModeConnector *connector, FILE *out)
{
    char name[SCREEN_NAME_CAPACITY];
    connector_name(connector, name);
    if (connector->connection == DRM_MODE_DISCONNECTED) {
        survey_line(out, 2, "%s: disconnected", name);
        return;
    }
    survey_line(out, 2, "%s: %s, with these modes (* is its preferred one)", name,
                connector->connection == DRM_MODE_CONNECTED ? "connected" : "perhaps connected");
    list_modes(connector, out);
    for (const drmModeModeInfo *mode = connector->modes;
         mode < connector->modes + connector->count_modes; mode++) {
        if (mode->type & DRM_MODE_TYPE_USERDEF)
            survey_line(out, 3, "the kernel's video= option asks for %dx%d@%u", mode->hdisplay,
                        mode->vdisplay, mode->vrefresh);
    }
    if (connector->mmWidth > 0)
        survey_line(out, 3, "it measures %u by %u mm", connector->mmWidth, connector->mmHeight);
}

static void describe_card(void *out, const char *path)
{
    int card = device_open(path);
    if (card < 0) {
        survey_line(out, 1, "%s: %s", path, strerror(errno));
        return;
    }
    char driver[DRIVER_NAME_CAPACITY];
    output_driver_name(card, driver);
    drmModeRes *resources = drmModeGetResources(card);
    if (!resources || resources->count_connectors == 0)
        survey_line(out, 1, "%s: %s, drives no display", path, driver);
    else
        survey_line(out, 1, "%s: %s, %s%s", path, driver,
                    drmSetClientCap(card, DRM_CLIENT_CAP_ATOMIC, 1) == 0 ? "atomic" : "legacy",
                    drmIsMaster(card) ? "" : ", in use by another program");
    for (int i = 0; resources && i < resources->count_connectors; i++) {
        drmModeConnector *connector = drmModeGetConnector(card, resources->connectors[i]);
        if (connector)
            describe_connector(connector, out);
        drmModeFreeConnector(connector);
    }
    drmModeFreeResources(resources);
    device_close(card);
}

void drm_survey(const char *device, FILE *out)
{
    device_each(CARD_PATTERN, device, describe_card, out);
}
