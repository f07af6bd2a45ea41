/* The operations of vector_loops.h that are the same in NEON on 32-bit and 64-bit ARM, but for
 * those of neon_texels.h.
 *
 * Each channel has a register of its own, so alpha costs nothing where it is not used. */
#ifndef RENDER_KERNELS_NEON_H
#define RENDER_KERNELS_NEON_H

#include <arm_neon.h>
#include <string.h>

#include "arithmetic.h"

typedef uint16x8_t Lanes;
typedef uint16x8_t Mask;
typedef uint32x4_t Words;
typedef int16x8_t SamplePair;

typedef struct {
    uint16x8_t blue_green, red_alpha;
} Pixels;

typedef struct __attribute__((may_alias)) {
    int16x8_t blue, green, red;
} Channels;

typedef struct {
    Lanes along, across;
} Walk;

typedef struct __attribute__((may_alias)) {
    Lanes starts, steps;
} Ramps;

typedef uint8x16_t Weights;

/* Eight texels, a channel to each half of a register. */
typedef struct {
    uint8x16_t blue_green, red_alpha;
} Planar;

/* Two rows to a register. */
typedef struct {
    uint8x16_t blue[4], green[4], red[4], alpha[4];
} Square;

typedef struct {
    uint8x16_t blue, green, red, alpha;
    Lanes places, steps; /* the top two bits are the number of a texel on its line */
    Lanes numbers;       /* in the look-up tables, below a byte that is in none */
} Swatch;

/* Lanes, walks and masks */

static inline Lanes lanes_splat(uint32_t value)
{
    return vdupq_n_u16((uint16_t)value);
}

static inline Lanes lanes_ramp(uint32_t start, uint32_t step)
{
    return lanes_splat(start) + lanes_splat(step) * (Lanes){0, 1, 2, 3, 4, 5, 6, 7};
}

static inline Lanes low_halves(uint32x4_t first, uint32x4_t second)
{
    return vuzpq_u16((Lanes)first, (Lanes)second).val[0];
}

static inline Lanes lanes_load(const int32_t *values)
{
    return low_halves((uint32x4_t)vld1q_s32(values), (uint32x4_t)vld1q_s32(values + 4));
}

static inline Lanes lanes_load_shorts(const int16_t *rows)
{
    return (Lanes)vld1q_s16(rows);
}

static inline Lanes lanes_of_bytes(uint64_t bytes)
{
    return vmovl_u8(vcreate_u8(bytes));
}

static inline Words words_least(Words a, Words b)
{
    return vminq_u32(a, b);
}

/* With WALL_LIGHT_LANE_SHIFT fractional bits, and kept within the storey. */
static inline Lanes lanes_of_light_places(const int32_t places[GROUP])
{
    return vcombine_u16(vqshrun_n_s32(vld1q_s32(places), WALL_LIGHT_DROPPED_BITS),
                        vqshrun_n_s32(vld1q_s32(places + 4), WALL_LIGHT_DROPPED_BITS));
}

/* For numbers below 256. */
static inline bool lanes_are_alike(Lanes lanes)
{
    const uint64_t bytes = vget_lane_u64((uint64x1_t)vmovn_u16(lanes), 0);
    return bytes == (bytes << 8 | bytes >> 56);
}

/* The low 16 bits of coordinates along a line, once cut to LINE_LANE_SHIFT fractional bits. */
static inline Lanes lanes_of_positions(const uint32_t positions[GROUP])
{
    return vcombine_u16(vshrn_n_u32(vld1q_u32(positions), LINE_DROPPED_BITS),
                        vshrn_n_u32(vld1q_u32(positions + 4), LINE_DROPPED_BITS));
}

static inline void ramps_set_steps(Ramps *ramps, const uint32_t steps[GROUP])
{
    ramps->steps = lanes_of_positions(steps);
}

static inline void ramps_set_starts(Ramps *ramps, const uint32_t starts[GROUP])
{
    ramps->starts = lanes_of_positions(starts) & ((1 << LINE_LANE_SHIFT) - 1);
}

