/* The vector loops for the last write. See vector_loops.h. */
#ifndef RENDER_KERNELS_VECTOR_OUTPUT_H
#define RENDER_KERNELS_VECTOR_OUTPUT_H

#include "vector_shared.h"

static void stretch(uint32_t *to, const uint32_t *from, const int32_t *map, int32_t origin,
                    int32_t count)
{
    for (int32_t i = 0; i < count; i += GROUP) {
        const int32_t lowest = min_i32(map[i], map[i + GROUP - 1]);
        const Lanes index = lanes_load(map + i) - lanes_splat(lowest);
        pixels_store(to + i, pixels_pick(pixels_load(from + (lowest - origin)), index));
    }
}

static ALWAYS_INLINE void turn_loop(TurnedBlock columns, bool is_upward, bool past_cache)
{
    const uint32_t *top = columns.block + (is_upward ? (BAND_ROWS - 1) * BLOCK_PITCH : 0);
    for (int32_t x = 0; x < columns.count; x += TURNED_AT_ONCE)
        turn_columns(columns.to + x * columns.to_pitch, columns.to_pitch, top + x,
                     is_upward ? -BLOCK_PITCH : BLOCK_PITCH, past_cache);
}

static void turn(const TurnedBlock *columns)
{
    const bool past_cache =
        columns->is_in_target && ((uintptr_t)columns->to | columns->to_pitch) % CACHE_LINE == 0;
    if (columns->is_upward)
        turn_loop(*columns, true, past_cache);
    else
        turn_loop(*columns, false, past_cache);
}

static ALWAYS_INLINE void convert_two_groups(uint8_t *to, const uint32_t *from, PixelFormat format)
{
    if (format == PIXEL_RGB565) {
        convert_to_565(to, from);
        return;
    }
    UNROLL
    for (int32_t i = 0; i < 2; i++, from += GROUP, to += GROUP * pixel_format_bytes(format)) {
        const Pixels loaded = pixels_load(from);
        const Pixels pixels = format == PIXEL_RGB888 ? loaded : pixels_swap_red_blue(loaded);
        if (format == PIXEL_XBGR8888)
            pixels_store((uint32_t *)to, pixels);
        else
            pixels_store_888(to, pixels);
    }
}

static ALWAYS_INLINE void convert_loop(Stream rows, PixelFormat format)
{
    const int32_t size = pixel_format_bytes(format);
    for (; rows.rows > 0; rows.rows--, rows.to += rows.to_pitch, rows.from += rows.from_pitch) {
        const uint32_t *from = rows.from, *end = from + rows.count;
        uint8_t *to = rows.to;
        for (int32_t left = rows.count / (2 * GROUP); left > 0; left--) {
            convert_two_groups(to, from, format);
            from += 2 * GROUP, to += 2 * GROUP * size;
        }
        for (; from < end; from++, to += size)
            pixel_store(to, *from, format);
    }
}

enum { BURST = 8 * CACHE_LINE };

static ALWAYS_INLINE void stream_bursts(uint8_t **to, const uint8_t **from, size_t count)
{
    for (; count > 0; count--) {
        UNROLL
        for (int32_t i = 0; i < BURST / CACHE_LINE; i++)
            stream_line(to, from);
    }
}

static NEVER_INLINE void stream_odd_row(uint8_t *to, const uint8_t *from, size_t size)
{
    const size_t head = -(uintptr_t)to % CACHE_LINE;
    if (head % sizeof(uint32_t) == 0 && head < size) {
        memcpy(to, from, head);
        to += head, from += head, size -= head;
        stream_bursts(&to, &from, size / BURST);
        for (size %= BURST; size >= CACHE_LINE; size -= CACHE_LINE)
            stream_line(&to, &from);
    }
    memcpy(to, from, size);
}

static void stream(const Stream *source)
{
    Stream rows = *source;
    if (rows.format != PIXEL_XRGB8888) {
        FOR_OTHER_FORMATS(rows.format, convert_loop, rows);
        return;
    }
    const size_t size = rows.count * sizeof *rows.from;
    const bool is_even =
        ((uintptr_t)rows.to | rows.to_pitch) % CACHE_LINE == 0 && size % BURST == 0;
    for (; rows.rows > 0; rows.rows--, rows.to += rows.to_pitch, rows.from += rows.from_pitch) {
        uint8_t *to = rows.to;
        const uint8_t *from = (const uint8_t *)rows.from;
        if (is_even)
            stream_bursts(&to, &from, size / BURST);
        else
            stream_odd_row(to, from, size);
    }
}

#endif
