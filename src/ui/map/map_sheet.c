#include "map_sheet.h"

#include "cub3d/base/hash.h"
#include "cub3d/base/numeric.h"
#include "cub3d/ui/emblems.h"
#include "cub3d/ui/shapes.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum {
    FLOOR_COVERAGE = 46,
    COVERAGE_PER_EIGHTH = 5, /* a higher floor is brighter */
    LEAST_FLOOR_COVERAGE = 16,
    MOST_FLOOR_COVERAGE = 110,
    STEP_COVERAGE = 120,
    LEDGE_COVERAGE = 170,
    WALL_COVERAGE = 215,
    LEAST_OUTLINED_CELL = 4, /* pixels; in smaller cells a wall is solid */
    GRID_LINES = 32,         /* the least distance between lines, in their own widths */
    MARKS_MAX = 1000,        /* leaves room in the overlay for what comes after */
};

typedef enum { GROUND_UNSEEN, GROUND_FLOOR, GROUND_WALL } SeenCell;

/* A window in pixels and whole cells. */
typedef struct {
    const Game *game;
    int32_t cell;
    int32_t left, top; /* the pixel on which the level's north-west corner falls */
    Cell first;
    int32_t columns, rows;
} MapFrame;

void map_sheet_free(MapSheet *sheet)
{
    free(sheet->bytes);
    *sheet = (MapSheet){0};
}

static MapFrame frame_window(OverlayBox box, const MapWindow *window, const Game *game)
{
    MapFrame frame = {.game = game, .cell = window->cell_pixels};
    float cell = (float)frame.cell;
    frame.left = box.x + box.width / 2 - nearest_pixel(window->centre.x * cell);
    frame.top = box.y + box.height / 2 - nearest_pixel(window->centre.y * cell);
    frame.first = (Cell){(int32_t)floorf((float)(box.x - frame.left) / cell),
                         (int32_t)floorf((float)(box.y - frame.top) / cell)};
    frame.columns = divide_up(box.width, frame.cell) + 1;
    frame.rows = divide_up(box.height, frame.cell) + 1;
    return frame;
}

/* `column` and `row` count from the frame's first cell. A push wall passes for a wall. */
static SeenCell ground_at(const MapFrame *frame, int32_t column, int32_t row)
{
    int32_t x = frame->first.x + column, y = frame->first.y + row;
    if (!game_has_seen(frame->game, x, y))
        return GROUND_UNSEEN;
    CellKind kind = world_cell(frame->game->world, x, y);
    return kind == CELL_WALL || kind == CELL_SECRET ? GROUND_WALL : GROUND_FLOOR;
}

static const Terrain *terrain_at(const MapFrame *frame, int32_t column, int32_t row)
{
    return scene_terrain_at(frame->game->scene, frame->first.x + column, frame->first.y + row);
}

static uint64_t hash_content(const MapFrame *frame)
{
    const int32_t shape[] = {frame->cell, frame->columns, frame->rows};
    uint64_t hash = hash_bytes(HASH_START, shape, sizeof shape);
    for (int32_t row = -1; row <= frame->rows; row++) {
        for (int32_t column = -1; column <= frame->columns; column++) {
            const Terrain *terrain = terrain_at(frame, column, row);
            const int8_t ground[] = {(int8_t)ground_at(frame, column, row), terrain->bottom,
                                     terrain_overhead(terrain)};
            hash = hash_bytes(hash, ground, ground[0] == GROUND_FLOOR ? sizeof ground : 1);
        }
    }
    return hash;
}

static void fill(uint8_t *corner, int32_t pitch, OverlayBox box, uint8_t coverage)
{
    for (int32_t y = box.y; y < box.y + box.height; y++)
        memset(corner + y * pitch + box.x, coverage, (size_t)box.width);
}

static OverlayBox edge_towards(Cell way, int32_t cell, int32_t line)
{
    return (OverlayBox){way.x > 0 ? cell - line : 0, way.y > 0 ? cell - line : 0,
                        way.x ? line : cell, way.y ? line : cell};
}

/* A floor is as bright as it is high, and striped where one has to crawl. */
static void fill_floor(const MapFrame *frame, uint8_t *corner, const Terrain *terrain)
{
    const int32_t cell = frame->cell, pitch = frame->columns * cell, stripe = max_i32(1, cell / 8);
    fill(corner, pitch, (OverlayBox){0, 0, cell, cell},
         (uint8_t)clamp_i32(FLOOR_COVERAGE + terrain->bottom * COVERAGE_PER_EIGHTH,
                            LEAST_FLOOR_COVERAGE, MOST_FLOOR_COVERAGE));
    const bool is_low = terrain_headroom(terrain) < BODY_STANDING_HEADROOM;
    for (int32_t y = stripe; is_low && y + stripe <= cell; y += 3 * stripe)
        fill(corner, pitch, (OverlayBox){0, y, cell, stripe}, STEP_COVERAGE);
}

