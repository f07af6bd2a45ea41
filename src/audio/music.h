/* The score: one piece whose parts come in as danger rises, and leave as it passes. Starts zeroed.
 */
#ifndef CUB3D_AUDIO_MUSIC_H
#define CUB3D_AUDIO_MUSIC_H

#include "voice_pool.h"

typedef struct {
    int32_t blocks_left; /* until the next step */
    int32_t step;        /* semiquavers from the top */
    int32_t key;
    float tension;      /* 0 to 1: follows danger up at once, and down slowly */
    int32_t calm_steps; /* since danger was last as high as the tension */
} Music;

/* Moves on by a block, and gives the band any notes that start in it. */
void music_advance(Music *music, float danger, int32_t key, VoicePool *band);

#endif
