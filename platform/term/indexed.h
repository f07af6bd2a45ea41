/* Colours as a terminal's 256 can show them.
 *
 * The palette's darkest tint has a channel of 95, so alone it turns every dim room grey. A shade
 * character mixes two of its colours, and so reaches the dim tints between them. */
#ifndef CUB3D_PLATFORM_TERM_INDEXED_H
#define CUB3D_PLATFORM_TERM_INDEXED_H

#include "cub3d/base/color.h"

/* A character, and the indices of its foreground and background. */
typedef struct {
    uint32_t character;
    uint8_t ink, paper;
} IndexedCell;

enum { UPPER_HALF_BLOCK = 0x2580, LIGHT_SHADE = 0x2591, MEDIUM_SHADE = 0x2592 };

typedef struct Indexed Indexed;

/* NULL when out of memory. Release it with free. */
Indexed *indexed_create(void);

uint8_t indexed_nearest(Rgb color);

/* The best likeness of two pixels, one above the other: a half block, or a shade of their mean. */
IndexedCell indexed_cell(Indexed *indexed, Rgb top, Rgb bottom);

#endif
