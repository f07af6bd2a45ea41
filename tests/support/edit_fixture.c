#include "edit_fixture.h"

#include <stdlib.h>

#include "unit.h"

int edit_set_up(void **state)
{
    EditFixture *edit = calloc(1, sizeof *edit);
    void *desk = NULL;
    if (!edit || desk_set_up(&desk) != 0) {
        free(edit);
        return -1;
    }
    *edit = (EditFixture){desk, desk_path(desk, "scene.cub"), ui_create(NULL), NULL};
    *state = edit;
    return 0;
}

int edit_tear_down(void **state)
{
    EditFixture *edit = *state;
    void *desk = edit->desk;
    editor_destroy(edit->editor);
    ui_destroy(edit->ui);
    free(edit);
    return desk_tear_down(&desk);
}

void edit_open(EditFixture *edit, const char *text)
{
    editor_destroy(edit->editor);
    if (text)
        desk_write(edit->desk, "scene.cub", text);
    Error error;
    edit->editor = editor_create(&(EditorConfig){edit->path.text, edit->desk->folder,
                                                 .scene_options.data_folder = ".", .fov = 66},
                                 &error);
    if (!edit->editor)
        fail_msg("%s", error.text);
}

void edit_keys(EditFixture *edit, const char *script)
{
    assert_true(edit_script_run(edit->editor, script));
}

bool edit_shows(EditFixture *edit, const char *text)
{
    editor_view(edit->editor, ui_begin(edit->ui));
    return ui_shows(edit->ui, text);
}

void edit_click(EditFixture *edit, const char *text)
{
    assert_true(edit_shows(edit, text));
    const MenuInput tap = ui_tap(edit->ui, text);
    edit_script_point(edit->editor, EDIT_BUTTON_DOWN, INPUT_MOUSE_LEFT, tap.x, tap.y);
    edit_script_point(edit->editor, EDIT_BUTTON_UP, INPUT_MOUSE_LEFT, tap.x, tap.y);
}

void edit_assert_text(const EditFixture *edit, const char *text)
{
    assert_string_equal(editor_text(edit->editor).start, text);
}

void edit_assert_file(const EditFixture *edit, const char *text)
{
    FileContents file;
    Error error;
    assert_true(file_read(&file, edit->path.text, SCENE_MAX_FILE_BYTES, &error));
    assert_string_equal(file.bytes, text);
    free(file.bytes);
}

void edit_check(EditFixture *edit, const char *before, const char *script, const char *after)
{
    char text[4096];
    snprintf(text, sizeof text, "%s%s", SCENE_FIXTURE_SURFACES, before);
    edit_open(edit, text);
    edit_keys(edit, script);
    snprintf(text, sizeof text, "%s%s", SCENE_FIXTURE_SURFACES, after);
    edit_assert_text(edit, text);
    edit_keys(edit, "escape*2 u*99");
    snprintf(text, sizeof text, "%s%s", SCENE_FIXTURE_SURFACES, before);
    edit_assert_text(edit, text);
}
