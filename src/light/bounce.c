#include "bounce.h"

#include <string.h>

#include "grid.h"

/* No light may cross a point where two open cells touch only at their corners, or where one's floor
 * is above the other's ceiling. */
enum { PINCH_FALLING = 1 << 0 | 1 << 3, PINCH_RISING = 1 << 1 | 1 << 2, PINCH_SEALED = 1 << 4 };

const uint8_t BOUNCE_SAMPLES[CORNER_COUNT] = {2 * LIGHT_SIDE + 2, 2 * LIGHT_SIDE + 6,
                                              6 * LIGHT_SIDE + 2, 6 * LIGHT_SIDE + 6};

static const float REFLECTANCE = 0.3f;
static const float SPREAD_RATE = 0.2f; /* of a difference, each step; above 1/4 it oscillates */
static const float TOO_FAINT = 0.0005f;

static int32_t corner_index(const Bounce *bounce, Cell cell, int32_t corner)
{
    return cell_box_index(bounce->box, (Cell){cell.x + (corner & 1), cell.y + (corner >> 1)});
}

static bool is_pinched(const Bounce *bounce, int32_t index)
{
    const uint8_t cells = bounce->open_cells[index];
    return cells == PINCH_FALLING || cells == PINCH_RISING || cells >= PINCH_SEALED;
}

static void seal_steps(Bounce *bounce, const World *world, Cell cell)
{
    const Cell east = {cell.x + 1, cell.y}, south = {cell.x, cell.y + 1};
    if (!grid_is_solid(world, east) && grid_opening(world, cell, east) <= 0)
        for (int32_t corner = 1; corner < CORNER_COUNT; corner += 2)
            bounce->open_cells[corner_index(bounce, cell, corner)] |= PINCH_SEALED;
    if (!grid_is_solid(world, south) && grid_opening(world, cell, south) <= 0)
        for (int32_t corner = 2; corner < CORNER_COUNT; corner++)
            bounce->open_cells[corner_index(bounce, cell, corner)] |= PINCH_SEALED;
}

/* Opens the four sides of a cell to light, except as far as a leaf or glass crosses them, or the
 * cell is low. */
static void open_cell(Bounce *bounce, const World *world, Cell cell)
{
    float east = 1, south = 1;
    const uint32_t marked = world_marked_cell(world, cell.x, cell.y);
    if (marked != CELL_OPEN) {
        east = south = min_f(height_to_float(grid_opening(world, cell, cell)), 1);
        const Door *door = grid_door(world, cell);
        const Pane *pane = grid_pane(world, cell);
        if (door)
            *(door->axis == DOOR_ALONG_Y ? &east : &south) *= fixed_to_float(door->open);
        if (pane)
            *(pane->axis == DOOR_ALONG_Y ? &east : &south) *=
                (float)min_i32(pane->tint.r, min_i32(pane->tint.g, pane->tint.b)) / UINT8_MAX;
        if (marked & CELL_AT_STEP)
            seal_steps(bounce, world, cell);
    }
    const int32_t first = cell_box_index(bounce->box, cell), width = cell_box_width(bounce->box);
    bounce->east[first] = max_f(bounce->east[first], east);
    bounce->east[first + width] = east;
    bounce->south[first] = max_f(bounce->south[first], south);
    bounce->south[first + 1] = south;
#pragma GCC unroll 4
    for (int32_t corner = 0; corner < CORNER_COUNT; corner++)
        bounce->open_cells[first + (corner >> 1) * width + (corner & 1)] |= (uint8_t)(1 << corner);
}

void bounce_begin(Bounce *bounce, const World *world, const LightSource *source, CellBox cells)
{
    bounce->source = source;
    bounce->box = cell_box_grown(cells, 2);
    const size_t count = (size_t)cell_box_area(bounce->box);
    memset(bounce->light, 0, count * sizeof(float));
    memset(bounce->east, 0, count * sizeof(float));
    memset(bounce->south, 0, count * sizeof(float));
    memset(bounce->open_cells, 0, count);
    for (int32_t y = cells.top; y < cells.bottom; y++)
        for (int32_t x = cells.left; x < cells.right; x++)
            if (!grid_is_solid(world, (Cell){x, y}))
                open_cell(bounce, world, (Cell){x, y});
    for (int32_t i = 0; i < (int32_t)count; i++) {
        if (is_pinched(bounce, i)) {
            bounce->east[i] = bounce->east[i - 1] = 0;
            bounce->south[i] = bounce->south[i - cell_box_width(bounce->box)] = 0;
        }
    }
}

