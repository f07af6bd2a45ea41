/* Seeded random edits, on the bundled scenes and on awkwardly typed ones; or with arguments, on the
 * scenes that those name. */
#include <glob.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "../../src/edit/preview.h"
#include "../../src/edit/scene_file.h"
#include "../../src/edit/workbench.h"
#include "cub3d/base/array.h"
#include "cub3d/base/hash.h"
#include "cub3d/base/random.h"
#include "cub3d/render/renderer.h"
#include "edit_fixture.h"
#include "unit.h"

static glob_t scenes;
static Random dice;

static const char *const AWKWARD[] = {
    SCENE_FIXTURE_SURFACES "\n11111111\n10000001\n100N0001\n10000001\n11111111\n",
    "\xef\xbb\xbf# kept: top\r\nNO 1,1,1\r\nSO 1,1,1\r\nWE 1,1,1\r\nEA 1,1,1\r\nF 9,9,9  # kept: "
    "mud"
    "\r\nC 1,1,1\r\nAREA 5,1 6,2 top=2 # kept: hall\r\n\r\n\t11111  \r\n111110001\r\n10N000001 # "
    "kept: row\r\n111111111",
    SCENE_FIXTURE_SURFACES "PUT 3,1 light radius=3 # kept: lamp\n  1 1 1 1 1 1\n  1 0 0 0 0 1\n"
                           "  1 0 N 0 0 1\n  1 1 1 1 1 1\n\n# kept: end\n",
    SCENE_FIXTURE_SURFACES "TILE g enemy patrol=ab\nTILE . floor floor=1,2,3 bottom=0.25\n"
                           "1\t1\t1\t1\t1\n1\ta\tg\tb\t1\n1\tN\t.\t.\t1\n1\t1\t1\t1\t1\n",
};

/* A workbench with no screen. */
typedef struct {
    Source source;
    EditorNotice notice;
    Workbench bench;
} Rig;

static void rig_open(Rig *rig, const char *path, Span text)
{
    Error error;
    assert_true(source_open(&rig->source, path, text, &(SceneOptions){.data_folder = "."}, &error));
    workbench_open(&rig->bench, &rig->source, &rig->notice);
}

static void rig_close(Rig *rig)
{
    workbench_close(&rig->bench);
    source_close(&rig->source);
}

static Span text_of(const Rig *rig)
{
    return document_text(rig->source.document);
}

static FileContents read_whole(const char *path)
{
    FileContents file = {0};
    Error error;
    if (!file_read(&file, path, SCENE_MAX_FILE_BYTES, &error))
        fail_msg("%s: %s", path, error.text);
    return file;
}

static Cell some_cell(const Rig *rig, int32_t margin)
{
    const Cell last = rig->source.symbols.box.last;
    return (Cell){random_between(&dice, -margin, max_i32(last.x, 0) + margin),
                  random_between(&dice, -margin, max_i32(last.y, 0) + margin)};
}

static Cell near(Cell cell)
{
    return (Cell){cell.x + random_between(&dice, -3, 3), cell.y + random_between(&dice, -3, 3)};
}

static void take_brush(Rig *rig, BrushKind kind, const char *text)
{
    Brush brush = {0};
    brush_set(&brush, kind, span_of("test"), span_of(text));
    workbench_take_brush(&rig->bench, &brush);
    brush_free(&brush);
}

static void edit_at_random(Rig *rig)
{
    static const EditCommand COMMANDS[] = {DO_PICK_UP, DO_TURN,  DO_CONNECT,       DO_MOVE,
                                           DO_COPY,    DO_PASTE, DO_CLEAR,         DO_RAISE,
                                           DO_LOWER,   DO_UNDO,  DO_RAISE_CEILING, DO_CLOSE_MAP};
    static const char *const PICTURES[] = {"textures/works/fan.png", "10,20,30", "sky", ""};
    Workbench *bench = &rig->bench;
    workbench_step_to(bench, some_cell(rig, 2));
    workbench_obey(bench, DO_TOOL + random_between(&dice, 0, TOOL_FILL));
    if (random_between(&dice, 0, 2) == 0)
        workbench_select_to(bench, near(bench->aim.cell));
    const int32_t choice = random_between(&dice, 0, 9);
    if (choice == 0)
        take_brush(rig, BRUSH_TILE, "void");
    else if (choice == 1)
        take_brush(rig, BRUSH_PICTURE, PICTURES[random_between(&dice, 0, 3)]);
    else if (choice < 5)
        workbench_obey(bench, DO_BRUSH + random_between(&dice, 0, QUICK_BRUSH_COUNT - 1));
    else
        workbench_obey(bench, COMMANDS[random_between(&dice, 0, ARRAY_COUNT(COMMANDS) - 1)]);
    for (int32_t presses = 0; presses < 2; presses++) {
        workbench_press(bench, true);
        workbench_aim_at_cell(bench, near(bench->aim.cell));
        workbench_release(bench, true);
    }
    workbench_obey(bench, DO_CANCEL);
}

