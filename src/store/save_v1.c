/* After its first line come a replay of no ticks that says how the scene was entered, a NUL, the
 * totals of the levels before, the snapshot, and a checksum of all those. */
#include "save_v1.h"

#include <string.h>

#include "cub3d/base/hash.h"
#include "cub3d/store/replay.h"

enum { WORD_BYTES = 4, CHECKSUM_BYTES = 8, TOTALS_WORDS = 10 };
enum { TICK_WORD = 0, HEALTH_WORD = 27 }; /* of the snapshot */

static uint64_t little_endian(const char *bytes, int32_t count)
{
    uint64_t value = 0;
    while (count-- > 0)
        value = value << 8 | (uint8_t)bytes[count];
    return value;
}

static uint32_t word_at(Span words, size_t index)
{
    return (uint32_t)little_endian(words.start + index * WORD_BYTES, WORD_BYTES);
}

static bool read_totals(Summary *totals, Span words)
{
    int32_t *const fields[TOTALS_WORDS] = {&totals->seconds,
                                           &totals->tally.kills,
                                           &totals->tally.secrets,
                                           &totals->tally.collectibles,
                                           &totals->tally.collectible_total,
                                           &totals->tally.times_seen,
                                           &totals->enemy_total,
                                           &totals->secret_total,
                                           &totals->points,
                                           &totals->levels_won};
    for (size_t i = 0; i < TOTALS_WORDS; i++) {
        if (word_at(words, i) > SUMMARY_MAX)
            return false;
        *fields[i] = (int32_t)word_at(words, i);
    }
    return true;
}

static bool read_entry(Save *save, Span text, Error *error)
{
    Replay *entry = replay_parse("its header", text.start, text.length, error);
    if (!entry)
        return false;
    const bool names_level =
        entry->scene_path && path_join(save->level.path, "", entry->scene_path);
    save->level.identity = entry->scene_hash;
    save->entry = entry->options;
    replay_destroy(entry);
    return names_level || error_set(error, "it is damaged: it names no scene");
}

bool save_v1_read(Save *save, Span file, Span *snapshot, Error *error)
{
    Span first_line, rest, header, words;
    if (!span_split(file, '\n', &first_line, &rest) || !span_split(rest, '\0', &header, &words) ||
        words.length < (TOTALS_WORDS + HEALTH_WORD + 1) * WORD_BYTES + CHECKSUM_BYTES)
        return error_set(error, "it is damaged: its end is missing");
    words.length -= CHECKSUM_BYTES;
    if (little_endian(words.start + words.length, CHECKSUM_BYTES) !=
        hash_bytes(HASH_START, file.start, file.length - CHECKSUM_BYTES))
        return error_set(error, "it is damaged: its checksum is wrong");
    if (!read_totals(&save->earlier, words))
        return error_set(error, "it is damaged: its totals are impossible");
    if (!read_entry(save, header, error))
        return false;
    *snapshot = span_skip(words, (size_t)TOTALS_WORDS * WORD_BYTES);
    save->label.tick = word_at(*snapshot, TICK_WORD);
    save->label.health = (int32_t)word_at(*snapshot, HEALTH_WORD);
    snprintf(save->label.title, SAVE_TITLE_SIZE, "%.*s", SAVE_TITLE_SIZE - 1,
             path_name(save->level.path));
    return true;
}
