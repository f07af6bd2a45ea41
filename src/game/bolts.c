/* Shooters' bolts in flight. */
#include <stdlib.h>

#include "breakage.h"
#include "enemy_rules.h"

static const Fixed MUZZLE_REACH = FIXED(0.15); /* within the body, so never beyond a wall */

/* It flies the way that the enemy faces, climbing or sinking to the target's height. */
void bolt_loose(Game *game, const Enemy *enemy, Spot target)
{
    if (game->bolt_count == GAME_MAX_BOLTS)
        return;
    const Fixed speed = enemy->kind->bolt_speed, z = enemy_eye(enemy).z;
    const Vec2 ahead = vec2_from_heading(enemy->heading);
    const Vec2 muzzle = vec2_add(enemy->position, vec2_scale(ahead, MUZZLE_REACH));
    const Fixed rise = target.z - z, run = distance_between(muzzle, target.at);
    const Fixed length = max_i32(vec2_length((Vec2){run, rise}), speed);
    game->bolts[game->bolt_count++] = (Bolt){
        .position = muzzle,
        .previous_position = muzzle,
        .z = z,
        .previous_z = z,
        .velocity = vec2_scale(ahead, fixed_mul(speed, fixed_div(run, length))),
        .climb = fixed_mul(speed, fixed_div(rise, length)),
        .damage = enemy->kind->damage,
    };
}

static bool touches_player(const Game *game, Spot bolt)
{
    const PlayerPose *pose = &game->player.pose;
    const Spot middle = player_middle(pose);
    const Fixed radius = TUNING.behaviour.bolt_radius;
    const Spot nearest = {pose->position, clamp_i32(bolt.z, middle.z, player_head(pose).z)};
    return is_within(bolt.at, middle.at, TUNING.player.radius + radius) &&
           abs(bolt.z - middle.z) <= player_height(pose) / 2 + radius &&
           spot_reaches(game->world, bolt, nearest, RAY_SHOT);
}

/* False once it has burst. The ray reaches a little past the step, so that a prop that stands just
 * where two steps meet is not missed by both. */
static bool fly(Game *game, Bolt *bolt)
{
    const Spot next = {vec2_add(bolt->position, bolt->velocity), bolt->z + bolt->climb};
    Ray ray = ray_between(bolt->position, bolt->z, next.at, next.z, RAY_SHOT);
    ray.limit += FIXED_ONE / 8;
    const RayHit hit = ray_cast(game->world, &ray);
    if (++bolt->age >= TUNING.behaviour.bolt_ticks || hit.target != RAY_NOTHING) {
        breakage_strike(game, &hit, true);
        return false;
    }
    bolt->previous_position = bolt->position;
    bolt->previous_z = bolt->z;
    bolt->position = next.at;
    bolt->z = next.z;
    if (!touches_player(game, next))
        return true;
    player_wound(game, bolt->damage, vec2_sub(game->player.pose.position, bolt->velocity));
    return false;
}

void bolts_tick(Game *game)
{
    int32_t flying = 0;
    for (int32_t i = 0; i < game->bolt_count; i++) {
        Bolt *bolt = &game->bolts[i];
        if (fly(game, bolt))
            game->bolts[flying++] = *bolt;
        else
            game_emit(game, GAME_EVENT_BOLT_BURST, (Spot){bolt->position, bolt->z}, 0, 0);
    }
    game->bolt_count = flying;
}
