#include "heights.h"

#include "areas.h"
#include "cub3d/base/numeric.h"

/* In a region of new heights, which are stored above these. */
enum { HEIGHT_UNCHANGED = 1, HEIGHT_IGNORED = 2, HEIGHT_BASE = 3 - HEIGHT_LOWEST };

typedef struct {
    const Source *source;
    const Terrain *start;
    bool is_ceiling;
} LevelFlood;

static bool is_level(const void *context, Cell cell)
{
    const LevelFlood *flood = context;
    const Terrain *terrain = scene_terrain_at(flood->source->scene, cell.x, cell.y);
    const TileKind kind = source_kind(flood->source, cell);
    return kind != TILE_VOID && !kind_is_upright(kind) &&
           (flood->is_ceiling ? terrain_overhead(terrain) == terrain_overhead(flood->start)
                              : terrain->bottom == flood->start->bottom);
}

Region heights_flood(const Source *source, Cell start, bool is_ceiling)
{
    if (source_kind(source, start) == TILE_VOID || kind_is_upright(source_kind(source, start)))
        return region_of_box((CellRange){start, start}, 1);
    const LevelFlood flood = {source, scene_terrain_at(source->scene, start.x, start.y),
                              is_ceiling};
    return region_of_flood(source->symbols.box, start, is_level, &flood);
}

static int32_t raised_height(const Scene *scene, Cell cell, bool is_ceiling, int32_t eighths)
{
    const Terrain *terrain = scene_terrain_at(scene, cell.x, cell.y);
    if (is_ceiling)
        return clamp_i32(terrain->top + eighths, terrain->bottom, HEIGHT_HIGHEST);
    return clamp_i32(terrain->bottom + eighths, HEIGHT_LOWEST,
                     terrain->open_sky ? HEIGHT_HIGHEST - HEIGHT_ONE : terrain->top);
}

static bool has_open_cell(const Source *source, const Region *region)
{
    FOR_EACH_CELL (cell, region->box) {
        if (region_get(region, cell) && source_kind(source, cell) > TILE_WALL)
            return true;
    }
    return false;
}

/* Among other cells, a door keeps its height, and a wall's counts only under the sky. */
static uint8_t plan_height(const Source *source, Cell cell, bool is_ceiling, bool moves_walls,
                           bool is_alone, int32_t eighths)
{
    const TileKind kind = source_kind(source, cell);
    const bool is_leaf = kind == TILE_DOOR || kind == TILE_SECRET;
    if (kind == TILE_VOID || (is_leaf && is_ceiling && !is_alone))
        return HEIGHT_IGNORED;
    if (kind == TILE_WALL && !moves_walls)
        return is_ceiling && source->scene->has_sky ? HEIGHT_UNCHANGED : HEIGHT_IGNORED;
    return (uint8_t)(HEIGHT_BASE + raised_height(source->scene, cell, is_ceiling, eighths));
}

void heights_raise(Source *source, const Region *region, bool is_ceiling, int32_t eighths)
{
    if (!region->bytes)
        source_fail_for_memory(source);
    const bool moves_walls = !has_open_cell(source, region);
    if (moves_walls && !(source->scene && source->scene->has_sky))
        source_fail(source, "a wall has a height only under open sky: raise a floor instead");
    is_ceiling |= moves_walls;
    Region heights = region_of_box(region->box, HEIGHT_UNCHANGED);
    Region part = region_of_box(region->box, 0);
    bool is_wanted[UINT8_MAX + 1] = {false};
    FOR_EACH_CELL (cell, region->box) {
        /* One line can then serve a room with pillars. */
        if (region_get(region, cell) || (!moves_walls && source_kind(source, cell) == TILE_WALL))
            region_set(&heights, cell,
                       plan_height(source, cell, is_ceiling, moves_walls,
                                   cell_range_count(region->box) == 1, eighths));
        is_wanted[region_get(&heights, cell)] = true;
    }
    for (int32_t height = HEIGHT_LOWEST; height <= HEIGHT_HIGHEST; height++) {
        if (!is_wanted[HEIGHT_BASE + height])
            continue;
        FOR_EACH_CELL (cell, part.box) {
            const uint8_t planned = region_get(&heights, cell);
            region_set(&part, cell,
                       planned == HEIGHT_IGNORED ? AREA_MAY_COVER
                                                 : planned == HEIGHT_BASE + height);
        }
        char value[16];
        snprintf(value, sizeof value, "%g", (double)height_to_float(height));
        areas_set(source, &part, is_ceiling ? "top" : "bottom", span_of(value));
    }
    if (!heights.bytes)
        source_fail_for_memory(source);
    region_free(&heights);
    region_free(&part);
}
