#include "sheets.h"

#include <math.h>

#include "materials.h"
#include "texture_levels.h"

/* A ray that passes this close to the corner of a block meets it, whatever the rounding. */
static const float CORNER_SLACK = 1.0f / 4096;
/* A pane up to this tall shows its picture once. A taller one repeats it, unless it has a size. */
enum { TALLEST_FITTED_PANE = HEIGHT_ONE * 3 / 2 };
enum { MISSED = AXIS_COUNT };

static Fixed coordinate(Vec2 point, Axis axis)
{
    return axis == AXIS_X ? point.x : point.y;
}

/* From the eye to a point, along an axis in the way that the bundle goes. */
static float gap_to(const Tracer *tracer, const Bundle *bundle, Vec2 point, Axis axis)
{
    return fixed_to_float(coordinate(vec2_sub(point, tracer->frame->origin), axis) *
                          bundle->step[axis]);
}

/* Each outcome is the Axis that a ray's face lies across, or MISSED. Returns the first. */
static int32_t keep_alike(Tracer *tracer, Bundle *bundle, const int32_t outcomes[GROUP])
{
    int32_t column = bundle->first + 1;
    while (column < bundle->end && outcomes[column] == outcomes[bundle->first])
        column++;
    if (column < bundle->end)
        bundle_split(tracer, bundle, column);
    bundle->is_before_sheet = false;
    return outcomes[bundle->first];
}

/* A sheet across the middle of the cell, whose first part, up to `open`, is missing. */
static bool cross_sheet(Crossing *crossing, Tracer *tracer, Bundle *bundle, DoorAxis lie,
                        float open)
{
    const Axis axis = lie == DOOR_ALONG_X ? AXIS_Y : AXIS_X;
    const Vec2 centre = cell_centre(bundle->cell);
    const float gap = gap_to(tracer, bundle, centre, axis);
    const float eye =
        0.5f + fixed_to_float(coordinate(vec2_sub(tracer->frame->origin, centre), !axis));
    int32_t outcomes[GROUP];
    for (int32_t i = 0; i < GROUP; i++) {
        const float along = eye + gap * tracer->depth_of_gap[axis][i] * tracer->ray[!axis][i];
        /* Where it joins the next cell's sheet, rounding must not let a ray through. */
        const bool hits = gap >= 0 && along >= open - CORNER_SLACK && along < 1 + CORNER_SLACK;
        outcomes[i] = hits && open < 1 ? (int32_t)axis : MISSED;
    }
    if (keep_alike(tracer, bundle, outcomes) == MISSED)
        return false;
    crossing_at(crossing, tracer, axis, gap);
    return true;
}

static Upright filling(const Tracer *tracer, Cell cell, const Texture *texture)
{
    const Terrain *terrain = scene_terrain_at(tracer->frame->view->world->scene, cell.x, cell.y);
    return (Upright){texture,
                     terrain->bottom,
                     terrain->top,
                     terrain->bottom,
                     max_i32(terrain->top - terrain->bottom, 1),
                     .seen_from = cell};
}

static void meet_solid(Tracer *tracer, Bundle *bundle, const Crossing *crossing,
                       const Upright *face)
{
    bundle_end_floor(tracer, bundle, crossing);
    bundle_end_ceiling(tracer, bundle, crossing);
    bundle_meet_standing(tracer, bundle, crossing, face);
    bundle_end_opening(tracer, bundle, crossing);
}

static void meet_leaf(Tracer *tracer, Bundle *bundle)
{
    const View *view = tracer->frame->view;
    const Door *door = bundle->door;
    const float open = fixed_to_float(
        between_ticks(door->previous_open, door->open, (Fixed)(view->tick_fraction * FIXED_ONE)));
    Crossing crossing;
    if (!cross_sheet(&crossing, tracer, bundle, door->axis, open))
        return;
    Upright leaf = filling(tracer, bundle->cell, texture_of_door(view, door->tile));
    leaf.texture = texture_or_wall(view, leaf.texture, bundle_looking(bundle, crossing.axis));
    leaf.slide = open;
    meet_solid(tracer, bundle, &crossing, &leaf);
}

