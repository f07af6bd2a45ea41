/* Writes characters into the rows of the map, in the spacing that they have. */
#ifndef CUB3D_EDIT_MAP_ROWS_H
#define CUB3D_EDIT_MAP_ROWS_H

#include "source.h"

/* Commits the characters that `stamp` holds. The map grows to take them, and sheds the rows that
 * are left empty at its top and bottom. Between two others, a row cannot be empty, and gets a wall.
 * Returns how far the map has moved. */
Cell map_rows_write(Source *source, const Region *stamp);

#endif
