/* From a cell to its spot in the text, and from a spot to its column. */
#ifndef CUB3D_SCENE_PLACES_H
#define CUB3D_SCENE_PLACES_H

#include "parser.h"

Place place_of_cell(const Parser *parser, Cell cell);

/* In characters, from 1. */
int32_t place_column(Place place);

#endif
