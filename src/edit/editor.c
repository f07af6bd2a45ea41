/* Makes the editor's parts, and hands each key and click to the one that it is for. */
#include "cub3d/edit/editor.h"

#include <math.h>
#include <stdlib.h>

#include "bars.h"
#include "cub3d/base/file.h"
#include "cub3d/ui/cursor.h"
#include "dialogs.h"
#include "filing.h"

/* A right button that moves less than this share of the picture has clicked. */
static const float CLICK_TRAVEL = 0.01f;

struct Editor {
    SceneFile *file;
    Source source;
    EditorNotice notice;
    Filing filing;
    Workbench bench;
    Viewport viewport;
    Dialogs dialogs;
    Thumbnails thumbnails;
    Widgets widgets;

    Point pointer; /* 0 to 1 across the picture */
    bool is_painting, is_dragging;
    float drag_travel;
    int32_t next_fault;
    Level *level; /* to be played */
    bool is_stale;
};

Editor *editor_create(const EditorConfig *config, Error *error)
{
    Editor *editor = calloc(1, sizeof *editor);
    if (!editor) {
        error_no_memory(error);
        return NULL;
    }
    SceneOptions options = config->scene_options;
    options.progress = NULL;
    editor->file = scene_file_open(config->path, config->state_folder, error);
    if (!editor->file || !source_open(&editor->source, scene_file_path(editor->file),
                                      scene_file_text(editor->file), &options, error)) {
        editor_destroy(editor);
        return NULL;
    }
    filing_open(&editor->filing, editor->file, &editor->source, &editor->notice);
    workbench_open(&editor->bench, &editor->source, &editor->notice);
    viewport_open(&editor->viewport, &editor->bench, config->fov);
    editor->dialogs.bench = &editor->bench;
    editor->dialogs.thumbnails = &editor->thumbnails;
    editor->is_stale = true;
    if (!scene_file_exists(editor->file))
        notice_say(&editor->notice,
                   "a new scene. The arrows move the cursor; 1 paints wall, 0 floor");
    else if (editor->source.diagnostics.totals[SEVERITY_ERROR] > 0)
        notice_complain(&editor->notice, "this scene does not play yet: N goes to each fault");
    return editor;
}

void editor_destroy(Editor *editor)
{
    if (!editor)
        return;
    level_destroy(editor->level);
    filing_close(&editor->filing);
    thumbnails_free(&editor->thumbnails);
    dialogs_free(&editor->dialogs);
    viewport_close(&editor->viewport);
    workbench_close(&editor->bench);
    source_close(&editor->source);
    scene_file_close(editor->file);
    free(editor);
}

static bool is_asking(const Editor *editor)
{
    return editor->filing.question != QUESTION_NONE;
}

static bool is_covered(const Editor *editor)
{
    return is_asking(editor) || editor->dialogs.open != DIALOG_NONE;
}

/* A fault in the map is shown on the plan, and any other in the text. */
static void show_next_fault(Editor *editor)
{
    viewport_refresh(&editor->viewport);
    const Preview *preview = &editor->viewport.preview;
    if (preview->fault_count == 0) {
        notice_say(&editor->notice, "there are no faults");
        return;
    }
    const Fault *fault = &preview->faults[editor->next_fault++ % preview->fault_count];
    const Diagnostic *item = fault->diagnostic;
    if (fault->has_cell)
        viewport_show_cell(&editor->viewport, fault->cell);
    else if (!item->path)
        dialogs_show_line(&editor->dialogs, item->line);
    if (fault->has_cell || item->path) {
        notice_say(&editor->notice, "%s%s%s", item->path ? "legend.txt: " : "", item->message,
                   fault->has_cell ? ". F3 shows the text" : "");
        editor->notice.is_trouble = true;
    }
}

static void play(Editor *editor)
{
    Error error;
    filing_write_draft(&editor->filing);
    level_destroy(editor->level);
    editor->level =
        preview_make_trial(&editor->source, viewport_game_options(&editor->viewport), &error);
    if (!editor->level)
        notice_complain(&editor->notice, error.text);
}

static void obey(Editor *editor, EditCommand command)
{
    if (command == DO_PAINT) {
        workbench_press(&editor->bench, false);
        return;
    }
    if (workbench_obey(&editor->bench, command) || viewport_obey(&editor->viewport, command) ||
        dialogs_obey(&editor->dialogs, command))
        return;
    if (command == DO_SAVE || command == DO_SAVE_AS || command == DO_QUIT)
        filing_obey(&editor->filing, command);
    else if (command == DO_NEXT_FAULT)
        show_next_fault(editor);
    else if (command == DO_PLAY)
        play(editor);
}

