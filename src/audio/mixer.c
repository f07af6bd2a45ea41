#include "cub3d/audio/mixer.h"

#include <pthread.h>
#include <stdlib.h>

#include "cub3d/base/numeric.h"
#include "limiter.h"
#include "music.h"
#include "reverb.h"
#include "sound_bank_contents.h"

enum { MOST_CUES_WAITING = 128 };

static const float TRACK_LEVEL = 0.8f; /* leaves room for the effects over a loud piece */

typedef struct {
    Soundscape soundscape;
    Volumes volumes;
    Cue cues[MOST_CUES_WAITING];
    int32_t cue_count;
    SoundBank *bank; /* owned, on its way to the thread that renders */
    bool has_new_bank;
} Orders;

struct Mixer {
    pthread_mutex_t lock; /* guards `posted`, and is held only to copy */
    Orders posted;

    Orders orders;
    VoicePool effects, drones, band;
    SoundBank *bank;
    Music music;
    Reverb reverb;
    Limiter limiter;
};

Mixer *mixer_create(Error *error)
{
    Mixer *mixer = calloc(1, sizeof *mixer);
    if (!mixer) {
        error_no_memory(error);
        return NULL;
    }
    pthread_mutex_init(&mixer->lock, NULL);
    mixer->drones.random.state = 1;
    mixer->band.random.state = 2;
    return mixer;
}

void mixer_destroy(Mixer *mixer)
{
    if (!mixer)
        return;
    sound_bank_destroy(mixer->posted.bank);
    sound_bank_destroy(mixer->bank);
    pthread_mutex_destroy(&mixer->lock);
    free(mixer);
}

void mixer_play(Mixer *mixer, const Cue *cue)
{
    pthread_mutex_lock(&mixer->lock);
    if (mixer->posted.cue_count < MOST_CUES_WAITING)
        mixer->posted.cues[mixer->posted.cue_count++] = *cue;
    pthread_mutex_unlock(&mixer->lock);
}

void mixer_set_soundscape(Mixer *mixer, const Soundscape *soundscape, Volumes volumes)
{
    pthread_mutex_lock(&mixer->lock);
    mixer->posted.soundscape = *soundscape;
    mixer->posted.volumes = volumes;
    pthread_mutex_unlock(&mixer->lock);
}

void mixer_set_bank(Mixer *mixer, SoundBank *bank)
{
    pthread_mutex_lock(&mixer->lock);
    Orders *posted = &mixer->posted;
    SoundBank *unheard = posted->bank;
    posted->bank = bank;
    posted->has_new_bank = true;
    /* These numbers meant the old bank's files. */
    for (int32_t i = 0; i < posted->cue_count; i++)
        posted->cues[i].file = SOUND_FILE_NONE;
    posted->soundscape.drone_count = 0;
    pthread_mutex_unlock(&mixer->lock);
    sound_bank_destroy(unheard);
}

static void collect_orders(Mixer *mixer)
{
    pthread_mutex_lock(&mixer->lock);
    mixer->orders = mixer->posted;
    mixer->posted.cue_count = 0;
    mixer->posted.bank = NULL;
    mixer->posted.has_new_bank = false;
    pthread_mutex_unlock(&mixer->lock);
}

static void take_new_bank(Mixer *mixer)
{
    if (!mixer->orders.has_new_bank)
        return;
    voice_pool_set_bank(&mixer->effects, mixer->orders.bank);
    voice_pool_set_bank(&mixer->drones, mixer->orders.bank);
    sound_bank_destroy(mixer->bank);
    mixer->bank = mixer->orders.bank;
}

void mixer_skip(Mixer *mixer)
{
    collect_orders(mixer);
    take_new_bank(mixer);
    mixer->effects.count = 0;
}

/* Squared, so that equal steps of a setting sound about equal. */
static float gain_of(int32_t volume)
{
    return from_percent(volume) * from_percent(volume);
}

static void follow_orders(Mixer *mixer)
{
    const Orders *orders = &mixer->orders;
    const Soundscape *soundscape = &orders->soundscape;
    const Ears ears = {soundscape->listener, vec2_from_heading(soundscape->heading),
                       gain_of(orders->volumes.effects)};
    voice_pool_set_ears(&mixer->effects, &ears);
    for (int32_t i = 0; i < orders->cue_count; i++)
        voice_pool_play(&mixer->effects, &orders->cues[i]);
    voice_pool_set_ears(&mixer->drones, &ears);
    voice_pool_hold(&mixer->drones, soundscape->drones, soundscape->drone_count);
    voice_pool_set_ears(&mixer->band, &(Ears){.volume = gain_of(orders->volumes.music)});
    reverb_set_room(&mixer->reverb, soundscape->room);
}

static void render_blocks(Mixer *mixer, float track_gain, PcmFrame *frames, int32_t count)
{
    const Orders *orders = &mixer->orders;
    Track *track = sound_bank_music(mixer->bank);
    for (int32_t done = 0; done < count; done += MIXER_BLOCK) {
        Block block = {0};
        if (track)
            track_render(track, track_gain, &block);
        else
            music_advance(&mixer->music, orders->soundscape.danger, orders->soundscape.key,
                          &mixer->band);
        voice_pool_render(&mixer->effects, &block);
        voice_pool_render(&mixer->drones, &block);
        voice_pool_render(&mixer->band, &block);
        reverb_render(&mixer->reverb, &block);
        limiter_render(&mixer->limiter, &block, gain_of(orders->volumes.master), frames + done);
    }
}

void mixer_render(Mixer *mixer, PcmFrame *frames, int32_t count)
{
    collect_orders(mixer);
    int32_t fading = 0; /* frames in which the old bank is still heard */
    if (mixer->orders.has_new_bank && mixer->bank) {
        fading = min_i32(count, BLOCKS_TO_FADE * MIXER_BLOCK);
        voice_pool_release_clips(&mixer->effects);
        voice_pool_release_clips(&mixer->drones);
        render_blocks(mixer, 0, frames, fading);
    }
    take_new_bank(mixer);
    follow_orders(mixer);
    render_blocks(mixer, TRACK_LEVEL * gain_of(mixer->orders.volumes.music), frames + fading,
                  count - fading);
}
