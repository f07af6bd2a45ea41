#include "common/picture.h"

#include "common/blur.h"
#include "common/color_table.h"
#include "common/memory.h"

#include <limits.h>
#include <png.h>
#include <stdio.h>
#include <string.h>

/* Fainter alpha and glow are dropped: they cost the game time and nobody sees them. */
static const double FAINTEST = 0.02;

/* Steps between stored levels, each dividing 255. Grain hides them. */
enum { GRAINY_STEP = 3, GLOW_STEP = 5 };

Picture picture_create(int width, int height)
{
    return (Picture){width, height, .pixels = allocate((size_t)width * height, sizeof(Pixel))};
}

void picture_destroy(Picture *picture)
{
    free(picture->pixels);
}

void pixel_accumulate(Pixel *sum, Pixel part, double weight)
{
    sum->lit = add_scaled(sum->lit, part.lit, weight);
    sum->emitted = add_scaled(sum->emitted, part.emitted, weight);
    sum->alpha += part.alpha * weight;
}

void pixel_cover(Pixel *under, Pixel top)
{
    pixel_accumulate(&top, *under, 1 - top.alpha);
    *under = top;
}

void picture_bloom(Picture *picture, int radius, double strength, bool tiled)
{
    int count = picture->width * picture->height;
    double *red = allocate(count, 3 * sizeof *red), *green = red + count, *blue = green + count;
    for (int i = 0; i < count; i++) {
        red[i] = picture->pixels[i].emitted.x;
        green[i] = picture->pixels[i].emitted.y;
        blue[i] = picture->pixels[i].emitted.z;
    }
    blur(red, picture->width, picture->height, radius, tiled);
    blur(green, picture->width, picture->height, radius, tiled);
    blur(blue, picture->width, picture->height, radius, tiled);
    for (int i = 0; i < count; i++) {
        Pixel *pixel = &picture->pixels[i];
        Vec3 halo = scale(vec(red[i], green[i], blue[i]), strength);
        pixel->emitted = add_scaled(pixel->emitted, halo, saturate(1 - largest(pixel->emitted)));
        pixel->alpha = mix(pixel->alpha, 1, saturate(largest(halo)));
    }
    free(red);
}

void picture_drop_glow(Picture *picture)
{
    for (int i = 0; i < picture->width * picture->height; i++) {
        Pixel *pixel = &picture->pixels[i];
        *pixel = (Pixel){.lit = add(pixel->lit, pixel->emitted), .alpha = pixel->alpha};
    }
}

void picture_place(Picture *sheet, const Picture *frame, int column, int row)
{
    sheet->smooth = frame->smooth;
    int bottom = sheet->height - (row + 1) * frame->height;
    for (int y = 0; y < frame->height; y++)
        memcpy(picture_at(sheet, column * frame->width, bottom + y), picture_at(frame, 0, y),
               frame->width * sizeof(Pixel));
}

static double encode(double light)
{
    light = saturate(light);
    return light <= 0.0031308 ? light * 12.92 : 1.055 * pow(light, 1 / 2.4) - 0.055;
}

static png_byte to_byte(double level, int step)
{
    return (png_byte)(step * lround(255 * saturate(level) / step));
}

/* Fills `color` with RGBA and returns the share of it that must show in the dark. */
static png_byte encode_pixel(const Pixel *pixel, int step, png_byte *color)
{
    if (pixel->alpha < FAINTEST) {
        memset(color, 0, 4);
        return 0;
    }
    Vec3 total = scale(add(pixel->lit, pixel->emitted), 1 / pixel->alpha);
    color[0] = to_byte(encode(total.x), step);
    color[1] = to_byte(encode(total.y), step);
    color[2] = to_byte(encode(total.z), step);
    color[3] = to_byte(pixel->alpha, step);
    double glow = largest(pixel->emitted) / pixel->alpha / greater(largest(total), 1e-6);
    return glow < FAINTEST ? 0 : to_byte(pow(glow, 0.75), GLOW_STEP);
}

static void stop(png_structp png, png_const_charp message)
{
    errx(EXIT_FAILURE, "cannot write %s: %s", (const char *)png_get_error_ptr(png), message);
}

