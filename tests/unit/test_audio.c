/* The mixer and the player's hearing, judged by the samples that come out. */
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "cub3d/audio/hearing.h"
#include "cub3d/audio/wav.h"
#include "cub3d/base/array.h"
#include "cub3d/base/numeric.h"
#include "scene_fixture.h"
#include "session_fixture.h"
#include "unit.h"

enum { CHUNK = PCM_RATE / 100 };

static const Volumes EFFECTS_ONLY = {100, 100, 0}, MUSIC_ONLY = {100, 0, 100};

/* Test signals, with no room to them. */
static const Layer SINE = {WAVE_SINE, 100, {0, 20, HOLD_FOR_EVER, 0}, .pitch = {100, 0, 0}};
static const Layer NOISE = {WAVE_NOISE, 100, .envelope = {0, 20, HOLD_FOR_EVER, 0}};
static const Patch TONE = {.level = 50, .range = 20, .layer_count = 1, .layers = &SINE};
static const Patch HISS = {.level = 50, .range = 20, .layer_count = 1, .layers = &NOISE};

typedef struct {
    Mixer *mixer;
    float before[2][2]; /* each channel's last two samples */
} Ear;

/* Levels are shares of full scale. */
typedef struct {
    float left, right, level; /* root mean square */
    float peak;
    float treble; /* root mean square of the steps from sample to sample */
    float jolt;   /* the largest change from one step to the next: a click makes a large one */
    int32_t crossings;
} Heard;

static Ear ear_open(const Soundscape *soundscape, Volumes volumes)
{
    Error error;
    Ear ear = {.mixer = mixer_create(&error)};
    assert_non_null(ear.mixer);
    mixer_set_soundscape(ear.mixer, soundscape, volumes);
    return ear;
}

static Heard listen_for(Ear *ear, int32_t milliseconds)
{
    Heard heard = {0};
    double energy[2] = {0}, steps = 0;
    const int32_t count = milliseconds * (PCM_RATE / 1000);
    PcmFrame frames[CHUNK];
    for (int32_t i = 0; i < count; i++) {
        if (i % CHUNK == 0)
            mixer_render(ear->mixer, frames, CHUNK);
        for (int32_t side = 0; side < 2; side++) {
            const float now =
                (float)(side ? frames[i % CHUNK].right : frames[i % CHUNK].left) / INT16_MAX;
            float *before = ear->before[side];
            energy[side] += now * now;
            steps += (now - before[0]) * (now - before[0]);
            heard.peak = max_f(heard.peak, fabsf(now));
            heard.jolt = max_f(heard.jolt, fabsf(now - 2 * before[0] + before[1]));
            heard.crossings += side && before[0] < 0 && now >= 0;
            before[1] = before[0];
            before[0] = now;
        }
    }
    heard.left = (float)sqrt(energy[0] / count);
    heard.right = (float)sqrt(energy[1] / count);
    heard.level = (float)sqrt((energy[0] + energy[1]) / count / 2);
    heard.treble = (float)sqrt(steps / count / 2);
    return heard;
}

/* A held cue once it has settled. */
static Heard hear_held(Cue cue, const Soundscape *soundscape)
{
    Ear ear = ear_open(soundscape, EFFECTS_ONLY);
    mixer_play(ear.mixer, &cue);
    listen_for(&ear, 150);
    const Heard heard = listen_for(&ear, 100);
    mixer_destroy(ear.mixer);
    return heard;
}

static Heard hear_once(Cue cue, const Soundscape *soundscape, int32_t milliseconds)
{
    Ear ear = ear_open(soundscape, EFFECTS_ONLY);
    listen_for(&ear, 80);
    mixer_play(ear.mixer, &cue);
    const Heard heard = listen_for(&ear, milliseconds);
    mixer_destroy(ear.mixer);
    return heard;
}

static Cue placed(const Patch *patch, int32_t x, int32_t y)
{
    Cue cue = cue_of(patch);
    cue.is_placed = true;
    cue.position = (Vec2){fixed_from_int(x), fixed_from_int(y)};
    return cue;
}

