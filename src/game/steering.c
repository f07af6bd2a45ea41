/* Getting an enemy from here to there: straight where the lane is clear, else by a planned route,
 * opening doors on the way. */
#include "doors.h"
#include "enemy_rules.h"
#include "routes.h"

enum {
    WALKING_ARC = 50 * ANGLE_DEGREE, /* it turns on the spot until this near its course */
    CROWDED_OUT_TICKS = 40,          /* near the goal, with others standing on it */
    HOPELESS_TICKS = 240,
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
    if (game->scratch->route_budget <= 0 && enemy != game->scratch->first_in_line) {
        route->queued_ticks = min_i32(route->queued_ticks + 2, LONG_AGO);
        return false;
    }
    route_plan(game, route, here, goal);
    if (route->count == 0)
        route->barred_ticks = enemy->state == ENEMY_PATROL ? PATROL_BARRED_TICKS : BARRED_TICKS;
    return true;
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
    walk_towards(game, enemy, cell_centre(next), speed);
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
    if (!route_is_straight(game, enemy->position, goal))
        return follow_route(game, enemy, goal, speed);
    enemy->route.count = 0;
    walk_towards(game, enemy, goal, speed);
    return TRAVEL_ON_THE_WAY;
}
