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

static void note_guesses(Parser *parser)
{
    for (int32_t i = 0; i < ARRAY_COUNT(GUESSES); i++) {
        char letter = GUESSES[i].symbol;
        const TileInfo *symbol = parser_info(parser, (uint8_t)letter);
        if (symbol->count > 0 && symbol->is_built_in)
            report_help(report(parser, SEVERITY_NOTE, place_of_cell(parser, symbol->first),
                               "'%c' is taken for %s", letter, GUESSES[i].meaning),
                        "if it means something else, say so above the map or in legend.txt, such "
                        "as: TILE %c floor",
                        letter);
    }
}

static bool is_wall_toward(const Scene *scene, Cell cell, Face face)
{
    Cell next = grid_step(cell, (int)face);
    const Tile *tile = scene_tile_at(scene, next.x, next.y);
    return tile_is_wall(tile) || tile->kind == TILE_SECRET || tile->kind == TILE_PANE;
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
        Cell cell = thing_cell(&scene->things[i]);
        if (tile->kind == TILE_DOOR && !has_frame(scene, cell))
            report_help(report_cell(parser, SEVERITY_WARNING, cell, "this door has no frame"),
                        "put walls on two opposite sides of it");
        if (tile->kind == TILE_SECRET && !can_slide(scene, cell))
            report_help(report_cell(parser, SEVERITY_WARNING, cell, "this secret cannot slide"),
                        "leave room to push it on one side, and bare floor on the other");
        if (tile_is_switch(tile) && !tile->alarm && !group_has_light[tile->group])
            report_cell(parser, SEVERITY_WARNING, cell,
                        "this switch does nothing: no light, door or exit has group=%.*s",
                        QUOTE(parser->groups[tile->group]));
    }
    if (scene->next && !has_exit)
        report_help(report(parser, SEVERITY_WARNING, parser->elements[SLOT_NEXT].place,
                           "the map has no exit that could lead to the next scene"),
                    "define one, such as TILE > exit, and put it in the map");
}

void advice_on_things(Parser *parser)
{
    note_guesses(parser);
    warn_of_loose_parts(parser);
}
