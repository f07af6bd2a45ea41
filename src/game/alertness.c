/* How something seen or heard raises an enemy's guard. */
#include "enemy_rules.h"

void enemy_start_search(Game *game, Enemy *enemy)
{
    if (enemy->state != ENEMY_SEARCH)
        enemy_emit(game, enemy, GAME_EVENT_ENEMY_SEARCH);
    enemy_enter(enemy, ENEMY_SEARCH);
    enemy->searches = TUNING.behaviour.searches;
    enemy->suspicion =
        clamp_i32(enemy->suspicion, TUNING.behaviour.searching, TUNING.behaviour.wary);
}

/* Turns its attention to a place, unless it has the player in sight. */
static bool attend(Enemy *enemy, Vec2 place)
{
    if (enemy->sees_player)
        return false;
    enemy->goal = place;
    enemy->calm_ticks = 0;
    if (enemy_is_hunting(enemy))
        return false;
    enemy->trail = (Vec2){0, 0};
    return true;
}

void enemy_grow_suspicious(Game *game, Enemy *enemy)
{
    if (enemy->state == ENEMY_SEARCH) {
        enemy_enter(enemy, ENEMY_SEARCH);
        enemy->searches = TUNING.behaviour.searches;
    } else if (enemy->state != ENEMY_SUSPICIOUS) {
        enemy_enter(enemy, ENEMY_SUSPICIOUS);
        enemy_emit(game, enemy, GAME_EVENT_ENEMY_SUSPICIOUS);
    }
}

void enemy_unsettle(Game *game, Enemy *enemy, Vec2 place, Fixed suspicion)
{
    if (!attend(enemy, place))
        return;
    enemy->suspicion =
        max_i32(enemy->suspicion, min_i32(enemy->suspicion + suspicion, TUNING.behaviour.wary));
    enemy_grow_suspicious(game, enemy);
}

void enemy_send_to(Game *game, Enemy *enemy, Vec2 place, Fixed suspicion)
{
    enemy->suspicion = max_i32(enemy->suspicion, suspicion);
    if (attend(enemy, place))
        enemy_start_search(game, enemy);
}
