#include "outputs.h"

#include <string.h>
#include <strings.h>
#include <sys/stat.h>
#include <unistd.h>

#include "cub3d/base/array.h"
#include "cub3d/base/hash.h"
#include "cub3d/store/state.h"

static bool is_standard_output(const char *path)
{
    return strcmp(path, "-") == 0;
}

static bool check_writable(const char *path, Error *error)
{
    struct stat status;
    const bool exists = stat(path, &status) == 0;
    if (exists && S_ISDIR(status.st_mode))
        return error_set(error, "cannot write %s: it is a folder, not a file", path);
    char folder[PATH_CAPACITY];
    path_folder(folder, path);
    return access(exists ? path : folder, W_OK) == 0 ||
           error_set_errno(error, "cannot write %s", path);
}

static bool is_input(const char *path, const Options *options, const Scene *scene)
{
    for (size_t i = 0; i < scene->file_count; i++)
        if (file_is_same(path, scene->files[i]))
            return true;
    return (options->replay && file_is_same(path, options->replay)) ||
           (options->config && file_is_same(path, options->config));
}

/* In `cub3d --record my.cub`, the scene that was meant to be played is taken for the output. */
static bool check_output(const char *option, const char *path, const Options *options,
                         const Scene *scene, Error *error)
{
    const char *extension = strrchr(path, '.');
    if (extension && strcasecmp(extension, ".cub") == 0)
        return error_set(error, "%s is a scene's name: put the file to write after %s", path,
                         option);
    if (is_input(path, options, scene))
        return error_set(error, "%s would replace %s, which is read: give it another name", option,
                         path);
    return check_writable(path, error);
}

bool outputs_check(const Options *options, const Scene *scene, Error *error)
{
    const struct {
        const char *option, *path;
        bool can_stream;
    } outputs[] = {
        {"-o", options->output, false},       {"--screenshot", options->screenshot, false},
        {"--record", options->record, false}, {"--state", options->state, true},
        {"--wav", options->wav, true},
    };
    for (int32_t i = 0; i < ARRAY_COUNT(outputs); i++) {
        const char *path = outputs[i].path;
        if (path && is_standard_output(path) && !outputs[i].can_stream)
            return error_set(error, "%s takes a file, not standard output", outputs[i].option);
        if (path && !is_standard_output(path) &&
            !check_output(outputs[i].option, path, options, scene, error))
            return false;
    }
    /* A recording replaces its file whole, which would lose what else is being written there. */
    const char *record = options->record;
    return !record || !(file_is_special(record) || file_is_same(record, "/dev/stdout")) ||
           error_set(error, "--record takes a file of its own, not %s", record);
}

void outputs_take_screenshot(Screen *screen, Session *session)
{
    char name[32];
    int32_t number = 0;
    do
        snprintf(name, sizeof name, "cub3d-%04d.png", ++number);
    while (access(name, F_OK) == 0);

    Image image = {0};
    Error message;
    if (screen_capture(screen, session, &image, &message) &&
        image_write_png(&image, name, &message))
        error_set(&message, "Saved %s", name);
    session_notify(session, message.text);
    image_free(&image);
}

/* Of red, green and blue, row by row, as the PNG holds them. */
static uint64_t hash_frame(const Image *frame)
{
    uint64_t hash = HASH_START;
    for (size_t i = 0; i < (size_t)frame->width * (size_t)frame->height; i++) {
        const Rgb color = rgb_unpack(frame->pixels[i]);
        hash = hash_bytes(hash, &color, sizeof color);
    }
    return hash;
}

static bool write_state(const char *path, const Game *game, const Image *frame, Error *error)
{
    FILE *stream = is_standard_output(path) ? stdout : fopen(path, "w");
    if (!stream)
        return error_set_errno(error, "cannot write %s", path);
    state_report(stream, game, &(Summary){0}, hash_frame(frame));
    return stream == stdout || fclose(stream) == 0 ||
           error_set_errno(error, "cannot write %s", path);
}

bool outputs_write(const Options *options, const Game *game, const Image *frame, Error *error)
{
    return (!options->state || write_state(options->state, game, frame, error)) &&
           (!options->screenshot || image_write_png(frame, options->screenshot, error));
}
