/* The signs of a plan: things, doors, patrols, the spawn and a leak. */
#ifndef CUB3D_PLAN_MARKS_H
#define CUB3D_PLAN_MARKS_H

#include "plan_sheet.h"

enum { PLAN_MAX_MARKS = 40 }; /* more than there are different names */

typedef enum {
    MARK_BADGE,  /* a symbol on a dark disc */
    MARK_FIGURE, /* a dark symbol on a disc, with a nose that points */
    MARK_BAR,    /* as across a doorway, with any symbol on a badge */
    MARK_DOTS,   /* a route */
    MARK_SWATCH, /* an area */
} MarkShape;

typedef struct {
    const char *name; /* static */
    MarkShape shape;
    Ink ink;
    uint32_t symbol; /* a character, or 0 */
} PlanMark;

typedef struct {
    struct {
        PlanMark mark;
        int32_t count; /* 0 for what is not counted */
    } entries[PLAN_MAX_MARKS];
    int32_t length;
} PlanLegend;

/* Every sign that the scene's plan uses. */
PlanLegend plan_legend(const Scene *scene);

/* As it looks in a cell `side` pixels wide, turned to a heading. */
void plan_draw_mark(const PlanSheet *sheet, PlanMark mark, PlanPoint centre, float side,
                    Angle heading);

void plan_draw_marks(const PlanSheet *sheet);

#endif
