/* What a shot or a strike hits.
 *
 * Each goes down a funnel: as wide as the target's body up close, and widening with range so that
 * a distant enemy, a few pixels across, can be hit with a keyboard or a stick. */
#include <stdlib.h>

#include "cub3d/game/appearance.h"
#include "cub3d/world/ray.h"

#include "enemy_rules.h"
#include "noise.h"
#include "player_rules.h"

enum { MAX_PELLETS = 16 };

static const Fixed SPARK_STAND_OFF = FIXED(0.06);
static const Fixed OVERHEAD = FIXED(0.4); /* a lamp nearer than this is above the muzzle */

typedef struct {
    const Game *game;
    const WeaponKind *weapon;
    Vec2 from, direction;
} Funnel;

typedef struct {
    int32_t index; /* -1 for none */
    Fixed distance;
} Target;

static const Target NO_TARGET = {-1, INT32_MAX};

static Funnel funnel_of(const Game *game, const WeaponKind *weapon, Angle offset)
{
    const PlayerPose *pose = &game->player.pose;
    return (Funnel){game, weapon, pose->position, vec2_from_heading(pose->heading + offset)};
}

/* Makes the body the target if it is in the funnel, in the open and the nearest so far. */
static void consider(const Funnel *funnel, Vec2 centre, Fixed radius, int32_t index, Target *best)
{
    if (!is_within(funnel->from, centre, funnel->weapon->range))
        return;
    const Vec2 offset = vec2_sub(centre, funnel->from);
    const Fixed along = (Fixed)vec2_dot(funnel->direction, offset);
    const Fixed aside = (Fixed)vec2_cross(funnel->direction, offset);
    if (along <= 0 || along >= best->distance ||
        abs(aside) > max_i32(radius, fixed_mul(along, funnel->weapon->funnel)))
        return;

    /* A shoulder that shows round a corner can be hit. No body is nearer a wall than this. */
    const Fixed shoulder = TUNING.behaviour.radius * 9 / 10;
    const Vec2 nearest = vec2_sub(
        centre, vec2_scale(rightward_of(funnel->direction), clamp_i32(aside, -shoulder, shoulder)));
    const World *world = funnel->game->world;
    if (ray_is_clear(world, funnel->from, centre) || ray_is_clear(world, funnel->from, nearest))
        *best = (Target){index, along};
}

static Target nearest_enemy(const Funnel *funnel)
{
    Target best = NO_TARGET;
    for (int32_t i = 0; i < funnel->game->enemy_count; i++) {
        const Enemy *enemy = &funnel->game->enemies[i];
        if (enemy->state != ENEMY_DEAD)
            consider(funnel, enemy->position, enemy->kind->target_radius, i, &best);
    }
    return best;
}

/* A level shot at an enemy passes under the ceiling lamps between; a raised one does not. */
static Target nearest_lamp(const Funnel *funnel, Target enemy)
{
    const World *world = funnel->game->world;
    const Angle pitch = funnel->game->player.pose.pitch;
    const Angle raised = TUNING.gunplay.lamp_pitch;
    const bool reaches_ceiling = pitch >= raised || (enemy.index < 0 && pitch > -raised);
    Target best = {-1, enemy.distance};
    for (int32_t i = 0; i < world->lamp_count; i++) {
        const Lamp *lamp = &world->lamps[i];
        const TileLight *light = &lamp->tile->light;
        if (light->breakable && !lamp->broken &&
            (light->fixture == FIXTURE_STANDING || reaches_ceiling) &&
            !is_within(funnel->from, lamp->position, OVERHEAD))
            consider(funnel, lamp->position, TUNING.gunplay.lamp_radius, i, &best);
    }
    return best;
}

int32_t game_douse_target(const Game *game)
{
    const Funnel funnel = funnel_of(game, &WEAPON_KINDS[WEAPON_PISTOL], 0);
    return nearest_lamp(&funnel, NO_TARGET).index;
}

