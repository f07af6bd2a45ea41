/* BMP as Paint, GIMP and ImageMagick write it: 1 to 32 bits a pixel, with a palette or bit masks,
 * and the run lengths that ImageMagick uses for a picture of few colours. */
#include <inttypes.h>

#include "formats.h"

enum {
    PIXELS_FIELD = 10, /* offsets into the file */
    INFO_START = 14,
    MASKS_START = 54,
    OS2_INFO_BYTES = 12, /* the versions of the header are told apart by their length */
    PLAIN_INFO_BYTES = 40,
    ALPHA_INFO_BYTES = 56,
    CHANNEL_COUNT = 4, /* red, green, blue, alpha */
    PIXELS_PER_RUN_BYTE = 128,
};

typedef enum { CODING_PLAIN, CODING_RUNS_8, CODING_RUNS_4, CODING_MASKS } Coding;
typedef enum { ESCAPE_END_OF_ROW, ESCAPE_END, ESCAPE_SKIP } Escape;

typedef struct {
    Span file;
    int64_t width, height;
    bool is_top_down;
    uint32_t depth, coding;
    uint64_t pixels_start, palette_start;
    uint32_t palette_entry_bytes;
    uint32_t masks[CHANNEL_COUNT];
} Bitmap;

/* Little-endian; 0 past the end of the file. */
static uint32_t number_at(Span file, uint64_t offset, uint32_t size)
{
    uint32_t value = 0;
    for (uint32_t i = 0; i < size && offset + size <= file.length; i++)
        value |= (uint32_t)(uint8_t)file.start[offset + i] << 8 * i;
    return value;
}

static bool has_runs(const Bitmap *bitmap)
{
    return bitmap->coding == CODING_RUNS_8 || bitmap->coding == CODING_RUNS_4;
}

static bool is_known_form(const Bitmap *bitmap)
{
    const uint32_t depth = bitmap->depth;
    if (has_runs(bitmap))
        return depth == (bitmap->coding == CODING_RUNS_8 ? 8 : 4);
    if (depth == 16 || depth == 24 || depth == 32)
        return bitmap->coding <= CODING_MASKS;
    return bitmap->coding == CODING_PLAIN && depth > 0 && 8 % depth == 0;
}

static void read_masks(Bitmap *bitmap, uint32_t info_bytes)
{
    const uint32_t bits = bitmap->depth == 16 ? 5 : 8;
    for (uint32_t i = 0; i < 3; i++) {
        bitmap->masks[i] = bitmap->coding == CODING_MASKS
                               ? number_at(bitmap->file, MASKS_START + 4 * i, 4)
                               : ((1U << bits) - 1) << bits * (2 - i);
    }
    if (info_bytes >= ALPHA_INFO_BYTES && bitmap->coding == CODING_MASKS)
        bitmap->masks[3] = number_at(bitmap->file, MASKS_START + 4 * 3, 4);
}

static bool read_header(Span file, Bitmap *bitmap, Error *error)
{
    const uint32_t info_bytes = number_at(file, INFO_START, 4);
    const bool is_os2 = info_bytes == OS2_INFO_BYTES;
    const uint32_t side_bytes = is_os2 ? 2 : 4, sides_start = INFO_START + 4;
    const int64_t height = (int32_t)number_at(file, sides_start + side_bytes, side_bytes);
    *bitmap = (Bitmap){
        .file = file,
        .width = (int32_t)number_at(file, sides_start, side_bytes),
        .height = height < 0 ? -height : height,
        .is_top_down = height < 0,
        .depth = number_at(file, sides_start + 2 * side_bytes + 2, 2),
        .coding = is_os2 ? CODING_PLAIN : number_at(file, sides_start + 2 * side_bytes + 4, 4),
        .pixels_start = number_at(file, PIXELS_FIELD, 4),
        .palette_start = (uint64_t)INFO_START + info_bytes,
        .palette_entry_bytes = is_os2 ? 3 : 4,
    };
    if ((!is_os2 && info_bytes < PLAIN_INFO_BYTES) || bitmap->palette_start > file.length)
        return error_set(error, "damaged BMP: it has no valid header");
    if (!is_known_form(bitmap))
        return error_set(error,
                         "it is a BMP of %" PRIu32 " bits with compression %" PRIu32
                         ": save it uncompressed, or as PNG",
                         bitmap->depth, bitmap->coding);
    read_masks(bitmap, info_bytes);
    return true;
}

