#include "errands.h"

#include "alarm.h"
#include "enemy_rules.h"
#include "routes.h"

static const Fixed AT_WALL = FIXED(0.35);
static const Fixed ARMS_LENGTH =
    FIXED(1.9); /* to the middle of the wall's cell, past another body */

/* Whether some lamp of the group that was on at the start has been switched off. */
static bool is_switched_off(const World *world, uint8_t group)
{
    for (const Lamp *lamp = world->lamps; lamp < world->lamps + world->lamp_count; lamp++)
        if (lamp->tile->group == group && lamp->tile->light.on && !lamp->tile->alarm && !lamp->on)
            return true;
    return false;
}

/* `group` is GROUP_NONE for a panel. */
static bool serves(const Switch *wall, uint8_t group)
{
    return group == GROUP_NONE ? panel_is_live(wall) : wall->tile->group == group;
}

static bool choose_wall(Game *game, Enemy *enemy, uint8_t group)
{
    const World *world = game->world;
    const Flood *flood = NULL;
    int32_t least = INT32_MAX;
    for (const Switch *wall = world->switches; wall < world->switches + world->switch_count;
         wall++) {
        for (Face face = 0; face < FACE_COUNT && serves(wall, group); face++) {
            const Cell stand = cell_step(wall->cell, face, 1);
            flood = flood ? flood : route_survey(game, enemy->position);
            if (flood_reached(flood, stand) && flood_cost(flood, stand) < least) {
                least = flood_cost(flood, stand);
                enemy->errand_wall = wall->cell;
                enemy->errand_stand = stand;
            }
        }
    }
    return least < INT32_MAX;
}

void errand_seek_alarm(Game *game, Enemy *enemy)
{
    GameScratch *scratch = game->scratch;
    if (game->alarm_ticks > 0 || scratch->has_runner || scratch->route_budget <= 0 ||
        !choose_wall(game, enemy, GROUP_NONE))
        return;
    enemy->errand = ERRAND_ALARM;
    enemy->wait_ticks = 0;
    scratch->has_runner = true;
    enemy_emit(game, enemy, GAME_EVENT_RUN_FOR_ALARM);
}

void errand_seek_switch(Game *game, Enemy *enemy, uint8_t group)
{
    if (group == GROUP_NONE || enemy->errand != ERRAND_NONE ||
        !is_switched_off(game->world, group) || groups_of_machinery(game->scene).has[group])
        return;
    for (const Enemy *other = game->enemies; other < game->enemies + game->enemy_count; other++)
        if (other->errand == ERRAND_LIGHTS &&
            scene_tile_at(game->scene, other->errand_wall.x, other->errand_wall.y)->group == group)
            return;
    if (choose_wall(game, enemy, group))
        enemy->errand = ERRAND_LIGHTS;
}

static void finish(Enemy *enemy)
{
    enemy->errand = ERRAND_NONE;
    enemy_enter(enemy, enemy->state);
}

static void work_wall(Game *game, const Enemy *enemy, const Switch *wall)
{
    if (enemy->errand == ERRAND_ALARM) {
        if (panel_is_live(wall))
            alarm_raise(game, wall, enemy->goal);
        return;
    }
    world_flip_switch(game->world, wall);
    game_emit(game, GAME_EVENT_SWITCH, spot_in(game->world, wall->cell),
              (int32_t)(wall - game->world->switches), wall->on);
}

/* A panel that is cut while it runs is found so only when it gets there. */
void errand_run(Game *game, Enemy *enemy, Fixed speed)
{
    const World *world = game->world;
    const int32_t index = world_switch_at(world, enemy->errand_wall.x, enemy->errand_wall.y);
    if (index < 0 || (enemy->errand == ERRAND_ALARM
                          ? game->alarm_ticks > 0
                          : !is_switched_off(world, world->switches[index].tile->group))) {
        finish(enemy);
        return;
    }
    const Vec2 wall = cell_centre(enemy->errand_wall);
    if (enemy->wait_ticks == 0 && enemy_travel(game, enemy, cell_centre(enemy->errand_stand),
                                               AT_WALL, speed) == TRAVEL_ON_THE_WAY)
        return;
    if (!is_within(enemy->position, wall, ARMS_LENGTH)) {
        finish(enemy);
        return;
    }
    enemy_face(enemy, wall);
    if (++enemy->wait_ticks < TUNING.alarm.press_ticks)
        return;
    work_wall(game, enemy, &world->switches[index]);
    finish(enemy);
}
