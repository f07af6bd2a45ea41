/* Where a plane's light is read. The points are evenly spaced on the screen, so the first and last
 * of a run may lie beyond the plane's edge. */
#ifndef RENDER_LIGHT_PATH_H
#define RENDER_LIGHT_PATH_H

#include "kernels.h"

/* 16.16, on the map. */
typedef struct {
    uint32_t x, y;
} PathPoint;

/* For a point in a cell beside a step. If the cell is at another height, and so has other light,
 * gives the nearest point of a neighbour that is on the plane. */
PathPoint path_point_on_plane(const LightPath *path, PathPoint point);

static inline bool points_share_a_cell(PathPoint a, PathPoint b)
{
    return ((a.x ^ b.x) | (a.y ^ b.y)) < FIXED_ONE;
}

/* May move the point, to keep it on the plane. */
static inline const LightTile *path_tile(const LightPath *path, PathPoint *point)
{
    const View *view = path->view;
    if (path->has_steps) {
        if (path->is_roof)
            return view->lightmap->roof;
        if (world_marked_cell(view->world, (int32_t)(point->x >> FIXED_SHIFT),
                              (int32_t)(point->y >> FIXED_SHIFT)) &
            CELL_AT_STEP)
            *point = path_point_on_plane(path, *point);
    }
    const CellLight *cell = lightmap_cell(view->lightmap, (int32_t)(point->x >> FIXED_SHIFT),
                                          (int32_t)(point->y >> FIXED_SHIFT));
    return path->is_ceiling ? cell->ceiling : cell->floor;
}

/* Whether a step from x, y slips between two walls that touch at a corner. Only one of its ends can
 * be seen, so the darker serves for both. */
static inline bool path_is_cut(const LightPath *path, uint32_t x, uint32_t y)
{
    const Cell from = {(int32_t)(x >> FIXED_SHIFT), (int32_t)(y >> FIXED_SHIFT)};
    const Cell to = {(int32_t)((x + path->step_x) >> FIXED_SHIFT),
                     (int32_t)((y + path->step_y) >> FIXED_SHIFT)};
    return from.x != to.x && from.y != to.y &&
           world_cell(path->view->world, from.x, to.y) != CELL_OPEN &&
           world_cell(path->view->world, to.x, from.y) != CELL_OPEN;
}

#endif
