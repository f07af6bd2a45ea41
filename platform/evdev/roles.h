/* What a device is, judged by what it can report. One node may be several things. */
#ifndef CUB3D_PLATFORM_EVDEV_ROLES_H
#define CUB3D_PLATFORM_EVDEV_ROLES_H

#include <libevdev/libevdev.h>
#include <stdbool.h>
#include <stdint.h>

#include "cub3d/base/input.h"

enum { VENDOR_SONY = 0x054c, VENDOR_NINTENDO = 0x057e };

typedef enum {
    ROLE_KEYBOARD = 1 << 0,
    ROLE_BUTTONS = 1 << 1, /* a few keys, such as buttons wired to GPIO pins */
    ROLE_REMOTE = 1 << 2,  /* such as HDMI-CEC, which exists whether or not anybody has a remote */
    ROLE_MOUSE = 1 << 3,
    ROLE_POINTER = 1 << 4, /* absolute: a tablet, a virtual mouse, or a panel posing as one */
    ROLE_TOUCHPAD = 1 << 5,
    ROLE_TOUCHSCREEN = 1 << 6,
    ROLE_GAMEPAD = 1 << 7,
    ROLE_JOYSTICK = 1 << 8, /* numbered buttons; arcade encoders too */
} DeviceRole;

typedef struct {
    char text[128];
} RoleNames;

/* Role bits; 0 for what the game has no use for. */
uint32_t roles_of(const struct libevdev *device);

RoleNames roles_names(uint32_t roles);

DeviceKind roles_device_kind(const struct libevdev *device);

/* Many keyboards have a second node for their media keys, which also claims a stick. */
bool roles_may_be_a_ghost(const struct libevdev *device);

/* Whether the touchpad is on a pad, where a thumb brushes it by accident. `pad` is any other node,
 * or the same. */
bool roles_is_pads_touchpad(const struct libevdev *touchpad, const struct libevdev *pad);

/* Whether it types on the console, and nothing but the console needs to hear it. */
bool roles_allow_grab(const struct libevdev *device);

static inline bool has_key(const struct libevdev *device, unsigned code)
{
    return libevdev_has_event_code(device, EV_KEY, code);
}

static inline bool has_axis(const struct libevdev *device, unsigned code)
{
    return libevdev_has_event_code(device, EV_ABS, code);
}

#endif
