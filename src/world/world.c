/* Building a world from its scene. */
#include "cub3d/world/world.h"

#include <stdlib.h>
#include <string.h>

#include "cells.h"
#include "cub3d/base/array.h"
#include "cub3d/base/numeric.h"

static const Fixed BULB_BELOW_CEILING = FIXED(0.22);
static const Fixed BULB_ON_STAND = FIXED(0.62), BULB_UNSEEN = FIXED(0.6); /* above the floor */

/* Up to what share of its picture's height a bundled prop hides things. A pole or a lattice does so
 * only at its foot. */
static const struct {
    const char *model;
    Fixed share;
} PROP_HEIGHTS[] = {
    {"barrel", FIXED(0.52)},  {"bed", FIXED(0.26)},       {"chair", FIXED(0.52)},
    {"console", FIXED(0.62)}, {"crate", FIXED(0.56)},     {"debris", FIXED(0.2)},
    {"desk", FIXED(0.4)},     {"dome", FIXED(0.92)},      {"flag", FIXED(0.1)},
    {"flare", FIXED(0.3)},    {"generator", FIXED(0.52)}, {"locker", FIXED(0.8)},
    {"mast", FIXED(0.05)},    {"pipe", FIXED(1)},         {"plant", FIXED(0.58)},
    {"snowcat", FIXED(0.8)},  {"specimen", FIXED(1)},     {"table", FIXED(0.34)},
    {"tank", FIXED(0.85)},    {"tree", FIXED(0.1)},
};

static CellKind cell_kind_of(const Tile *tile)
{
    if (tile_is_wall(tile))
        return CELL_WALL;
    if (tile->kind == TILE_DOOR)
        return CELL_DOOR;
    if (tile->kind == TILE_PANE)
        return CELL_PANE;
    return tile->kind == TILE_SECRET ? CELL_SECRET : CELL_OPEN;
}

static void fill_cells(World *world)
{
    uint8_t kinds[SCENE_TILE_COUNT];
    for (int32_t symbol = 0; symbol < SCENE_TILE_COUNT; symbol++)
        kinds[symbol] = (uint8_t)cell_kind_of(&world->scene->tiles[symbol]);
    const uint8_t *symbols = world->scene->cells;
    uint8_t *cells = world->cells;
    const int32_t count = world->width * world->height;
    for (int32_t i = 0; i < count; i++)
        cells[i] = kinds[symbols[i]];
    const TileId *puts = world->scene->put_cells;
    for (int32_t i = 0; puts && i < count; i++)
        if (puts[i])
            cells[i] = (uint8_t)cell_kind_of(&world->scene->tiles[puts[i]]);
}

static void mark_step(World *world, Cell a, Cell b)
{
    if (world_cell(world, a.x, a.y) == CELL_WALL || world_cell(world, b.x, b.y) == CELL_WALL ||
        cells_are_level(world, a, b))
        return;
    world->cells[a.y * world->width + a.x] |= CELL_AT_STEP;
    world->cells[b.y * world->width + b.x] |= CELL_AT_STEP;
}

static void mark_steps(World *world)
{
    const TerrainId *terrain = world->scene->terrain_ids;
    for (int32_t y = 0; terrain && y < world->height; y++) {
        for (int32_t x = 0; x < world->width; x++, terrain++) {
            if (x > 0 && *terrain != terrain[-1])
                mark_step(world, (Cell){x, y}, (Cell){x - 1, y});
            if (y > 0 && *terrain != terrain[-world->width])
                mark_step(world, (Cell){x, y}, (Cell){x, y - 1});
        }
    }
}

/* A wall makes a better doorpost than another door, which may be the next one along a passage. */
static int32_t doorpost_score(const World *world, int32_t x, int32_t y)
{
    const CellKind kind = world_cell(world, x, y);
    return kind == CELL_OPEN ? 0 : kind == CELL_DOOR ? 1 : 2;
}

