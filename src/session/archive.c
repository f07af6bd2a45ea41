#include "archive.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "cub3d/base/hash.h"
#include "cub3d/base/log.h"
#include "cub3d/session/campaign.h"

/* Writes are tagged with their SaveSlot, or with this. */
enum { TAG_OTHER = SLOT_COUNT, SCORES_FILE_LIMIT = 64 * 1024 };

typedef struct {
    char path[PATH_CAPACITY]; /* empty when nothing is saved */
    bool exists;
    bool is_vetted; /* whatever is there may be overwritten */
} Slot;

struct Archive {
    const SessionConfig *config;
    Notices *notices;
    Writer *writer;
    Slot slots[SLOT_COUNT];
    SaveSlot latest;
    char scores_path[PATH_CAPACITY]; /* empty when scores are not to be written */
    Settings written;
};

static void report(Archive *archive, const Error *error)
{
    log_warning("%s", error->text);
    notices_post(archive->notices, NOTICE_WARNING, error->text);
}

static void find_slots(Archive *archive, const Scene *first)
{
    static const char *const SUFFIXES[SLOT_COUNT] = {".save", "-quick.save"};
    char stem[32] = "campaign";
    char whole[PATH_CAPACITY];
    if (!archive->config->is_campaign && realpath(first->path, whole))
        snprintf(stem, sizeof stem, "scene-%016" PRIx64,
                 hash_bytes(HASH_START, whole, strlen(whole)));
    int64_t latest_time = INT64_MIN;
    for (SaveSlot id = 0; id < SLOT_COUNT; id++) {
        Slot *slot = &archive->slots[id];
        char name[2 * sizeof stem];
        snprintf(name, sizeof name, "%s%s", stem, SUFFIXES[id]);
        if (!path_join(slot->path, archive->config->state_folder, name))
            slot->path[0] = '\0';
        struct stat status;
        slot->exists = stat(slot->path, &status) == 0;
        if (slot->exists && status.st_mtime > latest_time) {
            latest_time = status.st_mtime;
            archive->latest = id;
        }
    }
}

Archive *archive_create(const SessionConfig *config, const Scene *first, Notices *notices,
                        Error *error)
{
    Archive *archive = malloc(sizeof *archive);
    if (!archive) {
        error_no_memory(error);
        return NULL;
    }
    *archive = (Archive){config, notices, writer_create(error), .written = *config->settings};
    if (!archive->writer) {
        free(archive);
        return NULL;
    }
    if (config->state_folder && !config->is_kiosk && !config->replay && !config->recording)
        find_slots(archive, first);
    return archive;
}

void archive_destroy(Archive *archive)
{
    if (!archive)
        return;
    writer_wait(archive->writer);
    archive_poll(archive);
    writer_destroy(archive->writer);
    free(archive);
}

bool archive_poll(Archive *archive)
{
    bool any = false;
    for (WriteResult result; writer_poll(archive->writer, &result); any = true) {
        if (!result.written)
            report(archive, &result.error);
        else if (result.tag == SLOT_QUICK)
            notices_post(archive->notices, NOTICE_PLAIN, "Saved");
        if (!result.written && result.tag != TAG_OTHER)
            archive->slots[result.tag].exists = file_is_regular(archive->slots[result.tag].path);
    }
    return any;
}

bool archive_can_save(const Archive *archive)
{
    return archive->slots[SLOT_QUICK].path[0] != '\0';
}

bool archive_has(const Archive *archive, SaveSlot slot)
{
    return archive->slots[slot].exists;
}

SaveSlot archive_latest(const Archive *archive)
{
    if (archive_has(archive, archive->latest))
        return archive->latest;
    return archive_has(archive, SLOT_QUICK) ? SLOT_QUICK : SLOT_AUTOMATIC;
}

/* Reports why a file is of no use, and moves it out of the way. False if it is still there. */
static bool keep_aside(Archive *archive, const char *path, const Error *cause)
{
    Error failure;
    Error message;
    char *kept = save_set_aside(path, &failure);
    if (kept)
        error_set(&message, "%s. It is kept as %s", cause->text, kept);
    else
        error_set(&message, "%s; %s", cause->text, failure.text);
    report(archive, &message);
    const bool moved = kept != NULL;
    free(kept);
    return moved;
}

