/* The session's one way from a scene's name to a Level. */
#ifndef CUB3D_SESSION_LOADER_H
#define CUB3D_SESSION_LOADER_H

#include "cub3d/store/save.h"
#include "local_player.h"

typedef struct Loader Loader;

typedef struct {
    const char *path;
    GameOptions options; /* a start that is not floor gives way to the spawn */
    const Save *save;    /* if not NULL, it takes the options' place */
    bool reads_afresh;   /* even if it is the scene that is loaded */
} LevelOrder;

/* With `skips_refused`, a refused scene is logged once and gives way to the one after it. Borrows
 * the options and the player, who is shown each scene's warnings. */
Loader *loader_create(const SceneOptions *options, bool skips_refused, LocalPlayer *player,
                      Error *error);
void loader_destroy(Loader *loader);

/* Replaces `*level`, or only its game. On failure the old game goes on. A save that no longer fits
 * restarts its level, and the player is told so. */
bool loader_load(Loader *loader, Level **level, const LevelOrder *order, Error *error);

#endif
