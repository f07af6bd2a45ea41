/* Playing samples at another rate than their own. Places are counted in frames, with 32 bits of
 * fraction. */
#ifndef CUB3D_AUDIO_RESAMPLE_H
#define CUB3D_AUDIO_RESAMPLE_H

#include <stddef.h>

#include "cub3d/base/pcm.h"

enum { RESAMPLE_TAPS = 4, RESAMPLE_FRACTION_BITS = 32 };

/* How far each frame of output moves on, in a sound of this many frames a second. */
static inline uint64_t resample_step(int32_t rate)
{
    return ((uint64_t)rate << RESAMPLE_FRACTION_BITS) / PCM_RATE;
}

/* A Catmull-Rom curve through four samples, `stride` apart, between the second and the third. Full
 * scale is 1. */
static inline float resample(const int16_t *samples, ptrdiff_t stride, uint64_t place)
{
    const float a = samples[0], b = samples[stride], c = samples[2 * stride],
                d = samples[3 * stride], t = (float)(uint32_t)place * 0x1p-32f;
    const float bend = 2 * a - 5 * b + 4 * c - d + t * (3 * (b - c) + d - a);
    return (b + 0.5f * t * (c - a + t * bend)) / INT16_MAX;
}

#endif
