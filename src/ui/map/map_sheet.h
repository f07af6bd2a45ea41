/* The part of a level that a map shows, with its floors and walls kept as one mask. */
#ifndef CUB3D_UI_MAP_SHEET_H
#define CUB3D_UI_MAP_SHEET_H

#include "cub3d/game/game.h"
#include "cub3d/render/view.h"
#include "cub3d/ui/draw.h"

/* All zero is empty. */
typedef struct {
    uint8_t *bytes;
    size_t capacity;
    uint64_t content; /* a hash of all that the mask shows, to tell when it is out of date */
} MapSheet;

typedef struct {
    Box box;             /* on the canvas */
    Point centre;        /* the place in the level at the middle of the box */
    int32_t cell_pixels; /* at least 1 */
    bool is_detailed;    /* with a grid and the lamps */
} MapWindow;

void map_sheet_free(MapSheet *sheet);

/* Floors, steps, walls, doors, panes, alarm panels, beams, items, exits and the player. Without
 * memory for the mask, it leaves out the floors and walls. */
void map_sheet_draw(MapSheet *sheet, Canvas *canvas, const MapWindow *window, const Game *game,
                    const Camera *camera);

#endif
