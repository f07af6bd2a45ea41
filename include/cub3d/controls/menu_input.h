/* What a menu is told, whichever device was used. */
#ifndef CUB3D_CONTROLS_MENU_INPUT_H
#define CUB3D_CONTROLS_MENU_INPUT_H

#include "cub3d/base/input.h"

typedef enum {
    MENU_UP, /* the four directions repeat while held */
    MENU_DOWN,
    MENU_LEFT,
    MENU_RIGHT,
    MENU_ACCEPT,
    MENU_BACK,
    MENU_ZOOM_IN, /* wheel up, +, right shoulder; scrolls a list up */
    MENU_ZOOM_OUT,
    MENU_POINTER, /* the pointer has moved to x, y */
    MENU_DRAG,    /* with the button or a finger down, it has moved by dx, dy to x, y */
    MENU_TAP,     /* a click or a touch at x, y, sent on release unless it was a drag */
    MENU_OTHER,   /* a button with no meaning in menus */
    MENU_RAW,     /* while capturing: `code` was pressed */
} MenuInputKind;

typedef struct {
    MenuInputKind kind;
    InputCode code;    /* the key, button or axis behind it, or INPUT_NONE */
    float x, y;        /* 0 to 1 across the upright picture, from its top left */
    float dx, dy;      /* in the same units */
    bool is_new_touch; /* with MENU_POINTER: a finger has just landed there */
} MenuInput;

/* For "press any button". */
static inline bool menu_input_is_press(const MenuInput *input)
{
    return input->kind != MENU_POINTER && input->kind != MENU_DRAG;
}

#endif
