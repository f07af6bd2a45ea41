#include "cub3d/controls/mappings.h"

#include <ctype.h>
#include <string.h>

#include "cub3d/base/array.h"

/* A GUID is eight little-endian 16-bit words. Without a vendor, the name's start fills the last
 * six. */
enum {
    AT_BUS = 0,
    AT_CHECKSUM = 2,
    AT_VENDOR = 4,
    AT_PRODUCT = 8,
    AT_VERSION = 12,
    NAME_BYTES = 11
};
enum { FULL = INPUT_AXIS_FULL };

static const char *const BUTTON_NAMES[] = {
    "a",     "b",         "x",          "y",    "leftshoulder", "rightshoulder", "back",   "start",
    "guide", "leftstick", "rightstick", "dpup", "dpdown",       "dpleft",        "dpright"};
static const char *const AXIS_NAMES[] = {"leftx",  "lefty",       "rightx",
                                         "righty", "lefttrigger", "righttrigger"};
_Static_assert(ARRAY_COUNT(BUTTON_NAMES) == INPUT_JOY_BUTTON - INPUT_PAD_SOUTH &&
                   ARRAY_COUNT(AXIS_NAMES) == INPUT_AXIS_RAW,
               "names follow the order of their codes");

/* A hat's directions are the bits 1, 2, 4 and 8: up, right, down and left. */
static const struct {
    int32_t axis, end;
} HAT_DIRECTIONS[] = {{1, -FULL}, {0, FULL}, {1, FULL}, {0, -FULL}};

static void put_word(Guid *guid, size_t at, uint16_t word)
{
    guid->bytes[at] = (uint8_t)word;
    guid->bytes[at + 1] = (uint8_t)(word >> 8);
}

/* CRC-16/ARC. */
static uint16_t checksum_of(const char *name)
{
    uint16_t sum = 0;
    for (; *name; name++) {
        sum ^= (uint8_t)*name;
        for (int32_t bit = 0; bit < 8; bit++)
            sum = (uint16_t)(sum >> 1 ^ (sum & 1 ? 0xa001 : 0));
    }
    return sum;
}

static Guid guid_of(const InputDevice *device, bool by_name)
{
    Guid guid = {{0}};
    put_word(&guid, AT_BUS, device->bus);
    if (by_name) {
        memcpy(guid.bytes + AT_VENDOR, device->name, strnlen(device->name, NAME_BYTES));
    } else {
        put_word(&guid, AT_VENDOR, device->vendor);
        put_word(&guid, AT_PRODUCT, device->product);
        put_word(&guid, AT_VERSION, device->version);
    }
    return guid;
}

static bool read_hex(Span text, uint8_t bytes[], size_t count)
{
    static const char DIGITS[] = "0123456789abcdef";
    for (size_t i = 0; i < text.length && text.length == 2 * count; i++) {
        const char *digit =
            memchr(DIGITS, tolower((unsigned char)text.start[i]), sizeof DIGITS - 1);
        if (!digit)
            return false;
        bytes[i / 2] = (uint8_t)((i % 2 ? bytes[i / 2] << 4 : 0) | (digit - DIGITS));
    }
    return text.length == 2 * count;
}

static Span next_field(Span *rest)
{
    return span_trim(span_next_item(rest, ','));
}

/* Takes a leading + or - off, and returns 1, -1, or 0 without one. */
static int32_t take_sign(Span *text)
{
    if (text->length == 0 || (text->start[0] != '+' && text->start[0] != '-'))
        return 0;
    *text = span_skip(*text, 1);
    return text->start[-1] == '+' ? 1 : -1;
}

static bool read_hat(Span text, PadLink *link)
{
    Span hat, bits;
    int64_t number, mask;
    if (!span_split(text, '.', &hat, &bits) ||
        !span_to_integer(hat, 0, CONTROLLER_HAT_CAPACITY - 1, &number) ||
        !span_to_integer(bits, 0, 15, &mask))
        return false;
    *link = (PadLink){0};
    for (int32_t i = 0; i < ARRAY_COUNT(HAT_DIRECTIONS); i++)
        if (mask & 1 << i)
            *link = (PadLink){.control =
                                  CONTROL_FIRST_HAT + 2 * (int32_t)number + HAT_DIRECTIONS[i].axis,
                              .to = HAT_DIRECTIONS[i].end};
    return true;
}

