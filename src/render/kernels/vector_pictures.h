/* The vector loops for sprites, the sky and the overlay. See vector_loops.h. */
#ifndef RENDER_KERNELS_VECTOR_PICTURES_H
#define RENDER_KERNELS_VECTOR_PICTURES_H

#include "vector_shared.h"

/* Rows that show the same texels. An enlarged picture has several to a line, which is then fetched
 * and lit only once. */
typedef struct {
    const uint32_t *line;
    uint32_t next_weight;
    int32_t size; /* in pixels of the block */
} LineRun;

/* What is the same for all of a Blit. */
typedef struct {
    Channels light, glow_light, haze, opacity;
    Pixels solid_haze;
    ptrdiff_t ahead, glow_offset;
    int32_t pitch;
    bool can_hide;
} Brush;

/* One group of columns: where they lie on each line, and which of them show. */
typedef struct {
    size_t offset;
    Lanes lanes;
    Mask shown;
} Columns;

static ALWAYS_INLINE void blit_run(const Brush *brush, Columns columns, LineRun run,
                                   uint32_t *pixels, uint32_t effects)
{
    const uint32_t *window = run.line + columns.offset, *end = pixels + run.size;
    __builtin_prefetch(somewhere_near(window, brush->ahead));
    Pixels texels = line_texels(window, columns.lanes, brush->pitch, run.next_weight, effects);
    if (!(effects & EFFECT_OPAQUE)) {
        texels = pixels_keep(columns.shown, texels);
        if (pixels_are_clear(texels))
            return;
    }
    Pixels source = pixels_lit(texels, brush->light);
    if (effects & EFFECT_GLOW) {
        const Pixels glow = line_texels(window + brush->glow_offset, columns.lanes, brush->pitch,
                                        run.next_weight, effects);
        source =
            pixels_add(source, pixels_lit(pixels_keep(columns.shown, glow), brush->glow_light));
    }
    if (effects & EFFECT_OPAQUE || (brush->can_hide && pixels_are_solid(texels))) {
        source = pixels_add(source, brush->solid_haze);
        do
            pixels_store(pixels, source);
        while (!(effects & EFFECT_SMOOTH) && (pixels += BLOCK_PITCH) < end);
        return;
    }
    const Channels cover = channels_scale(channels_halve(pixels_glow(texels)), brush->opacity);
    const Channels rest = channels_rest(cover);
    source = pixels_add(source, channels_narrow(channels_scale(brush->haze, cover)));
    do
        pixels_store(pixels, pixels_add(source, pixels_behind(pixels_load(pixels), rest)));
    while (!(effects & EFFECT_SMOOTH) && (pixels += BLOCK_PITCH) < end);
}

static ALWAYS_INLINE Brush brush_of(const Blit *blit)
{
    return (Brush){channels_splat(blit->light),
                   channels_splat(blit->glow_light),
                   pixels_widen(pixels_splat(blit->haze_add)),
                   channels_of_lanes(lanes_splat(blit->opacity)),
                   pixels_splat(blit->haze_add),
                   blit->lines[blit->rows - 1] - blit->lines[0] + blit->pitch, /* a band */
                   blit->glow_offset,
                   blit->pitch,
                   blit->opacity == FACTOR_ONE};
}

static ALWAYS_INLINE Columns columns_at(const Blit *blit, uint32_t position, Mask shown)
{
    return (Columns){position >> LINE_SHIFT,
                     lanes_ramp(lane_start(position), lane_step(blit->step)), shown};
}

/* For a group that the edge of a step or a lintel crosses. */
static __attribute__((noinline)) void blit_cut_group(const Blit *blit, const GroupRows *clip,
                                                     uint32_t position, int32_t x,
                                                     uint32_t *first_row)
{
    const Brush brush = brush_of(blit);
    const Mask inside = mask_between(blit->left - x, blit->right - x);
    for (int32_t y = 0; y < blit->rows; y++) {
        const Mask shown = mask_both(inside, mask_spanning(clip, blit->top + y, blit->top + y + 1));
        if (!mask_is_empty(shown))
            blit_run(&brush, columns_at(blit, position, shown),
                     (LineRun){blit->lines[y], blit->next_weight[y], BLOCK_PITCH},
                     first_row + y * BLOCK_PITCH + x,
                     blit->effects & (EFFECT_SMOOTH | EFFECT_GLOW));
    }
}

static ALWAYS_INLINE void blit_loop(const Blit *blit, uint32_t *first_row, uint32_t effects)
{
    LineRun runs[BAND_ROWS], *end = runs;
    for (int32_t y = 0; y < blit->rows; y++) {
        if (effects & EFFECT_SMOOTH || y == 0 || blit->lines[y] != blit->lines[y - 1])
            *end++ = (LineRun){blit->lines[y], blit->next_weight[y], 0};
        end[-1].size += BLOCK_PITCH;
    }
    const Brush brush = brush_of(blit);
    const int32_t left = blit->left, right = blit->right;
    const int32_t top = blit->top, bottom = top + blit->rows;
    uint32_t position = blit->position;
    for (int32_t x = left & -GROUP; x < right; x += GROUP, position += GROUP * blit->step) {
        Mask shown = (Mask)lanes_splat(UINT32_MAX);
        if (x < left || x + GROUP > right)
            shown = mask_between(left - x, right - x);
        if (blit->clips) {
            const GroupRows *clip = &blit->clips[(x >> GROUP_SHIFT) - (left >> GROUP_SHIFT)];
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
        const Columns columns = columns_at(blit, position, shown);
        uint32_t *pixels = first_row + x;
        for (const LineRun *run = runs; run < end; pixels += run->size, run++)
            blit_run(&brush, columns, *run, pixels, effects);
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

static void draw_paint(const Paint *source, uint32_t *corner)
{
    const Paint paint = *source;
    const Channels color = pixels_widen(pixels_splat(paint.color));
    const Channels opacity = channels_of_lanes(lanes_splat(paint.opacity));
    for (int32_t y = 0; y < paint.rows; y++, corner += BLOCK_PITCH) {
        const uint8_t *coverage = paint.coverage ? paint.coverage + y * paint.coverage_pitch : NULL;
        int32_t x = 0;
        for (; x + GROUP <= paint.width; x += GROUP) {
            Channels factor = opacity;
            if (coverage)
                factor = channels_scale(
                    channels_of_lanes(lanes_load_bytes(coverage + x) * 0x101 >> 1), opacity);
            const Channels under = pixels_widen(pixels_load(corner + x));
            pixels_store(corner + x, channels_narrow(channels_lerp(under, color, factor)));
        }
        for (; x < paint.width; x++)
            corner[x] = paint_pixel(&paint, coverage, x, corner[x]);
    }
}

#endif
