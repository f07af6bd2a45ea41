#include "highlights.h"

static const Ink INK_LINK = 0xFFFFE066u;

static void add(Highlights *highlights, Highlight item)
{
    if (highlights->count < MOST_HIGHLIGHTS)
        highlights->items[highlights->count++] = item;
}

static void add_rimmed(Highlights *highlights, CellRange box, Ink ink)
{
    add(highlights, (Highlight){box, ink, true, ""});
}

/* Joins a cell to the run before it, so that a long wall is one highlight. */
static void add_to_run(Highlights *highlights, Cell cell, Ink ink)
{
    Highlight *last = highlights->count > 0 ? &highlights->items[highlights->count - 1] : NULL;
    const CellRange one = {cell, cell};
    if (last && !last->has_rim &&
        cell_range_count(cell_range_union(last->box, one)) == cell_range_count(last->box) + 1)
        last->box = cell_range_union(last->box, one);
    else
        add(highlights, (Highlight){one, ink, false, ""});
}

static void add_shape(Highlights *highlights, const Workbench *bench)
{
    const Cell from = bench->anchor.cell, to = workbench_target(bench);
    const CellRange box = cell_range_between(from, to);
    if (bench->tool != TOOL_LINE) {
        add_rimmed(highlights, box, INK_ACCENT);
        if (bench->tool == TOOL_ROOM)
            add_rimmed(
                highlights,
                (CellRange){cell_add(box.first, (Cell){1, 1}), cell_add(box.last, (Cell){-1, -1})},
                INK_TEXT);
        return;
    }
    Region line = region_of_line(from, to);
    FOR_EACH_CELL (cell, line.box) {
        if (region_get(&line, cell))
            add_to_run(highlights, cell, INK_ACCENT);
    }
    region_free(&line);
}

static void add_clip(Highlights *highlights, const Workbench *bench)
{
    const Clip *clip = &bench->clip;
    const Cell shift = cell_subtract(cell_subtract(bench->aim.cell, bench->grip), clip->box.first);
    if (bench->gesture == GESTURE_MOVE)
        add_rimmed(highlights, clip->box, INK_FAINT);
    add_rimmed(highlights, cell_range_moved(clip->box, shift), INK_ACCENT);
    FOR_EACH_CELL (cell, clip->box) {
        const TileKind kind = source_kind(&clip->source, cell);
        if (kind != TILE_VOID && kind != TILE_FLOOR)
            add_to_run(highlights, cell_add(cell, shift), INK_ACCENT);
    }
}

/* The switches of a group, and what they work. */
static void add_group(Highlights *highlights, const Scene *scene, Cell cell)
{
    const uint8_t group = scene_tile_at(scene, cell.x, cell.y)->group;
    for (size_t i = 0; i < scene->thing_count && group != GROUP_NONE; i++) {
        const Cell other = thing_cell(&scene->things[i]);
        if (scene->things[i].tile->group == group)
            add_rimmed(highlights, (CellRange){other, other}, INK_LINK);
    }
}

static void add_waypoints(Highlights *highlights, const Scene *scene, Cell cell)
{
    const TileEnemy *enemy = &scene_tile_at(scene, cell.x, cell.y)->enemy;
    for (int32_t i = 0; i < enemy->patrol_length; i++) {
        Highlight item = {{enemy->patrol[i], enemy->patrol[i]}, INK_LINK, true, ""};
        snprintf(item.label, sizeof item.label, "%d", (uint8_t)(i + 1) % 100);
        add(highlights, item);
    }
}

void highlights_collect(Highlights *highlights, const Workbench *bench, const Preview *preview)
{
    highlights->count = 0;
    if (bench->has_selection)
        add_rimmed(highlights, workbench_subject(bench), INK_ACCENT);
    if (bench->gesture == GESTURE_SHAPE)
        add_shape(highlights, bench);
    if (bench->gesture == GESTURE_COPY || bench->gesture == GESTURE_MOVE)
        add_clip(highlights, bench);
    const Scene *scene = bench->source->scene;
    const Cell subject = bench->gesture >= GESTURE_PATROL ? bench->anchor.cell : bench->aim.cell;
    if (scene) {
        add_group(highlights, scene, subject);
        add_waypoints(highlights, scene, subject);
    }
    for (int32_t i = preview->fault_count - 1; i >= 0; i--) {
        const Fault *fault = &preview->faults[i];
        const Ink ink = fault->diagnostic->severity == SEVERITY_ERROR ? INK_DANGER : INK_CAUTION;
        if (fault->has_cell)
            add(highlights, (Highlight){{fault->cell, fault->cell}, ink, true, "!"});
    }
}
