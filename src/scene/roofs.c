#include "roofs.h"

#include "cub3d/base/numeric.h"
#include "grid.h"

enum { LONGEST_LINTEL = 16 }; /* cells, to either side */

static bool is_opening(const Tile *tile)
{
    return tile->kind == TILE_DOOR || tile->kind == TILE_SECRET || tile->kind == TILE_PANE;
}

static void set_terrain(TerrainTable *table, Cell cell, Terrain terrain)
{
    const Scene *scene = table->parser->scene;
    const TerrainId id = terrain_table_add(table, terrain);
    scene->terrain_ids[cell.y * scene->width + cell.x] = id;
}

/* A wall with no `top` of its own reaches the ceilings beside it, and stands a cell above the open
 * ground beside it. */
static void raise_wall(TerrainTable *table, Cell cell)
{
    const Scene *scene = table->parser->scene;
    Terrain terrain = *scene_terrain_at(scene, cell.x, cell.y);
    int32_t top = HEIGHT_ONE;
    for (int32_t y = cell.y - 1; y <= cell.y + 1; y++) {
        for (int32_t x = cell.x - 1; x <= cell.x + 1; x++) {
            const Terrain *beside = scene_terrain_at(scene, x, y);
            if (!tile_is_wall(scene_tile_at(scene, x, y)))
                top = max_i32(top, beside->open_sky ? beside->bottom + HEIGHT_ONE : beside->top);
        }
    }
    terrain.top = terrain.roof = (Height)top;
    if (terrain.bottom > top)
        terrain.bottom = terrain.top;
    set_terrain(table, cell, terrain);
}

/* The top of the wall that a lintel from this cell would rest on, or ROOF_UNDECIDED. */
static int32_t support_toward(const Scene *scene, Cell cell, Face face)
{
    for (int32_t steps = 0; steps < LONGEST_LINTEL; steps++) {
        cell = grid_step(cell, (int)face);
        const Tile *tile = scene_tile_at(scene, cell.x, cell.y);
        const Terrain *terrain = scene_terrain_at(scene, cell.x, cell.y);
        if (tile_is_wall(tile))
            return terrain->top;
        if (terrain->open_sky && !is_opening(tile))
            break;
    }
    return ROOF_UNDECIDED;
}

static bool is_beside_sky(const Scene *scene, Cell cell)
{
    for (int face = 0; face < FACE_COUNT; face++) {
        const Cell next = grid_step(cell, face);
        if (scene_has_sky_at(scene, next.x, next.y) &&
            !tile_is_wall(scene_tile_at(scene, next.x, next.y)))
            return true;
    }
    return false;
}

/* A gap in a building's front is closed above, up to the lower of the walls at its two ends. An
 * opening whose own line says ceiling=sky stays open, as a gate in a fence does. */
static void cover(TerrainTable *table, Cell cell)
{
    const Scene *scene = table->parser->scene;
    const TileId id = scene_tile_id(scene, cell.x, cell.y);
    Terrain terrain = *scene_terrain_at(scene, cell.x, cell.y);
    if (terrain.open_sky ? !is_opening(&scene->tiles[id]) ||
                               parser_info(table->parser, id)->terrain.ceiling.is_sky
                         : !is_beside_sky(scene, cell))
        return;
    const int32_t roof = max_i32(
        min_i32(support_toward(scene, cell, FACE_WEST), support_toward(scene, cell, FACE_EAST)),
        min_i32(support_toward(scene, cell, FACE_NORTH), support_toward(scene, cell, FACE_SOUTH)));
    if (roof <= terrain.top)
        return;
    terrain.roof = (Height)roof;
    terrain.open_sky = false;
    set_terrain(table, cell, terrain);
}

void roofs_settle(TerrainTable *table)
{
    const Scene *scene = table->parser->scene;
    for (int32_t y = 0; y < scene->height; y++) {
        for (int32_t x = 0; x < scene->width; x++) {
            if (scene_terrain_at(scene, x, y)->roof == ROOF_UNDECIDED)
                raise_wall(table, (Cell){x, y});
        }
    }
    for (int32_t y = 0; scene->has_sky && y < scene->height; y++) {
        for (int32_t x = 0; x < scene->width; x++) {
            if (!tile_is_wall(scene_tile_at(scene, x, y)))
                cover(table, (Cell){x, y});
        }
    }
}
