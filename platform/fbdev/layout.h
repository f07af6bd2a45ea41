/* How a framebuffer arranges its pixels, and conversion to the layouts that no Surface has. */
#ifndef CUB3D_PLATFORM_FBDEV_LAYOUT_H
#define CUB3D_PLATFORM_FBDEV_LAYOUT_H

#include <linux/fb.h>
#include <stdbool.h>

#include "cub3d/base/surface.h"

typedef struct {
    struct fb_fix_screeninfo fixed;
    struct fb_var_screeninfo variable;
} Layout;

/* False if the descriptor is not a framebuffer's, or its driver has gone. */
bool layout_read(Layout *layout, int descriptor);

/* True colour of 16, 24 or 32 bits, with the visible part inside the memory. */
bool layout_is_usable(const Layout *layout);

/* Whether a DRM driver provides it. */
bool layout_is_emulated(const Layout *layout);

/* Whether a PC's firmware set it up. Many such machines have no other driver. */
bool layout_is_from_pc_firmware(const Layout *layout);

/* Whether two screens fit, one below the other, and the driver can pan between them. */
bool layout_can_pan(const Layout *layout);

/* Bytes from the start of the memory to the left edge of the screen on this row. */
size_t layout_offset(const Layout *layout, uint32_t row);

/* The format of the framebuffer's pixels, if it is one that can be drawn directly. */
bool layout_format(const Layout *layout, PixelFormat *format);

/* Packs a whole XRGB8888 picture into the screen that starts at `page`. */
void layout_convert(const Layout *layout, const Surface *picture, uint8_t *page);

/* As in PlatformStatus. */
float layout_aspect(const Layout *layout);
int32_t layout_refresh_millihertz(const Layout *layout);

#endif
