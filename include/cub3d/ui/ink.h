/* The colours of every screen: polar night, frost, and one cold accent. */
#ifndef CUB3D_UI_INK_H
#define CUB3D_UI_INK_H

#include "cub3d/base/color.h"

typedef uint32_t Ink; /* 0xAARRGGBB, straight alpha */

#define INK_NIGHT 0xFF060B11u
#define INK_PLATE 0xB8060B11u /* behind text that lies over the world */
#define INK_TEXT 0xFFE8F1F5u
#define INK_MUTED 0xFFB1C2CCu
#define INK_FAINT 0xFF788C99u
#define INK_TRACK 0x33C4DCEAu /* rules, and the empty part of a meter */
#define INK_MAP 0xFFB4DCECu
#define INK_ACCENT 0xFF72DCEBu
#define INK_CAUTION 0xFFFFBE55u
#define INK_DANGER 0xFFFF5A50u
#define INK_DEFEAT 0x90380608u /* over the world at game over */

static inline uint8_t ink_opacity(Ink ink)
{
    return (uint8_t)(ink >> 24);
}

/* `strength` is 0 to 1. */
static inline Ink ink_fade(Ink ink, float strength)
{
    return (Ink)((float)ink_opacity(ink) * strength) << 24 | (ink & 0xFFFFFF);
}

static inline Rgb rgb_mix(Rgb under, Rgb over, uint8_t opacity)
{
    return (Rgb){(uint8_t)(under.r + (over.r - under.r) * opacity / UINT8_MAX),
                 (uint8_t)(under.g + (over.g - under.g) * opacity / UINT8_MAX),
                 (uint8_t)(under.b + (over.b - under.b) * opacity / UINT8_MAX)};
}

#endif
