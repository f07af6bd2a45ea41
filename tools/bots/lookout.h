/* What a careful player knows: where the light falls, and the guards that they can see or hear.
 * They know no patrol, and expect a guard to keep on as it is going. */
#ifndef CUB3D_BOTS_LOOKOUT_H
#define CUB3D_BOTS_LOOKOUT_H

#include "way.h"

enum {
    LOOKOUT_MAX_GUARDS = 32,
    LOOKOUT_MAX_SEARCHLIGHTS = 8,
    LOOKOUT_SEEN = 100, /* the least risk of a place that a guard would be watching */
};

/* A guard as it was last seen or heard. */
typedef struct {
    bool is_known;
    uint32_t tick;
    Vec2 position, velocity;
    Fixed floor, room_ahead;
    Angle heading;
    EnemyState state;
    bool has_torch, is_wary;
} Sighting;

typedef struct {
    Fixed light[WAY_MAX_CELLS];          /* from the lamps that stay still, at their brightest */
    Sighting guards[LOOKOUT_MAX_GUARDS]; /* in the order of the game's enemies */
} Lookout;

/* The guards and the moving light, as they are expected at some moment. */
typedef struct {
    const Lookout *lookout;
    Sighting guards[LOOKOUT_MAX_GUARDS];
    Beam beams[LOOKOUT_MAX_GUARDS + LOOKOUT_MAX_SEARCHLIGHTS];
    int32_t guard_count, beam_count;
} Forecast;

/* How far off a guard sees a fully lit player. */
static inline Fixed guard_sight(void)
{
    return ENEMY_KINDS[ENEMY_LIGHT].sight;
}

void lookout_measure_light(Lookout *lookout, const Game *game);
void lookout_watch(Lookout *lookout, const Game *game);

/* `ticks` from now. */
void forecast_guards(Forecast *forecast, const Lookout *lookout, const Game *game, int32_t ticks);

/* Of only those guards that stand at a post. */
void forecast_sentries(Forecast *forecast, const Lookout *lookout, const Game *game);

/* 0 where no guard is near, a little where one would see the player if it turned, and from
 * LOOKOUT_SEEN up where it would as it is. */
int32_t forecast_risk(const Forecast *forecast, const Game *game, Cell cell, Gait gait);

#endif
