/* Harm, on both sides. */
#include "enemy_rules.h"

void player_wound(Game *game, int32_t usual_damage, Vec2 source)
{
    if (game->outcome != OUTCOME_PLAYING)
        return;
    Player *player = &game->player;
    const int32_t damage = percent_of(usual_damage, difficulty_tuning(game)->damage);
    player->inventory.health = max_i32(player->inventory.health - damage, 0);
    player->hurt_ticks = TUNING.player.hurt_ticks;
    player->hurt_bearing = vec2_heading(vec2_sub(source, player->pose.position));
    player_emit(game, GAME_EVENT_PLAYER_HURT, damage);
    if (player->inventory.health == 0) {
        game->outcome = OUTCOME_DEAD;
        player_emit(game, GAME_EVENT_PLAYER_DIED, 0);
    }
}

void enemy_kill(Game *game, Enemy *enemy, GameEventKind event, Vec2 source)
{
    enemy->health = 0;
    enemy->suspicion = 0;
    enemy->sees_player = false;
    enemy->errand = ERRAND_NONE;
    enemy->fell_forward = !is_in_cone(enemy->heading, vec2_sub(source, enemy->position), 0);
    enemy_enter(enemy, ENEMY_DEAD);
    game->tally.kills++;
    enemy_emit(game, enemy, event);
}

void enemy_wound(Game *game, Enemy *enemy, int32_t damage, Vec2 source)
{
    const Fixed front_damage = enemy->kind->front_damage;
    const bool is_deflected =
        front_damage < FIXED_ONE && is_in_cone(enemy->heading, vec2_sub(source, enemy->position),
                                               TUNING.behaviour.armour_cosine);
    enemy->health -= is_deflected ? fixed_mul(damage, front_damage) : damage;
    if (enemy->health <= 0) {
        enemy_kill(game, enemy, GAME_EVENT_ENEMY_DIED, source);
        return;
    }
    enemy_emit(game, enemy, is_deflected ? GAME_EVENT_ENEMY_ARMOUR : GAME_EVENT_ENEMY_HURT);
    enemy_start_chase(game, enemy);
    if (!is_deflected && enemy->steady_ticks == 0) {
        enemy->steady_ticks = TUNING.behaviour.steady_ticks;
        enemy_enter(enemy, ENEMY_HURT);
    }
}
