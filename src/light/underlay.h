/* The floor and ceiling of a solid cell. Nobody sees them, but the renderer samples light only
 * every few pixels, and the last sample of a run may fall under the wall that ends it. */
#ifndef LIGHT_UNDERLAY_H
#define LIGHT_UNDERLAY_H

#include "field.h"
#include "grid.h"

typedef struct {
    uint8_t neighbour, sample;
} UnderlayOrigin;

/* For each pattern of solid neighbours and each sample, the two samples of open neighbours that it
 * takes the darker of. They are the same, the nearest, except where two sides are about as near:
 * there the lit one must not show on the dark one. */
typedef struct {
    UnderlayOrigin origins[PATTERN_COUNT][TILE_SAMPLES][2];
} Underlay;

void underlay_init(Underlay *underlay);

/* `neighbours` has a tile for each one that is open in the pattern, and at least one is. */
void underlay_fill(const Underlay *underlay, uint32_t pattern,
                   const LightTile *const neighbours[NEIGHBOUR_COUNT], LightTile *tile);

#endif
