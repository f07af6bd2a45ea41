/* Drawing one plane across part of a pair of rows. */
#ifndef RENDER_PLANE_RUNS_H
#define RENDER_PLANE_RUNS_H

#include "group_set.h"
#include "plane_rows.h"

/* Draws all of `groups` in rows `y` and `y` + 1 of the band. `lights` is scratch, for each group of
 * the strip. */
void plane_runs_draw(const RowPair *pair, const Frame *frame, const Band *band, int32_t y,
                     GroupSet groups, LightGroup *lights);

#endif
