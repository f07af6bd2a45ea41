/* Makes the tiles of a chunk's cells. Different chunks can be painted at once. A cell for which the
 * heap has no room shows ambient light, and stays stale. */
#ifndef LIGHT_PAINT_H
#define LIGHT_PAINT_H

#include "ambience.h"
#include "baked_lamps.h"
#include "moving_lights.h"
#include "underlay.h"

/* All that painting reads. */
typedef struct {
    const World *world;
    const Ambience *ambience;
    const Underlay *underlay;
    const Chunks *chunks;
    const BakedLamps *lamps;
    const MovingLights *moving;
    bool may_keep_sums;
} Painter;

/* The open cells that are due. Those that are not `summed` need their lamps traced first. */
void paint_open_cells(const Painter *painter, Chunk *chunk);

/* The solid cells beside them, once every chunk's open cells are done. */
void paint_solid_cells(const Painter *painter, Chunk *chunk);

#endif