static Game *start(const char *body)
{
    const GameOptions options = game_default_options();
    Error error;
    Game *game = game_create(scene_fixture(body), &options, &error);
    assert_non_null(game);
    return game;
}

static void finish(Game *game)
{
    Scene *scene = (Scene *)game->scene;
    game_destroy(game);
    scene_destroy(scene);
}

TEST(a_sine_has_its_written_pitch_and_level)
{
    Cue cue = cue_of(&TONE);
    cue.pitch = 10;
    const Heard heard = hear_held(cue, &(Soundscape){0});
    assert_in_range(heard.crossings, 99, 101);
    assert_float_equal(heard.level, 0.5f / sqrtf(2), 0.005f);
    assert_float_equal(heard.treble / heard.level, 2 * sinf(PI_F * 1000 / PCM_RATE), 0.002f);
}

TEST(a_sound_comes_from_its_side_whichever_way_one_faces)
{
    const Cue east = placed(&TONE, 3, 0);
    const Heard facing_north = hear_held(east, &(Soundscape){.heading = 0});
    const Heard facing_east = hear_held(east, &(Soundscape){.heading = ANGLE_QUARTER});
    const Heard facing_south = hear_held(east, &(Soundscape){.heading = ANGLE_HALF});
    assert_true(facing_north.right > 3 * facing_north.left && facing_north.left > 0);
    assert_true(facing_south.left > 3 * facing_south.right);
    assert_float_equal(facing_east.left, facing_east.right, 0.001f);
    assert_float_equal(facing_east.level, facing_north.level, 0.003f);
}

TEST(a_sound_fades_with_distance_and_is_duller_behind)
{
    float nearer = 1;
    for (int32_t cells = 1; cells < TONE.range; cells += 3) {
        const float level = hear_held(placed(&TONE, 0, -cells), &(Soundscape){0}).level;
        assert_true(level > 0 && level < 0.85f * nearer);
        nearer = level;
    }
    assert_true(hear_held(placed(&TONE, 0, -TONE.range), &(Soundscape){0}).peak == 0);
    assert_true(hear_held(placed(&HISS, 0, 2), &(Soundscape){0}).treble <
                0.7f * hear_held(placed(&HISS, 0, -2), &(Soundscape){0}).treble);
}

/* Hiss, made to come as a door's sound would from three cells east of the player. */
static Heard hear_through(const char *map)
{
    Game *game = start(map);
    const Vec2 here = game->player.pose.position;
    const GameEvent event = {GAME_EVENT_IMPACT, .position = vec2_add(here, (Vec2){FIXED(3), 0})};
    Cue cue = hearing_event(game, &event);
    cue.patch = &HISS;
    finish(game);
    return hear_held(cue, &(Soundscape){.listener = here});
}

TEST(walls_and_shut_doors_muffle)
{
    const Heard heard[] = {
        hear_through("111111\n1N0001\n111111\n"),
        hear_through("111111\n100001\n100001\n1N0101\n111111\n"),
        hear_through("TILE D door\n111111\n1N0D01\n111111\n"),
        hear_through("111111\n1N1101\n111111\n"),
    };
    for (int32_t i = 1; i < ARRAY_COUNT(heard); i++) {
        assert_true(heard[i].level > 0 && heard[i].level < 0.8f * heard[i - 1].level);
        assert_true(heard[i].treble / heard[i].level <
                    0.8f * heard[i - 1].treble / heard[i - 1].level);
    }
}

TEST(glass_muffles_and_bars_do_not)
{
    const float open = hear_through("111111\n1N0001\n111111\n").level;
    assert_true(hear_through("TILE g pane\n111111\n1N0g01\n111111\n").level < 0.6f * open);
    assert_true(hear_through("TILE g pane bars=yes\n111111\n1N0g01\n111111\n").level == open);
}

TEST(a_door_or_switch_does_not_muffle_itself)
{
    Game *game = start("TILE D door\n111111\n1N0D01\n111111\n");
    assert_true(
        hearing_event(game, &(GameEvent){GAME_EVENT_DOOR_OPEN, .position = vec2_cell_centre(3, 1)})
            .muffle == 0);
    assert_true(
        hearing_event(game, &(GameEvent){GAME_EVENT_SWITCH, .position = vec2_cell_centre(1, 0)})
            .muffle == 0);
    finish(game);
}

