/* Snapshots outlive changes to the program and to a scene's looks. */
#include <stdlib.h>
#include <string.h>

#include "cub3d/base/array.h"
#include "cub3d/base/file.h"
#include "cub3d/game/fields.h"
#include "cub3d/game/snapshot.h"
#include "cub3d/store/replay.h"
#include "cub3d/store/state.h"
#include "game_fixture.h"
#include "scene_fixture.h"
#include "unit.h"

#define RELEASE_1 "tests/data/formats/release-1/"

static const char FIGHT[] = "TILE g enemy type=medium facing=W\nTILE w weapon\n"
                            "1111111111\n1EwD000g01\n1111111111\n";

static bool restore(Game *game, const char *text)
{
    Error error;
    return snapshot_read(game, (const uint8_t *)text, strlen(text), &error);
}

TEST(what_a_snapshot_leaves_out_is_as_in_a_fresh_game)
{
    Game *game = trial_start(FIGHT, "");
    assert_true(restore(game, "game tick=7\nplayer health=41\nenemy 7,1 health=9\nend\n"));
    assert_true(game->tick == 7 && game->player.inventory.health == 41);
    assert_true(game->player.inventory.ammo == 24 && game->player.inventory.decoys == 3);
    assert_at(game->player.pose.position, 1.5, 1.5, 0);
    assert_true(game->enemies[0].health == 9 && game->enemies[0].heading == 3 * ANGLE_QUARTER);
}

TEST(fields_weapons_states_and_things_of_another_release_are_passed_over)
{
    Game *game = trial_start(FIGHT, "");
    assert_true(restore(game, "game weather=snow tick=7\n"
                              "player stamina=3,4 weapons=crossbow,scattergun,strike,pistol "
                              "holding=scattergun loaded=crossbow:1,scattergun:2 health=250\n"
                              "turret 4,1 heat=5\nenemy 5,1 health=1\n"
                              "enemy 7,1 state=dancing health=9\ndoor 3,1 open=32768\nend\n"));
    assert_true(game->tick == 7 && game->player.inventory.weapon == WEAPON_SCATTERGUN);
    assert_true(player_shots_loaded(&game->player) == 2 && game->player.inventory.health == 100);
    assert_true(game->enemies[0].state == ENEMY_IDLE && game->enemies[0].health == 9);
    assert_int_equal(game->world->doors[0].open, FIXED_HALF);
}

TEST(a_snapshot_that_is_cut_short_malformed_or_inside_a_wall_is_refused)
{
    static const char *const BAD[] = {"game tick=7\n", "game tick=x\nend\n", "door x\nend\n",
                                      "player position=100,100\nend\n", "seen 9,2 2\nend\n"};
    for (int32_t i = 0; i < ARRAY_COUNT(BAD); i++)
        assert_false(restore(trial_start(FIGHT, ""), BAD[i]));
}

static uint64_t identity_of(const char *body)
{
    Scene *scene = scene_fixture(body);
    const uint64_t identity = game_scene_identity(scene);
    scene_destroy(scene);
    return identity;
}

/* Saves store the number, so this one must never change. */
TEST(a_scene_is_known_by_what_the_simulation_reads)
{
    static const char *const SAME[] = {
        "# A remark\nTILE   q  enemy facing=W type=medium\n\nTILE z weapon\nFOG 1,2,3 9\n"
        "1111111111\r\n1EzD000q01\r\n1111111111\r\n",
        "TILE g enemy type=medium facing=W\nTILE w weapon\nTILE ? floor hint=Hello\n"
        "TILE 5 wall texture=9,9,9\n1151111111\n1EwD?00g01\n1111111111\n",
    };
    static const char *const OTHER[] = {
        "TILE g enemy type=heavy facing=W\nTILE w weapon\n1111111111\n1EwD000g01\n1111111111\n",
        "TILE g enemy type=medium facing=W\nTILE w weapon\n1111111111\n1Ew0D00g01\n1111111111\n",
        "TILE g enemy type=medium facing=W\nTILE w weapon\n1111111111\n1EwD000g11\n1111111111\n",
    };
    assert_int_equal(identity_of(FIGHT), UINT64_C(0x23073112538ec024));
    for (int32_t i = 0; i < ARRAY_COUNT(SAME); i++)
        assert_int_equal(identity_of(SAME[i]), identity_of(FIGHT));
    for (int32_t i = 0; i < ARRAY_COUNT(OTHER); i++)
        assert_int_not_equal(identity_of(OTHER[i]), identity_of(FIGHT));
}

