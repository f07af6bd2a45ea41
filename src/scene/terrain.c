/* Takes the TILE, PUT and AREA lines of each cell together. For each of its surfaces and heights,
 * the latest line that sets it wins. */
#include <stdlib.h>
#include <string.h>

#include "cub3d/base/numeric.h"
#include "grid.h"
#include "report.h"
#include "roofs.h"

/* The line that decides each field of a cell, or NULL. */
typedef struct {
    TerrainChange *by[TERRAIN_FIELD_COUNT];
} Draft;

typedef struct {
    TerrainTable table;
    Draft *drafts;    /* of one row */
    bool has_grounds; /* some floor tile has surfaces or heights to lend */
    bool has_heights; /* some line sets one */
} AreaPainter;

static bool is_in_scene(const TerrainChange *change)
{
    return !change->place.in_legend && !change->place.is_inferred;
}

static bool is_later(const TerrainChange *change, const TerrainChange *other)
{
    return !other ||
           (is_in_scene(change) && (!is_in_scene(other) || change->place.line > other->place.line));
}

static bool sets_surface(const TerrainChange *change)
{
    return change->sets[TERRAIN_FLOOR] || change->sets[TERRAIN_CEILING];
}

static bool sets_height(const TerrainChange *change)
{
    return change->sets[TERRAIN_BOTTOM] || change->sets[TERRAIN_TOP];
}

/* Whether a cell is ground, which lends its surfaces or its heights to the things beside it. So one
 * TILE line serves a lamp or a crate in every room. */
static bool lends(const Parser *parser, Cell cell, bool heights)
{
    const Scene *scene = parser->scene;
    const TileId id = scene_tile_id(scene, cell.x, cell.y);
    const TerrainChange *change = &parser_info(parser, id)->terrain;
    if (id == SYMBOL_FLOOR)
        return cell.x != scene->spawn.x || cell.y != scene->spawn.y;
    return scene->tiles[id].kind == TILE_FLOOR &&
           (sets_surface(change) || (heights && sets_height(change)));
}

/* The commonest ground among the eight neighbours, where a side outweighs any corners. In the
 * middle of a heap of things, it is what the cell to the west was given. */
static TileId ground_around(const Parser *parser, Cell cell, TileId western)
{
    enum { NEIGHBOURS = 8, SIDE_WEIGHT = 5 };
    TileId grounds[NEIGHBOURS + 1] = {western};
    int32_t votes[NEIGHBOURS + 1] = {0};
    int32_t count = 1;
    int32_t best = 0;
    for (int32_t y = cell.y - 1; y <= cell.y + 1; y++) {
        for (int32_t x = cell.x - 1; x <= cell.x + 1; x++) {
            if (!lends(parser, (Cell){x, y}, false))
                continue;
            int32_t index = 0;
            while (index < count && grounds[index] != scene_tile_id(parser->scene, x, y))
                index++;
            count += index == count;
            grounds[index] = scene_tile_id(parser->scene, x, y);
            votes[index] += x == cell.x || y == cell.y ? SIDE_WEIGHT : 1;
            best = votes[index] > votes[best] ? index : best;
        }
    }
    return grounds[best];
}

static Height height_in(const TerrainChange *change, TerrainField field)
{
    if (field == TERRAIN_BOTTOM)
        return (Height)(change && change->sets[field] ? change->bottom : 0);
    return (Height)(change && change->sets[field] ? change->top : HEIGHT_ONE);
}

/* A height is lent only if two sides or more have it and none differs, so that a thing at the foot
 * of a stair stays there. */
static TerrainChange *height_around(const Parser *parser, Cell cell, TerrainField field)
{
    TerrainChange *lender = NULL;
    int32_t count = 0;
    for (int face = 0; face < FACE_COUNT; face++) {
        const Cell next = grid_step(cell, face);
        if (!lends(parser, next, true))
            continue;
        TerrainChange *change =
            &parser_info(parser, scene_tile_id(parser->scene, next.x, next.y))->terrain;
        if (!change->sets[field] ||
            (lender && height_in(lender, field) != height_in(change, field)))
            return NULL;
        lender = change;
        count++;
    }
    return count >= 2 ? lender : NULL;
}