static float tail_of_a_step(const char *map)
{
    Game *game = start(map);
    Ear ear = ear_open(&(Soundscape){.room = hearing_soundscape(game).room}, EFFECTS_ONLY);
    listen_for(&ear, 500);
    const Cue cue = cue_of(&PLAYER_EFFECTS[PLAYER_RUN]);
    mixer_play(ear.mixer, &cue);
    listen_for(&ear, 400);
    const float level = listen_for(&ear, 100).level;
    mixer_destroy(ear.mixer);
    finish(game);
    return level;
}

TEST(a_hall_rings_longer_than_a_cupboard)
{
#define ROW "1000000000001\n"
    assert_true(tail_of_a_step("1111111111111\n" ROW ROW ROW ROW "100000N000001\n" ROW ROW ROW ROW
                               "1111111111111\n") > 5 * tail_of_a_step("111\n1N1\n111\n"));
}

TEST(every_event_makes_a_sound_of_its_own)
{
    Game *game = start("TILE k key key=red\nTILE c key\nTILE h health\nTILE a ammo\nTILE w weapon\n"
                       "TILE m enemy\n111111111\n1Nkchawm1\n111111111\n");
    assert_int_equal(game->item_count, 5);
    const Soundscape here = {.listener = game->player.pose.position};
    const Patch *met[256];
    int32_t met_count = 0;
    for (GameEventKind kind = 0; kind < GAME_EVENT_KIND_COUNT; kind++) {
        const bool has_three = kind == GAME_EVENT_STEP || kind >= GAME_EVENT_ENEMY_STEP;
        const bool is_gun = kind == GAME_EVENT_SHOT || kind == GAME_EVENT_RELOAD;
        const int32_t variants = kind == GAME_EVENT_PICK_UP ? game->item_count
                                 : has_three                ? 3
                                 : is_gun || kind == GAME_EVENT_SWITCH || kind == GAME_EVENT_TORCH
                                     ? 2
                                     : 1;
        for (int32_t i = 0; i < variants; i++) {
            const GameEvent event = {kind, vec2_cell_centre(3, 1),
                                     kind == GAME_EVENT_PICK_UP ? i : 0,
                                     is_gun ? WEAPON_PISTOL + i : i, 0};
            const Cue cue = hearing_event(game, &event);
            assert_non_null(cue.patch);
            assert_in_range(cue.patch->layer_count, 1, PATCH_MAX_LAYERS);
            assert_true(hear_once(cue, &here, 200).peak > 0.02f);
            for (int32_t other = 0; other < met_count; other++)
                assert_ptr_not_equal(met[other], cue.patch);
            met[met_count++] = cue.patch;
        }
    }
    finish(game);
}

TEST(the_faster_the_gait_the_louder_the_step)
{
    float slower = 0;
    for (PlayerEffect step = PLAYER_SNEAK; step <= PLAYER_RUN; step++) {
        const float level = hear_once(cue_of(&PLAYER_EFFECTS[step]), &(Soundscape){0}, 200).level;
        assert_true(level > 1.3f * slower);
        slower = level;
    }
}

/* Every effect at once, at the listener's feet, again and again, over the music at its height. */
TEST(the_worst_load_does_not_clip_and_then_dies_away)
{
    Ear ear = ear_open(&(Soundscape){.room = 1, .danger = 1}, (Volumes){100, 100, 100});
    float peak = 0;
    for (int32_t round = 0; round < 100; round++) {
        for (int32_t i = 0; i < 200; i++) {
            const int32_t machine = (round + i) % (ENEMY_TYPE_COUNT * MACHINE_DRONE);
            const Cue cue =
                cue_of(i % 2 ? &PLAYER_EFFECTS[i / 2 % PLAYER_EFFECT_COUNT]
                             : &MACHINE_EFFECTS[machine / MACHINE_DRONE][machine % MACHINE_DRONE]);
            mixer_play(ear.mixer, &cue);
        }
        peak = max_f(peak, listen_for(&ear, 10).peak);
    }
    assert_true(peak > 0.9f && peak < 0.95f);
    mixer_set_soundscape(ear.mixer, &(Soundscape){0}, EFFECTS_ONLY);
    listen_for(&ear, 3000);
    assert_true(listen_for(&ear, 100).peak == 0);
    mixer_destroy(ear.mixer);
}

