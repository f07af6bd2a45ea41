/* What a session sounds like. Without a mixer, it only warns of sound files that would not play. */
#ifndef CUB3D_SESSION_LISTENER_H
#define CUB3D_SESSION_LISTENER_H

#include "cub3d/session/session.h"
#include "cub3d/ui/menu.h"
#include "local_player.h"

typedef struct Listener Listener;

/* Borrows the config, and the player whom it warns. */
Listener *listener_create(const SessionConfig *config, LocalPlayer *player, Error *error);
void listener_destroy(Listener *listener);

/* Call after each tick and each run of input. `game` may be NULL. */
void listener_follow(Listener *listener, const Game *game, bool is_running);

void listener_play_menu_cue(Listener *listener, const Game *game, MenuCue menu_cue);

#endif
