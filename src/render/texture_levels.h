/* What a Texture holds: mip levels, each a stack of lines inside a border.
 *
 * A surface's lines are the picture's columns, since walls are fetched downwards; its top byte is
 * glow. A pane's are the same, with premultiplied alpha. A sprite's or sky's lines are rows, with
 * premultiplied alpha. */
#ifndef RENDER_TEXTURE_LEVELS_H
#define RENDER_TEXTURE_LEVELS_H

#include <string.h>

#include "cub3d/base/numeric.h"
#include "cub3d/render/texture.h"
#include "kernels.h"

enum {
    TEXTURE_MAX_LEVELS = 14,
    TEXTURE_BORDER = LINE_BORDER, /* texels on every side: see fill_border */
    SKY_WRAP = 48,                /* texels after a sky's line that repeat its start instead */
    EXTENT_SHIFT = 3,
};
_Static_assert(IMAGE_MAX_SIDE <= 1 << (TEXTURE_MAX_LEVELS - 1), "the last level is one texel");

/* A run of texels or of lines that are not all clear; `end` is not included. */
typedef struct {
    int16_t first, end;
} Extent;

typedef struct {
    uint32_t *texels;      /* the first inside the border */
    ptrdiff_t glow_offset; /* from a sprite's texel to its glowing part; 0 if none glows */
    Extent *extents;       /* a sprite's: one for every 2^EXTENT_SHIFT lines */
    int32_t length, lines;
    int32_t pitch;

    /* A finished sprite holds only these lines, from texel `left` on: `texels` is the first. */
    Extent inked, glowing;
    int32_t left;
} TextureLevel;

struct Texture {
    TextureUse use;
    int32_t width, height;
    bool glows;
    bool repeats;       /* its sides are powers of two, so a mask wraps its coordinates */
    float inked_height; /* a pane's share, from the bottom, above which it is clear */
    int32_t level_count;
    TextureLevel levels[TEXTURE_MAX_LEVELS];
    uint32_t *storage;
    Extent *extent_storage;
};

static inline bool covers_a_face(TextureUse use)
{
    return use == TEXTURE_SURFACE || use == TEXTURE_PANE;
}

static inline int32_t texel_limit(float texels)
{
    return (int32_t)min_f(texels, IMAGE_MAX_SIDE);
}

static inline bool level_fits(const TextureLevel *level, int32_t max_length, int32_t max_lines)
{
    return level->length <= max_length && level->lines <= max_lines;
}

/* The sharpest level with at most so many texels along a line and so many lines; else the last.
 * The search starts at `level`, which may be any of the texture's. */
static inline const TextureLevel *texture_level_from(const Texture *texture,
                                                     const TextureLevel *level, int32_t max_length,
                                                     int32_t max_lines)
{
    const TextureLevel *last = texture->levels + texture->level_count - 1;
    while (level > texture->levels && level_fits(level - 1, max_length, max_lines))
        level--;
    while (level < last && !level_fits(level, max_length, max_lines))
        level++;
    return level;
}

static inline const TextureLevel *texture_level(const Texture *texture, int32_t max_length,
                                                int32_t max_lines)
{
    return texture_level_from(texture, texture->levels, max_length, max_lines);
}

/* Of at least one byte. */
static inline bool is_zero(const void *start, size_t size)
{
    const uint8_t *bytes = start;
    return bytes[0] == 0 && memcmp(bytes, bytes + 1, size - 1) == 0;
}

/* Given the inside of level 0, fills in the other levels, and all borders and extents. */
void texture_build_levels(Texture *texture);

/* Then, for a sprite, drops its borders and clear margins. False if out of memory. */
bool texture_trim(Texture *texture);

#endif
