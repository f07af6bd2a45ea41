/* How enemies close in and attack. */
#include <stdlib.h>

#include "enemy_rules.h"

Fixed enemy_chase_speed(const Enemy *enemy)
{
    const EnemyKind *kind = enemy->kind;
    const int32_t run_up = TUNING.behaviour.run_up_ticks;
    return kind->chase_speed +
           (kind->top_speed - kind->chase_speed) * min_i32(enemy->hunt_ticks, run_up) / run_up;
}

/* Glass that will break is no cover. */
static bool can_hit(const Game *game, const Enemy *enemy, Spot target)
{
    const Spot from = enemy_eye(enemy);
    const bool shoots = enemy_is_shooter(enemy);
    const Ray ray = ray_between(from.at, from.z, target.at, target.z, shoots ? RAY_SHOT : RAY_BODY);
    const RayHit hit = ray_cast(game->world, &ray);
    return hit.target == RAY_NOTHING ||
           (shoots && hit.target == RAY_PANE && game->world->panes[hit.index].tile->pane.breakable);
}

/* The player's middle or, over cover, their head. */
static bool find_target(const Game *game, const Enemy *enemy, Spot *target)
{
    const PlayerPose *pose = &game->player.pose;
    *target = player_middle(pose);
    if (!enemy_is_shooter(enemy) &&
        abs(player_feet(pose) - enemy->floor) > TUNING.behaviour.reach_height)
        return false;
    if (can_hit(game, enemy, *target))
        return true;
    *target = player_head(pose);
    return can_hit(game, enemy, *target);
}

/* Between shots a shooter backs off, or edges sideways, facing the player. */
static void keep_distance(Game *game, Enemy *enemy, Vec2 player)
{
    const Vec2 ahead = vec2_normalize(vec2_sub(player, enemy->position));
    const Fixed speed = enemy->kind->patrol_speed;
    const uint32_t spell =
        game->tick / TUNING.behaviour.sidestep_ticks + (uint32_t)(enemy - game->enemies);
    const Vec2 step = is_within(enemy->position, player, enemy->kind->keeps_near)
                          ? vec2_scale(ahead, -speed)
                          : vec2_scale(rightward_of(ahead), spell % 2 ? speed : -speed);
    const Spot from = {vec2_add(enemy->position, step), enemy_eye(enemy).z};
    enemy_face(enemy, player);
    if (spot_reaches(game->world, from, player_head(&game->player.pose), RAY_SIGHT))
        enemy_step(game, enemy, step);
}

/* Heads for where the player will be by the time that it could meet them. */
static void cut_off(Game *game, Enemy *enemy)
{
    const Player *player = &game->player;
    const Vec2 offset = vec2_sub(player->pose.position, enemy->position);
    const Fixed speed = enemy_chase_speed(enemy);
    const Fixed distance = vec2_length(offset);
    const Fixed approach =
        distance > 0 ? fixed_div((Fixed)-vec2_dot(offset, player->velocity), distance) : 0;
    const Fixed gap = max_i32(distance - FIXED_ONE, 0);
    const int32_t ticks = gap / (speed + max_i32(approach, 0));
    const Vec2 place = player_place_after(game, min_i32(ticks, TUNING.behaviour.lead_ticks));
    if (enemy_travel(game, enemy, place, TUNING.behaviour.spacing, speed) != TRAVEL_ON_THE_WAY)
        enemy_face(enemy, player->pose.position);
}

void enemy_fight(Game *game, Enemy *enemy)
{
    const EnemyKind *kind = enemy->kind;
    const Vec2 player = game->player.pose.position;
    const Fixed stand_off = enemy_is_shooter(enemy) ? kind->keeps_far : kind->attack_range;
    const bool is_ready = enemy->cooldown == 0;
    Spot target;
    if (!is_within(enemy->position, player, is_ready ? kind->attack_range : stand_off) ||
        !find_target(game, enemy, &target)) {
        cut_off(game, enemy);
    } else if (!is_ready && enemy_is_shooter(enemy)) {
        keep_distance(game, enemy, player);
    } else if (enemy_face(enemy, player) <= TUNING.behaviour.attack_arc && is_ready) {
        enemy_enter(enemy, ENEMY_ATTACK);
        enemy_emit(game, enemy, GAME_EVENT_ENEMY_WIND_UP);
    }
}

static void land_attack(Game *game, const Enemy *enemy)
{
    const EnemyKind *kind = enemy->kind;
    Spot target;
    const bool has_target = find_target(game, enemy, &target);
    if (enemy_is_shooter(enemy))
        bolt_loose(game, enemy, enemy->sees_player ? target : spot_over(game->world, enemy->goal));
    else if (has_target && is_within(enemy->position, target.at, kind->reach) &&
             is_in_cone(enemy->heading, vec2_sub(target.at, enemy->position), kind->arc_cosine))
        player_wound(game, kind->damage, enemy->position);
}

/* A shooter aims where a player who keeps on will meet the bolt. */
static Vec2 aiming_point(const Game *game, const Enemy *enemy)
{
    if (!enemy_is_shooter(enemy) || !enemy->sees_player)
        return enemy->goal;
    const int32_t flight = distance_between(enemy->position, enemy->goal) / enemy->kind->bolt_speed;
    return player_place_after(game, TUNING.behaviour.commit_ticks + flight);
}

void enemy_attack(Game *game, Enemy *enemy)
{
    const EnemyKind *kind = enemy->kind;
    const int32_t until_blow = enemy->wind_up_ticks - enemy->state_ticks;
    if (until_blow > TUNING.behaviour.commit_ticks)
        enemy_face(enemy, aiming_point(game, enemy));
    if (until_blow > 0 && kind->lunges &&
        !is_within(enemy->position, enemy->goal, kind->attack_range))
        enemy_step(game, enemy, vec2_scale(vec2_from_heading(enemy->heading), kind->top_speed));
    if (until_blow == 0) {
        enemy_emit(game, enemy, GAME_EVENT_ENEMY_ATTACK);
        land_attack(game, enemy);
    } else if (-until_blow >= kind->recover_ticks) {
        /* Uneven pauses keep a group from firing in volleys. */
        enemy->cooldown =
            random_between(&game->random, kind->cooldown_ticks, kind->cooldown_ticks * 3 / 2);
        enemy_enter(enemy, ENEMY_CHASE);
    }
}