/* A line along each side that has a lower floor beyond it: a thick one if it cannot be walked up.
 */
static void outline_steps(const MapFrame *frame, uint8_t *corner, int32_t column, int32_t row)
{
    const int32_t cell = frame->cell;
    const Height bottom = terrain_at(frame, column, row)->bottom;
    for (Face face = 0; face < FACE_COUNT; face++) {
        const Cell way = cell_step((Cell){0, 0}, face, 1);
        const int32_t drop = bottom - terrain_at(frame, column + way.x, row + way.y)->bottom;
        if (drop > 0 && ground_at(frame, column + way.x, row + way.y) == GROUND_FLOOR)
            fill(corner, frame->columns * cell,
                 edge_towards(way, cell, max_i32(1, cell / (drop > BODY_STEP_UP ? 8 : 16))),
                 drop > BODY_STEP_UP ? LEDGE_COVERAGE : STEP_COVERAGE);
    }
}

/* A line along each side, and a dot in each corner, that has a wall beyond it. */
static void outline_floor(const MapFrame *frame, uint8_t *corner, int32_t column, int32_t row)
{
    int32_t cell = frame->cell, line = max_i32(1, cell / 8);
    for (int32_t dy = -1; dy <= 1; dy++) {
        for (int32_t dx = -1; dx <= 1; dx++) {
            if (ground_at(frame, column + dx, row + dy) == GROUND_WALL)
                fill(corner, frame->columns * cell, edge_towards((Cell){dx, dy}, cell, line),
                     WALL_COVERAGE);
        }
    }
}

static void rasterise(const MapFrame *frame, uint8_t *bytes)
{
    int32_t cell = frame->cell, pitch = frame->columns * cell;
    bool outlined = cell >= LEAST_OUTLINED_CELL;
    memset(bytes, 0, (size_t)pitch * (size_t)(frame->rows * cell));
    for (int32_t row = 0; row < frame->rows; row++) {
        for (int32_t column = 0; column < frame->columns; column++) {
            uint8_t *corner = bytes + (row * pitch + column) * cell;
            SeenCell ground = ground_at(frame, column, row);
            if (ground == GROUND_WALL && !outlined)
                fill(corner, pitch, (OverlayBox){0, 0, cell, cell}, WALL_COVERAGE * 2 / 3);
            if (ground == GROUND_FLOOR)
                fill_floor(frame, corner, terrain_at(frame, column, row));
            if (ground == GROUND_FLOOR && outlined) {
                outline_steps(frame, corner, column, row);
                outline_floor(frame, corner, column, row);
            }
        }
    }
}

static OverlayBox cell_box(const MapFrame *frame, Cell cell)
{
    return (OverlayBox){frame->left + cell.x * frame->cell, frame->top + cell.y * frame->cell,
                        frame->cell, frame->cell};
}

/* Most of a window is unseen, and its mask would cost as much to blend as the rest. */
static MapFrame crop_to_seen(const MapFrame *frame)
{
    Cell low = {frame->columns, frame->rows}, high = {0, 0};
    for (int32_t row = 0; row < frame->rows; row++) {
        for (int32_t column = 0; column < frame->columns; column++) {
            if (ground_at(frame, column, row) == GROUND_UNSEEN)
                continue;
            low = (Cell){min_i32(low.x, column), min_i32(low.y, row)};
            high = (Cell){max_i32(high.x, column + 1), row + 1};
        }
    }
    MapFrame cropped = *frame;
    cropped.first = (Cell){frame->first.x + low.x, frame->first.y + low.y};
    cropped.columns = max_i32(high.x - low.x, 0);
    cropped.rows = max_i32(high.y - low.y, 0);
    return cropped;
}

