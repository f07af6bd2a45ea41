/* Each cone is a polygon through the ends of a fan of rays. Its edges add 1 or -1 where they cross
 * a row of pixels, so that a running sum along the row counts the cones over each pixel. */
#include "plan_cones.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "cub3d/base/numeric.h"
#include "cub3d/game/tuning.h"

enum { PIXELS_BETWEEN_RAYS = 3, MAX_RAYS = 512 };

static const float RIM_STRENGTH = 0.9f;

typedef struct {
    Vec2 origin;
    Fixed z, range;
    Angle heading, half_width;
    uint32_t mask;
} Cone;

/* False for a thing that has no cone of this sort. */
typedef bool ConeOf(const World *world, const Thing *thing, Cone *cone);

static bool view_of(const World *world, const Thing *thing, Cone *cone)
{
    if (thing->tile->kind != TILE_ENEMY)
        return false;
    const SceneEnemy *custom = thing->tile->enemy.custom;
    const float half_width = acosf(fixed_to_float(TUNING.sight.cone_cosine)) / radians(1);
    *cone =
        (Cone){vec2_cell_centre(thing->x, thing->y),
               world_floor(world, thing_cell(thing)) + FIXED_HALF,
               custom && custom->sight ? custom->sight : ENEMY_KINDS[thing->tile->enemy.type].sight,
               thing->tile->enemy.facing,
               (Angle)(half_width * ANGLE_DEGREE),
               RAY_SIGHT};
    return true;
}

static bool sweep_of(const World *world, const Thing *thing, Cone *cone)
{
    const TileLight *light = &thing->tile->light;
    if (thing->tile->kind != TILE_LIGHT || light->cone == 0)
        return false;
    *cone = (Cone){vec2_cell_centre(thing->x, thing->y),
                   world_floor(world, thing_cell(thing)) + FIXED_HALF,
                   light->radius,
                   light->facing,
                   min_i32(light->cone / 2 + light->sweep, ANGLE_FULL / 2),
                   RAY_LIGHT};
    return true;
}

/* The furthest of a level ray and two that follow stairs up and down. */
static PlanPoint ray_end(const PlanSheet *sheet, const Cone *cone, Angle heading)
{
    static const Fixed SLOPES[] = {0, FIXED(0.25), FIXED(-0.25)};
    const Vec2 way = vec2_from_heading(angle_wrap(heading));
    Fixed reach = 0;
    for (int32_t i = 0; i < (sheet->world->scene->has_heights ? 3 : 1); i++) {
        const Ray ray = {cone->origin, way, cone->range, FIXED_ONE, cone->mask, cone->z, SLOPES[i]};
        reach = max_i32(reach, ray_cast(sheet->world, &ray).distance);
    }
    return plan_point(sheet, fixed_to_float(cone->origin.x + fixed_mul(way.x, reach)),
                      fixed_to_float(cone->origin.y + fixed_mul(way.y, reach)));
}

static void add_edge(const Image *image, uint8_t *crossings, PlanPoint from, PlanPoint to)
{
    const uint8_t step = to.y < from.y ? 1 : UINT8_MAX;
    const int32_t top = max_i32((int32_t)ceilf(min_f(from.y, to.y) - 0.5f), 0);
    const int32_t bottom = min_i32((int32_t)ceilf(max_f(from.y, to.y) - 0.5f), image->height);
    for (int32_t y = top; y < bottom; y++) {
        const float x = lerp_f(from.x, to.x, ((float)y + 0.5f - from.y) / (to.y - from.y));
        const int32_t column = max_i32((int32_t)ceilf(x - 0.5f), 0);
        if (column < image->width)
            crossings[(size_t)y * image->width + column] += step;
    }
}

static void add_cone(const PlanSheet *sheet, uint8_t *crossings, const Cone *cone)
{
    const float rim = radians(angle_to_degrees(2 * cone->half_width)) *
                      fixed_to_float(cone->range) * (float)sheet->cell_pixels;
    const int32_t count = clamp_i32((int32_t)rim / PIXELS_BETWEEN_RAYS, 2, MAX_RAYS);
    const PlanPoint apex =
        plan_point(sheet, fixed_to_float(cone->origin.x), fixed_to_float(cone->origin.y));
    PlanPoint pen = apex;
    for (int32_t i = 0; i <= count; i++) {
        const PlanPoint end = ray_end(
            sheet, cone, cone->heading - cone->half_width + 2 * cone->half_width * i / count);
        add_edge(sheet->image, crossings, pen, end);
        pen = end;
    }
    add_edge(sheet->image, crossings, pen, apex);
}

/* The first column from `x` on whose byte is not 0, or else `width`. Most of a row is 0. */
static int32_t skip_zeros(const uint8_t *row, int32_t x, int32_t width)
{
    static const uint8_t ZEROS[8] = {0};
    while (x + (int32_t)sizeof ZEROS <= width && memcmp(row + x, ZEROS, sizeof ZEROS) == 0)
        x += (int32_t)sizeof ZEROS;
    while (x < width && row[x] == 0)
        x++;
    return x;
}

static void count_cones(uint8_t *row, int32_t width)
{
    uint8_t sum = 0;
    for (int32_t x = 0; x < width;) {
        const int32_t end = skip_zeros(row, x + 1, width);
        sum += row[x];
        memset(row + x, sum, (size_t)(end - x));
        x = end;
    }
}

/* Turns the crossings into counts, and tints what they cover. */
static void tint_covered(const PlanSheet *sheet, uint8_t *counts, Ink ink, float strength)
{
    const int32_t width = sheet->image->width, height = sheet->image->height;
    for (int32_t y = 0; y < height; y++)
        count_cones(&counts[(size_t)y * width], width);
    const Ink inside = ink_fade(ink, strength);
    const Ink rim = sheet->is_coarse ? inside : ink_fade(ink, RIM_STRENGTH);
    for (int32_t y = 1; y < height - 1; y++) {
        const uint8_t *row = &counts[(size_t)y * width];
        for (int32_t x = 1; (x = skip_zeros(row, x, width)) < width - 1;) {
            const int32_t first = x;
            while (x < width - 1 && row[x - 1] && row[x + 1] && row[x - width] && row[x + width] &&
                   row[x])
                x++;
            if (x > first)
                plan_fill(sheet, (PlanRange){first, y, x, y + 1}, inside);
            else
                plan_blend(sheet, x++, y, rim);
        }
    }
}

static bool draw_sort(const PlanSheet *sheet, ConeOf *cone_of, Ink ink, float strength,
                      Error *error)
{
    const Scene *scene = sheet->world->scene;
    uint8_t *crossings = NULL;
    for (const Thing *thing = scene->things; thing < scene->things + scene->thing_count; thing++) {
        Cone cone;
        if (!cone_of(sheet->world, thing, &cone) ||
            !plan_range_holds(plan_cells_shown(sheet, fixed_floor(cone.range) + 1), thing->x,
                              thing->y))
            continue;
        if (!crossings)
            crossings = calloc(sheet->image->height, sheet->image->width);
        if (!crossings)
            return error_no_memory(error);
        add_cone(sheet, crossings, &cone);
    }
    if (crossings)
        tint_covered(sheet, crossings, ink, strength);
    free(crossings);
    return true;
}

bool plan_draw_cones(const PlanSheet *sheet, Error *error)
{
    return draw_sort(sheet, sweep_of, PLAN_INK_BEAM, 0.1f, error) &&
           draw_sort(sheet, view_of, PLAN_INK_CONE, 0.2f, error);
}
