/* The eight rays of a group set out as one bundle, which splits wherever the corner of something
 * lies between them. Near the eye, where surfaces are large, one walk so serves eight columns. */
#include "trace.h"

#include <math.h>

#include "group_rows.h"
#include "materials.h"
#include "sheets.h"
#include "walk.h"

static const float MIN_APPROACH = 1e-6f;
static const Plane SKY = {NULL, HEIGHT_SKY, PLANE_SKY};

/* The cell that a bundle has come to. */
typedef struct {
    CellKind kind;
    const Tile *tile;
    const Terrain *terrain;
} BundlePlace;

static inline BundlePlace place_at(const World *world, Cell cell)
{
    return (BundlePlace){world_cell(world, cell.x, cell.y),
                         scene_tile_at(world->scene, cell.x, cell.y),
                         scene_terrain_at(world->scene, cell.x, cell.y)};
}

static Plane floor_of(const View *view, BundlePlace place)
{
    return (Plane){texture_of_floor(view, place.tile, place.terrain), place.terrain->bottom,
                   PLANE_FLOOR};
}

static Plane ceiling_of(const View *view, const Terrain *terrain)
{
    return terrain->open_sky
               ? SKY
               : (Plane){view->materials[terrain->ceiling], terrain->top, PLANE_CEILING};
}

static Plane roof_of(const View *view, BundlePlace place)
{
    const Terrain *terrain = place.terrain;
    return (Plane){view->materials[place.kind == CELL_WALL ? terrain->floor : terrain->ceiling],
                   terrain->roof, PLANE_ROOF};
}

static inline void settle_in(Bundle *bundle, const World *world, BundlePlace place)
{
    const bool is_over = bundle->floor.kind == PLANE_ROOF;
    const Cell cell = bundle->cell;
    bundle->door = !is_over && place.kind == CELL_DOOR
                       ? &world->doors[world_door_at(world, cell.x, cell.y)]
                       : NULL;
    bundle->has_sheet = bundle->is_before_sheet =
        !is_over && (bundle->door || place.kind == CELL_SECRET || place.tile->kind == TILE_PANE);
}

static Upright face_between(const Bundle *bundle, Face looking, const Texture *texture, int32_t low,
                            int32_t high)
{
    return (Upright){texture, low,        high,
                     0,       HEIGHT_ONE, .seen_from = cell_step(bundle->cell, looking, -1)};
}

/* A jamb or a panel stands on the floor before it, with the plain wall above. */
static void meet_wall(Tracer *tracer, Bundle *bundle, const Crossing *crossing, BundlePlace place,
                      int32_t high)
{
    const View *view = tracer->frame->view;
    const Face looking = bundle_looking(bundle, crossing->axis);
    const int32_t low = bundle->floor.height;
    Upright wall =
        face_between(bundle, looking, texture_of_tile(view, place.tile, looking), low, high);
    const Door *door = bundle->door;
    const Texture *fitting = NULL;
    int32_t fitting_height = HEIGHT_ONE;
    if (tile_is_switch(place.tile) || place.tile->alarm) {
        fitting = bundle->floor.kind == PLANE_FLOOR
                      ? texture_of_panel(view, place.tile, bundle->cell)
                      : NULL;
        wall.texture = texture_of_side(view, place.terrain, looking);
    }
    const Texture *jamb = door && (crossing->axis == AXIS_X) == (door->axis == DOOR_ALONG_X)
                              ? texture_of_jamb(view, door->tile)
                              : NULL;
    if (jamb) {
        fitting = jamb;
        fitting_height =
            scene_terrain_at(view->world->scene, door->cell.x, door->cell.y)->top - low;
    }
    if (fitting && fitting_height > 0) {
        wall.low = min_i32(low + fitting_height, high);
        bundle_meet_standing(
            tracer, bundle, crossing,
            &(Upright){fitting, low, wall.low, low, fitting_height, .seen_from = wall.seen_from});
    }
    bundle_meet_standing(tracer, bundle, crossing, &wall);
}

