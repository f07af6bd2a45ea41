#include "flood.h"

#include <stdlib.h>
#include <string.h>

#include "cub3d/base/numeric.h"

enum { REACH = FLOOD_SIDE / 2 - 1, NODE_BITS = 16 };

static bool in_window(const Flood *flood, Cell cell)
{
    return abs(cell.x - flood->start.x) <= REACH && abs(cell.y - flood->start.y) <= REACH;
}

static int32_t node_of(const Flood *flood, Cell cell)
{
    return (cell.y - flood->start.y + REACH) * FLOOD_SIDE + cell.x - flood->start.x + REACH;
}

static Cell cell_of_node(const Flood *flood, int32_t node)
{
    return (Cell){flood->start.x + node % FLOOD_SIDE - REACH,
                  flood->start.y + node / FLOOD_SIDE - REACH};
}

static void queue_push(Flood *flood, uint64_t entry)
{
    int32_t place = flood->queued++;
    for (; place > 0 && flood->queue[(place - 1) / 2] > entry; place = (place - 1) / 2)
        flood->queue[place] = flood->queue[(place - 1) / 2];
    flood->queue[place] = entry;
}

static uint64_t queue_pop(Flood *flood)
{
    const uint64_t first = flood->queue[0];
    const uint64_t last = flood->queue[--flood->queued];
    int32_t place = 0;
    for (int32_t child = 1; child < flood->queued; child = 2 * place + 1) {
        child += child + 1 < flood->queued && flood->queue[child + 1] < flood->queue[child];
        if (last <= flood->queue[child])
            break;
        flood->queue[place] = flood->queue[child];
        place = child;
    }
    flood->queue[place] = last;
    return first;
}

/* A little over the cost across open floor, which spares visiting every equally good way. */
static int32_t cost_to_goal(const FloodRequest *request, Cell cell)
{
    if (!request->goal)
        return 0;
    const int32_t x = abs(request->goal->x - cell.x), y = abs(request->goal->y - cell.y);
    return (FLOOD_STRAIGHT + 1) * max_i32(x, y) + (FLOOD_DIAGONAL - FLOOD_STRAIGHT) * min_i32(x, y);
}

static void offer(Flood *flood, const FloodRequest *request, Cell cell, int32_t cost, int32_t step)
{
    if (cost > request->max_cost || !in_window(flood, cell) ||
        flood->queued == FLOOD_QUEUE_CAPACITY) {
        flood->is_cut_short = true;
        return;
    }
    const int32_t index = node_of(flood, cell);
    FloodNode *node = &flood->nodes[index];
    if (node->run == flood->run && node->cost <= cost)
        return;
    *node = (FloodNode){flood->run, (uint16_t)cost, (uint8_t)step, false};
    queue_push(flood, (uint64_t)(cost + cost_to_goal(request, cell)) << NODE_BITS | index);
}

static void spread(Flood *flood, const Game *game, const FloodRequest *request, Cell from)
{
    const int32_t cost = flood_cost(flood, from);
    for (int32_t step = 0; step < FLOOD_STEP_COUNT; step++) {
        const Cell to = flood_neighbour(from, step);
        if (flood_reached(flood, to) && flood->nodes[node_of(flood, to)].is_visited)
            continue;
        const int32_t toll = flood_toll(game, request->toll, from, to);
        if (toll != FLOOD_BLOCKED)
            offer(flood, request, to,
                  cost + toll + (step < FACE_COUNT ? FLOOD_STRAIGHT : FLOOD_DIAGONAL), step);
    }
}

static void begin_run(Flood *flood, Cell start)
{
    if (++flood->run == 0) {
        memset(flood->nodes, 0, sizeof flood->nodes);
        flood->run = 1;
    }
    flood->queued = 0;
    flood->visits = 0;
    flood->is_cut_short = false;
    flood->start = start;
    flood->nearest = start;
}

void flood_run(Flood *flood, const Game *game, const FloodRequest *request)
{
    begin_run(flood, request->start);
    offer(flood, request, request->start, 0, 0);
    const int32_t most_visits = request->goal ? FLOOD_GOAL_VISITS : FLOOD_MAX_VISITS;
    while (flood->queued > 0 && flood->visits < most_visits) {
        const int32_t index = (int32_t)(queue_pop(flood) % (1 << NODE_BITS));
        if (flood->nodes[index].is_visited)
            continue;
        flood->nodes[index].is_visited = true;
        flood->visits++;

        const Cell cell = cell_of_node(flood, index);
        if (cost_to_goal(request, cell) < cost_to_goal(request, flood->nearest))
            flood->nearest = cell;
        if (request->goal && cell_equal(cell, *request->goal))
            return;
        spread(flood, game, request, cell);
    }
    flood->is_cut_short |= flood->queued > 0;
}

bool flood_reached(const Flood *flood, Cell cell)
{
    return in_window(flood, cell) && flood->nodes[node_of(flood, cell)].run == flood->run;
}

int32_t flood_cost(const Flood *flood, Cell cell)
{
    return flood->nodes[node_of(flood, cell)].cost;
}

Cell flood_step_back(const Flood *flood, Cell cell)
{
    const Cell step = flood_neighbour((Cell){0, 0}, flood->nodes[node_of(flood, cell)].arrived_by);
    return (Cell){cell.x - step.x, cell.y - step.y};
}
