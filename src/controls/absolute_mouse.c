#include "absolute_mouse.h"

/* Some panels report where a finger is just before they report that it is down. */
enum { HOVERS_OF_A_TABLET = 2 };

static bool is_panel(const AbsoluteMouse *mouse, AbsoluteMouseChoice choice)
{
    return choice == ABSOLUTE_MOUSE_AUTO ? mouse->kind != DEVICE_TABLET
                                         : choice == ABSOLUTE_MOUSE_TOUCH;
}

static bool become_touch(const AbsoluteMouse *mouse, InputKind kind, InputEvent *event)
{
    *event = (InputEvent){.kind = kind,
                          .device = event->device,
                          .time_us = event->time_us,
                          .x = mouse->x,
                          .y = mouse->y};
    return true;
}

static bool take_move(AbsoluteMouse *mouse, AbsoluteMouseChoice choice, InputEvent *event)
{
    mouse->x = event->x;
    mouse->y = event->y;
    if (mouse->is_touching)
        return become_touch(mouse, INPUT_TOUCH_MOVE, event);
    bool is_hovering = event->value == 0;
    if (mouse->kind != DEVICE_ABSOLUTE_MOUSE || choice != ABSOLUTE_MOUSE_AUTO || !is_hovering)
        return !is_panel(mouse, choice);
    if (++mouse->hovers == HOVERS_OF_A_TABLET)
        mouse->kind = DEVICE_TABLET;
    else
        event->kind = INPUT_POINTER_ENTER;
    return true;
}

bool absolute_mouse_take(AbsoluteMouse *mouse, AbsoluteMouseChoice choice, InputEvent *event)
{
    if (event->kind == INPUT_POINTER || event->kind == INPUT_POINTER_ENTER)
        return take_move(mouse, choice, event);
    if (event->code != INPUT_MOUSE_LEFT)
        return true;
    mouse->hovers = 0;
    bool was_touching = mouse->is_touching;
    mouse->is_touching = event->kind == INPUT_PRESS && is_panel(mouse, choice);
    if (mouse->is_touching || was_touching)
        become_touch(mouse, mouse->is_touching ? INPUT_TOUCH_DOWN : INPUT_TOUCH_UP, event);
    return true;
}
