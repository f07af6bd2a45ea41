/* The lights that are carried, and the light that falls on the player. */
#ifndef CUB3D_GAME_TORCHES_H
#define CUB3D_GAME_TORCHES_H

#include "rules.h"

/* Sets each enemy's `torch_on` and the world's beams, from the rest of the game's state alone. */
void torches_list_beams(Game *game);

/* Sets Player.light. */
void torches_measure_light(Game *game);

#endif
