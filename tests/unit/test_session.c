/* The flow of screens, saves and reloading, from keys to what a terminal would show. */
#include "unit.h"

#include <string.h>
#include <unistd.h>

#include "session_fixture.h"

static const char FIRST[] = "TITLE Porch\nNEXT two.cub\nTILE > exit\n111111\n1E00>1\n111111\n";
static const char SECOND[] = "TITLE Cellar\nTILE > exit\n1111111\n1E000>1\n1111111\n";

static Desk *campaign(void **state)
{
    Desk *desk = *state;
    desk_write_scene(desk, "one.cub", FIRST);
    desk_write_scene(desk, "two.cub", SECOND);
    desk->config.kind = SESSION_TITLE;
    desk->config.is_campaign = true;
    desk_start(desk, "one.cub");
    return desk;
}

static void start_new_game(Desk *desk)
{
    assert_false(desk_shows(desk, "Continue"));
    desk_press(desk, INPUT_KEY_ENTER);
    assert_true(desk_shows(desk, "Normal"));
    desk_press(desk, INPUT_KEY_ENTER);
    assert_true(desk_shows(desk, "Brightness") &&
                desk_shows(desk, "To fire: Enter or Right click"));
    desk_press(desk, INPUT_KEY_ENTER);
}

static void walk_to_exit(Desk *desk)
{
    desk_hold(desk, INPUT_KEY_W, 150);
    assert_int_equal(desk_game(desk)->outcome, OUTCOME_WON);
}

static void the_campaign_runs_from_title_to_ending_and_back(void **state)
{
    Desk *desk = campaign(state);
    desk_wait(desk, 10);
    assert_int_equal(desk_game(desk)->tick, 0);
    start_new_game(desk);
    assert_true(desk_shows(desk, "W A S D to walk"));
    walk_to_exit(desk);
    assert_true(desk_shows(desk, "Time"));
    desk_press(desk, INPUT_KEY_ENTER);
    assert_string_equal(desk_game(desk)->scene->title, "Cellar");
    walk_to_exit(desk);
    desk_press(desk, INPUT_KEY_ENTER);
    assert_false(desk_shows(desk, "New game"));
    desk_press(desk, INPUT_KEY_ENTER);
    assert_true(desk_shows(desk, "New game"));
}

static void continue_resumes_exactly_where_the_player_quit(void **state)
{
    Desk *desk = campaign(state);
    start_new_game(desk);
    walk_to_exit(desk);
    desk_press(desk, INPUT_KEY_ENTER);
    desk_hold(desk, INPUT_KEY_W, 31);
    const uint64_t hash = game_hash(desk_game(desk));
    desk_press(desk, INPUT_KEY_ESCAPE);
    assert_true(session_status(desk->session).is_over);

    desk_start(desk, "one.cub");
    desk_start(desk, "one.cub"); /* leaving at the title must not replace the save */
    assert_true(desk_shows(desk, "Continue"));
    desk_press(desk, INPUT_KEY_ENTER);
    assert_string_equal(desk_game(desk)->scene->title, "Cellar");
    assert_true(game_hash(desk_game(desk)) == hash);
}

static void the_ending_counts_each_level_once_over_several_sittings(void **state)
{
    Desk *desk = campaign(state);
    start_new_game(desk);
    desk_wait(desk, 600 * TICKS_PER_SECOND);
    desk_press(desk, INPUT_KEY_F5);
    for (int32_t attempt = 0; attempt < 2; attempt++) {
        desk_press(desk, INPUT_KEY_F9);
        walk_to_exit(desk);
        desk_press(desk, INPUT_KEY_ENTER);
    }
    desk_stop(desk);
    assert_int_equal(remove(desk_path(desk, "campaign-quick.save").text), 0);

    desk_start(desk, "one.cub");
    desk_press(desk, INPUT_KEY_ENTER);
    desk_wait(desk, 120 * TICKS_PER_SECOND);
    walk_to_exit(desk);
    assert_true(desk_shows(desk, " 2:0"));
    desk_press(desk, INPUT_KEY_ENTER);
    assert_true(desk_shows(desk, "12:0"));
}

