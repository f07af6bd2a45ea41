#include "areas.h"

#include <string.h>

#include "meaning.h"
#include "statements.h"

static Span value_in(const PlacedLine *area, const char *name)
{
    return meaning_settings_value(area->rest, name);
}

/* The number of the cell's own PUT or TILE line; 0 if it has none. */
static int32_t own_line(const Source *source, Cell cell)
{
    const PlacedLine *put = source_put(source, cell);
    const OutlineLine *line = put ? put->line : source->uses[source_symbol(source, cell)].line;
    return line ? line->line : 0;
}

static Span own_value(const Source *source, Cell cell, const char *name)
{
    return meaning_settings_value(meaning_settings(source_meaning(source, cell)), name);
}

Span areas_value(const Source *source, Cell cell, const char *name)
{
    const Span own = own_value(source, cell, name);
    for (int32_t i = source->area_count - 1; i >= 0; i--) {
        const PlacedLine *area = &source->areas[i];
        if (cell_range_holds(area->box, cell) && value_in(area, name).length > 0)
            return own.length > 0 && own_line(source, cell) > area->line->line
                       ? own
                       : value_in(area, name);
    }
    return own;
}

static void change_setting(Source *source, const PlacedLine *area, const char *name, Span value)
{
    TextBuffer text = {0};
    meaning_settings_add_changed(&text, area->rest, name, value);
    if (text.failed || span_trim(text_buffer_span(&text)).length > 0)
        source_splice(source, area->rest, &text);
    else
        statement_remove(source, area->line);
    text_buffer_free(&text);
}

/* The number of the last line that sets it for any cell of the box, leaving out the AREA lines that
 * lie within the box; 0 if there is none. */
static int32_t last_rival(const Source *source, CellRange box, const char *name)
{
    int32_t last = 0;
    for (int32_t i = 0; i < source->area_count; i++) {
        const PlacedLine *area = &source->areas[i];
        if (cell_range_count(cell_range_overlap(area->box, box)) > 0 &&
            !cell_range_covers(box, area->box) && value_in(area, name).length > 0)
            last = area->line->line;
    }
    /* A thing may take its ground from the cells round it. */
    const CellRange around = {{box.first.x - 1, box.first.y - 1}, {box.last.x + 1, box.last.y + 1}};
    FOR_EACH_CELL (cell, around) {
        const int32_t line = own_line(source, cell);
        if (line > last && own_value(source, cell, name).length > 0)
            last = line;
    }
    return last;
}

/* Whether the line says nothing else, and makes one rectangle with the box. */
static bool can_absorb(const PlacedLine *area, CellRange box, const char *name, Span value)
{
    Span rest = area->rest;
    WrittenSetting setting;
    return cell_range_count(cell_range_union(area->box, box)) ==
               cell_range_count(area->box) + cell_range_count(box) -
                   cell_range_count(cell_range_overlap(area->box, box)) &&
           scene_next_setting(&rest, &setting) && !scene_next_setting(&rest, &setting) &&
           spans_are_equal(value_in(area, name), value);
}

/* Grows the box over the lines that can merge with it. None may be overruled anywhere. */
static CellRange absorb_neighbours(const Source *source, CellRange box, const char *name,
                                   Span value)
{
    for (int32_t i = source->area_count - 1; i >= 0; i--) {
        const PlacedLine *area = &source->areas[i];
        if (cell_range_covers(box, area->box) || !can_absorb(area, box, name, value))
            continue;
        bool is_overruled = false;
        FOR_EACH_CELL (cell, area->box)
            is_overruled |= !cell_range_holds(box, cell) &&
                            !spans_are_equal(areas_value(source, cell, name), value);
        if (!is_overruled) {
            box = cell_range_union(box, area->box);
            i = source->area_count;
        }
    }
    return box;
}

