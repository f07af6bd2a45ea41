/* Turns cues and a description of the surroundings into stereo samples, with music over them.
 * One thread may give a Mixer its orders while another renders. */
#ifndef CUB3D_AUDIO_MIXER_H
#define CUB3D_AUDIO_MIXER_H

#include "cub3d/audio/patch.h"
#include "cub3d/audio/sound_bank.h"
#include "cub3d/base/error.h"
#include "cub3d/base/fixed.h"
#include "cub3d/base/pcm.h"

enum {
    MIXER_BLOCK = 40, /* frames between changes of pitch, level and place */
    SOUNDSCAPE_MAX_DRONES = 16,
};

/* A patch to play, and how. */
typedef struct {
    const Patch *patch;
    SoundFileId file; /* if the mixer's bank has it, this sounds in place of the patch's layers */
    int32_t speaker;  /* if not 0, a file cuts short the one that this speaker was playing */
    float gain;       /* 1 as written */
    float pitch;      /* a factor on the layers' frequencies */
    float muffle;     /* 0 in plain hearing to 1 behind thick walls */
    bool is_placed;   /* it comes from `position`, and stays there as the listener moves */
    Vec2 position;
    float pan; /* if not placed: -1 left to 1 right */
} Cue;

/* Sounds for as long as the soundscape lists its patch, file and source. */
typedef struct {
    Cue cue;
    int32_t source;
} Drone;

/* What lasts from one tick to the next. Any of it may jump: the mixer glides. */
typedef struct {
    Vec2 listener;
    Angle heading;
    float room;   /* how long it rings: 0 a cupboard or open air to 1 a hall */
    float danger; /* 0 to 1 */
    int32_t key;  /* of the music, in semitones above D minor */
    Drone drones[SOUNDSCAPE_MAX_DRONES];
    int32_t drone_count;
} Soundscape;

typedef struct {
    int32_t master, effects, music; /* 0 to 100 */
} Volumes;

typedef struct Mixer Mixer;

/* Silent until it is given a soundscape. */
Mixer *mixer_create(Error *error);
void mixer_destroy(Mixer *mixer);

static inline Cue cue_of(const Patch *patch)
{
    return (Cue){.patch = patch, .gain = 1, .pitch = 1};
}

/* Orders take effect at the next render. In a crowd of sounds the faintest give way. */
void mixer_play(Mixer *mixer, const Cue *cue);
void mixer_set_soundscape(Mixer *mixer, const Soundscape *soundscape, Volumes volumes);

/* Takes ownership of a bank, which may be NULL. The last one's sounds fade out at once, and its
 * music, if it has any, replaces the score. */
void mixer_set_bank(Mixer *mixer, SoundBank *bank);

/* `count` is a multiple of MIXER_BLOCK. No sample reaches full scale. */
void mixer_render(Mixer *mixer, PcmFrame *frames, int32_t count);

/* For the thread that renders, after a gap: forgets the effects that are now out of date. */
void mixer_skip(Mixer *mixer);

#endif
