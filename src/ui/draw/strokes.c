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

static void ink_segment(const Mask *mask, uint8_t *bytes, Point from, Point to, float thickness)
{
    const Mask area = mask_bounds(from, to, thickness);
    const Point along = {to.x - from.x, to.y - from.y};
    const float per_length = 1 / max_f(along.x * along.x + along.y * along.y, 1e-12f);
    const float reach = (thickness + 1) / 2;
    for (int32_t y = area.top; y < area.top + area.height; y++) {
        uint8_t *row = &bytes[(y - mask->top) * mask->width + area.left - mask->left];
        Point centre = {(float)area.left + 0.5f - from.x, (float)y + 0.5f - from.y};
        for (int32_t i = 0; i < area.width; i++, centre.x++) {
            if (row[i] == UINT8_MAX) /* as it often is, where short segments join */
                continue;
            const float share =
                clamp_f((centre.x * along.x + centre.y * along.y) * per_length, 0, 1);
            const Point gap = {centre.x - share * along.x, centre.y - share * along.y};
            const float squared = gap.x * gap.x + gap.y * gap.y;
            if (squared < reach * reach)
                row[i] = (uint8_t)max_i32(
                    row[i], (int32_t)(min_f(reach - sqrtf(squared), 1) * UINT8_MAX + 0.5f));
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
