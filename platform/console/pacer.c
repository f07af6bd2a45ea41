#include "cub3d/platform/pacer.h"

#include "cub3d/base/numeric.h"
#include "cub3d/platform/system.h"

enum {
    /* The clock runs this fraction fast, so that it never holds back flips that await vblank. */
    CLOCK_LEAD_DIVISOR = 256,
    /* A frame is given twice the time of the slowest in the last two windows, as an explosion
     * costs about that. The kernel then needs time to commit it, and stamps a vblank at its end. */
    WINDOW_FRAMES = 128,
    WORK_ALLOWANCE = 2,
    COMMIT_ALLOWANCE = 5 * NANOSECONDS_PER_MILLISECOND / 2,
    /* After a late start has missed its vblank, frames start early for ever longer. */
    FIRST_EARLY_FRAMES = 1024,
    MOST_EARLY_FRAMES = 1 << 20,
    EARLY_FRAMES_GROWTH = 4,
};

Pacer pacer_start(int32_t refresh_millihertz)
{
    const int64_t period = (int64_t)NANOSECONDS_PER_SECOND * 1000 / refresh_millihertz;
    return (Pacer){.period = period,
                   .has_rested = true,
                   .longest_work = {0, period},
                   .early_frames_after_miss = FIRST_EARLY_FRAMES};
}

void pacer_rest(Pacer *pacer)
{
    pacer->has_rested = true;
}

void pacer_begin_frame(Pacer *pacer, int64_t now)
{
    pacer->follows_closely = !pacer->has_rested;
    pacer->has_rested = false;
    /* Waking, reading input and running ticks are part of the work. */
    pacer->work_began_at = pacer->follows_closely ? pacer->frame_at : now;
    /* The clock keeps its beat through a late frame, but saves up no more than half of one. */
    const int64_t period = pacer->period - pacer->period / CLOCK_LEAD_DIVISOR;
    pacer->frame_at = max_i64(pacer->frame_at + period, now + period / 2);
}

void pacer_end_frame(Pacer *pacer, int64_t now)
{
    pacer->longest_work[0] = max_i64(pacer->longest_work[0], now - pacer->work_began_at);
    if (++pacer->window_frames < WINDOW_FRAMES)
        return;
    pacer->window_frames = 0;
    pacer->longest_work[1] = pacer->longest_work[0];
    pacer->longest_work[0] = 0;
}

/* How long after a vblank the next frame can wait, given the time until the next vblank. */
static int64_t safe_delay(Pacer *pacer, int64_t period, bool has_missed)
{
    /* Work that overran the whole period, such as a load, would have missed in any case. */
    const int64_t longest = max_i64(pacer->longest_work[0], pacer->longest_work[1]);
    if (has_missed && pacer->starts_late && longest < period) {
        pacer->early_frames_left = pacer->early_frames_after_miss;
        pacer->early_frames_after_miss =
            min_i32(pacer->early_frames_after_miss * EARLY_FRAMES_GROWTH, MOST_EARLY_FRAMES);
    }
    if (pacer->early_frames_left > 0) {
        pacer->early_frames_left--;
        return 0;
    }
    return max_i64(period - WORK_ALLOWANCE * longest - COMMIT_ALLOWANCE, 0);
}

void pacer_finish_flip(Pacer *pacer, uint32_t vblank, int64_t shown_at)
{
    const int64_t interval = shown_at - pacer->flip.shown_at;
    const uint32_t vblanks = vblank != 0 && pacer->vblank != 0 ? vblank - pacer->vblank : 0;
    pacer->vblank = vblank;
    pacer->flip = (FlipRecord){.count = pacer->flip.count + 1,
                               .shown_at = shown_at,
                               .interval = pacer->follows_closely ? interval : 0,
                               .is_on_vblank = vblanks > 0};
    if (vblanks == 0)
        return;
    /* The screen may run faster than its mode says. */
    const int64_t period = min_i64(pacer->period, interval / vblanks);
    const int64_t delay = safe_delay(pacer, period, pacer->follows_closely && vblanks > 1);
    pacer->starts_late = delay > 0;
    pacer->frame_at = shown_at + delay;
}
