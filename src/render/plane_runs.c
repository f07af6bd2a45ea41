#include "plane_runs.h"

#include <math.h>
#include <string.h>

#include "kernels/arithmetic.h"
#include "texture_levels.h"

static int64_t place_at(const RowAxis *axis, int32_t column)
{
    return axis->start + column * axis->step;
}

static inline void light_row(const PlaneRow *row, Plane plane, const Frame *frame, int32_t strip,
                             GroupSpan span, LightGroup *lights)
{
    /* The points are fixed on the screen, so that the light does not depend on the walls. */
    const int32_t shift = row->light_interval_shift;
    const int32_t first = span.left >> shift << shift;
    const LightPath path = {
        .view = frame->view,
        .has_steps = frame->view->world->scene->has_heights || frame->view->world->scene->has_sky,
        .is_ceiling = plane.kind == PLANE_CEILING,
        .is_roof = plane.kind == PLANE_ROOF,
        .height = plane.height,
        .x = (uint32_t)(place_at(&row->x, strip + first) >> FIXED_SHIFT),
        .y = (uint32_t)(place_at(&row->y, strip + first) >> FIXED_SHIFT),
        .step_x = (uint32_t)(row->x.step >> (FIXED_SHIFT - shift)),
        .step_y = (uint32_t)(row->y.step >> (FIXED_SHIFT - shift)),
        .first_group = first >> GROUP_SHIFT,
        .intervals = ((span.right - first - 1) >> shift) + 1,
        .interval_shift = shift,
        .grade = {frame->brightness, row->look.haze.keep},
    };
    frame->kernels->light_plane(&path, lights);
}

/* The coordinate at the start of the group that holds `column`, in that column's cell. */
static uint32_t texel_position(const RowAxis *axis, int32_t column)
{
    const int64_t inside = (uint32_t)place_at(axis, column) - (column & (GROUP - 1)) * axis->step;
    return (uint32_t)(inside * axis->scale >> (32 - PLANE_SHIFT)) + axis->offset;
}

/* From a texel to about the one that the same column shows a few rows further down. */
static int32_t texels_ahead(const PlaneRow *row, int32_t column)
{
    return (int32_t)(row->x.ahead + (float)column * row->x.ahead_step) * row->look.pitch +
           (int32_t)(row->y.ahead + (float)column * row->y.ahead_step);
}

static inline PlaneRun run_of(const PlaneRow *row, int32_t strip, int32_t left, int32_t right)
{
    return (PlaneRun){&row->look,
                      texel_position(&row->y, strip + left),
                      texel_position(&row->x, strip + left),
                      left,
                      right,
                      texels_ahead(row, strip + (left + right) / 2)};
}

/* Pixels after this one that stay in its cell. Rounding may add one, which a border absorbs. */
static float pixels_left_in_cell(const RowAxis *axis, int32_t column)
{
    const uint32_t inside = (uint32_t)place_at(axis, column);
    return (float)(axis->step < 0 ? inside : ~inside) / max_f(fabsf((float)axis->step), 1);
}

/* For a texture that a mask cannot repeat. */
static void draw_cell_by_cell(const PlaneRow *row, const Kernels *kernels, int32_t strip,
                              GroupSpan span, const LightGroup *lights, uint32_t *pixels)
{
    for (int32_t left = span.left, end; left < span.right; left = end) {
        const float more = min_f(pixels_left_in_cell(&row->x, strip + left),
                                 pixels_left_in_cell(&row->y, strip + left));
        end = left + 1 + (int32_t)min_f(more, (float)(span.right - left - 1));
        /* Whole groups are drawn, so the end of the run before is put back afterwards. */
        uint32_t *shared = pixels + (left & -GROUP);
        uint32_t before[GROUP];
        memcpy(before, shared, sizeof before);
        const PlaneRun run = run_of(row, strip, left, end);
        kernels->draw_plane(&run, lights, pixels);
        for (int32_t i = 0; i < (left & (GROUP - 1)); i++)
            shared[i] = before[i];
    }
}

static void fill_with_fog(uint32_t *pixels, GroupSpan span, uint32_t color)
{
    for (uint32_t *group = pixels + span.left; group < pixels + span.right; group += GROUP)
        for (int32_t i = 0; i < GROUP; i++)
            group[i] = color;
}

void plane_runs_draw(const RowPair *pair, const Frame *frame, const Band *band, int32_t y,
                     GroupSet groups, LightGroup *lights)
{
    const int32_t strip = band->box.x;
    while (groups) {
        const GroupSpan span = groups_take_span(&groups);
        uint32_t *pixels = band_row(band, y);
        for (const PlaneRow *row = pair->rows; row < pair->rows + 2; row++, pixels += BLOCK_PITCH) {
            if (row->look.haze.keep == 0) {
                fill_with_fog(pixels, span, row->look.haze.add);
                continue;
            }
            if (row == pair->rows || !pair->shared_light)
                light_row(pair->shared_light ? pair->shared_light : row, pair->plane, frame, strip,
                          span, lights);
            if (pair->plane.texture->repeats || row->look.effects & EFFECT_FLAT) {
                const PlaneRun run = run_of(row, strip, span.left & -GROUP, span.right);
                frame->kernels->draw_plane(&run, lights, pixels);
            } else {
                draw_cell_by_cell(row, frame->kernels, strip, span, lights, pixels);
            }
        }
    }
}
