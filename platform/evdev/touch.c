#include "touch.h"

/* A stroke across a whole touchpad is worth this many of a mouse's counts. */
enum { TOUCHPAD_WIDTH_COUNTS = 1500, TOUCHPAD_HEIGHT_COUNTS = 1000 };

static int32_t position(const struct libevdev *device, unsigned code)
{
    return axis_scaled(libevdev_get_abs_info(device, code),
                       libevdev_get_event_value(device, EV_ABS, code), INPUT_POSITION_MAX);
}

/* The kernel leaves out a coordinate that has not changed, so each begins at its present value. */
Touch touch_start(const struct libevdev *device, uint32_t role)
{
    Touch touch = {.role = role, .landed = true, .clicked = INPUT_MOUSE_LEFT};
    touch.x = touch.told_x = position(device, ABS_X);
    touch.y = touch.told_y = position(device, ABS_Y);
    return touch;
}

static void set_down(Touch *touch, bool down)
{
    touch->landed |= down && !touch->down;
    touch->down = down;
}

static void take_axis(Touch *touch, const struct libevdev *device, unsigned code, int32_t value)
{
    if (code == ABS_X)
        touch->x = position(device, code);
    else if (code == ABS_Y)
        touch->y = position(device, code);
    else if (code == ABS_PRESSURE && !has_key(device, BTN_TOUCH) && !has_key(device, BTN_LEFT))
        set_down(touch, value > libevdev_get_abs_minimum(device, code));
}

/* Most touchpads have one button; with two fingers down it is the right one. */
static void click_touchpad(Touch *touch, bool down, EventBatch *batch)
{
    if (down)
        touch->clicked = touch->two_fingers ? INPUT_MOUSE_RIGHT : INPUT_MOUSE_LEFT;
    batch_add_button(batch, touch->clicked, down);
}

static bool take_button(Touch *touch, unsigned code, bool down, EventBatch *batch)
{
    if (code == BTN_LEFT && touch->role == ROLE_TOUCHPAD) {
        click_touchpad(touch, down, batch);
    } else if (code == BTN_TOUCH || code == BTN_LEFT) {
        set_down(touch, down);
    } else if (code >= BTN_DIGI && code <= BTN_TOOL_QUADTAP) {
        /* With another tool or number of fingers, the position may be another finger's. */
        touch->landed |= touch->role != ROLE_TOUCHSCREEN;
        if (code == BTN_TOOL_DOUBLETAP)
            touch->two_fingers = down;
    } else {
        return false;
    }
    return true;
}

bool touch_take(Touch *touch, const struct libevdev *device, const struct input_event *event,
                EventBatch *batch)
{
    if (event->type == EV_ABS)
        take_axis(touch, device, event->code, event->value);
    return event->type == EV_ABS ||
           (event->type == EV_KEY && take_button(touch, event->code, event->value != 0, batch));
}

static bool has_moved(const Touch *touch)
{
    return touch->x != touch->told_x || touch->y != touch->told_y;
}

static void add_point(EventBatch *batch, InputKind kind, const Touch *touch)
{
    batch_add(batch, (InputEvent){.kind = kind,
                                  .value = touch->down || touch->told_down,
                                  .x = touch->x,
                                  .y = touch->y});
}

static void report_finger(const Touch *touch, EventBatch *batch)
{
    if (touch->told_down && (!touch->down || touch->landed))
        add_point(batch, INPUT_TOUCH_UP, touch);
    if (touch->down && touch->landed)
        add_point(batch, INPUT_TOUCH_DOWN, touch);
    else if (touch->down && has_moved(touch))
        add_point(batch, INPUT_TOUCH_MOVE, touch);
}

/* The position goes first, so that a click lands where the pointer now is. */
static void report_pointer(const Touch *touch, EventBatch *batch)
{
    if (touch->landed || has_moved(touch))
        add_point(batch, touch->landed ? INPUT_POINTER_ENTER : INPUT_POINTER, touch);
    if (touch->down != touch->told_down)
        batch_add_button(batch, INPUT_MOUSE_LEFT, touch->down);
}

/* Scaling each position, and not their difference, loses nothing of a slow stroke. */
static int32_t counts_between(int32_t from, int32_t to, int32_t counts)
{
    return to * counts / INPUT_POSITION_MAX - from * counts / INPUT_POSITION_MAX;
}

static void report_touchpad(const Touch *touch, EventBatch *batch)
{
    if (touch->down && !touch->landed && has_moved(touch))
        batch_add(batch, (InputEvent){
                             .kind = INPUT_MOTION,
                             .x = counts_between(touch->told_x, touch->x, TOUCHPAD_WIDTH_COUNTS),
                             .y = counts_between(touch->told_y, touch->y, TOUCHPAD_HEIGHT_COUNTS)});
}

void touch_report(Touch *touch, EventBatch *batch)
{
    if (touch->role == ROLE_TOUCHSCREEN)
        report_finger(touch, batch);
    else if (touch->role == ROLE_POINTER)
        report_pointer(touch, batch);
    else
        report_touchpad(touch, batch);
    touch->told_x = touch->x;
    touch->told_y = touch->y;
    touch->told_down = touch->down;
    touch->landed = false;
}
