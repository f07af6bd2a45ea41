/* Shooting as a person does: late, and not quite straight. */
#ifndef CUB3D_BOTS_FIGHT_H
#define CUB3D_BOTS_FIGHT_H

#include "cub3d/game/game.h"

typedef struct {
    Fixed range;       /* it leaves alone what is further off */
    Angle arc;         /* and what is further to one side than this */
    bool shoots_first; /* at guards that are not hunting it */
    int32_t reaction_ticks;
    Angle aim_error; /* at most */
} Marksman;

/* All zero is the start. */
typedef struct {
    int32_t ticks; /* for which it has had something to shoot at */
    Angle error;
    Random random;
} Fight;

static inline bool is_hunting(EnemyState state)
{
    return state >= ENEMY_CHASE && state != ENEMY_DEAD;
}

/* Once a tick. The guard to shoot at now, or NULL. */
const Enemy *fight_choose(Fight *fight, const Marksman *marksman, const Game *game);

/* Turns and fires, or strikes once the rounds are gone. It does not move. */
Actions fight_shoot(const Fight *fight, const Game *game, const Actions *last, const Enemy *enemy);

/* Backs away from a blow, and steps out of the way of a bolt. */
void fight_give_ground(Actions *actions, const Game *game, const Actions *last, const Enemy *enemy);

/* Swerves to one side while a bolt is in the air. */
void fight_sidestep(Actions *actions, const Game *game, const Actions *last);

#endif
