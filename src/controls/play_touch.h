/* In play: fingers walk on the left half, turn on the right, and tap buttons. */
#ifndef CUB3D_CONTROLS_PLAY_TOUCH_H
#define CUB3D_CONTROLS_PLAY_TOUCH_H

#include "glass.h"
#include "play_keys.h"

/* All zero has no finger down. */
typedef struct {
    Contact fingers[INPUT_TOUCH_COUNT];
    BindAction buttons[INPUT_TOUCH_COUNT]; /* on which each landed, or BIND_COUNT */
    bool is_armed;
} PlayTouch;

/* Takes a touch event, and returns the action that it has tapped, or BIND_COUNT. */
BindAction play_touch_take(PlayTouch *touch, PlayKeys *play, const Glass *glass,
                           const InputEvent *event);

/* Adds the walking, running and firing that fingers ask for. */
void play_touch_tick(const PlayTouch *touch, const Glass *glass, Actions *actions);

TouchControls play_touch_controls(const PlayTouch *touch, const PlayKeys *play, const Glass *glass);

void play_touch_release_device(PlayTouch *touch, uint32_t device);
void play_touch_release_all(PlayTouch *touch);

#endif
