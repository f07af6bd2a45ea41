#include "noise.h"

#include "enemy_rules.h"

static int32_t cost_of(Fixed distance)
{
    return fixed_floor(distance * FLOOD_STRAIGHT);
}

static const Pane *glass_at(const World *world, Cell cell)
{
    if (world_cell(world, cell.x, cell.y) != CELL_PANE)
        return NULL;
    const Pane *pane = &world->panes[world_pane_at(world, cell.x, cell.y)];
    return pane->tile->pane.bars ? NULL : pane;
}

static int32_t toll_between_neighbours(const World *world, Cell from, Cell to)
{
    const CellKind kind = world_cell(world, to.x, to.y);
    if (kind == CELL_WALL || kind == CELL_SECRET || glass_at(world, to) ||
        max_i32(world_floor(world, from), world_floor(world, to)) >=
            min_i32(world_ceiling(world, from), world_ceiling(world, to)))
        return FLOOD_BLOCKED;
    return kind == CELL_DOOR && world->doors[world_door_at(world, to.x, to.y)].open < FIXED_HALF
               ? cost_of(TUNING.noise.shut_door_loss)
               : 0;
}

/* A diagonal step is taken only where both ways round the corner are free. */
static int32_t toll_on_sound(const Game *game, Cell from, Cell to)
{
    const World *world = game->world;
    if (from.x == to.x || from.y == to.y)
        return toll_between_neighbours(world, from, to);
    const Cell one = {from.x, to.y}, other = {to.x, from.y};
    return toll_between_neighbours(world, from, one) || toll_between_neighbours(world, one, to) ||
                   toll_between_neighbours(world, from, other) ||
                   toll_between_neighbours(world, other, to)
               ? FLOOD_BLOCKED
               : 0;
}

/* One who stands right up to glass is heard, and hears, from the cell on that side of it. */
static Cell cell_of_ear(const World *world, Vec2 point)
{
    const Cell cell = cell_of(point);
    const Pane *glass = glass_at(world, cell);
    if (!glass)
        return cell;
    const Vec2 offset = vec2_sub(point, cell_centre(cell));
    return glass->axis == DOOR_ALONG_X ? cell_step(cell, FACE_SOUTH, offset.y < 0 ? -1 : 1)
                                       : cell_step(cell, FACE_EAST, offset.x < 0 ? -1 : 1);
}

static void hear(Game *game, Enemy *enemy, Vec2 lure, NoiseKind kind)
{
    if (kind >= NOISE_LURE)
        enemy_send_to(game, enemy, lure,
                      kind == NOISE_LURE ? TUNING.behaviour.searching : TUNING.behaviour.wary);
    else
        enemy_unsettle(game, enemy, lure,
                       kind == NOISE_FAINT ? TUNING.noise.faint_suspicion
                                           : TUNING.noise.clear_suspicion);
}

static void spread_noise(Game *game, Vec2 source, Fixed range, Vec2 lure, NoiseKind kind)
{
    if (game->enemy_count == 0)
        return;
    Flood *flood = &game->scratch->flood;
    const FloodRequest request = {cell_of_ear(game->world, source), NULL, cost_of(range),
                                  toll_on_sound};
    flood_run(flood, game, &request);
    for (int32_t i = 0; i < game->enemy_count; i++) {
        Enemy *enemy = &game->enemies[i];
        if (enemy->state != ENEMY_DEAD &&
            flood_reached(flood, cell_of_ear(game->world, enemy->position)))
            hear(game, enemy, lure, kind);
    }
}

void noise_make(Game *game, Vec2 source, Fixed range, NoiseKind kind)
{
    spread_noise(game, source, range, source, kind);
}

void noise_make_unless_sneaking(Game *game, Vec2 source, Fixed range, NoiseKind kind)
{
    if (game->player.gait != GAIT_SNEAK)
        noise_make(game, source, range, kind);
}

void noise_shout(Game *game, const Enemy *caller, Vec2 place)
{
    if (game->scratch->has_shouted)
        return;
    game->scratch->has_shouted = true;
    spread_noise(game, caller->position, TUNING.noise.shout, place, NOISE_ALARMING);
}
