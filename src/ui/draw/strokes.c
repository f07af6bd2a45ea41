#include "strokes.h"

#include "cub3d/base/numeric.h"

#include <math.h>

enum { BEND_SEGMENTS = 8 };

/* How far a bend's Bezier handles reach towards its corner: a little squarer than a circle. */
static const float BEND_TENSION = 0.57f;

void strokes_line(Strokes *strokes, Point to)
{
    if (strokes->count < STROKES_MAX_SEGMENTS) {
        strokes->segments[strokes->count].from = strokes->pen;
        strokes->segments[strokes->count++].to = to;
    }
    strokes->pen = to;
}

void strokes_bend(Strokes *strokes, Point corner, Point to)
{
    Point from = strokes->pen;
    Point leaving = point_towards(from, corner, BEND_TENSION);
    Point arriving = point_towards(to, corner, BEND_TENSION);
    for (int32_t step = 1; step <= BEND_SEGMENTS; step++) {
        float along = (float)step / BEND_SEGMENTS;
        Point middle = point_towards(leaving, arriving, along);
        Point early = point_towards(point_towards(from, leaving, along), middle, along);
        Point late = point_towards(middle, point_towards(arriving, to, along), along);
        strokes_line(strokes, point_towards(early, late, along));
    }
}

Mask mask_bounds(Point a, Point b, float thickness)
{
    float reach = thickness / 2;
    Mask mask = {.left = (int32_t)floorf(min_f(a.x, b.x) - reach),
                 .top = (int32_t)floorf(min_f(a.y, b.y) - reach)};
    mask.width = (int32_t)ceilf(max_f(a.x, b.x) + reach) - mask.left;
    mask.height = (int32_t)ceilf(max_f(a.y, b.y) + reach) - mask.top;
    return mask;
}

static float distance_to_segment(Point point, Point from, Point to)
{
    Point along = {to.x - from.x, to.y - from.y};
    float length_squared = along.x * along.x + along.y * along.y;
    float reach = (point.x - from.x) * along.x + (point.y - from.y) * along.y;
    Point nearest = reach <= 0                ? from
                    : reach >= length_squared ? to
                                              : point_towards(from, to, reach / length_squared);
    Point gap = {point.x - nearest.x, point.y - nearest.y};
    return sqrtf(gap.x * gap.x + gap.y * gap.y);
}

static void ink_segment(const Mask *mask, uint8_t *bytes, Point from, Point to, float thickness)
{
    Mask area = mask_bounds(from, to, thickness);
    for (int32_t y = area.top; y < area.top + area.height; y++) {
        uint8_t *byte = &bytes[(y - mask->top) * mask->width + area.left - mask->left];
        for (int32_t x = area.left; x < area.left + area.width; x++, byte++) {
            if (*byte == UINT8_MAX) /* as it mostly is, where short segments join */
                continue;
            Point centre = {(float)x + 0.5f, (float)y + 0.5f};
            float cover = (thickness + 1) / 2 - distance_to_segment(centre, from, to);
            if (cover > 0)
                *byte = (uint8_t)max_i32(*byte, (int32_t)(min_f(cover, 1) * UINT8_MAX + 0.5f));
        }
    }
}

/* Inverts everything to the right of an edge. Over a closed outline, that leaves the inside. */
static void invert_beyond_edge(const Mask *mask, uint8_t *bytes, Point from, Point to)
{
    for (int32_t row = 0; row < mask->height; row++) {
        float y = (float)(mask->top + row) + 0.5f;
        if ((from.y <= y) == (to.y <= y))
            continue;
        float crossing = point_towards(from, to, (y - from.y) / (to.y - from.y)).x;
        for (int32_t x = (int32_t)floorf(crossing + 0.5f) - mask->left; x < mask->width; x++)
            bytes[row * mask->width + x] ^= UINT8_MAX;
    }
}

Mask strokes_to_mask(const Strokes *strokes, MaskCache *cache, uint64_t key)
{
    Point low = {INFINITY, INFINITY}, high = {-INFINITY, -INFINITY};
    for (int32_t i = 0; i < strokes->count; i++) {
        bounds_include(&low, &high, strokes->segments[i].from);
        bounds_include(&low, &high, strokes->segments[i].to);
    }
    Mask mask = strokes->count ? mask_bounds(low, high, strokes->thickness) : (Mask){0};
    uint8_t *bytes = mask_cache_add(cache, key, &mask);
    if (!bytes)
        return mask;
    for (int32_t i = 0; strokes->filled && i < strokes->count; i++)
        invert_beyond_edge(&mask, bytes, strokes->segments[i].from, strokes->segments[i].to);
    for (int32_t i = 0; i < strokes->count; i++)
        ink_segment(&mask, bytes, strokes->segments[i].from, strokes->segments[i].to,
                    strokes->thickness);
    return mask;
}
