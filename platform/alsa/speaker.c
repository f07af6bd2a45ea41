/* The thread that keeps a card open and fed. All of alsa-lib is called from it alone. */
#include <stdlib.h>
#include <time.h>

#include "cub3d/base/log.h"
#include "cub3d/base/numeric.h"
#include "cub3d/base/thread.h"
#include "cub3d/platform/sound.h"
#include "cub3d/platform/system.h"
#include "route.h"

enum {
    PERIOD_MILLISECONDS = SPEAKER_PERIOD * 1000 / PCM_RATE,
    LONGEST_LATENCY_MILLISECONDS = 160,
    RETRY_MILLISECONDS = 2000,
    /* A card that takes nothing for this long, or in this many tries, is opened again. */
    STALL_MILLISECONDS = 1000,
    MOST_TRIES = 100,
    /* This many underruns, with no long clean stretch between them, double the latency. */
    UNDERRUN_LIMIT = 3,
    CLEAN_PERIODS = 1000,
    /* A screen's speakers may appear a while after its picture. They are sought again after this
     * many periods, and after each double of that up to the last. */
    FIRST_LOOK_PERIODS = 32,
    LAST_LOOK_PERIODS = 2048,
};

typedef enum { SWITCH_OFF, SWITCH_ON, SWITCH_QUIT } SwitchPosition;

struct Speaker {
    const char *device;
    SpeakerSource *source;
    void *context;
    pthread_t thread;

    pthread_mutex_t lock; /* guards the three members after `moved` */
    pthread_cond_t moved;
    SwitchPosition position;
    ScreenIdentity screen;
    bool has_new_screen;

    int32_t latency; /* milliseconds; this and the next are the thread's own */
    bool has_warned;
};

/* One opening of a card. */
typedef struct {
    RouteRequest request;
    SoundRoute route;
    int32_t underruns, clean_periods;
    int32_t periods, next_look; /* at the screen's speakers, while they are awaited */
} PcmStream;

static int64_t nanoseconds(int32_t milliseconds)
{
    return (int64_t)milliseconds * NANOSECONDS_PER_MILLISECOND;
}

/* False as soon as the speaker is not on, or has another screen; else true at the deadline. */
static bool stays_on_until(Speaker *speaker, int64_t deadline)
{
    const struct timespec time = {(time_t)(deadline / NANOSECONDS_PER_SECOND),
                                  (long)(deadline % NANOSECONDS_PER_SECOND)};
    pthread_mutex_lock(&speaker->lock);
    while (speaker->position == SWITCH_ON && !speaker->has_new_screen && system_now() < deadline)
        pthread_cond_timedwait(&speaker->moved, &speaker->lock, &time);
    const bool is_on = speaker->position == SWITCH_ON && !speaker->has_new_screen;
    pthread_mutex_unlock(&speaker->lock);
    return is_on;
}

/* False when it is time to quit. */
static bool await_on(Speaker *speaker)
{
    pthread_mutex_lock(&speaker->lock);
    while (speaker->position == SWITCH_OFF)
        pthread_cond_wait(&speaker->moved, &speaker->lock);
    const bool is_on = speaker->position == SWITCH_ON;
    pthread_mutex_unlock(&speaker->lock);
    return is_on;
}

static void fade(PcmFrame *frames, int32_t count, bool inward)
{
    for (int32_t i = 0; i < count; i++) {
        const int32_t share = inward ? i : count - 1 - i;
        frames[i].left = (int16_t)(frames[i].left * share / count);
        frames[i].right = (int16_t)(frames[i].right * share / count);
    }
}

/* False if the card is lost. After a suspend it is simply started afresh: snd_pcm_recover would
 * sleep for as long as the driver took to resume, with no way to stop it. */
static bool write_period(PcmStream *stream, PcmFrame frames[SPEAKER_PERIOD])
{
    for (int32_t done = 0, tries = 0; done < SPEAKER_PERIOD;) {
        snd_pcm_sframes_t result =
            snd_pcm_writei(stream->route.pcm, frames + done, SPEAKER_PERIOD - done);
        if (result > 0) {
            done += (int32_t)result;
            continue;
        }
        if (result == 0 || result == -EAGAIN)
            result = snd_pcm_wait(stream->route.pcm, STALL_MILLISECONDS);
        if (result == 0 || ++tries > MOST_TRIES)
            return false;
        if (result == -EPIPE || result == -ESTRPIPE) {
            stream->underruns += result == -EPIPE;
            stream->clean_periods = 0;
            fade(frames + done, SPEAKER_PERIOD - done, true);
            result = snd_pcm_prepare(stream->route.pcm);
        }
        if (result < 0 && result != -EINTR)
            return false;
    }
    if (++stream->clean_periods == CLEAN_PERIODS)
        stream->underruns = stream->clean_periods = 0;
    return true;
}

/* Closing drops what the card still holds, so silence pushes the fade through first. A card may
 * hold more than it was asked to. */
static void fade_out(Speaker *speaker, PcmStream *stream)
{
    PcmFrame frames[SPEAKER_PERIOD];
    speaker->source(speaker->context, frames, false);
    fade(frames, SPEAKER_PERIOD, false);
    for (int32_t pushed = 0; write_period(stream, frames) && pushed < 2 * speaker->latency;
         pushed += PERIOD_MILLISECONDS)
        memset(frames, 0, sizeof frames);
}

