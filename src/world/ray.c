#include "cub3d/world/ray.h"

#include <stdlib.h>

#include "cub3d/base/numeric.h"

/* The ray as seen along one axis. Fixed lengths are held in 64 bits, so products of two fit. */
typedef struct {
    int64_t origin;
    int64_t direction;
    int64_t speed; /* the direction without its sign */
    int64_t span;  /* how far it gets within the ray's limit */
    int32_t step;  /* 1 or -1 */
    Face looking;  /* at a face that lies across this axis */
} RayAxis;

/* Where a ray crosses a line that lies across one axis. */
typedef struct {
    int64_t gap;   /* from the origin to the line, along that axis */
    int64_t along; /* the other coordinate */
} RayCrossing;

/* What stops at floors, ceilings and props. */
enum { STRAIGHT_LINES = RAY_SIGHT | RAY_LIGHT | RAY_SHOT | RAY_BODY };

static int64_t span_of(int64_t speed, Fixed limit)
{
    return (speed * limit + FIXED_ONE - 1) / FIXED_ONE;
}

static RayAxis axis_of(Fixed origin, Fixed direction, Fixed limit, Face forward, Face backward)
{
    const int64_t speed = llabs(direction);
    return (RayAxis){
        .origin = origin,
        .direction = direction,
        .speed = speed,
        .span = span_of(speed, limit),
        .step = direction < 0 ? -1 : 1,
        .looking = direction < 0 ? backward : forward,
    };
}

static int64_t gap_to_next_cell(const RayAxis *axis)
{
    const int64_t inside = axis->origin & (FIXED_ONE - 1);
    return axis->step < 0 ? inside : FIXED_ONE - inside;
}

/* `offset` counts east or south from the edge of the face's picture. */
static RayHit hit_on_face(const RayAxis *axis, RayCrossing crossing, Fixed distance, int64_t offset)
{
    const Fixed across = (Fixed)(axis->origin + axis->step * crossing.gap);
    const Fixed along = (Fixed)crossing.along;
    const bool faces_along_x = axis->looking == FACE_EAST || axis->looking == FACE_WEST;
    const bool runs_rightward = axis->looking == FACE_NORTH || axis->looking == FACE_EAST;
    const Fixed u = clamp_i32((Fixed)offset, 0, FIXED_ONE - 1);
    return (RayHit){
        .distance = distance,
        .looking = axis->looking,
        .u = runs_rightward ? u : FIXED_ONE - 1 - u,
        .point = faces_along_x ? (Vec2){across, along} : (Vec2){along, across},
        .index = -1,
    };
}

static Fixed distance_over(const RayAxis *axis, int64_t gap)
{
    return (Fixed)(gap * FIXED_ONE / axis->speed);
}

/* Rounds down whatever the sign, so that a crossing lies in the cell that the walk visits. */
static bool find_crossing(const RayAxis *axis, const RayAxis *other, Fixed line,
                          RayCrossing *crossing)
{
    const int64_t gap = (line - axis->origin) * axis->step;
    if (gap < 0 || gap >= axis->span)
        return false;
    const int64_t drift = gap * other->direction;
    const int64_t rounding = drift < 0 ? axis->speed - 1 : 0;
    *crossing = (RayCrossing){gap, other->origin + (drift - rounding) / axis->speed};
    return true;
}

/* Against a sheet across the middle of a cell, whose first part, up to `open`, is missing. */
static bool hit_sheet(const RayAxis *x, const RayAxis *y, Cell cell, DoorAxis lie, Fixed open,
                      RayHit *hit)
{
    const bool along_x = lie == DOOR_ALONG_X;
    const RayAxis *axis = along_x ? y : x;
    const Vec2 centre = cell_centre(cell);
    RayCrossing crossing;
    if (!find_crossing(axis, along_x ? x : y, along_x ? centre.y : centre.x, &crossing))
        return false;

    const int64_t inside = crossing.along - (along_x ? cell.x : cell.y) * FIXED_ONE;
    if (inside < open || inside >= FIXED_ONE)
        return false;
    *hit = hit_on_face(axis, crossing, distance_over(axis, crossing.gap), inside - open);
    hit->cell = cell;
    return true;
}

