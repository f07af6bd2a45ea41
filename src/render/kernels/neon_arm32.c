/* The NEON kernels on 32-bit ARM. Its 16 registers each have two halves, %e and %f in assembly. gcc
 * goes through the stack for intrinsics that take halves or neighbouring registers, so those are
 * written out here. Textures do not change while they are drawn, so their loads name no memory. */
#include "neon.h"

typedef Planar Texels;

typedef struct {
    Walk fractions;
    uint8x8_t numbers; /* of the texels in the window, before any carry */
} Window;

static ALWAYS_INLINE Lanes lane_splat(Lanes lanes, int32_t lane)
{
    const uint16x4_t half = lane < 4 ? vget_low_u16(lanes) : vget_high_u16(lanes);
    return lane % 4 == 0   ? vdupq_lane_u16(half, 0)
           : lane % 4 == 1 ? vdupq_lane_u16(half, 1)
           : lane % 4 == 2 ? vdupq_lane_u16(half, 2)
                           : vdupq_lane_u16(half, 3);
}

static inline uint8x16_t look_up(uint8x16_t table, uint8x16_t numbers)
{
    uint8x16_t found;
    __asm__("vtbl.8 %e0, {%e1, %f1}, %e2\n\t"
            "vtbl.8 %f0, {%e1, %f1}, %f2"
            : "=&w"(found)
            : "w"(table), "w"(numbers));
    return found;
}

static ALWAYS_INLINE Lanes product(uint8x16_t a, uint8x16_t b, bool high)
{
    return high ? vmull_u8(vget_high_u8(a), vget_high_u8(b))
                : vmull_u8(vget_low_u8(a), vget_low_u8(b));
}

static ALWAYS_INLINE Lanes product_add(Lanes sum, uint8x16_t a, uint8x16_t b, bool high)
{
    return high ? vmlal_u8(sum, vget_high_u8(a), vget_high_u8(b))
                : vmlal_u8(sum, vget_low_u8(a), vget_low_u8(b));
}

/* From sums of bytes times weights. */
static inline uint8x16_t means(Lanes low, Lanes high)
{
    uint8x16_t bytes;
    __asm__("vrshrn.i16 %e0, %q1, %3\n\t"
            "vrshrn.i16 %f0, %q2, %3"
            : "=&w"(bytes)
            : "w"(low), "w"(high), "i"(WEIGHT_SHIFT));
    return bytes;
}

/* Each line, moved on by the whole texels of its position. */
static ALWAYS_INLINE void windows_at(const uint32_t *windows[GROUP],
                                     const uint32_t *const lines[GROUP],
                                     const uint32_t positions[GROUP])
{
    UNROLL
    for (int32_t i = 0; i < GROUP; i += 4) {
        Words addresses;
        memcpy(&addresses, lines + i, sizeof addresses);
        addresses += (vld1q_u32(positions + i) >> LINE_SHIFT) * sizeof **lines;
        memcpy(windows + i, &addresses, sizeof addresses);
    }
}

static inline Window window_of(Lanes along, Lanes across)
{
    return (Window){{along * PLANE_LANE_UNIT, across * PLANE_LANE_UNIT},
                    vmovn_u16(window_numbers(along, across))};
}

/* A fraction has carried if it is below what was added. A comparison gives 0 or -1. */
static inline uint8x8_t window_texels(Window window, Walk walk)
{
    const Lanes along = vcltq_u16(walk.along, window.fractions.along);
    const Lanes across = vcltq_u16(walk.across, window.fractions.across);
    return window.numbers - vmovn_u16(along + across * WINDOW_SIDE);
}

/* Sorts a window's 16 texels into a register for each channel, and looks up in those. */
static ALWAYS_INLINE Planar look_up_window(const uint8_t *corner, size_t pitch, uint8x8_t numbers)
{
    uint8x16_t blue, green, red, alpha;
    __asm__("vld1.8 {%e0, %f0}, [%4], %5\n\t"
            "vld1.8 {%e1, %f1}, [%4], %5\n\t"
            "vld1.8 {%e2, %f2}, [%4], %5\n\t"
            "vld1.8 {%e3, %f3}, [%4]\n\t"
            "vuzp.8 %q0, %q1\n\t"
            "vuzp.8 %q2, %q3\n\t"
            "vuzp.8 %q0, %q2\n\t"
            "vuzp.8 %q1, %q3\n\t"
            "vtbl.8 %e0, {%e0, %f0}, %P6\n\t"
            "vtbl.8 %f0, {%e1, %f1}, %P6\n\t"
            "vtbl.8 %e2, {%e2, %f2}, %P6\n\t"
            "vtbl.8 %f2, {%e3, %f3}, %P6"
            : "=&w"(blue), "=&w"(green), "=&w"(red), "=&w"(alpha), "+&r"(corner)
            : "r"(pitch), "w"(numbers));
    return (Planar){blue, red};
}

/* The same for the 8 texels of two lines. */
static ALWAYS_INLINE Planar look_up_narrow(const uint8_t *corner, size_t pitch, uint8x8_t numbers)
{
    uint8x16_t first, second;
    __asm__("vld1.8 {%e0, %f0}, [%2], %3\n\t"
            "vld1.8 {%e1, %f1}, [%2]\n\t"
            "vuzp.16 %q0, %q1\n\t"
            "vuzp.8 %e0, %f0\n\t"
            "vuzp.8 %e1, %f1\n\t"
            "vtbl.8 %e0, {%e0}, %P4\n\t"
            "vtbl.8 %f0, {%f0}, %P4\n\t"
            "vtbl.8 %e1, {%e1}, %P4\n\t"
            "vtbl.8 %f1, {%f1}, %P4"
            : "=&w"(first), "=&w"(second), "+&r"(corner)
            : "r"(pitch), "w"(numbers));
    return (Planar){first, second};
}

