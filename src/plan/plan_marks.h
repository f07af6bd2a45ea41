/* The signs of a plan: things, doors, patrols, the spawn and a leak. */
#ifndef CUB3D_PLAN_PLAN_MARKS_H
#define CUB3D_PLAN_PLAN_MARKS_H

#include "cub3d/plan/marks.h"
#include "plan_sheet.h"

enum { PLAN_MAX_MARKS = 56 + SCENE_MAX_ENEMY_KINDS }; /* more than there are different names */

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
