/* For SOUND=no: no file opens. */
#include <stddef.h>

#include "../decoder.h"

Decoder *decoder_open(const char *path, int32_t channels, Error *error)
{
    (void)path;
    (void)channels;
    error_set(error, "this program was built with SOUND=no, so it reads no sound files");
    return NULL;
}

void decoder_close(Decoder *decoder)
{
    (void)decoder;
}

int32_t decoder_rate(const Decoder *decoder)
{
    (void)decoder;
    return 0;
}

/* NOLINTNEXTLINE(readability-non-const-parameter): the other decoder writes to it. */
int32_t decoder_read(Decoder *decoder, int16_t *samples, int32_t count)
{
    (void)decoder;
    (void)samples;
    (void)count;
    return 0;
}

void decoder_rewind(Decoder *decoder)
{
    (void)decoder;
}
