/* The large squares of a map in which every cell looks the same. A ray crosses one in a single
 * leap, so that an open hall costs little more to draw than a room. */
#ifndef CUB3D_RENDER_CLEARINGS_H
#define CUB3D_RENDER_CLEARINGS_H

#include "cub3d/base/error.h"
#include "cub3d/world/world.h"

enum { CLEARING_MIN_SHIFT = 3, CLEARING_MIN_SIDE = 1 << CLEARING_MIN_SHIFT };

/* A clearing's side is a power of two, and its corner's coordinates are multiples of that. */
typedef struct {
    int32_t columns, rows; /* of the smallest squares */
    uint8_t shifts[];      /* for each of those: see clearing_shift */
} Clearings;

/* They hold for every world of the same scene, however it is played. */
Clearings *clearings_create(const World *world, Error *error);
void clearings_destroy(Clearings *clearings);

/* log2 of the side of the largest clearing that holds a cell; 0 if none does. Any cell will do. */
static inline int32_t clearing_shift(const Clearings *clearings, Cell cell)
{
    const uint32_t x = (uint32_t)cell.x >> CLEARING_MIN_SHIFT;
    const uint32_t y = (uint32_t)cell.y >> CLEARING_MIN_SHIFT;
    return x < (uint32_t)clearings->columns && y < (uint32_t)clearings->rows
               ? clearings->shifts[y * clearings->columns + x]
               : 0;
}

#endif
