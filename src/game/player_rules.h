/* The player's share of a tick. `pressed` holds the Button bits that became held in it. */
#ifndef CUB3D_GAME_PLAYER_RULES_H
#define CUB3D_GAME_PLAYER_RULES_H

#include "rules.h"

/* movement.c */
void player_move(Game *game, const Actions *actions, uint32_t pressed);

/* use.c */
void player_use(Game *game);

/* pickups.c: the pick-up, hint or exit underfoot. */
void player_visit_cell(Game *game);

/* story.c: reading the note in a cell, if it has one, and showing the hint there. */
void story_read_note(Game *game, Cell cell);
void story_show_hint(Game *game, Cell cell);

/* tools.c */
void player_use_tools(Game *game, uint32_t pressed);
void decoys_tick(Game *game);

/* hands.c */
void player_work_hands(Game *game, const Actions *actions, uint32_t pressed);
void player_raise_weapon(Game *game, Weapon weapon);

/* hits.c */
void player_shoot(Game *game, const WeaponKind *gun);
void player_strike(Game *game);

/* seen.c: a look takes SEEN_PASSES ticks, each filling in the gaps of the others. */
enum { SEEN_PASSES = 4 };
void player_survey(Game *game, uint32_t pass);
size_t seen_word_count(const World *world);
/* These two number the cells in reading order. Finding none gives the number of cells. */
int32_t seen_find(const Game *game, int32_t from, bool is_seen);
void seen_mark(Game *game, int32_t first, int32_t count);

#endif
