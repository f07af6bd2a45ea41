/* A touchscreen's buttons and stick, over play. */
#include "cub3d/ui/hud.h"

#include "cub3d/base/numeric.h"
#include "cub3d/ui/shapes.h"

#include <math.h>

static Point to_canvas(const Canvas *canvas, TouchSpot spot)
{
    return (Point){spot.x * canvas->width, spot.y * canvas->height};
}

static void draw_dial(Canvas *canvas, Point centre, float radius, Ink face, Ink rim)
{
    draw_disc(canvas, centre, radius, face);
    draw_arc(canvas, (Sector){centre, radius, 0, 360}, 1, rim);
}

static void draw_stick(Canvas *canvas, const TouchControls *touch, float radius)
{
    Point centre = to_canvas(canvas, touch->stick), thumb = to_canvas(canvas, touch->thumb);
    float reach = hypotf(thumb.x - centre.x, thumb.y - centre.y);
    draw_dial(canvas, centre, radius, ink_fade(INK_PLATE, 0.5f), ink_fade(INK_TEXT, 0.4f));
    draw_dial(canvas, point_towards(centre, thumb, radius / max_f(reach, radius)), radius / 3,
              ink_fade(INK_ACCENT, 0.45f), INK_ACCENT);
}

void hud_draw_touch(Canvas *canvas, const TouchControls *touch)
{
    float side = min_f(canvas->width, canvas->height), radius = side * TOUCH_BUTTON_RADIUS;
    for (int32_t i = 0; i < touch->button_count; i++) {
        const TouchButton *button = &touch->buttons[i];
        Point at = to_canvas(canvas, button->centre);
        Ink ink = button->is_on ? INK_ACCENT : INK_TEXT;
        draw_dial(canvas, at, radius, INK_PLATE, ink_fade(ink, button->is_on ? 1 : 0.4f));
        if (button->action == BIND_FIRE && !button->is_on)
            draw_dial(canvas, at, radius, ink_fade(INK_CAUTION, 0.25f), INK_CAUTION);
        draw_text(canvas, (Box){at.x - 2 * radius, at.y, 4 * radius, 0},
                  (TextStyle){TYPE_SMALL, ALIGN_CENTRE, ink}, button->label);
    }
    if (touch->is_walking)
        draw_stick(canvas, touch, side * TOUCH_STICK_RADIUS);
}
