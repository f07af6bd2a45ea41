/* Taking a bundle across the grid, through cells that all look the same. */
#ifndef RENDER_WALK_H
#define RENDER_WALK_H

#include "bundle.h"

/* Walks on to the first cell that is not like the one that it is in, and returns the axis that it
 * crossed last; or AXIS_COUNT if there is no need to go further. Rays that part company with the
 * first are split off on the way. */
Axis bundle_walk(Tracer *tracer, Bundle *bundle);

#endif