static Door make_door(const World *world, Cell cell, const Tile *tile)
{
    const int32_t x = cell.x, y = cell.y;
    const int32_t along_x = doorpost_score(world, x - 1, y) + doorpost_score(world, x + 1, y);
    const int32_t along_y = doorpost_score(world, x, y - 1) + doorpost_score(world, x, y + 1);
    return (Door){
        .cell = cell,
        .tile = tile,
        .axis = along_x >= along_y ? DOOR_ALONG_X : DOOR_ALONG_Y,
        .locked = tile->key != KEY_COLOR_NONE,
    };
}

static Pane make_pane(const World *world, Cell cell, const Tile *tile)
{
    const bool along_x = scene_pane_runs_east_west(world->scene, cell.x, cell.y);
    const bool is_tinted = !tile->pane.bars && tile->texture != MATERIAL_NONE;
    return (Pane){
        .cell = cell,
        .tile = tile,
        .axis = along_x ? DOOR_ALONG_X : DOOR_ALONG_Y,
        .tint = is_tinted ? world->scene->materials[tile->texture].tint
                          : (Rgb){UINT8_MAX, UINT8_MAX, UINT8_MAX},
    };
}

static Fixed prop_height(const Tile *tile)
{
    for (int32_t i = 0; tile->texture == MATERIAL_NONE && i < ARRAY_COUNT(PROP_HEIGHTS); i++)
        if (strcmp(tile->prop.model, PROP_HEIGHTS[i].model) == 0)
            return fixed_mul(tile->prop.size, PROP_HEIGHTS[i].share);
    return tile->prop.size;
}

static SolidProp make_prop(const World *world, Cell cell, const Tile *tile)
{
    const Terrain *terrain = scene_terrain_at(world->scene, cell.x, cell.y);
    const Fixed bottom = tile->prop.hang ? height_to_fixed(terrain->top) - tile->prop.size
                                         : height_to_fixed(terrain->bottom);
    return (SolidProp){cell, tile, bottom, bottom + prop_height(tile), false};
}

/* In a cell too low for the usual height, a bulb keeps inside. */
static Fixed bulb_height(const World *world, Cell cell, Fixture fixture)
{
    const Terrain *terrain = scene_terrain_at(world->scene, cell.x, cell.y);
    const Fixed floor = height_to_fixed(terrain->bottom), top = height_to_fixed(terrain->top);
    const Fixed highest = max_i32(top - BULB_BELOW_CEILING, (floor + top) / 2);
    if (fixture == FIXTURE_CEILING)
        return highest;
    return min_i32(floor + (fixture == FIXTURE_STANDING ? BULB_ON_STAND : BULB_UNSEEN), highest);
}

static Lamp make_lamp(const World *world, Cell cell, const Tile *tile)
{
    return (Lamp){
        .cell = cell,
        .tile = tile,
        .position = cell_centre(cell),
        .z = bulb_height(world, cell, tile->light.fixture),
        .color = tile->light.color,
        .radius = tile->light.radius,
        .intensity = tile->light.intensity,
        .falloff = tile->light.falloff,
        .on = tile->light.on,
    };
}

static void place_thing(World *world, const Thing *thing)
{
    const Cell cell = thing_cell(thing);
    const Tile *tile = thing->tile;
    if (tile->kind == TILE_DOOR) {
        world->doors[world->door_count++] = make_door(world, cell, tile);
    } else if (tile->kind == TILE_SECRET) {
        world->push_walls[world->push_wall_count++] = (PushWall){.cell = cell, .tile = tile};
    } else if (tile->kind == TILE_LIGHT) {
        world->lamps[world->lamp_count++] = make_lamp(world, cell, tile);
        world->widest_lamp_radius = max_i32(world->widest_lamp_radius, tile->light.radius);
    } else if (tile->kind == TILE_PANE) {
        world->panes[world->pane_count++] = make_pane(world, cell, tile);
    } else if (tile->kind == TILE_PROP && tile->prop.solid) {
        world->props[world->prop_count++] = make_prop(world, cell, tile);
        world->cells[cell.y * world->width + cell.x] |= CELL_HAS_PROP;
    } else if (tile_is_switch(tile) || tile->alarm) {
        world->switches[world->switch_count++] = (Switch){.cell = cell, .tile = tile};
    }
}

