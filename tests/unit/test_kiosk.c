/* Unattended play: the attract loop, visitors, scores and the operator. */
#include "unit.h"

#include "session_fixture.h"

enum { SECOND = TICKS_PER_SECOND };

static Desk *kiosk(void **state)
{
    Desk *desk = *state;
    desk_write_scene(desk, "one.cub",
                     "TITLE Porch\nNEXT leaky.cub\nTILE > exit\n111111\n1E00>1\n111111\n");
    desk_write(desk, "one.replay", "cub3d-replay 1\n30 forward\n90\n");
    desk_write_scene(desk, "leaky.cub", "NEXT two.cub\n111\n1E0\n111\n");
    desk_write_scene(desk, "two.cub", "TITLE Cellar\nTILE > exit\n11111\n1E0>1\n11111\n");
    desk->config.kind = SESSION_CABINET;
    desk->settings.values[SETTING_IDLE_SECONDS] = 20;
    desk->settings.values[SETTING_SLEEP_SECONDS] = 100;
    desk_start(desk, "one.cub");
    return desk;
}

static bool is_attracting(Desk *desk)
{
    return desk_shows(desk, "any button");
}

static void the_loop_shows_replays_pans_and_skips_a_bad_scene(void **state)
{
    Desk *desk = kiosk(state);
    assert_true(is_attracting(desk));
    desk_wait(desk, 9 * SECOND);
    assert_true(desk_game(desk)->player.pose.position.x > FIXED(2.5));
    desk_wait(desk, 12 * SECOND);
    assert_string_equal(desk_game(desk)->scene->title, "Cellar");
    assert_int_equal(desk_game(desk)->player.pose.position.x, FIXED(1.5));
    assert_true(desk_game(desk)->player.pose.heading > ANGLE_QUARTER);
    assert_true(is_attracting(desk));

    desk_press(desk, INPUT_PAD_NORTH);
    assert_false(is_attracting(desk));
    assert_string_equal(desk_game(desk)->scene->title, "Porch");
    assert_int_equal(desk_game(desk)->tick, 0);
}

static void an_idle_game_gives_way_and_the_next_is_fresh(void **state)
{
    Desk *desk = kiosk(state);
    desk_press(desk, INPUT_KEY_SPACE);
    desk_hold(desk, INPUT_KEY_W, 20);
    desk_wait(desk, 19 * SECOND);
    assert_false(is_attracting(desk));
    desk_wait(desk, 2 * SECOND);
    assert_true(is_attracting(desk));
    desk_press(desk, INPUT_KEY_SPACE);
    assert_int_equal(desk_game(desk)->player.pose.position.x, FIXED(1.5));
}

static void the_screen_sleeps_and_a_press_only_wakes_it(void **state)
{
    Desk *desk = kiosk(state);
    desk_wait(desk, 99 * SECOND);
    assert_false(session_status(desk->session).wants_sleep);
    desk_wait(desk, SECOND);
    assert_true(session_status(desk->session).wants_sleep);
    desk_press(desk, INPUT_KEY_SPACE);
    assert_false(session_status(desk->session).wants_sleep);
    assert_true(is_attracting(desk));
}

static void a_winner_enters_initials_by_stick(void **state)
{
    desk_write(*state, "scores.txt", "cub3d-scores 1\nOLD 10 0 5\n\x01 damaged\n");
    Desk *desk = kiosk(state);
    desk_press(desk, INPUT_PAD_SOUTH);
    for (int level = 0; level < 2; level++) {
        desk_hold(desk, INPUT_KEY_W, 2 * SECOND);
        desk_press(desk, INPUT_PAD_SOUTH);
    }
    desk_press(desk, INPUT_PAD_UP);
    for (int press = 0; press < 4 && !desk_shows(desk, "OLD"); press++)
        desk_press(desk, INPUT_PAD_SOUTH);
    assert_true(desk_shows(desk, "BAA"));
    desk_stop(desk);
    assert_true(desk_file_has(desk, "scores.txt", "\nBAA "));
    assert_true(desk_file_has(desk, "scores.txt", "\nOLD 10 "));
    assert_true(desk_file_has(desk, "scores.txt.kept-1", "damaged"));
}

static void only_the_operator_unlocks_it_and_only_for_a_minute(void **state)
{
    ((Desk *)*state)->config.operator_code = "Go42";
    Desk *desk = kiosk(state);
    desk_press(desk, INPUT_KEY_SPACE);
    desk_press(desk, INPUT_KEY_ESCAPE);
    assert_true(desk_shows(desk, "Resume"));
    assert_false(desk_shows(desk, "Quit") || desk_shows(desk, "Settings"));
    assert_false(session_status(desk->session).is_over);
    for (const char *typed = "go4go42"; *typed; typed++) {
        assert_false(session_status(desk->session).is_unlocked);
        desk_press(desk, input_code_from_character(*typed));
    }
    assert_true(session_status(desk->session).is_unlocked);
    desk_wait(desk, 60 * SECOND);
    assert_false(session_status(desk->session).is_unlocked);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        DESK_TEST(the_loop_shows_replays_pans_and_skips_a_bad_scene),
        DESK_TEST(an_idle_game_gives_way_and_the_next_is_fresh),
        DESK_TEST(the_screen_sleeps_and_a_press_only_wakes_it),
        DESK_TEST(a_winner_enters_initials_by_stick),
        DESK_TEST(only_the_operator_unlocks_it_and_only_for_a_minute),
    };
    return cmocka_run_group_tests_name("kiosk", tests, NULL, NULL);
}
