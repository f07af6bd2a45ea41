/* The settings of a thing, of a selection or of the whole scene. The rows of a thing are those that
 * the scene reader's table gives its kind. */
#ifndef CUB3D_EDIT_SETTINGS_PANEL_H
#define CUB3D_EDIT_SETTINGS_PANEL_H

#include "brush.h"
#include "cub3d/scene/settings.h"
#include "notice.h"
#include "text_field.h"

enum { PANEL_MOST_ROWS = 64 };

typedef enum {
    PANEL_STAYS,
    PANEL_WANTS_PICTURE, /* answer with settings_panel_take_picture */
    PANEL_WANTS_PATROL,
    PANEL_IGNORES, /* it has no use for the key */
} PanelResult;

/* Starts zeroed. */
typedef struct {
    Source *source;
    EditorNotice *notice;
    bool is_of_scene;
    CellRange box;
    Cell cell;         /* whose values are shown */
    bool is_for_alike; /* changes go to every cell with its character */
    const SceneSetting *rows[PANEL_MOST_ROWS];
    List list;
    TextField field;
} SettingsPanel;

/* With a NULL `box`, the scene's. False, with a notice, if there is nothing there. */
bool settings_panel_open(SettingsPanel *panel, Source *source, EditorNotice *notice,
                         const CellRange *box, Cell cell);
void settings_panel_close(SettingsPanel *panel);

PanelResult settings_panel_handle(SettingsPanel *panel, const EditInput *key);
void settings_panel_take_picture(SettingsPanel *panel, const Brush *picture);

/* Takes its place off the right of `room`. */
Box settings_panel_place(const Widgets *widgets, Box *room);
void settings_panel_draw(SettingsPanel *panel, Widgets *widgets, Box place);

#endif
