/* Linked into the real program, with --wrap, to time each mouse report from the kernel's stamp on
 * it to the kernel's stamp on the flip of the first frame drawn after it was taken. With
 * START_EARLY in the environment, each frame starts as soon as the last has flipped. */
#include <stdio.h>
#include <stdlib.h>

#include "cub3d/base/numeric.h"
#include "cub3d/platform/pacer.h"
#include "cub3d/platform/system.h"

/* The load, and the frames by which the pacer learns what one costs. */
enum { UNCOUNTED_FLIPS = 300 };

/* Times are in nanoseconds. */
typedef struct {
    int64_t count, total_time, oldest;
} Events;

static struct {
    Events taken, presented;
    int64_t events, total_delay, longest_delay;
    int64_t flips, missed, total_work;
    int64_t work;
} probe;

/* NOLINTBEGIN(bugprone-reserved-identifier,cert-dcl*,readability-identifier-naming) */
bool __real_platform_next_event(Platform *platform, InputEvent *event);
bool __wrap_platform_next_event(Platform *platform, InputEvent *event);
void __real_pacer_end_frame(Pacer *pacer, int64_t now);
void __wrap_pacer_end_frame(Pacer *pacer, int64_t now);
void __real_pacer_finish_flip(Pacer *pacer, uint32_t vblank, int64_t shown_at);
void __wrap_pacer_finish_flip(Pacer *pacer, uint32_t vblank, int64_t shown_at);
/* NOLINTEND(bugprone-reserved-identifier,cert-dcl*,readability-identifier-naming) */

bool __wrap_platform_next_event(Platform *platform, InputEvent *event)
{
    if (!__real_platform_next_event(platform, event))
        return false;
    if (event->kind == INPUT_MOTION) {
        const int64_t time = event->time_us * 1000;
        probe.taken.total_time += time;
        if (probe.taken.count++ == 0)
            probe.taken.oldest = time;
    }
    return true;
}

void __wrap_pacer_end_frame(Pacer *pacer, int64_t now)
{
    __real_pacer_end_frame(pacer, now);
    probe.work = now - pacer->work_began_at;
    probe.presented = probe.taken;
    probe.taken = (Events){0};
}

void __wrap_pacer_finish_flip(Pacer *pacer, uint32_t vblank, int64_t shown_at)
{
    const uint32_t vblanks = vblank - pacer->vblank;
    __real_pacer_finish_flip(pacer, vblank, shown_at);
    if (getenv("START_EARLY"))
        pacer->frame_at = shown_at;
    if (pacer->flip.count <= UNCOUNTED_FLIPS || !pacer->flip.is_on_vblank)
        return;
    const Events *shown = &probe.presented;
    probe.flips++;
    probe.missed += vblanks - 1;
    probe.total_work += probe.work;
    probe.events += shown->count;
    probe.total_delay += shown->count * shown_at - shown->total_time;
    if (shown->count > 0)
        probe.longest_delay = max_i64(probe.longest_delay, shown_at - shown->oldest);
}

__attribute__((destructor)) static void report(void)
{
    const double unit = NANOSECONDS_PER_MILLISECOND;
    if (probe.events > 0)
        printf("flips=%lld missed=%lld events=%lld work=%.2f mean=%.2f worst=%.2f\n",
               (long long)probe.flips, (long long)probe.missed, (long long)probe.events,
               (double)probe.total_work / (double)probe.flips / unit,
               (double)probe.total_delay / (double)probe.events / unit,
               (double)probe.longest_delay / unit);
}
