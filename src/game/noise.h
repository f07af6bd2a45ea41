/* Noise spreads along open cells, round corners but not through walls or glass. */
#ifndef CUB3D_GAME_NOISE_H
#define CUB3D_GAME_NOISE_H

#include "rules.h"

/* A faint one turns heads, a clear one is worth a look, and the last two start a search. */
typedef enum { NOISE_FAINT, NOISE_CLEAR, NOISE_LURE, NOISE_ALARMING } NoiseKind;

/* Enemies within `range` cells, as sound travels, attend to the source. */
void noise_make(Game *game, Vec2 source, Fixed range, NoiseKind kind);

void noise_make_unless_sneaking(Game *game, Vec2 source, Fixed range, NoiseKind kind);

/* An enemy that has found the player sends those in earshot to `place`. */
void noise_shout(Game *game, const Enemy *caller, Vec2 place);

#endif
