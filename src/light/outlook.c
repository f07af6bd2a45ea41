#include "outlook.h"

#include <math.h>

#include "grid.h"

/* Round the picture's edges: half a cell's diagonal, and the width of a sprite that leans in. */
static const float MARGIN = 1.5f;

typedef struct {
    const LightViewer *viewer;
    float east, south; /* the way ahead */
    float slant;       /* turns a distance from a side of the wedge into one across the view */
} Wedge;

typedef struct {
    Wedge wedge;
    const World *world;
    Chunks *chunks;
    bool over_walls; /* lets the sweep go through what one might see over */
    bool saw_sky;
} OutlookSweep;

static Wedge wedge_of(const LightViewer *viewer)
{
    const float heading = radians(viewer->heading);
    return (Wedge){viewer, sinf(heading), -cosf(heading), hypotf(1, viewer->half_width)};
}

static bool wedge_comes_near(const Wedge *wedge, float x, float y, float distance)
{
    const float east = x - wedge->viewer->x, south = y - wedge->viewer->y;
    const float ahead = east * wedge->east + south * wedge->south;
    const float aside = fabsf(east * wedge->south - south * wedge->east);
    return aside <= ahead * wedge->viewer->half_width + distance * wedge->slant;
}

bool outlook_includes(const LightViewer *viewer, CellBox box)
{
    if (cell_box_distance(box, viewer_cell(viewer)) > GRID_MAX_SWEEP)
        return false;
    const Wedge wedge = wedge_of(viewer);
    for (int32_t corner = 0; corner < 4; corner++) {
        /* Each quarter of the box lies within a circle. */
        const float width = (float)cell_box_width(box) / 4,
                    height = (float)cell_box_height(box) / 4;
        if (wedge_comes_near(&wedge, (float)box.left + width * (corner & 1 ? 3.0f : 1.0f),
                             (float)box.top + height * (corner & 2 ? 3.0f : 1.0f),
                             hypotf(width, height) + MARGIN))
            return true;
    }
    return false;
}

static bool want_if_in_view(void *context, Cell cell)
{
    OutlookSweep *sweep = context;
    const World *world = sweep->world;
    if (!wedge_comes_near(&sweep->wedge, (float)cell.x + 0.5f, (float)cell.y + 0.5f, MARGIN))
        return false;
    chunks_want(sweep->chunks, cell);
    if (grid_is_solid(world, cell))
        return sweep->over_walls && world_contains(world, cell.x, cell.y);
    if (world->scene->has_sky)
        sweep->saw_sky |= grid_terrain(world, cell)->open_sky;
    const Door *door = grid_door(world, cell);
    return !door || door->open > 0 || door->previous_open > 0 || sweep->over_walls ||
           cell_equal(cell, viewer_cell(sweep->wedge.viewer));
}

/* Fog is measured along the view, so it reaches further at the picture's edges. */
static int32_t reach_of(const Wedge *wedge, const Scene *scene)
{
    const float fog = fixed_to_float(scene->fog_distance) * wedge->slant + MARGIN;
    return scene->fog_distance > 0 && fog < GRID_MAX_SWEEP ? (int32_t)fog + 1 : GRID_MAX_SWEEP;
}

void outlook_want(const LightViewer *viewer, const World *world, Chunks *chunks)
{
    OutlookSweep sweep = {.wedge = wedge_of(viewer), .world = world, .chunks = chunks};
    const int32_t reach = reach_of(&sweep.wedge, world->scene);
    grid_sweep(viewer_cell(viewer), reach, want_if_in_view, &sweep);
    sweep.over_walls = sweep.saw_sky && world->scene->has_heights;
    if (sweep.over_walls)
        grid_sweep(viewer_cell(viewer), reach, want_if_in_view, &sweep);
}
