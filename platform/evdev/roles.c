#include "roles.h"

#include <stdio.h>
#include <string.h>

#include "cub3d/base/array.h"

/* Makers of devices that their capabilities do not tell apart. */
static const struct {
    uint16_t vendor;
    uint32_t role;
    DeviceKind kind;
} MAKERS[] = {
    {0x04e7, ROLE_POINTER, DEVICE_TOUCH_PANEL},  /* Elo */
    {0x0596, ROLE_POINTER, DEVICE_TOUCH_PANEL},  /* MicroTouch */
    {0x0dfc, ROLE_POINTER, DEVICE_TOUCH_PANEL},  /* General Touch */
    {0x0eef, ROLE_POINTER, DEVICE_TOUCH_PANEL},  /* eGalax */
    {0x14e1, ROLE_POINTER, DEVICE_TOUCH_PANEL},  /* PenMount */
    {0x1bfd, ROLE_POINTER, DEVICE_TOUCH_PANEL},  /* TouchPack */
    {0x0627, ROLE_POINTER, DEVICE_TABLET},       /* QEMU */
    {0x0e0f, ROLE_POINTER, DEVICE_TABLET},       /* VMware */
    {0x80ee, ROLE_POINTER, DEVICE_TABLET},       /* VirtualBox */
    {0xd209, ROLE_KEYBOARD, DEVICE_KEY_ENCODER}, /* Ultimarc */
};

static unsigned count_keys(const struct libevdev *device, unsigned first, unsigned last)
{
    unsigned count = 0;
    for (unsigned code = first; code <= last; code++)
        count += has_key(device, code);
    return count;
}

static uint32_t key_role(const struct libevdev *device)
{
    if (count_keys(device, KEY_ESC, KEY_S) == KEY_S)
        return ROLE_KEYBOARD;
    return count_keys(device, KEY_ESC, KEY_DELETE) > 0 ? ROLE_BUTTONS : 0;
}

/* A USB remote's arrows and its Back key are often on different nodes. */
static bool has_remote_keys(const struct libevdev *device)
{
    return has_key(device, KEY_BACK) || has_key(device, KEY_EXIT) || has_key(device, KEY_OK);
}

static uint32_t pad_role(const struct libevdev *device)
{
    if (libevdev_has_property(device, INPUT_PROP_DIRECT))
        return 0;
    if (has_key(device, BTN_JOYSTICK - 1))
        return 0; /* a mouse whose many buttons run on into the joystick's codes */
    if (count_keys(device, BTN_GAMEPAD, BTN_THUMBR) +
            count_keys(device, BTN_DPAD_UP, BTN_DPAD_RIGHT) >
        0)
        return ROLE_GAMEPAD;
    return count_keys(device, BTN_JOYSTICK, BTN_DEAD) > 0 ? ROLE_JOYSTICK : 0;
}

static uint32_t absolute_role(const struct libevdev *device)
{
    bool has_contacts = has_axis(device, ABS_MT_POSITION_X) && has_axis(device, ABS_MT_POSITION_Y);
    if (!has_contacts && !(has_axis(device, ABS_X) && has_axis(device, ABS_Y)))
        return 0;
    if (libevdev_has_property(device, INPUT_PROP_DIRECT))
        return ROLE_TOUCHSCREEN;
    if (has_key(device, BTN_TOOL_FINGER))
        return ROLE_TOUCHPAD;
    /* Apple's mouse follows the fingers on its back. */
    if (has_contacts && !libevdev_has_event_code(device, EV_REL, REL_X) &&
        !libevdev_has_property(device, INPUT_PROP_POINTER) && !has_axis(device, ABS_RESERVED))
        return ROLE_TOUCHSCREEN;
    if (has_axis(device, ABS_X) && (has_key(device, BTN_LEFT) || has_key(device, BTN_TOOL_PEN)))
        return ROLE_POINTER;
    return has_key(device, BTN_TOUCH) || has_axis(device, ABS_PRESSURE) ? ROLE_TOUCHSCREEN : 0;
}

