#include "values.h"

#include <ctype.h>
#include <string.h>

#include "cub3d/base/array.h"
#include "cub3d/base/numeric.h"
#include "list.h"
#include "syntax.h"

static Place place_of(const Parser *parser, Span text)
{
    return place_within(parser->line, text.start);
}

/* The digits after "#" or "0x", or an empty span. */
static Span hex_digits(Span text)
{
    if (span_starts_with(text, "#"))
        return span_skip(text, 1);
    const bool has_prefix = span_starts_with(text, "0x") || span_starts_with(text, "0X");
    return span_skip(text, has_prefix ? 2 : text.length);
}

bool value_is_color_like(Span text)
{
    text = syntax_unquote(text);
    if (hex_digits(text).length > 0)
        return !syntax_has_path(text);
    return syntax_is_made_of(text, "0123456789,+- \t") && memchr(text.start, ',', text.length);
}

typedef struct {
    const char *at, *channel;
    const char *text; /* NULL if there is no fault */
    Span quoted;      /* shown after `channel`, if not empty */
} ColorFault;

static const char HEX_DIGITS[] = "0123456789abcdefABCDEF";

static ColorFault parse_channel(Span text, const char *channel, bool allows_hex, uint8_t *level)
{
    const Span digits = hex_digits(text);
    if (allows_hex && digits.length > 0 && digits.length <= 2 && text.start[0] == '0' &&
        syntax_is_made_of(digits, HEX_DIGITS)) {
        char copy[sizeof "ff"] = "";
        memcpy(copy, digits.start, digits.length);
        *level = (uint8_t)strtoul(copy, NULL, 16);
        return (ColorFault){0};
    }
    if (text.length == 0)
        return (ColorFault){text.start, channel, "is missing", {"", 0}};
    for (size_t i = 0; i < text.length; i++) {
        if (i > 0 && isblank((unsigned char)text.start[i]))
            return (ColorFault){
                span_trim(span_skip(text, i)).start, channel, "is followed by more text", {"", 0}};
        if (!isdigit((unsigned char)text.start[i]))
            return (ColorFault){text.start + i, channel, "must be digits alone", {"", 0}};
    }
    int64_t value = 0;
    if (!span_to_integer(text, 0, UINT8_MAX, &value))
        return (ColorFault){text.start, channel, "is more than 255", {"", 0}};
    *level = (uint8_t)value;
    return (ColorFault){0};
}

static ColorFault parse_hex_color(Span digits, Rgb *color)
{
    char copy[sizeof "rrggbb"] = "";
    if ((digits.length != 3 && digits.length != 6) || !syntax_is_made_of(digits, HEX_DIGITS))
        return (ColorFault){digits.start, "a hex colour", "must have 6 hex digits, or 3", {"", 0}};
    for (size_t i = 0; i < sizeof copy - 1; i++)
        copy[i] = digits.start[i * digits.length / (sizeof copy - 1)];
    *color = rgb_unpack((uint32_t)strtoul(copy, NULL, 16));
    return (ColorFault){0};
}

static ColorFault parse_color(Span text, bool allows_hex, Rgb *color)
{
    text = allows_hex ? syntax_unquote(text) : text;
    if (allows_hex && hex_digits(text).length > 0 && !memchr(text.start, ',', text.length))
        return parse_hex_color(hex_digits(text), color);
    static const char *const CHANNELS[] = {"red", "green", "blue"};
    uint8_t levels[ARRAY_COUNT(CHANNELS)];
    bool more = false;
    for (int32_t i = 0; i < ARRAY_COUNT(CHANNELS); i++) {
        Span part = text;
        more = span_split(text, ',', &part, &text);
        if (!more)
            text = span_skip(text, text.length);
        ColorFault fault = parse_channel(span_trim(part), CHANNELS[i], allows_hex, &levels[i]);
        if (fault.text)
            return fault;
    }
    if (more && span_trim(text).length > 0 && isdigit((unsigned char)span_trim(text).start[0]))
        return (ColorFault){span_trim(text).start, "the fourth number", "is one too many",
                            span_trim(text)};
    if (more)
        return (ColorFault){text.start - 1, "blue", "is followed by a comma", {"", 0}};
    *color = (Rgb){levels[0], levels[1], levels[2]};
    return (ColorFault){0};
}

