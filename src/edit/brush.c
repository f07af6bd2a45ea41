#include "brush.h"

#include <string.h>

#include "areas.h"
#include "cells.h"
#include "meaning.h"
#include "things.h"

static const char *const SETTING_OF_PART[] = {
    [PART_FLOOR] = "floor", [PART_CEILING] = "ceiling", [PART_STEP] = "side",
    [PART_LINTEL] = "side", [PART_WALL] = "texture",    [PART_THING] = "texture",
};

void brush_free(Brush *brush)
{
    text_buffer_free(&brush->name);
    text_buffer_free(&brush->text);
    text_buffer_free(&brush->file);
}

void brush_set(Brush *brush, BrushKind kind, Span name, Span text)
{
    brush_free(brush);
    brush->kind = kind;
    text_buffer_add(&brush->name, name);
    text_buffer_add(&brush->text, text);
}

void brush_copy(Brush *brush, const Brush *other)
{
    brush_set(brush, other->kind, text_buffer_span(&other->name), text_buffer_span(&other->text));
    brush->text.failed |= other->text.failed;
    text_buffer_add(&brush->file, text_buffer_span(&other->file));
}

Span picture_short_name(Span value)
{
    Span before, after;
    while (span_split(value, '/', &before, &after))
        value = after;
    return span_split(value, '.', &before, &after) && before.length > 0 ? before : value;
}

static MaterialId material_at(const Scene *scene, Cell cell, CellPart part)
{
    const Terrain *terrain = scene_terrain_at(scene, cell.x, cell.y);
    if (part == PART_FLOOR)
        return terrain->floor;
    if (part == PART_CEILING)
        return terrain->open_sky ? MATERIAL_NONE : terrain->ceiling;
    return part < PART_WALL ? terrain->side : scene_tile_at(scene, cell.x, cell.y)->texture;
}

void brush_pick_up(Brush *brush, const Source *source, Aim aim)
{
    const Span meaning = source_meaning(source, aim.cell);
    const TileKind kind = source_kind(source, aim.cell);
    if (kind == TILE_VOID) {
        brush_set(brush, BRUSH_TILE, span_of("Void"), span_of("void"));
        return;
    }
    CellPart part = PART_THING;
    if (aim.is_in_flight && (aim.part < PART_WALL || kind == TILE_WALL)) {
        part = aim.part;
        const Span value = areas_value(source, aim.cell, SETTING_OF_PART[part]);
        brush_set(brush, BRUSH_PICTURE, value.length ? picture_short_name(value) : span_of("Usual"),
                  value);
    } else if (symbol_is_spawn(source_symbol(source, aim.cell))) {
        brush_set(brush, BRUSH_SPAWN, span_of("Spawn"), span_of(""));
    } else {
        brush_set(brush, BRUSH_TILE, span_of(tile_kind_name(kind)), meaning);
    }
    const MaterialId shown = material_at(source->scene, aim.cell, part);
    if (shown != MATERIAL_NONE && source->scene->materials[shown].path)
        text_buffer_add(&brush->file, span_of(source->scene->materials[shown].path));
}

Cell brush_target(const Brush *brush, Aim aim)
{
    const TileKind kind = meaning_kind(text_buffer_span(&brush->text));
    const bool goes_in_wall = kind == TILE_VOID || kind == TILE_FLOOR || kind == TILE_DOOR ||
                              kind == TILE_SECRET || kind == TILE_PANE ||
                              (kind == TILE_WALL && brush->text.length > (int32_t)strlen("wall"));
    const bool stands = brush->kind == BRUSH_SPAWN || (brush->kind == BRUSH_TILE && !goes_in_wall);
    return aim.is_in_flight && aim.part == PART_WALL && stands
               ? cell_step(aim.cell, aim.looking, -1)
               : aim.cell;
}

typedef struct {
    const Source *source;
    Aim start;
} FloodFill;

