#include "clip.h"

#include "areas.h"
#include "cells.h"
#include "map_rows.h"
#include "meaning.h"
#include "statements.h"

/* A clip on its way into a source. */
typedef struct {
    const Source *from;
    Source *to;
    CellRange box; /* in `from` */
    Cell offset;   /* from there to `to`; it follows the map as that grows */
    Cell origin;   /* as in the clip */
    bool is_move;
    uint8_t symbols[SCENE_TILE_COUNT]; /* what each character becomes; 0 needs a PUT line */
} Paste;

bool clip_take(Clip *clip, const Source *source, CellRange box, Error *error)
{
    clip_free(clip);
    clip->box = cell_range_overlap(box, source->symbols.box);
    clip->origin = document_origin(source->document);
    if (cell_range_count(clip->box) == 0)
        return error_set(error, "there is nothing here");
    if (source_open(&clip->source, source->path, document_text(source->document), &source->options,
                    error) &&
        (clip->source.scene || error_no_memory(error)))
        return true;
    clip_free(clip);
    return false;
}

void clip_free(Clip *clip)
{
    source_close(&clip->source);
}

static bool is_one_cell(const Paste *paste)
{
    return cell_range_count(paste->box) == 1;
}

static uint8_t translate(const Paste *paste, uint8_t symbol)
{
    const SymbolUse *use = &paste->from->uses[symbol];
    if (symbol_is_spawn(symbol) && paste->is_move)
        return symbol;
    if (symbol_is_spawn(symbol) || symbol == SYMBOL_OTHER || symbol == SYMBOL_VOID)
        return SYMBOL_FLOOR;
    if (use->is_waypoint && !paste->is_move)
        return meanings_are_equal(use->meaning, span_of("floor")) ? SYMBOL_FLOOR : 0;
    if (meaning_patrol_cells(use->meaning).length > 0 && !is_one_cell(paste))
        return 0;
    return spans_are_equal(use->meaning, paste->to->uses[symbol].meaning)
               ? symbol
               : cells_symbol_for(paste->to, use->meaning);
}

/* Whether a cell of the clip is put down. The spawn is never covered, unless it moves too. */
static bool lands(const Paste *paste, Cell cell)
{
    const Cell place = cell_add(cell, paste->offset);
    return source_kind(paste->from, cell) != TILE_VOID &&
           (!symbol_is_spawn(source_symbol(paste->to, place)) ||
            (paste->is_move && cell_range_holds(paste->box, place)));
}

/* The characters go first, since the map may have to grow for the rest. */
static void write_symbols(Paste *paste, Region *landed)
{
    bool is_translated[SCENE_TILE_COUNT] = {false};
    Region stamp = region_of_box(cell_range_moved(paste->box, paste->offset), 0);
    FOR_EACH_CELL (cell, paste->box) {
        if (!lands(paste, cell))
            continue;
        const uint8_t symbol = source_symbol(paste->from, cell);
        if (!is_translated[symbol])
            paste->symbols[symbol] = translate(paste, symbol);
        is_translated[symbol] = true;
        const uint8_t plain =
            source_kind(paste->from, cell) == TILE_WALL ? SYMBOL_WALL : SYMBOL_FLOOR;
        const uint8_t written = paste->symbols[symbol] ? paste->symbols[symbol] : plain;
        region_set(&stamp, cell_add(cell, paste->offset), written);
        region_set(landed, cell, 1);
    }
    for (int32_t i = 0; i < paste->to->put_count; i++) {
        const PlacedLine *put = &paste->to->puts[i];
        if (region_get(&stamp, put->box.first) &&
            !(paste->is_move && cell_range_holds(paste->box, put->box.first)))
            statement_remove(paste->to, put->line);
    }
    paste->offset = cell_add(paste->offset, map_rows_write(paste->to, &stamp));
    region_free(&stamp);
}

/* How far the map has moved since the clip was taken. */
static Cell map_shift(const Paste *paste)
{
    return cell_subtract(document_origin(paste->to->document), paste->origin);
}

/* The lines that speak of the moved cells alone get new coordinates, and are otherwise the same. */
static void move_lines(const Paste *paste)
{
    Source *source = paste->to;
    const CellRange old = cell_range_moved(paste->box, map_shift(paste));
    const Cell way = cell_subtract(paste->offset, map_shift(paste));
    for (int32_t i = 0; i < source->put_count; i++) {
        const PlacedLine *put = &source->puts[i];
        if (!cell_range_covers(old, put->box))
            continue;
        statement_move(source, put, cell_range_moved(put->box, way));
        TextBuffer meaning = {0};
        meaning_add_moved(&meaning, put->rest, is_one_cell(paste) ? (Cell){0, 0} : way);
        source_splice(source, put->rest, &meaning);
    }
    for (int32_t i = 0; i < source->area_count && !is_one_cell(paste); i++) {
        const PlacedLine *area = &source->areas[i];
        const CellRange box =
            cell_range_overlap(cell_range_moved(area->box, way), source->symbols.box);
        if (cell_range_covers(old, area->box) && cell_range_count(box) > 0)
            statement_move(source, area, box);
    }
}

