/* What a session does with saves: which it keeps, replaces, migrates and sets aside. */
#include "unit.h"

#include <dirent.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "cub3d/base/array.h"
#include "session_fixture.h"

enum { SECOND = TICKS_PER_SECOND };

/* The scattergun lies on the way out of the first level; the guard is walled in. */
#define ONE                                                                                        \
    "TITLE Porch\nNEXT two.cub\nTILE > exit\nTILE g weapon\n111111111\n1E0g>11X1\n111111111\n"
#define TWO_HEADER "TITLE Cellar\nNEXT three.cub\nTILE > exit\nTILE c key\n"
#define TWO_MAP "11111111111\n1E0c000>1X1\n11111111111\n"
#define THREE "TITLE Attic\nTILE > exit\n1111111\n1E000>1\n1111111\n"

static Desk *three_levels(void **state)
{
    Desk *desk = *state;
    desk_write_scene(desk, "maps/one.cub", ONE);
    desk_write_scene(desk, "maps/two.cub", TWO_HEADER TWO_MAP);
    desk_write_scene(desk, "maps/three.cub", THREE);
    return desk;
}

static void win_level(Desk *desk)
{
    desk_hold(desk, INPUT_KEY_W, 4 * SECOND);
    assert_int_equal(desk_game(desk)->outcome, OUTCOME_WON);
    desk_press(desk, INPUT_KEY_ENTER);
}

static void take_up(Desk *desk, const char *scene_name)
{
    desk->config.continues = true;
    desk_start(desk, scene_name);
    desk->config.continues = false;
}

static const char *title(const Desk *desk)
{
    return desk_game(desk)->scene->title;
}

static int32_t count_files(const Desk *desk, const char *part)
{
    DIR *folder = opendir(desk->folder);
    int32_t count = 0;
    for (const struct dirent *entry; (entry = readdir(folder));)
        count += strstr(entry->d_name, part) != NULL;
    closedir(folder);
    return count;
}

/* A hard game, left just past the second level's collectible. */
static uint64_t leave_in_second_level(Desk *desk)
{
    desk->config.kind = SESSION_TITLE;
    desk_start(desk, "maps/one.cub");
    desk_choose(desk, "New game");
    desk_choose(desk, "Hard");
    win_level(desk);
    desk_hold(desk, INPUT_KEY_W, SECOND);
    assert_int_equal(desk_game(desk)->tally.collectibles, 1);
    const uint64_t hash = game_hash(desk_game(desk));
    desk_stop(desk);
    desk->config.kind = SESSION_SCENE;
    return hash;
}

static void starting_a_scene_never_replaces_a_save_of_a_later_level(void **state)
{
    Desk *desk = three_levels(state);
    desk_start(desk, "maps/one.cub");
    win_level(desk);
    win_level(desk);
    desk_start(desk, "maps/one.cub");
    assert_true(desk_shows(desk, "further on, in Attic") && desk_shows(desk, "then Load"));
    desk_wait(desk, 20 * SECOND);
    win_level(desk);
    const uint64_t behind = game_hash(desk_game(desk));

    take_up(desk, "maps/one.cub");
    assert_string_equal(title(desk), "Attic");
    assert_int_equal(session_earlier(desk->session)->levels_won, 2);
    desk_press(desk, INPUT_KEY_P);
    desk_choose(desk, "Load");
    desk_choose(desk, "Other game");
    assert_true(game_hash(desk_game(desk)) == behind);
}

static void nor_one_that_has_done_more_in_the_same_level_however_quickly(void **state)
{
    Desk *desk = three_levels(state);
    desk_start(desk, "maps/two.cub");
    desk_hold(desk, INPUT_KEY_W, SECOND);
    const uint64_t hash = game_hash(desk_game(desk));
    desk_start(desk, "maps/two.cub");
    desk_wait(desk, 60 * SECOND);
    take_up(desk, "maps/two.cub");
    assert_true(game_hash(desk_game(desk)) == hash);

    desk_start(desk, "maps/two.cub"); /* a game that overtakes it does */
    win_level(desk);
    take_up(desk, "maps/two.cub");
    assert_string_equal(title(desk), "Attic");
}

