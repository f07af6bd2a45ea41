/* The next few seconds of a way, chosen to keep out of sight: when to walk, to creep, to wait and
 * to draw back. */
#ifndef CUB3D_BOTS_STEAL_H
#define CUB3D_BOTS_STEAL_H

#include "lookout.h"

typedef struct {
    Cell from;  /* the player's cell */
    Cell next;  /* beside that, or the same to wait in it */
    Cell ahead; /* a little further on, to look towards */
    Gait gait;
} Steal;

/* `tolls` are those that the way was planned with. `haste` is what it costs to lose the time of
 * walking one cell; at 0, the player only keeps hidden. */
Steal steal_along(const Way *way, const int16_t *tolls, const Lookout *lookout, const Game *game,
                  int32_t haste);

#endif
