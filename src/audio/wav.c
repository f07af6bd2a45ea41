#include "cub3d/audio/wav.h"

enum {
    FRAME_BYTES = 4,
    HEADER_BYTES = 44,
    MOST_FRAMES = (UINT32_MAX - HEADER_BYTES) / FRAME_BYTES,
};

static void put_number(FILE *stream, uint32_t value, int32_t bytes)
{
    for (int32_t i = 0; i < bytes; i++)
        putc((uint8_t)(value >> 8 * i), stream);
}

static void put_header(FILE *stream, uint32_t frames)
{
    fputs("RIFF", stream);
    put_number(stream, HEADER_BYTES - 8 + frames * FRAME_BYTES, 4);
    fputs("WAVEfmt ", stream);
    put_number(stream, 16, 4); /* bytes in this chunk */
    put_number(stream, 1, 2);  /* plain PCM */
    put_number(stream, PCM_CHANNELS, 2);
    put_number(stream, PCM_RATE, 4);
    put_number(stream, PCM_RATE * FRAME_BYTES, 4);
    put_number(stream, FRAME_BYTES, 2);
    put_number(stream, 16, 2); /* bits in a sample */
    fputs("data", stream);
    put_number(stream, frames * FRAME_BYTES, 4);
}

bool wav_open(Wav *wav, const char *path, Error *error)
{
    *wav = (Wav){0};
    if (!new_file_open(&wav->file, path, error))
        return false;
    wav->stream = wav->file.stream;
    put_header(wav->stream, MOST_FRAMES);
    return true;
}

bool wav_append(Wav *wav, const PcmFrame *frames, int32_t count, Error *error)
{
    if ((uint32_t)count > MOST_FRAMES - wav->frames)
        return error_set(error, "%s is full: a WAV file holds six hours at most", wav->file.path);
    for (int32_t i = 0; i < count; i++) {
        put_number(wav->stream, (uint16_t)frames[i].left, 2);
        put_number(wav->stream, (uint16_t)frames[i].right, 2);
    }
    wav->frames += count;
    return !ferror(wav->stream) || error_set_errno(error, "cannot write %s", wav->file.path);
}

bool wav_close(Wav *wav, Error *error)
{
    if (fseek(wav->stream, 0, SEEK_SET) == 0)
        put_header(wav->stream, wav->frames);
    wav->stream = NULL;
    return new_file_commit(&wav->file, error);
}

void wav_abandon(Wav *wav)
{
    wav->stream = NULL;
    new_file_abandon(&wav->file);
}
