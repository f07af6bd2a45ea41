/* The grid and the parts of it that move or change: doors, push walls, panes, solid props, lamps,
 * beams and switches. Lengths are in cells; x grows east, y south and z upward. Every array but
 * `beams` is in reading order of the map. */
#ifndef CUB3D_WORLD_WORLD_H
#define CUB3D_WORLD_WORLD_H

#include <stdbool.h>
#include <stdint.h>

#include "cub3d/base/color.h"
#include "cub3d/base/error.h"
#include "cub3d/base/fixed.h"
#include "cub3d/scene/scene.h"

enum {
    TICKS_PER_SECOND = 60,
    DOOR_TICKS = 30,           /* from shut to open */
    PUSH_WALL_CELL_TICKS = 48, /* to slide one cell */
    PUSH_WALL_MAX_CELLS = 2,
};

/* CELL_SECRET marks the one or two cells that a push wall covers now, and CELL_PANE a pane that is
 * whole. */
typedef enum { CELL_OPEN, CELL_WALL, CELL_DOOR, CELL_SECRET, CELL_PANE } CellKind;

/* A cell's byte holds its kind and these marks, so that a ray crosses plain floor with one test. */
enum {
    CELL_KIND_BITS = 7,
    CELL_HAS_PROP = 8, /* a solid one, even if it is destroyed */
    CELL_AT_STEP = 16, /* a cell beside it has another floor or ceiling height */
};

/* How long things take to slide. */
typedef struct {
    int32_t door_ticks;           /* from shut to open */
    int32_t push_wall_cell_ticks; /* for one cell */
} WorldPace;

/* The way the leaf lies: a DOOR_ALONG_X leaf spans the cell west to east, at y + 1/2. */
typedef enum { DOOR_ALONG_X, DOOR_ALONG_Y } DoorAxis;

/* A leaf of no thickness that slides east or south: it covers [open, 1) of its cell's width. */
typedef struct {
    Cell cell;
    const Tile *tile;
    DoorAxis axis;
    Fixed open, previous_open; /* 0 shut to 1 open; now and a tick ago */
    bool opening;              /* where it is going, or has arrived */
    bool locked;
} Door;

/* A unit block, `travel` cells from its first cell towards `direction`. */
typedef struct {
    Cell cell;
    const Tile *tile;
    Face direction;
    Fixed travel, previous_travel;
    int32_t length; /* cells it slides in all: set, with `direction`, to push it */
} PushWall;

/* Glass or bars across the middle of a cell, from its floor to its top. */
typedef struct {
    Cell cell;
    const Tile *tile;
    DoorAxis axis;
    Rgb tint;    /* the share of light that it lets through; 255 is all */
    bool broken; /* set by world_break_pane; it then stops nothing */
} Pane;

#define PROP_RADIUS FIXED(0.28)

/* To a ray it is what it is to the eye: a flat upright at its cell's centre that faces the ray, and
 * reaches PROP_RADIUS to either side. */
typedef struct {
    Cell cell;
    const Tile *tile;
    Fixed bottom, top;
    bool destroyed; /* it then stops nothing */
} SolidProp;

/* Light from a point. Distances and the cone are measured on the plan. */
typedef struct {
    Vec2 position;
    Fixed z;
    Angle heading;
    Angle cone; /* full width, up to half a turn; 0 shines all round */
    Rgb color;
    Fixed radius, intensity, falloff; /* see TileLight */
} Beam;

/* Lamps of one rhythm brighten and dim together, so their light can be added up once. */
enum { RHYTHM_STEADY, RHYTHM_PULSE, RHYTHM_FIRST_FLICKER, RHYTHM_COUNT = 8 };

typedef struct {
    Cell cell;
    const Tile *tile; /* cone, mode, group, fixture and whether it breaks */
    Vec2 position;
    Fixed z;       /* of its bulb */
    Angle heading; /* of its cone, as it now sweeps */
    Rgb color;
    Fixed radius, intensity, falloff; /* see TileLight */
    Fixed level;                      /* that of its rhythm; 0 when off or broken */
    uint8_t rhythm;
    bool on, broken;
} Lamp;

/* A switch, or an alarm panel. */
typedef struct {
    Cell cell;
    const Tile *tile;
    bool on;     /* whether its group is on */
    bool broken; /* a panel that has been cut */
} Switch;

typedef struct {
    const Scene *scene; /* borrowed: must outlive the world */
    int32_t width, height;
    uint8_t *cells; /* row by row: read them with world_cell. Void is CELL_WALL */
    Door *doors;
    PushWall *push_walls;
    Pane *panes;
    SolidProp *props;
    Lamp *lamps;
    Switch *switches;
    int32_t door_count, push_wall_count, pane_count, prop_count, lamp_count, switch_count;
    /* Lights that are carried, which whoever moves them lists anew each tick. There is room for one
     * for each enemy, and one more. */
    Beam *beams;
    int32_t beam_count;
    Fixed widest_lamp_radius;
    Fixed rhythm_levels[RHYTHM_COUNT]; /* above 0, and at most 1 */
} World;

