/* The memory that a frame is drawn into. */
#ifndef CUB3D_BASE_SURFACE_H
#define CUB3D_BASE_SURFACE_H

#include <stddef.h>
#include <stdint.h>

/* Named as DRM names them: the bits of one little-endian pixel, highest first. */
typedef enum {
    PIXEL_XRGB8888,
    PIXEL_XBGR8888,
    PIXEL_RGB888,
    PIXEL_BGR888,
    PIXEL_RGB565
} PixelFormat;

/* Of the picture, clockwise. */
typedef enum { ROTATION_0, ROTATION_90, ROTATION_180, ROTATION_270 } Rotation;

typedef struct {
    uint8_t *pixels; /* borrowed; may be write-combined, so never read it in a frame */
    int32_t width, height;
    size_t pitch; /* bytes from one row to the next; the padding is not ours to write */
    PixelFormat format;
} Surface;

static inline int32_t pixel_format_bytes(PixelFormat format)
{
    if (format == PIXEL_RGB565)
        return 2;
    return format == PIXEL_RGB888 || format == PIXEL_BGR888 ? 3 : 4;
}

/* A surface in plain memory, with each row on a cache line's boundary. Its pixels are undefined,
 * NULL if out of memory, and the caller's to free. */
Surface surface_allocate(int32_t width, int32_t height, PixelFormat format);

#endif
