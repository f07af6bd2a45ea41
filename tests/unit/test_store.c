/* Replays and saves: version 1 of each format, bad files, and what a session does about them. */
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "cub3d/base/array.h"
#include "cub3d/store/replay.h"
#include "cub3d/store/save.h"
#include "game_fixture.h"
#include "session_fixture.h"
#include "unit.h"

#define SAMPLES "tests/data/formats/"

static const char ROOM[] = "111111\n1E0001\n111111\n";

static Scene *load_scene(const char *path)
{
    Diagnostics diagnostics = {0};
    Scene *scene = scene_load(path, &(SceneOptions){0}, &diagnostics);
    diagnostics_free(&diagnostics);
    assert_non_null(scene);
    return scene;
}

static void assert_says(const Error *error, const char *words)
{
    if (!strstr(error->text, words))
        fail_msg("\"%s\" lacks \"%s\"", error->text, words);
}

/* The values are those of the game that was saved: no change of rules may alter them. */
TEST(a_save_of_version_1_opens)
{
    Error error;
    Save *save = save_load(SAMPLES "v1.save", &error);
    assert_non_null(save);
    assert_string_equal(save->scene_path, "/home/player/v1.cub");
    const Summary earlier = {754, {11, 2, 3, 5, 4}, 19, 6, 0, 2};
    assert_memory_equal(&save->earlier, &earlier, sizeof earlier);
    Scene *scene = load_scene(SAMPLES "v1.cub");
    Game *game = save_restore(save, scene, &error);
    assert_non_null(game);

    const Player *player = &game->player;
    assert_true(game->tick == 226 && game->options.difficulty == DIFFICULTY_EASY);
    assert_at(player->pose.position, 8.370, 1.371, 0.001);
    assert_true(player->pose.heading == ANGLE_QUARTER && player->keys == 1 << KEY_COLOR_RED);
    assert_true(player->inventory.health == 90 && player->inventory.ammo == 75);
    assert_true(game->tally.kills == 1 && game->tally.secrets == 1 && game->bolt_count == 1);
    assert_true(game->enemies[0].state == ENEMY_DEAD && game->enemies[3].state == ENEMY_ATTACK);
    assert_at(game->enemies[2].position, 7.880, 3.125, 0.001);
    assert_true(game->items[0].taken && !game->items[2].taken && game->hints[0].shown);
    const World *world = game->world;
    assert_true(world->doors[0].open == FIXED_ONE && world->doors[1].open == 0);
    assert_true(world->lamps[0].on && !world->lamps[1].on);
    assert_true(world_cell(world, 1, 2) == CELL_OPEN && world_cell(world, 1, 4) == CELL_SECRET);
    assert_true(game_has_seen(game, 14, 1) && !game_has_seen(game, 8, 7));
    game_destroy(game);
    scene_destroy(scene);
    save_destroy(save);
}

TEST(any_changed_byte_or_lost_end_of_a_save_is_found)
{
    Error error;
    FileContents file;
    assert_true(file_read(&file, SAMPLES "v1.save", SAVE_MAX_BYTES, &error));
    uint8_t *bytes = (uint8_t *)file.bytes;
    for (size_t at = 0; at < file.size; at++) {
        assert_null(save_decode("s", bytes, at, &error));
        assert_says(&error, "cannot load s: it is damaged");
        bytes[at] ^= (uint8_t)(1 << at % 8);
        assert_null(save_decode("s", bytes, file.size, &error));
        bytes[at] ^= (uint8_t)(1 << at % 8);
    }
    bytes[strlen("cub3d-save ")] = '2';
    assert_null(save_decode("s", bytes, file.size, &error));
    assert_says(&error, "version 2, and needs a newer cub3d");
    free(bytes);
}

TEST(a_game_saved_in_a_fight_goes_on_as_if_it_had_never_stopped)
{
    Error error;
    Replay *replay = replay_load(SAMPLES "v1.replay", &error);
    Scene *scene = load_scene(SAMPLES "v1.cub");
    Game *unbroken = game_create(scene, &replay->options, &error);
    Game *game = game_create(scene, &replay->options, &error);
    ReplayCursor cursor = {0};
    for (Actions actions; replay_next(replay, &cursor, &actions);) {
        size_t length = 0;
        uint8_t *bytes = save_encode(game, &(Summary){0}, &length, &error);
        Save *save = save_decode("s", bytes, length, &error);
        assert_true(save && save->scene_path[0] == '/');
        game_destroy(game);
        game = save_restore(save, scene, &error);
        assert_non_null(game);
        save_destroy(save);
        free(bytes);
        game_tick(game, &actions);
        game_tick(unbroken, &actions);
        assert_true(game_hash(game) == game_hash(unbroken));
    }
    game_destroy(game);
    game_destroy(unbroken);
    scene_destroy(scene);
    replay_destroy(replay);
}

