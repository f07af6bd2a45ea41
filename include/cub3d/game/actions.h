/* What the player does in one tick: the simulation's only input, and a line of a replay. */
#ifndef CUB3D_GAME_ACTIONS_H
#define CUB3D_GAME_ACTIONS_H

#include <stdint.h>

#include "cub3d/base/fixed.h"

enum {
    ACTION_MOVE_FULL = 1000,
    ACTION_TURN_LIMIT = 360000, /* of `turn` and `look`, either way */
};

/* Held states. The game finds by itself the tick on which a button becomes held. */
typedef enum {
    BUTTON_RUN = 1 << 0,
    BUTTON_SNEAK = 1 << 1,
    BUTTON_JUMP = 1 << 2,
    BUTTON_USE = 1 << 3,
    BUTTON_AIM = 1 << 4,
    BUTTON_FIRE = 1 << 5,
    BUTTON_MELEE = 1 << 6,
    BUTTON_RELOAD = 1 << 7,
    BUTTON_THROW = 1 << 8,  /* a decoy */
    BUTTON_DOUSE = 1 << 9,  /* a dart at a far lamp */
    BUTTON_TORCH = 1 << 10, /* each press turns it on or off */
    BUTTON_LEAN_LEFT = 1 << 11,
    BUTTON_LEAN_RIGHT = 1 << 12,
} Button;

/* 1 to 3 are the number keys; the last two are the wheel. */
typedef enum {
    SELECT_NONE,
    SELECT_STRIKE,
    SELECT_PISTOL,
    SELECT_SCATTERGUN,
    SELECT_NEXT,
    SELECT_PREVIOUS,
} WeaponSelect;

/* All zero is standing still. */
typedef struct {
    int32_t forward, right; /* each within ACTION_MOVE_FULL either way; the game caps the length */
    Angle turn, look;       /* clockwise and up, in this tick */
    uint32_t buttons;       /* Button bits */
    WeaponSelect weapon;
} Actions;

#endif