static void a_finished_game_stands_in_nobodys_way(void **state)
{
    Desk *desk = three_levels(state);
    desk_start(desk, "maps/two.cub");
    win_level(desk);
    win_level(desk);
    assert_true(session_status(desk->session).is_over);
    desk_start(desk, "maps/two.cub");
    assert_false(desk_shows(desk, "further on"));
    desk_wait(desk, 7);
    take_up(desk, "maps/two.cub");
    assert_int_equal(desk_game(desk)->tick, 7);
}

static void new_game_asks_before_it_replaces_a_save(void **state)
{
    Desk *desk = three_levels(state);
    const uint64_t hash = leave_in_second_level(desk);
    desk->config.kind = SESSION_TITLE;
    desk_start(desk, "maps/one.cub");
    desk_choose(desk, "New game");
    for (int32_t press = 0; press < 9; press++)
        desk_press(desk, INPUT_KEY_ENTER); /* without reading */
    take_up(desk, "maps/one.cub");
    assert_true(game_hash(desk_game(desk)) == hash);

    desk_start(desk, "maps/one.cub");
    desk_choose(desk, "New game");
    desk_choose(desk, "Easy");
    desk_choose(desk, "Replace it");
    take_up(desk, "maps/one.cub");
    assert_string_equal(title(desk), "Porch");
}

static void continuing_with_no_save_is_an_error(void **state)
{
    Desk *desk = three_levels(state);
    desk->config.continues = true;
    Error error;
    assert_false(desk_try_start(desk, "maps/one.cub", &error));
    assert_non_null(strstr(error.text, "no saved game of"));
    assert_int_equal(count_files(desk, ".save"), 0);
}

static void load_lists_both_saves_so_that_a_doomed_one_hides_nothing(void **state)
{
    Desk *desk = *state;
    desk_write_scene(desk, "pit.cub", "TITLE Pit\n111\n1S1\n101\n1X1\n111\n");
    desk_start(desk, "pit.cub");
    desk_press(desk, INPUT_KEY_F5);
    while (desk_game(desk)->player.inventory.health > PLAYER_MAX_HEALTH / 2)
        desk_wait(desk, 1);
    char doomed[64];
    snprintf(doomed, sizeof doomed, "Automatic Pit %d health 0:%02u",
             desk_game(desk)->player.inventory.health, desk_game(desk)->tick / SECOND);
    desk->config.kind = SESSION_TITLE;
    desk_start(desk, "pit.cub");
    desk_choose(desk, "Load");
    assert_true(desk_shows(desk, doomed) && desk_shows(desk, "> Quick save Pit 100 health 0:00"));
    desk_press(desk, INPUT_PAD_SOUTH);
    desk_wait(desk, 1);
    take_up(desk, "pit.cub");
    assert_int_equal(desk_game(desk)->tick, 1);
}

static void comments_spacing_pictures_and_colours_leave_a_save_whole(void **state)
{
    Desk *desk = three_levels(state);
    const uint64_t hash = leave_in_second_level(desk);
    desk_write(desk, "maps/two.cub",
               "# Repainted\r\nNO textures/doors/jamb.png\r\nSO   1,2,3\r\nWE 4,5,6\r\nEA 7,8,9\r\n"
               "\r\nF 9,9,9\r\nC 0,0,0\r\n\r\n" TWO_HEADER "\n\n" TWO_MAP "\n");
    take_up(desk, "maps/one.cub");
    assert_false(desk_shows(desk, "has changed"));
    assert_true(game_hash(desk_game(desk)) == hash);
}