static void a_save_is_found_again_by_another_path_to_its_scene(void **state)
{
    Desk *desk = *state;
    desk_write_scene(desk, "maps/one.cub", ROOM);
    assert_int_equal(symlink("maps", desk_path(desk, "link").text), 0);
    desk_start(desk, "link/one.cub");
    desk_hold(desk, INPUT_KEY_W, 20);
    desk_press(desk, INPUT_KEY_F5);
    const uint64_t hash = game_hash(desk_game(desk));
    desk_stop(desk);

    assert_int_equal(unlink(desk_path(desk, "link").text), 0);
    desk_start(desk, "maps/one.cub");
    desk_press(desk, INPUT_KEY_F9);
    assert_true(game_hash(desk_game(desk)) == hash);
}

static Desk *start_campaign(Desk *desk)
{
    desk_write_scene(desk, "one.cub", ROOM);
    desk->config.is_campaign = true;
    desk_start(desk, "one.cub");
    return desk;
}

static void each_bad_save_is_kept_under_a_name_of_its_own(void **state)
{
    static const char *const CONTENTS[] = {"first", "cub3d-save 9\nsecond"};
    Desk *desk = *state;
    for (int32_t i = 0; i < ARRAY_COUNT(CONTENTS); i++) {
        desk_write(desk, "campaign.save", CONTENTS[i]);
        desk_press(start_campaign(desk), INPUT_KEY_ENTER);
        assert_true(desk_shows(desk, i == 0 ? "damaged" : "newer"));
        desk_stop(desk);
    }
    assert_true(desk_file_has(desk, "campaign.save.kept-1", "first"));
    assert_true(desk_file_has(desk, "campaign.save.kept-2", "second"));
}

static void a_save_that_cannot_be_written_leaves_the_last_one_to_load(void **state)
{
    Desk *desk = start_campaign(*state);
    desk_press(desk, INPUT_KEY_ENTER);
    desk_press(desk, INPUT_KEY_ENTER);
    desk_hold(desk, INPUT_KEY_W, 10);
    desk_press(desk, INPUT_KEY_F5);
    desk_press(desk, INPUT_KEY_F9);
    const uint64_t hash = game_hash(desk_game(desk));

    /* Unlike a read-only folder, this stops root too. */
    assert_int_equal(mkdir(desk_path(desk, ".campaign-quick.save.part").text, 0700), 0);
    desk_hold(desk, INPUT_KEY_W, 10);
    desk_press(desk, INPUT_KEY_F5);
    desk_press(desk, INPUT_KEY_F9);
    assert_true(desk_shows(desk, "cannot write"));
    assert_true(game_hash(desk_game(desk)) == hash);
}

static void damaged_scores_are_kept_aside_and_their_sound_lines_live_on(void **state)
{
    Desk *desk = *state;
    desk_write(desk, "scores.txt", "cub3d-scores 1\nADA 12500 3 754\nrubbish\n");
    desk->config.is_kiosk = true;
    desk_stop(start_campaign(desk));
    assert_true(desk_file_has(desk, "scores.txt.kept-1", "rubbish"));
    assert_true(desk_file_has(desk, "scores.txt", "ADA 12500 3 754"));
    assert_false(desk_file_has(desk, "scores.txt", "rubbish"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_save_of_version_1_opens),
        cmocka_unit_test(any_changed_byte_or_lost_end_of_a_save_is_found),
        cmocka_unit_test(a_game_saved_in_a_fight_goes_on_as_if_it_had_never_stopped),
        DESK_TEST(a_save_is_found_again_by_another_path_to_its_scene),
        DESK_TEST(each_bad_save_is_kept_under_a_name_of_its_own),
        DESK_TEST(a_save_that_cannot_be_written_leaves_the_last_one_to_load),
        DESK_TEST(damaged_scores_are_kept_aside_and_their_sound_lines_live_on),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
