/* What all the sprites of a game start as. */
#ifndef CUB3D_PRESENT_UPRIGHT_H
#define CUB3D_PRESENT_UPRIGHT_H

#include "cub3d/render/view.h"

static inline Rgb sprite_white(void)
{
    return (Rgb){UINT8_MAX, UINT8_MAX, UINT8_MAX};
}

/* `level` is 0 to 1. */
static inline Rgb rgb_dimmed(Rgb color, float level)
{
    return (Rgb){(uint8_t)((float)color.r * level), (uint8_t)((float)color.g * level),
                 (uint8_t)((float)color.b * level)};
}

/* With its foot at `z`, and as wide as its picture's shape makes it. */
static inline Sprite upright(const Texture *texture, Vec2 position, Fixed z, float height)
{
    return (Sprite){
        .x = fixed_to_float(position.x),
        .y = fixed_to_float(position.y),
        .z = fixed_to_float(z),
        .width = height * (float)texture_width(texture) / (float)texture_height(texture),
        .height = height,
        .texture = texture,
        .glow = sprite_white(),
        .opacity = UINT8_MAX,
    };
}

#endif
