/* In the editor: keys with their characters and modifiers, and a pointer with its buttons. */
#ifndef CUB3D_CONTROLS_EDIT_KEYS_H
#define CUB3D_CONTROLS_EDIT_KEYS_H

#include "cub3d/controls/edit_input.h"
#include "cub3d/controls/layout.h"
#include "cub3d/controls/touch.h"
#include "held.h"

enum { EDIT_QUEUE_CAPACITY = HELD_CAPACITY + 2 };

/* All zero holds nothing. */
typedef struct {
    EditInput queue[EDIT_QUEUE_CAPACITY];
    int32_t count;
    bool awaits_text; /* the last in the queue is a key whose character may yet come */
} EditKeys;

/* Takes a press, repeat, release or character, with the pointer's place. */
void edit_keys_take(EditKeys *edit, const Held *held, const ButtonLayout *layout,
                    const InputEvent *event, TouchSpot pointer);

void edit_keys_point(EditKeys *edit, const Held *held, TouchSpot pointer, TouchSpot movement);

/* No character follows the last key. */
void edit_keys_end_run(EditKeys *edit);

bool edit_keys_next(EditKeys *edit, EditInput *input);

#endif
