#include "cells.h"

#include <ctype.h>
#include <string.h>

#include "map_rows.h"
#include "meaning.h"
#include "statements.h"

/* None of these can open a comment, or make a row look like a colour or a path. */
static const char WALL_SYMBOLS[] = "3456789%&@=$";
static const char OTHER_SYMBOLS[] = "abcdefghijklmnopqrstuvwxyzABGHIJOQTUV+*^<>!?|:;_-()[]{}";

bool cells_declare(Source *source, uint8_t symbol, Span meaning)
{
    NewStatements lines = {.name = "TILE"};
    text_buffer_format(statements_start(source, &lines), "%c %.*s", symbol, SPAN_ARGS(meaning));
    return statements_commit(source, &lines);
}

/* The reader takes a character that nothing speaks of for floor. */
static uint8_t first_free(const Source *source, const char *symbols)
{
    for (; *symbols; symbols++) {
        const SymbolUse *use = &source->uses[(uint8_t)*symbols];
        if (use->count == 0 && !use->is_waypoint && !use->line && span_is(use->meaning, "floor"))
            return (uint8_t)*symbols;
    }
    return 0;
}

/* Walls get digits, and a thing its initial if that is free, so that the map can be read. */
static uint8_t choose_symbol(const Source *source, TileKind kind)
{
    const char initial[] = {tile_kind_name(kind)[0], '\0'};
    const char *const choices[] = {kind == TILE_WALL ? WALL_SYMBOLS : initial, OTHER_SYMBOLS,
                                   WALL_SYMBOLS};
    uint8_t symbol = 0;
    for (int32_t i = 0; i < 3 && !symbol; i++)
        symbol = first_free(source, choices[i]);
    return symbol;
}

static uint8_t find_symbol(const Source *source, Span meaning)
{
    uint8_t best = 0;
    for (int32_t symbol = SYMBOL_OTHER - 1; symbol > SYMBOL_VOID; symbol--) {
        const SymbolUse *use = &source->uses[symbol];
        if (!use->is_waypoint && meanings_are_equal(use->meaning, meaning) &&
            use->count >= source->uses[best].count)
            best = (uint8_t)symbol;
    }
    return best;
}

uint8_t cells_symbol_for(Source *source, Span meaning)
{
    if (meaning_kind(meaning) == TILE_VOID)
        return SYMBOL_VOID;
    if (meanings_are_equal(meaning, span_of("floor")))
        return SYMBOL_FLOOR;
    if (meanings_are_equal(meaning, span_of("wall")))
        return SYMBOL_WALL;
    uint8_t symbol = find_symbol(source, meaning);
    if (symbol)
        return symbol;
    symbol = choose_symbol(source, meaning_kind(meaning));
    return symbol && cells_declare(source, symbol, meaning) ? symbol : 0;
}

static bool is_ground(const Source *source, uint8_t symbol)
{
    const SymbolUse *use = &source->uses[symbol];
    if (!use->line || use->is_waypoint || meaning_kind(use->meaning) != TILE_FLOOR)
        return symbol == SYMBOL_FLOOR;
    Span rest = meaning_settings(use->meaning);
    for (WrittenSetting written; scene_next_setting(&rest, &written);) {
        const SceneSetting *setting = setting_of_kind(TILE_FLOOR, written.name);
        if (!setting || !(setting->kinds & SCENE_SETTING_IN_AREA))
            return false;
    }
    return true;
}

uint8_t cells_ground(const Source *source, Cell cell)
{
    if (is_ground(source, source_symbol(source, cell)))
        return source_symbol(source, cell);
    uint8_t votes[SCENE_TILE_COUNT] = {0};
    uint8_t best = SYMBOL_FLOOR;
    const CellRange around = {{cell.x - 1, cell.y - 1}, {cell.x + 1, cell.y + 1}};
    FOR_EACH_CELL (other, around) {
        const uint8_t symbol = source_symbol(source, other);
        if (is_ground(source, symbol) && ++votes[symbol] > votes[best])
            best = symbol;
    }
    return best;
}

/* As map_rows_write, and the cells lose their PUT lines. */
static Cell stamp_cells(Source *source, const Region *stamp)
{
    for (int32_t i = 0; i < source->put_count; i++) {
        if (region_get(stamp, source->puts[i].box.first))
            statement_remove(source, source->puts[i].line);
    }
    return map_rows_write(source, stamp);
}

static void put_each(Source *source, const Region *cells, Cell shift, Span meaning)
{
    NewStatements lines = {.name = "PUT"};
    FOR_EACH_CELL (cell, cells->box) {
        if (region_get(cells, cell))
            text_buffer_format(statements_start(source, &lines), "%d,%d %.*s", cell.x + shift.x,
                               cell.y + shift.y, SPAN_ARGS(meaning));
    }
    statements_commit(source, &lines);
}

