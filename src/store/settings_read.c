/* Applies a settings file line by line; a bad line costs only itself. */
#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "cub3d/base/file.h"
#include "cub3d/base/log.h"
#include "settings_syntax.h"

enum { WARNING_LIMIT = 20 }; /* beyond it the file is surely something else */

static const char LABEL_PREFIX[] = "label-";

typedef struct {
    Settings *settings;
    SettingsLine line;
    int32_t set_on_line[SETTINGS_KEY_COUNT]; /* 0 until the file sets the key */
    int32_t last_line[BIND_COUNT];           /* the one that counts, for each action */
} SettingsReading;

static bool apply_value(SettingsReading *reading, SettingId id, Error *fault)
{
    const SettingsLine *line = &reading->line;
    if (settings_read_value(id, line->value, &reading->settings->values[id])) {
        reading->settings->file_sets_value[id] = true;
        return true;
    }
    return error_set(fault, "%s takes %s, not '%s'", line->key, settings_range_text(id).text,
                     line->value);
}

/* A line that a later one overrides must take no key from another action. */
static void find_last_lines(SettingsReading *reading)
{
    for (SettingsLine line = reading->line; settings_line_next(&line);) {
        int32_t key = line.kind == LINE_ENTRY ? settings_key_find(line.key) : -1;
        Binding read;
        Error fault;
        if (key >= FIRST_BINDING_KEY && key < TOUCH_MATRIX_KEY &&
            (settings_read_binding(line.value, &read, &fault) || read.count > 0))
            reading->last_line[key - FIRST_BINDING_KEY] = line.reader.number;
    }
}

static bool apply_binding(SettingsReading *reading, BindAction action, Error *fault)
{
    Bindings *bindings = &reading->settings->bindings;
    Binding read;
    bool good = settings_read_binding(reading->line.value, &read, fault);
    if (!good && read.count == 0)
        return false;
    if (reading->line.reader.number < reading->last_line[action])
        return good;

    reading->settings->file_sets_binding[action] = true;
    bindings->actions[action] = (Binding){0};
    bindings->is_off[action] = read.count == 0 && reading->line.value[0];
    for (int32_t i = 0; i < read.count; i++) {
        BindAction owner = bindings_find(bindings, read.codes[i]);
        bool clashes = owner != BIND_COUNT && owner != action &&
                       reading->set_on_line[FIRST_BINDING_KEY + owner] > 0;
        if (good && clashes)
            good = error_set(fault, "%s is also given to %s on line %d; this line wins",
                             input_code_name(read.codes[i]).text, bindings_key(owner),
                             reading->set_on_line[FIRST_BINDING_KEY + owner]);
        bindings_add(bindings, action, read.codes[i]);
    }
    return good;
}

static bool check_version(const char *value, Error *fault)
{
    int64_t version;
    if (span_to_integer(span_of(value), 1, SETTINGS_VERSION, &version))
        return true;
    return error_set(fault,
                     "this cub3d knows settings of version %d, not '%s'; it uses what it can",
                     SETTINGS_VERSION, value);
}

static bool apply_key(SettingsReading *reading, int32_t key, Error *fault)
{
    if (key < FIRST_BINDING_KEY)
        return apply_value(reading, (SettingId)key, fault);
    if (key < TOUCH_MATRIX_KEY)
        return apply_binding(reading, (BindAction)(key - FIRST_BINDING_KEY), fault);
    if (key == TOUCH_MATRIX_KEY)
        return settings_parse_touch_matrix(reading->line.value, &reading->settings->touch_matrix,
                                           fault);
    if (key == VERSION_KEY)
        return check_version(reading->line.value, fault);
    memcpy(reading->settings->sound_device, reading->line.value, SETTINGS_TEXT_SIZE);
    return true;
}

static bool keep_play_option(Settings *settings, const SettingsLine *line, Error *fault)
{
    if (settings->play_count == SETTINGS_PLAY_CAPACITY)
        return error_set(fault, "[play] holds %d lines at most", SETTINGS_PLAY_CAPACITY);
    PlayOption *option = &settings->play[settings->play_count++];
    memcpy(option->key, line->key, sizeof option->key);
    memcpy(option->value, line->value, sizeof option->value);
    option->line = line->reader.number;
    return true;
}

