#include "tiles.h"

#include <ctype.h>
#include <string.h>

#include "cub3d/base/numeric.h"
#include "list.h"
#include "syntax.h"
#include "tile_settings.h"
#include "values.h"

static const char OWN_LINE[] = "from the scene's own line";
static const char FROM_LEGEND[] = "from legend.txt";
static const char IS_BUILT_IN[] = "built in";

static const struct {
    char symbol;
    TileKind kind;
    EnemyType enemy;
    const char *meaning;
} BUILT_IN[] = {
    {SYMBOL_VOID, TILE_VOID, 0, "void"},
    {SYMBOL_FLOOR, TILE_FLOOR, 0, "floor"},
    {SYMBOL_WALL, TILE_WALL, 0, "wall"},
    {'N', TILE_FLOOR, 0, "floor"},
    {'E', TILE_FLOOR, 0, "floor"},
    {'S', TILE_FLOOR, 0, "floor"},
    {'W', TILE_FLOOR, 0, "floor"},
    {'D', TILE_DOOR, 0, "door"},
    {'P', TILE_DOOR, 0, "door"},
    {'K', TILE_KEY, 0, "key"},
    {'L', TILE_LIGHT, 0, "light"},
    {'2', TILE_PROP, 0, "prop"},
    {'X', TILE_ENEMY, ENEMY_LIGHT, "enemy type=light"},
    {'Y', TILE_ENEMY, ENEMY_MEDIUM, "enemy type=medium"},
    {'Z', TILE_ENEMY, ENEMY_HEAVY, "enemy type=heavy"},
    {'M', TILE_ENEMY, ENEMY_LIGHT, "enemy type=light"},
};

bool tiles_set_built_in(Parser *parser)
{
    Scene *scene = parser->scene;
    scene->tiles = malloc(SCENE_TILE_COUNT * sizeof *scene->tiles);
    parser->infos.items = calloc(SCENE_TILE_COUNT, sizeof *parser->infos.items);
    if (!scene->tiles || !parser->infos.items)
        return report_no_memory(parser);
    scene->tile_count = parser->tile_capacity = SCENE_TILE_COUNT;
    parser->infos.count = parser->infos.capacity = SCENE_TILE_COUNT;
    Tile floor = tile_settings_default(TILE_FLOOR).tile;
    floor.meaning = "floor";
    floor.reason = TILES_GUESSED "nothing says what it is";
    for (int32_t symbol = 0; symbol < SCENE_TILE_COUNT; symbol++) {
        floor.symbol = (char)symbol;
        scene->tiles[symbol] = floor;
    }
    for (int32_t i = 0; i < ARRAY_COUNT(BUILT_IN); i++) {
        Tile *tile = &scene->tiles[(uint8_t)BUILT_IN[i].symbol];
        tile->kind = BUILT_IN[i].kind;
        tile->enemy.type = BUILT_IN[i].enemy;
        tile->prop.solid = tile->prop.explosive = tile->kind == TILE_PROP;
        tile->meaning = BUILT_IN[i].meaning;
        tile->reason = IS_BUILT_IN;
        parser_info(parser, (uint8_t)tile->symbol)->known = true;
        parser_info(parser, (uint8_t)tile->symbol)->is_built_in = true;
    }
    return true;
}

bool tiles_is_free_symbol(char symbol)
{
    return symbol > ' ' && symbol <= '~' && !strchr("01" SPAWN_SYMBOLS, symbol);
}

bool tiles_patrol_has_coordinates(Span patrol)
{
    return patrol.length > 0 && memchr(patrol.start, ',', patrol.length) &&
           (isdigit((unsigned char)patrol.start[0]) || patrol.start[0] == '-');
}

/* A waypoint needs no TILE line of its own. False if the patrol cannot be used. */
static bool know_waypoints(Parser *parser, Span patrol)
{
    const Place place = place_within(parser->line, patrol.start);
    if (tiles_patrol_has_coordinates(patrol))
        return true;
    if (patrol.length > TILE_MAX_WAYPOINTS) {
        report(parser, SEVERITY_ERROR, place, "more than the limit of %d waypoints",
               TILE_MAX_WAYPOINTS);
        return false;
    }
    for (size_t i = 0; i < patrol.length; i++) {
        if (!tiles_is_free_symbol(patrol.start[i])) {
            report_help(report(parser, SEVERITY_ERROR, place_within(place, patrol.start + i),
                               "this character cannot be a waypoint"),
                        "list ASCII characters other than 0 1 N S E W, as in patrol=abc; or "
                        "cells, as in patrol=3,1;8,1");
            return false;
        }
        const uint8_t symbol = (uint8_t)patrol.start[i];
        if (!parser_info(parser, symbol)->known)
            parser->scene->tiles[symbol].reason = "a patrol's waypoint";
        parser_info(parser, symbol)->known = true;
        parser_info(parser, symbol)->is_built_in = false;
    }
    return true;
}

/* TILE_VOID, with a report, if the word is not even near a kind. */
static TileKind take_kind(Parser *parser, Span *rest)
{
    const Span word = span_next_word(rest);
    const char *const *names = TILE_KIND_NAMES + TILE_WALL;
    const int32_t name_count = TILE_KIND_COUNT - TILE_WALL;
    if (word.length == 0) {
        const Place place = place_within(parser->line, word.start);
        report_choices(report(parser, SEVERITY_ERROR, place, "the kind is missing"), word, names,
                       name_count);
        return TILE_VOID;
    }
    int32_t index = value_read_choice(parser, word, "kind", names, name_count);
    /* Going on with the kind that was most likely meant finds the faults in its settings too. */
    index = index >= 0 ? index : span_nearest(word, names, name_count);
    return index >= 0 ? (TileKind)(TILE_WALL + index) : TILE_VOID;
}

