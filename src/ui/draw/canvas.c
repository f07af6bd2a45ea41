#include "cub3d/ui/draw.h"

#include "cub3d/base/numeric.h"
#include "mask_cache.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { OVERLAY_CAPACITY = 4096 };

/* Units along a picture's shorter side. A small picture has fewer, so that text stays legible. */
static const float USUAL_SIDE = 480, LEAST_SIDE = 300, LEAST_LEGIBLE_SCALE = 0.8f;
static const float LEAST_MARGIN = 1.0f / 30; /* of the shorter side */

Canvas *canvas_create(Error *error)
{
    Canvas *canvas = calloc(1, sizeof *canvas);
    if (!canvas) {
        error_no_memory(error);
        return NULL;
    }
    canvas->overlay = overlay_create(OVERLAY_CAPACITY, error);
    canvas->font = font_create(error);
    canvas->shapes = mask_cache_create(error);
    if (canvas->overlay && canvas->font && canvas->shapes)
        return canvas;
    canvas_destroy(canvas);
    return NULL;
}

void canvas_destroy(Canvas *canvas)
{
    if (!canvas)
        return;
    mask_cache_destroy(canvas->shapes);
    font_destroy(canvas->font);
    overlay_destroy(canvas->overlay);
    free(canvas);
}

void canvas_set_render_share(Canvas *canvas, float share)
{
    canvas->render_share = share;
}

void canvas_set_margin(Canvas *canvas, float percent)
{
    canvas->margin_share = percent / 100;
}

void canvas_begin(Canvas *canvas, int32_t width, int32_t height, TextGrid *grid)
{
    overlay_clear(canvas->overlay);
    font_trim(canvas->font);
    mask_cache_trim(canvas->shapes);
    canvas->grid = grid;
    const float share = canvas->margin_share;
    if (grid) {
        memset(grid->cells, 0, (size_t)grid->columns * (size_t)grid->rows * sizeof *grid->cells);
        canvas->width = (float)(grid->columns * CANVAS_COLUMN);
        canvas->height = (float)(grid->rows * CANVAS_LINE);
        canvas->scale = (Point){(float)width / canvas->width, (float)height / canvas->height};
        canvas->margin = (Point){ceilf((float)grid->columns * share) * CANVAS_COLUMN,
                                 ceilf((float)grid->rows * share) * CANVAS_LINE};
        return;
    }
    /* A wider margin makes the units smaller, so that as many fit inside it. */
    float side = (float)min_i32(width, height) * min_f(1, (1 - 2 * share) / (1 - 2 * LEAST_MARGIN));
    float legible = LEAST_LEGIBLE_SCALE * (canvas->render_share > 0 ? canvas->render_share : 1);
    float scale = max_f(side / USUAL_SIDE, min_f(legible, side / LEAST_SIDE));
    canvas->width = (float)width / scale;
    canvas->height = (float)height / scale;
    canvas->scale = (Point){scale, scale};
    const float least = min_f(canvas->width, canvas->height) * LEAST_MARGIN;
    canvas->margin =
        (Point){max_f(least, canvas->width * share), max_f(least, canvas->height * share)};
}

Overlay *canvas_overlay(Canvas *canvas)
{
    return canvas->overlay;
}

Box canvas_box(const Canvas *canvas)
{
    return (Box){0, 0, canvas->width, canvas->height};
}

Box canvas_safe_box(const Canvas *canvas)
{
    return box_inset(canvas_box(canvas), canvas->margin.x, canvas->margin.y);
}

/* Edges are rounded, so that neighbours meet; but a thin line keeps one thickness wherever it is.
 */
static int32_t pixel_length(float start, float length, float scale)
{
    const float thin = 4;
    if (length <= 0)
        return 0;
    if (length <= thin)
        return max_i32(1, nearest_pixel(length * scale));
    return nearest_pixel((start + length) * scale) - nearest_pixel(start * scale);
}

OverlayBox canvas_pixels(const Canvas *canvas, Box box)
{
    return (OverlayBox){nearest_pixel(box.x * canvas->scale.x),
                        nearest_pixel(box.y * canvas->scale.y),
                        pixel_length(box.x, box.width, canvas->scale.x),
                        pixel_length(box.y, box.height, canvas->scale.y)};
}

float canvas_rows(const Canvas *canvas, float height)
{
    int32_t lines = (int32_t)height / CANVAS_LINE;
    return canvas->grid ? (float)(lines * CANVAS_LINE) : height;
}

TextCell *canvas_take_cell(Canvas *canvas, int32_t column, int32_t row)
{
    const TextGrid *grid = canvas->grid;
    if (column < 0 || column >= grid->columns || row < 0 || row >= grid->rows)
        return NULL;
    TextCell *cell = &grid->cells[row * grid->columns + column];
    if (!cell->character)
        *cell = (TextCell){.character = ' ', .background = rgb_unpack(INK_NIGHT), .floats = true};
    return cell;
}

void draw_pixels(Canvas *canvas, OverlayBox box, Ink ink)
{
    overlay_add_rectangle(canvas->overlay, box, rgb_unpack(ink), ink_opacity(ink));
}

void draw_shade(Canvas *canvas, Box box, Ink ink)
{
    draw_pixels(canvas, canvas_pixels(canvas, box), ink);
}

void draw_trim(Canvas *canvas, Box box, Ink ink)
{
    if (!canvas->grid)
        draw_shade(canvas, box, ink);
}

void draw_outline(Canvas *canvas, Box box, Ink ink)
{
    if (canvas->grid)
        return;
    OverlayBox outer = canvas_pixels(canvas, box);
    int32_t line = max_i32(1, nearest_pixel(canvas->scale.x / 2));
    OverlayBox across = {outer.x, outer.y, outer.width, line};
    OverlayBox down = {outer.x, outer.y + line, line, outer.height - 2 * line};
    for (int32_t side = 0; side < 2; side++) {
        draw_pixels(canvas, across, ink);
        draw_pixels(canvas, down, ink);
        across.y += outer.height - line;
        down.x += outer.width - line;
    }
}

void draw_plate(Canvas *canvas, Box box, Ink ink)
{
    if (!canvas->grid) {
        draw_shade(canvas, box, ink);
        return;
    }
    int32_t right = nearest_pixel((box.x + box.width) / CANVAS_COLUMN);
    int32_t bottom = nearest_pixel((box.y + box.height) / CANVAS_LINE);
    for (int32_t row = nearest_pixel(box.y / CANVAS_LINE); row < bottom; row++) {
        for (int32_t column = nearest_pixel(box.x / CANVAS_COLUMN); column < right; column++) {
            TextCell *cell = canvas_take_cell(canvas, column, row);
            if (cell) {
                cell->character = ' ';
                cell->floats = false;
                cell->background = rgb_mix(cell->background, rgb_unpack(ink), ink_opacity(ink));
            }
        }
    }
}

void draw_mask(Canvas *canvas, Mask mask, int32_t x, int32_t y, Ink ink)
{
    overlay_add_mask(canvas->overlay,
                     (OverlayBox){x + mask.left, y + mask.top, mask.width, mask.height},
                     mask.coverage, mask.width, rgb_unpack(ink), ink_opacity(ink));
}
