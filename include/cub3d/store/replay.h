/* Replays: the actions of a run, as text that a person can write. See docs/formats.md. */
#ifndef CUB3D_STORE_REPLAY_H
#define CUB3D_STORE_REPLAY_H

#include <stddef.h>
#include <stdio.h>

#include "cub3d/game/game.h"

enum {
    REPLAY_VERSION = 1,
    REPLAY_MAX_BYTES = 128 << 20,
    REPLAY_MAX_STEPS = 2000000, /* over nine hours of input that changes on every tick */
    REPLAY_MAX_TICKS = 2000000000,
};

typedef struct {
    uint32_t ticks; /* at least 1 */
    Actions actions;
} ReplayStep;

typedef struct {
    GameOptions options; /* the defaults, but for what the header says */
    int32_t rules;       /* GAME_RULES unless the header says otherwise */
    char *scene_path;    /* as written, or NULL */
    bool has_scene_hash;
    uint64_t scene_hash;
    ReplayStep *steps;
    int32_t step_count, step_capacity;
    uint32_t tick_count;
} Replay;

/* All zero is the start. */
typedef struct {
    int32_t step;
    uint32_t ticks_into_step;
} ReplayCursor;

/* Errors read "PATH:LINE:COLUMN: error: ...". */
Replay *replay_load(const char *path, Error *error);
Replay *replay_parse(const char *name, const char *text, size_t length, Error *error);
void replay_destroy(Replay *replay);

/* The next tick's actions; false at the end. */
bool replay_next(const Replay *replay, ReplayCursor *cursor, Actions *actions);

/* False, with a warning to show, if it was made under other rules or for another scene text. */
bool replay_matches(const Replay *replay, const Scene *scene, Error *warning);

/* The scene that a replay read from `replay_path` names: from the replay's folder, else from
 * the working directory, else by its bare name beside the replay. The caller frees it. */
char *replay_find_scene(const Replay *replay, const char *replay_path, Error *error);

/* An empty recording of a game that has not ticked yet. */
Replay *replay_create(const Game *game, Error *error);
bool replay_append(Replay *replay, const Actions *actions, Error *error);

/* The same actions for a number of ticks. */
bool replay_append_ticks(Replay *replay, const Actions *actions, uint32_t ticks, Error *error);

/* The replay's text, which the caller frees. */
char *replay_format(const Replay *replay, size_t *length, Error *error);

/* The parts of that text, for a recording that is written as it grows. `path` is the replay's. */
void replay_write_header(FILE *stream, const Replay *replay, const char *path);
void replay_write_step(FILE *stream, const ReplayStep *step);

/* Writes it whole or not at all, naming the scene so that it is found from any folder. */
bool replay_write(const Replay *replay, const char *path, Error *error);

#endif
