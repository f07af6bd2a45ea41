/* The DRM display: flips frames onto a scanout, and gets going again when a flip fails. */
#include <errno.h>
#include <stdlib.h>
#include <xf86drm.h>

#include "cub3d/base/numeric.h"
#include "cub3d/platform/device.h"
#include "cub3d/platform/system.h"
#include "drm_survey.h"
#include "mode.h"
#include "scanout.h"

enum {
    FLIP_TIMEOUT = NANOSECONDS_PER_SECOND / 2, /* an SPI panel may need a fifth of a second */
    MOST_BUSY_REFUSALS = 4,                    /* in a row, before setting the mode again */
};

typedef struct {
    Display display;
    Scanout scanout;
    PlaneFrame frame;  /* being drawn */
    PlaneFrame tested; /* the last size that the plane was asked to stretch */
    bool tested_fits;
    bool needs_mode;  /* the next frame is whole, and is shown by setting the mode */
    bool reset_tried; /* that was done, and no flip has been accepted since */
    int32_t busy_refusals;
    Surface shadow; /* drawn in where the only buffer is on the screen; no pixels until then */
    bool asleep;
    bool must_probe; /* the screen may have been swapped while it slept */
    int64_t check_at, flip_deadline;
} DrmDisplay;

static void describe_mode(Display *display, const DrmOutput *output)
{
    display->width = output->mode->hdisplay;
    display->height = output->mode->vdisplay;
    display->aspect = mode_aspect(output->connector, &output->facts, output->mode);
    display->refresh_millihertz = mode_refresh_millihertz(output->mode);
}

static Display *drm_open(const DisplayRequest *request, DisplayFailure *failure)
{
    DrmDisplay *drm = calloc(1, sizeof *drm);
    if (!drm) {
        display_fail(failure, DISPLAY_UNSUITABLE, "out of memory");
        return NULL;
    }
    DrmOutput *output = &drm->scanout.output;
    if (!output_open(output, request, failure)) {
        free(drm);
        return NULL;
    }
    drm->display = (Display){.driver = &DRM_DRIVER,
                             .path = output->path,
                             .rotation = output_rotation(output),
                             .screen = output_identity(output),
                             .descriptor = output->card};
    describe_mode(&drm->display, output);
    return &drm->display;
}

static bool drm_start(Display *display, Error *error)
{
    DrmDisplay *drm = (DrmDisplay *)display;
    if (!scanout_start(&drm->scanout, error))
        return false;
    describe_mode(display, &drm->scanout.output);
    display->update_at = drm->check_at = system_now() + DISPLAY_CHECK_INTERVAL;
    return true;
}

static void finish_flip(int card, unsigned vblank, unsigned seconds, unsigned microseconds,
                        void *context)
{
    (void)card;
    Display *display = context;
    display->busy = false;
    pacer_finish_flip(&display->pacer, vblank,
                      (int64_t)seconds * NANOSECONDS_PER_SECOND + (int64_t)microseconds * 1000);
}

static void read_events(Display *display)
{
    drmEventContext handlers = {.version = 2, .page_flip_handler = finish_flip};
    if (drmHandleEvent(display->descriptor, &handlers) != 0 && errno != EAGAIN && errno != EINTR)
        display->lost = true;
}

static void await_flip(DrmDisplay *drm)
{
    Display *display = &drm->display;
    struct pollfd card = {.fd = display->descriptor, .events = POLLIN};
    while (display->busy && !display->lost && system_now() < drm->flip_deadline) {
        if (device_poll(&card, 1, drm->flip_deadline) > 0)
            read_events(display);
    }
    display->busy = false;
}

static void drm_close(Display *display)
{
    DrmDisplay *drm = (DrmDisplay *)display;
    await_flip(drm);
    scanout_close(&drm->scanout);
    free(drm->shadow.pixels);
    free(drm);
}

static void drm_update(Display *display, bool readable)
{
    DrmDisplay *drm = (DrmDisplay *)display;
    int64_t now = system_now();
    bool overdue = display->busy && now >= drm->flip_deadline;
    if (readable || overdue)
        read_events(display);
    if (overdue && display->busy) {
        display->busy = false;
        display->needs_redraw = drm->needs_mode = true;
    }
    if (now >= drm->check_at) {
        /* A sleeping monitor may look unplugged. */
        display->lost |=
            !drm->asleep && output_check(&drm->scanout.output, drm->must_probe) != OUTPUT_AS_IT_WAS;
        drm->must_probe = false;
        drm->check_at = now + DISPLAY_CHECK_INTERVAL;
    }
    display->update_at = display->busy ? min_i64(drm->check_at, drm->flip_deadline) : drm->check_at;
}

static bool is_whole(const DrmDisplay *drm, PlaneFrame frame)
{
    return frame.width == drm->display.width && frame.height == drm->display.height;
}

static bool can_stretch(DrmDisplay *drm, PlaneFrame frame)
{
    const Scanout *scanout = &drm->scanout;
    if (!scanout->plane.atomic || scanout->buffer_count == 1 || drm->needs_mode)
        return false;
    if (frame.width != drm->tested.width || frame.height != drm->tested.height) {
        drm->tested = frame;
        drm->tested_fits = plane_commit(&scanout->plane, &scanout->output, frame,
                                        DRM_MODE_ATOMIC_TEST_ONLY, NULL) == 0;
    }
    return drm->tested_fits;
}

