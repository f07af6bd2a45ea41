/* The choice of backend, the terminal and the keyboards, kiosks, and the doctor's report. */
#include <errno.h>
#include <pty.h>
#include <signal.h>
#include <stdlib.h>
#include <unistd.h>

#include "cub3d/platform/survey.h"
#include "fakes/player.h"

static const PlatformConfig AUTO = {.backend = BACKEND_AUTO};
static const PlatformConfig KIOSK = {.backend = BACKEND_AUTO, .kiosk = true};

static FakeFramebuffer *add_framebuffer(const char *path, const char *name)
{
    FakeFramebuffer *framebuffer = fake_framebuffer_add(path, 64, 48, 32);
    snprintf(framebuffer->fixed.id, sizeof framebuffer->fixed.id, "%s", name);
    return framebuffer;
}

static void send_and_wait(EvdevEvent event)
{
    fake_seat_send(event);
    player_pause(SECONDS(1) / 100);
}

TEST(auto_prefers_drm_and_says_why_it_takes_fbdev)
{
    add_framebuffer("/dev/fb0", "simple");
    player_open(AUTO);
    assert_int_equal(player_status().backend, BACKEND_FBDEV);
    assert_contains(player_log(), "using fbdev, not drm: there is no card in /dev/dri");
    FakeCard *card = fake_card_add("/dev/dri/card0");
    player_open(AUTO);
    assert_plays_on(card, 640, 480);
    player_open((PlatformConfig){.device = "/dev/fb0"});
    assert_int_equal(player_status().backend, BACKEND_FBDEV);
}

TEST(a_named_backend_never_falls_back)
{
    const FakeFramebuffer *framebuffer = add_framebuffer("/dev/fb0", "simple");
    assert_contains(player_refusal((PlatformConfig){.backend = BACKEND_DRM}), "no card");
    assert_int_equal(framebuffer->node.opens, 0);
}

TEST(with_nothing_to_draw_on_both_causes_are_given)
{
    assert_contains(player_refusal(AUTO), "drm: there is no card");
    assert_contains(player.error.text, "fbdev: there is no /dev/fb0");
    assert_contains(player_refusal((PlatformConfig){.device = "/dev/dri/card7"}),
                    "cannot open /dev/dri/card7: No such file");
}

TEST(under_another_master_nothing_is_touched)
{
    fake_card_add("/dev/dri/card0")->other_master = true;
    const FakeFramebuffer *framebuffer = add_framebuffer("/dev/fb0", "simple");
    assert_contains(player_refusal(AUTO), "Ctrl+Alt+F3");
    fake_seat.no_terminal = true;
    player_open(KIOSK);
    assert_int_equal(player_play(SECONDS(60)), 0);
    assert_false(fake_seat.grab_asked || fake_seat.listening);
    assert_int_equal(framebuffer->node.opens, 0);
}

TEST(without_input_or_permission_the_screen_is_left_alone)
{
    FakeCard *card = fake_card_add("/dev/dri/card0");
    fake_seat.no_input = true;
    assert_string_equal(player_refusal(AUTO), "no keyboard");
    card->node.open_errno = EACCES;
    assert_contains(player_refusal(AUTO), "usermod -aG video,input");
    assert_int_equal(card->modesets, 0);
}

TEST(an_empty_socket_is_waited_for_unless_there_is_a_separate_framebuffer)
{
    fake_connector_unplug(&fake_card_add("/dev/dri/card0")->connectors[0]);
    add_framebuffer("/dev/fb0", "vc4drmfb");
    player_open(AUTO);
    assert_int_equal(player_play(SECONDS(30)), 0);
    const FakeFramebuffer *panel = add_framebuffer("/dev/fb1", "fb_ili9341");
    player_play(SECONDS(2));
    assert_true(screen_shows(fake_framebuffer_screen(panel), player.frame));
}

TEST(a_pseudo_terminal_means_term_but_not_through_sudo_nor_for_a_kiosk)
{
    FakeCard *card = fake_card_add("/dev/dri/card0");
    int far_end, near_end;
    assert_int_equal(openpty(&far_end, &near_end, NULL, NULL, NULL), 0);
    dup2(near_end, STDIN_FILENO);
    player_open(AUTO);
    assert_plays_on(card, 640, 480);

    fake_seat.no_terminal = true;
    assert_string_equal(player_refusal(AUTO), "the terminal backend was chosen");
    assert_contains(player_log(), "--backend drm takes the attached screen");
    player_open(KIOSK);
    assert_plays_on(card, 640, 480);
    assert_non_null(freopen("/dev/null", "r", stdin));
    close(near_end);
    close(far_end);
}

