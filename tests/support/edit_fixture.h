/* An editor on a file in a folder of its own, shown on an 80x24 terminal. */
#ifndef CUB3D_TESTS_EDIT_FIXTURE_H
#define CUB3D_TESTS_EDIT_FIXTURE_H

#include "edit_script.h"
#include "scene_fixture.h"
#include "session_fixture.h"
#include "ui_fixture.h"

typedef struct {
    Desk *desk; /* for its folder, which is the state folder too */
    DeskPath path;
    UiFixture *ui;
    Editor *editor;
} EditFixture;

/* For cmocka: they make and remove the EditFixture that is a test's state. */
int edit_set_up(void **state);
int edit_tear_down(void **state);
#define EDIT_TEST(name) cmocka_unit_test_setup_teardown(name, edit_set_up, edit_tear_down)

/* Ends any editor, as a signal would, and opens scene.cub. With `text`, it writes the file first.
 */
void edit_open(EditFixture *edit, const char *text);

/* A script as in edit_script.h. */
void edit_keys(EditFixture *edit, const char *script);

/* Both draw a frame first. */
bool edit_shows(EditFixture *edit, const char *text);
void edit_click(EditFixture *edit, const char *text);

void edit_assert_text(const EditFixture *edit, const char *text);
void edit_assert_file(const EditFixture *edit, const char *text);

/* Opens SCENE_FIXTURE_SURFACES and `before`, and insists that the keys make it `after`. */
void edit_check(EditFixture *edit, const char *before, const char *script, const char *after);

#endif