/* Stops gcc from loading lanes one by one, or working them out afresh. */
static inline Lanes in_vector_register(Lanes lanes)
{
    __asm__("" : "+w"(lanes));
    return lanes;
}

/* Each processor has its own. */
static inline Lanes lane_splat(Lanes lanes, int32_t lane);

static ALWAYS_INLINE Lanes ramps_column(const Ramps *ramps, int32_t column)
{
    return lane_splat(in_vector_register(ramps->starts), column) +
           lane_splat(in_vector_register(ramps->steps), column) * lanes_ramp(0, 1);
}

/* In each lane, the numbers of the first two bytes of item `index`. */
static inline Lanes byte_numbers(Lanes index, uint16_t size)
{
    return vmulq_n_u16(index, size * 0x0101) + 0x0100;
}

/* The numbers of texels in a window, from coordinates with PLANE_LANE_SHIFT fractional bits. */
static inline Lanes window_numbers(Lanes along, Lanes across)
{
    return vsriq_n_u16(across, along, 2) >> (PLANE_LANE_SHIFT - 2);
}

static inline Walk walk_splat(uint32_t along, uint32_t across)
{
    return (Walk){lanes_splat(along), lanes_splat(across)};
}

static inline Walk walk_add(Walk a, Walk b)
{
    return (Walk){a.along + b.along, a.across + b.across};
}

static inline Mask mask_above(const int32_t values[GROUP], int32_t limit)
{
    return low_halves(vcgtq_s32(vld1q_s32(values), vdupq_n_s32(limit)),
                      vcgtq_s32(vld1q_s32(values + 4), vdupq_n_s32(limit)));
}

static inline Mask mask_both(Mask a, Mask b)
{
    return a & b;
}

static inline Mask mask_without(Mask mask, Mask removed)
{
    return mask & ~removed;
}

static inline bool mask_is_empty(Mask mask)
{
    return vget_lane_u64((uint64x1_t)vmovn_u16(mask), 0) == 0;
}

/* Pairs of light samples */

static inline SamplePair pair_load(const LightSample *samples)
{
    return vld1q_s16((const int16_t *)samples);
}

static inline SamplePair pair_multiply(SamplePair pair, SamplePair factors)
{
    return vqrdmulhq_s16(pair, factors);
}

static inline SamplePair pair_scale(SamplePair pair, int16_t factor)
{
    return vqrdmulhq_s16(pair, vdupq_n_s16(factor));
}

static inline SamplePair pair_least(SamplePair a, SamplePair b)
{
    return vminq_s16(a, b);
}

static inline SamplePair pair_second(SamplePair pair)
{
    return vextq_s16(pair, pair, 4);
}

/* Transposing */

/* Each of the four holds two rows of an 8 by 8 square, their items alternating. Afterwards each
 * holds two columns, one after the other. */
static ALWAYS_INLINE void transpose_bytes(uint8x16_t pairs[4])
{
    const uint16x8x2_t upper = vzipq_u16((uint16x8_t)pairs[0], (uint16x8_t)pairs[1]);
    const uint16x8x2_t lower = vzipq_u16((uint16x8_t)pairs[2], (uint16x8_t)pairs[3]);
    UNROLL
    for (int32_t i = 0; i < 2; i++) {
        const uint32x4x2_t both = vzipq_u32((uint32x4_t)upper.val[i], (uint32x4_t)lower.val[i]);
        pairs[2 * i] = (uint8x16_t)both.val[0];
        pairs[2 * i + 1] = (uint8x16_t)both.val[1];
    }
}

static ALWAYS_INLINE Square square_transposed(Square square)
{
    transpose_bytes(square.blue);
    transpose_bytes(square.green);
    transpose_bytes(square.red);
    transpose_bytes(square.alpha);
    return square;
}

