/* Where a run's sound goes: to a card, to the file that --wav names, or nowhere. */
#ifndef CUB3D_APP_SOUND_H
#define CUB3D_APP_SOUND_H

#include "cub3d/audio/mixer.h"
#include "cub3d/audio/wav.h"
#include "cub3d/platform/sound.h"
#include "options.h"

/* All zero is a run without sound. */
typedef struct {
    Mixer *mixer;     /* for the session; NULL if nobody would hear it */
    Speaker *speaker; /* or NULL */
    Wav wav;
} Sound;

/* Borrows the options and the settings. Close it even if this fails. */
bool sound_open(Sound *sound, const Options *options, const Settings *settings, Error *error);

/* Call before sound_advance. */
void sound_follow(Sound *sound, const ScreenIdentity *screen);

/* Call after each turn of the loop. The card plays while the game is visible; the file gets a tick
 * of sound, since the dummy backend runs one tick a turn. */
bool sound_advance(Sound *sound, bool is_visible, Error *error);

/* Stops the card, or finishes the file. */
bool sound_finish(Sound *sound, Error *error);

/* Only after the session that uses the mixer has gone. */
void sound_close(Sound *sound);

#endif
