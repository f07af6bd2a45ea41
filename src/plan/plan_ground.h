/* The parts of a plan that cover areas: floors in their light, walls, and what enemies see. */
#ifndef CUB3D_PLAN_GROUND_H
#define CUB3D_PLAN_GROUND_H

#include "plan_sheet.h"

void plan_draw_cells(const PlanSheet *sheet);

/* Each cone is as far as a fully lit player is seen, with the doors shut. */
bool plan_draw_cones(const PlanSheet *sheet, Error *error);

#endif
