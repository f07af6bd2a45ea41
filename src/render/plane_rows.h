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
    float ahead, ahead_step; /* in texels, to the same pixel a few rows further down */
} RowAxis;

typedef struct {
    RowAxis x, y;
    PlaneLook look;
    int32_t light_interval_shift;
} PlaneRow;

/* An even row and the next. */
typedef struct {
    Plane plane;
    uint64_t stamp;
    const PlaneRow *shared_light; /* the row whose light serves both, or NULL */
    PlaneRow rows[2];
} RowPair;

/* A thread sets up a pair when it first needs it, and keeps it for the frame's other strips. */
enum { ROW_CACHE_WAYS = 4, ROW_CACHE_PAIRS = AREA_MAX_ROWS / 2 };
typedef struct {
    RowPair pairs[ROW_CACHE_WAYS][ROW_CACHE_PAIRS];
} RowCache;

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
