#include "walk.h"

#include "group_rows.h"

/* Clearings are looked for only this many cells from the eye, so a room pays nothing for them. */
static const float LEAP_FROM = 32;
/* Only a single ray leaps. In a clearing of this size, that is worth splitting a bundle for. */
enum { SPLITTING_SHIFT = 5 };

/* Cells with the same signature look the same, and a ray goes from one to the next at no cost. */
typedef uint64_t Signature;
static const Signature LIKE_NO_CELL = UINT64_MAX;

static inline Signature signature_of(const World *world, Cell cell)
{
    const Scene *scene = world->scene;
    const int32_t index = cell.y * world->width + cell.x;
    Signature signature = (world->cells[index] & CELL_KIND_BITS) | scene->cells[index] << 8;
    if (scene->terrain_ids)
        signature |= (uint32_t)scene->terrain_ids[index] << 16;
    if (scene->put_cells)
        signature |= (Signature)scene->put_cells[index] << 32;
    return signature;
}

static inline bool is_like(const World *world, int32_t x, int32_t y, Signature signature)
{
    return world_contains(world, x, y) && signature_of(world, (Cell){x, y}) == signature;
}

/* The part of a bundle that changes at each step. */
typedef struct {
    Cell cell;
    float gap_x, gap_y;
} Position;

static inline void move_on(Position *at, const Bundle *bundle, int32_t cells_x, int32_t cells_y)
{
    at->cell.x += cells_x * bundle->step[AXIS_X];
    at->cell.y += cells_y * bundle->step[AXIS_Y];
    at->gap_x += (float)cells_x;
    at->gap_y += (float)cells_y;
}

static inline void put_at(Bundle *bundle, Position at)
{
    bundle->cell = at.cell;
    bundle->gap[AXIS_X] = at.gap_x;
    bundle->gap[AXIS_Y] = at.gap_y;
}

static inline bool leaves_by_x(const Tracer *tracer, int32_t column, float gap_x, float gap_y)
{
    return gap_x * tracer->approach[AXIS_Y][column] < gap_y * tracer->approach[AXIS_X][column];
}

/* The outer rays go either side of the corner ahead. Whether they meet again in the cell beyond it,
 * having seen nothing new. */
static inline bool meet_again(const Tracer *tracer, const Bundle *bundle, Position at,
                              bool first_by_x, Signature here)
{
    const World *world = tracer->frame->view->world;
    const int32_t last = bundle->end - 1;
    const int32_t x = at.cell.x + bundle->step[AXIS_X], y = at.cell.y + bundle->step[AXIS_Y];
    return !leaves_by_x(tracer, first_by_x ? bundle->first : last, at.gap_x + 1, at.gap_y) &&
           leaves_by_x(tracer, first_by_x ? last : bundle->first, at.gap_x, at.gap_y + 1) &&
           is_like(world, x, y, here) && is_like(world, x, at.cell.y, here) &&
           is_like(world, at.cell.x, y, here);
}

static int32_t cells_to_edge(int32_t coordinate, int32_t step, int32_t shift)
{
    return (step > 0 ? ~coordinate : coordinate) & ((1 << shift) - 1);
}

/* Of the lines that lie `gap`, `gap` + 1 and so on from the eye: how many come before `distance`.
 */
static int32_t lines_before(float distance, float gap, int32_t most)
{
    return (int32_t)clamp_f(distance - gap + 1, 0, (float)most);
}

