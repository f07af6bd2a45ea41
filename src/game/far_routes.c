#include "far_routes.h"

#include <stdlib.h>
#include <string.h>

#include "cub3d/base/numeric.h"

enum { MARKS_A_BYTE = 4, MARK_BITS = 2, LAST_MARK = 3, MEMORY_BUDGET = 32 << 20 };

bool far_routes_init(FarRoutes *routes, const World *world)
{
    const int32_t cells = world->width * world->height;
    routes->field_bytes = (size_t)divide_up(cells, MARKS_A_BYTE);
    routes->field_count = min_i32(MEMORY_BUDGET / (int32_t)routes->field_bytes, FAR_MOST_FIELDS);
    routes->frontier = malloc((size_t)cells * sizeof *routes->frontier);
    uint8_t *marks = malloc(routes->field_bytes * (size_t)routes->field_count);
    routes->fields[0].marks = marks;
    for (int32_t i = 1; marks && i < routes->field_count; i++)
        routes->fields[i].marks = marks + (size_t)i * routes->field_bytes;
    return routes->frontier && marks;
}

void far_routes_free(FarRoutes *routes)
{
    free(routes->fields[0].marks);
    free(routes->frontier);
}

static int32_t mark_at(const FarField *field, const World *world, Cell cell)
{
    if (!world_contains(world, cell.x, cell.y))
        return 0;
    const uint32_t index = cell.y * world->width + cell.x;
    return field->marks[index / MARKS_A_BYTE] >> index % MARKS_A_BYTE * MARK_BITS & LAST_MARK;
}

/* Returns the cell as the frontier holds it. */
static int32_t set_mark(FarField *field, const World *world, Cell cell, int32_t mark)
{
    const uint32_t index = cell.y * world->width + cell.x;
    field->marks[index / MARKS_A_BYTE] |= (uint8_t)(mark << index % MARKS_A_BYTE * MARK_BITS);
    return cell.y * SCENE_MAX_SIDE + cell.x;
}

/* The frontier and the next one grow from opposite ends of one array, and change ends each round,
 * so that only as much memory is touched as the widest of them needs. */
static void search(FarRoutes *routes, FarField *field, const Game *game,
                   const FloodRequest *request)
{
    const World *world = game->world;
    int32_t *present = routes->frontier, *next = present + (world->width * world->height - 1);
    ptrdiff_t direction = 1;
    int32_t count = 1, mark = 1;
    memset(field->marks, 0, routes->field_bytes);
    *present = set_mark(field, world, field->goal, mark);
    while (count > 0 && mark_at(field, world, request->start) == 0) {
        int32_t added = 0;
        mark = mark % LAST_MARK + 1;
        for (int32_t i = 0; i < count; i++) {
            const int32_t entry = present[i * direction];
            const Cell from = {entry % SCENE_MAX_SIDE, entry / SCENE_MAX_SIDE};
            for (int32_t step = 0; step < FLOOD_STEP_COUNT; step++) {
                const Cell to = flood_neighbour(from, step);
                if (mark_at(field, world, to) == 0 &&
                    flood_toll(game, request->toll, from, to) != FLOOD_BLOCKED)
                    next[-direction * added++] = set_mark(field, world, to, mark);
            }
        }
        int32_t *spent = present;
        present = next;
        next = spent;
        direction = -direction;
        count = added;
    }
    field->is_whole = count == 0;
}

/* The one for this goal, or else the one that has gone longest unused. */
static FarField *field_for(FarRoutes *routes, Cell goal)
{
    FarField *stalest = routes->fields;
    for (FarField *field = stalest; field < routes->fields + routes->field_count; field++) {
        if (field->last_use > 0 && cell_equal(field->goal, goal))
            return field;
        if (field->last_use < stalest->last_use)
            stalest = field;
    }
    stalest->last_use = 0;
    return stalest;
}

/* False where no step leads nearer. */
static bool step_nearer(const FarField *field, const Game *game, FloodToll *toll, Cell *cell)
{
    const int32_t nearer = (mark_at(field, game->world, *cell) + 1) % LAST_MARK + 1;
    for (int32_t step = 0; step < FLOOD_STEP_COUNT; step++) {
        const Cell to = flood_neighbour(*cell, step);
        if (mark_at(field, game->world, to) == nearer &&
            flood_toll(game, toll, *cell, to) != FLOOD_BLOCKED) {
            *cell = to;
            return true;
        }
    }
    return false;
}

bool far_routes_find(FarRoutes *routes, const Game *game, const FloodRequest *request,
                     uint64_t ways, Route *route)
{
    const Cell goal = *request->goal;
    if (!world_contains(game->world, goal.x, goal.y))
        return false;
    FarField *field = field_for(routes, goal);
    if (field->last_use == 0 || field->ways != ways ||
        (!field->is_whole && mark_at(field, game->world, request->start) == 0)) {
        field->goal = goal;
        field->ways = ways;
        search(routes, field, game, request);
    }
    field->last_use = ++routes->uses;
    if (mark_at(field, game->world, request->start) == 0)
        return false;
    Cell cell = request->start;
    while (route->count < ROUTE_MAX_CELLS && !cell_equal(cell, goal) &&
           step_nearer(field, game, request->toll, &cell))
        route->cells[route->count++] = cell;
    return true;
}

bool far_routes_rule_out(const FarRoutes *routes, const World *world, Cell start, Cell goal)
{
    for (const FarField *field = routes->fields; field < routes->fields + routes->field_count;
         field++)
        if (field->last_use > 0 && cell_equal(field->goal, goal))
            return mark_at(field, world, start) == 0;
    return true;
}
