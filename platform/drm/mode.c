#include "mode.h"

#include <stdlib.h>
#include <string.h>

#include "cub3d/base/array.h"
#include "cub3d/base/numeric.h"
#include "cub3d/platform/glass.h"

enum {
    TELEVISION_LINES = 576,
    USUAL_LINES = 1080,
    MOST_NATIVE_LINES = 1200, /* that are worth drawing to spare the screen from scaling */
    SLOWEST_HERTZ = 50,
    USUAL_HERTZ = 60,
};

/* Mismatches of shape. 3440x1440 and 2560x1080 are the same; 4096x2160 and 1920x1080 are alike. */
static const float SAME_SHAPE = 1.02f, LIKE_SHAPE = 1.07f;

static int64_t area(const drmModeModeInfo *mode)
{
    return (int64_t)mode->hdisplay * mode->vdisplay;
}

static bool has_size(const drmModeModeInfo *mode, int32_t width, int32_t height)
{
    return mode->hdisplay == width && mode->vdisplay == height;
}

static bool is_progressive(const drmModeModeInfo *mode)
{
    return !(mode->flags & DRM_MODE_FLAG_INTERLACE);
}

static int32_t lines(const drmModeModeInfo *mode)
{
    return min_i32(mode->hdisplay, mode->vdisplay);
}

static float pixel_count_shape(const drmModeModeInfo *mode)
{
    return (float)mode->hdisplay / (float)mode->vdisplay;
}

/* The shape that HDMI's signal asks the screen for, where pixels are not square; else 0. */
static float signalled_shape(const drmModeModeInfo *mode)
{
    static const struct {
        uint32_t flag;
        float shape;
    } FLAGS[] = {{DRM_MODE_FLAG_PIC_AR_4_3, 4.0f / 3},
                 {DRM_MODE_FLAG_PIC_AR_16_9, 16.0f / 9},
                 {DRM_MODE_FLAG_PIC_AR_64_27, 64.0f / 27},
                 {DRM_MODE_FLAG_PIC_AR_256_135, 256.0f / 135}};
    for (int32_t i = 0; i < ARRAY_COUNT(FLAGS); i++) {
        if ((mode->flags & DRM_MODE_FLAG_PIC_AR_MASK) == FLAGS[i].flag)
            return glass_aspect(FLAGS[i].shape, mode->hdisplay, mode->vdisplay);
    }
    return 0;
}

static float shape(const drmModeModeInfo *mode)
{
    const float signalled = signalled_shape(mode);
    return signalled > 0 ? signalled : pixel_count_shape(mode);
}

/* The screen's own mode: the preferred one, or else the largest, which the kernel lists first. */
static const drmModeModeInfo *native_mode(const drmModeConnector *connector)
{
    for (int i = 0; i < connector->count_modes; i++) {
        if (connector->modes[i].type & DRM_MODE_TYPE_PREFERRED)
            return &connector->modes[i];
    }
    return connector->modes;
}

static bool is_interlaced_television(const drmModeModeInfo *mode)
{
    return !is_progressive(mode) && mode->vdisplay <= TELEVISION_LINES;
}

enum { MERIT_COUNT = 10 };

/* The one rule for choosing a mode: its merits, each of which outweighs all that follow. */
static void list_merits(const drmModeModeInfo *mode, const drmModeModeInfo *native,
                        int32_t out[MERIT_COUNT])
{
    const float mismatch = glass_mismatch(shape(mode), shape(native));
    const int32_t hertz = (int32_t)mode->vrefresh;
    const int32_t best_lines = lines(native) <= MOST_NATIVE_LINES ? lines(native) : USUAL_LINES;
    const int32_t merits[MERIT_COUNT] = {
        (mode->type & DRM_MODE_TYPE_USERDEF) != 0,        /* the kernel's video= option names it */
        mode == native && is_interlaced_television(mode), /* its progressive twin is half as tall */
        mismatch < LIKE_SHAPE,
        is_progressive(mode) && hertz >= SLOWEST_HERTZ,
        mismatch < SAME_SHAPE,
        -abs(lines(mode) - best_lines),
        lines(mode),
        mode == native && hertz <= USUAL_HERTZ,
        is_progressive(mode),
        -abs(hertz - USUAL_HERTZ),
    };
    memcpy(out, merits, sizeof merits);
}

static bool is_better(const drmModeModeInfo *mode, const drmModeModeInfo *other,
                      const drmModeModeInfo *native)
{
    int32_t merits[MERIT_COUNT], others[MERIT_COUNT];
    list_merits(mode, native, merits);
    list_merits(other, native, others);
    for (int32_t i = 0; i < MERIT_COUNT; i++) {
        if (merits[i] != others[i])
            return merits[i] > others[i];
    }
    return false;
}

