/* Fights: how enemies close in and attack, their bolts, and the wounds on both sides. */
#include "cub3d/world/ray.h"

#include "enemy_rules.h"

static const Fixed MUZZLE_REACH = FIXED(0.15); /* within the body, so never beyond a wall */

static void hurt_player(Game *game, int32_t usual_damage, Vec2 towards_source)
{
    if (game->outcome != OUTCOME_PLAYING)
        return;
    Player *player = &game->player;
    const int32_t damage = percent_of(usual_damage, difficulty_tuning(game)->damage);
    player->inventory.health = max_i32(player->inventory.health - damage, 0);
    player->hurt_ticks = TUNING.player.hurt_ticks;
    player->hurt_bearing = vec2_heading(towards_source);
    player_emit(game, GAME_EVENT_PLAYER_HURT, damage);
    if (player->inventory.health == 0) {
        game->outcome = OUTCOME_DEAD;
        player_emit(game, GAME_EVENT_PLAYER_DIED, 0);
    }
}

/* Between shots a gunner backs off, or edges sideways, facing the player. */
static void keep_distance(Game *game, Enemy *enemy, Vec2 player)
{
    const Vec2 ahead = vec2_normalize(vec2_sub(player, enemy->position));
    const Fixed speed = enemy->kind->patrol_speed;
    const uint32_t spell =
        game->tick / TUNING.behaviour.sidestep_ticks + (uint32_t)(enemy - game->enemies);
    const Vec2 step = is_within(enemy->position, player, enemy->kind->keeps_near)
                          ? vec2_scale(ahead, -speed)
                          : vec2_scale(rightward_of(ahead), spell % 2 ? speed : -speed);
    enemy_face(enemy, player);
    if (ray_is_clear(game->world, vec2_add(enemy->position, step), player))
        enemy_step(game, enemy, step);
}

void enemy_fight(Game *game, Enemy *enemy)
{
    const EnemyKind *kind = enemy->kind;
    const Vec2 player = game->player.pose.position;
    const bool is_gunner = enemy_is_gunner(enemy);
    const Fixed stand_off = is_gunner ? enemy->kind->keeps_far : kind->attack_range;
    if (enemy->cooldown == 0 && is_within(enemy->position, player, kind->attack_range)) {
        if (enemy_face(enemy, player) > TUNING.behaviour.attack_arc)
            return;
        enemy_enter(enemy, ENEMY_ATTACK);
        enemy_emit(game, enemy, GAME_EVENT_ENEMY_WIND_UP);
    } else if (!is_within(enemy->position, player, stand_off)) {
        if (enemy_travel(game, enemy, player, stand_off, kind->chase_speed) == TRAVEL_BLOCKED)
            enemy_face(enemy, player);
    } else if (is_gunner) {
        keep_distance(game, enemy, player);
    } else {
        enemy_face(enemy, player);
    }
}

static void loose_bolt(Game *game, const Enemy *enemy)
{
    if (game->bolt_count == GAME_MAX_BOLTS)
        return;
    const Vec2 ahead = vec2_from_heading(enemy->heading);
    const Vec2 muzzle = vec2_add(enemy->position, vec2_scale(ahead, MUZZLE_REACH));
    game->bolts[game->bolt_count++] = (Bolt){.position = muzzle,
                                             .previous_position = muzzle,
                                             .z = TUNING.behaviour.bolt_height,
                                             .previous_z = TUNING.behaviour.bolt_height,
                                             .velocity = vec2_scale(ahead, enemy->kind->bolt_speed),
                                             .damage = enemy->kind->damage};
}

static void land_blow(Game *game, const Enemy *enemy)
{
    const EnemyKind *kind = enemy->kind;
    const Vec2 player = game->player.pose.position;
    if (is_within(enemy->position, player, kind->reach) &&
        is_in_cone(enemy->heading, vec2_sub(player, enemy->position), kind->arc_cosine) &&
        ray_is_clear(game->world, enemy->position, player))
        hurt_player(game, kind->damage, vec2_sub(enemy->position, player));
}

void enemy_attack(Game *game, Enemy *enemy)
{
    const EnemyKind *kind = enemy->kind;
    const int32_t until_blow = enemy->wind_up_ticks - enemy->state_ticks;
    if (until_blow > TUNING.behaviour.commit_ticks) {
        enemy_face(enemy, enemy->goal);
    } else if (until_blow == 0) {
        enemy_emit(game, enemy, GAME_EVENT_ENEMY_ATTACK);
        if (enemy_is_gunner(enemy))
            loose_bolt(game, enemy);
        else
            land_blow(game, enemy);
    } else if (-until_blow >= kind->recover_ticks) {
        /* Uneven pauses keep a group from firing in volleys. */
        enemy->cooldown =
            random_between(&game->random, kind->cooldown_ticks, kind->cooldown_ticks * 3 / 2);
        enemy_enter(enemy, ENEMY_CHASE);
    }
}

/* False once it has burst. */
static bool fly(Game *game, Bolt *bolt)
{
    const Vec2 next = vec2_add(bolt->position, bolt->velocity);
    const Vec2 player = game->player.pose.position;
    if (++bolt->age >= TUNING.behaviour.bolt_ticks ||
        !ray_is_clear(game->world, bolt->position, next))
        return false;
    bolt->previous_position = bolt->position;
    bolt->position = next;
    if (!is_within(next, player, TUNING.player.radius + TUNING.behaviour.bolt_radius) ||
        !ray_is_clear(game->world, next, player))
        return true;
    hurt_player(game, bolt->damage, vec2_scale(bolt->velocity, -FIXED_ONE));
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
            game_emit(game, GAME_EVENT_BOLT_BURST, bolt->position, 0, 0);
    }
    game->bolt_count = flying;
}

void enemy_kill(Game *game, Enemy *enemy, GameEventKind event)
{
    enemy->health = 0;
    enemy->suspicion = 0;
    enemy->sees_player = false;
    enemy_enter(enemy, ENEMY_DEAD);
    game->tally.kills++;
    enemy_emit(game, enemy, event);
}

void enemy_wound(Game *game, Enemy *enemy, int32_t damage)
{
    const Fixed front_damage = enemy->kind->front_damage;
    const Vec2 to_player = vec2_sub(game->player.pose.position, enemy->position);
    const bool is_turned = front_damage < FIXED_ONE &&
                           is_in_cone(enemy->heading, to_player, TUNING.behaviour.armour_cosine);
    enemy->health -= is_turned ? fixed_mul(damage, front_damage) : damage;
    if (enemy->health <= 0) {
        enemy_kill(game, enemy, GAME_EVENT_ENEMY_DIED);
        return;
    }
    enemy_emit(game, enemy, is_turned ? GAME_EVENT_ENEMY_ARMOUR : GAME_EVENT_ENEMY_HURT);
    enemy_start_chase(game, enemy);
    if (!is_turned && enemy->steady_ticks == 0) {
        enemy->steady_ticks = TUNING.behaviour.steady_ticks;
        enemy_enter(enemy, ENEMY_HURT);
    }
}
