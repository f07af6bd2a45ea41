#include "baked_lamps.h"

#include <stdlib.h>

#include "crowd.h"

static void bake_as_own(BakedLamps *lamps, const World *world, int32_t index)
{
    const Lamp *lamp = &world->lamps[index];
    lamps->links[index].baked = lamps->count;
    lamps->items[lamps->count++] = (BakedLamp){.first = index, .rhythm = lamp->rhythm};
}

static void merge_with(BakedLamps *lamps, int32_t index, int32_t leader)
{
    lamps->links[index].baked = lamps->links[leader].baked;
    lamps->links[index].next = lamps->links[leader].next;
    lamps->links[leader].next = index;
}

static LightSource source_of(const BakedLamps *lamps, const BakedLamp *lamp, const World *world)
{
    const Lamp *members[CROWD_MAX_MERGED];
    int32_t count = 0;
    for (int32_t i = lamp->first; i >= 0; i = lamps->links[i].next)
        members[count++] = &world->lamps[i];
    return count == 1 ? source_from_lamp(world, members[0]) : crowd_merge(world, members, count);
}

static bool gather(BakedLamps *lamps, const World *world)
{
    LampCrowd crowd;
    if (!crowd_init(&crowd, lamps->lightmap, world))
        return false;
    for (int32_t i = 0; i < world->lamp_count; i++) {
        lamps->links[i] = (LampLink){-1, -1, world->lamps[i].level > 0};
        if (lamp_sweeps(&world->lamps[i]))
            continue;
        const int32_t leader = crowd_leader(&crowd, i);
        if (leader == i)
            bake_as_own(lamps, world, i);
        else
            merge_with(lamps, i, leader);
        lamps->items[lamps->links[i].baked].lit_count += lamps->links[i].was_lit;
    }
    crowd_free(&crowd);
    for (BakedLamp *lamp = lamps->items; lamp < lamps->items + lamps->count; lamp++) {
        LightSource source = source_of(lamps, lamp, world);
        source.cone_sin = 0; /* its rays go wider than a cone does */
        lamp->box = source_box(&source);
    }
    return true;
}

/* Without `by_chunk` yet, counts each chunk's lamps. With it, files them from each list's end. */
static void file_by_chunk(BakedLamps *lamps)
{
    for (int32_t lamp = lamps->count - 1; lamp >= 0; lamp--) {
        const CellBox covering = chunks_covering(lamps->lightmap, lamps->items[lamp].box);
        for (int32_t y = covering.top; y < covering.bottom; y++) {
            for (int32_t x = covering.left; x < covering.right; x++) {
                int32_t *start = &lamps->starts[y * lamps->lightmap->chunks_across + x];
                if (lamps->by_chunk)
                    lamps->by_chunk[--*start] = lamp;
                else
                    ++*start;
            }
        }
    }
}

bool baked_lamps_init(BakedLamps *lamps, const Lightmap *lightmap, LightHeap *heap,
                      const World *world)
{
    const int32_t total = chunks_total(lightmap);
    *lamps = (BakedLamps){
        .lightmap = lightmap,
        .heap = heap,
        .items = calloc((size_t)world->lamp_count + 1, sizeof(BakedLamp)),
        .links = calloc((size_t)world->lamp_count + 1, sizeof(LampLink)),
        .starts = calloc((size_t)total + 1, sizeof(int32_t)),
    };
    if (!lamps->items || !lamps->links || !lamps->starts || !gather(lamps, world))
        return false;
    file_by_chunk(lamps);
    for (int32_t i = 1; i <= total; i++)
        lamps->starts[i] += lamps->starts[i - 1];
    lamps->by_chunk = calloc((size_t)lamps->starts[total] + 1, sizeof(int32_t));
    if (!lamps->by_chunk)
        return false;
    file_by_chunk(lamps);
    return true;
}

void baked_lamps_free(BakedLamps *lamps)
{
    free(lamps->by_chunk);
    free(lamps->starts);
    free(lamps->links);
    free(lamps->items);
}

bool baked_lamps_trace(const BakedLamps *lamps, BakedLamp *lamp, const World *world)
{
    const LightSource source = source_of(lamps, lamp, world);
    lamp->footprint = footprint_trace(lamps->heap, world, &source, !source_is_cone(&source));
    return lamp->footprint != NULL;
}

static void drop_footprint(BakedLamps *lamps, BakedLamp *lamp)
{
    heap_give_back(lamps->heap, lamp->footprint);
    lamp->footprint = NULL;
}

void baked_lamps_notice(BakedLamps *lamps, const World *world, Chunks *chunks)
{
    for (int32_t i = 0; i < world->lamp_count; i++) {
        LampLink *link = &lamps->links[i];
        if (link->was_lit == (world->lamps[i].level > 0) || link->baked < 0)
            continue;
        BakedLamp *lamp = &lamps->items[link->baked];
        link->was_lit = !link->was_lit;
        lamp->lit_count += link->was_lit ? 1 : -1;
        drop_footprint(lamps, lamp);
        chunks_mark_sums_stale(chunks, lamp->box, 1U << lamp->rhythm);
    }
}

static void disturb(BakedLamps *lamps, BakedLamp *lamp, CellBox cells, Chunks *chunks)
{
    if (lamp->lit_count == 0 || !cell_boxes_meet(lamp->box, cells) ||
        (lamp->footprint && !footprint_depends_on(lamp->footprint, cells)))
        return;
    drop_footprint(lamps, lamp);
    chunks_mark_sums_stale(chunks, lamp->box, 1U << lamp->rhythm);
}

void baked_lamps_disturb(BakedLamps *lamps, CellBox cells, Chunks *chunks)
{
    const CellBox covering = chunks_covering(lamps->lightmap, cells);
    for (int32_t y = covering.top; y < covering.bottom; y++) {
        for (int32_t x = covering.left; x < covering.right; x++) {
            const LampList near =
                baked_lamps_near(lamps, (Cell){x * LIGHT_CHUNK_SIDE, y * LIGHT_CHUNK_SIDE});
            for (const int32_t *i = near.first; i < near.end; i++)
                disturb(lamps, &lamps->items[*i], cells, chunks);
        }
    }
}

void baked_lamps_drop_beyond(BakedLamps *lamps, Cell centre, int32_t reach)
{
    for (BakedLamp *lamp = lamps->items; lamp < lamps->items + lamps->count; lamp++)
        if (lamp->footprint && cell_box_distance(lamp->box, centre) > reach)
            drop_footprint(lamps, lamp);
}
