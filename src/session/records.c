#include "records.h"

#include <stdlib.h>
#include <string.h>

#include "cub3d/session/campaign.h"
#include "cub3d/store/record_file.h"

struct Records {
    const char *folder;
    const SceneOptions *options;
    LocalPlayer *player;
    Writer *writer; /* NULL without a folder */
    RecordBook book;
    MenuLevel levels[RECORD_BOOK_CAPACITY];
    char paths[RECORD_BOOK_CAPACITY][PATH_CAPACITY];
    int32_t level_count; /* of those that have been listed */
};

static void read_title(const Records *records, const char *path, char title[SAVE_TITLE_SIZE])
{
    SceneOptions options = *records->options;
    options.text_only = true;
    Diagnostics diagnostics = {0};
    Scene *scene = scene_load(path, &options, &diagnostics);
    snprintf(title, SAVE_TITLE_SIZE, "%.*s", SAVE_TITLE_SIZE - 1,
             scene && scene->title ? scene->title : path_name(path));
    scene_destroy(scene);
    diagnostics_free(&diagnostics);
}

static void list_levels(Records *records)
{
    const RecordBook *book = &records->book;
    const char *furthest = book->count > 0 ? book->records[book->count - 1].level : "";
    for (int32_t i = 0; i < RECORD_BOOK_CAPACITY; i++) {
        char *path = records->paths[i];
        if (i == records->level_count) {
            if (!campaign_level_after(path, records->options->data_folder,
                                      i > 0 ? records->paths[i - 1] : "") ||
                strcmp(path_name(path), furthest) > 0)
                return;
            read_title(records, path, records->levels[records->level_count++].title);
        }
        const LevelRecord best = record_book_find(book, path_name(path));
        records->levels[i].seconds = best.seconds;
        records->levels[i].rank = best.rank;
    }
}

static void store(Records *records)
{
    Error fault;
    if (!record_file_sync(&records->book, records->folder, records->writer, &fault))
        local_player_report(records->player, NOTICE_WARNING, &fault);
    list_levels(records);
}

Records *records_create(const char *folder, const SceneOptions *options, LocalPlayer *player,
                        Error *error)
{
    Records *records = calloc(1, sizeof *records);
    if (!records) {
        error_no_memory(error);
        return NULL;
    }
    records->folder = folder;
    records->options = options;
    records->player = player;
    if (!folder)
        return records;
    records->writer = writer_create(error);
    if (!records->writer) {
        free(records);
        return NULL;
    }
    store(records);
    return records;
}

void records_poll(Records *records)
{
    local_player_report_writes(records->player, records->writer);
}

void records_destroy(Records *records)
{
    if (records && records->writer) {
        writer_wait(records->writer);
        records_poll(records);
        writer_destroy(records->writer);
    }
    free(records);
}

static void note(Records *records, const Scene *scene, LevelRecord record)
{
    if (!records->writer || !campaign_has_level(records->options->data_folder, scene->path))
        return;
    snprintf(record.level, sizeof record.level, "%.*s", (int)sizeof record.level - 1,
             path_name(scene->path));
    if (record_book_add(&records->book, &record))
        store(records);
}

void records_note_reached(Records *records, const Scene *scene)
{
    note(records, scene, (LevelRecord){.rank = RANK_NONE});
}

void records_note_won(Records *records, const Game *game)
{
    const Summary figures = summary_of(game);
    if (!game->options.peaceful && !game->options.has_start)
        note(records, game->scene,
             (LevelRecord){.seconds = figures.seconds, .rank = rank_of(&figures)});
}

MenuLevels records_list(const Records *records)
{
    return (MenuLevels){records->levels, records->level_count};
}

int32_t records_count(const Records *records)
{
    return records->level_count;
}

const char *records_path(const Records *records, int32_t index)
{
    return records->paths[index];
}
