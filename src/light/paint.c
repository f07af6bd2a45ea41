/* A cell's light is the sum, for each rhythm, of its level times its lamps' light; plus the moving
 * lights. The order is always that, so the result does not depend on what was rebuilt when. */
#include "paint.h"

#include <string.h>

#include "finish.h"
#include "shading.h"

/* One open cell, on its way. */
typedef struct {
    const Painter *painter;
    CellLayout layout;
    CellStore *store;
    const Footprint *moving[MOVING_MAX_LIGHTS]; /* those that reach it */
    int32_t moving_count;
} CellJob;

static uint8_t find_rhythms(const BakedLamps *lamps, Cell cell)
{
    const LampList near = baked_lamps_near(lamps, cell);
    uint8_t rhythms = 0;
    for (const int32_t *i = near.first; i < near.end; i++) {
        const BakedLamp *lamp = &lamps->items[*i];
        if (!(rhythms >> lamp->rhythm & 1) && footprint_at(lamp->footprint, cell))
            rhythms |= (uint8_t)(1 << lamp->rhythm);
    }
    return rhythms;
}

static const FootprintCell *lit_by(const CellJob *job, const BakedLamp *lamp, int32_t rhythm)
{
    return lamp->rhythm == rhythm ? footprint_at(lamp->footprint, job->layout.cell) : NULL;
}

static void sum_lamps(const CellJob *job, int32_t rhythm, Radiance *sum)
{
    const BakedLamp *lamps = job->painter->lamps->items;
    const LampList near = baked_lamps_near(job->painter->lamps, job->layout.cell);
    Lanes bounce[CHANNEL_COUNT] = {{0}};
    for (const int32_t *i = near.first; i < near.end; i++) {
        const FootprintCell *lit = lit_by(job, &lamps[*i], rhythm);
        if (!lit)
            continue;
        const Lanes corners = {lit->bounce[0], lit->bounce[1], lit->bounce[2], lit->bounce[3]};
        for (int32_t channel = 0; channel < CHANNEL_COUNT; channel++)
            bounce[channel] += corners * (lamps[*i].footprint->source.color[channel] / UINT16_MAX);
    }
    shading_set_bounce(sum, &job->layout, bounce);
    for (const int32_t *i = near.first; i < near.end; i++) {
        const FootprintCell *lit = lit_by(job, &lamps[*i], rhythm);
        if (lit && footprint_cell_is_direct(lit))
            shading_add_direct(sum, &job->layout, lamps[*i].footprint, job->painter->world);
    }
}

/* Room is taken only if the cell's light is likely to change. */
static void make_room_for_sums(const CellJob *job, uint8_t rhythms)
{
    const Painter *painter = job->painter;
    CellStore *store = job->store;
    heap_give_back(painter->chunks->heap, store->sums);
    store->sums = NULL;
    store->rhythms = rhythms;
    const bool changes = rhythms != 1 << RHYTHM_STEADY || job->moving_count > 0;
    if (rhythms && changes && painter->may_keep_sums) {
        const int32_t count = __builtin_popcount(rhythms) * job->layout.tile_count;
        store->sums = heap_take(painter->chunks->heap, (size_t)count * sizeof(Radiance));
    }
}

/* Finds which rhythms reach the cell, and renews such of their sums as are kept and out of date. */
static void renew_sums(const CellJob *job, Chunk *chunk, uint64_t bit)
{
    CellStore *store = job->store;
    uint32_t sound = 0;
    for (int32_t rhythm = 0; rhythm < RHYTHM_COUNT; rhythm++)
        sound |= chunk->summed[rhythm] & bit ? 1U << rhythm : 0;
    const uint8_t rhythms = find_rhythms(job->painter->lamps, job->layout.cell);
    if (rhythms != store->rhythms || !(sound & rhythms)) {
        make_room_for_sums(job, rhythms);
        sound = 0;
    }
    Radiance *sum = store->sums;
    for (uint32_t left = rhythms; sum && left; left &= left - 1, sum += job->layout.tile_count)
        if (!(sound & left & -left))
            sum_lamps(job, __builtin_ctz(left), sum);
    const uint64_t is_summed = store->sums || !rhythms ? bit : 0;
    for (int32_t rhythm = 0; rhythm < RHYTHM_COUNT; rhythm++)
        chunk->summed[rhythm] = (chunk->summed[rhythm] & ~bit) | is_summed;
}

