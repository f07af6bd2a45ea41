#include "tile_settings.h"

#include <assert.h>
#include <string.h>

#include "cub3d/base/array.h"
#include "setting_reader.h"

const char *const TILE_KIND_NAMES[TILE_KIND_COUNT] = {
    "void", "wall",   "floor", "door",   "secret", "light", "prop",
    "key",  "health", "ammo",  "weapon", "enemy",  "exit",  "pane",
};
const char *const ENEMY_TYPE_NAMES[ENEMY_TYPE_COUNT] = {"light", "medium", "heavy"};

static const char *const KEY_COLORS[KEY_COLOR_COUNT] = {"none", "red", "green", "blue", "yellow"};
static const char *const MODES[] = {"steady", "flicker", "pulse"};
static const char *const FIXTURES[] = {"ceiling", "standing", "none"};
static const char *const SUPPLIES[] = {"rounds", "decoys", "darts"};
static const char *const HINT_TIMES[] = {"unseen", "always"};
static const char *const POINTS[] = {"N", "NE", "E", "SE", "S", "SW", "W", "NW"};

/* The pictures in textures/props/, of which the first HANGING_MODELS hang. */
enum { HANGING_MODELS = 2 };
static const char *const MODELS[] = {"cables",    "icicles", "barrel", "bed",  "chair", "console",
                                     "crate",     "debris",  "desk",   "dome", "flag",  "flare",
                                     "generator", "locker",  "mast",   "pipe", "plant", "snowcat",
                                     "specimen",  "table",   "tank",   "tree"};

/* The others are one cell high. */
static const struct {
    const char *model;
    Fixed size;
} TALL_MODELS[] = {
    {"dome", FIXED(2)}, {"mast", FIXED(4)}, {"snowcat", FIXED(1.25)}, {"tree", FIXED(2.5)}};

enum {
    WALL = 1 << TILE_WALL,
    FLOOR = 1 << TILE_FLOOR,
    DOOR = 1 << TILE_DOOR,
    LIGHT = 1 << TILE_LIGHT,
    PROP = 1 << TILE_PROP,
    KEY = 1 << TILE_KEY,
    HEALTH = 1 << TILE_HEALTH,
    AMMO = 1 << TILE_AMMO,
    ENEMY = 1 << TILE_ENEMY,
    EXIT = 1 << TILE_EXIT,
    PANE = 1 << TILE_PANE,
    AREA = SCENE_SETTING_IN_AREA,
    PICKUP = KEY | HEALTH | AMMO | 1 << TILE_WEAPON,
    EVERY = (1 << TILE_KIND_COUNT) - 1 - (1 << TILE_VOID),
    OPEN = EVERY & ~WALL,
};

#define TILE(field) offsetof(Definition, tile.field)
#define TERRAIN(field) offsetof(Definition, terrain.field)

