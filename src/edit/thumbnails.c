#include "thumbnails.h"

#include <stdlib.h>
#include <string.h>

#include "cub3d/base/array.h"
#include "cub3d/plan/marks.h"
#include "cub3d/ui/shapes.h"
#include "meaning.h"

enum { THUMBNAIL_SIDE = 128, READS_A_FRAME = 10 };

static const Ink INK_WELL = 0xFF26333Fu;

void thumbnails_free(Thumbnails *thumbnails)
{
    for (int32_t i = 0; i < thumbnails->count; i++) {
        free(thumbnails->items[i].path);
        texture_destroy(thumbnails->items[i].texture);
    }
    free(thumbnails->items);
    *thumbnails = (Thumbnails){0};
}

void thumbnails_begin_frame(Thumbnails *thumbnails)
{
    thumbnails->wanted = 0;
}

bool thumbnails_are_pending(const Thumbnails *thumbnails)
{
    return thumbnails->wanted > READS_A_FRAME;
}

/* The mean of a square of pixels, each weighted by its alpha. Those outside the image are clear. */
static uint32_t mean_of(const Image *image, int32_t left, int32_t top, int32_t side)
{
    uint32_t alpha = 0, sums[3] = {0};
    for (int32_t y = max_i32(top, 0); y < min_i32(top + side, image->height); y++) {
        for (int32_t x = max_i32(left, 0); x < min_i32(left + side, image->width); x++) {
            const uint32_t pixel = image->pixels[(size_t)y * image->width + x];
            const uint32_t weight = image->has_alpha ? pixel >> 24 : UINT8_MAX;
            alpha += weight;
            for (int32_t channel = 0; channel < 3; channel++)
                sums[channel] += weight * (pixel >> 8 * channel & UINT8_MAX);
        }
    }
    return alpha == 0 ? 0
                      : alpha / (uint32_t)(side * side) << 24 | sums[2] / alpha << 16 |
                            sums[1] / alpha << 8 | sums[0] / alpha;
}

/* The pixels that are not clear; of a wide picture, in its first square. */
static CellRange find_content(const Image *image)
{
    const CellRange all = {.last = {min_i32(image->width, image->height) - 1, image->height - 1}};
    CellRange content = {all.last, all.first};
    FOR_EACH_CELL (at, all) {
        if (!image->has_alpha)
            return all;
        if (image->pixels[(size_t)at.y * image->width + at.x] >> 24 > 0)
            content = cell_range_union(content, (CellRange){at, at});
    }
    return cell_range_count(content) > 0 ? content : all;
}

static Texture *shrink(const Image *image)
{
    const CellRange content = find_content(image);
    const Cell size = cell_subtract(cell_add(content.last, (Cell){1, 1}), content.first);
    const int32_t side = max_i32(size.x, size.y);
    const int32_t left = content.first.x - (side - size.x) / 2,
                  top = content.first.y - (side - size.y) / 2;
    Image small;
    Error error;
    if (!image_create(&small, THUMBNAIL_SIDE, THUMBNAIL_SIDE, &error))
        return NULL;
    small.has_alpha = true;
    for (int32_t i = 0; i < THUMBNAIL_SIDE * THUMBNAIL_SIDE; i++)
        small.pixels[i] = mean_of(image, left + i % THUMBNAIL_SIDE * side / THUMBNAIL_SIDE,
                                  top + i / THUMBNAIL_SIDE * side / THUMBNAIL_SIDE,
                                  max_i32(side / THUMBNAIL_SIDE, 1));
    Texture *texture = texture_create(&small, NULL, TEXTURE_SPRITE, &error);
    image_free(&small);
    return texture;
}

static const Thumbnail *fetch(Thumbnails *thumbnails, const char *path)
{
    for (int32_t i = 0; i < thumbnails->count; i++) {
        if (strcmp(thumbnails->items[i].path, path) == 0)
            return &thumbnails->items[i];
    }
    if (++thumbnails->wanted > READS_A_FRAME)
        return NULL;
    Thumbnail *items = array_reserve(thumbnails->items, &thumbnails->capacity,
                                     thumbnails->count + 1, sizeof *items);
    thumbnails->items = items ? items : thumbnails->items;
    Thumbnail made = {.path = items ? strdup(path) : NULL};
    if (!made.path)
        return NULL;
    Image image;
    Error error;
    if (image_load(&image, path, &error)) {
        made.texture = shrink(&image);
        image_free(&image);
    }
    items[thumbnails->count] = made;
    return &items[thumbnails->count++];
}

