/* The sparse store of a lightmap's tiles, and the record of which cells are out of date. */
#ifndef LIGHT_CHUNKS_H
#define LIGHT_CHUNKS_H

#include "cell_box.h"
#include "field.h"
#include "heap.h"

enum { CHUNK_CELLS = LIGHT_CHUNK_SIDE * LIGHT_CHUNK_SIDE };

typedef struct {
    LightTile *tiles; /* NULL while it shares ambient ones */
    /* The lamps' light at full level, on each tile, for one rhythm after another. It is kept only
     * where light keeps changing. */
    Radiance *sums;
    uint8_t tile_count;
    uint8_t rhythms; /* a bit for each whose lamps reach the cell */
} CellStore;

/* The masks have a bit for each cell. */
typedef struct {
    LightChunk light; /* first, since the lightmap's table points at it */
    Cell origin;
    uint64_t stale;         /* its floor and uprights are out of date */
    uint64_t stale_ceiling; /* only ever where `stale` */
    /* It can be painted without the footprints of that rhythm's lamps. */
    uint64_t summed[RHYTHM_COUNT];
    uint64_t due;       /* stale, and wanted now */
    uint64_t beside;    /* due, or next to a cell that is */
    uint32_t wanted_in; /* the last round in which any of it was wanted */
    uint8_t rhythms;    /* of all its cells, now or before */
    CellStore stores[CHUNK_CELLS];
} Chunk;

typedef struct {
    Lightmap *lightmap;
    LightHeap *heap;
    Chunk **made;
    Chunk **queue; /* those with any cell due, or beside one */
    int32_t made_count, queue_length;
    uint32_t round; /* counts the calls of chunks_settle */
} Chunks;

/* Which of a cell's tiles are out of date. */
typedef enum { STALE_BELOW_CEILING, STALE_TILES } Staleness;

enum { ALL_RHYTHMS = (1 << RHYTHM_COUNT) - 1 };

/* False if out of memory. Free them either way. */
bool chunks_init(Chunks *chunks, Lightmap *lightmap, LightHeap *heap);
void chunks_free(Chunks *chunks);

/* Sets what cells show until their chunk is made, and roofs always. */
void chunks_show_everywhere(Lightmap *lightmap, const LightTile *tile);

/* A box may stick out of the map. */
void chunks_mark_stale(Chunks *chunks, CellBox box, Staleness staleness);

/* The same for all their tiles, and for their sums of some rhythms: a bit for each. */
void chunks_mark_sums_stale(Chunks *chunks, CellBox box, uint32_t rhythms);

/* The same for some cells of one chunk. */
void chunk_mark_sums_stale(Chunk *chunk, uint64_t cells, uint32_t rhythms);

/* Marks the tiles of the cells that any of these rhythms reach. */
void chunks_mark_rhythms_stale(Chunks *chunks, uint32_t rhythms);

/* Makes a cell due if it is stale, as all those of a chunk yet to be made are. */
void chunks_want(Chunks *chunks, Cell cell);

/* The same for a whole chunk, by any cell of it. */
void chunks_want_whole(Chunks *chunks, Cell cell);

/* The same for every chunk that is made. */
void chunks_want_all(Chunks *chunks);

/* Works out `beside`, once all that is wanted has been named. */
void chunks_queue_neighbours(Chunks *chunks);

/* Empties the queue and begins a new round, once the cells that were due have been painted. */
void chunks_settle(Chunks *chunks);

/* Frees the chunks more than `reach` cells from `centre`, but none that this round wants. */
void chunks_drop_beyond(Chunks *chunks, Cell centre, int32_t reach);

/* Whether a cell has tiles of its own. */
bool chunks_has_tiles(const Chunks *chunks, Cell cell);

/* Gives a cell that many tiles of its own; NULL for none, or if the heap has no room. */
LightTile *cell_store_resize(CellStore *store, LightHeap *heap, int32_t count);

/* The cells that can be painted without any footprint. */
static inline uint64_t chunk_summed(const Chunk *chunk)
{
    uint64_t cells = UINT64_MAX;
    for (int32_t rhythm = 0; rhythm < RHYTHM_COUNT; rhythm++)
        cells &= chunk->summed[rhythm];
    return cells;
}

static inline CellBox chunk_box(const Chunk *chunk)
{
    const Cell origin = chunk->origin;
    return (CellBox){origin.x, origin.y, origin.x + LIGHT_CHUNK_SIDE, origin.y + LIGHT_CHUNK_SIDE};
}

static inline Cell chunk_cell(const Chunk *chunk, int32_t index)
{
    return (Cell){chunk->origin.x + (index & (LIGHT_CHUNK_SIDE - 1)),
                  chunk->origin.y + (index >> LIGHT_CHUNK_SHIFT)};
}

/* The chunks that hold the map's part of a box of cells, as a box of chunks. */
static inline CellBox chunks_covering(const Lightmap *lightmap, CellBox cells)
{
    const CellBox box = cell_box_overlap(cells, (CellBox){0, 0, lightmap->width, lightmap->height});
    if (cell_box_is_empty(box))
        return (CellBox){0};
    return (CellBox){box.left / LIGHT_CHUNK_SIDE, box.top / LIGHT_CHUNK_SIDE,
                     divide_up(box.right, LIGHT_CHUNK_SIDE),
                     divide_up(box.bottom, LIGHT_CHUNK_SIDE)};
}

static inline int32_t chunks_total(const Lightmap *lightmap)
{
    return lightmap->chunks_across * divide_up(lightmap->height, LIGHT_CHUNK_SIDE);
}

/* The place in the lightmap's table of the chunk that holds a cell of the map. */
static inline int32_t chunks_number(const Lightmap *lightmap, Cell cell)
{
    return (cell.y >> LIGHT_CHUNK_SHIFT) * lightmap->chunks_across + (cell.x >> LIGHT_CHUNK_SHIFT);
}

/* The same tile on every surface. */
static inline CellLight cell_light_uniform(const LightTile *tile)
{
    return (CellLight){
        .floor = tile, .ceiling = tile, .walls = {tile, tile, tile, tile}, .roof_storey = INT8_MAX};
}

#endif
