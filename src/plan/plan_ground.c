#include "plan_ground.h"

#include <stdio.h>

#include "cub3d/base/numeric.h"

enum {
    PAPER_SHARE = 190,    /* of 255: floors are mostly one pale tone, so that their light reads */
    PICTURE_SHARE = 110,  /* of 255: how far a wall takes on the colour of its own picture */
    TINT_PER_EIGHTH = 14, /* of 255: higher floors are warmer and lower ones colder */
    MOST_TINT = 170,
    MIN_RULED_PIXELS = 8, /* smaller cells get no grid and no outline */
    HATCH_PIXELS = 2,
    MIN_LABELLED_PIXELS = 22,
    OUTLINE_SHARE = 20, /* of a cell's side */
};

static const Rgb PAPER = {240, 238, 232};
static const Ink INK_GRID = 0x14000000, INK_OUTLINE = 0xFFAFC4D2;
static const float HATCH_STRENGTH = 0.3f, SHADOW_STRENGTH = 0.45f;

/* What the rows of cells that are being drawn share. */
typedef struct {
    const PlanSheet *sheet;
    PlanRange cells;
    /* Each pixel's place among a cell's light samples, which are WIDE_ONE apart. */
    uint16_t sample_of[PLAN_MAX_CELL_PIXELS];
} GroundJob;

/* A box within a cell, in pixels from its corner. */
static PlanRange part_of_cell(const PlanSheet *sheet, Cell cell, PlanRange part)
{
    const int32_t x = sheet->left + cell.x * sheet->cell_pixels;
    const int32_t y = sheet->top + cell.y * sheet->cell_pixels;
    return (PlanRange){max_i32(x + part.left, 0), max_i32(y + part.top, 0),
                       min_i32(x + part.right, sheet->image->width),
                       min_i32(y + part.bottom, sheet->image->height)};
}

static PlanRange pixels_of_cell(const PlanSheet *sheet, Cell cell)
{
    return part_of_cell(sheet, cell, (PlanRange){0, 0, sheet->cell_pixels, sheet->cell_pixels});
}

/* The strip along the side or in the corner that lies `towards` a neighbour. */
static PlanRange edge_of_cell(const PlanSheet *sheet, Cell cell, Cell towards, int32_t width)
{
    const int32_t side = sheet->cell_pixels;
    return part_of_cell(sheet, cell,
                        (PlanRange){towards.x > 0 ? side - width : 0,
                                    towards.y > 0 ? side - width : 0, towards.x < 0 ? width : side,
                                    towards.y < 0 ? width : side});
}

static Rgb floor_color(const Scene *scene, const Terrain *terrain)
{
    const Rgb paper = rgb_mix(scene->materials[terrain->floor].color, PAPER, PAPER_SHARE);
    const int32_t eighths = max_i32(terrain->bottom, -terrain->bottom);
    return rgb_mix(paper, rgb_unpack(terrain->bottom > 0 ? PLAN_INK_HIGH : PLAN_INK_LOW),
                   (uint8_t)min_i32(eighths * TINT_PER_EIGHTH, MOST_TINT));
}

static uint8_t lit_channel(uint8_t paint, int32_t light, int32_t least)
{
    return (uint8_t)(paint * (least + light * (LIGHT_ONE - least) / LIGHT_ONE) / LIGHT_ONE);
}

/* Colours the cell's light samples, then filters them down each column and along each row. */
static void light_floor(const GroundJob *ground, Cell cell, Rgb color)
{
    const PlanSheet *sheet = ground->sheet;
    const LightSample *samples = lightmap_cell(sheet->lightmap, cell.x, cell.y)->floor->samples;
    const int32_t least = (int32_t)(sheet->least_light * LIGHT_ONE);
    WideColor lit[LIGHT_SIDE * LIGHT_SIDE];
    for (int32_t i = 0; i < LIGHT_SIDE * LIGHT_SIDE; i++)
        lit[i] = wide_of_pixel(rgb_pack((Rgb){lit_channel(color.r, samples[i].red, least),
                                              lit_channel(color.g, samples[i].green, least),
                                              lit_channel(color.b, samples[i].blue, least)}));
    const int32_t left = sheet->left + cell.x * sheet->cell_pixels;
    const int32_t top = sheet->top + cell.y * sheet->cell_pixels;
    const PlanRange box = pixels_of_cell(sheet, cell);
    for (int32_t y = box.top; y < box.bottom; y++) {
        const uint32_t down = ground->sample_of[y - top];
        const WideColor *above = &lit[down / WIDE_ONE * LIGHT_SIDE];
        WideColor columns[LIGHT_SIDE];
        for (int32_t i = 0; i < LIGHT_SIDE; i++)
            columns[i] = wide_mix(above[i], above[i + LIGHT_SIDE], down % WIDE_ONE);
        uint32_t *row = &sheet->image->pixels[(size_t)y * sheet->image->width];
        for (int32_t x = box.left; x < box.right; x++) {
            const uint32_t across = ground->sample_of[x - left];
            const WideColor *pair = &columns[across / WIDE_ONE];
            row[x] = pixel_of_wide(wide_mix(pair[0], pair[1], across % WIDE_ONE));
        }
    }
}