bool value_to_color(Span text, Rgb *color)
{
    return !parse_color(text, true, color).text;
}

bool value_read_color(Parser *parser, Span text, Rgb *color)
{
    ColorFault fault = parse_color(text, !parser->options->strict, color);
    if (fault.text)
        report_help(
            report(parser, SEVERITY_ERROR, place_within(parser->line, fault.at),
                   "bad colour: %s%s%.*s%s %s", fault.channel, fault.quoted.length > 0 ? ", " : "",
                   QUOTE(fault.quoted), fault.quoted.length > 0 ? "," : "", fault.text),
            "write red, green and blue from 0 to 255 with commas between, such as 220,100,0%s",
            parser->options->strict ? "" : ", or in hex as #dc6400");
    return !fault.text;
}

bool value_read_integer(Parser *parser, Span text, int32_t low, int32_t high, int32_t *value)
{
    int64_t wide = 0;
    if (!span_to_integer(text, low, high, &wide)) {
        report(parser, SEVERITY_ERROR, place_of(parser, text),
               "expected a whole number from %d to %d", low, high);
        return false;
    }
    *value = (int32_t)wide;
    return true;
}

bool value_read_fixed(Parser *parser, Span text, Fixed low, Fixed high, Fixed *value)
{
    if (span_to_scaled(text, FIXED_ONE, low, high, value))
        return true;
    Diagnostic *item =
        report(parser, SEVERITY_ERROR, place_of(parser, text), "expected a number from %.3g to %g",
               (double)fixed_to_float(low), (double)fixed_to_float(high));
    if (value_is_color_like(text))
        report_help(item, "write decimals with a point, such as 0.5");
    return false;
}

/* A decimal or a fraction, in FINE parts of an eighth. */
enum { FINE = 1 << 17 };
static bool to_fine_height(Span text, int64_t *fine)
{
    enum { MOST = 2000 };
    Span above;
    Span below;
    int64_t numerator = 0;
    int64_t denominator = 1;
    int32_t scaled = 0;
    if (span_to_scaled(text, HEIGHT_ONE * FINE, -INT32_MAX, INT32_MAX, &scaled)) {
        *fine = scaled;
        return true;
    }
    if (!span_split(text, '/', &above, &below) ||
        !span_to_integer(above, -MOST, MOST, &numerator) ||
        !span_to_integer(below, 1, MOST, &denominator))
        return false;
    *fine = numerator * HEIGHT_ONE * FINE / denominator;
    return true;
}

bool value_read_height(Parser *parser, Span text, Height *height)
{
    int64_t fine = 0;
    if (!to_fine_height(text, &fine)) {
        report_help(report(parser, SEVERITY_ERROR, place_of(parser, text),
                           "expected a height from -4 to 8, in steps of 0.125"),
                    "write it with a point or as a fraction, such as 0.375 or 3/8");
        return false;
    }
    const int32_t below = (int32_t)(fine / FINE) - (fine % FINE < 0);
    if (fine % FINE == 0 && below >= HEIGHT_LOWEST && below <= HEIGHT_HIGHEST) {
        *height = (Height)below;
        return true;
    }
    const int32_t nearest = clamp_i32(below, HEIGHT_LOWEST, HEIGHT_HIGHEST - 1);
    report(parser, SEVERITY_ERROR, place_of(parser, text),
           "heights go from -4 to 8 in steps of 1/8: the nearest to %.*s are %g and %g",
           QUOTE(text), (double)height_to_float(nearest), (double)height_to_float(nearest + 1));
    return false;
}

