#include "pad_picture.h"

#include "cub3d/base/array.h"
#include "cub3d/base/numeric.h"
#include "cub3d/ui/shapes.h"

/* The picture's own units, with the origin in its middle. */
enum { WIDTH = 120, HEIGHT = 76 };

#define INK_SHELL 0xFF16222Du
#define INK_UNKNOWN 0xFF2B3B48u

#define NEGATIVE(axis) INPUT_AXIS_NEGATIVE(INPUT_AXIS_##axis)
#define POSITIVE(axis) INPUT_AXIS_POSITIVE(INPUT_AXIS_##axis)

typedef enum { PART_ROUND, PART_FLAT, PART_ARROW } PartShape;

static const struct {
    InputCode code;
    PartShape shape;
    float x, y;
    float size, other; /* a radius; half the width and height; or a reach and a bearing */
} PARTS[] = {
    {POSITIVE(LEFT_TRIGGER), PART_FLAT, -34, -34, 7, 2.5f},
    {POSITIVE(RIGHT_TRIGGER), PART_FLAT, 34, -34, 7, 2.5f},
    {INPUT_PAD_LEFT_SHOULDER, PART_FLAT, -34, -28, 11, 1.8f},
    {INPUT_PAD_RIGHT_SHOULDER, PART_FLAT, 34, -28, 11, 1.8f},
    {INPUT_PAD_SELECT, PART_FLAT, -8, -13, 4, 1.6f},
    {INPUT_PAD_START, PART_FLAT, 8, -13, 4, 1.6f},
    {INPUT_PAD_UP, PART_FLAT, -37, -13, 2.8f, 3},
    {INPUT_PAD_DOWN, PART_FLAT, -37, -1, 2.8f, 3},
    {INPUT_PAD_LEFT, PART_FLAT, -43, -7, 3, 2.8f},
    {INPUT_PAD_RIGHT, PART_FLAT, -31, -7, 3, 2.8f},
    {INPUT_PAD_NORTH, PART_ROUND, 37, -15, 3.8f, 0},
    {INPUT_PAD_SOUTH, PART_ROUND, 37, 1, 3.8f, 0},
    {INPUT_PAD_WEST, PART_ROUND, 29, -7, 3.8f, 0},
    {INPUT_PAD_EAST, PART_ROUND, 45, -7, 3.8f, 0},
    {INPUT_PAD_LEFT_CLICK, PART_ROUND, -16, 9, 5.5f, 0},
    {INPUT_PAD_RIGHT_CLICK, PART_ROUND, 16, 9, 5.5f, 0},
    {NEGATIVE(LEFT_Y), PART_ARROW, -16, 9, 9, 0},
    {POSITIVE(LEFT_X), PART_ARROW, -16, 9, 9, 90},
    {POSITIVE(LEFT_Y), PART_ARROW, -16, 9, 9, 180},
    {NEGATIVE(LEFT_X), PART_ARROW, -16, 9, 9, 270},
    {NEGATIVE(RIGHT_Y), PART_ARROW, 16, 9, 9, 0},
    {POSITIVE(RIGHT_X), PART_ARROW, 16, 9, 9, 90},
    {POSITIVE(RIGHT_Y), PART_ARROW, 16, 9, 9, 180},
    {NEGATIVE(RIGHT_X), PART_ARROW, 16, 9, 9, 270},
};

static Box box_round(Point centre, float half_width, float half_height)
{
    return (Box){centre.x - half_width, centre.y - half_height, 2 * half_width, 2 * half_height};
}

static void draw_shell(Canvas *canvas, Point middle, float unit)
{
    draw_shade(canvas, box_round((Point){middle.x, middle.y - 1 * unit}, 36 * unit, 23 * unit),
               INK_SHELL);
    for (int32_t side = -1; side <= 1; side += 2) {
        const float out = (float)side * unit;
        draw_disc(canvas, (Point){middle.x + 36 * out, middle.y - 3 * unit}, 21 * unit, INK_SHELL);
        draw_disc(canvas, (Point){middle.x + 43 * out, middle.y + 23 * unit}, 14 * unit, INK_SHELL);
        draw_shade(
            canvas,
            box_round((Point){middle.x + 43 * out, middle.y + 10 * unit}, 14 * unit, 13 * unit),
            INK_SHELL);
    }
}

void pad_picture_draw(Canvas *canvas, Box box, const PadMapping *known, InputCode asked)
{
    const float unit = min_f(box.width / WIDTH, box.height / HEIGHT);
    const Point middle = box_centre(box);
    draw_shell(canvas, middle, unit);
    for (int32_t i = 0; i < ARRAY_COUNT(PARTS); i++) {
        const Point at = {middle.x + PARTS[i].x * unit, middle.y + PARTS[i].y * unit};
        const float size = PARTS[i].size * unit;
        const Ink ink = PARTS[i].code == asked                  ? INK_ACCENT
                        : pad_mapping_has(known, PARTS[i].code) ? INK_FAINT
                                                                : INK_UNKNOWN;
        if (PARTS[i].shape == PART_ROUND)
            draw_disc(canvas, at, size, ink);
        else if (PARTS[i].shape == PART_FLAT)
            draw_shade(canvas, box_round(at, size, PARTS[i].other * unit), ink);
        else
            draw_arc(canvas, (Sector){at, size, PARTS[i].other, 62}, 2.6f * unit, ink);
    }
}
