/* Changing the grid. */
#ifndef CUB3D_WORLD_CELLS_H
#define CUB3D_WORLD_CELLS_H

#include "cub3d/world/world.h"

/* Keeps the cell's marks. */
static inline void cell_set_kind(World *world, Cell cell, CellKind kind)
{
    uint8_t *marked = &world->cells[cell.y * world->width + cell.x];
    *marked = (uint8_t)((*marked & ~CELL_KIND_BITS) | kind);
}

static inline bool cells_are_level(const World *world, Cell a, Cell b)
{
    return world_floor(world, a) == world_floor(world, b) &&
           world_ceiling(world, a) == world_ceiling(world, b);
}

#endif
