#include "light_path.h"

static inline bool is_on_plane(const LightPath *path, int32_t x, int32_t y)
{
    const World *world = path->world;
    const Terrain *terrain = scene_terrain_at(world->scene, x, y);
    return (path->is_ceiling ? terrain_overhead(terrain) : terrain->bottom) == path->height &&
           world_cell(world, x, y) != CELL_WALL;
}

/* The nearer edge of a cell along one axis. */
typedef struct {
    int32_t cell, next_cell;
    uint32_t beyond; /* the first coordinate in the next cell */
    uint32_t distance;
} NearEdge;

static inline NearEdge near_edge(uint32_t place)
{
    const int32_t cell = (int32_t)(place >> FIXED_SHIFT);
    const uint32_t inside = place & (FIXED_ONE - 1);
    if (inside < FIXED_HALF)
        return (NearEdge){cell, cell - 1, place - inside - 1, inside};
    return (NearEdge){cell, cell + 1, place - inside + FIXED_ONE, FIXED_ONE - inside};
}

Packed path_point_on_plane(const LightPath *path, Packed point)
{
    const NearEdge x = near_edge(low_of(point)), y = near_edge(high_of(point));
    if (is_on_plane(path, x.cell, y.cell))
        return point;
    const bool beside = is_on_plane(path, x.next_cell, y.cell);
    if (beside && x.distance <= y.distance)
        return packed(x.beyond, high_of(point));
    if (is_on_plane(path, x.cell, y.next_cell))
        return packed(low_of(point), y.beyond);
    if (beside)
        return packed(x.beyond, high_of(point));
    return is_on_plane(path, x.next_cell, y.next_cell) ? packed(x.beyond, y.beyond) : point;
}
