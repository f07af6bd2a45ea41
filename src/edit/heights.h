/* Raises and lowers floors and ceilings. */
#ifndef CUB3D_EDIT_HEIGHTS_H
#define CUB3D_EDIT_HEIGHTS_H

#include "source.h"

/* The floor, or the ceiling, that is level with a cell's, as far as walls, doors and windows. */
Region heights_flood(const Source *source, Cell start, bool is_ceiling);

/* Moves each floor, or each ceiling, by some eighths of a cell, as far as there is room. Where the
 * region has only walls, it moves their tops. It commits. */
void heights_raise(Source *source, const Region *region, bool is_ceiling, int32_t eighths);

#endif
