#include "plan_view.h"

#include <math.h>
#include <string.h>

#include "cub3d/base/array.h"
#include "cub3d/plan/marks.h"
#include "cub3d/plan/plan.h"

/* Canvas units to a cell. In a terminal, 16 is two columns by one line. */
static const float ZOOMS[] = {1, 2, 4, 6, 9, 12, 16, 21, 28, 38, 52};
static const float TERMINAL_ZOOMS[] = {8, 16, 32, 48};
enum { LEAST_FRAMED_ZOOM = 4, MOST_FRAMED_ZOOM = 8, FRAMED_TERMINAL_ZOOM = 1, SCROLL_MARGIN = 2 };

static const Ink INK_VOID_GRID = 0xFF111A24u, INK_BARE_WALL = 0xFF46586Au;
static const float LEAST_LIGHT = 0.2f;

void plan_view_free(PlanView *view)
{
    image_free(&view->image);
}

void plan_view_zoom(PlanView *view, int32_t way)
{
    view->zoom += way;
    view->keeps_cursor = true;
}

void plan_view_drag(PlanView *view, Point by)
{
    if (view->cell_size.x > 0)
        view->corner = (Point){view->corner.x - by.x / view->cell_size.x,
                               view->corner.y - by.y / view->cell_size.y};
}

Cell plan_view_cell_at(const PlanView *view, Point point)
{
    return (Cell){(int32_t)floorf(view->corner.x + (point.x - view->box.x) / view->cell_size.x),
                  (int32_t)floorf(view->corner.y + (point.y - view->box.y) / view->cell_size.y)};
}

static int32_t set_zoom(PlanView *view, const Canvas *canvas, int32_t zoom)
{
    const int32_t count = canvas->grid ? ARRAY_COUNT(TERMINAL_ZOOMS) : ARRAY_COUNT(ZOOMS);
    view->zoom = clamp_i32(zoom, 0, count - 1);
    const float units = (canvas->grid ? TERMINAL_ZOOMS : ZOOMS)[view->zoom];
    const int32_t pixels =
        clamp_i32(nearest_pixel(units * canvas->scale.x), 1, PLAN_MAX_CELL_PIXELS);
    view->cell_size = (Point){(float)pixels / canvas->scale.x, (float)pixels / canvas->scale.y};
    return pixels;
}

static Point cells_in_box(const PlanView *view)
{
    return (Point){view->box.width / view->cell_size.x, view->box.height / view->cell_size.y};
}

/* The closest zoom that holds the whole map, if one does that can be worked at. */
static void frame_map(PlanView *view, const Canvas *canvas, const Workbench *bench)
{
    const Cell last = bench->source->symbols.box.last, cursor = bench->aim.cell;
    const Point size = {(float)last.x + 1, (float)last.y + 1};
    set_zoom(view, canvas, canvas->grid ? FRAMED_TERMINAL_ZOOM : MOST_FRAMED_ZOOM);
    while (!canvas->grid && view->zoom > LEAST_FRAMED_ZOOM &&
           (cells_in_box(view).x < size.x + 1 || cells_in_box(view).y < size.y + 1))
        set_zoom(view, canvas, view->zoom - 1);
    const Point room = cells_in_box(view);
    view->corner.x = size.x <= room.x
                         ? (size.x - room.x) / 2
                         : clamp_f((float)cursor.x - room.x / 2, -1, size.x + 1 - room.x);
    view->corner.y = size.y <= room.y
                         ? (size.y - room.y) / 2
                         : clamp_f((float)cursor.y - room.y / 2, -1, size.y + 1 - room.y);
    view->is_framed = true;
}

static float scrolled_to(float corner, float room, int32_t cursor)
{
    const float margin = min_f(SCROLL_MARGIN, (room - 1) / 2);
    return clamp_f(corner, (float)cursor + 1 + margin - room, (float)cursor - margin);
}

/* Settles zoom and scroll, and returns where the map falls in the box. */
static PlanPicture place_map(PlanView *view, const Canvas *canvas, Box box, const Workbench *bench)
{
    const Cell cursor = bench->aim.cell;
    const Point size_before = view->cell_size;
    view->seeks_cursor |= view->is_framed && box.width < view->box.width;
    view->box = box;
    if (!view->is_framed)
        frame_map(view, canvas, bench);
    const int32_t pixels = set_zoom(view, canvas, view->zoom);
    if (view->keeps_cursor && size_before.x > 0)
        view->corner = point_towards((Point){(float)cursor.x + 0.5f, (float)cursor.y + 0.5f},
                                     view->corner, size_before.x / view->cell_size.x);
    if (view->seeks_cursor)
        view->corner = (Point){scrolled_to(view->corner.x, cells_in_box(view).x, cursor.x),
                               scrolled_to(view->corner.y, cells_in_box(view).y, cursor.y)};
    view->seeks_cursor = view->keeps_cursor = false;
    /* A terminal's characters must fall on their cells. */
    if (canvas->grid)
        view->corner = (Point){roundf(view->corner.x), roundf(view->corner.y)};
    return (PlanPicture){.left = nearest_pixel(-view->corner.x * (float)pixels),
                         .top = nearest_pixel(-view->corner.y * (float)pixels),
                         .cell_pixels = pixels};
}

