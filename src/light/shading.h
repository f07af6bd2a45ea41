/* Adds light to the surfaces of one cell, whose `tiles` are in the order of its layout. */
#ifndef LIGHT_SHADING_H
#define LIGHT_SHADING_H

#include "footprint.h"
#include "layout.h"

/* For a footprint whose direct light reaches the cell. A cone leaves the ceiling alone. */
void shading_add_direct(Radiance *tiles, const CellLayout *layout, const Footprint *footprint,
                        const World *world);

/* Starts every tile afresh. `bounce` has the light at the cell's four corners. */
void shading_set_bounce(Radiance *tiles, const CellLayout *layout,
                        const Lanes bounce[CHANNEL_COUNT]);

#endif
