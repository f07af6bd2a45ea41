/* The operations of vector_loops.h for x86 processors with AVX2. */
#include <immintrin.h>
#include <string.h>

#include "arithmetic.h"

typedef __m256i Pixels;
typedef __m256i Texels;
typedef __m256i Mask;
typedef __m256i Walk; /* in each 32 bits, `along` below `across`; less a half, to be signed */
typedef uint32_t Lanes __attribute__((vector_size(32)));
typedef Lanes Words;
typedef int16_t SamplePair __attribute__((vector_size(16)));

/* In the order that unpacking leaves them. */
typedef struct __attribute__((may_alias)) {
    __m256i low;  /* pixels 0, 1, 4, 5 */
    __m256i high; /* pixels 2, 3, 6, 7 */
} Channels;

typedef Channels Weights; /* a byte for each of two texels */

typedef struct {
    Walk fractions;
    Lanes index;
} Window;

typedef struct __attribute__((may_alias)) {
    uint32_t pairs[GROUP]; /* the start below the step */
} Ramps;

typedef struct {
    Pixels rows[GROUP];
} Square;

typedef struct {
    Pixels upper, lower; /* two lines each */
    Lanes places, steps; /* the top four bits are the number of a texel */
} Swatch;

static inline __m256i load_256(const void *from)
{
    return _mm256_loadu_si256(from);
}

static inline __m256i shuffle_halves(__m256i bytes, int64_t low_order, int64_t high_order)
{
    return _mm256_shuffle_epi8(bytes,
                               _mm256_setr_epi64x(low_order, high_order, low_order, high_order));
}

/* Copies two bytes of each pixel, chosen as by `order` for pixel 0, to its three colours. */
static inline Channels spread_pairs(__m256i bytes, int64_t order)
{
    const int64_t first = order * 0x000100010001 - ((int64_t)0x7f80 << 48);
    const int64_t next = 0x040404040404;
    return (Channels){shuffle_halves(bytes, first, first + next),
                      shuffle_halves(bytes, first + 2 * next, first + 3 * next)};
}

/* Lanes, walks and masks */

static inline Lanes lanes_splat(uint32_t value)
{
    return (Lanes)_mm256_set1_epi32((int32_t)value);
}

static inline Lanes in_vector_register(Lanes lanes)
{
    __asm__("" : "+x"(lanes));
    return lanes;
}

/* Each result must fit 16 bits. */
static inline Lanes lanes_ramp(uint32_t start, uint32_t step)
{
    return lanes_splat(start) + lanes_splat(step) * (Lanes){0, 1, 2, 3, 4, 5, 6, 7};
}

static inline Lanes lanes_load(const int32_t *values)
{
    return (Lanes)load_256(values);
}

static inline Lanes lanes_load_shorts(const int16_t *rows)
{
    return (Lanes)_mm256_cvtepu16_epi32(_mm_loadu_si128((const __m128i *)rows));
}

static inline Lanes lanes_of_bytes(uint64_t bytes)
{
    return (Lanes)_mm256_cvtepu8_epi32(_mm_cvtsi64_si128((int64_t)bytes));
}

static inline Words words_least(Words a, Words b)
{
    return (Words)_mm256_min_epu32((__m256i)a, (__m256i)b);
}

/* With WALL_LIGHT_LANE_SHIFT fractional bits, and kept within the storey. */
static inline Lanes lanes_of_light_places(const int32_t places[GROUP])
{
    const __m256i cut = _mm256_srai_epi32(load_256(places), WALL_LIGHT_DROPPED_BITS);
    return words_least((Words)_mm256_max_epi32(cut, _mm256_setzero_si256()),
                       lanes_splat(UINT16_MAX));
}

static inline void ramps_set_steps(Ramps *ramps, const uint32_t steps[GROUP])
{
    const Lanes pairs = (Lanes)load_256(steps) >> LINE_DROPPED_BITS << 16;
    memcpy(ramps->pairs, &pairs, sizeof pairs);
}

