/* The thread that keeps the kernel's queues empty, and the lock between it and the game. */
#include "cub3d/platform/evdev.h"

#include <poll.h>
#include <stdlib.h>
#include <sys/eventfd.h>
#include <sys/resource.h>
#include <sys/syscall.h>
#include <unistd.h>

#include "cub3d/base/thread.h"
#include "node_set.h"
#include "queue.h"
#include "typing.h"

/* A batch's keys may each bring a character. */
enum { ROOM_FOR_A_BATCH = 2 * BATCH_CAPACITY, SHORTEST_SLICE_NS = 100000 };

/* After each read. The kernel keeps 5 ms of an 8 kHz mouse, so waking for each report is waste. */
enum { REST_MS = 1, FULL_QUEUE_REST_MS = 10 };

struct Evdev {
    pthread_t reader;
    bool has_reader;
    int stop;  /* eventfd: the reader is to end */
    int ready; /* eventfd: the queue is not empty */

    pthread_mutex_t lock; /* over the rest */
    NodeSet nodes;
    Keymap keymap;
    bool grabs_keyboards, suspended, is_signalled;
    EventQueue queue;
};

static void add_input(Evdev *evdev, InputEvent input)
{
    event_queue_add(&evdev->queue, (EvdevEvent){.kind = EVDEV_INPUT, .input = input});
}

static void add_press(Evdev *evdev, InputEvent press)
{
    press.modifiers = node_set_modifiers(&evdev->nodes);
    event_queue_add(&evdev->queue, typing_event(&evdev->keymap, &press));
    InputEvent text = {.kind = INPUT_TEXT,
                       .device = press.device,
                       .time_us = press.time_us,
                       .value = (int32_t)typing_character(&evdev->keymap, &press)};
    if (text.value != 0)
        add_input(evdev, text);
}

/* False if it has stopped for want of room. The kernel then drops events, and libevdev later makes
 * good the state of every key and axis. */
static bool read_devices(Evdev *evdev)
{
    EventBatch batch;
    while (evdev->queue.count < EVENT_QUEUE_CAPACITY - ROOM_FOR_A_BATCH) {
        if (!node_set_work(&evdev->nodes, &batch))
            return true;
        for (const InputEvent *event = batch.events; event < batch.events + batch.count; event++) {
            if (evdev->suspended && event->kind != INPUT_RELEASE_DEVICE)
                continue;
            if (event->kind == INPUT_PRESS || event->kind == INPUT_REPEAT)
                add_press(evdev, *event);
            else
                add_input(evdev, *event);
        }
    }
    return false;
}

/* Leaves the descriptor readable exactly if events wait. */
static void unlock(Evdev *evdev)
{
    bool has_events = evdev->queue.taken < evdev->queue.count;
    eventfd_t count;
    if (has_events && !evdev->is_signalled)
        eventfd_write(evdev->ready, 1);
    else if (!has_events && evdev->is_signalled)
        eventfd_read(evdev->ready, &count);
    evdev->is_signalled = has_events;
    pthread_mutex_unlock(&evdev->lock);
}

/* Since Linux 6.6 a thread that wakes may wait out a drawing thread's whole slice. From 6.12 it
 * goes first if its own is shorter, which needs no privilege. The C library has no such call. */
static void ask_for_short_slices(void)
{
    const struct {
        uint32_t size, policy;
        uint64_t flags;
        int32_t nice;
        uint32_t priority;
        uint64_t runtime, deadline, period;
    } attributes = {.size = sizeof attributes,
                    .policy = SCHED_OTHER,
                    .nice = getpriority(PRIO_PROCESS, 0),
                    .runtime = SHORTEST_SLICE_NS};
    syscall(SYS_sched_setattr, 0, &attributes, 0);
}

static void *keep_reading(void *argument)
{
    Evdev *evdev = argument;
    struct pollfd watched[] = {{.fd = evdev->stop, .events = POLLIN},
                               {.fd = evdev->nodes.sources, .events = POLLIN}};
    ask_for_short_slices();
    while (watched[0].revents == 0) {
        pthread_mutex_lock(&evdev->lock);
        bool has_room = read_devices(evdev);
        unlock(evdev);
        poll(watched, 1, has_room ? REST_MS : FULL_QUEUE_REST_MS);
        poll(watched, 2, has_room ? -1 : 0);
    }
    return NULL;
}

