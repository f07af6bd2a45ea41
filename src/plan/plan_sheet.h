/* The picture that a plan is drawn on, and the pen that draws on it. */
#ifndef CUB3D_PLAN_SHEET_H
#define CUB3D_PLAN_SHEET_H

#include "cub3d/plan/plan.h"
#include "cub3d/ui/ink.h"

#define PLAN_INK_WALL 0xFF46586Au
#define PLAN_INK_SECRET 0xFFC58CFFu
#define PLAN_INK_SKY 0xFF3F7BD9u
#define PLAN_INK_CONE 0xFFFF5A5Au
#define PLAN_INK_BEAM 0xFFFFE066u
#define PLAN_INK_HIGH 0xFFF2B45Au
#define PLAN_INK_LOW 0xFF4F8FC9u
#define PLAN_INK_STEP 0xFF8A7A66u
#define PLAN_INK_LEDGE 0xFFD9822Bu
#define PLAN_INK_DUCT 0xFF2FA38Cu
#define PLAN_INK_LEAK 0xFFFF2D55u

/* In pixels of the sheet. */
typedef struct {
    float x, y;
} PlanPoint;

/* Of pixels or cells. The right and bottom edges are just outside it. */
typedef struct {
    int32_t left, top, right, bottom;
} PlanRange;

static inline bool plan_range_holds(PlanRange range, int32_t x, int32_t y)
{
    return x >= range.left && x < range.right && y >= range.top && y < range.bottom;
}

/* Too low to stand in. */
static inline bool plan_is_low(const Terrain *terrain)
{
    return terrain_headroom(terrain) < BODY_STANDING_HEADROOM;
}

static inline Ink ink_of(Rgb color)
{
    return 0xFF000000u | rgb_pack(color);
}

/* The cells of the map that are in the image, or within `margin` cells of it. */
PlanRange plan_cells_shown(const PlanSheet *sheet, int32_t margin);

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

/* A colour with each channel in 16 bits of its own, so that one product scales all three. */
typedef uint64_t WideColor;

enum { WIDE_BITS = 8, WIDE_ONE = 1 << WIDE_BITS };

static inline WideColor wide_of_pixel(uint32_t pixel)
{
    return (pixel & 0xFF00FF) | (WideColor)(pixel & 0xFF00) << 24;
}

static inline uint32_t pixel_of_wide(WideColor color)
{
    return (uint32_t)(color | color >> 24);
}

/* `share` of `to`, from 0 to WIDE_ONE. */
static inline WideColor wide_mix(WideColor from, WideColor to, uint32_t share)
{
    return (from * (WIDE_ONE - share) + to * share) >> WIDE_BITS & 0xFF00FF00FF;
}

/* Lays ink over a pixel of the image. */
static inline void plan_blend(const PlanSheet *sheet, int32_t x, int32_t y, Ink ink)
{
    uint32_t *pixel = &sheet->image->pixels[(size_t)y * sheet->image->width + x];
    const uint32_t share = ink_opacity(ink) + (ink_opacity(ink) >> 7);
    *pixel = pixel_of_wide(wide_mix(wide_of_pixel(*pixel), wide_of_pixel(ink), share));
}

/* The same for a box that lies inside the image, or is empty. */
void plan_fill(const PlanSheet *sheet, PlanRange box, Ink ink);

/* A smooth line with round ends, `radius` to each side; from a point to itself, a disc. */
void plan_line(const PlanSheet *sheet, PlanPoint from, PlanPoint to, float radius, Ink ink);

/* Text with capitals `size` high, centred on a point. */
void plan_label(const PlanSheet *sheet, PlanPoint centre, const char *text, int32_t size, Ink ink);

#endif
