#include "things.h"

#include <string.h>

#include "cells.h"
#include "map_rows.h"
#include "meaning.h"
#include "statements.h"

/* What becomes of the cells of one character: these, or another character. */
enum { FATE_UNTOUCHED, FATE_LINE_CHANGES, FATE_PUT };

typedef struct {
    Source *source;
    const Region *region;
    const char *name;
    Span value;
    uint8_t fates[SCENE_TILE_COUNT];
} SettingChange;

static bool takes_setting(const SettingChange *change, Span meaning)
{
    return setting_of_kind(meaning_kind(meaning), span_of(change->name)) != NULL;
}

static TextBuffer changed(const SettingChange *change, Span meaning)
{
    TextBuffer text = {0};
    meaning_add_changed(&text, meaning, change->name, change->value);
    if (text.failed)
        source_fail_for_memory(change->source);
    return text;
}

/* The character that speaks for a cell of the region; 0 if a PUT line does, or it is outside. */
static uint8_t speaker(const SettingChange *change, Cell cell)
{
    return region_get(change->region, cell) && !source_put(change->source, cell)
               ? source_symbol(change->source, cell)
               : 0;
}

static uint8_t choose_fate(const SettingChange *change, uint8_t symbol, int32_t chosen,
                           int32_t hidden)
{
    Source *source = change->source;
    const SymbolUse use = source->uses[symbol];
    if (chosen == 0 || !takes_setting(change, use.meaning))
        return FATE_UNTOUCHED;
    TextBuffer meaning = changed(change, use.meaning);
    const bool is_wall = meaning_kind(use.meaning) == TILE_WALL;
    uint8_t fate = FATE_PUT;
    if (meanings_are_equal(use.meaning, text_buffer_span(&meaning))) {
        fate = FATE_UNTOUCHED;
    } else if (use.line && chosen + hidden == use.count &&
               (!is_wall || source->is_authors[symbol])) {
        fate = FATE_LINE_CHANGES;
    } else if ((is_wall || chosen > 1) && !use.is_waypoint && !symbol_is_spawn(symbol)) {
        const uint8_t other = cells_symbol_for(source, text_buffer_span(&meaning));
        fate = other ? other : FATE_PUT;
    }
    text_buffer_free(&meaning);
    return fate;
}

static void choose_fates(SettingChange *change)
{
    int32_t chosen[SCENE_TILE_COUNT] = {0}, hidden[SCENE_TILE_COUNT] = {0};
    const Source *source = change->source;
    FOR_EACH_CELL (cell, change->region->box)
        chosen[speaker(change, cell)]++;
    for (int32_t i = 0; i < source->put_count; i++) {
        const Cell cell = source->puts[i].box.first;
        hidden[source_symbol(source, cell)] += source_put(source, cell) == &source->puts[i];
    }
    for (int32_t symbol = SYMBOL_VOID + 1; symbol < SCENE_TILE_COUNT; symbol++)
        change->fates[symbol] =
            choose_fate(change, (uint8_t)symbol, chosen[symbol], hidden[symbol]);
}

/* A PUT line that comes to say what the character does is not needed. */
static void change_put(const SettingChange *change, const PlacedLine *put)
{
    Source *source = change->source;
    TextBuffer meaning = changed(change, put->rest);
    const Span beneath = source->uses[source_symbol(source, put->box.first)].meaning;
    const bool hides_another = put > source->puts && cell_equal(put[-1].box.first, put->box.first);
    if (!hides_another && meanings_are_equal(text_buffer_span(&meaning), beneath))
        statement_remove(source, put->line);
    else
        source_splice(source, put->rest, &meaning);
    text_buffer_free(&meaning);
}