static ALWAYS_INLINE Texels window_pick(const Lines *lines, size_t offset, Window window, Walk walk,
                                        bool is_wide)
{
    const uint8_t *corner = lines->starts[0] + offset;
    const uint8x8_t numbers = window_texels(window, walk);
    return is_wide ? look_up_window(corner, lines->pitch, numbers)
                   : look_up_narrow(corner, lines->pitch, numbers);
}

/* Each pixel's texel, the next on its line, and the same two on the next line. */
static ALWAYS_INLINE void window_corners(const Lines *lines, size_t offset, Window window,
                                         Walk walk, Planar corners[4])
{
    UNROLL
    for (int32_t i = 0; i < 4; i++)
        corners[i] = window_pick(lines, offset + i / 2 * lines->pitch + i % 2 * sizeof(uint32_t),
                                 window, walk, true);
}

static ALWAYS_INLINE Channels texels_color(Texels texels, bool may_glow)
{
    (void)may_glow;
    return (Channels){(int16x8_t)vmovl_u8(vget_low_u8(texels.blue_green)),
                      (int16x8_t)vmovl_u8(vget_high_u8(texels.blue_green)),
                      (int16x8_t)vmovl_u8(vget_low_u8(texels.red_alpha))};
}

static inline Channels texels_glow(Texels texels)
{
    const Lanes glow = vmovl_u8(vget_high_u8(texels.red_alpha));
    return channels_of_lanes(vsliq_n_u16(glow, glow, 8));
}

/* Two columns at a time, whose loads sort them into a register for each channel. */
static ALWAYS_INLINE Square square_pick(const uint32_t *const windows[GROUP], const Ramps *ramps)
{
    Square square;
    UNROLL
    for (int32_t i = 0; i < GROUP / 2; i++) {
        const uint8x16_t numbers = ramps_numbers(ramps, i);
        register uint8x16_t a __asm__("q12");
        register uint8x16_t b __asm__("q13");
        register uint8x16_t c __asm__("q14");
        register uint8x16_t d __asm__("q15");
        __asm__("vld4.8 {d24, d26, d28, d30}, [%4]\n\t"
                "vld4.8 {d25, d27, d29, d31}, [%5]"
                : "=w"(a), "=w"(b), "=w"(c), "=w"(d)
                : "r"(windows[2 * i]), "r"(windows[2 * i + 1]));
        const uint8x16_t blue = a, green = b, red = c, alpha = d;
        square.blue[i] = look_up(blue, numbers);
        square.green[i] = look_up(green, numbers);
        square.red[i] = look_up(red, numbers);
        square.alpha[i] = look_up(alpha, numbers);
    }
    return square_transposed(square);
}

/* Loads and stores, all of which move their pointer on. */

static ALWAYS_INLINE void pixels_put(uint32_t **to, Pixels pixels, ptrdiff_t step)
{
    register Lanes a __asm__("q14") = pixels.blue_green;
    register Lanes b __asm__("q15") = pixels.red_alpha;
    if (step == GROUP)
        __asm__("vst2.16 {d28 - d31}, [%0]!"
                : "+r"(*to), "=Q"(*(uint32_t(*)[GROUP]) * to)
                : "w"(a), "w"(b));
    else
        __asm__("vst2.16 {d28 - d31}, [%0], %4"
                : "+r"(*to), "=Q"(*(uint32_t(*)[GROUP]) * to)
                : "w"(a), "w"(b), "r"(step * sizeof **to));
}

static inline void pixels_store(uint32_t *to, Pixels pixels)
{
    pixels_put(&to, pixels, GROUP);
}

static inline Channels channels_take(const Channels **next)
{
    register int16x8_t a __asm__("q13");
    register int16x8_t b __asm__("q14");
    register int16x8_t c __asm__("q15");
    __asm__("vldmia %3!, {d26 - d31}" : "=w"(a), "=w"(b), "=w"(c), "+r"(*next) : "Q"(**next));
    return (Channels){a, b, c};
}

static inline void channels_put(Channels **next, Channels channels)
{
    register int16x8_t a __asm__("q13") = channels.blue;
    register int16x8_t b __asm__("q14") = channels.green;
    register int16x8_t c __asm__("q15") = channels.red;
    __asm__("vstmia %0!, {d26 - d31}" : "+r"(*next), "=Q"(**next) : "w"(a), "w"(b), "w"(c));
}

/* Copies 64 bytes, between addresses that are multiples of four. */
static inline void stream_line(uint8_t **to, const uint8_t **from)
{
    __asm__ volatile("vldmia %1!, {d0 - d7}\n\t"
                     "vstmia %0!, {d0 - d7}"
                     : "+r"(*to), "+r"(*from)
                     :
                     : "q0", "q1", "q2", "q3", "memory");
}

#include "neon_texels.h"
#include "vector_loops.h"

const Kernels neon_kernels = KERNEL_TABLE("neon");
