#include "way.h"

#include "cub3d/base/numeric.h"
#include "cub3d/world/illumination.h"

enum { UNREACHED = INT32_MAX, STEP_COST = 10, FULL_LIGHT_COST = 60, CELLS_AHEAD = 4 };

static const Fixed CLEARANCE = FIXED(0.28);

static bool is_passable(const Game *game, Cell cell)
{
    const CellKind kind = world_cell(game->world, cell.x, cell.y);
    if (kind != CELL_DOOR)
        return kind == CELL_OPEN && !scene_tile_at(game->scene, cell.x, cell.y)->prop.solid;
    const Door *door = &game->world->doors[world_door_at(game->world, cell.x, cell.y)];
    return !door->locked || (game->player.keys & 1U << door->tile->key);
}

static int32_t index_of(const Game *game, Cell cell)
{
    return cell.y * game->world->width + cell.x;
}

/* The cheapest of a cell of the floor and its four neighbours. */
static Cell downhill(const Way *way, const Game *game, Cell cell)
{
    Cell best = cell;
    for (Face face = 0; face < FACE_COUNT; face++) {
        const Cell next = cell_step(cell, face, 1);
        if (way->costs[index_of(game, next)] < way->costs[index_of(game, best)])
            best = next;
    }
    return best;
}

/* Lowers each cost that a neighbour can better, going down the map and back up; false when none is
 * left to lower. */
static bool relax(Way *way, const Game *game, const int16_t *tolls)
{
    const int32_t count = game->world->width * game->world->height;
    bool has_changed = false;
    for (int32_t visit = 0; visit < 2 * count; visit++) {
        const int32_t i = visit < count ? visit : 2 * count - 1 - visit;
        if (tolls[i] == 0)
            continue;
        const Cell cell = {i % game->world->width, i / game->world->width};
        const int32_t onward = way->costs[index_of(game, downhill(way, game, cell))];
        if (onward != UNREACHED && onward + tolls[i] < way->costs[i]) {
            way->costs[i] = onward + tolls[i];
            has_changed = true;
        }
    }
    return has_changed;
}

bool way_plan(Way *way, const Game *game, Cell goal, bool shuns_light)
{
    int16_t tolls[WAY_MAX_CELLS] = {0};
    for (int32_t i = 0; i < game->world->width * game->world->height; i++) {
        const Cell cell = {i % game->world->width, i / game->world->width};
        way->costs[i] = UNREACHED;
        if (!is_passable(game, cell))
            continue;
        const Fixed light =
            shuns_light ? illumination_luminance(game->world, cell_centre(cell)) : 0;
        tolls[i] = (int16_t)(STEP_COST + fixed_mul(FULL_LIGHT_COST, light));
    }
    way->goal = goal;
    way->costs[index_of(game, goal)] = 0;
    while (relax(way, game, tolls))
        continue;
    const Cell start = downhill(way, game, cell_of(game->player.pose.position));
    return way->costs[index_of(game, start)] != UNREACHED;
}

static bool has_room_at(const Game *game, Vec2 point)
{
    for (Angle corner = ANGLE_QUARTER / 2; corner < ANGLE_FULL; corner += ANGLE_QUARTER)
        if (!is_passable(
                game, cell_of(vec2_add(point, vec2_scale(vec2_from_heading(corner), CLEARANCE)))))
            return false;
    return true;
}

bool way_is_straight(const Game *game, Vec2 to)
{
    const Vec2 from = game->player.pose.position;
    const Vec2 offset = vec2_sub(to, from);
    const int32_t samples = 1 + vec2_length(offset) / CLEARANCE;
    for (int32_t i = 1; i <= samples; i++)
        if (!has_room_at(game, vec2_add(from, vec2_scale(offset, i * FIXED_ONE / samples))))
            return false;
    return true;
}

Heading way_ahead(const Way *way, const Game *game)
{
    Cell cell = cell_of(game->player.pose.position);
    Heading heading = {cell_centre(cell), -1};
    for (int32_t i = 0; i < CELLS_AHEAD; i++) {
        cell = downhill(way, game, cell);
        const int32_t door = world_door_at(game->world, cell.x, cell.y);
        const bool is_shut = door >= 0 && game->world->doors[door].open < FIXED(0.75);
        if (i == 0 || way_is_straight(game, cell_centre(cell)))
            heading = (Heading){cell_centre(cell), is_shut ? door : -1};
        if (is_shut)
            break;
    }
    return heading;
}
