/* Plays sound through a card, from a thread of its own. Having no card is not an error: it stays
 * silent and keeps trying. */
#ifndef CUB3D_PLATFORM_SOUND_H
#define CUB3D_PLATFORM_SOUND_H

#include <stdio.h>

#include "cub3d/base/error.h"
#include "cub3d/base/pcm.h"
#include "cub3d/platform/platform.h"

enum { SPEAKER_PERIOD = PCM_RATE / 100 }; /* frames */

/* Called on the speaker's thread. `follows_gap` says that nothing has been played for a while. */
typedef void SpeakerSource(void *context, PcmFrame frames[SPEAKER_PERIOD], bool follows_gap);

typedef struct Speaker Speaker;

/* `device` is an ALSA name, or empty to find one; it is borrowed. The speaker starts switched off,
 * and has opened nothing. */
Speaker *speaker_create(const char *device, SpeakerSource *source, void *context, Error *error);

/* Fades out first. Takes NULL. */
void speaker_destroy(Speaker *speaker);

/* Never waits. Switched off, it fades out, leaves the card to others and uses no processor time. */
void speaker_switch(Speaker *speaker, bool on);

/* Never waits. With no device named, sound moves to this screen's speakers, if it has any. */
void speaker_follow(Speaker *speaker, const ScreenIdentity *screen);

/* Writes the doctor's section on sound. It opens each device for a moment, and plays nothing. */
void speaker_survey(const char *device, const ScreenIdentity *screen, FILE *out);

#endif
