/* A stretch of rows in each of a group's columns. These loops are written for compilers to turn
 * into vector code. */
#ifndef RENDER_GROUP_ROWS_H
#define RENDER_GROUP_ROWS_H

#include "cub3d/base/numeric.h"
#include "kernels.h"

static inline int16_t min_row(int16_t a, int16_t b)
{
    return (int16_t)(a < b ? a : b);
}

static inline int16_t max_row(int16_t a, int16_t b)
{
    return (int16_t)(a > b ? a : b);
}

static inline Rows rows_around(Rows a, Rows b)
{
    return (Rows){min_i32(a.top, b.top), max_i32(a.bottom, b.bottom)};
}

static inline bool rows_are_empty(const GroupRows *rows)
{
    int16_t most = 0;
    for (int32_t i = 0; i < GROUP; i++)
        most = max_row(most, (int16_t)(rows->bottom[i] - rows->top[i]));
    return most == 0;
}

/* The rows that some column has. */
static inline Rows rows_touched(const GroupRows *rows)
{
    int16_t top = INT16_MAX, bottom = 0;
    for (int32_t i = 0; i < GROUP; i++) {
        const int16_t shown = (int16_t) - (rows->top[i] < rows->bottom[i]);
        top = min_row(top, (int16_t)((rows->top[i] | ~shown) & INT16_MAX));
        bottom = max_row(bottom, (int16_t)(rows->bottom[i] & shown));
    }
    return (Rows){top, bottom};
}

/* The rows that every column has. */
static inline Rows rows_covered(const GroupRows *rows)
{
    int16_t top = 0, bottom = INT16_MAX;
    for (int32_t i = 0; i < GROUP; i++) {
        top = max_row(top, rows->top[i]);
        bottom = min_row(bottom, rows->bottom[i]);
    }
    return (Rows){top, bottom};
}

/* Empties all columns but those from `first` up to `end`. */
static inline void rows_keep_columns(GroupRows *rows, int32_t first, int32_t end)
{
    static const int16_t COLUMNS[GROUP] = {0, 1, 2, 3, 4, 5, 6, 7};
    for (int32_t i = 0; i < GROUP; i++) {
        const int16_t kept =
            (int16_t) - ((COLUMNS[i] >= (int16_t)first) & (COLUMNS[i] < (int16_t)end));
        rows->bottom[i] &= kept;
        rows->top[i] &= kept;
    }
}

/* Gives `rows` the columns that `added` has. False, with no change, if some column is in both. */
static inline bool rows_join(GroupRows *restrict rows, const GroupRows *restrict added)
{
    int16_t shared = 0;
    for (int32_t i = 0; i < GROUP; i++)
        shared = max_row(shared, min_row((int16_t)(rows->bottom[i] - rows->top[i]),
                                         (int16_t)(added->bottom[i] - added->top[i])));
    if (shared > 0)
        return false;
    for (int32_t i = 0; i < GROUP; i++) {
        const int16_t taken = (int16_t) - (added->top[i] < added->bottom[i]);
        rows->top[i] = (int16_t)((added->top[i] & taken) | (rows->top[i] & ~taken));
        rows->bottom[i] = (int16_t)((added->bottom[i] & taken) | (rows->bottom[i] & ~taken));
    }
    return true;
}

#endif