static bool hit_leaf(const World *world, const Ray *ray, const RayAxis *x, const RayAxis *y,
                     Cell cell, RayHit *hit)
{
    const int32_t index = world_door_at(world, cell.x, cell.y);
    const Door *door = &world->doors[index];
    const Fixed open = between_ticks(door->previous_open, door->open, ray->fraction);
    if (!hit_sheet(x, y, cell, door->axis, open, hit))
        return false;
    hit->target = RAY_DOOR;
    hit->index = index;
    return true;
}

static Fixed height_at(const Ray *ray, Fixed distance)
{
    const int64_t z = ray->z + (int64_t)ray->slope * distance / FIXED_ONE;
    return (Fixed)max_i64(min_i64(z, INT32_MAX), INT32_MIN);
}

static Vec2 point_at(const Ray *ray, Fixed distance)
{
    return vec2_add(ray->origin, vec2_scale(ray->direction, distance));
}

static bool hit_pane(const World *world, const Ray *ray, const RayAxis *x, const RayAxis *y,
                     Cell cell, RayHit *hit)
{
    const int32_t index = world_pane_at(world, cell.x, cell.y);
    const Pane *pane = &world->panes[index];
    const uint32_t stops = pane->tile->pane.bars ? RAY_BODY : RAY_BODY | RAY_SHOT | RAY_SOUND;
    const Fixed top = height_to_fixed(scene_terrain_at(world->scene, cell.x, cell.y)->top);
    if (!(ray->mask & stops) || !hit_sheet(x, y, cell, pane->axis, 0, hit) ||
        height_at(ray, hit->distance) > top)
        return false;
    hit->target = RAY_PANE;
    hit->index = index;
    return true;
}

/* Where the ray comes nearest to a point, in lengths of its direction; 0 if that is not ahead. */
static int64_t nearest_approach(const Ray *ray, Vec2 point)
{
    const Vec2 offset = vec2_sub(point, ray->origin), way = ray->direction;
    const int64_t ahead = (int64_t)offset.x * way.x + (int64_t)offset.y * way.y;
    const int64_t squared = (int64_t)way.x * way.x + (int64_t)way.y * way.y;
    if (ahead <= 0)
        return 0;
    return ahead < INT64_MAX / FIXED_ONE ? ahead * FIXED_ONE / squared
                                         : ahead / (squared / FIXED_ONE);
}

static bool hit_prop(const World *world, const Ray *ray, Fixed limit, Cell cell, RayHit *hit)
{
    const int64_t distance = nearest_approach(ray, cell_centre(cell));
    if (distance == 0 || distance >= limit)
        return false;
    const Vec2 point = point_at(ray, (Fixed)distance), miss = vec2_sub(point, cell_centre(cell));
    if (vec2_dot(miss, miss) > fixed_mul(PROP_RADIUS, PROP_RADIUS))
        return false;
    const SolidProp *prop = world_standing_prop(world, cell);
    const Fixed z = height_at(ray, (Fixed)distance);
    if (!prop || z < prop->bottom || z > prop->top)
        return false;
    *hit = (RayHit){.target = RAY_PROP,
                    .distance = (Fixed)distance,
                    .cell = cell,
                    .point = point,
                    .index = (int32_t)(prop - world->props)};
    return true;
}

/* `near` and `side` are the block's lowest coordinates on `axis` and `other`. */
static bool hit_block_face(const RayAxis *axis, const RayAxis *other, Fixed near, Fixed side,
                           RayHit *hit)
{
    RayCrossing crossing;
    if (!find_crossing(axis, other, axis->step < 0 ? near + FIXED_ONE : near, &crossing))
        return false;
    const int64_t offset = crossing.along - side;
    if (offset < 0 || offset > FIXED_ONE)
        return false;
    *hit = hit_on_face(axis, crossing, distance_over(axis, crossing.gap), offset);
    return true;
}

static bool hit_block(const World *world, const Ray *ray, const RayAxis *x, const RayAxis *y,
                      Cell cell, RayHit *hit)
{
    const int32_t index = world_push_wall_at(world, cell.x, cell.y);
    const Vec2 corner = push_wall_corner(&world->push_walls[index], ray->fraction);
    if (!hit_block_face(x, y, corner.x, corner.y, hit) &&
        !hit_block_face(y, x, corner.y, corner.x, hit))
        return false;
    hit->target = RAY_PUSH_WALL;
    hit->cell = cell;
    hit->index = index;
    return true;
}

