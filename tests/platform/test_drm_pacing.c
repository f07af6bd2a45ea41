/* When frames start, against the fake card's clock. A frame holds the input read as it starts. */
#include "cub3d/platform/pacer.h"
#include "fakes/player.h"

#define MILLISECONDS(count) ((int64_t)((count)*NANOSECONDS_PER_MILLISECOND))

typedef struct {
    int32_t frames, missed;
    int64_t mean_latency; /* from an event at any moment to the flip that holds it */
} Run;

/* The yardstick: each frame starts as soon as the last has flipped. */
static bool starts_early;

/* NOLINTBEGIN(bugprone-reserved-identifier,cert-dcl*,readability-identifier-naming) */
void __real_pacer_finish_flip(Pacer *pacer, uint32_t vblank, int64_t shown_at);
void __wrap_pacer_finish_flip(Pacer *pacer, uint32_t vblank, int64_t shown_at);
/* NOLINTEND(bugprone-reserved-identifier,cert-dcl*,readability-identifier-naming) */

void __wrap_pacer_finish_flip(Pacer *pacer, uint32_t vblank, int64_t shown_at)
{
    __real_pacer_finish_flip(pacer, vblank, shown_at);
    if (starts_early)
        pacer->frame_at = shown_at;
}

static FakeCard *open_card(int32_t hertz)
{
    FakeCard *card = fake_card_add("/dev/dri/card0");
    card->connectors[0].mode_count = 0;
    fake_connector_add_mode(&card->connectors[0], 64, 48, hertz, 0);
    card->vblank_period = SECONDS(1) / hertz;
    card->commit_time = MILLISECONDS(1);
    player_open((PlatformConfig){.backend = BACKEND_DRM});
    return card;
}

/* Frame number n takes work(n). */
static Run play(const FakeCard *card, int32_t seconds, int64_t (*work)(int32_t frame))
{
    Run run = {0};
    double weighted = 0;
    const int64_t began = fake_machine.now;
    int64_t last_read = began;
    fake_machine.wakeups = 0;
    while (fake_machine.now < began + SECONDS(seconds)) {
        const int64_t last_flip = card->pending_at;
        player.drawing_time = work(player.frame);
        player_draw();
        const int64_t read = fake_machine.now - player.drawing_time;
        platform_present(player.platform, NULL);
        run.missed += run.frames++ > 0 && card->pending_at - last_flip > card->vblank_period;
        weighted += (double)(read - last_read) *
                    ((double)card->pending_at - (double)(read + last_read) / 2);
        last_read = read;
    }
    run.mean_latency = (int64_t)(weighted / (double)(last_read - began));
    print_message("%s: %d frames, %d missed, %.1f ms from event to flip\n",
                  starts_early ? "early" : "paced", run.frames, run.missed,
                  (double)run.mean_latency / NANOSECONDS_PER_MILLISECOND);
    return run;
}

/* 1.2 to 1.7 ms, with an explosion at twice that every twenty seconds. */
static int64_t desktop_work(int32_t frame)
{
    return frame % 1200 >= 1180 ? MILLISECONDS(3.4) : MILLISECONDS(1.2 + frame * 7 % 11 * 0.05);
}

static int64_t pi_work(int32_t frame)
{
    return MILLISECONDS(8 + frame * 7 % 8);
}

/* Returns the paced latency, in periods. Started early, a frame reads its input a period before its
 * flip, and an event has waited for half of one by then. */
static double compare_with_early_starts(int32_t hertz, int64_t (*work)(int32_t frame))
{
    const FakeCard *card = open_card(hertz);
    starts_early = true;
    const Run early = play(card, 120, work);
    starts_early = false;
    player_open((PlatformConfig){.backend = BACKEND_DRM});
    const Run paced = play(card, 120, work);
    assert_in_range(early.mean_latency * 100 / card->vblank_period, 148, 152);
    assert_true(paced.missed <= early.missed);
    return (double)paced.mean_latency / (double)card->vblank_period;
}

TEST(a_quick_frame_starts_late_and_misses_no_vblank)
{
    assert_true(compare_with_early_starts(60, desktop_work) < 1);
}

TEST(a_slow_frame_starts_at_once)
{
    assert_true(compare_with_early_starts(60, pi_work) < 1.52);
}

TEST(a_fast_screen_misses_none_either)
{
    assert_true(compare_with_early_starts(144, desktop_work) < 1.5);
}

TEST(a_driver_that_needs_its_frame_early_soon_gets_it_early)
{
    FakeCard *card = open_card(60);
    card->commit_time = MILLISECONDS(9);
    assert_in_range(play(card, 600, desktop_work).missed, 1, 4);
}

TEST(menus_that_draw_now_and_then_are_not_taken_for_misses)
{
    const FakeCard *card = open_card(60);
    play(card, 6, desktop_work);
    for (int32_t press = 0; press < 20; press++) {
        player_pause(MILLISECONDS(21 + press));
        player_draw();
        platform_present(player.platform, NULL);
    }
    player_pause(SECONDS(1));
    assert_int_equal(player_status().flip.interval, 0);
    assert_true(play(card, 5, desktop_work).mean_latency < card->vblank_period);
}

TEST(the_status_times_each_flip)
{
    FakeCard *card = open_card(50);
    player.drawing_time = MILLISECONDS(25);
    player_play(SECONDS(1));
    FlipRecord flip = player_status().flip;
    assert_true(flip.is_on_vblank && flip.interval == MILLISECONDS(40));
    assert_int_equal(flip.count, player.frame - 1);

    card->vblank_period = 0;
    player_play(SECONDS(1));
    flip = player_status().flip;
    assert_true(!flip.is_on_vblank && flip.interval == MILLISECONDS(25));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        PLATFORM_TEST(a_quick_frame_starts_late_and_misses_no_vblank),
        PLATFORM_TEST(a_slow_frame_starts_at_once),
        PLATFORM_TEST(a_fast_screen_misses_none_either),
        PLATFORM_TEST(a_driver_that_needs_its_frame_early_soon_gets_it_early),
        PLATFORM_TEST(menus_that_draw_now_and_then_are_not_taken_for_misses),
        PLATFORM_TEST(the_status_times_each_flip),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
