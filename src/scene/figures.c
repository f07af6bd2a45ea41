#include "figures.h"

#include <string.h>

#include "cub3d/base/array.h"
#include "cub3d/base/numeric.h"
#include "report.h"
#include "setting_reader.h"
#include "tile_settings.h"
#include "values.h"

#define ENEMY(field) 1, offsetof(SceneEnemy, field)
#define WEAPON(field) 1, offsetof(WeaponPicture, field)

static const char *const VIEWS[] = {"1", "4", "8"};
static const char *const WEAPON_NAMES[SCENE_WEAPON_COUNT] = {"pistol", "scattergun", "strike"};

static const SceneSetting ENEMY_SETTINGS[] = {
    {"like", ENEMY(like), SETTING_ONE_OF(CHOICE, ENEMY_TYPE_NAMES), "light", "How it behaves"},
    {"sheet", ENEMY(sheet), SETTING_ANY(SURFACE), "", "Its pictures"},
    {"cutout", ENEMY(is_cutout), SETTING_ANY(FLAG), "no", "Black in its sheet is clear"},
    {"views", ENEMY(views), SETTING_ONE_OF(CHOICE, VIEWS), "", "Columns of the sheet"},
    {"poses", ENEMY(poses), SETTING_UP_TO(INTEGER, 1, 16), "", "Rows of the sheet"},
    {"size", ENEMY(size), SETTING_RANGE(NUMBER, 0.05, 4, 0.05), "", "Height, in cells"},
    {"health", ENEMY(health), SETTING_UP_TO(INTEGER, 1, 9999), "", "Damage that it can take"},
    {"damage", ENEMY(damage), SETTING_UP_TO(INTEGER, 1, 999), "", "Of one blow or bolt"},
    {"speed", ENEMY(speed), SETTING_RANGE(NUMBER, 0.1, 10, 0.1), "", "Cells a second, chasing"},
    {"sight", ENEMY(sight), SETTING_RANGE(NUMBER, 1, 32, 1), "", "How far it sees, in cells"},
    {"sound", ENEMY(sounds[ENEMY_SOUND_IDLE]), SETTING_ANY(SOUND), "", "Now and then"},
    {"sound_alert", ENEMY(sounds[ENEMY_SOUND_ALERT]), SETTING_ANY(SOUND), "", "On seeing you"},
    {"sound_attack", ENEMY(sounds[ENEMY_SOUND_ATTACK]), SETTING_ANY(SOUND), "", "As it attacks"},
    {"sound_hurt", ENEMY(sounds[ENEMY_SOUND_HURT]), SETTING_ANY(SOUND), "", "When it is hit"},
    {"sound_death", ENEMY(sounds[ENEMY_SOUND_DEATH]), SETTING_ANY(SOUND), "", "As it falls"},
};

static const SceneSetting WEAPON_SETTINGS[] = {
    {"sheet", WEAPON(sheet), SETTING_ANY(SURFACE), "", "Its pictures"},
    {"cutout", WEAPON(is_cutout), SETTING_ANY(FLAG), "no", "Black in its sheet is clear"},
    {"frames", WEAPON(frames), SETTING_UP_TO(INTEGER, 1, 6), "1", "How many, side by side"},
};

/* The bundled types, then the scene's own. Returns how many. */
static int32_t list_type_names(const Scene *scene,
                               const char *names[ENEMY_TYPE_COUNT + SCENE_MAX_ENEMY_KINDS])
{
    memcpy(names, ENEMY_TYPE_NAMES, sizeof ENEMY_TYPE_NAMES);
    for (int32_t i = 0; i < scene->enemy_count; i++)
        names[ENEMY_TYPE_COUNT + i] = scene->enemies[i].name;
    return ENEMY_TYPE_COUNT + scene->enemy_count;
}

static bool take_enemy_name(Parser *parser, Span *rest, char name[TILE_NAME_SIZE])
{
    const Span word = span_next_word(rest);
    const Place place = place_within(parser->line, word.start);
    const char *names[ENEMY_TYPE_COUNT + SCENE_MAX_ENEMY_KINDS];
    if (memchr(word.start, '=', word.length))
        report_help(report(parser, SEVERITY_ERROR, place, "ENEMY needs a name first"),
                    "for example: ENEMY zombie like=light sheet=zombie.png");
    else if (span_find(word, names, list_type_names(parser->scene, names)) >= 0)
        report(parser, SEVERITY_ERROR, place, "there is already an enemy type '%.*s'", QUOTE(word));
    else if (parser->scene->enemy_count == SCENE_MAX_ENEMY_KINDS)
        report(parser, SEVERITY_ERROR, place, "more than the limit of %d ENEMY lines",
               SCENE_MAX_ENEMY_KINDS);
    else
        return value_read_text(parser, word, name, TILE_NAME_SIZE);
    return false;
}

void figures_read_enemy(Parser *parser, Span value)
{
    static const SettingTable TABLE = {ENEMY_SETTINGS, ARRAY_COUNT(ENEMY_SETTINGS), 1, "ENEMY"};
    static const int32_t VIEW_COUNTS[ARRAY_COUNT(VIEWS)] = {1, 4, 8};
    SceneEnemy enemy = {.sheet = MATERIAL_NONE};
    if (!take_enemy_name(parser, &value, enemy.name))
        return;
    if (setting_was_given(&TABLE, setting_table_read(parser, &TABLE, value, &enemy), "views"))
        enemy.views = VIEW_COUNTS[enemy.views];
    parser->scene->enemies[parser->scene->enemy_count++] = enemy;
}

