#include "layout.h"

#include <string.h>

#include "cub3d/base/array.h"
#include "cub3d/platform/device.h"
#include "cub3d/platform/display.h"
#include "cub3d/platform/glass.h"

#define PICOSECONDS_PER_SECOND INT64_C(1000000000000)

enum { WIDEST_CHANNEL_BITS = 16 };

typedef struct {
    PixelFormat format;
    struct fb_bitfield red, green, blue;
} KnownFormat;

static const KnownFormat KNOWN_FORMATS[] = {
    {PIXEL_XRGB8888, {16, 8, 0}, {8, 8, 0}, {0, 8, 0}},
    {PIXEL_XBGR8888, {0, 8, 0}, {8, 8, 0}, {16, 8, 0}},
    {PIXEL_RGB888, {16, 8, 0}, {8, 8, 0}, {0, 8, 0}},
    {PIXEL_BGR888, {0, 8, 0}, {8, 8, 0}, {16, 8, 0}},
    {PIXEL_RGB565, {11, 5, 0}, {5, 6, 0}, {0, 5, 0}},
};

static uint32_t pixel_bytes(const Layout *layout)
{
    return layout->variable.bits_per_pixel / 8;
}

bool layout_read(Layout *layout, int descriptor)
{
    *layout = (Layout){0};
    if (device_ioctl(descriptor, FBIOGET_FSCREENINFO, &layout->fixed) != 0 ||
        device_ioctl(descriptor, FBIOGET_VSCREENINFO, &layout->variable) != 0)
        return false;
    /* Some old drivers leave this out. */
    if (layout->fixed.line_length == 0)
        layout->fixed.line_length = layout->variable.xres_virtual * pixel_bytes(layout);
    return true;
}

size_t layout_offset(const Layout *layout, uint32_t row)
{
    return (size_t)row * layout->fixed.line_length + layout->variable.xoffset * pixel_bytes(layout);
}

static bool screen_fits(const Layout *layout, uint32_t top_row)
{
    const struct fb_var_screeninfo *screen = &layout->variable;
    uint64_t row_end = ((uint64_t)screen->xoffset + screen->xres) * pixel_bytes(layout);
    uint64_t last_row = (uint64_t)top_row + screen->yres - 1;
    return row_end <= layout->fixed.line_length &&
           last_row * layout->fixed.line_length + row_end <= layout->fixed.smem_len;
}

static bool channel_fits(struct fb_bitfield channel, uint32_t bits)
{
    return channel.length > 0 && channel.length <= WIDEST_CHANNEL_BITS &&
           channel.offset + channel.length <= bits;
}

bool layout_is_usable(const Layout *layout)
{
    const struct fb_var_screeninfo *screen = &layout->variable;
    uint32_t bits = screen->bits_per_pixel;
    return layout->fixed.type == FB_TYPE_PACKED_PIXELS &&
           layout->fixed.visual == FB_VISUAL_TRUECOLOR &&
           (bits == 16 || bits == 24 || bits == 32) && channel_fits(screen->red, bits) &&
           channel_fits(screen->green, bits) && channel_fits(screen->blue, bits) &&
           screen->xres > 0 && screen->yres > 0 && screen_fits(layout, screen->yoffset);
}

bool layout_is_emulated(const Layout *layout)
{
    /* The name is the driver's with "drmfb" after it, cut to 15 characters. */
    static const char SUFFIX[] = "drmf";
    return memmem(layout->fixed.id, sizeof layout->fixed.id, SUFFIX, strlen(SUFFIX)) != NULL;
}

bool layout_is_from_pc_firmware(const Layout *layout)
{
    const char *id = layout->fixed.id;
    return strncmp(id, "EFI VGA", sizeof layout->fixed.id) == 0 ||
           strncmp(id, "VESA VGA", sizeof layout->fixed.id) == 0;
}

bool layout_can_pan(const Layout *layout)
{
    uint32_t height = layout->variable.yres;
    return layout->fixed.ypanstep != 0 && height % layout->fixed.ypanstep == 0 &&
           layout->variable.yres_virtual / 2 >= height && screen_fits(layout, height);
}

static bool same_channel(struct fb_bitfield channel, struct fb_bitfield other)
{
    return channel.offset == other.offset && channel.length == other.length;
}

bool layout_format(const Layout *layout, PixelFormat *format)
{
    const struct fb_var_screeninfo *screen = &layout->variable;
    for (int32_t i = 0; i < ARRAY_COUNT(KNOWN_FORMATS); i++) {
        const KnownFormat *known = &KNOWN_FORMATS[i];
        if ((uint32_t)pixel_format_bytes(known->format) == pixel_bytes(layout) &&
            same_channel(screen->red, known->red) && same_channel(screen->green, known->green) &&
            same_channel(screen->blue, known->blue)) {
            *format = known->format;
            return true;
        }
    }
    return false;
}

static uint32_t pack_channel(uint8_t level, struct fb_bitfield channel)
{
    uint32_t widened = level * 0x101u;
    return widened >> (WIDEST_CHANNEL_BITS - channel.length) << channel.offset;
}

void layout_convert(const Layout *layout, const Surface *picture, uint8_t *page)
{
    const struct fb_var_screeninfo *screen = &layout->variable;
    uint32_t bytes = pixel_bytes(layout);
    uint32_t opaque = channel_fits(screen->transp, screen->bits_per_pixel)
                          ? pack_channel(UINT8_MAX, screen->transp)
                          : 0;
    for (int32_t y = 0; y < picture->height; y++) {
        const uint8_t *from = picture->pixels + (size_t)y * picture->pitch;
        uint8_t *to = page + (size_t)y * layout->fixed.line_length;
        for (int32_t x = 0; x < picture->width; x++, from += sizeof(uint32_t), to += bytes) {
            uint32_t pixel = opaque | pack_channel(from[2], screen->red) |
                             pack_channel(from[1], screen->green) |
                             pack_channel(from[0], screen->blue);
            memcpy(to, &pixel, bytes);
        }
    }
}

float layout_aspect(const Layout *layout)
{
    const struct fb_var_screeninfo *screen = &layout->variable;
    const int32_t width = (int32_t)screen->xres, height = (int32_t)screen->yres;
    const int32_t width_mm = (int32_t)screen->width; /* 0 or -1 where it is not known */
    if (width_mm <= 0 && glass_is_television_size(width, height))
        return GLASS_TUBE_SHAPE;
    return glass_measured_shape(width, height, width_mm, (int32_t)screen->height);
}

/* efifb, vesafb and their kin fill the timings in by this formula, to keep fbset happy. */
static bool has_true_timings(const struct fb_var_screeninfo *screen)
{
    return screen->pixclock != 0 &&
           screen->pixclock != 10000000 / screen->xres * 1000 / screen->yres;
}

int32_t layout_refresh_millihertz(const Layout *layout)
{
    const struct fb_var_screeninfo *screen = &layout->variable;
    int64_t line = (int64_t)screen->left_margin + screen->xres + screen->right_margin;
    int64_t lines = (int64_t)screen->upper_margin + screen->yres + screen->lower_margin;
    return display_refresh_millihertz(
        has_true_timings(screen) ? PICOSECONDS_PER_SECOND / screen->pixclock : 0,
        (line + screen->hsync_len) * (lines + screen->vsync_len));
}
