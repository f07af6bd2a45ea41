/* The vector loops for sprites, the sky and the overlay. See vector_loops.h. */
#ifndef RENDER_KERNELS_VECTOR_PICTURES_H
#define RENDER_KERNELS_VECTOR_PICTURES_H

#include "vector_shared.h"

/* What is the same for all of a Blit. */
typedef struct {
    Channels light, glow_light, haze, opacity;
    Pixels solid_haze;
    ptrdiff_t ahead, glow_offset;
    int32_t pitch;
    bool can_hide;
} BlitConstants;

/* One group of columns: where they lie on each line, and which of them show. */
typedef struct {
    size_t offset;
    Lanes index;
    Weights weights; /* of the texel after, when smooth */
    Mask shown;
} Columns;

/* Rows that lie on the same line. An enlarged picture has several to a line, which is then fetched
 * and lit only once. */
typedef struct {
    const uint32_t *line;
    int32_t rows;
} LineRun;

static ALWAYS_INLINE Pixels line_texels(const uint32_t *window, const Columns *columns,
                                        uint32_t effects)
{
    const Pixels line = pixels_load(window);
    Pixels texels = pixels_pick(line, columns->index);
    if (effects & EFFECT_SMOOTH)
        texels = pixels_mix(texels, pixels_pick(line, columns->index + 1), columns->weights);
    return effects & EFFECT_OPAQUE ? texels : pixels_keep(columns->shown, texels);
}

static ALWAYS_INLINE Pixels lit_texels(const BlitConstants *brush, const Columns *columns,
                                       const uint32_t *window, Pixels texels, uint32_t effects)
{
    const Pixels lit = pixels_lit(texels, brush->light);
    if (!(effects & EFFECT_GLOW))
        return lit;
    const Pixels glow = line_texels(window + brush->glow_offset, columns, effects);
    return pixels_add(lit, pixels_lit(glow, brush->glow_light));
}

static ALWAYS_INLINE Channels cover_of(const BlitConstants *brush, Pixels texels)
{
    return channels_scale(channels_halve(pixels_glow(texels)), brush->opacity);
}

/* Lays `lit`, and `haze` as far as it covers, over some rows. */
static ALWAYS_INLINE void cover_rows(uint32_t *pixels, int32_t rows, Pixels lit, Channels haze,
                                     Channels cover)
{
    const Pixels source = pixels_add(lit, channels_narrow(channels_scale(haze, cover)));
    const Channels rest = channels_rest(cover);
    const uint32_t *end = pixels + rows * BLOCK_PITCH;
    do
        pixels_put(&pixels, pixels_add(source, pixels_behind(pixels_load(pixels), rest)),
                   BLOCK_PITCH);
    while (pixels < end);
}

static ALWAYS_INLINE void sharp_runs(const BlitConstants *brush, Columns columns,
                                     const LineRun *run, const LineRun *end, uint32_t *pixels,
                                     uint32_t effects)
{
    for (; run < end; pixels += run->rows * BLOCK_PITCH, run++) {
        const uint32_t *window = run->line + columns.offset;
        __builtin_prefetch(somewhere_near(window, brush->ahead));
        const Pixels texels = line_texels(window, &columns, effects);
        if (pixels_are_clear(texels))
            continue;
        const Pixels lit = lit_texels(brush, &columns, window, texels, effects);
        if (!brush->can_hide || !pixels_are_solid(texels)) {
            cover_rows(pixels, run->rows, lit, brush->haze, cover_of(brush, texels));
            continue;
        }
        const Pixels solid = pixels_add(lit, brush->solid_haze);
        uint32_t *next = pixels;
        int32_t rows = run->rows;
        do
            pixels_put(&next, solid, BLOCK_PITCH);
        while (--rows > 0);
    }
}

/* Lit colours, beneath their alpha unless the picture is opaque. */
static ALWAYS_INLINE Pixels smooth_line(const BlitConstants *brush, const Columns *columns,
                                        const uint32_t *line, uint32_t effects)
{
    const uint32_t *window = line + columns->offset;
    __builtin_prefetch(somewhere_near(window, brush->ahead));
    const Pixels texels = line_texels(window, columns, effects);
    if (effects & EFFECT_OPAQUE)
        return pixels_lit(texels, brush->light);
    if (pixels_are_clear(texels))
        return texels;
    return pixels_add(lit_texels(brush, columns, window, texels, effects),
                      pixels_and(texels, UINT32_MAX << ALPHA_SHIFT));
}