/* Reads b3, h0.4, a2, +a2 or a2~ into a link's control and travel. */
static bool read_source(Span text, PadLink *link)
{
    int32_t half = take_sign(&text);
    bool is_inverted = text.length > 0 && text.start[text.length - 1] == '~';
    text.length -= is_inverted;
    if (text.length < 2)
        return false;
    Span digits = span_skip(text, 1);
    int kind = tolower((unsigned char)text.start[0]);
    int64_t number;
    if (kind == 'h')
        return read_hat(digits, link);
    if (kind == 'b' && span_to_integer(digits, 0, INT16_MAX, &number)) {
        *link = (PadLink){.control = (int32_t)number,
                          .to = number < CONTROLLER_BUTTON_CAPACITY ? FULL : 0};
        return true;
    }
    if (kind != 'a' || !span_to_integer(digits, 0, CONTROLLER_AXIS_CAPACITY - 1, &number))
        return false;
    int32_t from = half ? 0 : -FULL, to = half ? half * FULL : FULL;
    *link = (PadLink){CONTROL_FIRST_AXIS + (int32_t)number, is_inverted ? to : from,
                      is_inverted ? from : to, INPUT_NONE};
    return true;
}

static bool read_link(Span target, Span source, PadMapping *mapping)
{
    int32_t half = take_sign(&target);
    int32_t button = span_find(target, BUTTON_NAMES, ARRAY_COUNT(BUTTON_NAMES));
    int32_t axis = span_find(target, AXIS_NAMES, ARRAY_COUNT(AXIS_NAMES));
    PadLink link;
    if ((button < 0 && axis < 0) || source.length == 0)
        return true;
    if (!read_source(source, &link))
        return false;
    if (link.from == link.to) /* a control that is never reported */
        return true;

    bool is_stick = axis >= 0 && axis < INPUT_AXIS_LEFT_TRIGGER;
    if (is_stick && !half && link.control >= CONTROL_FIRST_AXIS &&
        link.control < CONTROL_FIRST_HAT) {
        pad_mapping_link_axis(mapping, link.control, link.from, link.to, (InputAxis)axis);
        return true;
    }
    if (button >= 0)
        link.code = (InputCode)(INPUT_PAD_SOUTH + button);
    else
        link.code = is_stick && half < 0 ? INPUT_AXIS_NEGATIVE(axis) : INPUT_AXIS_POSITIVE(axis);
    pad_mapping_link(mapping, link);
    return true;
}

static bool read_field(Span field, MappingLine *line)
{
    Span key, value;
    if (!span_split(field, ':', &key, &value))
        return field.length == 0;
    key = span_trim(key);
    value = span_trim(value);
    uint8_t checksum[2];
    if (span_is(key, "platform"))
        line->applies &= span_is(value, "Linux");
    else if (span_is(key, "crc") && read_hex(value, checksum, sizeof checksum))
        line->name_checksum = (uint16_t)(checksum[0] << 8 | checksum[1]);
    else
        return read_link(key, value, &line->mapping);
    return true;
}

bool mapping_line_read(Span text, MappingLine *line, Error *fault)
{
    static const char *const OTHER_DRIVERS[] = {"xinput", "hidapi", "default"};
    Span rest = span_trim(text);
    line->applies = false;
    if (rest.length == 0 || rest.start[0] == '#')
        return true;
    Span guid = next_field(&rest);
    if (span_find(guid, OTHER_DRIVERS, ARRAY_COUNT(OTHER_DRIVERS)) >= 0)
        return true;
    if (!read_hex(guid, line->guid.bytes, sizeof line->guid.bytes))
        return error_set(fault, "a mapping starts with a GUID of 32 hex digits, not '%.*s'",
                         SPAN_ARGS(guid));
    line->name_checksum =
        (uint16_t)(line->guid.bytes[AT_CHECKSUM] | line->guid.bytes[AT_CHECKSUM + 1] << 8);
    put_word(&line->guid, AT_CHECKSUM, 0);
    next_field(&rest); /* its name */

    line->applies = true;
    line->mapping.count = 0;
    Span bad = {0};
    while (rest.length > 0) {
        Span field = next_field(&rest);
        if (!read_field(field, line) && !bad.start)
            bad = field;
    }
    if (!line->applies || (!bad.start && line->mapping.count > 0))
        return true;
    line->applies = false;
    return error_set(fault, "expected a field like a:b1, leftx:a0 or dpup:h0.1, not '%.*s'",
                     SPAN_ARGS(bad.start ? bad : rest));
}