static void quick_load_returns_to_the_quick_save(void **state)
{
    Desk *desk = campaign(state);
    start_new_game(desk);
    desk_hold(desk, INPUT_KEY_W, 10);
    desk_press(desk, INPUT_KEY_F5);
    const uint64_t hash = game_hash(desk_game(desk));
    desk_hold(desk, INPUT_KEY_W, 10);
    assert_true(game_hash(desk_game(desk)) != hash);
    desk_press(desk, INPUT_KEY_F9);
    assert_true(game_hash(desk_game(desk)) == hash);
}

static void playing_another_scene_leaves_the_campaigns_save_alone(void **state)
{
    Desk *desk = campaign(state);
    start_new_game(desk);
    desk_stop(desk);
    desk->config.kind = SESSION_SCENE;
    desk->config.is_campaign = false;
    desk_start(desk, "two.cub");
    desk_stop(desk);
    assert_true(desk_file_has(desk, "campaign.save", "one.cub"));
}

static void a_disk_that_takes_no_save_is_a_notice(void **state)
{
    Desk *desk = *state;
    const DeskPath not_a_folder = desk_path(desk, "one.cub");
    desk->config.state_folder = not_a_folder.text;
    campaign(state);
    start_new_game(desk);
    desk_press(desk, INPUT_KEY_F9); /* waits for the write */
    desk_wait(desk, 1);
    assert_true(desk_shows(desk, "cannot write"));
    assert_false(session_status(desk->session).is_over);
    desk_stop(desk);
}

static void a_paused_game_stands_still_and_draws_only_changes(void **state)
{
    Desk *desk = *state;
    desk_write_scene(desk, "one.cub", FIRST);
    desk_start(desk, "one.cub");
    desk_wait(desk, 5);
    desk_press(desk, INPUT_KEY_P);
    desk_wait(desk, 600);
    assert_true(desk_shows(desk, "Resume"));
    desk_wait(desk, 5);
    assert_int_equal(desk_game(desk)->tick, 5);
    assert_false(session_status(desk->session).wants_frame);
    assert_false(session_status(desk->session).wants_ticks);
    desk_press(desk, INPUT_KEY_DOWN);
    assert_true(session_status(desk->session).wants_frame);
    desk_press(desk, INPUT_KEY_ESCAPE);
    desk_wait(desk, 1);
    assert_int_equal(desk_game(desk)->tick, 6);
}

static void a_notice_leaves_the_full_maps_buttons_in_sight(void **state)
{
    Desk *desk = campaign(state);
    start_new_game(desk);
    desk_press(desk, INPUT_KEY_TAB);
    assert_true(desk_shows(desk, "to walk"));
    assert_true(desk_shows(desk, "Close"));
}

static void the_mouse_turns_the_view_before_the_next_tick(void **state)
{
    Desk *desk = *state;
    desk_write_scene(desk, "one.cub", FIRST);
    desk_start(desk, "one.cub");
    session_handle(desk->session, &(InputEvent){.kind = INPUT_MOTION, .x = 200});
    const View view = session_view(desk->session, &(SessionFrame){.width = 64, .height = 48});
    assert_int_equal(desk_game(desk)->player.pose.heading, ANGLE_QUARTER);
    desk_wait(desk, 1);
    assert_true(view.camera.heading > 91);
    assert_float_equal(view.camera.heading, angle_to_degrees(desk_game(desk)->player.pose.heading),
                       0.002);
}

