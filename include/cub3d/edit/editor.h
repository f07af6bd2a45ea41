/* The scene editor: input and ticks go in, Views and files come out. */
#ifndef CUB3D_EDIT_EDITOR_H
#define CUB3D_EDIT_EDITOR_H

#include "cub3d/base/text.h"
#include "cub3d/controls/edit_input.h"
#include "cub3d/present/level.h"
#include "cub3d/ui/canvas.h"

typedef struct Editor Editor;

/* What it points to is borrowed for the editor's life. */
typedef struct {
    const char *path;         /* a file that does not exist starts as a small room */
    const char *state_folder; /* for drafts; NULL keeps none */
    SceneOptions scene_options;
    float fov; /* degrees */
} EditorConfig;

typedef struct {
    bool has_quit;
    bool wants_frame, wants_ticks;
} EditorStatus;

/* Fails only if the file cannot be read. A scene that is refused opens, to be mended. */
Editor *editor_create(const EditorConfig *config, Error *error);

/* Work that is neither saved nor given up is left as a draft. */
void editor_destroy(Editor *editor);

void editor_handle(Editor *editor, const EditInput *input);

/* Lets a sixtieth of a second pass. */
void editor_tick(Editor *editor);

EditorStatus editor_status(const Editor *editor);

/* Draws on a canvas that has been begun. The View lasts until the next call on the editor. */
View editor_view(Editor *editor, Canvas *canvas);

/* The level that the author has asked to play, which is now the caller's; or NULL. */
Level *editor_take_level(Editor *editor);

/* The scene as it would be saved. It lasts until the next call on the editor. */
Span editor_text(const Editor *editor);

#endif