static void define(Parser *parser, int32_t id, Span meaning)
{
    const Span written = span_trim(meaning);
    Span settings = meaning;
    const TileKind kind = take_kind(parser, &settings);
    if (kind == TILE_VOID)
        return;
    const Definition definition = tile_settings_read(parser, kind, settings);
    Tile *tile = &parser->scene->tiles[id];
    const bool is_in_map = tile->is_in_map;
    *tile = definition.tile;
    tile->is_in_map = is_in_map;
    tile->meaning = value_keep(parser, strndup(written.start, written.length));
    tile->reason = parser->line.in_legend ? FROM_LEGEND : OWN_LINE;
    if (id < SCENE_TILE_COUNT)
        tile->symbol = (char)id;
    TileInfo *info = parser_info(parser, id);
    info->known = true;
    info->is_built_in = false;
    info->terrain = definition.terrain;
    info->enemy_name = definition.enemy_name;
    info->patrol = know_waypoints(parser, definition.patrol) ? definition.patrol : (Span){0};
}

void tiles_define(Parser *parser, char symbol, Span meaning)
{
    define(parser, (uint8_t)symbol, meaning);
}

/* Whether the line's comment opens with a reason that `cub3d legend` prints. */
static bool gives_reason(Place line, const char *reason)
{
    Span comment = {0};
    for (Span rest = line.text, before; span_split(rest, '#', &before, &rest);)
        comment = span_trim(rest);
    return span_starts_with(comment, reason);
}

bool tiles_line_is_from_legend(Place line)
{
    return line.in_legend || gives_reason(line, TILES_GUESSED) || gives_reason(line, IS_BUILT_IN) ||
           gives_reason(line, FROM_LEGEND);
}

bool tiles_is_unclaimed(const Parser *parser, char symbol)
{
    const TileInfo *info = parser_info(parser, (uint8_t)symbol);
    for (int32_t i = 0; i < ARRAY_COUNT(BUILT_IN); i++) {
        if (BUILT_IN[i].symbol == symbol)
            return false;
    }
    return !info->known || tiles_line_is_from_legend(info->declared);
}

void tiles_read_tile(Parser *parser, Span value)
{
    const Span word = span_next_word(&value);
    const Place place = place_within(parser->line, word.start);
    if (word.length != 1 || !tiles_is_free_symbol(word.start[0])) {
        report_help(
            report(parser, SEVERITY_ERROR, place, "TILE cannot define '%.*s'", QUOTE(word)),
            "give one ASCII character other than 0 1 N S E W, then a kind: TILE r light radius=4");
        return;
    }
    TileInfo *info = parser_info(parser, (uint8_t)word.start[0]);
    if (info->declared.line > 0 && info->declared.in_legend == place.in_legend) {
        const char *meaning = parser->scene->tiles[(uint8_t)word.start[0]].meaning;
        if (!meaning || !span_is(span_trim(value), meaning)) {
            report(parser, SEVERITY_ERROR, place,
                   "TILE %c is repeated: line %d has already defined it", word.start[0],
                   info->declared.line);
            return;
        }
        /* Pasted back, the scene's own line must not outrank an AREA line by coming later. */
        if (gives_reason(place, OWN_LINE))
            return;
    }
    info->known = true;
    info->declared = place;
    tiles_define(parser, word.start[0], value);
}

void tiles_read_put(Parser *parser, Span value)
{
    Scene *scene = parser->scene;
    TileInfo info = {.declared = place_within(parser->line, value.start)};
    if (!value_take_cell(parser, &value, &info.first))
        return;
    if (scene->tile_count == SCENE_TILE_COUNT + SCENE_MAX_PUTS) {
        report(parser, SEVERITY_ERROR, parser->line, "more than the limit of %d PUT lines",
               SCENE_MAX_PUTS);
        return;
    }
    const Tile floor = tile_settings_default(TILE_FLOOR).tile;
    if (!LIST_APPEND(parser, parser->infos, info))
        return;
    if (ARRAY_APPEND(parser, scene->tiles, scene->tile_count, parser->tile_capacity, floor))
        define(parser, scene->tile_count - 1, value);
    else
        parser->infos.count--;
}

void tiles_read_area(Parser *parser, Span value)
{
    const Place place = place_within(parser->line, value.start);
    Cell one;
    Cell other;
    if (!value_take_cell(parser, &value, &one) || !value_take_cell(parser, &value, &other))
        return;
    Area area = {.first = {min_i32(one.x, other.x), min_i32(one.y, other.y)},
                 .last = {max_i32(one.x, other.x), max_i32(one.y, other.y)},
                 .change = tile_settings_read_area(parser, value)};
    const int64_t cells =
        (int64_t)(area.last.x - area.first.x + 1) * (area.last.y - area.first.y + 1);
    area.change.place = place;
    area.change.is_one_cell = cells == 1;
    parser->area_cells += cells;
    if (span_trim(value).length == 0)
        report_help(
            report(parser, SEVERITY_ERROR, place_within(place, value.start), "AREA has no setting"),
            "for example: AREA 1,1 8,5 top=2");
    else if (parser->areas.count == SCENE_MAX_AREAS || parser->area_cells > SCENE_MAX_AREA_CELLS)
        report(parser, SEVERITY_ERROR, place,
               "more than the limit of %d AREA lines, of %d cells together", SCENE_MAX_AREAS,
               SCENE_MAX_AREA_CELLS);
    else
        (void)LIST_APPEND(parser, parser->areas, area);
}
