#include "builder.h"

#include <stdlib.h>
#include <string.h>

#include "obstacles.h"
#include "outlook.h"
#include "rebuild.h"

/* On a larger map, cells that no lamp reaches get their darkened corners when first seen. */
enum { MAX_CELLS_BAKED_WHOLE = 256 * 256 };

/* A bake traces a cell of a lamp's box for every so many bytes of the budget, at most. */
enum { BYTES_FOR_CELL_TRACED = 128 };

enum { PROGRESS_STEPS = 1000 };

struct LightBuilder {
    LightHeap *heap;
    size_t budget;
    Ambience ambience;
    Underlay underlay;
    Chunks chunks;
    BakedLamps lamps;
    MovingLights moving;
    Obstacles obstacles;
    Fixed levels[RHYTHM_COUNT]; /* when last seen */
    int32_t *untraced;          /* scratch for a Rebuild */
};

LightBuilder *builder_create(Lightmap *lightmap, const World *world, size_t budget)
{
    LightBuilder *builder = calloc(1, sizeof *builder);
    if (!builder)
        return NULL;
    builder->budget = budget;
    builder->heap = heap_create(budget);
    builder->untraced = calloc((size_t)world->lamp_count + 1, sizeof(int32_t));
    if (!builder->heap || !builder->untraced || !obstacles_init(&builder->obstacles, world) ||
        !chunks_init(&builder->chunks, lightmap, builder->heap) ||
        !baked_lamps_init(&builder->lamps, lightmap, builder->heap, world)) {
        builder_destroy(builder);
        return NULL;
    }
    ambience_init(&builder->ambience, world->scene->ambient);
    underlay_init(&builder->underlay);
    memcpy(builder->levels, world->rhythm_levels, sizeof builder->levels);
    chunks_show_everywhere(lightmap, &builder->ambience.tiles[AMBIENT_FULL][0]);
    return builder;
}

void builder_destroy(LightBuilder *builder)
{
    if (!builder)
        return;
    baked_lamps_free(&builder->lamps);
    chunks_free(&builder->chunks);
    obstacles_free(&builder->obstacles);
    free(builder->untraced);
    heap_destroy(builder->heap);
    free(builder);
}

static int64_t rebuild(LightBuilder *builder, const World *world, Cell centre, Pool *pool)
{
    return rebuild_due_cells(&(Rebuild){
        .painter = {world, &builder->ambience, &builder->underlay, &builder->chunks,
                    &builder->lamps, &builder->moving, false},
        .chunks = &builder->chunks,
        .lamps = &builder->lamps,
        .untraced = builder->untraced,
        .budget = builder->budget,
        .centre = centre,
        .pool = pool,
    });
}

/* The chunks that are `ring` chunks from the spawn's. */
static void want_ring(LightBuilder *builder, const World *world, int32_t ring)
{
    const bool takes_dark = world->width * world->height <= MAX_CELLS_BAKED_WHOLE;
    const Cell spawn = world->scene->spawn;
    for (int32_t y = -ring; y <= ring; y++) {
        for (int32_t x = -ring; x <= ring; x += abs(y) == ring ? 1 : 2 * ring) {
            const Cell cell = {(max_i32(spawn.x, 0) / LIGHT_CHUNK_SIDE + x) * LIGHT_CHUNK_SIDE,
                               (max_i32(spawn.y, 0) / LIGHT_CHUNK_SIDE + y) * LIGHT_CHUNK_SIDE};
            if (!world_contains(world, cell.x, cell.y))
                continue;
            const LampList near = baked_lamps_near(&builder->lamps, cell);
            if (takes_dark || near.first < near.end)
                chunks_want_whole(&builder->chunks, cell);
        }
    }
}

static int32_t ring_count(const World *world)
{
    const Cell spawn = world->scene->spawn;
    const int32_t across = max_i32(spawn.x, world->width - 1 - spawn.x);
    return divide_up(max_i32(across, max_i32(spawn.y, world->height - 1 - spawn.y)),
                     LIGHT_CHUNK_SIDE) +
           1;
}

bool builder_bake(LightBuilder *builder, const World *world, Pool *pool, const Progress *progress)
{
    const int32_t rings = ring_count(world);
    const float most_work = (float)builder->budget / BYTES_FOR_CELL_TRACED;
    float work = 0, done = 0;
    int32_t ring = 0;
    moving_lights_update(&builder->moving, world, NULL, 0, NULL, &builder->chunks);
    while (done < 1 && !progress_is_stopped(progress)) {
        want_ring(builder, world, ring++);
        work += (float)rebuild(builder, world, world->scene->spawn, pool);
        done = max_f(max_f(done, (float)ring / (float)rings),
                     max_f(work / most_work, heap_fullness(builder->heap) / REBUILD_ROOMY));
        progress_report(progress, (int32_t)(min_f(done, 1) * PROGRESS_STEPS), PROGRESS_STEPS);
    }
    return ring == rings;
}

static void obstacle_moved(void *context, CellBox cells)
{
    LightBuilder *builder = context;
    chunks_mark_sums_stale(&builder->chunks, cell_box_grown(cells, 1), ALL_RHYTHMS);
    baked_lamps_disturb(&builder->lamps, cells, &builder->chunks);
    moving_lights_disturb(&builder->moving, cells);
}

static void notice_levels(LightBuilder *builder, const World *world)
{
    uint32_t changed = 0;
    for (int32_t rhythm = 0; rhythm < RHYTHM_COUNT; rhythm++) {
        changed |= (uint32_t)(builder->levels[rhythm] != world->rhythm_levels[rhythm]) << rhythm;
        builder->levels[rhythm] = world->rhythm_levels[rhythm];
    }
    chunks_mark_rhythms_stale(&builder->chunks, changed);
}

void builder_update(LightBuilder *builder, const World *world, const Flash *flashes,
                    int32_t flash_count, const LightViewer *viewer, Pool *pool)
{
    obstacles_notice(&builder->obstacles, world, obstacle_moved, builder);
    baked_lamps_notice(&builder->lamps, world, &builder->chunks);
    notice_levels(builder, world);
    moving_lights_update(&builder->moving, world, flashes, flash_count, viewer, &builder->chunks);
    if (viewer)
        outlook_want(viewer, world, &builder->chunks);
    else
        chunks_want_all(&builder->chunks);
    rebuild(builder, world, viewer ? viewer_cell(viewer) : world->scene->spawn, pool);
}
