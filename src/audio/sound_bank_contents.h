/* What the mixer finds in a bank. */
#ifndef CUB3D_AUDIO_SOUND_BANK_CONTENTS_H
#define CUB3D_AUDIO_SOUND_BANK_CONTENTS_H

#include "cub3d/audio/sound_bank.h"
#include "track.h"

/* Each takes a NULL bank as an empty one, and gives NULL for what it does not have. */
const SoundClip *sound_bank_clip(const SoundBank *bank, SoundFileId file);
Track *sound_bank_music(const SoundBank *bank);

#endif
