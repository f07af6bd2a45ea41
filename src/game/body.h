/* Round bodies among walls, leaves, blocks, props and one another. */
#ifndef CUB3D_GAME_BODY_H
#define CUB3D_GAME_BODY_H

#include "rules.h"

/* A rectangle on the plan; a point, if its corners are equal. */
typedef struct {
    Vec2 low, high;
} Bounds;

/* Where a step of at most 0.1 takes an enemy, or the player if `enemy` is NULL. It slides along
 * what it meets. A body that starts inside something is eased out. */
Vec2 body_slide(const Game *game, const Enemy *enemy, Vec2 step);

/* Whether the player or an enemy overlaps a box of at most a cell's size. */
bool body_is_in_box(const Game *game, Bounds box, bool count_the_dead);

Bounds push_wall_box(const PushWall *wall);

/* Where the leaf is when the door is shut. */
Bounds door_track_box(const Door *door);

bool has_solid_prop(const World *world, Cell cell);

#endif
