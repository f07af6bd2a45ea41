#include "cub3d/world/illumination.h"

#include <stdlib.h>

#include "cub3d/base/numeric.h"
#include "cub3d/world/ray.h"

/* The formula of TileLight, before the colour. */
static Fixed strength_of(const Beam *beam, Vec2 offset)
{
    const int64_t distance_squared = vec2_dot(offset, offset);
    const Fixed radius_squared = fixed_mul(beam->radius, beam->radius);
    if (distance_squared >= radius_squared)
        return 0;
    const Fixed share = fixed_div((Fixed)distance_squared, radius_squared);
    const Fixed window = FIXED_ONE - fixed_mul(share, share);
    const Fixed spread = FIXED_ONE + fixed_mul(beam->falloff, (Fixed)distance_squared);
    return fixed_mul(fixed_div(beam->intensity, spread), fixed_mul(window, window));
}

/* 1 inside the cone and 0 outside it, for an offset within the beam's radius. */
static Fixed share_in_cone(const Beam *beam, Vec2 offset)
{
    if (beam->cone == 0)
        return FIXED_ONE;
    const Vec2 forward = vec2_from_heading(beam->heading);
    const Fixed ahead = (Fixed)vec2_dot(forward, offset);
    const Fixed aside = abs((Fixed)vec2_cross(forward, offset));
    const Fixed inside =
        fixed_mul(ahead, angle_sin(beam->cone / 2)) - fixed_mul(aside, angle_cos(beam->cone / 2));
    return clamp_i32(fixed_div(min_i32(inside, ahead), BEAM_EDGE_WIDTH) + FIXED_HALF, 0, FIXED_ONE);
}

Fixed luminance_of(Rgb color)
{
    const int64_t weighted = 2126 * color.r + 7152 * color.g + 722 * color.b;
    return (Fixed)(weighted * FIXED_ONE / (INT64_C(10000) * UINT8_MAX));
}

/* Light on its way through panes. */
typedef struct {
    const World *world;
    Vec2 from, to;
    Rgb color;
} Passage;

static void filter_through_pane(void *context, Cell cell)
{
    Passage *passage = context;
    const World *world = passage->world;
    if (world_cell(world, cell.x, cell.y) != CELL_PANE)
        return;
    const Pane *pane = &world->panes[world_pane_at(world, cell.x, cell.y)];
    if (pane_lies_between(pane, passage->from, passage->to))
        passage->color = (Rgb){(uint8_t)(passage->color.r * pane->tint.r / UINT8_MAX),
                               (uint8_t)(passage->color.g * pane->tint.g / UINT8_MAX),
                               (uint8_t)(passage->color.b * pane->tint.b / UINT8_MAX)};
}

Fixed illumination_from(const World *world, const Beam *beam, Vec2 point)
{
    const Vec2 offset = vec2_sub(point, beam->position);
    Fixed strength = strength_of(beam, offset);
    if (strength > 0)
        strength = fixed_mul(strength, share_in_cone(beam, offset));
    if (strength == 0)
        return 0;
    const Ray ray =
        ray_between(beam->position, beam->z, point, world_floor(world, cell_of(point)), RAY_LIGHT);
    Passage passage = {world, beam->position, point, beam->color};
    if (ray_trace(world, &ray, filter_through_pane, &passage).target != RAY_NOTHING)
        return 0;
    return fixed_mul(strength, luminance_of(passage.color));
}

/* Lamps are in reading order, so those that can reach a point are in one run of rows. */
static int32_t first_lamp_south_of(const World *world, Fixed y)
{
    int32_t low = 0, high = world->lamp_count;
    while (low < high) {
        const int32_t middle = (low + high) / 2;
        if (world->lamps[middle].position.y < y)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

Fixed illumination_luminance(const World *world, Vec2 point)
{
    const Fixed reach = world->widest_lamp_radius;
    Fixed light = luminance_of(world->scene->ambient);
    for (int32_t i = first_lamp_south_of(world, point.y - reach); i < world->lamp_count; i++) {
        const Lamp *lamp = &world->lamps[i];
        if (light >= FIXED_ONE || lamp->position.y > point.y + reach)
            break;
        if (abs(lamp->position.x - point.x) >= lamp->radius)
            continue;
        const Beam beam = lamp_beam(lamp);
        light += illumination_from(world, &beam, point);
    }
    for (int32_t i = 0; i < world->beam_count && light < FIXED_ONE; i++)
        light += illumination_from(world, &world->beams[i], point);
    return min_i32(light, FIXED_ONE);
}
