#include "planes.h"

#include <string.h>

#include "kernels/arithmetic.h"
#include "texture_levels.h"

/* What the rows of one band share. */
typedef struct {
    const Planes *planes;
    const Frame *frame;
    const Band *band;
    LightGroup *lights;
    GroupSet has_sky; /* from the row being drawn to the end of the band */
} Pass;

static int32_t cell_at(int64_t place)
{
    return (int32_t)(place >> 32);
}

static int64_t place_at(const RowAxis *axis, int32_t column)
{
    return axis->start + column * axis->step;
}

/* Pixels after this one that stay in its cell. Rounding may add one, which a border absorbs. */
static float pixels_left_in_cell(const RowAxis *axis, int64_t place)
{
    const uint32_t inside = (uint32_t)place;
    return (float)(axis->step < 0 ? inside : ~inside) * axis->pixels_per_unit;
}

/* The texture at `*column`, which moves on to the next cell, but not past `limit`. */
static inline const Texture *cross_cell(const Layer *layer, const Scene *scene, const PlaneRow *row,
                                        int32_t *column, int32_t limit)
{
    const int64_t x = place_at(&row->x, *column);
    const int64_t y = place_at(&row->y, *column);
    const float more = min_f(pixels_left_in_cell(&row->x, x), pixels_left_in_cell(&row->y, y));
    *column += 1 + (int32_t)min_f(more, (float)(limit - *column - 1));
    return layer->textures[scene_contains(scene, cell_at(x), cell_at(y))
                               ? layer->symbols[cell_at(y) * scene->width + cell_at(x)]
                               : SYMBOL_VOID];
}

static void light_row(const Pass *pass, const PlaneRow *row, int32_t left, int32_t right)
{
    /* The points are fixed on the screen, so that the light does not depend on the walls. */
    const int32_t shift = row->light_interval_shift;
    const int32_t first = left >> shift << shift;
    const LightPath path = {
        .view = pass->frame->view,
        .is_ceiling = row->is_ceiling,
        .x = (uint32_t)(place_at(&row->x, first) >> FIXED_SHIFT),
        .y = (uint32_t)(place_at(&row->y, first) >> FIXED_SHIFT),
        .step_x = (uint32_t)(row->x.step >> (FIXED_SHIFT - shift)),
        .step_y = (uint32_t)(row->y.step >> (FIXED_SHIFT - shift)),
        .first_group = (first - pass->band->box.x) >> GROUP_SHIFT,
        .intervals = ((right - first - 1) >> shift) + 1,
        .interval_shift = shift,
        .grade = {pass->frame->brightness, row->haze.keep},
    };
    pass->frame->kernels->light_plane(&path, pass->lights);
}

/* The coordinate at the start of the group that holds `column`, in that column's cell. */
static uint32_t texel_position(TexelMapping mapping, const RowAxis *axis, int32_t column)
{
    const int64_t inside = (uint32_t)place_at(axis, column) - (column & (GROUP - 1)) * axis->step;
    return (uint32_t)(inside * mapping.scale >> (32 - PLANE_SHIFT)) + mapping.offset;
}

/* The sky is cheaper by the band than by the row, and later rows cover what they must. */
static void draw_sky(Pass *pass, int32_t y, int32_t left, int32_t right)
{
    const PixelBox box = pass->band->box;
    const int32_t first = (left - box.x) >> GROUP_SHIFT;
    GroupSet wanted = groups_between(first, divide_up(right - box.x, GROUP)) & ~pass->has_sky;
    Band rows = {{box.x, y, box.width, 1}, band_row(pass->band, y)};
    if (left % GROUP != 0 && !(wanted >> first & 1)) /* the run before has drawn over it */
        sky_draw(&pass->planes->sky, pass->frame, &rows, left & -GROUP, (left & -GROUP) + GROUP);
    rows.box.height = box_bottom(box) - y;
    pass->has_sky |= wanted;
    while (wanted) {
        const GroupSpan span = groups_take_span(&wanted);
        sky_draw(&pass->planes->sky, pass->frame, &rows, box.x + span.left, box.x + span.right);
    }
}

