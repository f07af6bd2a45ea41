/* The guided test's patterns, each above its question and answers. */
#include "checkup_state.h"

#include <math.h>

#include "cub3d/base/array.h"
#include "cub3d/base/numeric.h"
#include "cub3d/ui/shapes.h"

#define INK_BLACK 0xFF000000u
#define INK_WHITE 0xFFFFFFFFu
#define INK_RED 0xFFFF0000u
#define INK_GREEN 0xFF00FF00u
#define INK_BLUE 0xFF0000FFu
#define INK_YELLOW 0xFFFFFF00u

enum { PANEL_WIDTH = 440, ANSWER_HEIGHT = 32, GAP = 8, QUESTION_LINES = 2, EDGE_STEP_PERCENT = 5 };

static const TextStyle CENTRED = {TYPE_BODY, ALIGN_CENTRE, INK_TEXT};

static Box inset_by_percent(const Canvas *canvas, float percent)
{
    return box_inset(canvas_box(canvas), canvas->width * percent / 100,
                     canvas->height * percent / 100);
}

static void draw_frame(Canvas *canvas, Box box, float thickness, Ink ink)
{
    draw_shade(canvas, box_take_top(&box, thickness), ink);
    draw_shade(canvas, box_take_bottom(&box, thickness), ink);
    draw_shade(canvas, box_take_left(&box, thickness), ink);
    draw_shade(canvas, box_take_right(&box, thickness), ink);
}

static void draw_shape(const Checkup *checkup, Canvas *canvas, Box room)
{
    (void)checkup;
    const float side = min_f(room.width, room.height);
    const Box square = box_band(box_middle(room, side), side);
    const Point centre = box_centre(square);
    draw_frame(canvas, square, 1.5f, INK_FAINT);
    draw_arc(canvas, (Sector){centre, side / 2 - GAP, 0, 360}, 3, INK_TEXT);
    draw_pointer(canvas, (Sector){centre, side / 4, 0, 0}, INK_ACCENT);
}

/* The darkest and lightest steps merge if the screen expects another range of levels. */
static void draw_colors(const Checkup *checkup, Canvas *canvas, Box room)
{
    (void)checkup;
    static const struct {
        const char *name;
        Ink ink;
    } BARS[] = {{"Red", INK_RED}, {"Green", INK_GREEN}, {"Blue", INK_BLUE}};
    static const uint8_t GREYS[] = {0, 16, 48, 96, 144, 192, 235, 255};
    Box greys = box_take_bottom(&room, canvas_rows(canvas, room.height / 3));
    const Box whole = greys;
    for (int32_t i = 0; i < ARRAY_COUNT(GREYS); i++)
        draw_shade(canvas, box_take_left(&greys, whole.width / ARRAY_COUNT(GREYS)),
                   INK_BLACK | GREYS[i] * 0x010101u);
    draw_outline(canvas, whole, INK_FAINT);
    for (int32_t i = 0; i < ARRAY_COUNT(BARS); i++) {
        Box bar = box_take_left(&room, whole.width / ARRAY_COUNT(BARS));
        draw_text(canvas, box_take_bottom(&bar, 2 * CANVAS_LINE), CENTRED, BARS[i].name);
        draw_shade(canvas, bar, BARS[i].ink);
    }
}

/* In the order of the answers. */
static void draw_edges(const Checkup *checkup, Canvas *canvas, Box room)
{
    (void)checkup, (void)room;
    static const Ink INKS[] = {INK_WHITE, INK_GREEN, INK_YELLOW, INK_RED};
    for (int32_t i = 0; i < ARRAY_COUNT(INKS); i++)
        draw_frame(canvas, inset_by_percent(canvas, (float)(i * EDGE_STEP_PERCENT)), 3, INKS[i]);
}

static void draw_motion(const Checkup *checkup, Canvas *canvas, Box room)
{
    (void)room;
    const float crossing_seconds = 1.5f, width = canvas->width / 24;
    const float along = fabsf(fmodf(checkup->seconds / crossing_seconds + 1, 2) - 1);
    draw_shade(canvas, (Box){along * (canvas->width - width), 0, width, canvas->height}, INK_WHITE);
}

/* Waves with no side to them, which would put the answer into the listener's head. */
static void draw_tone(const Checkup *checkup, Canvas *canvas, Box room)
{
    enum { WAVES = 3 };
    const float spacing = min_f(room.width, room.height) / 2 / (WAVES + 1);
    draw_disc(canvas, box_centre(room), spacing / 3, INK_ACCENT);
    for (int32_t wave = 1; wave <= WAVES; wave++) {
        const Ink ink =
            (int32_t)(checkup->seconds * 2 * WAVES) % WAVES + 1 == wave ? INK_ACCENT : INK_TRACK;
        draw_arc(canvas, (Sector){box_centre(room), spacing * (float)wave, 90, 72}, 3, ink);
        draw_arc(canvas, (Sector){box_centre(room), spacing * (float)wave, 270, 72}, 3, ink);
    }
}

static void draw_reading(Canvas *canvas, Box *room, InputCode code, float amount)
{
    if (room->height < CANVAS_LINE)
        return;
    Box line = box_middle(box_take_top(room, CANVAS_LINE), min_f(room->width, PANEL_WIDTH * 0.7f));
    draw_text(canvas, box_take_left(&line, line.width / 2),
              (TextStyle){TYPE_BODY, ALIGN_LEFT, INK_TEXT}, input_code_name(code).text);
    draw_meter(canvas, line, amount, INK_ACCENT);
}