/* A full-scale 100 Hz sine has a jolt of 0.0002, and cutting off a voice one of up to its level. */
static const float CLICK = 0.004f;

TEST(the_limiter_turns_a_loud_tone_down_without_flattening_it)
{
    Cue cue = cue_of(&TONE);
    cue.gain = 8;
    const Heard heard = hear_held(cue, &(Soundscape){0});
    assert_true(heard.peak < 0.95f && heard.jolt < CLICK);
    assert_float_equal(heard.peak / heard.level, sqrtf(2), 0.03f);
}

TEST(stolen_voices_do_not_click)
{
    Ear ear = ear_open(&(Soundscape){0}, EFFECTS_ONLY);
    Cue cue = cue_of(&TONE);
    for (int32_t i = 0; i < 150; i++) {
        cue.gain = 0.04f + 0.0004f * (float)i; /* each outranks all before it */
        cue.pitch = 1 + 0.37f * (float)(i % 5);
        mixer_play(ear.mixer, &cue);
        if (i % 3 == 0)
            assert_true(listen_for(&ear, 10).jolt < CLICK);
    }
    const float treble = listen_for(&ear, 50).treble;
    cue = cue_of(&PLAYER_EFFECTS[PLAYER_PISTOL]);
    mixer_play(ear.mixer, &cue);
    assert_true(listen_for(&ear, 50).treble > 10 * treble); /* a full pool finds room for a shot */
    mixer_destroy(ear.mixer);
}

/* As on a pause, a change of level, and a setting moved from end to end. */
TEST(no_jump_in_the_soundscape_clicks)
{
    Patch echoing = TONE;
    echoing.echo = 100;
    Ear ear = ear_open(&(Soundscape){0}, EFFECTS_ONLY);
    Random random = {1};
    float peak = 0;
    for (int32_t i = 0; i < 100; i++) {
        Soundscape soundscape = {
            .listener = {random_between(&random, -FIXED(4), FIXED(4)), 0},
            .heading = random_between(&random, 0, ANGLE_FULL - 1),
            .room = random_fraction(&random),
            .drones = {{placed(&echoing, 1, 1), random_between(&random, 0, 1)}},
            .drone_count = i % 5 != 0};
        soundscape.drones[0].cue.muffle = (float)random_between(&random, 0, 1);
        mixer_set_soundscape(ear.mixer, &soundscape,
                             (Volumes){i % 7 ? 100 : 0, i % 11 ? 100 : 0, 0});
        const Heard heard = listen_for(&ear, 10 * random_between(&random, 1, 4));
        assert_true(heard.jolt < CLICK);
        peak = max_f(peak, heard.peak);
    }
    assert_true(peak > 0.3f);
    mixer_destroy(ear.mixer);
}

TEST(what_was_cued_during_a_gap_is_not_played_late)
{
    Ear ear = ear_open(&(Soundscape){0}, EFFECTS_ONLY);
    const Cue cue = cue_of(&PLAYER_EFFECTS[PLAYER_PISTOL]);
    mixer_play(ear.mixer, &cue);
    mixer_skip(ear.mixer);
    assert_true(listen_for(&ear, 100).peak == 0);
    mixer_destroy(ear.mixer);
}

static Heard hear_music(Ear *ear, float danger, int32_t after_milliseconds)
{
    mixer_set_soundscape(ear->mixer, &(Soundscape){.danger = danger}, MUSIC_ONLY);
    listen_for(ear, after_milliseconds);
    return listen_for(ear, 1000);
}