static void write_target(FILE *out, InputCode code)
{
    int32_t half = (int32_t)code - INPUT_HALF_AXIS;
    if (half < 0)
        fprintf(out, "%s:", BUTTON_NAMES[code - INPUT_PAD_SOUTH]);
    else if (half / 2 < INPUT_AXIS_LEFT_TRIGGER)
        fprintf(out, "%c%s:", half % 2 ? '+' : '-', AXIS_NAMES[half / 2]);
    else
        fprintf(out, "%s:", AXIS_NAMES[half / 2]);
}

static void write_source(FILE *out, const PadLink *link)
{
    int axis = link->control - CONTROL_FIRST_AXIS, hat = link->control - CONTROL_FIRST_HAT;
    if (axis < 0)
        fprintf(out, "b%d,", (int)link->control);
    else if (hat < 0 && link->from == 0)
        fprintf(out, "%ca%d,", link->to > 0 ? '+' : '-', axis);
    else if (hat < 0)
        fprintf(out, "a%d%s,", axis, link->to > 0 ? "" : "~");
    for (int32_t i = 0; hat >= 0 && i < ARRAY_COUNT(HAT_DIRECTIONS); i++)
        if (HAT_DIRECTIONS[i].axis == hat % 2 && HAT_DIRECTIONS[i].end == link->to)
            fprintf(out, "h%d.%d,", hat / 2, 1 << i);
}

void mapping_line_write(FILE *out, const InputDevice *device, const PadMapping *mapping)
{
    Guid guid = guid_of(device, device->vendor == 0);
    for (size_t i = 0; i < sizeof guid.bytes; i++)
        fprintf(out, "%02x", guid.bytes[i]);
    fputc(',', out);
    for (const char *letter = device->name; *letter; letter++)
        fputc(*letter == ',' || (uint8_t)*letter < ' ' ? ' ' : *letter, out);
    fprintf(out, ",crc:%04x,", checksum_of(device->name));
    for (const PadLink *link = mapping->links; link < mapping->links + mapping->count; link++) {
        write_target(out, link->code);
        write_source(out, link);
    }
    fputs("platform:Linux,\n", out);
}

MappingFit mapping_line_fit(const MappingLine *line, const InputDevice *device)
{
    if (!line->applies || (line->name_checksum && line->name_checksum != checksum_of(device->name)))
        return FIT_NONE;
    const uint8_t *bytes = line->guid.bytes;
    const Guid by_ids = guid_of(device, false), by_name = guid_of(device, true);
    /* Older versions of SDL go by the name if either id is missing, and keep one more byte of it.
     */
    bool fits_name = (!device->vendor || !device->product) &&
                     memcmp(bytes, by_name.bytes, AT_VENDOR + NAME_BYTES) == 0;
    if (fits_name || (device->vendor && memcmp(bytes, by_ids.bytes, sizeof by_ids.bytes) == 0))
        return line->name_checksum ? FIT_MODEL_AND_NAME : FIT_MODEL;
    /* The last word marks a GUID of one of SDL's own drivers, which number controls otherwise. */
    bool fits_ids = device->vendor && memcmp(bytes, by_ids.bytes, AT_VERSION) == 0 &&
                    bytes[AT_VERSION + 2] == 0;
    return fits_ids ? FIT_OTHER_VERSION : FIT_NONE;
}

bool mappings_find(Span text, const InputDevice *device, MappingFit least, PadMapping *mapping)
{
    bool found = false;
    LineReader reader = line_reader_start(text);
    for (Span each; line_reader_next(&reader, &each);) {
        MappingLine line;
        Error fault;
        MappingFit fit =
            mapping_line_read(each, &line, &fault) ? mapping_line_fit(&line, device) : FIT_NONE;
        if (fit >= least) {
            least = fit;
            *mapping = line.mapping;
            found = true;
        }
    }
    return found;
}
