/* The game's props, lamps, pick-ups, enemies and bolts as sprites. */
#ifndef CUB3D_PRESENT_BILLBOARDS_H
#define CUB3D_PRESENT_BILLBOARDS_H

#include "art.h"
#include "cub3d/render/view.h"

/* The most that billboards_add can write for any game of this scene. */
size_t billboards_capacity(const Scene *scene);

/* Writes them as they stand `fraction` of the way from the last tick to this one, and returns the
 * end of them. */
Sprite *billboards_add(const Game *game, const Art *art, Vec2 viewer, float fraction, Sprite *out);

#endif
