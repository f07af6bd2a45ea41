/* Keyboards, mice, pads and touch devices, read from the kernel's event nodes as they come and go.
 *
 * A thread reads them, since the kernel's queue holds only about 5 ms of an 8 kHz mouse. Call these
 * functions from one other thread. */
#ifndef CUB3D_PLATFORM_EVDEV_H
#define CUB3D_PLATFORM_EVDEV_H

#include "cub3d/base/error.h"
#include "cub3d/platform/keymap.h"

#define EVDEV_DIRECTORY "/dev/input"

typedef struct Evdev Evdev;

typedef enum {
    EVDEV_INPUT,          /* `input` is for the game */
    EVDEV_INTERRUPT,      /* Ctrl+C */
    EVDEV_SWITCH_CONSOLE, /* Ctrl+Alt+Fn: `console` is n */
} EvdevEventKind;

typedef struct {
    EvdevEventKind kind;
    InputEvent input; /* for the other kinds, the key's press */
    int32_t console;
} EvdevEvent;

/* Opens what it can in `directory`, and watches for more. Having no device, or no such directory
 * yet, is not a failure. Nothing is grabbed. */
Evdev *evdev_open(const char *directory, Error *error);

/* Takes NULL. */
void evdev_close(Evdev *evdev);

/* Readable when evdev_next has work. Call that until it returns false before waiting again. */
int evdev_descriptor(const Evdev *evdev);

/* Never waits for input. */
bool evdev_next(Evdev *evdev, EvdevEvent *event);

/* Until this is called, keys type as on a US keyboard. */
void evdev_set_keymap(Evdev *evdev, const Keymap *keymap);

/* Whether the player could leave the game if the console's keyboard were muted. If not, `advice`
 * gives the cause and the fix. */
bool evdev_has_usable_input(Evdev *evdev, Error *advice);

/* Keeps keyboards, present and future, from every other reader: for when the console cannot be
 * muted. Each is taken once its keys are up, or after a second if one stays down. */
void evdev_grab_keyboards(Evdev *evdev);

/* For the time spent on another console: grabs are let go, evdev_next gives one
 * INPUT_RELEASE_ALL, and all that is done to the devices is discarded. Resuming describes the
 * keymap and each device. Either may be called twice. */
void evdev_suspend(Evdev *evdev);
void evdev_resume(Evdev *evdev);

typedef struct {
    const char *path;
    const char *name;  /* as the device gives it: escape it before printing. Empty if unopened */
    const char *roles; /* such as "keyboard, mouse"; empty if the game has no use for it */
    int open_errno;    /* 0, or why it cannot be opened */
} EvdevDeviceInfo;

/* Describes each event node in order, without reading or grabbing it. The strings last only for the
 * call. */
void evdev_list(const char *directory, void (*visit)(void *context, const EvdevDeviceInfo *device),
                void *context);

#endif