/* Diagonal lines, which rise to the right for a `slant` of 1 and fall for -1. */
static void hatch(const PlanSheet *sheet, Cell cell, int32_t slant, Ink ink)
{
    const PlanRange box = pixels_of_cell(sheet, cell);
    ink = ink_fade(ink, HATCH_STRENGTH);
    for (int32_t y = box.top; y < box.bottom; y++) {
        const uint32_t phase = (uint32_t)(box.left - sheet->left + slant * (y - sheet->top));
        for (uint32_t line = 0; line < HATCH_PIXELS; line++) {
            const int32_t first = box.left + (int32_t)((line - phase) % MIN_RULED_PIXELS);
            for (int32_t x = first; x < box.right; x += MIN_RULED_PIXELS)
                plan_blend(sheet, x, y, ink);
        }
    }
}

static bool is_built(const PlanSheet *sheet, int32_t x, int32_t y)
{
    const CellKind kind = world_cell(sheet->world, x, y);
    return kind == CELL_WALL || kind == CELL_SECRET;
}

static int32_t outline_width(const PlanSheet *sheet)
{
    return divide_up(sheet->cell_pixels, OUTLINE_SHARE);
}

/* A higher neighbour casts a shadow on this floor, and has a line along its foot. */
static void draw_steps(const PlanSheet *sheet, Cell cell)
{
    const Scene *scene = sheet->world->scene;
    const Height bottom = scene_terrain_at(scene, cell.x, cell.y)->bottom;
    for (Face face = 0; face < FACE_COUNT; face++) {
        const Cell way = cell_step((Cell){0, 0}, face, 1), next = cell_step(cell, face, 1);
        const int32_t rise = scene_terrain_at(scene, next.x, next.y)->bottom - bottom;
        if (rise <= 0 || is_built(sheet, next.x, next.y))
            continue;
        const int32_t shadow = sheet->cell_pixels * min_i32(rise + 1, HEIGHT_ONE) / 24;
        for (int32_t width = shadow; width > 0; width--)
            plan_fill(sheet, edge_of_cell(sheet, cell, way, width),
                      ink_fade(INK_NIGHT, SHADOW_STRENGTH / (float)shadow));
        const bool is_ledge = rise > BODY_STEP_UP;
        plan_fill(sheet, edge_of_cell(sheet, cell, way, outline_width(sheet) * (is_ledge ? 2 : 1)),
                  is_ledge ? PLAN_INK_LEDGE : PLAN_INK_STEP);
    }
}

static void draw_floor(const GroundJob *ground, Cell cell)
{
    const PlanSheet *sheet = ground->sheet;
    const Scene *scene = sheet->world->scene;
    const Terrain *terrain = scene_terrain_at(scene, cell.x, cell.y);
    light_floor(ground, cell, floor_color(scene, terrain));
    if (terrain->open_sky)
        hatch(sheet, cell, 1, PLAN_INK_SKY);
    if (plan_is_low(terrain))
        hatch(sheet, cell, -1, PLAN_INK_DUCT);
    if (sheet->cell_pixels >= MIN_RULED_PIXELS) {
        plan_fill(sheet, edge_of_cell(sheet, cell, (Cell){0, -1}, 1), INK_GRID);
        plan_fill(sheet, edge_of_cell(sheet, cell, (Cell){-1, 0}, 1), INK_GRID);
    }
    if (scene->has_heights && sheet->cell_pixels > 2)
        draw_steps(sheet, cell);
}

