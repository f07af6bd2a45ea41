/* Pictures in the form that the renderer draws from: mipmapped, and laid out for their use. */
#ifndef CUB3D_RENDER_TEXTURE_H
#define CUB3D_RENDER_TEXTURE_H

#include "cub3d/base/color.h"
#include "cub3d/base/error.h"
#include "cub3d/image/image.h"

#include <stdint.h>

typedef struct Texture Texture;

typedef enum {
    TEXTURE_SURFACE, /* covers one wall face, door, or cell of floor or ceiling; alpha is ignored */
    TEXTURE_SPRITE,  /* a billboard or an overlay image, with soft alpha */
    TEXTURE_SKY,     /* once round the horizon from north, clockwise; its bottom is the horizon */
    TEXTURE_PANE,    /* covers one pane, with soft alpha; glow is ignored */
    TEXTURE_USE_COUNT
} TextureUse;

/* A part of an image, in pixels: one frame of an animation, say. */
typedef struct {
    int32_t x, y, width, height;
} TextureRegion;

/* Copies `region` of the image, glow included; NULL takes all of it. The region is at least one
 * pixel and lies inside the image. Any number of threads may create textures at once. */
Texture *texture_create(const Image *image, const TextureRegion *region, TextureUse use,
                        Error *error);
Texture *texture_create_flat(Rgb color, TextureUse use, Error *error);
void texture_destroy(Texture *texture);

/* The size of the region that the texture was made from, in pixels. */
int32_t texture_width(const Texture *texture);
int32_t texture_height(const Texture *texture);

#endif
