/* How a long piece of work tells its caller how far it has come. */
#ifndef CUB3D_BASE_PROGRESS_H
#define CUB3D_BASE_PROGRESS_H

#include <stdbool.h>
#include <stdint.h>

/* Called on the caller's own thread and between runs of any pool, so it may draw with that pool.
 * The last call has `done` equal to `total`. */
typedef struct {
    void (*report)(void *context, int32_t done, int32_t total);
    bool (*is_stopped)(void *context); /* or NULL */
    void *context;
} Progress;

static inline void progress_report(const Progress *progress, int32_t done, int32_t total)
{
    if (progress)
        progress->report(progress->context, done, total);
}

/* Ask between batches of work. If so, give the work up and fail. */
static inline bool progress_is_stopped(const Progress *progress)
{
    return progress && progress->is_stopped && progress->is_stopped(progress->context);
}

#endif
