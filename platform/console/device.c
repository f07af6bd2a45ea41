#include "cub3d/platform/device.h"

#include <fcntl.h>
#include <glob.h>
#include <sys/ioctl.h>
#include <time.h>
#include <unistd.h>

#include "cub3d/base/numeric.h"
#include "cub3d/platform/system.h"

void device_each(const char *pattern, const char *named, DeviceVisitor *visit, void *context)
{
    glob_t found;
    if (named) {
        visit(context, named);
    } else if (glob(pattern, 0, NULL, &found) == 0) {
        for (size_t i = 0; i < found.gl_pathc; i++)
            visit(context, found.gl_pathv[i]);
        globfree(&found);
    }
}

void device_read_text(const char *path, char *out, size_t capacity)
{
    int descriptor = open(path, O_RDONLY | O_CLOEXEC);
    ssize_t length = descriptor >= 0 ? read(descriptor, out, capacity - 1) : 0;
    out[length > 0 ? length : 0] = '\0';
    if (descriptor >= 0)
        close(descriptor);
}

int device_open(const char *path)
{
    return open(path, O_RDWR | O_NONBLOCK | O_NOCTTY | O_CLOEXEC);
}

void device_close(int descriptor)
{
    close(descriptor);
}

int device_ioctl(int descriptor, unsigned long request, void *argument)
{
    return ioctl(descriptor, request, argument);
}

int device_poll(struct pollfd *watched, int32_t count, int64_t deadline)
{
    int64_t left = max_i64(deadline - system_now(), 0);
    struct timespec timeout = {.tv_sec = (time_t)(left / NANOSECONDS_PER_SECOND),
                               .tv_nsec = (long)(left % NANOSECONDS_PER_SECOND)};
    return ppoll(watched, (nfds_t)count, &timeout, NULL);
}