static bool changes_height(EditCommand command)
{
    return command >= DO_RAISE && command <= DO_LOWER_CEILING;
}

static bool may_repeat(EditCommand command)
{
    return command == DO_UNDO || command == DO_REDO || command == DO_ZOOM_IN ||
           command == DO_ZOOM_OUT || changes_height(command);
}

/* A brush's key paints at once, but a click on its button only takes it. */
static void press_in_view(Editor *editor, const EditInput *key, bool only_chooses)
{
    const EditCommand command = command_for_key(key);
    if (viewport_handle_key(&editor->viewport, key) || (key->repeat && !may_repeat(command)))
        return;
    if (command == DO_PAINT)
        workbench_press(&editor->bench, !key->timed && !editor->bench.has_selection);
    else
        obey(editor, command);
    if (command >= DO_BRUSH && command < DO_NOTHING && !only_chooses)
        workbench_press(&editor->bench, false);
    /* A surface that is being raised stays in hand, though it moves from under the aim. */
    if (!changes_height(command) && !is_covered(editor))
        viewport_aim_again(&editor->viewport);
}

static void press(Editor *editor, const EditInput *key, bool only_chooses)
{
    const EditCommand command = command_for_key(key);
    const bool is_filing = command == DO_SAVE || command == DO_QUIT;
    editor->notice.text[0] = '\0';
    if (key->repeat && (is_filing || key_is_enter(key) || key->code == INPUT_KEY_ESCAPE))
        return;
    if (is_filing && dialogs_are_typing(&editor->dialogs))
        dialogs_handle(&editor->dialogs, &(EditInput){.code = INPUT_KEY_ENTER});
    if (is_filing)
        filing_obey(&editor->filing, command);
    else if (is_asking(editor))
        filing_handle(&editor->filing, key);
    else if (editor->dialogs.open != DIALOG_NONE)
        obey(editor, dialogs_handle(&editor->dialogs, key));
    else
        press_in_view(editor, key, only_chooses);
}

static void press_shortcut(Editor *editor, Shortcut shortcut, bool only_chooses)
{
    if (shortcut.code != INPUT_NONE)
        press(editor,
              &(EditInput){.code = shortcut.code,
                           .shift = shortcut.shift,
                           .ctrl = shortcut.ctrl,
                           .timed = true},
              only_chooses);
}

static void click(Editor *editor)
{
    const Hotspot *found = widgets_hotspot(&editor->widgets);
    if (found) {
        const Hotspot spot = *found;
        if (spot.closes_dialog && !is_asking(editor))
            dialogs_close(&editor->dialogs);
        if (spot.list)
            spot.list->chosen = spot.item;
        if (!spot.closes_dialog || !is_asking(editor))
            press_shortcut(editor, spot.key, spot.only_chooses);
    } else if (is_covered(editor)) {
        press_shortcut(editor, shortcut_of(is_asking(editor) ? INPUT_NONE : INPUT_KEY_ESCAPE),
                       false);
    } else {
        editor->is_painting = true;
        workbench_press(&editor->bench, true);
    }
}

static void turn_wheel(Editor *editor, bool is_up)
{
    if (is_covered(editor))
        press_shortcut(editor, shortcut_of(is_up ? INPUT_KEY_UP : INPUT_KEY_DOWN), false);
    else if (editor->viewport.is_flying)
        obey(editor, is_up ? DO_RAISE : DO_LOWER);
    else
        obey(editor, is_up ? DO_ZOOM_IN : DO_ZOOM_OUT);
}

static void handle_button(Editor *editor, const EditInput *input, bool is_over_scene)
{
    const bool is_down = input->kind == EDIT_BUTTON_DOWN;
    if (is_down)
        editor->notice.text[0] = '\0';
    if (input->code == INPUT_MOUSE_LEFT && is_down) {
        click(editor);
    } else if (input->code == INPUT_MOUSE_LEFT && editor->is_painting) {
        editor->is_painting = false;
        workbench_release(&editor->bench, true);
    } else if (input->code == INPUT_MOUSE_RIGHT) {
        if (!is_down && editor->is_dragging && editor->drag_travel < CLICK_TRAVEL)
            obey(editor, editor->bench.gesture == GESTURE_NONE ? DO_SETTINGS : DO_CANCEL);
        editor->is_dragging = is_down && is_over_scene;
        editor->drag_travel = 0;
    } else if (input->code == INPUT_MOUSE_MIDDLE && is_down && is_over_scene) {
        obey(editor, DO_PICK_UP);
    } else if ((input->code == INPUT_WHEEL_UP || input->code == INPUT_WHEEL_DOWN) && is_down) {
        turn_wheel(editor, input->code == INPUT_WHEEL_UP);
    }
}

