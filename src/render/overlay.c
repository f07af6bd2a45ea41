#include "cub3d/render/overlay.h"

#include <stdlib.h>

#include "box.h"
#include "cub3d/render/renderer.h"

static const OverlayBox LARGEST_PICTURE = {0, 0, RENDERER_MAX_SIDE, RENDERER_MAX_SIDE};

Overlay *overlay_create(size_t capacity, Error *error)
{
    Overlay *overlay = malloc(sizeof *overlay + capacity * sizeof(OverlayItem));
    if (!overlay) {
        error_no_memory(error);
        return NULL;
    }
    *overlay = (Overlay){(OverlayItem *)(overlay + 1), 0, capacity, LARGEST_PICTURE};
    return overlay;
}

void overlay_destroy(Overlay *overlay)
{
    free(overlay);
}

void overlay_clear(Overlay *overlay)
{
    overlay->count = 0;
    overlay_clip(overlay, NULL);
}

void overlay_clip(Overlay *overlay, const OverlayBox *box)
{
    overlay->clip = box ? box_overlap(*box, LARGEST_PICTURE) : LARGEST_PICTURE;
}

static void add_item(Overlay *overlay, OverlayItem item)
{
    item.visible = box_overlap(item.box, overlay->clip);
    if (!box_is_empty(item.visible) && item.opacity > 0 && overlay->count < overlay->capacity)
        overlay->items[overlay->count++] = item;
}

void overlay_add_rectangle(Overlay *overlay, OverlayBox box, Rgb color, uint8_t opacity)
{
    add_item(overlay, (OverlayItem){OVERLAY_RECTANGLE, box, .color = color, .opacity = opacity});
}

void overlay_add_mask(Overlay *overlay, OverlayBox box, const uint8_t *coverage, int32_t pitch,
                      Rgb color, uint8_t opacity)
{
    add_item(overlay, (OverlayItem){OVERLAY_MASK, box, .color = color, .opacity = opacity,
                                    .coverage = coverage, .coverage_pitch = pitch});
}

void overlay_add_image(Overlay *overlay, OverlayBox box, const Texture *texture, Rgb tint,
                       uint8_t opacity)
{
    add_item(overlay, (OverlayItem){OVERLAY_IMAGE, box, .color = tint, .opacity = opacity,
                                    .texture = texture});
}

void overlay_add_pixels(Overlay *overlay, OverlayBox box, const uint32_t *pixels, int32_t pitch)
{
    add_item(overlay, (OverlayItem){OVERLAY_PIXELS, box, .opacity = UINT8_MAX, .pixels = pixels,
                                    .coverage_pitch = pitch});
}
