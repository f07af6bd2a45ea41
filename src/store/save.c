/* A save is a first line, the playthrough as key=value lines, a blank line, the snapshot, and a
 * line with the checksum of all those. */
#include "cub3d/store/save.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "cub3d/base/hash.h"
#include "cub3d/game/fields.h"
#include "cub3d/game/snapshot.h"
#include "save_v1.h"

#define SAVE_MAGIC "cub3d-save"
#define CHECKSUM_LINE "checksum=%016" PRIx64 "\n"
#define TOTALS_PREFIX "run"

enum { HEX_DIGITS = 16, CHECKSUM_LINE_LENGTH = sizeof "checksum=\n" - 1 + HEX_DIGITS };

/* A level in or under the first scene's folder is named from there, so that the folder can move. */
static const char *name_from(const char *first, const char *level)
{
    const size_t folder_length = (size_t)(path_name(first) - first);
    return strncmp(first, level, folder_length) == 0 ? level + folder_length : level;
}

/* A stream into memory tells of running out only by the result of each write. */
typedef struct {
    FILE *stream;
    bool is_whole;
} SaveWriter;

static void write_to_output(void *context, const uint8_t *bytes, size_t size)
{
    SaveWriter *output = context;
    output->is_whole &= fwrite(bytes, 1, size, output->stream) == size;
}

static void write_level(FILE *stream, const Game *game, const char *name)
{
    const Scene *scene = game->scene;
    fprintf(stream, "level=%s\nlevel.identity=%016" PRIx64 "\n", name, game_scene_identity(scene));
    fprintf(stream, "label.title=%s\nlabel.health=%" PRId32 "\nlabel.tick=%" PRIu32 "\n",
            scene->title ? scene->title : path_name(name), game->player.inventory.health,
            game->tick);
    fprintf(stream, "label.finished=%d\n", game->outcome == OUTCOME_WON && !game_next_scene(game));
    game_options_write(&game->options, stream);
}

uint8_t *save_encode(const Game *game, const Summary *earlier, const SceneName *first,
                     int64_t serial, size_t *length, Error *error)
{
    char level[PATH_CAPACITY];
    if (!realpath(game->scene->path, level)) {
        error_set_errno(error, "cannot save: the scene %s", game->scene->path);
        return NULL;
    }
    if (strpbrk(level, "\r\n") || strpbrk(first->path, "\r\n")) {
        error_set(error, "cannot save: the scene's path has a line break in it");
        return NULL;
    }
    char *bytes = NULL;
    FILE *stream = open_memstream(&bytes, length);
    if (stream) {
        fprintf(stream, SAVE_MAGIC " %d\nserial=%" PRId64 "\n", SAVE_VERSION, serial);
        fprintf(stream, "first=%s\nfirst.identity=%016" PRIx64 "\n", first->path, first->identity);
        write_level(stream, game, name_from(first->path, level));
        summary_write(earlier, TOTALS_PREFIX, stream);
        SaveWriter output = {stream, fputc('\n', stream) != EOF};
        snapshot_write(game, write_to_output, &output);
        const bool is_whole =
            output.is_whole && fflush(stream) == 0 &&
            fprintf(stream, CHECKSUM_LINE, hash_bytes(HASH_START, bytes, *length)) ==
                CHECKSUM_LINE_LENGTH;
        if (fclose(stream) == 0 && is_whole && bytes)
            return (uint8_t *)bytes;
    }
    free(bytes);
    error_no_memory(error);
    return NULL;
}

static bool read_text(char *out, size_t size, Span value)
{
    snprintf(out, size, "%.*s", SPAN_ARGS(value));
    return value.length < size;
}

static bool read_identity(uint64_t *identity, Span value)
{
    char digits[HEX_DIGITS + 1];
    char *end = digits;
    if (read_text(digits, sizeof digits, value))
        *identity = strtoull(digits, &end, 16);
    return end == digits + HEX_DIGITS;
}

/* A label only informs, so a bad one spoils no save. */
static void read_label(SaveLabel *label, Span key, Span value)
{
    int64_t number = 0;
    span_to_integer(value, 0, UINT32_MAX, &number);
    if (span_is(key, "label.title"))
        read_text(label->title, sizeof label->title, value);
    else if (span_is(key, "label.health"))
        label->health = (int32_t)number;
    else if (span_is(key, "label.tick"))
        label->tick = (uint32_t)number;
    else if (span_is(key, "label.finished"))
        label->is_finished = number != 0;
}

