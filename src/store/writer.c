#include "cub3d/store/writer.h"

#include <stdlib.h>
#include <string.h>

#include "cub3d/base/file.h"
#include "cub3d/base/thread.h"

typedef struct WriteJob {
    struct WriteJob *next;
    WriteResult result;
    size_t length;
    char data[]; /* the bytes, then the path */
} WriteJob;

/* One list, oldest first: jobs that have ended, then from `pending` on those that have not. */
struct Writer {
    pthread_t thread;
    pthread_mutex_t lock;
    pthread_cond_t changed;
    WriteJob *first, *pending;
    bool is_closing;
};

static void *write_jobs(void *argument)
{
    Writer *writer = argument;
    pthread_mutex_lock(&writer->lock);
    while (writer->pending || !writer->is_closing) {
        WriteJob *job = writer->pending;
        if (!job) {
            pthread_cond_wait(&writer->changed, &writer->lock);
            continue;
        }
        pthread_mutex_unlock(&writer->lock);
        job->result.written =
            file_write_atomic(job->data + job->length, job->data, job->length, &job->result.error);
        pthread_mutex_lock(&writer->lock);
        writer->pending = job->next;
        pthread_cond_broadcast(&writer->changed);
    }
    pthread_mutex_unlock(&writer->lock);
    return NULL;
}

Writer *writer_create(Error *error)
{
    Writer *writer = malloc(sizeof *writer);
    if (!writer) {
        error_no_memory(error);
        return NULL;
    }
    *writer = (Writer){.lock = PTHREAD_MUTEX_INITIALIZER, .changed = PTHREAD_COND_INITIALIZER};
    if (!thread_start(&writer->thread, write_jobs, writer, error)) {
        free(writer);
        return NULL;
    }
    return writer;
}

void writer_destroy(Writer *writer)
{
    if (!writer)
        return;
    pthread_mutex_lock(&writer->lock);
    writer->is_closing = true;
    pthread_cond_broadcast(&writer->changed);
    pthread_mutex_unlock(&writer->lock);
    pthread_join(writer->thread, NULL);

    WriteResult unread;
    while (writer_poll(writer, &unread))
        continue;
    pthread_cond_destroy(&writer->changed);
    pthread_mutex_destroy(&writer->lock);
    free(writer);
}

bool writer_submit(Writer *writer, const char *path, const void *bytes, size_t length, int tag,
                   Error *error)
{
    const size_t path_size = strlen(path) + 1;
    WriteJob *job = calloc(1, sizeof *job + length + path_size);
    if (!job)
        return error_no_memory(error);
    job->result.tag = tag;
    job->length = length;
    memcpy(job->data, bytes, length);
    memcpy(job->data + length, path, path_size);

    pthread_mutex_lock(&writer->lock);
    WriteJob **end = &writer->first;
    while (*end)
        end = &(*end)->next;
    *end = job;
    if (!writer->pending)
        writer->pending = job;
    pthread_cond_broadcast(&writer->changed);
    pthread_mutex_unlock(&writer->lock);
    return true;
}

bool writer_poll(Writer *writer, WriteResult *result)
{
    pthread_mutex_lock(&writer->lock);
    WriteJob *ended = writer->first != writer->pending ? writer->first : NULL;
    if (ended)
        writer->first = ended->next;
    pthread_mutex_unlock(&writer->lock);
    if (!ended)
        return false;
    *result = ended->result;
    free(ended);
    return true;
}

void writer_wait(Writer *writer)
{
    pthread_mutex_lock(&writer->lock);
    while (writer->pending)
        pthread_cond_wait(&writer->changed, &writer->lock);
    pthread_mutex_unlock(&writer->lock);
}
