/* Writes changed settings into a file's text, and leaves every other byte as its owner wrote it. */
#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "cub3d/base/array.h"
#include "cub3d/base/file.h"
#include "settings_syntax.h"

enum { MENU_KEY_COUNT = SOUND_DEVICE_KEY }; /* the keys before it are those that a menu changes */

/* Where a key's new value goes. */
typedef struct {
    Span place;    /* the old value, or the end of the line to follow; NULL for the file's end */
    bool in_place; /* it takes the old value's place, instead of a new line */
    bool has_line; /* the file names the key */
} ValueEdit;

static const Binding *binding_of(const Settings *settings, int32_t key)
{
    return &settings->bindings.actions[key - FIRST_BINDING_KEY];
}

static bool differs(const Settings *before, const Settings *after, int32_t key)
{
    if (key < FIRST_BINDING_KEY)
        return before->values[key] != after->values[key];
    if (key == TOUCH_MATRIX_KEY)
        return memcmp(&before->touch_matrix, &after->touch_matrix, sizeof(TouchMatrix)) != 0;
    const Binding *old = binding_of(before, key), *new = binding_of(after, key);
    const int32_t action = key - FIRST_BINDING_KEY;
    return old->count != new->count ||
           before->bindings.is_off[action] != after->bindings.is_off[action] ||
           memcmp(old->codes, new->codes, (size_t)old->count * sizeof old->codes[0]) != 0;
}

static void write_value(FILE *out, const Settings *settings, int32_t key)
{
    if (key == TOUCH_MATRIX_KEY) {
        for (int32_t i = 0; i < ARRAY_COUNT(settings->touch_matrix.terms); i++)
            fprintf(out, "%s%.7g", i ? "," : "",
                    (double)settings->touch_matrix.terms[i] / TOUCH_MATRIX_ONE);
    } else if (key >= FIRST_BINDING_KEY) {
        const Binding *binding = binding_of(settings, key);
        for (int32_t i = 0; i < binding->count; i++)
            fprintf(out, "%s%s", i ? ", " : "", input_code_name(binding->codes[i]).text);
        if (settings->bindings.is_off[key - FIRST_BINDING_KEY])
            fputs("none", out);
    } else if (settings_info((SettingId)key)->type == SETTING_NUMBER) {
        fprintf(out, "%d", settings->values[key]);
    } else {
        fputs(settings_value_text(settings, (SettingId)key).text, out);
    }
}

static void write_entry(FILE *out, const Settings *settings, int32_t key, const char *newline)
{
    fprintf(out, "%s%s = ", newline, settings_key_name(key));
    write_value(out, settings, key);
}

/* Every setting, described. Those not changed are comments, so they follow the defaults. */
static void write_new_file(FILE *out, const Settings *after, const bool changed[])
{
    fprintf(out,
            "# Settings for cub3d. To change one, remove the # before it. The menus keep your "
            "edits.\nversion = %d\n\n",
            SETTINGS_VERSION);
    fputs("[play]\n# Any option of the command line, which overrides it; and the scene.\n"
          "#scene = /path/to/my.cub\n#rotate = 90\n#peaceful = on\n",
          out);
    for (int32_t key = 0; key < MENU_KEY_COUNT; key++) {
        if (key == 0 || strcmp(settings_key_section(key), settings_key_section(key - 1)) != 0)
            fprintf(out, "\n[%s]\n", settings_key_section(key));
        if (key == SETTING_MASTER_VOLUME)
            fputs("# An ALSA device; cub3d doctor lists them.\n#sound-device = default\n", out);
        if (key == SETTING_IDLE_SECONDS)
            fputs("# What prompts call a button, such as: label-joy-1 = RED\n", out);
        if (key == TOUCH_MATRIX_KEY)
            fputs("# Mends a touchscreen's axes, as libinput's calibration matrix does.\n", out);
        if (key == FIRST_BINDING_KEY)
            fputs("# Keys, buttons and axes for each action, or none.\n", out);
        if (key < FIRST_BINDING_KEY)
            fprintf(out, "# %s (%s)\n", settings_info((SettingId)key)->help,
                    settings_range_text((SettingId)key).text);
        write_entry(out, after, key, changed[key] ? "" : "#");
        fputc('\n', out);
    }
}

/* A value that the game does not understand may be worth something to its writer, so it stays. */
static bool is_understood(int32_t key, const char *value)
{
    int32_t number;
    Binding binding;
    TouchMatrix matrix;
    Error fault;
    if (key == TOUCH_MATRIX_KEY)
        return settings_parse_touch_matrix(value, &matrix, &fault);
    return key < FIRST_BINDING_KEY ? settings_read_value((SettingId)key, value, &number)
                                   : settings_read_binding(value, &binding, &fault);
}

