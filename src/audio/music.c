/* Sixteen chords of two bars each, at 120 beats a minute. Notes are MIDI numbers, in D minor. */
#include "music.h"

#include <math.h>

#include "cub3d/base/array.h"
#include "cub3d/base/numeric.h"
#include "instruments.h"

enum {
    STEP_BLOCKS = BLOCKS_PER_SECOND / 8,
    BEAT_STEPS = 4,
    CHORD_STEPS = 32,
    CHORD_BEATS = CHORD_STEPS / BEAT_STEPS,
    CHORD_NOTES = 4,
    LINGER_STEPS = 24, /* before the tension starts to fall */
    CONCERT_A = 69,    /* the note at which the instruments are written */
    OCTAVE = 12,
};

static const float RISE = 0.2f, FALL = 0.012f; /* of tension, a step */
static const float ENTRY_WIDTH = 0.12f;        /* of tension, over which a part fades in */

typedef struct {
    uint8_t root;
    uint8_t notes[CHORD_NOTES];
    uint8_t tune[CHORD_BEATS]; /* 0 rests */
} Chord;

/* clang-format off */
static const Chord CHORDS[] = {
    {38, {53, 57, 62, 64}, { 0,  0, 74,  0, 81,  0,  0, 79}}, /* Dm9 */
    {34, {53, 57, 62, 65}, {77,  0,  0,  0,  0,  0, 74,  0}}, /* Bbmaj7 */
    {31, {53, 58, 62, 69}, { 0,  0, 74,  0, 82,  0,  0, 81}}, /* Gm9 */
    {33, {52, 57, 62, 64}, {76,  0,  0,  0,  0,  0,  0,  0}}, /* Asus4 */
    {38, {53, 57, 62, 64}, { 0,  0, 74,  0, 81,  0,  0, 84}}, /* Dm9 */
    {34, {53, 57, 62, 65}, {86,  0,  0, 81,  0,  0, 77,  0}}, /* Bbmaj7 */
    {31, {55, 58, 62, 64}, {79,  0,  0, 77, 76,  0, 74,  0}}, /* Gm6 */
    {33, {52, 57, 61, 64}, {73,  0,  0,  0, 76,  0,  0,  0}}, /* A */
    {34, {53, 58, 62, 69}, {74,  0,  0,  0,  0,  0,  0,  0}}, /* Bbmaj7 */
    {33, {53, 57, 60, 67}, { 0,  0,  0,  0, 72,  0, 77,  0}}, /* Fadd9/A */
    {31, {55, 58, 62, 65}, {79,  0,  0,  0,  0,  0,  0,  0}}, /* Gm7 */
    {38, {53, 57, 62, 69}, { 0,  0,  0,  0, 77,  0, 74,  0}}, /* Dm */
    {39, {55, 58, 62, 69}, {81,  0,  0,  0, 79,  0,  0,  0}}, /* Ebmaj7#11 */
    {36, {55, 58, 63, 67}, { 0,  0, 75,  0, 79,  0, 82,  0}}, /* Cm7 */
    {33, {55, 57, 62, 64}, {81,  0,  0,  0,  0,  0, 76,  0}}, /* A7sus4 */
    {33, {55, 58, 61, 64}, {73,  0,  0,  0,  0,  0,  0,  0}}, /* A7b9 */
};

/* What a part plays when its pattern strikes. */
typedef enum { PLAY_DRUM, PLAY_ROOT, PLAY_CHORD, PLAY_ARPEGGIO, PLAY_TUNE } MusicRole;

typedef struct {
    Instrument instrument;
    MusicRole role;
    int32_t octave;
    float enters, leaves; /* at these tensions */
    float pan;
    char pattern[CHORD_STEPS + 1]; /* a step each: the strength of a note in ninths, or a rest */
} Part;

