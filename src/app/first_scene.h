/* What a run starts from. All of it is read and checked before any device is touched. */
#ifndef CUB3D_APP_FIRST_SCENE_H
#define CUB3D_APP_FIRST_SCENE_H

#include "cub3d/session/session.h"
#include "options.h"

/* Owns whatever is not NULL. */
typedef struct {
    Replay *replay;
    Scene *scene;
    Game *game;
    Diagnostics diagnostics;
    bool is_campaign; /* nothing named a scene */
} FirstScene;

/* The kind of session that the options ask for. */
SessionKind first_scene_session_kind(const FirstScene *first, const Options *options);

/* Whether its pictures are left unread, since a title or a saved level comes first. */
bool first_scene_is_bare(const FirstScene *first, const Options *options);

/* Reports its own faults. Free it either way. */
bool first_scene_read(FirstScene *first, const Options *options, Pool *pool,
                      const Progress *progress);
void first_scene_free(FirstScene *first);

#endif
