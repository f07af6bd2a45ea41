/* Sets of a strip's groups. */
#ifndef RENDER_GROUP_SET_H
#define RENDER_GROUP_SET_H

#include "kernels.h"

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
