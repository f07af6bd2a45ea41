#include "edit_keys.h"

#include <string.h>

static void push(EditKeys *edit, EditInput input)
{
    edit->awaits_text =
        edit->count < EDIT_QUEUE_CAPACITY && input.kind == EDIT_KEY_DOWN && !input.character;
    if (edit->count < EDIT_QUEUE_CAPACITY)
        edit->queue[edit->count++] = input;
}

/* A key brings its own modifiers; a mouse may not know of the keyboard's. */
static EditInput pointer_input(EditInputKind kind, const Held *held, TouchSpot pointer)
{
    return (EditInput){
        .kind = kind,
        .shift =
            held_is_down(held, INPUT_KEY_LEFT_SHIFT) || held_is_down(held, INPUT_KEY_RIGHT_SHIFT),
        .ctrl = held_is_down(held, INPUT_KEY_LEFT_CTRL) || held_is_down(held, INPUT_KEY_RIGHT_CTRL),
        .x = pointer.x,
        .y = pointer.y,
    };
}

static void take_text(EditKeys *edit, uint32_t character, TouchSpot pointer)
{
    if (edit->awaits_text)
        edit->queue[edit->count - 1].character = character;
    else
        push(edit,
             (EditInput){
                 .kind = EDIT_KEY_DOWN, .character = character, .x = pointer.x, .y = pointer.y});
    edit->awaits_text = false;
}

void edit_keys_take(EditKeys *edit, const Held *held, const ButtonLayout *layout,
                    const InputEvent *event, TouchSpot pointer)
{
    bool is_up = event->kind == INPUT_RELEASE;
    InputFamily family = input_code_family(event->code);
    EditInput input = {.kind = is_up ? EDIT_KEY_UP : EDIT_KEY_DOWN, .x = pointer.x, .y = pointer.y};
    if (event->kind == INPUT_TEXT) {
        take_text(edit, (uint32_t)event->value, pointer);
        return;
    }
    if (family == INPUT_FAMILY_MOUSE)
        input = pointer_input(is_up ? EDIT_BUTTON_UP : EDIT_BUTTON_DOWN, held, pointer);
    else if (family != INPUT_FAMILY_KEYBOARD)
        return;
    input.code = layout_key(layout, event->code);
    input.place = event->code;
    input.repeat = event->kind == INPUT_REPEAT;
    input.shift |= (event->modifiers & INPUT_MODIFIER_SHIFT) != 0;
    input.ctrl |= (event->modifiers & INPUT_MODIFIER_CTRL) != 0;
    input.timed = event->timed;
    push(edit, input);
}

void edit_keys_point(EditKeys *edit, const Held *held, TouchSpot pointer, TouchSpot movement)
{
    EditInput input = pointer_input(EDIT_POINTER, held, pointer);
    input.dx = movement.x;
    input.dy = movement.y;
    push(edit, input);
}

void edit_keys_end_run(EditKeys *edit)
{
    edit->awaits_text = false;
}

bool edit_keys_next(EditKeys *edit, EditInput *input)
{
    if (edit->count == (edit->awaits_text ? 1 : 0))
        return false;
    *input = edit->queue[0];
    memmove(edit->queue, edit->queue + 1, --edit->count * sizeof *input);
    return true;
}
