#include "texture_levels.h"

#include <string.h>

#include "cub3d/base/numeric.h"

/* Of two texels above two others: all four bytes at once, rounding to nearest. */
static inline uint32_t average(uint64_t upper, uint64_t lower)
{
    const uint64_t bytes = 0xff00ff00ff00ff;
    const uint32_t half = 0x20002;
    const uint64_t evens = (upper & bytes) + (lower & bytes);
    const uint64_t odds = (upper >> 8 & bytes) + (lower >> 8 & bytes);
    const uint32_t even = (uint32_t)(evens + (evens >> 32)) + half;
    const uint32_t odd = (uint32_t)(odds + (odds >> 32)) + half;
    return (even >> 2 & (uint32_t)bytes) | (odd >> 2 & (uint32_t)bytes) << 8;
}

static uint64_t pair(const uint32_t *line, int32_t left, int32_t right)
{
    return line[left] | (uint64_t)line[right] << 32;
}

static void halve_line(const uint32_t *upper, const uint32_t *lower, uint32_t *line, int32_t length)
{
    for (int32_t x = 0; x < length; x++, upper += 2, lower += 2)
        line[x] = average(pair(upper, 0, 1), pair(lower, 0, 1));
}

/* The larger level's texel under the middle of one half (0 or 1) of a smaller level's. */
static int32_t texel_under(int32_t index, int32_t half, int32_t from_side, int32_t to_side)
{
    return (4 * index + 1 + 2 * half) * from_side / (4 * to_side);
}

static void shrink(const TextureLevel *from, const uint32_t *source, const TextureLevel *to,
                   uint32_t *line)
{
    for (int32_t y = 0; y < to->lines; y++, line += to->pitch) {
        const uint32_t *upper = source + texel_under(y, 0, from->lines, to->lines) * from->pitch;
        const uint32_t *lower = source + texel_under(y, 1, from->lines, to->lines) * from->pitch;
        if (from->length == 2 * to->length) {
            halve_line(upper, lower, line, to->length);
            continue;
        }
        for (int32_t x = 0; x < to->length; x++) {
            const int32_t left = texel_under(x, 0, from->length, to->length);
            const int32_t right = texel_under(x, 1, from->length, to->length);
            line[x] = average(pair(upper, left, right), pair(lower, left, right));
        }
    }
}

/* A surface is surrounded by copies of itself, and a sky has them at its sides. Elsewhere the edge
 * is repeated. */
static void fill_border(const TextureLevel *level, uint32_t *texels, TextureUse use)
{
    const int32_t length = level->length;
    const ptrdiff_t pitch = level->pitch;
    for (int32_t y = 0; y < level->lines; y++) {
        uint32_t *line = texels + y * pitch;
        for (int32_t x = -1; x >= -TEXTURE_BORDER; x--)
            line[x] = line[use == TEXTURE_SPRITE ? 0 : x + length];
        for (int32_t x = length; x < pitch - TEXTURE_BORDER; x++)
            line[x] = line[use == TEXTURE_SPRITE ? length - 1 : x - length];
    }
    const ptrdiff_t period = covers_a_face(use) ? level->lines * pitch : pitch;
    uint32_t *above = texels - TEXTURE_BORDER - pitch;
    uint32_t *below = texels - TEXTURE_BORDER + level->lines * pitch;
    for (int32_t i = 0; i < TEXTURE_BORDER; i++, above -= pitch, below += pitch) {
        memcpy(above, above + period, pitch * sizeof *above);
        memcpy(below, below - period, pitch * sizeof *below);
    }
}

static void find_extents(const TextureLevel *level)
{
    const uint32_t *line = level->texels;
    for (int32_t y = 0; y < level->lines; y++, line += level->pitch) {
        Extent *extent = &level->extents[y >> EXTENT_SHIFT];
        if (y % (1 << EXTENT_SHIFT) == 0)
            *extent = (Extent){(int16_t)level->length, 0};
        int32_t first = 0, end = level->length;
        while (first < extent->first && line[first] == 0)
            first++;
        while (first < level->length && end > extent->end && line[end - 1] == 0)
            end--;
        if (first < level->length)
            *extent = (Extent){(int16_t)first, (int16_t)end};
    }
}

void texture_build_levels(Texture *texture)
{
    for (int32_t i = 0; i < texture->level_count; i++) {
        const TextureLevel *level = &texture->levels[i];
        if (i > 0)
            shrink(level - 1, level[-1].texels, level, level->texels);
        fill_border(level, level->texels, texture->use);
        if (texture->use == TEXTURE_SPRITE)
            find_extents(level);
        if (level->glow_offset == 0)
            continue;
        uint32_t *glow = level->texels + level->glow_offset;
        if (i > 0)
            shrink(level - 1, level[-1].texels + level[-1].glow_offset, level, glow);
        fill_border(level, glow, texture->use);
    }
}