/* Each row lies between two lines. The lower is kept, as it is mostly the next run's upper. */
static ALWAYS_INLINE void smooth_runs(const BlitConstants *brush, Columns columns,
                                      const LineRun *run, const LineRun *end,
                                      const uint8_t *weights, uint32_t *pixels, uint32_t effects)
{
    const uint32_t *kept = NULL;
    Pixels lower = pixels_splat(0);
    for (; run < end; run++) {
        const Pixels upper =
            run->line == kept ? lower : smooth_line(brush, &columns, run->line, effects);
        kept = run->line + brush->pitch;
        lower = smooth_line(brush, &columns, kept, effects);
        const uint8_t *stop = weights + run->rows;
        if (effects & EFFECT_OPAQUE ||
            (brush->can_hide && pixels_are_solid(upper) && pixels_are_solid(lower))) {
            const Pixels from = pixels_and(upper, color_of(UINT32_MAX));
            const Pixels to = pixels_and(lower, color_of(UINT32_MAX));
            do
                pixels_put(
                    &pixels,
                    pixels_add(pixels_mix(from, to, weights_splat(*weights)), brush->solid_haze),
                    BLOCK_PITCH);
            while (++weights < stop);
        } else if (pixels_are_clear(pixels_add(upper, lower))) {
            weights = stop;
            pixels += run->rows * BLOCK_PITCH;
        } else {
            for (; weights < stop; weights++, pixels += BLOCK_PITCH) {
                const Pixels mixed = pixels_mix(upper, lower, weights_splat(*weights));
                cover_rows(pixels, 1, pixels_and(mixed, color_of(UINT32_MAX)), brush->haze,
                           cover_of(brush, mixed));
            }
        }
    }
}

static ALWAYS_INLINE BlitConstants brush_of(const Blit *blit)
{
    return (BlitConstants){channels_splat(blit->light),
                           channels_splat(blit->glow_light),
                           pixels_widen(pixels_splat(blit->haze_add)),
                           channels_of_lanes(lanes_splat(blit->opacity)),
                           pixels_splat(blit->haze_add),
                           blit->lines[blit->rows - 1] - blit->lines[0] + blit->pitch, /* a band */
                           blit->glow_offset,
                           blit->pitch,
                           blit->opacity == FACTOR_ONE};
}

static ALWAYS_INLINE Columns columns_at(uint32_t position, uint32_t step, Mask shown)
{
    const Lanes lanes = lanes_ramp(lane_start(position), lane_step(step));
    return (Columns){position >> LINE_SHIFT, lanes >> LINE_LANE_SHIFT,
                     weights_of(lanes_weight(lanes, LINE_LANE_SHIFT)), shown};
}

/* For a group that the edge of a step or a lintel crosses. */
static NEVER_INLINE void blit_cut_group(const Blit *blit, const GroupRows *clip, uint32_t position,
                                        int32_t x, uint32_t *first_row)
{
    const BlitConstants brush = brush_of(blit);
    const Mask inside = mask_between(blit->left - x, blit->right - x);
    const uint32_t glow = blit->effects & EFFECT_GLOW;
    for (int32_t y = 0; y < blit->rows; y++) {
        const Mask shown = mask_both(inside, mask_spanning(clip, blit->top + y, blit->top + y + 1));
        if (mask_is_empty(shown))
            continue;
        const Columns columns = columns_at(position, blit->step, shown);
        const LineRun run = {blit->lines[y], 1};
        uint32_t *pixels = first_row + y * BLOCK_PITCH + x;
        if (blit->effects & EFFECT_SMOOTH)
            smooth_runs(&brush, columns, &run, &run + 1, blit->next_weight + y, pixels,
                        EFFECT_SMOOTH | glow);
        else
            sharp_runs(&brush, columns, &run, &run + 1, pixels, glow);
    }
}