static void reloading_keeps_the_place_and_survives_a_fault(void **state)
{
    Desk *desk = *state;
    desk_write_scene(desk, "one.cub", FIRST);
    desk_start(desk, "one.cub");
    desk_hold(desk, INPUT_KEY_W, 25);
    const Vec2 place = desk_game(desk)->player.pose.position;
    assert_int_equal(fixed_floor(place.x), 2);

    desk_write_scene(desk, "one.cub", "111\n1E0\n111\n");
    session_reload(desk->session);
    assert_true(desk_shows(desk, "one.cub:8:"));
    assert_string_equal(desk_game(desk)->scene->title, "Porch");

    desk_write_scene(desk, "one.cub", SECOND);
    session_reload(desk->session);
    assert_false(desk_shows(desk, "one.cub:8:"));
    assert_string_equal(desk_game(desk)->scene->title, "Cellar");
    assert_int_equal(desk_game(desk)->player.pose.position.x, place.x);

    desk_write_scene(desk, "one.cub", "1111\n1E11\n1111\n");
    session_reload(desk->session);
    assert_int_equal(desk_game(desk)->player.pose.position.x, FIXED(1.5));
}

static void a_replay_still_ends_on_its_last_tick_after_a_reload(void **state)
{
    static const char TEXT[] = "cub3d-replay 1\n10\n";
    Desk *desk = *state;
    Error error;
    Replay *replay = replay_parse("wait", TEXT, sizeof TEXT - 1, &error);
    desk->config.kind = SESSION_ATTEMPT;
    desk->config.replay = replay;
    desk_write_scene(desk, "one.cub", FIRST);
    desk_start(desk, "one.cub");
    desk_wait(desk, 4);
    session_reload(desk->session);
    desk_wait(desk, 5);
    assert_false(session_status(desk->session).is_over);
    desk_wait(desk, 1);
    assert_true(session_status(desk->session).is_over);
    desk_stop(desk);
    replay_destroy(replay);
}

static void a_recording_keeps_the_scene_that_it_began_in(void **state)
{
    Desk *desk = *state;
    desk_write_scene(desk, "one.cub", FIRST);
    desk_start(desk, "one.cub");
    Error error;
    const DeskPath path = desk_path(desk, "one.replay");
    Recorder *recorder = recorder_create(desk_game(desk), path.text, &error);
    desk->config.kind = SESSION_ATTEMPT;
    desk->config.recorder = recorder;
    desk_start(desk, "one.cub");
    desk_write_scene(desk, "one.cub", SECOND);
    session_reload(desk->session);
    assert_string_equal(desk_game(desk)->scene->title, "Porch");
    assert_true(desk_shows(desk, "A recording holds one scene"));
    desk_stop(desk);
    recorder_destroy(recorder);
}

static void death_offers_a_retry_and_is_never_saved(void **state)
{
    Desk *desk = *state;
    desk_write_scene(desk, "one.cub", "111\n1S1\n101\n1X1\n111\n");
    desk->config.kind = SESSION_TITLE;
    desk->config.is_campaign = true;
    desk_start(desk, "one.cub");
    start_new_game(desk);
    desk_wait(desk, 60 * TICKS_PER_SECOND);
    assert_int_equal(desk_game(desk)->outcome, OUTCOME_DEAD);
    desk_press(desk, INPUT_KEY_ENTER);
    assert_int_equal(desk_game(desk)->player.inventory.health, PLAYER_MAX_HEALTH);
    desk_wait(desk, 60 * TICKS_PER_SECOND);
    desk_start(desk, "one.cub");
    desk_press(desk, INPUT_KEY_ENTER);
    assert_int_equal(desk_game(desk)->outcome, OUTCOME_PLAYING);
}

