#include "placement.h"

#include <string.h>

#include "grid.h"
#include "tiles.h"

enum { WIDEST_DOORWAY = 3 };

static uint8_t symbol_at(const Scene *scene, Cell cell)
{
    return scene_contains(scene, cell.x, cell.y) ? *grid_cell(scene, cell) & (CELL_MARK - 1)
                                                 : SYMBOL_VOID;
}

static bool is_wall(const Scene *scene, Cell cell)
{
    const Tile *tile = &scene->tiles[symbol_at(scene, cell)];
    return tile_is_wall(tile) || tile->kind == TILE_PANE;
}

static bool is_open(const Scene *scene, Cell cell, uint8_t symbol)
{
    return !is_wall(scene, cell) && symbol_at(scene, cell) != symbol;
}

static int turned(int face, int quarters)
{
    return (face + quarters) % FACE_COUNT;
}

/* How many more cells of the character lie that way before a wall; WIDEST_DOORWAY if none ends
 * them. */
static int32_t run_to_wall(const Scene *scene, Cell cell, int face)
{
    const uint8_t symbol = symbol_at(scene, cell);
    for (int32_t run = 0; run < WIDEST_DOORWAY; run++) {
        cell = grid_step(cell, face);
        if (symbol_at(scene, cell) != symbol)
            return is_wall(scene, cell) ? run : WIDEST_DOORWAY;
    }
    return WIDEST_DOORWAY;
}

/* FACE_NORTH or FACE_EAST, along which one would walk through; or FACE_COUNT. Doors may stand one
 * behind another. */
static int doorway_axis(const Scene *scene, Cell cell)
{
    for (int face = FACE_NORTH; face <= FACE_EAST; face++) {
        const int32_t width = 1 + run_to_wall(scene, cell, turned(face, 1)) +
                              run_to_wall(scene, cell, turned(face, 3));
        const Cell front = grid_step(cell, face);
        const Cell back = grid_step(cell, turned(face, 2));
        const uint8_t symbol = symbol_at(scene, cell);
        if (width <= WIDEST_DOORWAY && !is_wall(scene, front) && !is_wall(scene, back) &&
            (is_open(scene, front, symbol) + is_open(scene, back, symbol) > (width > 1)))
            return face;
    }
    return FACE_COUNT;
}

/* Whether the next cell that way is a corner of four open ones. */
static bool faces_room(const Scene *scene, Cell cell, int face)
{
    const Cell near = grid_step(cell, face);
    const Cell far = grid_step(near, face);
    for (int side = 1; side < FACE_COUNT && !is_wall(scene, far); side += 2) {
        if (!is_wall(scene, grid_step(near, turned(face, side))) &&
            !is_wall(scene, grid_step(far, turned(face, side))))
            return true;
    }
    return false;
}

static void survey_cell(const Scene *scene, Cell cell, Placement *placement)
{
    const uint8_t symbol = symbol_at(scene, cell);
    bool open[FACE_COUNT];
    int32_t open_sides = 0;
    int32_t alike_sides = 0;
    for (int face = 0; face < FACE_COUNT; face++) {
        open[face] = is_open(scene, grid_step(cell, face), symbol);
        open_sides += open[face];
        alike_sides += symbol_at(scene, grid_step(cell, face)) == symbol;
    }
    placement->exposed += open_sides > 0;
    placement->touching += open_sides < FACE_COUNT;
    placement->framed +=
        (!open[FACE_NORTH] && !open[FACE_SOUTH]) || (!open[FACE_EAST] && !open[FACE_WEST]);
    const Cell inside = {cell.x + (open[FACE_WEST] ? 1 : -1), cell.y + (open[FACE_NORTH] ? 1 : -1)};
    placement->in_line += alike_sides > 0 && open_sides == 2 &&
                          (open[FACE_NORTH] == open[FACE_SOUTH] || is_open(scene, inside, symbol));
    const int axis = doorway_axis(scene, cell);
    if (axis == FACE_COUNT)
        return;
    placement->doorways++;
    placement->at_rooms +=
        faces_room(scene, cell, axis) || faces_room(scene, cell, turned(axis, 2));
}

static bool is_marked(const Scene *scene, Cell cell)
{
    return (*grid_cell(scene, cell) & CELL_MARK) != 0;
}

/* Marks the cells that can be reached, and counts them. -1 when out of memory. */
static int32_t mark_reach(Scene *scene, Cell spawn, const Passable *passable)
{
    if (!grid_flood(scene, spawn, passable))
        return -1;
    int32_t count = 0;
    for (int32_t i = 0; i < scene->width * scene->height; i++)
        count += (scene->cells[i] & CELL_MARK) != 0;
    return count;
}

/* With every character shut that stands mostly in doorways, apart from known doors. */
static bool survey_sealing(Scene *scene, Cell spawn, Placement placements[SCENE_TILE_COUNT])
{
    const Passable all_open = grid_all_but_walls(scene);
    Passable shut = all_open;
    for (int32_t symbol = 0; symbol < SCENE_TILE_COUNT; symbol++) {
        if (2 * placements[symbol].doorways > placements[symbol].count &&
            scene->tiles[symbol].kind != TILE_DOOR)
            shut.at[symbol] = false;
    }
    if (spawn.x < 0 || memcmp(&shut, &all_open, sizeof shut) == 0)
        return true;
    const int32_t whole = mark_reach(scene, spawn, &all_open);
    grid_clear_marks(scene);
    const int32_t part = mark_reach(scene, spawn, &shut);
    for (Cell cell = {0, 0}; cell.y < scene->height; cell.y++) {
        for (cell.x = 0; cell.x < scene->width; cell.x++) {
            Placement *placement = &placements[symbol_at(scene, cell)];
            const int axis = placement->doorways > 0 ? doorway_axis(scene, cell) : FACE_COUNT;
            if (axis != FACE_COUNT && is_marked(scene, grid_step(cell, axis)) +
                                              is_marked(scene, grid_step(cell, turned(axis, 2))) <
                                          2) {
                placement->sealing++;
                placement->cut_off = whole - part;
            }
        }
    }
    grid_clear_marks(scene);
    return whole >= 0 && part >= 0;
}

static void count_cell(const Scene *scene, Cell cell, bool in_detail, Placement *placement)
{
    if (placement->count++ == 0)
        placement->first = cell;
    placement->outside += grid_void_side(scene, cell) != FACE_COUNT;
    if (in_detail)
        survey_cell(scene, cell, placement);
}

bool placement_survey(Scene *scene, const bool in_question[SCENE_TILE_COUNT],
                      Placement placements[SCENE_TILE_COUNT])
{
    memset(placements, 0, SCENE_TILE_COUNT * sizeof *placements);
    Cell spawn = {-1, -1};
    for (Cell cell = {0, 0}; cell.y < scene->height; cell.y++) {
        for (cell.x = 0; cell.x < scene->width; cell.x++) {
            const uint8_t symbol = *grid_cell(scene, cell);
            if (symbol == SYMBOL_FLOOR || symbol == SYMBOL_WALL || symbol == SYMBOL_VOID)
                continue;
            if (tiles_is_free_symbol((char)symbol))
                count_cell(scene, cell, in_question[symbol], &placements[symbol]);
            else if (spawn.x < 0 && symbol > ' ' && symbol != SYMBOL_FOREIGN)
                spawn = cell;
        }
    }
    return survey_sealing(scene, spawn, placements);
}
