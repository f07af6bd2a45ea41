/* The NEON operations that pick and mix texels. The file that includes this has defined what
 * differs between 32-bit and 64-bit ARM: look_up, product, product_add, means and
 * window_corners.
 */
#ifndef RENDER_KERNELS_NEON_TEXELS_H
#define RENDER_KERNELS_NEON_TEXELS_H

#include "neon.h"

static ALWAYS_INLINE uint8x16_t mix_bytes(uint8x16_t from, uint8x16_t to, Weights weights)
{
    const Weights rest = WEIGHT_ONE - weights;
    return means(product_add(product(from, rest, false), to, weights, false),
                 product_add(product(from, rest, true), to, weights, true));
}

static ALWAYS_INLINE Pixels pixels_mix(Pixels from, Pixels to, Weights weights)
{
    return (Pixels){
        (Lanes)mix_bytes((uint8x16_t)from.blue_green, (uint8x16_t)to.blue_green, weights),
        (Lanes)mix_bytes((uint8x16_t)from.red_alpha, (uint8x16_t)to.red_alpha, weights)};
}

static inline Pixels pixels_pick(Pixels pixels, Lanes index)
{
    const uint8x16_t bytes = (uint8x16_t)byte_numbers(index, 2);
    return (Pixels){(Lanes)look_up((uint8x16_t)pixels.blue_green, bytes),
                    (Lanes)look_up((uint8x16_t)pixels.red_alpha, bytes)};
}

/* In both halves. */
static inline Weights weights_of_fractions(Lanes fractions)
{
    return vuzpq_u8((uint8x16_t)fractions, (uint8x16_t)fractions).val[1] >> (8 - WEIGHT_SHIFT);
}

/* Blue, green, red and alpha are channels 0 to 3. */
static ALWAYS_INLINE int16x8_t weigh_corners(const Planar corners[4], const Weights weights[4],
                                             int32_t channel)
{
    Lanes sum = {0};
    UNROLL
    for (int32_t i = 0; i < 4; i++) {
        const uint8x16_t bytes = channel < 2 ? corners[i].blue_green : corners[i].red_alpha;
        sum = i == 0 ? product(bytes, weights[i], channel % 2)
                     : product_add(sum, bytes, weights[i], channel % 2);
    }
    return (int16x8_t)vrshrq_n_u16(sum, WEIGHT_SHIFT);
}

static ALWAYS_INLINE Channels window_filter(const Lines *lines, size_t offset, Window window,
                                            Walk walk, Channels *glow)
{
    Planar corners[4];
    window_corners(lines, offset, window, walk, corners);
    const Weights along = weights_of_fractions(walk.along);
    const Weights across = weights_of_fractions(walk.across);
    const Lanes products = product(along, across, false);
    const Weights both = means(products, products), below = across - both;
    const Weights weights[] = {WEIGHT_ONE - along - below, along - both, below, both};
    const Lanes alpha = (Lanes)weigh_corners(corners, weights, 3);
    *glow = channels_of_lanes(vsliq_n_u16(alpha, alpha, 8));
    return (Channels){weigh_corners(corners, weights, 0), weigh_corners(corners, weights, 1),
                      weigh_corners(corners, weights, 2)};
}

/* Two columns at a time: mixes each one's two lines, then picks from them and mixes again. */
static ALWAYS_INLINE Square square_filter(const uint32_t *const windows[GROUP], const Ramps *ramps,
                                          const int16_t next_line[GROUP],
                                          const uint8_t next_weight[GROUP])
{
    Square square;
    uint8x16_t *const channels[] = {square.blue, square.green, square.red, square.alpha};
    UNROLL
    for (int32_t pair = 0; pair < GROUP / 2; pair++) {
        Lanes sums[2][4], fractions[2];
        UNROLL
        for (int32_t side = 0; side < 2; side++) {
            const int32_t i = 2 * pair + side;
            const uint8x8x4_t first = vld4_u8((const uint8_t *)windows[i]);
            const uint8x8x4_t next = vld4_u8((const uint8_t *)(windows[i] + next_line[i]));
            const uint8x8_t weight = vld1_dup_u8(&next_weight[i]);
            UNROLL
            for (int32_t c = 0; c < 4; c++)
                sums[side][c] =
                    vmlal_u8(vmull_u8(first.val[c], WEIGHT_ONE - weight), next.val[c], weight);
            fractions[side] = ramps_column(ramps, i) >> (LINE_LANE_SHIFT - WEIGHT_SHIFT);
        }
        const Weights weights =
            vtrnq_u8((uint8x16_t)fractions[0], (uint8x16_t)fractions[1]).val[0] & (WEIGHT_ONE - 1);
        const uint8x16_t numbers = ramps_numbers(ramps, pair);
        UNROLL
        for (int32_t c = 0; c < 4; c++) {
            const uint8x16_t lines = means(sums[0][c], sums[1][c]);
            channels[c][pair] =
                mix_bytes(look_up(lines, numbers), look_up(lines, numbers + 1), weights);
        }
        end_turn();
    }
    return square_transposed(square);
}

/* `lines` start at texel `corner`. `places` and `steps` have LINE_SHIFT fractional bits. */
static ALWAYS_INLINE Swatch swatch_of(const uint8_t *const lines[WINDOW_SIDE], Lanes firsts,
                                      const uint32_t places[GROUP], uint32_t corner,
                                      const uint32_t steps[GROUP])
{
    const uint8x16x2_t upper = vuzpq_u8(vld1q_u8(lines[0]), vld1q_u8(lines[1]));
    const uint8x16x2_t lower = vuzpq_u8(vld1q_u8(lines[2]), vld1q_u8(lines[3]));
    const uint8x16x2_t blue_red = vuzpq_u8(upper.val[0], lower.val[0]);
    const uint8x16x2_t green_alpha = vuzpq_u8(upper.val[1], lower.val[1]);
    return (Swatch){blue_red.val[0],
                    green_alpha.val[0],
                    blue_red.val[1],
                    green_alpha.val[1],
                    (lanes_of_positions(places) - lanes_splat(corner << LINE_LANE_SHIFT)) << 1,
                    lanes_of_positions(steps) << 1,
                    firsts};
}

/* In every texel. */
static inline bool swatch_has_alpha(const Swatch *swatch, uint32_t alpha)
{
    return bytes_are_zero(swatch->alpha ^ (uint8_t)alpha);
}

/* The look-ups widen the channels as they go. */
static ALWAYS_INLINE Channels swatch_take_row(Swatch *swatch, Channels *glow)
{
    swatch->numbers = vsriq_n_u16(swatch->numbers, swatch->places, LINE_LANE_SHIFT + 1);
    swatch->places = in_vector_register(swatch->places + swatch->steps);
    const uint8x16_t numbers = (uint8x16_t)swatch->numbers;
    const Lanes alpha = (Lanes)look_up(swatch->alpha, numbers);
    *glow = channels_of_lanes(vsliq_n_u16(alpha, alpha, 8));
    return (Channels){(int16x8_t)look_up(swatch->blue, numbers),
                      (int16x8_t)look_up(swatch->green, numbers),
                      (int16x8_t)look_up(swatch->red, numbers)};
}

#endif
