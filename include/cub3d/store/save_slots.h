/* The files that hold one playthrough's saves. The campaign has a set, and so has each scene that
 * is played by name. Nothing is cached, since another instance may write them too. */
#ifndef CUB3D_STORE_SAVE_SLOTS_H
#define CUB3D_STORE_SAVE_SLOTS_H

#include "cub3d/store/save.h"
#include "cub3d/store/writer.h"

typedef enum {
    SLOT_AUTOMATIC,
    SLOT_QUICK,
    SLOT_BEHIND, /* a game that was left before it had come as far as the automatic save */
    SLOT_COUNT
} SaveSlot;

typedef struct {
    Writer *writer; /* borrowed */
    SceneName first;
    bool is_campaign;
    char paths[SLOT_COUNT][PATH_CAPACITY];
} SaveSlots;

typedef enum {
    SLOT_EMPTY,
    SLOT_SOUND,
    SLOT_DAMAGED,   /* or of a later version: set it aside before the slot is written */
    SLOT_UNREADABLE /* for now: leave it alone */
} SlotState;

typedef struct {
    SlotState state;
    Save *save;  /* when SLOT_SOUND; free() it */
    Error fault; /* in the last two states */
} SlotContents;

/* Finds the slots, in `folder`, of the playthrough that begins at `first`. If they are empty and
 * the scene has moved from where it was last played, its saves are renamed to follow it. */
bool save_slots_open(SaveSlots *slots, const char *folder, const Scene *first, bool is_campaign,
                     Writer *writer, Error *error);

/* Waits for any write that is queued. */
SlotContents save_slots_read(const SaveSlots *slots, SaveSlot slot);

/* Of two sound saves, whether the quick one was written after the automatic one. */
bool save_slots_quick_is_later(const SaveSlots *slots, const Save *automatic, const Save *quick);

/* Where the save's level is now. */
bool save_slots_level_path(const SaveSlots *slots, const Save *save, char out[PATH_CAPACITY]);

/* Queues the file; the outcome comes from writer_poll, with the slot as its tag. */
bool save_slots_write(const SaveSlots *slots, SaveSlot slot, const Game *game,
                      const Summary *earlier, int64_t serial, Error *error);

#endif
