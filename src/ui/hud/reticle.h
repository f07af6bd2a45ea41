/* The middle of the HUD: crosshair, suspicion marks, damage direction and the prompt. */
#ifndef CUB3D_UI_RETICLE_H
#define CUB3D_UI_RETICLE_H

#include "cub3d/ui/draw.h"
#include "cub3d/ui/hud.h"

void reticle_draw(Canvas *canvas, const Game *game, float heading, const Prompts *prompts);

/* The square that the suspicion marks may reach into. */
Box reticle_bounds(const Canvas *canvas);

#endif
