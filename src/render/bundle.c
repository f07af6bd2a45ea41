#include "bundle.h"

#include <string.h>

#include "group_rows.h"

/* Nearer than this, a wall looks no larger. */
static const float MIN_DEPTH = 1.0f / 1024;
/* Keeps a ray that grazes a face from going on for ever. */
static const float MAX_DEPTH = 2 * SCENE_MAX_SIDE;

/* Room that is kept for every bundle to finish in. */
enum { SPARE_OPENINGS = MAX_WAITING_BUNDLES + GROUP + 4, SPARE_SPANS = 2 * SPARE_OPENINGS };

typedef struct {
    _Alignas(16) int16_t rows[GROUP];
} Edge;

void crossing_at(Crossing *restrict crossing, const Tracer *restrict tracer, Axis axis, float gap)
{
    const float focal = tracer->frame->focal;
    crossing->axis = axis;
    for (int32_t i = 0; i < GROUP; i++) {
        crossing->depth[i] = clamp_f(gap * tracer->depth_of_gap[axis][i], MIN_DEPTH, MAX_DEPTH);
        crossing->scale[i] = focal / crossing->depth[i];
    }
}

/* The first row below a height, kept among the open ones. It is counted up from the last row, as
 * the processor rounds towards zero. */
static inline Edge edge_at(const Frame *frame, const GroupRows *open, const float scale[GROUP],
                           int32_t height)
{
    const float rise = height_to_float(height) - frame->eye_height;
    const float last = (float)frame->rows;
    const float horizon = last + 0.5f - frame->horizon;
    Edge edge;
    for (int32_t i = 0; i < GROUP; i++) {
        const int16_t above_last = (int16_t)(int32_t)clamp_f(horizon + rise * scale[i], 0, last);
        const int16_t row = (int16_t)((int16_t)frame->rows - above_last);
        edge.rows[i] = min_row(max_row(row, open->top[i]), open->bottom[i]);
    }
    return edge;
}

static inline GroupRows take_below(GroupRows *open, Edge edge)
{
    GroupRows taken = *open;
    memcpy(taken.top, edge.rows, sizeof edge.rows);
    memcpy(open->bottom, edge.rows, sizeof edge.rows);
    return taken;
}

static inline GroupRows take_above(GroupRows *open, Edge edge)
{
    GroupRows taken = *open;
    memcpy(taken.bottom, edge.rows, sizeof edge.rows);
    memcpy(open->top, edge.rows, sizeof edge.rows);
    return taken;
}

/* Surfaces this close are drawn together: apart, they would share a square or a pair of rows. */
static bool rows_meet(Rows a, Rows b)
{
    return a.top <= b.bottom && b.top <= a.bottom;
}

/* Bundles that have split mostly go on to meet the same planes, whose spans are joined again. */
static void add_span(Tracer *tracer, Bundle *bundle, Plane plane, const GroupRows *rows)
{
    const Rows touched = rows_touched(rows);
    if (touched.bottom == 0)
        return;
    bundle->is_new = true;
    Visible *visible = tracer->visible;
    PlaneSpan *span = visible->spans + tracer->group;
    const int32_t count = tracer->counts.spans;
    for (int32_t i = 0; bundle->first > 0 && i < count; i++, span += visible->groups) {
        if (rows_meet(span->touched, touched) && plane_equal(span->plane, plane) &&
            rows_join(&span->rows, rows)) {
            span->touched = rows_around(span->touched, touched);
            return;
        }
    }
    visible->spans[count * visible->groups + tracer->group] = (PlaneSpan){*rows, plane, touched};
    tracer->is_full |= ++tracer->counts.spans >= visible->share.spans - SPARE_SPANS;
}

void bundle_end_floor(Tracer *tracer, Bundle *bundle, const Crossing *crossing)
{
    const Frame *frame = tracer->frame;
    if (height_to_float(bundle->floor.height) >= frame->eye_height)
        return;
    const GroupRows rows = take_below(
        &bundle->open, edge_at(frame, &bundle->open, crossing->scale, bundle->floor.height));
    add_span(tracer, bundle, bundle->floor, &rows);
}

void bundle_end_ceiling(Tracer *tracer, Bundle *bundle, const Crossing *crossing)
{
    const Frame *frame = tracer->frame;
    if (bundle->ceiling.kind == PLANE_SKY ||
        height_to_float(bundle->ceiling.height) <= frame->eye_height)
        return;
    const GroupRows rows = take_above(
        &bundle->open, edge_at(frame, &bundle->open, crossing->scale, bundle->ceiling.height));
    add_span(tracer, bundle, bundle->ceiling, &rows);
}

/* Of the heights `step` apart that include `origin`, the highest that is not above `height`. */
static int32_t round_down(int32_t height, int32_t origin, int32_t step)
{
    const int32_t over = (height - origin) % step;
    return height - (over < 0 ? over + step : over);
}

/* The part of a face that has one repeat of its picture and one tile of light. */
typedef struct {
    int32_t picture_bottom, storey_bottom;
    int32_t low, high;
} Course;

