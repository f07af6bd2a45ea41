#include "sneak.h"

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
    THOUGHT_TICKS = TICKS_PER_SECOND / 5,
    PATIENCE_TICKS = 6 * TICKS_PER_SECOND, /* with no progress, before it tries a tool */
    TICKS_A_HASTE = TICKS_PER_SECOND * 2 / 3,
    AIMING_TICKS = 2 * TICKS_PER_SECOND,
    FULL_LIGHT_TOLL = 30,
    MOST_HIDING_TICKS = 8 * TICKS_PER_SECOND,
    WHIM_PATCH = 4, /* cells across */
    CELLS_AHEAD = 10,
    THROW_HEADINGS = 16,
    ON_MARK = 2 * ANGLE_DEGREE,
    BEHIND = 105 * ANGLE_DEGREE,
};

static const Fixed STALKING_RANGE = FIXED(3.5);
static const Fixed CREEPING_RANGE = FIXED(2);
static const Fixed SETTLED = FIXED(0.2); /* from the middle of the cell where it waits */
static const Fixed LURE_RANGE = FIXED(6.5);

static uint32_t known_sentries(const Lookout *lookout)
{
    uint32_t sentries = 0;
    for (uint32_t i = 0; i < LOOKOUT_MAX_GUARDS; i++)
        if (lookout->guards[i].is_known && lookout->guards[i].state == ENEMY_IDLE)
            sentries |= 1U << i;
    return sentries;
}

static int32_t dislike_of(Cell cell, uint32_t whim)
{
    const int32_t patch = cell.y / WHIM_PATCH * WAY_MAX_CELLS + cell.x / WHIM_PATCH;
    Random random = {(uint64_t)whim * (uint64_t)(patch + 1)};
    return whim ? random_between(&random, 0, 2 * WAY_CELL_COST) : 0;
}

static void plan_round_sentries(Sneak *sneak, Way *way, const Game *game, Cell goal)
{
    const World *world = game->world;
    Forecast sentries;
    forecast_sentries(&sentries, &sneak->lookout, game);
    for (int32_t i = 0; i < world->width * world->height; i++) {
        const Cell cell = {i % world->width, i / world->width};
        const Player player = {.light = sneak->lookout.light[i], .gait = GAIT_WALK};
        if (world_cell(world, cell.x, cell.y) != CELL_WALL)
            sneak->tolls[i] = (int16_t)(fixed_mul(FULL_LIGHT_TOLL, player_visibility(&player)) +
                                        dislike_of(cell, sneak->whim) +
                                        forecast_risk(&sentries, game, cell, GAIT_SNEAK));
    }
    way_plan(way, game, goal, sneak->tolls);
    sneak->sentries = known_sentries(&sneak->lookout);

    sneak->next_thought = game->tick;
}

void sneak_plan(Sneak *sneak, Way *way, const Game *game, Cell goal)
{
    lookout_measure_light(&sneak->lookout, game);
    plan_round_sentries(sneak, way, game, goal);
    memset(sneak->visited, 0, sizeof sneak->visited);
    sneak->last_progress = game->tick;
}

void sneak_think_again(Sneak *sneak, const Game *game, Random *random)
{
    sneak->lies_low_until = game->tick + (uint32_t)random_between(random, 0, MOST_HIDING_TICKS);
    sneak->last_tool = game->tick - (uint32_t)random_between(random, 0, 4 * PATIENCE_TICKS);
    sneak->whim = random_next(random);
    sneak->tool = 0;
}

static void take_out(Sneak *sneak, const Game *game, Button tool, Vec2 mark, Fixed height)
{
    sneak->tool = tool;
    sneak->mark = mark;
    sneak->mark_height = height;
    sneak->last_tool = game->tick;
}

/* The lamp in view that does most to light the way ahead. */
static void choose_lamp(Sneak *sneak, const Game *game, const Cell ahead[CELLS_AHEAD])
{
    const World *world = game->world;
    const PlayerPose *pose = &game->player.pose;
    Fixed most = FIXED_ONE;
    for (const Lamp *lamp = world->lamps; lamp < world->lamps + world->lamp_count; lamp++) {
        const Beam beam = lamp_beam(lamp);
        Fixed light = 0;
        for (int32_t i = 0; i < CELLS_AHEAD; i++)
            light += illumination_from(world, &beam, cell_centre(ahead[i]));
        if (light > most && lamp->tile->light.breakable &&
            ray_reaches(world, pose->position, player_eye_height(pose), lamp->position, lamp->z,
                        RAY_SHOT)) {
            most = light;
            take_out(sneak, game, BUTTON_DOUSE, lamp->position, lamp->z);
        }
    }
}

