/* Saving, drafts and quitting: no way through them loses work, the author's or another program's.
 */
#include <glob.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "edit_fixture.h"
#include "unit.h"

#define BEFORE SCENE_FIXTURE_SURFACES "11111\n1N001\n11111\n"
#define AFTER SCENE_FIXTURE_SURFACES "11111\n1N101\n11111\n"
#define THEIRS "# by another program\n" BEFORE

static size_t count_drafts(const EditFixture *edit, const char *text)
{
    glob_t found = {0};
    size_t count = 0;
    glob(desk_path(edit->desk, "drafts/scene-*.cub").text, 0, NULL, &found);
    for (size_t i = 0; i < found.gl_pathc; i++)
        count +=
            desk_file_has(edit->desk, found.gl_pathv[i] + strlen(edit->desk->folder) + 1, text);
    globfree(&found);
    return count;
}

static bool has_quit(const EditFixture *edit)
{
    return editor_status(edit->editor).has_quit;
}

static void a_new_file_is_a_small_room_that_only_saving_creates(void **state)
{
    EditFixture *edit = *state;
    edit_open(edit, NULL);
    edit_keys(edit, "ctrl+c");
    assert_true(has_quit(edit) && !edit_shows(edit, "not saved"));
    assert_false(file_is_regular(edit->path.text));
    edit_open(edit, NULL);
    edit_keys(edit, "ctrl+s");
    Diagnostics diagnostics = {0};
    Scene *scene = scene_load(edit->path.text, &(SceneOptions){0}, &diagnostics);
    assert_non_null(scene);
    assert_int_equal(diagnostics.count, 0);
    scene_destroy(scene);
    diagnostics_free(&diagnostics);
}

static void what_cannot_be_a_scene_is_not_opened(void **state)
{
    EditFixture *edit = *state;
    Error error;
    assert_null(editor_create(&(EditorConfig){.path = "notes.txt"}, &error));
    assert_non_null(strstr(error.text, ".cub"));
    assert_int_equal(mkdir(edit->path.text, 0700), 0);
    assert_null(editor_create(&(EditorConfig){.path = edit->path.text}, &error));
}

static void quitting_asks(void **state)
{
    EditFixture *edit = *state;
    edit_open(edit, BEFORE);
    edit_keys(edit, "right 1 ctrl+c");
    assert_true(edit_shows(edit, "not saved"));
    edit_keys(edit, "escape ctrl+s");
    assert_false(has_quit(edit));
    edit_keys(edit, "u ctrl+c d");
    assert_true(has_quit(edit));
    edit_assert_file(edit, AFTER);
    edit_open(edit, BEFORE);
    assert_int_equal(count_drafts(edit, ""), 0);
    edit_keys(edit, "right 1 ctrl+c enter");
    assert_true(has_quit(edit));
    edit_assert_file(edit, AFTER);
}

static void quitting_twice_leaves_a_draft(void **state)
{
    EditFixture *edit = *state;
    edit_open(edit, BEFORE);
    edit_keys(edit, "right 1 ctrl+c ctrl+c");
    assert_true(has_quit(edit));
    assert_int_equal(count_drafts(edit, AFTER), 1);
    edit_assert_file(edit, BEFORE);
}

static void a_draft_is_written_in_time_even_while_edits_go_on(void **state)
{
    EditFixture *edit = *state;
    edit_open(edit, BEFORE);
    edit_keys(edit, "right 1 right");
    for (int32_t tick = 0; tick < 2 * TICKS_PER_SECOND; tick++) {
        assert_true(editor_status(edit->editor).wants_ticks);
        edit_keys(edit, tick % 2 ? "0" : "1");
        editor_tick(edit->editor);
    }
    for (int32_t tries = 0; count_drafts(edit, "1N1") == 0; tries++) {
        assert_true(tries < 60000);
        usleep(1000);
    }
    edit_keys(edit, "ctrl+s");
    assert_int_equal(count_drafts(edit, ""), 0);
}

static void a_draft_is_offered_until_it_is_answered(void **state)
{
    EditFixture *edit = *state;
    edit_open(edit, BEFORE);
    edit_keys(edit, "right 1");
    edit_open(edit, NULL);
    assert_true(edit_shows(edit, "Restore"));
    edit_keys(edit, "right 1 ctrl+s ctrl+c");
    assert_true(has_quit(edit));
    edit_open(edit, NULL);
    edit_keys(edit, "enter");
    edit_assert_text(edit, AFTER);
    edit_open(edit, NULL);
    edit_keys(edit, "d");
    edit_assert_text(edit, BEFORE);
    assert_int_equal(count_drafts(edit, ""), 0);
    edit_keys(edit, "ctrl+y");
    edit_assert_text(edit, AFTER);
}

static void another_program_s_change_is_never_overwritten_unasked(void **state)
{
    EditFixture *edit = *state;
    edit_open(edit, BEFORE);
    desk_write(edit->desk, "scene.cub", THEIRS);
    edit_keys(edit, "right 1 ctrl+s ctrl+s escape ctrl+c enter");
    assert_false(has_quit(edit));
    edit_assert_file(edit, THEIRS);
    edit_keys(edit, "l");
    edit_assert_text(edit, THEIRS);
    edit_keys(edit, "u");
    edit_assert_text(edit, AFTER);
    desk_write(edit->desk, "scene.cub", "");
    edit_keys(edit, "ctrl+s");
    edit_assert_file(edit, "");
    edit_keys(edit, "o");
    edit_assert_file(edit, AFTER);
    assert_false(has_quit(edit));
}

static void nor_by_a_draft_from_before_it(void **state)
{
    EditFixture *edit = *state;
    edit_open(edit, BEFORE);
    edit_keys(edit, "right 1");
    edit_open(edit, THEIRS);
    edit_keys(edit, "r ctrl+s");
    assert_true(edit_shows(edit, "Another program"));
    edit_assert_file(edit, THEIRS);
}

static void a_read_only_scene_is_saved_under_another_name(void **state)
{
    EditFixture *edit = *state;
    edit_open(edit, BEFORE);
    desk_write(edit->desk, "other.cub", THEIRS);
    assert_int_equal(chmod(edit->path.text, 0444), 0);
    edit_keys(edit, "right 1 ctrl+c enter");
    assert_false(has_quit(edit));
    assert_true(edit_shows(edit, "Not saved"));
    edit_keys(edit, "f4 backspace*9 'other.cub enter");
    assert_true(desk_file_has(edit->desk, "other.cub", THEIRS));
    edit_keys(edit, "enter backspace*9 'mine.cub enter");
    assert_true(desk_file_has(edit->desk, "mine.cub", AFTER));
    assert_true(edit_shows(edit, "mine.cub"));
    edit_assert_file(edit, BEFORE);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        EDIT_TEST(a_new_file_is_a_small_room_that_only_saving_creates),
        EDIT_TEST(what_cannot_be_a_scene_is_not_opened),
        EDIT_TEST(quitting_asks),
        EDIT_TEST(quitting_twice_leaves_a_draft),
        EDIT_TEST(a_draft_is_written_in_time_even_while_edits_go_on),
        EDIT_TEST(a_draft_is_offered_until_it_is_answered),
        EDIT_TEST(another_program_s_change_is_never_overwritten_unasked),
        EDIT_TEST(nor_by_a_draft_from_before_it),
        EDIT_TEST(a_read_only_scene_is_saved_under_another_name),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
