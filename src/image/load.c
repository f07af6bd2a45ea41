/* Tells an image's format by its content, holds its header to the limits, and has it decoded. */
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "cub3d/base/array.h"
#include "cub3d/base/file.h"
#include "formats.h"

enum {
    MAX_FILE_BYTES = 512 << 20,
    SHORT_HEADER_BYTES = 4 << 10,
    LONG_HEADER_BYTES = 16 << 20, /* a camera's JPEG opens with previews and colour profiles */
    LARGE_CLAIM_PIXELS = 1 << 20,
};

typedef struct {
    const char *signature;
    const char *name; /* of a format that has no reader */
    bool (*claim)(Span file, ImageClaim *claim, Error *error);
    bool (*decode)(Span file, Image *image, Error *error);
} Format;

/* XPM comes last, since its opening comment may be missing. */
static const Format FORMATS[] = {
    {"\x89PNG", NULL, png_file_claim, png_file_decode},
    {"!XPM42", NULL, xpm42_claim, xpm42_decode},
    {"\xff\xd8\xff", NULL, jpeg_file_claim, jpeg_file_decode},
    {"BM", NULL, bmp_claim, bmp_decode},
    {"GIF8", "a GIF", NULL, NULL},
    {"RIFF", "a WebP or another RIFF file", NULL, NULL},
    {"", NULL, xpm_claim, xpm_decode},
};

static const Format *format_of(Span file)
{
    Span start = line_reader_start(file).rest;
    int32_t index = 0;
    for (; index < ARRAY_COUNT(FORMATS) - 1; index++) {
        size_t length = strlen(FORMATS[index].signature);
        if (start.length >= length && memcmp(start.start, FORMATS[index].signature, length) == 0)
            break;
    }
    return &FORMATS[index];
}

static bool read_claim(Span header, ImageClaim *claim, Error *error)
{
    if (header.length == 0)
        return error_set(error, "the file is empty");
    const Format *format = format_of(header);
    if (format->name)
        return error_set(error, "it is %s, whatever its name: convert it to PNG or JPEG",
                         format->name);
    if (!format->claim(header, claim, error))
        return false;
    return (claim->width > 0 && claim->height > 0) ||
           error_set(error, "its header gives it no pixels");
}

static ImageVerdict judge(Span header, size_t file_size, ImageClaim *claim, Error *error)
{
    if (!read_claim(header, claim, error))
        return IMAGE_UNREADABLE;
    if (claim->width > IMAGE_MAX_SIDE || claim->height > IMAGE_MAX_SIDE) {
        error_set(error, "it is %" PRId64 "x%" PRId64 " pixels, and the limit is %dx%d",
                  claim->width, claim->height, IMAGE_MAX_SIDE, IMAGE_MAX_SIDE);
        return IMAGE_OVER_LIMIT;
    }
    if (file_size > MAX_FILE_BYTES) {
        error_set(error, "the file is larger than the limit of %d MiB", MAX_FILE_BYTES >> 20);
        return IMAGE_OVER_LIMIT;
    }
    int64_t pixels = claim->width * claim->height;
    if (pixels > (int64_t)file_size * claim->pixels_per_byte) {
        error_set(error,
                  "its header claims %" PRId64 "x%" PRId64
                  " pixels, more than a file of %zu bytes holds",
                  claim->width, claim->height, file_size);
        return pixels > LARGE_CLAIM_PIXELS ? IMAGE_OVER_LIMIT : IMAGE_UNREADABLE;
    }
    return IMAGE_PLAUSIBLE;
}

static ImageVerdict judge_start(FILE *file, size_t file_size, size_t most, ImageClaim *claim,
                                Error *error)
{
    const size_t length = file_size < most ? file_size : most;
    char *header = malloc(length + 1);
    if (!header) {
        error_no_memory(error);
        return IMAGE_UNREADABLE;
    }
    const Span start = {header, fseek(file, 0, SEEK_SET) == 0 ? fread(header, 1, length, file) : 0};
    const ImageVerdict verdict = judge(start, file_size, claim, error);
    free(header);
    return verdict;
}

ImageVerdict image_measure(const char *path, size_t *decoded_bytes, Error *error)
{
    size_t file_size = 0;
    FILE *file = file_open_regular(path, &file_size, error);
    if (!file)
        return IMAGE_UNREADABLE;
    ImageClaim claim = {0};
    ImageVerdict verdict = judge_start(file, file_size, SHORT_HEADER_BYTES, &claim, error);
    if (verdict == IMAGE_UNREADABLE)
        verdict = judge_start(file, file_size, LONG_HEADER_BYTES, &claim, error);
    (void)fclose(file);
    if (verdict == IMAGE_PLAUSIBLE)
        *decoded_bytes = (size_t)(claim.width * claim.height) * sizeof(uint32_t);
    return verdict;
}

static bool has_alpha(const Image *image)
{
    const uint32_t *pixel = image->pixels;
    uint32_t common = UINT32_MAX;
    for (int32_t y = 0; y < image->height && common >= OPAQUE_BLACK; y++) {
        for (int32_t x = 0; x < image->width; x++)
            common &= *pixel++;
    }
    return common < OPAQUE_BLACK;
}

bool image_decode(Image *image, const void *bytes, size_t size, Error *error)
{
    *image = (Image){0};
    Span file = {bytes, size};
    ImageClaim claim = {0};
    if (judge(file, size, &claim, error) != IMAGE_PLAUSIBLE ||
        !image_create(image, (int32_t)claim.width, (int32_t)claim.height, error))
        return false;
    if (!format_of(file)->decode(file, image, error)) {
        image_free(image);
        return false;
    }
    image->has_alpha = has_alpha(image);
    return true;
}

bool image_glow_path(char *out, const char *path)
{
    const char *dot = strrchr(path_name(path), '.');
    Span stem = {path, dot ? (size_t)(dot - path) : strlen(path)};
    return snprintf(out, PATH_CAPACITY, "%.*s.glow.png", SPAN_ARGS(stem)) < PATH_CAPACITY;
}

static bool load_glow(Image *image, const char *path, Error *error)
{
    char glow_path[PATH_CAPACITY];
    if (!image_glow_path(glow_path, path) || !file_is_regular(glow_path))
        return true;
    image->glow = malloc((size_t)image->width * (size_t)image->height);
    if (!image->glow)
        return error_no_memory(error);
    FileContents file = {0};
    bool loaded = file_read(&file, glow_path, MAX_FILE_BYTES, error) &&
                  png_file_decode_glow((Span){file.bytes, file.size}, image, error);
    free(file.bytes);
    return loaded || error_prefix(error, "its glow mask %s", path_name(glow_path));
}

bool image_load(Image *image, const char *path, Error *error)
{
    *image = (Image){0};
    FileContents file = {0};
    if (!file_read(&file, path, MAX_FILE_BYTES, error))
        return false;
    bool loaded = image_decode(image, file.bytes, file.size, error);
    free(file.bytes);
    if (loaded && load_glow(image, path, error))
        return true;
    image_free(image);
    return false;
}