static void draw_ground(MapSheet *sheet, Canvas *canvas, const MapFrame *window)
{
    const size_t size = (size_t)window->columns * window->rows * window->cell * window->cell;
    if (size > sheet->capacity) {
        map_sheet_free(sheet);
        sheet->bytes = malloc(size);
        if (!sheet->bytes)
            return;
        sheet->capacity = size;
    }
    const MapFrame seen = crop_to_seen(window);
    const uint64_t content = hash_content(&seen);
    if (content != sheet->content)
        rasterise(&seen, sheet->bytes);
    sheet->content = content;
    OverlayBox box = cell_box(&seen, seen.first);
    box.width *= seen.columns;
    box.height *= seen.rows;
    overlay_add_mask(canvas->overlay, box, sheet->bytes, box.width, rgb_unpack(INK_MAP), UINT8_MAX);
}

static bool is_shown(const MapFrame *frame, const Canvas *canvas, Cell cell)
{
    return (uint32_t)(cell.x - frame->first.x) < (uint32_t)frame->columns &&
           (uint32_t)(cell.y - frame->first.y) < (uint32_t)frame->rows &&
           game_has_seen(frame->game, cell.x, cell.y) && canvas->overlay->count < MARKS_MAX;
}

static Point to_canvas(const MapFrame *frame, const Canvas *canvas, float x, float y)
{
    return (Point){((float)frame->left + x * (float)frame->cell) / canvas->scale.x,
                   ((float)frame->top + y * (float)frame->cell) / canvas->scale.y};
}

static void draw_mark(Canvas *canvas, const MapWindow *window, const MapFrame *frame, Cell cell,
                      Symbol symbol, Ink ink)
{
    Point at = to_canvas(frame, canvas, (float)cell.x + 0.5f, (float)cell.y + 0.5f);
    bool is_roomy = (float)frame->cell > 1.5f * CANVAS_COLUMN * canvas->scale.x;
    /* The overlay's clip does not hold a terminal's text. */
    if (!canvas->grid || box_contains(window->box, at))
        draw_symbol(canvas, (Box){at.x, at.y, 0, 0}, is_roomy ? TYPE_BODY : TYPE_LABEL, ink,
                    symbol);
}

/* The leaf as far as it is shut, with a stub that still marks an open door. */
static void draw_door(Canvas *canvas, const MapFrame *frame, const Door *door)
{
    OverlayBox box = cell_box(frame, door->cell);
    int32_t cell = frame->cell, thickness = max_i32(1, cell / 5);
    int32_t slid = min_i32(fixed_floor(door->open * cell), cell - max_i32(1, cell / 4));
    int32_t inset = (cell - thickness) / 2;
    box = door->axis == DOOR_ALONG_X
              ? (OverlayBox){box.x + slid, box.y + inset, cell - slid, thickness}
              : (OverlayBox){box.x + inset, box.y + slid, thickness, cell - slid};
    draw_pixels(canvas, box, key_ink(door->tile->key));
}

/* Glass is a thin line, and bars are a broken one. */
static void draw_pane(Canvas *canvas, const MapFrame *frame, const Pane *pane)
{
    const OverlayBox box = cell_box(frame, pane->cell);
    const int32_t cell = frame->cell, thickness = max_i32(1, cell / 8);
    const int32_t inset = (cell - thickness) / 2,
                  dash = pane->tile->pane.bars ? max_i32(1, cell / 4) : cell;
    for (int32_t along = (cell - dash) / 6; along + dash <= cell; along += 2 * dash)
        draw_pixels(canvas,
                    pane->axis == DOOR_ALONG_X
                        ? (OverlayBox){box.x + along, box.y + inset, dash, thickness}
                        : (OverlayBox){box.x + inset, box.y + along, thickness, dash},
                    INK_TEXT);
}

static void draw_things(Canvas *canvas, const MapWindow *window, const MapFrame *frame)
{
    const Game *game = frame->game;
    for (int32_t i = 0; i < game->world->pane_count; i++) {
        const Pane *pane = &game->world->panes[i];
        if (!pane->broken && is_shown(frame, canvas, pane->cell))
            draw_pane(canvas, frame, pane);
    }
    for (int32_t i = 0; i < game->world->switch_count; i++) {
        const Switch *panel = &game->world->switches[i];
        if (scene_tile_at(game->scene, panel->cell.x, panel->cell.y)->alarm &&
            is_shown(frame, canvas, panel->cell))
            draw_mark(canvas, window, frame, panel->cell, '!',
                      panel->broken ? INK_FAINT : INK_DANGER);
    }
    for (int32_t i = 0; i < game->world->door_count; i++) {
        const Door *door = &game->world->doors[i];
        if (!is_shown(frame, canvas, door->cell))
            continue;
        draw_door(canvas, frame, door);
        if (door->locked)
            draw_mark(canvas, window, frame, door->cell, key_symbol(door->tile->key),
                      key_ink(door->tile->key));
    }
    for (int32_t i = 0; i < game->item_count; i++) {
        const Item *item = &game->items[i];
        if (item->tile->kind == TILE_KEY && !item->taken && is_shown(frame, canvas, item->cell))
            draw_mark(canvas, window, frame, item->cell, key_symbol(item->tile->key),
                      key_ink(item->tile->key));
    }
    for (size_t i = 0; i < game->scene->thing_count; i++) {
        const Thing *thing = &game->scene->things[i];
        Cell cell = thing_cell(thing);
        if (is_shown(frame, canvas, cell) && thing->tile->kind == TILE_EXIT)
            draw_mark(canvas, window, frame, cell, SYMBOL_RING, INK_TEXT);
    }
}

