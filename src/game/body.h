/* Round bodies among walls, steps, lintels, leaves, panes, blocks, props and one another. */
#ifndef CUB3D_GAME_BODY_H
#define CUB3D_GAME_BODY_H

#include "rules.h"

/* A rectangle on the plan; a point, if its corners are equal. */
typedef struct {
    Vec2 low, high;
} Bounds;

/* The highest floor and the lowest ceiling of the cells that a body overlaps. */
typedef struct {
    Fixed floor, ceiling;
} Footing;

Footing body_footing(const World *world, Vec2 position, Fixed radius);

/* Where a step of at most BODY_LONGEST_STEP takes an enemy, or the player if `enemy` is NULL. It
 * slides along what it meets. A body that starts inside something is eased out. */
#define BODY_LONGEST_STEP FIXED(0.1)
Vec2 body_slide(const Game *game, const Enemy *enemy, Vec2 step);

/* Whether a leaning player's head would be clear of everything but enemies. */
bool body_head_fits(const World *world, Spot eye);

/* Whether the player or an enemy overlaps a box of at most a cell's size. */
bool body_is_in_box(const Game *game, Bounds box, bool count_the_dead);

Bounds push_wall_box(const PushWall *wall);

/* Where the leaf is when the door is shut. */
Bounds door_track_box(const Door *door);

/* Whether a cell has a solid prop that reaches below `height`. Nothing stands on a prop, so to a
 * body it has no top. */
bool prop_is_in_the_way(const World *world, Cell cell, Fixed height);

#endif