/* The upright faces between the bundle's planes and those of the next cell. */
static void meet_steps(Tracer *tracer, Bundle *bundle, const Crossing *crossing, BundlePlace place,
                       Plane floor, Plane ceiling)
{
    const View *view = tracer->frame->view;
    const Face looking = bundle_looking(bundle, crossing->axis);
    const Texture *side = texture_of_side(view, place.terrain, looking);
    if (floor.height > bundle->floor.height) {
        const Upright riser = face_between(bundle, looking, side, bundle->floor.height,
                                           min_i32(floor.height, bundle->ceiling.height));
        bundle_meet_standing(tracer, bundle, crossing, &riser);
    }
    if (ceiling.height >= bundle->ceiling.height)
        return;
    int32_t high = bundle->ceiling.height;
    if (bundle->ceiling.kind == PLANE_SKY) {
        high = (int32_t)place.terrain->roof;
        bundle_fork(tracer, bundle, crossing, roof_of(view, place));
    }
    const Upright lintel = face_between(bundle, looking, side, ceiling.height, high);
    bundle_meet_hanging(tracer, bundle, crossing, &lintel);
}

/* Seen from over a roof, a building is as solid as a wall. Returns whether any rows are left. */
static bool enter(Tracer *tracer, Bundle *bundle, Axis axis)
{
    const View *view = tracer->frame->view;
    const BundlePlace place = place_at(view->world, bundle->cell);
    const bool is_wall = place.kind == CELL_WALL;
    const bool is_solid = is_wall || (bundle->floor.kind == PLANE_ROOF && !place.terrain->open_sky);
    const bool is_outdoors = bundle->ceiling.kind == PLANE_SKY;
    const Plane floor = is_solid ? roof_of(view, place) : floor_of(view, place);
    const Plane ceiling = is_solid ? SKY : ceiling_of(view, place.terrain);
    const bool floor_ends = is_wall || !plane_equal(floor, bundle->floor);
    const bool ceiling_ends = !plane_equal(ceiling, bundle->ceiling);
    if (floor_ends || ceiling_ends) {
        const bool is_step =
            floor.height != bundle->floor.height || ceiling.height != bundle->ceiling.height;
        Crossing crossing;
        crossing_at(&crossing, tracer, axis, bundle->gap[axis] - 1);
        if (floor_ends || ceiling.height < bundle->floor.height)
            bundle_end_floor(tracer, bundle, &crossing);
        if (ceiling_ends)
            bundle_end_ceiling(tracer, bundle, &crossing);
        if (is_wall)
            meet_wall(tracer, bundle, &crossing, place,
                      is_outdoors ? floor.height : bundle->ceiling.height);
        else if (is_step)
            meet_steps(tracer, bundle, &crossing, place, floor, ceiling);
        const bool is_closed = rows_are_empty(&bundle->open);
        bundle->is_new |= is_closed;
        if (is_wall || is_step || is_closed)
            bundle_end_opening(tracer, bundle, &crossing);
        if (is_closed)
            return false;
        bundle->floor = floor;
        bundle->ceiling = ceiling;
    }
    settle_in(bundle, view->world, place);
    return true;
}

static bool has_left_the_map(const World *world, const Bundle *bundle)
{
    const Cell cell = bundle->cell;
    return (bundle->step[AXIS_X] > 0 ? cell.x >= world->width : cell.x < 0) ||
           (bundle->step[AXIS_Y] > 0 ? cell.y >= world->height : cell.y < 0);
}

static void follow(Tracer *tracer, Bundle *bundle)
{
    while (!tracer->is_full && !has_left_the_map(tracer->frame->view->world, bundle)) {
        if (bundle->is_before_sheet) {
            sheets_meet(tracer, bundle);
            if (rows_are_empty(&bundle->open))
                return;
            continue;
        }
        const Axis axis = bundle_walk(tracer, bundle);
        if (axis == AXIS_COUNT || tracer->is_full)
            break;
        if (!enter(tracer, bundle, axis))
            return;
    }
    bundle_finish(tracer, bundle);
}

