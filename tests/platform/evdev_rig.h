/* One device as its kernel driver describes it, and what the game makes of its events. libevdev's
 * reads and grabs are replaced at link time. */
#ifndef TESTS_PLATFORM_EVDEV_RIG_H
#define TESTS_PLATFORM_EVDEV_RIG_H

#include "../../platform/evdev/node.h"
#include "cub3d/controls/devices.h"
#include "unit.h"

#define STICKS(range) "ABS_X=" range " ABS_Y=" range " "
#define RIG_TEST(name) cmocka_unit_test_setup_teardown(name, rig_set_up, rig_clean_up)

typedef struct {
    Node node;
    Settings settings;
    Devices *devices;
    bool is_grabbed;
} Rig;

extern Rig rig;

int rig_set_up(void **state);
int rig_clean_up(void **state);

/* Words are codes, properties and "keyboard"; an axis is CODE=MINIMUM:MAXIMUM:VALUE:FUZZ, and
 * "gamepad=N" or "joystick=N" are the buttons that hid-generic makes. Returns the device's roles.
 */
const char *plug(int vendor, const char *description);

/* Words are CODE=VALUE, "." for SYN_REPORT and "gone". What follows SYN_DROPPED, up to "synced", is
 * the difference that libevdev makes up. Reports are a quarter of a second apart. Returns what the
 * game is told, with positions in percent. */
const char *send(const char *events);

#endif
