/* A bounded set of voices under one volume. Starts zeroed. */
#ifndef CUB3D_AUDIO_VOICE_POOL_H
#define CUB3D_AUDIO_VOICE_POOL_H

#include "voice.h"

enum { POOL_VOICES = 24 };

typedef struct {
    Voice voices[2 * POOL_VOICES]; /* the second half is room for those that are fading out */
    int32_t count;
    Ears ears;
    const SoundBank *bank; /* borrowed; may be NULL */
    Random random;
} VoicePool;

void voice_pool_set_ears(VoicePool *pool, const Ears *ears);

/* In a full pool, the voice of least worth fades out quickly, unless that would be the new one. */
void voice_pool_play(VoicePool *pool, const Cue *cue);

/* Starts, moves and releases voices so that these drones are the ones sounding. */
void voice_pool_hold(VoicePool *pool, const Drone *drones, int32_t count);

/* Fades out the voices whose cues name a file, in BLOCKS_TO_FADE. */
void voice_pool_release_clips(VoicePool *pool);

/* Ends those voices at once. */
void voice_pool_set_bank(VoicePool *pool, const SoundBank *bank);

void voice_pool_render(VoicePool *pool, Block *block);

#endif