static bool is_written_alike(const void *context, Cell cell)
{
    const FloodFill *flood = context;
    const Source *source = flood->source;
    const bool is_spawn = symbol_is_spawn(source_symbol(source, cell));
    return source_kind(source, cell) == source_kind(source, flood->start.cell) &&
           (is_spawn || spans_are_equal(source_meaning(source, cell),
                                        source_meaning(source, flood->start.cell)));
}

/* A room ends at its doors and windows, and at a change of level. */
static bool is_same_surface(const void *context, Cell cell)
{
    const FloodFill *flood = context;
    const Scene *scene = flood->source->scene;
    const Cell start = flood->start.cell;
    const Terrain *a = scene_terrain_at(scene, cell.x, cell.y),
                  *b = scene_terrain_at(scene, start.x, start.y);
    const TileKind kind = source_kind(flood->source, cell);
    return kind != TILE_VOID && !kind_is_upright(kind) &&
           material_at(scene, cell, flood->start.part) ==
               material_at(scene, start, flood->start.part) &&
           (flood->start.part == PART_CEILING ? a->top == b->top : a->bottom == b->bottom);
}

Region brush_flood(const Brush *brush, const Source *source, Aim aim)
{
    if (source_kind(source, aim.cell) == TILE_VOID)
        return region_of_box((CellRange){aim.cell, aim.cell}, 0);
    const bool is_surface = brush->kind == BRUSH_PICTURE && aim.part < PART_WALL;
    return region_of_flood(source->symbols.box, aim.cell,
                           is_surface ? is_same_surface : is_written_alike,
                           &(FloodFill){source, aim});
}

/* Of the region, only the cells that have the part. */
static void paint_picture(const Brush *brush, Source *source, const Region *region, Cell at,
                          CellPart part)
{
    const Span value = text_buffer_span(&brush->text);
    Region cells = region_of_box(region->box, 0);
    bool is_empty = true;
    FOR_EACH_CELL (cell, region->box) {
        const TileKind kind = source_kind(source, cell);
        const bool has_part = part < PART_WALL
                                  ? kind > TILE_WALL
                                  : kind != TILE_VOID && kind == source_kind(source, at);
        if (part < PART_WALL && kind <= TILE_WALL && !(source->scene && source->scene->has_sky))
            region_set(&cells, cell, AREA_MAY_COVER);
        else
            region_set(&cells, cell, region_get(region, cell) && has_part);
        is_empty &= region_get(&cells, cell) != 1;
    }
    if (is_empty)
        source_fail(source, "there is no such surface here");
    else if (part != PART_CEILING && span_is(value, "sky"))
        source_fail(source, "the sky goes on a ceiling: K paints that");
    else if (part < PART_WALL)
        areas_set(source, &cells, SETTING_OF_PART[part], value);
    else
        things_set(source, &cells, SETTING_OF_PART[part], value);
    region_free(&cells);
}

static void paint_switch(Source *source, Cell at)
{
    char name[GROUP_NAME_SIZE], meaning[2 * GROUP_NAME_SIZE];
    if (source->scene && tile_is_switch(scene_tile_at(source->scene, at.x, at.y)))
        return;
    things_name_group(source, name);
    snprintf(meaning, sizeof meaning, "wall switch=%s", name);
    cells_paint(source, &(Region){{at, at}, &(uint8_t){1}}, span_of(meaning));
}

void brush_paint(const Brush *brush, Source *source, const Region *region, Cell at, CellPart part)
{
    if (brush->text.failed) {
        source_fail_for_memory(source);
    } else if (brush->kind == BRUSH_TILE) {
        cells_paint(source, region, text_buffer_span(&brush->text));
    } else if (brush->kind == BRUSH_PICTURE) {
        paint_picture(brush, source, region, at, part);
    } else if (brush->kind == BRUSH_SWITCH) {
        paint_switch(source, at);
    } else {
        const uint8_t old = source->scene ? source_symbol(source, source->scene->spawn) : 0;
        cells_move_spawn(source, at, symbol_is_spawn(old) ? old : 'N');
    }
}
