/* Getting an enemy from here to there: straight where the lane is clear, else by a planned route,
 * opening doors on the way. */
#include <stdlib.h>

#include "cub3d/world/ray.h"

#include "body.h"
#include "doors.h"
#include "enemy_rules.h"

enum {
    WALKING_ARC = 50 * ANGLE_DEGREE, /* it turns on the spot until this near its course */
    CROWDED_OUT_TICKS = 40,          /* near the goal, with others standing on it */
    HOPELESS_TICKS = 240,
    BARRED_TICKS = 30, /* a search that fails is the dearest, so it is not made on every tick */
};

static const Fixed LANE_RANGE = FIXED(9);
static const Fixed DOOR_REACH = FIXED(1.5);
static const Fixed PASSED_CELL = FIXED(0.6);
static const Fixed OFF_ROUTE = FIXED(2.3);
static const Fixed NEAR_GOAL = FIXED(1.5);

/* Any toll on a door also keeps routes from cutting its corners. */
static int32_t toll_on_walking(const World *world, Cell cell)
{
    const CellKind kind = world_cell(world, cell.x, cell.y);
    if (kind != CELL_DOOR)
        return kind == CELL_OPEN && !has_solid_prop(world, cell) ? 0 : FLOOD_BLOCKED;
    const Door *door = &world->doors[world_door_at(world, cell.x, cell.y)];
    return door->locked ? FLOOD_BLOCKED : door->opening ? 1 : FLOOD_STRAIGHT;
}

typedef struct {
    const World *world;
    bool has_prop;
} LaneCheck;

static void note_prop(void *context, Cell cell)
{
    LaneCheck *check = context;
    check->has_prop |= has_solid_prop(check->world, cell);
}

/* One ray from each shoulder: no wall is thin enough to fit between them. */
static bool lane_is_clear(const World *world, Vec2 from, Vec2 to)
{
    if (!is_within(from, to, LANE_RANGE))
        return false;
    const Vec2 course = vec2_sub(to, from);
    const Vec2 shoulder =
        vec2_scale(rightward_of(vec2_normalize(course)), TUNING.behaviour.radius * 3 / 4);
    const Ray left = {vec2_sub(from, shoulder), course, FIXED_ONE, FIXED_ONE};
    const Ray right = {vec2_add(from, shoulder), course, FIXED_ONE, FIXED_ONE};
    LaneCheck check = {world, false};
    return ray_trace(world, &left, note_prop, &check).target == RAY_NOTHING &&
           ray_trace(world, &right, note_prop, &check).target == RAY_NOTHING && !check.has_prop;
}

static void plan_route(Game *game, Route *route, Cell start, Cell goal)
{
    Flood *flood = &game->scratch->flood;
    const FloodRequest request = {start, &goal, UINT16_MAX, toll_on_walking};
    flood_run(flood, game->world, &request);
    game->scratch->route_budget -= flood->visits;

    int32_t length = 0;
    for (Cell cell = flood->nearest; !cell_equal(cell, start); cell = flood_step_back(flood, cell))
        length++;
    *route = (Route){.count = min_i32(length, ROUTE_MAX_CELLS), .goal = goal};
    route->barred_ticks = length == 0 ? BARRED_TICKS : 0;
    for (Cell cell = flood->nearest; length-- > 0; cell = flood_step_back(flood, cell))
        if (length < ROUTE_MAX_CELLS)
            route->cells[length] = cell;
}

static bool route_still_serves(const World *world, const Enemy *enemy, Cell goal)
{
    const Route *route = &enemy->route;
    if (!cell_equal(route->goal, goal) || route->next >= route->count)
        return false;
    const Cell next = route->cells[route->next];
    return is_within(enemy->position, cell_centre(next), OFF_ROUTE) &&
           toll_on_walking(world, next) != FLOOD_BLOCKED &&
           enemy->stuck_ticks % SIDESTEP_SPELL_TICKS != SIDESTEP_SPELL_TICKS - 1;
}

static void open_door_in(Game *game, const Enemy *enemy, Cell cell)
{
    if (world_cell(game->world, cell.x, cell.y) != CELL_DOOR ||
        !is_within(enemy->position, cell_centre(cell), DOOR_REACH))
        return;
    Door *door = &game->world->doors[world_door_at(game->world, cell.x, cell.y)];
    if (!door->opening && !door->locked)
        door_reverse(game, door);
}

static void walk_towards(Game *game, Enemy *enemy, Vec2 target, Fixed speed)
{
    if (enemy_face(enemy, target) <= WALKING_ARC)
        enemy_walk(game, enemy, target, speed);
}

/* No route enters a prop's cell, but the player can: the last steps slide round the prop. */
static bool is_beside_prop(const World *world, const Enemy *enemy, Vec2 goal)
{
    return has_solid_prop(world, cell_of(goal)) && is_within(enemy->position, goal, OFF_ROUTE) &&
           ray_is_clear(world, enemy->position, goal);
}

static Travel follow_route(Game *game, Enemy *enemy, Vec2 goal, Fixed speed)
{
    Route *route = &enemy->route;
    const Cell here = cell_of(enemy->position);
    open_door_in(game, enemy, here);
    if (cell_equal(here, cell_of(goal)) || is_beside_prop(game->world, enemy, goal)) {
        walk_towards(game, enemy, goal, speed);
        return TRAVEL_ON_THE_WAY;
    }
    if (!route_still_serves(game->world, enemy, cell_of(goal))) {
        /* Planning is shared out over ticks, so that a crowd roused at once costs no frame. */
        if (route->barred_ticks == 0 || !cell_equal(route->goal, cell_of(goal))) {
            if (game->scratch->route_budget <= 0)
                return TRAVEL_ON_THE_WAY;
            plan_route(game, route, here, cell_of(goal));
        }
        if (route->count == 0)
            return TRAVEL_BLOCKED;
    }
    const Cell next = route->cells[route->next];
    open_door_in(game, enemy, next);
    walk_towards(game, enemy, cell_centre(next), speed);
    if (cell_equal(cell_of(enemy->position), next) ||
        is_within(enemy->position, cell_centre(next), PASSED_CELL))
        route->next++;
    return TRAVEL_ON_THE_WAY;
}

Travel enemy_travel(Game *game, Enemy *enemy, Vec2 goal, Fixed near_enough, Fixed speed)
{
    if (is_within(enemy->position, goal, near_enough))
        return TRAVEL_ARRIVED;
    const bool is_near = is_within(enemy->position, goal, NEAR_GOAL);
    if (enemy->stuck_ticks >= (is_near ? CROWDED_OUT_TICKS : HOPELESS_TICKS)) {
        enemy->stuck_ticks = 0;
        return TRAVEL_BLOCKED;
    }
    if (!lane_is_clear(game->world, enemy->position, goal))
        return follow_route(game, enemy, goal, speed);
    enemy->route.count = 0;
    walk_towards(game, enemy, goal, speed);
    return TRAVEL_ON_THE_WAY;
}
