#include "track.h"

#include <stdlib.h>
#include <string.h>

#include "cub3d/base/numeric.h"
#include "decoder.h"
#include "resample.h"

enum { BUFFER_FRAMES = 1024 };

struct Track {
    Decoder *decoder;
    int16_t buffer[BUFFER_FRAMES][PCM_CHANNELS];
    uint64_t place, step; /* in the buffer */
    float gain;
};

/* Fills the buffer from frame `filled` on, going round to the start of the file as often as that
 * takes. False if the file gives nothing: the rest is then silence. */
static bool fill(Track *track, int32_t filled)
{
    bool is_at_start = false;
    while (filled < BUFFER_FRAMES) {
        const int32_t got =
            decoder_read(track->decoder, track->buffer[filled], BUFFER_FRAMES - filled);
        if (got == 0 && is_at_start) {
            memset(track->buffer[filled], 0, (BUFFER_FRAMES - filled) * sizeof *track->buffer);
            return false;
        }
        filled += got;
        is_at_start = got == 0;
        if (is_at_start)
            decoder_rewind(track->decoder);
    }
    return true;
}

Track *track_open(const char *path, Error *error)
{
    Track *track = calloc(1, sizeof *track);
    if (!track) {
        error_no_memory(error);
        return NULL;
    }
    track->decoder = decoder_open(path, PCM_CHANNELS, error);
    if (track->decoder &&
        (fill(track, 0) || error_set(error, "it holds no sound; export it again"))) {
        track->step = resample_step(decoder_rate(track->decoder));
        return track;
    }
    track_close(track);
    return NULL;
}

void track_close(Track *track)
{
    if (track)
        decoder_close(track->decoder);
    free(track);
}

/* Moves what is still to be played to the front, if the next block would run off the end. */
static void refill(Track *track)
{
    const uint64_t last = (track->place + MIXER_BLOCK * track->step) >> RESAMPLE_FRACTION_BITS;
    if (last + RESAMPLE_TAPS <= BUFFER_FRAMES)
        return;
    const int32_t played = (int32_t)(track->place >> RESAMPLE_FRACTION_BITS);
    memmove(track->buffer, track->buffer[played], (BUFFER_FRAMES - played) * sizeof *track->buffer);
    track->place = (uint32_t)track->place;
    fill(track, BUFFER_FRAMES - played);
}

void track_render(Track *track, float gain, Block *block)
{
    const float from = track->gain, most_change = 1.0f / BLOCKS_TO_FADE;
    if (from == 0 && gain == 0)
        return;
    track->gain = max_f(from - most_change, min_f(gain, from + most_change));
    refill(track);
    for (Channel channel = CHANNEL_LEFT; channel <= CHANNEL_RIGHT; channel++) {
        float samples[MIXER_BLOCK];
        uint64_t place = track->place;
        for (int32_t i = 0; i < MIXER_BLOCK; i++, place += track->step)
            samples[i] = resample(&track->buffer[place >> RESAMPLE_FRACTION_BITS][channel],
                                  PCM_CHANNELS, place);
        block_add(block->channels[channel], samples, from, track->gain);
    }
    track->place += MIXER_BLOCK * track->step;
}