static void a_changed_map_restarts_its_level_with_what_was_brought_to_it(void **state)
{
    Desk *desk = three_levels(state);
    leave_in_second_level(desk);
    static const char *const EDITS[] = {"11111111111\n1E00c00>1X1\n11111111111\n",
                                        "11111111111\n1E000c0>1X1\n11111111111\n", TWO_MAP};
    for (int32_t i = 0; i < ARRAY_COUNT(EDITS); i++) {
        char text[256];
        snprintf(text, sizeof text, TWO_HEADER "%s", EDITS[i]);
        desk_write_scene(desk, "maps/two.cub", text);
        take_up(desk, "maps/one.cub");
        const Game *game = desk_game(desk);
        assert_true(desk_shows(desk, "two.cub has changed") && game->tick == 0);
        assert_int_equal(game->options.difficulty, DIFFICULTY_HARD);
        assert_true(inventory_has(&game->player.inventory, WEAPON_SCATTERGUN));
        assert_int_equal(session_earlier(desk->session)->levels_won, 1);
        assert_int_equal(session_earlier(desk->session)->enemy_total, 1);
        desk_wait(desk, 10);
        desk_stop(desk);
    }
    assert_int_equal(count_files(desk, ".save"), 1);
}

static void a_save_whose_level_does_not_load_waits_until_it_is_mended(void **state)
{
    Desk *desk = three_levels(state);
    const uint64_t hash = leave_in_second_level(desk);
    desk_write_scene(desk, "maps/two.cub", "111\n1E0\n111\n");
    desk_start(desk, "maps/one.cub");
    desk_press(desk, INPUT_KEY_F9);
    assert_true(desk_shows(desk, "two.cub:8:3"));
    desk_write_scene(desk, "maps/two.cub", TWO_HEADER TWO_MAP);
    take_up(desk, "maps/one.cub");
    assert_true(game_hash(desk_game(desk)) == hash);
    assert_int_equal(count_files(desk, ".kept"), 0);
}

static void saves_follow_a_folder_that_is_moved_or_reached_by_a_link(void **state)
{
    Desk *desk = three_levels(state);
    const uint64_t hash = leave_in_second_level(desk);
    assert_int_equal(rename(desk_path(desk, "maps").text, desk_path(desk, "moved").text), 0);
    assert_int_equal(symlink("moved", desk_path(desk, "link").text), 0);
    static const char *const PATHS[] = {"link/one.cub", "moved/one.cub"};
    for (int32_t i = 0; i < ARRAY_COUNT(PATHS); i++) {
        take_up(desk, PATHS[i]);
        assert_true(game_hash(desk_game(desk)) == hash);
    }
    assert_int_equal(count_files(desk, ".save"), 1);
}

static void of_two_instances_the_one_that_is_further_on_is_kept(void **state)
{
    Desk *desk = three_levels(state);
    leave_in_second_level(desk);
    Desk other = *desk;
    other.config.settings = &other.settings;
    take_up(&other, "maps/one.cub");
    take_up(desk, "maps/one.cub");
    win_level(desk);
    desk_stop(desk);
    desk_wait(&other, 60 * SECOND);
    desk_stop(&other);
    take_up(desk, "maps/one.cub");
    assert_string_equal(title(desk), "Attic");
}

static void each_bad_save_is_kept_under_a_name_of_its_own(void **state)
{
    static const char *const CONTENTS[] = {"first", "cub3d-save 9\nsecond"};
    Desk *desk = three_levels(state);
    desk->config.kind = SESSION_TITLE;
    desk->config.is_campaign = true;
    for (int32_t i = 0; i < ARRAY_COUNT(CONTENTS); i++) {
        desk_write(desk, "campaign.save", CONTENTS[i]);
        desk_start(desk, "maps/one.cub");
        assert_true(desk_shows(desk, i == 0 ? "damaged" : "newer") && desk_shows(desk, "kept as"));
        desk_stop(desk);
    }
    assert_true(desk_file_has(desk, "campaign.save.kept-1", "first"));
    assert_true(desk_file_has(desk, "campaign.save.kept-2", "second"));
}

