#include "cub3d/store/save_slots.h"

#include <dirent.h>
#include <errno.h>
#include <fnmatch.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "cub3d/base/hash.h"
#include "cub3d/game/snapshot.h"

enum { STEM_SIZE = sizeof "scene-0123456789abcdef" };

static bool name_slots(char paths[SLOT_COUNT][PATH_CAPACITY], const char *folder, const char *stem)
{
    static const char *const SUFFIXES[SLOT_COUNT] = {".save", "-quick.save", "-behind.save"};
    bool fits = true;
    for (SaveSlot slot = 0; slot < SLOT_COUNT; slot++)
        fits &= snprintf(paths[slot], PATH_CAPACITY, "%s/%.*s%s", folder, STEM_SIZE - 1, stem,
                         SUFFIXES[slot]) < PATH_CAPACITY;
    return fits;
}

static SlotContents read_file(const char *path)
{
    SlotContents contents = {.state = SLOT_SOUND};
    FileContents file;
    if (!file_read(&file, path, SAVE_MAX_BYTES, &contents.fault)) {
        contents.state = errno == ENOENT || errno == ENOTDIR ? SLOT_EMPTY
                         : errno == EFBIG                    ? SLOT_DAMAGED
                                                             : SLOT_UNREADABLE;
    } else {
        contents.save = save_decode((const uint8_t *)file.bytes, file.size, &contents.fault);
        if (!contents.save)
            contents.state = error_is_no_memory(&contents.fault) ? SLOT_UNREADABLE : SLOT_DAMAGED;
        free(file.bytes);
    }
    if (!contents.save)
        error_prefix(&contents.fault, "cannot load %s", path);
    return contents;
}

/* A scene of the same name and content, where none is any more. */
static bool began_where_it_was(const char *save_path, const SceneName *first)
{
    Save *save = read_file(save_path).save;
    const bool has_moved = save && save->first.identity == first->identity &&
                           strcmp(path_name(save->first.path), path_name(first->path)) == 0 &&
                           !file_is_regular(save->first.path);
    free(save);
    return has_moved;
}

static void follow_move(const SaveSlots *slots, const char *folder)
{
    DIR *listing = opendir(folder);
    if (!listing)
        return;
    for (const struct dirent *entry = readdir(listing); entry; entry = readdir(listing)) {
        char path[PATH_CAPACITY];
        char old_paths[SLOT_COUNT][PATH_CAPACITY];
        if (fnmatch("scene-*.save", entry->d_name, 0) != 0 ||
            !path_join(path, folder, entry->d_name) || !began_where_it_was(path, &slots->first) ||
            !name_slots(old_paths, folder, entry->d_name))
            continue;
        for (SaveSlot slot = 0; slot < SLOT_COUNT; slot++)
            rename(old_paths[slot], slots->paths[slot]);
        break;
    }
    closedir(listing);
}

bool save_slots_open(SaveSlots *slots, const char *folder, const Scene *first, bool is_campaign,
                     Writer *writer, Error *error)
{
    *slots = (SaveSlots){writer, .first.identity = game_scene_identity(first), is_campaign};
    const char *real_path = realpath(first->path, slots->first.path);
    if (!real_path)
        return error_set_errno(error, "cannot save: the scene %s", first->path);
    char stem[STEM_SIZE] = "campaign";
    if (!is_campaign)
        snprintf(stem, sizeof stem, "scene-%016" PRIx64,
                 hash_bytes(HASH_START, real_path, strlen(real_path)));
    if (!name_slots(slots->paths, folder, stem))
        return error_set(error, "cannot save in %s: the path is too long", folder);
    if (!is_campaign && !file_is_regular(slots->paths[SLOT_AUTOMATIC]) &&
        !file_is_regular(slots->paths[SLOT_QUICK]))
        follow_move(slots, folder);
    return true;
}

SlotContents save_slots_read(const SaveSlots *slots, SaveSlot slot)
{
    writer_wait(slots->writer);
    return read_file(slots->paths[slot]);
}

static time_t time_written(const char *path)
{
    struct stat status;
    return stat(path, &status) == 0 ? status.st_mtime : 0;
}

/* Version 1 has no serial numbers, and goes by the files' times. */
bool save_slots_quick_is_later(const SaveSlots *slots, const Save *automatic, const Save *quick)
{
    if (quick->serial != automatic->serial)
        return quick->serial > automatic->serial;
    return time_written(slots->paths[SLOT_QUICK]) > time_written(slots->paths[SLOT_AUTOMATIC]);
}

/* The campaign's levels lie together, wherever a save of version 1 last saw them. */
bool save_slots_level_path(const SaveSlots *slots, const Save *save, char out[PATH_CAPACITY])
{
    char folder[PATH_CAPACITY];
    path_folder(folder, slots->first.path);
    return path_join(out, folder,
                     slots->is_campaign && save->version == 1 ? path_name(save->level.path)
                                                              : save->level.path);
}

bool save_slots_write(const SaveSlots *slots, SaveSlot slot, const Game *game,
                      const Summary *earlier, int64_t serial, Error *error)
{
    size_t length = 0;
    uint8_t *bytes = save_encode(game, earlier, &slots->first, serial, &length, error);
    const bool queued =
        bytes && writer_submit(slots->writer, slots->paths[slot], bytes, length, (int)slot, error);
    free(bytes);
    return queued;
}