static void draw_wall(const PlanSheet *sheet, Cell cell, const Tile *tile)
{
    Rgb color = rgb_unpack(PLAN_INK_WALL);
    if (tile->texture != MATERIAL_NONE)
        color = rgb_mix(color, sheet->world->scene->materials[tile->texture].color, PICTURE_SHARE);
    plan_fill(sheet, pixels_of_cell(sheet, cell), ink_of(color));
    for (int32_t i = 0; i < 9 && sheet->cell_pixels >= MIN_RULED_PIXELS; i++) {
        const Cell way = {i % 3 - 1, i / 3 - 1};
        if (!is_built(sheet, cell.x + way.x, cell.y + way.y))
            plan_fill(sheet, edge_of_cell(sheet, cell, way, outline_width(sheet)), INK_OUTLINE);
    }
}

static void draw_row(void *context, int32_t index, int32_t worker)
{
    (void)worker;
    const GroundJob *ground = context;
    const PlanSheet *sheet = ground->sheet;
    for (Cell cell = {ground->cells.left, ground->cells.top + index}; cell.x < ground->cells.right;
         cell.x++) {
        const Tile *tile = scene_tile_at(sheet->world->scene, cell.x, cell.y);
        if (!is_built(sheet, cell.x, cell.y))
            draw_floor(ground, cell);
        else if (tile->kind != TILE_VOID)
            draw_wall(sheet, cell, tile);
    }
}

void plan_draw_cells(const PlanSheet *sheet)
{
    GroundJob ground = {.sheet = sheet, .cells = plan_cells_shown(sheet, 0)};
    for (int32_t i = 0; i < sheet->cell_pixels; i++)
        ground.sample_of[i] =
            (uint16_t)((2 * i + 1) * LIGHT_STEPS * WIDE_ONE / (2 * sheet->cell_pixels));
    pool_run(sheet->pool, draw_row, &ground, max_i32(ground.cells.bottom - ground.cells.top, 0));
}

static bool is_level_with(const PlanSheet *sheet, const Terrain *terrain, int32_t x, int32_t y)
{
    const Terrain *other = scene_terrain_at(sheet->world->scene, x, y);
    return world_cell(sheet->world, x, y) == CELL_OPEN && other->bottom == terrain->bottom &&
           terrain_overhead(other) == terrain_overhead(terrain);
}

/* Light text with a dark rim, to be read on any floor. */
static void write_height(const PlanSheet *sheet, Cell cell, float down, const char *sign,
                         Height height)
{
    char text[16];
    snprintf(text, sizeof text, "%s%g", sign, (double)height_to_float(height));
    const int32_t size = max_i32(sheet->cell_pixels / 6, 6);
    const PlanPoint at = plan_point(sheet, (float)cell.x + 0.52f, (float)cell.y + down);
    const float half = (float)font_text_width(sheet->font, text, (FontStyle){.size = size}) / 2 - 1;
    plan_line(sheet, (PlanPoint){at.x - half, at.y}, (PlanPoint){at.x + half, at.y},
              (float)size * 0.8f, INK_PLATE);
    plan_label(sheet, at, text, size, INK_TEXT);
}

void plan_draw_heights(const PlanSheet *sheet)
{
    const Scene *scene = sheet->world->scene;
    const PlanRange cells = plan_cells_shown(sheet, 0);
    if (!scene->has_heights || sheet->cell_pixels < MIN_LABELLED_PIXELS)
        return;
    for (int32_t y = cells.top; y < cells.bottom; y++) {
        for (int32_t x = cells.left; x < cells.right; x++) {
            const Terrain *terrain = scene_terrain_at(scene, x, y);
            if (world_cell(sheet->world, x, y) != CELL_OPEN ||
                is_level_with(sheet, terrain, x - 1, y) || is_level_with(sheet, terrain, x, y - 1))
                continue;
            if (terrain->top != HEIGHT_ONE && !terrain->open_sky)
                write_height(sheet, (Cell){x, y}, 0.28f, "\u2191", terrain->top);
            if (terrain->bottom != 0)
                write_height(sheet, (Cell){x, y}, 0.72f, "", terrain->bottom);
        }
    }
}
