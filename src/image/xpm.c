/* XPM: C source whose strings are a header, the colours, and the rows. */
#include <string.h>

#include "cub3d/base/array.h"
#include "palette.h"

/* What a colour line may describe, best first. The last is a symbolic name, which is no colour. */
static const char *const VISUALS[] = {"c", "g", "g4", "m", "s"};

/* Leaves `rest` after the next `mark`, or empty. */
static void skip_past(Span *rest, const char *mark)
{
    size_t length = strlen(mark);
    while (rest->length >= length && memcmp(rest->start, mark, length) != 0)
        *rest = span_skip(*rest, 1);
    *rest = span_skip(*rest, rest->length < length ? rest->length : length);
}

/* Comment marks and backslashes are ordinary pixel keys inside a string, so nothing there is
 * special. */
static bool next_string(Span *rest, Span *string)
{
    while (rest->length > 1) {
        char first = rest->start[0];
        char second = rest->start[1];
        *rest = span_skip(*rest, 1);
        if (first == '"')
            return span_split(*rest, '"', string, rest);
        if (first == '/' && (second == '*' || second == '/')) {
            *rest = span_skip(*rest, 1);
            skip_past(rest, second == '*' ? "*/" : "\n");
        }
    }
    return false;
}

static bool read_header(Span *rest, PaletteHeader *header, Error *error)
{
    Span line;
    if (!next_string(rest, &line) || !palette_read_header(line, header))
        return error_set(error, "it is not a PNG, JPEG, BMP, XPM or xpm42 image");
    return true;
}

bool xpm_claim(Span file, ImageClaim *claim, Error *error)
{
    PaletteHeader header = {0};
    bool valid = read_header(&file, &header, error);
    *claim = header.claim;
    return valid;
}

/* The value of the best visual in "c light blue m white"; it may be several words. */
static Span best_value(Span rest)
{
    Span values[ARRAY_COUNT(VISUALS)] = {{0}};
    Span *value = NULL;
    for (Span word = span_next_word(&rest); word.length > 0; word = span_next_word(&rest)) {
        int32_t visual = span_find(word, VISUALS, ARRAY_COUNT(VISUALS));
        if (visual >= 0 && (!value || value->length > 0)) {
            value = &values[visual];
            *value = (Span){0};
        } else if (value) {
            value->start = value->start ? value->start : word.start;
            value->length = (size_t)(word.start - value->start) + word.length;
        }
    }
    for (int32_t visual = 0; visual < ARRAY_COUNT(VISUALS) - 1; visual++) {
        if (values[visual].length > 0)
            return values[visual];
    }
    return span_of("");
}

static bool color_from_digits(uint64_t value, size_t digits, uint32_t *color)
{
    if (digits == 8) { /* miniLibX's AARRGGBB, in which an alpha of 00 is opaque */
        *color = (uint32_t)value ^ OPAQUE_BLACK;
        return true;
    }
    if (digits % 3 != 0)
        return false;
    size_t bits = digits / 3 * 4;
    *color = OPAQUE_BLACK;
    for (size_t channel = 0; channel < 3; channel++) {
        uint32_t level = (uint32_t)(value >> (channel * bits)) & ((1U << bits) - 1);
        *color |= (bits == 4 ? level * 0x11 : level >> (bits - 8)) << (channel * 8);
    }
    return true;
}

static bool read_color(Span text, uint32_t *color)
{
    uint64_t value = 0;
    *color = 0;
    if (span_is(text, "None") || span_is(text, "transparent"))
        return true;
    if (color_from_hex(text, &value))
        return color_from_digits(value, text.length - 1, color);
    bool known = color_from_name(text, color);
    *color |= OPAQUE_BLACK;
    return known;
}

/* A colour of no known name is left out, so that its pixels are filled in. */
static bool read_colors(Span *rest, int64_t count, Palette *palette, Error *error)
{
    for (int32_t index = 0; index < count; index++) {
        Span line;
        uint32_t color = 0;
        if (!next_string(rest, &line) || line.length < palette->key_length)
            return error_set(error, "colour %d is missing", index + 1);
        if (read_color(best_value(span_skip(line, palette->key_length)), &color))
            palette_add(palette, line.start, color);
    }
    return true;
}

static bool read_rows(Span *rest, const Palette *palette, Image *image, Error *error)
{
    for (int32_t y = 0; y < image->height; y++) {
        Span keys;
        if (!next_string(rest, &keys))
            return error_set(error, "its header claims %d rows, and the file holds %d",
                             image->height, y);
        palette_decode_row(palette, keys, image, y);
    }
    return true;
}

bool xpm_decode(Span file, Image *image, Error *error)
{
    PaletteHeader header = {0};
    Palette palette = {0};
    bool decoded = read_header(&file, &header, error) &&
                   palette_create(&palette, &header, file.length, error) &&
                   read_colors(&file, header.color_count, &palette, error) &&
                   read_rows(&file, &palette, image, error);
    palette_destroy(&palette);
    return decoded || error_prefix(error, "damaged XPM");
}