void bounce_add(Bounce *bounce, Cell cell, Lanes direct)
{
    /* By the bits of the open cells that meet at a corner: 1 / their number, or 0 at a pinch. */
    static const float SHARES[2 * PINCH_SEALED] = {
        0, 1, 1,        1 / 2.0f, 1,        1 / 2.0f, 0,        1 / 3.0f,
        1, 0, 1 / 2.0f, 1 / 3.0f, 1 / 2.0f, 1 / 3.0f, 1 / 3.0f, 1 / 4.0f};
    for (int32_t corner = 0; corner < CORNER_COUNT; corner++) {
        const int32_t index = corner_index(bounce, cell, corner);
        bounce->light[index] += direct[corner] * SHARES[bounce->open_cells[index]];
    }
}

static Lanes load(const float *values)
{
    Lanes lanes;
    memcpy(&lanes, values, sizeof lanes);
    return lanes;
}

/* The first and last rows are the rim, which stays dark. */
static void spread_once(const Bounce *bounce, const float *from, float *to)
{
    const int32_t width = cell_box_width(bounce->box), end = cell_box_area(bounce->box) - width;
    for (int32_t i = width; i + LANE_COUNT <= end; i += LANE_COUNT) {
        const Lanes here = load(&from[i]);
        const Lanes flow = load(&bounce->east[i]) * (load(&from[i + 1]) - here) +
                           load(&bounce->east[i - 1]) * (load(&from[i - 1]) - here) +
                           load(&bounce->south[i]) * (load(&from[i + width]) - here) +
                           load(&bounce->south[i - width]) * (load(&from[i - width]) - here);
        const Lanes next = here + SPREAD_RATE * flow;
        memcpy(&to[i], &next, sizeof next);
    }
}

void bounce_spread(Bounce *bounce)
{
    float other[BOUNCE_MAX_POINTS];
    memset(other, 0, (size_t)cell_box_area(bounce->box) * sizeof(float));
    for (int32_t step = 0; step < BOUNCE_REACH; step += 2) {
        spread_once(bounce, bounce->light, other);
        spread_once(bounce, other, bounce->light);
    }
    /* Each group of four may run into the next row, but only over the rim, which is dark. */
    const CellBox box = bounce->box;
    for (int32_t y = box.top + 2; y < box.bottom - 1; y++) {
        for (int32_t x = box.left + 2; x < box.right - 1; x += LANE_COUNT) {
            const Offset offset = source_to_cell(bounce->source, (Cell){x, y});
            const Lanes east = offset.x + (Lanes){0, 1, 2, 3};
            const Lanes window = source_window(bounce->source, east * east + offset.y * offset.y);
            float *light = &bounce->light[cell_box_index(box, (Cell){x, y})];
            const Lanes kept = lanes_positive(load(light) * REFLECTANCE * window - TOO_FAINT);
            memcpy(light, &kept, sizeof kept);
        }
    }
}

void bounce_read(const Bounce *bounce, Cell cell, float corners[CORNER_COUNT])
{
    const bool open = bounce->open_cells[corner_index(bounce, cell, 0)] & 1;
#pragma GCC unroll 4
    for (int32_t corner = 0; corner < CORNER_COUNT; corner++) {
        const int32_t index = corner_index(bounce, cell, corner);
        if (!open)
            corners[corner] = 0;
        else if (is_pinched(bounce, index))
            corners[corner] = (bounce->light[corner_index(bounce, cell, corner ^ 1)] +
                               bounce->light[corner_index(bounce, cell, corner ^ 2)]) /
                              2;
        else
            corners[corner] = bounce->light[index];
    }
}
