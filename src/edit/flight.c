#include "flight.h"

#include <math.h>

#include "cub3d/world/ray.h"
#include "preview.h"

/* In pairs of opposites. */
static const InputCode MOTION_KEYS[] = {
    INPUT_KEY_W, INPUT_KEY_S,     INPUT_KEY_D,    INPUT_KEY_A,  INPUT_KEY_E,
    INPUT_KEY_Q, INPUT_KEY_RIGHT, INPUT_KEY_LEFT, INPUT_KEY_UP, INPUT_KEY_DOWN};
enum { MOTION_AHEAD, MOTION_SIDEWAYS, MOTION_UPWARD, MOTION_TURN, MOTION_LOOK, MOTION_COUNT };

/* A key starts gently, so that a tap can aim. A terminal's key has no release, and makes a step. */
enum { TICKS_TO_FULL_SPEED = 18, TICKS_A_STEP = 3, MOST_PITCH = 60, REACH = 64 };
static const float CELLS_A_TICK = 0.08f, DEGREES_A_TICK = 2.5f, LEAST_SPEED = 0.25f;
static const float EYE_HEIGHT = 0.5f, CLEARANCE = 0.1f, BODY_RADIUS = 0.2f, HIGHEST_EYE = 9;

static Cell cell_at(float x, float y)
{
    return (Cell){(int32_t)floorf(x), (int32_t)floorf(y)};
}

void flight_start(Flight *flight, const Scene *scene, Cell cell)
{
    Cell stand = cell;
    scene_find_standing_room(scene, cell, &stand);
    Camera *camera = &flight->camera;
    camera->x = (float)stand.x + 0.5f;
    camera->y = (float)stand.y + 0.5f;
    camera->eye_height =
        height_to_float(scene_terrain_at(scene, stand.x, stand.y)->bottom) + EYE_HEIGHT;
    camera->pitch = 0;
    if (!cell_equal(stand, cell))
        camera->heading = atan2f((float)(cell.x - stand.x), (float)(stand.y - cell.y)) / radians(1);
    else if (cell_equal(cell, scene->spawn))
        camera->heading = angle_to_degrees(scene->heading);
    flight_settle(flight, scene);
}

void flight_turn(Flight *flight, float right_degrees, float up_degrees)
{
    Camera *camera = &flight->camera;
    camera->heading = fmodf(camera->heading + right_degrees + 360, 360);
    camera->pitch = clamp_f(camera->pitch + up_degrees, -MOST_PITCH, MOST_PITCH);
}

static bool is_solid(const Scene *scene, float x, float y)
{
    const Cell cell = cell_at(x, y);
    const Tile *tile = scene_tile_at(scene, cell.x, cell.y);
    const Terrain *terrain = scene_terrain_at(scene, cell.x, cell.y);
    return tile_is_wall(tile) || tile->kind == TILE_SECRET || terrain_headroom(terrain) < 2;
}

void flight_settle(Flight *flight, const Scene *scene)
{
    Camera *camera = &flight->camera;
    Cell cell = cell_at(camera->x, camera->y);
    if (is_solid(scene, camera->x, camera->y) && scene_find_standing_room(scene, cell, &cell)) {
        camera->x = (float)cell.x + 0.5f;
        camera->y = (float)cell.y + 0.5f;
    }
    const Terrain *terrain = scene_terrain_at(scene, cell.x, cell.y);
    const float top = min_f(height_to_float(terrain_overhead(terrain)), HIGHEST_EYE);
    camera->eye_height =
        clamp_f(camera->eye_height, height_to_float(terrain->bottom) + CLEARANCE, top - CLEARANCE);
}

static float amount_of(uint32_t keys, int32_t motion)
{
    return (float)(keys >> 2 * motion & 1) - (float)(keys >> (2 * motion + 1) & 1);
}

/* Slides along walls, passes through doors and panes, and climbs with the floor. */
static void fly(Flight *flight, const Scene *scene, uint32_t keys, float ticks)
{
    Camera *camera = &flight->camera;
    flight_turn(flight, amount_of(keys, MOTION_TURN) * DEGREES_A_TICK * ticks,
                amount_of(keys, MOTION_LOOK) * DEGREES_A_TICK * ticks * 2 / 3);
    const float ahead = amount_of(keys, MOTION_AHEAD) * CELLS_A_TICK * ticks;
    const float aside = amount_of(keys, MOTION_SIDEWAYS) * CELLS_A_TICK * ticks;
    const float sine = sinf(radians(camera->heading)), cosine = cosf(radians(camera->heading));
    const Point by = {sine * ahead + cosine * aside, sine * aside - cosine * ahead};
    if (!is_solid(scene, camera->x + by.x + copysignf(BODY_RADIUS, by.x), camera->y))
        camera->x += by.x;
    if (!is_solid(scene, camera->x, camera->y + by.y + copysignf(BODY_RADIUS, by.y)))
        camera->y += by.y;
    camera->eye_height += amount_of(keys, MOTION_UPWARD) * CELLS_A_TICK * ticks / 2;
    flight_settle(flight, scene);
}

