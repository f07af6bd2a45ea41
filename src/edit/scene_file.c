#include "scene_file.h"

#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "cub3d/base/file.h"
#include "cub3d/base/hash.h"
#include "cub3d/scene/scene.h"
#include "cub3d/store/writer.h"

static const char NEW_SCENE[] = "NO textures/works/brick.png\n"
                                "SO textures/works/brick.png\n"
                                "WE textures/works/brick.png\n"
                                "EA textures/works/brick.png\n"
                                "F textures/works/floor_concrete.png\n"
                                "C textures/works/ceiling.png\n"
                                "\n"
                                "111111111\n"
                                "100000001\n"
                                "100000001\n"
                                "1000N0001\n"
                                "100000001\n"
                                "100000001\n"
                                "111111111\n";

enum { HASH_TEXT_SIZE = 18, MOST_NAME_BYTES = 100 };

struct SceneFile {
    char path[PATH_CAPACITY];
    const char *state_folder;
    TextBuffer text;
    bool exists;
    char base[HASH_TEXT_SIZE]; /* the hash of the file's bytes that the work started from */

    Writer *writer;
    char draft_path[PATH_CAPACITY], base_path[PATH_CAPACITY]; /* empty without drafts */
    FileContents found, found_base;
    bool has_failed_draft;
};

static void spell_hash(char out[HASH_TEXT_SIZE], Span text)
{
    snprintf(out, HASH_TEXT_SIZE, "%016" PRIx64 "\n",
             hash_bytes(HASH_START, text.start, text.length));
}

static Span span_of_contents(FileContents contents)
{
    return contents.bytes ? (Span){contents.bytes, contents.size} : span_of("");
}

static bool check_name(const char *path, Error *error)
{
    if (strlen(path) >= PATH_CAPACITY)
        return error_set(error, "the path is too long");
    if (!path_has_extension(path, ".cub"))
        return error_set(error, "%s: the name of a scene must end in .cub", path);
    return true;
}

/* A missing file is no failure: `contents` stays empty. */
static bool read_if_there(FileContents *contents, const char *path, Error *error)
{
    *contents = (FileContents){0};
    errno = 0;
    return file_read(contents, path, SCENE_MAX_FILE_BYTES, error) || errno == ENOENT ||
           error_prefix(error, "cannot read %s", path);
}

/* One file has one draft, by whatever path it is reached. */
static void name_draft(SceneFile *file)
{
    char folder[PATH_CAPACITY], real_folder[PATH_CAPACITY], whole[PATH_CAPACITY];
    file->draft_path[0] = '\0';
    if (!file->state_folder)
        return;
    path_folder(folder, file->path);
    const bool has_folder = realpath(folder, real_folder) != NULL;
    if (!realpath(file->path, whole) &&
        !(has_folder ? path_join(whole, real_folder, path_name(file->path))
                     : realpath(".", real_folder) && path_join(whole, real_folder, file->path)))
        return;
    const char *name = path_name(whole), *dot = strrchr(name, '.');
    const ptrdiff_t stem = dot && dot - name < MOST_NAME_BYTES ? dot - name : 0;
    const uint32_t hash = (uint32_t)hash_bytes(HASH_START, whole, strlen(whole));
    const char *const endings[] = {"base", "cub"};
    char *const paths[] = {file->base_path, file->draft_path};
    for (int32_t i = 0; i < 2; i++) {
        if (snprintf(paths[i], PATH_CAPACITY, "%s/drafts/%.*s-%08" PRIx32 ".%s", file->state_folder,
                     (int)stem, name, hash, endings[i]) >= PATH_CAPACITY) {
            file->draft_path[0] = '\0';
            return;
        }
    }
}

bool scene_file_reload(SceneFile *file, Error *error)
{
    FileContents contents;
    if (!read_if_there(&contents, file->path, error))
        return false;
    const Span text = span_of_contents(contents);
    const bool is_text = !memchr(text.start, '\0', text.length < 4 ? text.length : 4);
    if (is_text) {
        file->exists = text.length > 0;
        spell_hash(file->base, text);
        text_buffer_set(&file->text, file->exists ? text : span_of(NEW_SCENE));
    }
    free(contents.bytes);
    if (!is_text)
        return error_set(error, "%s is UTF-16, or not text: save it as UTF-8", file->path);
    return !file->text.failed || error_no_memory(error);
}

static void forget_found(SceneFile *file)
{
    free(file->found.bytes);
    free(file->found_base.bytes);
    file->found = file->found_base = (FileContents){0};
}