/* The high bytes of two columns' ramps, alternating. */
static ALWAYS_INLINE uint8x16_t ramps_pair(const Ramps *ramps, int32_t pair)
{
    return vtrnq_u8((uint8x16_t)ramps_column(ramps, 2 * pair),
                    (uint8x16_t)ramps_column(ramps, 2 * pair + 1))
        .val[1];
}

/* Where those columns' texels lie in a register that has eight of one, then eight of the other. */
static ALWAYS_INLINE uint8x16_t ramps_numbers(const Ramps *ramps, int32_t pair)
{
    return ramps_pair(ramps, pair) >> (LINE_LANE_SHIFT - 8) | (uint8x16_t)lanes_splat(GROUP << 8);
}

static inline bool bytes_are_zero(uint8x16_t bytes)
{
    return vget_lane_u64((uint64x1_t)vqmovn_u16((uint16x8_t)bytes), 0) == 0;
}

static ALWAYS_INLINE bool square_is_clear(const Square *square)
{
    const uint8x16_t *alpha = square->alpha;
    return bytes_are_zero(alpha[0] | alpha[1] | alpha[2] | alpha[3]);
}

static ALWAYS_INLINE int16x8_t square_row(const uint8x16_t pairs[4], int32_t y)
{
    return (int16x8_t)vmovl_u8(y % 2 ? vget_high_u8(pairs[y / 2]) : vget_low_u8(pairs[y / 2]));
}

static ALWAYS_INLINE Channels square_color(const Square *square, int32_t y)
{
    return (Channels){square_row(square->blue, y), square_row(square->green, y),
                      square_row(square->red, y)};
}

static ALWAYS_INLINE Channels square_glow(const Square *square, int32_t y)
{
    const int16x8_t glow =
        (int16x8_t)vzipq_u8(square->alpha[y / 2], square->alpha[y / 2]).val[y % 2];
    return (Channels){glow, glow, glow};
}

/* Channels */

static inline Channels channels_of_first(SamplePair pair)
{
    const int16x4_t first = vget_low_s16(pair);
    return (Channels){vdupq_lane_s16(first, 0), vdupq_lane_s16(first, 1), vdupq_lane_s16(first, 2)};
}

static inline Channels channels_splat(LightSample sample)
{
    return (Channels){vdupq_n_s16(sample.blue), vdupq_n_s16(sample.green), vdupq_n_s16(sample.red)};
}

static inline Channels channels_of_lanes(Lanes lanes)
{
    return (Channels){(int16x8_t)lanes, (int16x8_t)lanes, (int16x8_t)lanes};
}

static ALWAYS_INLINE void channels_of_pairs(const SamplePair pairs[GROUP], Channels *firsts,
                                            Channels *seconds)
{
    int32x4_t twos[2][4];
    UNROLL
    for (int32_t i = 0; i < 4; i++) {
        const int16x8x2_t both = vzipq_s16(pairs[2 * i], pairs[2 * i + 1]);
        twos[0][i] = (int32x4_t)both.val[0];
        twos[1][i] = (int32x4_t)both.val[1];
    }
    UNROLL
    for (int32_t i = 0; i < 2; i++) {
        const int32x4x2_t left = vuzpq_s32(twos[i][0], twos[i][1]);
        const int32x4x2_t right = vuzpq_s32(twos[i][2], twos[i][3]);
        const int32x4x2_t blue_red = vuzpq_s32(left.val[0], right.val[0]);
        const int32x4_t green = vuzpq_s32(left.val[1], right.val[1]).val[0];
        *(i == 0 ? firsts : seconds) =
            (Channels){(int16x8_t)blue_red.val[0], (int16x8_t)green, (int16x8_t)blue_red.val[1]};
    }
}

static inline Channels channels_add(Channels a, Channels b)
{
    return (Channels){(int16x8_t)((Lanes)a.blue + (Lanes)b.blue),
                      (int16x8_t)((Lanes)a.green + (Lanes)b.green),
                      (int16x8_t)((Lanes)a.red + (Lanes)b.red)};
}

