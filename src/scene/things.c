/* Lists what stands in the map, and works out what follows from it: patrols and light. */
#include <stdlib.h>
#include <string.h>

#include "grid.h"
#include "report.h"
#include "tiles.h"
#include "values.h"

static const Rgb DEFAULT_AMBIENT = {26, 26, 26};
static const Rgb FULL_BRIGHTNESS = {255, 255, 255};

static bool is_thing(const Tile *tile)
{
    if (tile->kind != TILE_FLOOR && !tile_is_wall(tile))
        return true;
    return tile_is_switch(tile) || tile->alarm || tile->hint[0] != '\0' || tile->note ||
           tile->goal || tile->sound != SOUND_FILE_NONE;
}

static bool within_limit(Parser *parser, int32_t count, int32_t limit, const char *what)
{
    if (count > limit)
        report(parser, SEVERITY_ERROR, parser->rows.items[0],
               "the map has %d %s, and the limit is %d", count, what, limit);
    return count <= limit;
}

static bool list_things(Parser *parser, int32_t count)
{
    Scene *scene = parser->scene;
    scene->things = calloc((size_t)count + 1, sizeof *scene->things);
    if (!scene->things)
        return report_no_memory(parser);
    for (int32_t y = 0; count > 0 && y < scene->height; y++) {
        for (int32_t x = 0; x < scene->width; x++) {
            const TileId id = scene_tile_id(scene, x, y);
            if (id != SYMBOL_FLOOR && id != SYMBOL_WALL && is_thing(&scene->tiles[id]))
                scene->things[scene->thing_count++] = (Thing){x, y, &scene->tiles[id]};
        }
    }
    return true;
}

/* Takes the next waypoint off `rest`. False, with a report, if it names no cell. */
static bool take_waypoint(Parser *parser, Span *rest, bool has_coordinates, Cell *cell)
{
    if (has_coordinates) {
        Span written = span_next_item(rest, ';');
        if (!value_take_cell(parser, &written, cell))
            return false;
        written = span_trim(written);
        if (written.length > 0)
            report(parser, SEVERITY_ERROR, place_within(parser->line, written.start),
                   "put a semicolon between waypoints: patrol=3,1;8,1");
        return written.length == 0;
    }
    const char *letter = rest->start;
    *rest = span_skip(*rest, 1);
    const TileInfo *info = parser_info(parser, (uint8_t)*letter);
    if (info->count != 1)
        report(parser, SEVERITY_ERROR, place_within(parser->line, letter),
               "waypoint '%c' must be in the map once, but is there %d times", *letter,
               info->count);
    *cell = info->first;
    return info->count == 1;
}

static void resolve_patrol(Parser *parser, const TileInfo *owner, TileEnemy *enemy)
{
    const bool has_coordinates = tiles_patrol_has_coordinates(owner->patrol);
    for (Span rest = owner->patrol; rest.length > 0;) {
        parser->line = owner->terrain.place;
        const Place place = place_within(parser->line, rest.start);
        Cell cell;
        if (!take_waypoint(parser, &rest, has_coordinates, &cell))
            continue;
        const Tile *tile = scene_tile_at(parser->scene, cell.x, cell.y);
        if (enemy->patrol_length == TILE_MAX_WAYPOINTS) {
            report(parser, SEVERITY_ERROR, place, "more than the limit of %d waypoints",
                   TILE_MAX_WAYPOINTS);
            return;
        }
        if (tile_blocks_the_way(tile))
            report(parser, SEVERITY_ERROR, place,
                   "this waypoint, at %d,%d, is %s%s, where nobody can stand", cell.x, cell.y,
                   tile->kind == TILE_VOID ? "in the " : "a ", tile_kind_name(tile->kind));
        else
            enemy->patrol[enemy->patrol_length++] = cell;
    }
}

static void check_subject(Parser *parser, const TileInfo *owner, Tile *tile)
{
    const Cell cell = tile->subject;
    if (!tile->has_subject || is_thing(scene_tile_at(parser->scene, cell.x, cell.y)))
        return;
    tile->has_subject = false;
    report(parser, SEVERITY_WARNING, owner->terrain.place,
           "about=%d,%d is ignored: there is no enemy, pick-up, door, lamp or switch there", cell.x,
           cell.y);
}

/* A lamp that is walled off from the player leaves the scene fully bright. Light may pass over
 * walls only in a scene with heights. */
static bool settle_light(Parser *parser, bool has_lamps)
{
    Scene *scene = parser->scene;
    const bool has_ambient = parser->elements[SLOT_AMBIENT].place.line > 0;
    scene->lit = has_ambient || (has_lamps && (scene->has_heights || scene->spawn.x < 0));
    if (has_lamps && !scene->lit) {
        const Passable passable = grid_all_but_walls(scene);
        if (!grid_flood(scene, scene->spawn, &passable))
            return report_no_memory(parser);
        for (const Thing *thing = scene->things; thing < scene->things + scene->thing_count;
             thing++)
            scene->lit |= thing->tile->kind == TILE_LIGHT &&
                          (*grid_cell(scene, thing_cell(thing)) & CELL_MARK);
        grid_clear_marks(scene);
    }
    if (!has_ambient)
        scene->ambient = scene->lit ? DEFAULT_AMBIENT : FULL_BRIGHTNESS;
    return true;
}

bool things_collect(Parser *parser)
{
    Scene *scene = parser->scene;
    int32_t lights = 0;
    int32_t others = 0;
    for (int32_t id = 0; id < scene->tile_count; id++) {
        Tile *tile = &scene->tiles[id];
        const int32_t count = parser_tile_count(parser, id);
        if (count == 0)
            continue;
        if (is_thing(tile))
            *(tile->kind == TILE_LIGHT ? &lights : &others) += count;
        resolve_patrol(parser, parser_info(parser, id), &tile->enemy);
        check_subject(parser, parser_info(parser, id), tile);
    }
    return within_limit(parser, lights, SCENE_MAX_LIGHTS, "lights") &&
           within_limit(parser, others, SCENE_MAX_THINGS, "things other than lights") &&
           list_things(parser, lights + others) && settle_light(parser, lights > 0);
}
