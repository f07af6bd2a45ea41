/* A route: the orders that a bot follows through one scene. docs/campaign.md lists them. */
#ifndef CUB3D_ROUTE_SCRIPT_H
#define CUB3D_ROUTE_SCRIPT_H

#include "../bots/bot.h"

enum { SCRIPT_MAX_ORDERS = 128 };

typedef struct {
    Order order;
    BotKind bot;
    int32_t line;
} Step;

typedef struct {
    GameOptions options; /* the defaults, but for where it starts */
    Step steps[SCRIPT_MAX_ORDERS];
    int32_t count;
} Script;

bool script_read(Script *script, const char *path, const Scene *scene, Error *error);

#endif