static void draft_tiles(AreaPainter *painter, int32_t y)
{
    const Parser *parser = painter->table.parser;
    const Scene *scene = parser->scene;
    TileId ground = SYMBOL_FLOOR;
    for (Cell cell = {0, y}; cell.x < scene->width; cell.x++) {
        const TileId id = scene_tile_id(scene, cell.x, y);
        const bool may_borrow = painter->has_grounds && !tile_is_wall(&scene->tiles[id]);
        if (!may_borrow)
            ground = SYMBOL_FLOOR;
        else
            ground = lends(parser, cell, false) ? id : ground_around(parser, cell, ground);
        TerrainChange *own = &parser_info(parser, id)->terrain;
        TerrainChange *lent = &parser_info(parser, ground)->terrain;
        const bool borrows_heights =
            may_borrow && painter->has_heights && !lends(parser, cell, true);
        for (TerrainField field = 0; field < TERRAIN_FIELD_COUNT; field++) {
            TerrainChange **by = &painter->drafts[cell.x].by[field];
            if (own->sets[field])
                *by = own;
            else if (field < TERRAIN_BOTTOM)
                *by = lent->sets[field] ? lent : NULL;
            else
                *by = borrows_heights ? height_around(parser, cell, field) : NULL;
        }
    }
}

static void draft_areas(AreaPainter *painter, int32_t y)
{
    const Parser *parser = painter->table.parser;
    for (int32_t i = 0; i < parser->areas.count; i++) {
        Area *area = &parser->areas.items[i];
        if (y < area->first.y || y > area->last.y)
            continue;
        const int32_t last = min_i32(area->last.x, parser->scene->width - 1);
        for (TerrainField field = 0; field < TERRAIN_FIELD_COUNT; field++) {
            for (int32_t x = area->first.x; area->change.sets[field] && x <= last; x++) {
                if (is_later(&area->change, painter->drafts[x].by[field]))
                    painter->drafts[x].by[field] = &area->change;
            }
        }
    }
}

static void report_clash(AreaPainter *painter, const Draft *draft, Cell cell,
                         const Terrain *terrain)
{
    TerrainChange *bottom = draft->by[TERRAIN_BOTTOM];
    TerrainChange *top = draft->by[TERRAIN_TOP];
    TerrainChange *blamed = bottom && is_later(bottom, top) ? bottom : top;
    if (!blamed || blamed->is_blamed)
        return;
    blamed->is_blamed = true;
    report_help(report(painter->table.parser, SEVERITY_ERROR, blamed->place,
                       "at %d,%d the floor, bottom=%g, is above the ceiling, top=%g", cell.x,
                       cell.y, (double)height_to_float(terrain->bottom),
                       (double)height_to_float(terrain->top)),
                "raise the ceiling too, as with top=%g",
                (double)height_to_float(min_i32(terrain->bottom + HEIGHT_ONE, HEIGHT_HIGHEST)));
}

static Terrain finish_draft(AreaPainter *painter, const Draft *draft, Cell cell)
{
    const Parser *parser = painter->table.parser;
    const TileId id = scene_tile_id(parser->scene, cell.x, cell.y);
    const Tile *tile = &parser->scene->tiles[id];
    TerrainChange *const *by = draft->by;
    Terrain terrain = parser->scene->terrains[0];
    if (by[TERRAIN_FLOOR] && by[TERRAIN_FLOOR]->floor != MATERIAL_NONE)
        terrain.floor = by[TERRAIN_FLOOR]->floor;
    if (by[TERRAIN_CEILING])
        terrain.open_sky = by[TERRAIN_CEILING]->ceiling.is_sky;
    if (by[TERRAIN_CEILING] && by[TERRAIN_CEILING]->ceiling.material != MATERIAL_NONE)
        terrain.ceiling = by[TERRAIN_CEILING]->ceiling.material;
    if (by[TERRAIN_SIDE])
        terrain.side = by[TERRAIN_SIDE]->side;
    if (tile->kind == TILE_SECRET && painter->has_heights &&
        !parser_info(parser, id)->terrain.sets[TERRAIN_SIDE])
        terrain.side = tile->texture;
    terrain.bottom = height_in(by[TERRAIN_BOTTOM], TERRAIN_BOTTOM);
    terrain.top = height_in(by[TERRAIN_TOP], TERRAIN_TOP);

    const Height usual_top = (Height)(terrain.bottom + HEIGHT_ONE);
    const bool has_own_top =
        by[TERRAIN_TOP] &&
        (by[TERRAIN_TOP] == &parser_info(parser, id)->terrain || by[TERRAIN_TOP]->is_one_cell);
    if (tile_is_wall(tile)) {
        if (by[TERRAIN_TOP] && terrain.bottom > terrain.top)
            terrain.bottom = terrain.top;
    } else if (terrain.open_sky && !has_own_top && terrain.top < usual_top) {
        terrain.top = usual_top;
    } else if (terrain.top < terrain.bottom) {
        report_clash(painter, draft, cell, &terrain);
        terrain.top = usual_top;
    }
    if ((tile->kind == TILE_DOOR || tile->kind == TILE_SECRET) && !has_own_top &&
        terrain.top > usual_top)
        terrain.top = usual_top;
    terrain.roof = terrain.top;
    if (tile_is_wall(tile) && !by[TERRAIN_TOP] && painter->has_heights)
        terrain.roof = ROOF_UNDECIDED;
    return terrain;
}