static inline void ramps_set_starts(Ramps *ramps, const uint32_t starts[GROUP])
{
    const Lanes fractions = (Lanes)load_256(starts) & ((1 << LINE_SHIFT) - 1);
    const __m256i pairs =
        _mm256_blend_epi16((__m256i)(fractions >> LINE_DROPPED_BITS), load_256(ramps->pairs), 0xaa);
    memcpy(ramps->pairs, &pairs, sizeof pairs);
}

/* Each line, moved on by the whole texels of its position. */
static inline void windows_at(const uint32_t *windows[GROUP], const uint32_t *const lines[GROUP],
                              const uint32_t positions[GROUP])
{
    const __m256i bytes = (__m256i)(((Lanes)load_256(positions) >> LINE_SHIFT) * 4);
    const __m256i low = _mm256_cvtepu32_epi64(_mm256_castsi256_si128(bytes));
    const __m256i high = _mm256_cvtepu32_epi64(_mm256_extracti128_si256(bytes, 1));
    _mm256_storeu_si256((__m256i *)windows, load_256(lines) + low);
    _mm256_storeu_si256((__m256i *)windows + 1, load_256(lines + 4) + high);
}

static inline Lanes ramps_column(const Ramps *ramps, int32_t column)
{
    const Lanes factors = (Lanes){0, 1, 2, 3, 4, 5, 6, 7} << 16 | 1;
    return (Lanes)_mm256_madd_epi16((__m256i)lanes_splat(ramps->pairs[column]), (__m256i)factors);
}

/* From coordinates with PLANE_LANE_SHIFT fractional bits. */
static inline Window window_of(Lanes along, Lanes across)
{
    const Lanes fractions = (along * PLANE_LANE_UNIT & 0xffff) | across * PLANE_LANE_UNIT << 16;
    return (Window){(Walk)(fractions ^ 0x80008000),
                    (along >> PLANE_LANE_SHIFT) + 4 * (across >> PLANE_LANE_SHIFT)};
}

static inline Walk walk_splat(uint32_t along, uint32_t across)
{
    return (Walk)lanes_splat((along & 0xffff) | across << 16);
}

static inline Walk walk_add(Walk a, Walk b)
{
    return _mm256_add_epi16(a, b);
}

static inline Mask mask_above(const int32_t values[GROUP], int32_t limit)
{
    return _mm256_cmpgt_epi32(load_256(values), _mm256_set1_epi32(limit));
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
    return _mm256_testz_si256(mask, mask);
}

static inline bool lanes_are_alike(Lanes lanes)
{
    return mask_is_empty((Mask)(lanes ^ lanes[0]));
}

/* Pairs of light samples */

static inline SamplePair pair_load(const LightSample *samples)
{
    return (SamplePair)_mm_loadu_si128((const __m128i *)samples);
}

static inline SamplePair pair_multiply(SamplePair pair, SamplePair factors)
{
    return (SamplePair)_mm_mulhrs_epi16((__m128i)pair, (__m128i)factors);
}

static inline SamplePair pair_scale(SamplePair pair, int16_t factor)
{
    return pair_multiply(pair, (SamplePair)_mm_set1_epi16(factor));
}

static inline SamplePair pair_least(SamplePair a, SamplePair b)
{
    return (SamplePair)_mm_min_epi16((__m128i)a, (__m128i)b);
}

static inline SamplePair pair_second(SamplePair pair)
{
    return (SamplePair)_mm_unpackhi_epi64((__m128i)pair, (__m128i)pair);
}

/* Channels */

static inline Channels channels_take(const Channels **next)
{
    return *(*next)++;
}

static inline void channels_put(Channels **next, Channels channels)
{
    *(*next)++ = channels;
}

static inline Channels channels_of_first(SamplePair pair)
{
    const __m256i all = _mm256_broadcastq_epi64((__m128i)pair);
    return (Channels){all, all};
}

static inline Channels channels_splat(LightSample sample)
{
    return channels_of_first((SamplePair)_mm_loadu_si64(&sample));
}

static inline Channels channels_of_lanes(Lanes lanes)
{
    return spread_pairs((__m256i)lanes, 0x0100);
}

static inline __m256i join_pairs(SamplePair low, SamplePair high)
{
    return _mm256_setr_m128i((__m128i)low, (__m128i)high);
}