/* What must be written to get the default back where another line has changed it. */
static Span spelt_default(const Source *source, const char *name)
{
    const char *usual = setting_of_kind(TILE_FLOOR, span_of(name))->usual;
    if (usual[0])
        return span_of(usual);
    const bool is_ceiling = strcmp(name, "ceiling") == 0;
    const OutlineLine *line = statement_find(source, is_ceiling                   ? "C"
                                                     : strcmp(name, "floor") == 0 ? "F"
                                                                                  : "NO");
    return is_ceiling && source->scene->terrains[0].open_sky ? span_of("sky")
           : line                                            ? line->value
                                                             : span_of("");
}

/* A line within the box that can say it for all of the box: one with the same corners, or one that
 * says nothing else. */
static const PlacedLine *find_home(const Source *source, CellRange box, const char *name,
                                   Span value, int32_t after_line)
{
    for (int32_t i = source->area_count - 1; i >= 0; i--) {
        const PlacedLine *area = &source->areas[i];
        if (area->line->line > after_line && cell_range_covers(box, area->box) &&
            (cell_range_covers(area->box, box) || can_absorb(area, box, name, value)))
            return area;
    }
    return NULL;
}

static void set_box(Source *source, CellRange box, const char *name, Span value)
{
    const Span usual = spelt_default(source, name);
    const bool is_default = value.length == 0 || spans_are_equal(value, usual);
    value = is_default ? usual : value;
    box = absorb_neighbours(source, box, name, value);
    const int32_t rival = last_rival(source, box, name);
    const bool is_needed = (!is_default || rival > 0) && value.length > 0;
    const PlacedLine *home = is_needed ? find_home(source, box, name, value, rival) : NULL;
    for (int32_t i = 0; i < source->area_count; i++) {
        const PlacedLine *area = &source->areas[i];
        if (area != home && cell_range_covers(box, area->box) && value_in(area, name).length > 0)
            change_setting(source, area, name, span_of(""));
    }
    NewStatements lines = {.name = "AREA"};
    if (home) {
        statement_move(source, home, box);
        change_setting(source, home, name, value);
    } else if (is_needed) {
        TextBuffer *line = statements_start(source, &lines);
        text_buffer_format(line, "%d,%d %d,%d", box.first.x, box.first.y, box.last.x, box.last.y);
        meaning_settings_add_changed(line, span_of(""), name, value);
    }
    statements_commit(source, &lines);
}

/* Whether the strip is all in the region, and has a cell that still needs the value. */
static bool is_worth_covering(const Region *left, CellRange strip, bool *is_free)
{
    bool is_needed = false;
    *is_free = true;
    FOR_EACH_CELL (cell, strip) {
        *is_free &= region_get(left, cell) != 0;
        is_needed |= region_get(left, cell) == 1;
    }
    return *is_free && is_needed;
}

/* The rectangle that grows east from a cell, then south. It ends on cells that are needed. */
static CellRange grow_box(const Region *left, Cell start)
{
    CellRange box = {start, start};
    bool is_free = true;
    for (Cell at = start; is_free; at.x++) {
        if (is_worth_covering(left, (CellRange){at, at}, &is_free))
            box.last.x = at.x;
    }
    is_free = true;
    for (int32_t y = start.y; is_free; y++) {
        if (is_worth_covering(left, (CellRange){{start.x, y}, {box.last.x, y}}, &is_free))
            box.last.y = y;
    }
    return box;
}

void areas_set(Source *source, const Region *region, const char *name, Span value)
{
    Region left = region_of_box(cell_range_overlap(region->box, source->symbols.box), 0);
    if (!left.bytes || !region->bytes)
        source_fail_for_memory(source);
    FOR_EACH_CELL (cell, left.box)
        region_set(&left, cell, region_get(region, cell));
    FOR_EACH_CELL (start, left.box) {
        if (region_get(&left, start) != 1 || source->has_failed || !source->scene)
            continue;
        const CellRange box = grow_box(&left, start);
        bool differs = false;
        FOR_EACH_CELL (cell, box) {
            differs = differs || (region_get(&left, cell) == 1 &&
                                  !spans_are_equal(areas_value(source, cell, name), value));
            region_set(&left, cell, AREA_MAY_COVER);
        }
        if (differs)
            set_box(source, box, name, value);
    }
    region_free(&left);
}
