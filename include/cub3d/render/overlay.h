/* A list of flat things to draw over the world, in order: the HUD, maps, text and menus.
 * Coordinates are pixels of the upright picture at its render size, from the top left, and
 * anything may reach outside it. Masks, pixels and textures are borrowed until the frame is drawn.
 */
#ifndef CUB3D_RENDER_OVERLAY_H
#define CUB3D_RENDER_OVERLAY_H

#include "cub3d/base/color.h"
#include "cub3d/base/error.h"
#include "cub3d/render/texture.h"

#include <stddef.h>
#include <stdint.h>

typedef struct {
    int32_t x, y, width, height;
} OverlayBox;

typedef enum { OVERLAY_RECTANGLE, OVERLAY_MASK, OVERLAY_IMAGE, OVERLAY_PIXELS } OverlayKind;

typedef struct {
    OverlayKind kind;
    OverlayBox box;
    OverlayBox visible;      /* the part of `box` inside the clip; never empty */
    Rgb color;               /* an image is multiplied by it, except where it glows */
    uint8_t opacity;         /* 255 is solid */
    const uint8_t *coverage; /* a mask's top left byte */
    const uint32_t *pixels;  /* the top left one */
    int32_t coverage_pitch;  /* from one row of a mask, or of pixels, to the next */
    const Texture *texture;  /* an image's */
} OverlayItem;

typedef struct {
    OverlayItem *items;
    size_t count, capacity;
    OverlayBox clip;
} Overlay;

/* All room is taken here, so that a frame allocates nothing. Items past `capacity` are dropped. */
Overlay *overlay_create(size_t capacity, Error *error);
void overlay_destroy(Overlay *overlay);

/* Empties the list and lifts the clip. */
void overlay_clear(Overlay *overlay);
/* Confines the items added from now on to `box`; NULL lifts the clip. */
void overlay_clip(Overlay *overlay, const OverlayBox *box);

void overlay_add_rectangle(Overlay *overlay, OverlayBox box, Rgb color, uint8_t opacity);
/* `coverage` has a byte for each pixel of `box`, from 0 (clear) to 255 (all `color`). */
void overlay_add_mask(Overlay *overlay, OverlayBox box, const uint8_t *coverage, int32_t pitch,
                      Rgb color, uint8_t opacity);
/* Stretches a TEXTURE_SPRITE over `box`. A white `tint` leaves its colours as they are. */
void overlay_add_image(Overlay *overlay, OverlayBox box, const Texture *texture, Rgb tint,
                       uint8_t opacity);
/* Copies 0x..RRGGBB pixels, one for each of `box`, in rows `pitch` pixels apart. */
void overlay_add_pixels(Overlay *overlay, OverlayBox box, const uint32_t *pixels, int32_t pitch);

#endif