static inline void channels_of_pairs(const SamplePair pairs[GROUP], Channels *firsts,
                                     Channels *seconds)
{
    const __m256i a = join_pairs(pairs[0], pairs[4]);
    const __m256i b = join_pairs(pairs[1], pairs[5]);
    const __m256i c = join_pairs(pairs[2], pairs[6]);
    const __m256i d = join_pairs(pairs[3], pairs[7]);
    *firsts = (Channels){_mm256_unpacklo_epi64(a, b), _mm256_unpacklo_epi64(c, d)};
    *seconds = (Channels){_mm256_unpackhi_epi64(a, b), _mm256_unpackhi_epi64(c, d)};
}

static inline Channels channels_add(Channels a, Channels b)
{
    return (Channels){_mm256_add_epi16(a.low, b.low), _mm256_add_epi16(a.high, b.high)};
}

static inline Channels channels_subtract(Channels a, Channels b)
{
    return (Channels){_mm256_sub_epi16(a.low, b.low), _mm256_sub_epi16(a.high, b.high)};
}

static inline Channels channels_and(Channels a, Channels b)
{
    return (Channels){a.low & b.low, a.high & b.high};
}

static inline Channels channels_add_up_to_one(Channels a, Channels b)
{
    return (Channels){_mm256_adds_epi16(a.low, b.low), _mm256_adds_epi16(a.high, b.high)};
}

/* From the first sample of each pair. */
static inline Channels channels_ramp(SamplePair start, SamplePair step)
{
    const Channels counts = channels_of_lanes(lanes_ramp(0, 1));
    const __m256i steps = channels_of_first(step).low;
    return channels_add(
        channels_of_first(start),
        (Channels){_mm256_mullo_epi16(steps, counts.low), _mm256_mullo_epi16(steps, counts.high)});
}

static inline Channels channels_scale(Channels a, Channels factors)
{
    return (Channels){_mm256_mulhrs_epi16(a.low, factors.low),
                      _mm256_mulhrs_epi16(a.high, factors.high)};
}

static inline Channels channels_shift_right(Channels a, int32_t bits)
{
    return (Channels){_mm256_srai_epi16(a.low, bits), _mm256_srai_epi16(a.high, bits)};
}

/* As unsigned numbers. */
static inline Channels channels_halve(Channels a)
{
    return (Channels){_mm256_srli_epi16(a.low, 1), _mm256_srli_epi16(a.high, 1)};
}

static inline Channels channels_set_low_bits(Channels a)
{
    const __m256i bits = _mm256_set1_epi16(LIGHT_LOW_BITS);
    return (Channels){a.low | bits, a.high | bits};
}

static inline Pixels channels_narrow(Channels channels)
{
    return _mm256_packus_epi16(channels.low, channels.high);
}

/* Pixels */

static inline Pixels pixels_load(const uint32_t *from)
{
    return load_256(from);
}

static inline void pixels_store(uint32_t *to, Pixels pixels)
{
    _mm256_storeu_si256((__m256i *)to, pixels);
}

static inline void pixels_put(uint32_t **to, Pixels pixels, ptrdiff_t step)
{
    pixels_store(*to, pixels);
    *to += step;
}

static inline Pixels pixels_splat(uint32_t pixel)
{
    return (Pixels)lanes_splat(pixel);
}

static inline Channels pixels_widen(Pixels pixels)
{
    const __m256i zero = _mm256_setzero_si256();
    return (Channels){_mm256_unpacklo_epi8(pixels, zero), _mm256_unpackhi_epi8(pixels, zero)};
}

/* For pixels whose top byte is 0. */
static inline Channels pixels_widen_bare(Pixels pixels)
{
    return pixels_widen(pixels);
}

static inline Channels pixels_glow(Pixels pixels)
{
    return spread_pairs(pixels, 0x0303);
}

static inline bool pixels_are_solid(Pixels pixels)
{
    return _mm256_testc_si256(pixels, pixels_splat(UINT32_MAX << ALPHA_SHIFT));
}

static inline bool pixels_are_clear(Pixels pixels)
{
    return _mm256_testz_si256(pixels, pixels_splat(UINT32_MAX << ALPHA_SHIFT));
}

