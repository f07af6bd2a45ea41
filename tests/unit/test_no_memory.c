/* Each allocation of a load, a save, a change of level and an edit fails in turn. The player is
 * told, and loses nothing; the sanitizers watch for leaks. */
#include "unit.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "edit_fixture.h"

/* Of the test's own thread, so that the order is the same in every run. */
static _Thread_local struct {
    int32_t until_failure; /* 0: none fails */
    bool has_failed;
} heap;

static bool is_to_fail(void)
{
    if (heap.until_failure == 0 || --heap.until_failure > 0)
        return false;
    errno = ENOMEM;
    heap.has_failed = true;
    return true;
}

/* NOLINTBEGIN(bugprone-*,cert-dcl*,readability-identifier-naming) */
#define WRAP(result, name, parameters, arguments)                                                  \
    result *__real_##name parameters;                                                              \
    result *__wrap_##name parameters;                                                              \
    result *__wrap_##name parameters                                                               \
    {                                                                                              \
        return is_to_fail() ? NULL : __real_##name arguments;                                      \
    }
WRAP(void, malloc, (size_t size), (size))
WRAP(void, calloc, (size_t count, size_t size), (count, size))
WRAP(void, realloc, (void *old, size_t size), (old, size))
WRAP(void, aligned_alloc, (size_t alignment, size_t size), (alignment, size))
WRAP(char, strdup, (const char *text), (text))
WRAP(char, strndup, (const char *text, size_t size), (text, size))
WRAP(FILE, open_memstream, (char **bytes, size_t *size), (bytes, size))
/* NOLINTEND(bugprone-*,cert-dcl*,readability-identifier-naming) */

static Desk *two_levels(void **state)
{
    Desk *desk = *state;
    desk_write_scene(desk, "one.cub",
                     "TITLE Porch\nNEXT two.cub\nTILE > exit\n11111\n1E0>1\n11111\n");
    desk_write_scene(desk, "two.cub",
                     "TITLE Cellar\nAMBIENT 9,9,9\nTILE > exit\nGOAL Go on\n"
                     "AREA 2,1 2,1 bottom=0.25\n11111111\n1E00D0>1\n11111111\n");
    desk->config.is_campaign = true;
    desk_start(desk, "one.cub");
    return desk;
}

/* False once the key's work needs fewer allocations than that. */
static bool press_failing(Desk *desk, InputCode key, int32_t allocation)
{
    const int log = dup(STDERR_FILENO);
    const int nowhere = open("/dev/null", O_WRONLY | O_CLOEXEC);
    dup2(nowhere, STDERR_FILENO);
    heap.until_failure = allocation;
    heap.has_failed = false;
    desk_press(desk, key);
    heap.until_failure = 0;
    dup2(log, STDERR_FILENO);
    close(log);
    close(nowhere);
    return heap.has_failed;
}

static bool is_in(const Desk *desk, const char *title)
{
    return strcmp(desk_game(desk)->scene->title, title) == 0;
}

static void take_up(Desk *desk)
{
    desk->config.continues = true;
    desk_start(desk, "one.cub");
    desk->config.continues = false;
    assert_false(file_is_regular(desk_path(desk, "campaign.save.kept-1").text) ||
                 file_is_regular(desk_path(desk, "campaign-quick.save.kept-1").text));
}

static void a_change_of_level(void **state)
{
    Desk *desk = two_levels(state);
    int32_t allocation = 1;
    for (bool has_failed = true; has_failed; allocation++) {
        desk_stop(desk);
        remove(desk_path(desk, "campaign.save").text);
        desk_start(desk, "one.cub");
        desk_hold(desk, INPUT_KEY_W, 2 * TICKS_PER_SECOND);
        has_failed = press_failing(desk, INPUT_KEY_ENTER, allocation);
        if (is_in(desk, "Porch"))
            assert_true(desk_shows(desk, "memory"));
        take_up(desk);
        assert_true(is_in(desk, "Cellar") || desk_game(desk)->outcome == OUTCOME_WON);
    }
    assert_true(allocation > 20 && is_in(desk, "Cellar"));
}

static void a_load(void **state)
{
    Desk *desk = two_levels(state);
    desk_hold(desk, INPUT_KEY_W, 2 * TICKS_PER_SECOND);
    desk_press(desk, INPUT_KEY_ENTER);
    desk_hold(desk, INPUT_KEY_W, 30);
    const uint64_t saved = game_hash(desk_game(desk));
    int32_t allocation = 1;
    for (bool has_failed = true; has_failed; allocation++) {
        desk_start(desk, "one.cub");
        has_failed = press_failing(desk, INPUT_KEY_F9, allocation);
        if (is_in(desk, "Porch"))
            assert_true(desk_shows(desk, "memory"));
        else
            assert_true(game_hash(desk_game(desk)) == saved);
    }
    assert_true(allocation > 20);
    take_up(desk);
    assert_true(game_hash(desk_game(desk)) == saved);
}

static void a_save(void **state)
{
    Desk *desk = two_levels(state);
    desk_press(desk, INPUT_KEY_F5);
    int32_t allocation = 1;
    for (bool has_failed = true; has_failed; allocation++) {
        desk_start(desk, "one.cub");
        desk_press(desk, INPUT_KEY_F9);
        const uint32_t before = desk_game(desk)->tick;
        desk_wait(desk, 1);
        has_failed = press_failing(desk, INPUT_KEY_F5, allocation);
        desk_press(desk, INPUT_KEY_F9);
        const bool is_saved = desk_game(desk)->tick == before + 1;
        assert_true(is_saved || (desk_game(desk)->tick == before && desk_shows(desk, "memory")));
    }
    assert_true(allocation > 4);
    take_up(desk);
}

/* Each row makes ready, then edits with one key. */
static void an_edit_happens_whole_or_not_at_all(void **state)
{
    static const char *const EDITS[][2] = {{"up*2 left*2", "4"},
                                           {"right f", "home"},
                                           {"right shift+right y down", "space"},
                                           {"right enter down", "right"}};
    static const char BEFORE[] = SCENE_FIXTURE_SURFACES
        "PUT 2,1 light fixture=none\nAREA 3,1 3,1 top=2\n11111\n1N001\n10001\n11111\n";
    EditFixture *edit = *state;
    for (size_t i = 0; i < sizeof EDITS / sizeof *EDITS; i++) {
        char after[2 * sizeof BEFORE];
        heap.has_failed = true;
        for (int32_t allocation = 0; allocation < 2 || heap.has_failed; allocation++) {
            edit_open(edit, allocation == 0 ? BEFORE : NULL);
            edit_keys(edit, EDITS[i][0]);
            heap.until_failure = allocation;
            heap.has_failed = false;
            edit_keys(edit, EDITS[i][1]);
            editor_view(edit->editor, ui_begin(edit->ui));
            heap.until_failure = 0;
            if (allocation == 0)
                snprintf(after, sizeof after, "%s", editor_text(edit->editor).start);
            assert_string_not_equal(after, BEFORE);
            if (strcmp(editor_text(edit->editor).start, BEFORE) == 0)
                assert_true(edit_shows(edit, "memory"));
            else
                edit_assert_text(edit, after);
            edit_keys(edit, "u");
            edit_assert_text(edit, BEFORE);
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {DESK_TEST(a_change_of_level), DESK_TEST(a_load),
                                       DESK_TEST(a_save),
                                       EDIT_TEST(an_edit_happens_whole_or_not_at_all)};
    return cmocka_run_group_tests_name("no memory", tests, NULL, NULL);
}
