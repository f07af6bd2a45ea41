#include "coverage.h"

#include <string.h>

/* A wall's light is worked out at least twice for each of its samples. */
enum {
    SHORT_WALL_ROWS = 2 * LIGHT_STEPS << USUAL_WALL_SHIFT,
    TALL_WALL_ROWS = 2 * LIGHT_STEPS << TALL_WALL_SHIFT
};

/* Notes that a group's bit changes at `first`, and changes back at `end`. */
static void mark(GroupSet *changes, int32_t count, int32_t first, int32_t end, GroupSet bit)
{
    if (first < end) {
        changes[clamp_i32(first, 0, count)] ^= bit;
        changes[clamp_i32(end, 0, count)] ^= bit;
    }
}

static void apply_changes(GroupSet *sets, int32_t count, GroupSet set)
{
    for (int32_t i = 0; i < count; i++)
        sets[i] = set ^= sets[i];
}

void coverage_find(Coverage *coverage, const WallGroup *groups, PixelBox area)
{
    const int32_t rows = divide_up(area.height, BAND_ROWS) * BAND_ROWS;
    const int32_t pairs = rows / 2;
    const int32_t squares = rows / GROUP;
    const int32_t count = divide_up(area.width, GROUP);
    coverage->top = area.y;
    coverage->short_walls = coverage->tall_walls = coverage->glowing_walls =
        coverage->smooth_walls = 0;
    memset(coverage->bare, 0, pairs * sizeof(GroupSet));
    memset(coverage->walled, 0, squares * sizeof(GroupSet));
    for (int32_t i = 0; i < count; i++) {
        const GroupSet bit = (GroupSet)1 << i;
        const Rows covered = groups[i].covered;
        const Rows touched = groups[i].touched;
        mark(coverage->bare, pairs, (covered.top - area.y + 1) >> 1, (covered.bottom - area.y) >> 1,
             bit);
        mark(coverage->walled, squares, (touched.top - area.y) >> GROUP_SHIFT,
             (touched.bottom - area.y + GROUP - 1) >> GROUP_SHIFT, bit);
        coverage->short_walls |= covered.bottom - covered.top < SHORT_WALL_ROWS ? bit : 0;
        coverage->tall_walls |= covered.bottom - covered.top >= TALL_WALL_ROWS ? bit : 0;
        coverage->glowing_walls |= groups[i].effects & EFFECT_GLOW ? bit : 0;
        coverage->smooth_walls |= groups[i].effects & EFFECT_SMOOTH ? bit : 0;
    }
    apply_changes(coverage->bare, pairs, groups_between(0, count));
    apply_changes(coverage->walled, squares, 0);
}
