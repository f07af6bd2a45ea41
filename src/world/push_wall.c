/* Push walls: where they can go, and which cells they cover on the way. */
#include "push_wall.h"

#include <stdlib.h>

#include "cells.h"

/* Whether the block covers any of the cell `steps` along its way. */
static bool covers(const PushWall *wall, int32_t steps)
{
    return abs(wall->travel - fixed_from_int(steps)) < FIXED_ONE;
}

/* The wall that started `steps` cells behind `cell`, and is in it or on its way there; or -1. */
static int32_t wall_heading_for(const World *world, Cell cell, Face direction, int32_t steps)
{
    const int32_t index = cell_find(cell_step(cell, direction, -steps), world->push_walls,
                                    world->push_wall_count, sizeof(PushWall));
    if (index < 0)
        return -1;
    const PushWall *wall = &world->push_walls[index];
    const bool is_left_behind = wall->travel >= fixed_from_int(steps + 1);
    return wall->direction == direction && wall->length >= steps && !is_left_behind ? index : -1;
}

/* At most one wall has a claim on a cell, since none is pushed into another's way. */
static int32_t claimant(const World *world, Cell cell, int32_t *steps)
{
    for (*steps = 0; *steps <= PUSH_WALL_MAX_CELLS; ++*steps) {
        for (Face direction = 0; direction < FACE_COUNT; direction++) {
            const int32_t index = wall_heading_for(world, cell, direction, *steps);
            if (index >= 0)
                return index;
        }
    }
    return -1;
}

int32_t world_push_wall_at(const World *world, int32_t x, int32_t y)
{
    int32_t steps;
    const int32_t index = claimant(world, (Cell){x, y}, &steps);
    return index >= 0 && covers(&world->push_walls[index], steps) ? index : -1;
}

/* A block stops short of anything that it would bury, of a step, and of too low a ceiling. */
static bool is_bare_floor(const World *world, const PushWall *wall, Cell cell)
{
    const TileKind kind = scene_tile_at(world->scene, cell.x, cell.y)->kind;
    const Terrain *start = scene_terrain_at(world->scene, wall->cell.x, wall->cell.y);
    const Terrain *terrain = scene_terrain_at(world->scene, cell.x, cell.y);
    return (kind == TILE_FLOOR || kind == TILE_SECRET) && terrain->bottom == start->bottom &&
           terrain_overhead(terrain) >= start->top;
}

static bool can_slide_into(const World *world, const PushWall *wall, Cell cell)
{
    int32_t steps;
    return is_bare_floor(world, wall, cell) && claimant(world, cell, &steps) < 0;
}

int32_t world_room_to_push(const World *world, const PushWall *wall, Face direction)
{
    int32_t room = 0;
    while (room < PUSH_WALL_MAX_CELLS &&
           can_slide_into(world, wall, cell_step(wall->cell, direction, room + 1)))
        room++;
    return room;
}

static void mark_cells(World *world, const PushWall *wall, CellKind kind)
{
    for (int32_t steps = 0; steps <= wall->length; steps++) {
        const Cell cell = cell_step(wall->cell, wall->direction, steps);
        if (covers(wall, steps))
            cell_set_kind(world, cell, kind);
    }
}

void world_place_push_wall(World *world, PushWall *wall, Fixed travel)
{
    mark_cells(world, wall, CELL_OPEN);
    wall->travel = travel;
    mark_cells(world, wall, CELL_SECRET);
}

static bool way_is_floor(const World *world, const PushWall *wall)
{
    for (int32_t steps = 1; steps <= wall->length; steps++)
        if (!is_bare_floor(world, wall, cell_step(wall->cell, wall->direction, steps)))
            return false;
    return wall->travel <= fixed_from_int(wall->length);
}

/* Whether no other wall lays claim to a cell that this one covers or has still to enter. */
static bool has_its_way(const World *world, int32_t index)
{
    const PushWall *wall = &world->push_walls[index];
    for (int32_t steps = fixed_floor(wall->travel); steps <= wall->length; steps++) {
        int32_t found_steps;
        if (claimant(world, cell_step(wall->cell, wall->direction, steps), &found_steps) != index)
            return false;
    }
    return true;
}

bool push_walls_resume(World *world)
{
    for (int32_t i = 0; i < world->push_wall_count; i++) {
        PushWall *wall = &world->push_walls[i];
        if (!way_is_floor(world, wall) || !has_its_way(world, i))
            return false;
        wall->previous_travel = wall->travel;
        cell_set_kind(world, wall->cell, CELL_OPEN);
    }
    for (int32_t i = 0; i < world->push_wall_count; i++)
        mark_cells(world, &world->push_walls[i], CELL_SECRET);
    return true;
}

Vec2 push_wall_corner(const PushWall *wall, Fixed fraction)
{
    const Fixed travel = between_ticks(wall->previous_travel, wall->travel, fraction);
    const Cell unit = cell_step((Cell){0, 0}, wall->direction, 1);
    return (Vec2){fixed_from_int(wall->cell.x) + unit.x * travel,
                  fixed_from_int(wall->cell.y) + unit.y * travel};
}
