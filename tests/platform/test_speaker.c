/* The real speaker and its thread, over a fake alsa-lib. */
#include <errno.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "cub3d/audio/effects.h"
#include "cub3d/audio/mixer.h"
#include "cub3d/base/numeric.h"
#include "cub3d/platform/sound.h"
#include "cub3d/platform/system.h"
#include "fakes/alsa.h"
#include "unit.h"

enum { LEVEL = 9600, PATIENCE_MILLISECONDS = 60000 };

#define LOCKED(statement)                                                                          \
    do {                                                                                           \
        pthread_mutex_lock(&alsa_lock);                                                            \
        statement;                                                                                 \
        pthread_mutex_unlock(&alsa_lock);                                                          \
    } while (0)

#define AWAIT(condition)                                                                           \
    for (int32_t waited = 0;; waited++) {                                                          \
        bool holds;                                                                                \
        LOCKED(holds = (condition));                                                               \
        if (holds)                                                                                 \
            break;                                                                                 \
        assert_true(waited < PATIENCE_MILLISECONDS);                                               \
        usleep(1000);                                                                              \
    }

enum { TELEVISION = 0x4c2d0102, MONITOR = 0x10ac0304 };

static Speaker *speaker;
static ScreenIdentity screen;
static atomic_int gaps;
static int32_t frames_made;

/* A steady level on the left, and a count of the frames on the right. */
static void count_frames(void *context, PcmFrame frames[SPEAKER_PERIOD], bool follows_gap)
{
    (void)context;
    gaps += follows_gap;
    for (int32_t i = 0; i < SPEAKER_PERIOD; i++)
        frames[i] = (PcmFrame){LEVEL, (int16_t)(frames_made++ % INT16_MAX)};
}

static int set_up(void **state)
{
    (void)state;
    memset(&alsa, 0, sizeof alsa);
    alsa.cards[0].id = "PCH";
    gaps = frames_made = 0;
    screen = (ScreenIdentity){0};
    return 0;
}

static void stop(void)
{
    speaker_destroy(speaker);
    speaker = NULL;
}

static int tear_down(void **state)
{
    (void)state;
    stop();
    return alsa.open_card != NULL || alsa.messages_printed != 0;
}

static void start(const char *device)
{
    Error error;
    speaker = speaker_create(device, count_frames, NULL, &error);
    assert_non_null(speaker);
    speaker_follow(speaker, &screen);
    speaker_switch(speaker, true);
}

static void await_more_sound(void)
{
    int32_t before;
    LOCKED(before = alsa.frames);
    AWAIT(alsa.frames >= before + 4 * SPEAKER_PERIOD)
}

TEST(short_writes_lose_and_repeat_nothing)
{
    alsa.most_frames_a_write = 77;
    start("");
    await_more_sound();
    stop();
    assert_int_equal(alsa.latency_microseconds, 40000);
    for (int32_t i = SPEAKER_PERIOD; i < 4 * SPEAKER_PERIOD; i++)
        assert_int_equal(alsa.tape[i].right, i);
}

TEST(it_fades_in_and_out_and_lets_the_fade_be_heard)
{
    start("");
    await_more_sound();
    stop();
    const int32_t count = min_i32(alsa.frames, FAKE_TAPE_FRAMES);
    for (int32_t i = 0; i < count; i++)
        assert_true(abs(alsa.tape[i].left - (i ? alsa.tape[i - 1].left : 0)) <=
                    LEVEL / SPEAKER_PERIOD);
    for (int32_t i = alsa.frames - PCM_RATE * 40 / 1000; i < count; i++)
        assert_int_equal(alsa.tape[i].left, 0);
}

TEST(a_pi_plays_through_the_hdmi_port_that_works)
{
    alsa.cards[0] = (FakeCard){"refuses16bit", .format_failure = -EINVAL};
    alsa.cards[1] = (FakeCard){"vc4hdmi0", .open_failure = FAKE_NO_SINK};
    alsa.cards[2] = (FakeCard){.id = "vc4hdmi1"};
    start("");
    await_more_sound();
    AWAIT(alsa.open_card == &alsa.cards[2])
}

