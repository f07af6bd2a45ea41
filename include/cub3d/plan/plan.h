/* A scene drawn from above for its author: walls, heights, baked light, things and view cones. The
 * scene need not be playable: the way out of one that leaks is drawn. */
#ifndef CUB3D_PLAN_PLAN_H
#define CUB3D_PLAN_PLAN_H

#include "cub3d/image/image.h"
#include "cub3d/light/lightmap.h"
#include "cub3d/ui/font.h"

enum { PLAN_MAX_CELL_PIXELS = 256 };

/* An image to draw the map on, and where. What falls outside the image is left out. */
typedef struct {
    Image *image;
    Font *font;
    const World *world;
    const Lightmap *lightmap;
    Pool *pool;          /* or NULL */
    int32_t left, top;   /* the pixel of the map's north-west corner */
    int32_t cell_pixels; /* 1 to PLAN_MAX_CELL_PIXELS */
    float least_light;   /* 0 to 1: how bright a floor is that no light reaches */
    bool is_coarse; /* a terminal's pixels: no signs, which the caller shows as text, and no rims */
} PlanSheet;

/* The map alone, over what the image holds. Void is left as it is. */
bool plan_draw_map(const PlanSheet *sheet, Error *error);

/* The whole map with a heading, rulers and a legend. Makes `image`, which the caller frees. */
bool plan_draw(Image *image, const World *world, const Lightmap *lightmap, Error *error);

#endif
