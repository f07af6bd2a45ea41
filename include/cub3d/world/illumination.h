/* Light as the simulation knows it: integer, linear, direct, with hard shadows. */
#ifndef CUB3D_WORLD_ILLUMINATION_H
#define CUB3D_WORLD_ILLUMINATION_H

#include "cub3d/world/world.h"

/* A cone's light fades out over a strip this wide, whose middle is the cone's edge. */
#define BEAM_EDGE_WIDTH FIXED(0.3)

/* The luminance on the floor at a point, 0 to 1: ambient, plus every lamp and beam in clear line of
 * it. It is 1 everywhere in a scene that is not lit. */
Fixed illumination_luminance(const World *world, Vec2 point);

/* What one beam adds to that. */
Fixed illumination_from(const World *world, const Beam *beam, Vec2 point);

/* With Rec. 709's weights: 1 for white. */
Fixed luminance_of(Rgb color);

#endif
