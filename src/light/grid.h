/* Questions that the builder asks about the cells of a world. */
#ifndef LIGHT_GRID_H
#define LIGHT_GRID_H

#include <stddef.h>

#include "cub3d/base/numeric.h"
#include "cub3d/world/world.h"

enum { GRID_MAX_SWEEP = 64 }; /* cells */

/* Whether a block, at rest, covers the whole of a CELL_SECRET cell. */
bool grid_block_rests(const World *world, Cell cell);

/* Whether a cell is filled. A push wall at rest is, so that its light never gives it away. */
static inline bool grid_is_solid(const World *world, Cell cell)
{
    const CellKind kind = world_cell(world, cell.x, cell.y);
    return kind == CELL_WALL || (kind == CELL_SECRET && grid_block_rests(world, cell));
}

/* Whether a cell has no wall, leaf or block. */
static inline bool grid_is_clear(const World *world, Cell cell)
{
    const CellKind kind = world_cell(world, cell.x, cell.y);
    return kind == CELL_OPEN || kind == CELL_PANE;
}

/* NULL if the cell has none. */
static inline const Door *grid_door(const World *world, Cell cell)
{
    if (world_cell(world, cell.x, cell.y) != CELL_DOOR)
        return NULL;
    return &world->doors[world_door_at(world, cell.x, cell.y)];
}

/* The eight cells round one, as the bits of a pattern. Sides have the numbers of their Face, and
 * each corner follows the side that it is clockwise of. */
enum { NEIGHBOUR_COUNT = 8, PATTERN_COUNT = 1 << NEIGHBOUR_COUNT };
extern const Cell NEIGHBOURS[NEIGHBOUR_COUNT];

static inline Cell grid_neighbour(Cell cell, int32_t neighbour)
{
    return (Cell){cell.x + NEIGHBOURS[neighbour].x, cell.y + NEIGHBOURS[neighbour].y};
}

/* The bits of the two sides next to a corner neighbour. */
static inline uint32_t grid_sides_of_corner(int32_t corner)
{
    return 1u << corner % FACE_COUNT | 1u << (corner + 1) % FACE_COUNT;
}

/* A bit for each neighbour that is solid. */
uint32_t grid_pattern(const World *world, Cell cell);

static inline const Terrain *grid_terrain(const World *world, Cell cell)
{
    return scene_terrain_at(world->scene, cell.x, cell.y);
}

/* The height of the gap that two cells have in common, in eighths; 0 or less if there is none. */
static inline int32_t grid_opening(const World *world, Cell a, Cell b)
{
    const Terrain *first = grid_terrain(world, a), *second = grid_terrain(world, b);
    return min_i32(terrain_overhead(first), terrain_overhead(second)) -
           max_i32(first->bottom, second->bottom);
}

/* NULL unless the cell has a whole pane. */
static inline const Pane *grid_pane(const World *world, Cell cell)
{
    if (world_cell(world, cell.x, cell.y) != CELL_PANE)
        return NULL;
    return &world->panes[world_pane_at(world, cell.x, cell.y)];
}

/* Returns whether a straight line may go on through the cell. */
typedef bool SweepVisitor(void *context, Cell cell);

/* Visits every cell that a straight line from inside `origin` could enter, and a few more: those
 * that a walk reaches without ever turning back on either axis. It goes up to `reach` cells, at
 * most GRID_MAX_SWEEP, each way. Cells in line with the origin are visited more than once. */
void grid_sweep(Cell origin, int32_t reach, SweepVisitor *visit, void *context);

#endif