static void a_save_that_cannot_be_written_leaves_the_last_one_to_load(void **state)
{
    Desk *desk = three_levels(state);
    desk->config.is_campaign = true;
    desk_start(desk, "maps/two.cub");
    desk_hold(desk, INPUT_KEY_W, 10);
    desk_press(desk, INPUT_KEY_F5);
    desk_press(desk, INPUT_KEY_F9);
    const uint64_t hash = game_hash(desk_game(desk));

    /* Unlike a read-only folder, this stops root too. */
    assert_int_equal(mkdir(desk_path(desk, ".campaign-quick.save.part").text, 0700), 0);
    desk_hold(desk, INPUT_KEY_W, 10);
    desk_press(desk, INPUT_KEY_F5);
    desk_press(desk, INPUT_KEY_F9);
    assert_true(game_hash(desk_game(desk)) == hash);
    desk_wait(desk, 1);
    assert_true(desk_shows(desk, "cannot write"));
}

static void the_levels_reached_can_be_chosen_and_keep_their_best_time_and_rank(void **state)
{
    Desk *desk = *state;
    char textures[PATH_CAPACITY];
    assert_non_null(realpath("textures", textures));
    assert_int_equal(symlink(textures, desk_path(desk, "textures").text), 0);
    desk_write_scene(desk, "maps/01-a.cub",
                     "TITLE Porch\nNEXT 02-b.cub\nTILE > exit\n1111111\n1E0>1X1\n1111111\n");
    desk_write_scene(desk, "maps/02-b.cub", TWO_HEADER TWO_MAP);
    desk_write_scene(desk, "maps/03-c.cub", THREE);
    desk->config.scene_options.data_folder = desk->folder;
    desk->config.kind = SESSION_TITLE;
    desk->config.is_campaign = true;
    desk_start(desk, "maps/01-a.cub");
    assert_false(desk_shows(desk, "Levels"));
    desk_choose(desk, "New game");
    desk_choose(desk, "Normal");
    desk_choose(desk, "Begin");
    desk_wait(desk, 70 * SECOND);
    win_level(desk);

    static const int32_t DAWDLES[] = {20, 40};
    static const char *const BEST[] = {"Porch Ghost 1:10", "Porch Ghost 0:20"};
    for (int32_t i = 0; i < ARRAY_COUNT(DAWDLES); i++) {
        desk_start(desk, "maps/01-a.cub");
        desk_choose(desk, "Levels");
        assert_true(desk_shows(desk, BEST[i]) && desk_shows(desk, "Cellar"));
        assert_false(desk_shows(desk, "Attic"));
        desk_choose(desk, "Porch");
        desk_choose(desk, "Easy");
        assert_false(desk_shows(desk, "Brightness"));
        desk_wait(desk, DAWDLES[i] * SECOND);
        desk_hold(desk, INPUT_KEY_W, 2 * SECOND);
    }
    take_up(desk, "maps/01-a.cub");
    assert_true(desk_file_has(desk, "records.txt", "01-a.cub 20 ghost\n02-b.cub 0 none\n"));
    assert_int_equal(desk_game(desk)->options.difficulty, DIFFICULTY_NORMAL);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        DESK_TEST(starting_a_scene_never_replaces_a_save_of_a_later_level),
        DESK_TEST(nor_one_that_has_done_more_in_the_same_level_however_quickly),
        DESK_TEST(a_finished_game_stands_in_nobodys_way),
        DESK_TEST(new_game_asks_before_it_replaces_a_save),
        DESK_TEST(continuing_with_no_save_is_an_error),
        DESK_TEST(load_lists_both_saves_so_that_a_doomed_one_hides_nothing),
        DESK_TEST(comments_spacing_pictures_and_colours_leave_a_save_whole),
        DESK_TEST(a_changed_map_restarts_its_level_with_what_was_brought_to_it),
        DESK_TEST(a_save_whose_level_does_not_load_waits_until_it_is_mended),
        DESK_TEST(saves_follow_a_folder_that_is_moved_or_reached_by_a_link),
        DESK_TEST(of_two_instances_the_one_that_is_further_on_is_kept),
        DESK_TEST(each_bad_save_is_kept_under_a_name_of_its_own),
        DESK_TEST(a_save_that_cannot_be_written_leaves_the_last_one_to_load),
        DESK_TEST(the_levels_reached_can_be_chosen_and_keep_their_best_time_and_rank),
    };
    return cmocka_run_group_tests_name("saves", tests, NULL, NULL);
}