/* A ray on its way. */
typedef struct {
    RayAxis x, y;
    Fixed floor, ceiling; /* of the cell that it is in */
    Fixed limit;          /* the ray's own, or less where it would meet one of those two */
} RayWalk;

static bool hit_inside_cell(const World *world, const Ray *ray, const RayWalk *walk, Cell cell,
                            RayHit *hit)
{
    const uint32_t marked = world_marked_cell(world, cell.x, cell.y);
    const CellKind kind = (CellKind)(marked & CELL_KIND_BITS);
    if (kind == CELL_DOOR)
        return hit_leaf(world, ray, &walk->x, &walk->y, cell, hit);
    if (kind == CELL_SECRET)
        return hit_block(world, ray, &walk->x, &walk->y, cell, hit);
    if (kind == CELL_PANE)
        return ray->mask && hit_pane(world, ray, &walk->x, &walk->y, cell, hit);
    return marked & CELL_HAS_PROP && ray->mask & STRAIGHT_LINES &&
           hit_prop(world, ray, walk->limit, cell, hit);
}

/* The ray has gone `gap` along `axis`, and so entered the wall in `cell`. */
static inline RayHit hit_wall(const World *world, const RayAxis *axis, const RayAxis *other,
                              int64_t gap, Cell cell)
{
    const bool crossed_x = axis->looking == FACE_EAST || axis->looking == FACE_WEST;
    const Fixed distance = distance_over(axis, gap);
    const Fixed edge = (crossed_x ? cell.y : cell.x) * FIXED_ONE;
    const Fixed along = (Fixed)(other->origin + distance * other->direction / FIXED_ONE);
    const RayCrossing crossing = {gap, clamp_i32(along, edge, edge + FIXED_ONE - 1)};
    RayHit hit = hit_on_face(axis, crossing, distance, crossing.along - edge);
    hit.target = RAY_WALL;
    hit.cell = cell;

    const Cell front = cell_step(cell, axis->looking, -1);
    if (world_cell(world, front.x, front.y) == CELL_DOOR) {
        const int32_t door = world_door_at(world, front.x, front.y);
        if (crossed_x == (world->doors[door].axis == DOOR_ALONG_X)) {
            hit.target = RAY_JAMB;
            hit.index = door;
        }
    }
    return hit;
}

/* Exactly through a corner, the ray goes by whichever side can stop it. */
static bool corner_steps_x(const World *world, Cell cell, const RayAxis *x, const RayAxis *y)
{
    return world_cell(world, cell.x, cell.y + y->step) != CELL_WALL &&
           world_cell(world, cell.x + x->step, cell.y) != CELL_OPEN;
}

/* Takes on a cell's floor and ceiling, and ends the walk where the ray would meet either. Level
 * ground then costs nothing more to cross than it does on the plan. */
static void enter_level(RayWalk *walk, const World *world, const Ray *ray, Cell cell)
{
    walk->floor = world_floor(world, cell);
    walk->ceiling = world_ceiling(world, cell);
    if (ray->slope == 0 || !(ray->mask & STRAIGHT_LINES))
        return;
    const int64_t rise = (int64_t)(ray->slope < 0 ? walk->floor : walk->ceiling) - ray->z;
    const bool is_sky = ray->slope > 0 && walk->ceiling == height_to_fixed(HEIGHT_SKY);
    walk->limit =
        is_sky ? ray->limit : (Fixed)max_i64(min_i64(rise * FIXED_ONE / ray->slope, ray->limit), 0);
    walk->x.span = span_of(walk->x.speed, walk->limit);
    walk->y.span = span_of(walk->y.speed, walk->limit);
}

/* The ray enters `cell`, `gap` along `axis`. Returns whether it gets through the opening. */
static bool pass_step(RayWalk *walk, const World *world, const Ray *ray, const RayAxis *axis,
                      int64_t gap, Cell cell)
{
    const Fixed floor = world_floor(world, cell), ceiling = world_ceiling(world, cell);
    if (floor == walk->floor && ceiling == walk->ceiling)
        return true;
    const Fixed z = height_at(ray, distance_over(axis, gap));
    if (max_i32(floor, walk->floor) >= min_i32(ceiling, walk->ceiling))
        return false;
    if (ray->mask & STRAIGHT_LINES && (z < floor || (z > ceiling && ceiling < walk->ceiling)))
        return false;
    enter_level(walk, world, ray, cell);
    return true;
}

