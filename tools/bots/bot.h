/* Players for the campaign, who press the keys that a person would and see no future. A Bot holds
 * no pointers, so a copy of it goes with a snapshot of the game. */
#ifndef CUB3D_BOTS_BOT_H
#define CUB3D_BOTS_BOT_H

#include "fight.h"
#include "sneak.h"

typedef enum { BOT_RUNNER, BOT_FIGHTER, BOT_SNEAKER, BOT_NOVICE, BOT_KIND_COUNT } BotKind;

extern const char *const BOT_NAMES[BOT_KIND_COUNT];

typedef enum { ORDER_GO, ORDER_LOOK, ORDER_USE, ORDER_KIND_COUNT } OrderKind;

typedef struct {
    OrderKind kind;
    Cell cell;
} Order;

/* All zero, but for its kind, is the start. */
typedef struct {
    BotKind kind;
    Actions last;
    Order order;     /* that `way` leads to: its own, or a detour */
    bool is_planned; /* `way` still holds */
    bool has_detour;
    Order detour;       /* to an alarm panel or to supplies */
    int32_t done_ticks; /* since it looked at or used the order's cell */
    Way way;
    Fight fight;
    Sneak sneak;
} Bot;

/* NULL, with the reason, if the scene is refused or is too large for a bot. */
Scene *bot_load_scene(const char *path, Error *error);

/* Plays one tick, whose actions are then in `bot->last`. True once the order is carried out. */
bool bot_play(Bot *bot, Game *game, Order order);

/* The exit if it is in reach, and otherwise the nearest key or switch that opens something. False
 * if there is none. */
bool bot_next_objective(Bot *bot, const Game *game, Order *order);

#endif