/* The last line for a key is the one that counts. A key without one goes at its section's end. */
static void plan_edits(Span text, ValueEdit edits[MENU_KEY_COUNT])
{
    SettingsLine line = settings_line_start(text);
    while (settings_line_next(&line)) {
        Span line_end = span_skip(line.whole, line.whole.length);
        for (int32_t key = 0; key < MENU_KEY_COUNT; key++) {
            if (line.kind == LINE_ENTRY && strcmp(line.key, settings_key_name(key)) == 0) {
                bool in_place = is_understood(key, line.value);
                edits[key] = (ValueEdit){in_place ? line.value_place : line_end, in_place, true};
            } else if (!edits[key].has_line &&
                       strcmp(line.section, settings_key_section(key)) == 0) {
                edits[key].place = line_end;
            }
        }
    }
}

static const char *newline_of(Span text)
{
    Span first_line, rest;
    if (!span_split(text, '\r', &first_line, &rest))
        return "\n";
    return rest.length > 0 && rest.start[0] == '\n' ? "\r\n" : "\r";
}

/* The pending edit that comes first in the text, or -1. At one spot, a value precedes new lines. */
static int32_t first_edit(const ValueEdit edits[], const bool pending[])
{
    int32_t first = -1;
    for (int32_t key = 0; key < MENU_KEY_COUNT; key++) {
        const char *start = edits[key].place.start;
        if (!pending[key] || !start)
            continue;
        if (first < 0 || start < edits[first].place.start ||
            (start == edits[first].place.start && edits[key].in_place))
            first = key;
    }
    return first;
}

static void write_missing_sections(FILE *out, const Settings *after, const bool pending[],
                                   const char *newline)
{
    const char *section = "";
    for (int32_t key = 0; key < MENU_KEY_COUNT; key++) {
        if (!pending[key])
            continue;
        if (strcmp(section, settings_key_section(key)) != 0) {
            section = settings_key_section(key);
            fprintf(out, "%s[%s]%s", newline, section, newline);
        }
        write_entry(out, after, key, "");
        fputs(newline, out);
    }
}

static void write_edited(FILE *out, const Settings *after, const bool changed[], Span text)
{
    ValueEdit edits[MENU_KEY_COUNT] = {0};
    bool pending[MENU_KEY_COUNT];
    memcpy(pending, changed, sizeof pending);
    plan_edits(text, edits);

    const char *newline = newline_of(text), *copied = text.start;
    for (int32_t key; (key = first_edit(edits, pending)) >= 0; pending[key] = false) {
        Span place = edits[key].place;
        fwrite(copied, 1, (size_t)(place.start - copied), out);
        copied = place.start + place.length;
        if (edits[key].in_place) {
            fputs(place.length == 0 ? " " : "", out);
            write_value(out, after, key);
        } else {
            write_entry(out, after, key, newline);
        }
    }
    fwrite(copied, 1, (size_t)(text.start + text.length - copied), out);
    write_missing_sections(out, after, pending, newline);
}

/* NULL when out of memory. */
static char *rewrite(const Settings *after, const bool changed[], Span text, size_t *length)
{
    char *bytes = NULL;
    FILE *out = open_memstream(&bytes, length);
    if (!out)
        return NULL;
    if (text.length == 0)
        write_new_file(out, after, changed);
    else
        write_edited(out, after, changed, text);
    bool failed = ferror(out);
    if (fclose(out) == 0 && !failed)
        return bytes;
    free(bytes);
    return NULL;
}

static Settings settings_of(Span text)
{
    Settings settings;
    settings_default(&settings);
    settings_parse(&settings, text.start, text.length, NULL, NULL);
    return settings;
}

/* A key that one line gives up may fall back to another action, which then needs writing too,
 * unless the file's owner has just edited it. False if there is no such action. */
static bool add_side_effects(bool changed[], const Settings *after, Span old_text, Span new_text)
{
    const Settings old = settings_of(old_text), new = settings_of(new_text);
    bool found = false;
    for (int32_t key = FIRST_BINDING_KEY; key < TOUCH_MATRIX_KEY; key++) {
        if (!changed[key] && !differs(&old, after, key) && differs(&new, after, key))
            found = changed[key] = true;
    }
    return found;
}

char *settings_merge(const Settings *before, const Settings *after, const char *text, size_t length,
                     size_t *merged_length, Error *error)
{
    if (memchr(text, '\0', length)) {
        error_set(error, "the file is not text; move it away");
        return NULL;
    }
    const Span old_text = {text, length};
    bool changed[MENU_KEY_COUNT];
    for (int32_t key = 0; key < MENU_KEY_COUNT; key++)
        changed[key] = differs(before, after, key);
    char *merged;
    while ((merged = rewrite(after, changed, old_text, merged_length)) &&
           add_side_effects(changed, after, old_text, (Span){merged, *merged_length}))
        free(merged);
    if (!merged)
        error_no_memory(error);
    return merged;
}

char *settings_merge_file(const Settings *before, const Settings *after, const char *path,
                          size_t *merged_length, Error *error)
{
    FileContents file;
    char *merged = NULL;
    if (settings_read_file(&file, path, error)) {
        merged = settings_merge(before, after, file.bytes, file.size, merged_length, error);
        free(file.bytes);
    } else if (errno == ENOENT) {
        merged = settings_merge(before, after, "", 0, merged_length, error);
    }
    if (!merged)
        error_prefix(error, "cannot save the settings in %s", path);
    return merged;
}
