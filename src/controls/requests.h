/* Ways to the set-up screens for someone whose device cannot work the menus yet. */
#ifndef CUB3D_CONTROLS_REQUESTS_H
#define CUB3D_CONTROLS_REQUESTS_H

#include "cub3d/controls/controls.h"
#include "glass.h"

/* Starts as zeros. */
typedef struct {
    ControlsRequest ready;
    ControlsRequest held; /* it becomes ready at `due_us`, unless it is let go */
    int64_t due_us;
    Contact finger;
} Requests;

/* After each change to a controller's controls. */
void requests_watch_controller(Requests *requests, const Controller *controller, int64_t now_us);

void requests_watch_touch(Requests *requests, const Glass *glass, const InputEvent *event);

void requests_let_go(Requests *requests);

/* Returns when to call again, or INT64_MAX. */
int64_t requests_advance(Requests *requests, int64_t now_us);

#endif
