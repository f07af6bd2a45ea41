/* Paints the cells that are due, on all the threads of a pool, within the budget of memory. */
#ifndef LIGHT_REBUILD_H
#define LIGHT_REBUILD_H

#include "paint.h"

/* Baking ahead of need stops at this fullness of the heap. */
#define REBUILD_ROOMY 0.625f

typedef struct {
    Painter painter;
    Chunks *chunks; /* the painter's two, which this changes */
    BakedLamps *lamps;
    int32_t *untraced; /* scratch, with room for every lamp */
    size_t budget;     /* the heap's size, in bytes */
    Cell centre;       /* what is furthest from here is dropped first */
    Pool *pool;        /* or NULL */
} Rebuild;

/* First traces the lamps that those cells need. Returns the work that the tracing took, as the
 * number of cells in the lamps' boxes. */
int64_t rebuild_due_cells(const Rebuild *rebuild);

#endif
