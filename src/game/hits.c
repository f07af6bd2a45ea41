/* What a shot, a strike or a dart hits.
 *
 * Each goes down a funnel: as wide as the target's body up close, and widening with range so that
 * a distant enemy, a few pixels across, can be hit with a keyboard or a stick. The funnel is much
 * taller than it is wide, since many of those controls cannot look up or down at all. */
#include <stdlib.h>

#include "cub3d/base/array.h"
#include "cub3d/game/appearance.h"

#include "breakage.h"
#include "enemy_rules.h"
#include "noise.h"
#include "player_rules.h"

enum { MAX_PELLETS = 16 };

static const Fixed SPARK_STAND_OFF = FIXED(0.06);
static const Fixed OVERHEAD = FIXED(0.4); /* a lamp nearer than this is above the muzzle */

typedef struct {
    const Game *game;
    Ray aim; /* its direction is of length 1, and its limit the weapon's range */
    Fixed widening;
    RayHit backstop; /* what the aim itself meets */
} Funnel;

typedef struct {
    int32_t index; /* -1 for none */
    Fixed distance;
    Fixed slope; /* to it */
} Target;

static Funnel funnel_of(const Game *game, Fixed range, Fixed widening, uint32_t mask, Angle offset)
{
    const PlayerPose *pose = &game->player.pose;
    const Ray aim = {.origin = player_eye_position(pose),
                     .direction = vec2_from_heading(pose->heading + offset),
                     .limit = range,
                     .fraction = FIXED_ONE,
                     .mask = mask,
                     .z = player_eye_height(pose),
                     .slope = slope_of(pose->pitch)};
    return (Funnel){game, aim, widening, ray_cast(game->world, &aim)};
}

static Funnel weapon_funnel(const Game *game, const WeaponKind *weapon, Angle offset)
{
    return funnel_of(game, weapon->range, weapon->funnel, weapon->pellets > 0 ? RAY_SHOT : RAY_BODY,
                     offset);
}

/* Makes the spot the target if it is in the funnel, in the open and the nearest so far. */
static void consider(const Funnel *funnel, Spot spot, Fixed radius, Fixed tallness, int32_t index,
                     Target *best)
{
    const Ray *aim = &funnel->aim;
    if (!is_within(aim->origin, spot.at, aim->limit))
        return;
    const Vec2 offset = vec2_sub(spot.at, aim->origin);
    const Fixed along = (Fixed)vec2_dot(aim->direction, offset);
    const Fixed aside = (Fixed)vec2_cross(aim->direction, offset);
    const Fixed above = spot.z - aim->z - fixed_mul(aim->slope, along);
    if (along <= 0 || along >= best->distance ||
        abs(aside) > max_i32(radius, fixed_mul(along, funnel->widening)) ||
        abs(above) > FIXED_HALF + fixed_mul(along, tallness))
        return;

    /* A shoulder that shows round a corner can be hit. No body is nearer a wall than this. */
    const Fixed shoulder = TUNING.behaviour.radius * 9 / 10;
    const Vec2 nearest = vec2_sub(
        spot.at, vec2_scale(rightward_of(aim->direction), clamp_i32(aside, -shoulder, shoulder)));
    const World *world = funnel->game->world;
    const Spot from = {aim->origin, aim->z};
    if (spot_reaches(world, from, spot, aim->mask) ||
        spot_reaches(world, from, (Spot){nearest, spot.z}, aim->mask))
        *best = (Target){index, along, fixed_div(spot.z - aim->z, max_i32(along, FIXED_HALF))};
}

/* A shot that is aimed at a prop is not steered over it. */
static Target nearest_enemy(const Funnel *funnel)
{
    const RayHit *backstop = &funnel->backstop;
    Target best = {-1, backstop->target == RAY_PROP ? backstop->distance : INT32_MAX, 0};
    for (int32_t i = 0; i < funnel->game->enemy_count; i++) {
        const Enemy *enemy = &funnel->game->enemies[i];
        const Spot parts[] = {enemy_middle(enemy),
                              {enemy->position, enemy->floor + TUNING.behaviour.head},
                              {enemy->position, enemy->floor + TUNING.behaviour.knee}};
        for (int32_t part = 0; enemy->state != ENEMY_DEAD && part < ARRAY_COUNT(parts); part++)
            consider(funnel, parts[part], enemy->kind->target_radius, TUNING.gunplay.enemy_tallness,
                     i, &best);
    }
    return best;
}

