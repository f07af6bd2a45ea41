#include "cub3d/ui/shapes.h"

#include "cub3d/base/hash.h"
#include "cub3d/base/numeric.h"
#include "strokes.h"

#include <math.h>

/* Angles go in steps, so that a turning shape is soon found in the cache. */
enum { DEGREES_A_STEP = 3, STEPS_A_TURN = 360 / DEGREES_A_STEP, ARC_SEGMENTS = 48 };

typedef enum { SHAPE_ARC, SHAPE_CONE, SHAPE_POINTER } ShapeKind;

/* All that decides a mask, which makes it the cache's key. In whole pixels and degrees. */
typedef struct {
    int32_t kind, radius, bearing, spread, thickness;
} Shape;

Point point_at_bearing(Point from, float bearing, float distance)
{
    return (Point){from.x + sinf(radians(bearing)) * distance,
                   from.y - cosf(radians(bearing)) * distance};
}

static Point on_rim(const Shape *shape, float turn, float share_of_radius)
{
    return point_at_bearing((Point){0, 0}, (float)shape->bearing + turn,
                            (float)shape->radius * share_of_radius);
}

static Point along_arc(const Shape *shape, int32_t step)
{
    return on_rim(shape, (float)shape->spread * ((float)step / ARC_SEGMENTS - 0.5f), 1);
}

static Mask make_arc(const Shape *shape, MaskCache *cache, uint64_t key)
{
    const int32_t stride = shape->spread == 0 ? ARC_SEGMENTS : shape->spread < 90 ? 4 : 1;
    Strokes strokes = {.pen = along_arc(shape, 0), .thickness = (float)shape->thickness};
    for (int32_t step = stride; step <= ARC_SEGMENTS; step += stride)
        strokes_line(&strokes, along_arc(shape, step));
    return strokes_to_mask(&strokes, cache, key);
}

static Mask make_pointer(const Shape *shape, MaskCache *cache, uint64_t key)
{
    const float barb = 140, notch = 0.35f;
    Strokes strokes = {.pen = on_rim(shape, 0, 1), .thickness = 1, .filled = true};
    strokes_line(&strokes, on_rim(shape, barb, 1));
    strokes_line(&strokes, on_rim(shape, 180, notch));
    strokes_line(&strokes, on_rim(shape, -barb, 1));
    strokes_line(&strokes, on_rim(shape, 0, 1));
    return strokes_to_mask(&strokes, cache, key);
}

static Mask make_cone(const Shape *shape, MaskCache *cache, uint64_t key)
{
    Point low = {0, 0}, high = {0, 0};
    for (int32_t step = 0; step <= ARC_SEGMENTS; step++)
        bounds_include(&low, &high, along_arc(shape, step));
    Mask mask = mask_bounds(low, high, 1);
    uint8_t *byte = mask_cache_add(cache, key, &mask);
    Point left =
        point_at_bearing((Point){0, 0}, (float)shape->bearing - (float)shape->spread / 2, 1);
    Point right =
        point_at_bearing((Point){0, 0}, (float)shape->bearing + (float)shape->spread / 2, 1);
    for (int32_t row = 0; row < mask.height; row++) {
        for (int32_t column = 0; column < mask.width; column++) {
            float x = (float)(mask.left + column) + 0.5f, y = (float)(mask.top + row) + 0.5f;
            float inside = min_f(left.x * y - left.y * x, right.y * x - right.x * y);
            float near = 1 - sqrtf(x * x + y * y) / (float)max_i32(shape->radius, 1);
            *byte++ = (uint8_t)(clamp_f(inside + 0.5f, 0, 1) * max_f(near, 0) * UINT8_MAX);
        }
    }
    return mask;
}

/* One row, which serves for all. */
static Mask make_fade(int32_t width, Align full_side, MaskCache *cache, uint64_t key)
{
    Mask mask = {.width = width, .height = 1};
    uint8_t *row = mask_cache_add(cache, key, &mask);
    for (int32_t x = 0; x < mask.width; x++) {
        float along = ((float)x + 0.5f) / (float)width;
        float near = full_side == ALIGN_LEFT ? 1 - along : along;
        row[x] = (uint8_t)(near * near * (3 - 2 * near) * UINT8_MAX + 0.5f);
    }
    return mask;
}

