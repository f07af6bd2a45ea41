/* Turns the linear light on a cell's surfaces into its tiles. */
#ifndef LIGHT_FINISH_H
#define LIGHT_FINISH_H

#include "ambience.h"

/* Both arrays are in the order of the layout. */
void finish_below_ceiling(const Ambience *ambience, const CellLayout *layout,
                          const Radiance *radiance, LightTile *tiles);

/* Changes `radiance`. */
void finish_ceiling(const Ambience *ambience, const CellLayout *layout, Radiance *radiance,
                    LightTile *tile);

#endif
