/* The panels that lie over the scene and take the keys, one at a time. */
#ifndef CUB3D_EDIT_DIALOGS_H
#define CUB3D_EDIT_DIALOGS_H

#include "brush_palette.h"
#include "preview.h"
#include "settings_panel.h"
#include "text_panel.h"
#include "workbench.h"

typedef enum {
    DIALOG_NONE,
    DIALOG_MENU,
    DIALOG_PALETTE,
    DIALOG_SETTINGS,
    DIALOG_PICTURE, /* the palette, for a row of the settings */
    DIALOG_TEXT,
} Dialog;

/* Starts zeroed, but for the first two. */
typedef struct {
    Workbench *bench;
    Thumbnails *thumbnails;
    Dialog open;
    List menu;
    BrushPalette palette;
    SettingsPanel settings;
    TextPanel text;
} Dialogs;

void dialogs_free(Dialogs *dialogs);
void dialogs_close(Dialogs *dialogs);

/* False if the command opens none. */
bool dialogs_obey(Dialogs *dialogs, EditCommand command);

/* From 1. */
void dialogs_show_line(Dialogs *dialogs, int32_t line);

/* For while one is open. Returns what the key asks of the editor as a whole, or DO_NOTHING. */
EditCommand dialogs_handle(Dialogs *dialogs, const EditInput *key);

bool dialogs_are_typing(const Dialogs *dialogs);

/* What is left of `room` for the scene. */
Box dialogs_leave_room(const Dialogs *dialogs, const Widgets *widgets, Box room);
void dialogs_draw(Dialogs *dialogs, Widgets *widgets, Box room, const Preview *preview);

#endif
