#include "cub3d/scene/scene.h"

/* How well the cell would hold the end of a pane. */
static int32_t support(const Scene *scene, int32_t x, int32_t y)
{
    const Tile *tile = scene_tile_at(scene, x, y);
    if (tile_is_wall(tile))
        return 3;
    return tile->kind == TILE_PANE || tile->kind == TILE_DOOR || tile->kind == TILE_SECRET ? 2 : 0;
}

bool scene_pane_runs_east_west(const Scene *scene, int32_t x, int32_t y)
{
    return support(scene, x - 1, y) + support(scene, x + 1, y) >=
           support(scene, x, y - 1) + support(scene, x, y + 1);
}
