/* The NEON kernels on 64-bit ARM, where one instruction looks up 16 bytes among 64. Some
 * instructions take neighbouring registers, which are named here: gcc would copy into them. */
#include "neon.h"

typedef Pixels Texels;

typedef struct {
    Walk fractions;
    Lanes bytes, bytes_after; /* in the window: without a carry along, and with one */
} Window;

static ALWAYS_INLINE Lanes lane_splat(Lanes lanes, int32_t lane)
{
    return lanes_splat(lanes[lane]);
}

static inline uint8x16_t look_up(uint8x16_t table, uint8x16_t numbers)
{
    return vqtbl1q_u8(table, numbers);
}

static ALWAYS_INLINE Lanes product(uint8x16_t a, uint8x16_t b, bool high)
{
    return high ? vmull_high_u8(a, b) : vmull_u8(vget_low_u8(a), vget_low_u8(b));
}

static ALWAYS_INLINE Lanes product_add(Lanes sum, uint8x16_t a, uint8x16_t b, bool high)
{
    return high ? vmlal_high_u8(sum, a, b) : vmlal_u8(sum, vget_low_u8(a), vget_low_u8(b));
}

/* From sums of bytes times weights. */
static inline uint8x16_t means(Lanes low, Lanes high)
{
    return vrshrn_high_n_u16(vrshrn_n_u16(low, WEIGHT_SHIFT), high, WEIGHT_SHIFT);
}

/* Look-ups in four lines of 16 bytes; those not used cost nothing. */
static ALWAYS_INLINE uint8x16x4_t look_up_window(const uint8_t *const *lines, size_t offset,
                                                 uint8x16x4_t numbers)
{
    const uint8x16_t table[] = {vld1q_u8(lines[0] + offset), vld1q_u8(lines[1] + offset),
                                vld1q_u8(lines[2] + offset), vld1q_u8(lines[3] + offset)};
    register uint8x16_t a __asm__("v28") = table[0];
    register uint8x16_t b __asm__("v29") = table[1];
    register uint8x16_t c __asm__("v30") = table[2];
    register uint8x16_t d __asm__("v31") = table[3];
    uint8x16_t found[4];
    UNROLL
    for (int32_t i = 0; i < 4; i++)
        __asm__("tbl %0.16b, {v28.16b - v31.16b}, %1.16b"
                : "=w"(found[i])
                : "w"(numbers.val[i]), "w"(a), "w"(b), "w"(c), "w"(d));
    return (uint8x16x4_t){{found[0], found[1], found[2], found[3]}};
}

/* The same in two. */
static ALWAYS_INLINE Texels look_up_narrow(const uint8_t *const *lines, size_t offset,
                                           uint8x16_t numbers)
{
    const uint8x16_t table[] = {vld1q_u8(lines[0] + offset), vld1q_u8(lines[1] + offset)};
    const uint8x16_t both[] = {numbers, numbers + 2};
    register uint8x16_t a __asm__("v30") = table[0];
    register uint8x16_t b __asm__("v31") = table[1];
    Lanes found[2];
    UNROLL
    for (int32_t i = 0; i < 2; i++)
        __asm__("tbl %0.16b, {v30.16b, v31.16b}, %1.16b"
                : "=w"(found[i])
                : "w"(both[i]), "w"(a), "w"(b));
    return (Texels){found[0], found[1]};
}

/* The same in five lines: in the first four, and in the last four. */
static ALWAYS_INLINE void look_up_twice(const Lines *lines, size_t offset, Planar numbers,
                                        Planar *upper, Planar *lower)
{
    uint8x16_t table[WINDOW_SIDE + 1], found[4];
    UNROLL
    for (int32_t i = 0; i <= WINDOW_SIDE; i++)
        table[i] = vld1q_u8(lines->starts[i] + offset);
    register uint8x16_t a __asm__("v27") = table[0];
    register uint8x16_t b __asm__("v28") = table[1];
    register uint8x16_t c __asm__("v29") = table[2];
    register uint8x16_t d __asm__("v30") = table[3];
    register uint8x16_t e __asm__("v31") = table[4];
    __asm__("tbl %0.16b, {v27.16b - v30.16b}, %4.16b\n\t"
            "tbl %1.16b, {v27.16b - v30.16b}, %5.16b\n\t"
            "tbl %2.16b, {v28.16b - v31.16b}, %4.16b\n\t"
            "tbl %3.16b, {v28.16b - v31.16b}, %5.16b"
            : "=&w"(found[0]), "=&w"(found[1]), "=&w"(found[2]), "=w"(found[3])
            : "w"(numbers.blue_green), "w"(numbers.red_alpha), "w"(a), "w"(b), "w"(c), "w"(d),
              "w"(e));
    *upper = (Planar){found[0], found[1]};
    *lower = (Planar){found[2], found[3]};
}

/* Each line, moved on by the whole texels of its position. */
static ALWAYS_INLINE void windows_at(const uint32_t *windows[GROUP],
                                     const uint32_t *const lines[GROUP],
                                     const uint32_t positions[GROUP])
{
    const Words size = vdupq_n_u32(sizeof **lines);
    uint64x2_t pairs[GROUP / 2];
    UNROLL
    for (int32_t i = 0; i < GROUP; i += 2) {
        const Words texels = vld1q_u32(positions + i / 4 * 4) >> LINE_SHIFT;
        memcpy(&pairs[i / 2], lines + i, sizeof *pairs);
        pairs[i / 2] = i % 4 ? vmlal_high_u32(pairs[i / 2], texels, size)
                             : vmlal_u32(pairs[i / 2], vget_low_u32(texels), vget_low_u32(size));
    }
    UNROLL
    for (int32_t i = 0; i < GROUP; i += 2)
        memcpy(windows + i, &pairs[i / 2], sizeof *pairs);
}