/* `base` may be `total`, or NULL for none. */
static void add_scaled(Radiance *total, const Radiance *base, const Radiance *sum, float level)
{
    for (int32_t channel = 0; channel < CHANNEL_COUNT; channel++) {
        Lanes *to = total->channels[channel].lanes;
        const Lanes *from = sum->channels[channel].lanes;
        if (base) {
#pragma GCC unroll 7
            for (int32_t i = 0; i < FIELD_GROUPS; i++)
                to[i] = base->channels[channel].lanes[i] + from[i] * level;
        } else {
#pragma GCC unroll 7
            for (int32_t i = 0; i < FIELD_GROUPS; i++)
                to[i] = from[i] * level;
        }
    }
}

/* Of the first `count` tiles. The ceiling's is left out only where no moving light adds to it. */
static void add_up(const CellJob *job, int32_t count, Radiance *total)
{
    const World *world = job->painter->world;
    const uint32_t rhythms = job->store->rhythms;
    const Radiance *kept = job->store->sums, *so_far = NULL;
    Radiance scratch[LAYOUT_MAX_TILES];
    if (!rhythms)
        memset(total, 0, (size_t)count * sizeof *total);
    for (uint32_t left = rhythms; left; left &= left - 1) {
        const int32_t rhythm = __builtin_ctz(left);
        const Fixed level = world->rhythm_levels[rhythm];
        if (!kept)
            sum_lamps(job, rhythm, scratch);
        /* The first of several, at full level, needs no copy. */
        const bool stays = kept && !so_far && level == FIXED_ONE && left & (left - 1);
        for (int32_t i = 0; !stays && i < count; i++)
            add_scaled(&total[i], so_far ? &so_far[i] : NULL, kept ? &kept[i] : &scratch[i],
                       fixed_to_float(level));
        so_far = stays ? kept : total;
        kept = kept ? kept + job->layout.tile_count : NULL;
    }
    for (int32_t i = 0; i < job->moving_count; i++)
        shading_add_direct(total, &job->layout, job->moving[i], world);
}

/* Whether a dark cell can do with the tiles that all share. */
static bool can_share(const CellLayout *layout)
{
    for (const UprightLayout *it = layout->uprights; it < layout->uprights + layout->upright_count;
         it++)
        if (it->storey_count > 1 || ambience_storey_pattern(layout, it, it->lowest_storey) < 0)
            return false;
    return true;
}

/* Under the sky, what is above a ceiling or a wall is out of doors. */
static int8_t roof_storey_of(const Scene *scene, int32_t overhead)
{
    if (!scene->has_sky || !scene->has_heights || overhead == HEIGHT_SKY)
        return INT8_MAX;
    return (int8_t)(storey_of(overhead + HEIGHT_ONE - 1));
}

static CellLight point_at_tiles(const Painter *painter, const CellLayout *layout,
                                const LightTile *tiles)
{
    const LightTile *shared = painter->ambience->tiles[AMBIENT_FULL];
    CellLight light =
        cell_light_uniform(tiles ? &tiles[SLOT_FLOOR] : &shared[layout->floor_pattern]);
    light.roof_storey = roof_storey_of(painter->world->scene, layout->overhead);
    if (layout_has_ceiling(layout))
        light.ceiling =
            tiles ? &tiles[layout->tiles_below_ceiling] : &shared[layout->ceiling_pattern];
    for (const UprightLayout *it = layout->uprights; it < layout->uprights + layout->upright_count;
         it++) {
        const int32_t pattern = max_i32(ambience_storey_pattern(layout, it, it->lowest_storey), 0);
        light.walls[it->looking] =
            tiles ? &tiles[it->slot] : &painter->ambience->tiles[ambience_kind_of(it)][pattern];
        light.lowest_storey[it->looking] = (int8_t)it->lowest_storey;
        light.highest_storey[it->looking] =
            (int8_t)(it->lowest_storey + (tiles ? it->storey_count - 1 : 0));
    }
    return light;
}

