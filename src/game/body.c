#include "body.h"

enum {
    MAX_OBSTACLES =
        2 * 9 + CROWD_MAX_NEAR + 1, /* cells and what stands in them, enemies, the player */
    MAX_PUSHES = 6,
    CONTACT_SLACK = 8, /* in Fixed's last place: the rounding of a push */
};

static const Fixed LEAF_HALF_DEPTH = FIXED(0.03);
static const Fixed HEAD_RADIUS = FIXED(0.1), HEAD_HALF_HEIGHT = FIXED(0.03);
static const Fixed MAX_PUSH = FIXED(0.2);   /* in one move, all pushes together */
static const Fixed MAX_TRAVEL = FIXED(0.3); /* the step and those */

/* A body's centre keeps `clearance` away from the box. */
typedef struct {
    Bounds box;
    Fixed clearance;
    bool is_ground; /* an enemy can find itself over ground that it should keep off */
} Obstacle;

/* A cell is open to a body if its floor is from `lowest` to `highest`, and it leaves room. */
typedef struct {
    Vec2 position;
    Fixed radius, prop_clearance;
    Fixed feet, height, ceiling;
    Fixed lowest, highest;
} Body;

typedef struct {
    Vec2 around;
    Obstacle items[MAX_OBSTACLES];
    int32_t count;
} BodyObstacles;

typedef struct {
    Fixed depth;
    Vec2 outward; /* of any length; zero if the centre is in the box */
} BodyContact;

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

static Bounds cell_box(Cell cell)
{
    return unit_box((Vec2){fixed_from_int(cell.x), fixed_from_int(cell.y)});
}

static Bounds sheet_box(Cell cell, DoorAxis axis)
{
    const Vec2 half = axis == DOOR_ALONG_X ? (Vec2){FIXED_HALF, LEAF_HALF_DEPTH}
                                           : (Vec2){LEAF_HALF_DEPTH, FIXED_HALF};
    return (Bounds){vec2_sub(cell_centre(cell), half), vec2_add(cell_centre(cell), half)};
}

Bounds door_track_box(const Door *door)
{
    return sheet_box(door->cell, door->axis);
}

static Bounds leaf_box(const Door *door)
{
    Bounds box = door_track_box(door);
    *(door->axis == DOOR_ALONG_X ? &box.low.x : &box.low.y) += door->open;
    return box;
}

bool prop_is_in_the_way(const World *world, Cell cell, Fixed height)
{
    const SolidProp *prop = world_standing_prop(world, cell);
    return prop && prop->bottom < height;
}

Footing body_footing(const World *world, Vec2 position, Fixed radius)
{
    if (!world->scene->has_heights)
        return (Footing){0, FIXED_ONE};
    const Cell own = cell_of(position);
    Footing footing = {world_floor(world, own), world_ceiling(world, own)};
    for (int32_t y = fixed_floor(position.y - radius); y <= fixed_floor(position.y + radius); y++) {
        for (int32_t x = fixed_floor(position.x - radius); x <= fixed_floor(position.x + radius);
             x++) {
            const Cell cell = {x, y};
            if (world_cell(world, x, y) == CELL_WALL || !overlaps(cell_box(cell), position, radius))
                continue;
            footing.floor = max_i32(footing.floor, world_floor(world, cell));
            footing.ceiling = min_i32(footing.ceiling, world_ceiling(world, cell));
        }
    }
    return footing;
}

/* The player steps up from wherever their feet are, so a jump and a step together mount a ledge;
 * but not once they are falling fast, or they could walk across a trench.
 * An enemy keeps to floors within a step of the one under its middle. It gives props as wide a
 * berth as the player must, so that it fits between just the same ones. */
static Body body_of(const Game *game, const Enemy *enemy)
{
    const PlayerPose *pose = &game->player.pose;
    const Fixed step = TUNING.body.step;
    Body body = {.position = enemy ? enemy->position : pose->position,
                 .radius = enemy ? TUNING.behaviour.radius : TUNING.player.radius,
                 .prop_clearance = TUNING.player.radius + PROP_RADIUS,
                 .feet = enemy ? enemy->floor : player_feet(pose),
                 .height = enemy ? TUNING.body.standing : player_height(pose)};
    const Fixed ground = enemy ? world_floor(game->world, cell_of(body.position)) : body.feet;
    body.ceiling = body_footing(game->world, body.position, body.radius).ceiling;
    body.lowest = enemy ? ground - step : INT32_MIN;
    body.highest = ground + (enemy || game->player.climb > -TUNING.player.falling_speed ? step : 0);
    return body;
}

static bool has_room(const Body *body, Footing footing)
{
    return min_i32(footing.ceiling, body->ceiling) - max_i32(footing.floor, body->feet) >=
           body->height;
}

static bool is_closed_by_height(const World *world, Cell cell, const Body *body)
{
    if (!world->scene->has_heights)
        return false;
    const Footing own = {world_floor(world, cell), world_ceiling(world, cell)};
    return own.floor < body->lowest || own.floor > body->highest || !has_room(body, own);
}

static void add_box(BodyObstacles *obstacles, Bounds box, Fixed clearance)
{
    if (overlaps(box, obstacles->around, clearance + MAX_TRAVEL))
        obstacles->items[obstacles->count++] = (Obstacle){box, clearance, false};
}

static void add_point(BodyObstacles *obstacles, Vec2 point, Fixed clearance)
{
    add_box(obstacles, (Bounds){point, point}, clearance);
}

