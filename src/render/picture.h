/* A sprite texture stretched over a rectangle of the screen: a billboard, a shadow, an icon. */
#ifndef RENDER_PICTURE_H
#define RENDER_PICTURE_H

#include "frame.h"
#include "texture_levels.h"

/* In pixels, from the picture's top left corner. */
typedef struct {
    float x, y, width, height;
} PicturePlacement;

/* A texel coordinate, with LINE_SHIFT fractional bits, counted from the start of the border. */
typedef struct {
    uint32_t start; /* at the first pixel of the box */
    uint32_t step;
} PictureAxis;

typedef struct {
    PixelBox box; /* without the rows that are all clear */
    Rows glowing; /* those of its rows that may glow */
    const TextureLevel *level;
    PictureAxis x, y;
    bool smooth;
    float depth; /* of one that is in the world */
    LightSample light, glow_light;
    uint32_t haze_add;
    int16_t opacity;
} Picture;

/* The rows of each column in which a picture shows. */
typedef struct {
    const GroupRows *groups; /* NULL for all */
    int32_t first_group;     /* of the screen */
} Clips;

/* Sets the geometry; false if no pixel of `clip` shows it. */
bool picture_place(Picture *picture, const Texture *texture, PicturePlacement placement,
                   PixelBox clip, bool smooth);

/* Sets the colours. */
void picture_light(Picture *picture, LightSample light, Rgb glow, uint8_t opacity, Haze haze);

LightSample light_of_color(Rgb color);

/* Draws the part inside `part`, which lies within both the picture's box and the band. */
void picture_draw(const Picture *picture, const Frame *frame, const Band *band, PixelBox part,
                  Clips clips);

#endif
