/* Gives things the floor and ceiling of the room that they stand in, so that one TILE line serves a
 * lamp or a crate in every room. */
#include <stdlib.h>
#include <string.h>

#include "grid.h"
#include "report.h"

static bool is_ground(const Tile *tile)
{
    return tile->kind == TILE_FLOOR &&
           (tile->symbol == SYMBOL_FLOOR || tile->has_own_floor || tile->has_own_ceiling);
}

static bool borrows_ground(const Scene *scene, Cell cell)
{
    const Tile *tile = &scene->tiles[*grid_cell(scene, cell)];
    const bool is_spawn = cell.x == scene->spawn.x && cell.y == scene->spawn.y;
    return is_spawn || (!tile_is_wall(tile) && !is_ground(tile));
}

/* The commonest ground among the eight neighbours, where a side outweighs any corners. In the
 * middle of a heap of things, it is what the cell to the west was given. */
static uint8_t ground_around(const Scene *scene, Cell cell, uint8_t western)
{
    enum { SIDE_WEIGHT = 5 };
    int32_t votes[SCENE_TILE_COUNT] = {0};
    uint8_t best = western;
    for (int32_t y = cell.y - 1; y <= cell.y + 1; y++) {
        for (int32_t x = cell.x - 1; x <= cell.x + 1; x++) {
            if (tile_is_wall(scene_tile_at(scene, x, y)) || borrows_ground(scene, (Cell){x, y}))
                continue;
            const uint8_t symbol = *grid_cell(scene, (Cell){x, y});
            votes[symbol] += x == cell.x || y == cell.y ? SIDE_WEIGHT : 1;
            best = votes[symbol] > votes[best] ? symbol : best;
        }
    }
    return best;
}

static void lend_along_row(Scene *scene, int32_t y)
{
    uint8_t ground = SYMBOL_FLOOR;
    for (int32_t x = 0; x < scene->width; x++) {
        const int32_t index = y * scene->width + x;
        const Tile *tile = &scene->tiles[scene->cells[index]];
        if (!borrows_ground(scene, (Cell){x, y})) {
            ground = is_ground(tile) ? scene->cells[index] : SYMBOL_FLOOR;
            continue;
        }
        ground = ground_around(scene, (Cell){x, y}, ground);
        if (!tile->has_own_floor && tile->kind != TILE_EXIT)
            scene->floors[index] = ground;
        if (!tile->has_own_ceiling)
            scene->ceilings[index] = ground;
    }
}

static bool has_several_grounds(const Parser *parser)
{
    for (int symbol = 0; symbol < SCENE_TILE_COUNT; symbol++)
        if (symbol != SYMBOL_FLOOR && parser_info(parser, symbol)->count > 0 &&
            is_ground(&parser->scene->tiles[symbol]))
            return true;
    return false;
}

bool ground_settle(Parser *parser)
{
    Scene *scene = parser->scene;
    scene->floors = scene->ceilings = scene->cells;
    if (!has_several_grounds(parser))
        return true;
    const size_t count = (size_t)scene->width * (size_t)scene->height;
    scene->floors = malloc(2 * count);
    if (!scene->floors)
        return report_no_memory(parser);
    scene->ceilings = scene->floors + count;
    memcpy(scene->floors, scene->cells, count);
    memcpy(scene->ceilings, scene->cells, count);
    for (int32_t y = 0; y < scene->height; y++)
        lend_along_row(scene, y);
    return true;
}
