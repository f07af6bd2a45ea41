#include "region.h"

#include <stdlib.h>
#include <string.h>

#include "cub3d/base/numeric.h"

CellRange cell_range_between(Cell a, Cell b)
{
    return cell_range_union((CellRange){a, a}, (CellRange){b, b});
}

CellRange cell_range_union(CellRange a, CellRange b)
{
    return (CellRange){{min_i32(a.first.x, b.first.x), min_i32(a.first.y, b.first.y)},
                       {max_i32(a.last.x, b.last.x), max_i32(a.last.y, b.last.y)}};
}

CellRange cell_range_overlap(CellRange a, CellRange b)
{
    return (CellRange){{max_i32(a.first.x, b.first.x), max_i32(a.first.y, b.first.y)},
                       {min_i32(a.last.x, b.last.x), min_i32(a.last.y, b.last.y)}};
}

int32_t cell_range_count(CellRange box)
{
    return max_i32(box.last.x - box.first.x + 1, 0) * max_i32(box.last.y - box.first.y + 1, 0);
}

Region region_of_box(CellRange box, uint8_t value)
{
    const size_t size = (size_t)cell_range_count(box) + 1;
    uint8_t *bytes = malloc(size);
    if (!bytes)
        return (Region){.box.last = {-1, -1}};
    memset(bytes, value, size);
    return (Region){box, bytes};
}

Region region_of_line(Cell from, Cell to)
{
    Region region = region_of_box(cell_range_between(from, to), 0);
    const int32_t across = abs(to.x - from.x), down = abs(to.y - from.y);
    Cell at = from;
    region_set(&region, at, 1);
    while (!cell_equal(at, to)) {
        /* The line meets the next column's edge first, or the next row's. */
        if ((2 * abs(at.x - from.x) + 1) * down < (2 * abs(at.y - from.y) + 1) * across)
            at.x += to.x > from.x ? 1 : -1;
        else
            at.y += to.y > from.y ? 1 : -1;
        region_set(&region, at, 1);
    }
    return region;
}

void region_free(Region *region)
{
    free(region->bytes);
    *region = (Region){.box.last = {-1, -1}};
}

static uint8_t *byte_of(const Region *region, Cell cell)
{
    const CellRange box = region->box;
    if (!region->bytes || !cell_range_holds(box, cell))
        return NULL;
    return &region->bytes[(cell.y - box.first.y) * (box.last.x - box.first.x + 1) + cell.x -
                          box.first.x];
}

uint8_t region_get(const Region *region, Cell cell)
{
    const uint8_t *byte = byte_of(region, cell);
    return byte ? *byte : 0;
}

void region_set(Region *region, Cell cell, uint8_t value)
{
    uint8_t *byte = byte_of(region, cell);
    if (byte)
        *byte = value;
}

/* Depth first and with no stack: each cell holds the way back from it until it is finished. */
Region region_of_flood(CellRange box, Cell start, CellTest *belongs, const void *context)
{
    enum { FINISHED = 1, CAME_TOWARDS = 2 };
    Region region = region_of_box(box, 0);
    if (!byte_of(&region, start))
        return region;
    region_set(&region, start, FINISHED);
    for (Cell at = start;;) {
        Face face = 0;
        for (; face < FACE_COUNT; face++) {
            const uint8_t *next = byte_of(&region, cell_step(at, face, 1));
            if (next && *next == 0 && belongs(context, cell_step(at, face, 1)))
                break;
        }
        if (face < FACE_COUNT) {
            at = cell_step(at, face, 1);
            region_set(&region, at, (uint8_t)(CAME_TOWARDS + face));
        } else if (cell_equal(at, start)) {
            return region;
        } else {
            face = (Face)(region_get(&region, at) - CAME_TOWARDS);
            region_set(&region, at, FINISHED);
            at = cell_step(at, face, -1);
        }
    }
}
