/* Where an enemy can walk, and the way from one cell to another. */
#ifndef CUB3D_GAME_ROUTES_H
#define CUB3D_GAME_ROUTES_H

#include "rules.h"

/* A FloodToll. Enemies take steps, but neither jump, drop nor crawl. */
int32_t route_toll(const Game *game, Cell from, Cell to);

/* The cell that stands for a point in a route: its own, or a neighbour on its side of a prop, a
 * pane or a door that enemies cannot open. */
Cell route_cell_at(const Game *game, Vec2 point);

/* Whether a body can walk straight there, and it is near. */
bool route_is_straight(const Game *game, Vec2 from, Vec2 to);

/* Plans the way to the goal; where there is none, to somewhere as near as may be. */
void route_plan(Game *game, Route *route, Cell start, Cell goal);

/* Whether the plan just made for another enemy shows that there is no way for this one either. */
bool route_is_known_dead_end(const Game *game, Cell start, Cell goal);

/* Spreads the scratch flood over where an enemy can walk to from a point. */
const Flood *route_survey(Game *game, Vec2 from);

#endif
