/* What a map character or a PUT line means: its kind, and its settings with every default filled
 * in. What it says of floor, ceiling and heights is in the cell's Terrain. */
#ifndef CUB3D_SCENE_TILE_H
#define CUB3D_SCENE_TILE_H

#include <stdbool.h>
#include <stdint.h>

#include "cub3d/base/color.h"
#include "cub3d/base/fixed.h"
#include "cub3d/scene/terrain.h"

/* An index into a scene's tiles. */
typedef uint16_t TileId;

/* An index into a scene's sound files, from 1. */
typedef uint16_t SoundFileId;
enum { SOUND_FILE_NONE = 0 };

typedef struct {
    int32_t x, y;
} Cell;

/* The characters that no TILE line can change. The spawn's cell holds SYMBOL_FLOOR. */
enum { SYMBOL_VOID = ' ', SYMBOL_FLOOR = '0', SYMBOL_WALL = '1' };

enum {
    TILE_MAX_WAYPOINTS = 16,
    TILE_MAX_LIGHT_RADIUS = 32, /* cells */
    TILE_NAME_SIZE = 32,
    TILE_HINT_SIZE = 160,
    GROUP_NONE = 0, /* the groups that a scene names are numbered from 1 to at most 255 */
};

typedef enum {
    TILE_VOID,
    TILE_WALL, /* a switch, if it has a group */
    TILE_FLOOR,
    TILE_DOOR,
    TILE_SECRET,
    TILE_LIGHT,
    TILE_PROP,
    TILE_KEY,
    TILE_HEALTH,
    TILE_AMMO,
    TILE_WEAPON,
    TILE_ENEMY,
    TILE_EXIT,
    TILE_PANE,
    TILE_KIND_COUNT
} TileKind;

typedef enum {
    KEY_COLOR_NONE,
    KEY_COLOR_RED,
    KEY_COLOR_GREEN,
    KEY_COLOR_BLUE,
    KEY_COLOR_YELLOW,
    KEY_COLOR_COUNT
} KeyColor;
typedef enum { LIGHT_STEADY, LIGHT_FLICKER, LIGHT_PULSE } LightMode;
typedef enum { FIXTURE_CEILING, FIXTURE_STANDING, FIXTURE_NONE } Fixture;
typedef enum { SUPPLY_ROUNDS, SUPPLY_DECOYS, SUPPLY_DARTS } Supply;
typedef enum { HINT_WHEN_UNSEEN, HINT_ALWAYS } HintTime;
typedef enum { ENEMY_LIGHT, ENEMY_MEDIUM, ENEMY_HEAVY, ENEMY_TYPE_COUNT } EnemyType;

/* At distance d, a lamp gives color * intensity / (1 + falloff * d^2) * (1 - (d / radius)^4)^2. */
typedef struct {
    Rgb color;       /* linear, 255 is 1 */
    Fixed radius;    /* 0.5 to TILE_MAX_LIGHT_RADIUS */
    Fixed intensity; /* 0 to 8 */
    Fixed falloff;   /* 0 to 16 */
    LightMode mode;
    Fixture fixture; /* how the lamp itself is shown; it never blocks the way */
    bool on;         /* at the start */
    bool breakable;
    Angle cone;   /* a beam's full width, up to half a turn; 0 shines all round */
    Angle facing; /* of a beam */
    Angle sweep;  /* how far a beam swings to either side, up to half a turn */
} TileLight;

/* A thin see-through wall across the middle of its cell. See scene_pane_runs_east_west. */
typedef struct {
    bool bars; /* shots and sound pass */
    bool breakable;
    Fixed size; /* height of its picture, 0.125 to 4; 0 for the whole opening */
} TilePane;

typedef struct {
    char model[TILE_NAME_SIZE]; /* without a texture: the bundled textures/props/MODEL.png */
    Fixed size;                 /* height, 0.05 to 4 */
    Fixed glow;                 /* 0 to 1: how far the whole picture shines by itself */
    bool solid;
    bool hang; /* from the ceiling */
    bool explosive;
} TileProp;

typedef enum {
    ENEMY_SOUND_IDLE,  /* sound= : now and then */
    ENEMY_SOUND_ALERT, /* sound_alert= : on seeing the player */
    ENEMY_SOUND_ATTACK,
    ENEMY_SOUND_HURT,
    ENEMY_SOUND_DEATH,
    ENEMY_SOUND_COUNT
} EnemySound;