static RayHit end_of_walk(const Ray *ray, const RayWalk *walk, Cell cell)
{
    if (walk->limit == ray->limit)
        return (RayHit){.target = RAY_NOTHING, .distance = ray->limit, .index = -1};
    return (RayHit){.target = ray->slope < 0 ? RAY_FLOOR : RAY_CEILING,
                    .distance = walk->limit,
                    .cell = cell,
                    .point = point_at(ray, walk->limit),
                    .index = -1};
}

static RayHit first_hit(const World *world, const Ray *ray, RayVisitor *visit, void *context)
{
    RayWalk walk = {
        .x = axis_of(ray->origin.x, ray->direction.x, ray->limit, FACE_EAST, FACE_WEST),
        .y = axis_of(ray->origin.y, ray->direction.y, ray->limit, FACE_SOUTH, FACE_NORTH),
        .limit = ray->limit,
    };
    const RayAxis *x = &walk.x, *y = &walk.y;
    int64_t gap_x = gap_to_next_cell(x);
    int64_t gap_y = gap_to_next_cell(y);
    /* Negative when the next x boundary comes first. Cross-multiplied, so exact at any range. */
    int64_t lead = gap_x * y->speed - gap_y * x->speed;
    Cell cell = cell_of(ray->origin);
    /* The plan has no steps or props. */
    const uint32_t heeded = ray->mask ? UINT32_MAX : CELL_KIND_BITS;
    RayHit hit;

    if (ray->mask)
        enter_level(&walk, world, ray, cell);
    if (visit)
        visit(context, cell);
    if (hit_inside_cell(world, ray, &walk, cell, &hit))
        return hit;
    for (;;) {
        const bool steps_x = lead < 0 || (lead == 0 && corner_steps_x(world, cell, x, y));
        if (steps_x ? gap_x >= x->span : gap_y >= y->span)
            return end_of_walk(ray, &walk, cell);
        if (steps_x) {
            cell.x += x->step;
            gap_x += FIXED_ONE;
            lead += y->speed * FIXED_ONE;
        } else {
            cell.y += y->step;
            gap_y += FIXED_ONE;
            lead -= x->speed * FIXED_ONE;
        }
        if (visit)
            visit(context, cell);
        const uint32_t marked = world_marked_cell(world, cell.x, cell.y) & heeded;
        if (marked == CELL_OPEN)
            continue;
        if (marked == CELL_WALL)
            return steps_x ? hit_wall(world, x, y, gap_x - FIXED_ONE, cell)
                           : hit_wall(world, y, x, gap_y - FIXED_ONE, cell);
        const RayAxis axis = steps_x ? *x : *y, other = steps_x ? *y : *x;
        const int64_t gap = (steps_x ? gap_x : gap_y) - FIXED_ONE;
        if (marked & CELL_AT_STEP && !pass_step(&walk, world, ray, &axis, gap, cell)) {
            hit = hit_wall(world, &axis, &other, gap, cell);
            hit.target = RAY_STEP;
            hit.index = -1;
            return hit;
        }
        if (hit_inside_cell(world, ray, &walk, cell, &hit))
            return hit;
    }
}

RayHit ray_trace(const World *world, const Ray *ray, RayVisitor *visit, void *context)
{
    RayHit hit = first_hit(world, ray, visit, context);
    hit.z = height_at(ray, hit.distance);
    return hit;
}

/* Flattened so that the walk carries no test for a visitor. */
__attribute__((flatten)) RayHit ray_cast(const World *world, const Ray *ray)
{
    return ray_trace(world, ray, NULL, NULL);
}

bool ray_reaches(const World *world, Vec2 from, Fixed from_z, Vec2 to, Fixed to_z, uint32_t mask)
{
    const Ray ray = ray_between(from, from_z, to, to_z, mask);
    return ray_cast(world, &ray).target == RAY_NOTHING;
}
