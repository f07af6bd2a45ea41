#include "cub3d/render/clearings.h"

#include <stdlib.h>
#include <string.h>

#include "cub3d/base/numeric.h"

static uint8_t *shift_at(Clearings *clearings, int32_t column, int32_t row)
{
    return &clearings->shifts[row * clearings->columns + column];
}

static const Terrain *terrain_at(const World *world, int32_t column, int32_t row)
{
    return scene_terrain_at(world->scene, column * CLEARING_MIN_SIDE, row * CLEARING_MIN_SIDE);
}

static bool is_open_and_level(const World *world, int32_t column, int32_t row)
{
    const TerrainId *terrains = world->scene->terrain_ids;
    const int32_t corner = (row * world->width + column) * CLEARING_MIN_SIDE;
    for (int32_t y = 0; y < CLEARING_MIN_SIDE; y++) {
        const int32_t first = corner + y * world->width;
        uint64_t cells;
        _Static_assert(sizeof cells == CLEARING_MIN_SIDE && CELL_OPEN == 0, "one test for a row");
        memcpy(&cells, world->cells + first, sizeof cells);
        if (cells & CELL_KIND_BITS * (UINT64_MAX / UINT8_MAX))
            return false;
        for (int32_t x = 0; terrains && x < CLEARING_MIN_SIDE; x++)
            if (terrains[first + x] != terrains[corner])
                return false;
    }
    return true;
}

/* An exit has a floor of its own, a broken pane still shows, and a push wall may slide. */
static void leave_out_things(Clearings *clearings, const Scene *scene)
{
    for (const Thing *thing = scene->things; thing < scene->things + scene->thing_count; thing++) {
        const TileKind kind = thing->tile->kind;
        if (kind != TILE_EXIT && kind != TILE_PANE && kind != TILE_SECRET)
            continue;
        const int32_t reach = kind == TILE_SECRET ? PUSH_WALL_MAX_CELLS : 0;
        for (int32_t y = thing->y - reach; y <= thing->y + reach; y++)
            for (int32_t x = thing->x - reach; x <= thing->x + reach; x++)
                if (clearing_shift(clearings, (Cell){x, y}) > 0)
                    *shift_at(clearings, x >> CLEARING_MIN_SHIFT, y >> CLEARING_MIN_SHIFT) = 0;
    }
}

/* Makes one clearing of four that are alike. `side` is theirs, in the smallest squares. */
static void join_four(Clearings *clearings, const World *world, int32_t column, int32_t row,
                      int32_t side, int32_t shift)
{
    for (int32_t y = row; y <= row + side; y += side)
        for (int32_t x = column; x <= column + side; x += side)
            if (*shift_at(clearings, x, y) != shift ||
                terrain_at(world, x, y) != terrain_at(world, column, row))
                return;
    for (int32_t y = row; y < row + 2 * side; y++)
        memset(shift_at(clearings, column, y), shift + 1, 2 * (size_t)side);
}

Clearings *clearings_create(const World *world, Error *error)
{
    const int32_t columns = world->width / CLEARING_MIN_SIDE;
    const int32_t rows = world->height / CLEARING_MIN_SIDE;
    Clearings *clearings = malloc(sizeof *clearings + (size_t)columns * rows);
    if (!clearings) {
        error_no_memory(error);
        return NULL;
    }
    *clearings = (Clearings){columns, rows};
    for (int32_t row = 0; row < rows; row++)
        for (int32_t column = 0; column < columns; column++)
            *shift_at(clearings, column, row) =
                is_open_and_level(world, column, row) ? CLEARING_MIN_SHIFT : 0;
    leave_out_things(clearings, world->scene);
    for (int32_t side = 1, shift = CLEARING_MIN_SHIFT; side < min_i32(columns, rows);
         side *= 2, shift++)
        for (int32_t row = 0; row + 2 * side <= rows; row += 2 * side)
            for (int32_t column = 0; column + 2 * side <= columns; column += 2 * side)
                join_four(clearings, world, column, row, side, shift);
    return clearings;
}

void clearings_destroy(Clearings *clearings)
{
    free(clearings);
}
