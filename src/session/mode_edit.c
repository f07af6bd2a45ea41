/* The editor, and the way from it into play and back. */
#include "cub3d/edit/editor.h"
#include "mode.h"

typedef struct {
    Editor *editor;
} OpenEditor;

static bool open_editor(void *state, const Parts *parts, Error *error)
{
    const SessionConfig *session = parts->config;
    const EditorConfig config = {
        .path = session->edited_path,
        .state_folder = session->state_folder,
        .scene_options = session->scene_options,
        .fov = local_player_fov(parts->player),
    };
    OpenEditor *edit = state;
    edit->editor = editor_create(&config, error);
    return edit->editor != NULL;
}

static void close_editor(void *state, const Parts *parts)
{
    (void)parts;
    OpenEditor *edit = state;
    editor_destroy(edit->editor);
    edit->editor = NULL;
}

static void enter(void *state, const Parts *parts, Transition how, Transition from)
{
    (void)state, (void)how, (void)from;
    local_player_forget(parts->player);
    level_destroy(playthrough_swap_level(parts->playthrough, NULL));
    controls_set_mode(local_player_controls(parts->player), CONTROLS_EDIT);
}

static Transition handle(void *state, const Parts *parts, const InputEvent *event)
{
    (void)event;
    Editor *editor = ((OpenEditor *)state)->editor;
    for (Command command; local_player_next_command(parts->player, &command);)
        continue;
    for (EditInput input; controls_next_edit_input(local_player_controls(parts->player), &input);)
        editor_handle(editor, &input);
    local_player_mark_stale(parts->player, editor_status(editor).wants_frame);
    Level *level = editor_take_level(editor);
    if (!level)
        return go_to(editor_status(editor).has_quit ? MODE_QUIT : MODE_SAME);
    playthrough_swap_level(parts->playthrough, level);
    local_player_notify(parts->player, NOTICE_HINT, "{quit} goes back to the editor.");
    return go_to(MODE_PLAY);
}

static Transition tick(void *state, const Parts *parts)
{
    Editor *editor = ((OpenEditor *)state)->editor;
    editor_tick(editor);
    local_player_mark_stale(parts->player, editor_status(editor).wants_frame);
    return go_to(MODE_SAME);
}

static View draw(void *state, const Parts *parts, const SessionFrame *frame)
{
    (void)frame;
    return editor_view(((OpenEditor *)state)->editor, local_player_canvas(parts->player));
}

static ModeStatus status(const void *state, const Parts *parts)
{
    (void)parts;
    const Editor *editor = ((const OpenEditor *)state)->editor;
    const EditorStatus now = editor ? editor_status(editor) : (EditorStatus){0};
    return (ModeStatus){.wants_ticks = now.wants_ticks || now.wants_frame};
}

const Mode EDIT_MODE = {sizeof(OpenEditor), .open = open_editor, .close = close_editor,
                        .enter = enter,     .handle = handle,    .tick = tick,
                        .draw = draw,       .status = status};
