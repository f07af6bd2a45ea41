#include "library.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "cub3d/base/log.h"
#include "cub3d/controls/mappings.h"

enum { FILE_LIMIT = 8 * 1024 * 1024, WARNING_LIMIT = 5 };

static const char VARIABLE[] = "SDL_GAMECONTROLLERCONFIG";

static Span text_of(const FileContents *contents)
{
    return contents->bytes ? (Span){contents->bytes, contents->size} : span_of("");
}

static void warn_of_bad_lines(const FileContents *contents, const char *origin)
{
    LineReader reader = line_reader_start(text_of(contents));
    int32_t faults = 0;
    for (Span text; faults < WARNING_LIMIT && line_reader_next(&reader, &text);) {
        MappingLine line;
        Error fault;
        if (!mapping_line_read(text, &line, &fault)) {
            log_warning("%s:%d: %s", origin, (int)reader.number, fault.text);
            faults++;
        }
    }
}

/* True also if there is no such file. */
static bool read_if_there(FileContents *contents, const char *path, Error *error)
{
    FileContents read;
    if (!file_read(&read, path, FILE_LIMIT, error))
        return errno == ENOENT || errno == ENOTDIR ||
               error_prefix(error, "cannot read the controller mappings in %s", path);
    free(contents->bytes);
    *contents = read;
    return true;
}

static void load_file(FileContents *contents, const char *path)
{
    Error error;
    if (read_if_there(contents, path, &error))
        warn_of_bad_lines(contents, path);
    else
        log_warning("%s", error.text);
}

void library_load(MappingLibrary *library, const char *settings_path, const char *state_folder)
{
    char folder[PATH_CAPACITY], path[PATH_CAPACITY];
    path_folder(folder, settings_path);
    if (settings_path[0] && path_join(path, folder, "gamecontrollerdb.txt"))
        load_file(&library->texts[MAPPING_DATABASE], path);
    if (state_folder[0] && path_join(library->set_up_path, state_folder, "controllers.txt"))
        load_file(&library->texts[MAPPING_SET_UP], library->set_up_path);

    const char *lines = getenv(VARIABLE);
    if (!lines)
        return;
    FileContents *copy = &library->texts[MAPPING_ENVIRONMENT];
    *copy = (FileContents){strdup(lines), strlen(lines)};
    if (!copy->bytes)
        log_warning("out of memory for %s", VARIABLE);
    warn_of_bad_lines(copy, VARIABLE);
}

void library_free(MappingLibrary *library)
{
    for (int32_t source = 0; source < MAPPING_SOURCE_COUNT; source++)
        free(library->texts[source].bytes);
}

MappingSource library_find(const MappingLibrary *library, const InputDevice *device,
                           PadMapping *mapping)
{
    MappingSource source = MAPPING_SET_UP;
    *mapping = device->mapping;
    while (source != MAPPING_DRIVER &&
           !mappings_find(text_of(&library->texts[source]), device,
                          source == MAPPING_SET_UP ? FIT_MODEL : FIT_OTHER_VERSION, mapping))
        source--;
    pad_mapping_make_playable(mapping);
    return source;
}

static void copy_other_lines(FILE *out, Span text, const InputDevice *device)
{
    LineReader reader = line_reader_start(text);
    for (Span each; line_reader_next(&reader, &each);) {
        MappingLine line;
        Error fault;
        if (!mapping_line_read(each, &line, &fault) ||
            mapping_line_fit(&line, device) != FIT_MODEL_AND_NAME)
            fprintf(out, "%.*s\n", SPAN_ARGS(each));
    }
}

static bool replace_line(FileContents *text, const InputDevice *device, const PadMapping *mapping)
{
    FileContents new = {0};
    FILE *out = open_memstream(&new.bytes, &new.size);
    if (!out)
        return false;
    copy_other_lines(out, text_of(text), device);
    mapping_line_write(out, device, mapping);
    bool failed = ferror(out);
    if (fclose(out) != 0 || failed) {
        free(new.bytes);
        return false;
    }
    free(text->bytes);
    *text = new;
    return true;
}

bool library_store(MappingLibrary *library, const InputDevice *device, const PadMapping *mapping,
                   Error *error)
{
    FileContents *text = &library->texts[MAPPING_SET_UP];
    const char *path = library->set_up_path;
    /* Another instance may have added to the file; one that cannot be read is not replaced. */
    bool may_write = path[0] ? read_if_there(text, path, error)
                             : error_set(error, "there is no folder to keep it in");
    if (!replace_line(text, device, mapping))
        return error_no_memory(error);
    return may_write && file_write_atomic(path, text->bytes, text->size, error);
}