/* The bytes of a PNG, with its bottom row first. */
typedef struct {
    int type;
    const png_byte *bytes;
    const ColorTable *table; /* for PNG_COLOR_TYPE_PALETTE */
    bool opaque;
} Encoding;

static void set_table(png_structp png, png_infop info, const ColorTable *table, bool opaque)
{
    png_color colors[TABLE_SIZE];
    png_byte alphas[TABLE_SIZE];
    for (int i = 0; i < table->count; i++) {
        colors[i] = (png_color){table->colors[i][0], table->colors[i][1], table->colors[i][2]};
        alphas[i] = table->colors[i][3];
    }
    png_set_PLTE(png, info, colors, table->count);
    if (!opaque)
        png_set_tRNS(png, info, alphas, table->count, NULL);
}

static bool write_png(const Picture *picture, const char *stem, const char *suffix,
                      Encoding encoding)
{
    char path[2 * PATH_MAX];
    snprintf(path, sizeof path, "%s%s", stem, suffix);
    FILE *file = fopen(path, "wb");
    if (!file) {
        warn("cannot write %s", path);
        return false;
    }
    png_structp png = png_create_write_struct(PNG_LIBPNG_VER_STRING, path, stop, NULL);
    png_infop info = png_create_info_struct(png);
    if (!info)
        errx(EXIT_FAILURE, "cannot start libpng");
    png_init_io(png, file);
    /* The other filters save no bytes here, and are slow for the game to undo. */
    png_set_filter(png, 0,
                   encoding.table ? PNG_FILTER_NONE
                                  : PNG_FILTER_NONE | PNG_FILTER_SUB | PNG_FILTER_UP);
    png_set_compression_buffer_size(png, 1 << 20);
    png_set_IHDR(png, info, picture->width, picture->height, CHAR_BIT, encoding.type,
                 PNG_INTERLACE_NONE, PNG_COMPRESSION_TYPE_DEFAULT, PNG_FILTER_TYPE_DEFAULT);
    if (encoding.table)
        set_table(png, info, encoding.table, encoding.opaque);
    png_write_info(png, info);
    for (int y = picture->height - 1; y >= 0; y--)
        png_write_row(png, encoding.bytes + y * png_get_rowbytes(png, info));
    png_write_end(png, NULL);
    png_destroy_write_struct(&png, &info);
    if (fclose(file) == 0)
        return true;
    warn("cannot write %s", path);
    return false;
}

/* Spoils `color`, which is RGBA. A smooth picture is opaque, and keeps all its colours. */
static bool write_colors(const Picture *picture, const char *stem, png_byte *color, bool opaque)
{
    size_t count = (size_t)picture->width * picture->height;
    if (picture->smooth) {
        for (size_t i = 0; i < count; i++)
            memmove(&color[3 * i], &color[4 * i], 3);
        return write_png(picture, stem, ".png", (Encoding){PNG_COLOR_TYPE_RGB, color, NULL, true});
    }
    png_byte *indices = allocate(count, 1);
    const ColorTable table = color_table_fit(color, count, indices);
    bool saved = write_png(picture, stem, ".png",
                           (Encoding){PNG_COLOR_TYPE_PALETTE, indices, &table, opaque});
    free(indices);
    return saved;
}

bool picture_save(const Picture *picture, const char *folder, const char *name)
{
    size_t count = (size_t)picture->width * picture->height;
    png_byte *color = allocate(count, 4), *glow = allocate(count, 1);
    bool opaque = true, glows = false;
    for (size_t i = 0; i < count; i++) {
        glow[i] =
            encode_pixel(&picture->pixels[i], picture->smooth ? 1 : GRAINY_STEP, &color[4 * i]);
        opaque = opaque && color[4 * i + 3] == 255;
        glows = glows || glow[i] > 0;
    }

    char stem[PATH_MAX];
    snprintf(stem, sizeof stem, "%s/%s", folder, name);
    bool saved = write_colors(picture, stem, color, opaque) &&
                 (!glows || write_png(picture, stem, ".glow.png",
                                      (Encoding){PNG_COLOR_TYPE_GRAY, glow, NULL, true}));
    free(color);
    free(glow);
    return saved;
}
