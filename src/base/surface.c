#include "cub3d/base/surface.h"

#include <stdlib.h>

#include "cub3d/base/numeric.h"

enum { CACHE_LINE_BYTES = 64 };

Surface surface_allocate(int32_t width, int32_t height, PixelFormat format)
{
    const size_t pitch =
        (size_t)divide_up(width * pixel_format_bytes(format), CACHE_LINE_BYTES) * CACHE_LINE_BYTES;
    return (Surface){aligned_alloc(CACHE_LINE_BYTES, pitch * (size_t)height), width, height, pitch,
                     format};
}
