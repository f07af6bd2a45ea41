/* The vector loops for the squares of walls and panes. See vector_loops.h. */
#ifndef RENDER_KERNELS_VECTOR_WALLS_H
#define RENDER_KERNELS_VECTOR_WALLS_H

#include "vector_wall_light.h"

/* Texels are fetched down the columns, and turned into rows. */
static ALWAYS_INLINE Square wall_texels(const WallGroup *walls, const WallCarry *carry,
                                        uint32_t effects)
{
    const Ramps *ramps = (const Ramps *)carry->ramps;
    const uint32_t *const *windows = carry->windows;
    /* On a wall large enough to matter, neighbours share their texels. */
    UNROLL
    for (int32_t column = 0; column < GROUP; column += 2)
        __builtin_prefetch(somewhere_near(windows[column], 2 * GROUP));
    return effects & EFFECT_SMOOTH
               ? square_filter(windows, ramps, walls->next_line, walls->next_weight)
               : square_pick(windows, ramps);
}

/* The texels of a square: in the one, or with EFFECT_SWATCH in the other. */
typedef struct {
    Square square;
    Swatch swatch;
    uint32_t alpha; /* of the swatch's first texel */
} SquareSource;

/* A near wall needs no turning: its rows are picked straight from one window. */
static ALWAYS_INLINE void fetch_swatch(SquareSource *source, const WallGroup *walls, int32_t row)
{
    const uint32_t corner = (walls->swatch.start + row * walls->step[MIDDLE_COLUMN]) >> LINE_SHIFT;
    const uint32_t *line = in_register(walls->swatch.texels + corner);
    const uint8_t *lines[WINDOW_SIDE] = {(const uint8_t *)line};
    source->alpha = *line >> ALPHA_SHIFT;
    UNROLL
    for (int32_t i = 1; i < WINDOW_SIDE; i++) {
        line = in_register(line + walls->swatch.pitch);
        lines[i] = (const uint8_t *)line;
        __builtin_prefetch(somewhere_near(line, 2 * GROUP)); /* a neighbour has the first */
    }
    uint32_t places[GROUP];
    FOR_EACH_WORDS (i)
        words_store(places + i, words_at(walls->start + i, walls->step + i, row));
    source->swatch =
        swatch_of(lines, lanes_load_shorts(walls->swatch.firsts), places, corner, walls->step);
}

/* Rows are taken in order. */
static ALWAYS_INLINE Channels take_row(SquareSource *source, int32_t y, Channels *glow,
                                       uint32_t effects)
{
    if (!(effects & EFFECT_SWATCH)) {
        *glow = square_glow(&source->square, y);
        return square_color(&source->square, y);
    }
    const Channels color = swatch_take_row(&source->swatch, glow);
    if (effects & EFFECT_EVEN)
        *glow = channels_of_lanes(lanes_splat(source->alpha * 0x101));
    return color;
}

static ALWAYS_INLINE Pixels blend_pane(Channels color, Channels alpha, Channels light,
                                       Pixels haze_add, Pixels under, uint32_t effects)
{
    const Channels cover = channels_halve(alpha);
    Pixels lit = channels_narrow(channels_scale(color, light));
    if (effects & EFFECT_HAZE)
        lit = pixels_add(lit, channels_narrow(channels_scale(pixels_widen_bare(haze_add), cover)));
    return pixels_add(lit, pixels_behind(under, channels_rest(cover)));
}

