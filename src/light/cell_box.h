/* Rectangles of cells. */
#ifndef LIGHT_CELL_BOX_H
#define LIGHT_CELL_BOX_H

#include <stdbool.h>

#include "cub3d/base/numeric.h"
#include "cub3d/scene/tile.h"

/* `right` and `bottom` are just outside it. All zero is empty. */
typedef struct {
    int32_t left, top, right, bottom;
} CellBox;

static inline CellBox cell_box_around(Cell cell, int32_t margin)
{
    return (CellBox){cell.x - margin, cell.y - margin, cell.x + margin + 1, cell.y + margin + 1};
}

static inline CellBox cell_box_grown(CellBox box, int32_t margin)
{
    return (CellBox){box.left - margin, box.top - margin, box.right + margin, box.bottom + margin};
}

static inline int32_t cell_box_width(CellBox box)
{
    return box.right - box.left;
}

static inline int32_t cell_box_height(CellBox box)
{
    return box.bottom - box.top;
}

static inline int32_t cell_box_area(CellBox box)
{
    return cell_box_width(box) * cell_box_height(box);
}

static inline bool cell_box_is_empty(CellBox box)
{
    return box.left >= box.right || box.top >= box.bottom;
}

static inline bool cell_box_contains(CellBox box, Cell cell)
{
    return cell.x >= box.left && cell.x < box.right && cell.y >= box.top && cell.y < box.bottom;
}

/* A cell's place in an array that holds the box row by row. */
static inline int32_t cell_box_index(CellBox box, Cell cell)
{
    return (cell.y - box.top) * cell_box_width(box) + cell.x - box.left;
}

static inline CellBox cell_box_overlap(CellBox a, CellBox b)
{
    return (CellBox){max_i32(a.left, b.left), max_i32(a.top, b.top), min_i32(a.right, b.right),
                     min_i32(a.bottom, b.bottom)};
}

static inline bool cell_boxes_meet(CellBox a, CellBox b)
{
    return !cell_box_is_empty(cell_box_overlap(a, b));
}

/* In cells, along the axis on which it is further; 0 inside. */
static inline int32_t cell_box_distance(CellBox box, Cell cell)
{
    const int32_t x = max_i32(box.left - cell.x, cell.x - box.right + 1);
    const int32_t y = max_i32(box.top - cell.y, cell.y - box.bottom + 1);
    return max_i32(max_i32(x, y), 0);
}

static inline CellBox cell_box_including(CellBox box, Cell cell)
{
    if (cell_box_is_empty(box))
        return cell_box_around(cell, 0);
    return (CellBox){min_i32(box.left, cell.x), min_i32(box.top, cell.y),
                     max_i32(box.right, cell.x + 1), max_i32(box.bottom, cell.y + 1)};
}

#endif
