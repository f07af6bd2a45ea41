/* The frames round the two maps, and panning and zooming the full one. */
#include "cub3d/ui/maps.h"

#include "../draw/buttons.h"
#include "../draw/layout.h"
#include "cub3d/base/array.h"
#include "cub3d/ui/cursor.h"
#include "cub3d/ui/emblems.h"
#include "map_sheet.h"

#include <stdlib.h>

/* Canvas units to a cell. A terminal's pixel is eight, so it needs coarser steps. */
static const float ZOOMS[] = {3, 5, 8, 12, 18, 28};
static const float TERMINAL_ZOOMS[ARRAY_COUNT(ZOOMS)] = {8, 16, 24, 32, 48, 64};

enum { MINIMAP_CELLS = 15, PAN_UNITS = 48 };

/* On opening, the full map frames what has been seen this near, at a zoom in this range. */
enum { FRAMED_CELLS = 48, LEAST_FRAMED_ZOOM = 2, MOST_FRAMED_ZOOM = 4 };

typedef enum {
    MAP_BUTTON_ZOOM_OUT,
    MAP_BUTTON_ZOOM_IN,
    MAP_BUTTON_CLOSE,
    MAP_BUTTON_COUNT
} MapButton;

struct Maps {
    MapSheet sheet;
    Point centre, extent; /* in cells: what the full map looks at, and the level's size */
    Point seen_low, seen_high;
    bool is_framed;
    int32_t zoom;
    Cursor cursor;

    /* As last drawn, in canvas units. */
    Point screen;
    float cell_size;
    Box buttons[MAP_BUTTON_COUNT];
};

Maps *maps_create(Error *error)
{
    Maps *maps = calloc(1, sizeof *maps);
    if (!maps) {
        error_no_memory(error);
        return NULL;
    }
    maps->cell_size = ZOOMS[0];
    return maps;
}

void maps_destroy(Maps *maps)
{
    if (maps)
        map_sheet_free(&maps->sheet);
    free(maps);
}

static void draw_corners(Canvas *canvas, Box box)
{
    const float arm = 7, line = 0.8f;
    for (int32_t corner = 0; corner < 4; corner++) {
        bool right = corner & 1, bottom = corner & 2;
        Box across = {right ? box.x + box.width - arm : box.x,
                      bottom ? box.y + box.height - line : box.y, arm, line};
        Box down = {right ? box.x + box.width - line : box.x,
                    bottom ? box.y + box.height - arm : box.y, line, arm};
        draw_trim(canvas, across, INK_FAINT);
        draw_trim(canvas, down, INK_FAINT);
    }
}

void maps_draw_minimap(Maps *maps, Canvas *canvas, const Game *game, const Camera *camera)
{
    MapWindow window = {layout_minimap(canvas), {camera->x, camera->y}, 0, false};
    window.cell_pixels =
        max_i32(2, nearest_pixel(window.box.width * canvas->scale.x / MINIMAP_CELLS));
    draw_shade(canvas, window.box, ink_fade(INK_NIGHT, 0.78f));
    map_sheet_draw(&maps->sheet, canvas, &window, game, camera);
    draw_corners(canvas, window.box);
    if (!canvas->grid)
        draw_symbol(canvas, box_take_top(&window.box, 12), TYPE_LABEL, INK_MUTED, 'N');
}

static void draw_buttons(Maps *maps, Canvas *canvas, Box *bar)
{
    static const char *const LABELS[MAP_BUTTON_COUNT] = {"\u2013", "+", "Close"};
    for (int32_t button = MAP_BUTTON_COUNT - 1; button >= 0; button--) {
        Box box = box_take_right(bar, (button == MAP_BUTTON_CLOSE ? 7 : 5) * CANVAS_COLUMN);
        box_take_right(bar, canvas->grid ? CANVAS_COLUMN : layout_gap(canvas));
        draw_plate(canvas, box, ink_fade(INK_TRACK, canvas->grid ? 1 : 0.4f));
        draw_outline(canvas, box, INK_TRACK);
        draw_text(canvas, box, (TextStyle){TYPE_BODY, ALIGN_CENTRE, INK_TEXT}, LABELS[button]);
        maps->buttons[button] = box;
    }
}

