/* Makes the tiles of a chunk's cells. Both return false if memory ran out for a cell, which then
 * shows ambient light. Different chunks can be painted at once. */
#ifndef LIGHT_PAINT_H
#define LIGHT_PAINT_H

#include "builder.h"

/* The open cells that are due. */
bool paint_open_cells(const LightBuilder *builder, const World *world, Chunk *chunk);

/* The solid cells beside them, once every chunk's open cells are done. */
bool paint_solid_cells(const LightBuilder *builder, const World *world, Chunk *chunk);

/* The same tile on every surface. */
static inline CellLight cell_light_uniform(const LightTile *tile)
{
    return (CellLight){.floor = tile, .ceiling = tile, .walls = {tile, tile, tile, tile}};
}

#endif
