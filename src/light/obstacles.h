/* Notices when a door or a push wall moves, or a pane or a prop is broken. */
#ifndef LIGHT_OBSTACLES_H
#define LIGHT_OBSTACLES_H

#include "cell_box.h"
#include "cub3d/world/world.h"

typedef struct {
    int32_t *states; /* of all of them, when last seen */
} Obstacles;

/* False if out of memory. */
bool obstacles_init(Obstacles *obstacles, const World *world);
void obstacles_free(Obstacles *obstacles);

/* Calls `changed` with the cells of each that is not as it was. */
typedef void ObstacleListener(void *context, CellBox cells);
void obstacles_notice(Obstacles *obstacles, const World *world, ObstacleListener *changed,
                      void *context);

#endif