static void break_lamp(Game *game, int32_t index)
{
    Lamp *lamp = &game->world->lamps[index];
    lamp->broken = true;
    game_emit(game, GAME_EVENT_LAMP_BROKEN, lamp->position, index, 0);
    noise_make(game, lamp->position, TUNING.noise.glass, NOISE_CLEAR);
}

static void spark_on_wall(Game *game, const Funnel *funnel)
{
    const Ray ray = {funnel->from, funnel->direction, funnel->weapon->range, FIXED_ONE};
    const RayHit hit = ray_cast(game->world, &ray);
    if (hit.target != RAY_NOTHING)
        game_emit(game, GAME_EVENT_IMPACT,
                  vec2_sub(hit.point, vec2_scale(funnel->direction, SPARK_STAND_OFF)), 0, 0);
}

/* Deals with lamps and walls, and gives the enemy that was hit, or -1. */
static int32_t send_down(Game *game, const Funnel *funnel)
{
    const Target enemy = nearest_enemy(funnel);
    const Target lamp = nearest_lamp(funnel, enemy);
    if (lamp.index >= 0) {
        break_lamp(game, lamp.index);
        return -1;
    }
    if (enemy.index < 0)
        spark_on_wall(game, funnel);
    return enemy.index;
}

/* Standing still, with the last shot's recoil gone, there is none. */
static Angle sway(Game *game)
{
    const GunplayTuning *gunplay = &TUNING.gunplay;
    const PlayerPose *pose = &game->player.pose;
    const Angle from_the_hip = fixed_mul(gunplay->running_sway, pose->pace) +
                               fixed_mul(gunplay->recoil_sway, pose->recoil);
    const Fixed steadied = fixed_mul(pose->aim, FIXED_ONE - gunplay->aimed_sway);
    const Angle most = fixed_mul(from_the_hip, FIXED_ONE - steadied);
    return random_between(&game->random, -most, most);
}

void player_shoot(Game *game, const WeaponKind *gun)
{
    /* The pellets that one enemy takes make one wound. */
    int32_t victims[MAX_PELLETS];
    const int32_t pellets = min_i32(gun->pellets, MAX_PELLETS);
    const Angle leftmost = sway(game) - (pellets - 1) * gun->pellet_gap / 2;
    for (int32_t i = 0; i < pellets; i++) {
        const Funnel funnel = funnel_of(game, gun, leftmost + i * gun->pellet_gap);
        victims[i] = send_down(game, &funnel);
    }
    for (int32_t i = 0; i < pellets; i++) {
        const int32_t victim = victims[i];
        if (victim < 0)
            continue;
        int32_t damage = 0;
        for (int32_t later = i; later < pellets; later++) {
            if (victims[later] == victim) {
                damage += gun->damage;
                victims[later] = -1;
            }
        }
        enemy_wound(game, &game->enemies[victim], damage);
    }
    noise_make(game, game->player.pose.position, gun->noise, NOISE_ALARMING);
}

static bool is_open_to_takedown(const Game *game, const Enemy *enemy)
{
    const Vec2 to_player = vec2_sub(game->player.pose.position, enemy->position);
    return !enemy_is_hunting(enemy) && !is_in_cone(enemy->heading, to_player, 0);
}

int32_t game_takedown_target(const Game *game)
{
    const Funnel funnel = funnel_of(game, &WEAPON_KINDS[WEAPON_STRIKE], 0);
    const int32_t index = nearest_enemy(&funnel).index;
    return index >= 0 && is_open_to_takedown(game, &game->enemies[index]) ? index : -1;
}

void player_strike(Game *game)
{
    const int32_t unaware = game_takedown_target(game);
    if (unaware >= 0) {
        enemy_kill(game, &game->enemies[unaware], GAME_EVENT_ENEMY_TAKEN_DOWN);
        return;
    }
    const WeaponKind *weapon = &WEAPON_KINDS[WEAPON_STRIKE];
    const Funnel funnel = funnel_of(game, weapon, 0);
    const int32_t victim = send_down(game, &funnel);
    if (victim >= 0) {
        enemy_wound(game, &game->enemies[victim], weapon->damage);
        noise_make(game, funnel.from, weapon->noise, NOISE_ALARMING);
    }
}
