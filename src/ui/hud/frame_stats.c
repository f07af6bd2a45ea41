/* The overlay of frame time and render scale. */
#include "cub3d/ui/hud.h"

#include "../draw/layout.h"

#include <inttypes.h>

enum { PANEL_WIDTH = 18 * CANVAS_COLUMN, GRAPH_HEIGHT = 24 };

void frame_stats_add(FrameStats *stats, float milliseconds)
{
    stats->times[stats->next] = milliseconds;
    stats->next = (stats->next + 1) % FRAME_HISTORY;
    stats->count = min_i32(stats->count + 1, FRAME_HISTORY);
}

/* Oldest on the left. A bar reaches the top when its frame took the whole budget. */
static void draw_graph(const FrameStats *stats, Canvas *canvas, Box graph)
{
    draw_trim(canvas, (Box){graph.x, graph.y, graph.width, 0.5f}, INK_TRACK);
    float step = graph.width / FRAME_HISTORY;
    for (int32_t age = 1; age <= stats->count; age++) {
        float share =
            stats->times[(stats->next + FRAME_HISTORY - age) % FRAME_HISTORY] / stats->budget;
        Box bar = box_take_right(&graph, step);
        bar.width /= 2;
        draw_trim(canvas, box_take_bottom(&bar, bar.height * min_f(share, 1)),
                  share > 1 ? INK_DANGER : INK_ACCENT);
    }
}

void frame_stats_draw(const FrameStats *stats, Canvas *canvas)
{
    float sum = 0, worst = 0;
    for (int32_t i = 0; i < stats->count; i++) {
        sum += stats->times[i];
        worst = max_f(worst, stats->times[i]);
    }
    bool has_graph = !canvas->grid && stats->budget > 0;
    Box minimap = layout_minimap(canvas);
    Box panel = {minimap.x + minimap.width - PANEL_WIDTH,
                 minimap.y + minimap.height + layout_gap(canvas), PANEL_WIDTH,
                 3 * CANVAS_LINE + (has_graph ? GRAPH_HEIGHT + CANVAS_COLUMN : 0)};
    draw_plate(canvas, panel, INK_PLATE);
    panel = box_inset(panel, CANVAS_COLUMN, 0);

    const TextStyle name = {TYPE_SMALL, ALIGN_LEFT, INK_MUTED};
    const TextStyle value = {TYPE_SMALL, ALIGN_RIGHT, INK_TEXT};
    Box row = box_take_top(&panel, CANVAS_LINE);
    draw_text(canvas, row, name, "Frame");
    draw_format(canvas, row, value, "%.2f ms", (double)sum / max_i32(stats->count, 1));
    row = box_take_top(&panel, CANVAS_LINE);
    draw_text(canvas, row, name, "Worst");
    draw_format(canvas, row, value, "%.2f ms", (double)worst);
    row = box_take_top(&panel, CANVAS_LINE);
    draw_format(canvas, row, name, "%" PRId32 "\u00d7%" PRId32, stats->width, stats->height);
    draw_format(canvas, row, value, "%" PRId32 "%%", stats->scale_percent);
    if (has_graph)
        draw_graph(stats, canvas, box_take_top(&panel, GRAPH_HEIGHT));
}
