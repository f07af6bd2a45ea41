/* One event node: opening it, reading it, and keeping it to ourselves. */
#ifndef CUB3D_PLATFORM_EVDEV_NODE_H
#define CUB3D_PLATFORM_EVDEV_NODE_H

#include <sys/types.h>

#include "translator.h"

typedef struct {
    ino_t inode;             /* tells it from a later device that is given the same name */
    uint32_t id;             /* InputEvent.device */
    int open_errno;          /* why it could not be opened, or 0 */
    struct libevdev *device; /* NULL while closed */
    Translator translator;
    bool syncing; /* the kernel dropped events, and libevdev is telling what changed */
    bool wants_grab, is_grabbed;
    bool is_announced;
    bool listed; /* by the latest scan */
} Node;

typedef enum { NODE_READ, NODE_EMPTY, NODE_GONE } NodeResult;

/* Calls `visit` for each eventN in the directory, in order of N. */
void node_scan(const char *directory, void (*visit)(void *context, const char *path, ino_t inode),
               void *context);

/* On failure, sets open_errno. */
bool node_open(Node *node, const char *path);

/* Does nothing to a closed node. */
void node_close(Node *node);

/* Reads one kernel event, which may leave some of the game's in the batch. */
NodeResult node_read(Node *node, EventBatch *batch);

/* Leaves an INPUT_DEVICE_FOUND in the batch. */
void node_announce(Node *node, EventBatch *batch);

bool node_holds_key(const Node *node, unsigned code);

/* Takes the node or lets it go, as wanted, if no key is down or `regardless`. False if that is
 * still to do. A grab over a held key hides its release from the console, where it would stay down;
 * after one, a held key would repeat into a login prompt. */
bool node_settle_grab(Node *node, bool regardless);

#endif
