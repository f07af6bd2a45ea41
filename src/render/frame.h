/* What every stage knows about the frame being drawn, and the band that it draws into. */
#ifndef RENDER_FRAME_H
#define RENDER_FRAME_H

#include "box.h"
#include "cub3d/render/view.h"
#include "kernels.h"

typedef struct {
    const Kernels *kernels;
    const View *view;
    int32_t width, height; /* of the upright picture */

    /* The camera. The pixel at x, y has its centre at x + 1/2, y + 1/2. */
    Vec2 origin;
    float forward_x, forward_y; /* a unit vector; to the right is -forward_y, forward_x */
    float focal;                /* pixels that one cell covers at a depth of one cell */
    float centre, horizon;      /* where on the screen `forward` points */
    float eye_height;

    int16_t brightness;
    Haze tint;        /* all the haze there is at no distance */
    uint32_t effects; /* that every wall and plane needs */

    Fixed *depths; /* of the wall in each column, to the end of the last group */
} Frame;

/* Up to STRIP_WIDTH by BAND_ROWS pixels of the picture, composed in a block. */
typedef struct {
    PixelBox box;
    uint32_t *block; /* rows are BLOCK_PITCH apart */
} Band;

/* Everything but `kernels` and `depths`. */
void frame_begin(Frame *frame, const View *view, int32_t width, int32_t height);

Haze frame_fog_at(const Frame *frame, float depth);

static inline Haze frame_haze_at(const Frame *frame, float depth)
{
    return frame->view->fog.distance > 0 ? frame_fog_at(frame, depth) : frame->tint;
}

/* The first pixel whose centre is at or after `edge`, from 0 to `limit`. */
static inline int32_t pixel_after(float edge, int32_t limit)
{
    const float clamped = clamp_f(edge - 0.5f, 0, (float)limit);
    const int32_t whole = (int32_t)clamped;
    return whole + ((float)whole < clamped);
}

static inline uint32_t *band_row(const Band *band, int32_t y)
{
    return band->block + (y - band->box.y) * BLOCK_PITCH;
}

#endif