uint32_t roles_of(const struct libevdev *device)
{
    if (libevdev_has_property(device, INPUT_PROP_ACCELEROMETER))
        return 0;
    if (libevdev_get_id_bustype(device) == BUS_CEC)
        return ROLE_REMOTE;
    bool is_mouse = libevdev_has_event_code(device, EV_REL, REL_X) &&
                    libevdev_has_event_code(device, EV_REL, REL_Y) && has_key(device, BTN_LEFT);
    uint32_t pad = pad_role(device);
    uint32_t roles =
        key_role(device) | (is_mouse ? ROLE_MOUSE : 0) | (pad ? pad : absolute_role(device));
    return roles == 0 && has_remote_keys(device) ? ROLE_REMOTE : roles;
}

RoleNames roles_names(uint32_t roles)
{
    static const char *const NAMES[] = {"keyboard",    "buttons",          "TV remote",
                                        "mouse",       "absolute pointer", "touchpad",
                                        "touchscreen", "gamepad",          "joystick"};
    RoleNames names = {""};
    for (int32_t bit = 0; bit < ARRAY_COUNT(NAMES); bit++) {
        size_t used = strlen(names.text);
        if (roles & 1u << bit)
            snprintf(names.text + used, sizeof names.text - used, "%s%s", used ? ", " : "",
                     NAMES[bit]);
    }
    return names;
}

DeviceKind roles_device_kind(const struct libevdev *device)
{
    uint32_t roles = roles_of(device);
    if (roles & (ROLE_GAMEPAD | ROLE_JOYSTICK))
        return DEVICE_CONTROLLER;
    if (roles & ROLE_TOUCHSCREEN)
        return DEVICE_TOUCHSCREEN;
    for (int32_t i = 0; i < ARRAY_COUNT(MAKERS); i++)
        if (MAKERS[i].vendor == libevdev_get_id_vendor(device) && (roles & MAKERS[i].role))
            return MAKERS[i].kind;
    if (roles & ROLE_POINTER)
        return has_key(device, BTN_TOOL_PEN) ? DEVICE_TABLET : DEVICE_ABSOLUTE_MOUSE;
    bool has_mame_keys = has_key(device, KEY_LEFTCTRL) && has_key(device, KEY_UP);
    return (roles & ROLE_BUTTONS) && has_mame_keys ? DEVICE_KEY_ENCODER : DEVICE_KEYBOARD;
}

bool roles_may_be_a_ghost(const struct libevdev *device)
{
    return has_key(device, KEY_MUTE) || (roles_of(device) & (ROLE_KEYBOARD | ROLE_MOUSE));
}

static const char *serial_of(const struct libevdev *device)
{
    return libevdev_get_uniq(device) ? libevdev_get_uniq(device) : "";
}

bool roles_is_pads_touchpad(const struct libevdev *touchpad, const struct libevdev *pad)
{
    if (libevdev_get_id_vendor(touchpad) == VENDOR_SONY) /* it makes no other kind */
        return true;
    return libevdev_get_id_vendor(pad) != 0 &&
           libevdev_get_id_vendor(pad) == libevdev_get_id_vendor(touchpad) &&
           libevdev_get_id_product(pad) == libevdev_get_id_product(touchpad) &&
           strcmp(serial_of(pad), serial_of(touchpad)) == 0 && pad_role(pad) == ROLE_GAMEPAD &&
           !roles_may_be_a_ghost(pad);
}

/* logind listens to switches and power buttons. Nearly every keyboard claims a power key, though.
 */
bool roles_allow_grab(const struct libevdev *device)
{
    uint32_t roles = roles_of(device);
    if (libevdev_has_event_type(device, EV_SW))
        return false;
    return (roles & ROLE_KEYBOARD) || ((roles & ROLE_BUTTONS) && !has_key(device, KEY_POWER));
}