static void escape_quits_but_not_just_after_closing_a_menu_or_the_map(void **state)
{
    Desk *desk = *state;
    desk_write_scene(desk, "one.cub", FIRST);
    static const InputCode OPENERS[] = {INPUT_KEY_P, INPUT_KEY_TAB};
    for (int32_t i = 0; i < 2; i++) {
        desk_start(desk, "one.cub");
        desk_press(desk, OPENERS[i]);
        desk_press(desk, INPUT_KEY_ESCAPE);
        desk_wait(desk, TICKS_PER_SECOND / 2 - 1);
        desk_press(desk, INPUT_KEY_ESCAPE);
        assert_false(session_status(desk->session).is_over);
        desk_wait(desk, 1);
        desk_press(desk, INPUT_KEY_ESCAPE);
        assert_true(session_status(desk->session).is_over);
    }
    desk_start(desk, "one.cub");
    desk_press(desk, INPUT_KEY_ESCAPE);
    assert_true(session_status(desk->session).is_over);
}

static void a_console_pauses_on_escape_and_powers_off_from_its_menu(void **state)
{
    Desk *desk = *state;
    desk_write_scene(desk, "one.cub", FIRST);
    desk->config.kind = SESSION_CONSOLE;
    desk_start(desk, "one.cub");
    assert_true(desk_shows(desk, "Porch") && !desk_shows(desk, "Halcyon"));
    desk_press(desk, INPUT_KEY_ESCAPE);
    desk_choose(desk, "New game");
    desk_choose(desk, "Normal");
    desk_wait(desk, TICKS_PER_SECOND);
    desk_press(desk, INPUT_KEY_ESCAPE);
    assert_false(session_status(desk->session).is_over || desk_shows(desk, "Quit"));
    desk_choose(desk, "Power off");
    assert_true(session_status(desk->session).is_over);
}

static void a_briefing_waits_for_a_person_and_for_nobody_else(void **state)
{
    Desk *desk = *state;
    desk_write_scene(desk, "one.cub",
                     "BRIEF Find the door.\nBRIEF Press {use} there.\nGOAL Get out\n"
                     "PUT 2,1 floor note=\"Gone fishing\"\n11111\n1E001\n11111\n");
    desk_start(desk, "one.cub");
    desk_wait(desk, 5);
    assert_true(desk_shows(desk, "Find the door.") && desk_shows(desk, "Press E there."));
    assert_int_equal(desk_game(desk)->tick, 0);
    desk_press(desk, INPUT_KEY_ENTER);
    desk_press(desk, INPUT_KEY_P);
    assert_true(desk_shows(desk, "Get out") && !desk_shows(desk, "Notes"));
    desk_press(desk, INPUT_KEY_P);
    desk_hold(desk, INPUT_KEY_W, 40);
    desk_wait(desk, 60 * TICKS_PER_SECOND);
    desk_press(desk, INPUT_KEY_P);
    assert_false(desk_shows(desk, "Gone fishing"));
    desk_choose(desk, "Notes");
    assert_true(desk_shows(desk, "Gone fishing"));

    desk->config.has_person = false;
    desk->config.state_folder = NULL;
    desk_start(desk, "one.cub");
    desk_wait(desk, 5);
    assert_int_equal(desk_game(desk)->tick, 5);
    assert_true(desk_shows(desk, "Find the door."));
}

static void a_long_briefing_comes_in_parts_and_loses_no_word(void **state)
{
    enum { WORDS = 300 };
    Desk *desk = *state;
    char text[WORDS * 6 + 64] = "BRIEF";
    for (int32_t i = 0; i < WORDS; i++)
        sprintf(text + strlen(text), " w%03d.", i);
    sprintf(text + strlen(text), "\n111\n1E1\n111\n");
    desk_write_scene(desk, "one.cub", text);
    desk_start(desk, "one.cub");
    int32_t parts = 1;
    for (int32_t i = 0; i < WORDS; i++) {
        sprintf(text, "w%03d.", i);
        if (!desk_shows(desk, text)) {
            desk_choose(desk, "More");
            parts++;
        }
        assert_true(desk_shows(desk, text));
    }
    assert_true(parts > 1 && desk_shows(desk, "> Begin"));
}