/* clang-format off */
static const SceneSetting SETTINGS[] = {
    {"texture", EVERY & ~FLOOR, TILE(texture), SETTING_ANY(SURFACE), "", "Its picture"},
    {"cutout", LIGHT | PROP | PICKUP | PANE | ENEMY, offsetof(Definition, is_cutout), SETTING_ANY(FLAG),
     "no", "Black in its picture is clear"},
    {"texture_on", WALL, TILE(texture_on), SETTING_ANY(SURFACE), "", "A switch that is on"},
    {"jamb", DOOR, TILE(jamb), SETTING_ANY(SURFACE), "", "The sides of its frame"},
    {"switch", WALL, TILE(group), SETTING_ANY(GROUP), "", "The group that it works"},
    {"group", LIGHT | DOOR | EXIT, TILE(group), SETTING_ANY(GROUP), "", "The switch that works it"},
    {"alarm", WALL | DOOR | LIGHT, TILE(alarm), SETTING_ANY(FLAG), "no", "Part of the alarm"},
    {"key", DOOR | KEY, TILE(key), SETTING_ONE_OF(CHOICE, KEY_COLORS), "none", "Its lock's colour"},
    {"next", EXIT, TILE(next), SETTING_ANY(SCENE), "", "The scene that it leads to"},
    {"amount", HEALTH | AMMO, TILE(amount), SETTING_UP_TO(INTEGER, 1, 999), "", "What it gives"},
    {"type", AMMO, TILE(supply), SETTING_ONE_OF(CHOICE, SUPPLIES), "rounds", "What it holds"},

    {"color", LIGHT, TILE(light.color), SETTING_ANY(COLOR), "255,230,196", "Its light's colour"},
    {"radius", LIGHT, TILE(light.radius), SETTING_RANGE(NUMBER, 0.5, TILE_MAX_LIGHT_RADIUS, 0.5),
     "6", "Its reach, in cells"},
    {"intensity", LIGHT, TILE(light.intensity), SETTING_RANGE(NUMBER, 0, 8, 0.1), "0.8",
     "How bright it is"},
    {"falloff", LIGHT, TILE(light.falloff), SETTING_RANGE(NUMBER, 0, 16, 0.1), "0.5",
     "How fast it fades"},
    {"mode", LIGHT, TILE(light.mode), SETTING_ONE_OF(CHOICE, MODES), "steady", "How it varies"},
    {"fixture", LIGHT, TILE(light.fixture), SETTING_ONE_OF(CHOICE, FIXTURES), "ceiling",
     "How the lamp is shown"},
    {"on", LIGHT, TILE(light.on), SETTING_ANY(FLAG), "yes", "Lit at the start"},
    {"breakable", LIGHT, TILE(light.breakable), SETTING_ANY(FLAG), "yes", "A shot puts it out"},
    {"cone", LIGHT, TILE(light.cone), SETTING_RANGE(DEGREES, 1, 180, 5), "", "A beam's width"},
    {"facing", LIGHT, TILE(light.facing), SETTING_ONE_OF(HEADING, POINTS), "N", "A beam's heading"},
    {"sweep", LIGHT, TILE(light.sweep), SETTING_RANGE(DEGREES, 0, 180, 5), "0",
     "A beam's swing to either side"},

    {"model", PROP, TILE(prop.model), SETTING_ONE_OF(MODEL, MODELS), "barrel", "A bundled prop"},
    {"size", PROP, TILE(prop.size), SETTING_RANGE(NUMBER, 0.05, 4, 0.05), "1", "Height, in cells"},
    {"glow", PROP, TILE(prop.glow), SETTING_RANGE(NUMBER, 0, 1, 0.1), "0", "Shine in the dark"},
    {"solid", PROP, TILE(prop.solid), SETTING_ANY(FLAG), "", "It blocks the way"},
    {"hang", PROP, TILE(prop.hang), SETTING_ANY(FLAG), "", "It hangs from the ceiling"},
    {"explosive", PROP, TILE(prop.explosive), SETTING_ANY(FLAG), "", "A shot blows it up"},

    {"bars", PANE, TILE(pane.bars), SETTING_ANY(FLAG), "no", "Shots and sound pass"},
    {"size", PANE, TILE(pane.size), SETTING_RANGE(NUMBER, 0.125, 4, 0.125), "",
     "Height, as of a railing"},
    {"breakable", PANE, TILE(pane.breakable), SETTING_ANY(FLAG), "", "A shot breaks it"},

    {"type", ENEMY, offsetof(Definition, enemy_name), SETTING_ONE_OF(ENEMY, ENEMY_TYPE_NAMES),
     "light", "Its kind"},
    {"facing", ENEMY, TILE(enemy.facing), SETTING_ONE_OF(HEADING, POINTS), "N", "Its heading"},
    {"patrol", ENEMY, offsetof(Definition, patrol), SETTING_ANY(PATROL), "", "Where it walks"},
    {"torch", ENEMY, TILE(enemy.torch), SETTING_ANY(FLAG), "no", "It carries a beam"},

    {"bottom", EVERY | AREA, TERRAIN(bottom), SETTING_RANGE(HEIGHT, -4, 8, 0.125), "0",
     "Height of the floor"},
    {"top", EVERY | AREA, TERRAIN(top), SETTING_RANGE(HEIGHT, -4, 8, 0.125), "1",
     "Height of the ceiling"},
    {"floor", OPEN | AREA, TERRAIN(floor), SETTING_ANY(SURFACE), "", "The floor's picture"},
    {"ceiling", OPEN | AREA, TERRAIN(ceiling), SETTING_ANY(CEILING), "", "Its picture, or sky"},
    {"side", EVERY | AREA, TERRAIN(side), SETTING_ANY(SURFACE), "", "Its step and lintel"},

    {"hint", OPEN, TILE(hint), SETTING_UP_TO(HINT, 0, TILE_HINT_SIZE - 1), "",
     "Shown once, when stepped on"},
    {"when", OPEN, TILE(hint_time), SETTING_ONE_OF(CHOICE, HINT_TIMES), "unseen",
     "When its hint may show"},
    {"about", OPEN, TILE(subject), SETTING_ANY(CELL), "", "The thing that its hint is about"},
    {"note", PICKUP | WALL | FLOOR, TILE(note), SETTING_UP_TO(TEXT, 0, SCENE_MAX_NOTE_BYTES), "",
     "Text to read"},
    {"goal", PICKUP | WALL | FLOOR, TILE(goal), SETTING_UP_TO(TEXT, 0, SCENE_MAX_LINE_BYTES), "",
     "The new goal"},
    {"sound", EVERY, TILE(sound), SETTING_ANY(SOUND), "", "Its sound file"},
};
/* clang-format on */