/* What every bundle starts as, but for its columns and the way that they go. */
static Bundle bundle_at_eye(const Frame *frame)
{
    const View *view = frame->view;
    const Cell cell = cell_of(frame->origin);
    const BundlePlace place = place_at(view->world, cell);
    Bundle bundle = {
        .end = GROUP,
        .cell = cell,
        .floor = frame->is_over_roof ? roof_of(view, place) : floor_of(view, place),
        .ceiling = frame->is_over_roof ? SKY : ceiling_of(view, place.terrain),
    };
    for (int32_t i = 0; i < GROUP; i++)
        bundle.open.bottom[i] = (int16_t)frame->rows;
    bundle.opening.rows = bundle.open;
    settle_in(&bundle, view->world, place);
    return bundle;
}

static void aim_rays(Tracer *restrict tracer, const Frame *restrict frame)
{
    const float left = (float)(tracer->group * GROUP) + 0.5f - frame->centre;
    for (int32_t i = 0; i < GROUP; i++) {
        const float sideways = (left + (float)i) / frame->focal;
        tracer->ray[AXIS_X][i] = frame->forward_x - frame->forward_y * sideways;
        tracer->ray[AXIS_Y][i] = frame->forward_y + frame->forward_x * sideways;
    }
    for (Axis axis = 0; axis < AXIS_COUNT; axis++) {
        for (int32_t i = 0; i < GROUP; i++) {
            tracer->approach[axis][i] = max_f(fabsf(tracer->ray[axis][i]), MIN_APPROACH);
            tracer->depth_of_gap[axis][i] = 1 / tracer->approach[axis][i];
        }
    }
}

static bool go_the_same_way(const Tracer *tracer, int32_t a, int32_t b)
{
    return (tracer->ray[AXIS_X][a] < 0) == (tracer->ray[AXIS_X][b] < 0) &&
           (tracer->ray[AXIS_Y][a] < 0) == (tracer->ray[AXIS_Y][b] < 0);
}

static void set_out(Tracer *tracer, Bundle *bundle)
{
    if (!go_the_same_way(tracer, bundle->first, bundle->end - 1)) {
        int32_t column = bundle->first + 1;
        while (go_the_same_way(tracer, bundle->first, column))
            column++;
        bundle_split(tracer, bundle, column);
    }
    const Fixed eye[] = {tracer->frame->origin.x, tracer->frame->origin.y};
    for (Axis axis = 0; axis < AXIS_COUNT; axis++) {
        const float inside = fixed_to_float(eye[axis] & (FIXED_ONE - 1));
        const bool backward = tracer->ray[axis][bundle->first] < 0;
        bundle->step[axis] = backward ? -1 : 1;
        bundle->gap[axis] = backward ? inside : 1 - inside;
    }
}

void trace_groups(Tracer *tracer, Visible *visible, const Frame *frame, int32_t first, int32_t end)
{
    const Bundle at_eye = bundle_at_eye(frame);
    tracer->frame = frame;
    tracer->visible = visible;
    for (int32_t group = first; group < end; group++) {
        tracer->group = group;
        tracer->counts = (ListSizes){0};
        tracer->is_full = false;
        aim_rays(tracer, frame);
        for (Bundle bundle = at_eye;; bundle = tracer->waiting[--tracer->waiting_count]) {
            if (bundle.step[AXIS_X] == 0)
                set_out(tracer, &bundle);
            follow(tracer, &bundle);
            if (tracer->waiting_count == 0)
                break;
        }
        visible->counts[group] = tracer->counts;
        for (int32_t i = 0; i < tracer->counts.walls; i++)
            walls_set_up(&visible->walls[i * visible->groups + group], &tracer->pieces[i], frame);
    }
}