static Surface drm_begin_frame(Display *display, int32_t width, int32_t height)
{
    DrmDisplay *drm = (DrmDisplay *)display;
    const Buffer *buffer = &drm->scanout.buffers[scanout_back(&drm->scanout)];
    Surface surface = buffer->surface;
    PlaneFrame wanted = {buffer->framebuffer, width, height};
    if (!is_whole(drm, wanted) && can_stretch(drm, wanted)) {
        surface.width = width;
        surface.height = height;
    }
    drm->frame = (PlaneFrame){buffer->framebuffer, surface.width, surface.height};
    if (drm->scanout.buffer_count == 1 && !drm->shadow.pixels)
        drm->shadow = surface_allocate(surface.width, surface.height, surface.format);
    return drm->shadow.pixels ? drm->shadow : surface;
}

static void show_by_setting_mode(DrmDisplay *drm)
{
    drm->scanout.front = scanout_back(&drm->scanout);
    drm->needs_mode = false;
    drm->busy_refusals = 0;
    drm->display.lost |= scanout_set_mode(&drm->scanout) != 0;
    /* The event of a flip that was given up on must not pass for the next one's. */
    read_events(&drm->display);
}

/* Each refusal in a row gives up a little more: stretching, the present state of the CRTC, atomic
 * commits, and at last flipping. */
static void recover_from_refusal(DrmDisplay *drm, int cause)
{
    Scanout *scanout = &drm->scanout;
    drm->display.needs_redraw = true;
    if (cause == EACCES || cause == ENODEV) {
        drm->display.lost = true;
    } else if (cause == EBUSY) {
        drm->needs_mode = ++drm->busy_refusals >= MOST_BUSY_REFUSALS;
    } else if (!is_whole(drm, drm->frame)) {
        drm->tested_fits = false;
    } else {
        if (drm->reset_tried && scanout->plane.atomic)
            scanout->plane.atomic = false;
        else if (drm->reset_tried)
            scanout_keep_front_only(scanout);
        drm->needs_mode = drm->reset_tried = true;
    }
}

static void show_by_flipping(DrmDisplay *drm)
{
    Scanout *scanout = &drm->scanout;
    const DrmOutput *output = &scanout->output;
    Display *display = &drm->display;
    int result = scanout->plane.atomic
                     ? plane_commit(&scanout->plane, output, drm->frame,
                                    DRM_MODE_PAGE_FLIP_EVENT | DRM_MODE_ATOMIC_NONBLOCK, display)
                     : drmModePageFlip(output->card, output->crtc, drm->frame.framebuffer,
                                       DRM_MODE_PAGE_FLIP_EVENT, display);
    if (result != 0) {
        recover_from_refusal(drm, -result);
        return;
    }
    scanout->front = scanout_back(scanout);
    drm->reset_tried = false;
    drm->busy_refusals = 0;
    drm->flip_deadline = system_now() + FLIP_TIMEOUT;
    display->busy = true;
    display->update_at = min_i64(drm->check_at, drm->flip_deadline);
}

/* The frame is in the visible buffer. Drivers that need no telling answer ENOSYS. */
static void show_in_place(DrmDisplay *drm)
{
    int result = drmModeDirtyFB(drm->scanout.output.card, drm->frame.framebuffer, NULL, 0);
    drm->display.lost |= result == -EACCES || result == -ENODEV;
    pacer_finish_flip(&drm->display.pacer, 0, system_now());
}

static void drm_present(Display *display)
{
    DrmDisplay *drm = (DrmDisplay *)display;
    bool flips = drm->scanout.buffer_count > 1;
    if (drm->shadow.pixels)
        display_copy_shadow(&drm->shadow, &drm->scanout.buffers[0].surface);
    if (drm->needs_mode)
        show_by_setting_mode(drm);
    else if (flips)
        show_by_flipping(drm);
    if (!flips)
        show_in_place(drm);
}

static void drm_set_asleep(Display *display, bool asleep)
{
    DrmDisplay *drm = (DrmDisplay *)display;
    drm->asleep = asleep;
    drm->needs_mode = true;
    drm->check_at = system_now() + DISPLAY_CHECK_INTERVAL;
    if (asleep) {
        await_flip(drm);
        display->lost |= scanout_switch_off(&drm->scanout) == -ENODEV;
        return;
    }
    /* A monitor may look unplugged until it has had a signal for a moment. */
    const OutputState state = output_check(&drm->scanout.output, true);
    drm->must_probe = state == OUTPUT_UNPLUGGED;
    display->lost |= state == OUTPUT_CHANGED;
}

const DisplayDriver DRM_DRIVER = {
    .kind = BACKEND_DRM,
    .open = drm_open,
    .start = drm_start,
    .close = drm_close,
    .update = drm_update,
    .begin_frame = drm_begin_frame,
    .present = drm_present,
    .set_asleep = drm_set_asleep,
    .survey = drm_survey,
};
