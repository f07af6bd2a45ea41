/* The two lines at the foot of the screen. */
#ifndef CUB3D_EDIT_STATUS_LINE_H
#define CUB3D_EDIT_STATUS_LINE_H

#include "viewport.h"
#include "widgets.h"

/* The notice, or else the fault or the cell under the cursor; and a count of the faults. */
void status_line_draw(Widgets *widgets, Box row, const Viewport *viewport);

/* The keys that matter most for what is under way, or under the cursor. */
void status_line_draw_keys(Widgets *widgets, Box row, const Viewport *viewport);

#endif
