/* What the rays of a frame have found, for each group of columns. Pieces of wall and spans of plane
 * tile the picture: every pixel is in exactly one. Panes lie over them. */
#ifndef RENDER_VISIBLE_H
#define RENDER_VISIBLE_H

#include "frame.h"

enum {
    /* A group's share of each list. Pictures over FULL_SHARE_GROUPS wide get less in proportion. A
     * ray that runs out ends there, and its floor and ceiling go on to the horizon. */
    GROUP_MAX_WALLS = 128,
    GROUP_MAX_SPANS = 512,
    GROUP_MAX_OPENINGS = 512,
    FULL_SHARE_GROUPS = 256,
    MAX_PANES_DEEP = 7,
};

typedef enum { PLANE_FLOOR, PLANE_ROOF, PLANE_CEILING, PLANE_SKY } PlaneKind;

/* A level surface. It is the same plane in every cell that has its height and picture. */
typedef struct {
    const Texture *texture; /* NULL for the sky */
    int16_t height;         /* in eighths */
    int16_t kind;           /* a PlaneKind */
} Plane;

static inline bool plane_equal(Plane a, Plane b)
{
    return a.texture == b.texture && a.height == b.height && a.kind == b.kind;
}

typedef struct {
    GroupRows rows;
    Plane plane;
    Rows touched;
} PlaneSpan;

/* The rows through which things are seen between two depths: what clips a sprite. */
typedef struct {
    GroupRows rows;
    float near[GROUP], far[GROUP];
    float floor, ceiling; /* heights of the planes there, which hide what sinks into them */
    int32_t panes;        /* in front of it */
} Opening;

typedef struct {
    int32_t walls, spans, openings;
} ListSizes;

/* Item i of group g is at i * groups + g, so a simple scene touches only the start of each list. */
typedef struct {
    int32_t groups;
    ListSizes share;
    ListSizes counts[RENDERER_MAX_SIDE / GROUP];
    WallGroup walls[FULL_SHARE_GROUPS * GROUP_MAX_WALLS];
    PlaneSpan spans[FULL_SHARE_GROUPS * GROUP_MAX_SPANS];
    Opening openings[FULL_SHARE_GROUPS * GROUP_MAX_OPENINGS];
} Visible;

static inline void visible_begin(Visible *visible, int32_t width)
{
    visible->groups = divide_up(width, GROUP);
    const int32_t sharers = max_i32(visible->groups, FULL_SHARE_GROUPS);
    visible->share = (ListSizes){FULL_SHARE_GROUPS * GROUP_MAX_WALLS / sharers,
                                 FULL_SHARE_GROUPS * GROUP_MAX_SPANS / sharers,
                                 FULL_SHARE_GROUPS * GROUP_MAX_OPENINGS / sharers};
}

#endif
