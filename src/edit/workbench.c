#include "workbench.h"

#include "catalogue.h"
#include "cells.h"
#include "cub3d/base/numeric.h"
#include "heights.h"
#include "meaning.h"
#include "revision.h"
#include "things.h"

enum { CURSOR_MARGIN = 64, FIRST_BRUSH = 1 };

static Aim aim_on_plan(const Source *source, Cell cell)
{
    const CellRange map = source->symbols.box;
    cell = (Cell){clamp_i32(cell.x, -CURSOR_MARGIN, map.last.x + CURSOR_MARGIN),
                  clamp_i32(cell.y, -CURSOR_MARGIN, map.last.y + CURSOR_MARGIN)};
    return (Aim){.cell = cell,
                 .part = kind_is_upright(source_kind(source, cell)) ? PART_WALL : PART_FLOOR};
}

void workbench_open(Workbench *bench, Source *source, EditorNotice *notice)
{
    const Scene *scene = source->scene;
    const Cell last = source->symbols.box.last;
    *bench = (Workbench){.source = source, .notice = notice};
    bench->aim = aim_on_plan(source, scene && scene->spawn.x >= 0 ? scene->spawn
                                                                  : (Cell){last.x / 2, last.y / 2});
    catalogue_quick_brush(&bench->brush, FIRST_BRUSH, source);
}

void workbench_close(Workbench *bench)
{
    brush_free(&bench->brush);
    clip_free(&bench->clip);
}

void workbench_follow_map(Workbench *bench)
{
    const Cell origin = document_origin(bench->source->document);
    const Cell shift = cell_subtract(origin, bench->origin);
    bench->origin = origin;
    bench->aim.cell = cell_add(bench->aim.cell, shift);
    bench->anchor.cell = cell_add(bench->anchor.cell, shift);
    bench->selected_from = cell_add(bench->selected_from, shift);
    bench->selected_to = cell_add(bench->selected_to, shift);
    if (!bench->aim.is_in_flight)
        bench->aim = aim_on_plan(bench->source, bench->aim.cell);
}

CellRange workbench_subject(const Workbench *bench)
{
    return bench->has_selection ? cell_range_between(bench->selected_from, bench->selected_to)
                                : (CellRange){bench->aim.cell, bench->aim.cell};
}

Cell workbench_target(const Workbench *bench)
{
    const bool paints = bench->gesture <= GESTURE_SHAPE && bench->tool < TOOL_ROOM;
    return paints ? brush_target(&bench->brush, bench->aim) : bench->aim.cell;
}

static void start_gesture(Workbench *bench, Gesture gesture)
{
    bench->gesture = gesture;
    bench->anchor = bench->aim;
    bench->has_changed = false;
    bench->waypoint_count = 0;
}

/* False, with a notice, if the edit was refused. */
static bool finish(Workbench *bench, Revision *revision)
{
    Error error;
    const RevisionResult result = revision_end(revision, &error);
    if (result == REVISION_FAILED)
        notice_complain(bench->notice, error.text);
    bench->has_changed |= result == REVISION_MADE;
    workbench_follow_map(bench);
    return result != REVISION_FAILED;
}

/* Frees the region. `from` is the aim that chooses the surface. */
static void paint(Workbench *bench, Region region, Aim from)
{
    const bool joins = bench->gesture == GESTURE_STROKE && bench->has_changed;
    Revision revision;
    revision_begin(&revision, bench->source, joins ? REVISION_JOINS : 0);
    const Cell at = bench->brush.kind == BRUSH_PICTURE ? from.cell : workbench_target(bench);
    brush_paint(&bench->brush, bench->source, &region, at, from.part);
    region_free(&region);
    if (finish(bench, &revision) && bench->brush.kind == BRUSH_SWITCH)
        start_gesture(bench, GESTURE_LINK);
}

static void make_room(Workbench *bench, CellRange box)
{
    const Span brush = text_buffer_span(&bench->brush.text);
    const bool is_wall = bench->brush.kind == BRUSH_TILE && meaning_kind(brush) == TILE_WALL;
    if (box.last.x - box.first.x < 2 || box.last.y - box.first.y < 2) {
        notice_complain(bench->notice, "a room takes at least 3 by 3 cells, with its walls");
        return;
    }
    Revision revision;
    revision_begin(&revision, bench->source, 0);
    cells_make_room(bench->source, box, is_wall ? brush : span_of("wall"));
    finish(bench, &revision);
}

