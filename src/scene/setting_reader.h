/* Reads the NAME=VALUE settings of a line into a struct, as a table of them directs. */
#ifndef CUB3D_SCENE_SETTING_READER_H
#define CUB3D_SCENE_SETTING_READER_H

#include "cub3d/scene/settings.h"
#include "parser.h"

/* The value's part of a table's row. */
#define SETTING_RANGE(type, low, high, step)                                                       \
    SCENE_VALUE_##type, FIXED(low), FIXED(high), FIXED(step), NULL, 0
#define SETTING_UP_TO(type, low, high) SCENE_VALUE_##type, low, high, 1, NULL, 0
#define SETTING_ONE_OF(type, words) SCENE_VALUE_##type, 0, 0, 0, words, ARRAY_COUNT(words)
#define SETTING_ANY(type) SCENE_VALUE_##type, 0, 0, 0, NULL, 0

enum { SETTINGS_MOST_ROWS = 64 };

typedef struct {
    const SceneSetting *rows;
    int32_t count;
    uint32_t kind;     /* only rows with this bit apply */
    const char *owner; /* for messages: "light", "AREA" */
} SettingTable;

/* Bit i says that row i was given a good value. */
typedef uint64_t SettingsGiven;

/* Each type of value fills what its name suggests: bool, int32_t, Fixed, Height, Angle, an enum,
 * Rgb, Cell, MaterialId, SoundFileId, char[] or char *. A ceiling fills a CeilingChoice, a group a
 * uint8_t, and an enemy or a patrol, which can be judged only later, a Span. */
SettingsGiven setting_table_read(Parser *parser, const SettingTable *table, Span rest,
                                 void *target);

/* Whether a setting of that name was given. */
bool setting_was_given(const SettingTable *table, SettingsGiven given, const char *name);

#endif
