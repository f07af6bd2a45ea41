/* Everything that the editor can be told to do, with its keys. The same table answers the keyboard,
 * labels the buttons and fills the menu. */
#ifndef CUB3D_EDIT_COMMANDS_H
#define CUB3D_EDIT_COMMANDS_H

#include "cub3d/controls/edit_input.h"

enum { QUICK_BRUSH_COUNT = 11 };

typedef enum {
    TOOL_CELL,
    TOOL_LINE,
    TOOL_RECTANGLE,
    TOOL_ROOM,
    TOOL_FILL,
    TOOL_SELECT,
    TOOL_COUNT
} EditTool;

/* Those before DO_MENU are in the menu, in this order. */
typedef enum {
    DO_SAVE,
    DO_SAVE_AS,
    DO_PLAY,
    DO_SWITCH_VIEW,
    DO_UNDO,
    DO_REDO,
    DO_SCENE_SETTINGS,
    DO_TEXT,
    DO_NEXT_FAULT,
    DO_CLOSE_MAP,
    DO_WORK_LIGHT,
    DO_ZOOM_IN,
    DO_ZOOM_OUT,
    DO_QUIT,
    DO_PALETTE,
    DO_SETTINGS,
    DO_PICK_UP,
    DO_TURN,
    DO_CONNECT,
    DO_MOVE,
    DO_COPY,
    DO_PASTE,
    DO_CLEAR,
    DO_RAISE,
    DO_LOWER,
    DO_RAISE_CEILING,
    DO_LOWER_CEILING,
    DO_PAINT_CEILING,
    DO_MENU,
    DO_CANCEL,
    DO_PAINT,
    DO_TOOL,                         /* plus an EditTool */
    DO_BRUSH = DO_TOOL + TOOL_COUNT, /* plus the number of a quick brush */
    DO_NOTHING = DO_BRUSH + QUICK_BRUSH_COUNT,
} EditCommand;

typedef struct {
    InputCode code;
    bool shift, ctrl;
} Shortcut;

const char *command_name(EditCommand command);

/* The first of its keys, or with `is_spare` the second. Its code is INPUT_NONE if there is none. */
Shortcut command_shortcut(EditCommand command, bool is_spare);

EditCommand command_for_key(const EditInput *key);

/* As on a key's cap: "Ctrl+S". */
InputName shortcut_label(Shortcut shortcut);

static inline Shortcut shortcut_of(InputCode code)
{
    return (Shortcut){.code = code};
}

#endif
