/* Where each row of the picture lies on a plane, and how finely to sample it. */
#ifndef RENDER_PLANE_ROWS_H
#define RENDER_PLANE_ROWS_H

#include "visible.h"

/* One map coordinate along a row, and the texel coordinate that goes with it. */
typedef struct {
    int64_t start, step; /* at the first pixel, and to the next: cells, with 32 fractional bits */
    /* A place in a cell becomes a texel coordinate as place * scale + offset. */
    int32_t scale;
    uint32_t offset;
} RowAxis;

typedef struct {
    RowAxis x, y;
} RowAxes;

/* In texels, from a pixel to the same one a few rows further down: at the first, and to the next.
 */
typedef struct {
    float first, step;
} Lead;

/* An even row and the next. What a plain pair needs comes first. */
typedef struct {
    Plane plane;
    uint64_t stamp;
    bool shares_light; /* the first serves both */
    bool is_plain;     /* it does, fog leaves something, and a mask repeats the texture */
    Lead across, along;
    PlaneLook looks[2];
    LightPath lights[2];
    RowAxes axes[2];
} RowPair;

/* A thread sets up a pair when it first needs it, and keeps it for the frame's other strips. */
enum { ROW_CACHE_WAYS = 4, ROW_CACHE_PAIRS = 2048 };
typedef struct {
    RowPair pairs[ROW_CACHE_WAYS][ROW_CACHE_PAIRS + 1]; /* the spare staggers the ways */
} RowCache;

static inline int64_t row_place_at(const RowAxis *axis, int32_t column)
{
    return axis->start + column * axis->step;
}

/* The window of the group that holds `column`, counted within that column's cell. */
Packed row_window_at(const RowAxes *axes, int32_t column);

void row_pair_set_up(RowPair *pair, const Frame *frame, Plane plane, int32_t y);

/* `y` is even. The result lasts until the next call. */
static inline const RowPair *row_pair_find(RowCache *cache, const Frame *frame, Plane plane,
                                           int32_t y)
{
    const uint64_t stamp = frame->number * RENDERER_MAX_SIDE + y;
    const uint32_t index = (uint32_t)y / 2 % ROW_CACHE_PAIRS;
    RowPair *pair = NULL;
    for (int32_t way = 0; way < ROW_CACHE_WAYS; way++) {
        pair = &cache->pairs[way][index];
        if (pair->stamp != stamp)
            break;
        if (plane_equal(pair->plane, plane))
            return pair;
    }
    pair->stamp = stamp;
    row_pair_set_up(pair, frame, plane, y);
    return pair;
}

#endif
