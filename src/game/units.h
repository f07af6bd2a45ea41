/* Everyday units, for the tables of kinds and tuning. */
#ifndef CUB3D_GAME_UNITS_H
#define CUB3D_GAME_UNITS_H

#include "cub3d/world/world.h"

#define CELLS_A_SECOND(cells) FIXED((double)(cells) / TICKS_PER_SECOND)
#define DEGREES_A_SECOND(degrees) ((degrees)*ANGLE_DEGREE / TICKS_PER_SECOND)
#define EIGHTHS(eighths) ((eighths) * (FIXED_ONE / HEIGHT_ONE))
#define SECONDS(seconds) ((int32_t)((seconds)*TICKS_PER_SECOND + 0.5))

#endif