bool ink_of_text(Span text, Ink *ink)
{
    char digits[8] = "";
    if (text.length == strlen("#RRGGBB") && text.start[0] == '#') {
        char *end;
        memcpy(digits, text.start + 1, text.length - 1);
        *ink = 0xFF000000u | (Ink)strtoul(digits, &end, 16);
        return *end == '\0';
    }
    *ink = UINT8_MAX;
    for (int32_t channel = 0; channel < 3; channel++) {
        Span part = text;
        int64_t level;
        if ((channel < 2 && !span_split(text, ',', &part, &text)) ||
            !span_to_integer(span_trim(part), 0, UINT8_MAX, &level))
            return false;
        *ink = *ink << 8 | (Ink)level;
    }
    return true;
}

/* As on the plan, so that the palette teaches its signs. */
static PlanMark mark_of_brush(const Brush *brush)
{
    const Span meaning = text_buffer_span(&brush->text);
    if (brush->kind == BRUSH_SPAWN)
        return plan_mark_of_spawn();
    Tile tile = {.kind = brush->kind == BRUSH_PICTURE ? TILE_VOID : meaning_kind(meaning),
                 .alarm = span_is(meaning_value(meaning, "alarm"), "yes"),
                 .light = {.on = true, .cone = meaning_value(meaning, "cone").length > 0}};
    for (EnemyType type = 0; type < ENEMY_TYPE_COUNT; type++) {
        if (span_is(meaning_value(meaning, "type"), enemy_type_name(type)))
            tile.enemy.type = type;
    }
    for (KeyColor key = 0; key < KEY_COLOR_COUNT; key++) {
        if (span_is(meaning_value(meaning, "key"), key_color_name(key)))
            tile.key = key;
    }
    const bool is_switch = brush->kind == BRUSH_SWITCH || meaning_value(meaning, "switch").length;
    if (tile.kind == TILE_FLOOR || (tile.kind == TILE_WALL && !tile.alarm && !is_switch))
        return (PlanMark){"", MARK_SWATCH, tile.kind == TILE_WALL ? 0xFF46586Au : 0xFFD8D4CAu, 0};
    PlanMark mark = plan_mark_of(&tile);
    if (tile.kind == TILE_LIGHT)
        ink_of_text(meaning_value(meaning, "color"), &mark.ink);
    return mark;
}

static void draw_sign(Canvas *canvas, Box box, PlanMark mark)
{
    const Type type = box.height > 30 ? TYPE_FIGURE : TYPE_SMALL;
    if (mark.shape == MARK_SWATCH) {
        draw_shade(canvas, box, mark.ink);
    } else if (mark.shape == MARK_FIGURE && !canvas->grid) {
        draw_disc(canvas, box_centre(box), box.height * 0.4f, mark.ink);
        draw_symbol(canvas, box, type, INK_NIGHT, mark.symbol);
    } else if (mark.symbol) {
        draw_symbol(canvas, box, type, mark.ink, mark.symbol);
    } else if (mark.name) {
        draw_shade(canvas, box_band(box, box.height / 4), mark.ink);
    }
}

void thumbnails_draw_brush(Thumbnails *thumbnails, Canvas *canvas, Box box, const Brush *brush)
{
    Ink color;
    const bool is_color = ink_of_text(text_buffer_span(&brush->text), &color);
    draw_shade(canvas, box, is_color ? color : INK_WELL);
    if (brush->file.length == 0) {
        draw_sign(canvas, box, mark_of_brush(brush));
        return;
    }
    const Thumbnail *thumbnail = fetch(thumbnails, brush->file.bytes);
    if (thumbnail && thumbnail->texture)
        overlay_add_image(canvas->overlay, canvas_pixels(canvas, box), thumbnail->texture,
                          (Rgb){255, 255, 255}, UINT8_MAX);
    else if (thumbnail)
        draw_sign(canvas, box, mark_of_brush(brush));
}
