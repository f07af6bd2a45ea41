/* What more than one mode can do to the playthrough. Each returns where that leads; one that fails
 * says why on the screen, and stays. */
#ifndef CUB3D_SESSION_MOVES_H
#define CUB3D_SESSION_MOVES_H

#include "mode.h"

/* Into the game that is loaded: by way of its briefing, if it has not begun. */
Transition move_into_level(const Parts *parts);

/* From the playthrough's first scene. */
Transition move_to_new_game(const Parts *parts, Difficulty difficulty);

/* The same from a later level of the campaign, which replaces no save that is further on. */
Transition move_to_reached_level(const Parts *parts, int32_t index, Difficulty difficulty);

/* A scene chosen from the title goes on from its save, if it has one. */
Transition move_to_scene(const Parts *parts, const char *path);

Transition move_to_save(const Parts *parts, SaveSlot slot);
Transition move_to_retry(const Parts *parts);
Transition move_to_next_level(const Parts *parts);
Transition move_out_of_game(const Parts *parts);

/* Saves the game that is under way, unless it is lost. */
void save_automatically(const Parts *parts);

/* False if the old scene stays. */
bool reload_scene(const Parts *parts);

/* Says so if the automatic save is further on than the game, and how to take it up. */
void tell_of_save_ahead(const Parts *parts);

#endif
