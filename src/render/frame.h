/* What every stage knows about the frame being drawn, and the band that it draws into. */
#ifndef RENDER_FRAME_H
#define RENDER_FRAME_H

#include "box.h"
#include "cub3d/render/view.h"
#include "kernels.h"

/* A thread draws an area at a time: part of one strip, in whole bands. */
enum { AREA_MAX_ROWS = 136 * BAND_ROWS };

/* Fog beneath the screen's tint. Colours are blue, green and red, from 0 to 255. */
typedef struct {
    float per_depth; /* 0 for no fog */
    float clear[3];  /* what the tint adds, and a half for rounding */
    float thick[3];  /* what full fog adds to that */
    float keep;      /* of a colour, where there is no fog */
} FogBlend;

typedef struct {
    const Kernels *kernels;
    const View *view;
    uint64_t number;       /* from 1 */
    int32_t width, height; /* of the upright picture */
    int32_t rows;          /* the height, rounded up to whole bands */

    /* The camera. The pixel at x, y has its centre at x + 1/2, y + 1/2. */
    Vec2 origin;
    float forward_x, forward_y; /* a unit vector; to the right is -forward_y, forward_x */
    float focal;                /* pixels that one cell covers at a depth of one cell */
    float centre, horizon;      /* where on the screen `forward` points */
    float eye_height;
    bool is_over_roof; /* the eye is outside, above a wall or a building */

    float reach;   /* beyond this depth, every surface looks the same */
    float highest; /* the top of the tallest thing under the sky */

    int16_t brightness;
    FogBlend fog;
    Haze tint; /* all the haze there is at no distance */
    /* A rectangle of the overlay that covers everything, as behind a menu, costs nothing as part of
     * the tint. The images before it are drawn through `veil_haze`. */
    const OverlayItem *veil; /* or NULL */
    Haze veil_haze;
    uint32_t effects; /* that every wall and plane needs */
} Frame;

/* Up to STRIP_WIDTH by BAND_ROWS pixels of the picture, composed in a block. */
typedef struct {
    PixelBox box;
    uint32_t *block; /* rows are BLOCK_PITCH apart */
} Band;

/* `frame` starts zeroed but for its kernels. */
void frame_begin(Frame *frame, const View *view, int32_t width, int32_t height);

/* 0 to 1. */
static inline float fog_at(const FogBlend *fog, float depth)
{
    return min_f(depth * fog->per_depth, 1);
}

static inline uint32_t fog_add(const FogBlend *fog, float share)
{
    return (uint32_t)((int32_t)(fog->clear[0] + fog->thick[0] * share) |
                      (int32_t)(fog->clear[1] + fog->thick[1] * share) << 8 |
                      (int32_t)(fog->clear[2] + fog->thick[2] * share) << 16);
}

static inline int32_t fog_keep(const FogBlend *fog, float share)
{
    return (int32_t)((1 - share) * fog->keep);
}

static inline Haze frame_haze_at(const Frame *frame, float depth)
{
    if (frame->fog.per_depth == 0)
        return frame->tint;
    const float share = fog_at(&frame->fog, depth);
    return (Haze){fog_add(&frame->fog, share), (int16_t)fog_keep(&frame->fog, share)};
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

/* Fills whole groups of a row of the block. */
static inline void block_fill(uint32_t *pixels, int32_t count, uint32_t color)
{
    for (const uint32_t *end = pixels + count; pixels < end; pixels += GROUP)
        for (int32_t i = 0; i < GROUP; i++)
            pixels[i] = color;
}

#endif
