/* The campaign's levels that have been reached, with the best time and rank of each. */
#ifndef CUB3D_SESSION_RECORDS_H
#define CUB3D_SESSION_RECORDS_H

#include "local_player.h"

typedef struct Records Records;

/* With no folder it stays empty. Borrows its arguments. */
Records *records_create(const char *folder, const SceneOptions *options, LocalPlayer *player,
                        Error *error);

/* Waits for the disk. */
void records_destroy(Records *records);

/* Reports a write that has failed. */
void records_poll(Records *records);

/* Each passes over a scene that is not the campaign's. To reach a level is to have reached those
 * before it. */
void records_note_reached(Records *records, const Scene *scene);
void records_note_won(Records *records, const Game *game);

/* In the campaign's order. It lasts until the next of the two calls above. */
MenuLevels records_list(const Records *records);
int32_t records_count(const Records *records);
const char *records_path(const Records *records, int32_t index);

#endif
