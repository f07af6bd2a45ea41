/* Settles what each character of the map stands for: spaces, the spawn, and unknown characters. */
#include <stdlib.h>
#include <string.h>

#include "cub3d/scene/row_cursor.h"
#include "grid.h"
#include "report.h"
#include "tiles.h"

enum { PHRASE_CAPACITY = 64 };

/* The cells of one character that share a fault, to be reported once. */
typedef struct {
    int32_t count;
    Cell first;
} CellCount;

typedef struct {
    CellCount at_edge[SCENE_TILE_COUNT];
    CellCount unknown[SCENE_TILE_COUNT];
    CellCount spawns[FACE_COUNT]; /* as in SPAWN_SYMBOLS */
} Faults;

static void tally_add(CellCount *tally, Cell cell)
{
    if (tally->count++ == 0)
        tally->first = cell;
}

static void take_spawn(Parser *parser, Faults *faults, Cell cell, int32_t quarter_turns)
{
    Scene *scene = parser->scene;
    tally_add(&faults->spawns[quarter_turns], cell);
    if (scene->spawn.x < 0) {
        scene->spawn = cell;
        scene->heading = quarter_turns * ANGLE_QUARTER;
    } else if (!parser->has_foreign_ways) {
        report_help(report_cell(parser, SEVERITY_ERROR, cell,
                                "more than one spawn: the first is on line %d",
                                parser->rows.items[scene->spawn.y].line),
                    "keep only one of N S E W in the map");
    }
}

/* Other programs may have several players, or use a spawn's letter for something else. Then the
 * rarest letter is the likeliest to mean the player. */
static void choose_spawn(Parser *parser, const CellCount spawns[FACE_COUNT])
{
    int32_t total = 0;
    int32_t rarest = 0;
    for (int32_t i = 0; i < FACE_COUNT; i++) {
        if (total == 0 || (spawns[i].count > 0 && spawns[i].count < spawns[rarest].count))
            rarest = i;
        total += spawns[i].count;
    }
    if (total == 0)
        report_help(report(parser, SEVERITY_ERROR, parser->rows.items[0], "the map has no spawn"),
                    "put one of N S E W, in upper case, on a floor cell: the player starts there, "
                    "facing that way");
    if (total <= 1 || !parser->has_foreign_ways)
        return;
    parser->scene->spawn = spawns[rarest].first;
    parser->scene->heading = rarest * ANGLE_QUARTER;
    report_cell(parser, SEVERITY_WARNING, spawns[rarest].first,
                "the map has %d spawns: the player starts here, and the others are floor", total);
}

static bool may_touch_outside(const Tile *tile)
{
    return tile_is_wall(tile) || tile->kind == TILE_EXIT;
}

/* Returns what the cell becomes. */
static uint8_t settle_cell(Parser *parser, Faults *faults, Cell cell, uint8_t character)
{
    const char *spawn = character != '\0' ? strchr(SPAWN_SYMBOLS, character) : NULL;
    if (spawn) {
        take_spawn(parser, faults, cell, (int32_t)strlen(SPAWN_SYMBOLS) - (int32_t)strlen(spawn));
        return SYMBOL_FLOOR;
    }
    const Scene *scene = parser->scene;
    TileInfo *symbol = parser_info(parser, character);
    bool at_edge =
        !may_touch_outside(&scene->tiles[character]) && grid_void_side(scene, cell) != FACE_COUNT;
    if (parser->options->strict || (!symbol->known && !at_edge)) {
        tally_add(&faults->unknown[character], cell);
        if (parser->options->strict || !tiles_is_free_symbol((char)character))
            return at_edge || tile_is_wall(&scene->tiles[character]) ? SYMBOL_WALL : SYMBOL_FLOOR;
    }
    if (at_edge) {
        tally_add(&faults->at_edge[character], cell);
        return SYMBOL_WALL;
    }
    if (symbol->count++ == 0)
        symbol->first = cell;
    return character;
}

/* "'?'", or "'?' (12 in all)". */
static const char *describe(const Parser *parser, const CellCount *tally,
                            char phrase[PHRASE_CAPACITY])
{
    Place place = place_of_cell(parser, tally->first);
    RowCursor cursor = row_cursor(span_skip(place.text, (size_t)(place.at - place.text.start)));
    row_cursor_next(&cursor);
    Span bytes = cursor.character == 0 ? span_of("\\x00") : cursor.bytes;
    int length = snprintf(phrase, PHRASE_CAPACITY, "'%.*s'", SPAN_ARGS(bytes));
    if (cursor.character > SYMBOL_FOREIGN && cursor.character != REPLACEMENT_CHARACTER)
        length += snprintf(phrase + length, PHRASE_CAPACITY - (size_t)length, ", U+%04X,",
                           cursor.character);
    if (tally->count > 1)
        (void)snprintf(phrase + length, PHRASE_CAPACITY - (size_t)length, " (%d in all)",
                       tally->count);
    return phrase;
}