/* A width of 0 admits any size. */
static const drmModeModeInfo *best_mode(const drmModeConnector *connector, int32_t width,
                                        int32_t height, int64_t area_limit)
{
    const drmModeModeInfo *best = NULL;
    for (int i = 0; i < connector->count_modes; i++) {
        const drmModeModeInfo *mode = &connector->modes[i];
        bool fits = area(mode) < area_limit && (width == 0 || has_size(mode, width, height));
        if (fits && (!best || is_better(mode, best, native_mode(connector))))
            best = mode;
    }
    return best;
}

const drmModeModeInfo *mode_choose(const drmModeConnector *connector, const DisplayRequest *request)
{
    const drmModeModeInfo *mode = best_mode(connector, request->width, request->height, INT64_MAX);
    return !mode && request->takes_any ? best_mode(connector, 0, 0, INT64_MAX) : mode;
}

const drmModeModeInfo *mode_smaller(const drmModeConnector *connector, const drmModeModeInfo *mode)
{
    return best_mode(connector, 0, 0, area(mode));
}

bool mode_is_listed(const drmModeConnector *connector, const drmModeModeInfo *mode)
{
    for (int i = 0; i < connector->count_modes; i++) {
        const drmModeModeInfo *listed = &connector->modes[i];
        if (has_size(listed, mode->hdisplay, mode->vdisplay) && listed->clock == mode->clock)
            return true;
    }
    return false;
}

/* The shape that a screen stretches any mode to, or 0 if it keeps their pixels square. */
static float screen_shape(const drmModeConnector *connector, const ConnectorFacts *facts,
                          const drmModeModeInfo *mode)
{
    const drmModeModeInfo *native = native_mode(connector);
    const float measured =
        glass_measured_shape(native->hdisplay, native->vdisplay, (int32_t)connector->mmWidth,
                             (int32_t)connector->mmHeight);
    if (measured > 0)
        return measured;
    const ScreenKind kind = connector_kind(connector);
    const bool is_tube =
        (kind == SCREEN_ANALOGUE_TELEVISION && mode->vdisplay <= TELEVISION_LINES) ||
        (kind != SCREEN_BUILT_IN && connector->mmWidth == 0 &&
         (is_interlaced_television(native) ||
          glass_is_television_size(native->hdisplay, native->vdisplay)));
    if (is_tube)
        return GLASS_TUBE_SHAPE;
    /* Without an EDID the kernel guesses at the modes, and its user knows better. */
    const bool is_known = connector->mmWidth > 0 || (native->type & DRM_MODE_TYPE_PREFERRED &&
                                                     !(mode->type & DRM_MODE_TYPE_USERDEF));
    const bool is_window = connector->connector_type == DRM_MODE_CONNECTOR_VIRTUAL;
    return is_known && !is_window && !facts->keeps_shapes ? shape(native) : 0;
}

float mode_aspect(const drmModeConnector *connector, const ConnectorFacts *facts,
                  const drmModeModeInfo *mode)
{
    const float signalled = signalled_shape(mode);
    return glass_aspect(signalled > 0 ? signalled : screen_shape(connector, facts, mode),
                        mode->hdisplay, mode->vdisplay);
}

int32_t mode_refresh_millihertz(const drmModeModeInfo *mode)
{
    /* An interlaced mode flips at each field. */
    int64_t pixels_per_second = (int64_t)mode->clock * 1000 * (is_progressive(mode) ? 1 : 2);
    int64_t scans = mode->flags & DRM_MODE_FLAG_DBLSCAN ? 2 : 1;
    return display_refresh_millihertz(pixels_per_second, scans * mode->htotal * mode->vtotal);
}

void mode_list_sizes(const drmModeConnector *connector, char *out, size_t capacity)
{
    size_t length = 0;
    out[0] = '\0';
    for (int i = 0; i < connector->count_modes; i++) {
        const drmModeModeInfo *mode = &connector->modes[i];
        if (mode != best_mode(connector, mode->hdisplay, mode->vdisplay, INT64_MAX))
            continue;
        size_t added = (size_t)snprintf(out + length, capacity - length, "%s%dx%d",
                                        length > 0 ? " " : "", mode->hdisplay, mode->vdisplay);
        if (added >= capacity - length) {
            out[length] = '\0';
            return;
        }
        length += added;
    }
}
