/* A thief's way of getting somewhere: by the dark, behind backs, and with tools when that fails. */
#ifndef CUB3D_BOTS_SNEAK_H
#define CUB3D_BOTS_SNEAK_H

#include "steal.h"

/* All zero is the start. */
typedef struct {
    Lookout lookout;
    int16_t tolls[WAY_MAX_CELLS];
    uint32_t sentries; /* a bit for each that the tolls allow for */
    Steal steal;
    uint32_t next_thought; /* ticks of the game, as are the next three */
    uint32_t last_progress, last_tool;
    uint32_t lies_low_until;
    uint32_t whim;      /* unless 0, it seeds a liking for some places over others */
    bool is_in_doorway; /* of a door that is shut by hand */
    Cell doorway;
    bool visited[WAY_MAX_CELLS]; /* on this way: to come to any other cell is progress */
    Button tool;                 /* that it is about to use on `mark`; or 0 */
    Vec2 mark;
    Fixed mark_height;
} Sneak;

/* Plans a way that shuns light and sentries. */
void sneak_plan(Sneak *sneak, Way *way, const Game *game, Cell goal);

/* For another try at something that went wrong: it hides for a while, and then goes another way. */
void sneak_think_again(Sneak *sneak, const Game *game, Random *random);

Actions sneak_along(Sneak *sneak, Way *way, const Game *game, const Actions *last, Cell goal);

#endif
