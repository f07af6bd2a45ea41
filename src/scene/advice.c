/* What an author may want to know of a scene that plays: guessed meanings, and flaws of design. */
#include "cub3d/base/array.h"
#include "grid.h"
#include "report.h"

/* Built-in letters that other programs use for other things. */
static const struct {
    char symbol;
    const char *meaning;
} GUESSES[] = {
    {'P', "a door"},        {'K', "a key"},          {'L', "a lamp"},        {'M', "a light enemy"},
    {'X', "a light enemy"}, {'Y', "a medium enemy"}, {'Z', "a heavy enemy"},
};

typedef struct {
    bool of[KEY_COLOR_COUNT];
} Keys;

static void note_guesses(Parser *parser)
{
    for (int32_t i = 0; i < ARRAY_COUNT(GUESSES); i++) {
        char letter = GUESSES[i].symbol;
        const TileInfo *symbol = parser_info(parser, (uint8_t)letter);
        if (symbol->count > 0 && symbol->declared.line == 0)
            report_help(report(parser, SEVERITY_NOTE, place_of_cell(parser, symbol->first),
                               "'%c' is taken for %s", letter, GUESSES[i].meaning),
                        "if it means something else, say so above the map, such as: TILE %c floor",
                        letter);
    }
}

static Cell cell_of(const Thing *thing)
{
    return (Cell){thing->x, thing->y};
}

static bool is_wall_toward(const Scene *scene, Cell cell, Face face)
{
    Cell next = grid_step(cell, (int)face);
    const Tile *tile = scene_tile_at(scene, next.x, next.y);
    return tile_is_wall(tile) || tile->kind == TILE_SECRET;
}

static bool has_frame(const Scene *scene, Cell cell)
{
    return (is_wall_toward(scene, cell, FACE_WEST) && is_wall_toward(scene, cell, FACE_EAST)) ||
           (is_wall_toward(scene, cell, FACE_NORTH) && is_wall_toward(scene, cell, FACE_SOUTH));
}

/* It is pushed from one side, and needs bare floor on the other. */
static bool can_slide(const Scene *scene, Cell cell)
{
    for (int face = 0; face < FACE_COUNT; face++) {
        Cell front = grid_step(cell, face);
        Cell back = grid_step(cell, (face + FACE_COUNT / 2) % FACE_COUNT);
        TileKind behind = scene_tile_at(scene, back.x, back.y)->kind;
        if (!tile_is_wall(scene_tile_at(scene, front.x, front.y)) &&
            (behind == TILE_FLOOR || behind == TILE_SECRET))
            return true;
    }
    return false;
}

static void warn_of_loose_parts(Parser *parser)
{
    const Scene *scene = parser->scene;
    bool group_has_light[GROUP_COUNT] = {0};
    bool has_exit = false;
    for (size_t i = 0; i < scene->thing_count; i++) {
        const Tile *tile = scene->things[i].tile;
        group_has_light[tile->group] |= tile->kind != TILE_WALL;
        has_exit |= tile->kind == TILE_EXIT;
    }
    for (size_t i = 0; i < scene->thing_count; i++) {
        const Tile *tile = scene->things[i].tile;
        Cell cell = cell_of(&scene->things[i]);
        if (tile->kind == TILE_DOOR && !has_frame(scene, cell))
            report_help(report_cell(parser, SEVERITY_WARNING, cell, "this door has no frame"),
                        "put walls on two opposite sides of it");
        if (tile->kind == TILE_SECRET && !can_slide(scene, cell))
            report_help(report_cell(parser, SEVERITY_WARNING, cell, "this secret cannot slide"),
                        "leave room to push it on one side, and bare floor on the other");
        if (tile_is_switch(tile) && !group_has_light[tile->group])
            report_cell(parser, SEVERITY_WARNING, cell,
                        "this switch does nothing: no light, door or exit has group=%.*s",
                        QUOTE(parser->groups[tile->group]));
    }
    if (scene->next && !has_exit)
        report_help(report(parser, SEVERITY_WARNING, parser->elements[SLOT_NEXT].place,
                           "the map has no exit that could lead to the next scene"),
                    "define one, such as TILE > exit, and put it in the map");
}

