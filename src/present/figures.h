/* How an enemy looks: which frame of its sheet, and what stands in for frames that it lacks. */
#ifndef CUB3D_PRESENT_FIGURES_H
#define CUB3D_PRESENT_FIGURES_H

#include "art.h"
#include "cub3d/render/view.h"

/* Seen from `viewer`, `fraction` of the way from the last tick to this one. */
Sprite figure_of(const Enemy *enemy, const Art *art, Vec2 viewer, float fraction);

#endif
