/* Music from a file, in stereo and for ever. It is decoded as it plays, so its length costs neither
 * memory nor loading time. */
#ifndef CUB3D_AUDIO_TRACK_H
#define CUB3D_AUDIO_TRACK_H

#include "voice.h"

typedef struct Track Track;

/* An error gives the cause without the path. */
Track *track_open(const char *path, Error *error);
void track_close(Track *track);

/* Adds a block. Its gain, at first 0, takes BLOCKS_TO_FADE to go from there to 1, or back. */
void track_render(Track *track, float gain, Block *block);

#endif