TEST(keyboards_are_grabbed_only_where_the_terminal_cannot_be_muted)
{
    FakeCard *card = fake_card_add("/dev/dri/card0");
    player_open(AUTO);
    assert_true(fake_seat.muted && !fake_seat.grab_asked);
    fake_seat.terminal_refuses = true;
    player_open(AUTO);
    assert_plays_on(card, 640, 480);
    assert_true(fake_seat.grab_asked && fake_seat.listening && !fake_seat.muted);
    fake_connector_unplug(&card->connectors[0]);
    player_play(SECONDS(2));
    assert_false(fake_seat.listening);
}

TEST(on_another_terminal_the_game_holds_nothing_and_sleeps)
{
    FakeCard *card = fake_card_add("/dev/dri/card0");
    card->vblank_period = SECONDS(1) / 60;
    fake_seat.must_be_closed_to_leave = &card->node;
    player_open(AUTO);
    player_play(SECONDS(1));
    send_and_wait((EvdevEvent){.kind = EVDEV_SWITCH_CONSOLE, .console = 5});
    player_pause(SECONDS(1));
    assert_int_equal(fake_seat.active_terminal, 5);
    assert_int_equal(card->shown.framebuffer, CONSOLE_FRAMEBUFFER_ID);
    fake_machine.wakeups = 0;
    assert_int_equal(player_play(SECONDS(3600)), 0);
    assert_int_equal(fake_machine.wakeups, 1);

    fake_seat_switch(OUR_TERMINAL);
    assert_int_equal(player_pause(card->vblank_period), 1);
    assert_true(fake_seat.listening && screen_shows(fake_card_screen(card), player.frame));
}

TEST(a_desktop_that_is_slow_to_let_go_is_waited_for)
{
    FakeCard *card = fake_card_add("/dev/dri/card0");
    card->other_master = true;
    fake_seat.active_terminal = 7;
    player_open(AUTO);
    assert_int_equal(player_play(SECONDS(5)), 0);
    assert_int_equal(fake_seat.active_terminal, 7);
    fake_seat_switch(OUR_TERMINAL);
    player_play(SECONDS(1) / 4);
    card->other_master = false;
    assert_plays_on(card, 640, 480);
}

TEST(started_on_a_hidden_terminal_only_a_kiosk_comes_forward)
{
    FakeCard *card = fake_card_add("/dev/dri/card0");
    fake_seat.active_terminal = 1;
    player_open(AUTO);
    assert_int_equal(player_play(SECONDS(5)), 0);
    assert_int_equal(card->modesets, 0);
    player_open(KIOSK);
    assert_plays_on(card, 640, 480);
    assert_int_equal(fake_seat.active_terminal, OUR_TERMINAL);
}

TEST(a_stray_release_signal_does_not_lose_the_screen)
{
    FakeCard *card = fake_card_add("/dev/dri/card0");
    player_open(AUTO);
    raise(SIGUSR1);
    assert_plays_on(card, 640, 480);
}

TEST(a_signal_asks_to_quit_and_ends_the_wait)
{
    static const int SIGNALS[] = {SIGINT, SIGTERM, SIGHUP};
    signal(SIGHUP, SIG_DFL);
    fake_card_add("/dev/dri/card0");
    for (int32_t i = 0; i < 3; i++) {
        player_open(AUTO);
        assert_false(player_status().quit_asked);
        raise(SIGNALS[i]);
        assert_true(platform_wait(player.platform, false, 1000, &player.error));
        assert_true(player_status().quit_asked);
        assert_int_equal(fake_machine.now, 0);
    }
}

TEST(closing_waits_a_little_for_the_last_key_to_come_up)
{
    fake_card_add("/dev/dri/card0");
    InputEvent escape = {.kind = INPUT_PRESS, .code = INPUT_KEY_ESCAPE};
    for (int32_t released = 0; released < 2; released++) {
        player_open(AUTO);
        send_and_wait((EvdevEvent){.input = escape});
        if (released)
            fake_seat_send((EvdevEvent){.input = {.kind = INPUT_RELEASE, .code = escape.code}});
        int64_t before = fake_machine.now;
        player_close();
        assert_int_equal(fake_machine.now - before, released ? 0 : SECONDS(1));
    }
    assert_int_equal(player.events, 2);
}

