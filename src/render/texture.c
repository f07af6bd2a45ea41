#include <stdlib.h>
#include <string.h>

#include "cub3d/base/numeric.h"
#include "kernels/arithmetic.h"
#include "texture_levels.h"

enum {
    /* Small pictures are enlarged by doubling to at least this, so that a texel's few fractional
     * bits are still a small part of a pixel when it fills the screen. */
    MIN_SIDE = 64,
    TEXELS_PER_CACHE_LINE = CACHE_LINE / sizeof(uint32_t),
};

static bool is_power_of_two(int32_t side)
{
    return (side & (side - 1)) == 0;
}

static int32_t doublings(int32_t side)
{
    int32_t count = 0;
    while (side << count < MIN_SIDE)
        count++;
    return count;
}

/* An odd number of cache lines, so that neighbouring lines do not evict each other. */
static int32_t pitch_for(int32_t length, TextureUse use)
{
    const int32_t needed =
        TEXTURE_BORDER + length + (use == TEXTURE_SKY ? SKY_WRAP : TEXTURE_BORDER);
    return (divide_up(needed, TEXELS_PER_CACHE_LINE) | 1) * TEXELS_PER_CACHE_LINE;
}

/* A surface covers a square, so its short side waits for its long side to catch up. */
static int32_t halved(int32_t side, int32_t other, TextureUse use)
{
    return covers_a_face(use) && 2 * side <= other ? side : divide_up(side, 2);
}

static void plan_levels(Texture *texture, int32_t length, int32_t lines)
{
    for (;;) {
        TextureLevel *level = &texture->levels[texture->level_count++];
        *level = (TextureLevel){
            .length = length, .lines = lines, .pitch = pitch_for(length, texture->use)};
        if (length == 1 && lines == 1)
            return;
        length = halved(level->length, level->lines, texture->use);
        lines = halved(level->lines, level->length, texture->use);
    }
}

static size_t layer_size(const TextureLevel *level)
{
    return (size_t)level->pitch * (level->lines + 2 * TEXTURE_BORDER);
}

static size_t extent_count(const TextureLevel *level)
{
    return divide_up(level->lines, 1 << EXTENT_SHIFT);
}

static bool allocate_levels(Texture *texture)
{
    const size_t layers = texture->use == TEXTURE_SPRITE && texture->glows ? 2 : 1;
    size_t texel_total = 0;
    size_t extent_total = 0;
    for (int32_t i = 0; i < texture->level_count; i++) {
        texel_total += layers * layer_size(&texture->levels[i]);
        extent_total += extent_count(&texture->levels[i]);
    }
    texture->storage = aligned_alloc(CACHE_LINE, texel_total * sizeof(uint32_t));
    texture->extent_storage = calloc(extent_total, sizeof(Extent));
    if (!texture->storage || !texture->extent_storage)
        return false;

    uint32_t *texels = texture->storage;
    Extent *extents = texture->extent_storage;
    for (int32_t i = 0; i < texture->level_count; i++) {
        TextureLevel *level = &texture->levels[i];
        level->texels = texels + TEXTURE_BORDER * level->pitch + TEXTURE_BORDER;
        level->glow_offset = (ptrdiff_t)((layers - 1) * layer_size(level));
        level->extents = extents;
        texels += layers * layer_size(level);
        extents += extent_count(level);
    }
    return true;
}

static bool region_glows(const Image *image, TextureRegion region)
{
    for (int32_t y = region.y; image->glow && y < region.y + region.height; y++) {
        if (!is_zero(image->glow + (size_t)y * image->width + region.x, region.width))
            return true;
    }
    return false;
}

static uint32_t times_byte(uint32_t pixel, uint32_t byte)
{
    return pixel_scale(pixel, factor_of_byte(byte));
}

/* A row of a region, to be read at `x >> shift`; `glow` may be NULL. */
typedef struct {
    const uint32_t *pixels;
    const uint8_t *glow;
    int32_t shift;
} SourceRow;

static SourceRow source_row(const Image *image, TextureRegion region, int32_t y, int32_t shift)
{
    const size_t first = (size_t)(region.y + y) * image->width + region.x;
    return (SourceRow){image->pixels + first, image->glow ? image->glow + first : NULL, shift};
}

static uint32_t premultiplied(uint32_t pixel)
{
    const uint32_t alpha = pixel >> ALPHA_SHIFT;
    return alpha == UINT8_MAX ? pixel
           : alpha == 0       ? 0
                              : times_byte(color_of(pixel), alpha) | alpha << ALPHA_SHIFT;
}