TEST(the_music_rises_with_danger_and_falls_slowly)
{
    Ear ear = ear_open(&(Soundscape){0}, MUSIC_ONLY);
    const Heard calm = hear_music(&ear, 0, 1000), wary = hear_music(&ear, 0.56f, 1000);
    const Heard fight = hear_music(&ear, 1, 1000), just_after = hear_music(&ear, 0, 1000);
    const Heard long_after = hear_music(&ear, 0, 13000);
    assert_true(calm.level > 0.005f);
    assert_true(wary.level > 1.5f * calm.level && fight.level > 1.3f * wary.level);
    assert_true(wary.treble > 1.5f * calm.treble && fight.treble > 2 * wary.treble);
    assert_true(just_after.treble > 2 * wary.treble);
    assert_true(long_after.level < 0.75f * wary.level && long_after.treble < 0.75f * wary.treble);
    mixer_destroy(ear.mixer);
}

TEST(danger_follows_the_enemies)
{
    Game *game = start("TILE m enemy\n11111111111111\n1N00m0000000m1\n11111111111111\n");
    Enemy *near = &game->enemies[0], *far = &game->enemies[1];
    near->state = ENEMY_DEAD;
    float before = hearing_soundscape(game).danger;
    assert_true(before == 0);
    const EnemyState states[] = {ENEMY_PATROL, ENEMY_SUSPICIOUS, ENEMY_SEARCH, ENEMY_CHASE};
    for (int32_t i = 0; i < ARRAY_COUNT(states); i++) {
        near->state = states[i];
        assert_true(hearing_soundscape(game).danger > before);
        before = hearing_soundscape(game).danger;
    }
    far->state = ENEMY_ATTACK;
    assert_true(hearing_soundscape(game).danger > before);
    assert_true(hearing_interlude(game).danger == 0);
    game->outcome = OUTCOME_WON;
    assert_true(hearing_soundscape(game).danger == 0);
    finish(game);
}

static int32_t count_drones(const Game *game, const Patch *patch)
{
    const Soundscape soundscape = hearing_soundscape(game);
    int32_t count = 0;
    for (int32_t i = 0; i < soundscape.drone_count; i++)
        count += soundscape.drones[i].cue.patch == patch;
    return count;
}

TEST(the_nearest_machines_and_lamps_hum_until_they_are_broken)
{
    Game *game = start(
        "TILE m enemy type=light\nTILE h enemy type=heavy\n1111111111\n1mmmm0hNL1\n1111111111\n");
    const Patch *heavy = &MACHINE_EFFECTS[ENEMY_HEAVY][MACHINE_DRONE];
    const Patch *light = &MACHINE_EFFECTS[ENEMY_LIGHT][MACHINE_DRONE];
    const Patch *lamp = &STATION_EFFECTS[STATION_LAMP_DRONE];
    assert_int_equal(count_drones(game, heavy), 1);
    assert_int_equal(count_drones(game, light), 2);
    assert_int_equal(count_drones(game, lamp), 1);
    game->enemies[4].state = ENEMY_DEAD;
    game->world->lamps[0].broken = true;
    assert_int_equal(count_drones(game, heavy), 0);
    assert_int_equal(count_drones(game, light), 3);
    assert_int_equal(count_drones(game, lamp), 0);
    finish(game);
}

TEST(the_siren_sounds_while_the_alarm_lasts)
{
    Game *game = start("111\n1N1\n111\n");
    const Patch *siren = &STATION_EFFECTS[STATION_ALARM_DRONE];
    assert_int_equal(count_drones(game, siren), 0);
    game->alarm_ticks = 1;
    assert_int_equal(count_drones(game, siren), 1);
    assert_true(hearing_soundscape(game).danger > 0.5f);
    finish(game);
}

/* A second of a 100 Hz sine at half of full scale. */
static void write_tone(const char *path)
{
    Wav wav;
    Error error;
    assert_true(wav_open(&wav, path, &error));
    for (int32_t i = 0; i < PCM_RATE; i++) {
        const int16_t sample = (int16_t)(16384 * sinf(2 * PI_F * (float)(i % 480) / 480));
        assert_true(wav_append(&wav, &(PcmFrame){sample, sample}, 1, &error));
    }
    assert_true(wav_close(&wav, &error));
}

static void count_warning(void *count, const Error *warning)
{
    (void)warning;
    ++*(int32_t *)count;
}

