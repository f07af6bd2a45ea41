/* What the rest of the world asks of its push walls. */
#ifndef CUB3D_WORLD_PUSH_WALL_H
#define CUB3D_WORLD_PUSH_WALL_H

#include "cub3d/world/world.h"

/* Marks the cells that restored walls cover. False if one could not have got where it is. */
bool push_walls_resume(World *world);

#endif
