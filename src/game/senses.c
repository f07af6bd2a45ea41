/* What enemies see of the player, and how soon they are sure of it. */
#include <stdlib.h>

#include "cub3d/game/appearance.h"

#include "enemy_rules.h"
#include "noise.h"

/* 0 in the dark, to 1 in full light. */
static Fixed share_of_light(Fixed light)
{
    const SightTuning *sight = &TUNING.sight;
    return fixed_div(clamp_i32(light, sight->dark_light, sight->full_light) - sight->dark_light,
                     sight->full_light - sight->dark_light);
}

/* Sneaking helps in half light, and not at all in full light. */
Fixed player_visibility(const Player *player)
{
    const Fixed share = share_of_light(player->light);
    return player->gait == GAIT_SNEAK
               ? fixed_mul(share, TUNING.sight.sneaking +
                                      fixed_mul(FIXED_ONE - TUNING.sight.sneaking, share))
               : share;
}

static Fixed range_at(const Enemy *enemy, Fixed dark_range, Fixed visibility)
{
    const Fixed least = min_i32(dark_range, enemy->kind->sight);
    return least + fixed_mul(enemy->kind->sight - least, visibility);
}

Fixed enemy_range_in_light(const Enemy *enemy, Fixed light)
{
    return range_at(enemy, TUNING.sight.dark_range, share_of_light(light));
}

static Fixed range_on_player(const Game *game, const Enemy *enemy, Fixed visibility)
{
    const SightTuning *sight = &TUNING.sight;
    const Fixed dark_range = game->player.gait == GAIT_SNEAK
                                 ? fixed_mul(sight->dark_range, sight->sneaking)
                                 : sight->dark_range;
    const Fixed factor = enemy_is_hunting(enemy) ? sight->hunting
                         : enemy->wary_ticks > 0 ? sight->wary
                                                 : FIXED_ONE;
    return min_i32(fixed_mul(range_at(enemy, dark_range, visibility), factor), enemy->kind->sight);
}

static bool is_looking_towards(const Enemy *enemy, Vec2 point, Fixed range)
{
    return is_within(enemy->position, point, range) &&
           is_in_cone(enemy->heading, vec2_sub(point, enemy->position), TUNING.sight.cone_cosine);
}

bool enemy_can_see(const Game *game, const Enemy *enemy, Spot spot, Fixed range)
{
    return is_looking_towards(enemy, spot.at, range) &&
           spot_reaches(game->world, enemy_eye(enemy), spot, RAY_SIGHT);
}

/* Under a lintel, the body can show when the head does not. */
static bool has_line_to_player(const Game *game, const Enemy *enemy)
{
    const PlayerPose *pose = &game->player.pose;
    return spot_reaches(game->world, enemy_eye(enemy), player_head(pose), RAY_SIGHT) ||
           (game->scene->has_heights &&
            spot_reaches(game->world, enemy_eye(enemy), player_middle(pose), RAY_SIGHT));
}

/* Nothing is felt through glass or bars, or from the foot of a ledge. */
static bool can_feel(const Game *game, const Enemy *enemy, Fixed range)
{
    const PlayerPose *pose = &game->player.pose;
    return is_within(enemy->position, pose->position, range) &&
           abs(player_feet(pose) - enemy->floor) <= TUNING.behaviour.reach_height &&
           spot_reaches(game->world, enemy_eye(enemy), player_head(pose), RAY_BODY);
}

static bool sees_player(const Game *game, const Enemy *enemy, Fixed range)
{
    const PlayerPose *pose = &game->player.pose;
    if (is_looking_towards(enemy, pose->position, range) && has_line_to_player(game, enemy))
        return true;
    const Spot peeking = {player_eye_position(pose), player_head(pose).z};
    return (!is_zero(pose->lean) &&
            enemy_can_see(game, enemy, peeking, fixed_mul(range, TUNING.sight.leaning))) ||
           (enemy_is_hunting(enemy) && can_feel(game, enemy, TUNING.sight.melee_sense));
}

void player_measure_room_ahead(Game *game)
{
    const Player *player = &game->player;
    game->scratch->room_ahead = 0;
    if (is_zero(player->velocity))
        return;
    const Ray ray = {.origin = player->pose.position,
                     .direction = vec2_normalize(player->velocity),
                     .limit = TUNING.behaviour.furthest_lead,
                     .fraction = FIXED_ONE,
                     .mask = RAY_BODY,
                     .z = player_middle(&player->pose).z};
    game->scratch->room_ahead = max_i32(ray_cast(game->world, &ray).distance - FIXED_HALF, 0);
}

Vec2 player_place_after(const Game *game, int32_t ticks)
{
    const Player *player = &game->player;
    if (game->scratch->room_ahead == 0)
        return player->pose.position;
    const Fixed distance =
        min_i32(vec2_length(player->velocity) * ticks, game->scratch->room_ahead);
    return vec2_add(player->pose.position, vec2_scale(vec2_normalize(player->velocity), distance));
}

void enemy_start_chase(Game *game, Enemy *enemy)
{
    enemy->suspicion = FIXED_ONE;
    enemy->goal = game->player.pose.position;
    enemy->calm_ticks = 0;
    if (enemy_is_hunting(enemy))
        return;
    enemy_enter(enemy, ENEMY_CHASE);
    enemy->hunt_ticks = 0;
    enemy_emit(game, enemy, GAME_EVENT_ENEMY_ALERT);
    noise_shout(game, enemy, player_place_after(game, TUNING.behaviour.lead_ticks));
}

/* The deeper into its range, the sooner an enemy is sure. */
static void grow_sure(Game *game, Enemy *enemy, Fixed range)
{
    const SightTuning *sight = &TUNING.sight;
    const Fixed depth = fixed_div(distance_between(enemy->goal, enemy->position), range);
    int32_t ticks = sight->near_ticks + fixed_mul(sight->far_ticks - sight->near_ticks, depth);
    if (enemy->wary_ticks > 0)
        ticks = fixed_div(ticks, sight->wary);
    enemy->suspicion += FIXED_ONE / percent_of(ticks, difficulty_tuning(game)->notice_time);
    if (enemy->suspicion >= FIXED_ONE)
        enemy_start_chase(game, enemy);
    else
        enemy_grow_suspicious(game, enemy);
}

void enemy_watch(Game *game, Enemy *enemy, Fixed visibility)
{
    const SightTuning *sight = &TUNING.sight;
    const Vec2 player = game->player.pose.position;
    const Fixed range = range_on_player(game, enemy, visibility);
    enemy->sees_player = sees_player(game, enemy, range);
    if (enemy->sees_player) {
        enemy->goal = player;
        enemy->trail = game->player.velocity;
        enemy->calm_ticks = 0;
        if (!enemy_is_hunting(enemy))
            grow_sure(game, enemy, range);
        return;
    }

    count_up(&enemy->calm_ticks);
    if (enemy_is_hunting(enemy))
        return;
    const Fixed least = enemy->state == ENEMY_SEARCH ? TUNING.behaviour.searching : 0;
    enemy->suspicion = ease(enemy->suspicion, least, sight->fade_ticks);
    if (game->player.gait != GAIT_SNEAK && can_feel(game, enemy, sight->touch_range))
        enemy_unsettle(game, enemy, player, TUNING.noise.faint_suspicion);
}
