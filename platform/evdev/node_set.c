#include "node_set.h"

#include <errno.h>
#include <stdlib.h>
#include <sys/epoll.h>
#include <sys/inotify.h>
#include <sys/timerfd.h>
#include <unistd.h>

#include "cub3d/base/array.h"

enum { SECONDS_TO_GRAB = 1, SECONDS_TO_LET_GO = 3 };

/* What epoll reports: one of these, or a node's id. */
enum { SOURCE_NONE, SOURCE_DIRECTORY, SOURCE_GRAB_TIMER, FIRST_NODE_ID };

static bool add_source(int epoll, int descriptor, uint32_t source)
{
    struct epoll_event interest = {.events = EPOLLIN, .data.u32 = source};
    return epoll_ctl(epoll, EPOLL_CTL_ADD, descriptor, &interest) == 0;
}

static void update_grab(const NodeSet *set, Node *node)
{
    node->wants_grab = set->grabbing && node->device && roles_allow_grab(node->device);
    const struct itimerspec patience = {.it_value.tv_sec =
                                            set->grabbing ? SECONDS_TO_GRAB : SECONDS_TO_LET_GO};
    if (!node_settle_grab(node, false))
        timerfd_settime(set->grab_timer, 0, &patience, NULL);
}

static void open_node(NodeSet *set, Node *node, const char *path)
{
    if (!node_open(node, path))
        return;
    if (node->translator.roles == 0 ||
        !add_source(set->sources, libevdev_get_fd(node->device), node->id))
        node_close(node);
    update_grab(set, node);
    set->has_news = true;
}

/* A child process may share the descriptor, so closing it need not take it out of epoll. */
static void remove_node(NodeSet *set, Node *node)
{
    if (node->device)
        epoll_ctl(set->sources, EPOLL_CTL_DEL, libevdev_get_fd(node->device), NULL);
    node_close(node);
    *node = set->nodes[--set->count];
}

static void notice_node(void *context, const char *path, ino_t inode)
{
    NodeSet *set = context;
    for (Node *node = set->nodes; node < set->nodes + set->count; node++) {
        if (node->inode != inode)
            continue;
        node->listed = true;
        if (node->open_errno != 0)
            open_node(set, node, path);
        return;
    }
    Node *nodes = array_reserve(set->nodes, &set->capacity, set->count + 1, sizeof *nodes);
    if (!nodes)
        return;
    set->nodes = nodes;
    nodes[set->count] = (Node){.inode = inode, .id = set->next_id++, .listed = true};
    open_node(set, &nodes[set->count++], path);
}

/* A node appears before udev gives it its group, hence IN_ATTRIB. The directory itself comes and
 * goes with its first and last node, so its watch is renewed each time. */
static void rescan(NodeSet *set)
{
    char notices[4096];
    while (read(set->watch, notices, sizeof notices) > 0)
        continue;
    inotify_add_watch(set->watch, set->directory, IN_CREATE | IN_ATTRIB | IN_MOVED_TO | IN_DELETE);

    for (int32_t i = 0; i < set->count; i++)
        set->nodes[i].listed = false;
    node_scan(set->directory, notice_node, set);
    /* An open node is removed when reading it fails. */
    for (int32_t i = set->count - 1; i >= 0; i--)
        if (!set->nodes[i].listed && !set->nodes[i].device)
            remove_node(set, &set->nodes[i]);
}

bool node_set_open(NodeSet *set, const char *directory, Error *error)
{
    char parent[PATH_CAPACITY];
    path_folder(parent, directory);
    *set = (NodeSet){.sources = epoll_create1(EPOLL_CLOEXEC),
                     .watch = inotify_init1(IN_NONBLOCK | IN_CLOEXEC),
                     .grab_timer = timerfd_create(CLOCK_MONOTONIC, TFD_NONBLOCK | TFD_CLOEXEC),
                     .next_id = FIRST_NODE_ID};
    snprintf(set->directory, sizeof set->directory, "%s", directory);
    if (set->watch < 0 || inotify_add_watch(set->watch, parent, IN_CREATE) < 0 ||
        !add_source(set->sources, set->watch, SOURCE_DIRECTORY) ||
        !add_source(set->sources, set->grab_timer, SOURCE_GRAB_TIMER))
        return error_set_errno(error, "cannot watch %s for input devices", directory);
    rescan(set);
    return true;
}

void node_set_close(NodeSet *set)
{
    for (int32_t i = 0; i < set->count; i++)
        node_close(&set->nodes[i]);
    const int descriptors[] = {set->watch, set->grab_timer, set->sources};
    for (int32_t i = 0; i < ARRAY_COUNT(descriptors); i++)
        if (descriptors[i] >= 0)
            close(descriptors[i]);
    free(set->nodes);
}