Evdev *evdev_open(const char *directory, Error *error)
{
    Evdev *evdev = calloc(1, sizeof *evdev);
    if (!evdev) {
        error_no_memory(error);
        return NULL;
    }
    pthread_mutex_init(&evdev->lock, NULL);
    evdev->keymap = typing_us_keymap();
    evdev->stop = eventfd(0, EFD_CLOEXEC);
    evdev->ready = eventfd(0, EFD_CLOEXEC | EFD_NONBLOCK);
    evdev->has_reader = node_set_open(&evdev->nodes, directory, error) &&
                        ((evdev->stop >= 0 && evdev->ready >= 0) ||
                         error_set_errno(error, "cannot start reading the input devices")) &&
                        thread_start(&evdev->reader, keep_reading, evdev, error);
    if (evdev->has_reader)
        return evdev;
    evdev_close(evdev);
    return NULL;
}

void evdev_close(Evdev *evdev)
{
    if (!evdev)
        return;
    if (evdev->has_reader) {
        eventfd_write(evdev->stop, 1);
        pthread_join(evdev->reader, NULL);
    }
    event_queue_discard(&evdev->queue);
    node_set_close(&evdev->nodes);
    if (evdev->stop >= 0)
        close(evdev->stop);
    if (evdev->ready >= 0)
        close(evdev->ready);
    pthread_mutex_destroy(&evdev->lock);
    free(evdev);
}

int evdev_descriptor(const Evdev *evdev)
{
    return evdev->ready;
}

/* It looks for itself too, so that a frame has the latest input however the reader is scheduled. */
bool evdev_next(Evdev *evdev, EvdevEvent *event)
{
    pthread_mutex_lock(&evdev->lock);
    bool found = event_queue_take(&evdev->queue, event);
    if (!found) {
        read_devices(evdev);
        found = event_queue_take(&evdev->queue, event);
    }
    unlock(evdev);
    return found;
}

void evdev_set_keymap(Evdev *evdev, const Keymap *keymap)
{
    pthread_mutex_lock(&evdev->lock);
    evdev->keymap = *keymap;
    unlock(evdev);
}

bool evdev_has_usable_input(Evdev *evdev, Error *advice)
{
    pthread_mutex_lock(&evdev->lock);
    bool is_usable = node_set_is_usable(&evdev->nodes, advice);
    unlock(evdev);
    return is_usable;
}

void evdev_grab_keyboards(Evdev *evdev)
{
    pthread_mutex_lock(&evdev->lock);
    evdev->grabs_keyboards = true;
    node_set_grab(&evdev->nodes, !evdev->suspended);
    unlock(evdev);
}

void evdev_suspend(Evdev *evdev)
{
    pthread_mutex_lock(&evdev->lock);
    if (!evdev->suspended) {
        evdev->suspended = true;
        node_set_grab(&evdev->nodes, false);
        event_queue_discard(&evdev->queue);
        add_input(evdev, (InputEvent){.kind = INPUT_RELEASE_ALL});
    }
    unlock(evdev);
}

static void describe_keymap(Evdev *evdev)
{
    for (int32_t code = 0; code < INPUT_TYPING_KEY_COUNT; code++) {
        InputEvent key = {.kind = INPUT_KEY_LAYOUT, .code = (InputCode)code};
        key.value = (int32_t)typing_character(&evdev->keymap, &key);
        if (key.value != 0)
            add_input(evdev, key);
    }
}

void evdev_resume(Evdev *evdev)
{
    pthread_mutex_lock(&evdev->lock);
    if (evdev->suspended) {
        read_devices(evdev); /* the last of what was typed elsewhere */
        evdev->suspended = false;
        describe_keymap(evdev);
        node_set_announce(&evdev->nodes);
        node_set_grab(&evdev->nodes, evdev->grabs_keyboards);
        read_devices(evdev);
    }
    unlock(evdev);
}