static void draw_controls(const Checkup *checkup, Canvas *canvas, Box room)
{
    box_take_top(&room, CANVAS_LINE);
    for (int32_t code = INPUT_NONE + 1; code < INPUT_HALF_AXIS; code++) {
        if (checkup->is_held[code] || code == (int32_t)checkup->last_pressed)
            draw_reading(canvas, &room, (InputCode)code, checkup->is_held[code]);
    }
    for (int32_t axis = 0; axis < INPUT_AXIS_COUNT; axis++) {
        const float value = (float)checkup->axes[axis] / INPUT_AXIS_FULL;
        if (value != 0)
            draw_reading(canvas, &room,
                         value < 0 ? INPUT_AXIS_NEGATIVE(axis) : INPUT_AXIS_POSITIVE(axis),
                         fabsf(value));
    }
}

static void draw_answers(Checkup *checkup, Canvas *canvas, Box row)
{
    const StepInfo *info = &CHECKUP_STEPS[checkup->step];
    const int32_t count = answer_count(info);
    const float width = row.width / (float)max_i32(count, 1);
    for (int32_t i = 0; i < count; i++) {
        const Box whole = box_take_left(&row, width), box = box_inset(whole, GAP / 4.0f, 0);
        const bool is_selected = i == checkup->selected;
        draw_plate(canvas, box, is_selected ? INK_ACCENT : INK_TRACK);
        TextStyle style = {TYPE_BODY, ALIGN_CENTRE, is_selected ? INK_NIGHT : INK_TEXT};
        Box label = box;
        draw_text(canvas, box_take_bottom(&label, box.height * 0.6f), style,
                  info->answers[i].label);
        style.type = TYPE_LABEL;
        draw_format(canvas, label, style, "%d", (int)i + 1);
        checkup->answer_boxes[i] =
            (Box){whole.x / canvas->width, whole.y / canvas->height, whole.width / canvas->width,
                  whole.height / canvas->height};
    }
}

static void draw_panel(Checkup *checkup, Canvas *canvas, Box panel)
{
    const StepInfo *info = &CHECKUP_STEPS[checkup->step];
    draw_plate(canvas, panel, INK_NIGHT);
    panel = box_inset(panel, GAP, 0);
    Box line = box_take_top(&panel, CANVAS_LINE);
    draw_format(canvas, line, (TextStyle){TYPE_LABEL, ALIGN_LEFT, INK_ACCENT}, "%d of %d: %s",
                (int)checkup->step + 1, STEP_COUNT, info->topic);
    draw_text(canvas, line, (TextStyle){TYPE_LABEL, ALIGN_RIGHT, INK_FAINT}, "Esc ends");
    draw_paragraph(canvas, box_take_top(&panel, QUESTION_LINES * CANVAS_LINE),
                   (TextStyle){TYPE_STRONG, ALIGN_LEFT, INK_TEXT}, info->question);
    draw_answers(checkup, canvas, box_take_top(&panel, ANSWER_HEIGHT));
    draw_meter(canvas, panel, 1 - checkup->idle_seconds / PATIENCE_SECONDS, INK_FAINT);
}

static void draw_marker(Canvas *canvas, Point place, float radius)
{
    const Point at = {place.x * canvas->width, place.y * canvas->height};
    draw_arc(canvas, (Sector){at, radius, 0, 360}, 2, INK_CAUTION);
    draw_disc(canvas, at, 2, INK_CAUTION);
}

void checkup_draw(Checkup *checkup, Canvas *canvas, Rotation rotation)
{
    static void (*const PATTERNS[STEP_COUNT])(const Checkup *, Canvas *, Box) = {
        [STEP_SHAPE] = draw_shape,      [STEP_COLORS] = draw_colors, [STEP_EDGES] = draw_edges,
        [STEP_MOTION] = draw_motion,    [STEP_LEFT] = draw_tone,     [STEP_RIGHT] = draw_tone,
        [STEP_CONTROLS] = draw_controls};
    if (checkup_is_over(checkup))
        return;
    checkup->rotation = rotation;
    /* The question about the edges must be legible however much of them is hidden. */
    const float height = (QUESTION_LINES + 2) * CANVAS_LINE + ANSWER_HEIGHT;
    Box room =
        checkup->step == STEP_EDGES
            ? box_band(inset_by_percent(canvas, MOST_ANSWERS * EDGE_STEP_PERCENT - 3), height)
            : canvas_safe_box(canvas);
    room.y = canvas_rows(canvas, room.y);
    room = box_middle(room, min_f(room.width, PANEL_WIDTH));
    const Box panel = box_take_bottom(&room, height);
    box_take_bottom(&room, CANVAS_LINE);
    PATTERNS[checkup->step](checkup, canvas, room);
    draw_panel(checkup, canvas, panel);

    for (int32_t finger = 0; finger < INPUT_TOUCH_COUNT; finger++) {
        if (checkup->is_touching[finger])
            draw_marker(canvas, checkup->touches[finger], ANSWER_HEIGHT);
    }
    if (checkup->has_pointer)
        draw_marker(canvas, checkup->pointer, GAP);
}
