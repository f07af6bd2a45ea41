/* One cue, sounding: its clip or the sum of its layers, muffled, and placed between the ears. */
#ifndef CUB3D_AUDIO_VOICE_H
#define CUB3D_AUDIO_VOICE_H

#include "cub3d/base/random.h"
#include "partial.h"
#include "sound_clip.h"

/* The quickest fade that makes no click. */
enum { BLOCKS_TO_FADE = BLOCKS_PER_SECOND / 120 };

typedef enum { CHANNEL_LEFT, CHANNEL_RIGHT, CHANNEL_ECHO, CHANNEL_COUNT } Channel;

typedef struct {
    float channels[CHANNEL_COUNT][MIXER_BLOCK]; /* 1 is full scale */
} Block;

typedef struct {
    Vec2 position, ahead; /* `ahead` has length 1 */
    float volume;
} Ears;

/* How a cue reaches the listener. */
typedef struct {
    float gains[CHANNEL_COUNT];
    float openness; /* of the muffling filter: 1 lets everything through */
} Arrival;

typedef struct {
    Cue cue;
    int32_t source;    /* of a drone */
    ClipPlayer player; /* its clip is NULL if the layers sound */
    Partial partials[PATCH_MAX_LAYERS];
    int32_t partial_count; /* those still sounding */
    int32_t age, length;   /* blocks */
    Arrival now, goal;
    float muffled[2];      /* the filter's memory */
    float fade, fade_step; /* a released voice fades from 1 to 0, and ends */
} Voice;

/* `clip` is the cue's file, or NULL. */
Arrival cue_arrival(const Cue *cue, const SoundClip *clip, const Ears *ears);

static inline float arrival_loudness(const Arrival *arrival)
{
    return arrival->gains[CHANNEL_LEFT] + arrival->gains[CHANNEL_RIGHT];
}

void voice_start(Voice *voice, const Cue *cue, const Arrival *arrival, Random *random);

/* The same with a clip for layers. One that loops fades in. */
void voice_start_clip(Voice *voice, const Cue *cue, const Arrival *arrival, ClipPlayer player);

void voice_release(Voice *voice, int32_t blocks);

static inline bool voice_is_released(const Voice *voice)
{
    return voice->fade_step > 0;
}

/* How much it would be missed: its loudness, less as it nears its end. */
float voice_worth(const Voice *voice);

/* Adds to the block. False once it has ended. */
bool voice_render(Voice *voice, Block *block);

#endif
