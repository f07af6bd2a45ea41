/* The open devices, as they come and go, and the grabs on them. */
#ifndef CUB3D_PLATFORM_EVDEV_NODE_SET_H
#define CUB3D_PLATFORM_EVDEV_NODE_SET_H

#include "cub3d/base/error.h"
#include "cub3d/base/file.h"
#include "node.h"

typedef struct {
    char directory[PATH_CAPACITY];
    int sources;    /* epoll, readable when node_set_work has some: the nodes and the next two */
    int watch;      /* inotify */
    int grab_timer; /* timerfd */

    Node *nodes; /* those that are closed too, so that a scan does not open them again */
    int32_t count, capacity;
    uint32_t next_id;
    uint32_t reading; /* the id of the node not yet read to its end */
    bool has_news;    /* a node may be waiting to be announced */
    bool grabbing;
} NodeSet;

/* Close it whether or not this fails. */
bool node_set_open(NodeSet *set, const char *directory, Error *error);
void node_set_close(NodeSet *set);

/* Does one piece of waiting work, which may leave events in the batch. False if none waited. */
bool node_set_work(NodeSet *set, EventBatch *batch);

/* Has each device described again. */
void node_set_announce(NodeSet *set);

/* For keyboards, present and future. Each is taken or let go once its keys are up, or after a while
 * if one stays down. */
void node_set_grab(NodeSet *set, bool grabbing);

/* InputModifier bits, from every keyboard together. */
uint32_t node_set_modifiers(const NodeSet *set);

/* As evdev_has_usable_input. */
bool node_set_is_usable(const NodeSet *set, Error *advice);

#endif