static ALWAYS_INLINE void blit_loop(const Blit *blit, uint32_t *first_row, uint32_t effects)
{
    LineRun runs[BAND_ROWS], *end = runs + 1;
    runs[0] = (LineRun){blit->lines[0], 1};
    for (int32_t y = 1; y < blit->rows; y++) {
        if (blit->lines[y] == end[-1].line)
            end[-1].rows++;
        else
            *end++ = (LineRun){blit->lines[y], 1};
    }
    const BlitConstants brush = brush_of(blit);
    const int32_t left = blit->left, right = blit->right;
    const int32_t top = blit->top, bottom = top + blit->rows;
    const uint32_t step = blit->step;
    const GroupRows *clips = effects & EFFECT_OPAQUE ? NULL : blit->clips;
    uint32_t position = blit->position;
    for (int32_t x = left & -GROUP; x < right; x += GROUP, position += GROUP * step) {
        Mask shown = (Mask)lanes_splat(UINT32_MAX);
        if (x < left || x + GROUP > right)
            shown = mask_between(left - x, right - x);
        if (clips) {
            const GroupRows *clip = clips++;
            const Mask whole = mask_spanning(clip, top, bottom);
            if (!mask_is_empty(mask_without(shown, whole))) {
                shown = mask_both(shown, mask_reaching(clip, top, bottom));
                if (mask_is_empty(shown))
                    continue;
                if (!mask_is_empty(mask_without(shown, whole))) {
                    blit_cut_group(blit, clip, position, x, first_row);
                    continue;
                }
            }
        }
        const Columns columns = columns_at(position, step, shown);
        if (effects & EFFECT_SMOOTH)
            smooth_runs(&brush, columns, runs, end, blit->next_weight, first_row + x, effects);
        else
            sharp_runs(&brush, columns, runs, end, first_row + x, effects);
    }
}

static void draw_blit(const Blit *blit, uint32_t *first_row)
{
    if (blit->effects & EFFECT_OPAQUE)
        blit_loop(blit, first_row, EFFECT_OPAQUE | EFFECT_SMOOTH);
    else if (blit->effects & EFFECT_SMOOTH)
        blit_loop(blit, first_row, EFFECT_SMOOTH | (blit->effects & EFFECT_GLOW));
    else if (blit->effects & EFFECT_GLOW)
        blit_loop(blit, first_row, EFFECT_GLOW);
    else
        blit_loop(blit, first_row, 0);
}

/* Up to eight bytes of a mask, and then zeros. `before` is how many may be read in front. */
static inline uint64_t coverage_at(const uint8_t *coverage, int32_t count, int32_t before)
{
    uint64_t bytes = 0;
    if (count >= GROUP) {
        memcpy(&bytes, coverage, sizeof bytes);
    } else if (before > 0) {
        memcpy(&bytes, coverage + count - GROUP, sizeof bytes);
        bytes >>= 8 * (GROUP - count);
    } else {
        while (count-- > 0)
            bytes = bytes << 8 | coverage[count];
    }
    return bytes;
}

/* A group at a time from the top down, so that rows which are alike share the work. The last group
 * leaves the pixels beyond the rectangle as they were. */
static void draw_paint(const Paint *source, uint32_t *corner)
{
    const Paint paint = *source;
    const Channels color = pixels_widen(pixels_splat(paint.color));
    const Lanes opacity = lanes_splat(paint.opacity);
    const int32_t alike = paint.coverage_pitch == 0 ? paint.rows : 1;
    for (int32_t x = 0; x < paint.width; x += GROUP) {
        const int32_t count = paint.width - x;
        if (!paint.coverage) {
            const Lanes cover = count < GROUP ? opacity & (Lanes)mask_between(0, count) : opacity;
            cover_rows(corner + x, paint.rows, pixels_splat(0), color, channels_of_lanes(cover));
            continue;
        }
        for (int32_t y = 0; y < paint.rows; y += alike) {
            const uint64_t bytes =
                coverage_at(paint.coverage + y * paint.coverage_pitch + x, count, x);
            if (bytes != 0)
                cover_rows(corner + y * BLOCK_PITCH + x, alike, pixels_splat(0), color,
                           channels_scale(channels_of_lanes(lanes_of_bytes(bytes) * 0x101 >> 1),
                                          channels_of_lanes(opacity)));
        }
    }
}

#endif
