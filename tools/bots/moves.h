/* One tick's worth of turning and walking. `last` is what the tick before did. */
#ifndef CUB3D_BOTS_MOVES_H
#define CUB3D_BOTS_MOVES_H

#include "way.h"

Fixed distance_to(const Game *game, Vec2 point);

/* Clockwise from where the player faces. */
Angle bearing_to(const Game *game, Vec2 point);

/* A button acts when it goes down, so it must come up between presses. */
static inline uint32_t tap(const Actions *last, Button button)
{
    return last->buttons & button ? 0 : button;
}

/* Eases in and out, and levels the view. It comes to rest within a degree. */
Actions turn_towards(const Game *game, const Actions *last, Vec2 point);

/* Holds the one or two keys that go most nearly that way. */
void move_towards(Actions *actions, const Game *game, Vec2 point);

/* Goes into a cell beside the player's, opening its door, jumping or crawling as it needs. */
Actions step_into(const Game *game, const Actions *last, Cell next, Vec2 gaze);

/* Goes along a way, cutting its corners. */
Actions follow_way(const Way *way, const Game *game, const Actions *last);

#endif
