#include "reach.h"

#include <stdlib.h>
#include <string.h>

#include "cub3d/base/numeric.h"
#include "grid.h"

/* One spreading of a mark from cell to cell. */
typedef struct Spread {
    Reach *reach;
    const Means *means;
    bool (*can_step)(const struct Spread *walk, Cell from, Cell to);
    int32_t old_mark, new_mark;
    int32_t head, tail; /* of the queue */
} Spread;

static size_t cell_count(const Scene *scene)
{
    return (size_t)scene->width * (size_t)scene->height;
}

static const Tile *tile_of(const Spread *walk, Cell cell)
{
    return scene_tile_at(walk->reach->scene, cell.x, cell.y);
}

bool reach_init(Reach *reach, const Scene *scene)
{
    *reach = (Reach){.scene = scene,
                     .marks = calloc(cell_count(scene), sizeof *reach->marks),
                     .queue = malloc(cell_count(scene) * sizeof *reach->queue)};
    for (size_t i = 0; i < scene->thing_count; i++)
        reach->has_weapons |= scene->things[i].tile->kind == TILE_ENEMY;
    return reach->marks && reach->queue;
}

void reach_free(Reach *reach)
{
    free(reach->queue);
    free(reach->marks);
}

/* Whether the gap between two cells lets a body through, and how far up it then steps. */
static bool fits(const Scene *scene, Cell from, Cell to, int32_t headroom, int32_t *rise)
{
    const Terrain *here = scene_terrain_at(scene, from.x, from.y);
    const Terrain *there = scene_terrain_at(scene, to.x, to.y);
    *rise = there->bottom - here->bottom;
    return min_i32(terrain_overhead(here), terrain_overhead(there)) -
               max_i32(here->bottom, there->bottom) >=
           headroom;
}

static bool admits_player(const Spread *walk, const Tile *tile)
{
    if (tile->kind == TILE_PANE || tile->prop.solid)
        return walk->reach->has_weapons && (tile->pane.breakable || tile->prop.explosive);
    if (tile->kind == TILE_DOOR)
        return walk->means->keys[tile->key] && walk->means->groups[tile->group];
    return !tile_is_wall(tile);
}

static bool player_can_step(const Spread *walk, Cell from, Cell to)
{
    int32_t rise = 0;
    return admits_player(walk, tile_of(walk, to)) &&
           fits(walk->reach->scene, from, to, BODY_SNEAKING_HEADROOM, &rise) &&
           rise <= BODY_JUMP_UP;
}

static bool player_can_step_back(const Spread *walk, Cell from, Cell to)
{
    return player_can_step(walk, to, from); /* NOLINT(readability-suspicious-call-argument) */
}

static bool can_always_step(const Spread *walk, Cell from, Cell to)
{
    (void)walk, (void)from, (void)to;
    return true;
}

static bool enemy_can_step(const Spread *walk, Cell from, Cell to)
{
    const Tile *tile = tile_of(walk, to);
    int32_t rise = 0;
    return !tile_blocks_the_way(tile) && (tile->kind != TILE_DOOR || tile->key == KEY_COLOR_NONE) &&
           fits(walk->reach->scene, from, to, BODY_STANDING_HEADROOM, &rise) &&
           abs(rise) <= BODY_STEP_UP;
}

static void enter(Spread *walk, Cell cell)
{
    const int32_t index = cell.y * walk->reach->scene->width + cell.x;
    walk->reach->marks[index] = walk->new_mark;
    walk->reach->queue[walk->tail++] = index;
}

static void try_step(Spread *walk, Cell from, Cell to)
{
    if (scene_contains(walk->reach->scene, to.x, to.y) &&
        reach_mark(walk->reach, to) == walk->old_mark && walk->can_step(walk, from, to))
        enter(walk, to);
}