/* Only the start of it, to show which way it points. */
static void draw_beam(Canvas *canvas, const MapFrame *frame, const Lamp *lamp)
{
    const Point at =
        to_canvas(frame, canvas, (float)lamp->cell.x + 0.5f, (float)lamp->cell.y + 0.5f);
    const float reach = min_f(3 * (float)frame->cell / canvas->scale.x, 40);
    draw_cone(canvas,
              (Sector){at, reach, angle_to_degrees(lamp->heading),
                       angle_to_degrees(lamp->tile->light.cone)},
              ink_fade(INK_CAUTION, 0.7f));
}

static void draw_lamps(Canvas *canvas, const MapWindow *window, const MapFrame *frame)
{
    const World *world = frame->game->world;
    for (const Lamp *lamp = world->lamps; lamp < world->lamps + world->lamp_count; lamp++) {
        if (!is_shown(frame, canvas, lamp->cell))
            continue;
        const bool shines = lamp->on && !lamp->broken;
        if (shines && lamp->tile->light.cone > 0)
            draw_beam(canvas, frame, lamp);
        if (window->is_detailed)
            draw_mark(canvas, window, frame, lamp->cell, SYMBOL_LIGHT,
                      shines ? INK_CAUTION : INK_FAINT);
    }
}

/* Faint lines that move with the level, so that panning shows where nothing has been seen. */
static void draw_grid(Canvas *canvas, const MapFrame *frame, OverlayBox box)
{
    const Ink ink = ink_fade(INK_MAP, 0.05f);
    int32_t line = max_i32(1, nearest_pixel(canvas->scale.x / 2));
    int32_t step = frame->cell * divide_up(GRID_LINES * line, frame->cell);
    for (int32_t x = box.x + (frame->left - box.x) % step; x < box.x + box.width; x += step)
        draw_pixels(canvas, (OverlayBox){x, box.y, line, box.height}, ink);
    for (int32_t y = box.y + (frame->top - box.y) % step; y < box.y + box.height; y += step)
        draw_pixels(canvas, (OverlayBox){box.x, y, box.width, line}, ink);
}

static void draw_player(Canvas *canvas, const MapFrame *frame, const Camera *camera)
{
    /* The camera's angle is that of a 4:3 picture; the cone shows what this one takes in. */
    float widening = canvas->width / canvas->height * 3 / 4;
    float spread = 2 * atanf(tanf(radians(camera->fov / 2)) * widening) / radians(1);
    float reach = min_f(4.5f * (float)frame->cell / canvas->scale.x, canvas->grid ? 96 : 56);
    Sector view = {to_canvas(frame, canvas, camera->x, camera->y), reach, camera->heading, spread};
    draw_cone(canvas, view, ink_fade(INK_ACCENT, 0.7f));
    view.radius = 5.5f;
    if (canvas->grid)
        draw_shade(canvas, (Box){view.centre.x - 8, view.centre.y - 8, 16, 16}, INK_CAUTION);
    else
        draw_pointer(canvas, view, INK_TEXT);
}

void map_sheet_draw(MapSheet *sheet, Canvas *canvas, const MapWindow *window, const Game *game,
                    const Camera *camera)
{
    OverlayBox box = canvas_pixels(canvas, window->box);
    if (box.width <= 0 || box.height <= 0)
        return;
    MapFrame frame = frame_window(box, window, game);
    overlay_clip(canvas->overlay, &box);
    if (window->is_detailed && !canvas->grid)
        draw_grid(canvas, &frame, box);
    draw_ground(sheet, canvas, &frame);
    draw_things(canvas, window, &frame);
    draw_lamps(canvas, window, &frame);
    draw_player(canvas, &frame, camera);
    overlay_clip(canvas->overlay, NULL);
}
