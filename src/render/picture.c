#include "picture.h"

#include "kernels/arithmetic.h"

enum { TEXEL = 1 << LINE_SHIFT };

static PictureAxis picture_axis(int32_t texels, float edge, float size, int32_t first_pixel,
                                bool smooth)
{
    const double units = (double)texels * TEXEL;
    const double fraction = ((double)first_pixel + 0.5 - edge) / size;
    const double start = fraction < 0 ? 0 : fraction < 1 ? fraction * units : units - 1;
    return (PictureAxis){(uint32_t)start + LINE_BORDER * TEXEL - (smooth ? TEXEL / 2 : 0),
                         (uint32_t)(units / max_f(size, 1))};
}

/* The first row of the box that shows `line` or a later one; else the row after the box. */
static int32_t row_of_line(const Picture *picture, int32_t line)
{
    const uint32_t edge = (uint32_t)(line + LINE_BORDER) * TEXEL;
    if (edge <= picture->y.start)
        return picture->box.y;
    const uint32_t rows =
        picture->y.step > 0 ? (edge - picture->y.start - 1) / picture->y.step + 1 : UINT32_MAX;
    return picture->box.y +
           (rows < (uint32_t)picture->box.height ? (int32_t)rows : picture->box.height);
}

static Rows rows_of_lines(const Picture *picture, Extent lines)
{
    return lines.end > 0
               ? (Rows){row_of_line(picture, lines.first), row_of_line(picture, lines.end)}
               : (Rows){0};
}

bool picture_place(Picture *picture, const Texture *texture, PicturePlacement placement,
                   PixelBox clip, bool smooth)
{
    const int32_t left = pixel_after(placement.x, RENDERER_MAX_SIDE);
    const int32_t top = pixel_after(placement.y, RENDERER_MAX_SIDE);
    const int32_t right = pixel_after(placement.x + placement.width, RENDERER_MAX_SIDE);
    const int32_t bottom = pixel_after(placement.y + placement.height, RENDERER_MAX_SIDE);
    picture->box = box_overlap((PixelBox){left, top, right - left, bottom - top}, clip);
    if (box_is_empty(picture->box))
        return false;

    const TextureLevel *level =
        texture_level(texture, texel_limit(placement.width), texel_limit(2 * placement.height));
    smooth = smooth && (float)level->length <= placement.width * SMOOTH_MAX_STEP;
    picture->level = level;
    picture->smooth = smooth;
    picture->x = picture_axis(level->length, placement.x, placement.width, picture->box.x, smooth);
    picture->y = picture_axis(level->lines, placement.y, placement.height, picture->box.y, smooth);

    /* Only the lines with ink are stored. */
    const Rows inked = rows_of_lines(picture, level->inked);
    picture->glowing = rows_of_lines(picture, level->glowing);
    picture->y.start += (inked.top - picture->box.y) * picture->y.step;
    picture->box.y = inked.top;
    picture->box.height = inked.bottom - inked.top;
    return !box_is_empty(picture->box);
}

LightSample light_of_color(Rgb color)
{
    return sample_of(factor_of_byte(color.b), factor_of_byte(color.g), factor_of_byte(color.r));
}

static LightSample dimmed(LightSample light, int32_t factor)
{
    return sample_of(scale(light.blue, factor), scale(light.green, factor),
                     scale(light.red, factor));
}

void picture_light(Picture *picture, LightSample light, Rgb glow, uint8_t opacity, Haze haze)
{
    picture->opacity = (int16_t)factor_of_byte(opacity);
    const int32_t strength = scale(picture->opacity, haze.keep);
    picture->light = dimmed(light, strength);
    picture->glow_light = dimmed(light_of_color(glow), strength);
    picture->haze_add = haze.add;
}

static int32_t line_at(uint32_t position)
{
    return (int32_t)(position >> LINE_SHIFT) - LINE_BORDER;
}

/* Of the lines between two positions, and the next, which the filter also reads. */
static Extent extent_between(const TextureLevel *level, uint32_t first, uint32_t last)
{
    const Extent *extents = level->extents;
    const int32_t last_entry = min_i32(line_at(last) + 1, level->lines - 1) >> EXTENT_SHIFT;
    Extent all = {INT16_MAX, 0};
    for (int32_t i = clamp_i32(line_at(first), 0, level->lines - 1) >> EXTENT_SHIFT;
         i <= last_entry; i++) {
        all.first = (int16_t)min_i32(all.first, extents[i].first);
        all.end = (int16_t)max_i32(all.end, extents[i].end);
    }
    return all;
}

/* About the column that shows a texel's left edge. */
static int32_t column_of(const Picture *picture, int32_t texel)
{
    const float gap = (float)(texel + LINE_BORDER) * TEXEL - (float)picture->x.start;
    const float pixels = gap / (float)(picture->x.step + 1);
    return picture->box.x + (int32_t)clamp_f(pixels, -GROUP, RENDERER_MAX_SIDE);
}

static void draw_rows(const Picture *picture, const Frame *frame, const Band *band, PixelBox part,
                      Clips clips, bool glows)
{
    const TextureLevel *level = picture->level;
    const uint32_t first = picture->y.start + (part.y - picture->box.y) * picture->y.step;
    const uint32_t last = first + (part.height - 1) * picture->y.step;
    const Extent extent = extent_between(level, first, last);
    /* A texel to spare on each side covers the filter and the rounding. */
    const int32_t left = max_i32(part.x, column_of(picture, extent.first - 1));
    const int32_t right = min_i32(box_right(part), column_of(picture, extent.end + 1) + 1);
    if (extent.end == 0 || left >= right)
        return;

    Blit blit;
    blit.rows = part.height;
    blit.pitch = level->pitch;
    blit.glow_offset = level->glow_offset;
    blit.left = left - band->box.x;
    blit.right = right - band->box.x;
    blit.position = picture->x.start + ((left & -GROUP) - picture->box.x) * picture->x.step -
                    level->left * TEXEL;
    blit.step = picture->x.step;
    blit.clips = clips.groups ? clips.groups + (left / GROUP - clips.first_group) : NULL;
    blit.top = part.y;
    blit.light = picture->light;
    blit.glow_light = picture->glow_light;
    blit.haze_add = picture->haze_add;
    blit.opacity = picture->opacity;
    blit.effects = (glows ? EFFECT_GLOW : 0) | (picture->smooth ? EFFECT_SMOOTH : 0);
    for (int32_t i = 0; i < part.height; i++) {
        const uint32_t position = first + i * picture->y.step;
        blit.lines[i] =
            level->texels + (line_at(position) - level->inked.first) * level->pitch - LINE_BORDER;
        blit.next_weight[i] = position >> (LINE_SHIFT - WEIGHT_SHIFT) & (WEIGHT_ONE - 1);
    }
    frame->kernels->blit(&blit, band_row(band, part.y));
}

void picture_draw(const Picture *picture, const Frame *frame, const Band *band, PixelBox part,
                  Clips clips)
{
    const int32_t bottom = box_bottom(part);
    const int32_t edges[] = {part.y, clamp_i32(picture->glowing.top, part.y, bottom),
                             clamp_i32(picture->glowing.bottom, part.y, bottom), bottom};
    for (int32_t i = 0; i < 3; i++) {
        if (edges[i] < edges[i + 1])
            draw_rows(picture, frame, band,
                      (PixelBox){part.x, edges[i], part.width, edges[i + 1] - edges[i]}, clips,
                      i == 1);
    }
}
