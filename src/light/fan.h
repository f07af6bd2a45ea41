/* What one source sees on the plan: a fan of DDA rays, and the corners that cast its shadows. */
#ifndef LIGHT_FAN_H
#define LIGHT_FAN_H

#include "penumbra.h"

enum {
    FAN_OCTANTS = 8,
    FAN_RAYS_PER_CELL = 5, /* between neighbouring rays at the radius, a fifth of a cell at most */
    FAN_MAX_RAYS = FAN_OCTANTS * FAN_RAYS_PER_CELL * SOURCE_MAX_REACH,
};

/* The rays go clockwise from north-east through evenly spaced points of a square, so that a depth
 * is measured along whichever axis the ray goes further on. */
typedef struct {
    int32_t per_octant, ray_count, edge_count;
    CellBox reached; /* round the ends of its rays */
    float *depths;   /* in cells, for each ray; borrowed, as the edges are */
    ShadowEdge *edges;
} Fan;

typedef enum { EXPOSURE_NONE, EXPOSURE_WHOLE, EXPOSURE_PART } Exposure;

/* The fan's two arrays must each have room for FAN_MAX_RAYS. Of a cone, only its arc is cast. */
void fan_cast(Fan *fan, const World *world, const LightSource *source);

/* Settles a cell without looking at its samples, where all the rays across it agree. */
Exposure fan_classify(const Fan *fan, const LightSource *source, Cell cell);

/* Sets each floor sample of a cell to 1 if it sees the source, and otherwise to 0. */
void fan_expose(const Fan *fan, const World *world, const LightSource *source, Cell cell,
                LightField *seen);

/* The same for four of them. */
Lanes fan_expose_four(const Fan *fan, const World *world, const LightSource *source, Cell cell,
                      const uint8_t samples[LANE_COUNT]);

#endif
