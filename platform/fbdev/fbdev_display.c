/* The framebuffer display, for machines with no DRM driver. It keeps the mode that it finds. */
#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/mman.h>
#include <unistd.h>

#include "cub3d/base/file.h"
#include "cub3d/platform/device.h"
#include "cub3d/platform/display.h"
#include "cub3d/platform/glass.h"
#include "cub3d/platform/survey.h"
#include "cub3d/platform/system.h"
#include "layout.h"

#define FRAMEBUFFER_PATTERN "/dev/fb[0-9]*"

typedef struct {
    Display display;
    char path[PATH_CAPACITY];
    int descriptor;
    Layout layout;    /* as it was found */
    uint8_t *mapping; /* NULL until started */
    size_t lead;      /* a mapping begins on a page boundary; the memory begins this much later */
    Surface shadow;   /* drawn in where there is no hidden page, or its pixels must be converted */
    bool converts, pans, asleep;
    uint32_t shown_row; /* the row of the memory that is at the top of the screen */
} Fbdev;

typedef struct {
    const DisplayRequest *request;
    DisplayFailure *failure;
    Fbdev *fbdev; /* its descriptor is -1 until one is found */
} FramebufferScan;

static bool pan_to(int descriptor, const Layout *layout, uint32_t row)
{
    struct fb_var_screeninfo view = layout->variable;
    view.yoffset = row;
    view.activate = FB_ACTIVATE_VBL;
    return device_ioctl(descriptor, FBIOPAN_DISPLAY, &view) == 0;
}

static bool is_suitable(const FramebufferScan *scan, int descriptor, const char *path)
{
    const DisplayRequest *request = scan->request;
    Layout *layout = &scan->fbdev->layout;
    const struct fb_var_screeninfo *screen = &layout->variable;
    if (!layout_read(layout, descriptor))
        display_fail(scan->failure, DISPLAY_ABSENT, "%s is not a framebuffer", path);
    else if (request->skip_emulated && layout_is_emulated(layout))
        display_fail(scan->failure, DISPLAY_UNPLUGGED, "%s belongs to a DRM card", path);
    else if (request->awaits_drm && !layout_is_from_pc_firmware(layout))
        display_fail(scan->failure, DISPLAY_ABSENT, "a DRM driver may yet replace %s", path);
    else if (request->screen && !request->takes_any)
        display_fail(scan->failure, DISPLAY_UNSUITABLE,
                     "--screen needs the drm backend: choose a framebuffer with --device %s", path);
    else if (!layout_is_usable(layout))
        display_fail(scan->failure, DISPLAY_UNSUITABLE,
                     "%s is not true colour of 16, 24 or 32 bits that fits its memory: run `sudo "
                     "fbset -fb %s -depth 16`",
                     path, path);
    else if (request->width != 0 && !request->takes_any &&
             (screen->xres != (uint32_t)request->width ||
              screen->yres != (uint32_t)request->height))
        display_fail(scan->failure, DISPLAY_UNSUITABLE,
                     "%s is %ux%u and keeps its mode: leave out --size, or use --scale", path,
                     screen->xres, screen->yres);
    /* Panning to where it is already changes nothing, but is refused under a DRM master. */
    else if (layout_is_emulated(layout) && !pan_to(descriptor, layout, screen->yoffset) &&
             errno == EBUSY)
        display_fail_as_taken(scan->failure, path);
    else
        return true;
    return false;
}

static void scan_framebuffer(void *context, const char *path)
{
    const FramebufferScan *scan = context;
    if (scan->fbdev->descriptor >= 0)
        return;
    int descriptor = device_open(path);
    if (descriptor < 0) {
        display_fail_to_open(scan->failure, path);
    } else if (is_suitable(scan, descriptor, path)) {
        scan->fbdev->descriptor = descriptor;
        snprintf(scan->fbdev->path, sizeof scan->fbdev->path, "%s", path);
    } else {
        device_close(descriptor);
    }
}

