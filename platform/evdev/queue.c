#include "queue.h"

#include <stdlib.h>

enum { MOST_GATHERED_COUNTS = 1 << 22 }; /* a float still holds each of them */

static bool add_motion(EventQueue *queue, const InputEvent *motion)
{
    if (motion->kind != INPUT_MOTION || queue->count == queue->taken)
        return false;
    InputEvent *last = &queue->entries[queue->count - 1].event.input;
    if (last->kind != INPUT_MOTION || abs(last->x) + abs(last->y) > MOST_GATHERED_COUNTS)
        return false;
    last->x += motion->x;
    last->y += motion->y;
    last->time_us = motion->time_us;
    return true;
}

void event_queue_add(EventQueue *queue, EvdevEvent event)
{
    if (add_motion(queue, &event.input) || queue->count == EVENT_QUEUE_CAPACITY)
        return;
    QueuedEvent entry = {event, NULL};
    if (event.input.description) {
        entry.description = malloc(sizeof *entry.description);
        if (!entry.description)
            return;
        *entry.description = *event.input.description;
    }
    queue->entries[queue->count++] = entry;
}

bool event_queue_take(EventQueue *queue, EvdevEvent *event)
{
    if (queue->taken == queue->count) {
        queue->taken = queue->count = 0;
        return false;
    }
    const QueuedEvent *entry = &queue->entries[queue->taken++];
    *event = entry->event;
    if (entry->description) {
        queue->description = *entry->description;
        event->input.description = &queue->description;
        free(entry->description);
    }
    return true;
}

void event_queue_discard(EventQueue *queue)
{
    int32_t kept = 0;
    for (int32_t i = queue->taken; i < queue->count; i++) {
        free(queue->entries[i].description);
        if (queue->entries[i].event.input.kind == INPUT_RELEASE_DEVICE)
            queue->entries[kept++] = queue->entries[i];
    }
    queue->taken = 0;
    queue->count = kept;
}
