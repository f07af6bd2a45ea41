/* A cheapest-first spread over the grid, for routes and for noise. It works in a window round its
 * start, so neither its time nor its memory depends on the size of the map. */
#ifndef CUB3D_GAME_FLOOD_H
#define CUB3D_GAME_FLOOD_H

#include "cub3d/game/game.h"

enum {
    FLOOD_SIDE = 256,
    FLOOD_MAX_VISITS = 4096,
    FLOOD_GOAL_VISITS = 512, /* a goal that takes more is for far_routes.h */
    FLOOD_QUEUE_CAPACITY = 4 * FLOOD_MAX_VISITS,
    FLOOD_STRAIGHT = 12, /* the cost of a step; 17/12 is the root of 2 to a part in 500 */
    FLOOD_DIAGONAL = 17,
    FLOOD_BLOCKED = -1,
    FLOOD_STEP_COUNT = 8,
};

/* What a step to one of the eight neighbours costs on top of its length, or FLOOD_BLOCKED. */
typedef int32_t FloodToll(const Game *game, Cell from, Cell to);

/* The four faces, then the diagonal clockwise of each. */
static inline Cell flood_neighbour(Cell cell, int32_t step)
{
    static const Cell STEPS[FLOOD_STEP_COUNT] = {{0, -1}, {1, 0}, {0, 1},  {-1, 0},
                                                 {1, -1}, {1, 1}, {-1, 1}, {-1, -1}};
    return (Cell){cell.x + STEPS[step].x, cell.y + STEPS[step].y};
}

/* Walls and plain level floor, which is most of any map, are the same to every toll. */
static inline int32_t flood_toll(const Game *game, FloodToll *toll, Cell from, Cell to)
{
    const World *world = game->world;
    const uint32_t marked = world_marked_cell(world, to.x, to.y);
    if (marked == CELL_WALL)
        return FLOOD_BLOCKED;
    const bool is_plain =
        marked == CELL_OPEN && (from.x == to.x || from.y == to.y ||
                                (world_marked_cell(world, from.x, to.y) == CELL_OPEN &&
                                 world_marked_cell(world, to.x, from.y) == CELL_OPEN &&
                                 world_cell(world, from.x, from.y) == CELL_OPEN));
    return is_plain ? 0 : toll(game, from, to);
}

typedef struct {
    Cell start;
    const Cell *goal; /* head for this cell and stop there; or NULL to spread evenly */
    int32_t max_cost; /* at most UINT16_MAX */
    FloodToll *toll;
} FloodRequest;

typedef struct {
    uint16_t run; /* the rest holds only if this is the flood's own */
    uint16_t cost;
    uint8_t arrived_by;
    bool is_visited;
} FloodNode;

/* Starts zeroed. */
typedef struct {
    FloodNode nodes[FLOOD_SIDE * FLOOD_SIDE];
    uint64_t queue[FLOOD_QUEUE_CAPACITY]; /* a binary heap */
    int32_t queued;
    uint16_t run;

    Cell start;
    Cell nearest; /* the goal, or the cell reached that is nearest to it */
    int32_t visits;
    bool is_cut_short; /* by the window or a limit, so more might have been reached */
} Flood;

void flood_run(Flood *flood, const Game *game, const FloodRequest *request);

bool flood_reached(const Flood *flood, Cell cell);

/* For a cell that was reached: the cost of the way there. */
int32_t flood_cost(const Flood *flood, Cell cell);

/* For a cell that was reached, other than the start: the one before it on the way. */
Cell flood_step_back(const Flood *flood, Cell cell);

#endif
