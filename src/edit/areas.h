/* Sets the heights and surfaces of cells with as few AREA lines as it can. `name` is that of a
 * setting which AREA takes. Each change commits. */
#ifndef CUB3D_EDIT_AREAS_H
#define CUB3D_EDIT_AREAS_H

#include "source.h"

/* In a region: a cell that may as well have the value, if that saves a line. */
enum { AREA_MAY_COVER = 2 };

/* As the last line that sets it for the cell has it; empty if none does. */
Span areas_value(const Source *source, Cell cell, const char *name);

/* An empty value is the default. It must not lie in the text. */
void areas_set(Source *source, const Region *region, const char *name, Span value);

#endif