void things_set(Source *source, const Region *region, const char *name, Span value)
{
    SettingChange change = {source, region, name, value, {0}};
    choose_fates(&change);
    Region stamp = region_of_box(region->box, 0);
    NewStatements puts = {.name = "PUT"};
    FOR_EACH_CELL (cell, region->box) {
        const uint8_t fate = change.fates[speaker(&change, cell)];
        const PlacedLine *put = region_get(region, cell) ? source_put(source, cell) : NULL;
        if (put && takes_setting(&change, put->rest)) {
            change_put(&change, put);
        } else if (fate == FATE_PUT) {
            TextBuffer *line = statements_start(source, &puts);
            text_buffer_format(line, "%d,%d ", cell.x, cell.y);
            meaning_add_changed(line, source_meaning(source, cell), name, value);
        } else if (fate > FATE_PUT) {
            region_set(&stamp, cell, fate);
        }
    }
    for (int32_t symbol = 0; symbol < SCENE_TILE_COUNT; symbol++) {
        if (change.fates[symbol] == FATE_LINE_CHANGES) {
            TextBuffer meaning = changed(&change, source->uses[symbol].meaning);
            source_splice(source, source->uses[symbol].meaning, &meaning);
        }
    }
    if (!region->bytes)
        source_fail_for_memory(source);
    statements_commit(source, &puts);
    map_rows_write(source, &stamp);
    region_free(&stamp);
}

void thing_set(Source *source, Cell cell, const char *name, Span value)
{
    things_set(source, &(Region){{cell, cell}, &(uint8_t){1}}, name, value);
}

bool thing_can_turn(const Source *source, Cell cell)
{
    const TileKind kind = source_kind(source, cell);
    return symbol_is_spawn(source_symbol(source, cell)) || kind == TILE_ENEMY ||
           (kind == TILE_LIGHT && scene_tile_at(source->scene, cell.x, cell.y)->light.cone > 0);
}

void thing_turn(Source *source, Cell cell)
{
    static const char SPAWNS[] = "NESWN";
    const uint8_t symbol = source_symbol(source, cell);
    if (!thing_can_turn(source, cell)) {
        source_fail(source, "only the spawn, an enemy or a beam can be turned");
    } else if (symbol_is_spawn(symbol)) {
        cells_move_spawn(source, cell, (uint8_t)strchr(SPAWNS, symbol)[1]);
    } else {
        const Tile *tile = scene_tile_at(source->scene, cell.x, cell.y);
        const SceneSetting *facing = setting_of_kind(tile->kind, span_of("facing"));
        const Angle angle = tile->kind == TILE_ENEMY ? tile->enemy.facing : tile->light.facing;
        const int32_t next = angle / (ANGLE_FULL / facing->choice_count) + 1;
        thing_set(source, cell, "facing", span_of(facing->choices[next % facing->choice_count]));
    }
}

static bool names_group(Span meaning, const char *name)
{
    return span_is(meaning_value(meaning, "switch"), name) ||
           span_is(meaning_value(meaning, "group"), name);
}

void things_name_group(const Source *source, char name[GROUP_NAME_SIZE])
{
    bool is_taken = true;
    for (int32_t number = 1; is_taken; number++) {
        snprintf(name, GROUP_NAME_SIZE, "circuit%d", number);
        is_taken = false;
        for (int32_t symbol = 0; symbol < SCENE_TILE_COUNT; symbol++)
            is_taken |= names_group(source->uses[symbol].meaning, name);
        for (int32_t i = 0; i < source->put_count; i++)
            is_taken |= names_group(source->puts[i].rest, name);
    }
}

void thing_link(Source *source, Cell wall, Cell target)
{
    if (!setting_of_kind(source_kind(source, target), span_of("group"))) {
        source_fail(source, "a switch works lamps, doors and exits: point at one");
        return;
    }
    TextBuffer group = {0};
    text_buffer_add(&group, meaning_value(source_meaning(source, wall), "switch"));
    if (group.length == 0) {
        char name[GROUP_NAME_SIZE];
        things_name_group(source, name);
        text_buffer_add(&group, span_of(name));
        thing_set(source, wall, "switch", text_buffer_span(&group));
    }
    const Span name = text_buffer_span(&group);
    const bool is_linked =
        span_is(meaning_value(source_meaning(source, target), "group"), name.start);
    thing_set(source, target, "group", is_linked ? span_of("") : name);
    if (group.failed)
        source_fail_for_memory(source);
    text_buffer_free(&group);
}

void thing_set_patrol(Source *source, Cell enemy, const Cell *waypoints, int32_t count)
{
    char patrol[TILE_MAX_WAYPOINTS * sizeof "4095,4095;"] = "";
    size_t length = 0;
    for (int32_t i = 0; i < count && length < sizeof patrol; i++)
        length += (size_t)snprintf(patrol + length, sizeof patrol - length, "%s%d,%d",
                                   i > 0 ? ";" : "", waypoints[i].x, waypoints[i].y);
    thing_set(source, enemy, "patrol", span_of(patrol));
}
