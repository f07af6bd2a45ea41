/* The player, as the simulation keeps them. Lengths are in cells and times in ticks. */
#ifndef CUB3D_GAME_PLAYER_H
#define CUB3D_GAME_PLAYER_H

#include <stdbool.h>
#include <stdint.h>

#include "cub3d/game/kinds.h"

enum {
    PLAYER_MAX_HEALTH = 100,
    PLAYER_MAX_AMMO = 99,
    PLAYER_MAX_TOOLS = 9,
    PLAYER_MAX_PITCH = 25000
};

typedef enum {
    HAND_READY,
    HAND_FIRING,
    HAND_STRIKING,
    HAND_RELOADING,
    HAND_RAISING,
    HAND_ACTION_COUNT
} HandAction;

typedef enum { GAIT_SNEAK, GAIT_WALK, GAIT_RUN } Gait;

/* What is carried from one scene to the next. Keys are not. */
typedef struct {
    int32_t health;
    int32_t ammo; /* all rounds, loaded or not; every gun draws on them */
    int32_t decoys, darts;
    uint32_t weapons; /* bit (1 << Weapon) */
    Weapon weapon;    /* in hand */
} Inventory;

static inline bool inventory_has(const Inventory *inventory, Weapon weapon)
{
    return inventory->weapons >> weapon & 1;
}

/* The part of the player that is drawn between two ticks. */
typedef struct {
    Vec2 position;
    Fixed floor;   /* the height of the highest floor under the body */
    Fixed z;       /* of the feet above that; 0 on the ground */
    Fixed eye_lag; /* how far the eye trails below its place after a step up, or above */
    Vec2 lean;     /* from the body to the eye */
    Fixed crouch;  /* 0 standing, 1 sneaking, 2 dead */
    Angle heading; /* [0, 360000) */
    Angle pitch;   /* up; within PLAYER_MAX_PITCH */
    Fixed aim;     /* 0 from the hip to 1 down the sights */
    Fixed recoil;  /* 0 to 1: jumps at a shot, then settles */
    Fixed stride;  /* [0, 1) through a pair of steps; a foot lands at 0 and at 1/2 */
    Fixed pace;    /* speed over the ground: 0 still to 1 running */
} PlayerPose;

typedef struct {
    PlayerPose pose, previous;
    Vec2 velocity; /* cells a tick */
    Fixed climb;   /* upward, cells a tick */
    Gait gait;
    uint32_t held; /* the last tick's Button bits */
    Fixed light;   /* luminance as enemies judge it, 0 to 1, with a shot's flash and the torch */
    bool torch_on;

    Inventory inventory;
    uint32_t keys;                /* bit (1 << KeyColor) */
    int32_t loaded[WEAPON_COUNT]; /* shots before a reload; see player_shots_loaded */
    HandAction hand;
    int32_t hand_ticks;  /* since `hand` began */
    bool wants_reload;   /* asked for while the hand was busy */
    int32_t flash_ticks; /* left of the muzzle flash that gives the player away */

    int32_t hurt_ticks; /* left in which to show the last blow */
    Angle hurt_bearing; /* compass heading from the player to where it came from */
} Player;

/* Shots that the weapon in hand can fire before it must be reloaded. */
int32_t player_shots_loaded(const Player *player);

#endif
