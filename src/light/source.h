/* A lamp, a beam or a flash, as the builder sees any of them. */
#ifndef LIGHT_SOURCE_H
#define LIGHT_SOURCE_H

#include "cell_box.h"
#include "cub3d/world/illumination.h"
#include "field.h"

enum {
    SOURCE_MAX_REACH = TILE_MAX_LIGHT_RADIUS + 1,
    SOURCE_MAX_SIDE = 2 * SOURCE_MAX_REACH + 1, /* of the box that it can affect */
};

#define HALF_DIAGONAL 0.7072f /* of a cell, rounded up */

/* On the plan, from a source, in cells: x goes east and y south. */
typedef struct {
    float x, y;
} Offset;

typedef struct {
    Vec2 position;
    float z, floor;             /* in cells: its own height, and that of the floor under it */
    float radius;               /* in cells, at most TILE_MAX_LIGHT_RADIUS */
    float falloff;              /* see source_strength */
    float color[CHANNEL_COUNT]; /* linear, times intensity */
    Offset forward;             /* of a cone: length 1 */
    float cone_sin, cone_cos;   /* of half its width; the sine is 0 if it shines all round */
} LightSource;

LightSource source_from_beam(const World *world, const Beam *beam);

/* At its brightest, even if it is off. */
LightSource source_from_lamp(const World *world, const Lamp *lamp);

LightSource source_from_flash(const World *world, const Flash *flash);

static inline bool lamp_sweeps(const Lamp *lamp)
{
    return lamp->tile->light.cone > 0 && lamp->tile->light.sweep > 0;
}

bool sources_equal(const LightSource *a, const LightSource *b);

/* Round the cells that it can light, or be changed by. */
CellBox source_box(const LightSource *source);

static inline bool source_is_cone(const LightSource *source)
{
    return source->cone_sin > 0;
}

/* The direction of a cone's left side (-1) or its right (1). */
static inline Offset source_cone_side(const LightSource *source, float side)
{
    const Offset forward = source->forward;
    const float sine = side * source->cone_sin, cosine = source->cone_cos;
    return (Offset){forward.x * cosine - forward.y * sine, forward.y * cosine + forward.x * sine};
}

/* From the source to a cell's north-west corner. */
static inline Offset source_to_cell(const LightSource *source, Cell cell)
{
    return (Offset){fixed_to_float(fixed_from_int(cell.x) - source->position.x),
                    fixed_to_float(fixed_from_int(cell.y) - source->position.y)};
}

/* The part of the formula that ends the light at its radius: (1 - (d / radius)^4)^2. */
static inline Lanes source_window(const LightSource *source, Lanes squared_distance)
{
    const Lanes ratio = squared_distance * (1 / (source->radius * source->radius));
    const Lanes root = lanes_positive(1 - ratio * ratio);
    return root * root;
}

/* The whole formula, before the colour. */
static inline Lanes source_strength(const LightSource *source, Lanes x, Lanes y)
{
    const Lanes squared = x * x + y * y;
    return source_window(source, squared) / (1 + source->falloff * squared);
}

/* 1 inside a cone and 0 outside, at points that far along its axis and that far from it. */
static inline Lanes source_share_in_cone(const LightSource *source, Lanes ahead, Lanes aside)
{
    const Lanes inside = ahead * source->cone_sin - aside * source->cone_cos;
    return lanes_saturate(lanes_min(inside, ahead) * (1 / fixed_to_float(BEAM_EDGE_WIDTH)) + 0.5f);
}

#endif
