/* How tall walls and the masonry over doors, windows and rooms stand under the open sky. */
#ifndef CUB3D_SCENE_ROOFS_H
#define CUB3D_SCENE_ROOFS_H

#include "terrain_table.h"

void roofs_settle(TerrainTable *table);

#endif
