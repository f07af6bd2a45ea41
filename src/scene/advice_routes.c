/* Warnings of what cannot be reached, or left. */
#include "grid.h"
#include "reach.h"
#include "report.h"

static int32_t headroom_at(const Scene *scene, Cell cell)
{
    return terrain_headroom(scene_terrain_at(scene, cell.x, cell.y));
}

/* The keys and switches in the map; and of the keys, those that could be had if no door were shut.
 */
static void survey_means(Reach *reach, Means *present, Means *behind_doors)
{
    const Scene *scene = reach->scene;
    Means all;
    for (int32_t color = 0; color < KEY_COLOR_COUNT; color++)
        all.keys[color] = true;
    for (int32_t group = 0; group < GROUP_COUNT; group++)
        all.groups[group] = true;
    bool has_explored = false;
    for (size_t i = 0; i < scene->thing_count; i++) {
        const Tile *tile = scene->things[i].tile;
        present->groups[tile->group] |= tile_is_switch(tile);
        if (tile->kind != TILE_KEY || tile->key == KEY_COLOR_NONE)
            continue;
        if (!has_explored)
            reach_explore(reach, &all);
        has_explored = present->keys[tile->key] = true;
        behind_doors->keys[tile->key] |=
            reach_mark(reach, thing_cell(&scene->things[i])) != REACH_NONE;
    }
}

static void warn_of_things(Parser *parser, Reach *reach, Means *held)
{
    const Scene *scene = parser->scene;
    Means present = {0};
    Means behind_doors = {0};
    survey_means(reach, &present, &behind_doors);
    reach_explore(reach, held);
    for (size_t i = 0; i < scene->thing_count; i++) {
        const Tile *tile = scene->things[i].tile;
        const Cell cell = thing_cell(&scene->things[i]);
        const char *kind = tile_kind_name(tile->kind);
        if ((tile->kind == TILE_EXIT || tile->kind == TILE_KEY) &&
            reach_mark(reach, cell) == REACH_NONE)
            report_cell(parser, SEVERITY_WARNING, cell, "this %s cannot be reached from the spawn",
                        kind);
        if ((tile->kind != TILE_DOOR && tile->kind != TILE_EXIT) || !reach_is_beside(reach, cell))
            continue;
        if (!held->keys[tile->key])
            report_cell(parser, SEVERITY_WARNING, cell,
                        "this door can never be opened: the %s key %s", key_color_name(tile->key),
                        !present.keys[tile->key] ? "is not in the map"
                        : behind_doors.keys[tile->key]
                            ? "lies behind it, or behind another door that stays locked"
                            : "cannot be reached");
        if (!held->groups[tile->group])
            report_cell(parser, SEVERITY_WARNING, cell,
                        "this %s can never be opened: a wall with switch=%.*s %s", kind,
                        QUOTE(parser->groups[tile->group]),
                        present.groups[tile->group] ? "cannot be reached" : "is not in the map");
    }
}

/* Spaces that the map encloses are often just the gaps between its rooms, so they do not count. */
static void warn_of_lost_floor(Parser *parser, const Reach *reach)
{
    enum { FEWEST_LOST = 4 };
    const Scene *scene = parser->scene;
    int32_t reached = 0;
    int32_t lost = 0;
    Cell first = {-1, -1};
    for (Cell cell = {0, 0}; cell.y < scene->height; cell.y++) {
        for (cell.x = 0; cell.x < scene->width; cell.x++) {
            if (reach_mark(reach, cell) != REACH_NONE)
                reached++;
            else if (!tile_blocks_the_way(scene_tile_at(scene, cell.x, cell.y)) &&
                     headroom_at(scene, cell) >= BODY_SNEAKING_HEADROOM && lost++ == 0)
                first = cell;
        }
    }
    lost -= parser->enclosed_spaces;
    if (lost >= FEWEST_LOST && 3 * lost >= 2 * reached)
        report_help(
            report_cell(parser, SEVERITY_WARNING, first,
                        "much of the map cannot be reached from the spawn: %d%% of its floor",
                        (int)(100 * (int64_t)lost / (lost + reached))),
            "if a character that is meant as a door blocks the way, 'cub3d legend' shows "
            "how it was read");
}

static void warn_of_pits(Parser *parser, Reach *reach, const Means *held)
{
    const Scene *scene = parser->scene;
    reach_find_returns(reach, held);
    for (Cell cell = {0, 0}; cell.y < scene->height; cell.y++) {
        for (cell.x = 0; cell.x < scene->width; cell.x++) {
            if (reach_mark(reach, cell) != REACH_ONE_WAY)
                continue;
            const int32_t size = reach_claim_pit(reach, cell);
            report_help(report_cell(parser, SEVERITY_WARNING, cell,
                                    "this pit of %d cell%s, at %d,%d, has no way out", size,
                                    size == 1 ? "" : "s", cell.x, cell.y),
                        "the player jumps up 0.5 at most: add a step, or an exit");
        }
    }
}

static void warn_of_enemies(Parser *parser, Reach *reach)
{
    const Scene *scene = parser->scene;
    reach_label_beats(reach);
    for (size_t i = 0; i < scene->thing_count; i++) {
        const TileEnemy *enemy = &scene->things[i].tile->enemy;
        const Cell cell = thing_cell(&scene->things[i]);
        if (scene->things[i].tile->kind == TILE_ENEMY &&
            headroom_at(scene, cell) < BODY_STANDING_HEADROOM)
            report_cell(parser, SEVERITY_WARNING, cell,
                        "this enemy has no room to stand: it needs 0.625 between bottom and top");
        int32_t stop = 0;
        while (stop < enemy->patrol_length &&
               reach_mark(reach, enemy->patrol[stop]) == reach_mark(reach, cell))
            stop++;
        if (stop < enemy->patrol_length)
            report_help(report_cell(parser, SEVERITY_WARNING, cell,
                                    "this enemy's patrol cannot be walked: the waypoint at %d,%d "
                                    "cannot be reached",
                                    enemy->patrol[stop].x, enemy->patrol[stop].y),
                        "enemies take steps of 0.25 at most, need 0.625 of headroom, and pass no "
                        "locked door, secret or pane");
    }
}

void advice_on_routes(Parser *parser)
{
    if (parser->scene->spawn.x < 0 || parser->options->strict)
        return;
    Reach reach;
    if (reach_init(&reach, parser->scene)) {
        Means held = {0};
        warn_of_things(parser, &reach, &held);
        warn_of_lost_floor(parser, &reach);
        if (parser->scene->has_heights)
            warn_of_pits(parser, &reach, &held);
        warn_of_enemies(parser, &reach);
    } else {
        report_no_memory(parser);
    }
    reach_free(&reach);
}
