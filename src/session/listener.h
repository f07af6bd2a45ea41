/* What a session sounds like. Without a mixer, none of this does any work. */
#ifndef CUB3D_SESSION_LISTENER_H
#define CUB3D_SESSION_LISTENER_H

#include "cub3d/session/session.h"
#include "cub3d/ui/menu.h"

typedef struct Listener Listener;

/* Borrows the config. */
Listener *listener_create(const SessionConfig *config, Error *error);
void listener_destroy(Listener *listener);

/* Call after each tick and each run of input. `game` may be NULL. */
void listener_follow(Listener *listener, const Game *game, bool is_running);

void listener_play_menu_cue(Listener *listener, const Game *game, MenuCue menu_cue);

#endif