static void the_title_offers_a_folders_scenes_each_with_its_own_save(void **state)
{
    Desk *desk = *state;
    const DeskPath folder = desk_path(desk, "card");
    desk_write_scene(desk, "card/Deep/CELLAR.CUB", SECOND);
    desk_write_scene(desk, "card/leaky.cub", "111\n1E0\n111\n");
    desk_write(desk, "card/._leaky.cub", "what macOS leaves");
    desk->config.scenes_folder = folder.text;
    campaign(state);
    desk_choose(desk, "Scenes");
    assert_false(desk_shows(desk, "._"));
    desk_choose(desk, "leaky.cub");
    assert_true(desk_shows(desk, "leaky.cub:8:"));
    desk_choose(desk, "Deep/CELLAR.CUB");
    desk_hold(desk, INPUT_KEY_W, 20);
    const uint64_t hash = game_hash(desk_game(desk));
    desk_press(desk, INPUT_KEY_P);
    desk_choose(desk, "Main menu");
    assert_false(desk_shows(desk, "Continue")); /* which is the campaign's */

    desk_start(desk, "one.cub");
    desk_choose(desk, "Scenes");
    desk_choose(desk, "Deep/CELLAR.CUB");
    assert_true(game_hash(desk_game(desk)) == hash);
    desk_press(desk, INPUT_KEY_P);
    desk_choose(desk, "New game");
    desk_choose(desk, "Hard");
    desk_choose(desk, "Replace it");
    assert_string_equal(desk_game(desk)->scene->title, "Cellar");
    assert_true(desk_game(desk)->tick == 0 &&
                desk_game(desk)->options.difficulty == DIFFICULTY_HARD);
    desk_stop(desk);
}

static void a_changed_setting_is_on_the_disk_without_leaving_the_menu(void **state)
{
    Desk *desk = *state;
    const DeskPath path = desk_path(desk, "cub3d.ini");
    desk->config.settings_path = path.text;
    campaign(state);
    desk_choose(desk, "Settings");
    desk_press(desk, INPUT_KEY_RIGHT);
    desk_wait(desk, 2 * TICKS_PER_SECOND);
    for (int32_t tries = 0; tries < 1000 && !file_is_regular(path.text); tries++)
        usleep(10000);
    assert_true(desk_file_has(desk, "cub3d.ini", "fov = 65"));
    desk_stop(desk);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        DESK_TEST(the_campaign_runs_from_title_to_ending_and_back),
        DESK_TEST(continue_resumes_exactly_where_the_player_quit),
        DESK_TEST(the_ending_counts_each_level_once_over_several_sittings),
        DESK_TEST(quick_load_returns_to_the_quick_save),
        DESK_TEST(escape_quits_but_not_just_after_closing_a_menu_or_the_map),
        DESK_TEST(a_console_pauses_on_escape_and_powers_off_from_its_menu),
        DESK_TEST(a_briefing_waits_for_a_person_and_for_nobody_else),
        DESK_TEST(a_long_briefing_comes_in_parts_and_loses_no_word),
        DESK_TEST(the_title_offers_a_folders_scenes_each_with_its_own_save),
        DESK_TEST(a_changed_setting_is_on_the_disk_without_leaving_the_menu),
        DESK_TEST(playing_another_scene_leaves_the_campaigns_save_alone),
        DESK_TEST(a_disk_that_takes_no_save_is_a_notice),
        DESK_TEST(a_paused_game_stands_still_and_draws_only_changes),
        DESK_TEST(a_notice_leaves_the_full_maps_buttons_in_sight),
        DESK_TEST(the_mouse_turns_the_view_before_the_next_tick),
        DESK_TEST(reloading_keeps_the_place_and_survives_a_fault),
        DESK_TEST(a_replay_still_ends_on_its_last_tick_after_a_reload),
        DESK_TEST(a_recording_keeps_the_scene_that_it_began_in),
        DESK_TEST(death_offers_a_retry_and_is_never_saved),
    };
    return cmocka_run_group_tests_name("session", tests, NULL, NULL);
}