TEST(options_and_totals_read_back_as_they_were_written)
{
    GameOptions options = game_default_options(), read = options;
    options.seed = UINT64_MAX;
    options.difficulty = DIFFICULTY_HARD;
    options.inventory = (Inventory){61, 7, 1, 0, 7, WEAPON_SCATTERGUN};
    Summary totals = {754, {11, 2, 3, 5, 4}, 19, 6, 8, 2}, read_totals = {0};
    char text[2048] = {0};
    FILE *stream = fmemopen(text, sizeof text - 1, "w");
    game_options_write(&options, stream);
    summary_write(&totals, "run", stream);
    fclose(stream);
    assert_non_null(strstr(text, "carried.weapons=strike,pistol,scattergun\n"));
    LineReader lines = line_reader_start(span_of(text));
    for (Span line, key, value; line_reader_next(&lines, &line);)
        assert_true(span_split(line, '=', &key, &value) && game_options_read(&read, key, value) &&
                    summary_read(&read_totals, "run", key, value));
    assert_true(read.seed == UINT64_MAX && read.difficulty == DIFFICULTY_HARD);
    assert_memory_equal(&read.inventory, &options.inventory, sizeof(Inventory));
    assert_memory_equal(&read_totals, &totals, sizeof totals);
}

static FileContents sample(const char *name, const char *extension)
{
    char path[PATH_CAPACITY];
    snprintf(path, sizeof path, RELEASE_1 "%s.%s", name, extension);
    FileContents contents;
    Error error;
    assert_true(file_read(&contents, path, 1 << 20, &error));
    return contents;
}

/* Every line that release 1 reported of the saved game, but for the hash. */
static void assert_reports(const Game *game, Span expected)
{
    static char report[1 << 16];
    FILE *stream = fmemopen(report, sizeof report, "w");
    fputc('\n', stream);
    state_report(stream, game, &(Summary){0}, 0);
    fclose(stream);
    LineReader lines = line_reader_start(expected);
    for (Span line; line_reader_next(&lines, &line);) {
        char wanted[128];
        snprintf(wanted, sizeof wanted, "\n%.*s\n", SPAN_ARGS(line));
        if (!strstr(wanted, "\nhash=") && !strstr(report, wanted))
            fail_msg("%s lacks%s", game->scene->path, wanted);
    }
}

TEST(the_snapshots_of_release_1_open_whole)
{
    enum { TOTALS_BYTES = 40, CHECKSUM_BYTES = 8 };
    static const char *const NAMES[] = {"01-quarters", "02-labs", "03-works",
                                        "04-surface",  "05-core", "fight"};
    for (int32_t i = 0; i < ARRAY_COUNT(NAMES); i++) {
        FileContents text = sample(NAMES[i], "cub"), save = sample(NAMES[i], "save");
        FileContents expected = sample(NAMES[i], "state");
        Diagnostics diagnostics = {0};
        const SceneOptions options = {.text_only = true, .data_folder = "."};
        Scene *scene = scene_parse("maps/old.cub", text.bytes, text.size, &options, &diagnostics);
        diagnostics_free(&diagnostics);
        Error error;
        const char *header = strchr(save.bytes, '\n') + 1;
        Replay *entry = replay_parse("header", header, strlen(header), &error);
        assert_true(scene && entry);
        Game *game = game_create(scene, &entry->options, &error);
        const size_t start = strlen(save.bytes) + 1 + TOTALS_BYTES;
        const uint8_t *words = (const uint8_t *)save.bytes + start;
        assert_true(snapshot_read_v1(game, words, save.size - start - CHECKSUM_BYTES, &error));
        assert_reports(game, (Span){expected.bytes, expected.size});
        assert_false(snapshot_read_v1(game, words, save.size - start - CHECKSUM_BYTES - 4, &error));
        game_destroy(game);
        replay_destroy(entry);
        scene_destroy(scene);
        free(text.bytes);
        free(save.bytes);
        free(expected.bytes);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(what_a_snapshot_leaves_out_is_as_in_a_fresh_game),
        cmocka_unit_test(fields_weapons_states_and_things_of_another_release_are_passed_over),
        cmocka_unit_test(a_snapshot_that_is_cut_short_malformed_or_inside_a_wall_is_refused),
        cmocka_unit_test(a_scene_is_known_by_what_the_simulation_reads),
        cmocka_unit_test(options_and_totals_read_back_as_they_were_written),
        cmocka_unit_test(the_snapshots_of_release_1_open_whole),
    };
    return cmocka_run_group_tests(tests, NULL, trial_end);
}
