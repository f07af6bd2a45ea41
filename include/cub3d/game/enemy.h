/* An enemy, as the simulation keeps it. Lengths are in cells and times in ticks. */
#ifndef CUB3D_GAME_ENEMY_H
#define CUB3D_GAME_ENEMY_H

#include "cub3d/game/kinds.h"
#include "cub3d/world/world.h"

typedef enum {
    ENEMY_IDLE,
    ENEMY_PATROL, /* walking its round, or back to its post */
    ENEMY_SUSPICIOUS,
    ENEMY_SEARCH,
    ENEMY_CHASE,
    ENEMY_ATTACK,
    ENEMY_HURT,
    ENEMY_DEAD,
    ENEMY_STATE_COUNT,
} EnemyState;

/* A wall that it is on its way to work: in a chase a panel, and in a search a switch. */
typedef enum { ERRAND_NONE, ERRAND_ALARM, ERRAND_LIGHTS, ERRAND_COUNT } Errand;

enum { ROUTE_MAX_CELLS = 24 };

/* The first cells of a way to somewhere; a longer way is planned again at their end. */
typedef struct {
    Cell cells[ROUTE_MAX_CELLS];
    int32_t count, next;
    Cell goal;
    int32_t barred_ticks; /* no way was found: it waits this long before it looks for one again */
    int32_t queued_ticks; /* spent waiting for its turn to plan */
} Route;

typedef struct {
    Cell post;             /* where the map put it */
    const Tile *tile;      /* facing, patrol, and a scene's own sheet and sounds */
    EnemyType type;        /* the bundled kind that it is, or is like */
    const EnemyKind *kind; /* belongs to the game */

    Vec2 position, previous_position;
    Fixed floor;         /* the height of the highest floor under it */
    Fixed z, previous_z; /* where to draw its feet: this follows `floor` smoothly */
    Angle heading;
    Fixed stride; /* [0, 1) through a pair of steps */
    int32_t health;

    EnemyState state;
    int32_t state_ticks; /* since the state began */
    Fixed suspicion;     /* 0 to 1, at which it gives chase */
    bool sees_player;
    bool torch_on;         /* its beam is among the world's */
    bool fell_forward;     /* dead, and struck from behind */
    bool has_moved;        /* in the last tick */
    bool is_found;         /* dead, and another has come upon it */
    int32_t calm_ticks;    /* since it last saw or heard anything */
    int32_t hunt_ticks;    /* since its latest chase began */
    int32_t wary_ticks;    /* left of the sharper watch that follows an alarm or a wreck */
    int32_t cooldown;      /* until it may attack again */
    int32_t steady_ticks;  /* until a hit can stagger it again */
    int32_t wind_up_ticks; /* before an attack lands, at this difficulty */

    Vec2 goal;          /* where it last saw or heard something, or is searching */
    Vec2 trail;         /* the player's velocity when last seen; zero once that has been followed */
    int32_t wait_ticks; /* spent looking about at the goal or waypoint */
    int32_t searches;   /* places left to look in */
    int32_t waypoint;
    int32_t stuck_ticks;  /* spent making no headway */
    int32_t detour_ticks; /* left of keeping to the middles of cells, after a snag */
    Route route;
    Errand errand;
    Cell errand_wall, errand_stand; /* and the cell in front of it */
} Enemy;

static inline bool enemy_is_hunting(const Enemy *enemy)
{
    return enemy->state == ENEMY_CHASE || enemy->state == ENEMY_ATTACK ||
           enemy->state == ENEMY_HURT;
}

/* As `--state` spells it. */
const char *enemy_state_name(EnemyState state);

#endif
