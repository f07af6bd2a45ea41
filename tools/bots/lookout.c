#include "lookout.h"

#include <stdlib.h>
#include <string.h>

#include "cub3d/base/numeric.h"
#include "cub3d/game/appearance.h"
#include "cub3d/game/tuning.h"
#include "cub3d/world/illumination.h"
#include "cub3d/world/ray.h"
#include "fight.h"
#include "moves.h"

enum {
    MAX_LAMPS = 256,
    MEMORY_TICKS = 3 * TICKS_PER_SECOND, /* of a guard on the move */
    RISK_BEHIND = 4,
    RISK_RESTLESS = 30,
    WATCHED_ARC = 70 * ANGLE_DEGREE, /* either side; a little more than a guard's */
    TORCH_MARGIN = 16 * ANGLE_DEGREE,
};

static const Fixed EYESIGHT = FIXED(16), HEARING = FIXED(8);
static const Fixed MARGIN = FIXED(0.7);      /* on a guard's range */
static const Fixed ELBOW_ROOM = FIXED(0.75); /* nearer than this, one bumps into it */

static bool sweeps(const Lamp *lamp)
{
    return lamp->tile->light.cone > 0 && lamp->tile->light.sweep > 0;
}

/* A copy of the world whose lamps may be changed. */
static World with_own_lamps(const World *world, Lamp lamps[MAX_LAMPS])
{
    World copy = *world;
    copy.lamp_count = min_i32(world->lamp_count, MAX_LAMPS);
    copy.lamps = memcpy(lamps, world->lamps, (size_t)copy.lamp_count * sizeof(Lamp));
    copy.beam_count = 0;
    return copy;
}

void lookout_measure_light(Lookout *lookout, const Game *game)
{
    Lamp lamps[MAX_LAMPS];
    const World world = with_own_lamps(game->world, lamps);
    for (Lamp *lamp = lamps; lamp < lamps + world.lamp_count; lamp++)
        lamp->level = lamp->on && !lamp->broken && !sweeps(lamp) ? FIXED_ONE : 0;
    for (int32_t i = 0; i < world.width * world.height; i++) {
        const Cell cell = {i % world.width, i / world.width};
        lookout->light[i] = world_cell(&world, cell.x, cell.y) == CELL_WALL
                                ? 0
                                : illumination_luminance(&world, cell_centre(cell));
    }
}

static Fixed head_height(Gait gait)
{
    return (gait == GAIT_SNEAK ? TUNING.body.sneaking : TUNING.body.standing) - TUNING.body.crown;
}

static bool can_sense(const Game *game, Vec2 place, Fixed floor)
{
    const PlayerPose *pose = &game->player.pose;
    const Fixed distance = distance_to(game, place);
    return distance < HEARING ||
           (distance < EYESIGHT && ray_reaches(game->world, pose->position, player_eye_height(pose),
                                               place, floor + TUNING.behaviour.head, RAY_SIGHT));
}

/* One that has started at something will turn this way. */
static Sighting sighting_of(const Game *game, const Enemy *enemy)
{
    const bool is_startled = enemy->state == ENEMY_SUSPICIOUS;
    const Vec2 velocity = vec2_sub(enemy->position, enemy->previous_position);
    const Ray ahead = {.origin = enemy->position,
                       .direction = vec2_from_heading(enemy->heading),
                       .limit = EYESIGHT,
                       .fraction = FIXED_ONE,
                       .mask = RAY_BODY,
                       .z = enemy->floor + TUNING.behaviour.chest};
    return (Sighting){
        .is_known = enemy->state != ENEMY_DEAD,
        .tick = game->tick,
        .position = enemy->position,
        .velocity = enemy->has_moved ? velocity : (Vec2){0, 0},
        .floor = enemy->floor,
        .room_ahead = max_i32(ray_cast(game->world, &ahead).distance - FIXED_HALF, 0),
        .heading = is_startled ? vec2_heading(vec2_sub(game->player.pose.position, enemy->position))
                               : enemy->heading,
        .state = enemy->state,
        .has_torch = enemy->torch_on,
        .is_wary = enemy->torch_on && enemy->wary_ticks > 0,
    };
}

void lookout_watch(Lookout *lookout, const Game *game)
{
    for (int32_t i = 0; i < min_i32(game->enemy_count, LOOKOUT_MAX_GUARDS); i++) {
        const Enemy *enemy = &game->enemies[i];
        Sighting *guard = &lookout->guards[i];
        if (can_sense(game, enemy->position, enemy->floor))
            *guard = sighting_of(game, enemy);
        else if (guard->state == ENEMY_IDLE ? can_sense(game, guard->position, guard->floor)
                                            : game->tick - guard->tick > MEMORY_TICKS)
            guard->is_known = false;
    }
}

