#include "status_line.h"

#include "meaning.h"
#include "things.h"

static const Ink INK_SOUND = 0xFF5CE08Au;

static void draw_verdict(Widgets *widgets, Box *row, const Preview *preview)
{
    const size_t errors = preview->diagnostics.totals[SEVERITY_ERROR];
    const size_t count = errors > 0 ? errors : preview->diagnostics.totals[SEVERITY_WARNING];
    char text[48] = "No faults";
    if (count > 0)
        snprintf(text, sizeof text, "%zu %s%s", count, errors > 0 ? "error" : "warning",
                 count == 1 ? "" : "s");
    Box place = box_take_right(row, text_width(widgets->canvas, TYPE_SMALL, text) + CANVAS_COLUMN);
    const Ink ink = errors > 0 ? INK_DANGER : count > 0 ? INK_CAUTION : INK_SOUND;
    draw_text(widgets->canvas, place, (TextStyle){TYPE_SMALL, ALIGN_LEFT, ink}, text);
    if (count == 0)
        return;
    const Shortcut key = command_shortcut(DO_NEXT_FAULT, false);
    widgets_add_hotspot(widgets, (Hotspot){.box = place, .key = key});
    place = box_take_right(row, widgets_button_width(widgets, key, "") + CANVAS_COLUMN);
    widgets_button(widgets, &place, key, "");
}

static void describe_heights(TextBuffer *out, const Source *source, Cell cell)
{
    const Terrain *terrain = scene_terrain_at(source->scene, cell.x, cell.y);
    const int32_t headroom = terrain_headroom(terrain);
    text_buffer_format(out, "   bottom %g", (double)height_to_float(terrain->bottom));
    if (terrain->open_sky)
        text_buffer_format(out, ", open sky");
    else
        text_buffer_format(out, ", top %g", (double)height_to_float(terrain->top));
    if (headroom < BODY_STANDING_HEADROOM)
        text_buffer_format(out, headroom < BODY_SNEAKING_HEADROOM ? ": too low to enter"
                                                                  : ": crawling only");
}

static void describe_cell(TextBuffer *out, const Workbench *bench)
{
    static const char *const PARTS[] = {[PART_CEILING] = "ceiling over ",
                                        [PART_STEP] = "step of ",
                                        [PART_LINTEL] = "lintel of ",
                                        [PART_THING] = NULL};
    const Source *source = bench->source;
    const Cell cell = bench->aim.cell;
    const TileKind kind = source_kind(source, cell);
    if (bench->has_selection || bench->gesture == GESTURE_SHAPE) {
        const CellRange box = bench->has_selection
                                  ? workbench_subject(bench)
                                  : cell_range_between(bench->anchor.cell, workbench_target(bench));
        text_buffer_format(out, "%d by %d   ", box.last.x - box.first.x + 1,
                           box.last.y - box.first.y + 1);
    }
    const bool is_spawn = symbol_is_spawn(source_symbol(source, cell));
    text_buffer_format(out, "%s%s", PARTS[bench->aim.part] ? PARTS[bench->aim.part] : "",
                       is_spawn ? "spawn" : tile_kind_name(kind));
    Span rest = meaning_settings(source_meaning(source, cell));
    for (WrittenSetting setting; kind != TILE_VOID && scene_next_setting(&rest, &setting);) {
        const bool is_path = span_split(setting.value, '/', &(Span){0}, &(Span){0});
        text_buffer_format(out, " %.*s%s%.*s", SPAN_ARGS(setting.name),
                           setting.value.length ? "=" : "",
                           SPAN_ARGS(is_path ? picture_short_name(setting.value) : setting.value));
    }
    if (kind > TILE_WALL && (source->scene->has_heights || bench->aim.is_in_flight))
        describe_heights(out, source, cell);
}

void status_line_draw(Widgets *widgets, Box row, const Viewport *viewport)
{
    Canvas *canvas = widgets->canvas;
    const Workbench *bench = viewport->bench;
    const EditorNotice *notice = bench->notice;
    const Fault *fault = preview_fault_at(&viewport->preview, bench->aim.cell);
    box_take_left(&row, CANVAS_COLUMN);
    TextStyle style = {TYPE_SMALL, ALIGN_LEFT, notice->is_trouble ? INK_CAUTION : INK_ACCENT};
    if (notice->text[0] == '\0' || text_width(canvas, TYPE_SMALL, notice->text) < row.width * 0.8f)
        draw_verdict(widgets, &row, &viewport->preview);
    if (notice->text[0] != '\0') {
        draw_text(canvas, row, style, notice->text);
        return;
    }
    style.ink = INK_FAINT;
    draw_format(canvas, box_take_left(&row, (canvas->grid ? 8 : 6) * CANVAS_COLUMN), style, "%d,%d",
                bench->aim.cell.x, bench->aim.cell.y);
    TextBuffer text = {0};
    if (fault)
        text_buffer_add(&text, span_of(fault->diagnostic->message));
    else
        describe_cell(&text, bench);
    style.ink = !fault                                          ? INK_TEXT
                : fault->diagnostic->severity == SEVERITY_ERROR ? INK_DANGER
                                                                : INK_CAUTION;
    draw_text(canvas, row, style, text_buffer_span(&text).start);
    text_buffer_free(&text);
}

