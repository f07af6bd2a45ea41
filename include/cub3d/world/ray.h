/* The integer grid walk (DDA) that light, sight, shots, bodies and sound share. */
#ifndef CUB3D_WORLD_RAY_H
#define CUB3D_WORLD_RAY_H

#include "cub3d/world/world.h"

#define RAY_UNLIMITED INT32_MAX

/* What a ray carries. It ends at the first thing that stops any of it:
 *
 *                              sight  light  shots  bodies  sound
 *     wall, leaf, block          x      x      x      x       x
 *     floor, ceiling, step       x      x      x      x     only where no opening is left
 *     solid prop                 x      x      x      x
 *     glass                                    x      x       x
 *     bars                                            x
 *
 * With none of these bits, a ray stays on the plan and meets only the first row. */
typedef enum {
    RAY_SIGHT = 1 << 0,
    RAY_LIGHT = 1 << 1,
    RAY_SHOT = 1 << 2,
    RAY_BODY = 1 << 3,
    RAY_SOUND = 1 << 4,
} RayMask;

typedef enum {
    RAY_NOTHING,
    RAY_WALL,
    RAY_JAMB,
    RAY_DOOR,
    RAY_PUSH_WALL,
    RAY_STEP, /* the upright face of a higher floor or a lower ceiling */
    RAY_FLOOR,
    RAY_CEILING,
    RAY_PANE,
    RAY_PROP,
} RayTarget;

typedef struct {
    Vec2 origin;
    Vec2 direction; /* of any length; a camera's direction + plane gives perpendicular distances */
    Fixed limit;    /* the furthest distance of interest, or RAY_UNLIMITED */
    Fixed fraction; /* doors and push walls stand as at the last tick (0) up to this one (1) */
    uint32_t mask;  /* RayMask bits */
    Fixed z;        /* the height of the origin */
    Fixed slope;    /* how far it rises in one length of its direction */
} Ray;

typedef struct {
    RayTarget target; /* RAY_NOTHING: only `distance`, the limit, and `z` are set */
    Fixed distance;   /* in lengths of the ray's direction; may be 0 */
    Cell cell;        /* of what was hit (for a jamb, the wall), or where a block was met */
    /* These two are for upright faces, and 0 for a floor, ceiling or prop. */
    Face looking; /* one looks this way to see the face: FACE_NORTH shows texture NO */
    Fixed u;      /* [0, 1) left to right across the face as seen; slides with leaf or block */
    Vec2 point;   /* where on the plan; exactly on the face */
    Fixed z;
    int32_t index; /* the door (leaf and jamb), push wall, pane or prop; else -1 */
} RayHit;

/* The first surface along the ray. The origin's own cell counts only for what stands in it. A ray
 * through the very corner of a wall hits it, so none slips between two that touch diagonally. */
RayHit ray_cast(const World *world, const Ray *ray);

/* From one point to another at this tick, so that a hit's distance is 0 to 1. A prop at the very
 * start or end of it does not count. */
static inline Ray ray_between(Vec2 from, Fixed from_z, Vec2 to, Fixed to_z, uint32_t mask)
{
    return (Ray){from, vec2_sub(to, from), FIXED_ONE, FIXED_ONE, mask, from_z, to_z - from_z};
}

/* Whether what `mask` names gets from one point to the other. */
bool ray_reaches(const World *world, Vec2 from, Fixed from_z, Vec2 to, Fixed to_z, uint32_t mask);

/* As ray_cast, calling `visit` for each cell entered, the first and the last included. */
typedef void RayVisitor(void *context, Cell cell);
RayHit ray_trace(const World *world, const Ray *ray, RayVisitor *visit, void *context);

#endif
