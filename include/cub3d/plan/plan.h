/* A scene drawn from above for its author: walls, baked light, things, view cones and a legend. */
#ifndef CUB3D_PLAN_PLAN_H
#define CUB3D_PLAN_PLAN_H

#include "cub3d/image/image.h"
#include "cub3d/light/lightmap.h"

/* Makes `image`, sized to suit the map, which the caller frees. The world's scene need not be
 * playable: the way out of one that leaks is drawn. */
bool plan_draw(Image *image, const World *world, const Lightmap *lightmap, Error *error);

#endif
