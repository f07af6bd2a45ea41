/* Pictures in memory: PNG, JPEG, BMP, XPM and xpm42 in, PNG out. Every function is safe to call
 * from any thread. */
#ifndef CUB3D_IMAGE_IMAGE_H
#define CUB3D_IMAGE_IMAGE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "cub3d/base/error.h"

enum { IMAGE_MAX_SIDE = 8192 };

/* Owns its buffers. A zeroed Image is empty, and may be freed. */
typedef struct {
    int32_t width, height; /* 1 to IMAGE_MAX_SIDE when decoded */
    uint32_t *pixels;      /* 0xAARRGGBB, straight alpha, rows from the top, no padding */
    uint8_t *glow;         /* NULL, or a byte a pixel: 255 shines at full strength in the dark */
    bool has_alpha;        /* some pixel is not opaque */
    bool padded;           /* an XPM with short rows or unknown colours, which were filled in */
} Image;

/* Makes an image of zeroed pixels. */
bool image_create(Image *image, int32_t width, int32_t height, Error *error);

/* Reads a regular file, telling the format by content. For DIR/NAME.EXT, a greyscale
 * DIR/NAME.glow.png of the same size becomes `glow`. On failure the image is empty, and the error
 * gives the cause but not the path. */
bool image_load(Image *image, const char *path, Error *error);

typedef enum {
    IMAGE_PLAUSIBLE,
    IMAGE_UNREADABLE,
    IMAGE_OVER_LIMIT /* too large, or claiming a great deal more than its file holds */
} ImageVerdict;

/* Judges a file by its header alone. If that is plausible, gives the bytes that its pixels will
 * take. */
ImageVerdict image_measure(const char *path, size_t *decoded_bytes, Error *error);

/* Writes where the glow mask of `path` would be, in at most PATH_CAPACITY bytes; false if it does
 * not fit. */
bool image_glow_path(char *out, const char *path);

/* Decodes the bytes of an image file. */
bool image_decode(Image *image, const void *bytes, size_t size, Error *error);

/* Writes an 8-bit PNG, not interlaced: RGBA if `has_alpha`, else RGB, ignoring the pixels' top
 * byte. The file is written whole or not at all. */
bool image_write_png(const Image *image, const char *path, Error *error);

/* Frees the buffers and leaves the image empty. */
void image_free(Image *image);

#endif
