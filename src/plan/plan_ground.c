#include "plan_ground.h"

#include <stdlib.h>

#include "cub3d/base/numeric.h"
#include "cub3d/game/tuning.h"

enum {
    PAPER_SHARE = 190,    /* of 255: floors are mostly one pale tone, so that their light reads */
    MIN_RULED_PIXELS = 8, /* smaller cells get no grid and no outline */
    OUTLINE_SHARE = 20,   /* of a cell's side */
};

static const Rgb PAPER = {240, 238, 232};
static const Ink INK_GRID = 0x14000000;
static const Ink INK_OUTLINE = 0xFFAFC4D2;
static const float SKY_STRENGTH = 0.3f, CONE_STRENGTH = 0.2f, CONE_RIM_STRENGTH = 0.9f;

static uint8_t lit(uint8_t channel, int16_t light)
{
    return (uint8_t)(channel * light / LIGHT_ONE);
}

static void draw_floor(const PlanSheet *sheet, Cell cell)
{
    const Scene *scene = sheet->world->scene;
    const Tile *ground = &scene->tiles[scene->floors[cell.y * scene->width + cell.x]];
    const bool open_sky = scene_has_sky_at(scene, cell.x, cell.y);
    const int32_t side = sheet->cell_pixels;
    const Rgb color = rgb_mix(scene->materials[ground->floor].color, PAPER, PAPER_SHARE);
    for (int32_t row = 0; row < side; row++) {
        for (int32_t column = 0; column < side; column++) {
            const int32_t x = sheet->left + cell.x * side + column;
            const int32_t y = sheet->top + cell.y * side + row;
            const LightSample light =
                lightmap_at(sheet->lightmap, (float)cell.x + ((float)column + 0.5f) / (float)side,
                            (float)cell.y + ((float)row + 0.5f) / (float)side);
            sheet->image->pixels[(size_t)y * sheet->image->width + x] = rgb_pack((Rgb){
                lit(color.r, light.red), lit(color.g, light.green), lit(color.b, light.blue)});
            if (open_sky && (x + y) % MIN_RULED_PIXELS < 2)
                plan_blend(sheet, x, y, ink_fade(PLAN_INK_SKY, SKY_STRENGTH));
            if (side >= MIN_RULED_PIXELS && (row == 0 || column == 0))
                plan_blend(sheet, x, y, INK_GRID);
        }
    }
}

/* -1, 0 or 1: which neighbour a pixel of a cell is within an outline's width of, on one axis. */
static int32_t border_side(int32_t pixel, int32_t side)
{
    const int32_t width = side < MIN_RULED_PIXELS ? 0 : divide_up(side, OUTLINE_SHARE);
    return (pixel >= side - width) - (pixel < width);
}

static bool is_built(const PlanSheet *sheet, int32_t x, int32_t y)
{
    const CellKind kind = world_cell(sheet->world, x, y);
    return kind == CELL_WALL || kind == CELL_SECRET;
}

static void draw_wall(const PlanSheet *sheet, Cell cell)
{
    const int32_t side = sheet->cell_pixels;
    for (int32_t row = 0; row < side; row++) {
        for (int32_t column = 0; column < side; column++) {
            const int32_t x = cell.x + border_side(column, side),
                          y = cell.y + border_side(row, side);
            const bool inside =
                is_built(sheet, x, cell.y) && is_built(sheet, cell.x, y) && is_built(sheet, x, y);
            plan_blend(sheet, sheet->left + cell.x * side + column,
                       sheet->top + cell.y * side + row, inside ? PLAN_INK_WALL : INK_OUTLINE);
        }
    }
}

void plan_draw_cells(const PlanSheet *sheet)
{
    for (int32_t y = 0; y < sheet->world->height; y++) {
        for (int32_t x = 0; x < sheet->world->width; x++) {
            const Tile *tile = scene_tile_at(sheet->world->scene, x, y);
            if (!is_built(sheet, x, y))
                draw_floor(sheet, (Cell){x, y});
            else if (tile->kind != TILE_VOID)
                draw_wall(sheet, (Cell){x, y});
        }
    }
}

/* `watched` has a flag for each pixel of the image. */
static void mark_cone(const PlanSheet *sheet, const Thing *enemy, bool *watched)
{
    const World *world = sheet->world;
    const Fixed range = TUNING.sight.range, cosine = TUNING.sight.cone_cosine;
    const int32_t side = sheet->cell_pixels, reach = fixed_floor(range) + 1;
    const Vec2 eye = vec2_cell_centre(enemy->x, enemy->y);
    const Vec2 facing = vec2_from_heading(enemy->tile->enemy.facing);
    const int32_t right = min_i32(enemy->x + reach, world->width) * side;
    const int32_t bottom = min_i32(enemy->y + reach, world->height) * side;
    for (int32_t y = max_i32(enemy->y - reach, 0) * side; y < bottom; y++) {
        for (int32_t x = max_i32(enemy->x - reach, 0) * side; x < right; x++) {
            bool *flag = &watched[(size_t)(sheet->top + y) * sheet->image->width + sheet->left + x];
            if (*flag)
                continue;
            const Vec2 point = {(fixed_from_int(x) + FIXED_HALF) / side,
                                (fixed_from_int(y) + FIXED_HALF) / side};
            const Vec2 offset = vec2_sub(point, eye);
            const Fixed squared = (Fixed)vec2_dot(offset, offset);
            const Fixed ahead = (Fixed)vec2_dot(offset, facing);
            *flag = squared <= fixed_mul(range, range) && ahead > 0 &&
                    fixed_mul(ahead, ahead) >= fixed_mul(squared, fixed_mul(cosine, cosine)) &&
                    ray_is_clear(world, eye, point);
        }
    }
}

bool plan_draw_cones(const PlanSheet *sheet, Error *error)
{
    const Scene *scene = sheet->world->scene;
    const int32_t width = sheet->image->width, height = sheet->image->height;
    bool *watched = calloc((size_t)width * height, sizeof(bool));
    if (!watched)
        return error_no_memory(error);
    for (size_t i = 0; i < scene->thing_count; i++)
        if (scene->things[i].tile->kind == TILE_ENEMY)
            mark_cone(sheet, &scene->things[i], watched);
    for (int32_t y = 1; y < height - 1; y++) {
        for (int32_t x = 1; x < width - 1; x++) {
            const bool *flag = &watched[(size_t)y * width + x];
            if (!*flag)
                continue;
            const bool inside = flag[-1] && flag[1] && flag[-width] && flag[width];
            plan_blend(sheet, x, y,
                       ink_fade(PLAN_INK_CONE, inside ? CONE_STRENGTH : CONE_RIM_STRENGTH));
        }
    }
    free(watched);
    return true;
}
