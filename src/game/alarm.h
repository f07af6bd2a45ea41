/* The alarm and its panels. */
#ifndef CUB3D_GAME_ALARM_H
#define CUB3D_GAME_ALARM_H

#include "rules.h"

static inline bool panel_is_live(const Switch *panel)
{
    return panel->tile->alarm && panel->tile->group == GROUP_NONE && !panel->broken;
}

/* A switch that is also an alarm sets it off for good, and stays on. */
static inline bool switch_holds_alarm(const Switch *wall)
{
    return wall->tile->alarm && wall->tile->group != GROUP_NONE && wall->on;
}

bool alarm_is_held(const Game *game);

/* Guards converge on `place`. */
void alarm_raise(Game *game, const Switch *panel, Vec2 place);
void alarm_end(Game *game);
void alarm_cut_panel(Game *game, Switch *panel);

/* While a hunter has the player in sight, the alarm does not run down. */
void alarm_tick(Game *game, bool is_spotted);

/* The groups that work more than lamps: a door, an exit or the alarm. Their switches start off, and
 * guards and the alarm leave them alone. */
typedef struct {
    bool has[UINT8_MAX + 1];
} GroupSet;
GroupSet groups_of_machinery(const Scene *scene);

#endif
