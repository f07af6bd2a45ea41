/* Drawing a strip's floors, ceilings, roofs and sky into its bands, from the top down. */
#ifndef RENDER_PLANES_H
#define RENDER_PLANES_H

#include "plane_rows.h"
#include "sky.h"

/* An index into a brush's `spans`, from 1; 0 ends a list. */
typedef uint16_t SpanLink;

typedef struct {
    const PlaneSpan *span;
    SpanLink next_to_start, next_to_end, next_in_group;
    uint16_t group;
    int32_t active; /* its plane's place among the active ones */
} SpanNode;

/* A plane, and the groups in which it reaches into the pair of rows being drawn. */
typedef struct {
    Plane plane;
    GroupSet groups; /* none: this place is free */
} ActivePlane;

enum { STRIP_MAX_SPANS = STRIP_GROUPS * GROUP_MAX_SPANS };
_Static_assert(STRIP_MAX_SPANS < UINT16_MAX, "a SpanLink reaches every span");

/* One for each thread. */
typedef struct {
    LightGroup lights[STRIP_GROUPS];
    uint32_t kept[STRIP_GROUPS][2][GROUP]; /* pixels of planes that another is being drawn over */
    PlaneRun run;
    int32_t top;
    int32_t active_count;
    GroupSet sky[AREA_MAX_ROWS / GROUP]; /* for each eight rows */
    /* For each pair of rows: the spans that start there, and those that ended just above. */
    struct {
        SpanLink starting, ending;
    } changes[AREA_MAX_ROWS / 2 + 1];
    SpanLink in_group[STRIP_GROUPS]; /* the spans that reach into the pair being drawn */
    SpanNode spans[1 + STRIP_MAX_SPANS];
    ActivePlane active[STRIP_MAX_SPANS];
    RowCache rows;
} PlaneBrush;

void planes_begin(PlaneBrush *brush, const Visible *visible, PixelBox area);

/* Also draws over some of the pixels that belong to walls. */
void planes_draw(PlaneBrush *brush, const Sky *sky, const Frame *frame, const Band *band);

#endif
