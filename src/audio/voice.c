#include "voice.h"

#include <math.h>

#include "cub3d/base/numeric.h"

static const float WIDEST_PAN = 0.9f;    /* the far ear always hears a little */
static const float HEAD_CELLS = 0.6f;    /* nearer sounds move to the middle */
static const float HALVING_SHARE = 0.3f; /* of its range, where a sound has half its level */
static const float BEHIND_MUFFLE = 0.2f, FAR_MUFFLE = 0.3f;
static const float MUFFLE_LOSS = 0.6f;
static const float OPEN_HERTZ = 12000, MUFFLED_HERTZ = 300;
static const float CLIP_LEVEL = 0.6f;
static const float EASING = 0.06f; /* a block: a change takes some 15 ms */

static float openness_of(float muffle)
{
    if (muffle <= 0)
        return 1;
    const float hertz = OPEN_HERTZ * powf(MUFFLED_HERTZ / OPEN_HERTZ, min_f(muffle, 1));
    return 1 - expf(hertz * (-2 * PI_F / PCM_RATE));
}

Arrival cue_arrival(const Cue *cue, const SoundClip *clip, const Ears *ears)
{
    float direct = 1, echo = 1, pan = cue->pan, muffle = cue->muffle;
    if (cue->is_placed) {
        const Vec2 offset = vec2_sub(cue->position, ears->position);
        const float right = (float)vec2_cross(ears->ahead, offset) / FIXED_ONE;
        const float ahead = (float)vec2_dot(ears->ahead, offset) / FIXED_ONE;
        const float distance = hypotf(right, ahead);
        const float share = min_f(distance / (float)cue->patch->range, 1);
        const float edge = (1 - share * share) * (1 - MUFFLE_LOSS * cue->muffle);
        /* The room's answer falls off more slowly than the sound itself: that is what sounds far.
         */
        const float spread = 1 + share / HALVING_SHARE;
        direct = edge / spread;
        echo = edge / sqrtf(spread);
        pan = WIDEST_PAN * right / max_f(distance, HEAD_CELLS);
        muffle = max_f(muffle, FAR_MUFFLE * share +
                                   BEHIND_MUFFLE * max_f(-ahead, 0) / max_f(distance, HEAD_CELLS));
    }
    const float gain =
        cue->gain * (clip ? CLIP_LEVEL : from_percent(cue->patch->level)) * ears->volume;
    return (Arrival){{gain * direct * sqrtf(1 - pan), gain * direct * sqrtf(1 + pan),
                      gain * echo * from_percent(cue->patch->echo)},
                     openness_of(muffle)};
}

void voice_start(Voice *voice, const Cue *cue, const Arrival *arrival, Random *random)
{
    const Patch *patch = cue->patch;
    *voice = (Voice){.cue = *cue,
                     .partial_count = patch->layer_count,
                     .now = *arrival,
                     .goal = *arrival,
                     .fade = 1};
    const float transpose =
        cue->pitch * (1 + from_percent(patch->variation) * (2 * random_fraction(random) - 1));
    for (int32_t i = 0; i < patch->layer_count; i++) {
        partial_start(&voice->partials[i], &patch->layers[i], transpose, arrival_loudness(arrival),
                      random_next(random));
        voice->length = max_i32(voice->length, layer_length(&patch->layers[i]));
    }
}

void voice_start_clip(Voice *voice, const Cue *cue, const Arrival *arrival, ClipPlayer player)
{
    const int64_t blocks = (int64_t)player.clip->frames * BLOCKS_PER_SECOND / player.clip->rate;
    *voice = (Voice){.cue = *cue,
                     .player = player,
                     .length = player.loops ? INT32_MAX : (int32_t)blocks + 1,
                     .now = player.loops ? (Arrival){.openness = arrival->openness} : *arrival,
                     .goal = *arrival,
                     .fade = 1};
}

void voice_release(Voice *voice, int32_t blocks)
{
    voice->fade_step = 1 / (float)blocks;
}

float voice_worth(const Voice *voice)
{
    const float left = max_f(1 - (float)voice->age / (float)voice->length, 0);
    return arrival_loudness(&voice->goal) * left * left;
}

static void saturate(float drive, float samples[restrict MIXER_BLOCK])
{
    for (int32_t i = 0; i < MIXER_BLOCK; i++)
        samples[i] *= (1 + drive) / (1 + drive * fabsf(samples[i]));
}

static void muffle(Voice *voice, float samples[restrict MIXER_BLOCK])
{
    const float openness = voice->now.openness;
    if (openness == 1) {
        voice->muffled[0] = voice->muffled[1] = samples[MIXER_BLOCK - 1];
        return;
    }
    float first = voice->muffled[0], second = voice->muffled[1];
    for (int32_t i = 0; i < MIXER_BLOCK; i++) {
        first += (samples[i] - first) * openness;
        second += (first - second) * openness;
        samples[i] = second;
    }
    voice->muffled[0] = flush_tiny(first);
    voice->muffled[1] = flush_tiny(second);
}

static float ease(float value, float goal)
{
    return flush_tiny(value + (goal - value) * EASING);
}

/* False once they have all died away. */
static bool render_layers(Voice *voice, float samples[restrict MIXER_BLOCK])
{
    for (int32_t i = voice->partial_count - 1; i >= 0; i--)
        if (!partial_render(&voice->partials[i], samples))
            voice->partials[i] = voice->partials[--voice->partial_count];
    if (voice->cue.patch->drive > 0)
        saturate(from_percent(voice->cue.patch->drive), samples);
    return voice->partial_count > 0;
}

bool voice_render(Voice *voice, Block *block)
{
    float samples[MIXER_BLOCK] = {0};
    const bool goes_on = voice->player.clip ? sound_clip_render(&voice->player, samples)
                                            : render_layers(voice, samples);
    voice->now.openness = ease(voice->now.openness, voice->goal.openness);
    muffle(voice, samples);

    const float fade = max_f(voice->fade - voice->fade_step, 0);
    for (int32_t channel = 0; channel < CHANNEL_COUNT; channel++) {
        float *gain = &voice->now.gains[channel];
        const float from = *gain * voice->fade;
        *gain = ease(*gain, voice->goal.gains[channel]);
        block_add(block->channels[channel], samples, from, *gain * fade);
    }
    voice->fade = fade;
    voice->age += voice->age < INT32_MAX;
    return goes_on && fade > 0;
}