static void open_then_save_changes_no_byte(void **state)
{
    EditFixture *edit = *state;
    for (size_t i = 0; i < scenes.gl_pathc; i++) {
        FileContents file = read_whole(scenes.gl_pathv[i]);
        Error error;
        assert_true(file_write_atomic(edit->path.text, file.bytes, file.size, &error));
        Editor *editor = editor_create(&(EditorConfig){.path = edit->path.text}, &error);
        if (!editor)
            assert_non_null(memchr(file.bytes, '\0', file.size));
        if (editor && file.size > 0) {
            assert_int_equal(unlink(edit->path.text), 0); /* so that saving has to write it */
            assert_true(edit_script_run(editor, "ctrl+s"));
            FileContents saved = read_whole(edit->path.text);
            assert_true(
                spans_are_equal((Span){saved.bytes, saved.size}, (Span){file.bytes, file.size}));
            free(saved.bytes);
        }
        editor_destroy(editor);
        free(file.bytes);
    }
}

static int32_t count_of(const char *text, const char *part)
{
    int32_t count = 0;
    for (; (text = strstr(text, part)); text++)
        count++;
    return count;
}

static void check_history(const char *path, Span text, int32_t edits)
{
    Rig rig;
    rig_open(&rig, path, text);
    const bool had_map = rig.source.scene != NULL;
    for (int32_t i = 0; i < edits; i++)
        edit_at_random(&rig);
    assert_true(rig.source.scene || !had_map);
    const Span edited = text_of(&rig);
    assert_int_equal(count_of(edited.start, "# kept"), count_of(text.start, "# kept"));
    if (count_of(text.start, "\n") == count_of(text.start, "\r\n") && strchr(text.start, '\n'))
        assert_int_equal(count_of(edited.start, "\n"), count_of(edited.start, "\r\n"));
    const uint64_t hash = hash_bytes(HASH_START, edited.start, edited.length);
    int32_t steps = 0;
    while (document_undo(rig.source.document))
        steps++;
    if (!spans_are_equal(text_of(&rig), text))
        fail_msg("undoing does not restore %s", path);
    for (; steps > 0; steps--)
        assert_true(document_redo(rig.source.document));
    assert_true(hash_bytes(HASH_START, text_of(&rig).start, text_of(&rig).length) == hash);
    rig_close(&rig);
}

TEST(undoing_everything_restores_the_text)
{
    for (size_t i = 0; i < scenes.gl_pathc; i++) {
        FileContents file = read_whole(scenes.gl_pathv[i]);
        dice.state = i;
        check_history(scenes.gl_pathv[i], (Span){file.bytes, file.size}, 6);
        free(file.bytes);
    }
}

TEST(comments_and_line_ends_survive_too)
{
    for (uint64_t seed = 0; seed < 40; seed++) {
        dice.state = seed;
        check_history("test.cub", span_of(AWKWARD[seed % ARRAY_COUNT(AWKWARD)]), 20);
    }
}

static bool is_plain_floor(const Scene *scene, Cell cell)
{
    return scene_tile_id(scene, cell.x, cell.y) == SYMBOL_FLOOR && !cell_equal(cell, scene->spawn);
}

