#include "chunks.h"

#include <stdlib.h>

_Static_assert(CHUNK_CELLS == 64, "a mask has a bit for each cell");
_Static_assert(RHYTHM_COUNT <= 8, "a byte has a bit for each rhythm");

static const uint64_t FIRST_COLUMN = 0x0101010101010101, LAST_COLUMN = 0x8080808080808080;
enum { LAST_ROW_SHIFT = CHUNK_CELLS - LIGHT_CHUNK_SIDE, LAST_COLUMN_SHIFT = LIGHT_CHUNK_SIDE - 1 };

bool chunks_init(Chunks *chunks, Lightmap *lightmap, LightHeap *heap)
{
    *chunks = (Chunks){.lightmap = lightmap, .heap = heap};
    chunks->made = calloc((size_t)chunks_total(lightmap), sizeof(Chunk *));
    chunks->queue = calloc((size_t)chunks_total(lightmap), sizeof(Chunk *));
    return chunks->made && chunks->queue;
}

void chunks_free(Chunks *chunks)
{
    free(chunks->queue);
    free(chunks->made);
}

void chunks_show_everywhere(Lightmap *lightmap, const LightTile *tile)
{
    lightmap->roof = tile;
    for (int32_t i = 0; i < CHUNK_CELLS; i++)
        lightmap->unlit->cells[i] = cell_light_uniform(tile);
}

static bool is_on_map(const Chunks *chunks, Cell cell)
{
    return (uint32_t)cell.x < (uint32_t)chunks->lightmap->width &&
           (uint32_t)cell.y < (uint32_t)chunks->lightmap->height;
}

/* NULL if it has not been made. */
static Chunk *find_chunk(const Chunks *chunks, int32_t number)
{
    LightChunk *light = chunks->lightmap->chunks[number];
    return light == chunks->lightmap->unlit ? NULL : (Chunk *)light;
}

static Chunk *make_chunk(Chunks *chunks, Cell cell)
{
    Chunk *chunk = heap_take(chunks->heap, sizeof *chunk);
    if (!chunk)
        return NULL;
    *chunk = (Chunk){
        .light = *chunks->lightmap->unlit,
        .origin = {cell.x - cell.x % LIGHT_CHUNK_SIDE, cell.y - cell.y % LIGHT_CHUNK_SIDE},
        .stale = UINT64_MAX,
        .stale_ceiling = UINT64_MAX,
    };
    chunks->lightmap->chunks[chunks_number(chunks->lightmap, cell)] = &chunk->light;
    chunks->made[chunks->made_count++] = chunk;
    return chunk;
}

/* NULL off the map, or if the heap has no room. */
static Chunk *wanted_chunk(Chunks *chunks, Cell cell)
{
    if (!is_on_map(chunks, cell))
        return NULL;
    Chunk *chunk = find_chunk(chunks, chunks_number(chunks->lightmap, cell));
    if (!chunk)
        chunk = make_chunk(chunks, cell);
    if (chunk)
        chunk->wanted_in = chunks->round;
    return chunk;
}

static int32_t index_in_chunk(Cell cell)
{
    const int32_t mask = LIGHT_CHUNK_SIDE - 1;
    return (cell.y & mask) * LIGHT_CHUNK_SIDE + (cell.x & mask);
}

/* The bits of a box that overlaps the chunk. The product repeats one row's bits in each row. */
static uint64_t mask_of(const Chunk *chunk, CellBox cells)
{
    const CellBox box = cell_box_overlap(cells, chunk_box(chunk));
    const uint64_t column = FIRST_COLUMN >> (CHUNK_CELLS - cell_box_height(box) * LIGHT_CHUNK_SIDE);
    const uint64_t row = (1u << cell_box_width(box)) - 1;
    return column * row << index_in_chunk((Cell){box.left, box.top});
}

/* `rhythms` are those whose sums are out of date too. */
static void mark(Chunk *chunk, uint64_t cells, Staleness staleness, uint32_t rhythms)
{
    chunk->stale |= cells;
    if (staleness == STALE_TILES)
        chunk->stale_ceiling |= cells;
    for (; rhythms; rhythms &= rhythms - 1)
        chunk->summed[__builtin_ctz(rhythms)] &= ~cells;
}

static void mark_box(Chunks *chunks, CellBox box, Staleness staleness, uint32_t rhythms)
{
    const CellBox covering = chunks_covering(chunks->lightmap, box);
    for (int32_t y = covering.top; y < covering.bottom; y++) {
        for (int32_t x = covering.left; x < covering.right; x++) {
            Chunk *chunk = find_chunk(chunks, y * chunks->lightmap->chunks_across + x);
            if (chunk)
                mark(chunk, mask_of(chunk, box), staleness, rhythms);
        }
    }
}

void chunks_mark_stale(Chunks *chunks, CellBox box, Staleness staleness)
{
    mark_box(chunks, box, staleness, 0);
}

void chunks_mark_sums_stale(Chunks *chunks, CellBox box, uint32_t rhythms)
{
    mark_box(chunks, box, STALE_TILES, rhythms);
}

