#include "layout.h"

#include <math.h>

#include "cub3d/base/numeric.h"
#include "cub3d/light/lightmap.h"

static const float NO_PLANE = -1;

static float block_plane(const World *world, Cell cell, Face looking)
{
    const PushWall *wall = &world->push_walls[world_push_wall_at(world, cell.x, cell.y)];
    const Vec2 corner = push_wall_corner(wall, FIXED_ONE);
    const Fixed start = runs_along_x(looking) ? corner.y - fixed_from_int(cell.y)
                                              : corner.x - fixed_from_int(cell.x);
    const Fixed face = looks_back(looking) ? start + FIXED_ONE : start;
    return face > 0 && face < FIXED_ONE ? fixed_to_float(face) : NO_PLANE;
}

/* Of a leaf, pane or block that stands within the cell. */
static float inner_plane(const World *world, const CellLayout *layout, Face looking)
{
    const Cell cell = layout->cell;
    const Door *door = layout->door;
    if (door && (door->axis == DOOR_ALONG_X) == runs_along_x(looking) && door->open < FIXED_ONE)
        return 0.5f;
    const Pane *pane = grid_pane(world, cell);
    if (pane && (pane->axis == DOOR_ALONG_X) == runs_along_x(looking))
        return 0.5f;
    const bool has_block = world_cell(world, cell.x, cell.y) == CELL_SECRET;
    return has_block ? block_plane(world, cell, looking) : NO_PLANE;
}

/* Samples on a plane inside the cell belong to neither side of it, so the next line serves. */
static int32_t line_before(float plane, Face looking)
{
    const float steps = plane * LIGHT_STEPS;
    if (plane == 0 || plane == 1)
        return (int32_t)steps;
    return looks_back(looking) ? (int32_t)steps + 1 : (int32_t)ceilf(steps) - 1;
}

/* Heights in eighths. It is empty unless `low` is under `high`. */
typedef struct {
    int32_t low, high;
} HeightSpan;

/* How high something that stands in `there` is seen from `here`. */
static int32_t seen_top(const Terrain *here, const Terrain *there)
{
    return here->open_sky ? there->roof : here->top;
}

/* From the foot of the step up into a cell to the head of the lintel over it. */
static HeightSpan step_and_lintel(const Terrain *here, const Terrain *there)
{
    const HeightSpan step = {here->bottom, min_i32(there->bottom, terrain_overhead(here))};
    const HeightSpan lintel = {max_i32(terrain_overhead(there), here->bottom),
                               seen_top(here, there)};
    if (lintel.low >= lintel.high)
        return step;
    return step.low < step.high ? (HeightSpan){step.low, lintel.high} : lintel;
}

static HeightSpan whole_face(const Terrain *here, const Terrain *there)
{
    const int32_t low = min_i32(here->bottom, HEIGHT_HIGHEST - 1);
    return (HeightSpan){low, max_i32(seen_top(here, there), low + 1)};
}

static void add_upright(CellLayout *layout, const World *world, Face looking, uint32_t solids)
{
    const Cell ahead = grid_neighbour(layout->cell, (int32_t)looking);
    const uint32_t marked = world_marked_cell(world, ahead.x, ahead.y);
    const CellKind kind = (CellKind)(marked & CELL_KIND_BITS);
    float plane = inner_plane(world, layout, looking);
    if (plane == NO_PLANE && marked == CELL_OPEN)
        return;
    const Terrain *here = grid_terrain(world, layout->cell), *there = grid_terrain(world, ahead);
    const HeightSpan span = plane != NO_PLANE ? whole_face(here, here)
                            : kind == CELL_WALL || kind == CELL_SECRET
                                ? whole_face(here, there)
                                : step_and_lintel(here, there);
    if (span.low >= span.high)
        return;
    if (plane == NO_PLANE)
        plane = looks_back(looking) ? 0 : 1;
    const uint32_t first = solids >> (runs_along_x(looking) ? FACE_WEST : FACE_NORTH) & 1;
    const uint32_t last = solids >> (runs_along_x(looking) ? FACE_EAST : FACE_SOUTH) & 1;
    UprightLayout *upright = &layout->uprights[layout->upright_count++];
    *upright = (UprightLayout){
        .looking = looking,
        .plane = plane,
        .line = line_before(plane, looking),
        .sides = first << FACE_WEST | last << FACE_EAST,
        .lowest_storey = storey_of(span.low),
        .storey_count = storey_of(span.high - 1) - storey_of(span.low) + 1,
        .slot = layout->tiles_below_ceiling,
    };
    layout->tiles_below_ceiling += upright->storey_count;
}

void layout_find(CellLayout *layout, const World *world, Cell cell)
{
    const Terrain *terrain = grid_terrain(world, cell);
    const uint32_t solids = grid_pattern(world, cell);
    layout->cell = cell;
    layout->floor = terrain->bottom;
    layout->overhead = terrain_overhead(terrain);
    layout->floor_pattern = layout->ceiling_pattern = solids;
    for (int32_t i = 0; i < NEIGHBOUR_COUNT && world->scene->has_heights; i++) {
        const Terrain *beside = grid_terrain(world, grid_neighbour(cell, i));
        layout->floor_pattern |= (uint32_t)(beside->bottom > layout->floor) << i;
        layout->ceiling_pattern |= (uint32_t)(terrain_overhead(beside) < layout->overhead) << i;
    }
    layout->door = grid_door(world, cell);
    layout->upright_count = 0;
    layout->tiles_below_ceiling = SLOT_FLOOR + 1;
    for (Face looking = 0; looking < FACE_COUNT; looking++)
        add_upright(layout, world, looking, solids);
    layout->tile_count = layout->tiles_below_ceiling + !terrain->open_sky;
}