static inline Channels channels_subtract(Channels a, Channels b)
{
    return (Channels){a.blue - b.blue, a.green - b.green, a.red - b.red};
}

static inline Channels channels_and(Channels a, Channels b)
{
    return (Channels){a.blue & b.blue, a.green & b.green, a.red & b.red};
}

static inline Channels channels_add_up_to_one(Channels a, Channels b)
{
    return (Channels){vqaddq_s16(a.blue, b.blue), vqaddq_s16(a.green, b.green),
                      vqaddq_s16(a.red, b.red)};
}

/* From the first sample of each pair. */
static inline Channels channels_ramp(SamplePair start, SamplePair step)
{
    const int16x8_t counts = (int16x8_t)lanes_ramp(0, 1);
    const Channels first = channels_of_first(start);
    const int16x4_t steps = vget_low_s16(step);
    return (Channels){vmlaq_lane_s16(first.blue, counts, steps, 0),
                      vmlaq_lane_s16(first.green, counts, steps, 1),
                      vmlaq_lane_s16(first.red, counts, steps, 2)};
}

static inline Channels channels_scale(Channels a, Channels factors)
{
    return (Channels){vqrdmulhq_s16(a.blue, factors.blue), vqrdmulhq_s16(a.green, factors.green),
                      vqrdmulhq_s16(a.red, factors.red)};
}

static inline Channels channels_shift_right(Channels a, int32_t bits)
{
    return (Channels){a.blue >> bits, a.green >> bits, a.red >> bits};
}

/* As unsigned numbers. */
static inline Channels channels_halve(Channels a)
{
    return (Channels){(int16x8_t)((Lanes)a.blue >> 1), (int16x8_t)((Lanes)a.green >> 1),
                      (int16x8_t)((Lanes)a.red >> 1)};
}

static inline Channels channels_set_low_bits(Channels a)
{
    return (Channels){a.blue | LIGHT_LOW_BITS, a.green | LIGHT_LOW_BITS, a.red | LIGHT_LOW_BITS};
}

static inline Pixels channels_narrow(Channels channels)
{
    const uint8x16x2_t bytes = vtrnq_u8((uint8x16_t)channels.blue, (uint8x16_t)channels.green);
    return (Pixels){(Lanes)bytes.val[0], (Lanes)channels.red};
}

/* Pixels */

static inline Pixels pixels_load(const uint32_t *from)
{
    const uint16x8x2_t halves = vld2q_u16((const uint16_t *)from);
    return (Pixels){halves.val[0], halves.val[1]};
}

static inline Pixels pixels_splat(uint32_t pixel)
{
    return (Pixels){lanes_splat(pixel), lanes_splat(pixel >> RED_SHIFT)};
}

static inline Channels pixels_widen(Pixels pixels)
{
    const uint8x16x2_t low = vtrnq_u8((uint8x16_t)pixels.blue_green, vdupq_n_u8(0));
    return (Channels){(int16x8_t)low.val[0], (int16x8_t)low.val[1],
                      (int16x8_t)(pixels.red_alpha & 0xff)};
}

/* For pixels whose top byte is 0. */
static inline Channels pixels_widen_bare(Pixels pixels)
{
    const Channels all = pixels_widen(pixels);
    return (Channels){all.blue, all.green, (int16x8_t)pixels.red_alpha};
}

static inline Channels pixels_glow(Pixels pixels)
{
    const uint8x16_t bytes = (uint8x16_t)pixels.red_alpha;
    return channels_of_lanes((Lanes)vtrnq_u8(bytes, bytes).val[1]);
}

static inline uint64_t pixels_alphas(Pixels pixels)
{
    return vget_lane_u64((uint64x1_t)vshrn_n_u16(pixels.red_alpha, 8), 0);
}

static inline bool pixels_are_solid(Pixels pixels)
{
    return pixels_alphas(pixels) == UINT64_MAX;
}