static void add_cell(BodyObstacles *obstacles, const World *world, Cell cell, const Body *body)
{
    const uint32_t marked = world_marked_cell(world, cell.x, cell.y);
    const CellKind kind = (CellKind)(marked & CELL_KIND_BITS);
    if (kind == CELL_WALL)
        add_box(obstacles, cell_box(cell), body->radius);
    else if (is_closed_by_height(world, cell, body))
        obstacles->items[obstacles->count++] = (Obstacle){cell_box(cell), body->radius, true};
    if (kind == CELL_SECRET) {
        const PushWall *wall = &world->push_walls[world_push_wall_at(world, cell.x, cell.y)];
        add_box(obstacles, push_wall_box(wall), body->radius);
    } else if (kind == CELL_DOOR) {
        const Door *door = &world->doors[world_door_at(world, cell.x, cell.y)];
        if (door->open < FIXED_ONE)
            add_box(obstacles, leaf_box(door), body->radius);
    } else if (kind == CELL_PANE) {
        const Pane *pane = &world->panes[world_pane_at(world, cell.x, cell.y)];
        add_box(obstacles, sheet_box(cell, pane->axis), body->radius);
    } else if (marked & CELL_HAS_PROP &&
               prop_is_in_the_way(
                   world, cell,
                   max_i32(world_floor(world, cell) + FIXED_ONE, body->feet + body->height))) {
        add_point(obstacles, cell_centre(cell), body->prop_clearance);
    }
}

static void gather_cells(BodyObstacles *obstacles, const World *world, const Body *body)
{
    obstacles->around = body->position;
    obstacles->count = 0;
    const Vec2 reach = {body->radius + MAX_TRAVEL, body->radius + MAX_TRAVEL};
    const Cell first = cell_of(vec2_sub(body->position, reach));
    const Cell last = cell_of(vec2_add(body->position, reach));
    for (int32_t y = first.y; y <= last.y; y++)
        for (int32_t x = first.x; x <= last.x; x++)
            add_cell(obstacles, world, (Cell){x, y}, body);
}

/* Bodies keep apart on the plan whatever their heights, so none ever falls into another. */
static void gather_bodies(BodyObstacles *obstacles, const Game *game, const Enemy *mover)
{
    const Vec2 position = obstacles->around;
    Neighbours near;
    crowd_near(&game->scratch->crowd, position, true, &near);
    for (int32_t i = 0; i < near.count; i++)
        if (near.enemies[i] != mover)
            add_point(obstacles, near.enemies[i]->position, TUNING.behaviour.spacing);
    if (mover)
        add_point(obstacles, game->player.pose.position, TUNING.behaviour.spacing);
}

/* Taking the deepest first keeps the seams of a flat wall from catching a body that slides by. */
static BodyContact deepest_contact(const BodyObstacles *obstacles, Vec2 centre, bool with_ground)
{
    BodyContact deepest = {0};
    for (int32_t i = 0; i < obstacles->count; i++) {
        const Obstacle *obstacle = &obstacles->items[i];
        if ((obstacle->is_ground && !with_ground) ||
            !overlaps(obstacle->box, centre, obstacle->clearance))
            continue;
        const Vec2 outward = vec2_sub(centre, nearest_in_box(obstacle->box, centre));
        const Fixed depth = obstacle->clearance - vec2_length(outward);
        if (depth > deepest.depth)
            deepest = (BodyContact){depth, outward};
    }
    return deepest;
}

/* Getting off forbidden ground is no excuse for going into something solid. */
static bool is_way_out(const BodyObstacles *obstacles, Vec2 from, Vec2 to)
{
    return deepest_contact(obstacles, to, true).depth <
               deepest_contact(obstacles, from, true).depth &&
           deepest_contact(obstacles, to, false).depth <=
               deepest_contact(obstacles, from, false).depth;
}

Vec2 body_slide(const Game *game, const Enemy *enemy, Vec2 step)
{
    const World *world = game->world;
    Body body = body_of(game, enemy);
    const Vec2 from = body.position;
    BodyObstacles obstacles;
    gather_cells(&obstacles, world, &body);
    gather_bodies(&obstacles, game, enemy);

    Vec2 to = vec2_add(from, step);
    Fixed allowance = MAX_PUSH;
    BodyContact contact = deepest_contact(&obstacles, to, true);
    for (int32_t i = 0; i < MAX_PUSHES && contact.depth > 0; i++) {
        const Fixed push = min_i32(contact.depth, allowance);
        to = vec2_add(to, vec2_scale(vec2_normalize(contact.outward), push));
        allowance -= push;
        contact = deepest_contact(&obstacles, to, true);
    }
    if (contact.depth > 0 && !is_way_out(&obstacles, from, to))
        return from;
    /* Two cells that are each open may together leave no room. */
    const Footing footing = body_footing(world, to, body.radius);
    body.ceiling = footing.ceiling;
    if (world->scene->has_heights &&
        (footing.floor > body.feet + TUNING.body.step || !has_room(&body, footing)))
        return from;
    return ray_reaches(world, from, 0, to, 0, 0) ? to : from;
}

bool body_head_fits(const World *world, Spot eye)
{
    const Body head = {.position = eye.at,
                       .radius = HEAD_RADIUS,
                       .prop_clearance = HEAD_RADIUS + PROP_RADIUS,
                       .feet = eye.z - HEAD_HALF_HEIGHT,
                       .height = 2 * HEAD_HALF_HEIGHT,
                       .ceiling = eye.z + FIXED_ONE,
                       .lowest = INT32_MIN,
                       .highest = eye.z - HEAD_HALF_HEIGHT};
    BodyObstacles obstacles;
    gather_cells(&obstacles, world, &head);
    return deepest_contact(&obstacles, eye.at, true).depth == 0;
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
