#include "body.h"

#include "cub3d/world/ray.h"

enum {
    MAX_OBSTACLES = 9 + CROWD_MAX_NEAR + 1, /* cells, enemies, the player */
    MAX_PUSHES = 6,
    CONTACT_SLACK = 8, /* in Fixed's last place: the rounding of a push */
};

static const Fixed LEAF_HALF_DEPTH = FIXED(0.03);
static const Fixed MAX_PUSH = FIXED(0.2);   /* in one move, all pushes together */
static const Fixed MAX_TRAVEL = FIXED(0.3); /* the step and those */

/* A body's centre keeps `clearance` away from the box. */
typedef struct {
    Bounds box;
    Fixed clearance;
} Obstacle;

typedef struct {
    Vec2 around;
    Obstacle items[MAX_OBSTACLES];
    int32_t count;
} Obstacles;

typedef struct {
    Fixed depth;
    Vec2 outward; /* of any length; zero if the centre is in the box */
} Contact;

static Vec2 nearest_in_box(Bounds box, Vec2 point)
{
    return (Vec2){clamp_i32(point.x, box.low.x, box.high.x),
                  clamp_i32(point.y, box.low.y, box.high.y)};
}

static bool overlaps(Bounds box, Vec2 centre, Fixed radius)
{
    return is_within(nearest_in_box(box, centre), centre, radius - CONTACT_SLACK - 1);
}

static Bounds unit_box(Vec2 corner)
{
    return (Bounds){corner, vec2_add(corner, (Vec2){FIXED_ONE, FIXED_ONE})};
}

Bounds push_wall_box(const PushWall *wall)
{
    return unit_box(push_wall_corner(wall, FIXED_ONE));
}

Bounds door_track_box(const Door *door)
{
    const Vec2 half = door->axis == DOOR_ALONG_X ? (Vec2){FIXED_HALF, LEAF_HALF_DEPTH}
                                                 : (Vec2){LEAF_HALF_DEPTH, FIXED_HALF};
    const Vec2 centre = cell_centre(door->cell);
    return (Bounds){vec2_sub(centre, half), vec2_add(centre, half)};
}

static Bounds leaf_box(const Door *door)
{
    Bounds box = door_track_box(door);
    *(door->axis == DOOR_ALONG_X ? &box.low.x : &box.low.y) += door->open;
    return box;
}

bool has_solid_prop(const World *world, Cell cell)
{
    const Tile *tile = scene_tile_at(world->scene, cell.x, cell.y);
    return tile->kind == TILE_PROP && tile->prop.solid;
}

static void add_box(Obstacles *obstacles, Bounds box, Fixed clearance)
{
    if (overlaps(box, obstacles->around, clearance + MAX_TRAVEL))
        obstacles->items[obstacles->count++] = (Obstacle){box, clearance};
}

static void add_point(Obstacles *obstacles, Vec2 point, Fixed clearance)
{
    add_box(obstacles, (Bounds){point, point}, clearance);
}

static void add_cell(Obstacles *obstacles, const World *world, Cell cell, Fixed radius)
{
    const CellKind kind = world_cell(world, cell.x, cell.y);
    if (kind == CELL_WALL) {
        add_box(obstacles, unit_box((Vec2){fixed_from_int(cell.x), fixed_from_int(cell.y)}),
                radius);
    } else if (kind == CELL_SECRET) {
        const PushWall *wall = &world->push_walls[world_push_wall_at(world, cell.x, cell.y)];
        add_box(obstacles, push_wall_box(wall), radius);
    } else if (kind == CELL_DOOR) {
        const Door *door = &world->doors[world_door_at(world, cell.x, cell.y)];
        if (door->open < FIXED_ONE)
            add_box(obstacles, leaf_box(door), radius);
    } else if (has_solid_prop(world, cell)) {
        add_point(obstacles, cell_centre(cell), radius + PROP_RADIUS);
    }
}

static void gather(Obstacles *obstacles, const Game *game, const Enemy *mover, Vec2 position)
{
    obstacles->around = position;
    obstacles->count = 0;

    const Fixed radius = mover ? TUNING.behaviour.radius : TUNING.player.radius;
    const Vec2 reach = {radius + MAX_TRAVEL, radius + MAX_TRAVEL};
    const Cell first = cell_of(vec2_sub(position, reach));
    const Cell last = cell_of(vec2_add(position, reach));
    for (int32_t y = first.y; y <= last.y; y++)
        for (int32_t x = first.x; x <= last.x; x++)
            add_cell(obstacles, game->world, (Cell){x, y}, radius);

    Neighbours near;
    crowd_near(&game->scratch->crowd, position, true, &near);
    for (int32_t i = 0; i < near.count; i++)
        if (near.enemies[i] != mover)
            add_point(obstacles, near.enemies[i]->position, TUNING.behaviour.spacing);
    if (mover)
        add_point(obstacles, game->player.pose.position, TUNING.behaviour.spacing);
}

/* Taking the deepest first keeps the seams of a flat wall from catching a body that slides by. */
static Contact deepest_contact(const Obstacles *obstacles, Vec2 centre)
{
    Contact deepest = {0};
    for (int32_t i = 0; i < obstacles->count; i++) {
        const Obstacle *obstacle = &obstacles->items[i];
        if (!overlaps(obstacle->box, centre, obstacle->clearance))
            continue;
        const Vec2 outward = vec2_sub(centre, nearest_in_box(obstacle->box, centre));
        const Fixed depth = obstacle->clearance - vec2_length(outward);
        if (depth > deepest.depth)
            deepest = (Contact){depth, outward};
    }
    return deepest;
}

Vec2 body_slide(const Game *game, const Enemy *enemy, Vec2 step)
{
    const Vec2 from = enemy ? enemy->position : game->player.pose.position;
    Obstacles obstacles;
    gather(&obstacles, game, enemy, from);

    Vec2 to = vec2_add(from, step);
    Fixed allowance = MAX_PUSH;
    Contact contact = deepest_contact(&obstacles, to);
    for (int32_t i = 0; i < MAX_PUSHES && contact.depth > 0; i++) {
        const Fixed push = min_i32(contact.depth, allowance);
        to = vec2_add(to, vec2_scale(vec2_normalize(contact.outward), push));
        allowance -= push;
        contact = deepest_contact(&obstacles, to);
    }
    if (contact.depth > 0 && contact.depth >= deepest_contact(&obstacles, from).depth)
        return from;
    return ray_is_clear(game->world, from, to) ? to : from;
}

static bool enemy_is_in_box(const Game *game, Bounds box, bool living)
{
    const Vec2 centre = vec2_scale(vec2_add(box.low, box.high), FIXED_HALF);
    Neighbours near;
    crowd_near(&game->scratch->crowd, centre, living, &near);
    for (int32_t i = 0; i < near.count; i++)
        if (overlaps(box, near.enemies[i]->position, TUNING.behaviour.radius))
            return true;
    return false;
}

bool body_is_in_box(const Game *game, Bounds box, bool count_the_dead)
{
    return overlaps(box, game->player.pose.position, TUNING.player.radius) ||
           enemy_is_in_box(game, box, true) ||
           (count_the_dead && enemy_is_in_box(game, box, false));
}
