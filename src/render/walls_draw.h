/* Drawing a strip's walls and panes into its bands, from the top down. */
#ifndef RENDER_WALLS_DRAW_H
#define RENDER_WALLS_DRAW_H

#include "visible.h"

enum { WALL_LIGHT_SHIFTS = WALL_LIGHT_MAX_SHIFT - WALL_LIGHT_MIN_SHIFT + 1 };

/* The groups that have wall in some of eight rows, and those that have it in all of them. */
typedef struct {
    GroupSet touched, covered;
} SquareSets;

/* The first piece of each group, or the second, and so on. The sets spare a band any search. */
typedef struct {
    const WallGroup *groups;
    GroupSet by_shift[WALL_LIGHT_SHIFTS], by_panes[MAX_PANES_DEEP + 1], glowing, smooth, swatched;
    /* From the eight rows above the area, which count as bare. */
    SquareSets squares[AREA_MAX_ROWS / GROUP + 2];
    WallCarry carries[STRIP_GROUPS];
} WallLayer;

/* One for each thread. */
typedef struct {
    int32_t top;
    int32_t layer_count;
    int32_t panes_deep;                     /* the most that lie one behind another */
    Rows rows_of_depth[MAX_PANES_DEEP + 1]; /* that walls reach, then each depth of panes */
    WallLayer layers[GROUP_MAX_WALLS];
} WallBrush;

void walls_begin(WallBrush *brush, const Visible *visible, PixelBox area);

/* With `panes` 0, draws the walls over the planes. With 1 it blends in the nearest panes, with 2
 * those behind them, and so on. */
void walls_draw(WallBrush *brush, const Frame *frame, const Band *band, int32_t panes);

#endif
