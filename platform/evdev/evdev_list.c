/* Lists the event nodes for the doctor. */
#include "cub3d/platform/evdev.h"

#include "node.h"

typedef struct {
    void (*visit)(void *context, const EvdevDeviceInfo *device);
    void *context;
} Listing;

static void describe(void *context, const char *path, ino_t inode)
{
    const Listing *listing = context;
    Node node = {.inode = inode};
    const char *name = node_open(&node, path) ? libevdev_get_name(node.device) : "";
    RoleNames roles = roles_names(node.translator.roles);
    listing->visit(listing->context, &(EvdevDeviceInfo){path, name, roles.text, node.open_errno});
    node_close(&node);
}

void evdev_list(const char *directory, void (*visit)(void *context, const EvdevDeviceInfo *device),
                void *context)
{
    node_scan(directory, describe, &(Listing){visit, context});
}