/* A body also slips between two props that meet at a corner. */
static void spread(Spread *walk)
{
    const int32_t width = walk->reach->scene->width;
    for (; walk->head < walk->tail; walk->head++) {
        const int32_t index = walk->reach->queue[walk->head];
        const Cell cell = {index % width, index / width};
        for (int face = 0; face < FACE_COUNT; face++) {
            const Cell side = grid_step(cell, face);
            const int next_face = (face + 1) % FACE_COUNT;
            try_step(walk, cell, side);
            if (tile_of(walk, side)->prop.solid &&
                tile_of(walk, grid_step(cell, next_face))->prop.solid)
                try_step(walk, cell, grid_step(side, next_face));
        }
    }
}

bool reach_is_beside(const Reach *reach, Cell cell)
{
    for (int face = 0; face < FACE_COUNT; face++) {
        if (reach_mark(reach, grid_step(cell, face)) != REACH_NONE)
            return true;
    }
    return false;
}

static void take_means(const Reach *reach, Means *means)
{
    const Scene *scene = reach->scene;
    for (size_t i = 0; i < scene->thing_count; i++) {
        const Tile *tile = scene->things[i].tile;
        const Cell cell = thing_cell(&scene->things[i]);
        if (tile->kind == TILE_KEY)
            means->keys[tile->key] |= reach_mark(reach, cell) != REACH_NONE;
        else if (tile_is_switch(tile))
            means->groups[tile->group] |= reach_is_beside(reach, cell);
    }
}

static void try_doors(Spread *walk)
{
    const Scene *scene = walk->reach->scene;
    for (size_t i = 0; i < scene->thing_count; i++) {
        const Cell door = thing_cell(&scene->things[i]);
        for (int face = 0; scene->things[i].tile->kind == TILE_DOOR && face < FACE_COUNT; face++) {
            if (reach_mark(walk->reach, grid_step(door, face)) != REACH_NONE)
                try_step(walk, grid_step(door, face), door);
        }
    }
}

void reach_explore(Reach *reach, Means *means)
{
    memset(reach->marks, 0, cell_count(reach->scene) * sizeof *reach->marks);
    means->keys[KEY_COLOR_NONE] = means->groups[GROUP_NONE] = true;
    Spread walk = {reach, means, player_can_step, REACH_NONE, REACH_ONE_WAY, 0, 0};
    enter(&walk, reach->scene->spawn);
    while (walk.head < walk.tail) {
        spread(&walk);
        take_means(reach, means);
        try_doors(&walk);
    }
}

void reach_find_returns(Reach *reach, const Means *means)
{
    const Scene *scene = reach->scene;
    Spread walk = {reach, means, player_can_step_back, REACH_ONE_WAY, REACH_BOTH_WAYS, 0, 0};
    enter(&walk, scene->spawn);
    for (size_t i = 0; i < scene->thing_count; i++) {
        const Cell cell = thing_cell(&scene->things[i]);
        if (scene->things[i].tile->kind == TILE_EXIT && reach_mark(reach, cell) == REACH_ONE_WAY)
            enter(&walk, cell);
    }
    spread(&walk);
}

int32_t reach_claim_pit(Reach *reach, Cell cell)
{
    Spread walk = {reach, NULL, can_always_step, REACH_ONE_WAY, REACH_BOTH_WAYS, 0, 0};
    enter(&walk, cell);
    spread(&walk);
    return walk.tail;
}

void reach_label_beats(Reach *reach)
{
    const Scene *scene = reach->scene;
    memset(reach->marks, 0, cell_count(scene) * sizeof *reach->marks);
    Spread walk = {reach, NULL, enemy_can_step, REACH_NONE, 0, 0, 0};
    for (size_t i = 0; i < scene->thing_count; i++) {
        const Cell cell = thing_cell(&scene->things[i]);
        if (scene->things[i].tile->enemy.patrol_length == 0 ||
            reach_mark(reach, cell) != REACH_NONE)
            continue;
        walk.new_mark++;
        enter(&walk, cell);
        spread(&walk);
    }
}