static_assert(ARRAY_COUNT(SETTINGS) <= SETTINGS_MOST_ROWS, "each row needs a bit");
static_assert(sizeof(KeyColor) == sizeof(int), "a choice is stored as an int");

const SceneSetting *scene_settings(int32_t *count)
{
    *count = ARRAY_COUNT(SETTINGS);
    return SETTINGS;
}

const char *tile_kind_name(TileKind kind)
{
    return TILE_KIND_NAMES[kind];
}

const char *key_color_name(KeyColor color)
{
    return KEY_COLORS[color];
}

const char *enemy_type_name(EnemyType type)
{
    return ENEMY_TYPE_NAMES[type];
}

Definition tile_settings_default(TileKind kind)
{
    return (Definition){.tile = {.kind = kind,
                                 .texture = MATERIAL_NONE,
                                 .texture_on = MATERIAL_NONE,
                                 .jamb = MATERIAL_NONE,
                                 .light = {.color = {255, 230, 196},
                                           .radius = FIXED(6),
                                           .intensity = FIXED(0.8),
                                           .falloff = FIXED(0.5),
                                           .on = true,
                                           .breakable = true},
                                 .prop = {.model = "barrel", .size = FIXED_ONE}}};
}

static void note_terrain(const Parser *parser, const SettingTable *table, SettingsGiven given,
                         TerrainChange *change)
{
    static const char *const NAMES[TERRAIN_FIELD_COUNT] = {"floor", "ceiling", "side", "bottom",
                                                           "top"};
    change->place = parser->line;
    for (TerrainField field = 0; field < TERRAIN_FIELD_COUNT; field++)
        change->sets[field] = setting_was_given(table, given, NAMES[field]);
}

/* The defaults that depend on other settings. */
static void settle(const SettingTable *table, SettingsGiven given, Tile *tile)
{
    TileProp *prop = &tile->prop;
    tile->has_subject = setting_was_given(table, given, "about");
    for (int32_t i = 0; i < ARRAY_COUNT(TALL_MODELS); i++) {
        if (strcmp(prop->model, TALL_MODELS[i].model) == 0 &&
            !setting_was_given(table, given, "size"))
            prop->size = TALL_MODELS[i].size;
    }
    if (tile->kind == TILE_PROP && !setting_was_given(table, given, "hang"))
        prop->hang = span_find(span_of(prop->model), MODELS, HANGING_MODELS) >= 0;
    if (tile->kind == TILE_PROP && !setting_was_given(table, given, "solid"))
        prop->solid = !prop->hang;
    if (tile->kind == TILE_PROP && !setting_was_given(table, given, "explosive"))
        prop->explosive = prop->solid && tile->texture == MATERIAL_NONE &&
                          span_is(span_of(prop->model), "barrel");
    if (tile->kind == TILE_PANE && !setting_was_given(table, given, "breakable"))
        tile->pane.breakable = !tile->pane.bars;
}

Definition tile_settings_read(Parser *parser, TileKind kind, Span rest)
{
    const SettingTable table = {SETTINGS, ARRAY_COUNT(SETTINGS), 1u << kind, tile_kind_name(kind)};
    Definition definition = tile_settings_default(kind);
    const SettingsGiven given = setting_table_read(parser, &table, rest, &definition);
    note_terrain(parser, &table, given, &definition.terrain);
    settle(&table, given, &definition.tile);
    return definition;
}

TerrainChange tile_settings_read_area(Parser *parser, Span rest)
{
    const SettingTable table = {SETTINGS, ARRAY_COUNT(SETTINGS), AREA, "AREA"};
    Definition definition = {0};
    note_terrain(parser, &table, setting_table_read(parser, &table, rest, &definition),
                 &definition.terrain);
    return definition.terrain;
}
