/* Everything that changes as a game is played, as lines of text:
 *
 *     player position=98304,98304 health=90 holding=pistol ...
 *     door 5,1 open=65536 opening=1 locked=0
 *
 * Fields go by name and things by their cell. What a snapshot does not mention stays as in a fresh
 * game, and what this release does not know is passed over, so no change to the game discards one.
 * One list of fields serves the hash and saves, so neither can miss what the other holds. */
#ifndef CUB3D_GAME_SNAPSHOT_H
#define CUB3D_GAME_SNAPSHOT_H

#include <stddef.h>

#include "cub3d/game/game.h"

typedef void SnapshotSink(void *context, const uint8_t *bytes, size_t size);

void snapshot_write(const Game *game, SnapshotSink *sink, void *context);

/* Takes a game fresh from the same scene and options to where the snapshot was written. Any bytes
 * are safe; if they describe no possible game it fails, and the game is only fit to destroy. */
bool snapshot_read(Game *game, const uint8_t *bytes, size_t size, Error *error);

/* The same for the 32-bit words of a version 1 save. */
bool snapshot_read_v1(Game *game, const uint8_t *bytes, size_t size, Error *error);

/* Equal for two scenes that differ only in comments, spacing, pictures, colours, words, sounds or
 * the characters that name their tiles. It walks the whole map, so keep the result. */
uint64_t game_scene_identity(const Scene *scene);

#endif