TEST(a_kiosk_ignores_ctrl_c_and_switching_until_it_is_unlocked)
{
    fake_card_add("/dev/dri/card0");
    player_open(KIOSK);
    assert_true(fake_seat.grab_asked);
    for (int32_t unlocked = 0; unlocked < 2; unlocked++) {
        send_and_wait((EvdevEvent){.kind = EVDEV_INTERRUPT});
        send_and_wait((EvdevEvent){.kind = EVDEV_SWITCH_CONSOLE, .console = 3});
        player_pause(SECONDS(1));
        assert_int_equal(player_status().quit_asked, unlocked);
        assert_int_equal(fake_seat.active_terminal, unlocked ? 3 : OUR_TERMINAL);
        platform_set_locked(player.platform, false);
    }
    assert_int_equal(player.events, 1); /* on a cabinet, Ctrl and C are two buttons */
}

TEST(five_seconds_of_a_switching_chord_pass_the_lock_if_the_operator_allows)
{
    const EvdevEvent chord = {.kind = EVDEV_SWITCH_CONSOLE, .console = 3};
    fake_card_add("/dev/dri/card0");
    for (int32_t allowed = 0; allowed < 2; allowed++) {
        player_open((PlatformConfig){.kiosk = true, .hold_unlocks = allowed});
        send_and_wait(chord);
        player_pause(SECONDS(4));
        send_and_wait((EvdevEvent){.input = {.kind = INPUT_RELEASE, .code = INPUT_KEY_LEFT_ALT}});
        player_pause(SECONDS(2));
        send_and_wait(chord);
        player_pause(SECONDS(49) / 10);
        assert_int_equal(fake_seat.active_terminal, OUR_TERMINAL);
        player_pause(SECONDS(2) / 10);
        assert_int_equal(fake_seat.active_terminal, allowed ? 3 : OUR_TERMINAL);
    }
}

TEST(a_kiosk_shows_its_picture_but_mutes_nothing_until_a_controller_comes)
{
    FakeCard *card = fake_card_add("/dev/dri/card0");
    fake_seat.no_input = true;
    player_open(KIOSK);
    assert_plays_on(card, 640, 480);
    assert_false(fake_seat.muted);
    fake_seat.no_input = false;
    player_play(SECONDS(1));
    assert_true(fake_seat.muted);
}

TEST(a_kiosk_waits_for_drm_then_takes_fbdev_and_moves_when_that_is_evicted)
{
    FakeFramebuffer *firmware = add_framebuffer("/dev/fb0", "simple");
    player_open(KIOSK);
    assert_int_equal(player_play(SECONDS(9)), 0);
    assert_false(fake_seat.taken);
    player_play(SECONDS(11));
    assert_true(screen_shows(fake_framebuffer_screen(firmware), player.frame));

    firmware->node.gone = true;
    FakeCard *card = fake_card_add("/dev/dri/card0");
    player_play(SECONDS(2));
    assert_plays_on(card, 640, 480);
}

TEST(a_display_that_comes_during_sleep_stays_off)
{
    player_open(KIOSK);
    platform_set_asleep(player.platform, true);
    FakeCard *card = fake_card_add("/dev/dri/card0");
    assert_int_equal(player_play(SECONDS(3)), 0);
    assert_int_equal(card->shown.framebuffer, 0);
    platform_set_asleep(player.platform, false);
    assert_plays_on(card, 640, 480);
}

static bool report_contains(PlatformConfig config, const char *part, bool can_play)
{
    char *text;
    size_t size;
    FILE *report = open_memstream(&text, &size);
    assert_int_equal(survey_console(&config, report), can_play);
    fclose(report);
    bool found = strstr(text, part) != NULL;
    free(text);
    return found;
}

