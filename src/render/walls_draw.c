#include "walls_draw.h"

#include <string.h>

#include "group_rows.h"
#include "kernels/arithmetic.h"

static void note_piece(WallLayer *layer, int32_t group, int32_t top, int32_t squares)
{
    const WallGroup *walls = &layer->groups[group];
    const GroupSet bit = (GroupSet)1 << group;
    layer->by_shift[walls->light_shift - WALL_LIGHT_MIN_SHIFT] |= bit;
    layer->by_panes[walls->panes] |= bit;
    layer->glowing |= walls->effects & EFFECT_GLOW ? bit : 0;
    layer->smooth |= walls->effects & EFFECT_SMOOTH ? bit : 0;
    layer->swatched |= walls->effects & EFFECT_SWATCH ? bit : 0;
    layer->carries[group].end_row = -1;

    /* For now the sets hold only where each bit changes. */
    SquareSets *changes = layer->squares + 1;
    const Rows touched = {walls->touched.top - top, walls->touched.bottom - top + GROUP - 1};
    const Rows covered = {walls->covered.top - top + GROUP - 1, walls->covered.bottom - top};
    changes[clamp_i32(touched.top >> GROUP_SHIFT, 0, squares)].touched ^= bit;
    changes[clamp_i32(touched.bottom >> GROUP_SHIFT, 0, squares)].touched ^= bit;
    if (covered.top < covered.bottom) {
        changes[clamp_i32(covered.top >> GROUP_SHIFT, 0, squares)].covered ^= bit;
        changes[clamp_i32(covered.bottom >> GROUP_SHIFT, 0, squares)].covered ^= bit;
    }
}

void walls_begin(WallBrush *brush, const Visible *visible, PixelBox area)
{
    const int32_t first = area.x / GROUP, count = divide_up(area.width, GROUP);
    const int32_t squares = divide_up(area.height, GROUP);
    const ListSizes *sizes = visible->counts + first;
    brush->top = area.y;
    brush->layer_count = brush->panes_deep = 0;
    for (int32_t panes = 0; panes <= MAX_PANES_DEEP; panes++)
        brush->rows_of_depth[panes] = (Rows){INT32_MAX, 0};
    for (int32_t group = 0; group < count; group++)
        brush->layer_count = max_i32(brush->layer_count, sizes[group].walls);

    for (int32_t i = 0; i < brush->layer_count; i++) {
        WallLayer *layer = &brush->layers[i];
        memset(layer, 0, offsetof(WallLayer, squares) + (squares + 2) * sizeof(SquareSets));
        layer->groups = &visible->walls[i * visible->groups + first];
        for (int32_t group = 0; group < count; group++) {
            if (i < sizes[group].walls) {
                note_piece(layer, group, area.y, squares);
                const WallGroup *walls = &layer->groups[group];
                Rows *rows = &brush->rows_of_depth[walls->panes];
                *rows = rows_around(*rows, walls->touched);
                brush->panes_deep = max_i32(brush->panes_deep, walls->panes);
            }
        }
        SquareSets sets = {0};
        for (SquareSets *square = layer->squares + 1; square <= layer->squares + squares; square++)
            *square = sets =
                (SquareSets){sets.touched ^ square->touched, sets.covered ^ square->covered};
    }
}

/* The kernel takes together the groups that need the same effects. */
static inline void draw_squares(WallSweep sweep, const WallLayer *layer, uint32_t more_effects,
                                const Kernels *kernels, uint32_t *first_row)
{
    for (GroupSet left = sweep.chosen; left; left &= ~sweep.chosen) {
        const uint32_t effects = sweep.groups[lowest_group(left)].effects;
        sweep.chosen = left & (effects & EFFECT_GLOW ? layer->glowing : ~layer->glowing) &
                       (effects & EFFECT_SMOOTH ? layer->smooth : ~layer->smooth) &
                       (effects & EFFECT_SWATCH ? layer->swatched : ~layer->swatched);
        kernels->draw_walls(&sweep, effects | more_effects, first_row);
    }
}

static void draw_layer(WallLayer *layer, const SquareSets *square, int32_t panes, int32_t row,
                       const Kernels *kernels, uint32_t *first_row)
{
    const GroupSet touched = square->touched & layer->by_panes[panes];
    WallSweep sweep = {layer->groups, layer->carries, .row = row};
    /* Light is renewed where an interval starts, and in groups that were not drawn just above. */
    for (int32_t shift = WALL_LIGHT_MIN_SHIFT; shift <= WALL_LIGHT_MAX_SHIFT; shift++) {
        const GroupSet due =
            (row & ((1 << shift) - 1)) == 0 ? touched : touched & ~square[-1].touched;
        sweep.chosen = due & layer->by_shift[shift - WALL_LIGHT_MIN_SHIFT];
        if (sweep.chosen)
            kernels->light_walls(&sweep, shift);
    }
    const uint32_t blend = panes > 0 ? EFFECT_BLEND : 0;
    sweep.chosen = touched & square->covered;
    draw_squares(sweep, layer, blend, kernels, first_row);
    sweep.chosen = touched & ~square->covered;
    draw_squares(sweep, layer, blend | EFFECT_RAGGED, kernels, first_row);
}

void walls_draw(WallBrush *brush, const Frame *frame, const Band *band, int32_t panes)
{
    const Rows reached = brush->rows_of_depth[panes];
    const int32_t bottom = min_i32(box_bottom(band->box), reached.bottom);
    WallLayer *const end = brush->layers + brush->layer_count;
    for (int32_t row = max_i32(band->box.y, reached.top & -GROUP); row < bottom; row += GROUP) {
        const size_t index = 1 + (uint32_t)(row - brush->top) / GROUP;
        for (WallLayer *layer = brush->layers; layer < end; layer++) {
            if (layer->squares[index].touched & layer->by_panes[panes])
                draw_layer(layer, &layer->squares[index], panes, row, frame->kernels,
                           band_row(band, row));
        }
    }
}
