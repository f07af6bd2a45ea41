#include "source.h"

#include <math.h>

static const Fixed FLASH_LIFT = FIXED(0.45);
static const Fixed FLASH_FALLOFF = FIXED(0.5);
static const float SMALLEST_RADIUS = 0.01f;
static const float CONE_SPILL = 0.4f; /* more than its soft edge */

LightSource source_from_beam(const World *world, const Beam *beam)
{
    const float scale = max_f(fixed_to_float(beam->intensity), 0) / UINT8_MAX;
    const Vec2 forward = vec2_from_heading(beam->heading);
    return (LightSource){
        .position = beam->position,
        .z = fixed_to_float(beam->z),
        .floor = fixed_to_float(world_floor(world, cell_of(beam->position))),
        .radius = clamp_f(fixed_to_float(beam->radius), SMALLEST_RADIUS, TILE_MAX_LIGHT_RADIUS),
        .falloff = fixed_to_float(beam->falloff),
        .color = {beam->color.b * scale, beam->color.g * scale, beam->color.r * scale},
        .forward = {fixed_to_float(forward.x), fixed_to_float(forward.y)},
        .cone_sin = fixed_to_float(angle_sin(beam->cone / 2)),
        .cone_cos = fixed_to_float(angle_cos(beam->cone / 2)),
    };
}

LightSource source_from_lamp(const World *world, const Lamp *lamp)
{
    Beam beam = lamp_beam(lamp);
    beam.intensity = lamp->intensity;
    return source_from_beam(world, &beam);
}

LightSource source_from_flash(const World *world, const Flash *flash)
{
    const Cell cell = cell_of(flash->position);
    const Fixed floor = world_floor(world, cell), ceiling = world_ceiling(world, cell);
    const Fixed usual = min_i32(FLASH_LIFT, (ceiling - floor) / 2);
    const Beam beam = {
        .position = flash->position,
        .z = min_i32(floor + (flash->lift > 0 ? flash->lift : usual), ceiling),
        .color = flash->color,
        .radius = flash->radius,
        .intensity = flash->intensity,
        .falloff = FLASH_FALLOFF,
    };
    return source_from_beam(world, &beam);
}

bool sources_equal(const LightSource *a, const LightSource *b)
{
    bool equal = a->position.x == b->position.x && a->position.y == b->position.y && a->z == b->z &&
                 a->radius == b->radius && a->falloff == b->falloff &&
                 a->forward.x == b->forward.x && a->forward.y == b->forward.y &&
                 a->cone_sin == b->cone_sin;
    for (int32_t channel = 0; channel < CHANNEL_COUNT; channel++)
        equal = equal && a->color[channel] == b->color[channel];
    return equal;
}

/* How far it shines along a direction of length 1. */
static float extent(const LightSource *source, Offset way)
{
    const Offset forward = source->forward;
    if (!source_is_cone(source) || forward.x * way.x + forward.y * way.y >= source->cone_cos)
        return source->radius;
    const Offset left = source_cone_side(source, -1), right = source_cone_side(source, 1);
    const float furthest =
        max_f(left.x * way.x + left.y * way.y, right.x * way.x + right.y * way.y);
    return min_f(max_f(furthest, 0) * source->radius + CONE_SPILL, source->radius);
}

CellBox source_box(const LightSource *source)
{
    const float x = fixed_to_float(source->position.x), y = fixed_to_float(source->position.y);
    const CellBox box = {(int32_t)floorf(x - extent(source, (Offset){-1, 0})),
                         (int32_t)floorf(y - extent(source, (Offset){0, -1})),
                         (int32_t)floorf(x + extent(source, (Offset){1, 0})) + 1,
                         (int32_t)floorf(y + extent(source, (Offset){0, 1})) + 1};
    return cell_box_overlap(cell_box_grown(box, 1),
                            cell_box_around(cell_of(source->position), SOURCE_MAX_REACH));
}