static void finish_shape(Workbench *bench)
{
    const Cell from = bench->anchor.cell, to = workbench_target(bench);
    bench->gesture = GESTURE_NONE;
    if (bench->tool == TOOL_LINE) {
        paint(bench, region_of_line(from, to), bench->anchor);
    } else if (bench->tool == TOOL_RECTANGLE) {
        paint(bench, region_of_box(cell_range_between(from, to), 1), bench->anchor);
    } else if (bench->tool == TOOL_ROOM) {
        make_room(bench, cell_range_between(from, to));
    } else {
        bench->has_selection = true;
        bench->selected_from = from;
        bench->selected_to = to;
    }
}

/* `aim` is the cursor's, perhaps turned to another part of its cell. */
static void use_tool(Workbench *bench, Aim aim, bool is_held)
{
    const Cell target = workbench_target(bench);
    const bool keeps_to_a_cell =
        bench->brush.kind == BRUSH_SWITCH || bench->brush.kind == BRUSH_SPAWN;
    if (bench->has_selection && !is_held && !keeps_to_a_cell) {
        paint(bench, region_of_box(workbench_subject(bench), 1), aim);
        return;
    }
    bench->has_selection = false;
    if (bench->tool == TOOL_FILL && !keeps_to_a_cell) {
        if (source_kind(bench->source, aim.cell) == TILE_VOID)
            notice_complain(bench->notice, "the void has no end to fill up to");
        else
            paint(bench, brush_flood(&bench->brush, bench->source, aim), aim);
    } else if (bench->tool == TOOL_CELL || (keeps_to_a_cell && bench->tool != TOOL_SELECT)) {
        /* In flight, a wall that was just built would be aimed at next, and so on. */
        const bool strokes = is_held && (!aim.is_in_flight || bench->brush.kind == BRUSH_PICTURE);
        start_gesture(bench, strokes ? GESTURE_STROKE : GESTURE_NONE);
        bench->anchor = aim;
        paint(bench, region_of_line(target, target), aim);
    } else {
        start_gesture(bench, GESTURE_SHAPE);
        bench->anchor.part = aim.part;
        bench->anchor.cell = target;
    }
}

static void put_clip_down(Workbench *bench)
{
    const bool is_move = bench->gesture == GESTURE_MOVE;
    Revision revision;
    revision_begin(&revision, bench->source, 0);
    (is_move ? clip_move : clip_paste)(&bench->clip, bench->source,
                                       cell_subtract(bench->aim.cell, bench->grip));
    if (finish(bench, &revision) && is_move)
        bench->gesture = GESTURE_NONE;
}

/* The enemy comes back to where it started, so that one click makes a beat. */
static void write_patrol(Workbench *bench)
{
    bench->waypoints[bench->waypoint_count] = bench->anchor.cell;
    Revision revision;
    revision_begin(&revision, bench->source,
                   REVISION_REFUSES_ERRORS | (bench->has_changed ? REVISION_JOINS : 0));
    thing_set_patrol(bench->source, bench->anchor.cell, bench->waypoints,
                     bench->waypoint_count > 0 ? bench->waypoint_count + 1 : 0);
    if (!finish(bench, &revision) && bench->waypoint_count > 0)
        bench->waypoint_count--;
}

static void add_waypoint(Workbench *bench)
{
    const Cell cell = bench->aim.cell;
    const Scene *scene = bench->source->scene;
    if (cell_equal(cell, bench->anchor.cell) && bench->waypoint_count > 0) {
        bench->gesture = GESTURE_NONE;
    } else if (!scene || tile_blocks_the_way(scene_tile_at(scene, cell.x, cell.y))) {
        notice_complain(bench->notice, "a waypoint needs a cell where one can stand");
    } else if (bench->waypoint_count == TILE_MAX_WAYPOINTS - 1) {
        notice_complain(bench->notice, "the patrol has all the waypoints that it can take");
    } else if (!cell_equal(cell, bench->anchor.cell)) {
        bench->waypoints[bench->waypoint_count++] = cell;
        write_patrol(bench);
    }
}

static void link_target(Workbench *bench)
{
    Revision revision;
    revision_begin(&revision, bench->source, REVISION_REFUSES_ERRORS);
    thing_link(bench->source, bench->anchor.cell, bench->aim.cell);
    if (finish(bench, &revision)) {
        const Span group = meaning_value(source_meaning(bench->source, bench->aim.cell), "group");
        notice_say(bench->notice, group.length > 0 ? "linked" : "no longer linked");
    }
}

