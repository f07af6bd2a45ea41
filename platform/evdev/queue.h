/* Events that have been read from the kernel, and wait for the game. */
#ifndef CUB3D_PLATFORM_EVDEV_QUEUE_H
#define CUB3D_PLATFORM_EVDEV_QUEUE_H

#include "cub3d/platform/evdev.h"

/* Several seconds of the busiest pad. Only the pages that are used take memory. */
enum { EVENT_QUEUE_CAPACITY = 32768 };

typedef struct {
    EvdevEvent event;
    InputDevice *description; /* the queue's own copy, or NULL */
} QueuedEvent;

/* All zero is empty. */
typedef struct {
    int32_t count, taken;
    InputDevice description; /* of the event last taken */
    QueuedEvent entries[EVENT_QUEUE_CAPACITY];
} EventQueue;

/* Copies a description. A mouse's motion is added to the last, if nothing has come between. */
void event_queue_add(EventQueue *queue, EvdevEvent event);

/* The oldest; false if there is none. Its description lasts until the next call. */
bool event_queue_take(EventQueue *queue, EvdevEvent *event);

/* Drops all but the news that a device has gone. */
void event_queue_discard(EventQueue *queue);

#endif
