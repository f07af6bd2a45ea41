/* What shots, blows and blasts do to lamps, panes, panels and fuel. */
#ifndef CUB3D_GAME_BREAKAGE_H
#define CUB3D_GAME_BREAKAGE_H

#include "rules.h"

static inline bool lamp_can_break(const Lamp *lamp)
{
    return lamp->tile->light.breakable && !lamp->broken;
}

/* Only GAME_EVENT_LAMP_BROKEN makes a noise. */
void breakage_put_out(Game *game, Lamp *lamp, GameEventKind event);

/* Breaks what a ray has met, if it can be. Fuel goes off only for a shot. */
void breakage_strike(Game *game, const RayHit *hit, bool is_shot);

/* Burns the fuses down, and sets off those that end. */
void breakage_tick(Game *game);

#endif