static Display *fbdev_open(const DisplayRequest *request, DisplayFailure *failure)
{
    Fbdev *fbdev = calloc(1, sizeof *fbdev);
    if (!fbdev) {
        display_fail(failure, DISPLAY_UNSUITABLE, "out of memory");
        return NULL;
    }
    fbdev->descriptor = -1;
    device_each(FRAMEBUFFER_PATTERN, request->device, scan_framebuffer,
                &(FramebufferScan){request, failure, fbdev});
    if (fbdev->descriptor < 0) {
        display_fail(failure, DISPLAY_ABSENT, "there is no /dev/fb0");
        free(fbdev);
        return NULL;
    }
    fbdev->display = (Display){.driver = &FBDEV_DRIVER,
                               .path = fbdev->path,
                               .width = (int32_t)fbdev->layout.variable.xres,
                               .height = (int32_t)fbdev->layout.variable.yres,
                               .aspect = layout_aspect(&fbdev->layout),
                               .rotation = glass_text_rotation(),
                               .refresh_millihertz = layout_refresh_millihertz(&fbdev->layout),
                               .descriptor = -1};
    return &fbdev->display;
}

static uint8_t *page_at(const Fbdev *fbdev, uint32_t row)
{
    return fbdev->mapping + fbdev->lead + layout_offset(&fbdev->layout, row);
}

static uint32_t back_row(const Fbdev *fbdev)
{
    if (!fbdev->pans)
        return fbdev->shown_row;
    return fbdev->shown_row == 0 ? fbdev->layout.variable.yres : 0;
}

static void clear_screen(const Fbdev *fbdev)
{
    const struct fb_var_screeninfo *screen = &fbdev->layout.variable;
    for (uint32_t y = 0; y < screen->yres; y++)
        memset(page_at(fbdev, fbdev->shown_row + y), 0, screen->xres * screen->bits_per_pixel / 8);
}

static bool fbdev_start(Display *display, Error *error)
{
    Fbdev *fbdev = (Fbdev *)display;
    const Layout *layout = &fbdev->layout;
    PixelFormat format = PIXEL_XRGB8888;
    fbdev->converts = !layout_format(layout, &format);
    fbdev->shadow = surface_allocate(display->width, display->height, format);
    if (!fbdev->shadow.pixels)
        return error_no_memory(error);
    fbdev->lead = layout->fixed.smem_start % (size_t)sysconf(_SC_PAGESIZE);
    void *mapping = mmap(NULL, fbdev->lead + layout->fixed.smem_len, PROT_READ | PROT_WRITE,
                         MAP_SHARED, fbdev->descriptor, 0);
    if (mapping == MAP_FAILED)
        return error_set_errno(error, "cannot map %s", fbdev->path);
    fbdev->mapping = mapping;
    fbdev->pans = layout_can_pan(layout) && pan_to(fbdev->descriptor, layout, 0);
    fbdev->shown_row = fbdev->pans ? 0 : layout->variable.yoffset;
    clear_screen(fbdev);
    display->update_at = system_now() + DISPLAY_CHECK_INTERVAL;
    return true;
}

static void fbdev_set_asleep(Display *display, bool asleep)
{
    Fbdev *fbdev = (Fbdev *)display;
    fbdev->asleep = asleep;
    /* Not every driver can turn its screen off. */
    clear_screen(fbdev);
    uintptr_t level = asleep ? FB_BLANK_POWERDOWN : FB_BLANK_UNBLANK;
    device_ioctl(fbdev->descriptor, FBIOBLANK, (void *)level);
}

static void fbdev_close(Display *display)
{
    Fbdev *fbdev = (Fbdev *)display;
    if (fbdev->mapping && !display->lost) {
        if (fbdev->asleep)
            fbdev_set_asleep(display, false);
        if (fbdev->shown_row != fbdev->layout.variable.yoffset)
            pan_to(fbdev->descriptor, &fbdev->layout, fbdev->layout.variable.yoffset);
        fbdev->shown_row = fbdev->layout.variable.yoffset;
        clear_screen(fbdev);
    }
    if (fbdev->mapping)
        munmap(fbdev->mapping, fbdev->lead + fbdev->layout.fixed.smem_len);
    free(fbdev->shadow.pixels);
    device_close(fbdev->descriptor);
    free(fbdev);
}

