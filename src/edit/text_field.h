/* One line of text being typed. */
#ifndef CUB3D_EDIT_TEXT_FIELD_H
#define CUB3D_EDIT_TEXT_FIELD_H

#include "text_buffer.h"
#include "widgets.h"

/* All zero is closed. */
typedef struct {
    bool is_open;
    bool is_selected; /* so that typing replaces it all */
    TextBuffer text;
    int32_t caret; /* in bytes */
} TextField;

void text_field_open(TextField *field, Span text, bool is_selected);
void text_field_close(TextField *field);

/* Enter and Esc are the caller's. */
void text_field_handle(TextField *field, const EditInput *key);
void text_field_draw(const TextField *field, Widgets *widgets, Box box);

#endif
