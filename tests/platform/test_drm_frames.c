/* How the DRM backend shows frames, and goes on when the card misbehaves or changes. */
#include <errno.h>

#include "fakes/player.h"

static FakeCard *open_card(bool atomic, int64_t vblank_period)
{
    FakeCard *card = fake_card_add("/dev/dri/card0");
    card->atomic = atomic;
    card->vblank_period = vblank_period;
    player_open((PlatformConfig){.backend = BACKEND_DRM});
    return card;
}

TEST(the_buffer_on_screen_is_never_drawn_in)
{
    FakeCard *card = open_card(true, SECONDS(1) / 60);
    player_play(SECONDS(1));
    for (int32_t i = 0; i < 10; i++) {
        player_draw();
        assert_true(screen_shows(fake_card_screen(card), player.frame - 1));
        platform_present(player.platform, NULL);
    }
    assert_int_equal(card->atomic_flips, player.frame);
    assert_int_equal(card->legacy_flips, 0);
}

TEST(a_driver_without_atomic_flips_by_the_legacy_call)
{
    FakeCard *card = open_card(false, SECONDS(1) / 60);
    player.wanted_width = 320;
    player.wanted_height = 240;
    assert_plays_on(card, 640, 480);
    assert_int_equal(card->legacy_flips, player.frame);
    assert_int_equal(player.surface.width, 640);
}

TEST(immediate_flips_are_capped_by_the_clock_without_spinning)
{
    const FakeCard *card = open_card(true, 0);
    int32_t probes = card->probes;
    player.drawing_time = SECONDS(1) / 100;
    assert_in_range(player_play(SECONDS(10)), 600, 604);
    assert_true(fake_machine.wakeups <= 2 * player.frame + 20);
    assert_int_equal(card->probes, probes);
}

TEST(no_vblank_is_missed_when_the_display_runs_a_little_fast)
{
    const FakeCard *card = open_card(true, SECONDS(1000) / 60060);
    player.drawing_time = card->vblank_period * 9 / 10;
    player_play(SECONDS(1));
    assert_in_range(player_play(card->vblank_period * 5000), 5000, 5001);
}

TEST(a_pause_saves_up_no_burst_of_frames)
{
    open_card(true, 0);
    assert_int_equal(player_pause(SECONDS(60)), 1);
    assert_true(fake_machine.wakeups <= 65);
    assert_in_range(player_play(SECONDS(1) / 10), 6, 7);
}

TEST(the_plane_stretches_a_smaller_frame)
{
    FakeCard *card = fake_card_add("/dev/dri/card0");
    card->scales = card->has_filter = true;
    player_open((PlatformConfig){.backend = BACKEND_DRM});
    static const int32_t WIDTHS[] = {320, 480, 640};
    for (int32_t i = 0; i < 3; i++) {
        player.wanted_width = WIDTHS[i];
        player.wanted_height = WIDTHS[i] * 3 / 4;
        assert_plays_on(card, 640, 480);
        assert_int_equal(player.surface.width, WIDTHS[i]);
        assert_int_equal(card->shown.height, player.wanted_height);
        assert_int_equal(card->shown.filter, WIDTHS[i] == 320 ? NEAREST_FILTER : 0);
    }
    assert_int_equal(card->test_commits, 2);
    assert_int_equal(card->modesets, 1);
}

TEST(a_plane_that_cannot_stretch_is_asked_once_and_gets_whole_frames)
{
    FakeCard *card = open_card(true, 0);
    player.wanted_width = player.wanted_height = 100;
    assert_plays_on(card, 640, 480);
    assert_int_equal(player.surface.width, 640);
    assert_int_equal(card->test_commits, 1);
    assert_int_equal(card->atomic_flips, player.frame);
}

TEST(a_stretch_that_passes_the_test_but_overloads_scanout_is_given_up)
{
    FakeCard *card = open_card(true, 0);
    card->scales = true;
    card->scaling_errno = ENOSPC;
    player.wanted_width = player.wanted_height = 100;
    assert_plays_on(card, 640, 480);
    assert_int_equal(player.surface.width, 640);
    assert_int_equal(card->atomic_flips, player.frame - 1);
}

TEST(frames_go_on_when_every_seventh_flip_is_busy)
{
    FakeCard *card = open_card(false, SECONDS(1) / 60);
    card->refuse_every = 7;
    card->refusal_errno = EBUSY;
    player_play(SECONDS(7));
    assert_true(card->legacy_flips >= 6 * 60);
    assert_int_equal(card->modesets, 1);
    assert_plays_on(card, 640, 480);
}

