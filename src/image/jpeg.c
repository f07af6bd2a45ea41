/* JPEG, decoded by libjpeg-turbo and turned upright as its Exif data says. */
#include <setjmp.h>
#include <stdio.h>
#include <string.h>

#include <jerror.h>
#include <jpeglib.h>

#include "formats.h"

enum {
    BEST_RATIO = 512, /* pixels in a byte: each block of 64 takes at least a bit */
    MAX_SCANS = 200,  /* each is a pass over the whole picture; encoders write about ten */
    EXIF_MARKER = JPEG_APP0 + 1,
    EXIF_ENTRY_BYTES = 12,
    EXIF_ORIENTATION_TAG = 0x112,
};

/* How the stored rows lie in the upright picture. */
typedef struct {
    bool transposed, from_right, from_bottom;
} Orientation;

typedef struct {
    struct jpeg_decompress_struct jpeg; /* first, since libjpeg's callbacks are given this */
    struct jpeg_error_mgr errors;
    struct jpeg_progress_mgr progress;
    jmp_buf escape;
    Error *error;
} JpegReader;

static void on_error(j_common_ptr common)
{
    JpegReader *reader = (JpegReader *)common;
    char message[JMSG_LENGTH_MAX];
    common->err->format_message(common, message);
    error_set(reader->error, "damaged JPEG: %s", message);
    longjmp(reader->escape, 1);
}

/* libjpeg only warns when the pixels run out, and would go on in grey. */
static void on_warning(j_common_ptr common, int level)
{
    if (level < 0 && common->err->msg_code == JWRN_HIT_MARKER)
        on_error(common);
}

static void on_progress(j_common_ptr common)
{
    JpegReader *reader = (JpegReader *)common;
    if (reader->jpeg.input_scan_number > MAX_SCANS) {
        error_set(reader->error, "it has more than the limit of %d scans", MAX_SCANS);
        longjmp(reader->escape, 1);
    }
}

/* A number of `size` bytes in TIFF data, which opens with its byte order; 0 past the end. */
static uint32_t tiff_number(Span tiff, uint64_t offset, uint32_t size)
{
    uint32_t value = 0;
    for (uint32_t i = 0; i < size && offset + size <= tiff.length; i++)
        value =
            value << 8 | (uint8_t)tiff.start[offset + (tiff.start[0] == 'M' ? i : size - 1 - i)];
    return value;
}

static Orientation orientation_of(const struct jpeg_decompress_struct *jpeg)
{
    static const char SIGNATURE[] = "Exif\0";
    for (jpeg_saved_marker_ptr marker = jpeg->marker_list; marker; marker = marker->next) {
        const Span data = {(const char *)marker->data, marker->data_length};
        if (data.length < sizeof SIGNATURE || memcmp(data.start, SIGNATURE, sizeof SIGNATURE) != 0)
            continue;
        const Span tiff = span_skip(data, sizeof SIGNATURE);
        const uint64_t directory = tiff_number(tiff, 4, 4);
        for (uint64_t i = 0; i < tiff_number(tiff, directory, 2); i++) {
            const uint64_t entry = directory + 2 + i * EXIF_ENTRY_BYTES;
            const uint32_t code = tiff_number(tiff, entry + 8, 2) - 1;
            if (tiff_number(tiff, entry, 2) == EXIF_ORIENTATION_TAG && code < 8)
                return (Orientation){code >= 4, code % 4 == 1 || code % 4 == 2, code % 4 >= 2};
        }
    }
    return (Orientation){0};
}

/* Adobe's CMYK is stored inverted: 255 is no ink. */
static uint32_t color_of_inks(const JSAMPLE inks[4])
{
    uint32_t color = UINT8_MAX;
    for (int32_t i = 0; i < 3; i++)
        color = color << 8 | (uint32_t)(inks[i] * inks[3] + UINT8_MAX / 2) / UINT8_MAX;
    return color;
}

static void read_pixels(struct jpeg_decompress_struct *jpeg, Orientation turn, Image *image)
{
    const bool is_inks = jpeg->out_color_space == JCS_CMYK;
    if (!is_inks)
        jpeg->out_color_space = JCS_EXT_BGRA;
    jpeg_start_decompress(jpeg);
    JSAMPARRAY row =
        jpeg->mem->alloc_sarray((j_common_ptr)jpeg, JPOOL_IMAGE, jpeg->output_width * 4, 1);
    for (int32_t line = 0; line < (int32_t)jpeg->output_height; line++) {
        jpeg_read_scanlines(jpeg, row, 1);
        const JSAMPLE *sample = row[0];
        for (int32_t i = 0; i < (int32_t)jpeg->output_width; i++, sample += 4) {
            int32_t x = turn.transposed ? line : i, y = turn.transposed ? i : line;
            x = turn.from_right ? image->width - 1 - x : x;
            y = turn.from_bottom ? image->height - 1 - y : y;
            uint32_t *pixel = &image->pixels[(size_t)y * (size_t)image->width + x];
            if (is_inks)
                *pixel = color_of_inks(sample);
            else
                memcpy(pixel, sample, sizeof *pixel);
        }
    }
}

static bool try_read(JpegReader *reader, Span file, ImageClaim *claim, Image *image)
{
    if (setjmp(reader->escape))
        return false;
    struct jpeg_decompress_struct *jpeg = &reader->jpeg;
    jpeg_create_decompress(jpeg);
    jpeg->progress = &reader->progress;
    jpeg_mem_src(jpeg, (const unsigned char *)file.start, file.length);
    jpeg_save_markers(jpeg, EXIF_MARKER, UINT16_MAX);
    jpeg_read_header(jpeg, TRUE);
    const Orientation turn = orientation_of(jpeg);
    *claim = (ImageClaim){turn.transposed ? jpeg->image_height : jpeg->image_width,
                          turn.transposed ? jpeg->image_width : jpeg->image_height, BEST_RATIO};
    if (image)
        read_pixels(jpeg, turn, image);
    return true;
}

/* Without an image, it reads the header alone. */
static bool read_file(Span file, ImageClaim *claim, Image *image, Error *error)
{
    JpegReader reader = {.error = error, .progress.progress_monitor = on_progress};
    reader.jpeg.err = jpeg_std_error(&reader.errors);
    reader.errors.error_exit = on_error;
    reader.errors.emit_message = on_warning;
    const bool is_read = try_read(&reader, file, claim, image);
    jpeg_destroy_decompress(&reader.jpeg);
    return is_read;
}

bool jpeg_file_claim(Span file, ImageClaim *claim, Error *error)
{
    return read_file(file, claim, NULL, error);
}

bool jpeg_file_decode(Span file, Image *image, Error *error)
{
    ImageClaim claim;
    return read_file(file, &claim, image, error);
}
