#include "settings_syntax.h"

#include <ctype.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "cub3d/base/array.h"

enum { LONGEST_LINE = SETTINGS_TEXT_SIZE - 3 };

/* `out` has room for three bytes for each two. Returns how many it has written. */
static size_t from_utf16(const uint8_t *bytes, size_t size, char *out)
{
    const size_t high = bytes[0] == 0xff ? 1 : 0;
    size_t length = 0;
    uint32_t before = 0;
    for (size_t i = 0; i + 1 < size; i += 2) {
        const uint32_t unit = (uint32_t)(bytes[i + high] << 8 | bytes[i + 1 - high]);
        if (unit >> 10 == 0xdc00 >> 10 && before >> 10 == 0xd800 >> 10)
            length += character_to_utf8(0x10000 + ((before & 0x3ff) << 10 | (unit & 0x3ff)),
                                        out + length);
        else if (unit < 0xd800 || unit > 0xdfff)
            length += character_to_utf8(unit, out + length);
        before = unit;
    }
    return length;
}

bool settings_read_file(FileContents *file, const char *path, Error *error)
{
    if (!file_read(file, path, SETTINGS_FILE_LIMIT, error))
        return false;
    if (strncmp(file->bytes, "\xff\xfe", 2) != 0 && strncmp(file->bytes, "\xfe\xff", 2) != 0)
        return true;
    char *text = calloc(file->size / 2 + 1, 3);
    if (text)
        file->size = from_utf16((const uint8_t *)file->bytes, file->size, text);
    free(file->bytes);
    file->bytes = text;
    errno = ENOMEM;
    return text || error_no_memory(error);
}

/* Text pasted from a web page or a word processor has these. */
static const char NO_BREAK_SPACE[] = "\u00a0";
static const char *const QUOTES[][2] = {
    {"\"", "\""}, {"'", "'"}, {"\u201c", "\u201d"}, {"\u2018", "\u2019"}};

static bool take_start(Span *text, const char *part)
{
    bool is_there = span_starts_with(*text, part);
    if (is_there)
        *text = span_skip(*text, strlen(part));
    return is_there;
}

static bool take_end(Span *text, const char *part)
{
    const size_t length = strlen(part);
    bool is_there =
        text->length >= length && memcmp(text->start + text->length - length, part, length) == 0;
    text->length -= is_there ? length : 0;
    return is_there;
}

static Span trimmed(Span text)
{
    do
        text = span_trim(text);
    while (take_start(&text, NO_BREAK_SPACE) || take_end(&text, NO_BREAK_SPACE));
    return text;
}

static void copy_text(char out[SETTINGS_TEXT_SIZE], Span text)
{
    while (text.length > 0) {
        if (take_start(&text, NO_BREAK_SPACE)) {
            *out++ = ' ';
        } else {
            *out++ = text.start[0];
            text = span_skip(text, 1);
        }
    }
    *out = '\0';
}

static void copy_name(char out[SETTINGS_TEXT_SIZE], Span name)
{
    copy_text(out, trimmed(name));
    for (char *letter = out; *letter; letter++)
        *letter = (char)(*letter == '_' || *letter == ' ' ? '-' : tolower((unsigned char)*letter));
}

static Span without_quotes(Span value)
{
    for (int32_t i = 0; i < ARRAY_COUNT(QUOTES); i++) {
        Span inside = value;
        if (take_start(&inside, QUOTES[i][0]) && take_end(&inside, QUOTES[i][1]))
            return inside;
    }
    return value;
}

/* A comment starts with ';' or '#', at the start of the line or after a blank. */
static Span without_comment(Span line)
{
    bool quoted = false;
    for (size_t i = 0; i < line.length; i++) {
        char letter = line.start[i];
        quoted ^= letter == '"';
        bool after_blank = i == 0 || isblank((unsigned char)line.start[i - 1]) ||
                           take_end(&(Span){line.start, i}, NO_BREAK_SPACE);
        if (after_blank && (letter == ';' || (letter == '#' && !quoted)))
            return trimmed((Span){line.start, i});
    }
    return trimmed(line);
}

static SettingsLineKind parse_heading(SettingsLine *line, Span content)
{
    Span name, rest;
    if (!span_split(span_skip(content, 1), ']', &name, &rest))
        return LINE_MALFORMED;
    copy_name(line->section, name);
    return LINE_HEADING;
}