/* From a texel to about the one that the same column shows a few rows further down. */
static int32_t texels_ahead(const RowTexture *mapped, const PlaneRow *row, int32_t column)
{
    const float east = row->x.ahead + (float)column * row->x.ahead_step;
    const float south = row->y.ahead + (float)column * row->y.ahead_step;
    return (int32_t)(east * (float)mapped->x.scale) * mapped->look.pitch +
           (int32_t)(south * (float)mapped->y.scale);
}

static inline void draw_run(const Pass *pass, const RowTexture *mapped, int32_t y, int32_t left,
                            int32_t right)
{
    const PlaneRow *row = &pass->planes->rows[y];
    const PlaneRun run = {
        &mapped->look,
        texel_position(mapped->y, &row->y, left),
        texel_position(mapped->x, &row->x, left),
        left - pass->band->box.x,
        right - pass->band->box.x,
        texels_ahead(mapped, row, (left + right) / 2),
    };
    pass->frame->kernels->draw_plane(&run, pass->lights, band_row(pass->band, y));
}

/* A run goes on for as long as its texture does, if that can repeat. */
static void draw_cells(Pass *pass, int32_t y, int32_t left, int32_t right)
{
    const PlaneRow *row = &pass->planes->rows[y];
    const Layer *layer = &pass->planes->layers[row->is_ceiling];
    const Scene *scene = pass->frame->view->world->scene;
    int32_t ahead = left;
    const Texture *next = cross_cell(layer, scene, row, &ahead, right);
    while (left < right) {
        const Texture *texture = next;
        int32_t end;
        do {
            end = ahead;
            if (end < right)
                next = cross_cell(layer, scene, row, &ahead, right);
        } while (end < right && next == texture && (!texture || texture->repeats));

        /* Whole groups are drawn, so the end of the run before is put back afterwards. */
        uint32_t *shared = band_row(pass->band, y) + ((left & -GROUP) - pass->band->box.x);
        uint32_t before[GROUP];
        memcpy(before, shared, sizeof before);
        if (!texture) {
            draw_sky(pass, y, left, end);
        } else if (texture == layer->usual) {
            draw_run(pass, &row->usual, y, left, end);
        } else {
            RowTexture mapped;
            row_map_texture(&mapped, row, texture, pass->frame->effects);
            draw_run(pass, &mapped, y, left, end);
        }
        for (int32_t i = 0; i < (left & (GROUP - 1)); i++)
            shared[i] = before[i];
        left = end;
    }
}

static void draw_pair(Pass *pass, int32_t first, int32_t left, int32_t right)
{
    const int32_t end = min_i32(first + 2, pass->frame->height);
    for (int32_t y = first; y < end; y++) {
        const PlaneRow *row = &pass->planes->rows[y];
        /* Shared light is the nearer row's, since the further may lie in the room behind. */
        if (!row->shares_light)
            light_row(pass, row + (!row->is_ceiling && y + 1 < end && row[1].shares_light), left,
                      right);
        if (pass->planes->layers[row->is_ceiling].is_uniform)
            draw_run(pass, &row->usual, y, left, right);
        else
            draw_cells(pass, y, left, right);
    }
}

void planes_draw(const Planes *planes, const Coverage *coverage, const Frame *frame,
                 const Band *band, LightGroup *lights)
{
    Pass pass = {planes, frame, band, lights, 0};
    const PixelBox box = band->box;
    for (int32_t y = box.y; y < box_bottom(box); y += 2) {
        for (GroupSet bare = coverage_bare(coverage, y); bare;) {
            const GroupSpan span = groups_take_span(&bare);
            draw_pair(&pass, y, box.x + span.left, box.x + span.right);
        }
    }
}