/* Faint lines, so that there is something to draw on beyond the map. */
static void clear_to_grid(Image *image, PlanPicture at)
{
    enum { LEAST_RULED_PIXELS = 6 };
    const bool is_ruled = at.cell_pixels >= LEAST_RULED_PIXELS;
    const size_t row_size = (size_t)image->width * sizeof *image->pixels;
    const uint32_t *made[2] = {NULL, NULL};
    for (int32_t y = 0; y < image->height; y++) {
        uint32_t *row = image->pixels + (size_t)y * image->width;
        const bool is_line = is_ruled && (y - at.top) % at.cell_pixels == 0;
        if (made[is_line])
            memcpy(row, made[is_line], row_size);
        for (int32_t x = 0; x < image->width && !made[is_line]; x++)
            row[x] = is_line || (is_ruled && (x - at.left) % at.cell_pixels == 0) ? INK_VOID_GRID
                                                                                  : INK_NIGHT;
        made[is_line] = row;
    }
}

/* For a map that is all wall, and so makes no level. */
static void draw_bare_walls(Image *image, PlanPicture at, const Source *source)
{
    for (int32_t y = max_i32(at.top, 0); y < image->height; y++) {
        for (int32_t x = max_i32(at.left, 0); x < image->width; x++) {
            const Cell cell = {(x - at.left) / at.cell_pixels, (y - at.top) / at.cell_pixels};
            if (source_symbol(source, cell) != SYMBOL_VOID)
                image->pixels[(size_t)y * image->width + x] = INK_BARE_WALL;
        }
    }
}

/* A vast scene has light only where somebody has looked, so this looks all round from the cursor.
 */
static View look_from_cursor(Level *level, const Workbench *bench, Overlay *overlay)
{
    const Cell last = bench->source->symbols.box.last, cursor = bench->aim.cell;
    Camera camera = {(float)clamp_i32(cursor.x, 0, last.x) + 0.5f,
                     (float)clamp_i32(cursor.y, 0, last.y) + 0.5f, .fov = 90};
    const Viewpoint viewpoint = {4, 3, .world_only = true, .camera = &camera};
    View seen = level_view(level, &viewpoint, overlay);
    for (int32_t turn = 1; turn < 4 && seen.lightmap->is_partial; turn++) {
        camera.heading += camera.fov;
        seen = level_view(level, &viewpoint, overlay);
    }
    return seen;
}

static void paint(PlanView *view, Canvas *canvas, const Workbench *bench, const Preview *preview)
{
    const Source *source = bench->source;
    const PlanPicture at = view->picture;
    clear_to_grid(&view->image, at);
    if (!preview->level) {
        draw_bare_walls(&view->image, at, source);
        return;
    }
    const View seen = look_from_cursor(preview->level, bench, canvas->overlay);
    const PlanSheet sheet = {.image = &view->image,
                             .font = canvas->font,
                             .world = seen.world,
                             .lightmap = seen.lightmap,
                             .pool = source->options.pool,
                             .left = at.left,
                             .top = at.top,
                             .cell_pixels = at.cell_pixels,
                             .least_light = LEAST_LIGHT,
                             .is_coarse = canvas->grid != NULL};
    Error error;
    plan_draw_map(&sheet, &error); /* out of memory, it only lacks its cones and signs */
}

static Box box_of_cells(const PlanView *view, const Canvas *canvas, CellRange cells)
{
    const OverlayBox area = canvas_pixels(canvas, view->box);
    const PlanPicture at = view->picture;
    return (Box){(float)(area.x + at.left + cells.first.x * at.cell_pixels) / canvas->scale.x,
                 (float)(area.y + at.top + cells.first.y * at.cell_pixels) / canvas->scale.y,
                 (float)(cells.last.x - cells.first.x + 1) * view->cell_size.x,
                 (float)(cells.last.y - cells.first.y + 1) * view->cell_size.y};
}

static void draw_rim(Canvas *canvas, Box box, float thickness, Ink ink)
{
    const OverlayBox outer = canvas_pixels(canvas, box);
    const int32_t line = max_i32(1, nearest_pixel(thickness * canvas->scale.x));
    for (int32_t far = 0; far < 2 && !canvas->grid; far++) {
        draw_pixels(canvas,
                    (OverlayBox){outer.x, outer.y + far * (outer.height - line), outer.width, line},
                    ink);
        draw_pixels(canvas,
                    (OverlayBox){outer.x + far * (outer.width - line), outer.y, line, outer.height},
                    ink);
    }
}

