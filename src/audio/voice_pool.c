#include "voice_pool.h"

#include <stddef.h>

#include "cub3d/base/array.h"
#include "sound_bank_contents.h"

enum { DRONE_RELEASE_BLOCKS = BLOCKS_PER_SECOND / 5 };

static const float FAINTEST = 0.0002f;

void voice_pool_set_ears(VoicePool *pool, const Ears *ears)
{
    pool->ears = *ears;
    for (int32_t i = 0; i < pool->count; i++)
        pool->voices[i].goal = cue_arrival(&pool->voices[i].cue, pool->voices[i].player.clip, ears);
}

/* NULL if a sound of this worth cannot have one. */
static Voice *find_place(VoicePool *pool, float worth)
{
    Voice *least = NULL;
    int32_t sounding = 0;
    for (Voice *voice = pool->voices; voice < pool->voices + pool->count; voice++) {
        if (voice_is_released(voice))
            continue;
        sounding++;
        if (!least || voice_worth(voice) < voice_worth(least))
            least = voice;
    }
    if (sounding >= POOL_VOICES) {
        if (worth <= voice_worth(least))
            return NULL;
        if (least->age == 0)
            return least; /* nobody has heard it yet */
        voice_release(least, BLOCKS_TO_FADE);
    }
    return pool->count < ARRAY_COUNT(pool->voices) ? &pool->voices[pool->count++] : NULL;
}

static void silence_speaker(VoicePool *pool, int32_t speaker)
{
    for (Voice *voice = pool->voices; voice < pool->voices + pool->count; voice++)
        if (voice->player.clip && voice->cue.speaker == speaker)
            voice_release(voice, BLOCKS_TO_FADE);
}

/* NULL if it is too faint, or has nothing to play. */
static Voice *start(VoicePool *pool, const Cue *cue, bool is_held)
{
    const SoundClip *clip = sound_bank_clip(pool->bank, cue->file);
    const Arrival arrival = cue_arrival(cue, clip, &pool->ears);
    const float loudness = arrival_loudness(&arrival);
    if (clip && cue->speaker)
        silence_speaker(pool, cue->speaker);
    Voice *voice = loudness >= FAINTEST ? find_place(pool, loudness) : NULL;
    if (voice && clip)
        voice_start_clip(voice, cue, &arrival, sound_clip_play(clip, is_held));
    else if (voice)
        voice_start(voice, cue, &arrival, &pool->random);
    return voice;
}

void voice_pool_play(VoicePool *pool, const Cue *cue)
{
    start(pool, cue, false);
}

static bool is_voice_of(const Voice *voice, const Drone *drone)
{
    return voice->cue.patch == drone->cue.patch && voice->cue.file == drone->cue.file &&
           voice->source == drone->source;
}

void voice_pool_hold(VoicePool *pool, const Drone *drones, int32_t count)
{
    bool is_held[SOUNDSCAPE_MAX_DRONES] = {false};
    for (Voice *voice = pool->voices; voice < pool->voices + pool->count; voice++) {
        if (voice_is_released(voice))
            continue;
        int32_t i = 0;
        while (i < count && !is_voice_of(voice, &drones[i]))
            i++;
        if (i == count) {
            voice_release(voice, DRONE_RELEASE_BLOCKS);
            continue;
        }
        is_held[i] = true;
        voice->cue = drones[i].cue;
        voice->goal = cue_arrival(&voice->cue, voice->player.clip, &pool->ears);
    }
    for (int32_t i = 0; i < count; i++) {
        Voice *voice = is_held[i] ? NULL : start(pool, &drones[i].cue, true);
        if (voice)
            voice->source = drones[i].source;
    }
}

void voice_pool_release_clips(VoicePool *pool)
{
    for (Voice *voice = pool->voices; voice < pool->voices + pool->count; voice++)
        if (voice->cue.file != SOUND_FILE_NONE)
            voice_release(voice, BLOCKS_TO_FADE);
}

void voice_pool_set_bank(VoicePool *pool, const SoundBank *bank)
{
    for (int32_t i = pool->count - 1; i >= 0; i--)
        if (pool->voices[i].cue.file != SOUND_FILE_NONE)
            pool->voices[i] = pool->voices[--pool->count];
    pool->bank = bank;
}

void voice_pool_render(VoicePool *pool, Block *block)
{
    for (int32_t i = pool->count - 1; i >= 0; i--)
        if (!voice_render(&pool->voices[i], block))
            pool->voices[i] = pool->voices[--pool->count];
}
