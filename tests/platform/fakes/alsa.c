#include "alsa.h"

#include <alsa/asoundlib.h>

#include "cub3d/base/numeric.h"

FakeAlsa alsa;
pthread_mutex_t alsa_lock = PTHREAD_MUTEX_INITIALIZER;

static bool is_hushed;
/* As the real library does, it knows only the cards that were there when it read its configuration.
 */
static bool has_configuration, is_configured[FAKE_CARDS];

struct _snd_pcm { /* NOLINT(bugprone-reserved-identifier): alsa-lib's name for it */
    FakeCard *card;
    int device;
    bool is_raw; /* nothing makes IEC958 subframes for it */
};

static void enter(void)
{
    pthread_mutex_lock(&alsa_lock);
    alsa.calls++;
}

static int leave(int result)
{
    pthread_mutex_unlock(&alsa_lock);
    return result;
}

int snd_lib_error_set_handler(snd_lib_error_handler_t handler)
{
    enter();
    is_hushed = handler != NULL;
    return leave(0);
}

int snd_config_update_free_global(void)
{
    enter();
    has_configuration = false;
    return leave(0);
}

const char *snd_strerror(int errnum)
{
    return strerror(-errnum);
}

int snd_card_next(int *card)
{
    enter();
    do
        ++*card;
    while (*card < FAKE_CARDS && !alsa.cards[*card].id);
    if (*card == FAKE_CARDS)
        *card = -1;
    return leave(0);
}

static int port_device(const FakeCard *card, int index)
{
    static const int DEVICES[][FAKE_PORTS] = {[FAKE_PLAIN] = {-1, -1, -1},
                                              [FAKE_HDA] = {3, 7, 8},
                                              [FAKE_SOF] = {3, 4, 5},
                                              [FAKE_VC4] = {0, -1, -1}};
    return DEVICES[card->driver][index];
}

FakePort *fake_alsa_port(FakeCard *card, int device)
{
    for (int i = 0; i < FAKE_PORTS; i++) {
        if (port_device(card, i) == device)
            return &card->ports[i];
    }
    return NULL;
}

/* As the card's file in /usr/share/alsa/cards defines the names. False if it has no such name. */
static bool resolve(snd_pcm_t *pcm, const char *name, bool is_first_card)
{
    FakeCard *card = pcm->card;
    char kind[16] = "", id[32] = "", number[2] = "0";
    sscanf(name, "%15[a-z]:CARD=%31[^,],DEV=%1[0-9]", kind, id, number);
    if (strcmp(name, "default") == 0)
        return is_first_card;
    if (strcmp(id, card->id) != 0)
        return false;
    if (strcmp(kind, "hdmi") == 0 && (card->driver == FAKE_HDA || card->driver == FAKE_VC4)) {
        pcm->device = port_device(card, number[0] - '0');
        card->ports[number[0] - '0'].is_switched_on = true;
        return true;
    }
    pcm->is_raw = strcmp(kind, "hw") == 0 || strcmp(kind, "plughw") == 0;
    pcm->device = number[0] - '0';
    return pcm->is_raw || strcmp(kind, "sysdefault") == 0;
}

static int find_device(snd_pcm_t *pcm, const char *name)
{
    for (int32_t i = 0; i < FAKE_CARDS && !has_configuration; i++)
        is_configured[i] = alsa.cards[i].id != NULL;
    has_configuration = true;
    for (int32_t i = 0; i < FAKE_CARDS; i++) {
        FakeCard *card = &alsa.cards[i];
        *pcm = (snd_pcm_t){.card = card};
        if (!card->id || !is_configured[i] || !resolve(pcm, name, i == 0))
            continue;
        if (alsa.open_card == card && alsa.open_device == pcm->device)
            return -EBUSY;
        /* An empty port of a PC opens, and plays to nobody. */
        if (card->driver == FAKE_VC4 && card->ports[0].model == 0)
            return FAKE_NO_SINK;
        card->ports[0].was_opened = true;
        return card->open_failure;
    }
    return -ENOENT;
}

int snd_pcm_open(snd_pcm_t **pcm, const char *name, snd_pcm_stream_t stream, int mode)
{
    if (stream != SND_PCM_STREAM_PLAYBACK || !(mode & SND_PCM_NONBLOCK))
        abort(); /* on a busy card this would hang */
    enter();
    alsa.open_attempts++;
    snd_pcm_t found;
    const int failure = find_device(&found, name);
    if (failure) {
        alsa.messages_printed += !is_hushed;
        return leave(failure);
    }
    alsa.open_card = found.card;
    alsa.open_device = found.device;
    alsa.open_count++;
    *pcm = memcpy(malloc(sizeof found), &found, sizeof found);
    return leave(0);
}

int snd_pcm_set_params(snd_pcm_t *pcm, snd_pcm_format_t format, snd_pcm_access_t access,
                       unsigned int channels, unsigned int rate, int soft_resample,
                       unsigned int latency)
{
    (void)soft_resample;
    if (format != SND_PCM_FORMAT_S16 || access != SND_PCM_ACCESS_RW_INTERLEAVED || channels != 2 ||
        rate != 48000)
        abort();
    enter();
    const int failure =
        pcm->is_raw && pcm->card->driver == FAKE_VC4 ? -EINVAL : pcm->card->format_failure;
    alsa.latency_microseconds = latency;
    alsa.openings += failure == 0;
    return leave(failure);
}

int snd_pcm_close(snd_pcm_t *pcm)
{
    free(pcm);
    enter();
    if (--alsa.open_count == 0)
        alsa.open_card = NULL;
    alsa.write_failure = 0;
    return leave(0);
}

int snd_pcm_prepare(snd_pcm_t *pcm)
{
    (void)pcm;
    enter();
    alsa.prepares++;
    if (alsa.write_failure != -ENODEV)
        alsa.write_failure = 0;
    return leave(alsa.write_failure);
}

int snd_pcm_wait(snd_pcm_t *pcm, int timeout)
{
    (void)pcm;
    enter();
    if (!leave(alsa.is_stalled))
        return 1;
    if (timeout < 0)
        abort();
    usleep(timeout * 1000);
    return 0;
}

snd_pcm_sframes_t snd_pcm_writei(snd_pcm_t *pcm, const void *buffer, snd_pcm_uframes_t size)
{
    enter();
    alsa.open_card = pcm->card;
    alsa.open_device = pcm->device;
    if (alsa.underruns_to_come > 0 && !alsa.write_failure) {
        alsa.underruns_to_come--;
        alsa.write_failure = -EPIPE;
    }
    if (alsa.write_failure)
        return leave(alsa.write_failure);
    if (alsa.is_stalled || (alsa.most_frames_a_write && alsa.calls % 3 == 0))
        return leave(-EAGAIN);
    const int32_t count =
        min_i32((int32_t)size, alsa.most_frames_a_write ? alsa.most_frames_a_write : INT32_MAX);
    if (alsa.frames + count <= FAKE_TAPE_FRAMES)
        memcpy(alsa.tape + alsa.frames, buffer, count * sizeof(PcmFrame));
    alsa.frames += count;
    return leave(count);
}
