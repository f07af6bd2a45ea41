/* Drawing an Overlay into bands. */
#ifndef RENDER_OVERLAY_DRAW_H
#define RENDER_OVERLAY_DRAW_H

#include "frame.h"

/* The stretch of the list that holds every item reaching into one band. */
typedef struct {
    size_t first, end;
} ItemRange;

/* Fills in a range for each band of `area`, which starts at the top of one. */
void overlay_find_ranges(const Overlay *overlay, PixelBox area, ItemRange *ranges);
void overlay_draw(const Frame *frame, const Band *band, ItemRange range);

#endif