static void paint_row(AreaPainter *painter, int32_t y)
{
    const Scene *scene = painter->table.parser->scene;
    draft_tiles(painter, y);
    draft_areas(painter, y);
    const Draft *drafts = painter->drafts;
    TerrainId *ids = scene->terrain_ids + y * scene->width;
    for (int32_t x = 0; x < scene->width; x++) {
        if (x > 0 && scene_tile_id(scene, x, y) == scene_tile_id(scene, x - 1, y) &&
            memcmp(&drafts[x], &drafts[x - 1], sizeof *drafts) == 0)
            ids[x] = ids[x - 1];
        else
            ids[x] =
                terrain_table_add(&painter->table, finish_draft(painter, &drafts[x], (Cell){x, y}));
    }
}

/* Whether any line that applies to the map changes its terrain. */
static bool survey(Parser *parser, AreaPainter *painter)
{
    const Scene *scene = parser->scene;
    bool changes = parser->areas.count > 0;
    for (int32_t i = 0; i < parser->areas.count; i++) {
        const Area *area = &parser->areas.items[i];
        painter->has_heights |= sets_height(&area->change);
        if (!scene_contains(scene, area->last.x, area->last.y))
            report(parser, SEVERITY_ERROR, area->change.place,
                   "this AREA reaches %d,%d, outside the map, whose last cell is %d,%d",
                   area->last.x, area->last.y, scene->width - 1, scene->height - 1);
    }
    for (int32_t id = 0; id < scene->tile_count; id++) {
        const TerrainChange *change = &parser_info(parser, id)->terrain;
        if (parser_tile_count(parser, id) == 0 ||
            !(sets_surface(change) || sets_height(change) || change->sets[TERRAIN_SIDE]))
            continue;
        changes = true;
        painter->has_heights |= sets_height(change);
        painter->has_grounds |= scene->tiles[id].kind == TILE_FLOOR;
    }
    return changes;
}

static void sum_up(Scene *scene)
{
    scene->has_heights = scene->has_sky = false;
    for (int32_t id = 0; id < scene->terrain_count; id++) {
        const Terrain *terrain = &scene->terrains[id];
        scene->has_sky |= terrain->open_sky;
        scene->has_heights |=
            terrain->bottom != 0 || terrain->top != HEIGHT_ONE || terrain->roof != HEIGHT_ONE;
    }
}

static bool paint(Parser *parser, AreaPainter *painter)
{
    Scene *scene = parser->scene;
    painter->drafts = calloc((size_t)scene->width, sizeof *painter->drafts);
    if (!painter->drafts)
        return report_no_memory(parser);
    painter->table = terrain_table_open(parser);
    for (int32_t y = 0; !painter->table.failed && y < scene->height; y++)
        paint_row(painter, y);
    sum_up(scene);
    if (!painter->table.failed && painter->has_heights)
        roofs_settle(&painter->table);
    free(painter->drafts);
    return terrain_table_close(&painter->table);
}

bool terrain_settle(Parser *parser)
{
    Scene *scene = parser->scene;
    scene->terrains = malloc(sizeof *scene->terrains);
    if (!scene->terrains)
        return report_no_memory(parser);
    scene->terrains[scene->terrain_count++] = (Terrain){.floor = scene->floor,
                                                        .ceiling = scene->ceiling,
                                                        .side = MATERIAL_NONE,
                                                        .top = HEIGHT_ONE,
                                                        .roof = HEIGHT_ONE,
                                                        .open_sky = parser->sky_by_default};
    AreaPainter painter = {0};
    if (survey(parser, &painter) && !paint(parser, &painter))
        return false;
    sum_up(scene);
    const Terrain *start = scene_terrain_at(scene, scene->spawn.x, scene->spawn.y);
    if (terrain_headroom(start) < BODY_SNEAKING_HEADROOM)
        report_help(report_cell(parser, SEVERITY_ERROR, scene->spawn,
                                "there is no room for the player at the spawn"),
                    "leave at least 0.375 between its bottom and its top");
    return true;
}
