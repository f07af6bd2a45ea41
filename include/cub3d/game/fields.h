/* How a level was entered and what a run adds up to, as `key=value` lines for a save. */
#ifndef CUB3D_GAME_FIELDS_H
#define CUB3D_GAME_FIELDS_H

#include "cub3d/base/text.h"
#include "cub3d/game/summary.h"

/* The keys are seed, difficulty, peaceful, start.* and carried.*. */
void game_options_write(const GameOptions *options, FILE *stream);

/* The keys are PREFIX.seconds, PREFIX.kills and so on. */
void summary_write(const Summary *summary, const char *prefix, FILE *stream);

/* Each takes one line into a struct that started as game_default_options(), or zeroed. A key that
 * is not theirs is passed over. False if the value is malformed. */
bool game_options_read(GameOptions *options, Span key, Span value);
bool summary_read(Summary *summary, const char *prefix, Span key, Span value);

#endif
