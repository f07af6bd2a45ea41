/* Writes sound to a WAV file as it is made: 16-bit stereo PCM. */
#ifndef CUB3D_AUDIO_WAV_H
#define CUB3D_AUDIO_WAV_H

#include <stdio.h>

#include "cub3d/base/file.h"
#include "cub3d/base/pcm.h"

typedef struct {
    FILE *stream; /* NULL unless it is open */
    NewFile file;
    uint32_t frames;
} Wav;

/* The path, which is borrowed, keeps its old contents until wav_close succeeds. */
bool wav_open(Wav *wav, const char *path, Error *error);

/* Fails at the format's limit of 4 GiB, a little over six hours; what came before stays good. */
bool wav_append(Wav *wav, const PcmFrame *frames, int32_t count, Error *error);

/* Puts the length into the header. In a pipe it stays at the most that a header can say. */
bool wav_close(Wav *wav, Error *error);

/* Leaves the old file as it was. Does nothing unless the Wav is open. */
void wav_abandon(Wav *wav);

#endif