/* An ENEMY line. What is 0 or none is as for the type that it is like. */
typedef struct {
    char name[TILE_NAME_SIZE];
    EnemyType like;
    MaterialId sheet; /* a column for each view, and a row for each pose */
    bool is_cutout;   /* the sheet's black has been made clear */
    int32_t views;    /* 1, 4 or 8; 0 if not given */
    int32_t poses;    /* 1 to 16; 0 if not given */
    int32_t health;   /* 1 to 9999 */
    int32_t damage;   /* of one blow or bolt, 1 to 999 */
    Fixed speed;      /* in a chase: 0.1 to 10 cells a second */
    Fixed sight;      /* how far it sees a fully lit player: 1 to 32 cells */
    Fixed size;       /* height of a frame of its sheet, 0.05 to 4 cells */
    SoundFileId sounds[ENEMY_SOUND_COUNT];
} SceneEnemy;

typedef struct {
    EnemyType type;           /* for a kind of the scene's own, the one that it is like */
    const SceneEnemy *custom; /* in the scene's `enemies`; NULL for a bundled kind */
    bool torch;
    Angle facing;
    Cell patrol[TILE_MAX_WAYPOINTS]; /* visited in order, then again from the first */
    int32_t patrol_length;           /* 0: it keeps its place */
} TileEnemy;

typedef struct {
    TileKind kind;
    char symbol;    /* 0 for a PUT line */
    bool is_in_map; /* the map's text holds the character, which is none of 0 1 N S E W */
    /* Its kind and settings as a TILE line would give them, and why the character reads so, as in
     * "built in". The scene owns both. `meaning` is as written: escape it before showing it. */
    const char *meaning, *reason;

    /* The picture of a wall, door, secret, light, prop, pick-up, exit or pane. MATERIAL_NONE means
     * the scene's four faces for a plain wall or a secret, and bundled art for the rest, switches
     * too.
     */
    MaterialId texture;
    MaterialId texture_on; /* a switch that is on; MATERIAL_NONE: `texture` if it has one, else
                              bundled art */
    MaterialId jamb;       /* the sides of a door's frame; MATERIAL_NONE: bundled art */

    KeyColor key;   /* of a door's lock, or of a key; a key with none is a collectible */
    uint8_t group;  /* of a light, door or exit, or that a wall switches; or GROUP_NONE */
    int32_t amount; /* of health or ammunition, 1 to 999; 0 leaves it to the game's tuning */
    char hint[TILE_HINT_SIZE]; /* printable UTF-8, shown once when stepped on; or empty */
    HintTime hint_time;
    bool has_subject; /* the hint lapses once the thing at `subject` has changed */
    Cell subject;     /* on the map */
    Supply supply;    /* of ammunition */
    /* These three belong to the scene, and may be NULL. */
    const char *note;  /* printable UTF-8 to read, on a pick-up, switch or floor */
    const char *goal;  /* likewise, the new GOAL */
    const char *next;  /* the path of the scene that this exit leads to, in place of NEXT */
    SoundFileId sound; /* of the thing */
    bool alarm; /* a wall is a panel; while the alarm sounds, a door shuts and a light is on */

    TilePane pane;
    TileLight light;
    TileProp prop;
    TileEnemy enemy;
} Tile;

/* Whether the tile is wall for good, unlike a door or a secret. */
static inline bool tile_is_wall(const Tile *tile)
{
    return tile->kind == TILE_WALL || tile->kind == TILE_VOID;
}

static inline bool tile_is_switch(const Tile *tile)
{
    return tile->kind == TILE_WALL && tile->group != GROUP_NONE;
}

/* Whether nobody can stand in its cell at the start. */
static inline bool tile_blocks_the_way(const Tile *tile)
{
    return tile_is_wall(tile) || tile->kind == TILE_SECRET || tile->kind == TILE_PANE ||
           tile->prop.solid;
}

static inline bool tile_can_hold_spawn(const Tile *tile)
{
    return !tile_blocks_the_way(tile) && tile->kind != TILE_DOOR && tile->kind != TILE_ENEMY &&
           tile->kind != TILE_EXIT;
}

/* The words of the scene format: "door"; "red", or "none". */
const char *tile_kind_name(TileKind kind);
const char *key_color_name(KeyColor color);
const char *enemy_type_name(EnemyType type);

#endif
