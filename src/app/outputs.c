#include "outputs.h"

#include <string.h>
#include <unistd.h>

#include "cub3d/base/array.h"
#include "cub3d/base/hash.h"
#include "cub3d/store/state.h"

static bool is_standard_output(const char *path)
{
    return strcmp(path, "-") == 0;
}

typedef struct {
    const char *option;
    size_t offset; /* of its path in Options */
    bool can_stream;
} OutputOption;

static const OutputOption OUTPUTS[] = {
    {"-o", offsetof(Options, output), false},
    {"--screenshot", offsetof(Options, screenshot), false},
    {"--record", offsetof(Options, record), false},
    {"--state", offsetof(Options, state), true},
    {"--wav", offsetof(Options, wav), true},
};

/* NULL if the output is not asked for. */
static const char *path_of(const OutputOption *output, const Options *options)
{
    const char *path = *(const char *const *)((const char *)options + output->offset);
    return path && output->can_stream && is_standard_output(path) ? "/dev/stdout" : path;
}

static bool check_not_over(const char *input, const Options *options, Error *error)
{
    for (int32_t i = 0; input && i < ARRAY_COUNT(OUTPUTS); i++) {
        const char *path = path_of(&OUTPUTS[i], options);
        if (path && file_is_same(path, input))
            return error_set(error, "%s would replace %s, which is read: give it another name",
                             OUTPUTS[i].option, path);
    }
    return true;
}

static bool check_output(const OutputOption *output, const Options *options, Error *error)
{
    const char *path = path_of(output, options);
    if (!path)
        return true;
    if (is_standard_output(path))
        return error_set(error, "%s takes a file, not standard output", output->option);
    /* In `cub3d --record my.cub`, the scene that was meant to be played is taken for the output. */
    if (path_has_extension(path, ".cub"))
        return error_set(error, "%s is a scene's name: put the file to write after %s", path,
                         output->option);
    for (const OutputOption *earlier = OUTPUTS; earlier < output; earlier++) {
        const char *other = path_of(earlier, options);
        if (other && new_file_is_same(path, other) && strcmp(path, "/dev/null") != 0)
            return error_set(error, "%s and %s would both write %s: give one another name",
                             earlier->option, output->option, path);
    }
    return strcmp(path, "/dev/stdout") == 0 || new_file_check(path, error);
}

bool outputs_check(const Options *options, const Scene *scene, Error *error)
{
    for (int32_t i = 0; i < ARRAY_COUNT(OUTPUTS); i++)
        if (!check_output(&OUTPUTS[i], options, error))
            return false;
    /* A recording is written again and again, which only a file of its own can take. */
    const char *record = options->record;
    if (record && (file_is_special(record) || file_is_same(record, "/dev/stdout")))
        return error_set(error, "--record takes a file of its own, not %s", record);
    for (size_t i = 0; scene && i < scene->file_count; i++)
        if (!check_not_over(scene->files[i], options, error))
            return false;
    return check_not_over(options->replay, options, error) &&
           check_not_over(options->config, options, error);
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

static bool write_state(const char *path, const Session *session, const Image *frame, Error *error)
{
    NewFile file = {.stream = stdout};
    if (!is_standard_output(path) && !new_file_open(&file, path, error))
        return false;
    state_report(file.stream, session_game(session), session_earlier(session), hash_frame(frame));
    return is_standard_output(path) || new_file_commit(&file, error);
}

bool outputs_write(const Options *options, const Session *session, const Image *frame, Error *error)
{
    return (!options->state || write_state(options->state, session, frame, error)) &&
           (!options->screenshot || image_write_png(frame, options->screenshot, error));
}