static const Part PARTS[] = {
    {INSTRUMENT_STRINGS, PLAY_CHORD,     0, -1,    2,     0,    "9..............................."},
    {INSTRUMENT_GROUND,  PLAY_ROOT,      1, -1,    2,     0,    "9..............................."},
    {INSTRUMENT_GLASS,   PLAY_TUNE,      0, -1,    0.7f,  0.3f, "9...7...8...7...9...7...8...7..."},
    {INSTRUMENT_HARP,    PLAY_ARPEGGIO,  0, -1,    0.45f, -0.4f, "......5...6...4.......5...6...4."},
    {INSTRUMENT_HEART,   PLAY_DRUM,      0, 0.12f, 0.72f, 0,    "9.5.....9.5.....9.5.....9.5....."},
    {INSTRUMENT_BASS,    PLAY_ROOT,      0, 0.33f, 2,     0,    "9..6..7.9..6..7.9..6..7.9..6.57."},
    {INSTRUMENT_TICK,    PLAY_DRUM,      0, 0.42f, 2,     0.4f, "5.9.5.945.9.5.945.9.5.945.9.5494"},
    {INSTRUMENT_BASS,    PLAY_ROOT,      1, 0.62f, 2,     0,    "..6.5..5..6.5..5..6.5..5..6.5..7"},
    {INSTRUMENT_KICK,    PLAY_DRUM,      0, 0.62f, 2,     0,    "9.....7.9.......9.....7.9..6..7."},
    {INSTRUMENT_ANVIL,   PLAY_DRUM,      0, 0.66f, 2,     -0.1f, "....9.......9.......9.......9.46"},
    {INSTRUMENT_PULSE,   PLAY_ARPEGGIO,  1, 0.66f, 2,     -0.5f, "95579557955795579557955795579557"},
    {INSTRUMENT_HORN,    PLAY_TUNE,     -1, 0.72f, 2,     0.2f, "9...8...9...8...9...8...9...8..."},
    {INSTRUMENT_CRASH,   PLAY_DRUM,      0, 0.84f, 2,     0.3f, "9..............................."},
};
/* clang-format on */

static void follow_danger(Music *music, float danger)
{
    if (danger >= music->tension) {
        music->tension = min_f(music->tension + RISE, danger);
        music->calm_steps = 0;
    } else if (music->calm_steps < LINGER_STEPS) {
        music->calm_steps++;
    } else {
        music->tension = max_f(music->tension - FALL, danger);
    }
}

static void play_note(const Music *music, const Part *part, Cue cue, int32_t note, VoicePool *band)
{
    cue.pitch = exp2f((float)(note + music->key + part->octave * OCTAVE - CONCERT_A) / OCTAVE);
    voice_pool_play(band, &cue);
}

static void play_part(const Music *music, const Part *part, VoicePool *band)
{
    static const uint8_t ARPEGGIO[] = {0, 2, 1, 3, 2, 0, 3}; /* seven against the bar's sixteen */
    const Chord *chord = &CHORDS[music->step / CHORD_STEPS];
    const int32_t step = music->step % CHORD_STEPS;
    const float presence =
        min_f(min_f(music->tension - part->enters, part->leaves - music->tension) / ENTRY_WIDTH, 1);
    if (part->pattern[step] == '.' || presence <= 0)
        return;
    Cue cue = cue_of(&INSTRUMENTS[part->instrument]);
    cue.gain = presence * (float)(part->pattern[step] - '0') / 9;
    cue.pan = part->pan;
    switch (part->role) {
    case PLAY_DRUM:
        voice_pool_play(band, &cue);
        break;
    case PLAY_ROOT:
        play_note(music, part, cue, chord->root, band);
        break;
    case PLAY_CHORD:
        cue.muffle = lerp_f(0.72f, 0.42f, music->tension); /* they brighten with it */
        for (int32_t i = 0; i < CHORD_NOTES; i++) {
            cue.pan = i % 2 ? 0.6f : -0.6f;
            play_note(music, part, cue, chord->notes[i], band);
        }
        break;
    case PLAY_ARPEGGIO:
        play_note(music, part, cue, chord->notes[ARPEGGIO[step % ARRAY_COUNT(ARPEGGIO)]], band);
        break;
    case PLAY_TUNE:
        if (chord->tune[step / BEAT_STEPS])
            play_note(music, part, cue, chord->tune[step / BEAT_STEPS], band);
        break;
    }
}

void music_advance(Music *music, float danger, int32_t key, VoicePool *band)
{
    if (music->blocks_left-- > 0)
        return;
    music->blocks_left = STEP_BLOCKS - 1;
    follow_danger(music, danger);
    if (music->step % CHORD_STEPS == 0)
        music->key = key;
    for (int32_t i = 0; i < ARRAY_COUNT(PARTS); i++)
        play_part(music, &PARTS[i], band);
    music->step = (music->step + 1) % (ARRAY_COUNT(CHORDS) * CHORD_STEPS);
}
