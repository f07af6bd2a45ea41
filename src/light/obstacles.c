#include "obstacles.h"

#include <stdlib.h>

typedef struct {
    int32_t *state;
    ObstacleListener *changed;
    void *context;
} Round;

static void compare(Round *round, int32_t state, Cell cell, int32_t reach)
{
    if (*round->state != state && round->changed)
        round->changed(round->context, cell_box_around(cell, reach));
    *round->state++ = state;
}

void obstacles_notice(Obstacles *obstacles, const World *world, ObstacleListener *changed,
                      void *context)
{
    Round round = {obstacles->states, changed, context};
    for (int32_t i = 0; i < world->door_count; i++)
        compare(&round, world->doors[i].open, world->doors[i].cell, 0);
    for (int32_t i = 0; i < world->push_wall_count; i++) {
        const PushWall *wall = &world->push_walls[i];
        compare(&round, wall->travel * FACE_COUNT + (int32_t)wall->direction, wall->cell,
                PUSH_WALL_MAX_CELLS);
    }
    for (int32_t i = 0; i < world->pane_count; i++)
        compare(&round, world->panes[i].broken, world->panes[i].cell, 0);
    for (int32_t i = 0; i < world->prop_count; i++)
        compare(&round, world->props[i].destroyed, world->props[i].cell, 0);
}

bool obstacles_init(Obstacles *obstacles, const World *world)
{
    const int32_t count =
        world->door_count + world->push_wall_count + world->pane_count + world->prop_count;
    obstacles->states = calloc((size_t)count + 1, sizeof(int32_t));
    if (obstacles->states)
        obstacles_notice(obstacles, world, NULL, NULL);
    return obstacles->states != NULL;
}

void obstacles_free(Obstacles *obstacles)
{
    free(obstacles->states);
}
