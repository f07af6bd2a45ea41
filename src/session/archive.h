/* What a session keeps on disk: saves, scores and settings. Trouble is a notice, never an exit. */
#ifndef CUB3D_SESSION_ARCHIVE_H
#define CUB3D_SESSION_ARCHIVE_H

#include "cub3d/session/session.h"
#include "cub3d/store/save.h"
#include "cub3d/store/scores.h"
#include "cub3d/ui/notices.h"

typedef enum { SLOT_AUTOMATIC, SLOT_QUICK, SLOT_COUNT } SaveSlot;

typedef struct Archive Archive;

/* A game as it was saved. The caller owns the scene and the game. */
typedef struct {
    Scene *scene; /* NULL if the game is of the scene already loaded */
    Game *game;
    Summary earlier;
} Restored;

/* The campaign has one pair of saves, and so has each other first scene. Borrows the config and
 * the notices. */
Archive *archive_create(const SessionConfig *config, const Scene *first, Notices *notices,
                        Error *error);

/* Waits for the writes still queued. */
void archive_destroy(Archive *archive);

/* Reports the writes that have ended. True if there were any. */
bool archive_poll(Archive *archive);

bool archive_can_save(const Archive *archive);
bool archive_has(const Archive *archive, SaveSlot slot);

/* The one written last; SLOT_AUTOMATIC if there is none. */
SaveSlot archive_latest(const Archive *archive);

void archive_save(Archive *archive, SaveSlot id, const Game *game, const Summary *earlier);

/* A save that is damaged, or whose scene has changed, is reported and kept aside. */
bool archive_restore(Archive *archive, SaveSlot id, const Scene *loaded, Restored *restored);

void archive_read_scores(Archive *archive, Scores *scores);
void archive_write_scores(Archive *archive, const Scores *scores);

/* Writes what the menus have changed since the last call, if anything. */
void archive_write_settings(Archive *archive);

#endif
