/* What a cabinet's visitor earns. */
#ifndef CUB3D_SESSION_POINTS_H
#define CUB3D_SESSION_POINTS_H

#include "cub3d/game/game.h"

/* In this try at this level. */
int32_t points_of(const Game *game);

#endif