static void assert_plays_on(int32_t card, int device)
{
    start("");
    await_more_sound();
    const FakeCard *open_card;
    int open_device;
    LOCKED(open_card = alsa.open_card; open_device = alsa.open_device);
    stop();
    assert_int_equal(open_card - alsa.cards, card);
    assert_int_equal(open_device, device);
}

static void add_pi(int32_t headphones, int32_t first_port)
{
    alsa.cards[headphones] = (FakeCard){.id = "Headphones"};
    alsa.cards[first_port] = (FakeCard){"vc4hdmi0", .driver = FAKE_VC4};
    alsa.cards[first_port + 1] = (FakeCard){"vc4hdmi1", .driver = FAKE_VC4};
}

TEST(a_pi_plays_on_its_screen_through_a_port_that_takes_only_iec958)
{
    add_pi(0, 1);
    alsa.cards[1].ports[0].model = alsa.cards[2].ports[0].model = TELEVISION;
    screen = (ScreenIdentity){"HDMI-A-1", TELEVISION, true, 0};
    assert_plays_on(1, 0);
    screen = (ScreenIdentity){"HDMI-A-2", TELEVISION, true, 1};
    assert_plays_on(2, 0);
    screen = (ScreenIdentity){.connector = "DSI-1"};
    assert_plays_on(0, 0);
}

TEST(a_pc_plays_on_the_port_that_its_screen_is_on)
{
    FakeCard *card = &alsa.cards[0];
    card->ports[0].model = MONITOR;
    card->ports[2].model = TELEVISION;
    screen = (ScreenIdentity){"HDMI-A-1", TELEVISION, true, 0};
    card->driver = FAKE_SOF;
    assert_plays_on(0, 5);
    assert_true(card->ports[2].is_switched_on);
    card->driver = FAKE_HDA;
    assert_plays_on(0, 8);

    alsa.cards[1] = (FakeCard){"NVidia", .driver = FAKE_HDA, .ports[1].model = TELEVISION};
    card->ports[2].model = 0;
    assert_plays_on(1, 7);
    screen = (ScreenIdentity){.connector = "eDP-1"};
    assert_plays_on(0, 0);
}

TEST(a_screen_without_speakers_leaves_sound_to_the_jack)
{
    screen = (ScreenIdentity){"HDMI-A-1", MONITOR, true, 0};
    alsa.cards[0].driver = FAKE_HDA;
    alsa.cards[0].ports[1].model = TELEVISION; /* which is dark */
    assert_plays_on(0, 0);
    add_pi(2, 0);
    alsa.cards[0].ports[0] = (FakePort){MONITOR, .lacks_speakers = true};
    assert_plays_on(2, 0);
}

TEST(sound_moves_to_speakers_that_appear_late_and_follows_the_picture)
{
    alsa.cards[0].driver = FAKE_HDA;
    screen = (ScreenIdentity){"HDMI-A-1", TELEVISION, true, 0};
    start("");
    await_more_sound();
    LOCKED(alsa.cards[0].ports[1].model = TELEVISION);
    AWAIT(alsa.open_device == 7 && alsa.open_count == 1)
    speaker_follow(speaker, &(ScreenIdentity){.connector = "eDP-1"});
    AWAIT(alsa.open_device == 0 && alsa.open_count == 1)
}

TEST(a_named_device_is_the_only_one_tried)
{
    alsa.cards[1] = (FakeCard){"vc4hdmi0", .open_failure = FAKE_NO_SINK};
    start("sysdefault:CARD=vc4hdmi0");
    AWAIT(alsa.open_attempts > 0)
    LOCKED(alsa.cards[1].open_failure = 0);
    await_more_sound();
    AWAIT(alsa.open_card == &alsa.cards[1] && alsa.openings == 1)
}

TEST(with_no_card_it_mixes_nothing_and_finds_one_that_comes_late)
{
    alsa.cards[0].id = NULL;
    const int64_t started = system_now();
    start("");
    AWAIT(alsa.open_attempts > 0)
    assert_int_equal(gaps, 0);
    LOCKED(alsa.cards[1].id = "USB");
    await_more_sound();
    stop();
    assert_true(alsa.open_attempts <= 2 + 2 * (system_now() - started) / NANOSECONDS_PER_SECOND);
}

