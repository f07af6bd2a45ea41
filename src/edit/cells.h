/* Gives cells their meanings: by a character where one is to be had, else by a PUT line. Each call
 * commits. */
#ifndef CUB3D_EDIT_CELLS_H
#define CUB3D_EDIT_CELLS_H

#include "source.h"

/* Adds a TILE line. Here and below, `meaning` must not lie in the text. */
bool cells_declare(Source *source, uint8_t symbol, Span meaning);

/* A character with this meaning, declared if need be; 0 if none is left. */
uint8_t cells_symbol_for(Source *source, Span meaning);

/* What a thing in this cell stands on: the commonest plain floor round it. */
uint8_t cells_ground(const Source *source, Cell cell);

/* Paints every cell of the region but the spawn. "void" erases. Returns how far the map moved. */
Cell cells_paint(Source *source, const Region *region, Span meaning);

/* Takes the things and inner walls out of a box, and leaves ground. */
void cells_clear(Source *source, CellRange box);

/* Floor with walls round it. It opens into floor that is already there. */
void cells_make_room(Source *source, CellRange box, Span wall_meaning);

/* Leaves one spawn, written as `symbol`. */
void cells_move_spawn(Source *source, Cell cell, uint8_t symbol);

/* Builds a wall wherever floor is open to the void. */
void cells_close_map(Source *source);

/* Whether spaces serve as floor beside floor that is written, which --strict refuses. */
bool cells_have_blank_floor(const Source *source);

/* Writes those spaces, and all that they lead to, as floor. */
void cells_write_blank_floor(Source *source);

#endif
