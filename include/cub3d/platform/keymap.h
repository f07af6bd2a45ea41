/* What each key types on the console. */
#ifndef CUB3D_PLATFORM_KEYMAP_H
#define CUB3D_PLATFORM_KEYMAP_H

#include "cub3d/base/input.h"

/* The kernel numbers its tables by the sum of these. */
typedef enum {
    KEYMAP_PLAIN = 0,
    KEYMAP_SHIFT = 1,
    KEYMAP_ALT_GR = 2,
    KEYMAP_CTRL = 4,
    KEYMAP_TABLE_COUNT,
} KeymapTable;

typedef struct {
    uint32_t characters[KEYMAP_TABLE_COUNT][INPUT_TYPING_KEY_COUNT]; /* 0 for none */
} Keymap;

#endif
