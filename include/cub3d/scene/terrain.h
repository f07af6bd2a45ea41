/* The shape and surfaces of one cell, once its TILE, AREA and PUT lines are taken together. */
#ifndef CUB3D_SCENE_TERRAIN_H
#define CUB3D_SCENE_TERRAIN_H

#include <stdbool.h>
#include <stdint.h>

#include "cub3d/base/fixed.h"

/* An index into a scene's materials. */
typedef uint16_t MaterialId;
enum { MATERIAL_NONE = UINT16_MAX };

/* In eighths of a cell, upward from the usual floor. */
typedef int8_t Height;
enum {
    HEIGHT_ONE = 8,
    HEIGHT_LOWEST = -4 * HEIGHT_ONE,
    HEIGHT_HIGHEST = 8 * HEIGHT_ONE,
    HEIGHT_SKY = INT8_MAX, /* what is overhead in the open */
};

/* What a body can do, in eighths. It drops any distance. */
enum {
    BODY_STANDING_HEADROOM = 5,
    BODY_SNEAKING_HEADROOM = 3,
    BODY_STEP_UP = 2,
    BODY_JUMP_UP = 4,
};

/* An index into a scene's terrains. */
typedef uint16_t TerrainId;

/* A cell is solid below `bottom` and, unless it has `open_sky`, from `top` upward. Seen from a cell
 * with open sky, that upper part ends at `roof`.
 *
 * A wall is solid at every height, but seen from a cell with open sky it ends at `roof`, which
 * equals its `top`. A door, secret or pane fills its cell from `bottom` to `top`. */
typedef struct {
    MaterialId floor, ceiling; /* never MATERIAL_NONE. A wall's `floor` is its upper face */
    MaterialId side;    /* the step and lintel shown to neighbours; MATERIAL_NONE: the four walls */
    Height bottom, top; /* bottom <= top. In the open, `top` is only where things hang from */
    Height roof;        /* at least `top` */
    bool open_sky;      /* the sky shows in place of `ceiling` */
} Terrain;

static inline Fixed height_to_fixed(int32_t height)
{
    return height * (FIXED_ONE / HEIGHT_ONE);
}

static inline float height_to_float(int32_t height)
{
    return (float)height / HEIGHT_ONE;
}

/* Where a body, a shot or light meets something overhead. */
static inline Height terrain_overhead(const Terrain *terrain)
{
    return (Height)(terrain->open_sky ? HEIGHT_SKY : terrain->top);
}

/* In eighths, to compare with BODY_STANDING_HEADROOM and its like. */
static inline int32_t terrain_headroom(const Terrain *terrain)
{
    return terrain_overhead(terrain) - terrain->bottom;
}

#endif
