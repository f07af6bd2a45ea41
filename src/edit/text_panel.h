/* The file's lines with their faults, to mend what no tool reaches. */
#ifndef CUB3D_EDIT_TEXT_PANEL_H
#define CUB3D_EDIT_TEXT_PANEL_H

#include "notice.h"
#include "preview.h"
#include "text_field.h"

/* Starts zeroed. */
typedef struct {
    Source *source;
    EditorNotice *notice;
    List list; /* of lines, and one more for the end of the file */
    TextField field;
    bool is_inserting; /* the field is a new line, before the chosen one */
} TextPanel;

/* `line` counts from 1. */
void text_panel_open(TextPanel *panel, Source *source, EditorNotice *notice, int32_t line);
void text_panel_close(TextPanel *panel);

/* False if it has no use for the key. */
bool text_panel_handle(TextPanel *panel, const EditInput *key);
void text_panel_draw(TextPanel *panel, Widgets *widgets, Box room, const Preview *preview);

#endif
