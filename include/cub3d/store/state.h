/* The text of `--state`: one key=value a line. See docs/formats.md. */
#ifndef CUB3D_STORE_STATE_H
#define CUB3D_STORE_STATE_H

#include <stdio.h>

#include "cub3d/game/summary.h"

/* `earlier` is of the levels before this one, and `frame_hash` of the last frame's pixels. The
 * game may be NULL. The caller checks the stream for errors. */
void state_report(FILE *stream, const Game *game, const Summary *earlier, uint64_t frame_hash);

#endif
