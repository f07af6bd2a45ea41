#include "sky.h"

#include <math.h>

#include "kernels/arithmetic.h"

/* The tangent of the highest elevation that a panorama reaches. Up to this its texels are square;
 * a taller picture is squeezed, so that more than its foot is seen. */
static const float MAX_TOP = 1.6f;

_Static_assert(SKY_SLICE + GROUP + 1 <= SKY_WRAP, "a slice may start at the end of a line");
_Static_assert(STRIP_WIDTH % SKY_SLICE == 0, "no slice lies in two strips");

/* In turns, clockwise from north. */
static double bearing_of_column(const Frame *frame, int32_t x)
{
    return frame->view->camera.heading / 360.0 +
           atan((x + 0.5 - frame->centre) / frame->focal) / (2 * M_PI);
}

void sky_set_up(Sky *sky, const Frame *frame)
{
    const Texture *texture = frame->view->sky;
    const int32_t max_length = texel_limit(2 * PI_F * frame->focal * SMOOTH_MAX_STEP);
    const bool shows = texture && frame->view->world->scene->has_sky;
    sky->level = shows ? texture_level(texture, max_length, IMAGE_MAX_SIDE) : NULL;
    if (!sky->level)
        return;
    const float top = min_f(2 * PI_F * (float)texture->height / (float)texture->width, MAX_TOP);
    sky->lines_per_row = (float)sky->level->lines / (top * frame->focal);

    const double units = (double)sky->level->length * (1 << LINE_SHIFT);
    const uint32_t origin = (LINE_BORDER << LINE_SHIFT) - (1 << (LINE_SHIFT - 1));
    double bearing = bearing_of_column(frame, 0);
    for (int32_t slice = 0; slice * SKY_SLICE < frame->width; slice++) {
        const double next = bearing_of_column(frame, (slice + 1) * SKY_SLICE);
        sky->positions[slice] = origin + (uint32_t)((bearing - floor(bearing)) * units);
        sky->steps[slice] = (uint32_t)((next - bearing) * units / SKY_SLICE);
        bearing = next;
    }
}

/* Above the panorama's top it is mirrored, which leaves no seam. */
static void choose_lines(Blit *blit, const Sky *sky, const Frame *frame, const Band *band)
{
    const float lines = (float)sky->level->lines;
    for (int32_t i = 0; i < blit->rows; i++) {
        const float rise = max_f(frame->horizon - (float)(band->box.y + i) - 0.5f, 0);
        const float down = fabsf(lines - fmodf(rise * sky->lines_per_row, 2 * lines)) - 0.5f;
        const int32_t position = (int32_t)(down * WEIGHT_ONE);
        blit->lines[i] =
            sky->level->texels + (position >> WEIGHT_SHIFT) * blit->pitch - LINE_BORDER;
        blit->next_weight[i] = position & (WEIGHT_ONE - 1);
    }
}

void sky_draw(const Sky *sky, const Frame *frame, const Band *band, int32_t left, int32_t right)
{
    const PixelBox box = band->box;
    if (!sky->level) {
        const Paint black = {right - left, box.height, frame->tint.add, .opacity = FACTOR_ONE};
        frame->kernels->paint(&black, band->block + left - box.x);
        return;
    }
    /* A panorama's texels are several pixels wide, so it is always filtered. */
    Blit blit = {
        .rows = box.height,
        .pitch = sky->level->pitch,
        .light = sample_of(frame->tint.keep, frame->tint.keep, frame->tint.keep),
        .haze_add = frame->tint.add,
        .opacity = FACTOR_ONE,
        .effects = EFFECT_SMOOTH | EFFECT_OPAQUE,
    };
    choose_lines(&blit, sky, frame, band);
    for (int32_t slice = left / SKY_SLICE; slice * SKY_SLICE < right; slice++) {
        blit.left = slice * SKY_SLICE - box.x;
        blit.right = blit.left + SKY_SLICE;
        blit.position = sky->positions[slice];
        blit.step = sky->steps[slice];
        const int32_t skipped = max_i32(left - box.x - blit.left, 0);
        blit.position += (skipped & -GROUP) * blit.step;
        blit.left += skipped;
        blit.right = min_i32(blit.right, right - box.x);
        frame->kernels->blit(&blit, band->block);
    }
}