static bool move_to_screen(PcmStream *stream)
{
    if (!stream->route.is_second_best || stream->next_look > LAST_LOOK_PERIODS ||
        ++stream->periods < stream->next_look)
        return false;
    stream->next_look *= 2;
    SoundRoute better;
    if (!route_open_screen(&better, &stream->request))
        return false;
    snd_pcm_close(stream->route.pcm);
    stream->route = better;
    return true;
}

/* Plays until switched off, or until another screen or more latency is called for. False if the
 * card is lost. */
static bool play(Speaker *speaker, PcmStream *stream)
{
    /* A card sets the pace, but a device such as "null" takes all it is given. So the clock allows
     * a little more than a card can need. */
    int64_t earliest = 0;
    for (bool is_first = true; is_first || stays_on_until(speaker, earliest); is_first = false) {
        earliest = max_i64(earliest + nanoseconds(PERIOD_MILLISECONDS) * 9 / 10,
                           system_now() - nanoseconds(2 * LONGEST_LATENCY_MILLISECONDS));
        PcmFrame frames[SPEAKER_PERIOD];
        speaker->source(speaker->context, frames, is_first);
        if (is_first || move_to_screen(stream))
            fade(frames, SPEAKER_PERIOD, true);
        if (!write_period(stream, frames))
            return false;
        if (stream->underruns >= UNDERRUN_LIMIT &&
            speaker->latency < LONGEST_LATENCY_MILLISECONDS) {
            speaker->latency *= 2;
            return true;
        }
    }
    fade_out(speaker, stream);
    return true;
}

/* False if it should be a while before the next try. Only a device asked for by name is missed
 * aloud, and only once. */
static bool open_and_play(Speaker *speaker)
{
    pthread_mutex_lock(&speaker->lock);
    PcmStream stream = {{speaker->device, speaker->screen, speaker->latency},
                        .next_look = FIRST_LOOK_PERIODS};
    speaker->has_new_screen = false;
    pthread_mutex_unlock(&speaker->lock);
    const int result = route_open(&stream.route, &stream.request);
    if (result < 0) {
        if (speaker->device[0] && !speaker->has_warned)
            log_warning("no sound yet from %s: %s (cub3d doctor lists the devices)",
                        speaker->device, card_explain(result));
        speaker->has_warned = true;
        return false;
    }
    const bool is_healthy = play(speaker, &stream);
    snd_pcm_close(stream.route.pcm);
    return is_healthy;
}

static void *run(void *argument)
{
    Speaker *speaker = argument;
    card_hush_library();
    while (await_on(speaker)) {
        const bool is_healthy = open_and_play(speaker);
        /* alsa-lib reads each card's configuration once, and would not know a card that came late.
         */
        snd_config_update_free_global();
        if (!is_healthy)
            stays_on_until(speaker, system_now() + nanoseconds(RETRY_MILLISECONDS));
    }
    return NULL;
}

static void release(Speaker *speaker)
{
    pthread_cond_destroy(&speaker->moved);
    pthread_mutex_destroy(&speaker->lock);
    free(speaker);
}

Speaker *speaker_create(const char *device, SpeakerSource *source, void *context, Error *error)
{
    Speaker *speaker = malloc(sizeof *speaker);
    if (!speaker) {
        error_no_memory(error);
        return NULL;
    }
    *speaker = (Speaker){device, source, context, .latency = CARD_LATENCY_MILLISECONDS};
    pthread_mutex_init(&speaker->lock, NULL);
    pthread_condattr_t attributes;
    pthread_condattr_init(&attributes);
    pthread_condattr_setclock(&attributes, CLOCK_MONOTONIC); /* that of system_now */
    pthread_cond_init(&speaker->moved, &attributes);
    pthread_condattr_destroy(&attributes);
    if (thread_start(&speaker->thread, run, speaker, error))
        return speaker;
    release(speaker);
    return NULL;
}

static void move_switch(Speaker *speaker, SwitchPosition position)
{
    pthread_mutex_lock(&speaker->lock);
    if (speaker->position != position)
        pthread_cond_signal(&speaker->moved);
    speaker->position = position;
    pthread_mutex_unlock(&speaker->lock);
}

void speaker_switch(Speaker *speaker, bool on)
{
    move_switch(speaker, on ? SWITCH_ON : SWITCH_OFF);
}

void speaker_follow(Speaker *speaker, const ScreenIdentity *screen)
{
    pthread_mutex_lock(&speaker->lock);
    if (strcmp(screen->connector, speaker->screen.connector) != 0 ||
        screen->model != speaker->screen.model) {
        speaker->screen = *screen;
        speaker->has_new_screen = true;
        pthread_cond_signal(&speaker->moved);
    }
    pthread_mutex_unlock(&speaker->lock);
}

void speaker_destroy(Speaker *speaker)
{
    if (!speaker)
        return;
    move_switch(speaker, SWITCH_QUIT);
    pthread_join(speaker->thread, NULL);
    release(speaker);
}
