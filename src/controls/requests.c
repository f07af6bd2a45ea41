#include "requests.h"

enum { BUTTONS_TO_HOLD = 3, BUTTON_HOLD_US = 2000000, FINGER_HOLD_US = 5000000 };

void requests_let_go(Requests *requests)
{
    requests->held = REQUEST_NONE;
}

void requests_watch_controller(Requests *requests, const Controller *controller, int64_t now_us)
{
    if (!controller || !controller_is_unknown(controller))
        return;
    /* Who pushes the stick as well is playing. */
    bool is_held = controller_buttons_down(controller) >= BUTTONS_TO_HOLD &&
                   !controller_is_leaning(controller);
    if (is_held && requests->held == REQUEST_NONE) {
        requests->held = REQUEST_SET_UP_PAD;
        requests->due_us = now_us + BUTTON_HOLD_US;
    } else if (!is_held && requests->held == REQUEST_SET_UP_PAD) {
        requests_let_go(requests);
    }
}

void requests_watch_touch(Requests *requests, const Glass *glass, const InputEvent *event)
{
    TouchSpot spot = glass_spot(glass, event), from;
    if (event->kind == INPUT_TOUCH_DOWN && event->finger == 0) {
        requests->held = REQUEST_SET_UP_TOUCH;
        requests->due_us = event->time_us + FINGER_HOLD_US;
        requests->finger = contact_start(event->device, spot);
    } else if (event->kind != INPUT_TOUCH_MOVE ||
               contact_move(&requests->finger, glass, spot, &from)) {
        requests_let_go(requests);
    }
}

int64_t requests_advance(Requests *requests, int64_t now_us)
{
    if (requests->held != REQUEST_NONE && now_us >= requests->due_us) {
        requests->ready = requests->held;
        requests_let_go(requests);
    }
    return requests->held == REQUEST_NONE ? INT64_MAX : requests->due_us;
}
