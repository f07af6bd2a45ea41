/* The system calls that the displays and the console's loop make. Tests link fakes in their place.
 * Each fails as its namesake does, with -1 and errno. */
#ifndef CUB3D_PLATFORM_DEVICE_H
#define CUB3D_PLATFORM_DEVICE_H

#include <poll.h>
#include <stddef.h>
#include <stdint.h>

typedef void DeviceVisitor(void *context, const char *path);

/* Visits each path that matches the glob pattern, in order; or `named` alone, unless it is NULL. */
void device_each(const char *pattern, const char *named, DeviceVisitor *visit, void *context);

/* One of the kernel's small files, cut to fit and terminated; empty if it cannot be read. */
void device_read_text(const char *path, char *out, size_t capacity);

/* To read and write, without blocking. */
int device_open(const char *path);

void device_close(int descriptor);

int device_ioctl(int descriptor, unsigned long request, void *argument);

/* Waits at most until the deadline, a time from system_now that may have passed. */
int device_poll(struct pollfd *watched, int32_t count, int64_t deadline);

#endif
