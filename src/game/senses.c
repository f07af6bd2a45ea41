/* What enemies see, and how seeing or hearing something raises their guard. */
#include "cub3d/game/appearance.h"
#include "cub3d/world/illumination.h"
#include "cub3d/world/ray.h"

#include "enemy_rules.h"
#include "noise.h"

static Fixed range_in_light(Fixed light)
{
    const SightTuning *sight = &TUNING.sight;
    const Fixed share = fixed_div(min_i32(light, sight->full_light), sight->full_light);
    return sight->dark_range + fixed_mul(sight->range - sight->dark_range, share);
}

Fixed player_exposure(const Game *game)
{
    const Player *player = &game->player;
    const Fixed range = range_in_light(player->flash_ticks > 0 ? FIXED_ONE : player->light);
    return player->gait == GAIT_SNEAK ? fixed_mul(range, TUNING.sight.sneaking) : range;
}

Fixed player_visibility(const Player *player)
{
    const Fixed full = TUNING.sight.full_light;
    return player->flash_ticks > 0 ? FIXED_ONE : fixed_div(min_i32(player->light, full), full);
}

/* Three filters, the cheapest first. */
static bool can_see(const Game *game, const Enemy *enemy, Vec2 point, Fixed range)
{
    return is_within(enemy->position, point, range) &&
           is_in_cone(enemy->heading, vec2_sub(point, enemy->position), TUNING.sight.cone_cosine) &&
           ray_is_clear(game->world, enemy->position, point);
}

void enemy_start_chase(Game *game, Enemy *enemy)
{
    enemy->suspicion = FIXED_ONE;
    enemy->goal = game->player.pose.position;
    enemy->calm_ticks = 0;
    if (enemy_is_hunting(enemy))
        return;
    enemy_enter(enemy, ENEMY_CHASE);
    enemy_emit(game, enemy, GAME_EVENT_ENEMY_ALERT);
    noise_raise_alarm(game, enemy);
}

/* The deeper into its range, the sooner an enemy is sure. */
static void grow_sure(Game *game, Enemy *enemy, Fixed range)
{
    const SightTuning *sight = &TUNING.sight;
    const Fixed distance = vec2_length(vec2_sub(enemy->goal, enemy->position));
    const int32_t ticks = sight->near_ticks + fixed_mul(sight->far_ticks - sight->near_ticks,
                                                        fixed_div(distance, range));
    enemy->suspicion += FIXED_ONE / percent_of(ticks, difficulty_tuning(game)->notice_time);
    if (enemy->suspicion >= FIXED_ONE)
        enemy_start_chase(game, enemy);
    else
        enemy_grow_suspicious(game, enemy);
}

static bool can_feel(const Game *game, const Enemy *enemy, Fixed range)
{
    const Vec2 player = game->player.pose.position;
    return is_within(enemy->position, player, range) &&
           ray_is_clear(game->world, enemy->position, player);
}

void enemy_watch(Game *game, Enemy *enemy, Fixed exposure)
{
    const SightTuning *sight = &TUNING.sight;
    const Vec2 player = game->player.pose.position;
    const bool hunting = enemy_is_hunting(enemy);
    const Fixed range =
        hunting ? min_i32(fixed_mul(exposure, sight->hunting), sight->range) : exposure;
    enemy->sees_player = can_see(game, enemy, player, range) ||
                         (hunting && can_feel(game, enemy, sight->melee_sense));
    if (enemy->sees_player) {
        enemy->goal = player;
        enemy->trail = game->player.velocity;
        enemy->calm_ticks = 0;
        if (!hunting)
            grow_sure(game, enemy, range);
        return;
    }

    count_up(&enemy->calm_ticks);
    if (hunting)
        return;
    const Fixed least = enemy->state == ENEMY_SEARCH ? TUNING.behaviour.searching : 0;
    enemy->suspicion = ease(enemy->suspicion, least, sight->fade_ticks);
    if (game->player.gait != GAIT_SNEAK && can_feel(game, enemy, sight->touch_range))
        enemy_unsettle(game, enemy, player, TUNING.noise.faint_suspicion);
}

/* A wreck left in the light is found sooner than one left in the dark. */
void enemy_lie_in_view(Game *game, Enemy *corpse)
{
    if (corpse->is_found || corpse->state_ticks % TUNING.sight.glance_ticks != 0)
        return;
    const Fixed range = range_in_light(illumination_at(game->world, corpse->position));
    for (int32_t i = 0; i < game->enemy_count && !corpse->is_found; i++) {
        Enemy *finder = &game->enemies[i];
        corpse->is_found =
            finder->state != ENEMY_DEAD && can_see(game, finder, corpse->position, range);
        if (corpse->is_found && !enemy_is_hunting(finder))
            enemy_send_to(game, finder, corpse->position);
    }
}
