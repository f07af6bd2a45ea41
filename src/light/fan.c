#include "fan.h"

#include <math.h>

#include "cub3d/world/ray.h"
#include "grid.h"

enum { MIN_RAYS_PER_OCTANT = 16, EDGE_REFINEMENTS = 5 };

static const float SHADOW_STEP = 0.2f; /* a step in depth between close rays that marks a corner */

static const float CONE_MARGIN = 0.25f; /* the tangent of the angle cast beyond a cone's sides */
static const float DEPTH_BESIDE_CONE = 0.2f;

/* Keeps a ray's end off the walls, yet short of a block that has only just entered the cell. */
static const Fixed SAMPLE_INSET = 4;

typedef struct {
    float turn; /* octants clockwise from north-east */
    float depth;
    Vec2 point;
} Probe;

static Offset direction_of(float turn)
{
    const int32_t side = (int32_t)(turn / 2);
    const float slope = turn - (float)(2 * side + 1);
    const Offset directions[] = {{1, slope}, {-slope, 1}, {-1, -slope}, {slope, -1}};
    return directions[side % 4];
}

/* The inverse of direction_of, 0 to FAN_OCTANTS. */
static float turn_of(Offset offset)
{
    if (fabsf(offset.x) > fabsf(offset.y))
        return (offset.x > 0 ? 1.0f : 5.0f) + offset.y / offset.x;
    return offset.y == 0 ? 0 : (offset.y > 0 ? 3.0f : 7.0f) - offset.x / offset.y;
}

static Probe probe(Fan *fan, const World *world, const LightSource *source, float turn)
{
    const Offset direction = direction_of(turn);
    const Ray ray = {
        .origin = source->position,
        .direction = {(Fixed)(direction.x * FIXED_ONE), (Fixed)(direction.y * FIXED_ONE)},
        .limit = (Fixed)(source->radius * FIXED_ONE),
        .fraction = FIXED_ONE,
    };
    const RayHit hit = ray_cast(world, &ray);
    const Vec2 end = vec2_add(ray.origin, vec2_scale(ray.direction, hit.distance));
    fan->reached = cell_box_including(fan->reached, cell_of(end));
    return (Probe){turn, fixed_to_float(hit.distance),
                   hit.target == RAY_NOTHING ? (Vec2){-1, -1} : hit.point};
}

static bool is_step(Probe a, Probe b)
{
    const bool one_plane = a.point.x == b.point.x || a.point.y == b.point.y;
    return !one_plane && fabsf(a.depth - b.depth) > SHADOW_STEP;
}

/* Narrows a step in depth between two rays down to the corner that makes it, if one does. */
static void find_edge(Fan *fan, const World *world, const LightSource *source, Probe before,
                      Probe after)
{
    for (int32_t i = 0; i < EDGE_REFINEMENTS && is_step(before, after); i++) {
        const Probe middle = probe(fan, world, source, (before.turn + after.turn) / 2);
        const bool first_is_deeper =
            fabsf(middle.depth - before.depth) > fabsf(middle.depth - after.depth);
        if (is_step(before, middle) && (first_is_deeper || !is_step(middle, after)))
            after = middle;
        else
            before = middle;
    }
    if (!is_step(before, after))
        return;
    const Offset direction = direction_of((before.turn + after.turn) / 2);
    const float length = sqrtf(direction.x * direction.x + direction.y * direction.y);
    const Offset along = {direction.x / length, direction.y / length};
    const float side = after.depth > before.depth ? 1.0f : -1.0f;
    fan->edges[fan->edge_count++] = (ShadowEdge){
        .along = along,
        .toward = {-along.y * side, along.x * side},
        .start = min_f(before.depth, after.depth) * length,
        .end = max_f(before.depth, after.depth) * length,
        .doubt = 1.5f / (float)fan->per_octant,
    };
}

/* The number of the last ray before one side of a cone: -1 for its left, 1 for its right. */
static int32_t ray_beside_cone(const Fan *fan, const LightSource *source, float side)
{
    const Offset edge = source_cone_side(source, side);
    const Offset wider = {edge.x - side * CONE_MARGIN * edge.y,
                          edge.y + side * CONE_MARGIN * edge.x};
    return (int32_t)(turn_of(wider) * (float)fan->per_octant) % fan->ray_count;
}

/* Goes clockwise round the circle or the cone's arc. It notes each ray's depth, and looks between
 * that ray and the next for a corner that casts a shadow. */
void fan_cast(Fan *fan, const World *world, const LightSource *source)
{
    fan->per_octant = max_i32((int32_t)(source->radius * FAN_RAYS_PER_CELL), MIN_RAYS_PER_OCTANT);
    fan->edge_count = 0;
    fan->reached = cell_box_around(cell_of(source->position), 0);
    const int32_t all = fan->ray_count = fan->per_octant * FAN_OCTANTS;
    int32_t first = 0, count = all;
    if (source_is_cone(source)) {
        first = ray_beside_cone(fan, source, -1);
        count = (ray_beside_cone(fan, source, 1) - first + all) % all + 2;
    }
    Probe before = probe(fan, world, source, (float)first / (float)fan->per_octant);
    for (int32_t i = first; i < first + count; i++) {
        const Probe after = probe(fan, world, source, (float)(i + 1) / (float)fan->per_octant);
        fan->depths[i < all ? i : i - all] = before.depth;
        find_edge(fan, world, source, before, after);
        before = after;
    }
    /* Close to its source, a cone's soft edge reaches beyond the arc. */
    for (int32_t i = first + count; i < first + all; i++)
        fan->depths[i < all ? i : i - all] = DEPTH_BESIDE_CONE;
}