static inline Course course_at(const Upright *face, int32_t height)
{
    const int32_t picture = round_down(height, face->picture_bottom, face->picture_height);
    const int32_t storey = height & -HEIGHT_ONE;
    return (Course){
        picture, storey, max_i32(max_i32(picture, storey), face->low),
        min_i32(min_i32(picture + face->picture_height, storey + HEIGHT_ONE), face->high)};
}

static void describe_piece(WallPiece *restrict piece, const Tracer *restrict tracer, Face looking,
                           const Crossing *restrict crossing, const Upright *face, Course course)
{
    const Frame *frame = tracer->frame;
    const Axis axis = crossing->axis;
    const float eye =
        fixed_to_float(axis == AXIS_X ? frame->origin.y - face->seen_from.y * FIXED_ONE
                                      : frame->origin.x - face->seen_from.x * FIXED_ONE);
    const bool runs_rightward = looking == FACE_NORTH || looking == FACE_EAST;
    const float u_sign = runs_rightward ? 1 : -1;
    const float u_start = runs_rightward ? -face->slide : 1 + face->slide;
    const float picture_top =
        height_to_float(course.picture_bottom + face->picture_height) - frame->eye_height;
    const float picture_height = height_to_float(face->picture_height);
    const float storey_top = height_to_float(course.storey_bottom + HEIGHT_ONE) - frame->eye_height;
    const float *sideways = tracer->ray[!axis], *approach = tracer->approach[axis];
    for (int32_t i = 0; i < GROUP; i++) {
        const float along = eye + crossing->depth[i] * sideways[i];
        piece->depth[i] = crossing->depth[i];
        piece->scale[i] = crossing->scale[i];
        piece->approach[i] = approach[i];
        piece->u[i] = u_start + u_sign * along;
        piece->light_across[i] = along;
        piece->picture_top[i] = picture_top;
        piece->picture_height[i] = picture_height;
        piece->storey_top[i] = storey_top;
    }
    const Texture *texture = face->texture;
    const LightTile *tile = lightmap_face(frame->view->lightmap, face->seen_from, looking,
                                          course.storey_bottom / HEIGHT_ONE);
    for (int32_t i = 0; i < GROUP; i++) {
        piece->textures[i] = texture;
        piece->tiles[i] = tile;
    }
}

/* By bits, since a loop over a range would become ten calls of memcpy. */
static void copy_columns(WallPiece *restrict to, const WallPiece *restrict from, uint32_t columns)
{
    for (; columns; columns &= columns - 1) {
        const int32_t i = __builtin_ctz(columns);
        to->depth[i] = from->depth[i];
        to->scale[i] = from->scale[i];
        to->approach[i] = from->approach[i];
        to->u[i] = from->u[i];
        to->light_across[i] = from->light_across[i];
        to->picture_top[i] = from->picture_top[i];
        to->picture_height[i] = from->picture_height[i];
        to->storey_top[i] = from->storey_top[i];
        to->textures[i] = from->textures[i];
        to->tiles[i] = from->tiles[i];
    }
}

/* A piece that shows in some of the same rows, and has none of the bundle's columns; or NULL.
 * Bundles are followed from the left, so one that has the first column need not look. */
static WallPiece *piece_to_join(Tracer *tracer, uint32_t columns, Rows touched, int32_t panes)
{
    WallPiece *best = NULL;
    int32_t most = -1;
    for (int32_t i = 0; !(columns & 1) && i < tracer->counts.walls; i++) {
        WallPiece *piece = &tracer->pieces[i];
        const int32_t shared = min_i32(piece->touched.bottom, touched.bottom) -
                               max_i32(piece->touched.top, touched.top);
        if (!(piece->columns & columns) && piece->panes == panes && shared > most) {
            best = piece;
            most = shared;
        }
    }
    return best;
}

/* False if there is no room for it. */
static bool add_piece(Tracer *tracer, Bundle *bundle, const Crossing *crossing, const Upright *face,
                      Course course, const GroupRows *rows, int32_t panes)
{
    const Rows touched = rows_touched(rows);
    if (touched.bottom == 0)
        return true;
    bundle->is_new = true;
    const uint32_t columns = (1U << bundle->end) - (1U << bundle->first);
    const Face looking = bundle_looking(bundle, crossing->axis);
    WallPiece *piece = piece_to_join(tracer, columns, touched, panes);
    if (piece) {
        WallPiece added;
        describe_piece(&added, tracer, looking, crossing, face, course);
        copy_columns(piece, &added, columns);
        rows_join(&piece->rows, rows);
        piece->touched = rows_around(piece->touched, touched);
        piece->columns |= columns;
        piece->is_mixed = true;
        return true;
    }
    if (tracer->counts.walls == tracer->visible->share.walls) {
        tracer->is_full = true;
        return false;
    }
    piece = &tracer->pieces[tracer->counts.walls++];
    describe_piece(piece, tracer, looking, crossing, face, course);
    piece->rows = *rows;
    piece->touched = touched;
    piece->columns = columns;
    piece->panes = panes;
    piece->is_mixed = false;
    return true;
}