/* One rectangle is painted or raised; the reader then says what became of every cell. */
static void check_rectangle(Rig *rig, bool raises)
{
    Rig old;
    rig_open(&old, "test.cub", text_of(rig));
    Workbench *bench = &rig->bench;
    const Cell origin = bench->origin, from = some_cell(rig, 3), to = near(from);
    const CellRange box = cell_range_between(from, to);
    workbench_step_to(bench, from);
    workbench_select_to(bench, to);
    const bool paints_wall = random_between(&dice, 0, 2) == 0;
    workbench_obey(bench, raises ? DO_LOWER : DO_BRUSH + paints_wall);
    if (!raises)
        workbench_press(bench, false);
    const Cell shift = cell_subtract(bench->origin, origin);
    FOR_EACH_CELL (cell, cell_range_union(old.source.symbols.box, box)) {
        const Cell now = cell_add(cell, shift);
        const uint8_t was = source_symbol(&old.source, cell);
        const bool is_inside = cell_range_holds(box, cell);
        if (is_inside && !raises && !symbol_is_spawn(was))
            assert_int_equal(source_symbol(&rig->source, now), paints_wall ? '1' : '0');
        else if (was == SYMBOL_VOID && source_symbol(&rig->source, now) == SYMBOL_FLOOR)
            assert_false(source_is_beside_void(&rig->source, now));
        else if (cell_range_holds(old.source.symbols.box, cell) &&
                 !old.source.uses[was].is_waypoint)
            assert_int_equal(source_symbol(&rig->source, now), was);
        if (!is_plain_floor(old.source.scene, cell) || !is_plain_floor(rig->source.scene, now))
            continue;
        const Terrain *before = scene_terrain_at(old.source.scene, cell.x, cell.y);
        const Terrain *after = scene_terrain_at(rig->source.scene, now.x, now.y);
        assert_int_equal(after->bottom, before->bottom - (raises && is_inside));
        assert_int_equal(after->top, before->top);
    }
    rig_close(&old);
}

TEST(an_edit_changes_its_own_cells_and_no_others)
{
    for (uint64_t seed = 0; seed < 40; seed++) {
        Rig rig;
        dice.state = seed;
        rig_open(&rig, "test.cub", span_of(AWKWARD[seed % ARRAY_COUNT(AWKWARD)]));
        for (int32_t i = 0; i < 24; i++)
            check_rectangle(&rig, i % 3 > 0);
        rig_close(&rig);
    }
}

static bool passes_strict(const char *path, Span text)
{
    Diagnostics diagnostics = {0};
    Scene *scene = scene_parse(path, text.start, text.length,
                               &(SceneOptions){.strict = true, .text_only = true}, &diagnostics);
    diagnostics_free(&diagnostics);
    scene_destroy(scene);
    return scene != NULL;
}

TEST(plain_tools_keep_a_plain_scene_strict)
{
    int32_t tried = 0;
    for (size_t i = 0; i < scenes.gl_pathc; i++) {
        FileContents file = read_whole(scenes.gl_pathv[i]);
        const Span text = {file.bytes, file.size};
        Rig rig;
        rig_open(&rig, scenes.gl_pathv[i], text);
        dice.state = i;
        for (int32_t edit = 0; edit < 20 && passes_strict(scenes.gl_pathv[i], text); edit++) {
            workbench_step_to(&rig.bench, some_cell(&rig, 3));
            workbench_obey(&rig.bench, DO_BRUSH + random_between(&dice, 0, 1));
            workbench_obey(&rig.bench, DO_TOOL + random_between(&dice, TOOL_CELL, TOOL_ROOM));
            workbench_press(&rig.bench, false);
            workbench_step_to(&rig.bench, near(rig.bench.aim.cell));
            workbench_press(&rig.bench, false);
            workbench_obey(&rig.bench, DO_CLOSE_MAP);
            if (!passes_strict(scenes.gl_pathv[i], text_of(&rig)))
                fail_msg("%s became\n%s", scenes.gl_pathv[i], text_of(&rig).start);
            tried++;
        }
        rig_close(&rig);
        free(file.bytes);
    }
    assert_true(tried > 0);
}

/* All round, from where play would start. */
static uint64_t hash_views(Level *level)
{
    enum { WIDTH = 64, HEIGHT = 48 };
    static uint32_t pixels[WIDTH * HEIGHT];
    Error error;
    Renderer *renderer = renderer_create(kernels_find("auto", &error), NULL, &error);
    Overlay *overlay = overlay_create(1, &error);
    const Vec2 place = level_game(level)->player.pose.position;
    uint64_t hash = game_hash(level_game(level));
    for (int32_t turn = 0; turn < 4; turn++) {
        const Camera camera = {fixed_to_float(place.x), fixed_to_float(place.y),
                               90.0f * (float)turn, .fov = 100, .eye_height = 0.5f};
        const View view = level_view(
            level, &(Viewpoint){WIDTH, HEIGHT, .fov = 100, .world_only = true, .camera = &camera},
            overlay);
        renderer_draw(renderer, &view, WIDTH, HEIGHT, ROTATION_0,
                      &(Surface){(uint8_t *)pixels, WIDTH, HEIGHT, WIDTH * 4, PIXEL_XRGB8888});
        hash = hash_bytes(hash, pixels, sizeof pixels);
    }
    overlay_destroy(overlay);
    renderer_destroy(renderer);
    return hash;
}