static inline Pixels pixels_add(Pixels a, Pixels b)
{
    return _mm256_adds_epu8(a, b);
}

static inline Pixels pixels_select(Mask mask, Pixels chosen, Pixels others)
{
    return _mm256_blendv_epi8(others, chosen, mask);
}

static inline Pixels pixels_keep(Mask mask, Pixels pixels)
{
    return mask & pixels;
}

static inline Pixels pixels_and(Pixels pixels, uint32_t bits)
{
    return pixels & pixels_splat(bits);
}

static inline Weights weights_splat(uint32_t weight)
{
    const __m256i all = _mm256_set1_epi16((int16_t)(weight * 0xff + WEIGHT_ONE));
    return (Weights){all, all};
}

static inline Weights weights_of_two(Lanes first, Lanes second)
{
    const __m256i both = (__m256i)(second << 8 | first);
    return (Weights){shuffle_halves(both, 0x0100010001000100, 0x0504050405040504),
                     shuffle_halves(both, 0x0908090809080908, 0x0d0c0d0c0d0c0d0c)};
}

static inline Weights weights_of(Lanes weight)
{
    return weights_of_two(WEIGHT_ONE - weight, weight);
}

static inline Channels weighed_sum(Pixels first, Pixels second, Weights weights)
{
    return (Channels){_mm256_maddubs_epi16(_mm256_unpacklo_epi8(first, second), weights.low),
                      _mm256_maddubs_epi16(_mm256_unpackhi_epi8(first, second), weights.high)};
}

static inline Channels mean_of_sum(Channels sums)
{
    const __m256i divisor = _mm256_set1_epi16(1 << (FACTOR_SHIFT - WEIGHT_SHIFT));
    return channels_scale(sums, (Channels){divisor, divisor});
}

static inline Pixels pixels_mix(Pixels from, Pixels to, Weights weights)
{
    return channels_narrow(mean_of_sum(weighed_sum(from, to, weights)));
}

static inline Pixels pixels_pick(Pixels pixels, Lanes index)
{
    return _mm256_permutevar8x32_epi32(pixels, (__m256i)index);
}

static inline Pixels load_two_lines(const uint8_t *const *lines, size_t offset)
{
    return _mm256_loadu2_m128i((const __m128i *)(lines[1] + offset),
                               (const __m128i *)(lines[0] + offset));
}

/* A fraction has carried if it is below what was added. */
static inline Lanes window_index(Window window, Walk walk)
{
    const __m256i carries = _mm256_cmpgt_epi16(window.fractions, walk);
    return window.index - (Lanes)_mm256_madd_epi16(carries, _mm256_set1_epi32(4 << 16 | 1));
}

/* A permute picks from two lines. */
static inline Pixels pick_in_four_lines(const uint8_t *const *lines, size_t offset, Lanes index)
{
    const Pixels upper = pixels_pick(load_two_lines(lines, offset), index);
    const Pixels lower = pixels_pick(load_two_lines(lines + 2, offset), index);
    return (Pixels)_mm256_blendv_ps((__m256)upper, (__m256)lower, (__m256)(index << 28));
}

static ALWAYS_INLINE Texels window_pick(const Lines *lines, size_t offset, Window window, Walk walk,
                                        bool is_wide)
{
    const Lanes index = window_index(window, walk);
    return is_wide ? pick_in_four_lines(lines->starts, offset, index)
                   : pixels_pick(load_two_lines(lines->starts, offset), index);
}

static inline Channels texels_color(Texels texels, bool may_glow)
{
    (void)may_glow;
    return pixels_widen(texels);
}

static inline Channels texels_glow(Texels texels)
{
    return pixels_glow(texels);
}

static ALWAYS_INLINE Channels sum_along(const uint8_t *const *lines, size_t offset, Lanes index,
                                        Lanes first, Lanes second)
{
    return weighed_sum(pick_in_four_lines(lines, offset, index),
                       pick_in_four_lines(lines, offset + sizeof(uint32_t), index),
                       weights_of_two(first, second));
}

