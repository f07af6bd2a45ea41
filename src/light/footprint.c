#include "footprint.h"

#include <math.h>
#include <string.h>

#include "grid.h"

enum { MAX_CELLS = SOURCE_MAX_SIDE * SOURCE_MAX_SIDE };

/* What can be told of a cell without a ray. In plain view, nothing stands anywhere in the rectangle
 * between it and the source. */
enum { OUT_OF_LINE, IN_LINE, IN_PLAIN_VIEW };

static const float CONE_REACH = 0.9f; /* half a cell's diagonal, and the cone's soft edge */

/* A footprint in the making. Its arrays of cells cover `box`. */
typedef struct {
    const World *world;
    const LightSource *source;
    CellBox box, in_line_box;
    bool needs_fan;
    uint8_t sight[MAX_CELLS];
    FootprintCell cells[MAX_CELLS];
    float depths[FAN_MAX_RAYS];
    ShadowEdge edges[FAN_MAX_RAYS];
} FootprintDraft;

static bool is_in_reach(const LightSource *source, Cell cell)
{
    const Offset corner = source_to_cell(source, cell);
    const float x = max_f(fabsf(corner.x + 0.5f) - 0.5f, 0);
    const float y = max_f(fabsf(corner.y + 0.5f) - 0.5f, 0);
    return x * x + y * y < source->radius * source->radius;
}

static bool is_in_cone(const LightSource *source, Cell cell)
{
    if (!source_is_cone(source))
        return true;
    const Offset corner = source_to_cell(source, cell), forward = source->forward;
    const float x = corner.x + 0.5f, y = corner.y + 0.5f;
    const float ahead = x * forward.x + y * forward.y, aside = fabsf(y * forward.x - x * forward.y);
    return min_f(ahead * source->cone_sin - aside * source->cone_cos, ahead) > -CONE_REACH;
}

/* Whether the cell before this one on an axis, if there is one, is in plain view. */
static bool follows_plain_view(const uint8_t *sight, int32_t from_origin, int32_t stride)
{
    return from_origin == 0 || sight[from_origin < 0 ? stride : -stride] == IN_PLAIN_VIEW;
}

static bool mark_in_line(void *context, Cell cell)
{
    FootprintDraft *draft = context;
    if (!cell_box_contains(draft->box, cell) || !is_in_reach(draft->source, cell) ||
        grid_is_solid(draft->world, cell))
        return false;
    const Cell origin = cell_of(draft->source->position);
    uint8_t *sight = &draft->sight[cell_box_index(draft->box, cell)];
    const bool is_plain = grid_is_clear(draft->world, cell) &&
                          follows_plain_view(sight, cell.x - origin.x, 1) &&
                          follows_plain_view(sight, cell.y - origin.y, cell_box_width(draft->box));
    *sight = is_plain ? IN_PLAIN_VIEW : IN_LINE;
    draft->needs_fan |= !is_plain;
    draft->in_line_box = cell_box_including(draft->in_line_box, cell);
    return true;
}

static void classify_cells(FootprintDraft *draft, const Fan *fan)
{
    const CellBox box = draft->in_line_box;
    for (Cell cell = {.y = box.top}; cell.y < box.bottom; cell.y++) {
        for (cell.x = box.left; cell.x < box.right; cell.x++) {
            const int32_t index = cell_box_index(draft->box, cell);
            if (draft->sight[index] == OUT_OF_LINE || !is_in_cone(draft->source, cell))
                continue;
            const bool is_plain = draft->sight[index] == IN_PLAIN_VIEW;
            draft->cells[index].exposure =
                (uint8_t)(is_plain ? EXPOSURE_WHOLE : fan_classify(fan, draft->source, cell));
            draft->cells[index].is_soft =
                penumbra_touches(fan->edges, fan->edge_count, source_to_cell(draft->source, cell));
        }
    }
}

/* The white part of the direct light on a cell's floor, at BOUNCE_SAMPLES. */
static Lanes light_to_bounce(const Footprint *footprint, const World *world, Cell cell,
                             Exposure exposure)
{
    const LightSource *source = &footprint->source;
    const Offset corner = source_to_cell(source, cell);
    const Lanes x = corner.x + (Lanes){0.25f, 0.75f, 0.25f, 0.75f};
    const Lanes y = corner.y + (Lanes){0.25f, 0.25f, 0.75f, 0.75f};
    Lanes light = source_strength(source, x, y);
    if (exposure == EXPOSURE_PART)
        light *= fan_expose_four(&footprint->fan, world, source, cell, BOUNCE_SAMPLES);
    if (footprint->occluders.count == 0)
        return light;
    const float floor = height_to_float(grid_terrain(world, cell)->bottom) - source->z;
    const Lanes z = (Lanes){0} + floor;
    const Receivers points = {&x, &y, &z, 1, {corner.x + 0.5f, corner.y + 0.5f}, floor, floor};
    Radiance tint;
    Occluder room[OCCLUDERS_FEW];
    const Occluders before = occluders_before(&footprint->occluders, points.centre, room);
    if (occluders_shade(&before, &points, &light, &tint))
        light *= lanes_min(lanes_min(tint.channels[0].lanes[0], tint.channels[1].lanes[0]),
                           tint.channels[2].lanes[0]);
    return light;
}