/* Takes its width off the right of `row`, if there is room. */
static void draw_legend(Canvas *canvas, Box *row)
{
    const struct {
        Symbol symbol;
        Ink ink;
        const char *meaning;
    } entries[] = {{SYMBOL_RING, INK_TEXT, "Exit"},
                   {key_symbol(KEY_COLOR_RED), key_ink(KEY_COLOR_RED), "Key, lock"},
                   {SYMBOL_DATA, INK_ACCENT, "Data"},
                   {SYMBOL_LIGHT, INK_CAUTION, "Lamp"}};
    for (int32_t i = 0; i < ARRAY_COUNT(entries); i++) {
        float width = text_width(canvas, TYPE_SMALL, entries[i].meaning);
        if (width + 3 * CANVAS_COLUMN > row->width)
            return;
        draw_text(canvas, box_take_right(row, width),
                  (TextStyle){TYPE_SMALL, ALIGN_LEFT, INK_MUTED}, entries[i].meaning);
        draw_symbol(canvas, box_take_right(row, 3 * CANVAS_COLUMN), TYPE_SMALL, entries[i].ink,
                    entries[i].symbol);
    }
}

static int32_t cell_pixels(const Canvas *canvas, int32_t zoom)
{
    return max_i32(1,
                   nearest_pixel((canvas->grid ? TERMINAL_ZOOMS : ZOOMS)[zoom] * canvas->scale.x));
}

/* The closest zoom that holds all that has been seen. If none does, the player stays central. */
static void frame_seen(Maps *maps, const Canvas *canvas, Box box)
{
    OverlayBox room = canvas_pixels(canvas, box);
    Point low = maps->seen_low, high = maps->seen_high;
    float most = min_f((float)room.width / (high.x - low.x), (float)room.height / (high.y - low.y));
    int32_t least_zoom = LEAST_FRAMED_ZOOM - (canvas->grid != NULL);
    maps->zoom = MOST_FRAMED_ZOOM;
    while (maps->zoom > least_zoom && (float)cell_pixels(canvas, maps->zoom) > most)
        maps->zoom--;
    if ((float)cell_pixels(canvas, maps->zoom) <= most)
        maps->centre = point_towards(low, high, 0.5f);
    maps->is_framed = true;
}

void maps_draw_full(Maps *maps, Canvas *canvas, const Game *game, const Camera *camera,
                    const Prompts *prompts)
{
    Box room = canvas_safe_box(canvas);
    Box bar = box_take_top(&room, canvas_rows(canvas, TOOL_BAR));
    Box foot = box_take_bottom(&room, CANVAS_LINE);
    const char *goal = game_goal(game);
    const Box goal_row = box_take_top(&room, goal ? CANVAS_LINE : 0);
    room = box_inset(room, 0, canvas_rows(canvas, 6));
    if (!maps->is_framed)
        frame_seen(maps, canvas, room);
    MapWindow window = {room, maps->centre, cell_pixels(canvas, maps->zoom), true};
    maps->screen = (Point){canvas->width, canvas->height};
    maps->cell_size = (float)window.cell_pixels / canvas->scale.x;

    draw_shade(canvas, canvas_box(canvas), INK_NIGHT);
    map_sheet_draw(&maps->sheet, canvas, &window, game, camera);
    draw_corners(canvas, window.box);
    draw_buttons(maps, canvas, &bar);
    draw_text(canvas, bar, (TextStyle){TYPE_SUBHEADING, ALIGN_LEFT, INK_TEXT},
              game->scene->title ? game->scene->title : "Map");
    if (goal)
        draw_text(canvas, goal_row, (TextStyle){TYPE_BODY, ALIGN_LEFT, INK_CAUTION}, goal);
    draw_legend(canvas, &foot);
    buttons_draw_tips(canvas, foot, prompts, (const Tip *[]){&TIP_ZOOM, &TIP_PAN, &TIP_BACK, NULL});
    cursor_draw(&maps->cursor, canvas);
}

