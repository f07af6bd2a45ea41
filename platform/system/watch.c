/* Files are looked at rather than listened to: that works on every system, and on shared folders,
 * such as Windows' under WSL, which send no notice of a change. */
#include "cub3d/platform/watch.h"

#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "cub3d/base/hash.h"
#include "cub3d/platform/system.h"

#ifdef __APPLE__
#define st_ctim st_ctimespec
#endif

/* Editors save in several steps, so a change counts once a second look finds no further one. */
static const int64_t LOOK_INTERVAL = (int64_t)40 * NANOSECONDS_PER_MILLISECOND;

typedef struct {
    char *path;
    uint64_t stamp;
} Entry;

struct Watch {
    Entry *entries;
    size_t count;
    bool has_changed;
    int64_t next_look;
};

/* Differs after any write, replacement or change of a link's target. 0 for a missing file. */
static uint64_t stamp_of(const char *path)
{
    struct stat file;
    if (stat(path, &file) != 0)
        return 0;
    const int64_t facts[] = {(int64_t)file.st_ino, file.st_size, file.st_mtime, file.st_ctim.tv_sec,
                             file.st_ctim.tv_nsec};
    return hash_bytes(HASH_START, facts, sizeof facts);
}

/* A file that was saved again while it was being loaded must still count as changed. */
static uint64_t last_stamp_of(const Watch *watch, const char *path)
{
    for (size_t i = 0; i < watch->count; i++)
        if (strcmp(watch->entries[i].path, path) == 0)
            return watch->entries[i].stamp;
    return stamp_of(path);
}

static void free_entries(Entry *entries, size_t count)
{
    for (size_t i = 0; i < count; i++)
        free(entries[i].path);
    free(entries);
}

Watch *watch_create(Error *error)
{
    Watch *watch = calloc(1, sizeof *watch);
    if (!watch)
        error_no_memory(error);
    return watch;
}

void watch_destroy(Watch *watch)
{
    if (watch)
        free_entries(watch->entries, watch->count);
    free(watch);
}

bool watch_set_files(Watch *watch, char *const paths[], size_t count, Error *error)
{
    Entry *entries = calloc(count + 1, sizeof *entries);
    if (!entries)
        return error_no_memory(error);
    for (size_t i = 0; i < count; i++) {
        entries[i] = (Entry){strdup(paths[i]), last_stamp_of(watch, paths[i])};
        if (!entries[i].path) {
            free_entries(entries, i);
            return error_no_memory(error);
        }
    }
    free_entries(watch->entries, watch->count);
    watch->entries = entries;
    watch->count = count;
    return true;
}

bool watch_poll(Watch *watch)
{
    if (system_now() < watch->next_look)
        return false;
    watch->next_look = system_now() + LOOK_INTERVAL;
    bool is_changing = false;
    for (size_t i = 0; i < watch->count; i++) {
        const uint64_t stamp = stamp_of(watch->entries[i].path);
        is_changing |= stamp != watch->entries[i].stamp;
        watch->entries[i].stamp = stamp;
    }
    const bool has_settled = watch->has_changed && !is_changing;
    watch->has_changed = is_changing;
    return has_settled;
}
