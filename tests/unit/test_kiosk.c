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
    assert_true(is_attracting(desk) && desk_shows(desk, "Porch") && !desk_shows(desk, "Halcyon"));
    desk_wait(desk, 8 * SECOND);
    assert_true(desk_shows(desk, "How to play") && desk_shows(desk, "Sneak"));
    desk_wait(desk, 9 * SECOND);
    assert_true(desk_game(desk)->player.pose.position.x > FIXED(2.5));
    desk_wait(desk, 20 * SECOND);
    assert_string_equal(desk_game(desk)->scene->title, "Cellar");
    assert_int_equal(desk_game(desk)->player.pose.position.x, FIXED(1.5));
    assert_true(desk_game(desk)->player.pose.heading > ANGLE_QUARTER);
    assert_true(is_attracting(desk));

    desk_press(desk, INPUT_PAD_NORTH);
    assert_false(is_attracting(desk));
    assert_string_equal(desk_game(desk)->scene->title, "Porch");
    assert_int_equal(desk_game(desk)->tick, 0);
}

static void a_demonstration_of_its_own_comes_before_the_winning_replay(void **state)
{
    desk_write(*state, "one.demo.replay", "cub3d-replay 1\n300 back\n");
    Desk *desk = kiosk(state);
    desk_wait(desk, 17 * SECOND);
    assert_true(desk_game(desk)->player.pose.position.x < FIXED(1.5));
}

static void an_idle_game_counts_down_gives_way_and_the_next_is_fresh(void **state)
{
    Desk *desk = kiosk(state);
    desk_press(desk, INPUT_KEY_SPACE);
    desk_hold(desk, INPUT_KEY_W, 20);
    desk_wait(desk, 9 * SECOND);
    assert_false(desk_shows(desk, "Still there"));
    desk_wait(desk, 8 * SECOND);
    assert_true(desk_shows(desk, "ends in 3"));
    desk_press(desk, INPUT_KEY_C);
    assert_false(desk_shows(desk, "Still there"));
    desk_wait(desk, 21 * SECOND);
    assert_true(desk_shows(desk, "Game over"));
    desk_wait(desk, 3 * SECOND);
    assert_true(is_attracting(desk));
    desk_press(desk, INPUT_KEY_SPACE);
    assert_int_equal(desk_game(desk)->player.pose.position.x, FIXED(1.5));
}

static Desk *visit(void **state, const char *scene)
{
    Desk *desk = *state;
    desk_write_scene(desk, "hall.cub", scene);
    desk->config.kind = SESSION_CABINET;
    desk_start(desk, "hall.cub");
    desk_press(desk, INPUT_KEY_SPACE);
    return desk;
}

static void mash(Desk *desk, int32_t seconds)
{
    for (int32_t press = 0; press < 5 * seconds; press++) {
        desk_press(desk, INPUT_KEY_ENTER);
        desk_wait(desk, SECOND / 5);
    }
}

static const char TREASURY[] = "TILE c key\n11111\n1Ec01\n11111\n";

static void a_turn_lasts_five_minutes_even_paused_and_mashing_skips_nothing(void **state)
{
    Desk *desk = visit(state, TREASURY);
    desk_hold(desk, INPUT_KEY_W, SECOND);
    assert_true(desk_shows(desk, " 250 3 4:59"));
    desk_press(desk, INPUT_KEY_P);
    for (int32_t second = 1; second < 299; second++)
        desk_hold(desk, INPUT_KEY_DOWN, SECOND);
    assert_true(desk_shows(desk, "Paused") && desk_shows(desk, "0:01"));
    desk_wait(desk, SECOND);
    mash(desk, 10);
    assert_true(desk_shows(desk, "Time is up") && desk_shows(desk, "250 points"));
    desk_wait(desk, SECOND);
    assert_true(desk_shows(desk, "Your initials"));
}

static void a_turn_has_three_lives_and_keeps_its_best_points(void **state)
{
    ((Desk *)*state)->settings.values[SETTING_IDLE_SECONDS] = 300;
    Desk *desk = visit(state, "TILE c key\n111\n1S1\n1c1\n101\n1X1\n111\n");
    desk_hold(desk, INPUT_KEY_W, SECOND / 2);
    for (int32_t lives = 3; lives > 0; lives--) {
        assert_true(desk_shows(desk, (char[]){'2', '5', '0', ' ', (char)('0' + lives), '\0'}));
        while (session_status(desk->session).is_moving)
            desk_wait(desk, 1);
        assert_int_equal(desk_shows(desk, "Try again"), lives > 1);
        desk_press(desk, INPUT_KEY_ENTER);
    }
    assert_true(desk_shows(desk, "No lives left") && desk_shows(desk, "250 points"));
}

static void a_visitor_who_walks_away_or_is_switched_off_still_enters_the_table(void **state)
{
    Desk *desk = visit(state, TREASURY);
    desk_hold(desk, INPUT_KEY_W, SECOND);
    desk_wait(desk, 66 * SECOND);
    assert_true(desk_shows(desk, "High scores") && desk_shows(desk, "1 --- "));
    desk_press(desk, INPUT_KEY_SPACE);
    desk_hold(desk, INPUT_KEY_W, 2 * SECOND);
    desk_stop(desk);
    assert_true(desk_file_has(desk, "scores.txt", "\n--- 250 0 60\n--- 250 0 2\n"));
}

static void any_touch_starts_a_game(void **state)
{
    Desk *desk = kiosk(state);
    session_handle(desk->session, &(InputEvent){.kind = INPUT_TOUCH_DOWN, .x = 9, .y = 9});
    assert_false(session_status(desk->session).is_attracting);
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
    desk_wait(desk, 3 * SECOND);
    desk_press(desk, INPUT_PAD_UP);
    for (int press = 0; press < 4 && !desk_shows(desk, "OLD"); press++)
        desk_press(desk, INPUT_PAD_SOUTH);
    assert_true(desk_shows(desk, "BAA"));
    desk_stop(desk);
    assert_true(desk_file_has(desk, "scores.txt", "\nBAA "));
    assert_true(desk_file_has(desk, "scores.txt", "\nOLD 10 "));
    assert_true(desk_file_has(desk, "scores.txt.kept-1", "damaged"));
    assert_false(desk_file_has(desk, "scores.txt", "damaged") ||
                 desk_file_has(desk, "scores.txt", "---"));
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
        DESK_TEST(a_demonstration_of_its_own_comes_before_the_winning_replay),
        DESK_TEST(an_idle_game_counts_down_gives_way_and_the_next_is_fresh),
        DESK_TEST(a_turn_lasts_five_minutes_even_paused_and_mashing_skips_nothing),
        DESK_TEST(a_turn_has_three_lives_and_keeps_its_best_points),
        DESK_TEST(a_visitor_who_walks_away_or_is_switched_off_still_enters_the_table),
        DESK_TEST(any_touch_starts_a_game),
        DESK_TEST(the_screen_sleeps_and_a_press_only_wakes_it),
        DESK_TEST(a_winner_enters_initials_by_stick),
        DESK_TEST(only_the_operator_unlocks_it_and_only_for_a_minute),
    };
    return cmocka_run_group_tests_name("kiosk", tests, NULL, NULL);
}
