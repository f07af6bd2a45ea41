/* Drawing one plane across part of a pair of rows. */
#ifndef RENDER_PLANE_RUNS_H
#define RENDER_PLANE_RUNS_H

#include "plane_rows.h"

void plane_run_draw_apart(const RowPair *pair, const Kernels *kernels, const PlaneRun *run,
                          uint32_t *row);

/* Draws both rows of a run, and sets its `ahead`. `row` is the start of the upper in the block. */
static inline void plane_run_draw(const RowPair *pair, const Kernels *kernels, PlaneRun *run,
                                  uint32_t *row)
{
    const float column = (float)(run->strip + ((run->left + run->right) >> 1));
    run->ahead = (int32_t)(pair->across.first + column * pair->across.step) * pair->looks[0].pitch +
                 (int32_t)(pair->along.first + column * pair->along.step);
    if (pair->is_plain) {
        kernels->light_plane(pair->lights, run);
        kernels->draw_plane(&pair->looks[0], run, row);
        kernels->draw_plane(&pair->looks[1], run, row + BLOCK_PITCH);
    } else {
        plane_run_draw_apart(pair, kernels, run, row);
    }
}

#endif
