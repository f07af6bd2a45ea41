/* Sets of a strip's groups. */
#ifndef RENDER_GROUP_SET_H
#define RENDER_GROUP_SET_H

#include "kernels.h"

/* Of a set that is not empty. A 32-bit processor would call a library for the 64-bit form. */
static inline int32_t lowest_group(GroupSet set)
{
    if (sizeof(void *) == sizeof set)
        return __builtin_ctzll(set);
    return (uint32_t)set ? __builtin_ctz((uint32_t)set) : 32 + __builtin_ctz((uint32_t)(set >> 32));
}

/* Columns of the strip; `right` is not included. */
typedef struct {
    int32_t left, right;
} GroupSpan;

/* Removes the leftmost stretch of neighbours from a set that is not empty. */
static inline GroupSpan groups_take_span(GroupSet *set)
{
    const GroupSet carried = *set + (*set & -*set);
    const GroupSpan span = {lowest_group(*set) * GROUP,
                            carried ? lowest_group(carried) * GROUP : STRIP_WIDTH};
    *set &= carried;
    return span;
}

#endif