/* A key that is not known is passed over. */
static bool read_field(Save *save, Span key, Span value)
{
    if (span_is(key, "serial"))
        return span_to_integer(value, 0, INT64_MAX / 2, &save->serial);
    if (span_is(key, "first"))
        return read_text(save->first.path, PATH_CAPACITY, value);
    if (span_is(key, "first.identity"))
        return read_identity(&save->first.identity, value);
    if (span_is(key, "level"))
        return read_text(save->level.path, PATH_CAPACITY, value);
    if (span_is(key, "level.identity"))
        return read_identity(&save->level.identity, value);
    read_label(&save->label, key, value);
    return game_options_read(&save->entry, key, value) &&
           summary_read(&save->earlier, TOTALS_PREFIX, key, value);
}

static bool remove_checksum(Span *file, Error *error)
{
    if (file->length < CHECKSUM_LINE_LENGTH)
        return error_set(error, "it is damaged: its end is missing");
    file->length -= CHECKSUM_LINE_LENGTH;
    char line[CHECKSUM_LINE_LENGTH + 1];
    snprintf(line, sizeof line, CHECKSUM_LINE, hash_bytes(HASH_START, file->start, file->length));
    return memcmp(line, file->start + file->length, CHECKSUM_LINE_LENGTH) == 0 ||
           error_set(error, "it is damaged: its checksum is wrong");
}

static bool read_current(Save *save, Span file, Span *snapshot, Error *error)
{
    if (!remove_checksum(&file, error))
        return false;
    LineReader reader = line_reader_start(file);
    Span line, key, value;
    line_reader_next(&reader, &line);
    while (line_reader_next(&reader, &line) && line.length > 0)
        if (!span_split(line, '=', &key, &value) || !read_field(save, key, value))
            return error_set(error, "it is damaged at line %d", (int)reader.number);
    *snapshot = reader.rest;
    return save->level.path[0] != '\0' || error_set(error, "it is damaged: it names no scene");
}

static bool read_any_version(Save *save, Span file, Span *snapshot, Error *error)
{
    Span first_line, rest;
    int64_t version = 0;
    if (!span_split(file, '\n', &first_line, &rest) ||
        !span_is(span_next_word(&first_line), SAVE_MAGIC) ||
        !span_to_integer(span_trim(first_line), 1, INT32_MAX, &version))
        return error_set(error, "it is damaged, or not a save at all");
    if (version > SAVE_VERSION)
        return error_set(error, "it is of version %d, and needs a newer cub3d", (int)version);
    save->version = (int32_t)version;
    return (version == 1 ? save_v1_read : read_current)(save, file, snapshot, error);
}

Save *save_decode(const uint8_t *bytes, size_t length, Error *error)
{
    Save read = {.entry = game_default_options()};
    Span snapshot = {"", 0};
    if (!read_any_version(&read, (Span){(const char *)bytes, length}, &snapshot, error))
        return NULL;
    Save *save = malloc(sizeof *save + snapshot.length);
    if (!save) {
        error_no_memory(error);
        return NULL;
    }
    *save = read;
    save->snapshot_length = snapshot.length;
    memcpy(save->snapshot, snapshot.start, snapshot.length);
    return save;
}

/* Whether the scene is, to the simulation, the one that the snapshot was taken in. */
static bool save_fits(const Save *save, const Scene *scene)
{
    return save->level.identity == (save->version == 1 ? scene->hash : game_scene_identity(scene));
}

Game *save_restore(const Save *save, const Scene *scene, bool *has_restarted, Error *error)
{
    GameOptions entry = save->entry;
    entry.has_start = entry.has_start && game_can_start_at(scene, entry.start);
    *has_restarted = false;
    if (save_fits(save, scene)) {
        Game *game = game_create(scene, &entry, error);
        if (!game || (save->version == 1 ? snapshot_read_v1 : snapshot_read)(
                         game, save->snapshot, save->snapshot_length, error))
            return game;
        game_destroy(game);
        if (error_is_no_memory(error))
            return NULL;
    }
    *has_restarted = true;
    return game_create(scene, &entry, error);
}
