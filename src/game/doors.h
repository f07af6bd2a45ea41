/* Doors and push walls among bodies. */
#ifndef CUB3D_GAME_DOORS_H
#define CUB3D_GAME_DOORS_H

#include "rules.h"

/* Sets a door moving the other way. */
void door_reverse(Game *game, Door *door);

bool doorway_is_occupied(const Game *game, const Door *door);

bool door_is_held_by_alarm(const Game *game, const Door *door);

/* Whether a switch or the alarm has charge of it, so that no hand moves it. */
bool door_is_sealed(const Game *game, const Door *door);

/* Ticks the world, except that nothing shuts on a body or slides over one. */
void doors_tick(Game *game);

#endif