void figures_read_weapon(Parser *parser, Span value)
{
    static const SettingTable TABLE = {WEAPON_SETTINGS, ARRAY_COUNT(WEAPON_SETTINGS), 1, "WEAPON"};
    const Span name = span_next_word(&value);
    const int32_t weapon = span_find(name, WEAPON_NAMES, SCENE_WEAPON_COUNT);
    const Place place = place_within(parser->line, name.start);
    WeaponPicture picture = {.sheet = MATERIAL_NONE, .frames = 1};
    if (weapon < 0) {
        report_choices(report(parser, SEVERITY_ERROR, place, "unknown weapon '%.*s'", QUOTE(name)),
                       name, WEAPON_NAMES, SCENE_WEAPON_COUNT);
    } else if (!setting_was_given(&TABLE, setting_table_read(parser, &TABLE, value, &picture),
                                  "sheet")) {
        report_help(report(parser, SEVERITY_ERROR, place, "WEAPON needs a sheet"),
                    "for example: WEAPON pistol sheet=bow.png frames=3");
    } else if (parser->scene->weapons[weapon].sheet != MATERIAL_NONE) {
        report(parser, SEVERITY_ERROR, place, "WEAPON %s is repeated", WEAPON_NAMES[weapon]);
    } else {
        parser->scene->weapons[weapon] = picture;
    }
}

/* An enemy with a `texture` is a kind of its own, whose sheet is that one still picture. */
static void give_picture(Parser *parser, Tile *tile)
{
    Scene *scene = parser->scene;
    SceneEnemy kind = tile->enemy.custom ? *tile->enemy.custom : (SceneEnemy){0};
    if (!tile->enemy.custom)
        (void)snprintf(kind.name, sizeof kind.name, "%s", ENEMY_TYPE_NAMES[tile->enemy.type]);
    kind.like = tile->enemy.type;
    kind.sheet = tile->texture;
    kind.views = kind.poses = 1;
    tile->texture = MATERIAL_NONE;
    int32_t index = 0;
    while (index < scene->enemy_count && (scene->enemies[index].sheet != kind.sheet ||
                                          strcmp(scene->enemies[index].name, kind.name) != 0))
        index++;
    if (index == SCENE_MAX_ENEMY_KINDS) {
        report(parser, SEVERITY_WARNING, parser->line,
               "this picture is ignored: a scene has at most %d kinds of enemy",
               SCENE_MAX_ENEMY_KINDS);
        return;
    }
    if (index == scene->enemy_count)
        scene->enemies[scene->enemy_count++] = kind;
    tile->enemy.custom = &scene->enemies[index];
}

void figures_resolve_types(Parser *parser)
{
    Scene *scene = parser->scene;
    const char *names[ENEMY_TYPE_COUNT + SCENE_MAX_ENEMY_KINDS];
    const int32_t count = list_type_names(scene, names);
    const Place last_line = parser->line;
    for (int32_t id = 0; id < scene->tile_count; id++) {
        const TileInfo *info = parser_info(parser, id);
        Tile *tile = &scene->tiles[id];
        parser->line = info->terrain.place;
        if (info->enemy_name.length > 0) {
            const int32_t index =
                max_i32(0, value_read_choice(parser, info->enemy_name, "enemy type", names, count));
            TileEnemy *enemy = &tile->enemy;
            enemy->custom =
                index < ENEMY_TYPE_COUNT ? NULL : &scene->enemies[index - ENEMY_TYPE_COUNT];
            enemy->type = enemy->custom ? enemy->custom->like : (EnemyType)index;
        }
        if (tile->kind == TILE_ENEMY && tile->texture != MATERIAL_NONE)
            give_picture(parser, tile);
    }
    parser->line = last_line;
}

static void check_sheet(Parser *parser, MaterialId sheet, int32_t columns, int32_t rows)
{
    if (sheet == MATERIAL_NONE)
        return;
    const Material *material = &parser->scene->materials[sheet];
    const Image *image = &material->image;
    if (material->path && !material->is_stand_in &&
        (image->width % columns != 0 || image->height % rows != 0))
        report(parser, SEVERITY_WARNING, parser->sources.items[sheet].place,
               "a sheet of %dx%d pixels does not divide into %d columns and %d rows", image->width,
               image->height, columns, rows);
}

void figures_check_sheets(Parser *parser)
{
    const Scene *scene = parser->scene;
    for (const SceneEnemy *enemy = scene->enemies; enemy < scene->enemies + scene->enemy_count;
         enemy++)
        check_sheet(parser, enemy->sheet, max_i32(enemy->views, 1), max_i32(enemy->poses, 1));
    for (SceneWeapon weapon = 0; weapon < SCENE_WEAPON_COUNT; weapon++)
        check_sheet(parser, scene->weapons[weapon].sheet, scene->weapons[weapon].frames, 1);
}