static SettingsLineKind parse_entry(SettingsLine *line, Span content)
{
    size_t sign = 0;
    while (sign < content.length && content.start[sign] != '=' && content.start[sign] != ':')
        sign++;
    if (sign == 0 || sign == content.length)
        return LINE_MALFORMED;
    Span after = span_skip(content, sign + 1);
    line->value_place = after.length > 0 ? trimmed(after) : after;
    copy_name(line->key, (Span){content.start, sign});
    copy_text(line->value, without_quotes(line->value_place));
    return LINE_ENTRY;
}

static SettingsLineKind parse_line(SettingsLine *line, Span content)
{
    if (content.length > LONGEST_LINE)
        return LINE_TOO_LONG;
    if (memchr(content.start, '\0', content.length))
        return LINE_MALFORMED;
    return content.start[0] == '[' ? parse_heading(line, content) : parse_entry(line, content);
}

SettingsLine settings_line_start(Span text)
{
    return (SettingsLine){.reader = line_reader_start(text)};
}

bool settings_line_next(SettingsLine *line)
{
    while (line_reader_next(&line->reader, &line->whole)) {
        Span content = without_comment(line->whole);
        if (content.length > 0) {
            line->kind = parse_line(line, content);
            return true;
        }
    }
    return false;
}

const char *settings_key_name(int32_t key)
{
    if (key < FIRST_BINDING_KEY)
        return settings_info((SettingId)key)->key;
    static const char *const OTHERS[] = {"touch-matrix", "sound-device", "version"};
    if (key < TOUCH_MATRIX_KEY)
        return bindings_key((BindAction)(key - FIRST_BINDING_KEY));
    return OTHERS[key - TOUCH_MATRIX_KEY];
}

const char *settings_key_section(int32_t key)
{
    static const char *const GROUPS[] = {"picture", "sound", "controls", "kiosk"};
    if (key < FIRST_BINDING_KEY)
        return GROUPS[settings_info((SettingId)key)->group];
    return key == TOUCH_MATRIX_KEY ? "touch" : "bindings";
}

int32_t settings_key_find(const char *name)
{
    for (int32_t key = 0; key < SETTINGS_KEY_COUNT; key++)
        if (strcmp(name, settings_key_name(key)) == 0)
            return key;
    return -1;
}

SettingText settings_range_text(SettingId id)
{
    const SettingInfo *info = settings_info(id);
    SettingText range = {""};
    if (info->type == SETTING_NUMBER) {
        snprintf(range.text, sizeof range.text, "%d to %d", info->minimum, info->maximum);
        return range;
    }
    for (int32_t i = 0; i <= info->maximum; i++) {
        size_t used = strlen(range.text);
        const char *joint = i == info->maximum ? " or " : ", ";
        snprintf(range.text + used, sizeof range.text - used, "%s%s", i ? joint : "",
                 info->choices[i]);
    }
    return range;
}

bool settings_read_value(SettingId id, const char *word, int32_t *value)
{
    const SettingInfo *info = settings_info(id);
    Span text = span_of(word);
    if (info->type == SETTING_NUMBER) {
        Span unit = span_trim(span_of(info->unit));
        if (text.length > unit.length &&
            span_is(span_skip(text, text.length - unit.length), unit.start))
            text = span_trim((Span){text.start, text.length - unit.length});
        return span_to_scaled(text, 1, info->minimum, info->maximum, value);
    }
    bool on;
    if (settings_parse_switch(word, &on))
        text = span_of(on ? "on" : "off");
    int32_t choice = span_find(text, info->choices, info->maximum + 1);
    if (choice >= 0)
        *value = choice;
    return choice >= 0;
}

static bool add_name(Binding *binding, Span name, Error *fault)
{
    InputCode code = input_code_from_name(name.start, name.length);
    if (code == INPUT_NONE)
        return span_is(name, "none") ||
               error_set(fault,
                         "no key, button or axis is called '%.*s'; names are like w, left-shift, "
                         "mouse-left, pad-south, joy-1 and axis-3+",
                         SPAN_ARGS(name));
    if (binding->count == BINDING_CAPACITY)
        return error_set(fault, "an action takes %d names at most", BINDING_CAPACITY);
    binding->codes[binding->count++] = code;
    return true;
}

bool settings_read_binding(const char *names, Binding *binding, Error *fault)
{
    static const char SEPARATORS[] = ", \t";
    *binding = (Binding){0};
    bool good = true;
    Error later_fault;
    while (*(names += strspn(names, SEPARATORS))) {
        Span name = {names, strcspn(names, SEPARATORS)};
        good &= add_name(binding, name, good ? fault : &later_fault);
        names += name.length;
    }
    return good;
}