void workbench_press(Workbench *bench, bool is_held)
{
    if (bench->gesture == GESTURE_SHAPE)
        finish_shape(bench);
    else if (bench->gesture == GESTURE_COPY || bench->gesture == GESTURE_MOVE)
        put_clip_down(bench);
    else if (bench->gesture == GESTURE_PATROL)
        add_waypoint(bench);
    else if (bench->gesture == GESTURE_LINK)
        link_target(bench);
    else
        use_tool(bench, bench->aim, is_held);
}

void workbench_release(Workbench *bench, bool ends_shape)
{
    if (bench->gesture == GESTURE_STROKE)
        bench->gesture = GESTURE_NONE;
    else if (bench->gesture == GESTURE_SHAPE && ends_shape &&
             (bench->tool == TOOL_SELECT ||
              !cell_equal(bench->anchor.cell, workbench_target(bench))))
        finish_shape(bench);
}

void workbench_aim(Workbench *bench, Aim aim)
{
    const Aim before = bench->aim;
    bench->aim = aim;
    if (bench->gesture != GESTURE_STROKE || cell_equal(before.cell, aim.cell))
        return;
    if (bench->brush.kind != BRUSH_PICTURE || aim.part == bench->anchor.part)
        paint(bench, region_of_line(aim.is_in_flight ? aim.cell : before.cell, aim.cell), aim);
}

void workbench_aim_at_cell(Workbench *bench, Cell cell)
{
    workbench_aim(bench, aim_on_plan(bench->source, cell));
}

void workbench_step_to(Workbench *bench, Cell cell)
{
    bench->has_selection = false;
    workbench_aim_at_cell(bench, cell);
}

void workbench_select_to(Workbench *bench, Cell cell)
{
    if (!bench->has_selection || !cell_equal(bench->selected_to, bench->aim.cell))
        bench->selected_from = bench->aim.cell;
    workbench_aim_at_cell(bench, cell);
    bench->has_selection = bench->gesture == GESTURE_NONE;
    bench->selected_to = bench->aim.cell;
}

static void lift(Workbench *bench, Gesture gesture)
{
    Error error;
    if (!clip_take(&bench->clip, bench->source, workbench_subject(bench), &error)) {
        notice_complain(bench->notice, error.text);
        return;
    }
    const CellRange box = bench->clip.box;
    bench->grip = cell_range_holds(box, bench->aim.cell) ? cell_subtract(bench->aim.cell, box.first)
                                                         : (Cell){0, 0};
    bench->has_selection = false;
    start_gesture(bench, gesture);
}

static void start_connecting(Workbench *bench)
{
    const TileKind kind = source_kind(bench->source, bench->aim.cell);
    if (kind == TILE_ENEMY || kind == TILE_WALL)
        start_gesture(bench, kind == TILE_ENEMY ? GESTURE_PATROL : GESTURE_LINK);
    else
        notice_complain(bench->notice, "point at an enemy to lay its patrol, or at a switch");
}

/* The commands that are one revision of the selection or of the cell under the cursor. */
static void change_subject(Workbench *bench, EditCommand command)
{
    Source *source = bench->source;
    Revision revision;
    revision_begin(&revision, source, 0);
    if (command == DO_CLEAR) {
        cells_clear(source, workbench_subject(bench));
    } else if (command == DO_TURN) {
        thing_turn(source, bench->aim.cell);
    } else if (command == DO_CLOSE_MAP) {
        cells_close_map(source);
    } else {
        const bool is_ceiling = command >= DO_RAISE_CEILING || bench->aim.part == PART_CEILING ||
                                bench->aim.part == PART_LINTEL;
        Region region = bench->tool == TOOL_FILL && !bench->has_selection
                            ? heights_flood(source, bench->aim.cell, is_ceiling)
                            : region_of_box(workbench_subject(bench), 1);
        heights_raise(source, &region, is_ceiling,
                      command == DO_RAISE || command == DO_RAISE_CEILING ? 1 : -1);
        region_free(&region);
    }
    finish(bench, &revision);
}