static void settle_grabs_regardless(NodeSet *set)
{
    timerfd_settime(set->grab_timer, 0, &(struct itimerspec){0}, NULL);
    for (int32_t i = 0; i < set->count; i++)
        node_settle_grab(&set->nodes[i], true);
}

static bool is_part_of_a_pad(const NodeSet *set, const Node *node)
{
    for (int32_t i = 0; i < set->count && node->translator.roles == ROLE_TOUCHPAD; i++)
        if (set->nodes[i].device && roles_is_pads_touchpad(node->device, set->nodes[i].device))
            return true;
    return false;
}

static void read_node(NodeSet *set, Node *node, EventBatch *batch)
{
    NodeResult result = node_read(node, batch);
    set->reading = result == NODE_READ ? node->id : SOURCE_NONE;
    if (is_part_of_a_pad(set, node))
        batch->count = 0;
    if (result == NODE_EMPTY) {
        node_settle_grab(node, false);
    } else if (result == NODE_GONE) {
        batch_add(batch, (InputEvent){.kind = INPUT_RELEASE_DEVICE, .device = node->id});
        remove_node(set, node);
    }
}

static bool announce_one(NodeSet *set, EventBatch *batch)
{
    for (int32_t i = 0; set->has_news && i < set->count; i++) {
        if (set->nodes[i].device && !set->nodes[i].is_announced) {
            node_announce(&set->nodes[i], batch);
            return true;
        }
    }
    set->has_news = false;
    return false;
}

bool node_set_work(NodeSet *set, EventBatch *batch)
{
    batch->count = 0;
    if (announce_one(set, batch))
        return true;
    struct epoll_event ready = {.data.u32 = set->reading};
    if (set->reading == SOURCE_NONE && epoll_wait(set->sources, &ready, 1, 0) < 1)
        return false;
    if (ready.data.u32 == SOURCE_DIRECTORY)
        rescan(set);
    else if (ready.data.u32 == SOURCE_GRAB_TIMER)
        settle_grabs_regardless(set);
    for (int32_t i = 0; i < set->count; i++)
        if (set->nodes[i].id == ready.data.u32)
            read_node(set, &set->nodes[i], batch);
    return true;
}

void node_set_announce(NodeSet *set)
{
    for (int32_t i = 0; i < set->count; i++)
        set->nodes[i].is_announced = false;
    set->has_news = true;
}

void node_set_grab(NodeSet *set, bool grabbing)
{
    set->grabbing = grabbing;
    for (int32_t i = 0; i < set->count; i++)
        update_grab(set, &set->nodes[i]);
}

uint32_t node_set_modifiers(const NodeSet *set)
{
    static const struct {
        unsigned key;
        uint32_t modifiers;
    } KEYS[] = {
        {KEY_LEFTSHIFT, INPUT_MODIFIER_SHIFT},
        {KEY_RIGHTSHIFT, INPUT_MODIFIER_SHIFT},
        {KEY_LEFTCTRL, INPUT_MODIFIER_CTRL},
        {KEY_RIGHTCTRL, INPUT_MODIFIER_CTRL},
        {KEY_LEFTALT, INPUT_MODIFIER_ALT},
        {KEY_RIGHTALT, INPUT_MODIFIER_ALT | INPUT_MODIFIER_ALT_GR},
    };
    uint32_t modifiers = 0;
    for (int32_t i = 0; i < set->count; i++)
        for (int32_t row = 0; row < ARRAY_COUNT(KEYS); row++)
            modifiers |= node_holds_key(&set->nodes[i], KEYS[row].key) ? KEYS[row].modifiers : 0;
    return modifiers;
}

/* A login may read joysticks without being in the group, so a pad proves little while other nodes
 * are refused: one of them is probably the keyboard. */
bool node_set_is_usable(const NodeSet *set, Error *advice)
{
    bool has_keyboard = false, has_other = false, refused = false;
    for (const Node *node = set->nodes; node < set->nodes + set->count; node++) {
        uint32_t roles = node->device ? node->translator.roles : 0;
        has_keyboard |= (roles & ROLE_KEYBOARD) != 0;
        has_other |= (roles & (ROLE_BUTTONS | ROLE_GAMEPAD | ROLE_JOYSTICK | ROLE_TOUCHSCREEN |
                               ROLE_POINTER)) != 0 &&
                     roles_device_kind(node->device) != DEVICE_TABLET;
        refused |= node->open_errno == EACCES || node->open_errno == EPERM;
    }
    if (has_keyboard || (has_other && !refused))
        return true;
    if (refused)
        return error_set(advice,
                         "no permission to read the keyboard in %s; run 'sudo usermod -aG input "
                         "$USER', then log in again",
                         set->directory);
    return error_set(advice,
                     "no keyboard, gamepad or touchscreen in %s; plug one in, or run 'sudo "
                     "modprobe evdev' if there is one",
                     set->directory);
}
