/* PNG of every colour type and depth, decoded by libpng straight into its final place. */
#include <string.h>

#include "formats.h"
#include "libpng_glue.h"

enum {
    /* Offsets into the file, whose first chunk is always IHDR. */
    TYPE_OFFSET = 12,
    WIDTH_OFFSET = 16,
    HEIGHT_OFFSET = 20,
    DEPTH_OFFSET = 24,
    COLOR_TYPE_OFFSET = 25,
    DEFLATE_BEST_RATIO = 1032,
};

typedef enum { INTO_PIXELS, INTO_GLOW } PngTarget;

static int64_t channels_of(uint8_t color_type)
{
    if (color_type == PNG_COLOR_TYPE_PALETTE)
        return 1;
    return (color_type & PNG_COLOR_MASK_COLOR ? 3 : 1) +
           (color_type & PNG_COLOR_MASK_ALPHA ? 1 : 0);
}

bool png_file_claim(Span file, ImageClaim *claim, Error *error)
{
    const uint8_t *bytes = (const uint8_t *)file.start;
    if (file.length <= COLOR_TYPE_OFFSET || memcmp(bytes + TYPE_OFFSET, "IHDR", 4) != 0 ||
        bytes[DEPTH_OFFSET] == 0)
        return error_set(error, "damaged PNG: it has no valid header");
    int64_t bits_per_pixel = bytes[DEPTH_OFFSET] * channels_of(bytes[COLOR_TYPE_OFFSET]);
    claim->width = png_get_uint_32(bytes + WIDTH_OFFSET);
    claim->height = png_get_uint_32(bytes + HEIGHT_OFFSET);
    claim->pixels_per_byte = (int64_t)DEFLATE_BEST_RATIO * 8 / bits_per_pixel;
    return true;
}

static void read_bytes(png_structp png, png_bytep out, size_t count)
{
    Span *rest = png_get_io_ptr(png);
    if (count > rest->length)
        png_error(png, "the file ends too soon");
    memcpy(out, rest->start, count);
    *rest = span_skip(*rest, count);
}

static void choose_transforms(png_structp png, PngTarget target)
{
    png_set_expand(png);
    png_set_scale_16(png);
    if (target == INTO_GLOW) {
        png_set_strip_alpha(png);
        png_set_rgb_to_gray(png, PNG_ERROR_ACTION_NONE, PNG_RGB_TO_GRAY_DEFAULT,
                            PNG_RGB_TO_GRAY_DEFAULT);
    } else {
        png_set_gray_to_rgb(png);
        png_set_bgr(png);
        png_set_add_alpha(png, 0xff, PNG_FILLER_AFTER);
    }
}

static void read_rows(png_structp png, png_infop info, Image *image, PngTarget target)
{
#ifdef PNG_IGNORE_ADLER32 /* later versions of libpng leave it out by default */
    png_set_option(png, PNG_IGNORE_ADLER32, PNG_OPTION_ON); /* each chunk has a CRC as well */
#endif
    /* No optional chunk but tRNS changes the pixels. */
    png_set_keep_unknown_chunks(png, PNG_HANDLE_CHUNK_NEVER, NULL, -1);
    png_read_info(png, info);
    choose_transforms(png, target);
    int passes = png_set_interlace_handling(png);
    png_read_update_info(png, info);

    uint8_t *rows = target == INTO_GLOW ? image->glow : (uint8_t *)image->pixels;
    size_t row_bytes = (size_t)image->width * (target == INTO_GLOW ? 1 : sizeof *image->pixels);
    if (png_get_rowbytes(png, info) != row_bytes ||
        png_get_image_height(png, info) != (uint32_t)image->height)
        png_error(png, "its size is not that of the picture");
    for (int pass = 0; pass < passes; pass++) {
        for (int32_t y = 0; y < image->height; y++)
            png_read_row(png, rows + (size_t)y * row_bytes, NULL);
    }
}

static bool try_read_rows(png_structp png, png_infop info, Image *image, PngTarget target)
{
    if (setjmp(png_jmpbuf(png)))
        return false;
    read_rows(png, info, image, target);
    return true;
}

static bool decode(Span file, Image *image, PngTarget target, Error *error)
{
    png_structp png =
        png_create_read_struct(PNG_LIBPNG_VER_STRING, error, on_libpng_error, on_libpng_warning);
    png_infop info = png_create_info_struct(png);
    png_set_read_fn(png, &file, read_bytes);
    bool decoded = info ? try_read_rows(png, info, image, target) : error_no_memory(error);
    png_destroy_read_struct(&png, &info, NULL);
    return decoded;
}

bool png_file_decode(Span file, Image *image, Error *error)
{
    return decode(file, image, INTO_PIXELS, error) || error_prefix(error, "damaged PNG");
}

bool png_file_decode_glow(Span file, Image *image, Error *error)
{
    return decode(file, image, INTO_GLOW, error);
}
