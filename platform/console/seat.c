#include "seat.h"

#include "cub3d/base/log.h"
#include "cub3d/platform/backend.h"
#include "cub3d/platform/device.h"
#include "cub3d/platform/system.h"

enum { LONGEST_KEY_WAIT = NANOSECONDS_PER_SECOND, UNLOCKING_HOLD_SECONDS = 5 };

bool console_is_local(void)
{
    return vt_locate().number != 0;
}

bool seat_open(Seat *seat, const PlatformConfig *config, Error *error)
{
    const bool is_unattended = config->kiosk || config->is_appliance;
    *seat = (Seat){.evdev = evdev_open(EVDEV_DIRECTORY, error),
                   .is_unattended = is_unattended,
                   .locked = is_unattended,
                   .hold_unlocks = config->hold_unlocks && !config->is_appliance,
                   .ctrl_c_is_a_key = config->ctrl_c_is_a_key};
    if (!seat->evdev)
        return false;
    evdev_suspend(seat->evdev);
    VtLocation location = vt_locate();
    Error cause;
    if (location.number != 0 && !(seat->vt = vt_open(location, &cause)))
        log_warning("%s; playing without terminal switching", cause.text);
    Keymap keymap;
    if (seat->vt && vt_read_keymap(seat->vt, &keymap))
        evdev_set_keymap(seat->evdev, &keymap);
    return true;
}

/* The key that ended the game would go on repeating into the shell. */
static void await_key_release(Seat *seat)
{
    int64_t deadline = system_now() + LONGEST_KEY_WAIT;
    struct pollfd input = {.fd = evdev_descriptor(seat->evdev), .events = POLLIN};
    InputEvent event;
    seat->locked = true;
    seat->hold_unlocks = false;
    seat->held_console = 0;
    while (seat->listening && seat->repeating_key != INPUT_NONE && system_now() < deadline) {
        if (!seat_next_event(seat, &event) && seat->repeating_key != INPUT_NONE)
            device_poll(&input, 1, deadline);
    }
}

void seat_close(Seat *seat)
{
    await_key_release(seat);
    vt_close(seat->vt);
    evdev_close(seat->evdev);
}

void seat_take(Seat *seat)
{
    if (seat->taken)
        return;
    seat->taken = true;
    Error cause;
    if (seat->vt && !vt_take(seat->vt, &cause)) {
        log_warning("%s; playing without terminal switching", cause.text);
        vt_close(seat->vt);
        seat->vt = NULL;
    }
    /* A grab stands in for muting, and also hides Alt+SysRq from a kiosk's visitors. */
    if (!seat->vt || seat->is_unattended)
        evdev_grab_keyboards(seat->evdev);
    seat->away = seat->vt && !vt_is_active(seat->vt);
    if (seat->away && seat->is_unattended)
        vt_activate(seat->vt);
}

bool seat_must_leave(Seat *seat)
{
    if (!seat->vt || !seat->taken)
        return false;
    /* The kernel takes the acknowledgement as consent to a switch that is already waiting. */
    if (vt_acknowledge_return(seat->vt))
        seat->away = !vt_is_active(seat->vt);
    return vt_release_asked();
}

void seat_leave(Seat *seat)
{
    seat->away = true;
    seat_update(seat, false);
    vt_release(seat->vt);
    seat->away = !vt_is_active(seat->vt);
}

void seat_update(Seat *seat, bool has_display)
{
    /* With the terminal ours, Esc and Ctrl+Alt+Fn must work while the display is gone too. */
    bool listening = seat->taken && (seat->vt ? !seat->away : has_display);
    if (listening && !seat->listening)
        evdev_resume(seat->evdev);
    if (!listening && seat->listening)
        evdev_suspend(seat->evdev);
    seat->listening = listening;

    /* Muting with no other way in would lock the user out. */
    Error advice;
    if (listening && seat->vt && !seat->muted && evdev_has_usable_input(seat->evdev, &advice)) {
        vt_mute(seat->vt);
        seat->muted = true;
    }
}

static void track_repeating_key(Seat *seat, const InputEvent *event)
{
    if (event->kind == INPUT_PRESS && event->code < INPUT_MOUSE_LEFT)
        seat->repeating_key = event->code;
    else if ((event->kind == INPUT_RELEASE && event->code == seat->repeating_key) ||
             event->kind == INPUT_RELEASE_DEVICE || event->kind == INPUT_RELEASE_ALL)
        seat->repeating_key = INPUT_NONE;
}

static void take_chord(Seat *seat, int32_t console)
{
    if (seat->vt && !seat->locked) {
        vt_switch_to(seat->vt, console);
    } else if (seat->vt && seat->hold_unlocks) {
        seat->held_console = console;
        seat->switch_at = system_now() + (int64_t)UNLOCKING_HOLD_SECONDS * NANOSECONDS_PER_SECOND;
    }
}

static bool ends_a_hold(const InputEvent *event)
{
    return (event->kind == INPUT_RELEASE && event->code < INPUT_MOUSE_LEFT) ||
           event->kind == INPUT_RELEASE_DEVICE || event->kind == INPUT_RELEASE_ALL;
}

int64_t seat_deadline(const Seat *seat)
{
    return seat->held_console != 0 ? seat->switch_at : INT64_MAX;
}

bool seat_next_event(Seat *seat, InputEvent *event)
{
    for (EvdevEvent next; evdev_next(seat->evdev, &next);) {
        if (next.kind == EVDEV_SWITCH_CONSOLE) {
            take_chord(seat, next.console);
        } else if (next.kind == EVDEV_INTERRUPT && !seat->locked && !seat->ctrl_c_is_a_key) {
            seat->interrupted = true;
        } else {
            *event = next.input;
            track_repeating_key(seat, event);
            seat->held_console = ends_a_hold(event) ? 0 : seat->held_console;
            return true;
        }
    }
    if (system_now() >= seat_deadline(seat)) {
        if (seat->vt)
            vt_switch_to(seat->vt, seat->held_console);
        seat->held_console = 0;
    }
    return false;
}
