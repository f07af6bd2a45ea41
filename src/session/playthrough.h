/* One way through a chain of levels: which is loaded, how it was entered, and the totals so far.
 * Whatever fails leaves the game as it was. */
#ifndef CUB3D_SESSION_PLAYTHROUGH_H
#define CUB3D_SESSION_PLAYTHROUGH_H

#include "loader.h"

typedef struct Playthrough Playthrough;

/* Takes the level, even when it fails; it is the home scene, and may be NULL. Borrows the loader.
 */
Playthrough *playthrough_create(Level *level, Loader *loader, bool counts_points, Error *error);
void playthrough_destroy(Playthrough *playthrough);

Level *playthrough_level(const Playthrough *playthrough);
const Game *playthrough_game(const Playthrough *playthrough);

/* The scene that the session began with, and the options that it was given. */
const char *playthrough_home(const Playthrough *playthrough);
GameOptions playthrough_home_options(const Playthrough *playthrough);

/* Where this playthrough began: at home, unless another scene was chosen from the title. */
const char *playthrough_first(const Playthrough *playthrough);
bool playthrough_is_from_home(const Playthrough *playthrough);

/* False behind a title or an attract loop, where the game is nobody's. */
bool playthrough_is_under_way(const Playthrough *playthrough);

/* The levels before this one; this one, with the points of its best try; and both together. */
const Summary *playthrough_earlier(const Playthrough *playthrough);
Summary playthrough_present(const Playthrough *playthrough);
Summary playthrough_total(const Playthrough *playthrough);

/* Names the scene that the next begin or resume belongs to. */
void playthrough_choose_first(Playthrough *playthrough, const char *path);

/* Starts at `path`, which comes after that many levels. */
bool playthrough_begin(Playthrough *playthrough, const char *path, const GameOptions *options,
                       int32_t levels_before, Error *error);
bool playthrough_resume(Playthrough *playthrough, const char *path, const Save *save, Error *error);
bool playthrough_retry(Playthrough *playthrough, Error *error);

/* The scene that the won level leads to, or NULL. */
const char *playthrough_next(const Playthrough *playthrough);
bool playthrough_advance(Playthrough *playthrough, Error *error);

/* Reads the scene again, and keeps the player's place. */
bool playthrough_reload(Playthrough *playthrough, Error *error);

/* Leaves the game loaded, but nobody's. */
void playthrough_end(Playthrough *playthrough);

/* Ends it, and loads a scene to be looked at. */
bool playthrough_show(Playthrough *playthrough, const char *path, const GameOptions *options,
                      Error *error);

/* Takes a level that is ready, or NULL, and gives up the one that it had. */
Level *playthrough_swap_level(Playthrough *playthrough, Level *level);

#endif