TEST(a_card_that_stays_busy_has_its_mode_set_again)
{
    FakeCard *card = open_card(true, 0);
    card->refuse_every = 1;
    card->refusal_errno = EBUSY;
    assert_plays_on(card, 640, 480);
    assert_true(card->modesets > 1);
}

TEST(frames_go_on_when_a_flips_event_is_lost)
{
    FakeCard *card = open_card(true, SECONDS(1) / 60);
    card->lose_event_every = 30;
    assert_in_range(player_play(SECONDS(10)), 280, 330);
    assert_in_range(card->modesets, 10, 11);
    assert_plays_on(card, 640, 480);
}

TEST(closing_does_not_wait_long_for_a_lost_event)
{
    open_card(true, 0)->lose_event_every = 1;
    player_draw();
    platform_present(player.platform, NULL);
    player_close();
    assert_in_range(fake_machine.now, 1, SECONDS(1));
}

TEST(a_crtc_switched_off_behind_our_back_is_set_again_and_flips_as_before)
{
    FakeCard *card = open_card(true, 0);
    assert_plays_on(card, 640, 480);
    card->shown.framebuffer = 0;
    assert_plays_on(card, 640, 480);
    assert_int_equal(card->modesets, 2);
    assert_int_equal(card->legacy_flips, 0);
}

TEST(refused_atomic_commits_give_way_to_legacy_flips)
{
    FakeCard *card = open_card(true, 0);
    card->atomic_errno = EINVAL;
    assert_plays_on(card, 640, 480);
    assert_true(card->legacy_flips > 0);
    assert_int_equal(fake_card_buffer_count(card), 2);
}

TEST(a_driver_that_cannot_flip_gets_one_buffer_and_is_told_of_each_frame)
{
    FakeCard *card = open_card(true, 0);
    card->refuse_every = 1;
    card->refusal_errno = EINVAL;
    assert_plays_on(card, 640, 480);
    assert_int_equal(fake_card_buffer_count(card), 1);
    card->dirties = card->modesets = 0;
    int32_t frames = player_play(SECONDS(1));
    assert_in_range(frames, 60, 61);
    assert_int_equal(card->dirties, frames);
    assert_int_equal(card->modesets, 0);
    player_draw();
    assert_true(screen_shows(fake_card_screen(card), player.frame - 1));
}

TEST(the_console_picture_is_put_back_on_closing)
{
    FakeCard *card = fake_card_add("/dev/dri/card0");
    fake_connector_plug(&card->connectors[0], 800, 600);
    card->vblank_period = SECONDS(1) / 60;
    player_open((PlatformConfig){.backend = BACKEND_DRM});
    player_play(SECONDS(1));
    player_close();
    assert_int_equal(card->shown.framebuffer, CONSOLE_FRAMEBUFFER_ID);
    assert_int_equal(card->mode.hdisplay, 640);
}

TEST(a_display_that_is_plugged_in_late_is_waited_for)
{
    FakeCard *card = fake_card_add("/dev/dri/card0");
    fake_connector_unplug(&card->connectors[0]);
    player_open((PlatformConfig){.backend = BACKEND_DRM});
    assert_int_equal(player_play(SECONDS(60)), 0);
    assert_true(fake_machine.wakeups < 75);
    assert_false(player_status().visible || fake_seat.taken || fake_seat.listening);
    const char *note = strstr(player_log(), "no display is connected");
    assert_true(note && !strstr(note + 1, "no display is connected"));

    fake_connector_plug(&card->connectors[1], 1280, 720);
    assert_true(player_play(SECONDS(2)) >= 60);
    assert_plays_on(card, 1280, 720);
    assert_true(fake_seat.muted);
}

TEST(slow_probes_take_under_a_hundredth_of_the_wait_for_a_display)
{
    FakeCard *card = fake_card_add("/dev/dri/card0");
    card->probe_time = SECONDS(1) / 100;
    fake_connector_unplug(&card->connectors[0]);
    player_open((PlatformConfig){.backend = BACKEND_DRM});
    player_play(SECONDS(2));
    card->probes = 0;
    player_play(SECONDS(60));
    assert_in_range(card->probes * card->probe_time, 1, SECONDS(60) / 100);
    fake_connector_plug(&card->connectors[0], 640, 480);
    assert_true(player_play(SECONDS(5)) > 0);
}

TEST(an_unplugged_display_pauses_play_until_another_comes)
{
    FakeCard *card = open_card(true, SECONDS(1) / 60);
    player_play(SECONDS(1));
    fake_connector_unplug(&card->connectors[0]);
    player_play(SECONDS(2));
    assert_int_equal(player_play(SECONDS(5)), 0);
    assert_true(fake_seat.listening && !player_status().visible);
    fake_connector_plug(&card->connectors[0], 1024, 768);
    assert_int_equal(player_pause(SECONDS(2)), 1);
    assert_plays_on(card, 1024, 768);
}

