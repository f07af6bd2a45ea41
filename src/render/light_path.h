/* Where a plane's light is read. The points are evenly spaced on the screen, so the first and last
 * of a run may lie beyond the plane's edge. */
#ifndef RENDER_LIGHT_PATH_H
#define RENDER_LIGHT_PATH_H

#include "kernels/arithmetic.h"

/* For a point in a cell beside a step. If the cell is at another height, and so has other light,
 * gives the nearest point of a neighbour that is on the plane. */
Packed path_point_on_plane(const LightPath *path, Packed point);

/* The column of the block at which a run's first interval starts, and the point there. */
static inline int32_t path_left(const PlaneRun *run, int32_t interval_shift)
{
    return run->left & -(1 << interval_shift);
}

static inline Packed path_start(const LightPath *path, const PlaneRun *run, int32_t interval_shift)
{
    return path->first + ((uint32_t)(run->strip + run->left) >> interval_shift) * path->step;
}

static inline Cell cell_of_point(Packed point)
{
    return (Cell){(int32_t)(low_of(point) >> FIXED_SHIFT),
                  (int32_t)(high_of(point) >> FIXED_SHIFT)};
}

static inline bool points_share_a_cell(Packed a, Packed b)
{
    return ((a ^ b) & packed(-FIXED_ONE, -FIXED_ONE)) == 0;
}

/* May move the point, to keep it on the plane. */
static ALWAYS_INLINE const LightTile *path_tile(const LightPath *path, Packed *point)
{
    if (path->has_steps) {
        if (path->is_roof)
            return path->lightmap->roof;
        const Cell cell = cell_of_point(*point);
        if (world_marked_cell(path->world, cell.x, cell.y) & CELL_AT_STEP)
            *point = path_point_on_plane(path, *point);
    }
    const Cell cell = cell_of_point(*point);
    const CellLight *light = lightmap_cell(path->lightmap, cell.x, cell.y);
    return path->is_ceiling ? light->ceiling : light->floor;
}

/* Whether the step to `point` slips between two walls that touch at a corner. Only one of its ends
 * can be seen, so the darker serves for both. */
static ALWAYS_INLINE bool path_is_cut(const LightPath *path, Packed point)
{
    const Cell from = cell_of_point(point - path->step), to = cell_of_point(point);
    return from.x != to.x && from.y != to.y && world_cell(path->world, from.x, to.y) != CELL_OPEN &&
           world_cell(path->world, to.x, from.y) != CELL_OPEN;
}

#endif