/* The throw that draws a sentry furthest from the way ahead. */
static void choose_throw(Sneak *sneak, const Game *game, const Cell ahead[CELLS_AHEAD], Vec2 sentry)
{
    const PlayerPose *pose = &game->player.pose;
    Fixed most = FIXED(3);
    for (Angle heading = 0; heading < ANGLE_FULL; heading += ANGLE_FULL / THROW_HEADINGS) {
        const Ray flight = {.origin = pose->position,
                            .direction = vec2_from_heading(heading),
                            .limit = TUNING.tools.throw_range,
                            .fraction = FIXED_ONE,
                            .mask = RAY_BODY,
                            .z = player_eye_height(pose)};
        const Vec2 landing = vec2_add(
            pose->position, vec2_scale(flight.direction, ray_cast(game->world, &flight).distance));
        Fixed clear = distance_to(game, landing);
        for (int32_t i = 0; i < CELLS_AHEAD; i++)
            clear = min_i32(clear, vec2_length(vec2_sub(landing, cell_centre(ahead[i]))));
        if (clear > most && vec2_length(vec2_sub(landing, sentry)) < LURE_RANGE) {
            most = clear;
            take_out(sneak, game, BUTTON_THROW, landing, flight.z);
        }
    }
}

static void choose_tool(Sneak *sneak, const Way *way, const Game *game)
{
    const Inventory *inventory = &game->player.inventory;
    Cell ahead[CELLS_AHEAD];
    for (int32_t i = 0; i < CELLS_AHEAD; i++)
        ahead[i] = way_next(way, game, i > 0 ? ahead[i - 1] : way_start(game));
    if (inventory->darts > 0)
        choose_lamp(sneak, game, ahead);
    for (uint32_t i = 0; i < LOOKOUT_MAX_GUARDS && !sneak->tool && inventory->decoys > 0; i++)
        if (sneak->sentries >> i & 1)
            choose_throw(sneak, game, ahead, sneak->lookout.guards[i].position);
}

/* A door left open is noticed. But it does not stop in the light to shut one. */
static void mind_the_door(Sneak *sneak, const Way *way, const Game *game)
{
    const Cell here = way_start(game);
    const int32_t index = way_index(game, here);
    if (world_cell(game->world, here.x, here.y) == CELL_DOOR) {
        sneak->doorway = here;
        sneak->is_in_doorway = scene_tile_at(game->scene, here.x, here.y)->group == GROUP_NONE;
    } else if (sneak->is_in_doorway) {
        sneak->is_in_doorway = false;
        if (way->costs[index] < way->costs[way_index(game, sneak->doorway)] &&
            game->player.light < TUNING.sight.dark_light && game_danger(game) == 0)
            take_out(sneak, game, BUTTON_USE, cell_centre(sneak->doorway),
                     player_eye_height(&game->player.pose));
    }
}

static void think(Sneak *sneak, Way *way, const Game *game, Cell goal)
{
    lookout_watch(&sneak->lookout, game);
    mind_the_door(sneak, way, game);
    if (known_sentries(&sneak->lookout) != sneak->sentries)
        plan_round_sentries(sneak, way, game, goal);
    const int32_t here = way_index(game, way_start(game));
    const bool lies_low = game->tick < sneak->lies_low_until;
    if (!sneak->visited[here] || way->costs[here] >= WAY_SEALED_COST || lies_low)
        sneak->last_progress = game->tick;
    sneak->visited[here] = true;
    const int32_t held_up = (int32_t)(game->tick - sneak->last_progress);
    if (held_up > PATIENCE_TICKS && game->tick - sneak->last_tool > 2 * PATIENCE_TICKS)
        choose_tool(sneak, way, game);
    const int32_t haste = lies_low ? 0 : WAY_CELL_COST + held_up / TICKS_A_HASTE;
    sneak->steal = steal_along(way, sneak->tolls, &sneak->lookout, game, haste);
    sneak->next_thought = game->tick + THOUGHT_TICKS;
}

static Actions use_tool(Sneak *sneak, const Game *game, const Actions *last)
{
    const PlayerPose *pose = &game->player.pose;
    const Vec2 side_view = {sneak->mark_height - player_eye_height(pose),
                            -distance_to(game, sneak->mark)};
    const Angle too_low = angle_between(pose->pitch, vec2_heading(side_view));
    Actions actions = turn_towards(game, last, sneak->mark);
    actions.look = clamp_i32(too_low, -ANGLE_DEGREE, ANGLE_DEGREE);
    actions.buttons = BUTTON_SNEAK;
    if (abs(bearing_to(game, sneak->mark)) < ON_MARK &&
        (sneak->tool != BUTTON_DOUSE || game_douse_target(game) >= 0))
        actions.buttons |= sneak->tool;
    if (actions.buttons & sneak->tool || game->tick - sneak->last_tool > AIMING_TICKS)
        sneak->tool = 0;
    return actions;
}

