#include "tiles.h"

#include <string.h>

#include "cub3d/base/array.h"
#include "report.h"
#include "values.h"

static const char *const KIND_NAMES[TILE_KIND_COUNT] = {
    "void", "wall",   "floor", "door",   "secret", "light", "prop",
    "key",  "health", "ammo",  "weapon", "enemy",  "exit",  "pane",
};

static const struct {
    char symbol;
    TileKind kind;
    EnemyType enemy;
} BUILT_IN[] = {
    {SYMBOL_VOID, TILE_VOID, 0},
    {SYMBOL_FLOOR, TILE_FLOOR, 0},
    {SYMBOL_WALL, TILE_WALL, 0},
    {'N', TILE_FLOOR, 0},
    {'E', TILE_FLOOR, 0},
    {'S', TILE_FLOOR, 0},
    {'W', TILE_FLOOR, 0},
    {'D', TILE_DOOR, 0},
    {'P', TILE_DOOR, 0},
    {'K', TILE_KEY, 0},
    {'L', TILE_LIGHT, 0},
    {'2', TILE_PROP, 0},
    {'X', TILE_ENEMY, ENEMY_LIGHT},
    {'Y', TILE_ENEMY, ENEMY_MEDIUM},
    {'Z', TILE_ENEMY, ENEMY_HEAVY},
    {'M', TILE_ENEMY, ENEMY_LIGHT},
};

const char *tile_kind_name(TileKind kind)
{
    return KIND_NAMES[kind];
}

static Tile default_tile(char symbol, TileKind kind)
{
    return (Tile){
        .kind = kind,
        .symbol = symbol,
        .floor = MATERIAL_NONE,
        .ceiling = MATERIAL_NONE,
        .texture = MATERIAL_NONE,
        .texture_on = MATERIAL_NONE,
        .jamb = MATERIAL_NONE,
        .light = {.color = {255, 230, 196},
                  .radius = FIXED(6),
                  .intensity = FIXED(0.8),
                  .falloff = FIXED(0.5),
                  .on = true,
                  .breakable = true},
        .prop = {.model = "barrel", .size = FIXED_ONE, .solid = kind == TILE_PROP},
    };
}

void tiles_set_built_in(Parser *parser)
{
    Tile *tiles = parser->scene->tiles;
    for (int symbol = 0; symbol < SCENE_TILE_COUNT; symbol++)
        tiles[symbol] = default_tile((char)symbol, TILE_FLOOR);
    for (int32_t i = 0; i < ARRAY_COUNT(BUILT_IN); i++) {
        uint8_t symbol = (uint8_t)BUILT_IN[i].symbol;
        tiles[symbol] = default_tile(BUILT_IN[i].symbol, BUILT_IN[i].kind);
        tiles[symbol].enemy.type = BUILT_IN[i].enemy;
        parser->symbols[symbol].known = true;
    }
}

bool tiles_is_free_symbol(char symbol)
{
    return symbol > ' ' && symbol <= '~' && !strchr("01" SPAWN_SYMBOLS, symbol);
}

static bool declare(Parser *parser, Span word)
{
    Place place = place_within(parser->line, word.start);
    if (word.length != 1 || !tiles_is_free_symbol(word.start[0])) {
        report_help(
            report(parser, SEVERITY_ERROR, place, "TILE cannot define '%.*s'", QUOTE(word)),
            "give one ASCII character other than 0 1 N S E W, then a kind: TILE r light radius=4");
        return false;
    }
    Symbol *symbol = &parser->symbols[(uint8_t)word.start[0]];
    if (symbol->declared.line > 0) {
        report(parser, SEVERITY_ERROR, place, "TILE %c is repeated: line %d has already defined it",
               word.start[0], symbol->declared.line);
        return false;
    }
    symbol->known = true;
    symbol->declared = place;
    return true;
}

void tiles_read_line(Parser *parser, Span value)
{
    Span symbol = span_next_word(&value);
    if (!declare(parser, symbol))
        return;
    Span word = span_next_word(&value);
    const char *const *names = KIND_NAMES + TILE_WALL;
    int32_t name_count = TILE_KIND_COUNT - TILE_WALL;
    if (word.length == 0) {
        Place place = place_within(parser->line, word.start);
        report_choices(
            report(parser, SEVERITY_ERROR, place, "TILE %c has no kind", symbol.start[0]), word,
            names, name_count);
        return;
    }
    int32_t index = value_read_choice(parser, word, "kind", names, name_count);
    /* Going on with the kind that was most likely meant finds the faults in its settings too. */
    index = index >= 0 ? index : span_nearest(word, names, name_count);
    if (index < 0)
        return;
    Tile *tile = &parser->scene->tiles[(uint8_t)symbol.start[0]];
    *tile = default_tile(symbol.start[0], (TileKind)(TILE_WALL + index));
    tiles_read_settings(parser, tile, value);
}