/* From the bottom up, out of the rows that are `open`. */
static inline void add_courses(Tracer *tracer, Bundle *bundle, const Crossing *crossing,
                               const Upright *face, GroupRows *open, int32_t panes)
{
    for (int32_t height = face->low; height < face->high;) {
        const Course course = course_at(face, height);
        GroupRows left = *open;
        const GroupRows rows =
            take_below(&left, edge_at(tracer->frame, open, crossing->scale, course.high));
        if (!add_piece(tracer, bundle, crossing, face, course, &rows, panes))
            return;
        *open = left;
        height = course.high;
    }
}

void bundle_meet_standing(Tracer *tracer, Bundle *bundle, const Crossing *crossing,
                          const Upright *face)
{
    add_courses(tracer, bundle, crossing, face, &bundle->open, 0);
}

void bundle_meet_hanging(Tracer *tracer, Bundle *bundle, const Crossing *crossing,
                         const Upright *face)
{
    for (int32_t height = face->high; height > face->low;) {
        const Course course = course_at(face, height - 1);
        GroupRows left = bundle->open;
        const GroupRows rows =
            take_above(&left, edge_at(tracer->frame, &bundle->open, crossing->scale, course.low));
        if (!add_piece(tracer, bundle, crossing, face, course, &rows, 0))
            return;
        bundle->open = left;
        height = course.low;
    }
}

static void add_opening(Tracer *tracer, const Bundle *bundle, const float far[GROUP])
{
    Visible *visible = tracer->visible;
    Opening *opening =
        &visible->openings[tracer->counts.openings * visible->groups + tracer->group];
    *opening = bundle->opening;
    memcpy(opening->far, far, sizeof opening->far);
    opening->floor = height_to_float(bundle->floor.height);
    opening->ceiling = height_to_float(bundle->ceiling.height);
    tracer->is_full |= ++tracer->counts.openings >= visible->share.openings - SPARE_OPENINGS;
}

void bundle_end_opening(Tracer *tracer, Bundle *bundle, const Crossing *crossing)
{
    if (!bundle->is_new)
        return;
    add_opening(tracer, bundle, crossing->depth);
    bundle->is_new = false;
    bundle->opening.rows = bundle->open;
    memcpy(bundle->opening.near, crossing->depth, sizeof crossing->depth);
}

void bundle_meet_pane(Tracer *tracer, Bundle *bundle, const Crossing *crossing, const Upright *face)
{
    if (bundle->opening.panes == MAX_PANES_DEEP)
        return;
    GroupRows rows = bundle->open;
    take_below(&rows, edge_at(tracer->frame, &rows, crossing->scale, face->low));
    const bool was_new = bundle->is_new;
    bundle->is_new = false;
    add_courses(tracer, bundle, crossing, face, &rows, bundle->opening.panes + 1);
    const bool shows = bundle->is_new;
    bundle->is_new |= was_new;
    bundle_end_opening(tracer, bundle, crossing);
    bundle->opening.panes += shows;
}

void bundle_finish(Tracer *tracer, Bundle *bundle)
{
    static const float AT_HORIZON[GROUP] = {0};
    static const float FOR_EVER[GROUP] = {1e9f, 1e9f, 1e9f, 1e9f, 1e9f, 1e9f, 1e9f, 1e9f};
    add_opening(tracer, bundle, FOR_EVER);
    const GroupRows below =
        take_below(&bundle->open, edge_at(tracer->frame, &bundle->open, AT_HORIZON, 0));
    add_span(tracer, bundle, bundle->floor, &below);
    add_span(tracer, bundle, bundle->ceiling, &bundle->open);
}

static void keep_columns(Bundle *bundle, int32_t first, int32_t end)
{
    bundle->first = first;
    bundle->end = end;
    rows_keep_columns(&bundle->open, first, end);
    rows_keep_columns(&bundle->opening.rows, first, end);
}

/* The copy that has been made in the next place waits there, unless that is the last. */
static void leave_waiting(Tracer *tracer)
{
    if (tracer->waiting_count < MAX_WAITING_BUNDLES - 1 && !tracer->is_full) {
        tracer->waiting_count++;
        return;
    }
    bundle_finish(tracer, &tracer->waiting[tracer->waiting_count]);
}

void bundle_split(Tracer *tracer, Bundle *bundle, int32_t column)
{
    Bundle *rest = &tracer->waiting[tracer->waiting_count];
    *rest = *bundle;
    keep_columns(rest, column, bundle->end);
    keep_columns(bundle, bundle->first, column);
    leave_waiting(tracer);
}

void bundle_fork(Tracer *tracer, Bundle *bundle, const Crossing *crossing, Plane roof)
{
    const GroupRows above = take_above(
        &bundle->open, edge_at(tracer->frame, &bundle->open, crossing->scale, roof.height));
    if (rows_are_empty(&above))
        return;
    bundle->is_new = true;
    Bundle *over = &tracer->waiting[tracer->waiting_count];
    *over = *bundle;
    over->floor = roof;
    over->door = NULL;
    over->has_sheet = over->is_before_sheet = over->is_new = false;
    over->open = over->opening.rows = above;
    memcpy(over->opening.near, crossing->depth, sizeof crossing->depth);
    leave_waiting(tracer);
}