TEST(an_unplugged_card_is_closed_and_found_again)
{
    start("");
    await_more_sound();
    LOCKED(alsa.write_failure = -ENODEV; alsa.cards[0].id = NULL);
    AWAIT(!alsa.open_card)
    LOCKED(alsa.cards[0].id = "PCH");
    await_more_sound();
    assert_int_equal(gaps, 2);
}

TEST(an_underrun_or_a_suspend_does_not_stop_it)
{
    start("");
    await_more_sound();
    LOCKED(alsa.write_failure = -EPIPE);
    await_more_sound();
    LOCKED(alsa.write_failure = -ESTRPIPE);
    await_more_sound();
    stop();
    assert_int_equal(alsa.prepares, 2);
    assert_int_equal(alsa.openings, 1);
}

TEST(repeated_underruns_raise_the_latency_to_a_limit)
{
    start("");
    const unsigned expected[] = {80000, 160000, 160000};
    for (int32_t i = 0; i < 3; i++) {
        LOCKED(alsa.underruns_to_come = 3);
        await_more_sound();
        AWAIT(alsa.latency_microseconds == expected[i])
    }
}

TEST(a_card_that_stops_taking_sound_is_given_up)
{
    start("");
    await_more_sound();
    LOCKED(alsa.is_stalled = true);
    AWAIT(!alsa.open_card)
}

TEST(a_device_that_takes_everything_is_fed_at_about_the_pace_of_the_clock)
{
    const int64_t started = system_now();
    start("");
    AWAIT(alsa.frames >= PCM_RATE)
    assert_true(system_now() - started > NANOSECONDS_PER_SECOND / 2);
}

TEST(switched_off_it_frees_the_card_and_rests)
{
    start("");
    await_more_sound();
    speaker_switch(speaker, false);
    AWAIT(!alsa.open_card)
    int32_t calls, later_calls;
    LOCKED(calls = alsa.calls);
    usleep(100000); /* ten periods in which nothing may happen */
    LOCKED(later_calls = alsa.calls);
    assert_true(later_calls <= calls + 1); /* it may still have been freeing the configuration */
    speaker_switch(speaker, true);
    await_more_sound();
    assert_int_equal(gaps, 2);
}

static void render(void *mixer, PcmFrame frames[SPEAKER_PERIOD], bool follows_gap)
{
    if (follows_gap)
        mixer_skip(mixer);
    mixer_render(mixer, frames, SPEAKER_PERIOD);
}

static int32_t tape_peak(void)
{
    int32_t peak = 0;
    for (int32_t i = 0; i < min_i32(alsa.frames, FAKE_TAPE_FRAMES); i++)
        peak = max_i32(peak, alsa.tape[i].left);
    return peak;
}

/* Chiefly for the thread sanitizer. */
TEST(the_mixer_takes_orders_while_it_plays)
{
    Error error;
    Mixer *mixer = mixer_create(&error);
    speaker = speaker_create("", render, mixer, &error);
    const Cue shot = cue_of(&PLAYER_EFFECTS[PLAYER_PISTOL]);
    int32_t peak = 0;
    for (int32_t turn = 0; turn < 200 || peak < INT16_MAX / 2; turn++) {
        assert_true(turn < PATIENCE_MILLISECONDS);
        speaker_switch(speaker, turn >= 200 || turn % 50 < 45);
        mixer_set_soundscape(mixer, &(Soundscape){.heading = turn, .danger = 1},
                             (Volumes){100, 100, 100});
        mixer_play(mixer, &shot);
        usleep(1000);
        if (turn >= 199)
            LOCKED(peak = tape_peak(); alsa.frames = 0);
    }
    stop();
    mixer_destroy(mixer);
}

static void assert_survey(const char *device, const char *expected)
{
    char text[1024] = "";
    FILE *out = fmemopen(text, sizeof text, "w");
    speaker_survey(device, &screen, out);
    fclose(out);
    if (!strstr(text, expected))
        fail_msg("%s", text);
}