/* A DRM driver that loads late evicts the firmware's framebuffer; fbset changes its mode. */
static void fbdev_update(Display *display, bool readable)
{
    (void)readable;
    const Fbdev *fbdev = (Fbdev *)display;
    if (system_now() < display->update_at)
        return;
    const Layout *found = &fbdev->layout;
    Layout now;
    display->lost = !layout_read(&now, fbdev->descriptor) ||
                    now.variable.xres != found->variable.xres ||
                    now.variable.yres != found->variable.yres ||
                    now.variable.bits_per_pixel != found->variable.bits_per_pixel;
    display->update_at = system_now() + DISPLAY_CHECK_INTERVAL;
}

static Surface back_page(const Fbdev *fbdev)
{
    Surface page = fbdev->shadow;
    page.pixels = page_at(fbdev, back_row(fbdev));
    page.pitch = fbdev->layout.fixed.line_length;
    return page;
}

static Surface fbdev_begin_frame(Display *display, int32_t width, int32_t height)
{
    (void)width, (void)height;
    const Fbdev *fbdev = (Fbdev *)display;
    return fbdev->pans && !fbdev->converts ? back_page(fbdev) : fbdev->shadow;
}

/* Returns at once where the driver cannot. */
static void await_vblank(const Fbdev *fbdev)
{
    uint32_t first_screen = 0;
    device_ioctl(fbdev->descriptor, FBIO_WAITFORVSYNC, &first_screen);
}

static void show_in_place(const Fbdev *fbdev)
{
    const Surface page = back_page(fbdev);
    await_vblank(fbdev);
    if (fbdev->converts)
        layout_convert(&fbdev->layout, &fbdev->shadow, page.pixels);
    else
        display_copy_shadow(&fbdev->shadow, &page);
    /* SPI, USB and virtual screens otherwise send changed memory on a slow timer. */
    fsync(fbdev->descriptor);
}

static void show_by_panning(Fbdev *fbdev)
{
    const uint32_t row = back_row(fbdev);
    if (fbdev->converts)
        layout_convert(&fbdev->layout, &fbdev->shadow, page_at(fbdev, row));
    if (!pan_to(fbdev->descriptor, &fbdev->layout, row)) {
        fbdev->pans = false;
        fbdev->display.needs_redraw = true;
        return;
    }
    fbdev->shown_row = row;
    /* The old page shows until the next vblank, which only DRM's panning has waited for. */
    if (!layout_is_emulated(&fbdev->layout))
        await_vblank(fbdev);
}

static void fbdev_present(Display *display)
{
    Fbdev *fbdev = (Fbdev *)display;
    if (fbdev->pans)
        show_by_panning(fbdev);
    else
        show_in_place(fbdev);
    pacer_finish_flip(&display->pacer, 0, system_now());
}

static void describe_framebuffer(void *out, const char *path)
{
    Layout layout;
    int descriptor = device_open(path);
    if (descriptor >= 0 && layout_read(&layout, descriptor))
        survey_line(out, 1, "%s: %.*s, %ux%u, %u bits, %s", path, (int)sizeof layout.fixed.id,
                    layout.fixed.id, layout.variable.xres, layout.variable.yres,
                    layout.variable.bits_per_pixel,
                    layout_can_pan(&layout) ? "two pages" : "one page");
    else
        survey_line(out, 1, "%s: %s", path, descriptor < 0 ? strerror(errno) : "not a framebuffer");
    if (descriptor >= 0)
        device_close(descriptor);
}

static void fbdev_survey(const char *device, FILE *out)
{
    device_each(FRAMEBUFFER_PATTERN, device, describe_framebuffer, out);
}

const DisplayDriver FBDEV_DRIVER = {
    .kind = BACKEND_FBDEV,
    .open = fbdev_open,
    .start = fbdev_start,
    .close = fbdev_close,
    .update = fbdev_update,
    .begin_frame = fbdev_begin_frame,
    .present = fbdev_present,
    .set_asleep = fbdev_set_asleep,
    .survey = fbdev_survey,
};