static ALWAYS_INLINE Channels window_filter(const Lines *lines, size_t offset, Window window,
                                            Walk walk, Channels *glow)
{
    const Lanes index = window_index(window, walk), fractions = (Lanes)walk ^ 0x80008000;
    const Lanes along = fractions >> (16 - WEIGHT_SHIFT) & (WEIGHT_ONE - 1);
    const Lanes across = fractions >> (32 - WEIGHT_SHIFT);
    const Lanes both = (Lanes)_mm256_mulhrs_epi16(
        (__m256i)along, (__m256i)(across << (FACTOR_SHIFT - WEIGHT_SHIFT)));
    const Channels color = mean_of_sum(channels_add(
        sum_along(lines->starts, offset, index, WEIGHT_ONE - along - across + both, along - both),
        sum_along(lines->starts + 1, offset, index, across - both, both)));
    *glow = pixels_glow(channels_narrow(color));
    return color;
}

/* Transposes the two squares of 4 by 4 that lie side by side in four rows. */
static inline void transpose_halves(Pixels rows[4])
{
    const __m256i a = _mm256_unpacklo_epi32(rows[0], rows[1]);
    const __m256i b = _mm256_unpackhi_epi32(rows[0], rows[1]);
    const __m256i c = _mm256_unpacklo_epi32(rows[2], rows[3]);
    const __m256i d = _mm256_unpackhi_epi32(rows[2], rows[3]);
    rows[0] = _mm256_unpacklo_epi64(a, c);
    rows[1] = _mm256_unpackhi_epi64(a, c);
    rows[2] = _mm256_unpacklo_epi64(b, d);
    rows[3] = _mm256_unpackhi_epi64(b, d);
}

static ALWAYS_INLINE Square square_of_columns(Pixels columns[GROUP])
{
    transpose_halves(columns);
    transpose_halves(columns + 4);
    Square square;
    UNROLL
    for (int32_t i = 0; i < 4; i++) {
        square.rows[i] = _mm256_permute2x128_si256(columns[i], columns[i + 4], 0x20);
        square.rows[i + 4] = _mm256_permute2x128_si256(columns[i], columns[i + 4], 0x31);
    }
    return square;
}

static ALWAYS_INLINE Square square_pick(const uint32_t *const windows[GROUP], const Ramps *ramps)
{
    Pixels columns[GROUP];
    UNROLL
    for (int32_t i = 0; i < GROUP; i++)
        columns[i] =
            pixels_pick(pixels_load(windows[i]), ramps_column(ramps, i) >> LINE_LANE_SHIFT);
    return square_of_columns(columns);
}

static ALWAYS_INLINE Square square_filter(const uint32_t *const windows[GROUP], const Ramps *ramps,
                                          const int16_t next_line[GROUP],
                                          const uint8_t next_weight[GROUP])
{
    Pixels columns[GROUP];
    UNROLL
    for (int32_t i = 0; i < GROUP; i++) {
        const Pixels line =
            pixels_mix(pixels_load(windows[i]), pixels_load(windows[i] + next_line[i]),
                       weights_splat(next_weight[i]));
        const Lanes ramp = ramps_column(ramps, i), index = ramp >> LINE_LANE_SHIFT;
        columns[i] =
            pixels_mix(pixels_pick(line, index), pixels_pick(line, index + 1),
                       weights_of(ramp >> (LINE_LANE_SHIFT - WEIGHT_SHIFT) & (WEIGHT_ONE - 1)));
    }
    return square_of_columns(columns);
}

static inline bool square_is_clear(const Square *square)
{
    const Pixels *rows = square->rows;
    return pixels_are_clear(rows[0] | rows[1] | rows[2] | rows[3] | rows[4] | rows[5] | rows[6] |
                            rows[7]);
}

static inline Channels square_color(const Square *square, int32_t y)
{
    return pixels_widen(square->rows[y]);
}

static inline Channels square_glow(const Square *square, int32_t y)
{
    return pixels_glow(square->rows[y]);
}

