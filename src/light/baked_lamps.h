/* The lamps that stand still, with their footprints, and for each chunk those that could reach it.
 * Where very wide lamps crowd, neighbours are merged into one. */
#ifndef LIGHT_BAKED_LAMPS_H
#define LIGHT_BAKED_LAMPS_H

#include "chunks.h"
#include "footprint.h"

typedef struct {
    CellBox box;          /* round all that it could light, or be shaded by */
    Footprint *footprint; /* NULL until it is needed, and while it is off */
    int32_t first;        /* of the world's lamps that it stands for */
    int32_t lit_count;    /* how many of them shine */
    uint8_t rhythm;
    bool is_listed; /* for tracing */
} BakedLamp;

/* One of the world's lamps. */
typedef struct {
    int32_t baked; /* its index, or -1 for a lamp that sweeps */
    int32_t next;  /* the next lamp that is merged with it, or -1 */
    bool was_lit;
} LampLink;

typedef struct {
    const Lightmap *lightmap;
    LightHeap *heap;
    BakedLamp *items;
    int32_t count;
    LampLink *links;
    /* Chunk n has by_chunk[starts[n]] up to by_chunk[starts[n + 1]], in the order of `items`. */
    int32_t *starts, *by_chunk;
} BakedLamps;

/* Indices into `items`. */
typedef struct {
    const int32_t *first, *end;
} LampList;

/* False if out of memory. Free them either way. */
bool baked_lamps_init(BakedLamps *lamps, const Lightmap *lightmap, LightHeap *heap,
                      const World *world);
void baked_lamps_free(BakedLamps *lamps);

/* Those that could reach the chunk of a cell of the map. */
static inline LampList baked_lamps_near(const BakedLamps *lamps, Cell cell)
{
    const int32_t *start = &lamps->starts[chunks_number(lamps->lightmap, cell)];
    return (LampList){lamps->by_chunk + start[0], lamps->by_chunk + start[1]};
}

/* Gives a lamp its footprint. False if the heap has no room. Several can be traced at once. */
bool baked_lamps_trace(const BakedLamps *lamps, BakedLamp *lamp, const World *world);

/* Finds the lamps that have come on or gone out, and marks their cells. */
void baked_lamps_notice(BakedLamps *lamps, const World *world, Chunks *chunks);

/* The same for those whose light may have passed through these cells. */
void baked_lamps_disturb(BakedLamps *lamps, CellBox cells, Chunks *chunks);

/* Frees the footprints that lie more than `reach` cells from `centre`. */
void baked_lamps_drop_beyond(BakedLamps *lamps, Cell centre, int32_t reach);

#endif
