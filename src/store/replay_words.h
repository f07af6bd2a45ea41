/* The words of a replay, for its reader and its writer. */
#ifndef CUB3D_STORE_REPLAY_WORDS_H
#define CUB3D_STORE_REPLAY_WORDS_H

#include <stdint.h>

#define REPLAY_MAGIC "cub3d-replay"

typedef enum {
    /* In the order of the Button bits. */
    WORD_RUN,
    WORD_SNEAK,
    WORD_JUMP,
    WORD_USE,
    WORD_AIM,
    WORD_FIRE,
    WORD_MELEE,
    WORD_RELOAD,
    WORD_THROW,
    WORD_DOUSE,
    WORD_TORCH,
    WORD_LEAN_LEFT,
    WORD_LEAN_RIGHT,

    WORD_FORWARD,
    WORD_BACK,
    WORD_LEFT,
    WORD_RIGHT,

    /* These take a value. */
    WORD_MOVE,
    WORD_TURN,
    WORD_LOOK,
    WORD_WEAPON,
    WORD_COUNT,
} ActionWord;

enum { BUTTON_WORD_COUNT = WORD_FORWARD, WEAPON_WORD_COUNT = 5 };

extern const char *const ACTION_WORDS[WORD_COUNT];

/* From SELECT_STRIKE on. */
extern const char *const WEAPON_WORDS[WEAPON_WORD_COUNT];

#endif
