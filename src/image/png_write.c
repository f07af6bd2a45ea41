/* An Image to a PNG file. */
#include <stdio.h>

#include "cub3d/base/file.h"
#include "cub3d/image/image.h"
#include "libpng_glue.h"

static void write_rows(png_structp png, png_infop info, const Image *image)
{
    png_set_IHDR(png, info, (uint32_t)image->width, (uint32_t)image->height, 8,
                 image->has_alpha ? PNG_COLOR_TYPE_RGB_ALPHA : PNG_COLOR_TYPE_RGB,
                 PNG_INTERLACE_NONE, PNG_COMPRESSION_TYPE_DEFAULT, PNG_FILTER_TYPE_DEFAULT);
    /* The other two filters save little, and are slow to undo. */
    png_set_filter(png, PNG_FILTER_TYPE_BASE, PNG_FILTER_NONE | PNG_FILTER_SUB | PNG_FILTER_UP);
    png_write_info(png, info);
    png_set_bgr(png);
    if (!image->has_alpha)
        png_set_filler(png, 0, PNG_FILLER_AFTER);
    for (int32_t y = 0; y < image->height; y++)
        png_write_row(png, (png_const_bytep)(image->pixels + (size_t)y * (size_t)image->width));
    png_write_end(png, NULL);
}

static bool try_write_rows(png_structp png, png_infop info, const Image *image)
{
    if (setjmp(png_jmpbuf(png)))
        return false;
    write_rows(png, info, image);
    return true;
}

static bool encode(const Image *image, FILE *file, Error *error)
{
    png_structp png =
        png_create_write_struct(PNG_LIBPNG_VER_STRING, error, on_libpng_error, on_libpng_warning);
    png_infop info = png_create_info_struct(png);
    png_init_io(png, file);
    bool written = info ? try_write_rows(png, info, image) : error_no_memory(error);
    png_destroy_write_struct(&png, &info);
    return written;
}

bool image_write_png(const Image *image, const char *path, Error *error)
{
    NewFile file;
    if (!new_file_open(&file, path, error))
        return false;
    /* If it is the stream that failed, committing says why. */
    if (encode(image, file.stream, error) || ferror(file.stream))
        return new_file_commit(&file, error);
    new_file_abandon(&file);
    return error_prefix(error, "cannot write %s", path);
}
