/* Which groups of a strip have wall in which rows, so that no band need search for them. */
#ifndef RENDER_COVERAGE_H
#define RENDER_COVERAGE_H

#include "frame.h"

/* log2 of the rows over which light is interpolated. */
enum { SHORT_WALL_SHIFT = 3, USUAL_WALL_SHIFT = 4, TALL_WALL_SHIFT = 5 };

/* For an area within one strip, counting rows from its top. */
typedef struct {
    int32_t top;
    GroupSet short_walls, tall_walls, glowing_walls, smooth_walls;
    GroupSet bare[RENDERER_MAX_SIDE / 2 + 1];       /* walls leave part of this pair of rows bare */
    GroupSet walled[RENDERER_MAX_SIDE / GROUP + 1]; /* walls reach into these eight rows */
} Coverage;

/* `groups` are the strip's. The area starts at the top of a band. */
void coverage_find(Coverage *coverage, const WallGroup *groups, PixelBox area);

static inline GroupSet coverage_bare(const Coverage *coverage, int32_t y)
{
    return coverage->bare[(y - coverage->top) >> 1];
}

/* Of the eight rows from `y`. */
static inline GroupSet coverage_any_bare(const Coverage *coverage, int32_t y)
{
    return coverage_bare(coverage, y) | coverage_bare(coverage, y + GROUP - 1);
}

static inline GroupSet coverage_walled(const Coverage *coverage, int32_t y)
{
    return coverage->walled[(y - coverage->top) >> GROUP_SHIFT];
}

/* From `first` up to but not including `end`. */
static inline GroupSet groups_between(int32_t first, int32_t end)
{
    return ((GroupSet)1 << end) - ((GroupSet)1 << first);
}

/* Columns of the strip; `right` is not included. */
typedef struct {
    int32_t left, right;
} GroupSpan;

/* Removes the leftmost stretch of neighbours from a set that is not empty. */
static inline GroupSpan groups_take_span(GroupSet *set)
{
    const GroupSet carried = *set + (*set & -*set);
    const GroupSpan span = {__builtin_ctzll(*set) * GROUP, __builtin_ctzll(carried) * GROUP};
    *set &= carried;
    return span;
}

#endif
