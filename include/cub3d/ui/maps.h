/* The minimap and the full map, north up. Both show only what has been seen, and keep secrets. */
#ifndef CUB3D_UI_MAPS_H
#define CUB3D_UI_MAPS_H

#include "cub3d/controls/menu_input.h"
#include "cub3d/game/game.h"
#include "cub3d/render/view.h"
#include "cub3d/ui/canvas.h"
#include "cub3d/ui/prompts.h"

typedef struct Maps Maps;

typedef enum { MAP_UNCHANGED, MAP_REDRAW, MAP_CLOSE } MapResult;

/* One serves any number of games in turn. */
Maps *maps_create(Error *error);
void maps_destroy(Maps *maps);

/* Draw one map in a frame, and keep `maps` until that frame is rendered. Memory is taken only when
 * a map is larger on screen than ever before. */
void maps_draw_minimap(Maps *maps, Canvas *canvas, const Game *game, const Camera *camera);

/* Covers the whole picture, so the View needs no world. */
void maps_draw_full(Maps *maps, Canvas *canvas, const Game *game, const Camera *camera,
                    const Prompts *prompts);

/* Call on opening the full map: it frames what has been seen round the player. */
void maps_open(Maps *maps, const Game *game);

/* Directions and drags pan. The wheel, + and -, or the buttons on screen zoom; so does accept, in a
 * round, for a stick with one button. */
MapResult maps_handle(Maps *maps, const MenuInput *input);

#endif