TEST(the_doctor_lists_everything_and_takes_over_nothing)
{
    fake_card_add("/dev/dri/card0")->render_only = true;
    FakeCard *card = fake_card_add("/dev/dri/card1");
    for (int32_t twice = 0; twice < 2; twice++)
        fake_connector_add_mode(&card->connectors[0], 1920, 1080, 50, DRM_MODE_FLAG_INTERLACE);
    add_framebuffer("/dev/fb0", "vc4drmfb");
    assert_true(
        report_contains(AUTO,
                        "Displays\n"
                        "  /dev/dri/card0: vc4, drives no display\n"
                        "  /dev/dri/card1: vc4, atomic\n"
                        "    HDMI-A-1: connected, with these modes (* is its preferred one)\n"
                        "      640x480@60* 1920x1080i@50\n"
                        "    HDMI-A-2: disconnected\n"
                        "  /dev/fb0: vc4drmfb, 64x48, 32 bits, one page\n"
                        "  play would use drm on /dev/dri/card1 at 640x480, 60.00 Hz",
                        true));
    assert_true(report_contains(AUTO, "event0: Keys \\x1b[2J (keyboard)", true));
    card->other_master = true;
    assert_true(report_contains(AUTO, "PROBLEM: another program", false));
    card->other_master = false;
    fake_seat.no_input = true;
    assert_true(report_contains(AUTO, "PROBLEM: no keyboard", false));
    assert_true(card->modesets == 0 && !fake_seat.grab_asked && !fake_seat.taken);
}

TEST(the_doctor_lists_every_card_when_the_device_option_names_a_connector)
{
    fake_card_add("/dev/dri/card0");
    assert_true(report_contains((PlatformConfig){.device = "HDMI-A-1"},
                                "Displays\n  /dev/dri/card0: vc4, atomic\n", true));
}

static bool has_desktop;

/* NOLINTNEXTLINE(bugprone-reserved-identifier,cert-dcl*,readability-identifier-naming) */
bool __wrap_window_has_desktop(void);

bool __wrap_window_has_desktop(void)
{
    return has_desktop;
}

TEST(the_doctor_says_when_play_would_open_a_window)
{
    fake_card_add("/dev/dri/card0");
    fake_seat.no_terminal = true;
    has_desktop = true;
    const bool is_said = report_contains(AUTO, "on a desktop, so cub3d opens a window", true);
    has_desktop = false;
    assert_true(is_said);
    assert_false(report_contains(AUTO, "opens a window", true));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        PLATFORM_TEST(auto_prefers_drm_and_says_why_it_takes_fbdev),
        PLATFORM_TEST(a_named_backend_never_falls_back),
        PLATFORM_TEST(with_nothing_to_draw_on_both_causes_are_given),
        PLATFORM_TEST(under_another_master_nothing_is_touched),
        PLATFORM_TEST(without_input_or_permission_the_screen_is_left_alone),
        PLATFORM_TEST(an_empty_socket_is_waited_for_unless_there_is_a_separate_framebuffer),
        PLATFORM_TEST(a_pseudo_terminal_means_term_but_not_through_sudo_nor_for_a_kiosk),
        PLATFORM_TEST(keyboards_are_grabbed_only_where_the_terminal_cannot_be_muted),
        PLATFORM_TEST(on_another_terminal_the_game_holds_nothing_and_sleeps),
        PLATFORM_TEST(a_desktop_that_is_slow_to_let_go_is_waited_for),
        PLATFORM_TEST(started_on_a_hidden_terminal_only_a_kiosk_comes_forward),
        PLATFORM_TEST(a_stray_release_signal_does_not_lose_the_screen),
        PLATFORM_TEST(a_signal_asks_to_quit_and_ends_the_wait),
        PLATFORM_TEST(closing_waits_a_little_for_the_last_key_to_come_up),
        PLATFORM_TEST(a_kiosk_ignores_ctrl_c_and_switching_until_it_is_unlocked),
        PLATFORM_TEST(five_seconds_of_a_switching_chord_pass_the_lock_if_the_operator_allows),
        PLATFORM_TEST(a_kiosk_shows_its_picture_but_mutes_nothing_until_a_controller_comes),
        PLATFORM_TEST(a_kiosk_waits_for_drm_then_takes_fbdev_and_moves_when_that_is_evicted),
        PLATFORM_TEST(a_display_that_comes_during_sleep_stays_off),
        PLATFORM_TEST(the_doctor_lists_everything_and_takes_over_nothing),
        PLATFORM_TEST(the_doctor_lists_every_card_when_the_device_option_names_a_connector),
        PLATFORM_TEST(the_doctor_says_when_play_would_open_a_window),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
