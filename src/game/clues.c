#include "clues.h"

#include <string.h>

#include "cub3d/world/illumination.h"

#include "enemy_rules.h"
#include "errands.h"

static void remove_clue(Game *game, int32_t index)
{
    game->clue_count--;
    memmove(&game->clues[index], &game->clues[index + 1],
            (size_t)(game->clue_count - index) * sizeof(Clue));
}

void clue_leave(Game *game, ClueKind kind, Cell cell)
{
    if (game->enemy_count == 0)
        return;
    for (int32_t i = game->clue_count - 1; i >= 0; i--)
        if (cell_equal(game->clues[i].cell, cell))
            remove_clue(game, i);
    if (game->clue_count == GAME_MAX_CLUES)
        remove_clue(game, 0);
    game->clues[game->clue_count++] = (Clue){cell, kind, 0};
}

static const Lamp *dark_lamp_at(const World *world, Cell cell)
{
    const int32_t index = world_lamp_at(world, cell.x, cell.y);
    return index >= 0 && (world->lamps[index].broken || !world->lamps[index].on)
               ? &world->lamps[index]
               : NULL;
}

static bool still_holds(const World *world, const Clue *clue)
{
    if (clue->kind == CLUE_LAMP)
        return dark_lamp_at(world, clue->cell);
    const int32_t door = world_door_at(world, clue->cell.x, clue->cell.y);
    return door >= 0 && world->doors[door].opening;
}

/* A lamp is seen to go out from afar, or with one's back to it from within its light. After that
 * it is missed only from near by. */
static bool misses_lamp(const Game *game, const Enemy *enemy, const Lamp *lamp, bool is_fresh)
{
    const Spot bulb = {lamp->position, lamp->z};
    if (is_fresh && is_within(enemy->position, bulb.at, lamp->radius))
        return spot_reaches(game->world, enemy_eye(enemy), bulb, RAY_SIGHT);
    return enemy_can_see(game, enemy, bulb,
                         is_fresh ? enemy->kind->sight : TUNING.sight.clue_range);
}

/* A doorway in the light shows from further off. */
static bool sees_doorway(const Game *game, const Enemy *enemy, Cell cell)
{
    const Spot doorway = spot_in(game->world, cell);
    if (!enemy_can_see(game, enemy, doorway, enemy->kind->sight))
        return false;
    const Fixed range =
        enemy_range_in_light(enemy, illumination_luminance(game->world, doorway.at));
    return is_within(enemy->position, doorway.at, max_i32(range, TUNING.sight.clue_range));
}

static bool notices(const Game *game, const Enemy *enemy, const Clue *clue)
{
    if (enemy->state == ENEMY_DEAD || enemy_is_hunting(enemy) || enemy->sees_player)
        return false;
    if (clue->kind == CLUE_LAMP)
        return misses_lamp(game, enemy, dark_lamp_at(game->world, clue->cell),
                           clue->age < TUNING.sight.glance_ticks);
    return clue->age >= TUNING.sight.left_open_ticks && sees_doorway(game, enemy, clue->cell);
}

static Enemy *nearest_to_notice(Game *game, const Clue *clue)
{
    const Vec2 place = cell_centre(clue->cell);
    Enemy *nearest = NULL;
    for (Enemy *enemy = game->enemies; enemy < game->enemies + game->enemy_count; enemy++)
        if (is_within(enemy->position, place, fixed_from_int(TILE_MAX_LIGHT_RADIUS)) &&
            notices(game, enemy, clue) &&
            (!nearest ||
             is_within(enemy->position, place, distance_between(nearest->position, place))))
            nearest = enemy;
    return nearest;
}

/* The lamps that one switch has put out are one clue. */
static void follow_up(Game *game, Enemy *enemy, Clue clue)
{
    const Lamp *lamp = clue.kind == CLUE_LAMP ? dark_lamp_at(game->world, clue.cell) : NULL;
    const uint8_t group = lamp && !lamp->on ? lamp->tile->group : GROUP_NONE;
    enemy_send_to(game, enemy, cell_centre(clue.cell), TUNING.behaviour.searching);
    errand_seek_switch(game, enemy, group);
    for (int32_t i = game->clue_count - 1; i >= 0; i--) {
        const Cell cell = game->clues[i].cell;
        if (cell_equal(cell, clue.cell) ||
            (group != GROUP_NONE && scene_tile_at(game->scene, cell.x, cell.y)->group == group))
            remove_clue(game, i);
    }
}

/* Each clue is looked for once a glance, the first time after the moment that it takes to react. */
void clues_tick(Game *game)
{
    const SightTuning *sight = &TUNING.sight;
    for (int32_t i = game->clue_count - 1; i >= 0; i--) {
        Clue *clue = &game->clues[i];
        clue->age = clue->age < LONG_AGO ? clue->age + 1 : sight->left_open_ticks;
        if (!still_holds(game->world, clue))
            remove_clue(game, i);
    }
    for (int32_t i = 0; i < game->clue_count; i++) {
        const Clue clue = game->clues[i];
        Enemy *finder = clue.age % sight->glance_ticks == TUNING.behaviour.startle_ticks
                            ? nearest_to_notice(game, &clue)
                            : NULL;
        if (finder) {
            follow_up(game, finder, clue);
            i = -1; /* the list has shrunk, and any part of it may have moved */
        }
    }
}

/* A wreck left in the light is found sooner than one left in the dark. */
void clue_show_wreck(Game *game, Enemy *wreck)
{
    if (wreck->is_found || game->tick % (uint32_t)TUNING.sight.glance_ticks !=
                               (uint32_t)((wreck - game->enemies) % TUNING.sight.glance_ticks))
        return;
    const Fixed light = illumination_luminance(game->world, wreck->position);
    const Spot spot = spot_over(game->world, wreck->position);
    for (int32_t i = 0; i < game->enemy_count && !wreck->is_found; i++) {
        Enemy *finder = &game->enemies[i];
        wreck->is_found = finder->state != ENEMY_DEAD &&
                          enemy_can_see(game, finder, spot, enemy_range_in_light(finder, light));
        if (!wreck->is_found)
            continue;
        finder->wary_ticks = TUNING.behaviour.wary_ticks;
        if (!enemy_is_hunting(finder))
            enemy_send_to(game, finder, wreck->position, TUNING.behaviour.wary);
    }
}
