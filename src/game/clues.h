/* What the player leaves for guards to notice: a door open, a lamp out, a wreck. */
#ifndef CUB3D_GAME_CLUES_H
#define CUB3D_GAME_CLUES_H

#include "rules.h"

/* A clue lapses once it is noticed or put right. When there is no room, the oldest gives way. */
void clue_leave(Game *game, ClueKind kind, Cell cell);

void clues_tick(Game *game);

/* One tick of a dead enemy. */
void clue_show_wreck(Game *game, Enemy *wreck);

#endif
