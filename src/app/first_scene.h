/* What a run starts from. All of it is read and checked before any device is touched. */
#ifndef CUB3D_APP_FIRST_SCENE_H
#define CUB3D_APP_FIRST_SCENE_H

#include "cub3d/store/replay.h"
#include "options.h"

/* Owns whatever is not NULL. */
typedef struct {
    Replay *replay;
    Scene *scene;
    Game *game;
    Diagnostics diagnostics;
    bool is_campaign; /* nothing named a scene */
} FirstScene;

/* Reports its own faults. Free it either way. */
bool first_scene_read(FirstScene *first, const Options *options, Pool *pool,
                      const Progress *progress);
void first_scene_free(FirstScene *first);

#endif