/* Returns the light of the square below. */
static ALWAYS_INLINE Channels shade_square(SquareSource *source, const WallGroup *walls,
                                           WallCarry *carry, int32_t row, uint32_t *pixels,
                                           uint32_t effects)
{
    const Channels haze_keep = channels_of_lanes(lanes_load_shorts(walls->haze_keep));
    const Pixels haze_add = pixels_load(walls->haze_add);
    const Channels step = *carried(&carry->step);
    Channels light = *carried(&carry->light);
    /* Above the top, `down` wraps round to more than any height. */
    const Lanes height = lanes_load_shorts(walls->rows.bottom) - lanes_load_shorts(walls->rows.top);
    Lanes down = lanes_splat(row) - lanes_load_shorts(walls->rows.top);
    UNROLL
    for (int32_t y = 0; y < GROUP; y++) {
        Channels glow;
        const Channels color = take_row(source, y, &glow, effects);
        Pixels result = effects & EFFECT_BLEND
                            ? blend_pane(color, glow, light, haze_add, pixels_load(pixels), effects)
                            : shade(color, glow, light, haze_keep, haze_add, effects);
        if (effects & EFFECT_RAGGED) {
            result = pixels_select((Mask)(down >= height), pixels_load(pixels), result);
            down = in_vector_register(down + 1);
        }
        pixels_put(&pixels, result, BLOCK_PITCH);
        if (y % 2 == 0)
            continue;
        light = channels_add(light, step);
        if (effects & (EFFECT_BLEND | EFFECT_RAGGED))
            end_turn();
    }
    return light;
}

/* As shade_square would leave it. */
static inline Channels light_below(WallCarry *carry)
{
    const Channels twice = channels_add(*carried(&carry->step), *carried(&carry->step));
    return channels_add(channels_add(*carried(&carry->light), twice), twice);
}

static ALWAYS_INLINE void wall_loop(WallSweep sweep, uint32_t *first_row, uint32_t effects)
{
    for (GroupSet left = sweep.chosen; left; left &= left - 1) {
        const size_t i = lowest_group(left);
        const WallGroup *walls = &sweep.groups[i];
        WallCarry *carry = &sweep.carries[i];
        SquareSource source = {.square = wall_texels(walls, carry, effects)};
        *carried(&carry->light) =
            effects & EFFECT_BLEND && square_is_clear(&source.square)
                ? light_below(carry)
                : shade_square(&source, walls, carry, sweep.row, first_row + i * GROUP, effects);
        aim_columns(walls, carry, sweep.row + GROUP);
    }
}

static ALWAYS_INLINE void swatch_loop(WallSweep sweep, uint32_t *first_row, uint32_t effects)
{
    for (GroupSet left = sweep.chosen; left; left &= left - 1) {
        const size_t i = lowest_group(left);
        const WallGroup *walls = &sweep.groups[i];
        WallCarry *carry = &sweep.carries[i];
        uint32_t *pixels = first_row + i * GROUP;
        SquareSource source;
        fetch_swatch(&source, walls, sweep.row);
        Channels *light = carried(&carry->light);
        if (effects & EFFECT_GLOW && swatch_has_alpha(&source.swatch, 0))
            *light = shade_square(&source, walls, carry, sweep.row, pixels, effects & ~EFFECT_GLOW);
        else if (!(effects & EFFECT_BLEND) || !swatch_has_alpha(&source.swatch, source.alpha))
            *light = shade_square(&source, walls, carry, sweep.row, pixels, effects);
        else if (source.alpha > 0)
            *light = shade_square(&source, walls, carry, sweep.row, pixels, effects | EFFECT_EVEN);
        else
            *light = light_below(carry);
    }
}

static NEVER_INLINE void draw_smooth_walls(const WallSweep *sweep, uint32_t effects,
                                           uint32_t *first_row)
{
    FOR_WALL_MANNERS(effects, EFFECT_SMOOTH, wall_loop, *sweep, first_row);
}

static NEVER_INLINE void draw_near_walls(const WallSweep *sweep, uint32_t effects,
                                         uint32_t *first_row)
{
    FOR_WALL_MANNERS(effects, EFFECT_SWATCH, swatch_loop, *sweep, first_row);
}

static void draw_walls(const WallSweep *sweep, uint32_t effects, uint32_t *first_row)
{
    if (effects & EFFECT_SMOOTH)
        draw_smooth_walls(sweep, effects, first_row);
    else if (effects & EFFECT_SWATCH)
        draw_near_walls(sweep, effects, first_row);
    else
        FOR_WALL_MANNERS(effects, 0, wall_loop, *sweep, first_row);
}

#endif