void maps_open(Maps *maps, const Game *game)
{
    Vec2 position = game->player.pose.position;
    maps->centre = (Point){fixed_to_float(position.x), fixed_to_float(position.y)};
    maps->extent = (Point){(float)game->world->width, (float)game->world->height};
    maps->cursor.shown = maps->is_framed = false;

    Cell here = cell_of(position);
    maps->seen_low = (Point){(float)here.x, (float)here.y};
    maps->seen_high = (Point){(float)here.x + 1, (float)here.y + 1};
    for (int32_t y = here.y - FRAMED_CELLS; y <= here.y + FRAMED_CELLS; y++) {
        for (int32_t x = here.x - FRAMED_CELLS; x <= here.x + FRAMED_CELLS; x++) {
            if (!game_has_seen(game, x, y))
                continue;
            bounds_include(&maps->seen_low, &maps->seen_high, (Point){(float)x, (float)y});
            bounds_include(&maps->seen_low, &maps->seen_high, (Point){(float)x + 1, (float)y + 1});
        }
    }
}

/* By canvas units. The level never leaves the middle of the screen. */
static MapResult pan(Maps *maps, float dx, float dy)
{
    Point before = maps->centre;
    maps->centre = (Point){clamp_f(before.x + dx / maps->cell_size, 0, maps->extent.x),
                           clamp_f(before.y + dy / maps->cell_size, 0, maps->extent.y)};
    return maps->centre.x == before.x && maps->centre.y == before.y ? MAP_UNCHANGED : MAP_REDRAW;
}

static MapResult zoom_to(Maps *maps, int32_t zoom)
{
    if (zoom < 0 || zoom >= ARRAY_COUNT(ZOOMS))
        return MAP_UNCHANGED;
    maps->zoom = zoom;
    return MAP_REDRAW;
}

static MapResult tap(Maps *maps, Point at)
{
    if (box_contains(maps->buttons[MAP_BUTTON_ZOOM_IN], at))
        return zoom_to(maps, maps->zoom + 1);
    if (box_contains(maps->buttons[MAP_BUTTON_ZOOM_OUT], at))
        return zoom_to(maps, maps->zoom - 1);
    return box_contains(maps->buttons[MAP_BUTTON_CLOSE], at) ? MAP_CLOSE : MAP_UNCHANGED;
}

static MapResult obey(Maps *maps, const MenuInput *input)
{
    switch (input->kind) {
    case MENU_UP:
        return pan(maps, 0, -PAN_UNITS);
    case MENU_DOWN:
        return pan(maps, 0, PAN_UNITS);
    case MENU_LEFT:
        return pan(maps, -PAN_UNITS, 0);
    case MENU_RIGHT:
        return pan(maps, PAN_UNITS, 0);
    case MENU_DRAG:
        return pan(maps, -input->dx * maps->screen.x, -input->dy * maps->screen.y);
    case MENU_ZOOM_IN:
        return zoom_to(maps, maps->zoom + 1);
    case MENU_ZOOM_OUT:
        return zoom_to(maps, maps->zoom - 1);
    case MENU_ACCEPT:
        return zoom_to(maps, (maps->zoom + 1) % ARRAY_COUNT(ZOOMS));
    case MENU_TAP:
        return tap(maps, (Point){input->x * maps->screen.x, input->y * maps->screen.y});
    case MENU_BACK:
        return MAP_CLOSE;
    default:
        return MAP_UNCHANGED;
    }
}

MapResult maps_handle(Maps *maps, const MenuInput *input)
{
    bool cursor_changed = cursor_follow(&maps->cursor, input);
    MapResult result = obey(maps, input);
    return result == MAP_UNCHANGED && cursor_changed ? MAP_REDRAW : result;
}