/* False if the heap has no room. */
static bool paint_tiles(const CellJob *job, bool ceiling_is_stale)
{
    const Painter *painter = job->painter;
    const CellLayout *layout = &job->layout;
    const bool needs_own = job->store->rhythms || job->moving_count > 0 || !can_share(layout);
    bool with_ceiling = ceiling_is_stale || job->store->tile_count != layout->tile_count;
    LightTile *tiles =
        cell_store_resize(job->store, painter->chunks->heap, needs_own ? layout->tile_count : 0);
    if (!tiles)
        return !needs_own;
    for (int32_t i = 0; i < job->moving_count; i++)
        with_ceiling |= !source_is_cone(&job->moving[i]->source);
    const int32_t ceiling = layout->tiles_below_ceiling;
    Radiance total[LAYOUT_MAX_TILES];
    add_up(job, with_ceiling ? layout->tile_count : ceiling, total);
    finish_below_ceiling(painter->ambience, layout, total, tiles);
    if (with_ceiling && layout_has_ceiling(layout))
        finish_ceiling(painter->ambience, layout, &total[ceiling], &tiles[ceiling]);
    return true;
}

/* A frame has been drawn since they were last touched, so neither is in the cache. */
static void prefetch_floor(const CellStore *store)
{
    enum { CACHE_LINE = 64 };
    for (size_t i = 0; store->sums && i < sizeof(Radiance); i += CACHE_LINE)
        __builtin_prefetch((const char *)store->sums + i);
    for (size_t i = 0; store->tiles && i < sizeof(LightTile); i += CACHE_LINE)
        __builtin_prefetch((const char *)store->tiles + i);
}

/* False if the heap has no room. */
static bool paint_open_cell(const Painter *painter, Chunk *chunk, int32_t index)
{
    const Cell cell = chunk_cell(chunk, index);
    const uint64_t bit = UINT64_C(1) << index;
    CellJob job; /* too large to clear as a whole */
    job.painter = painter;
    job.store = &chunk->stores[index];
    job.moving_count = 0;
    prefetch_floor(job.store);
    layout_find(&job.layout, painter->world, cell);
    for (int32_t i = 0; i < painter->moving->count; i++)
        if (footprint_at(painter->moving->footprints[i], cell))
            job.moving[job.moving_count++] = painter->moving->footprints[i];
    if (!(chunk_summed(chunk) & bit))
        renew_sums(&job, chunk, bit);
    chunk->rhythms |= job.store->rhythms;
    const bool painted = paint_tiles(&job, chunk->stale_ceiling & bit);
    chunk->light.cells[index] = point_at_tiles(painter, &job.layout, job.store->tiles);
    return painted;
}

void paint_open_cells(const Painter *painter, Chunk *chunk)
{
    for (uint64_t left = chunk->due; left; left &= left - 1) {
        const int32_t index = __builtin_ctzll(left);
        if (grid_is_solid(painter->world, chunk_cell(chunk, index)) ||
            paint_open_cell(painter, chunk, index)) {
            chunk->stale &= ~(left & -left);
            chunk->stale_ceiling &= ~(left & -left);
        }
    }
}

static void paint_solid_cell(const Painter *painter, Chunk *chunk, int32_t index)
{
    const Cell cell = chunk_cell(chunk, index);
    const uint32_t pattern = grid_pattern(painter->world, cell);
    const LightTile *floors[NEIGHBOUR_COUNT] = {0}, *ceilings[NEIGHBOUR_COUNT] = {0};
    bool lit = false;
    for (int32_t i = 0; i < NEIGHBOUR_COUNT; i++) {
        if (pattern >> i & 1)
            continue;
        const Cell neighbour = grid_neighbour(cell, i);
        const CellLight *light = lightmap_cell(painter->chunks->lightmap, neighbour.x, neighbour.y);
        floors[i] = light->floor;
        ceilings[i] = light->ceiling;
        lit = lit || chunks_has_tiles(painter->chunks, neighbour);
    }
    LightTile *tiles = cell_store_resize(&chunk->stores[index], painter->chunks->heap, lit ? 2 : 0);
    CellLight *light = &chunk->light.cells[index];
    *light = cell_light_uniform(tiles ? &tiles[0] : &painter->ambience->under_wall);
    light->roof_storey = roof_storey_of(painter->world->scene, HEIGHT_LOWEST);
    if (!tiles)
        return;
    light->ceiling = &tiles[1];
    underlay_fill(painter->underlay, pattern, floors, &tiles[0]);
    underlay_fill(painter->underlay, pattern, ceilings, &tiles[1]);
}

void paint_solid_cells(const Painter *painter, Chunk *chunk)
{
    for (uint64_t left = chunk->beside; left; left &= left - 1) {
        const int32_t index = __builtin_ctzll(left);
        if (grid_is_solid(painter->world, chunk_cell(chunk, index)))
            paint_solid_cell(painter, chunk, index);
    }
}
