#include "machine.h"

#include <errno.h>
#include <fnmatch.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

#include "cub3d/base/numeric.h"
#include "cub3d/platform/device.h"
#include "unit.h"

#define MEMORY_NAME "fake-device"

enum { MOST_NODES = 8 };

FakeMachine fake_machine;
static FakeNode *nodes[MOST_NODES];
static int32_t node_count;

void *fake_machine_add(const char *path, size_t size)
{
    assert_true(node_count < MOST_NODES);
    FakeNode *node = nodes[node_count++] = calloc(1, size);
    *node = (FakeNode){.path = path, .readable_at = NEVER, .descriptor = -1};
    node->memory = memfd_create(MEMORY_NAME, 0);
    assert_int_equal(ftruncate(node->memory, FAKE_MEMORY_BYTES), 0);
    node->bytes =
        mmap(NULL, FAKE_MEMORY_BYTES, PROT_READ | PROT_WRITE, MAP_SHARED, node->memory, 0);
    return node;
}

FakeNode *fake_machine_find(int descriptor)
{
    for (int32_t i = 0; i < node_count && descriptor >= 0; i++) {
        if (nodes[i]->descriptor == descriptor)
            return nodes[i];
    }
    return NULL;
}

static int32_t count_mappings(void)
{
    char line[PATH_CAPACITY];
    int32_t count = 0;
    FILE *maps = fopen("/proc/self/maps", "r");
    while (fgets(line, sizeof line, maps))
        count += strstr(line, MEMORY_NAME) != NULL;
    fclose(maps);
    return count;
}

void fake_machine_reset(void)
{
    int32_t left_open = 0;
    for (; node_count > 0; node_count--) {
        FakeNode *node = nodes[node_count - 1];
        left_open += node->descriptor >= 0;
        munmap(node->bytes, FAKE_MEMORY_BYTES);
        close(node->memory);
        free(node);
    }
    fake_machine = (FakeMachine){0};
    assert_int_equal(left_open, 0);
    assert_int_equal(count_mappings(), 0);
}

int64_t system_now(void)
{
    return fake_machine.now;
}

void device_each(const char *pattern, const char *named, DeviceVisitor *visit, void *context)
{
    if (named)
        visit(context, named);
    for (int32_t i = 0; i < node_count && !named; i++) {
        if (!nodes[i]->gone && fnmatch(pattern, nodes[i]->path, FNM_PATHNAME) == 0)
            visit(context, nodes[i]->path);
    }
}

void device_read_text(const char *path, char *out, size_t capacity)
{
    const char *text = NULL;
    if (strcmp(path, "/proc/cmdline") == 0)
        text = fake_machine.command_line;
    else if (strcmp(path, "/sys/class/graphics/fbcon/rotate") == 0)
        text = fake_machine.fbcon_rotate;
    snprintf(out, capacity, "%s", text ? text : "");
}

int device_open(const char *path)
{
    errno = ENOENT;
    for (int32_t i = 0; i < node_count; i++) {
        FakeNode *node = nodes[i];
        if (node->gone || strcmp(node->path, path) != 0)
            continue;
        errno = node->open_errno;
        if (errno != 0)
            return -1;
        assert_int_equal(node->descriptor, -1);
        node->opens++;
        return node->descriptor = dup(node->memory);
    }
    return -1;
}

void device_close(int descriptor)
{
    FakeNode *node = fake_machine_find(descriptor);
    assert_non_null(node);
    if (node->closed)
        node->closed(node);
    node->descriptor = -1;
    close(descriptor);
}

int device_ioctl(int descriptor, unsigned long request, void *argument)
{
    FakeNode *node = fake_machine_find(descriptor);
    errno = node->gone ? ENODEV : node->ioctl ? node->ioctl(node, request, argument) : ENOTTY;
    return errno == 0 ? 0 : -1;
}

/* Descriptors that are no device's, such as the signals' pipe, are real. */
static int64_t readable_at(struct pollfd watched)
{
    const FakeNode *node = fake_machine_find(watched.fd);
    if (node)
        return node->gone ? NEVER : node->readable_at;
    return poll(&watched, 1, 0) > 0 ? fake_machine.now : NEVER;
}

int device_poll(struct pollfd *watched, int32_t count, int64_t deadline)
{
    for (int32_t i = 0; i < count; i++)
        deadline = min_i64(deadline, readable_at(watched[i]));
    fake_machine.now = max_i64(fake_machine.now, deadline);
    fake_machine.wakeups++;
    int ready = 0;
    for (int32_t i = 0; i < count; i++) {
        watched[i].revents = readable_at(watched[i]) <= fake_machine.now ? POLLIN : 0;
        ready += watched[i].revents != 0;
    }
    return ready;
}