World *world_create(const Scene *scene, Error *error);
void world_destroy(World *world);

static inline bool world_contains(const World *world, int32_t x, int32_t y)
{
    return (uint32_t)x < (uint32_t)world->width && (uint32_t)y < (uint32_t)world->height;
}

/* A cell's kind together with its marks. Outside the map is wall. */
static inline uint32_t world_marked_cell(const World *world, int32_t x, int32_t y)
{
    return world_contains(world, x, y) ? world->cells[y * world->width + x] : CELL_WALL;
}

static inline CellKind world_cell(const World *world, int32_t x, int32_t y)
{
    return (CellKind)(world_marked_cell(world, x, y) & CELL_KIND_BITS);
}

/* The height of a cell's floor. */
static inline Fixed world_floor(const World *world, Cell cell)
{
    return height_to_fixed(scene_terrain_at(world->scene, cell.x, cell.y)->bottom);
}

/* The height of its ceiling; under open sky, one far above anything in a scene. */
static inline Fixed world_ceiling(const World *world, Cell cell)
{
    return height_to_fixed(terrain_overhead(scene_terrain_at(world->scene, cell.x, cell.y)));
}

static inline Cell cell_of(Vec2 point)
{
    return (Cell){fixed_floor(point.x), fixed_floor(point.y)};
}

static inline Vec2 cell_centre(Cell cell)
{
    return vec2_cell_centre(cell.x, cell.y);
}

static inline bool cell_equal(Cell a, Cell b)
{
    return a.x == b.x && a.y == b.y;
}

/* The cell `count` steps away. */
static inline Cell cell_step(Cell cell, Face direction, int32_t count)
{
    return (Cell){cell.x + count * ((direction == FACE_EAST) - (direction == FACE_WEST)),
                  cell.y + count * ((direction == FACE_SOUTH) - (direction == FACE_NORTH))};
}

/* A value `fraction` (0 to 1) of the way from the last tick to this one. */
static inline Fixed between_ticks(Fixed previous, Fixed now, Fixed fraction)
{
    return previous + fixed_mul(now - previous, fraction);
}

static inline Vec2 point_between_ticks(Vec2 previous, Vec2 now, Fixed fraction)
{
    return vec2_add(previous, vec2_scale(vec2_sub(now, previous), fraction));
}

/* Finds a cell in an array in reading order whose items each begin with a Cell; or gives -1. */
int32_t cell_find(Cell cell, const void *items, int32_t count, size_t item_size);

/* Each gives an index into its array, or -1. A push wall is found in any cell it covers now. */
int32_t world_door_at(const World *world, int32_t x, int32_t y);
int32_t world_push_wall_at(const World *world, int32_t x, int32_t y);
int32_t world_pane_at(const World *world, int32_t x, int32_t y);
int32_t world_prop_at(const World *world, int32_t x, int32_t y);
int32_t world_switch_at(const World *world, int32_t x, int32_t y);
int32_t world_lamp_at(const World *world, int32_t x, int32_t y);

/* The solid prop that still stands in a cell, or NULL. */
const SolidProp *world_standing_prop(const World *world, Cell cell);

void world_break_pane(World *world, Pane *pane);

/* Whether the straight line from one point to another goes through a pane, on the plan. */
bool pane_lies_between(const Pane *pane, Vec2 from, Vec2 to);

/* What a lamp gives now: its level is part of the intensity. */
Beam lamp_beam(const Lamp *lamp);

/* The block's north-west corner, `fraction` (0 to 1) of the way from the last tick to this one. */
Vec2 push_wall_corner(const PushWall *wall, Fixed fraction);

/* How many cells a wall that has not moved could slide; 0 if there is no room behind it. */
int32_t world_room_to_push(const World *world, const PushWall *wall, Face direction);

/* Puts a wall part of the way along its slide, and marks the cells that it then covers. */
void world_place_push_wall(World *world, PushWall *wall, Fixed travel);

/* Flips a switch, the other switches of its group and the group's lamps. A switch with no group
 * flips nothing. */
void world_flip_switch(World *world, const Switch *flipped);

/* Sets each lamp's level and heading for tick number `tick`. */
void world_set_lamp_levels(World *world, uint32_t tick);

/* For a fresh world whose doors, push walls, panes and lamps have been set from a save: brings
 * cells, levels and previous positions into line. False if a push wall cannot be where it is said
 * to. */
bool world_resume(World *world, uint32_t tick);

/* Moves doors and push walls on by a tick, and sets the lamps' levels. */
void world_advance(World *world, uint32_t tick, WorldPace pace);

static inline void world_tick(World *world, uint32_t tick)
{
    world_advance(world, tick, (WorldPace){DOOR_TICKS, PUSH_WALL_CELL_TICKS});
}

#endif
