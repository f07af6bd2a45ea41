/* What the editor is told: keys and a pointer, with no bindings between. */
#ifndef CUB3D_CONTROLS_EDIT_INPUT_H
#define CUB3D_CONTROLS_EDIT_INPUT_H

#include "cub3d/base/input.h"

typedef enum {
    EDIT_KEY_DOWN, /* its code is INPUT_NONE for a character that no known key has typed */
    EDIT_KEY_UP,
    EDIT_POINTER,
    EDIT_BUTTON_DOWN, /* a mouse's button, or a notch of its wheel; a finger is the left button */
    EDIT_BUTTON_UP,
} EditInputKind;

typedef struct {
    EditInputKind kind;
    InputCode code;     /* a key goes by what the layout prints on it; digits go by place */
    InputCode place;    /* the key as on a US keyboard, for W A S D */
    uint32_t character; /* that the key types, or 0 */
    bool repeat, shift, ctrl;
    bool timed;   /* as in InputEvent */
    float x, y;   /* of the pointer, 0 to 1 across the upright picture */
    float dx, dy; /* its movement in the same units, which the picture's edges do not stop */
} EditInput;

#endif