/* A shot at something else passes under the ceiling lamps between, unless it is raised. */
static Target nearest_lamp(const Funnel *funnel, Target other, bool only_lit)
{
    const World *world = funnel->game->world;
    const Ray *aim = &funnel->aim;
    const RayTarget backstop = funnel->backstop.target;
    const bool is_at_something = other.index >= 0 || backstop == RAY_PROP || backstop == RAY_PANE;
    const Fixed raised = slope_of(TUNING.gunplay.lamp_pitch);
    const bool reaches_ceiling =
        only_lit ||
        (is_at_something ? aim->slope >= max_i32(other.slope, 0) + raised : aim->slope > -raised);
    Target best = {-1, only_lit ? INT32_MAX : other.distance, 0};
    for (int32_t i = 0; i < world->lamp_count; i++) {
        const Lamp *lamp = &world->lamps[i];
        if (lamp_can_break(lamp) && (lamp->on || !only_lit) &&
            (lamp->tile->light.fixture == FIXTURE_STANDING || reaches_ceiling ||
             lamp->z < aim->z) &&
            !is_within(aim->origin, lamp->position, OVERHEAD))
            consider(funnel, (Spot){lamp->position, lamp->z}, TUNING.gunplay.lamp_radius,
                     TUNING.gunplay.lamp_tallness, i, &best);
    }
    return best;
}

int32_t game_douse_target(const Game *game)
{
    const Funnel funnel =
        funnel_of(game, TUNING.tools.dart_range, TUNING.tools.dart_funnel, RAY_SHOT, 0);
    return nearest_lamp(&funnel, (Target){.index = -1}, true).index;
}

static void hit_backstop(Game *game, const Funnel *funnel)
{
    const Ray *aim = &funnel->aim;
    const RayHit *hit = &funnel->backstop;
    if (hit->target == RAY_NOTHING)
        return;
    const Spot spark = {vec2_sub(hit->point, vec2_scale(aim->direction, SPARK_STAND_OFF)),
                        hit->z - fixed_mul(aim->slope, SPARK_STAND_OFF)};
    game_emit(game, GAME_EVENT_IMPACT, spark, 0, 0);
    breakage_strike(game, hit, aim->mask == RAY_SHOT);
}

/* Deals with lamps and walls, and gives the enemy that was hit, or -1. */
static int32_t send_down(Game *game, const Funnel *funnel)
{
    const Target enemy = nearest_enemy(funnel);
    const Target lamp = nearest_lamp(funnel, enemy, false);
    if (lamp.index >= 0) {
        breakage_put_out(game, &game->world->lamps[lamp.index], GAME_EVENT_LAMP_BROKEN);
        return -1;
    }
    if (enemy.index < 0)
        hit_backstop(game, funnel);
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
        const Funnel funnel = weapon_funnel(game, gun, leftmost + i * gun->pellet_gap);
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
        enemy_wound(game, &game->enemies[victim], damage, game->player.pose.position);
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
    const Funnel funnel = weapon_funnel(game, &WEAPON_KINDS[WEAPON_STRIKE], 0);
    const int32_t index = nearest_enemy(&funnel).index;
    return index >= 0 && is_open_to_takedown(game, &game->enemies[index]) ? index : -1;
}

void player_strike(Game *game)
{
    const int32_t unaware = game_takedown_target(game);
    if (unaware >= 0) {
        enemy_kill(game, &game->enemies[unaware], GAME_EVENT_ENEMY_TAKEN_DOWN,
                   game->player.pose.position);
        return;
    }
    const WeaponKind *weapon = &WEAPON_KINDS[WEAPON_STRIKE];
    const Funnel funnel = weapon_funnel(game, weapon, 0);
    const int32_t victim = send_down(game, &funnel);
    if (victim >= 0) {
        enemy_wound(game, &game->enemies[victim], weapon->damage, game->player.pose.position);
        noise_make(game, game->player.pose.position, weapon->noise, NOISE_ALARMING);
    }
}
