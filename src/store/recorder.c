/* The file is replaced whole each time, since a power cut could tear a line that is appended. */
#include "cub3d/store/recorder.h"

#include <errno.h>
#include <stdlib.h>

#include "cub3d/store/replay.h"
#include "cub3d/store/writer.h"

/* With a microsecond more for each byte, a long recording never keeps the disk busy. */
enum { LEAST_INTERVAL_US = 2000000 };

struct Recorder {
    const char *path;
    Replay *replay;
    Writer *writer;

    FILE *stream; /* into `text`, so that each step is put into words once */
    char *text;
    size_t length;
    int32_t settled_steps; /* those whose words are final, and where they end */
    long settled_length;

    uint32_t ticks_written;
    int64_t next_write_us;
    bool is_writing, has_complained;
};

Recorder *recorder_create(const Game *game, const char *path, Error *error)
{
    Recorder *recorder = calloc(1, sizeof *recorder);
    if (!recorder) {
        error_no_memory(error);
        return NULL;
    }
    recorder->path = path;
    recorder->replay = replay_create(game, error);
    recorder->writer = recorder->replay ? writer_create(error) : NULL;
    recorder->stream = open_memstream(&recorder->text, &recorder->length);
    if (!recorder->writer || (!recorder->stream && !error_no_memory(error))) {
        recorder_destroy(recorder);
        return NULL;
    }
    replay_write_header(recorder->stream, recorder->replay, path);
    recorder->settled_length = ftell(recorder->stream);
    return recorder;
}

void recorder_destroy(Recorder *recorder)
{
    if (!recorder)
        return;
    if (recorder->stream)
        fclose(recorder->stream);
    free(recorder->text);
    writer_destroy(recorder->writer);
    replay_destroy(recorder->replay);
    free(recorder);
}

bool recorder_add(Recorder *recorder, const Actions *actions, Error *error)
{
    return replay_append(recorder->replay, actions, error);
}

/* The last step may yet grow, so the next call writes over it. */
static bool submit(Recorder *recorder, Error *error)
{
    const Replay *replay = recorder->replay;
    FILE *stream = recorder->stream;
    fseek(stream, recorder->settled_length, SEEK_SET);
    for (int32_t step = recorder->settled_steps; step < replay->step_count; step++) {
        recorder->settled_steps = step;
        recorder->settled_length = ftell(stream);
        errno = 0; /* glibc sets no error on a stream that cannot grow */
        replay_write_step(stream, &replay->steps[step]);
        if (errno == ENOMEM)
            return error_no_memory(error);
    }
    fflush(stream);
    recorder->is_writing =
        writer_submit(recorder->writer, recorder->path, recorder->text, recorder->length, 0, error);
    recorder->ticks_written = replay->tick_count;
    return recorder->is_writing;
}

static bool take_result(Recorder *recorder, Error *error)
{
    WriteResult result;
    if (!writer_poll(recorder->writer, &result))
        return true;
    recorder->is_writing = false;
    return result.written || error_set(error, "%s", result.error.text);
}

bool recorder_poll(Recorder *recorder, int64_t now_us, Error *error)
{
    bool is_well = take_result(recorder, error);
    if (is_well && !recorder->is_writing && now_us >= recorder->next_write_us &&
        recorder->ticks_written < recorder->replay->tick_count) {
        is_well = submit(recorder, error);
        recorder->next_write_us = now_us + LEAST_INTERVAL_US + (int64_t)recorder->length;
    }
    const bool is_news = !is_well && !recorder->has_complained;
    recorder->has_complained |= !is_well;
    return !is_news;
}

bool recorder_finish(Recorder *recorder, Error *error)
{
    writer_wait(recorder->writer);
    take_result(recorder, error); /* the write that follows is the one that counts */
    if (!submit(recorder, error))
        return false;
    writer_wait(recorder->writer);
    return take_result(recorder, error);
}