bool flight_handle(Flight *flight, const Scene *scene, const EditInput *key)
{
    for (int32_t i = 0; i < 2 * MOTION_COUNT; i++) {
        const uint32_t bit = 1u << i;
        if (key->place != MOTION_KEYS[i] || (key->ctrl && key->kind == EDIT_KEY_DOWN))
            continue;
        if (key->kind == EDIT_KEY_UP) {
            flight->held &= ~bit;
        } else if (key->timed) {
            fly(flight, scene, bit, TICKS_A_STEP);
        } else {
            flight->held |= bit;
            flight->tapped |= bit;
        }
        return true;
    }
    return false;
}

bool flight_is_moving(const Flight *flight)
{
    return flight->held || flight->tapped || flight->held_ticks > 0;
}

void flight_tick(Flight *flight, const Scene *scene)
{
    const uint32_t keys = flight->held | flight->tapped;
    flight->tapped = 0;
    flight->held_ticks = keys ? min_i32(flight->held_ticks + 1, TICKS_TO_FULL_SPEED) : 0;
    fly(flight, scene, keys,
        lerp_f(LEAST_SPEED, 1, (float)flight->held_ticks / TICKS_TO_FULL_SPEED));
}

Lens lens_of(const Camera *camera, int32_t width, int32_t height)
{
    const float focal = (float)height * 2 / 3 / tanf(radians(camera->fov) / 2);
    return (Lens){*camera,
                  {sinf(radians(camera->heading)), -cosf(radians(camera->heading))},
                  focal,
                  (float)width / 2,
                  (float)height / 2 + focal * tanf(radians(camera->pitch))};
}

/* The first thing that a ray passes through the middle of. */
typedef struct {
    const World *world;
    const Ray *ray;
    bool is_found;
    Cell cell;
    Fixed distance;
} ThingSearch;

static void look_for_thing(void *context, Cell cell)
{
    ThingSearch *search = context;
    const Ray *ray = search->ray;
    const Tile *tile = scene_tile_at(search->world->scene, cell.x, cell.y);
    if (search->is_found || tile->kind < TILE_LIGHT || tile->kind > TILE_ENEMY ||
        cell_equal(cell, cell_of(ray->origin)))
        return;
    const Vec2 way = vec2_sub(cell_centre(cell), ray->origin);
    const Fixed distance = (Fixed)(vec2_dot(way, ray->direction) * FIXED_ONE /
                                   vec2_dot(ray->direction, ray->direction));
    const Fixed z = ray->z + fixed_mul(ray->slope, distance);
    const bool hangs = tile->kind == TILE_LIGHT
                           ? tile->light.fixture != FIXTURE_STANDING &&
                                 !scene_has_sky_at(search->world->scene, cell.x, cell.y)
                           : tile->prop.hang;
    const bool is_tall = !hangs && (tile->kind <= TILE_PROP || tile->kind == TILE_ENEMY);
    const Fixed depth =
        hangs ? world_ceiling(search->world, cell) - z : z - world_floor(search->world, cell);
    search->is_found =
        depth < (is_tall ? FIXED(0.8) : FIXED(0.4)) &&
        vec2_length(vec2_sub(vec2_scale(ray->direction, distance), way)) < PROP_RADIUS;
    search->cell = cell;
    search->distance = distance;
}

static Fixed to_fixed(float value)
{
    return (Fixed)lrintf(value * FIXED_ONE);
}

Aim lens_aim(const Lens *lens, const World *world, Point pixel)
{
    const float right = (pixel.x - lens->centre) / lens->focal;
    const Ray ray = {.origin = {to_fixed(lens->camera.x), to_fixed(lens->camera.y)},
                     .direction = {to_fixed(lens->forward.x - lens->forward.y * right),
                                   to_fixed(lens->forward.y + lens->forward.x * right)},
                     .limit = fixed_from_int(REACH),
                     .fraction = FIXED_ONE,
                     .mask = RAY_BODY,
                     .z = to_fixed(lens->camera.eye_height),
                     .slope = to_fixed((lens->horizon - pixel.y) / lens->focal)};
    ThingSearch search = {.world = world, .ray = &ray};
    const RayHit hit = ray_trace(world, &ray, look_for_thing, &search);
    if (search.is_found && search.distance <= hit.distance)
        return (Aim){.cell = search.cell, .part = PART_THING, .is_in_flight = true};
    Aim aim = {hit.cell, PART_WALL, true, hit.looking};
    if (hit.target == RAY_NOTHING) /* the sky over one's head */
        aim = (Aim){.cell = cell_of(ray.origin), .part = PART_CEILING, .is_in_flight = true};
    else if (hit.target == RAY_FLOOR || hit.target == RAY_CEILING)
        aim.part = hit.target == RAY_FLOOR ? PART_FLOOR : PART_CEILING;
    else if (hit.target == RAY_STEP)
        aim.part = hit.z <= world_floor(world, hit.cell) ? PART_STEP : PART_LINTEL;
    else if (hit.target == RAY_PROP)
        aim.part = PART_THING;
    return aim;
}
