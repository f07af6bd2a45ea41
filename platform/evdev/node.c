#include "node.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <fnmatch.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

#include "cub3d/base/file.h"
#include "cub3d/base/log.h"

static int is_event_name(const struct dirent *entry)
{
    return fnmatch("event[0-9]*", entry->d_name, 0) == 0;
}

void node_scan(const char *directory, void (*visit)(void *context, const char *path, ino_t inode),
               void *context)
{
    struct dirent **entries;
    int count = scandir(directory, &entries, is_event_name, versionsort);
    if (count < 0)
        return;
    for (int i = 0; i < count; i++) {
        char path[PATH_CAPACITY];
        struct stat status;
        if (path_join(path, directory, entries[i]->d_name) && stat(path, &status) == 0)
            visit(context, path, status.st_ino);
        free(entries[i]);
    }
    free(entries);
}

bool node_open(Node *node, const char *path)
{
    int descriptor = open(path, O_RDONLY | O_NONBLOCK | O_CLOEXEC);
    node->open_errno = descriptor < 0 ? errno : -libevdev_new_from_fd(descriptor, &node->device);
    if (node->open_errno != 0) {
        if (descriptor >= 0)
            close(descriptor);
        return false;
    }
    libevdev_set_clock_id(node->device, CLOCK_MONOTONIC);
    node->translator = translator_start(node->device);
    return true;
}

void node_close(Node *node)
{
    if (!node->device)
        return;
    close(libevdev_get_fd(node->device));
    libevdev_free(node->device);
    node->device = NULL;
}

NodeResult node_read(Node *node, EventBatch *batch)
{
    batch->count = 0;
    struct input_event event;
    int status = libevdev_next_event(
        node->device, node->syncing ? LIBEVDEV_READ_FLAG_SYNC : LIBEVDEV_READ_FLAG_NORMAL, &event);
    bool was_syncing = node->syncing;
    node->syncing = status == LIBEVDEV_READ_STATUS_SYNC;
    if (status == -EAGAIN)
        return was_syncing ? NODE_READ : NODE_EMPTY;
    if (status < 0)
        return NODE_GONE;

    translator_take(&node->translator, &event, batch);
    for (int32_t i = 0; i < batch->count; i++) {
        batch->events[i].device = node->id;
        batch->events[i].time_us =
            (int64_t)event.input_event_sec * 1000000 + event.input_event_usec;
    }
    return NODE_READ;
}

void node_announce(Node *node, EventBatch *batch)
{
    batch->count = 0;
    translator_announce(&node->translator, batch);
    batch->events[0].device = node->id;
    node->is_announced = true;
}

bool node_holds_key(const Node *node, unsigned code)
{
    return node->device && libevdev_get_event_value(node->device, EV_KEY, code) != 0;
}

static bool holds_any_key(const Node *node)
{
    for (unsigned code = 0; code < BTN_MISC; code++)
        if (node_holds_key(node, code))
            return true;
    return false;
}

bool node_settle_grab(Node *node, bool regardless)
{
    if (node->is_grabbed == node->wants_grab)
        return true;
    if (!regardless && holds_any_key(node))
        return false;
    node->is_grabbed = node->wants_grab;
    if (libevdev_grab(node->device, node->is_grabbed ? LIBEVDEV_GRAB : LIBEVDEV_UNGRAB) == -EBUSY)
        log_warning(
            "another program has grabbed the keyboard \"%s\"; stop it to play with that one",
            libevdev_get_name(node->device));
    return true;
}
