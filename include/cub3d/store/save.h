/* Saved games: a playthrough, which outlives any change to a level or to the rules, and a snapshot
 * of the level under way, which is used while it fits. See docs/formats.md. */
#ifndef CUB3D_STORE_SAVE_H
#define CUB3D_STORE_SAVE_H

#include <stddef.h>

#include "cub3d/base/file.h"
#include "cub3d/game/summary.h"

enum { SAVE_VERSION = 2, SAVE_MAX_BYTES = 256 << 20, SAVE_TITLE_SIZE = 256 };

typedef struct {
    char path[PATH_CAPACITY];
    uint64_t identity; /* game_scene_identity; in version 1, Scene.hash */
} SceneName;

/* What a list of saves shows. */
typedef struct {
    char title[SAVE_TITLE_SIZE]; /* the level's, or else its file's name */
    int32_t health;
    uint32_t tick;
    bool is_finished; /* the last level is won */
} SaveLabel;

typedef struct {
    int32_t version;
    int64_t serial;    /* orders a playthrough's saves, on machines without a clock too */
    SceneName first;   /* where it began, by its real path; empty in version 1 */
    SceneName level;   /* from the first scene's folder, or absolute */
    GameOptions entry; /* how the level was entered, and so how to restart it */
    Summary earlier;   /* of the levels before it */
    SaveLabel label;
    size_t snapshot_length;
    uint8_t snapshot[];
} Save;

/* The bytes of a save, which the caller frees. The game's scene must still have its file. */
uint8_t *save_encode(const Game *game, const Summary *earlier, const SceneName *first,
                     int64_t serial, size_t *length, Error *error);

/* Reads any version up to SAVE_VERSION, and checks its checksum. free() the result. */
Save *save_decode(const uint8_t *bytes, size_t length, Error *error);

/* The game exactly as it was; or, if the snapshot no longer fits, as the level was entered, with
 * `*has_restarted` set. Fails only for want of memory. */
Game *save_restore(const Save *save, const Scene *scene, bool *has_restarted, Error *error);

#endif
