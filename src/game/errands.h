/* Going to a wall to work it: an alarm panel, or the switch of lamps that have been put out. */
#ifndef CUB3D_GAME_ERRANDS_H
#define CUB3D_GAME_ERRANDS_H

#include "rules.h"

/* Each sends the enemy to the nearest one that it can walk to, unless another is on its way. */
void errand_seek_alarm(Game *game, Enemy *enemy);
void errand_seek_switch(Game *game, Enemy *enemy, uint8_t group);

/* One tick of the errand that the enemy has. */
void errand_run(Game *game, Enemy *enemy, Fixed speed);

#endif