static bool is_loaded(const Save *save, const Scene *loaded)
{
    char whole[PATH_CAPACITY];
    return save->scene_hash == loaded->hash && realpath(loaded->path, whole) &&
           strcmp(whole, save->scene_path) == 0;
}

static bool restore(const Archive *archive, const Save *save, const Scene *loaded,
                    Restored *restored, Error *error)
{
    if (!is_loaded(save, loaded)) {
        Diagnostics diagnostics = {0};
        loaded = restored->scene =
            scene_load(save->scene_path, &archive->config->scene_options, &diagnostics);
        *error = campaign_describe(&diagnostics, diagnostics_first(&diagnostics, SEVERITY_ERROR));
        diagnostics_free(&diagnostics);
        if (!loaded)
            return error_prefix(error, "the saved game's scene does not load");
    }
    restored->earlier = save->earlier;
    restored->game = save_restore(save, loaded, error);
    return restored->game != NULL;
}

bool archive_restore(Archive *archive, SaveSlot id, const Scene *loaded, Restored *restored)
{
    Slot *slot = &archive->slots[id];
    *restored = (Restored){0};
    writer_wait(archive->writer);
    archive_poll(archive);
    if (!slot->exists)
        return false;
    Error error;
    Save *save = save_load(slot->path, &error);
    slot->is_vetted = save && restore(archive, save, loaded, restored, &error);
    save_destroy(save);
    if (slot->is_vetted)
        return true;
    scene_destroy(restored->scene);
    restored->scene = NULL;
    slot->exists = !keep_aside(archive, slot->path, &error);
    return false;
}

/* An earlier run's save is tried before it is replaced, so that one beyond use is never lost. */
static bool may_overwrite(Archive *archive, SaveSlot id, const Scene *loaded)
{
    Slot *slot = &archive->slots[id];
    Restored restored;
    if (slot->exists && !slot->is_vetted && archive_restore(archive, id, loaded, &restored)) {
        game_destroy(restored.game);
        scene_destroy(restored.scene);
    }
    return slot->is_vetted || !slot->exists;
}

void archive_save(Archive *archive, SaveSlot id, const Game *game, const Summary *earlier)
{
    if (!archive_can_save(archive) || !may_overwrite(archive, id, game->scene))
        return;
    Slot *slot = &archive->slots[id];
    Error error;
    if (!save_submit(archive->writer, game, earlier, slot->path, (int)id, &error)) {
        report(archive, &error);
        return;
    }
    slot->exists = slot->is_vetted = true;
    archive->latest = id;
}

void archive_read_scores(Archive *archive, Scores *scores)
{
    char path[PATH_CAPACITY];
    if (!archive->config->state_folder ||
        !path_join(path, archive->config->state_folder, "scores.txt"))
        return;
    FileContents contents = {0};
    Error error;
    const bool is_sound =
        !file_is_regular(path) || (file_read(&contents, path, SCORES_FILE_LIMIT, &error) &&
                                   scores_parse(scores, contents.bytes, contents.size, &error));
    free(contents.bytes);
    if (!is_sound)
        error_prefix(&error, "%s", path);
    if (is_sound || keep_aside(archive, path, &error))
        memcpy(archive->scores_path, path, strlen(path) + 1);
    if (!is_sound)
        archive_write_scores(archive, scores);
}

void archive_write_scores(Archive *archive, const Scores *scores)
{
    char text[SCORES_TEXT_SIZE];
    const size_t length = scores_format(scores, text);
    Error error;
    if (archive->scores_path[0] &&
        !writer_submit(archive->writer, archive->scores_path, text, length, TAG_OTHER, &error))
        report(archive, &error);
}

void archive_write_settings(Archive *archive)
{
    const Settings *settings = archive->config->settings;
    const char *path = archive->config->settings_path;
    const bool is_same =
        memcmp(settings->values, archive->written.values, sizeof settings->values) == 0 &&
        memcmp(&settings->bindings, &archive->written.bindings, sizeof settings->bindings) == 0;
    if (is_same || !path || archive->config->is_kiosk)
        return;
    writer_wait(archive->writer); /* the merge reads the file, which must hold any earlier change */
    Error error;
    size_t length = 0;
    char *text = settings_merge_file(&archive->written, settings, path, &length, &error);
    if (text && writer_submit(archive->writer, path, text, length, TAG_OTHER, &error))
        archive->written = *settings;
    else
        report(archive, &error);
    free(text);
}
