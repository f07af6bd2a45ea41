/* A short sound from a file, decoded whole, in mono. */
#ifndef CUB3D_AUDIO_SOUND_CLIP_H
#define CUB3D_AUDIO_SOUND_CLIP_H

#include "cub3d/audio/mixer.h"

enum { CLIP_MAX_SECONDS = 30 };

typedef struct {
    int16_t *samples; /* NULL if it is not loaded. The first few follow the last, for a loop */
    int32_t frames, rate;
} SoundClip;

/* Where a voice is in a clip; resample.h gives the unit. */
typedef struct {
    const SoundClip *clip;
    uint64_t place, step;
    bool loops;
} ClipPlayer;

/* An error gives the cause without the path. */
bool sound_clip_load(SoundClip *clip, const char *path, Error *error);
void sound_clip_free(SoundClip *clip);

ClipPlayer sound_clip_play(const SoundClip *clip, bool loops);

/* Writes the next block, or as much as is left. False once it has ended. */
bool sound_clip_render(ClipPlayer *player, float samples[MIXER_BLOCK]);

#endif