TEST(a_display_swapped_between_two_checks_gets_its_own_mode)
{
    FakeCard *card = open_card(true, 0);
    fake_connector_plug(&card->connectors[0], 1024, 768);
    player_pause(SECONDS(2));
    assert_plays_on(card, 1024, 768);
}

TEST(a_failed_link_is_trained_again)
{
    FakeCard *card = open_card(true, 0);
    card->connectors[0].link_status = DRM_MODE_LINK_STATUS_BAD;
    player_pause(SECONDS(3) / 2);
    card->connectors[0].link_status = DRM_MODE_LINK_STATUS_GOOD;
    assert_plays_on(card, 640, 480);
    assert_int_equal(card->node.opens, 2);
}

TEST(play_moves_to_the_driver_that_evicts_simpledrm)
{
    FakeCard *firmware = open_card(true, SECONDS(1) / 60);
    player_play(SECONDS(1));
    firmware->node.gone = true;
    player_play(SECONDS(3));
    assert_false(player_status().visible);

    FakeCard *real = fake_card_add("/dev/dri/card1");
    fake_connector_plug(&real->connectors[0], 1280, 720);
    real->node.open_errno = EACCES; /* until udev has given it a group */
    player_play(SECONDS(2));
    real->node.open_errno = 0;
    player_play(SECONDS(1));
    assert_plays_on(real, 1280, 720);
}

TEST(losing_the_card_to_another_master_pauses_play)
{
    FakeCard *card = open_card(true, 0);
    card->other_master = true;
    assert_int_equal(player_play(SECONDS(5)), 1);
    card->other_master = false;
    player_play(SECONDS(1));
    assert_plays_on(card, 640, 480);
}

TEST(a_sleeping_screen_is_off_and_wakes_even_if_it_looked_unplugged)
{
    FakeCard *card = open_card(true, SECONDS(1) / 60);
    player_play(SECONDS(1));
    platform_set_asleep(player.platform, true);
    assert_int_equal(card->shown.framebuffer, 0);
    card->connectors[0].connection = DRM_MODE_DISCONNECTED;
    assert_int_equal(player_play(SECONDS(10)), 0);
    assert_true(fake_seat.listening);

    platform_set_asleep(player.platform, false);
    assert_int_equal(player_pause(SECONDS(1) / 10), 1);
    assert_true(screen_shows(fake_card_screen(card), player.frame));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        PLATFORM_TEST(the_buffer_on_screen_is_never_drawn_in),
        PLATFORM_TEST(a_driver_without_atomic_flips_by_the_legacy_call),
        PLATFORM_TEST(immediate_flips_are_capped_by_the_clock_without_spinning),
        PLATFORM_TEST(no_vblank_is_missed_when_the_display_runs_a_little_fast),
        PLATFORM_TEST(a_pause_saves_up_no_burst_of_frames),
        PLATFORM_TEST(the_plane_stretches_a_smaller_frame),
        PLATFORM_TEST(a_plane_that_cannot_stretch_is_asked_once_and_gets_whole_frames),
        PLATFORM_TEST(a_stretch_that_passes_the_test_but_overloads_scanout_is_given_up),
        PLATFORM_TEST(frames_go_on_when_every_seventh_flip_is_busy),
        PLATFORM_TEST(a_card_that_stays_busy_has_its_mode_set_again),
        PLATFORM_TEST(frames_go_on_when_a_flips_event_is_lost),
        PLATFORM_TEST(closing_does_not_wait_long_for_a_lost_event),
        PLATFORM_TEST(a_crtc_switched_off_behind_our_back_is_set_again_and_flips_as_before),
        PLATFORM_TEST(refused_atomic_commits_give_way_to_legacy_flips),
        PLATFORM_TEST(a_driver_that_cannot_flip_gets_one_buffer_and_is_told_of_each_frame),
        PLATFORM_TEST(the_console_picture_is_put_back_on_closing),
        PLATFORM_TEST(a_display_that_is_plugged_in_late_is_waited_for),
        PLATFORM_TEST(slow_probes_take_under_a_hundredth_of_the_wait_for_a_display),
        PLATFORM_TEST(an_unplugged_display_pauses_play_until_another_comes),
        PLATFORM_TEST(a_display_swapped_between_two_checks_gets_its_own_mode),
        PLATFORM_TEST(a_failed_link_is_trained_again),
        PLATFORM_TEST(play_moves_to_the_driver_that_evicts_simpledrm),
        PLATFORM_TEST(losing_the_card_to_another_master_pauses_play),
        PLATFORM_TEST(a_sleeping_screen_is_off_and_wakes_even_if_it_looked_unplugged),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
