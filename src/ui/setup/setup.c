#include "cub3d/ui/setup.h"

#include "cub3d/base/numeric.h"
#include "cub3d/game/game.h"
#include "cub3d/ui/shapes.h"
#include "pad_picture.h"

enum { WIDEST = 56 * CANVAS_COLUMN, TALLEST = 24 * CANVAS_LINE, CROSS_ARM = 18 };

static void draw_line(Canvas *canvas, Box box, Type type, Ink ink, const char *text)
{
    draw_text(canvas, box, (TextStyle){type, ALIGN_CENTRE, ink}, text);
}

static void draw_demand(Canvas *canvas, Box *room, const char *heading, const char *detail, Ink ink)
{
    draw_line(canvas, box_take_top(room, 2 * CANVAS_LINE),
              fitting_heading(canvas, heading, room->width), INK_TEXT, heading);
    draw_line(canvas, box_take_top(room, 1.5f * CANVAS_LINE), TYPE_BODY, ink, detail);
}

static void draw_question(Canvas *canvas, Box *room, const PadSetup *setup)
{
    const PadQuestion *question = pad_setup_question(setup);
    if (setup->stage == PAD_SETUP_CHOOSING)
        draw_demand(canvas, room, "Press a button", "on the controller to set up", INK_MUTED);
    else if (setup->stage == PAD_SETUP_SETTLING)
        draw_demand(canvas, room, "Let go", "of every button and stick", INK_MUTED);
    else if (setup->was_taken)
        draw_demand(canvas, room, question->deed, "That one is taken: choose another", INK_CAUTION);
    else
        draw_demand(canvas, room, question->deed, question->usual, INK_ACCENT);
}

static void draw_way_out(Canvas *canvas, Box line, const PadSetup *setup)
{
    const TextStyle style = {TYPE_SMALL, ALIGN_CENTRE, INK_MUTED};
    const int seconds = divide_up(setup->patience - setup->ticks, TICKS_PER_SECOND);
    if (setup->stage == PAD_SETUP_RELEASING)
        draw_text(canvas, line, style, "Now let go");
    else if (setup->stage == PAD_SETUP_ASKING && pad_setup_question(setup)->skip > 0)
        draw_format(canvas, line, style, "To skip, press Use or wait %d s", seconds);
    else if (setup->stage != PAD_SETUP_SETTLING)
        draw_format(canvas, line, style, "To change nothing, wait %d s", seconds);
}

void setup_draw_pad(Canvas *canvas, const PadSetup *setup, const char *name)
{
    draw_shade(canvas, canvas_box(canvas), INK_NIGHT);
    Box room = canvas_safe_box(canvas);
    room = box_band(box_middle(room, min_f(room.width, WIDEST)), min_f(room.height, TALLEST));
    draw_line(canvas, box_take_top(&room, CANVAS_LINE), TYPE_LABEL, INK_MUTED, "Controller set-up");
    draw_line(canvas, box_take_top(&room, CANVAS_LINE), TYPE_SMALL, INK_FAINT, name ? name : "");
    draw_way_out(canvas, box_take_bottom(&room, CANVAS_LINE), setup);
    draw_meter(canvas, box_middle(box_take_bottom(&room, 1.5f * CANVAS_LINE), room.width / 2),
               (float)setup->question / (float)pad_setup_question_count(), INK_ACCENT);
    Box words = box_take_bottom(&room, 4 * CANVAS_LINE);
    draw_question(canvas, &words, setup);
    pad_picture_draw(canvas, box_inset(room, 0, CANVAS_LINE), &setup->mapping,
                     setup->stage >= PAD_SETUP_ASKING ? pad_setup_question(setup)->code
                                                      : INPUT_NONE);
}

static void draw_cross(Canvas *canvas, Point at, bool is_pressed)
{
    draw_disc(canvas, at, CROSS_ARM + 6, ink_fade(INK_ACCENT, is_pressed ? 0.4f : 0.12f));
    draw_shade(canvas, (Box){at.x - CROSS_ARM, at.y - 1, 2 * CROSS_ARM, 2}, INK_ACCENT);
    draw_shade(canvas, (Box){at.x - 1, at.y - CROSS_ARM, 2, 2 * CROSS_ARM}, INK_ACCENT);
}

void setup_draw_touch(Canvas *canvas, const TouchSetup *setup, int32_t seconds_left)
{
    draw_shade(canvas, canvas_box(canvas), INK_NIGHT);
    for (int32_t i = 0; i <= setup->tapped; i++) {
        const TouchSpot cross = touch_setup_cross(i);
        const Point at = {cross.x * canvas->width, cross.y * canvas->height};
        if (i == setup->tapped)
            draw_cross(canvas, at, setup->samples > 0);
        else
            draw_disc(canvas, at, 4, INK_FAINT);
    }
    Box room = box_band(canvas_safe_box(canvas), 5 * CANVAS_LINE);
    char count[32];
    snprintf(count, sizeof count, "%d of %d", (int)setup->tapped + 1, TOUCH_CROSS_COUNT);
    const bool complains = setup->has_failed && setup->tapped == 0;
    draw_demand(canvas, &room, "Tap the crosses", complains ? "One was missed: once more" : count,
                complains ? INK_CAUTION : INK_ACCENT);
    draw_format(canvas, room, (TextStyle){TYPE_SMALL, ALIGN_CENTRE, INK_MUTED},
                "To change nothing, wait %d s", (int)seconds_left);
}
