#include "cub3d/store/record_file.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "cub3d/base/file.h"
#include "cub3d/base/text.h"
#include "cub3d/store/set_aside.h"

#define FIRST_LINE "cub3d-records 1"

enum {
    FILE_LIMIT = 64 * 1024,
    TEXT_SIZE = (RECORD_BOOK_CAPACITY + 1) * (RECORD_NAME_SIZE + 32),
    MOST_SIGHTINGS_OF_A_SHADOW = 2,
};

static const struct {
    const char *key, *name, *verdict;
} RANKS[RANK_COUNT] = {
    [RANK_NONE] = {"none", "", NULL},
    [RANK_SURVIVOR] = {"survivor", "Survivor", "Survivor: seen, but not stopped."},
    [RANK_WRECKER] = {"wrecker", "Wrecker", "Wrecker: nothing is left running."},
    [RANK_SHADOW] = {"shadow", "Shadow", "Shadow: glimpsed, and gone again."},
    [RANK_GHOST] = {"ghost", "Ghost", "Ghost: they never saw you."},
};

Rank rank_of(const Summary *figures)
{
    if (figures->enemy_total == 0)
        return RANK_NONE;
    if (figures->tally.times_seen <= MOST_SIGHTINGS_OF_A_SHADOW)
        return figures->tally.times_seen == 0 ? RANK_GHOST : RANK_SHADOW;
    return figures->tally.kills == figures->enemy_total ? RANK_WRECKER : RANK_SURVIVOR;
}

const char *rank_name(Rank rank)
{
    return RANKS[rank].name;
}

const char *rank_verdict(Rank rank)
{
    return RANKS[rank].verdict;
}

LevelRecord record_book_find(const RecordBook *book, const char *level)
{
    for (int32_t i = 0; i < book->count; i++)
        if (strcmp(book->records[i].level, level) == 0)
            return book->records[i];
    return (LevelRecord){0};
}

bool record_book_add(RecordBook *book, const LevelRecord *record)
{
    LevelRecord *kept = book->records;
    LevelRecord *end = kept + book->count;
    while (kept < end && strcmp(kept->level, record->level) < 0)
        kept++;
    if (kept == end || strcmp(kept->level, record->level) != 0) {
        if (book->count == RECORD_BOOK_CAPACITY)
            return false;
        memmove(kept + 1, kept, (size_t)(end - kept) * sizeof *kept);
        *kept = *record;
        book->count++;
        return true;
    }
    const bool is_faster =
        record->seconds > 0 && (kept->seconds == 0 || record->seconds < kept->seconds);
    const bool is_higher = record->rank > kept->rank;
    if (is_faster)
        kept->seconds = record->seconds;
    if (is_higher)
        kept->rank = record->rank;
    return is_faster || is_higher;
}

static bool read_line(RecordBook *book, Span line)
{
    const Span level = span_next_word(&line);
    const Span time = span_next_word(&line);
    LevelRecord record = {0};
    int64_t seconds = 0;
    while (record.rank < RANK_COUNT && !span_is(span_trim(line), RANKS[record.rank].key))
        record.rank++;
    if (level.length >= sizeof record.level || record.rank == RANK_COUNT ||
        !span_to_integer(time, 0, SUMMARY_MAX, &seconds))
        return false;
    memcpy(record.level, level.start, level.length);
    record.seconds = (int32_t)seconds;
    record_book_add(book, &record);
    return true;
}

static bool parse(RecordBook *book, Span text, Error *error)
{
    LineReader reader = line_reader_start(text);
    bool has_first_line = false;
    bool is_sound = true;
    for (Span line; line_reader_next(&reader, &line);) {
        line = span_trim(line);
        if (line.length == 0)
            continue;
        if (!(has_first_line ? read_line(book, line) : span_is(line, FIRST_LINE)) && is_sound)
            is_sound =
                error_set(error, "line %d is damaged, or from a newer cub3d", (int)reader.number);
        has_first_line = true;
    }
    return is_sound;
}

static size_t format(const RecordBook *book, char text[TEXT_SIZE])
{
    int length = snprintf(text, TEXT_SIZE, FIRST_LINE "\n");
    for (const LevelRecord *record = book->records; record < book->records + book->count; record++)
        length += snprintf(text + length, (size_t)(TEXT_SIZE - length), "%s %" PRId32 " %s\n",
                           record->level, record->seconds, RANKS[record->rank].key);
    return (size_t)length;
}

bool record_file_sync(RecordBook *book, const char *folder, Writer *writer, Error *error)
{
    char path[PATH_CAPACITY];
    if (!path_join(path, folder, "records.txt"))
        return error_set(error, "cannot keep records in %s: the path is too long", folder);
    writer_wait(writer);
    RecordBook stored = {0};
    FileContents file = {0};
    if (file_is_regular(path) && !file_read(&file, path, FILE_LIMIT, error))
        return error_prefix(error, "cannot read %s", path);
    const bool is_sound = !file.bytes || parse(&stored, (Span){file.bytes, file.size}, error);
    free(file.bytes);
    for (int32_t i = 0; i < stored.count; i++)
        record_book_add(book, &stored.records[i]);
    if (!is_sound) {
        error_prefix(error, "%s", path);
        if (!set_aside(path, error))
            return false;
    }
    char before[TEXT_SIZE];
    char after[TEXT_SIZE];
    format(&stored, before);
    const size_t length = format(book, after);
    if (is_sound && strcmp(before, after) == 0)
        return true;
    return writer_submit(writer, path, after, length, 0, error) && is_sound;
}
