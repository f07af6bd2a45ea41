#include "sound_clip.h"

#include <stdlib.h>

#include "decoder.h"
#include "resample.h"

/* A header's length may be missing or wrong, so it reads up to the limit to find out. Pages of the
 * buffer that are not written cost nothing. */
static bool decode(SoundClip *clip, Decoder *decoder, Error *error)
{
    clip->rate = decoder_rate(decoder);
    const int32_t limit = CLIP_MAX_SECONDS * clip->rate;
    clip->samples = malloc((size_t)(limit + RESAMPLE_TAPS) * sizeof *clip->samples);
    if (!clip->samples)
        return error_no_memory(error);
    clip->frames = decoder_read(decoder, clip->samples, limit + 1);
    if (clip->frames == 0)
        return error_set(error, "it holds no sound; export it again");
    if (clip->frames > limit)
        return error_set(error, "it is over the limit of %d seconds; trim it, or make it the MUSIC",
                         CLIP_MAX_SECONDS);
    for (int32_t i = 0; i < RESAMPLE_TAPS; i++)
        clip->samples[clip->frames + i] = clip->samples[i];
    int16_t *fitted =
        realloc(clip->samples, (size_t)(clip->frames + RESAMPLE_TAPS) * sizeof *clip->samples);
    if (!fitted)
        return error_no_memory(error);
    clip->samples = fitted;
    return true;
}

bool sound_clip_load(SoundClip *clip, const char *path, Error *error)
{
    *clip = (SoundClip){0};
    Decoder *decoder = decoder_open(path, 1, error);
    const bool is_loaded = decoder && decode(clip, decoder, error);
    decoder_close(decoder);
    if (!is_loaded)
        sound_clip_free(clip);
    return is_loaded;
}

void sound_clip_free(SoundClip *clip)
{
    free(clip->samples);
    *clip = (SoundClip){0};
}

ClipPlayer sound_clip_play(const SoundClip *clip, bool loops)
{
    return (ClipPlayer){clip, 0, resample_step(clip->rate), loops};
}

bool sound_clip_render(ClipPlayer *player, float samples[MIXER_BLOCK])
{
    const SoundClip *clip = player->clip;
    /* Played once, it stops before the curve meets the samples that are there for a loop. */
    const int32_t frames = player->loops ? clip->frames : clip->frames - RESAMPLE_TAPS + 1;
    if (frames <= 0)
        return false;
    const uint64_t end = (uint64_t)frames << RESAMPLE_FRACTION_BITS;
    for (int32_t i = 0; i < MIXER_BLOCK; i++, player->place += player->step) {
        if (player->place >= end) {
            if (!player->loops)
                return false;
            player->place %= end;
        }
        samples[i] =
            resample(clip->samples + (player->place >> RESAMPLE_FRACTION_BITS), 1, player->place);
    }
    return true;
}
