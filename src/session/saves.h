/* Which save is read, and which may be replaced. Trouble is a notice, never an exit.
 *
 * The automatic save holds the game that has come furthest. A game that is behind it, because a
 * scene was started afresh or an older save was loaded, is kept in a slot of its own until it
 * overtakes. */
#ifndef CUB3D_SESSION_SAVES_H
#define CUB3D_SESSION_SAVES_H

#include "cub3d/store/save_slots.h"
#include "playthrough.h"

typedef struct Saves Saves;

typedef struct {
    bool has[SLOT_COUNT];
    SaveLabel labels[SLOT_COUNT];
    SaveSlot latest; /* of the automatic and the quick one; SLOT_COUNT if there is neither */
} SaveList;

/* With no folder, nothing is ever saved. Borrows its arguments, and opens the saves of the scene
 * that is loaded. */
Saves *saves_create(const char *folder, bool is_campaign, Playthrough *playthrough,
                    LocalPlayer *player, Error *error);

/* Logs the writes that failed, and how to take up a save that was kept. */
void saves_destroy(Saves *saves);

/* Turns to the saves of the scene that is loaded, or back to the first ones. */
void saves_open_loaded(Saves *saves);
void saves_open_home(Saves *saves);

bool saves_are_kept(const Saves *saves);

/* Only those that can be loaded. One that is damaged is reported and set aside. */
SaveList saves_list(Saves *saves);

/* Whether the automatic save is further on than the game; if so, `label` is filled. */
bool saves_is_ahead(Saves *saves, SaveLabel *label);

/* A save of an older version is stored again at once. */
bool saves_load(Saves *saves, SaveSlot slot, Error *error);

void saves_write_quick(Saves *saves);

/* `replaces_any` is for a new game that the player has confirmed. */
void saves_write_automatic(Saves *saves, bool replaces_any);

/* Reports the writes that have ended. */
void saves_poll(Saves *saves);
void saves_wait(Saves *saves);

#endif