/* One that has stopped on its round is about to turn, so it must be all but in reach. */
static bool can_stalk(const Game *game, const Enemy *enemy, Vec2 within_reach)
{
    const Vec2 to_player = vec2_sub(game->player.pose.position, enemy->position);
    const bool will_turn = enemy->state != ENEMY_IDLE && !enemy->has_moved;
    const Fixed chest = enemy->floor + TUNING.behaviour.chest;
    return enemy->state < ENEMY_CHASE && enemy->state != ENEMY_SUSPICIOUS &&
           vec2_length(to_player) < (will_turn ? CREEPING_RANGE : STALKING_RANGE) &&
           abs(angle_between(enemy->heading, vec2_heading(to_player))) > BEHIND &&
           way_is_straight(game, within_reach) &&
           ray_reaches(game->world, within_reach, player_eye_height(&game->player.pose),
                       enemy->position, chest, RAY_BODY);
}

/* A guard close by with its back turned, in a place that no other watches. */
static const Enemy *easy_prey(const Sneak *sneak, const Game *game)
{
    for (int32_t i = 0; i < min_i32(game->enemy_count, LOOKOUT_MAX_GUARDS); i++) {
        const Enemy *enemy = &game->enemies[i];
        const Vec2 to_player = vec2_sub(game->player.pose.position, enemy->position);
        const Vec2 within_reach = vec2_add(enemy->position, vec2_normalize(to_player));
        if (!sneak->lookout.guards[i].is_known || !can_stalk(game, enemy, within_reach))
            continue;
        Lookout others = sneak->lookout;
        others.guards[i].is_known = false;
        Forecast forecast;
        forecast_guards(&forecast, &others, game, TICKS_PER_SECOND / 2);
        if (forecast_risk(&forecast, game, cell_of(within_reach), GAIT_WALK) < LOOKOUT_SEEN)
            return enemy;
    }
    return NULL;
}

/* A patrol outpaces a crouch. */
static Actions stalk(const Game *game, const Actions *last, const Enemy *enemy)
{
    Actions actions = turn_towards(game, last, enemy->position);
    if (distance_to(game, enemy->position) > FIXED_ONE)
        move_towards(&actions, game, enemy->position);
    if (enemy->state == ENEMY_IDLE && distance_to(game, enemy->position) < CREEPING_RANGE)
        actions.buttons = BUTTON_SNEAK;
    return actions;
}

/* It keeps its eye on the nearest guard. */
static Actions wait_in(const Sneak *sneak, const Game *game, const Actions *last, Cell cell)
{
    Actions actions = {0};
    Fixed nearest = guard_sight();
    for (int32_t i = 0; i < LOOKOUT_MAX_GUARDS; i++) {
        const Sighting *guard = &sneak->lookout.guards[i];
        if (guard->is_known && distance_to(game, guard->position) < nearest) {
            nearest = distance_to(game, guard->position);
            actions = turn_towards(game, last, guard->position);
        }
    }
    if (distance_to(game, cell_centre(cell)) > SETTLED)
        move_towards(&actions, game, cell_centre(cell));
    actions.buttons = BUTTON_SNEAK;
    return actions;
}

/* In the dark, a crouch is worth its slowness near a guard that might turn. */
static bool had_better_crouch(const Sneak *sneak, const Game *game)
{
    if (game->player.light > TUNING.sight.dark_light || game_danger(game) == FIXED_ONE)
        return false;
    for (int32_t i = 0; i < LOOKOUT_MAX_GUARDS; i++) {
        const Sighting *guard = &sneak->lookout.guards[i];
        if (guard->is_known && !guard->has_torch &&
            distance_to(game, guard->position) < STALKING_RANGE)
            return true;
    }
    return false;
}

Actions sneak_along(Sneak *sneak, Way *way, const Game *game, const Actions *last, Cell goal)
{
    const Cell here = way_start(game);
    const bool is_waiting = cell_equal(sneak->steal.next, sneak->steal.from);
    if (game->tick >= sneak->next_thought || (!is_waiting && cell_equal(here, sneak->steal.next)))
        think(sneak, way, game, goal);
    if (sneak->tool)
        return use_tool(sneak, game, last);
    const Enemy *prey = game->tick < sneak->lies_low_until ? NULL : easy_prey(sneak, game);
    if (prey)
        return stalk(game, last, prey);
    const Steal *steal = &sneak->steal;
    if (cell_equal(steal->next, steal->from))
        return wait_in(sneak, game, last, steal->from);
    const Cell gaze = cell_equal(steal->ahead, here) ? steal->next : steal->ahead;
    Actions actions = step_into(game, last, steal->next, cell_centre(gaze));
    /* Doors and landings are quiet to one who is crouched. */
    if (steal->gait == GAIT_SNEAK || game->player.pose.z > 0 || actions.buttons & BUTTON_USE ||
        had_better_crouch(sneak, game))
        actions.buttons |= BUTTON_SNEAK;
    if (game_danger(game) == FIXED_ONE && !(actions.buttons & BUTTON_SNEAK))
        actions.buttons |= BUTTON_RUN;
    return actions;
}
