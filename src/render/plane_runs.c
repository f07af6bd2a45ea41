#include "plane_runs.h"

#include <math.h>
#include <string.h>

#include "kernels/arithmetic.h"
#include "texture_levels.h"

/* Pixels after this one that stay in its cell. Rounding may add one, which a border absorbs. */
static float pixels_left_in_cell(const RowAxis *axis, int32_t column)
{
    const uint32_t inside = (uint32_t)row_place_at(axis, column);
    return (float)(axis->step < 0 ? inside : ~inside) / max_f(fabsf((float)axis->step), 1);
}

/* For a texture that a mask cannot repeat. */
static void draw_cell_by_cell(PlaneLook look, const RowAxes *axes, const Kernels *kernels,
                              PlaneRun run, uint32_t *row)
{
    for (int32_t left = run.left, right = run.right, end; left < right; left = end) {
        const int32_t column = run.strip + left;
        const float more =
            min_f(pixels_left_in_cell(&axes->x, column), pixels_left_in_cell(&axes->y, column));
        end = left + 1 + (int32_t)min_f(more, (float)(right - left - 1));
        run.left = left & -GROUP;
        run.right = (end + GROUP - 1) & -GROUP;
        look.place = row_window_at(axes, column) - (column >> GROUP_SHIFT) * look.group_step;
        /* Whole groups are drawn, so the end of the run before is put back afterwards. */
        uint32_t *shared = row + run.left;
        uint32_t before[GROUP];
        memcpy(before, shared, sizeof before);
        kernels->draw_plane(&look, &run, row);
        for (int32_t i = 0; i < (left & (GROUP - 1)); i++)
            shared[i] = before[i];
    }
}

void plane_run_draw_apart(const RowPair *pair, const Kernels *kernels, const PlaneRun *run,
                          uint32_t *row)
{
    for (int32_t i = 0; i < 2; i++, row += BLOCK_PITCH) {
        const PlaneLook *look = &pair->looks[i];
        if (look->haze.keep == 0) {
            block_fill(row + run->left, run->right - run->left, look->haze.add);
            continue;
        }
        if (i == 0 || !pair->shares_light)
            kernels->light_plane(&pair->lights[i], run);
        if (pair->plane.texture->repeats || look->effects & EFFECT_FLAT)
            kernels->draw_plane(look, run, row);
        else
            draw_cell_by_cell(*look, &pair->axes[i], kernels, *run, row);
    }
}