Cell cells_paint(Source *source, const Region *region, Span meaning)
{
    const uint8_t symbol = cells_symbol_for(source, meaning);
    const uint8_t plain = meaning_kind(meaning) == TILE_WALL ? SYMBOL_WALL : SYMBOL_FLOOR;
    Region stamp = region_of_box(region->box, 0);
    bool is_empty = true;
    FOR_EACH_CELL (cell, region->box) {
        if (region_get(region, cell) && !symbol_is_spawn(source_symbol(source, cell))) {
            region_set(&stamp, cell, symbol ? symbol : plain);
            is_empty = false;
        }
    }
    if (!region->bytes)
        source_fail_for_memory(source);
    if (is_empty)
        source_fail(source, "the player starts here: put the spawn elsewhere first");
    const Cell shift = stamp_cells(source, &stamp);
    if (!symbol)
        put_each(source, &stamp, shift, meaning);
    /* In another program's scene, a built-in letter may be read by where it stands. */
    else if (!source->uses[symbol].line && isgraph(symbol) && symbol != plain &&
             !meanings_are_equal(source->uses[symbol].meaning, meaning))
        cells_declare(source, symbol, meaning);
    region_free(&stamp);
    return shift;
}

void cells_clear(Source *source, CellRange box)
{
    Region stamp = region_of_box(cell_range_overlap(box, source->symbols.box), 0);
    FOR_EACH_CELL (cell, stamp.box) {
        const uint8_t symbol = source_symbol(source, cell);
        if (symbol == SYMBOL_VOID || symbol_is_spawn(symbol))
            region_set(&stamp, cell, symbol);
        else if (source_is_beside_void(source, cell))
            region_set(&stamp, cell, SYMBOL_WALL);
        else
            region_set(&stamp, cell, cells_ground(source, cell));
    }
    stamp_cells(source, &stamp);
    region_free(&stamp);
}

void cells_make_room(Source *source, CellRange box, Span wall_meaning)
{
    const uint8_t symbol = cells_symbol_for(source, wall_meaning);
    Region stamp = region_of_box(box, 0);
    FOR_EACH_CELL (cell, box) {
        const TileKind kind = source_kind(source, cell);
        const bool is_blank = source_symbol(source, cell) == SYMBOL_VOID;
        if (cell_range_is_rim(box, cell) && is_blank)
            region_set(&stamp, cell, symbol ? symbol : SYMBOL_WALL);
        else if (!cell_range_is_rim(box, cell) && (is_blank || kind == TILE_WALL))
            region_set(&stamp, cell, SYMBOL_FLOOR);
    }
    stamp_cells(source, &stamp);
    region_free(&stamp);
}

void cells_move_spawn(Source *source, Cell cell, uint8_t symbol)
{
    Region stamp = region_of_box(cell_range_union(source->symbols.box, (CellRange){cell, cell}), 0);
    FOR_EACH_CELL (other, source->symbols.box) {
        if (symbol_is_spawn(source_symbol(source, other)))
            region_set(&stamp, other, cells_ground(source, other));
    }
    region_set(&stamp, cell, symbol);
    const PlacedLine *put = source_put(source, cell);
    if (put && !symbol_is_spawn(source_symbol(source, cell)))
        statement_remove(source, put->line);
    map_rows_write(source, &stamp);
    region_free(&stamp);
}

void cells_close_map(Source *source)
{
    const CellRange map = source->symbols.box;
    Region stamp = region_of_box((CellRange){{-1, -1}, {map.last.x + 1, map.last.y + 1}}, 0);
    FOR_EACH_CELL (cell, map) {
        const TileKind kind = source_kind(source, cell);
        if (kind == TILE_VOID || kind == TILE_WALL || !source_is_beside_void(source, cell))
            continue;
        const CellRange around = {{cell.x - 1, cell.y - 1}, {cell.x + 1, cell.y + 1}};
        FOR_EACH_CELL (other, around) {
            if (source_kind(source, other) == TILE_VOID)
                region_set(&stamp, other, SYMBOL_WALL);
        }
    }
    stamp_cells(source, &stamp);
    region_free(&stamp);
}

static bool is_blank_floor(const void *source, Cell cell)
{
    return source_symbol(source, cell) == SYMBOL_VOID && source_kind(source, cell) != TILE_VOID;
}

static bool opens_into_blank_floor(const Source *source, Cell cell)
{
    if (!is_blank_floor(source, cell))
        return false;
    for (Face face = 0; face < FACE_COUNT; face++) {
        const Cell next = cell_step(cell, face, 1);
        if (source_symbol(source, next) != SYMBOL_VOID && source_kind(source, next) != TILE_WALL)
            return true;
    }
    return false;
}

bool cells_have_blank_floor(const Source *source)
{
    FOR_EACH_CELL (cell, source->symbols.box) {
        if (opens_into_blank_floor(source, cell))
            return true;
    }
    return false;
}

void cells_write_blank_floor(Source *source)
{
    FOR_EACH_CELL (start, source->symbols.box) {
        if (source->has_failed || !opens_into_blank_floor(source, start))
            continue;
        Region stamp = region_of_flood(source->symbols.box, start, is_blank_floor, source);
        FOR_EACH_CELL (cell, stamp.box)
            region_set(&stamp, cell, region_get(&stamp, cell) ? SYMBOL_FLOOR : 0);
        map_rows_write(source, &stamp);
        region_free(&stamp);
    }
}
