/* A row of a plane is a straight line across the map at one depth, so it is drawn in long runs of
 * whole groups. Walls hide the ragged ends. Where two planes share a group, the second to be drawn
 * gives back the pixels that are not its own. */
#include "planes.h"

#include <string.h>

#include "kernels/arithmetic.h"
#include "plane_runs.h"

void planes_begin(PlaneBrush *brush, const Visible *visible, PixelBox area)
{
    brush->top = area.y;
    brush->active_count = 0;
    brush->run = (PlaneRun){brush->lights, .strip = area.x};
    memset(brush->sky, 0, divide_up(area.height, GROUP) * sizeof *brush->sky);
    memset(brush->changes, 0, (divide_up(area.height, 2) + 1) * sizeof *brush->changes);
    memset(brush->in_group, 0, sizeof brush->in_group);
    SpanLink link = 0;
    for (int32_t group = 0; group * GROUP < area.width; group++) {
        const int32_t place = area.x / GROUP + group;
        for (int32_t i = 0; i < visible->counts[place].spans; i++) {
            const PlaneSpan *span = &visible->spans[i * visible->groups + place];
            const int32_t top = max_i32(span->touched.top - area.y, 0);
            const int32_t bottom = min_i32(span->touched.bottom - area.y, area.height);
            if (top >= bottom)
                continue;
            if (span->plane.kind == PLANE_SKY) {
                for (int32_t square = top / GROUP; square * GROUP < bottom; square++)
                    brush->sky[square] |= (GroupSet)1 << group;
                continue;
            }
            SpanLink *starting = &brush->changes[top / 2].starting;
            SpanLink *ending = &brush->changes[(bottom + 1) / 2].ending;
            brush->spans[++link] = (SpanNode){span, *starting, *ending, .group = (uint16_t)group};
            *starting = *ending = link;
        }
    }
}

static int32_t activate(PlaneBrush *brush, Plane plane)
{
    int32_t vacant = brush->active_count;
    for (int32_t i = 0; i < brush->active_count; i++) {
        if (plane_equal(brush->active[i].plane, plane))
            return i;
        vacant = brush->active[i].groups ? vacant : min_i32(vacant, i);
    }
    brush->active_count += vacant == brush->active_count;
    brush->active[vacant] = (ActivePlane){plane, 0};
    return vacant;
}

static void start_span(PlaneBrush *brush, SpanLink link)
{
    SpanNode *node = &brush->spans[link];
    node->active = activate(brush, node->span->plane);
    brush->active[node->active].groups |= (GroupSet)1 << node->group;
    node->next_in_group = brush->in_group[node->group];
    brush->in_group[node->group] = link;
}

static void end_span(PlaneBrush *brush, SpanLink link)
{
    const SpanNode *node = &brush->spans[link];
    bool plane_goes_on = false;
    for (SpanLink *other = &brush->in_group[node->group]; *other;) {
        if (*other == link) {
            *other = node->next_in_group;
            continue;
        }
        plane_goes_on |= brush->spans[*other].active == node->active;
        other = &brush->spans[*other].next_in_group;
    }
    if (!plane_goes_on)
        brush->active[node->active].groups &= ~((GroupSet)1 << node->group);
}

static NEVER_INLINE void move_to_pair(PlaneBrush *brush, int32_t pair)
{
    for (SpanLink link = brush->changes[pair].ending; link; link = brush->spans[link].next_to_end)
        end_span(brush, link);
    for (SpanLink link = brush->changes[pair].starting; link;
         link = brush->spans[link].next_to_start)
        start_span(brush, link);
    while (brush->active_count > 0 && !brush->active[brush->active_count - 1].groups)
        brush->active_count--;
}

static inline void copy_inside(uint32_t *restrict to, const uint32_t *restrict from,
                               const GroupRows *restrict rows, int16_t y)
{
    for (int32_t i = 0; i < GROUP; i++) {
        const uint32_t inside = -(uint32_t)((y >= rows->top[i]) & (y < rows->bottom[i]));
        to[i] = (from[i] & inside) | (to[i] & ~inside);
    }
}