static void meet_pane(Tracer *tracer, Bundle *bundle, const Pane *pane)
{
    Crossing crossing;
    if (!cross_sheet(&crossing, tracer, bundle, pane->axis, 0))
        return;
    Upright face = filling(tracer, bundle->cell, texture_of_pane(tracer->frame->view, pane));
    if (!face.texture)
        return;
    if (pane->tile->pane.size > 0) {
        face.picture_height = fixed_floor(pane->tile->pane.size * HEIGHT_ONE + FIXED_HALF);
        face.high = min_i32(face.low + face.picture_height, bundle->ceiling.height);
    } else if (face.picture_height > TALLEST_FITTED_PANE) {
        face.picture_height = HEIGHT_ONE;
    }
    /* Most of a railing's picture is the air above it. */
    const float inked = ceilf((float)face.picture_height * face.texture->inked_height);
    if (face.high <= face.low + face.picture_height)
        face.high = min_i32(face.high, face.low + (int32_t)inked);
    bundle_meet_pane(tracer, bundle, &crossing, &face);
}

static void meet_block(Tracer *tracer, Bundle *bundle, const PushWall *block)
{
    const View *view = tracer->frame->view;
    const Vec2 corner = push_wall_corner(block, (Fixed)(view->tick_fraction * FIXED_ONE));
    const Vec2 centre = vec2_add(corner, (Vec2){FIXED_HALF, FIXED_HALF});
    const float gaps[] = {gap_to(tracer, bundle, centre, AXIS_X) - 0.5f,
                          gap_to(tracer, bundle, centre, AXIS_Y) - 0.5f};
    /* A ray enters the block by the face whose line it crosses last. */
    int32_t outcomes[GROUP];
    for (int32_t i = 0; i < GROUP; i++) {
        const float per_x = tracer->depth_of_gap[AXIS_X][i],
                    per_y = tracer->depth_of_gap[AXIS_Y][i];
        const float in_x = gaps[AXIS_X] * per_x, in_y = gaps[AXIS_Y] * per_y;
        const float out = min_f((gaps[AXIS_X] + 1 + CORNER_SLACK) * per_x,
                                (gaps[AXIS_Y] + 1 + CORNER_SLACK) * per_y);
        const float in = max_f(in_x, in_y);
        outcomes[i] = in < 0 || in > out ? MISSED : in_x > in_y ? AXIS_X : AXIS_Y;
    }
    const int32_t axis = keep_alike(tracer, bundle, outcomes);
    if (axis == MISSED)
        return;

    Crossing crossing;
    crossing_at(&crossing, tracer, (Axis)axis, gaps[axis]);
    const Face looking = bundle_looking(bundle, (Axis)axis);
    const Vec2 back = cell_centre(cell_step((Cell){0, 0}, looking, -1));
    const Fixed just_outside = FIXED_HALF + 1;
    const Cell from = cell_of((Vec2){centre.x + fixed_floor(back.x) * just_outside,
                                     centre.y + fixed_floor(back.y) * just_outside});
    Upright face = filling(tracer, bundle->cell, texture_of_tile(view, block->tile, looking));
    face.picture_bottom = 0;
    face.picture_height = HEIGHT_ONE;
    face.seen_from = from;
    face.slide = fixed_to_float(coordinate(vec2_sub(centre, cell_centre(from)), !axis));
    meet_solid(tracer, bundle, &crossing, &face);
}

void sheets_meet(Tracer *tracer, Bundle *bundle)
{
    const World *world = tracer->frame->view->world;
    const Cell cell = bundle->cell;
    if (bundle->door)
        meet_leaf(tracer, bundle);
    else if (world_cell(world, cell.x, cell.y) == CELL_SECRET)
        meet_block(tracer, bundle, &world->push_walls[world_push_wall_at(world, cell.x, cell.y)]);
    else
        meet_pane(tracer, bundle, &world->panes[world_pane_at(world, cell.x, cell.y)]);
}
