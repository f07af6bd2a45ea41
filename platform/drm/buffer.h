/* A dumb buffer: mapped for us to write, and registered for the card to scan out. */
#ifndef CUB3D_PLATFORM_DRM_BUFFER_H
#define CUB3D_PLATFORM_DRM_BUFFER_H

#include <xf86drmMode.h>

#include "cub3d/base/surface.h"

typedef struct {
    PixelFormat pixels;
    uint32_t fourcc;
} BufferFormat;

typedef struct {
    uint32_t handle, framebuffer; /* 0 until made */
    size_t size;
    Surface surface;
} Buffer;

/* Makes a black buffer of the mode's size. Returns 0, or a negative errno as libdrm does. */
int buffer_create(Buffer *buffer, int card, const drmModeModeInfo *mode, BufferFormat format);

/* Leaves it zeroed, and takes a zeroed one. */
void buffer_destroy(Buffer *buffer, int card);

#endif