static void draw_gesture_keys(Widgets *widgets, Box *row, const Workbench *bench)
{
    static const char *const ACTIONS[] = {
        [GESTURE_SHAPE] = "Finish here",
        [GESTURE_COPY] = "Put a copy here",
        [GESTURE_MOVE] = "Put it here",
        [GESTURE_PATROL] = "Add a waypoint here",
        [GESTURE_LINK] = "Link or unlink the lamp, door or exit here",
    };
    widgets_tip(widgets, row, "Space", ACTIONS[bench->gesture]);
    if (bench->gesture == GESTURE_PATROL)
        widgets_command(widgets, row, DO_CLEAR, "Take the last back");
    if (bench->gesture == GESTURE_SHAPE && bench->brush.kind == BRUSH_PICTURE &&
        bench->tool < TOOL_ROOM)
        widgets_command(widgets, row, DO_PAINT_CEILING, "On the ceiling");
    widgets_command(widgets, row, DO_CANCEL,
                    bench->gesture == GESTURE_SHAPE || bench->gesture == GESTURE_MOVE ? NULL
                                                                                      : "Done");
}

/* Both keys or neither. `raise` is followed by the command that lowers. */
static void draw_key_pair(Widgets *widgets, Box *row, EditCommand raise, const char *meaning)
{
    if (widgets_button_width(widgets, command_shortcut(raise, false), "") +
            widgets_button_width(widgets, command_shortcut(raise + 1, false), meaning) >
        row->width)
        return;
    widgets_command(widgets, row, raise, "");
    widgets_command(widgets, row, raise + 1, meaning);
}

static void draw_height_keys(Widgets *widgets, Box *row, const Workbench *bench)
{
    const bool is_room = bench->tool == TOOL_FILL && !bench->has_selection;
    if (bench->aim.is_in_flight) {
        draw_key_pair(widgets, row, DO_RAISE, is_room ? "Room's height" : "Height");
    } else {
        draw_key_pair(widgets, row, DO_RAISE, is_room ? "Room's floor" : "Floor");
        draw_key_pair(widgets, row, DO_RAISE_CEILING, is_room ? "Room's ceiling" : "Ceiling");
    }
}

static void draw_cell_keys(Widgets *widgets, Box *row, const Workbench *bench)
{
    static const char *const ACTIONS[TOOL_COUNT] = {"Paint",        "Start a line", "First corner",
                                                    "First corner", "Fill",         "First corner"};
    const Source *source = bench->source;
    const Cell cell = bench->aim.cell;
    const TileKind kind = source_kind(source, cell);
    widgets_tip(widgets, row, "Space", ACTIONS[bench->tool]);
    if (bench->brush.kind == BRUSH_PICTURE && !bench->aim.is_in_flight)
        widgets_command(widgets, row, DO_PAINT_CEILING, "On the ceiling");
    if (!source->scene || kind == TILE_VOID)
        return;
    widgets_command(widgets, row, DO_SETTINGS, NULL);
    if (kind == TILE_ENEMY || tile_is_switch(scene_tile_at(source->scene, cell.x, cell.y)))
        widgets_command(widgets, row, DO_CONNECT, kind == TILE_ENEMY ? "Patrol" : "Link");
    if (thing_can_turn(source, cell))
        widgets_command(widgets, row, DO_TURN, NULL);
    if (kind > TILE_FLOOR) {
        widgets_command(widgets, row, DO_MOVE, NULL);
        widgets_command(widgets, row, DO_CLEAR, NULL);
    }
    if (kind != TILE_WALL)
        draw_height_keys(widgets, row, bench);
    widgets_command(widgets, row, DO_PICK_UP, NULL);
}

void status_line_draw_keys(Widgets *widgets, Box row, const Viewport *viewport)
{
    const Workbench *bench = viewport->bench;
    const Scene *scene = bench->source->scene;
    box_take_left(&row, widgets_padding(widgets, 2));
    if (bench->gesture > GESTURE_STROKE) {
        draw_gesture_keys(widgets, &row, bench);
    } else if (bench->has_selection) {
        widgets_command(widgets, &row, DO_PAINT, NULL);
        widgets_command(widgets, &row, DO_MOVE, NULL);
        widgets_command(widgets, &row, DO_COPY, NULL);
        draw_height_keys(widgets, &row, bench);
        widgets_command(widgets, &row, DO_CLEAR, NULL);
        widgets_command(widgets, &row, DO_SETTINGS, NULL);
    } else {
        if (scene && scene->leak)
            widgets_command(widgets, &row, DO_CLOSE_MAP, "Wall in the leak");
        if (viewport->is_flying) {
            widgets_tip(widgets, &row, "WASD QE", "Fly");
            widgets_tip(widgets, &row, "Arrows", "Look");
        }
        draw_cell_keys(widgets, &row, bench);
        if (!viewport->is_flying)
            widgets_tip(widgets, &row, "Shift+arrows", "Select");
    }
}
