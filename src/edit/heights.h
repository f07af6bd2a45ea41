/* Raises and lowers floors and ceilings. */
#ifndef CUB3D_EDIT_HEIGHTS_H
#define CUB3D_EDIT_HEIGHTS_H

#include "source.h"

/* Moves each floor, or each ceiling, by some eighths of a cell, as far as there is room. Where the
 * region has only walls, it moves their tops. It commits. */
void heights_raise(Source *source, const Region *region, bool is_ceiling, int32_t eighths);

#endif
