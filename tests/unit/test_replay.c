/* Replays: version 1, files as people type them, and bad ones. */
#include <stdlib.h>
#include <string.h>

#include "cub3d/base/array.h"
#include "cub3d/store/replay.h"
#include "game_fixture.h"
#include "unit.h"

#define SAMPLES "tests/data/formats/"
#define HEADER "cub3d-replay 1\n"

static Scene *load_scene(const char *path)
{
    Diagnostics diagnostics = {0};
    Scene *scene = scene_load(path, &(SceneOptions){0}, &diagnostics);
    diagnostics_free(&diagnostics);
    assert_non_null(scene);
    return scene;
}

static Replay *parse(const char *text, Error *error)
{
    return replay_parse("r", text, strlen(text), error);
}

static void assert_steps(const Replay *replay, const ReplayStep *steps, int32_t count)
{
    assert_non_null(replay);
    assert_int_equal(replay->step_count, count);
    assert_memory_equal(replay->steps, steps, count * sizeof *steps);
}

static void assert_says(const Error *error, const char *words)
{
    if (!strstr(error->text, words))
        fail_msg("\"%s\" lacks \"%s\"", error->text, words);
}

static void assert_is_the_sample(const Replay *replay)
{
    static const ReplayStep STEPS[] = {
        {1, {.buttons = BUTTON_USE}},
        {30, {.turn = -3000}},
        {60, {.forward = 1000}},
        {1, {.turn = 90000, .buttons = BUTTON_USE}},
        {1, {.turn = -90000, .buttons = BUTTON_JUMP, .weapon = SELECT_PISTOL}},
        {20, {.forward = 500, .right = -125, .look = 250}},
        {1, {.look = -5000, .buttons = BUTTON_USE}},
        {10, {.forward = -1000, .buttons = BUTTON_SNEAK}},
        {45, {.forward = 1000, .buttons = BUTTON_RUN}},
        {20, {.buttons = BUTTON_AIM}},
        {40, {.buttons = BUTTON_AIM | BUTTON_FIRE}},
        {1, {.buttons = BUTTON_RELOAD}},
        {20, {.right = 1000}},
        {20, {.right = -1000, .weapon = SELECT_SCATTERGUN}},
        {1, {.buttons = BUTTON_MELEE}},
        {1, {.weapon = SELECT_NEXT}},
        {1, {.weapon = SELECT_PREVIOUS}},
        {120, {.turn = 300, .buttons = BUTTON_FIRE}},
        {30, {0}},
    };
    assert_steps(replay, STEPS, ARRAY_COUNT(STEPS));
    const GameOptions *options = &replay->options;
    assert_true(options->seed == UINT64_MAX && options->difficulty == DIFFICULTY_EASY);
    assert_true(options->has_start && options->start_heading == ANGLE_HALF);
    assert_at(options->start, 1.5, 1.5, 0);
    assert_true(options->inventory.health == 90 && options->inventory.ammo == 60);
    assert_true(options->inventory.weapon == WEAPON_STRIKE);
    assert_int_equal(replay->rules, 1);
    assert_string_equal(replay->scene_path, "v1.cub");
}

TEST(a_replay_of_version_1_reads_as_written_and_survives_writing)
{
    Error error;
    Replay *replay = replay_load(SAMPLES "v1.replay", &error);
    assert_is_the_sample(replay);
    Scene *scene = load_scene(SAMPLES "v1.cub");
    assert_true(replay->scene_hash == scene->hash);
    size_t length = 0;
    char *text = replay_format(replay, &length, &error);
    Replay *again = parse(text, &error);
    assert_is_the_sample(again);
    replay_destroy(again);
    free(text);
    scene_destroy(scene);
    replay_destroy(replay);
}

TEST(a_replay_may_be_typed_and_saved_as_people_do)
{
    static const char *const TEXTS[] = {
        HEADER "2 forward turn=1.5\n3\n",
        "\xEF\xBB\xBF"
        "cub3d-replay 1\r\n2 forward turn=1.5\r\n3\r\n",
        "# first\n\nCUB3D-REPLAY\t1  \n\t2\tTurn=+1.50 FORWARD # go\n0 fire\n\n3",
        HEADER "1 move=1,0 turn=1.4996\n1 forward left right turn=1.5\n1\n2\n",
    };
    static const ReplayStep STEPS[] = {{2, {.forward = 1000, .turn = 1500}}, {3, {0}}};
    for (int32_t i = 0; i < ARRAY_COUNT(TEXTS); i++) {
        Error error;
        Replay *replay = parse(TEXTS[i], &error);
        assert_steps(replay, STEPS, ARRAY_COUNT(STEPS));
        assert_true(replay->options.seed == 1 && replay->options.difficulty == DIFFICULTY_NORMAL);
        replay_destroy(replay);
    }
}

TEST(a_bad_replay_is_refused_with_the_place_and_the_cause)
{
    static const char *const FAULTS[][2] = {
        {"", "r:1:1: error: a replay starts with"},
        {"60 forward\n", "r:1:1: error: a replay starts with"},
        {"cub3d-replay 2\n", "r:1:1: error: this replay is of version 2"},
        {HEADER "60 foward\n", "r:2:4: error: unknown word \"foward\"; did you mean \"forward\"?"},
        {HEADER "forward 60\n", "r:2:1: error: put a count of ticks first"},
        {HEADER "-1\n", "r:2:1: error: a count of ticks is"},
        {HEADER "1.5 use\n", "r:2:1: error: a count of ticks is"},
        {HEADER "99999999999999999999\n", "r:2:1: error: a count of ticks is"},
        {HEADER "2000000000\n1 use\n", "r:3:1: error: a replay holds at most"},
        {HEADER "1 turn=1,5\n", "r:2:3: error: write turn=DEGREES"},
        {HEADER "1 turn=nan\n", "r:2:3: error: write turn=DEGREES"},
        {HEADER "1 turn 3\n", "r:2:3: error: write turn=DEGREES"},
        {HEADER "1 move=2,0\n", "r:2:3: error: write move=FORWARD,RIGHT"},
        {HEADER "1 weapon=4\n", "r:2:3: error: write weapon=1, 2, 3"},
        {HEADER "1 turn=1 turn=2\n", "r:2:10: error: \"turn\" is given twice"},
        {HEADER "1 fire=1\n", "r:2:3: error: \"fire\" takes no value"},
        {HEADER "1\nseed 2\n", "r:3:1: error: put \"seed\" before the first count"},
        {HEADER "seed -2\n", "r:2:1: error: \"seed\" takes a whole number"},
        {HEADER "difficulty 3\n", "r:2:1: error: \"difficulty\" takes easy, normal or hard"},
        {HEADER "holding 3\n", "r:2:1: error: \"holding\" takes"},
    };
    for (int32_t i = 0; i < ARRAY_COUNT(FAULTS); i++) {
        Error error;
        assert_null(parse(FAULTS[i][0], &error));
        assert_says(&error, FAULTS[i][1]);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_replay_of_version_1_reads_as_written_and_survives_writing),
        cmocka_unit_test(a_replay_may_be_typed_and_saved_as_people_do),
        cmocka_unit_test(a_bad_replay_is_refused_with_the_place_and_the_cause),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
