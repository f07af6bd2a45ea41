#include <math.h>
#include <sndfile.h>
#include <stdlib.h>

#include "../decoder.h"
#include "cub3d/base/file.h"
#include "cub3d/base/numeric.h"

enum { LOWEST_RATE = 1000, HIGHEST_RATE = 192000, MOST_CHANNELS = 8, BATCH_FRAMES = 256 };

struct Decoder {
    FILE *stream;
    SNDFILE *file;
    SF_INFO format;
    int32_t channels;
};

static bool read_header(Decoder *decoder, const char *path, Error *error)
{
    size_t size;
    decoder->stream = file_open_regular(path, &size, error);
    if (!decoder->stream)
        return false;
    const SF_INFO *format = &decoder->format;
    decoder->file = sf_open_fd(fileno(decoder->stream), SFM_READ, &decoder->format, SF_FALSE);
    if (!decoder->file && sf_error(NULL) == SF_ERR_UNRECOGNISED_FORMAT)
        return error_set(error, "it is not a WAV, Ogg or FLAC file; export it as one");
    if (!decoder->file)
        return error_set(error, "it is damaged; export it again (%s)", sf_strerror(NULL));
    if (format->samplerate < LOWEST_RATE || format->samplerate > HIGHEST_RATE)
        return error_set(error, "its rate of %d Hz is outside the limits of %d to %d",
                         format->samplerate, LOWEST_RATE, HIGHEST_RATE);
    return format->channels <= MOST_CHANNELS ||
           error_set(error, "its %d channels are over the limit of %d", format->channels,
                     MOST_CHANNELS);
}

Decoder *decoder_open(const char *path, int32_t channels, Error *error)
{
    Decoder *decoder = calloc(1, sizeof *decoder);
    if (!decoder) {
        error_no_memory(error);
        return NULL;
    }
    decoder->channels = channels;
    if (read_header(decoder, path, error))
        return decoder;
    decoder_close(decoder);
    return NULL;
}

void decoder_close(Decoder *decoder)
{
    if (!decoder)
        return;
    if (decoder->file)
        sf_close(decoder->file);
    if (decoder->stream)
        fclose(decoder->stream);
    free(decoder);
}

int32_t decoder_rate(const Decoder *decoder)
{
    return decoder->format.samplerate;
}

/* A file of floats can hold any value. */
static int16_t to_sample(float value)
{
    return isnan(value) ? 0 : (int16_t)lrintf(max_f(-1, min_f(value, 1)) * INT16_MAX);
}

static float mean_of(const float *frame, int32_t channels)
{
    float sum = 0;
    for (int32_t channel = 0; channel < channels; channel++)
        sum += frame[channel];
    return sum / (float)channels;
}

int32_t decoder_read(Decoder *decoder, int16_t *samples, int32_t count)
{
    const int32_t given = decoder->format.channels, wanted = decoder->channels;
    float batch[BATCH_FRAMES * MOST_CHANNELS];
    int32_t done = 0;
    while (done < count) {
        const int32_t got =
            (int32_t)sf_readf_float(decoder->file, batch, min_i32(count - done, BATCH_FRAMES));
        if (got <= 0)
            break;
        const float *frame = batch;
        for (int32_t i = 0; i < got; i++, frame += given)
            for (int32_t channel = 0; channel < wanted; channel++)
                *samples++ = to_sample(given == wanted ? frame[channel] : mean_of(frame, given));
        done += got;
    }
    return done;
}

void decoder_rewind(Decoder *decoder)
{
    sf_seek(decoder->file, 0, SEEK_SET);
}
