/* Routes too long or roundabout for the flood's window: a breadth-first search of the whole map
 * from the goal, whose result is kept for the next to ask. An answer is the same whether or not it
 * had been kept. */
#ifndef CUB3D_GAME_FAR_ROUTES_H
#define CUB3D_GAME_FAR_ROUTES_H

#include "flood.h"

enum { FAR_MOST_FIELDS = 64 };

/* Two bits a cell: 0 if it was not reached, else 1 + its steps from the goal, modulo 3. That is
 * enough to tell the neighbour that is nearer from one that is further. */
typedef struct {
    uint8_t *marks;
    Cell goal;
    uint64_t ways;     /* the state of the map's doors and such that it holds for */
    uint64_t last_use; /* 0 while it is empty */
    bool is_whole;     /* else the search stopped on reaching whoever asked */
} FarField;

typedef struct {
    FarField fields[FAR_MOST_FIELDS];
    int32_t field_count;
    size_t field_bytes;
    int32_t *frontier;
    uint64_t uses;
} FarRoutes;

/* Starts zeroed. The memory is not touched until a far route is asked for. */
bool far_routes_init(FarRoutes *routes, const World *world);
void far_routes_free(FarRoutes *routes);

/* Puts the first cells of a way to the request's goal into `route`; false if there is none. The
 * toll must block alike in both directions, and `ways` change whenever what it blocks does. */
bool far_routes_find(FarRoutes *routes, const Game *game, const FloodRequest *request,
                     uint64_t ways, Route *route);

/* Straight after far_routes_find has failed for this goal: whether it would from `start` too. */
bool far_routes_rule_out(const FarRoutes *routes, const World *world, Cell start, Cell goal);

#endif
