#include "scanout.h"

#include <drm_fourcc.h>
#include <errno.h>
#include <string.h>

#include "cub3d/base/array.h"
#include "cub3d/base/log.h"
#include "mode.h"

/* Best first. None has alpha, which many planes refuse and the rest would blend. */
static const BufferFormat FORMATS[] = {
    {PIXEL_XRGB8888, DRM_FORMAT_XRGB8888}, {PIXEL_XBGR8888, DRM_FORMAT_XBGR8888},
    {PIXEL_RGB565, DRM_FORMAT_RGB565},     {PIXEL_RGB888, DRM_FORMAT_RGB888},
    {PIXEL_BGR888, DRM_FORMAT_BGR888},
};

static void destroy_buffers(Scanout *scanout)
{
    for (int32_t i = 0; i < MOST_BUFFERS; i++)
        buffer_destroy(&scanout->buffers[i], scanout->output.card);
    scanout->buffer_count = 0;
}

static int try_format(Scanout *scanout, BufferFormat format)
{
    const DrmOutput *output = &scanout->output;
    int result = 0;
    while (result == 0 && scanout->buffer_count < MOST_BUFFERS) {
        result = buffer_create(&scanout->buffers[scanout->buffer_count], output->card, output->mode,
                               format);
        scanout->buffer_count += result == 0;
    }
    if (scanout->buffer_count > 0)
        result = scanout_set_mode(scanout);
    if (result != 0)
        destroy_buffers(scanout);
    return result;
}

static int try_mode(Scanout *scanout)
{
    int result = -EINVAL;
    for (int32_t i = 0; i < ARRAY_COUNT(FORMATS) && result == -EINVAL; i++) {
        if (plane_takes_format(&scanout->plane, FORMATS[i].fourcc))
            result = try_format(scanout, FORMATS[i]);
    }
    return result;
}

bool scanout_start(Scanout *scanout, Error *error)
{
    DrmOutput *output = &scanout->output;
    takeover_begin(&scanout->takeover, output);
    plane_open(&scanout->plane, output);
    plane_clear_rotation(&scanout->plane, output);

    const drmModeModeInfo *wanted = output->mode;
    int first_result = try_mode(scanout);
    for (int result = first_result; result != 0; result = try_mode(scanout)) {
        output->mode = mode_smaller(output->connector, output->mode);
        if (!output->mode || result == -EACCES || result == -ENODEV)
            return error_set(
                error, "%s cannot show %dx%d, or any smaller mode: %s%s", output->path,
                wanted->hdisplay, wanted->vdisplay, strerror(-first_result),
                first_result == -ENOMEM
                    ? "; on a Raspberry Pi, raise the cma- size after dtoverlay=vc4-kms-v3d in "
                      "config.txt, and remove any cma= from cmdline.txt"
                    : "; try --backend fbdev");
    }
    if (first_result != 0)
        log_note("using %dx%d, since %s cannot show %dx%d: %s", output->mode->hdisplay,
                 output->mode->vdisplay, output->path, wanted->hdisplay, wanted->vdisplay,
                 strerror(-first_result));
    takeover_clear_colors(output);
    /* On a legacy driver the pointer is no plane. */
    drmModeSetCursor(output->card, output->crtc, 0, 0, 0);
    return true;
}

void scanout_close(Scanout *scanout)
{
    takeover_end(&scanout->takeover);
    destroy_buffers(scanout);
    plane_close(&scanout->plane);
    output_close(&scanout->output);
}

int32_t scanout_back(const Scanout *scanout)
{
    return (scanout->front + 1) % scanout->buffer_count;
}

/* The legacy call serves every driver, and itself takes the connector from any other CRTC. */
int scanout_set_mode(Scanout *scanout)
{
    const DrmOutput *output = &scanout->output;
    drmModeModeInfo mode = *output->mode;
    return drmModeSetCrtc(output->card, output->crtc, scanout->buffers[scanout->front].framebuffer,
                          0, 0, &output->connector->connector_id, 1, &mode);
}

int scanout_switch_off(Scanout *scanout)
{
    return drmModeSetCrtc(scanout->output.card, scanout->output.crtc, 0, 0, 0, NULL, 0, NULL);
}

void scanout_keep_front_only(Scanout *scanout)
{
    Buffer front = scanout->buffers[scanout->front];
    scanout->buffers[scanout->front] = (Buffer){0};
    destroy_buffers(scanout);
    scanout->buffers[0] = front;
    scanout->buffer_count = 1;
    scanout->front = 0;
}
