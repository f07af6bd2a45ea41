/* A bundle is the rays of neighbouring columns, for as long as they pass through the same cells. It
 * carries the rows that are still open in each, and hands them out from front to back to the planes
 * and faces that it meets. Rows are only ever handed out, so the picture has no cracks. */
#ifndef RENDER_BUNDLE_H
#define RENDER_BUNDLE_H

#include "visible.h"
#include "walls.h"

typedef enum { AXIS_X, AXIS_Y, AXIS_COUNT } Axis;

enum { MAX_WAITING_BUNDLES = 16 };

typedef struct {
    int32_t first, end; /* its columns of the group; the others have no open rows */
    Cell cell;
    int32_t step[AXIS_COUNT]; /* 1 or -1; 0 until it has set out */
    float gap[AXIS_COUNT];    /* from the eye to where it would leave the cell */
    Plane floor, ceiling;
    const Door *door;     /* of the cell, or NULL */
    bool has_sheet;       /* the cell has a leaf, pane or block */
    bool is_before_sheet; /* which is still to be met */
    bool is_new;          /* it has handed out rows since `opening` began */
    GroupRows open;
    Opening opening; /* the one that it is in: `far` and the heights are set when it ends */
} Bundle;

/* One thread's work on one group. */
typedef struct {
    const Frame *frame;
    Visible *visible;
    int32_t group;
    ListSizes counts;
    bool is_full;
    /* Each ray goes one cell ahead in this much of each axis. */
    float ray[AXIS_COUNT][GROUP];
    float approach[AXIS_COUNT][GROUP];     /* that without its sign, and never 0 */
    float depth_of_gap[AXIS_COUNT][GROUP]; /* 1 / approach */
    Bundle waiting[MAX_WAITING_BUNDLES];
    int32_t waiting_count;
    WallPiece pieces[GROUP_MAX_WALLS];
} Tracer;

/* Where the rays cross a line of the plan that lies across one axis. */
typedef struct {
    Axis axis;
    float depth[GROUP];
    float scale[GROUP]; /* pixels to a cell of height */
} Crossing;

/* An upright surface at a crossing. Heights are in eighths. */
typedef struct {
    const Texture *texture;
    int32_t low, high;
    int32_t picture_bottom, picture_height; /* of one repeat */
    Cell seen_from;                         /* for its light */
    float slide;                            /* its picture starts this far into that cell */
} Upright;

static inline Face bundle_looking(const Bundle *bundle, Axis axis)
{
    if (axis == AXIS_X)
        return bundle->step[AXIS_X] > 0 ? FACE_EAST : FACE_WEST;
    return bundle->step[AXIS_Y] > 0 ? FACE_SOUTH : FACE_NORTH;
}

void crossing_at(Crossing *crossing, const Tracer *tracer, Axis axis, float gap);

/* Leaves the bundle its columns before `column`; the rest wait their turn as another. */
void bundle_split(Tracer *tracer, Bundle *bundle, int32_t column);
/* The rows above `roof` wait their turn as another bundle, which passes over it. */
void bundle_fork(Tracer *tracer, Bundle *bundle, const Crossing *crossing, Plane roof);

/* Hand out the rows that the bundle's floor or ceiling shows up to a crossing. */
void bundle_end_floor(Tracer *tracer, Bundle *bundle, const Crossing *crossing);
void bundle_end_ceiling(Tracer *tracer, Bundle *bundle, const Crossing *crossing);

/* A face that stands on the floor takes all open rows below its top; one that hangs, all above its
 * bottom. The plane on that side must have been ended at the same crossing. */
void bundle_meet_standing(Tracer *tracer, Bundle *bundle, const Crossing *crossing,
                          const Upright *face);
void bundle_meet_hanging(Tracer *tracer, Bundle *bundle, const Crossing *crossing,
                         const Upright *face);
/* A pane takes no rows, and ends the opening. */
void bundle_meet_pane(Tracer *tracer, Bundle *bundle, const Crossing *crossing,
                      const Upright *face);

/* Call after rows have been handed out at a crossing, before the planes change. */
void bundle_end_opening(Tracer *tracer, Bundle *bundle, const Crossing *crossing);

/* Gives the remaining rows to the floor and ceiling, as if those went on for ever. */
void bundle_finish(Tracer *tracer, Bundle *bundle);

#endif
