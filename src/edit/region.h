/* Sets of cells, which may reach past the map's edge. */
#ifndef CUB3D_EDIT_REGION_H
#define CUB3D_EDIT_REGION_H

#include "cub3d/world/world.h"

/* Both corners are inside it. It is empty if `last` comes before `first`. */
typedef struct {
    Cell first, last;
} CellRange;

/* Declares `cell`, and takes it over the box in reading order. */
#define FOR_EACH_CELL(cell, box)                                                                   \
    for (Cell cell = (box).first; (cell).x <= (box).last.x && (cell).y <= (box).last.y;            \
         (cell) = (cell).x < (box).last.x ? (Cell){(cell).x + 1, (cell).y}                         \
                                          : (Cell){(box).first.x, (cell).y + 1})

static inline Cell cell_add(Cell a, Cell b)
{
    return (Cell){a.x + b.x, a.y + b.y};
}

static inline Cell cell_subtract(Cell a, Cell b)
{
    return (Cell){a.x - b.x, a.y - b.y};
}

static inline bool cell_range_holds(CellRange box, Cell cell)
{
    return cell.x >= box.first.x && cell.x <= box.last.x && cell.y >= box.first.y &&
           cell.y <= box.last.y;
}

static inline bool cell_range_covers(CellRange outer, CellRange inner)
{
    return cell_range_holds(outer, inner.first) && cell_range_holds(outer, inner.last);
}

static inline bool cell_range_is_rim(CellRange box, Cell cell)
{
    return cell.x == box.first.x || cell.x == box.last.x || cell.y == box.first.y ||
           cell.y == box.last.y;
}

static inline CellRange cell_range_moved(CellRange box, Cell shift)
{
    return (CellRange){cell_add(box.first, shift), cell_add(box.last, shift)};
}

CellRange cell_range_between(Cell a, Cell b);
CellRange cell_range_union(CellRange a, CellRange b);
CellRange cell_range_overlap(CellRange a, CellRange b);
int32_t cell_range_count(CellRange box);

/* A byte for each cell of a box: 0 outside the set, and inside it 1 or a map character. Out of
 * memory, `bytes` is NULL and the region is empty. */
typedef struct {
    CellRange box;
    uint8_t *bytes;
} Region;

Region region_of_box(CellRange box, uint8_t value);

/* With no diagonal steps, so that a line of floor can be walked and a line of wall holds. */
Region region_of_line(Cell from, Cell to);

void region_free(Region *region);

/* Any cell will do for these two. */
uint8_t region_get(const Region *region, Cell cell);
void region_set(Region *region, Cell cell, uint8_t value);

/* The cells of `box` that can be reached from `start` by side steps over those that belong. */
typedef bool CellTest(const void *context, Cell cell);
Region region_of_flood(CellRange box, Cell start, CellTest *belongs, const void *context);

#endif
