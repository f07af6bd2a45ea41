#include "plan_sheet.h"

#include <math.h>

#include "cub3d/base/numeric.h"

PlanRange plan_cells_shown(const PlanSheet *sheet, int32_t margin)
{
    const int32_t side = sheet->cell_pixels;
    return (PlanRange){
        max_i32(-sheet->left / side - margin, 0), max_i32(-sheet->top / side - margin, 0),
        min_i32((sheet->image->width - sheet->left) / side + 1 + margin, sheet->world->width),
        min_i32((sheet->image->height - sheet->top) / side + 1 + margin, sheet->world->height)};
}

void plan_fill(const PlanSheet *sheet, PlanRange box, Ink ink)
{
    for (int32_t y = box.top; y < box.bottom; y++) {
        uint32_t *row = &sheet->image->pixels[(size_t)y * sheet->image->width];
        if (ink_opacity(ink) == UINT8_MAX) {
            for (int32_t x = box.left; x < box.right; x++)
                row[x] = ink;
        } else {
            for (int32_t x = box.left; x < box.right; x++)
                plan_blend(sheet, x, y, ink);
        }
    }
}

void plan_line(const PlanSheet *sheet, PlanPoint from, PlanPoint to, float radius, Ink ink)
{
    const PlanPoint span = {to.x - from.x, to.y - from.y};
    const float squared_length = max_f(span.x * span.x + span.y * span.y, 1e-6f);
    const float margin = radius + 1;
    const int32_t top = max_i32((int32_t)(min_f(from.y, to.y) - margin), 0);
    const int32_t left = max_i32((int32_t)(min_f(from.x, to.x) - margin), 0);
    const int32_t bottom =
        min_i32((int32_t)(max_f(from.y, to.y) + margin), sheet->image->height - 1);
    const int32_t right = min_i32((int32_t)(max_f(from.x, to.x) + margin), sheet->image->width - 1);
    for (int32_t y = top; y <= bottom; y++) {
        for (int32_t x = left; x <= right; x++) {
            const PlanPoint offset = {(float)x + 0.5f - from.x, (float)y + 0.5f - from.y};
            const float along =
                clamp_f((offset.x * span.x + offset.y * span.y) / squared_length, 0, 1);
            const PlanPoint away = {offset.x - span.x * along, offset.y - span.y * along};
            const float gap = sqrtf(away.x * away.x + away.y * away.y);
            if (gap < radius + 0.5f)
                plan_blend(sheet, x, y, ink_fade(ink, min_f(radius + 0.5f - gap, 1)));
        }
    }
}

void plan_label(const PlanSheet *sheet, PlanPoint centre, const char *text, int32_t size, Ink ink)
{
    const FontStyle style = {.size = size, .weight = FONT_BOLD};
    const int32_t width = font_text_width(sheet->font, text, style);
    font_draw(sheet->font, sheet->image, (int32_t)lroundf(centre.x - (float)width / 2),
              (int32_t)lroundf(centre.y - (float)size / 2), text, style, rgb_unpack(ink));
}