bool value_take_cell(Parser *parser, Span *rest, Cell *cell)
{
    const Span start = span_trim(*rest);
    Span column;
    int64_t x = 0;
    int64_t y = 0;
    if (span_split(start, ',', &column, rest) &&
        span_to_integer(span_trim(column), 0, SCENE_MAX_SIDE - 1, &x) &&
        span_to_integer(span_next_word(rest), 0, SCENE_MAX_SIDE - 1, &y)) {
        *cell = (Cell){(int32_t)x, (int32_t)y};
        return true;
    }
    report_help(report(parser, SEVERITY_ERROR, place_of(parser, start), "expected a cell as X,Y"),
                "give its column and row, each from 0 to %d, such as 4,2", SCENE_MAX_SIDE - 1);
    return false;
}

int32_t value_read_choice(Parser *parser, Span text, const char *what, const char *const words[],
                          int32_t count)
{
    int32_t index = span_find(text, words, count);
    if (index < 0)
        report_choices(report(parser, SEVERITY_ERROR, place_of(parser, text), "unknown %s '%.*s'",
                              what, QUOTE(text)),
                       text, words, count);
    return index;
}

static const char *const ANSWERS[] = {"yes", "no", "true", "false", "on", "off", "1", "0"};

bool value_is_yes(Span text)
{
    return text.length == 0 || span_find(text, ANSWERS, ARRAY_COUNT(ANSWERS)) % 2 == 0;
}

bool value_read_flag(Parser *parser, Span text, bool *flag)
{
    if (text.length > 0 &&
        value_read_choice(parser, text, "answer", ANSWERS, ARRAY_COUNT(ANSWERS)) < 0)
        return false;
    *flag = value_is_yes(text);
    return true;
}

static void warn_of_missing_glyph(Parser *parser, Span written, const char *text)
{
    const SceneOptions *options = parser->options;
    const uint32_t missing =
        options->advise && options->find_missing_glyph ? options->find_missing_glyph(text) : 0;
    if (missing == 0)
        return;
    Span at = written;
    for (Span rest = written; rest.length > 0 && span_next_character(&rest) != missing;)
        at = rest;
    char bytes[4];
    const int size = (int)character_to_utf8(missing, bytes);
    report(parser, SEVERITY_WARNING, place_of(parser, at.length > 0 ? at : written),
           "the font lacks '%.*s', U+%04X, so it shows as a box", size, bytes, missing);
}

bool value_read_text(Parser *parser, Span text, char *out, size_t capacity)
{
    size_t used = 0;
    const char *stray_byte = NULL;
    for (Span rest = text; rest.length > 0;) {
        Span at = rest;
        uint32_t character = span_next_character(&rest);
        if (!stray_byte && character == REPLACEMENT_CHARACTER && rest.start == at.start + 1)
            stray_byte = at.start;
        char bytes[4];
        size_t size = character_to_utf8(character_is_control(character) ? ' ' : character, bytes);
        if (used + size >= capacity) {
            report(parser, SEVERITY_ERROR, place_of(parser, at),
                   "this text is longer than the limit of %zu bytes", capacity - 1);
            out[0] = '\0';
            return false;
        }
        memcpy(out + used, bytes, size);
        used += size;
    }
    out[used] = '\0';
    if (stray_byte)
        report(parser, SEVERITY_WARNING, place_within(parser->line, stray_byte),
               "this text is not UTF-8, so a letter shows as a box: save the file as UTF-8");
    else
        warn_of_missing_glyph(parser, text, out);
    return true;
}

char *value_keep_text(Parser *parser, Span text, size_t limit)
{
    enum { MOST_GROWTH = 3 }; /* a stray byte becomes a replacement character */
    const size_t capacity =
        1 + (text.length * MOST_GROWTH < limit ? text.length * MOST_GROWTH : limit);
    char *kept = value_keep(parser, malloc(capacity));
    return kept && value_read_text(parser, text, kept, capacity) ? kept : NULL;
}

char *value_keep(Parser *parser, char *string)
{
    Scene *scene = parser->scene;
    if (!string)
        report_no_memory(parser);
    else if (ARRAY_APPEND(parser, scene->strings, scene->string_count, parser->string_capacity,
                          string))
        return string;
    free(string);
    return NULL;
}