/* Takes the first ray to the last cell of the clearing that it is in, if that is worth while. */
static Position leap(Tracer *tracer, Bundle *bundle, Position at)
{
    const Clearings *clearings = tracer->frame->view->clearings;
    const int32_t shift = clearings ? clearing_shift(clearings, at.cell) : 0, ray = bundle->first;
    const bool is_single = bundle->end == ray + 1;
    if (shift < (is_single ? CLEARING_MIN_SHIFT : SPLITTING_SHIFT))
        return at;
    if (!is_single) {
        put_at(bundle, at);
        bundle_split(tracer, bundle, ray + 1);
    }
    int32_t cells_x = cells_to_edge(at.cell.x, bundle->step[AXIS_X], shift);
    int32_t cells_y = cells_to_edge(at.cell.y, bundle->step[AXIS_Y], shift);
    const float depth_x = (at.gap_x + (float)cells_x) * tracer->depth_of_gap[AXIS_X][ray];
    const float depth_y = (at.gap_y + (float)cells_y) * tracer->depth_of_gap[AXIS_Y][ray];
    if (depth_x < depth_y)
        cells_y = lines_before(depth_x * tracer->approach[AXIS_Y][ray], at.gap_y, cells_y);
    else
        cells_x = lines_before(depth_y * tracer->approach[AXIS_X][ray], at.gap_x, cells_x);
    move_on(&at, bundle, cells_x, cells_y);
    return at;
}

/* Spares a look at the map itself, which this far from the eye is seldom in the cache. */
static inline bool are_in_like_clearings(const View *view, Cell from, Cell to)
{
    const Scene *scene = view->world->scene;
    return view->clearings && clearing_shift(view->clearings, from) > 0 &&
           clearing_shift(view->clearings, to) > 0 &&
           scene_terrain_at(scene, from.x, from.y) == scene_terrain_at(scene, to.x, to.y);
}

/* Beyond this depth, nothing can change what the open rows show. */
static float reach_of(const Frame *frame, const Bundle *bundle)
{
    if (bundle->ceiling.kind != PLANE_SKY)
        return frame->reach;
    const float above_horizon = frame->horizon + 0.5f - (float)rows_touched(&bundle->open).bottom;
    return above_horizon > 0 ? (frame->highest - frame->eye_height) * frame->focal / above_horizon
                             : frame->reach;
}

Axis bundle_walk(Tracer *tracer, Bundle *bundle)
{
    const World *world = tracer->frame->view->world;
    const bool is_inside = world_contains(world, bundle->cell.x, bundle->cell.y);
    const Signature here =
        is_inside && !bundle->has_sheet ? signature_of(world, bundle->cell) : LIKE_NO_CELL;
    const float reach = reach_of(tracer->frame, bundle);
    const int32_t first = bundle->first;
    int32_t last = bundle->end - 1;
    const float reach_x =
        reach * max_f(tracer->approach[AXIS_X][first], tracer->approach[AXIS_X][last]);
    const float reach_y =
        reach * max_f(tracer->approach[AXIS_Y][first], tracer->approach[AXIS_Y][last]);
    const float near_x = min_f(reach_x, LEAP_FROM), near_y = min_f(reach_y, LEAP_FROM);
    Position at = {bundle->cell, bundle->gap[AXIS_X], bundle->gap[AXIS_Y]};
    for (;;) {
        bool by_x = leaves_by_x(tracer, first, at.gap_x, at.gap_y);
        if (by_x != leaves_by_x(tracer, last, at.gap_x, at.gap_y)) {
            if (meet_again(tracer, bundle, at, by_x, here)) {
                move_on(&at, bundle, 1, 1);
                continue;
            }
            for (last = first; by_x == leaves_by_x(tracer, last + 1, at.gap_x, at.gap_y);)
                last++;
            put_at(bundle, at);
            bundle_split(tracer, bundle, last + 1);
        }
        const bool is_far = by_x ? at.gap_x > near_x : at.gap_y > near_y;
        if (is_far) {
            if (by_x ? at.gap_x > reach_x : at.gap_y > reach_y)
                return AXIS_COUNT;
            at = leap(tracer, bundle, at);
            last = bundle->end - 1;
            by_x = leaves_by_x(tracer, first, at.gap_x, at.gap_y);
        }
        const Cell from = at.cell;
        if (by_x)
            move_on(&at, bundle, 1, 0);
        else
            move_on(&at, bundle, 0, 1);
        if (is_far && are_in_like_clearings(tracer->frame->view, from, at.cell))
            continue;
        if (!is_like(world, at.cell.x, at.cell.y, here)) {
            put_at(bundle, at);
            return by_x ? AXIS_X : AXIS_Y;
        }
    }
}