static bool is_reached(const Scene *scene, Cell cell)
{
    return (*grid_cell(scene, cell) & CELL_MARK) != 0;
}

static bool flood_with(Scene *scene, const Keys *held)
{
    Passable passable = grid_all_but_walls(scene);
    for (int symbol = 0; symbol < SCENE_TILE_COUNT; symbol++) {
        const Tile *tile = &scene->tiles[symbol];
        if (tile->prop.solid || (tile->kind == TILE_DOOR && !held->of[tile->key]))
            passable.at[symbol] = false;
    }
    grid_clear_marks(scene);
    return grid_flood(scene, scene->spawn, &passable);
}

/* Marks all that the player can reach, taking each key as it comes within reach. */
static bool explore(Scene *scene, Keys *held)
{
    for (bool found_key = true; found_key;) {
        if (!flood_with(scene, held))
            return false;
        found_key = false;
        for (size_t i = 0; i < scene->thing_count; i++) {
            const Thing *thing = &scene->things[i];
            if (thing->tile->kind == TILE_KEY && !held->of[thing->tile->key] &&
                is_reached(scene, cell_of(thing)))
                found_key = held->of[thing->tile->key] = true;
        }
    }
    return true;
}

static bool is_beside_reached(const Scene *scene, Cell cell)
{
    for (int face = 0; face < FACE_COUNT; face++) {
        if (is_reached(scene, grid_step(cell, face)))
            return true;
    }
    return false;
}

/* The keys in the map; and of those, the ones that could be had if no door were locked. */
static bool survey_keys(Scene *scene, Keys *present, Keys *behind_doors)
{
    Keys all;
    for (int color = 0; color < KEY_COLOR_COUNT; color++)
        all.of[color] = true;
    if (!flood_with(scene, &all))
        return false;
    for (size_t i = 0; i < scene->thing_count; i++) {
        const Thing *thing = &scene->things[i];
        present->of[thing->tile->key] |= thing->tile->kind == TILE_KEY;
        behind_doors->of[thing->tile->key] |=
            thing->tile->kind == TILE_KEY && is_reached(scene, cell_of(thing));
    }
    return true;
}

static bool warn_of_reach(Parser *parser)
{
    Scene *scene = parser->scene;
    Keys present = {0};
    Keys behind_doors = {0};
    Keys held = {.of[KEY_COLOR_NONE] = true};
    if (!survey_keys(scene, &present, &behind_doors) || !explore(scene, &held))
        return false;
    for (size_t i = 0; i < scene->thing_count; i++) {
        const Tile *tile = scene->things[i].tile;
        Cell cell = cell_of(&scene->things[i]);
        if ((tile->kind == TILE_EXIT || tile->kind == TILE_KEY) && !is_reached(scene, cell))
            report_cell(parser, SEVERITY_WARNING, cell, "this %s cannot be reached from the spawn",
                        tile_kind_name(tile->kind));
        if (tile->kind != TILE_DOOR || held.of[tile->key] || !is_beside_reached(scene, cell))
            continue;
        const char *fault = !present.of[tile->key] ? "is not in the map"
                            : behind_doors.of[tile->key]
                                ? "lies behind it, or behind another door that stays locked"
                                : "cannot be reached";
        report_cell(parser, SEVERITY_WARNING, cell, "this door can never be opened: the %s key %s",
                    key_color_name(tile->key), fault);
    }
    return true;
}

void advice_give(Parser *parser)
{
    note_guesses(parser);
    warn_of_loose_parts(parser);
    if (parser->scene->thing_count == 0 || parser->scene->spawn.x < 0)
        return;
    if (!warn_of_reach(parser))
        report_no_memory(parser);
    grid_clear_marks(parser->scene);
}
