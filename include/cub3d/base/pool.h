/* Persistent threads that share numbered pieces of work through an atomic counter. */
#ifndef CUB3D_BASE_POOL_H
#define CUB3D_BASE_POOL_H

#include <stdint.h>

#include "cub3d/base/error.h"

enum { POOL_MAX_THREADS = 256 };

typedef struct Pool Pool;

/* `worker` is 0 to pool_size() - 1, and no two running jobs share it: use it to pick scratch
 * memory. */
typedef void PoolJob(void *context, int32_t index, int32_t worker);

/* `threads`, 1 to POOL_MAX_THREADS, counts the caller's. The others block asynchronous signals. */
Pool *pool_create(int32_t threads, Error *error);
void pool_destroy(Pool *pool);

/* 1 for a NULL pool. */
int32_t pool_size(const Pool *pool);

/* Calls the job for each index from 0 to count - 1 and returns when all are done. The caller works
 * too, as worker 0, and alone if the pool is NULL. One run at a time: a job must not start one. */
void pool_run(Pool *pool, PoolJob *job, void *context, int32_t count);

/* The same, for jobs that each take much memory: at most so many, 1 or more, run together. */
void pool_run_limited(Pool *pool, int32_t most_at_once, PoolJob *job, void *context, int32_t count);

#endif
