#include "moving_lights.h"

#include "grid.h"
#include "outlook.h"

typedef struct {
    const World *world;
    const LightViewer *viewer;
    LightSource sources[MOVING_MAX_LIGHTS];
    int32_t distances[MOVING_MAX_LIGHTS]; /* from the viewer, in cells */
    int32_t count;
} Choice;

/* Once there are `limit`, a source replaces the furthest if it is nearer. */
static void consider(Choice *choice, LightSource source, int32_t limit)
{
    const CellBox box = source_box(&source);
    if (grid_is_solid(choice->world, cell_of(source.position)) ||
        (choice->viewer && !outlook_includes(choice->viewer, box)))
        return;
    const int32_t distance =
        choice->viewer ? cell_box_distance(box, viewer_cell(choice->viewer)) : 0;
    int32_t slot = choice->count;
    if (slot < limit) {
        choice->count++;
    } else {
        for (int32_t i = slot = 0; i < limit; i++)
            slot = choice->distances[i] > choice->distances[slot] ? i : slot;
        if (choice->distances[slot] <= distance)
            return;
    }
    choice->sources[slot] = source;
    choice->distances[slot] = distance;
}

static void consider_beam(Choice *choice, const Beam *beam)
{
    const CellBox reach = cell_box_around(cell_of(beam->position), SOURCE_MAX_REACH);
    if (beam->intensity > 0 &&
        (!choice->viewer ||
         cell_box_distance(reach, viewer_cell(choice->viewer)) <= GRID_MAX_SWEEP))
        consider(choice, source_from_beam(choice->world, beam), LIGHT_MAX_BEAMS);
}

static void choose(Choice *choice, const Flash *flashes, int32_t flash_count)
{
    const World *world = choice->world;
    for (const Lamp *lamp = world->lamps; lamp < world->lamps + world->lamp_count; lamp++) {
        if (lamp_sweeps(lamp)) {
            const Beam beam = lamp_beam(lamp);
            consider_beam(choice, &beam);
        }
    }
    for (int32_t i = 0; i < world->beam_count; i++)
        consider_beam(choice, &world->beams[i]);
    for (int32_t i = 0; i < min_i32(flash_count, LIGHT_MAX_FLASHES); i++)
        consider(choice, source_from_flash(world, &flashes[i]), MOVING_MAX_LIGHTS);
}

/* A run of lit cells at a time. */
static void mark_lit_cells(const Footprint *footprint, Chunks *chunks)
{
    if (!footprint)
        return;
    const CellBox box = footprint->box;
    const Staleness staleness =
        source_is_cone(&footprint->source) ? STALE_BELOW_CEILING : STALE_TILES;
    const FootprintCell *cell = footprint->cells;
    for (int32_t y = box.top; y < box.bottom; y++) {
        for (int32_t x = box.left, first = x; x <= box.right; x++) {
            if (x < box.right && footprint_cell_is_direct(cell++))
                continue;
            if (x > first)
                chunks_mark_stale(chunks, (CellBox){first, y, x, y + 1}, staleness);
            first = x + 1;
        }
    }
}

void moving_lights_disturb(MovingLights *lights, CellBox cells)
{
    for (int32_t i = 0; i < lights->count; i++)
        if (lights->footprints[i])
            lights->is_disturbed[i] |= footprint_depends_on(lights->footprints[i], cells);
}

void moving_lights_update(MovingLights *lights, const World *world, const Flash *flashes,
                          int32_t flash_count, const LightViewer *viewer, Chunks *chunks)
{
    Choice choice = {.world = world, .viewer = viewer};
    choose(&choice, flashes, flash_count);
    for (int32_t i = 0; i < max_i32(choice.count, lights->count); i++) {
        const LightSource *source = i < choice.count ? &choice.sources[i] : NULL;
        Footprint *old = lights->footprints[i];
        if (old && source && !lights->is_disturbed[i] && sources_equal(&old->source, source))
            continue;
        mark_lit_cells(old, chunks);
        heap_give_back(chunks->heap, old);
        lights->footprints[i] = source ? footprint_trace(chunks->heap, world, source, false) : NULL;
        lights->is_disturbed[i] = false;
        mark_lit_cells(lights->footprints[i], chunks);
    }
    lights->count = choice.count;
}