static bool find_draft(SceneFile *file, Error *error)
{
    if (!file->draft_path[0] || !file_is_regular(file->draft_path))
        return true;
    if (!read_if_there(&file->found, file->draft_path, error) ||
        !read_if_there(&file->found_base, file->base_path, error))
        return false;
    if (spans_are_equal(span_of_contents(file->found), scene_file_text(file)))
        scene_file_drop_draft(file);
    return true;
}

SceneFile *scene_file_open(const char *path, const char *state_folder, Error *error)
{
    if (!check_name(path, error))
        return NULL;
    SceneFile *file = calloc(1, sizeof *file);
    if (!file) {
        error_no_memory(error);
        return NULL;
    }
    memcpy(file->path, path, strlen(path) + 1);
    file->state_folder = state_folder;
    name_draft(file);
    file->writer = writer_create(error);
    if (file->writer && scene_file_reload(file, error) && find_draft(file, error))
        return file;
    scene_file_close(file);
    return NULL;
}

void scene_file_close(SceneFile *file)
{
    if (!file)
        return;
    writer_destroy(file->writer);
    forget_found(file);
    text_buffer_free(&file->text);
    free(file);
}

const char *scene_file_path(const SceneFile *file)
{
    return file->path;
}

Span scene_file_text(const SceneFile *file)
{
    return text_buffer_span(&file->text);
}

bool scene_file_exists(const SceneFile *file)
{
    return file->exists;
}

static SaveResult write_unless_changed(const SceneFile *file, const char *path, Span text,
                                       bool overwrites, Error *error)
{
    FileContents contents;
    if (!read_if_there(&contents, path, error))
        return SAVE_FAILED;
    char hash[HASH_TEXT_SIZE];
    spell_hash(hash, span_of_contents(contents));
    const bool is_seen =
        !contents.bytes || (strcmp(hash, file->base) == 0 && file_is_same(path, file->path));
    const bool is_saved = contents.bytes && spans_are_equal(span_of_contents(contents), text);
    free(contents.bytes);
    if (!is_saved && !is_seen && !overwrites)
        return SAVE_CONFLICT;
    return is_saved || file_write_atomic(path, text.start, text.length, error) ? SAVE_DONE
                                                                               : SAVE_FAILED;
}

SaveResult scene_file_save(SceneFile *file, const char *path, Span text, bool overwrites,
                           Error *error)
{
    if (!check_name(path, error))
        return SAVE_FAILED;
    const SaveResult result = write_unless_changed(file, path, text, overwrites, error);
    if (result != SAVE_DONE)
        return result;
    scene_file_drop_draft(file);
    memmove(file->path, path, strlen(path) + 1);
    name_draft(file);
    file->exists = true;
    spell_hash(file->base, text);
    text_buffer_set(&file->text, text);
    return SAVE_DONE;
}

Span scene_file_found_draft(const SceneFile *file, bool *is_outdated)
{
    *is_outdated = !spans_are_equal(span_of_contents(file->found_base), span_of(file->base));
    return span_of_contents(file->found);
}

void scene_file_adopt_draft(SceneFile *file)
{
    snprintf(file->base, sizeof file->base, "%s", span_of_contents(file->found_base).start);
    forget_found(file);
}

void scene_file_drop_draft(SceneFile *file)
{
    forget_found(file);
    writer_wait(file->writer);
    if (file->draft_path[0]) {
        remove(file->draft_path);
        remove(file->base_path);
    }
}

void scene_file_write_draft(SceneFile *file, Span text)
{
    if (!file->draft_path[0] || file->found.size > 0)
        return;
    Error error;
    if (spans_are_equal(text, scene_file_text(file)))
        scene_file_drop_draft(file);
    else if (!writer_submit(file->writer, file->draft_path, text.start, text.length, 0, &error) ||
             !writer_submit(file->writer, file->base_path, file->base, strlen(file->base), 0,
                            &error))
        file->has_failed_draft = true;
}

bool scene_file_has_draft(SceneFile *file, Span text)
{
    writer_wait(file->writer);
    FileContents draft = {0};
    Error error;
    const bool has_it = file->draft_path[0] && read_if_there(&draft, file->draft_path, &error) &&
                        spans_are_equal(span_of_contents(draft), text);
    free(draft.bytes);
    return has_it;
}

bool scene_file_check_drafts(SceneFile *file, Error *error)
{
    bool is_sound = !file->has_failed_draft || error_no_memory(error);
    file->has_failed_draft = false;
    for (WriteResult result; writer_poll(file->writer, &result);) {
        if (!result.written && is_sound)
            *error = result.error;
        is_sound &= result.written;
    }
    return is_sound;
}