TEST(the_doctor_lists_the_cards_and_what_is_wrong_with_each)
{
    alsa.cards[0] = (FakeCard){"vc4hdmi0", .open_failure = FAKE_NO_SINK};
    alsa.cards[1] = (FakeCard){.id = "vc4hdmi1"};
    alsa.cards[2] = (FakeCard){"USB", .open_failure = -EBUSY};
    assert_survey("", "sysdefault:CARD=vc4hdmi0 (Fake card): nothing that plays sound is plugged");
    assert_survey("", "sysdefault:CARD=USB (Fake card): another program");
    assert_survey("", "play would use sysdefault:CARD=vc4hdmi1\n  to choose, put `sound-device");
    assert_survey("typo", "play would be silent: typo: there is no such device");
    memset(alsa.cards, 0, sizeof alsa.cards);
    assert_survey("", "play would be silent");
    assert_int_equal(alsa.frames, 0);
}

TEST(the_doctor_lists_hdmi_ports_and_the_fix_for_a_muted_mixer)
{
    FakeCard *card = &alsa.cards[0];
    *card = (FakeCard){"PCH",
                       .driver = FAKE_HDA,
                       .ports[1].model = TELEVISION,
                       .mixer_control = "Master",
                       .is_muted = true,
                       .volume = 50};
    screen = (ScreenIdentity){"DP-1", TELEVISION, true, 0};
    assert_survey("", "hdmi:CARD=PCH,DEV=0 (Fake card, HDMI): nothing that plays sound is plugged");
    assert_survey("", "hdmi:CARD=PCH,DEV=1 (Fake card, HDMI): ready");
    assert_survey("", "play would use hdmi:CARD=PCH,DEV=1");
    assert_survey("",
                  "CARD=PCH (Fake card): muted\n    run `amixer -c PCH sset Master 80% unmute`");
    card->is_muted = false;
    assert_survey("", "CARD=PCH (Fake card): ready");
    card->volume = 0;
    assert_survey("", "CARD=PCH (Fake card): muted");

    /* A Pi's jack counts in hundredths of a decibel. */
    *card = (FakeCard){"Headphones", .mixer_control = "PCM", .lowest_volume = -10239};
    assert_survey("", "(Fake card): ready");
    *card = (FakeCard){"USB", .mixer_control = "Speaker"};
    assert_survey("", "sset Speaker");
}

int main(void)
{
#define SPEAKER_TEST(name) cmocka_unit_test_setup_teardown(name, set_up, tear_down)
    const struct CMUnitTest tests[] = {
        SPEAKER_TEST(short_writes_lose_and_repeat_nothing),
        SPEAKER_TEST(it_fades_in_and_out_and_lets_the_fade_be_heard),
        SPEAKER_TEST(a_pi_plays_through_the_hdmi_port_that_works),
        SPEAKER_TEST(a_pi_plays_on_its_screen_through_a_port_that_takes_only_iec958),
        SPEAKER_TEST(a_pc_plays_on_the_port_that_its_screen_is_on),
        SPEAKER_TEST(a_screen_without_speakers_leaves_sound_to_the_jack),
        SPEAKER_TEST(sound_moves_to_speakers_that_appear_late_and_follows_the_picture),
        SPEAKER_TEST(a_named_device_is_the_only_one_tried),
        SPEAKER_TEST(with_no_card_it_mixes_nothing_and_finds_one_that_comes_late),
        SPEAKER_TEST(an_unplugged_card_is_closed_and_found_again),
        SPEAKER_TEST(an_underrun_or_a_suspend_does_not_stop_it),
        SPEAKER_TEST(repeated_underruns_raise_the_latency_to_a_limit),
        SPEAKER_TEST(a_card_that_stops_taking_sound_is_given_up),
        SPEAKER_TEST(a_device_that_takes_everything_is_fed_at_about_the_pace_of_the_clock),
        SPEAKER_TEST(switched_off_it_frees_the_card_and_rests),
        SPEAKER_TEST(the_mixer_takes_orders_while_it_plays),
        SPEAKER_TEST(the_doctor_lists_the_cards_and_what_is_wrong_with_each),
        SPEAKER_TEST(the_doctor_lists_hdmi_ports_and_the_fix_for_a_muted_mixer),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