static void draw_shape(Canvas *canvas, ShapeKind kind, Sector sector, float thickness, Ink ink)
{
    static Mask (*const MAKERS[])(const Shape *, MaskCache *, uint64_t) = {
        [SHAPE_ARC] = make_arc, [SHAPE_CONE] = make_cone, [SHAPE_POINTER] = make_pointer};
    int32_t steps = nearest_pixel(sector.bearing / DEGREES_A_STEP) % STEPS_A_TURN;
    Shape shape = {
        .kind = (int32_t)kind,
        .radius = nearest_pixel(sector.radius * canvas->scale.x),
        .bearing = (steps + STEPS_A_TURN) % STEPS_A_TURN * DEGREES_A_STEP,
        .spread = nearest_pixel(sector.spread / DEGREES_A_STEP) * DEGREES_A_STEP,
        .thickness = max_i32(1, nearest_pixel(thickness * canvas->scale.x)),
    };
    uint64_t key = hash_bytes(HASH_START, &shape, sizeof shape) | 1;
    const Mask *cached = mask_cache_find(canvas->shapes, key);
    draw_mask(canvas, cached ? *cached : MAKERS[kind](&shape, canvas->shapes, key),
              nearest_pixel(sector.centre.x * canvas->scale.x),
              nearest_pixel(sector.centre.y * canvas->scale.y), ink);
}

void draw_arc(Canvas *canvas, Sector sector, float thickness, Ink ink)
{
    draw_shape(canvas, SHAPE_ARC, sector, thickness, ink);
}

void draw_cone(Canvas *canvas, Sector sector, Ink ink)
{
    draw_shape(canvas, SHAPE_CONE, sector, 0, ink);
}

void draw_pointer(Canvas *canvas, Sector sector, Ink ink)
{
    draw_shape(canvas, SHAPE_POINTER, sector, 0, ink);
}

void draw_disc(Canvas *canvas, Point centre, float radius, Ink ink)
{
    draw_shape(canvas, SHAPE_ARC, (Sector){centre, 0, 0, 0}, 2 * radius, ink);
}

void draw_fade(Canvas *canvas, Box box, Align full_side, Ink ink)
{
    OverlayBox area = canvas_pixels(canvas, box);
    uint64_t key = (uint64_t)(area.width + 1) << 3 | full_side << 1; /* a shape's key is odd */
    const Mask *cached = mask_cache_find(canvas->shapes, key);
    Mask row = cached ? *cached : make_fade(area.width, full_side, canvas->shapes, key);
    area.width = row.width;
    overlay_add_mask(canvas->overlay, area, row.coverage, 0, rgb_unpack(ink), ink_opacity(ink));
}

void draw_meter(Canvas *canvas, Box box, float fraction, Ink ink)
{
    enum { HEAVY_LINE = 0x2501, LIGHT_LINE = 0x2500 };
    const float thickness = 3;
    float filled = box.width * clamp_f(fraction, 0, 1);
    if (!canvas->grid) {
        Box bar = box_band(box, thickness);
        draw_shade(canvas, bar, INK_TRACK);
        draw_shade(canvas, box_take_left(&bar, filled), ink);
        return;
    }
    for (Box rest = box; rest.width >= CANVAS_COLUMN;) {
        Box cell = box_take_left(&rest, CANVAS_COLUMN);
        bool on = cell.x - box.x < filled;
        draw_symbol(canvas, cell, TYPE_BODY, on ? ink : INK_FAINT, on ? HEAVY_LINE : LIGHT_LINE);
    }
}

void draw_banner(Canvas *canvas, Box box, Align side, Ink ink, Ink edge)
{
    const float tail = side == ALIGN_CENTRE ? 72 : 28, line = 1.5f;
    draw_plate(canvas, box, ink);
    if (canvas->grid)
        return;
    float right = box.x + box.width;
    if (side != ALIGN_RIGHT)
        draw_fade(canvas, (Box){right, box.y, tail, box.height}, ALIGN_LEFT, ink);
    if (side != ALIGN_LEFT)
        draw_fade(canvas, (Box){box.x - tail, box.y, tail, box.height}, ALIGN_RIGHT, ink);
    if (side != ALIGN_CENTRE)
        draw_shade(canvas,
                   (Box){side == ALIGN_LEFT ? box.x - line : right, box.y, line, box.height}, edge);
}