/* A point may lie this much, as a ratio, beyond the rays on either side and still be in view, as
 * the inside of a corner does. */
static float slack(const Fan *fan)
{
    return 1 / (float)fan->per_octant;
}

/* For a ray number at most one whole turn out of range. */
static float depth_of(const Fan *fan, int32_t ray)
{
    const int32_t count = fan->ray_count;
    return fan->depths[ray < 0 ? ray + count : ray >= count ? ray - count : ray];
}

Exposure fan_classify(const Fan *fan, const LightSource *source, Cell cell)
{
    const Offset corner = source_to_cell(source, cell);
    const Offset centre = {corner.x + 0.5f, corner.y + 0.5f};
    const float depth = max_f(fabsf(centre.x), fabsf(centre.y));
    if (depth < 1)
        return EXPOSURE_PART;
    const float middle = turn_of(centre);
    float first = middle, last = middle;
    for (int32_t i = 0; i < 4; i++) {
        float turn = turn_of((Offset){corner.x + (float)(i & 1), corner.y + (float)(i >> 1)});
        if (fabsf(turn - middle) > FAN_OCTANTS / 2.0f)
            turn += turn < middle ? FAN_OCTANTS : -FAN_OCTANTS;
        first = min_f(first, turn);
        last = max_f(last, turn);
    }
    float nearest = INFINITY, furthest = 0;
    const int32_t last_ray = (int32_t)(last * (float)fan->per_octant) + 1;
    for (int32_t ray = (int32_t)floorf(first * (float)fan->per_octant); ray <= last_ray; ray++) {
        nearest = min_f(nearest, depth_of(fan, ray));
        furthest = max_f(furthest, depth_of(fan, ray));
    }
    if (furthest <= depth - 0.5f)
        return EXPOSURE_NONE;
    return nearest >= min_f(depth + 0.5f, source->radius - slack(fan)) ? EXPOSURE_WHOLE
                                                                       : EXPOSURE_PART;
}

/* 1 for each point that is in view. This is turn_of for four at once. */
static Lanes fan_sees(const Fan *fan, Lanes x, Lanes y)
{
    const Lanes ones = {1, 1, 1, 1};
    const IntegerLanes is_wide = lanes_abs(x) > lanes_abs(y);
    const Lanes major = lanes_where(is_wide, x) + lanes_where(~is_wide, y);
    const Lanes minor = lanes_where(is_wide, y) - lanes_where(~is_wide, x);
    const Lanes side = 1 + lanes_where(~is_wide, 2 * ones) + lanes_where(major < 0, 4 * ones);
    const Lanes turn = lanes_where(major != 0, side + minor / major);
    const IntegerLanes rays = __builtin_convertvector(turn * (float)fan->per_octant, IntegerLanes);
    const IntegerLanes first = rays - ((rays >= fan->ray_count) & fan->ray_count);
    const IntegerLanes next = (first + 1) & (first + 1 < fan->ray_count);
    const float *depths = fan->depths;
    const Lanes depth =
        lanes_max((Lanes){depths[first[0]], depths[first[1]], depths[first[2]], depths[first[3]]},
                  (Lanes){depths[next[0]], depths[next[1]], depths[next[2]], depths[next[3]]});
    return lanes_where(lanes_abs(major) <= depth * (1 + slack(fan)), ones);
}

static Fixed sample_position(int32_t cell, int32_t step)
{
    return fixed_from_int(cell) +
           clamp_i32(step * (FIXED_ONE / LIGHT_STEPS), SAMPLE_INSET, FIXED_ONE - SAMPLE_INSET);
}

static bool ray_sees(const World *world, const LightSource *source, Cell cell, int32_t sample)
{
    const Vec2 point = {sample_position(cell.x, sample % LIGHT_SIDE),
                        sample_position(cell.y, sample / LIGHT_SIDE)};
    return ray_reaches(world, source->position, 0, point, 0, 0);
}

/* A leaf is thinner than the fan's slack, so in its cell each sample gets a ray of its own. */
static bool needs_rays(const World *world, Cell cell)
{
    return !grid_is_clear(world, cell);
}

Lanes fan_expose_four(const Fan *fan, const World *world, const LightSource *source, Cell cell,
                      const uint8_t samples[LANE_COUNT])
{
    const Offset corner = source_to_cell(source, cell);
    Lanes x = {0}, y = {0}, seen = {0};
    for (int32_t i = 0; i < LANE_COUNT; i++) {
        x[i] = corner.x + FIELD_ACROSS.at[samples[i]];
        y[i] = corner.y + FIELD_DOWN.at[samples[i]];
        seen[i] = needs_rays(world, cell) && ray_sees(world, source, cell, samples[i]);
    }
    return needs_rays(world, cell) ? seen : fan_sees(fan, x, y);
}

void fan_expose(const Fan *fan, const World *world, const LightSource *source, Cell cell,
                LightField *seen)
{
    if (needs_rays(world, cell)) {
        for (int32_t i = 0; i < TILE_SAMPLES; i++)
            seen->at[i] = ray_sees(world, source, cell, i);
        return;
    }
    const Offset corner = source_to_cell(source, cell);
    for (int32_t i = 0; i < FIELD_GROUPS; i++)
        seen->lanes[i] =
            fan_sees(fan, corner.x + FIELD_ACROSS.lanes[i], corner.y + FIELD_DOWN.lanes[i]);
}
