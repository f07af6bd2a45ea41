/* A save is a first line, a replay of no ticks that says how the scene was entered, a NUL, the
 * summary of the levels before, the game's snapshot, and a checksum of all those. */
#include "cub3d/store/save.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "cub3d/base/file.h"
#include "cub3d/base/hash.h"
#include "cub3d/base/text.h"
#include "cub3d/game/snapshot.h"
#include "cub3d/store/replay.h"

#define SAVE_MAGIC "cub3d-save"

enum { CHECKSUM_BYTES = sizeof(uint64_t), SUMMARY_WORDS = 10, MAX_KEPT = 10000 };

_Static_assert(sizeof(Summary) == SUMMARY_WORDS * sizeof(int32_t), "it is stored as it lies");

static void write_to_stream(void *stream, const uint8_t *bytes, size_t size)
{
    fwrite(bytes, 1, size, stream);
}

static uint8_t *join_parts(const Game *game, const Summary *earlier, const char *header,
                           size_t *length)
{
    char *bytes = NULL;
    FILE *stream = open_memstream(&bytes, length);
    if (!stream)
        return NULL;
    fprintf(stream, "%s %d\n%s%c", SAVE_MAGIC, SAVE_VERSION, header, '\0');
    fwrite(earlier, sizeof *earlier, 1, stream);
    snapshot_write(game, write_to_stream, stream);
    bool is_whole = fflush(stream) == 0;
    if (is_whole) {
        const uint64_t checksum = hash_bytes(HASH_START, bytes, *length);
        fwrite(&checksum, CHECKSUM_BYTES, 1, stream);
        is_whole = !ferror(stream);
    }
    if (fclose(stream) == 0 && is_whole)
        return (uint8_t *)bytes;
    free(bytes);
    return NULL;
}

uint8_t *save_encode(const Game *game, const Summary *earlier, size_t *length, Error *error)
{
    char path[PATH_CAPACITY];
    if (!realpath(game->scene->path, path)) {
        error_set_errno(error, "cannot save: the scene %s", game->scene->path);
        return NULL;
    }
    if (strpbrk(path, "\r\n")) {
        error_set(error, "cannot save: the scene's path has a line break in it");
        return NULL;
    }
    const Replay entry = {
        .options = game->options,
        .rules = GAME_RULES,
        .scene_path = path,
        .has_scene_hash = true,
        .scene_hash = game->scene->hash,
    };
    char *header = replay_format(&entry, length, error);
    uint8_t *bytes = header ? join_parts(game, earlier, header, length) : NULL;
    if (!bytes)
        error_no_memory(error);
    free(header);
    return bytes;
}

bool save_submit(Writer *writer, const Game *game, const Summary *earlier, const char *path,
                 int tag, Error *error)
{
    size_t length = 0;
    uint8_t *bytes = save_encode(game, earlier, &length, error);
    const bool queued = bytes && writer_submit(writer, path, bytes, length, tag, error);
    free(bytes);
    return queued;
}

static bool find_parts(Span file, Span *header, Span *snapshot, Error *error)
{
    Span first, rest;
    int64_t version = 0;
    if (!span_split(file, '\n', &first, &rest) || !span_is(span_next_word(&first), SAVE_MAGIC) ||
        !span_to_integer(span_trim(first), 1, INT32_MAX, &version))
        return error_set(error, "it is damaged, or not a save at all");
    if (version > SAVE_VERSION)
        return error_set(error, "it is of version %d, and needs a newer cub3d", (int)version);

    if (!span_split(rest, '\0', header, snapshot) || snapshot->length < CHECKSUM_BYTES)
        return error_set(error, "it is damaged: its end is missing");
    snapshot->length -= CHECKSUM_BYTES;
    const uint64_t checksum = hash_bytes(HASH_START, file.start, file.length - CHECKSUM_BYTES);
    if (memcmp(&checksum, snapshot->start + snapshot->length, CHECKSUM_BYTES) != 0)
        return error_set(error, "it is damaged: its checksum is wrong");
    return true;
}

static bool take_summary(Span *rest, Summary *summary)
{
    int32_t words[SUMMARY_WORDS];
    if (rest->length < sizeof words)
        return false;
    memcpy(words, rest->start, sizeof words);
    *rest = span_skip(*rest, sizeof words);
    for (int32_t i = 0; i < SUMMARY_WORDS; i++)
        if (words[i] < 0 || words[i] > SUMMARY_MAX)
            return false;
    memcpy(summary, words, sizeof words);
    return true;
}

/* Takes the path from `entry`. */
static Save *assemble(Replay *entry, Span snapshot, Error *error)
{
    Summary earlier;
    if (!entry->scene_path || !take_summary(&snapshot, &earlier)) {
        error_set(error, "it is damaged: it lacks its scene or the totals of earlier levels");
        return NULL;
    }
    Save *save = malloc(sizeof *save + snapshot.length);
    if (!save) {
        error_no_memory(error);
        return NULL;
    }
    *save = (Save){entry->scene_path, entry->scene_hash, entry->options, earlier, snapshot.length};
    memcpy(save->snapshot, snapshot.start, snapshot.length);
    entry->scene_path = NULL;
    return save;
}

Save *save_decode(const char *name, const uint8_t *bytes, size_t length, Error *error)
{
    Span header = {"", 0}, snapshot = {"", 0};
    Replay *entry = find_parts((Span){(const char *)bytes, length}, &header, &snapshot, error)
                        ? replay_parse("header", header.start, header.length, error)
                        : NULL;
    Save *save = entry ? assemble(entry, snapshot, error) : NULL;
    replay_destroy(entry);
    if (!save)
        error_prefix(error, "cannot load %s", name);
    return save;
}

Save *save_load(const char *path, Error *error)
{
    FileContents contents;
    if (!file_read(&contents, path, SAVE_MAX_BYTES, error)) {
        error_prefix(error, "cannot load %s", path);
        return NULL;
    }
    Save *save = save_decode(path, (const uint8_t *)contents.bytes, contents.size, error);
    free(contents.bytes);
    return save;
}

void save_destroy(Save *save)
{
    if (save)
        free(save->scene_path);
    free(save);
}

Game *save_restore(const Save *save, const Scene *scene, Error *error)
{
    if (save->scene_hash != scene->hash) {
        error_set(error, "the scene %s has changed since the game was saved", scene->path);
        return NULL;
    }
    Game *game = game_create(scene, &save->options, error);
    const bool is_text = save->snapshot_length > 4 && memcmp(save->snapshot, "game ", 5) == 0;
    if (game && (is_text ? snapshot_read : snapshot_read_v1)(game, save->snapshot,
                                                             save->snapshot_length, error))
        return game;
    game_destroy(game);
    error_prefix(error, "cannot go on from the save");
    return NULL;
}

static bool find_free_name(char name[PATH_CAPACITY], const char *path)
{
    for (int32_t number = 1; number <= MAX_KEPT; number++) {
        struct stat status;
        if (snprintf(name, PATH_CAPACITY, "%s.kept-%d", path, number) >= PATH_CAPACITY) {
            errno = ENAMETOOLONG;
            return false;
        }
        if (lstat(name, &status) != 0)
            return errno == ENOENT;
    }
    errno = EEXIST;
    return false;
}

char *save_set_aside(const char *path, Error *error)
{
    char *name = malloc(PATH_CAPACITY);
    if (name && find_free_name(name, path) && rename(path, name) == 0)
        return name;
    error_set_errno(error, "cannot set %s aside", path);
    free(name);
    return NULL;
}
