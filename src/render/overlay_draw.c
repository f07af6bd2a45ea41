#include "overlay_draw.h"

#include <string.h>

#include "kernels/arithmetic.h"
#include "picture.h"

void overlay_find_ranges(const Overlay *overlay, PixelBox area, ItemRange *ranges)
{
    memset(ranges, 0, divide_up(area.height, BAND_ROWS) * sizeof *ranges);
    for (size_t i = 0; overlay && i < overlay->count; i++) {
        const PixelBox part = box_overlap(overlay->items[i].visible, area);
        if (box_is_empty(part))
            continue;
        const ItemRange *last = &ranges[(box_bottom(part) - 1 - area.y) / BAND_ROWS];
        for (ItemRange *range = &ranges[(part.y - area.y) / BAND_ROWS]; range <= last; range++)
            *range = (ItemRange){range->end == 0 ? i : range->first, i + 1};
    }
}

static void draw_image(const OverlayItem *item, const Frame *frame, const Band *band, PixelBox part)
{
    const PixelBox box = item->box;
    const PicturePlacement placement = {(float)box.x, (float)box.y, (float)box.width,
                                        (float)box.height};
    Picture picture;
    if (!picture_place(&picture, item->texture, placement, item->visible, frame->view->smooth))
        return;
    const Haze haze = frame->veil && item < frame->veil ? frame->veil_haze : (Haze){0, FACTOR_ONE};
    picture_light(&picture, light_of_color(item->color), (Rgb){UINT8_MAX, UINT8_MAX, UINT8_MAX},
                  item->opacity, haze);
    part = box_overlap(part, picture.box);
    if (!box_is_empty(part))
        picture_draw(&picture, frame, band, part, (Clips){0});
}

static void draw_paint(const OverlayItem *item, const Frame *frame, const Band *band, PixelBox part)
{
    Paint paint = {part.width, part.height, rgb_pack(item->color),
                   .opacity = (int16_t)factor_of_byte(item->opacity)};
    if (item->kind == OVERLAY_MASK) {
        paint.coverage_pitch = item->coverage_pitch;
        paint.coverage =
            item->coverage + (part.y - item->box.y) * item->coverage_pitch + (part.x - item->box.x);
    }
    frame->kernels->paint(&paint, band_row(band, part.y) + part.x - band->box.x);
}

static void draw_pixels(const OverlayItem *item, const Band *band, PixelBox part)
{
    for (int32_t y = part.y; y < box_bottom(part); y++) {
        const uint32_t *from = item->pixels + (ptrdiff_t)(y - item->box.y) * item->coverage_pitch +
                               (part.x - item->box.x);
        uint32_t *to = band_row(band, y) + (part.x - band->box.x);
        for (int32_t x = 0; x < part.width; x++)
            to[x] = color_of(from[x]);
    }
}

void overlay_draw(const Frame *frame, const Band *band, ItemRange range)
{
    const PixelBox box = band->box;
    const OverlayItem *items = frame->view->overlay->items;
    for (const OverlayItem *item = items + range.first; item < items + range.end; item++) {
        if (!boxes_meet(item->visible, box) || item == frame->veil)
            continue;
        const PixelBox part = box_overlap(item->visible, box);
        if (item->kind == OVERLAY_IMAGE)
            draw_image(item, frame, band, part);
        else if (item->kind == OVERLAY_PIXELS)
            draw_pixels(item, band, part);
        else
            draw_paint(item, frame, band, part);
    }
}