static void keep_groups(PlaneBrush *brush, GroupSet groups, const uint32_t *row)
{
    for (; groups; groups &= groups - 1) {
        const int32_t group = lowest_group(groups);
        for (int32_t i = 0; i < 2; i++)
            memcpy(brush->kept[group][i], row + i * BLOCK_PITCH + group * GROUP,
                   sizeof brush->kept[group][i]);
    }
}

/* Puts back what was kept, except where the active plane shows. */
static void give_back(PlaneBrush *brush, int32_t active, GroupSet groups, int32_t y, uint32_t *row)
{
    for (; groups; groups &= groups - 1) {
        const int32_t group = lowest_group(groups);
        uint32_t *upper = row + group * GROUP, *lower = upper + BLOCK_PITCH;
        uint32_t(*kept)[GROUP] = brush->kept[group];
        for (SpanLink link = brush->in_group[group]; link;
             link = brush->spans[link].next_in_group) {
            if (brush->spans[link].active != active)
                continue;
            copy_inside(kept[0], upper, &brush->spans[link].span->rows, (int16_t)y);
            copy_inside(kept[1], lower, &brush->spans[link].span->rows, (int16_t)(y + 1));
        }
        memcpy(upper, kept[0], sizeof kept[0]);
        memcpy(lower, kept[1], sizeof kept[1]);
    }
}

static ALWAYS_INLINE void draw_groups(PlaneBrush *brush, const Frame *frame, Plane plane, int32_t y,
                                      GroupSet groups, uint32_t *row)
{
    const RowPair *pair = row_pair_find(&brush->rows, frame, plane, y);
    do {
        const GroupSpan span = groups_take_span(&groups);
        brush->run.left = span.left;
        brush->run.right = span.right;
        plane_run_draw(pair, frame->kernels, &brush->run, row);
    } while (groups);
}

/* For a pair that has several planes, or sky: `drawn` are the groups that have that. */
static NEVER_INLINE void draw_shared_pair(PlaneBrush *brush, const Frame *frame, int32_t y,
                                          GroupSet drawn, uint32_t *row)
{
    for (int32_t i = 0; i < brush->active_count; i++) {
        const ActivePlane *active = &brush->active[i];
        if (!active->groups)
            continue;
        const GroupSet shared = active->groups & drawn;
        drawn |= active->groups;
        keep_groups(brush, shared, row);
        draw_groups(brush, frame, active->plane, y, active->groups, row);
        give_back(brush, i, shared, y, row);
    }
}

static NEVER_INLINE void draw_sky(const Sky *sky, const Frame *frame, Band rows, GroupSet groups)
{
    while (groups) {
        const GroupSpan span = groups_take_span(&groups);
        sky_draw(sky, frame, &rows, rows.box.x + span.left, rows.box.x + span.right);
    }
}

void planes_draw(PlaneBrush *brush, const Sky *sky, const Frame *frame, const Band *band)
{
    const int32_t bottom = box_bottom(band->box);
    uint32_t *row = band->block;
    for (int32_t y = band->box.y; y < bottom; y += 2, row += 2 * BLOCK_PITCH) {
        const uint32_t pair = (uint32_t)(y - brush->top) / 2;
        const GroupSet open = brush->sky[pair / (GROUP / 2)];
        if (open && y % GROUP == 0)
            draw_sky(sky, frame,
                     (Band){{band->box.x, y, band->box.width, min_i32(bottom - y, GROUP)}, row},
                     open);
        if (brush->changes[pair].starting | brush->changes[pair].ending)
            move_to_pair(brush, (int32_t)pair);
        if (brush->active_count == 1 && !open)
            draw_groups(brush, frame, brush->active[0].plane, y, brush->active[0].groups, row);
        else
            draw_shared_pair(brush, frame, y, open, row);
    }
}
