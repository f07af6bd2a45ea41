#include "way.h"

#include <stdlib.h>

#include "cub3d/base/numeric.h"
#include "cub3d/game/tuning.h"

enum { DIAGONAL_COST = 14, JUMP_COST = 20, CRAWL_COST = 20 };

static const Fixed HIGHEST_JUMP = FIXED(0.5);
static const Fixed CLEARANCE = FIXED(0.28);

Cell way_neighbour(Cell cell, int32_t direction)
{
    static const Cell STEPS[WAY_DIRECTIONS] = {{0, -1}, {1, -1}, {1, 0},  {1, 1},
                                               {0, 1},  {-1, 1}, {-1, 0}, {-1, -1}};
    return (Cell){cell.x + STEPS[direction].x, cell.y + STEPS[direction].y};
}

static bool is_floor(const World *world, Cell cell)
{
    return world_cell(world, cell.x, cell.y) == CELL_OPEN && !world_standing_prop(world, cell);
}

static const Door *door_in(const World *world, Cell cell)
{
    return world_cell(world, cell.x, cell.y) == CELL_DOOR
               ? &world->doors[world_door_at(world, cell.x, cell.y)]
               : NULL;
}

static bool is_passable(const Game *game, Cell cell)
{
    const Door *door = door_in(game->world, cell);
    if (!door)
        return is_floor(game->world, cell);
    return game_group_is_on(game, door->tile->group) &&
           (!door->locked || (game->player.keys & 1U << door->tile->key));
}

static Fixed headroom_between(const World *world, Cell from, Cell to)
{
    return min_i32(world_ceiling(world, from), world_ceiling(world, to)) -
           max_i32(world_floor(world, from), world_floor(world, to));
}

static bool is_easy_step(const World *world, Cell from, Cell to)
{
    return is_floor(world, to) &&
           abs(world_floor(world, to) - world_floor(world, from)) <= TUNING.body.step &&
           headroom_between(world, from, to) >= TUNING.body.standing;
}

static bool can_cut_corner(const World *world, Cell from, Cell to)
{
    const Cell one = {from.x, to.y}, other = {to.x, from.y};
    return is_floor(world, from) && is_easy_step(world, from, one) &&
           is_easy_step(world, from, other) && is_easy_step(world, one, to) &&
           is_easy_step(world, other, to) && is_easy_step(world, from, to);
}

static int32_t cost_of_step(const Game *game, Cell from, Cell to)
{
    const World *world = game->world;
    if (from.x != to.x && from.y != to.y)
        return can_cut_corner(world, from, to) ? DIAGONAL_COST : 0;
    if (!is_passable(game, to))
        return 0;
    const Fixed rise = world_floor(world, to) - world_floor(world, from);
    const Fixed headroom = headroom_between(world, from, to);
    if (rise > HIGHEST_JUMP || headroom < TUNING.body.sneaking)
        return 0;
    const Door *door = door_in(world, to);
    if (door && door->tile->alarm && game->alarm_ticks > 0)
        return WAY_SEALED_COST;
    return headroom < TUNING.body.standing ? CRAWL_COST
           : rise > TUNING.body.step       ? JUMP_COST
                                           : WAY_CELL_COST;
}

void way_survey(Way *way, const Game *game)
{
    for (int32_t i = 0; i < game->world->width * game->world->height; i++) {
        const Cell cell = {i % game->world->width, i / game->world->width};
        const bool is_open = is_passable(game, cell);
        for (int32_t direction = 0; direction < WAY_DIRECTIONS; direction++)
            way->links[i][direction] =
                (int16_t)(is_open ? cost_of_step(game, cell, way_neighbour(cell, direction)) : 0);
    }
}

/* The cells whose cost has fallen since their neighbours were last looked at, in a ring. */
typedef struct {
    Cell cells[WAY_MAX_CELLS];
    bool holds[WAY_MAX_CELLS];
    int32_t first, count;
} Queue;

static void lower(Way *way, Queue *queue, const Game *game, Cell cell, int32_t cost)
{
    const int32_t index = way_index(game, cell);
    if (cost >= way->costs[index])
        return;
    way->costs[index] = cost;
    if (!queue->holds[index])
        queue->cells[(queue->first + queue->count++) % WAY_MAX_CELLS] = cell;
    queue->holds[index] = true;
}

void way_plan(Way *way, const Game *game, Cell goal, const int16_t *tolls)
{
    const World *world = game->world;
    Queue queue = {0};
    for (int32_t i = 0; i < world->width * world->height; i++)
        way->costs[i] = WAY_NONE;
    if (is_passable(game, goal))
        lower(way, &queue, game, goal, 0);
    for (Face face = 0; face < FACE_COUNT && !is_passable(game, goal); face++)
        if (is_floor(world, cell_step(goal, face, 1)))
            lower(way, &queue, game, cell_step(goal, face, 1), 0);

    for (; queue.count > 0; queue.count--, queue.first++) {
        const Cell to = queue.cells[queue.first % WAY_MAX_CELLS];
        const int32_t index = way_index(game, to);
        const int32_t onward = way->costs[index] + (tolls ? tolls[index] : 0);
        queue.holds[index] = false;
        for (int32_t direction = 0; direction < WAY_DIRECTIONS; direction++) {
            const Cell from = way_neighbour(to, (direction + WAY_DIRECTIONS / 2) % WAY_DIRECTIONS);
            const int32_t link = way->links[way_index(game, from)][direction];
            if (link > 0)
                lower(way, &queue, game, from, onward + link);
        }
    }
}

Cell way_start(const Game *game)
{
    const PlayerPose *pose = &game->player.pose;
    const Cell own = cell_of(pose->position);
    if (is_passable(game, own))
        return own;
    Cell best = own;
    Fixed nearest = INT32_MAX;
    for (Face face = 0; face < FACE_COUNT; face++) {
        const Cell cell = cell_step(own, face, 1);
        const Fixed distance = vec2_length(vec2_sub(cell_centre(cell), pose->position));
        if (distance < nearest && is_passable(game, cell) &&
            world_floor(game->world, cell) <= pose->floor + TUNING.body.step) {
            best = cell;
            nearest = distance;
        }
    }
    return best;
}

Cell way_next(const Way *way, const Game *game, Cell cell)
{
    const int32_t here = way_index(game, cell);
    Cell best = cell;
    int32_t least = WAY_NONE;
    for (int32_t direction = 0; direction < WAY_DIRECTIONS; direction++) {
        const Cell next = way_neighbour(cell, direction);
        const int32_t link = way->links[here][direction];
        const int32_t onward = link > 0 ? way->costs[way_index(game, next)] : WAY_NONE;
        if (onward < way->costs[here] && onward + link < least) {
            best = next;
            least = onward + link;
        }
    }
    return best;
}

static bool has_room_at(const World *world, Vec2 point)
{
    for (Angle corner = ANGLE_QUARTER / 2; corner < ANGLE_FULL; corner += ANGLE_QUARTER) {
        const Vec2 edge = vec2_add(point, vec2_scale(vec2_from_heading(corner), CLEARANCE));
        if (!is_easy_step(world, cell_of(point), cell_of(edge)))
            return false;
    }
    return true;
}

bool way_is_straight(const Game *game, Vec2 to)
{
    const Vec2 from = game->player.pose.position;
    const Vec2 offset = vec2_sub(to, from);
    const int32_t samples = 1 + vec2_length(offset) / CLEARANCE;
    for (int32_t i = 1; i <= samples; i++)
        if (!has_room_at(game->world, vec2_add(from, vec2_scale(offset, i * FIXED_ONE / samples))))
            return false;
    return true;
}
