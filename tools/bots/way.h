/* Where the player's body can go, by walking, jumping, dropping and crawling, and the cheapest way
 * from everywhere to one cell. */
#ifndef CUB3D_BOTS_WAY_H
#define CUB3D_BOTS_WAY_H

#include "cub3d/game/game.h"

enum {
    WAY_MAX_CELLS = 64 * 64,
    WAY_DIRECTIONS = 8,
    WAY_CELL_COST = 10,      /* of walking one cell */
    WAY_SEALED_COST = 30000, /* of a door that the alarm holds shut: any other way is better */
    WAY_NONE = INT32_MAX,
};

typedef struct {
    int16_t links[WAY_MAX_CELLS][WAY_DIRECTIONS]; /* the cost of each step; 0 where there is none */
    int32_t costs[WAY_MAX_CELLS];                 /* of getting to the goal, or WAY_NONE */
} Way;

static inline int32_t way_index(const Game *game, Cell cell)
{
    return cell.y * game->world->width + cell.x;
}

/* Directions go clockwise from north, so the odd ones are diagonal. */
Cell way_neighbour(Cell cell, int32_t direction);

/* Finds the links, as doors and keys now stand. The map has at most WAY_MAX_CELLS cells. */
void way_survey(Way *way, const Game *game);

/* Finds the costs. The way to a wall ends beside it. `tolls` adds to each cell, and may be NULL. */
void way_plan(Way *way, const Game *game, Cell goal, const int16_t *tolls);

/* The player's cell, or the nearest one to walk in if they are up against a prop or a pane. */
Cell way_start(const Game *game);

/* The next cell on the way; the same one at its end, or where there is no way. */
Cell way_next(const Way *way, const Game *game, Cell cell);

/* Whether the player can walk straight to a point, with no door, jump or crawl. */
bool way_is_straight(const Game *game, Vec2 to);

#endif