/* A terminal's text is not clipped with the picture. */
static void write_sign(const PlanView *view, Canvas *canvas, Cell cell, uint32_t symbol, Ink ink)
{
    Box box = box_of_cells(view, canvas, (CellRange){cell, cell});
    box.width -= box.width > CANVAS_COLUMN ? CANVAS_COLUMN : 0;
    if (box_contains(view->box, box_centre(box)))
        draw_symbol(canvas, box, TYPE_STRONG, ink, symbol);
}

static void write_things(const PlanView *view, Canvas *canvas, const Scene *scene)
{
    static const uint32_t ARROWS[] = {SYMBOL_UP, SYMBOL_RIGHT, SYMBOL_DOWN, SYMBOL_LEFT};
    for (const Thing *thing = scene->things; thing < scene->things + scene->thing_count; thing++) {
        const PlanMark mark = plan_mark_of(thing->tile);
        const uint32_t initial = (uint8_t)mark.name[0];
        write_sign(view, canvas, thing_cell(thing), mark.symbol ? mark.symbol : initial, mark.ink);
    }
    if (scene->spawn.x >= 0)
        write_sign(view, canvas, scene->spawn, ARROWS[scene->heading / ANGLE_QUARTER % 4],
                   plan_mark_of_spawn().ink);
}

static void draw_highlight(const PlanView *view, Canvas *canvas, const Highlight *item)
{
    const Box box = box_of_cells(view, canvas, item->box);
    const float tint = canvas->grid || !item->has_rim ? 0.55f : 0.2f;
    draw_shade(canvas, box, ink_fade(item->ink, tint));
    if (item->has_rim)
        draw_rim(canvas, box, 1, item->ink);
}

static void draw_tag(const PlanView *view, Canvas *canvas, const Highlight *item)
{
    const Box box = box_of_cells(view, canvas, item->box);
    if (!item->label[0] || !box_contains(view->box, box_centre(box)))
        return;
    const Box tag =
        canvas->grid ? (Box){box.x + box.width - CANVAS_COLUMN, box.y, CANVAS_COLUMN, CANVAS_LINE}
                     : (Box){box.x + box.width - 5, box.y - 5, item->label[1] ? 14 : 10, 11};
    draw_plate(canvas, tag, item->ink);
    draw_text(canvas, tag, (TextStyle){TYPE_SMALL, ALIGN_CENTRE, INK_NIGHT}, item->label);
}

static void draw_cursor(const PlanView *view, Canvas *canvas, Cell cell)
{
    const Box box = box_of_cells(view, canvas, (CellRange){cell, cell});
    if (!canvas->grid) {
        draw_rim(canvas, box_inset(box, -2, -2), 3, ink_fade(INK_NIGHT, 0.8f));
        draw_rim(canvas, box_inset(box, -1.2f, -1.2f), 1.4f, 0xFFFFFFFFu);
        return;
    }
    /* The characters in the cell stay, on a bright ground. */
    const float height = max_f(box.height, CANVAS_LINE);
    for (Cell at = {0, 0}; (float)(at.y * CANVAS_LINE) < height; at.y++) {
        for (at.x = 0; (float)(at.x * CANVAS_COLUMN) < box.width; at.x++) {
            const Point point = {box.x + (float)(at.x * CANVAS_COLUMN) + 1,
                                 box.y + (float)(at.y * CANVAS_LINE) + 1};
            TextCell *text = box_contains(view->box, point)
                                 ? canvas_take_cell(canvas, (int32_t)point.x / CANVAS_COLUMN,
                                                    (int32_t)point.y / CANVAS_LINE)
                                 : NULL;
            if (text)
                *text = (TextCell){text->character, rgb_unpack(INK_NIGHT), rgb_unpack(INK_ACCENT),
                                   .bold = true};
        }
    }
}

void plan_view_draw(PlanView *view, Canvas *canvas, Box box, const Workbench *bench,
                    const Preview *preview, const Highlights *highlights)
{
    const OverlayBox area = canvas_pixels(canvas, box);
    if (area.width <= 0 || area.height <= 0)
        return;
    PlanPicture picture = place_map(view, canvas, box, bench);
    picture.version = preview->version;
    picture.is_fully_lit = preview->is_fully_lit;
    if (area.width != view->image.width || area.height != view->image.height) {
        Error error;
        image_free(&view->image);
        view->picture.cell_pixels = 0;
        if (!image_create(&view->image, area.width, area.height, &error))
            return;
    }
    if (memcmp(&picture, &view->picture, sizeof picture) != 0) {
        view->picture = picture;
        paint(view, canvas, bench, preview);
    }
    overlay_clip(canvas->overlay, &area);
    overlay_add_pixels(canvas->overlay, area, view->image.pixels, area.width);
    if (canvas->grid && bench->source->scene)
        write_things(view, canvas, bench->source->scene);
    for (int32_t i = 0; i < highlights->count; i++)
        draw_highlight(view, canvas, &highlights->items[i]);
    draw_cursor(view, canvas, bench->aim.cell);
    for (int32_t i = 0; i < highlights->count; i++)
        draw_tag(view, canvas, &highlights->items[i]);
    overlay_clip(canvas->overlay, NULL);
}