static bool apply_label(Settings *settings, const SettingsLine *line, Error *fault)
{
    const char *name = line->key + strlen(LABEL_PREFIX);
    ButtonLabel label = {.code = input_code_from_name(name, strlen(name))};
    size_t length = strlen(line->value);
    if (label.code == INPUT_NONE)
        return error_set(
            fault, "no key or button is called '%s'; a label is like label-joy-1 = RED", name);
    if (length == 0 || length >= sizeof label.text)
        return error_set(fault, "a label takes 1 to %d bytes", SETTINGS_LABEL_SIZE - 1);
    if (settings->label_count == SETTINGS_LABEL_CAPACITY)
        return error_set(fault, "there can be %d labels at most", SETTINGS_LABEL_CAPACITY);
    memcpy(label.text, line->value, length);
    settings->labels[settings->label_count++] = label;
    return true;
}

static bool refuse_unknown(const char *name, Error *fault)
{
    const char *names[SETTINGS_KEY_COUNT];
    for (int32_t key = 0; key < SETTINGS_KEY_COUNT; key++)
        names[key] = settings_key_name(key);
    int32_t nearest = span_nearest(span_of(name), names, SETTINGS_KEY_COUNT);
    if (nearest >= 0)
        return error_set(fault, "no setting is called '%s'; did you mean '%s'?", name,
                         names[nearest]);
    return error_set(fault, "no setting is called '%s'; command-line options go under [play]",
                     name);
}

static bool apply_entry(SettingsReading *reading, Error *fault)
{
    const SettingsLine *line = &reading->line;
    if (strncmp(line->key, LABEL_PREFIX, strlen(LABEL_PREFIX)) == 0)
        return apply_label(reading->settings, line, fault);
    int32_t key = settings_key_find(line->key);
    if (key < 0) {
        bool in_play = line->section[0] == '\0' || strcmp(line->section, "play") == 0;
        return in_play ? keep_play_option(reading->settings, line, fault)
                       : refuse_unknown(line->key, fault);
    }
    if (!apply_key(reading, key, fault))
        return false;
    int32_t earlier = reading->set_on_line[key];
    reading->set_on_line[key] = line->reader.number;
    return earlier == 0 ||
           error_set(fault, "%s is also set on line %d; this line wins", line->key, earlier);
}

static bool apply_line(SettingsReading *reading, Error *fault)
{
    if (reading->line.kind == LINE_TOO_LONG)
        return error_set(fault, "the line is too long: keep it under %d bytes",
                         SETTINGS_TEXT_SIZE - 2);
    if (reading->line.kind == LINE_MALFORMED)
        return error_set(fault, "expected 'name = value' or '[section]'");
    return reading->line.kind == LINE_HEADING || apply_entry(reading, fault);
}

void settings_parse(Settings *settings, const char *text, size_t length, SettingsWarning *warn,
                    void *context)
{
    SettingsReading reading = {.settings = settings};
    reading.line = settings_line_start((Span){text, length});
    find_last_lines(&reading);
    int32_t faults = 0;
    while (settings_line_next(&reading.line)) {
        Error fault;
        if (apply_line(&reading, &fault) || !warn || ++faults > WARNING_LIMIT + 1)
            continue;
        warn(context, reading.line.reader.number,
             faults <= WARNING_LIMIT ? fault.text : "more bad lines follow");
    }
}

static void log_bad_line(void *context, int32_t line, const char *message)
{
    const char *const *path = context;
    log_warning("%s:%d: %s", *path, line, message);
}

bool settings_load(Settings *settings, const char *path, bool required, Error *error)
{
    FileContents file;
    if (!settings_read_file(&file, path, error)) {
        if (!required && (errno == ENOENT || errno == ENOTDIR))
            return true;
        return error_prefix(error, "cannot read the settings in %s", path);
    }
    settings_parse(settings, file.bytes, file.size, log_bad_line, &path);
    free(file.bytes);
    return true;
}
