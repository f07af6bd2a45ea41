/* The sign that stands for each kind of thing on a plan. */
#ifndef CUB3D_PLAN_MARKS_H
#define CUB3D_PLAN_MARKS_H

#include "cub3d/scene/tile.h"

typedef enum {
    MARK_BADGE,  /* a symbol on a dark disc */
    MARK_FIGURE, /* a dark symbol on a disc, with a nose that points */
    MARK_BAR,    /* as across a doorway, with any symbol on a badge */
    MARK_DOTS,   /* a route, or bars */
    MARK_SWATCH, /* an area */
} MarkShape;

typedef struct {
    const char *name; /* lasts as long as the scene */
    MarkShape shape;
    uint32_t ink;    /* 0xAARRGGBB */
    uint32_t symbol; /* a character, or 0 */
} PlanMark;

/* For the tile of a Thing. */
PlanMark plan_mark_of(const Tile *tile);
PlanMark plan_mark_of_spawn(void);

#endif