/* The screen keeps its pictures from edit to edit; a file is loaded from nothing. */
static void the_saved_file_loads_as_what_was_on_screen(void **state)
{
    EditFixture *edit = *state;
    int32_t compared = 0;
    for (uint64_t seed = 0; seed < 6; seed++) {
        Rig rig;
        Preview preview = {0};
        Error error;
        dice.state = seed;
        rig_open(&rig, edit->path.text, span_of(AWKWARD[seed % ARRAY_COUNT(AWKWARD)]));
        for (int32_t i = 0; i < 8; i++) {
            edit_at_random(&rig);
            assert_true(preview_update(&preview, &rig.source, false, &error));
        }
        SceneFile *file = scene_file_open(edit->path.text, NULL, &error);
        assert_int_equal(scene_file_save(file, edit->path.text, text_of(&rig), false, &error),
                         SAVE_DONE);
        scene_file_close(file);

        Diagnostics diagnostics = {0};
        Scene *scene =
            scene_load(edit->path.text,
                       &(SceneOptions){.keep_unplayable = true, .data_folder = "."}, &diagnostics);
        assert_int_equal(diagnostics.totals[SEVERITY_ERROR],
                         preview.diagnostics.totals[SEVERITY_ERROR]);
        diagnostics_free(&diagnostics);
        if (preview.level) {
            Game *game = game_create(scene, &level_game(preview.level)->options, &error);
            Level *loaded =
                level_create(scene, game, NULL, &(LevelTools){.data_folder = "."}, &error);
            assert_true(hash_views(loaded) == hash_views(preview.level));
            level_destroy(loaded);
            compared++;
        } else {
            scene_destroy(scene);
        }
        preview_free(&preview);
        rig_close(&rig);
    }
    assert_true(compared > 3);
}

/* Whatever is pressed, in whatever panel, the editor draws and can undo it. */
static void any_keys_can_be_undone(void **state)
{
    static const char *const KEYS[] = {
        "up",  "down", "left", "right", "shift+right", "shift+down", "space", "enter",  "escape",
        "tab", "b",    "f1",   "f2",    "f3",          "delete",     "0",     "1",      "2",
        "3",   "4",    "7",    "8",     "j",           "g",          "m",     "y",      "ctrl+v",
        "t",   "i",    "a",    "e",     "w",           "o",          "f",     "v",      "l",
        "n",   "k",    "x",    "z",     "u",           "page-up",    "end",   "escape", "'#\"%"};
    EditFixture *edit = *state;
    for (uint64_t seed = 0; seed < ARRAY_COUNT(AWKWARD); seed++) {
        const char *text = AWKWARD[seed % ARRAY_COUNT(AWKWARD)];
        dice.state = seed;
        Error error;
        desk_write(edit->desk, "scene.cub", text);
        Editor *editor = editor_create(
            &(EditorConfig){edit->path.text, .scene_options.data_folder = ".", .fov = 66}, &error);
        for (int32_t i = 0; i < 250; i++) {
            assert_true(
                edit_script_run(editor, KEYS[random_between(&dice, 0, ARRAY_COUNT(KEYS) - 1)]));
            editor_view(editor, ui_begin(edit->ui));
            if (editor_status(editor).has_quit || ui_shows(edit->ui, "Save and quit") ||
                ui_shows(edit->ui, "The path of"))
                edit_script_run(editor, "escape");
        }
        edit_script_run(editor, "escape*4 u*300");
        assert_true(editor_status(editor).has_quit || strcmp(editor_text(editor).start, text) == 0);
        editor_destroy(editor);
    }
}

int main(int count, char **paths)
{
    const struct CMUnitTest on_scenes[] = {
        EDIT_TEST(open_then_save_changes_no_byte),
        cmocka_unit_test(undoing_everything_restores_the_text),
        cmocka_unit_test(plain_tools_keep_a_plain_scene_strict),
    };
    const struct CMUnitTest others[] = {
        cmocka_unit_test(comments_and_line_ends_survive_too),
        cmocka_unit_test(an_edit_changes_its_own_cells_and_no_others),
        EDIT_TEST(the_saved_file_loads_as_what_was_on_screen),
        EDIT_TEST(any_keys_can_be_undone),
    };
    if (count > 1) {
        scenes = (glob_t){.gl_pathc = (size_t)count - 1, .gl_pathv = paths + 1};
        return cmocka_run_group_tests(on_scenes, NULL, NULL);
    }
    if (glob("maps/*.cub", 0, NULL, &scenes) != 0)
        return 1;
    const int failures =
        cmocka_run_group_tests(on_scenes, NULL, NULL) + cmocka_run_group_tests(others, NULL, NULL);
    globfree(&scenes);
    return failures;
}
