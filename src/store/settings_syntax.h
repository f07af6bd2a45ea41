/* The lines, keys and values of a settings file, for its reader and its writer. */
#ifndef CUB3D_STORE_SETTINGS_SYNTAX_H
#define CUB3D_STORE_SETTINGS_SYNTAX_H

#include "cub3d/base/file.h"
#include "cub3d/base/text.h"
#include "cub3d/store/settings.h"

/* Keys are numbered: each SettingId, then each BindAction, then these three. No two share a name,
 * so a key means the same under any heading. */
enum {
    FIRST_BINDING_KEY = SETTING_COUNT,
    TOUCH_MATRIX_KEY = FIRST_BINDING_KEY + BIND_COUNT,
    SOUND_DEVICE_KEY,
    VERSION_KEY,
    SETTINGS_KEY_COUNT,
};

typedef enum { LINE_HEADING, LINE_ENTRY, LINE_TOO_LONG, LINE_MALFORMED } SettingsLineKind;

/* Walks the lines that are neither blank nor comments. Spans point into the text. */
typedef struct {
    LineReader reader; /* its number is the line's */
    SettingsLineKind kind;
    Span whole;
    char section[SETTINGS_TEXT_SIZE]; /* in lower case, like the key; empty before any heading */
    char key[SETTINGS_TEXT_SIZE];
    char value[SETTINGS_TEXT_SIZE]; /* without its quotes */
    Span value_place;               /* with them; just after the '=' if there is no value */
} SettingsLine;

/* As file_read, but what Notepad has saved as "Unicode", which is UTF-16, comes as UTF-8. */
bool settings_read_file(FileContents *file, const char *path, Error *error);

SettingsLine settings_line_start(Span text);
bool settings_line_next(SettingsLine *line);

const char *settings_key_name(int32_t key);

/* The heading under which the key is written. */
const char *settings_key_section(int32_t key);

/* The key's number, or -1. */
int32_t settings_key_find(const char *name);

/* The words or range that a setting takes: "on or off", "30 to 120". */
SettingText settings_range_text(SettingId id);

bool settings_read_value(SettingId id, const char *word, int32_t *value);

/* Reads names parted by commas or blanks. On a fault, which is the first, `binding` has the rest.
 */
bool settings_read_binding(const char *names, Binding *binding, Error *fault);

#endif
