/* Opening an ALSA device. Failures are negative error numbers, as in alsa-lib. */
#ifndef CUB3D_PLATFORM_ALSA_CARD_H
#define CUB3D_PLATFORM_ALSA_CARD_H

#include <alsa/asoundlib.h>
#include <stdint.h>

enum { CARD_LATENCY_MILLISECONDS = 40 };

/* Keeps alsa-lib from writing to standard error. Call it before any of the rest. */
void card_hush_library(void);

/* Opens a device for PcmFrames. Neither this nor a later write waits for a busy one. */
int card_open(snd_pcm_t **pcm, const char *device, int32_t latency_milliseconds);

/* Why a device did not open, and what to do about it. */
const char *card_explain(int failure);

#endif