static void report_unknown(Parser *parser, const CellCount *tally, char symbol)
{
    char phrase[PHRASE_CAPACITY];
    Place place = place_of_cell(parser, tally->first);
    describe(parser, tally, phrase);
    if (parser->options->strict) {
        report(parser, SEVERITY_ERROR, place,
               "--strict does not allow %s in the map, only 0 1 N S E W and spaces", phrase);
        return;
    }
    Diagnostic *item = report(parser, SEVERITY_WARNING, place,
                              "unknown map character %s is taken for floor", phrase);
    if (tiles_is_free_symbol(symbol))
        report_help(item, "give it a meaning above the map, such as: TILE %c wall", symbol);
}

static void report_faults(Parser *parser, const Faults *faults)
{
    for (int symbol = 0; symbol < SCENE_TILE_COUNT; symbol++) {
        char phrase[PHRASE_CAPACITY];
        const CellCount *at_edge = &faults->at_edge[symbol];
        if (at_edge->count > 0)
            report_cell(parser, SEVERITY_WARNING, at_edge->first,
                        "%s touches the outside, so it is taken for a wall",
                        describe(parser, at_edge, phrase));
        if (faults->unknown[symbol].count > 0)
            report_unknown(parser, &faults->unknown[symbol], (char)symbol);
    }
}

/* The PUT line's tile takes its cell, unless it cannot stand there. */
static void put(Parser *parser, TileId id)
{
    Scene *scene = parser->scene;
    TileInfo *info = parser_info(parser, id);
    const Tile *tile = &scene->tiles[id];
    const Cell cell = info->first;
    if (!scene_contains(scene, cell.x, cell.y)) {
        report(parser, SEVERITY_ERROR, info->declared,
               "%d,%d is outside the map, whose last cell is %d,%d", cell.x, cell.y,
               scene->width - 1, scene->height - 1);
        return;
    }
    if (cell.x == scene->spawn.x && cell.y == scene->spawn.y && !tile_can_hold_spawn(tile)) {
        report(parser, SEVERITY_ERROR, info->declared, "%d,%d is the spawn, where no %s can be",
               cell.x, cell.y, tile_kind_name(tile->kind));
        return;
    }
    TileInfo *earlier = parser_info(parser, scene_tile_id(scene, cell.x, cell.y));
    earlier->replaced += earlier->count > 0;
    info->count = 1;
    scene->put_cells[cell.y * scene->width + cell.x] = id;
    *grid_cell(scene, cell) = tile_is_wall(tile) ? SYMBOL_WALL : SYMBOL_FLOOR;
}

/* As for a character, what touches the outside is a wall. Floor stays, to be reported as a hole. */
static void wall_off_put(Parser *parser, TileId id)
{
    Scene *scene = parser->scene;
    TileInfo *info = parser_info(parser, id);
    const Tile *tile = &scene->tiles[id];
    if (parser_tile_count(parser, id) == 0 || may_touch_outside(tile) || tile->kind == TILE_FLOOR ||
        grid_void_side(scene, info->first) == FACE_COUNT)
        return;
    report(parser, SEVERITY_WARNING, info->declared,
           "this %s touches the outside, so it is taken for a wall", tile_kind_name(tile->kind));
    info->replaced++;
    scene->put_cells[info->first.y * scene->width + info->first.x] = 0;
    *grid_cell(scene, info->first) = SYMBOL_WALL;
}

static bool apply_puts(Parser *parser)
{
    Scene *scene = parser->scene;
    if (scene->tile_count == SCENE_TILE_COUNT)
        return true;
    scene->put_cells =
        calloc((size_t)scene->width * (size_t)scene->height, sizeof *scene->put_cells);
    if (!scene->put_cells)
        return report_no_memory(parser);
    for (int32_t id = SCENE_TILE_COUNT; id < scene->tile_count; id++)
        put(parser, (TileId)id);
    for (int32_t id = SCENE_TILE_COUNT; id < scene->tile_count; id++)
        wall_off_put(parser, (TileId)id);
    return true;
}

bool symbols_settle(Parser *parser)
{
    Scene *scene = parser->scene;
    static const bool IS_PLAIN[SCENE_TILE_COUNT] = {
        [SYMBOL_VOID] = true, [SYMBOL_FLOOR] = true, [SYMBOL_WALL] = true};
    Faults faults = {0};
    for (int32_t y = 0; y < scene->height; y++) {
        uint8_t *row = grid_cell(scene, (Cell){0, y});
        for (int32_t x = 0; x < scene->width; x++) {
            if (!IS_PLAIN[row[x]])
                row[x] = settle_cell(parser, &faults, (Cell){x, y}, row[x]);
        }
    }
    choose_spawn(parser, faults.spawns);
    report_faults(parser, &faults);
    return apply_puts(parser);
}
