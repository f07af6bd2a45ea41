#include "routes.h"

#include <stdlib.h>

#include "cub3d/base/hash.h"

#include "body.h"
#include "doors.h"

static const Fixed LANE_RANGE = FIXED(9);

static bool has_prop(const World *world, Cell cell)
{
    return world_marked_cell(world, cell.x, cell.y) & CELL_HAS_PROP &&
           prop_is_in_the_way(world, cell, world_floor(world, cell) + FIXED_ONE);
}

static bool door_lets_enemies_by(const Game *game, const Door *door)
{
    return door->opening || (!door->locked && !door_is_sealed(game, door));
}

static int32_t toll_on_cell(const Game *game, Cell cell)
{
    const World *world = game->world;
    const CellKind kind = world_cell(world, cell.x, cell.y);
    if (kind != CELL_DOOR)
        return kind == CELL_OPEN && !has_prop(world, cell) ? 0 : FLOOD_BLOCKED;
    const Door *door = &world->doors[world_door_at(world, cell.x, cell.y)];
    return !door_lets_enemies_by(game, door) ? FLOOD_BLOCKED : door->opening ? 0 : FLOOD_STRAIGHT;
}

static bool can_step(const World *world, Cell from, Cell to, Fixed highest_step)
{
    if (!world->scene->has_heights)
        return true;
    const Fixed here = world_floor(world, from), there = world_floor(world, to);
    const Fixed ceiling = min_i32(world_ceiling(world, from), world_ceiling(world, to));
    return abs(there - here) <= highest_step &&
           ceiling - max_i32(here, there) >= TUNING.body.standing;
}

/* A diagonal step goes among four level cells with no door. Props leave their corners free. */
static bool can_cut_corner(const World *world, Cell from, Cell to)
{
    const Cell cells[] = {from, {from.x, to.y}, {to.x, from.y}, to};
    for (size_t i = 0; i < sizeof cells / sizeof *cells; i++)
        if (world_cell(world, cells[i].x, cells[i].y) != CELL_OPEN ||
            !can_step(world, from, cells[i], 0))
            return false;
    return true;
}

int32_t route_toll(const Game *game, Cell from, Cell to)
{
    const bool is_diagonal = from.x != to.x && from.y != to.y;
    return (is_diagonal ? can_cut_corner(game->world, from, to)
                        : can_step(game->world, from, to, TUNING.body.step))
               ? toll_on_cell(game, to)
               : FLOOD_BLOCKED;
}

Cell route_cell_at(const Game *game, Vec2 point)
{
    const Cell own = cell_of(point);
    if (toll_on_cell(game, own) != FLOOD_BLOCKED)
        return own;
    Cell best = own;
    Fixed nearest = INT32_MAX;
    for (int32_t step = 0; step < FLOOD_STEP_COUNT; step++) {
        const Cell cell = flood_neighbour(own, step);
        const Fixed distance = distance_between(point, cell_centre(cell));
        if (distance < nearest && route_toll(game, own, cell) != FLOOD_BLOCKED &&
            (has_prop(game->world, own) || distance <= FIXED_ONE + TUNING.player.radius / 2)) {
            best = cell;
            nearest = distance;
        }
    }
    return best;
}

typedef struct {
    const Game *game;
    Cell last;
    bool is_clear;
} Lane;

static void check_lane_cell(void *context, Cell cell)
{
    Lane *lane = context;
    lane->is_clear =
        lane->is_clear && flood_toll(lane->game, route_toll, lane->last, cell) != FLOOD_BLOCKED;
    lane->last = cell;
}

static bool lane_is_clear(const Game *game, Vec2 from, Vec2 course, Vec2 aside)
{
    const Ray ray = {.origin = vec2_add(from, aside),
                     .direction = course,
                     .limit = FIXED_ONE,
                     .fraction = FIXED_ONE};
    Lane lane = {game, cell_of(from), true};
    return ray_trace(game->world, &ray, check_lane_cell, &lane).target == RAY_NOTHING &&
           lane.is_clear;
}

/* One ray from each shoulder: no wall is thin enough to fit between them. The edge of a ledge is.
 */
bool route_is_straight(const Game *game, Vec2 from, Vec2 to)
{
    if (!is_within(from, to, LANE_RANGE))
        return false;
    const Vec2 course = vec2_sub(to, from);
    const Vec2 shoulder =
        vec2_scale(rightward_of(vec2_normalize(course)), TUNING.behaviour.radius * 3 / 4);
    return lane_is_clear(game, from, course, (Vec2){-shoulder.x, -shoulder.y}) &&
           lane_is_clear(game, from, course, shoulder) &&
           (!game->scene->has_heights || lane_is_clear(game, from, course, (Vec2){0, 0}));
}

/* A hash of all that can open or close a way. */
static uint64_t state_of_ways(const Game *game)
{
    const World *world = game->world;
    uint64_t hash = HASH_START;
    for (int32_t i = 0; i < world->door_count; i++)
        hash = hash_integer(hash, door_lets_enemies_by(game, &world->doors[i]));
    for (int32_t i = 0; i < world->push_wall_count; i++)
        hash = hash_integer(hash, world->push_walls[i].travel);
    for (int32_t i = 0; i < world->pane_count; i++)
        hash = hash_integer(hash, world->panes[i].broken);
    for (int32_t i = 0; i < world->prop_count; i++)
        hash = hash_integer(hash, world->props[i].destroyed);
    return hash;
}

void route_plan(Game *game, Route *route, Cell start, Cell goal)
{
    GameScratch *scratch = game->scratch;
    Flood *flood = &scratch->flood;
    const FloodRequest request = {start, &goal, UINT16_MAX, route_toll};
    flood_run(flood, game, &request);
    scratch->route_budget -= flood->visits;
    *route = (Route){.goal = goal};
    if (!cell_equal(flood->nearest, goal) && flood->is_cut_short &&
        far_routes_find(&scratch->far_routes, game, &request, state_of_ways(game), route))
        return;

    if (!cell_equal(flood->nearest, goal)) {
        scratch->dead_end = goal;
        scratch->dead_end_run = flood->run;
    }
    int32_t length = 0;
    for (Cell cell = flood->nearest; !cell_equal(cell, start); cell = flood_step_back(flood, cell))
        length++;
    route->count = min_i32(length, ROUTE_MAX_CELLS);
    for (Cell cell = flood->nearest; length-- > 0; cell = flood_step_back(flood, cell))
        if (length < ROUTE_MAX_CELLS)
            route->cells[length] = cell;
}

bool route_is_known_dead_end(const Game *game, Cell start, Cell goal)
{
    const GameScratch *scratch = game->scratch;
    if (scratch->dead_end_run == 0 || scratch->dead_end_run != scratch->flood.run ||
        !cell_equal(scratch->dead_end, goal))
        return false;
    return scratch->flood.is_cut_short
               ? far_routes_rule_out(&scratch->far_routes, game->world, start, goal)
               : flood_reached(&scratch->flood, start);
}

const Flood *route_survey(Game *game, Vec2 from)
{
    Flood *flood = &game->scratch->flood;
    flood_run(flood, game,
              &(FloodRequest){route_cell_at(game, from), NULL, UINT16_MAX, route_toll});
    game->scratch->route_budget -= flood->visits;
    return flood;
}
