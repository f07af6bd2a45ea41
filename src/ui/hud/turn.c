#include "cub3d/ui/turn.h"

#include "../draw/layout.h"
#include "cub3d/ui/shapes.h"

#include <inttypes.h>

enum {
    SCORE_WIDTH = 9 * CANVAS_COLUMN,
    LIVES_WIDTH = 6 * CANVAS_COLUMN,
    TIME_WIDTH = 7 * CANVAS_COLUMN,
    PANEL_WIDTH = SCORE_WIDTH + LIVES_WIDTH + TIME_WIDTH,
    SIDE_GAUGES_WIDTH = 24 * CANVAS_COLUMN, /* with their fading tails */
    HURRY_SECONDS = 30,
    SECONDS_A_MINUTE = 60,
};

/* Draws the label, and returns the room for the figure beneath it. */
static Box take_gauge(Canvas *canvas, Box *panel, float width, const char *label)
{
    Box gauge = box_take_left(panel, width);
    draw_text(canvas, box_take_top(&gauge, CANVAS_LINE),
              (TextStyle){TYPE_LABEL, ALIGN_CENTRE, INK_MUTED}, label);
    return gauge;
}

static TextStyle figure(bool is_short)
{
    return (TextStyle){TYPE_FIGURE, ALIGN_CENTRE, is_short ? INK_DANGER : INK_TEXT};
}

void turn_draw_gauges(Canvas *canvas, const TurnGauges *gauges)
{
    const int32_t seconds = gauges->seconds_left;
    Box room = canvas_safe_box(canvas);
    if (room.width < PANEL_WIDTH + 2 * SIDE_GAUGES_WIDTH)
        box_take_bottom(&room, layout_gauges(canvas).height + layout_gap(canvas));
    Box panel = box_middle(box_take_bottom(&room, CANVAS_LINE + canvas_rows(canvas, HUD_ROW)),
                           PANEL_WIDTH - (seconds < 0 ? TIME_WIDTH : 0));
    draw_banner(canvas, panel, ALIGN_CENTRE, INK_PLATE, 0);
    draw_format(canvas, take_gauge(canvas, &panel, SCORE_WIDTH, "Score"), figure(false), "%" PRId32,
                gauges->points);
    draw_format(canvas, take_gauge(canvas, &panel, LIVES_WIDTH, "Lives"),
                figure(gauges->lives <= 1), "%" PRId32, gauges->lives);
    if (seconds >= 0)
        draw_format(canvas, take_gauge(canvas, &panel, TIME_WIDTH, "Time"),
                    figure(seconds <= HURRY_SECONDS), "%" PRId32 ":%02" PRId32,
                    seconds / SECONDS_A_MINUTE, seconds % SECONDS_A_MINUTE);
}

void turn_draw_countdown(Canvas *canvas, int32_t seconds)
{
    char text[64];
    snprintf(text, sizeof text, "Still there? The game ends in %" PRId32, seconds);
    Box line = canvas_safe_box(canvas);
    line.y = canvas_rows(canvas, canvas->height * 0.62f);
    line.height = canvas_rows(canvas, 30);
    line = box_middle(
        line, min_f(text_width(canvas, TYPE_SUBHEADING, text) + 4 * CANVAS_COLUMN, line.width));
    draw_banner(canvas, line, ALIGN_CENTRE, INK_NIGHT, 0);
    draw_text(canvas, line, (TextStyle){TYPE_SUBHEADING, ALIGN_CENTRE, INK_CAUTION}, text);
}
