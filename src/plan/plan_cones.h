/* What enemies see, and where beams swing. */
#ifndef CUB3D_PLAN_CONES_H
#define CUB3D_PLAN_CONES_H

#include "plan_sheet.h"

/* An enemy's cone is as far as a fully lit player is seen, with the doors shut. */
bool plan_draw_cones(const PlanSheet *sheet, Error *error);

#endif
