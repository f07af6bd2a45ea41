/* A machine for the real platform code to run on: device nodes, a clock and poll. Time passes only
 * in a wait, so that tests are quick and exact. */
#ifndef TESTS_PLATFORM_FAKES_MACHINE_H
#define TESTS_PLATFORM_FAKES_MACHINE_H

#include <linux/fb.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "cub3d/platform/system.h"

#define SECONDS(count) ((int64_t)(count)*NANOSECONDS_PER_SECOND)
#define NEVER INT64_MAX

typedef struct FakeNode FakeNode;

/* The first member of each fake device. */
struct FakeNode {
    const char *path;
    int open_errno;
    bool gone;           /* its driver was unloaded: it is not listed, and answers ENODEV */
    int64_t readable_at; /* or NEVER */
    int memory;          /* a file that stands for the device's memory; opening duplicates it */
    int descriptor;      /* -1 unless open */
    int32_t opens;
    uint8_t *bytes; /* all of that memory */
    int (*ioctl)(FakeNode *node, unsigned long request, void *argument);
    void (*closed)(FakeNode *node);
};

/* What a viewer would see, in terms that owe nothing to PixelFormat. */
typedef struct {
    const uint8_t *pixels; /* NULL when the screen is off or not the game's */
    int32_t width, height, pixel_bytes;
    size_t pitch;
    struct fb_bitfield red, green, blue;
} FakeScreen;

enum { FAKE_MEMORY_BYTES = 128 << 20 };

typedef struct {
    int64_t now;
    int32_t wakeups;
    const char *command_line, *fbcon_rotate; /* the text of the kernel's files, or NULL for none */
} FakeMachine;

extern FakeMachine fake_machine;

/* A zeroed device of this size, which lasts until fake_machine_reset. */
void *fake_machine_add(const char *path, size_t size);

/* The node that this descriptor is open on, or NULL. */
FakeNode *fake_machine_find(int descriptor);

/* Fails the test if a device is still open or mapped; then removes them all. */
void fake_machine_reset(void);

#endif
