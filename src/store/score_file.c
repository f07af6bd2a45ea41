#include "cub3d/store/score_file.h"

#include <stdlib.h>
#include <string.h>

#include "cub3d/base/file.h"
#include "cub3d/store/set_aside.h"

enum { FILE_LIMIT = 64 * 1024 };

static bool is_same_game(const Score *a, const Score *b)
{
    return a->points == b->points && a->levels == b->levels && a->seconds == b->seconds;
}

static int32_t count_same_games(const Score *entries, int32_t count, const Score *score)
{
    int32_t same = 0;
    for (int32_t i = 0; i < count; i++)
        same += is_same_game(&entries[i], score);
    return same;
}

/* Games are told apart by their figures, since one is stored before its initials are known. */
static void merge(Scores *scores, const Scores *stored)
{
    for (int32_t i = 0; i < stored->count; i++) {
        const Score *score = &stored->entries[i];
        if (count_same_games(stored->entries, i + 1, score) >
            count_same_games(scores->entries, scores->count, score))
            scores_add(scores, *score);
    }
}

bool score_file_sync(Scores *scores, const char *folder, Writer *writer, Error *error)
{
    char path[PATH_CAPACITY];
    if (!path_join(path, folder, "scores.txt"))
        return error_set(error, "cannot keep scores in %s: the path is too long", folder);
    writer_wait(writer);
    Scores stored = {0};
    FileContents file = {0};
    if (file_is_regular(path) && !file_read(&file, path, FILE_LIMIT, error))
        return error_prefix(error, "cannot read %s", path);
    const bool is_sound = !file.bytes || scores_parse(&stored, file.bytes, file.size, error);
    free(file.bytes);
    merge(scores, &stored);
    if (!is_sound) {
        error_prefix(error, "%s", path);
        if (!set_aside(path, error))
            return false;
    }
    char before[SCORES_TEXT_SIZE];
    char after[SCORES_TEXT_SIZE];
    scores_format(&stored, before);
    const size_t length = scores_format(scores, after);
    if (is_sound && strcmp(before, after) == 0)
        return true;
    return writer_submit(writer, path, after, length, 0, error) && is_sound;
}
