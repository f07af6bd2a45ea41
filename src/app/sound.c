#include "sound.h"

#include <string.h>

enum { TICK_FRAMES = PCM_RATE / TICKS_PER_SECOND };

_Static_assert(TICK_FRAMES % MIXER_BLOCK == 0 && SPEAKER_PERIOD % MIXER_BLOCK == 0,
               "the mixer makes whole blocks");

static void feed_speaker(void *mixer, PcmFrame frames[SPEAKER_PERIOD], bool follows_gap)
{
    if (follows_gap)
        mixer_skip(mixer);
    mixer_render(mixer, frames, SPEAKER_PERIOD);
}

bool sound_open(Sound *sound, const Options *options, const Settings *settings, Error *error)
{
    const BackendTraits backend = platform_backend_traits(options->platform.backend);
    const char *wav = backend.has_clock ? NULL : options->wav; /* the settings may name one */
    if (wav && !wav_open(&sound->wav, strcmp(wav, "-") == 0 ? "/dev/stdout" : wav, error))
        return false;
    if (options->no_sound || (!backend.has_person && !wav))
        return true;
    sound->mixer = mixer_create(error);
    if (!sound->mixer || !backend.has_person)
        return sound->mixer != NULL;
    sound->speaker = speaker_create(settings->sound_device, feed_speaker, sound->mixer, error);
    return sound->speaker != NULL;
}

void sound_follow(Sound *sound, const ScreenIdentity *screen)
{
    if (sound->speaker)
        speaker_follow(sound->speaker, screen);
}

bool sound_advance(Sound *sound, bool is_visible, Error *error)
{
    if (sound->speaker)
        speaker_switch(sound->speaker, is_visible);
    if (!sound->wav.stream)
        return true;
    PcmFrame frames[TICK_FRAMES] = {{0}};
    if (sound->mixer)
        mixer_render(sound->mixer, frames, TICK_FRAMES);
    return wav_append(&sound->wav, frames, TICK_FRAMES, error);
}

bool sound_finish(Sound *sound, Error *error)
{
    speaker_destroy(sound->speaker);
    sound->speaker = NULL;
    return !sound->wav.stream || wav_close(&sound->wav, error);
}

void sound_close(Sound *sound)
{
    wav_abandon(&sound->wav); /* a run that has failed leaves the old file */
    Error ignored;
    sound_finish(sound, &ignored);
    mixer_destroy(sound->mixer);
    sound->mixer = NULL;
}