static void store_across_lines(uint32_t *texels, size_t pitch, SourceRow row, int32_t left,
                               int32_t right, TextureUse use)
{
    for (int32_t x = left; x < right; x++) {
        const uint32_t pixel = row.pixels[x >> row.shift];
        const uint32_t glow = row.glow ? row.glow[x >> row.shift] : 0;
        texels[x * pitch] =
            use == TEXTURE_PANE ? premultiplied(pixel) : color_of(pixel) | glow / 2 << ALPHA_SHIFT;
    }
}

/* `opaque` is or-ed into each pixel first. */
static void store_line(uint32_t *line, int32_t length, SourceRow row, uint32_t opaque)
{
    for (int32_t x = 0; x < length; x++)
        line[x] = premultiplied(row.pixels[x >> row.shift] | opaque);
}

static void split_off_glow(uint32_t *line, uint32_t *glow, int32_t length, SourceRow row)
{
    memset(glow, 0, (size_t)length * sizeof *glow);
    if (is_zero(row.glow, length >> row.shift))
        return;
    for (int32_t x = 0; x < length; x++) {
        if (row.glow[x >> row.shift] == 0)
            continue;
        glow[x] = times_byte(color_of(line[x]), row.glow[x >> row.shift]);
        line[x] -= glow[x];
    }
}

static void copy_region(const Texture *texture, const Image *image, TextureRegion region,
                        int32_t shift_x, int32_t shift_y)
{
    const TextureLevel *level = &texture->levels[0];
    const int32_t width = region.width << shift_x, height = region.height << shift_y;
    if (covers_a_face(texture->use)) {
        /* A few columns at a time, so that turning them into lines stays in the cache. */
        for (int32_t left = 0; left < width; left += MIN_SIDE)
            for (int32_t y = 0; y < height; y++)
                store_across_lines(level->texels + y, level->pitch,
                                   source_row(image, region, y >> shift_y, shift_x), left,
                                   min_i32(left + MIN_SIDE, width), texture->use);
        return;
    }
    for (int32_t y = 0; y < height; y++) {
        const SourceRow row = source_row(image, region, y >> shift_y, shift_x);
        uint32_t *line = level->texels + (size_t)y * level->pitch;
        store_line(line, width, row, texture->use == TEXTURE_SKY ? UINT32_MAX << ALPHA_SHIFT : 0);
        if (level->glow_offset != 0)
            split_off_glow(line, line + level->glow_offset, width, row);
    }
}

/* With a texel to spare for the filter. */
static float inked_height(const TextureLevel *level)
{
    int32_t top = level->length;
    for (int32_t x = 0; x < level->lines; x++) {
        int32_t y = 0;
        while (y < top && level->texels[x * level->pitch + y] == 0)
            y++;
        top = y;
    }
    return 1 - (float)max_i32(top - 1, 0) / (float)level->length;
}

Texture *texture_create(const Image *image, const TextureRegion *region, TextureUse use,
                        Error *error)
{
    const TextureRegion part =
        region ? *region : (TextureRegion){0, 0, image->width, image->height};
    const bool flat = part.width == 1 && part.height == 1;
    const int32_t shift_x = flat ? 0 : doublings(part.width);
    const int32_t shift_y = flat ? 0 : doublings(part.height);
    Texture *texture = malloc(sizeof *texture);
    if (texture) {
        *texture = (Texture){
            use, part.width, part.height, .glows = use != TEXTURE_PANE && region_glows(image, part),
            .repeats = is_power_of_two(part.width) && is_power_of_two(part.height)};
        if (covers_a_face(use))
            plan_levels(texture, part.height << shift_y, part.width << shift_x);
        else
            plan_levels(texture, part.width << shift_x, part.height << shift_y);
    }
    if (texture && allocate_levels(texture)) {
        copy_region(texture, image, part, shift_x, shift_y);
        texture_build_levels(texture);
        texture->inked_height = use == TEXTURE_PANE ? inked_height(texture->levels) : 1;
        if (use != TEXTURE_SPRITE || texture_trim(texture))
            return texture;
    }
    texture_destroy(texture);
    error_no_memory(error);
    return NULL;
}

Texture *texture_create_flat(Rgb color, TextureUse use, Error *error)
{
    uint32_t pixel = rgb_pack(color) | UINT32_MAX << ALPHA_SHIFT;
    return texture_create(&(Image){.width = 1, .height = 1, .pixels = &pixel}, NULL, use, error);
}

void texture_destroy(Texture *texture)
{
    if (!texture)
        return;
    free(texture->storage);
    free(texture->extent_storage);
    free(texture);
}

int32_t texture_width(const Texture *texture)
{
    return texture->width;
}

int32_t texture_height(const Texture *texture)
{
    return texture->height;
}
