#include "acoustics.h"

#include "cub3d/base/array.h"
#include "cub3d/base/numeric.h"
#include "cub3d/world/ray.h"

enum { PROBES = 12, PROBE_CELLS = 12, SAMPLES_PER_CELL = 2 };

static const float CORNER_MUFFLE = 0.45f, BARRIER_MUFFLE = 0.72f, MUFFLE_PER_CELL = 0.1f;
static const float HALL_CELLS = 6; /* the mean distance to the walls of the largest room */

static bool is_under_sky(const World *world, Vec2 point)
{
    const Cell cell = cell_of(point);
    return scene_has_sky_at(world->scene, cell.x, cell.y);
}

Surroundings acoustics_surroundings(const World *world, Vec2 listener)
{
    float mean_distance = 0, sky_in_sight = 0;
    for (int32_t i = 0; i < PROBES; i++) {
        const Ray ray = {.origin = listener,
                         .direction = vec2_from_heading(i * (ANGLE_FULL / PROBES)),
                         .limit = fixed_from_int(PROBE_CELLS),
                         .fraction = FIXED_ONE,
                         .mask = RAY_SOUND};
        const Fixed distance = ray_cast(world, &ray).distance;
        mean_distance += fixed_to_float(distance) / PROBES;
        if (is_under_sky(world, vec2_add(listener, vec2_scale(ray.direction, distance / 2))))
            sky_in_sight += 1.0f / PROBES;
    }
    const float sky = lerp_f(sky_in_sight, is_under_sky(world, listener) ? 1 : 0, 0.3f);
    return (Surroundings){min_f(mean_distance / HALL_CELLS, 1) * (1 - 0.8f * sky), sky};
}

/* Reaching the source's own cell is enough: a switch or a door does not muffle itself. */
static bool reaches(const World *world, Vec2 from, Vec2 source)
{
    const Ray ray = ray_between(from, 0, source, 0, RAY_SOUND);
    if (ray.direction.x == 0 && ray.direction.y == 0)
        return true;
    const RayHit hit = ray_cast(world, &ray);
    return hit.target == RAY_NOTHING || cell_equal(hit.cell, cell_of(source));
}

/* Tries the two turns that corridors make, and ways to either side of something in between. */
static bool reaches_round_corner(const World *world, Vec2 listener, Vec2 source)
{
    const Vec2 half = vec2_scale(vec2_sub(source, listener), FIXED_HALF);
    const Vec2 middle = vec2_add(listener, half);
    const Vec2 step = vec2_normalize((Vec2){-half.y, half.x}), stride = vec2_add(step, step);
    const Vec2 turns[] = {{listener.x, source.y},   {source.x, listener.y},
                          vec2_add(middle, step),   vec2_sub(middle, step),
                          vec2_add(middle, stride), vec2_sub(middle, stride)};
    for (int32_t i = 0; i < ARRAY_COUNT(turns); i++)
        if (ray_reaches(world, listener, 0, turns[i], 0, RAY_SOUND) &&
            reaches(world, turns[i], source))
            return true;
    return false;
}

static float cells_of_wall(const World *world, Vec2 listener, Vec2 source)
{
    const Vec2 offset = vec2_sub(source, listener);
    const int32_t samples = fixed_floor(vec2_length(offset) * SAMPLES_PER_CELL);
    int32_t solid = 0;
    for (int32_t i = 1; i < samples; i++) {
        const Cell cell = cell_of(vec2_add(listener, vec2_scale(offset, FIXED_ONE * i / samples)));
        const CellKind kind = world_cell(world, cell.x, cell.y);
        solid += kind == CELL_WALL || kind == CELL_SECRET;
    }
    return (float)solid / SAMPLES_PER_CELL;
}

static float muffle_between(const World *world, Vec2 listener, Vec2 source)
{
    if (reaches(world, listener, source))
        return 0;
    if (reaches_round_corner(world, listener, source))
        return CORNER_MUFFLE;
    return min_f(BARRIER_MUFFLE + MUFFLE_PER_CELL * cells_of_wall(world, listener, source), 1);
}

bool acoustics_in_range(const Game *game, const Patch *patch, Vec2 source)
{
    const Vec2 offset = vec2_sub(source, game->player.pose.position);
    return vec2_dot(offset, offset) < fixed_from_int(patch->range * patch->range);
}

Cue acoustics_place(const Game *game, const Patch *patch, Vec2 source)
{
    Cue cue = cue_of(patch);
    cue.is_placed = true;
    cue.position = source;
    cue.muffle = muffle_between(game->world, game->player.pose.position, source);
    return cue;
}
