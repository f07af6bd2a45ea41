/* The readers behind image.h. Each has a cheap look at the header, and a decoder. */
#ifndef CUB3D_IMAGE_FORMATS_H
#define CUB3D_IMAGE_FORMATS_H

#include "cub3d/base/text.h"
#include "cub3d/image/image.h"

#define OPAQUE_BLACK UINT32_C(0xff000000)

/* What a header claims; nothing in it has been checked against a limit. */
typedef struct {
    int64_t width, height;
    int64_t pixels_per_byte; /* the most that a byte of such a file can stand for */
} ImageClaim;

/* A header reader needs only the start of the file. A decoder is given the whole, and an image of
 * the claimed size. */
bool png_file_claim(Span file, ImageClaim *claim, Error *error);
bool png_file_decode(Span file, Image *image, Error *error);
bool jpeg_file_claim(Span file, ImageClaim *claim, Error *error);
bool jpeg_file_decode(Span file, Image *image, Error *error);
bool bmp_claim(Span file, ImageClaim *claim, Error *error);
bool bmp_decode(Span file, Image *image, Error *error);
bool xpm_claim(Span file, ImageClaim *claim, Error *error);
bool xpm_decode(Span file, Image *image, Error *error);
bool xpm42_claim(Span file, ImageClaim *claim, Error *error);
bool xpm42_decode(Span file, Image *image, Error *error);

/* Fills `image->glow`, already allocated, from a PNG of the image's size. */
bool png_file_decode_glow(Span file, Image *image, Error *error);

#endif
