/* Getting an enemy from here to there: straight where the lane is clear, else by a planned route,
 * opening doors on the way. */
#include "doors.h"
#include "enemy_rules.h"
#include "routes.h"

enum {
    WALKING_ARC = 50 * ANGLE_DEGREE, /* it turns on the spot until this near its course */
    CROWDED_OUT_TICKS = 40,          /* near the goal, with others standing on it */
    HOPELESS_TICKS = 240,
    SNAGGED_TICKS = 12, /* on a step or a lintel that a straight lane only grazes */
    DETOUR_TICKS = 120,
    /* A search that fails is the dearest, so it is not made again at once. */
    BARRED_TICKS = 30,
    PATROL_BARRED_TICKS = 300,
};

static const Fixed DOOR_REACH = FIXED(1.5);
static const Fixed PASSED_CELL = FIXED(0.6);
static const Fixed OFF_ROUTE = FIXED(2.3);
static const Fixed NEAR_GOAL = FIXED(1.5);

static bool route_still_serves(const Game *game, const Enemy *enemy, Cell goal)
{
    const Route *route = &enemy->route;
    if (!cell_equal(route->goal, goal) || route->next >= route->count)
        return false;
    const Cell next = route->cells[route->next];
    const Cell before = route->next > 0 ? route->cells[route->next - 1] : next;
    return is_within(enemy->position, cell_centre(next), OFF_ROUTE) &&
           flood_toll(game, route_toll, before, next) != FLOOD_BLOCKED &&
           enemy->stuck_ticks % SIDESTEP_SPELL_TICKS != SIDESTEP_SPELL_TICKS - 1;
}

static void open_door_in(Game *game, const Enemy *enemy, Cell cell)
{
    if (world_cell(game->world, cell.x, cell.y) != CELL_DOOR ||
        !is_within(enemy->position, cell_centre(cell), DOOR_REACH))
        return;
    Door *door = &game->world->doors[world_door_at(game->world, cell.x, cell.y)];
    if (!door->opening && !door->locked && !door_is_sealed(game, door))
        door_reverse(game, door);
}

static void walk_towards(Game *game, Enemy *enemy, Vec2 target, Fixed speed)
{
    if (enemy_face(enemy, target) <= WALKING_ARC)
        enemy_walk(game, enemy, target, speed);
}

/* Planning is shared out over ticks, so that a crowd roused at once costs no frame. False while
 * the enemy waits its turn. */
static bool plan_in_turn(Game *game, Enemy *enemy, Cell here, Cell goal)
{
    Route *route = &enemy->route;
    if (route->barred_ticks > 0 && cell_equal(route->goal, goal))
        return true;
    const bool is_patrol = enemy->state == ENEMY_PATROL;
    if (!is_patrol || !route_is_known_dead_end(game, here, goal)) {
        if (game->scratch->route_budget <= 0 && enemy != game->scratch->first_in_line) {
            route->queued_ticks = min_i32(route->queued_ticks + 2, LONG_AGO);
            return false;
        }
        route_plan(game, route, here, goal);
    }
    /* A searcher gets as near as it can, but a patrol passes over a place that it cannot reach. */
    if (is_patrol && route_is_known_dead_end(game, here, goal))
        *route = (Route){.goal = goal};
    if (route->count == 0)
        route->barred_ticks = is_patrol ? PATROL_BARRED_TICKS : BARRED_TICKS;
    return true;
}

/* Along one axis: whether a body reaches out of its cell, other than the way that it is going. */
static bool overhangs(Fixed offset, int32_t step)
{
    const Fixed room = FIXED_HALF - TUNING.behaviour.radius;
    return (offset > room && step <= 0) || (offset < -room && step >= 0);
}

/* With a shoulder under a lintel to one side, there may be no room to mount the step ahead. From
 * the middle of a cell there always is. */
static Vec2 way_into(const Enemy *enemy, Cell next)
{
    const Cell own = cell_of(enemy->position);
    const Vec2 offset = vec2_sub(enemy->position, cell_centre(own));
    const bool is_awry = overhangs(offset.x, next.x - own.x) || overhangs(offset.y, next.y - own.y);
    return cell_centre(is_awry && enemy->detour_ticks > 0 ? own : next);
}

static Travel follow_route(Game *game, Enemy *enemy, Vec2 goal, Fixed speed)
{
    Route *route = &enemy->route;
    const Cell here = route_cell_at(game, enemy->position), last = route_cell_at(game, goal);
    open_door_in(game, enemy, here);
    /* No route enters a prop's cell, but the player can: the last steps slide round the prop. */
    if (cell_equal(here, last) || (cell_equal(cell_of(enemy->position), cell_of(goal)) &&
                                   world_standing_prop(game->world, cell_of(goal)))) {
        walk_towards(game, enemy, goal, speed);
        return TRAVEL_ON_THE_WAY;
    }
    if (!route_still_serves(game, enemy, last)) {
        /* While it waits, it keeps to the route that it has. */
        if (plan_in_turn(game, enemy, here, last) && route->count == 0)
            return TRAVEL_BLOCKED;
        if (route->next >= route->count ||
            !is_within(enemy->position, cell_centre(route->cells[route->next]), OFF_ROUTE))
            return TRAVEL_ON_THE_WAY;
    }
    const Cell next = route->cells[route->next];
    open_door_in(game, enemy, next);
    walk_towards(game, enemy, way_into(enemy, next), speed);
    /* Turning early for the cell after a step could leave it at the foot of a ledge. */
    if (cell_equal(cell_of(enemy->position), next) ||
        (!game->scene->has_heights && is_within(enemy->position, cell_centre(next), PASSED_CELL)))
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
    if (game->scene->has_heights && enemy->stuck_ticks >= SNAGGED_TICKS)
        enemy->detour_ticks = DETOUR_TICKS;
    if (enemy->detour_ticks > 0 || !route_is_straight(game, enemy->position, goal))
        return follow_route(game, enemy, goal, speed);
    enemy->route.count = 0;
    walk_towards(game, enemy, goal, speed);
    return TRAVEL_ON_THE_WAY;
}
