/* The settings of TILE, PUT and AREA lines: the table that the reader goes by, and the way that it
 * splits a line. */
#ifndef CUB3D_SCENE_SETTINGS_H
#define CUB3D_SCENE_SETTINGS_H

#include "cub3d/base/text.h"
#include "cub3d/scene/tile.h"

typedef enum {
    SCENE_VALUE_FLAG,    /* yes or no; alone, it means yes */
    SCENE_VALUE_INTEGER, /* from `low` to `high` */
    SCENE_VALUE_NUMBER,  /* a decimal; `low`, `high` and `step` are Fixed */
    SCENE_VALUE_HEIGHT,  /* likewise, and only in whole steps */
    SCENE_VALUE_DEGREES, /* likewise */
    SCENE_VALUE_HEADING, /* one of `choices`, or compass degrees */
    SCENE_VALUE_CHOICE,  /* one of `choices` */
    SCENE_VALUE_MODEL,   /* likewise, kept as text */
    SCENE_VALUE_ENEMY,   /* one of `choices`, or the name of an ENEMY line */
    SCENE_VALUE_COLOR,
    SCENE_VALUE_SURFACE, /* a picture or a colour */
    SCENE_VALUE_CEILING, /* likewise, or "sky" */
    SCENE_VALUE_HINT,    /* text of at most `high` bytes, kept in the tile */
    SCENE_VALUE_TEXT,    /* text of at most `high` bytes, kept by the scene */
    SCENE_VALUE_GROUP,   /* a name */
    SCENE_VALUE_CELL,    /* X,Y */
    SCENE_VALUE_PATROL,  /* map characters, or X,Y;X,Y */
    SCENE_VALUE_SOUND,   /* the path of a sound file */
    SCENE_VALUE_SCENE,   /* the path of a scene */
} SceneValueType;

/* In `kinds`, beside a bit for each TileKind. */
enum { SCENE_SETTING_IN_AREA = 1 << TILE_KIND_COUNT };

typedef struct {
    const char *name; /* no two settings of one kind share it */
    uint32_t kinds;   /* 1 << kind, for each kind that takes it */
    size_t offset;    /* where the reader puts its value */
    SceneValueType type;
    int32_t low, high, step;
    const char *const *choices;
    int32_t choice_count;
    const char *usual; /* the default as it would be written; empty if none, or if it depends */
    const char *help;  /* a few words */
} SceneSetting;

const SceneSetting *scene_settings(int32_t *count);

typedef struct {
    Span whole; /* from the name to the end of the value, with its quotation marks */
    Span name;
    Span value;    /* without quotation marks; empty for a bare name */
    bool unclosed; /* a quotation mark is never closed: `value` runs to the end */
} WrittenSetting;

/* Takes `name=value`, `name="some words"` or a bare `name` off `rest`. Blanks may surround the sign
 * and any comma. False at the end, or at a comment. */
bool scene_next_setting(Span *rest, WrittenSetting *setting);

#endif
