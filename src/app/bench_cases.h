/* What the bench command times, each as a session that plays a replay. */
#ifndef CUB3D_APP_BENCH_CASES_H
#define CUB3D_APP_BENCH_CASES_H

#include "cub3d/session/session.h"
#include "options.h"

typedef enum { BENCH_PLAIN, BENCH_ARENA, BENCH_CROWD, BENCH_CAMPAIGN, BENCH_CASE_COUNT } BenchCase;

/* Starts zeroed, and points into itself: do not copy it. */
typedef struct {
    Settings settings;
    Replay *replay;
    Session *session;
    int32_t skipped_ticks; /* to play unseen before each stretch of timed frames */
} BenchSubject;

const char *bench_case_name(BenchCase which);

/* Close the subject whether or not this succeeds. */
bool bench_subject_open(BenchSubject *subject, BenchCase which, const Options *options, Pool *pool,
                        Error *error);
void bench_subject_close(BenchSubject *subject);

#endif
