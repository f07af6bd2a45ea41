/* Where a source's light falls. Tracing it is needed again only when the source or something in its
 * way has moved, or when it was dropped to make room. */
#ifndef LIGHT_FOOTPRINT_H
#define LIGHT_FOOTPRINT_H

#include "bounce.h"
#include "fan.h"
#include "heap.h"
#include "occluder.h"

typedef struct {
    uint16_t bounce[CORNER_COUNT]; /* UINT16_MAX is the source's intensity */
    uint8_t exposure;              /* an Exposure on the plan, before the soft edges */
    bool is_soft;                  /* a soft edge comes near */
} FootprintCell;

/* One piece of the heap, with its arrays. */
typedef struct {
    LightSource source;
    CellBox box;          /* round the cells that get any light */
    FootprintCell *cells; /* one for each cell of the box */
    Fan fan;
    Occluders occluders;
} Footprint;

/* NULL if the heap has no room. Give it back with heap_give_back. */
Footprint *footprint_trace(LightHeap *heap, const World *world, const LightSource *source,
                           bool bounces);

/* Whether it would be traced differently if something in these cells moved. */
static inline bool footprint_depends_on(const Footprint *footprint, CellBox cells)
{
    const CellBox near = cell_box_grown(cells, 1);
    return cell_boxes_meet(footprint->box, near) || cell_boxes_meet(footprint->fan.reached, near);
}

static inline bool footprint_cell_is_direct(const FootprintCell *cell)
{
    return cell->exposure != EXPOSURE_NONE || cell->is_soft;
}

static inline bool footprint_cell_is_lit(const FootprintCell *cell)
{
    return footprint_cell_is_direct(cell) ||
           cell->bounce[0] | cell->bounce[1] | cell->bounce[2] | cell->bounce[3];
}

/* NULL where the source gives no light, and for a NULL footprint. */
static inline const FootprintCell *footprint_at(const Footprint *footprint, Cell cell)
{
    if (!footprint || !cell_box_contains(footprint->box, cell))
        return NULL;
    const FootprintCell *found = &footprint->cells[cell_box_index(footprint->box, cell)];
    return footprint_cell_is_lit(found) ? found : NULL;
}

/* How much of the source each floor sample of a lit cell sees on the plan, 0 to 1. The result is
 * `scratch`, or FIELD_ONES. */
const LightField *footprint_seen(const Footprint *footprint, const World *world, Cell cell,
                                 LightField *scratch);

#endif
