/* The picture that a plan is drawn on, and the pen that draws on it. */
#ifndef CUB3D_PLAN_SHEET_H
#define CUB3D_PLAN_SHEET_H

#include "../ui/draw/ink.h"
#include "cub3d/light/lightmap.h"
#include "cub3d/ui/font.h"

#define PLAN_INK_WALL 0xFF46586Au
#define PLAN_INK_SECRET 0xFFC58CFFu
#define PLAN_INK_SKY 0xFF3F7BD9u
#define PLAN_INK_CONE 0xFFFF7A3Cu
#define PLAN_INK_LEAK 0xFFFF2D55u

/* In pixels of the sheet. */
typedef struct {
    float x, y;
} PlanPoint;

typedef struct {
    Image *image;
    Font *font;
    const World *world;
    const Lightmap *lightmap;
    int32_t left, top; /* of the map */
    int32_t cell_pixels;
} PlanSheet;

/* Where a place in the map, in cells, is drawn. */
static inline PlanPoint plan_point(const PlanSheet *sheet, float x, float y)
{
    return (PlanPoint){(float)sheet->left + x * (float)sheet->cell_pixels,
                       (float)sheet->top + y * (float)sheet->cell_pixels};
}

static inline PlanPoint plan_centre(const PlanSheet *sheet, Cell cell)
{
    return plan_point(sheet, (float)cell.x + 0.5f, (float)cell.y + 0.5f);
}

/* Lays ink over a pixel of the image. */
void plan_blend(const PlanSheet *sheet, int32_t x, int32_t y, Ink ink);

/* A smooth line with round ends, `radius` to each side; from a point to itself, a disc. */
void plan_line(const PlanSheet *sheet, PlanPoint from, PlanPoint to, float radius, Ink ink);

/* Text with capitals `size` high, centred on a point. */
void plan_label(const PlanSheet *sheet, PlanPoint centre, const char *text, int32_t size, Ink ink);

#endif
