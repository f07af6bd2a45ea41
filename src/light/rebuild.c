/* Chunks are taken in batches, each of which needs less than the room that is made before it. */
#include "rebuild.h"

#include <stdatomic.h>

enum { BATCHES_IN_BUDGET = 8 };
enum { CELL_BYTES = 3 * (sizeof(LightTile) + sizeof(Radiance)) }; /* more than most need */

static const float NEARLY_FULL = 0.75f; /* the fullness at which far light is dropped */

typedef struct {
    const Rebuild *rebuild;
    Painter painter;
    Chunk *const *chunks;
    int32_t chunk_count, lamp_count;
    int64_t area; /* of its lamps' boxes */
    size_t bytes; /* that it may take */
    atomic_bool lacks_a_lamp;
} ChunkBatch;

static void make_room(const Rebuild *rebuild)
{
    LightHeap *heap = rebuild->chunks->heap;
    if (heap_fullness(heap) <= NEARLY_FULL)
        return;
    const Lightmap *lightmap = rebuild->chunks->lightmap;
    int32_t reach = max_i32(lightmap->width, lightmap->height);
    while (reach >= 0 && heap_fullness(heap) > REBUILD_ROOMY) {
        reach -= reach / 8 + 1;
        baked_lamps_drop_beyond(rebuild->lamps, rebuild->centre, reach);
        if (heap_fullness(heap) > REBUILD_ROOMY)
            chunks_drop_beyond(rebuild->chunks, rebuild->centre, reach);
    }
}

static void add_chunk(ChunkBatch *batch)
{
    const Chunk *chunk = batch->chunks[batch->chunk_count++];
    batch->bytes += (size_t)__builtin_popcountll(chunk->due) * CELL_BYTES;
    CellBox needy = {0};
    for (uint64_t left = chunk->due & ~chunk_summed(chunk); left; left &= left - 1)
        needy = cell_box_including(needy, chunk_cell(chunk, __builtin_ctzll(left)));
    if (cell_box_is_empty(needy))
        return;
    const LampList near = baked_lamps_near(batch->rebuild->lamps, chunk->origin);
    for (const int32_t *i = near.first; i < near.end; i++) {
        BakedLamp *lamp = &batch->rebuild->lamps->items[*i];
        if (lamp->footprint || lamp->is_listed || !lamp->lit_count ||
            !cell_boxes_meet(lamp->box, needy))
            continue;
        lamp->is_listed = true;
        batch->rebuild->untraced[batch->lamp_count++] = *i;
        batch->area += cell_box_area(lamp->box);
        batch->bytes += (size_t)cell_box_area(lamp->box) * sizeof(FootprintCell);
    }
}

static void trace_job(void *context, int32_t index, int32_t worker)
{
    ChunkBatch *batch = context;
    BakedLamps *lamps = batch->rebuild->lamps;
    BakedLamp *lamp = &lamps->items[batch->rebuild->untraced[index]];
    (void)worker;
    lamp->is_listed = false;
    if (!baked_lamps_trace(lamps, lamp, batch->painter.world))
        batch->lacks_a_lamp = true;
}

static void paint_open_job(void *context, int32_t index, int32_t worker)
{
    const ChunkBatch *batch = context;
    Chunk *chunk = batch->chunks[index];
    (void)worker;
    paint_open_cells(&batch->painter, chunk);
    if (batch->lacks_a_lamp)
        chunk_mark_sums_stale(chunk, chunk->due, ALL_RHYTHMS);
}

static void paint_solid_job(void *context, int32_t index, int32_t worker)
{
    const ChunkBatch *batch = context;
    (void)worker;
    paint_solid_cells(&batch->painter, batch->chunks[index]);
}

static void run(ChunkBatch *batch, PoolJob *job, int32_t count)
{
    pool_run(count > 1 ? batch->rebuild->pool : NULL, job, batch, count);
}

int64_t rebuild_due_cells(const Rebuild *rebuild)
{
    Chunks *chunks = rebuild->chunks;
    const int32_t due_count = chunks->queue_length;
    int64_t work = 0;
    chunks_queue_neighbours(chunks);
    for (int32_t next = 0; next < due_count;) {
        make_room(rebuild);
        ChunkBatch batch = {
            .rebuild = rebuild, .painter = rebuild->painter, .chunks = &chunks->queue[next]};
        batch.painter.may_keep_sums = heap_fullness(chunks->heap) <= NEARLY_FULL;
        for (; next < due_count && batch.bytes < rebuild->budget / BATCHES_IN_BUDGET; next++)
            add_chunk(&batch);
        run(&batch, trace_job, batch.lamp_count);
        run(&batch, paint_open_job, batch.chunk_count);
        work += batch.area;
    }
    make_room(rebuild);
    ChunkBatch all = {.rebuild = rebuild, .painter = rebuild->painter, .chunks = chunks->queue};
    run(&all, paint_solid_job, chunks->queue_length);
    chunks_settle(chunks);
    return work;
}
