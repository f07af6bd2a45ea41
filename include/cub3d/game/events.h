/* What happened in the last tick, for sound, captions, sparks and messages. */
#ifndef CUB3D_GAME_EVENTS_H
#define CUB3D_GAME_EVENTS_H

#include <stdint.h>

#include "cub3d/base/fixed.h"

/* Each comment says what `subject` and `value` hold, where they hold anything. */
typedef enum {
    GAME_EVENT_STEP, /* value: Gait */
    GAME_EVENT_JUMP,
    GAME_EVENT_LAND,
    GAME_EVENT_PLAYER_HURT, /* value: health lost */
    GAME_EVENT_PLAYER_DIED,
    GAME_EVENT_EXIT,
    GAME_EVENT_HINT,      /* subject: hint; the text is on the tile at `position` */
    GAME_EVENT_NOTE,      /* subject: note, which has just been read */
    GAME_EVENT_GOAL,      /* game_goal has changed */
    GAME_EVENT_EXIT_SHUT, /* the player has stepped on an exit that waits for its switch */
    GAME_EVENT_PICK_UP,   /* subject: item; value: how much of its stock was gained */

    GAME_EVENT_DOOR_OPEN,     /* subject: door, as for the next five; it starts to move */
    GAME_EVENT_DOOR_SHUT,     /* it starts to move */
    GAME_EVENT_DOOR_LOCKED,   /* value: the KeyColor needed */
    GAME_EVENT_DOOR_UNLOCKED, /* value: the KeyColor used */
    GAME_EVENT_DOOR_BLOCKED,  /* a body is in the way */
    GAME_EVENT_DOOR_SEALED,   /* no hand opens it; value: 1 for the alarm, 0 for a switch */
    GAME_EVENT_SECRET,        /* subject: push wall */
    GAME_EVENT_SWITCH,        /* subject: switch; value: 1 if now on */
    GAME_EVENT_LAMP_BROKEN,   /* subject: lamp */
    GAME_EVENT_LAMP_DOUSED,   /* subject: lamp; a dart has put it out for good */
    GAME_EVENT_PANE_BROKEN,   /* subject: pane */
    GAME_EVENT_EXPLOSION,     /* subject: solid prop, now destroyed */
    GAME_EVENT_ALARM_ON,
    GAME_EVENT_ALARM_OFF,
    GAME_EVENT_PANEL_CUT, /* subject: switch */

    GAME_EVENT_DECOY_THROWN,
    GAME_EVENT_DECOY_LANDED,
    GAME_EVENT_DECOY_TAKEN,
    GAME_EVENT_DART,      /* it leaves the hand */
    GAME_EVENT_NO_TARGET, /* a dart was kept, with no lamp in the sights */
    GAME_EVENT_OUT_OF,    /* value: the Stock of a tool that there is none of */
    GAME_EVENT_TORCH,     /* value: 1 if now on */

    GAME_EVENT_SHOT,          /* value: Weapon */
    GAME_EVENT_SWING,         /* the strike, whether or not it lands */
    GAME_EVENT_RELOAD,        /* value: Weapon; it starts */
    GAME_EVENT_WEAPON_RAISED, /* value: Weapon */
    GAME_EVENT_IMPACT,        /* a shot or strike met a wall; `position` is just in front of it */
    GAME_EVENT_BOLT_BURST,
    GAME_EVENT_RUN_FOR_ALARM, /* subject: the enemy that has set off for a panel */

    /* From here on, subject: enemy; value: EnemyType. */
    GAME_EVENT_ENEMY_STEP,
    GAME_EVENT_ENEMY_SUSPICIOUS,
    GAME_EVENT_ENEMY_SEARCH,
    GAME_EVENT_ENEMY_ALERT,
    GAME_EVENT_ENEMY_GAVE_UP,
    GAME_EVENT_ENEMY_WIND_UP,
    GAME_EVENT_ENEMY_ATTACK, /* the blow falls or the bolt leaves */
    GAME_EVENT_ENEMY_HURT,
    GAME_EVENT_ENEMY_ARMOUR, /* a hit that armour mostly turned */
    GAME_EVENT_ENEMY_DIED,
    GAME_EVENT_ENEMY_TAKEN_DOWN, /* died silently, struck from behind */
    GAME_EVENT_KIND_COUNT,
} GameEventKind;

typedef struct {
    GameEventKind kind;
    Vec2 position;
    int32_t subject, value;
    Fixed z; /* the height at which it happened: of a body, its middle */
} GameEvent;

/* A tick keeps its first events; the player's come before the enemies'. */
enum { GAME_MAX_EVENTS = 128 };

#endif