static inline Window window_of(Lanes along, Lanes across)
{
    const Lanes bytes = byte_numbers(window_numbers(along, across), 4);
    return (Window){{along * PLANE_LANE_UNIT, across * PLANE_LANE_UNIT}, bytes, bytes + 0x0404};
}

/* Of each texel's blue and green. A fraction has carried if it is below what was added. */
static inline uint8x16_t window_bytes(Window window, Walk walk)
{
    const Lanes in_line =
        vbslq_u16(vcltq_u16(walk.along, window.fractions.along), window.bytes_after, window.bytes);
    return (uint8x16_t)vmlsq_n_u16(in_line, vcltq_u16(walk.across, window.fractions.across),
                                   0x1010);
}

static ALWAYS_INLINE Texels window_pick(const Lines *lines, size_t offset, Window window, Walk walk,
                                        bool is_wide)
{
    const uint8x16_t bytes = window_bytes(window, walk);
    if (!is_wide)
        return look_up_narrow(lines->starts, offset, bytes);
    const uint8x16x4_t found =
        look_up_window(lines->starts, offset, (uint8x16x4_t){{bytes, bytes + 2}});
    return (Texels){(Lanes)found.val[0], (Lanes)found.val[1]};
}

/* Each pixel's texel, the next on its line, and the same two on the next line. */
static ALWAYS_INLINE void window_corners(const Lines *lines, size_t offset, Window window,
                                         Walk walk, Planar corners[4])
{
    const uint8x16_t sorted =
        look_up(window_bytes(window, walk),
                (uint8x16_t){0, 2, 4, 6, 8, 10, 12, 14, 1, 3, 5, 7, 9, 11, 13, 15});
    const Planar numbers = {sorted, sorted + 2};
    look_up_twice(lines, offset, numbers, &corners[0], &corners[2]);
    look_up_twice(lines, offset + sizeof(uint32_t), numbers, &corners[1], &corners[3]);
}

static ALWAYS_INLINE Channels texels_color(Texels texels, bool may_glow)
{
    return may_glow ? pixels_widen(texels) : pixels_widen_bare(texels);
}

static inline Channels texels_glow(Texels texels)
{
    return pixels_glow(texels);
}

/* The look-up takes two columns at once, and sorts their channels as it goes. */
static ALWAYS_INLINE Square square_pick(const uint32_t *const windows[GROUP], const Ramps *ramps)
{
    Square square;
    UNROLL
    for (int32_t i = 0; i < GROUP / 2; i++) {
        const uint8_t *left = (const uint8_t *)windows[2 * i];
        const uint8_t *right = (const uint8_t *)windows[2 * i + 1];
        const uint8x16_t blue =
            vbslq_u8(vdupq_n_u8(7 * 4), ramps_pair(ramps, i) >> (LINE_LANE_SHIFT - 8 - 2),
                     (uint8x16_t)lanes_splat(32 << 8));
        const uint8x16x4_t found =
            look_up_window((const uint8_t *[]){left, left + 16, right, right + 16}, 0,
                           (uint8x16x4_t){{blue, blue + 1, blue + 2, blue + 3}});
        square.blue[i] = found.val[0];
        square.green[i] = found.val[1];
        square.red[i] = found.val[2];
        square.alpha[i] = found.val[3];
    }
    return square_transposed(square);
}

/* Loads and stores. Those that move their pointer on do so at no cost, which gcc does not see. */

static inline void pixels_store(uint32_t *to, Pixels pixels)
{
    const uint16x8x2_t halves = {{pixels.blue_green, pixels.red_alpha}};
    vst2q_u16((uint16_t *)to, halves);
}

static ALWAYS_INLINE void pixels_put(uint32_t **to, Pixels pixels, ptrdiff_t step)
{
    register Lanes a __asm__("v22") = pixels.blue_green;
    register Lanes b __asm__("v23") = pixels.red_alpha;
    __asm__("st2 {v22.8h, v23.8h}, [%0], %4"
            : "+r"(*to), "=Q"(*(uint32_t(*)[GROUP]) * to)
            : "w"(a), "w"(b), "r"(step * sizeof **to));
}

static inline Channels channels_take(const Channels **next)
{
    register int16x8_t a __asm__("v24");
    register int16x8_t b __asm__("v25");
    register int16x8_t c __asm__("v26");
    __asm__("ld1 {v24.8h - v26.8h}, [%3], #48"
            : "=w"(a), "=w"(b), "=w"(c), "+r"(*next)
            : "Q"(**next));
    return (Channels){a, b, c};
}

static inline void channels_put(Channels **next, Channels channels)
{
    register int16x8_t a __asm__("v24") = channels.blue;
    register int16x8_t b __asm__("v25") = channels.green;
    register int16x8_t c __asm__("v26") = channels.red;
    __asm__("st1 {v24.8h - v26.8h}, [%0], #48"
            : "+r"(*next), "=Q"(**next)
            : "w"(a), "w"(b), "w"(c));
}

/* Copies 64 bytes. */
static inline void stream_line(uint8_t **to, const uint8_t **from)
{
    __asm__ volatile("ld1 {v0.16b - v3.16b}, [%1], #64\n\t"
                     "st1 {v0.16b - v3.16b}, [%0], #64"
                     : "+r"(*to), "+r"(*from)
                     :
                     : "v0", "v1", "v2", "v3", "memory");
}

#include "neon_texels.h"
#include "vector_loops.h"

const Kernels neon_kernels = KERNEL_TABLE("neon");
