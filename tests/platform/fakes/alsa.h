/* Takes the place of alsa-lib at link time: a few devices that play as fast as they are fed, and
 * fail as real ones do. The speaker's thread uses it while a test looks on, so hold the lock. */
#ifndef CUB3D_TESTS_FAKE_ALSA_H
#define CUB3D_TESTS_FAKE_ALSA_H

#include <pthread.h>
#include <stdbool.h>

#include "cub3d/base/pcm.h"

enum { FAKE_CARDS = 3, FAKE_PORTS = 3, FAKE_TAPE_FRAMES = 4 * PCM_RATE, FAKE_NO_SINK = -524 };

typedef enum {
    FAKE_PLAIN, /* one device */
    FAKE_HDA,   /* the jack is device 0, and the HDMI ports are 3, 7 and 8 (hda_codec.c) */
    FAKE_SOF,   /* the same at 3, 4 and 5, and alsa-lib has no "hdmi" names for them */
    FAKE_VC4,   /* one HDMI port, which takes only IEC958 subframes, and has no jack (Linux 6.1) */
} FakeDriver;

typedef struct {
    uint32_t model; /* of the screen on it; 0 for none */
    bool lacks_speakers;
    bool is_switched_on;
    bool was_opened; /* hdmi-codec.c has no ELD until then */
} FakePort;

typedef struct {
    const char *id; /* NULL: no such card */
    int open_failure, format_failure;
    FakeDriver driver;
    FakePort ports[FAKE_PORTS];
    const char *mixer_control; /* such as "Master", or NULL */
    bool is_muted;
    long volume, lowest_volume;
} FakeCard;

typedef struct {
    FakeCard cards[FAKE_CARDS]; /* "default" is the first */
    int write_failure;          /* lasts until snd_pcm_prepare, or for -ENODEV until closing */
    int32_t underruns_to_come;
    bool is_stalled;
    int32_t most_frames_a_write; /* 0: any number */

    const FakeCard *open_card; /* the last to be opened or fed, until all are closed */
    int open_device, open_count;
    int32_t open_attempts, openings, prepares, calls;
    int32_t messages_printed; /* by the library's own error handler */
    unsigned latency_microseconds;
    PcmFrame tape[FAKE_TAPE_FRAMES];
    int32_t frames; /* written; the tape keeps the first */
} FakeAlsa;

/* For the fake's own files: the port that is this device, or NULL. */
FakePort *fake_alsa_port(FakeCard *card, int device);

extern FakeAlsa alsa;
extern pthread_mutex_t alsa_lock;

#endif
