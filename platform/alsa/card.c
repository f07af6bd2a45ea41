#include "card.h"

#include "cub3d/base/pcm.h"

enum { KERNEL_ENOTSUPP = 524 }; /* has no name outside the kernel; a Pi's HDMI lets it out */

static void ignore_message(const char *file, int line, const char *function, int failure,
                           const char *format, ...)
{
    (void)file, (void)line, (void)function, (void)failure, (void)format;
}

void card_hush_library(void)
{
    snd_lib_error_set_handler(ignore_message);
}

int card_open(snd_pcm_t **pcm, const char *device, int32_t latency_milliseconds)
{
    int result = snd_pcm_open(pcm, device, SND_PCM_STREAM_PLAYBACK, SND_PCM_NONBLOCK);
    if (result < 0)
        return result;
    const int may_resample = 1;
    result = snd_pcm_set_params(*pcm, SND_PCM_FORMAT_S16, SND_PCM_ACCESS_RW_INTERLEAVED,
                                PCM_CHANNELS, PCM_RATE, may_resample, latency_milliseconds * 1000);
    if (result < 0)
        snd_pcm_close(*pcm);
    return result;
}

const char *card_explain(int failure)
{
    switch (-failure) {
    case KERNEL_ENOTSUPP:
        return "nothing that plays sound is plugged into this HDMI port";
    case EBUSY:
        return "another program is using it; `fuser -v /dev/snd/*` names it";
    case EINVAL:
        return "it does not take 16-bit stereo at 48 kHz; use a sysdefault: name, not hw: or "
               "plughw:";
    case ENOENT:
    case ENODEV:
        return "there is no such device, or it has no output";
    default:
        return snd_strerror(failure);
    }
}