/* Flickering lamps take the rhythms in turn, so that neighbours do not keep time. */
static void deal_rhythms(World *world)
{
    int32_t flickering = 0;
    for (Lamp *lamp = world->lamps; lamp < world->lamps + world->lamp_count; lamp++) {
        const LightMode mode = lamp->tile->light.mode;
        if (mode == LIGHT_FLICKER)
            lamp->rhythm = (uint8_t)(RHYTHM_FIRST_FLICKER +
                                     flickering++ % (RHYTHM_COUNT - RHYTHM_FIRST_FLICKER));
        else
            lamp->rhythm = mode == LIGHT_PULSE ? RHYTHM_PULSE : RHYTHM_STEADY;
    }
}

static void show_lamps_on_switches(World *world)
{
    bool group_is_on[UINT8_MAX + 1] = {false};
    for (int32_t i = 0; i < world->lamp_count; i++)
        group_is_on[world->lamps[i].tile->group] |= world->lamps[i].on;
    group_is_on[GROUP_NONE] = false;
    for (int32_t i = 0; i < world->switch_count; i++)
        world->switches[i].on = group_is_on[world->switches[i].tile->group];
}

/* Each array has a spare item, as calloc may answer a request for none with NULL. */
static bool allocate_parts(World *world)
{
    size_t counts[TILE_KIND_COUNT] = {0};
    for (size_t i = 0; i < world->scene->thing_count; i++)
        counts[world->scene->things[i].tile->kind]++;
    world->cells = malloc((size_t)world->width * world->height);
    world->doors = calloc(counts[TILE_DOOR] + 1, sizeof(Door));
    world->push_walls = calloc(counts[TILE_SECRET] + 1, sizeof(PushWall));
    world->panes = calloc(counts[TILE_PANE] + 1, sizeof(Pane));
    world->props = calloc(counts[TILE_PROP] + 1, sizeof(SolidProp));
    world->beams = calloc(counts[TILE_ENEMY] + 1, sizeof(Beam));
    world->lamps = calloc(counts[TILE_LIGHT] + 1, sizeof(Lamp));
    world->switches = calloc(counts[TILE_WALL] + 1, sizeof(Switch));
    return world->cells && world->doors && world->push_walls && world->panes && world->props &&
           world->beams && world->lamps && world->switches;
}

World *world_create(const Scene *scene, Error *error)
{
    World *world = malloc(sizeof *world);
    if (world)
        *world = (World){.scene = scene, .width = scene->width, .height = scene->height};
    if (!world || !allocate_parts(world)) {
        world_destroy(world);
        error_no_memory(error);
        return NULL;
    }
    fill_cells(world);
    mark_steps(world);
    for (size_t i = 0; i < scene->thing_count; i++)
        place_thing(world, &scene->things[i]);
    deal_rhythms(world);
    show_lamps_on_switches(world);
    world_set_lamp_levels(world, 0);
    return world;
}

void world_destroy(World *world)
{
    if (!world)
        return;
    free(world->switches);
    free(world->lamps);
    free(world->beams);
    free(world->props);
    free(world->panes);
    free(world->push_walls);
    free(world->doors);
    free(world->cells);
    free(world);
}

void world_break_pane(World *world, Pane *pane)
{
    pane->broken = true;
    cell_set_kind(world, pane->cell, CELL_OPEN);
}

bool pane_lies_between(const Pane *pane, Vec2 from, Vec2 to)
{
    const Vec2 start = vec2_sub(from, cell_centre(pane->cell)), way = vec2_sub(to, from);
    const bool along_x = pane->axis == DOOR_ALONG_X;
    const int64_t gap = along_x ? start.y : start.x, approach = along_x ? way.y : way.x;
    if ((gap < 0) == (gap + approach < 0))
        return false;
    const int64_t aside =
        along_x ? start.x - gap * way.x / approach : start.y - gap * way.y / approach;
    return aside >= -FIXED_HALF && aside < FIXED_HALF;
}

Beam lamp_beam(const Lamp *lamp)
{
    return (Beam){
        .position = lamp->position,
        .z = lamp->z,
        .heading = lamp->heading,
        .cone = lamp->tile->light.cone,
        .color = lamp->color,
        .radius = lamp->radius,
        .intensity = fixed_mul(lamp->intensity, lamp->level),
        .falloff = lamp->falloff,
    };
}
