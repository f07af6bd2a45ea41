/* The portable build's speaker, through SDL2. Its thread holds the device only while switched on.
 */
#include "cub3d/platform/sound.h"

#include <SDL.h>
#include <stdatomic.h>
#include <stdlib.h>

#include "cub3d/base/thread.h"
#include "cub3d/platform/survey.h"

enum {
    DEVICE_FRAMES = 512,
    QUEUED_BYTES = 4 * SPEAKER_PERIOD * sizeof(PcmFrame),
    NAP_MS = 4,
    DRAIN_MS = 60, /* outlasts the queue */
    RETRY_MS = 2000,
};

struct Speaker {
    const char *device; /* NULL for the system's choice */
    SpeakerSource *source;
    void *context;
    pthread_t thread;
    SDL_sem *changed; /* posted after each change of the two below */
    atomic_bool is_on, is_ending;
};

/* 0 on failure. */
static SDL_AudioDeviceID open_device(const char *name)
{
    const SDL_AudioSpec format = {.freq = PCM_RATE,
                                  .format = AUDIO_S16SYS,
                                  .channels = PCM_CHANNELS,
                                  .samples = DEVICE_FRAMES};
    return SDL_OpenAudioDevice(name, SDL_FALSE, &format, NULL, 0);
}

/* A period whose gain runs from one end to the other, each 0 or 1, so that nothing clicks. */
static void queue_period(const Speaker *speaker, SDL_AudioDeviceID device, int32_t from, int32_t to)
{
    PcmFrame frames[SPEAKER_PERIOD];
    speaker->source(speaker->context, frames, from == 0);
    for (int32_t i = 0; i < SPEAKER_PERIOD; i++) {
        const int32_t gain = from * (SPEAKER_PERIOD - i) + to * i;
        frames[i] = (PcmFrame){(int16_t)(frames[i].left * gain / SPEAKER_PERIOD),
                               (int16_t)(frames[i].right * gain / SPEAKER_PERIOD)};
    }
    SDL_QueueAudio(device, frames, sizeof frames);
}

/* Until it is switched off, or the device goes away. */
static void play(Speaker *speaker, SDL_AudioDeviceID device)
{
    queue_period(speaker, device, 0, 1);
    SDL_PauseAudioDevice(device, SDL_FALSE);
    while (speaker->is_on && SDL_GetAudioDeviceStatus(device) == SDL_AUDIO_PLAYING) {
        if (SDL_GetQueuedAudioSize(device) < QUEUED_BYTES)
            queue_period(speaker, device, 1, 1);
        else
            SDL_Delay(NAP_MS);
    }
    queue_period(speaker, device, 1, 0);
    SDL_Delay(DRAIN_MS);
}

static void *serve(void *argument)
{
    Speaker *speaker = argument;
    while (!speaker->is_ending) {
        const SDL_AudioDeviceID device = speaker->is_on ? open_device(speaker->device) : 0;
        if (device) {
            play(speaker, device);
            SDL_CloseAudioDevice(device);
        }
        SDL_SemWaitTimeout(speaker->changed, speaker->is_on ? RETRY_MS : SDL_MUTEX_MAXWAIT);
    }
    SDL_TLSCleanup(); /* SDL frees its last error only on threads that it has started */
    return NULL;
}

static void start_sdl(void)
{
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
    SDL_InitSubSystem(SDL_INIT_AUDIO); /* if this fails, so does each attempt to open a device */
}

static void release(Speaker *speaker)
{
    SDL_DestroySemaphore(speaker->changed);
    free(speaker);
    SDL_QuitSubSystem(SDL_INIT_AUDIO);
}

Speaker *speaker_create(const char *device, SpeakerSource *source, void *context, Error *error)
{
    Speaker *speaker = malloc(sizeof *speaker);
    if (!speaker) {
        error_no_memory(error);
        return NULL;
    }
    start_sdl();
    *speaker =
        (Speaker){device[0] ? device : NULL, source, context, .changed = SDL_CreateSemaphore(0)};
    if (speaker->changed ? thread_start(&speaker->thread, serve, speaker, error)
                         : error_no_memory(error))
        return speaker;
    release(speaker);
    return NULL;
}

void speaker_destroy(Speaker *speaker)
{
    if (!speaker)
        return;
    speaker->is_ending = true;
    speaker->is_on = false;
    SDL_SemPost(speaker->changed);
    pthread_join(speaker->thread, NULL);
    release(speaker);
}

void speaker_switch(Speaker *speaker, bool on)
{
    if (atomic_exchange(&speaker->is_on, on) != on)
        SDL_SemPost(speaker->changed);
}

/* The desktop chooses the speakers. */
void speaker_follow(Speaker *speaker, const ScreenIdentity *screen)
{
    (void)speaker, (void)screen;
}

void speaker_survey(const char *device, const ScreenIdentity *screen, FILE *out)
{
    (void)screen;
    fputs("Sound\n", out);
    start_sdl();
    const SDL_AudioDeviceID opened = open_device(device[0] ? device : NULL);
    if (opened)
        survey_line(out, 1, "plays through SDL's %s driver", SDL_GetCurrentAudioDriver());
    else
        survey_line(out, 1, "none: %s", SDL_GetError());
    SDL_CloseAudioDevice(opened);
    for (int i = 0; i < SDL_GetNumAudioDevices(SDL_FALSE); i++)
        survey_line(out, 2, "%s", SDL_GetAudioDeviceName(i, SDL_FALSE));
    SDL_QuitSubSystem(SDL_INIT_AUDIO);
}