static inline bool pixels_are_clear(Pixels pixels)
{
    return pixels_alphas(pixels) == 0;
}

static inline Pixels pixels_add(Pixels a, Pixels b)
{
    return (Pixels){(Lanes)vqaddq_u8((uint8x16_t)a.blue_green, (uint8x16_t)b.blue_green),
                    (Lanes)vqaddq_u8((uint8x16_t)a.red_alpha, (uint8x16_t)b.red_alpha)};
}

static inline Pixels pixels_select(Mask mask, Pixels chosen, Pixels others)
{
    return (Pixels){vbslq_u16(mask, chosen.blue_green, others.blue_green),
                    vbslq_u16(mask, chosen.red_alpha, others.red_alpha)};
}

static inline Pixels pixels_keep(Mask mask, Pixels pixels)
{
    return (Pixels){mask & pixels.blue_green, mask & pixels.red_alpha};
}

static inline Pixels pixels_and(Pixels pixels, uint32_t bits)
{
    const Pixels kept = pixels_splat(bits);
    return (Pixels){pixels.blue_green & kept.blue_green, pixels.red_alpha & kept.red_alpha};
}

static inline Weights weights_splat(uint32_t weight)
{
    return vdupq_n_u8((uint8_t)weight);
}

static inline Weights weights_of(Lanes weight)
{
    return (Weights)vsliq_n_u16(weight, weight, 8);
}

/* Output */

static inline Pixels pixels_swap_red_blue(Pixels pixels)
{
    const Mask low_bytes = lanes_splat(0xff);
    return pixels_select(low_bytes, (Pixels){pixels.red_alpha, pixels.blue_green}, pixels);
}

/* Two groups. */
static inline void convert_to_565(uint8_t *to, const uint32_t *from)
{
    const uint8x16x4_t planes = vld4q_u8((const uint8_t *)from);
    const uint8x16_t green = planes.val[1];
    const uint8x16x2_t bytes = {
        {vsriq_n_u8(green << 3, planes.val[0], 3), vsriq_n_u8(planes.val[2], green, 5)}};
    vst2q_u8(to, bytes);
}

enum { TURNED_AT_ONCE = 4 };

static ALWAYS_INLINE void turn_columns(uint8_t *to, ptrdiff_t to_pitch, const uint32_t *from,
                                       ptrdiff_t from_pitch, bool past_cache)
{
    (void)past_cache; /* see flush */
    uint32x4_t rows[TURNED_AT_ONCE][BAND_ROWS / 4];
    UNROLL
    for (int32_t i = 0; i < BAND_ROWS / 4; i++, from += 4 * from_pitch) {
        const uint32x4x2_t even = vzipq_u32(vld1q_u32(from), vld1q_u32(from + 2 * from_pitch));
        const uint32x4x2_t odd =
            vzipq_u32(vld1q_u32(from + from_pitch), vld1q_u32(from + 3 * from_pitch));
        UNROLL
        for (int32_t half = 0; half < 2; half++) {
            const uint32x4x2_t both = vzipq_u32(even.val[half], odd.val[half]);
            rows[2 * half][i] = both.val[0];
            rows[2 * half + 1][i] = both.val[1];
        }
    }
    UNROLL
    for (int32_t x = 0; x < TURNED_AT_ONCE; x++, to += to_pitch) {
        UNROLL
        for (int32_t i = 0; i < BAND_ROWS / 4; i++)
            vst1q_u8(to + i * sizeof(uint32x4_t), (uint8x16_t)rows[x][i]);
    }
}

static inline void pixels_store_888(uint8_t *to, Pixels pixels)
{
    const uint8x8x3_t planes = {{vmovn_u16(pixels.blue_green), vshrn_n_u16(pixels.blue_green, 8),
                                 vmovn_u16(pixels.red_alpha)}};
    vst3_u8(to, planes);
}

static void flush(void)
{
    /* Scanout memory is write-combined, so ordinary stores pass the cache by, and need no fence. */
}

#endif