/* `lines` start at texel `corner`. `places` and `steps` have LINE_SHIFT fractional bits. */
static ALWAYS_INLINE Swatch swatch_of(const uint8_t *const lines[WINDOW_SIDE], Lanes firsts,
                                      const uint32_t places[GROUP], uint32_t corner,
                                      const uint32_t steps[GROUP])
{
    const int32_t rise = 28 - LINE_LANE_SHIFT;
    const Lanes inside = ((Lanes)load_256(places) - (corner << LINE_SHIFT)) >> LINE_DROPPED_BITS;
    return (Swatch){load_two_lines(lines, 0), load_two_lines(lines + 2, 0),
                    inside << rise | firsts << 28,
                    (Lanes)load_256(steps) >> LINE_DROPPED_BITS << rise};
}

/* In every texel. */
static inline bool swatch_has_alpha(const Swatch *swatch, uint32_t alpha)
{
    const Pixels wanted = pixels_splat(alpha << ALPHA_SHIFT);
    return pixels_are_clear((swatch->upper ^ wanted) | (swatch->lower ^ wanted));
}

static ALWAYS_INLINE Channels swatch_take_row(Swatch *swatch, Channels *glow)
{
    const Lanes index = swatch->places >> 28;
    const Pixels texels =
        (Pixels)_mm256_blendv_ps((__m256)pixels_pick(swatch->upper, index),
                                 (__m256)pixels_pick(swatch->lower, index), (__m256)swatch->places);
    swatch->places += swatch->steps;
    *glow = pixels_glow(texels);
    return pixels_widen(texels);
}

/* Output */

static inline Pixels pixels_swap_red_blue(Pixels pixels)
{
    return shuffle_halves(pixels, 0x0704050603000102, 0x0f0c0d0e0b08090a);
}

static inline __m256i load_as_565(const uint32_t *from)
{
    const Lanes wide = (Lanes)load_256(from);
    return (__m256i)((wide >> 8 & 0xf800) | (wide >> 5 & 0x07e0) | (wide >> 3 & 0x001f));
}

/* Two groups. */
static inline void convert_to_565(uint8_t *to, const uint32_t *from)
{
    const __m256i quarters = _mm256_packus_epi32(load_as_565(from), load_as_565(from + GROUP));
    _mm256_storeu_si256((__m256i *)to, _mm256_permute4x64_epi64(quarters, 0xd8));
}

enum { TURNED_AT_ONCE = GROUP };

static ALWAYS_INLINE void turn_columns(uint8_t *to, ptrdiff_t to_pitch, const uint32_t *from,
                                       ptrdiff_t from_pitch, bool past_cache)
{
    Square halves[2];
    UNROLL
    for (int32_t half = 0; half < 2; half++) {
        Pixels rows[GROUP];
        UNROLL
        for (int32_t y = 0; y < GROUP; y++)
            rows[y] = pixels_load(from + (half * GROUP + y) * from_pitch);
        halves[half] = square_of_columns(rows);
    }
    UNROLL
    for (int32_t x = 0; x < GROUP; x++, to += to_pitch) {
        UNROLL
        for (int32_t half = 0; half < 2; half++) {
            if (past_cache)
                _mm256_stream_si256((__m256i *)to + half, halves[half].rows[x]);
            else
                pixels_store((uint32_t *)to + half * GROUP, halves[half].rows[x]);
        }
    }
}

static inline void pixels_store_888(uint8_t *to, Pixels pixels)
{
    const Pixels halves = shuffle_halves(pixels, 0x0908060504020100, 0x0e0d0c0a);
    const Pixels packed = pixels_pick(halves, (Lanes){0, 1, 2, 4, 5, 6, 0, 0});
    _mm_storeu_si128((__m128i *)to, _mm256_castsi256_si128(packed));
    _mm_storeu_si64(to + 16, _mm256_extracti128_si256(packed, 1));
}

/* Moves both pointers on. */
static inline void stream_line(uint8_t **to, const uint8_t **from)
{
    _mm256_stream_si256((__m256i *)*to, load_256(*from));
    _mm256_stream_si256((__m256i *)*to + 1, load_256(*from + CACHE_LINE / 2));
    *to += CACHE_LINE;
    *from += CACHE_LINE;
}

static void flush(void)
{
    _mm_sfence();
}

#include "vector_loops.h"

const Kernels avx2_kernels = KERNEL_TABLE("avx2");