static void step_history(Workbench *bench, bool is_undo)
{
    if (!(is_undo ? revision_undo : revision_redo)(bench->source))
        notice_say(bench->notice, is_undo ? "nothing to undo" : "nothing to redo");
    workbench_follow_map(bench);
}

/* Only a tool that paints with it can stay. */
static void suit_tool_to_brush(Workbench *bench)
{
    if (bench->tool >= TOOL_ROOM && bench->tool != TOOL_FILL) {
        bench->tool = TOOL_CELL;
        bench->gesture = GESTURE_NONE;
    }
    if (bench->gesture != GESTURE_SHAPE)
        bench->gesture = GESTURE_NONE;
}

void workbench_take_brush(Workbench *bench, const Brush *brush)
{
    brush_copy(&bench->brush, brush);
    suit_tool_to_brush(bench);
}

/* What a gesture makes of a command, if it has a use of its own for it. */
static bool obey_in_gesture(Workbench *bench, EditCommand command)
{
    const Gesture gesture = bench->gesture;
    if (command == DO_CANCEL || (command == DO_SETTINGS && gesture >= GESTURE_PATROL)) {
        bench->gesture = GESTURE_NONE;
    } else if (command == DO_SETTINGS) {
        workbench_press(bench, false);
    } else if (command == DO_CLEAR && gesture == GESTURE_PATROL) {
        bench->waypoint_count = max_i32(bench->waypoint_count - 1, 0);
        write_patrol(bench);
    } else if (command == DO_PAINT_CEILING && gesture == GESTURE_SHAPE) {
        bench->anchor.part = PART_CEILING;
        finish_shape(bench);
    } else {
        return false;
    }
    return true;
}

static void paint_ceiling(Workbench *bench)
{
    Aim aim = bench->aim;
    aim.part = PART_CEILING;
    if (bench->brush.kind == BRUSH_PICTURE)
        use_tool(bench, aim, false);
    else
        notice_complain(bench->notice, "take a picture from the palette first: B opens it");
}

static bool obey_at_rest(Workbench *bench, EditCommand command)
{
    switch (command) {
    case DO_UNDO:
    case DO_REDO:
        step_history(bench, command == DO_UNDO);
        return true;
    case DO_PICK_UP:
        brush_pick_up(&bench->brush, bench->source, bench->aim);
        notice_say(bench->notice, "picked up: %s", text_buffer_span(&bench->brush.name).start);
        return true;
    case DO_CONNECT:
        start_connecting(bench);
        return true;
    case DO_MOVE:
    case DO_COPY:
        lift(bench, command == DO_MOVE ? GESTURE_MOVE : GESTURE_COPY);
        return true;
    case DO_PASTE:
        if (clip_is_empty(&bench->clip))
            notice_complain(bench->notice, "nothing has been copied: Y copies");
        else
            start_gesture(bench, GESTURE_COPY);
        return true;
    case DO_PAINT_CEILING:
        paint_ceiling(bench);
        return true;
    case DO_CLEAR:
    case DO_TURN:
    case DO_CLOSE_MAP:
    case DO_RAISE:
    case DO_LOWER:
    case DO_RAISE_CEILING:
    case DO_LOWER_CEILING:
        change_subject(bench, command);
        return true;
    default:
        return false;
    }
}

static bool is_about_the_view(EditCommand command)
{
    return command == DO_ZOOM_IN || command == DO_ZOOM_OUT || command == DO_SWITCH_VIEW ||
           command == DO_WORK_LIGHT || command == DO_NOTHING;
}

bool workbench_obey(Workbench *bench, EditCommand command)
{
    if (is_about_the_view(command))
        return false;
    if (command >= DO_BRUSH) {
        catalogue_quick_brush(&bench->brush, (int32_t)(command - DO_BRUSH), bench->source);
        suit_tool_to_brush(bench);
        return true;
    }
    if (bench->gesture != GESTURE_NONE && obey_in_gesture(bench, command))
        return true;
    /* A shape that is being selected serves as it stands. */
    if (bench->gesture == GESTURE_SHAPE && bench->tool == TOOL_SELECT)
        finish_shape(bench);
    bench->gesture = GESTURE_NONE;
    if (command >= DO_TOOL || (command == DO_CANCEL && bench->has_selection)) {
        bench->tool = command >= DO_TOOL ? (EditTool)(command - DO_TOOL) : bench->tool;
        bench->has_selection = false;
        return true;
    }
    return obey_at_rest(bench, command);
}