static void handle_pointer(Editor *editor, const EditInput *input)
{
    Widgets *widgets = &editor->widgets;
    const Cell before = editor->bench.aim.cell;
    editor->pointer = (Point){input->x, input->y};
    widgets->pointer =
        (Point){input->x * editor->viewport.screen.x, input->y * editor->viewport.screen.y};
    widgets->has_pointer = true;
    const bool is_over_scene = !is_covered(editor) && !widgets_hotspot(widgets);
    if (input->kind == EDIT_POINTER && editor->is_dragging) {
        editor->drag_travel += fabsf(input->dx) + fabsf(input->dy);
        viewport_drag(&editor->viewport, (Point){input->dx, input->dy});
    }
    const bool is_wheel = input->code == INPUT_WHEEL_UP || input->code == INPUT_WHEEL_DOWN;
    if (is_over_scene &&
        (editor->viewport.is_flying ? !is_wheel || !editor->viewport.follows_pointer
                                    : !editor->is_dragging))
        viewport_point(&editor->viewport, editor->pointer);
    if (!cell_equal(before, editor->bench.aim.cell) && !editor->is_painting)
        editor->notice.text[0] = '\0';
    if (input->kind != EDIT_POINTER)
        handle_button(editor, input, is_over_scene);
}

void editor_handle(Editor *editor, const EditInput *input)
{
    if (editor->filing.has_quit)
        return;
    if (input->kind == EDIT_KEY_DOWN) {
        press(editor, input, false);
    } else if (input->kind == EDIT_KEY_UP) {
        if (input->code == INPUT_KEY_SPACE)
            workbench_release(&editor->bench, false);
        viewport_handle_key(&editor->viewport, input);
    } else {
        handle_pointer(editor, input);
    }
    if (is_covered(editor) || editor->level) {
        viewport_let_go(&editor->viewport);
        workbench_release(&editor->bench, false);
        editor->is_painting = editor->is_dragging = false;
    }
    workbench_follow_map(&editor->bench);
    editor->is_stale |= input->kind != EDIT_KEY_UP;
}

static bool is_in_motion(const Editor *editor)
{
    return editor->viewport.is_flying && flight_is_moving(&editor->viewport.flight);
}

void editor_tick(Editor *editor)
{
    editor->is_stale |= filing_tick(&editor->filing);
    if (is_in_motion(editor) && !is_covered(editor)) {
        viewport_tick(&editor->viewport);
        editor->is_stale = true;
    }
}

EditorStatus editor_status(const Editor *editor)
{
    return (EditorStatus){
        .has_quit = editor->filing.has_quit,
        .wants_frame = editor->is_stale || thumbnails_are_pending(&editor->thumbnails),
        .wants_ticks =
            filing_wants_ticks(&editor->filing) || (is_in_motion(editor) && !is_covered(editor)),
    };
}

View editor_view(Editor *editor, Canvas *canvas)
{
    Widgets *widgets = &editor->widgets;
    widgets->canvas = canvas;
    widgets->hotspot_count = 0;
    thumbnails_begin_frame(&editor->thumbnails);
    const Box room = dialogs_leave_room(&editor->dialogs, widgets, bars_room(canvas));
    const View view = viewport_draw(&editor->viewport, canvas, room);
    bars_draw(widgets, &(BarsContent){path_name(scene_file_path(editor->file)),
                                      filing_has_changes(&editor->filing), is_covered(editor),
                                      &editor->viewport, &editor->thumbnails});
    for (int32_t i = 0; i < widgets->hotspot_count; i++)
        widgets->hotspots[i].closes_dialog = true;
    if (is_asking(editor)) {
        widgets_veil(widgets, bars_middle(canvas));
        filing_draw(&editor->filing, widgets, bars_middle(canvas));
    } else {
        dialogs_draw(&editor->dialogs, widgets, bars_middle(canvas), &editor->viewport.preview);
    }
    cursor_draw(&(Cursor){.at = editor->pointer, .shown = widgets->has_pointer}, canvas);
    editor->is_stale = false;
    return view;
}

Level *editor_take_level(Editor *editor)
{
    Level *level = editor->level;
    editor->level = NULL;
    return level;
}

Span editor_text(const Editor *editor)
{
    return document_text(editor->source.document);
}