void chunk_mark_sums_stale(Chunk *chunk, uint64_t cells, uint32_t rhythms)
{
    mark(chunk, cells, STALE_TILES, rhythms);
}

void chunks_mark_rhythms_stale(Chunks *chunks, uint32_t rhythms)
{
    for (int32_t i = 0; rhythms && i < chunks->made_count; i++) {
        Chunk *chunk = chunks->made[i];
        if (!(chunk->rhythms & rhythms))
            continue;
        for (uint64_t left = ~chunk->stale_ceiling; left; left &= left - 1)
            if (chunk->stores[__builtin_ctzll(left)].rhythms & rhythms)
                mark(chunk, left & -left, STALE_TILES, 0);
    }
}

static void queue(Chunks *chunks, Chunk *chunk, uint64_t cells)
{
    if (cells && !chunk->beside)
        chunks->queue[chunks->queue_length++] = chunk;
    chunk->beside |= cells;
}

static void want(Chunks *chunks, Cell cell, uint64_t cells)
{
    Chunk *chunk = wanted_chunk(chunks, cell);
    if (!chunk)
        return;
    chunk->due |= chunk->stale & cells;
    queue(chunks, chunk, chunk->due);
}

void chunks_want(Chunks *chunks, Cell cell)
{
    want(chunks, cell, UINT64_C(1) << index_in_chunk(cell));
}

void chunks_want_whole(Chunks *chunks, Cell cell)
{
    want(chunks, cell, UINT64_MAX);
}

void chunks_want_all(Chunks *chunks)
{
    for (int32_t i = 0; i < chunks->made_count; i++)
        chunks_want_whole(chunks, chunks->made[i]->origin);
}

/* The cells, of the chunk `way` chunks east of some, that are in or next to their columns. */
static uint64_t spread_east(uint64_t cells, int32_t way)
{
    if (way != 0)
        return way < 0 ? (cells & FIRST_COLUMN) << LAST_COLUMN_SHIFT
                       : (cells & LAST_COLUMN) >> LAST_COLUMN_SHIFT;
    return cells | (cells & ~LAST_COLUMN) << 1 | (cells & ~FIRST_COLUMN) >> 1;
}

static uint64_t spread_south(uint64_t cells, int32_t way)
{
    if (way != 0)
        return way < 0 ? cells << LAST_ROW_SHIFT : cells >> LAST_ROW_SHIFT;
    return cells | cells << LIGHT_CHUNK_SIDE | cells >> LIGHT_CHUNK_SIDE;
}

void chunks_queue_neighbours(Chunks *chunks)
{
    for (int32_t i = chunks->queue_length - 1; i >= 0; i--) {
        const Chunk *chunk = chunks->queue[i];
        for (int32_t y = -1; y <= 1; y++) {
            for (int32_t x = -1; x <= 1; x++) {
                const uint64_t cells = spread_south(spread_east(chunk->due, x), y);
                const Cell origin = {chunk->origin.x + x * LIGHT_CHUNK_SIDE,
                                     chunk->origin.y + y * LIGHT_CHUNK_SIDE};
                Chunk *neighbour = cells ? wanted_chunk(chunks, origin) : NULL;
                if (neighbour)
                    queue(chunks, neighbour, cells);
            }
        }
    }
}

void chunks_settle(Chunks *chunks)
{
    for (int32_t i = 0; i < chunks->queue_length; i++)
        chunks->queue[i]->due = chunks->queue[i]->beside = 0;
    chunks->queue_length = 0;
    chunks->round++;
}

static void drop(Chunks *chunks, Chunk *chunk)
{
    chunks->lightmap->chunks[chunks_number(chunks->lightmap, chunk->origin)] =
        chunks->lightmap->unlit;
    for (int32_t i = 0; i < CHUNK_CELLS; i++) {
        heap_give_back(chunks->heap, chunk->stores[i].tiles);
        heap_give_back(chunks->heap, chunk->stores[i].sums);
    }
    heap_give_back(chunks->heap, chunk);
}

void chunks_drop_beyond(Chunks *chunks, Cell centre, int32_t reach)
{
    for (int32_t i = chunks->made_count - 1; i >= 0; i--) {
        Chunk *chunk = chunks->made[i];
        if (chunk->wanted_in == chunks->round ||
            cell_box_distance(chunk_box(chunk), centre) <= reach)
            continue;
        chunks->made[i] = chunks->made[--chunks->made_count];
        drop(chunks, chunk);
    }
}

bool chunks_has_tiles(const Chunks *chunks, Cell cell)
{
    const Chunk *chunk =
        is_on_map(chunks, cell) ? find_chunk(chunks, chunks_number(chunks->lightmap, cell)) : NULL;
    return chunk && chunk->stores[index_in_chunk(cell)].tiles;
}

LightTile *cell_store_resize(CellStore *store, LightHeap *heap, int32_t count)
{
    if (count != store->tile_count) {
        heap_give_back(heap, store->tiles);
        store->tiles = count > 0 ? heap_take(heap, (size_t)count * sizeof(LightTile)) : NULL;
        store->tile_count = store->tiles ? (uint8_t)count : 0;
    }
    return store->tiles;
}
