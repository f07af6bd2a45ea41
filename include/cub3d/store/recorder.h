/* Records a game to a replay file, which is on the disk, whole, but for its last seconds. */
#ifndef CUB3D_STORE_RECORDER_H
#define CUB3D_STORE_RECORDER_H

#include "cub3d/game/game.h"

typedef struct Recorder Recorder;

/* Of a game that has not ticked yet. Borrows the path, which is not touched until there is a tick
 * to write. */
Recorder *recorder_create(const Game *game, const char *path, Error *error);
void recorder_destroy(Recorder *recorder);

/* Fails past a replay's limits, or for want of memory; what came before is kept. */
bool recorder_add(Recorder *recorder, const Actions *actions, Error *error);

/* Call often: every few seconds it has the file written again. Never waits for the disk. False
 * tells, once, that such a write has failed; later ones are still tried. */
bool recorder_poll(Recorder *recorder, int64_t now_us, Error *error);

/* Writes all of it, and waits for the disk. */
bool recorder_finish(Recorder *recorder, Error *error);

#endif