/* As when levels change faster than the sound thread takes them. */
static void banks_come_and_go_without_a_click(void **state)
{
    const Desk *desk = *state;
    char path[PATH_CAPACITY], text[2 * PATH_CAPACITY + 100];
    assert_true(path_join(path, desk->folder, "tone.wav"));
    write_tone(path);
    Error error;
    if (!sound_file_check(path, true, &error) && strstr(error.text, "SOUND=no"))
        skip();
    snprintf(text, sizeof text, "MUSIC %s\nTILE p prop sound=%s\n1111\n1Np1\n1111\n", path, path);
    Scene *scene = scene_fixture(text);
    Soundscape soundscape = {.drones = {{.cue = cue_of(&STATION_EFFECTS[STATION_FILE])}},
                             .drone_count = 1};
    soundscape.drones[0].cue.file = scene->music;
    Ear ear = ear_open(&soundscape, EFFECTS_ONLY);
    int32_t warnings = 0;
    for (int32_t round = 0; round < 12; round++) {
        for (int32_t i = 0; i <= round % 3; i++)
            mixer_set_bank(ear.mixer, sound_bank_create(scene, count_warning, &warnings));
        mixer_set_soundscape(ear.mixer, &soundscape, (Volumes){100, 100, 100});
        const Heard heard = listen_for(&ear, 100 + 10 * round);
        assert_true(heard.jolt < CLICK && heard.peak > 0.3f);
    }
    assert_int_equal(warnings, 0);
    mixer_set_bank(ear.mixer, sound_bank_create(scene, count_warning, &warnings));
    mixer_destroy(ear.mixer);
    scene_destroy(scene);
}

static void a_pause_stills_the_world_and_its_menu_is_heard(void **state)
{
    Desk *desk = *state;
    Ear ear = ear_open(&(Soundscape){0}, EFFECTS_ONLY);
    desk->config.mixer = ear.mixer;
    desk->settings.values[SETTING_MUSIC_VOLUME] = 0;
    desk_write_scene(desk, "a.cub", "TILE h enemy type=heavy facing=E\n1111\n1Nh1\n1111\n");
    desk_start(desk, "a.cub");
    desk_wait(desk, 1);
    listen_for(&ear, 500);
    const Heard playing = listen_for(&ear, 300);
    assert_true(playing.right > 1.5f * playing.left);
    desk_press(desk, INPUT_KEY_P);
    desk_wait(desk, 1);
    listen_for(&ear, 500);
    const Heard paused = listen_for(&ear, 300);
    assert_true(paused.level > 0 && paused.level < playing.level / 3);
    desk_press(desk, INPUT_KEY_DOWN);
    assert_true(listen_for(&ear, 50).peak > 2 * paused.peak);
    desk_stop(desk);
    mixer_destroy(ear.mixer);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_sine_has_its_written_pitch_and_level),
        cmocka_unit_test(a_sound_comes_from_its_side_whichever_way_one_faces),
        cmocka_unit_test(a_sound_fades_with_distance_and_is_duller_behind),
        cmocka_unit_test(walls_and_shut_doors_muffle),
        cmocka_unit_test(glass_muffles_and_bars_do_not),
        cmocka_unit_test(a_door_or_switch_does_not_muffle_itself),
        cmocka_unit_test(a_hall_rings_longer_than_a_cupboard),
        cmocka_unit_test(every_event_makes_a_sound_of_its_own),
        cmocka_unit_test(the_faster_the_gait_the_louder_the_step),
        cmocka_unit_test(the_worst_load_does_not_clip_and_then_dies_away),
        cmocka_unit_test(the_limiter_turns_a_loud_tone_down_without_flattening_it),
        cmocka_unit_test(stolen_voices_do_not_click),
        cmocka_unit_test(no_jump_in_the_soundscape_clicks),
        cmocka_unit_test(what_was_cued_during_a_gap_is_not_played_late),
        cmocka_unit_test(the_music_rises_with_danger_and_falls_slowly),
        cmocka_unit_test(danger_follows_the_enemies),
        cmocka_unit_test(the_nearest_machines_and_lamps_hum_until_they_are_broken),
        cmocka_unit_test(the_siren_sounds_while_the_alarm_lasts),
        DESK_TEST(banks_come_and_go_without_a_click),
        DESK_TEST(a_pause_stills_the_world_and_its_menu_is_heard),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
