/* Which scene a snapshot belongs to. Saves store the result, so it must stay the same for a scene
 * that has not changed: a setting goes in under its name, and only where it is not the default. */
#include <string.h>

#include "cub3d/base/hash.h"
#include "cub3d/game/kinds.h"
#include "cub3d/game/snapshot.h"

static void add_word(uint64_t *hash, const char *word)
{
    *hash = hash_bytes(*hash, word, strlen(word) + 1);
}

static void add_setting(uint64_t *hash, const char *name, int64_t value)
{
    if (value == 0)
        return;
    add_word(hash, name);
    *hash = hash_integer(*hash, value);
}

static int64_t cell_number(Cell cell)
{
    return (int64_t)cell.y * SCENE_MAX_SIDE + cell.x + 1;
}

/* Each cell that differs from the one before it. Void is wall, and a thing stands on floor. */
static void add_ground(uint64_t *hash, const Scene *scene)
{
    bool was_wall = true;
    Terrain was = {.top = HEIGHT_ONE};
    for (int32_t y = 0; y < scene->height; y++) {
        for (int32_t x = 0; x < scene->width; x++) {
            const bool is_wall = tile_is_wall(scene_tile_at(scene, x, y));
            const Terrain *is = scene_terrain_at(scene, x, y);
            if (is_wall == was_wall &&
                (is_wall || (is->bottom == was.bottom && is->top == was.top)))
                continue;
            add_setting(hash, is_wall ? "wall" : "floor", cell_number((Cell){x, y}));
            was_wall = is_wall;
            if (is_wall)
                continue;
            was = *is;
            add_setting(hash, "bottom", is->bottom);
            add_setting(hash, "top", is->top - HEIGHT_ONE);
        }
    }
}

static void add_light(uint64_t *hash, const TileLight *light)
{
    add_setting(hash, "radius", light->radius);
    add_setting(hash, "intensity", light->intensity);
    add_setting(hash, "falloff", light->falloff);
    add_setting(hash, "flicker", light->mode == LIGHT_FLICKER);
    add_setting(hash, "pulse", light->mode == LIGHT_PULSE);
    add_setting(hash, "off", !light->on);
    add_setting(hash, "breakable", light->breakable);
    add_setting(hash, "cone", light->cone);
    add_setting(hash, "facing", light->cone ? light->facing : 0);
    add_setting(hash, "sweep", light->sweep);
}

static void add_enemy(uint64_t *hash, const TileEnemy *enemy)
{
    add_word(hash, ENEMY_KINDS[enemy->type].name);
    add_setting(hash, "facing", enemy->facing);
    add_setting(hash, "torch", enemy->torch);
    for (int32_t i = 0; i < enemy->patrol_length; i++)
        add_setting(hash, "patrol", cell_number(enemy->patrol[i]));
    if (!enemy->custom)
        return;
    add_setting(hash, "health", enemy->custom->health);
    add_setting(hash, "damage", enemy->custom->damage);
    add_setting(hash, "speed", enemy->custom->speed);
    add_setting(hash, "sight", enemy->custom->sight);
}

/* Words on the floor and props that one walks through are only to be looked at. */
static bool is_played_with(const Tile *tile)
{
    if (tile->kind == TILE_WALL)
        return tile->group != GROUP_NONE || tile->alarm;
    return tile->kind != TILE_FLOOR && (tile->kind != TILE_PROP || tile->prop.solid);
}

/* A group goes by the first cell that is in it, whatever its name and number. */
static void add_thing(uint64_t *hash, const Thing *thing, int64_t group_cells[UINT8_MAX + 1])
{
    const Tile *tile = thing->tile;
    const int64_t cell = cell_number(thing_cell(thing));
    if (tile->group != GROUP_NONE && group_cells[tile->group] == 0)
        group_cells[tile->group] = cell;
    add_setting(hash, tile_kind_name(tile->kind), cell);
    add_setting(hash, "group", group_cells[tile->group]);
    add_setting(hash, key_color_name(tile->key), tile->key != KEY_COLOR_NONE);
    add_setting(hash, "amount", tile->amount);
    add_setting(hash, "decoys", tile->supply == SUPPLY_DECOYS);
    add_setting(hash, "darts", tile->supply == SUPPLY_DARTS);
    add_setting(hash, "explosive", tile->kind == TILE_PROP && tile->prop.explosive);
    add_setting(hash, "alarm", tile->alarm);
    if (tile->kind == TILE_LIGHT)
        add_light(hash, &tile->light);
    if (tile->kind == TILE_ENEMY)
        add_enemy(hash, &tile->enemy);
    if (tile->kind == TILE_PANE) {
        add_setting(hash, "bars", tile->pane.bars);
        add_setting(hash, "breakable", tile->pane.breakable);
    }
}

uint64_t game_scene_identity(const Scene *scene)
{
    uint64_t hash = HASH_START;
    add_setting(&hash, "spawn", cell_number(scene->spawn));
    add_setting(&hash, "heading", scene->heading);
    add_ground(&hash, scene);
    int64_t group_cells[UINT8_MAX + 1] = {0};
    for (size_t i = 0; i < scene->thing_count; i++)
        if (is_played_with(scene->things[i].tile))
            add_thing(&hash, &scene->things[i], group_cells);
    return hash;
}