bool bmp_claim(Span file, ImageClaim *claim, Error *error)
{
    Bitmap bitmap;
    if (!read_header(file, &bitmap, error))
        return false;
    *claim =
        (ImageClaim){bitmap.width, bitmap.height,
                     has_runs(&bitmap) ? PIXELS_PER_RUN_BYTE : (bitmap.depth + 7) / bitmap.depth};
    return true;
}

static uint32_t channel_level(uint32_t value, uint32_t mask, uint32_t when_absent)
{
    return mask ? (uint32_t)(((uint64_t)(value & mask) * UINT8_MAX + mask / 2) / mask)
                : when_absent;
}

/* The colour of pixel `index` of those packed from `start` on. */
static uint32_t color_at(const Bitmap *bitmap, uint64_t start, uint32_t index)
{
    const uint32_t depth = bitmap->depth, bit = index * depth;
    const uint32_t value = number_at(bitmap->file, start + bit / 8, (depth + 7) / 8);
    if (depth <= 8) {
        const uint64_t entry = value >> (8 - depth - bit % 8) & ((1U << depth) - 1);
        return OPAQUE_BLACK |
               number_at(bitmap->file, bitmap->palette_start + entry * bitmap->palette_entry_bytes,
                         3);
    }
    uint32_t color = channel_level(value, bitmap->masks[3], UINT8_MAX);
    for (int32_t i = 0; i < 3; i++)
        color = color << 8 | channel_level(value, bitmap->masks[i], 0);
    return color;
}

static uint32_t *row_of(const Bitmap *bitmap, const Image *image, int32_t stored_row)
{
    const int32_t y = bitmap->is_top_down ? stored_row : image->height - 1 - stored_row;
    return image->pixels + (size_t)y * (size_t)image->width;
}

static bool read_rows(const Bitmap *bitmap, Image *image)
{
    const uint64_t bits = (uint64_t)image->width * bitmap->depth, pitch = (bits + 31) / 32 * 4;
    if (bitmap->pixels_start + pitch * (image->height - 1) + (bits + 7) / 8 > bitmap->file.length)
        return false;
    for (int32_t y = 0; y < image->height; y++) {
        uint32_t *row = row_of(bitmap, image, y);
        for (int32_t x = 0; x < image->width; x++)
            row[x] = color_at(bitmap, bitmap->pixels_start + pitch * y, x);
    }
    return true;
}

/* Pairs of bytes: a count and the pixels to repeat; or 0 and then an escape, or a count of pixels
 * that follow as they are. Pixels that are skipped stay clear. */
static bool read_runs(const Bitmap *bitmap, Image *image)
{
    int64_t x = 0;
    int32_t y = 0;
    for (uint64_t at = bitmap->pixels_start; y < image->height;) {
        if (at + 2 > bitmap->file.length)
            return false;
        const uint32_t repeats = number_at(bitmap->file, at, 1);
        const uint32_t second = number_at(bitmap->file, at + 1, 1);
        at += 2;
        if (repeats > 0 || second > ESCAPE_SKIP) {
            const uint32_t count = repeats > 0 ? repeats : second;
            uint32_t *row = row_of(bitmap, image, y);
            for (uint32_t i = 0; i < count && x + i < image->width; i++)
                row[x + i] = repeats > 0 ? color_at(bitmap, at - 1, i % (8 / bitmap->depth))
                                         : color_at(bitmap, at, i);
            x += count;
            at += repeats > 0 ? 0 : (count * bitmap->depth + 15) / 16 * 2;
        } else if (second == ESCAPE_SKIP) {
            x += number_at(bitmap->file, at++, 1);
            y += (int32_t)number_at(bitmap->file, at++, 1);
        } else {
            x = 0;
            y = second == ESCAPE_END ? image->height : y + 1;
        }
    }
    return true;
}

bool bmp_decode(Span file, Image *image, Error *error)
{
    Bitmap bitmap;
    if (!read_header(file, &bitmap, error))
        return false;
    return (has_runs(&bitmap) ? read_runs(&bitmap, image) : read_rows(&bitmap, image)) ||
           error_set(error, "damaged BMP: the file ends too soon");
}
