#include "cub3d/ui/cursor.h"

#include "cub3d/ui/shapes.h"

bool cursor_follow(Cursor *cursor, const MenuInput *input)
{
    Cursor before = *cursor;
    MenuInputKind kind = input->kind;
    if (kind == MENU_POINTER || kind == MENU_DRAG)
        cursor->at = (Point){input->x, input->y};
    if (kind == MENU_POINTER && cursor->hovering)
        cursor->shown = true;
    if (kind == MENU_UP || kind == MENU_DOWN || kind == MENU_LEFT || kind == MENU_RIGHT)
        cursor->shown = false;
    cursor->hovering = kind == MENU_POINTER;
    bool moved = cursor->at.x != before.at.x || cursor->at.y != before.at.y;
    return cursor->shown != before.shown || (cursor->shown && moved);
}

void cursor_draw(const Cursor *cursor, Canvas *canvas)
{
    const float bearing = -30, size = 6.5f, rim = 2;
    if (!cursor->shown || canvas->grid)
        return;
    Point tip = {cursor->at.x * canvas->width, cursor->at.y * canvas->height};
    Point centre = point_at_bearing(tip, bearing, -size);
    draw_pointer(canvas, (Sector){centre, size + rim, bearing, 0}, INK_NIGHT);
    draw_pointer(canvas, (Sector){centre, size, bearing, 0}, INK_TEXT);
}
