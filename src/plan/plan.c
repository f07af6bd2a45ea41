/* Lays out a plan: the heading, the map between its rulers, and the legend. */
#include "cub3d/plan/plan.h"

#include <stdio.h>

#include "cub3d/base/file.h"
#include "cub3d/base/numeric.h"
#include "plan_cones.h"
#include "plan_ground.h"
#include "plan_marks.h"

/* In pixels. */
enum {
    MAP_SIDE = 1600, /* what the longer side aims for */
    MAX_CELL_PIXELS = 48,
    MIN_MAP_WIDTH = 320, /* leaves room for the heading */
    MARGIN = 28,
    RIM = 72, /* round the map: rulers, and the end of a leak */
    TITLE_SIZE = 20,
    TEXT_SIZE = 12,
    RULER_SIZE = 9,
    HEADING_HEIGHT = 56,
    LEGEND_WIDTH = 260,
    LEGEND_ROW = 36,
    LEGEND_MARK = 30,
    MIN_RULER_STEP = 44,
};

enum { LINE_CAPACITY = 128 };

static void write_text(const PlanSheet *sheet, int32_t x, int32_t y, const char *text, Ink ink)
{
    font_draw(sheet->font, sheet->image, x, y, text, (FontStyle){.size = TEXT_SIZE},
              rgb_unpack(ink));
}

static const char *describe_light(const PlanSheet *sheet)
{
    if (sheet->lightmap->is_partial)
        return "with the light near the spawn only";
    return sheet->world->scene->lit ? "lit with the doors shut" : "fully bright";
}

static void draw_heading(const PlanSheet *sheet)
{
    const Scene *scene = sheet->world->scene;
    font_draw(sheet->font, sheet->image, MARGIN, MARGIN,
              scene->title ? scene->title : path_name(scene->path),
              (FontStyle){.size = TITLE_SIZE, .weight = FONT_BOLD}, rgb_unpack(INK_TEXT));
    char line[LINE_CAPACITY];
    if (scene->leak) {
        const Cell end = scene->leak[scene->leak_length - 1];
        snprintf(line, sizeof line, "Does not play: the map is open at x %d, y %d", end.x, end.y);
    } else if (!scene->playable) {
        snprintf(line, sizeof line, "Does not play: cub3d check says why");
    } else {
        snprintf(line, sizeof line, "%d by %d cells, north up, %s", scene->width, scene->height,
                 describe_light(sheet));
    }
    write_text(sheet, MARGIN, MARGIN + TITLE_SIZE + TEXT_SIZE, line,
               scene->playable ? INK_MUTED : PLAN_INK_LEAK);
}

/* The least of 1, 5, 10, 50... cells that leaves room between numbers. */
static int32_t ruler_step(int32_t cell_pixels)
{
    int32_t step = 1;
    for (bool five = true; step * cell_pixels < MIN_RULER_STEP; five = !five)
        step *= five ? 5 : 2;
    return step;
}

static void draw_rulers(const PlanSheet *sheet)
{
    const World *world = sheet->world;
    const int32_t longer = max_i32(world->width, world->height);
    for (int32_t cell = 0; cell < longer; cell += ruler_step(sheet->cell_pixels)) {
        char number[LINE_CAPACITY];
        snprintf(number, sizeof number, "%d", cell);
        const PlanPoint at = plan_centre(sheet, (Cell){cell, cell});
        if (cell < world->width)
            plan_label(sheet, (PlanPoint){at.x, (float)(sheet->top - 2 * RULER_SIZE)}, number,
                       RULER_SIZE, INK_FAINT);
        if (cell < world->height)
            plan_label(sheet, (PlanPoint){(float)(sheet->left - 3 * RULER_SIZE), at.y}, number,
                       RULER_SIZE, INK_FAINT);
    }
}

static void draw_legend(const PlanSheet *sheet, const PlanLegend *legend)
{
    const int32_t left = sheet->image->width - LEGEND_WIDTH;
    for (int32_t i = 0; i < legend->length; i++) {
        const PlanMark mark = legend->entries[i].mark;
        const int32_t middle = sheet->top + i * LEGEND_ROW + LEGEND_MARK / 2;
        const int32_t top = middle - TEXT_SIZE / 2;
        plan_draw_mark(sheet, mark, (PlanPoint){(float)left, (float)middle}, LEGEND_MARK,
                       ANGLE_QUARTER);
        write_text(sheet, left + LEGEND_MARK, top, mark.name, INK_TEXT);
        if (legend->entries[i].count == 0)
            continue;
        char count[LINE_CAPACITY];
        snprintf(count, sizeof count, "%d", legend->entries[i].count);
        const int32_t width = font_text_width(sheet->font, count, (FontStyle){.size = TEXT_SIZE});
        write_text(sheet, sheet->image->width - MARGIN - width, top, count, INK_MUTED);
    }
}

bool plan_draw_map(const PlanSheet *sheet, Error *error)
{
    plan_draw_cells(sheet);
    if (!plan_draw_cones(sheet, error))
        return false;
    plan_draw_marks(sheet);
    plan_draw_heights(sheet);
    return true;
}

static bool draw_sheet(const PlanSheet *sheet, const PlanLegend *legend, Error *error)
{
    const Image *image = sheet->image;
    for (size_t i = 0; i < (size_t)image->width * image->height; i++)
        image->pixels[i] = INK_NIGHT;
    draw_heading(sheet);
    draw_rulers(sheet);
    draw_legend(sheet, legend);
    return plan_draw_map(sheet, error);
}

bool plan_draw(Image *image, const World *world, const Lightmap *lightmap, Error *error)
{
    const PlanLegend legend = plan_legend(world->scene);
    const int32_t side =
        clamp_i32(MAP_SIDE / max_i32(world->width, world->height), 1, MAX_CELL_PIXELS);
    const int32_t width = max_i32(world->width * side, MIN_MAP_WIDTH) + 2 * RIM + LEGEND_WIDTH;
    const int32_t height =
        max_i32(world->height * side, legend.length * LEGEND_ROW) + 2 * RIM + HEADING_HEIGHT;
    if (!image_create(image, width, height, error))
        return false;
    const PlanSheet sheet = {.image = image,
                             .font = font_create(error),
                             .world = world,
                             .lightmap = lightmap,
                             .left = RIM,
                             .top = RIM + HEADING_HEIGHT,
                             .cell_pixels = side};
    const bool drawn = sheet.font && draw_sheet(&sheet, &legend, error);
    font_destroy(sheet.font);
    if (!drawn)
        image_free(image);
    return drawn;
}
