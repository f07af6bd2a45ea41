/* Reads a sound file as 16-bit samples at the file's own rate. mk/sound.mk chooses which file in
 * decoders/ provides this. */
#ifndef CUB3D_AUDIO_DECODER_H
#define CUB3D_AUDIO_DECODER_H

#include <stdint.h>

#include "cub3d/base/error.h"

typedef struct Decoder Decoder;

/* `channels`, 1 or 2, is how many are wanted: a file with another number is mixed into each.
 * An error gives the cause without the path. */
Decoder *decoder_open(const char *path, int32_t channels, Error *error);
void decoder_close(Decoder *decoder);

/* Frames a second, 1,000 to 192,000. */
int32_t decoder_rate(const Decoder *decoder);

/* Gives the number of frames read, which is below `count` at the end, or where damage begins. */
int32_t decoder_read(Decoder *decoder, int16_t *samples, int32_t count);

void decoder_rewind(Decoder *decoder);

#endif
