#include "seat.h"

#include <signal.h>
#include <sys/eventfd.h>
#include <unistd.h>

#include "cub3d/platform/backend.h"
#include "cub3d/platform/signals.h"
#include "cub3d/platform/vt.h"
#include "unit.h"

/* The one seat is both the Evdev and the Vt. */
#define SEAT(handle) ((FakeSeat *)(handle))

FakeSeat fake_seat;

void fake_seat_reset(void)
{
    fake_seat = (FakeSeat){.active_terminal = OUR_TERMINAL};
}

void fake_seat_send(EvdevEvent event)
{
    fake_seat.event = event;
    if (fake_seat.listening)
        eventfd_write(fake_seat.wake, 1);
}

void fake_seat_switch(int32_t terminal)
{
    if (terminal == fake_seat.active_terminal)
        return;
    if (fake_seat.taken && fake_seat.active_terminal == OUR_TERMINAL) {
        fake_seat.switching_to = terminal;
        raise(SIGUSR1);
        return;
    }
    fake_seat.active_terminal = terminal;
    if (fake_seat.taken && terminal == OUR_TERMINAL)
        raise(SIGUSR2);
}

Platform *term_open(const PlatformConfig *config, Error *error)
{
    (void)config;
    error_set(error, "the terminal backend was chosen");
    return NULL;
}

Evdev *evdev_open(const char *directory, Error *error)
{
    (void)directory, (void)error;
    fake_seat.wake = eventfd(0, EFD_NONBLOCK);
    fake_seat.listening = true;
    return (Evdev *)&fake_seat;
}

void evdev_close(Evdev *evdev)
{
    close(SEAT(evdev)->wake);
    SEAT(evdev)->listening = false;
}

int evdev_descriptor(const Evdev *evdev)
{
    return SEAT(evdev)->wake;
}

bool evdev_next(Evdev *evdev, EvdevEvent *event)
{
    eventfd_t count;
    *event = SEAT(evdev)->event;
    return eventfd_read(SEAT(evdev)->wake, &count) == 0;
}

void evdev_set_keymap(Evdev *evdev, const Keymap *keymap)
{
    (void)evdev, (void)keymap;
}

bool evdev_has_usable_input(Evdev *evdev, Error *advice)
{
    return !SEAT(evdev)->no_input || error_set(advice, "no keyboard");
}

void evdev_grab_keyboards(Evdev *evdev)
{
    SEAT(evdev)->grab_asked = true;
}

void evdev_suspend(Evdev *evdev)
{
    SEAT(evdev)->listening = false;
}

void evdev_resume(Evdev *evdev)
{
    SEAT(evdev)->listening = true;
}

void evdev_list(const char *directory, void (*visit)(void *context, const EvdevDeviceInfo *device),
                void *context)
{
    (void)directory;
    if (!fake_seat.no_input)
        visit(context, &(EvdevDeviceInfo){"/dev/input/event0", "Keys \033[2J", "keyboard", 0});
}

VtLocation vt_locate(void)
{
    return (VtLocation){.number = fake_seat.no_terminal ? 0 : OUR_TERMINAL};
}

Vt *vt_open(VtLocation location, Error *error)
{
    (void)location, (void)error;
    return (Vt *)&fake_seat;
}

void vt_close(Vt *vt)
{
    if (vt)
        SEAT(vt)->taken = SEAT(vt)->muted = false;
}

bool vt_is_active(const Vt *vt)
{
    return SEAT(vt)->active_terminal == OUR_TERMINAL;
}

/* As do_kdsk_ioctl does in K_OFF, a muted terminal would hide some characters. */
bool vt_read_keymap(const Vt *vt, Keymap *keymap)
{
    assert_false(SEAT(vt)->muted);
    *keymap = (Keymap){0};
    return true;
}

bool vt_take(Vt *vt, Error *error)
{
    signals_catch(SIGUSR1);
    signals_catch(SIGUSR2);
    SEAT(vt)->taken = !SEAT(vt)->terminal_refuses;
    return SEAT(vt)->taken || error_set(error, "cannot control the terminal");
}

void vt_mute(Vt *vt)
{
    SEAT(vt)->muted = true;
}

void vt_switch_to(Vt *vt, int32_t number)
{
    assert_true(SEAT(vt)->taken);
    fake_seat_switch(number);
}

void vt_activate(Vt *vt)
{
    vt_switch_to(vt, OUR_TERMINAL);
}

bool vt_acknowledge_return(Vt *vt)
{
    return SEAT(vt)->taken && signals_take(SIGUSR2);
}

bool vt_release_asked(void)
{
    return signals_take(SIGUSR1);
}

void vt_release(Vt *vt)
{
    FakeSeat *seat = SEAT(vt);
    assert_false(seat->listening);
    if (seat->must_be_closed_to_leave)
        assert_int_equal(seat->must_be_closed_to_leave->descriptor, -1);
    if (seat->switching_to != 0)
        seat->active_terminal = seat->switching_to;
    seat->switching_to = 0;
}