static void add_puts(const Paste *paste, const Region *landed)
{
    NewStatements lines = {.name = "PUT"};
    FOR_EACH_CELL (cell, paste->box) {
        const bool is_needed = source_put(paste->from, cell)
                                   ? !paste->is_move
                                   : !paste->symbols[source_symbol(paste->from, cell)];
        if (!region_get(landed, cell) || !is_needed)
            continue;
        TextBuffer *line = statements_start(paste->to, &lines);
        text_buffer_format(line, "%d,%d ", cell.x + paste->offset.x, cell.y + paste->offset.y);
        /* The patrol of an enemy that goes alone stays where it is. */
        meaning_add_moved(line, source_meaning(paste->from, cell),
                          is_one_cell(paste) ? map_shift(paste) : paste->offset);
    }
    statements_commit(paste->to, &lines);
}

static bool is_room(const Paste *paste)
{
    bool has_outer_wall = false, has_floor = false;
    FOR_EACH_CELL (cell, paste->box) {
        const TileKind kind = source_kind(paste->from, cell);
        has_outer_wall |= kind == TILE_WALL && source_is_beside_void(paste->from, cell);
        has_floor |= kind > TILE_WALL;
    }
    return has_outer_wall && has_floor;
}

/* A room leaves void behind it; anything less leaves the ground, or the outer wall. What was void
 * is so again, in case it was given a wall to join the old place to the new. */
static void vacate(const Paste *paste, const Region *landed)
{
    const bool leaves_void = is_room(paste);
    const Cell shift = map_shift(paste);
    Region stamp = region_of_box(paste->to->symbols.box, 0);
    FOR_EACH_CELL (place, stamp.box) {
        const Cell cell = cell_subtract(place, shift);
        const Tile *tile = scene_tile_at(paste->from->scene, cell.x, cell.y);
        if (region_get(landed, cell_subtract(place, paste->offset)) ||
            (tile->kind != TILE_VOID && !cell_range_holds(paste->box, cell)))
            continue;
        if (tile->kind == TILE_VOID || leaves_void)
            region_set(&stamp, place, SYMBOL_VOID);
        else if (source_is_beside_void(paste->from, cell) || tile_is_switch(tile))
            region_set(&stamp, place, SYMBOL_WALL);
        else
            region_set(&stamp, place, cells_ground(paste->from, cell));
    }
    map_rows_write(paste->to, &stamp);
    region_free(&stamp);
}

/* One value at a time, over all the cells that should have it. */
static void write_terrain(const Paste *paste, const Region *landed, const char *name)
{
    Region part = region_of_box(cell_range_moved(paste->box, paste->offset), 0);
    Region done = region_of_box(paste->box, 0);
    if (!part.bytes || !done.bytes)
        source_fail_for_memory(paste->to);
    FOR_EACH_CELL (first, done.box) {
        if (!region_get(landed, first) || region_get(&done, first))
            continue;
        const Span value = areas_value(paste->from, first, name);
        FOR_EACH_CELL (cell, done.box) {
            const bool has_it = region_get(landed, cell) &&
                                spans_are_equal(areas_value(paste->from, cell, name), value);
            region_set(&part, cell_add(cell, paste->offset), has_it);
            if (has_it)
                region_set(&done, cell, 1);
        }
        areas_set(paste->to, &part, name, value);
    }
    region_free(&part);
    region_free(&done);
}

static void put_down(const Clip *clip, Source *source, Cell corner, bool is_move)
{
    Paste paste = {.from = &clip->source,
                   .to = source,
                   .box = clip->box,
                   .offset = cell_subtract(corner, clip->box.first),
                   .origin = clip->origin,
                   .is_move = is_move};
    Region landed = region_of_box(clip->box, 0);
    if (!landed.bytes)
        source_fail_for_memory(source);
    write_symbols(&paste, &landed);
    if (is_move)
        move_lines(&paste);
    add_puts(&paste, &landed);
    int32_t count;
    const SceneSetting *settings = scene_settings(&count);
    for (int32_t i = 0; i < count && !is_one_cell(&paste); i++) {
        if (settings[i].kinds & SCENE_SETTING_IN_AREA)
            write_terrain(&paste, &landed, settings[i].name);
    }
    if (is_move)
        vacate(&paste, &landed);
    region_free(&landed);
}

void clip_paste(const Clip *clip, Source *source, Cell corner)
{
    put_down(clip, source, corner, false);
}

void clip_move(const Clip *clip, Source *source, Cell corner)
{
    const Cell spawn = clip->source.scene->spawn;
    const Cell onto_spawn = cell_add(cell_subtract(spawn, corner), clip->box.first);
    if (!cell_range_holds(clip->box, spawn) && cell_range_holds(clip->box, onto_spawn) &&
        source_kind(&clip->source, onto_spawn) != TILE_VOID)
        source_fail(source, "the player starts there: put the spawn elsewhere first");
    else if (!cell_equal(corner, clip->box.first))
        put_down(clip, source, corner, true);
}