static void add_guard(Forecast *forecast, Sighting guard, int32_t ticks)
{
    const Fixed travel = min_i32(vec2_length(guard.velocity) * ticks, guard.room_ahead);
    guard.position = vec2_add(guard.position, vec2_scale(vec2_normalize(guard.velocity), travel));
    if (travel == guard.room_ahead)
        guard.velocity = (Vec2){0, 0};
    forecast->guards[forecast->guard_count++] = guard;
    if (!guard.has_torch &&
        (guard.state != ENEMY_SUSPICIOUS || ticks < 2 * TUNING.behaviour.stare_ticks))
        return;
    Beam *beam = &forecast->beams[forecast->beam_count++];
    *beam = TUNING.sight.torch;
    beam->position = guard.position;
    beam->z = guard.floor + head_height(GAIT_WALK);
    beam->heading = guard.heading;
    beam->cone += guard.state == ENEMY_SEARCH ? 4 * TORCH_MARGIN : TORCH_MARGIN;
}

void forecast_guards(Forecast *forecast, const Lookout *lookout, const Game *game, int32_t ticks)
{
    forecast->lookout = lookout;
    forecast->guard_count = forecast->beam_count = 0;
    for (const Sighting *guard = lookout->guards; guard < lookout->guards + LOOKOUT_MAX_GUARDS;
         guard++)
        if (guard->is_known)
            add_guard(forecast, *guard, ticks + (int32_t)(game->tick - guard->tick));
    if (forecast->guard_count == 0)
        return;
    Lamp lamps[MAX_LAMPS];
    World world = with_own_lamps(game->world, lamps);
    world_set_lamp_levels(&world, game->tick + (uint32_t)ticks);
    const int32_t most = forecast->beam_count + LOOKOUT_MAX_SEARCHLIGHTS;
    for (int32_t i = 0; i < world.lamp_count && forecast->beam_count < most; i++)
        if (sweeps(&lamps[i]))
            forecast->beams[forecast->beam_count++] = lamp_beam(&lamps[i]);
}

void forecast_sentries(Forecast *forecast, const Lookout *lookout, const Game *game)
{
    forecast->lookout = lookout;
    forecast->guard_count = forecast->beam_count = 0;
    for (int32_t i = 0; i < min_i32(game->enemy_count, LOOKOUT_MAX_GUARDS); i++)
        if (lookout->guards[i].is_known && lookout->guards[i].state == ENEMY_IDLE)
            add_guard(forecast, lookout->guards[i], 0);
}

/* How far off a calm guard would see the player in a cell: what the meter would say there. */
static Fixed range_in(const Forecast *forecast, const Game *game, Cell cell, Gait gait)
{
    const SightTuning *sight = &TUNING.sight;
    Player player = {.light = forecast->lookout->light[way_index(game, cell)], .gait = gait};
    for (int32_t i = 0; i < forecast->beam_count; i++)
        player.light += illumination_from(game->world, &forecast->beams[i], cell_centre(cell));
    const Fixed least =
        gait == GAIT_SNEAK ? fixed_mul(sight->dark_range, sight->sneaking) : sight->dark_range;
    return least + fixed_mul(guard_sight() - least, player_visibility(&player));
}

static int32_t risk_from(const Sighting *guard, Vec2 offset, Fixed range)
{
    const Fixed distance = vec2_length(offset);
    const int32_t seen = LOOKOUT_SEEN + fixed_mul(LOOKOUT_SEEN, fixed_div(range - distance, range));
    if (distance < ELBOW_ROOM || is_hunting(guard->state) ||
        abs(angle_between(guard->heading, vec2_heading(offset))) < WATCHED_ARC)
        return seen;
    const bool is_still = guard->velocity.x == 0 && guard->velocity.y == 0;
    return guard->state == ENEMY_IDLE ? 0 : is_still ? RISK_RESTLESS : RISK_BEHIND;
}

int32_t forecast_risk(const Forecast *forecast, const Game *game, Cell cell, Gait gait)
{
    const SightTuning *sight = &TUNING.sight;
    const Vec2 place = cell_centre(cell);
    const Fixed head = world_floor(game->world, cell) + head_height(gait);
    const Fixed calm_range = forecast->guard_count > 0 ? range_in(forecast, game, cell, gait) : 0;
    int32_t risk = 0;
    for (const Sighting *guard = forecast->guards; guard < forecast->guards + forecast->guard_count;
         guard++) {
        const Fixed keenness = is_hunting(guard->state) ? sight->hunting
                               : guard->is_wary         ? sight->wary
                                                        : FIXED_ONE;
        const Fixed range = min_i32(fixed_mul(calm_range, keenness), guard_sight()) + MARGIN;
        const Vec2 offset = vec2_sub(place, guard->position);
        if (vec2_dot(offset, offset) < fixed_mul(range, range) &&
            ray_reaches(game->world, guard->position, guard->floor + head_height(GAIT_WALK), place,
                        head, RAY_SIGHT))
            risk += risk_from(guard, offset, range);
    }
    return risk;
}
