/* The files of saves and records: each version, damage, and coming back exactly. */
#include <stdlib.h>
#include <string.h>

#include "cub3d/base/array.h"
#include "cub3d/store/record_file.h"
#include "cub3d/store/replay.h"
#include "cub3d/store/save.h"
#include "game_fixture.h"
#include "session_fixture.h"
#include "unit.h"

#define SAMPLES "tests/data/formats/"

static Scene *load_scene(const char *path)
{
    Diagnostics diagnostics = {0};
    Scene *scene = scene_load(path, &(SceneOptions){0}, &diagnostics);
    diagnostics_free(&diagnostics);
    assert_non_null(scene);
    return scene;
}

static Save *read_save(const char *path)
{
    Error error;
    FileContents file;
    assert_true(file_read(&file, path, SAVE_MAX_BYTES, &error));
    Save *save = save_decode((const uint8_t *)file.bytes, file.size, &error);
    free(file.bytes);
    assert_non_null(save);
    return save;
}

static Game *restore_whole(const Save *save, const Scene *scene)
{
    Error error;
    bool has_restarted = true;
    Game *game = save_restore(save, scene, &has_restarted, &error);
    assert_true(game && !has_restarted);
    return game;
}

static void assert_says(const Error *error, const char *words)
{
    if (!strstr(error->text, words))
        fail_msg("\"%s\" lacks \"%s\"", error->text, words);
}

/* The values are those of the game that was saved: no change of rules may alter them. */
TEST(a_save_of_version_1_opens)
{
    Save *save = read_save(SAMPLES "v1.save");
    assert_true(save->label.health == 90 && save->label.tick == 226);
    assert_string_equal(save->level.path, "/home/player/v1.cub");
    const Summary earlier = {754, {11, 2, 3, 5, 4}, 19, 6, 0, 2};
    assert_memory_equal(&save->earlier, &earlier, sizeof earlier);
    Scene *scene = load_scene(SAMPLES "v1.cub");
    Game *game = restore_whole(save, scene);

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
    free(save);
}

TEST(any_changed_byte_or_lost_end_of_a_save_is_found)
{
    Error error;
    FileContents file;
    assert_true(file_read(&file, SAMPLES "v1.save", SAVE_MAX_BYTES, &error));
    uint8_t *bytes = (uint8_t *)file.bytes;
    for (size_t at = 0; at < file.size; at++) {
        assert_null(save_decode(bytes, at, &error));
        assert_says(&error, "it is damaged");
        bytes[at] ^= (uint8_t)(1 << at % 8);
        assert_null(save_decode(bytes, file.size, &error));
        bytes[at] ^= (uint8_t)(1 << at % 8);
    }
    bytes[strlen("cub3d-save ")] = '9';
    assert_null(save_decode(bytes, file.size, &error));
    assert_says(&error, "version 9, and needs a newer cub3d");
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
        uint8_t *bytes = save_encode(game, &(Summary){0}, &(SceneName){"/", 0}, 1, &length, &error);
        Save *save = save_decode(bytes, length, &error);
        assert_non_null(save);
        game_destroy(game);
        game = restore_whole(save, scene);
        free(save);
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

static bool sync_records(const Desk *desk, RecordBook *book, Error *error)
{
    Writer *writer = writer_create(error);
    const bool is_sound = record_file_sync(book, desk->folder, writer, error);
    writer_destroy(writer);
    return is_sound;
}

static void records_of_version_1_open_and_outlive_a_damaged_line(void **state)
{
    const Desk *desk = *state;
    Error error;
    FileContents file;
    assert_true(file_read(&file, SAMPLES "release-2/records.txt", SAVE_MAX_BYTES, &error));
    desk_write(desk, "records.txt", file.bytes);
    free(file.bytes);
    RecordBook book = {0};
    assert_true(sync_records(desk, &book, &error) && book.count == 2);
    const LevelRecord porch = record_book_find(&book, "01-porch.cub");
    assert_true(porch.seconds == 1 && porch.rank == RANK_GHOST);

    desk_write(desk, "records.txt", "cub3d-records 1\r\n?\r\n02-station.cub\t75 Shadow\r\n");
    assert_false(sync_records(desk, &book, &error));
    assert_says(&error, "line 2");
    assert_true(desk_file_has(desk, "records.txt.kept-1", "?"));
    assert_true(desk_file_has(desk, "records.txt", "porch.cub 1 ghost\n02-station.cub 75 shadow"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_save_of_version_1_opens),
        cmocka_unit_test(any_changed_byte_or_lost_end_of_a_save_is_found),
        cmocka_unit_test(a_game_saved_in_a_fight_goes_on_as_if_it_had_never_stopped),
        DESK_TEST(records_of_version_1_open_and_outlive_a_damaged_line),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
