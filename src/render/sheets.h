/* What stands inside a cell: a door's leaf, a pane, or the block of a push wall. */
#ifndef RENDER_SHEETS_H
#define RENDER_SHEETS_H

#include "bundle.h"

/* Splits off the rays that fare differently from the first, which then come here in their turn. */
void sheets_meet(Tracer *tracer, Bundle *bundle);

#endif
