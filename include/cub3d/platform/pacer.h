/* Says when to start each frame on the machine's own screen. Times are from system_now.
 *
 * Where flips wait for a real vblank, a frame starts as late as is safe, so that it holds the
 * newest input. Elsewhere a flip is over at once, and a clock sets the pace. */
#ifndef CUB3D_PLATFORM_PACER_H
#define CUB3D_PLATFORM_PACER_H

#include "cub3d/platform/platform.h"

/* Others may read the first two members. */
typedef struct {
    int64_t frame_at; /* when the next frame falls due */
    FlipRecord flip;

    int64_t period;       /* nanoseconds, as are all the spans here */
    uint32_t vblank;      /* the number of the one that ended the last flip */
    bool has_rested;      /* since the last frame began, there was a time when none was wanted */
    bool follows_closely; /* the frame under way was wanted as soon as the last was done */
    bool starts_late;     /* and was held back */
    int64_t work_began_at;
    int64_t longest_work[2]; /* in this window of frames, and in the last */
    int32_t window_frames;
    int32_t early_frames_left;       /* that are not to be held back */
    int32_t early_frames_after_miss; /* how many of those the next missed vblank will cost */
} Pacer;

Pacer pacer_start(int32_t refresh_millihertz);

/* No frame is wanted just now, so the next one cannot be late. */
void pacer_rest(Pacer *pacer);

void pacer_begin_frame(Pacer *pacer, int64_t now);

/* The frame has been handed to the driver. */
void pacer_end_frame(Pacer *pacer, int64_t now);

/* The frame has reached the screen. `vblank` is the driver's count of them, or 0 without one. */
void pacer_finish_flip(Pacer *pacer, uint32_t vblank, int64_t shown_at);

#endif
