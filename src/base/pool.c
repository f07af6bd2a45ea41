#include "cub3d/base/pool.h"

#include <semaphore.h>
#include <stdatomic.h>
#include <stdlib.h>

#include "cub3d/base/numeric.h"
#include "cub3d/base/thread.h"

/* Waking a sleeper takes longer than the last strip of a frame, so waits poll this often first. */
enum { POLLS_BEFORE_SLEEP = 40000 };

typedef struct {
    Pool *pool;
    pthread_t thread;
    int32_t number;
} PoolWorker;

struct Pool {
    sem_t start;  /* a post for each worker that a run invites */
    sem_t done;   /* a post for each invitation taken up and finished */
    PoolJob *job; /* NULL tells the workers to leave */
    void *context;
    int32_t count;
    atomic_int next_index;
    int32_t worker_count;
    PoolWorker workers[];
};

static void await_post(sem_t *semaphore)
{
    for (int32_t i = 0; i < POLLS_BEFORE_SLEEP; i++)
        if (sem_trywait(semaphore) == 0)
            return;
    while (sem_wait(semaphore) != 0)
        continue; /* interrupted by a signal */
}

static void take_work(Pool *pool, int32_t worker)
{
    for (;;) {
        const int32_t index = atomic_fetch_add_explicit(&pool->next_index, 1, memory_order_relaxed);
        if (index >= pool->count)
            return;
        pool->job(pool->context, index, worker);
    }
}

static void *run_worker(void *argument)
{
    const PoolWorker *worker = argument;
    Pool *pool = worker->pool;
    for (await_post(&pool->start); pool->job; await_post(&pool->start)) {
        take_work(pool, worker->number);
        sem_post(&pool->done);
    }
    return NULL;
}

Pool *pool_create(int32_t threads, Error *error)
{
    Pool *pool = calloc(1, sizeof *pool + (size_t)(threads - 1) * sizeof(PoolWorker));
    if (!pool) {
        error_no_memory(error);
        return NULL;
    }
    if (sem_init(&pool->start, 0, 0) != 0 || sem_init(&pool->done, 0, 0) != 0)
        threads = 1; /* macOS has no unnamed semaphores */
    for (; pool->worker_count < threads - 1; pool->worker_count++) {
        PoolWorker *worker = &pool->workers[pool->worker_count];
        *worker = (PoolWorker){.pool = pool, .number = pool->worker_count + 1};
        if (!thread_start(&worker->thread, run_worker, worker, error)) {
            pool_destroy(pool);
            return NULL;
        }
    }
    return pool;
}

void pool_destroy(Pool *pool)
{
    if (!pool)
        return;
    pool->job = NULL;
    for (int32_t i = 0; i < pool->worker_count; i++)
        sem_post(&pool->start);
    for (int32_t i = 0; i < pool->worker_count; i++)
        pthread_join(pool->workers[i].thread, NULL);
    sem_destroy(&pool->start);
    sem_destroy(&pool->done);
    free(pool);
}

int32_t pool_size(const Pool *pool)
{
    return pool ? pool->worker_count + 1 : 1;
}

void pool_run_limited(Pool *pool, int32_t most_at_once, PoolJob *job, void *context, int32_t count)
{
    int32_t invited = min_i32(min_i32(pool_size(pool), most_at_once), count) - 1;
    if (!pool || invited <= 0) {
        for (int32_t index = 0; index < count; index++)
            job(context, index, 0);
        return;
    }
    pool->job = job;
    pool->context = context;
    pool->count = count;
    atomic_store_explicit(&pool->next_index, 0, memory_order_relaxed);
    for (int32_t i = 0; i < invited; i++)
        sem_post(&pool->start);
    take_work(pool, 0);

    /* Take back what no worker woke in time for, so that a busy core never delays a frame. */
    while (sem_trywait(&pool->start) == 0)
        invited--;
    for (; invited > 0; invited--)
        await_post(&pool->done);
}

void pool_run(Pool *pool, PoolJob *job, void *context, int32_t count)
{
    pool_run_limited(pool, POOL_MAX_THREADS, job, context, count);
}