static void add_bounce(Footprint *footprint, const World *world)
{
    const CellBox box = footprint->box;
    Bounce bounce;
    bounce_begin(&bounce, world, &footprint->source, box);
    FootprintCell *lit = footprint->cells;
    for (Cell cell = {.y = box.top}; cell.y < box.bottom; cell.y++)
        for (cell.x = box.left; cell.x < box.right; cell.x++, lit++)
            if (lit->exposure != EXPOSURE_NONE)
                bounce_add(&bounce, cell, light_to_bounce(footprint, world, cell, lit->exposure));
    bounce_spread(&bounce);
    lit = footprint->cells;
    for (Cell cell = {.y = box.top}; cell.y < box.bottom; cell.y++) {
        for (cell.x = box.left; cell.x < box.right; cell.x++, lit++) {
            float corners[CORNER_COUNT];
            bounce_read(&bounce, cell, corners);
            for (int32_t i = 0; i < CORNER_COUNT; i++)
                lit->bounce[i] = (uint16_t)(corners[i] * UINT16_MAX);
        }
    }
}

/* Moves what has been traced into one piece of the heap, with the cells of `box`. */
static Footprint *keep(LightHeap *heap, const FootprintDraft *draft, Fan fan, CellBox box)
{
    Occluder few[OCCLUDERS_FEW];
    const int32_t occluder_count = occluders_find(draft->world, draft->source, draft->box,
                                                  draft->sight, (Occluders){few, OCCLUDERS_FEW});
    const size_t depth_bytes = (size_t)fan.ray_count * sizeof(float);
    const size_t edge_bytes = (size_t)fan.edge_count * sizeof(ShadowEdge);
    const size_t row_bytes = (size_t)cell_box_width(box) * sizeof(FootprintCell);
    Footprint *footprint = heap_take(heap, sizeof *footprint + depth_bytes + edge_bytes +
                                               (size_t)occluder_count * sizeof(Occluder) +
                                               (size_t)cell_box_height(box) * row_bytes);
    if (!footprint)
        return NULL;
    fan.depths = memcpy(footprint + 1, fan.depths, depth_bytes);
    fan.edges = memcpy(fan.depths + fan.ray_count, fan.edges, edge_bytes);
    Occluder *occluders = (void *)(fan.edges + fan.edge_count);
    *footprint = (Footprint){*draft->source,
                             box,
                             (void *)(occluders + occluder_count),
                             fan,
                             {occluders, occluder_count}};
    if (occluder_count > OCCLUDERS_FEW)
        occluders_find(draft->world, draft->source, draft->box, draft->sight, footprint->occluders);
    else
        memcpy(occluders, few, (size_t)occluder_count * sizeof *few);
    for (Cell first = {box.left, box.top}; first.y < box.bottom; first.y++)
        memcpy(&footprint->cells[cell_box_index(box, first)],
               &draft->cells[cell_box_index(draft->box, first)], row_bytes);
    return footprint;
}

/* Sweeps out the cells that are in line with the source, casts a fan unless all are in plain view,
 * and classifies them. The result then moves to the heap, and gets its bounce there. */
Footprint *footprint_trace(LightHeap *heap, const World *world, const LightSource *source,
                           bool bounces)
{
    FootprintDraft draft; /* too large to clear as a whole */
    draft.world = world;
    draft.source = source;
    draft.box = source_box(source);
    draft.in_line_box = (CellBox){0};
    draft.needs_fan = false;
    const size_t count = (size_t)cell_box_area(draft.box);
    memset(draft.sight, OUT_OF_LINE, count);
    memset(draft.cells, 0, count * sizeof(FootprintCell));
    grid_sweep(cell_of(source->position), SOURCE_MAX_REACH, mark_in_line, &draft);

    Fan fan = {.depths = draft.depths, .edges = draft.edges};
    if (draft.needs_fan)
        fan_cast(&fan, world, source);
    classify_cells(&draft, &fan);

    CellBox box = draft.in_line_box;
    bounces = bounces && !cell_box_is_empty(box);
    if (bounces)
        box = cell_box_overlap(cell_box_grown(box, BOUNCE_REACH), draft.box);
    Footprint *footprint = keep(heap, &draft, fan, box);
    if (footprint && bounces)
        add_bounce(footprint, world);
    return footprint;
}

const LightField *footprint_seen(const Footprint *footprint, const World *world, Cell cell,
                                 LightField *scratch)
{
    const FootprintCell *lit = &footprint->cells[cell_box_index(footprint->box, cell)];
    const Fan *fan = &footprint->fan;
    if (lit->exposure == EXPOSURE_WHOLE && !lit->is_soft)
        return &FIELD_ONES;
    *scratch = lit->exposure == EXPOSURE_WHOLE ? FIELD_ONES : (LightField){0};
    if (lit->exposure == EXPOSURE_PART)
        fan_expose(fan, world, &footprint->source, cell, scratch);
    if (lit->is_soft)
        penumbra_apply(fan->edges, fan->edge_count, source_to_cell(&footprint->source, cell),
                       scratch);
    return scratch;
}
