/* The cells of a plan: floors in their light, steps and walls. */
#ifndef CUB3D_PLAN_GROUND_H
#define CUB3D_PLAN_GROUND_H

#include "plan_sheet.h"

void plan_draw_cells(const PlanSheet *sheet);

/* Writes each area's heights in its first cell, where there is room. */
void plan_draw_heights(const PlanSheet *sheet);

#endif
