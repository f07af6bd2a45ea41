#include "grid.h"

const Cell NEIGHBOURS[NEIGHBOUR_COUNT] = {{0, -1}, {1, 0}, {0, 1},  {-1, 0},
                                          {1, -1}, {1, 1}, {-1, 1}, {-1, -1}};

bool grid_block_rests(const World *world, Cell cell)
{
    const PushWall *wall = &world->push_walls[world_push_wall_at(world, cell.x, cell.y)];
    return wall->travel % FIXED_ONE == 0;
}

uint32_t grid_pattern(const World *world, Cell cell)
{
    uint32_t pattern = 0;
    for (int32_t i = 0; i < NEIGHBOUR_COUNT; i++)
        pattern |= (uint32_t)grid_is_solid(world, grid_neighbour(cell, i)) << i;
    return pattern;
}

/* Goes outward row by row. A cell is visited if the one before it in its row or its column let the
 * line through, so a row ends once it is past the last such column of the row before. */
static void sweep_quadrant(Cell origin, Cell way, int32_t reach, SweepVisitor *visit, void *context)
{
    bool passes[GRID_MAX_SWEEP + 1] = {true}; /* in the row before, then in this one */
    int32_t last = 0;                         /* the furthest column that does */
    for (int32_t row = 0; row <= reach && last >= 0; row++) {
        const int32_t last_before = last;
        bool from_side = false;
        last = -1;
        for (int32_t column = 0; column <= reach && (from_side || column <= last_before);
             column++) {
            const Cell cell = {origin.x + column * way.x, origin.y + row * way.y};
            from_side = (from_side || passes[column]) && visit(context, cell);
            passes[column] = from_side;
            last = from_side ? column : last;
        }
    }
}

void grid_sweep(Cell origin, int32_t reach, SweepVisitor *visit, void *context)
{
    for (int32_t corner = FACE_COUNT; corner < NEIGHBOUR_COUNT; corner++)
        sweep_quadrant(origin, NEIGHBOURS[corner], reach, visit, context);
}
