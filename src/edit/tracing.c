#include "tracing.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { CORNERS = 4, TINT = 34, FAINT_LINE = 150, MOST_TRACED = 64 };
static const float NEAREST_DEPTH = 0.05f;

typedef struct {
    float x, y, z;
} Vertex;

typedef struct {
    Tracing *tracing;
    const Lens *lens;
    float radius; /* of a line, in pixels */
} Pen;

void tracing_free(Tracing *tracing)
{
    free(tracing->coverage);
    *tracing = (Tracing){0};
}

/* As seen: x to the right, y ahead and z up. */
static Vertex before_eye(const Lens *lens, Vertex at)
{
    const float x = at.x - lens->camera.x, y = at.y - lens->camera.y;
    return (Vertex){y * lens->forward.x - x * lens->forward.y,
                    x * lens->forward.x + y * lens->forward.y, at.z - lens->camera.eye_height};
}

/* Cuts off what is behind the eye, and returns how many corners are left on the picture. */
static int32_t project(const Lens *lens, const Vertex corners[CORNERS], Point out[2 * CORNERS])
{
    int32_t count = 0;
    for (int32_t i = 0; i < CORNERS; i++) {
        const Vertex a = before_eye(lens, corners[i]),
                     b = before_eye(lens, corners[(i + 1) % CORNERS]);
        Vertex kept[2] = {a};
        int32_t kept_count = a.y >= NEAREST_DEPTH;
        if ((a.y >= NEAREST_DEPTH) != (b.y >= NEAREST_DEPTH)) {
            const float along = (NEAREST_DEPTH - a.y) / (b.y - a.y);
            kept[kept_count++] =
                (Vertex){lerp_f(a.x, b.x, along), NEAREST_DEPTH, lerp_f(a.z, b.z, along)};
        }
        for (int32_t k = 0; k < kept_count; k++)
            out[count++] = (Point){lens->centre + lens->focal * kept[k].x / kept[k].y,
                                   lens->horizon - lens->focal * kept[k].z / kept[k].y};
    }
    return count;
}

static int32_t pixel_within(float place, int32_t size)
{
    return (int32_t)clamp_f(place, 0, (float)size - 1);
}

/* Widens a run of a row to hold where the line passes within `reach` of that row. */
static void cross_row(Point a, Point b, float y, float reach, float *left, float *right)
{
    if (y < min_f(a.y, b.y) - reach || y > max_f(a.y, b.y) + reach)
        return;
    for (int32_t side = -1; side <= 1; side += 2) {
        const float along =
            a.y == b.y ? (float)(side > 0) : (y + (float)side * reach - a.y) / (b.y - a.y);
        const float x = lerp_f(a.x, b.x, clamp_f(along, 0, 1));
        *left = min_f(*left, x - reach);
        *right = max_f(*right, x + reach);
    }
}

/* The run's first and last pixel; false if it is off the picture. */
static bool take_run(Tracing *tracing, int32_t y, float left, float right, CellRange *run)
{
    if (right < 0 || left >= (float)tracing->width)
        return false;
    *run = (CellRange){{pixel_within(left, tracing->width), y},
                       {pixel_within(right, tracing->width), y}};
    tracing->used = cell_range_union(tracing->used, *run);
    return true;
}

static void trace_line(const Pen *pen, Point a, Point b, uint8_t strength)
{
    Tracing *tracing = pen->tracing;
    const float reach = pen->radius + 1;
    const float length = max_f(hypotf(b.x - a.x, b.y - a.y), 1e-3f);
    const int32_t last = pixel_within(max_f(a.y, b.y) + reach, tracing->height);
    for (int32_t y = pixel_within(min_f(a.y, b.y) - reach, tracing->height); y <= last; y++) {
        float left = INFINITY, right = -INFINITY;
        CellRange run;
        cross_row(a, b, (float)y + 0.5f, reach, &left, &right);
        if (!take_run(tracing, y, left, right, &run))
            continue;
        uint8_t *row = tracing->coverage + (size_t)y * tracing->width;
        for (int32_t x = run.first.x; x <= run.last.x; x++) {
            const float gap = fabsf(((float)x + 0.5f - a.x) * (b.y - a.y) -
                                    ((float)y + 0.5f - a.y) * (b.x - a.x)) /
                              length;
            const float cover = clamp_f(pen->radius + 0.5f - gap, 0, 1) * (float)strength;
            row[x] = (uint8_t)max_i32(row[x], (int32_t)cover);
        }
    }
}

static void trace_face(const Pen *pen, const Vertex corners[CORNERS], bool is_aim)
{
    Tracing *tracing = pen->tracing;
    Point points[2 * CORNERS];
    const int32_t count = project(pen->lens, corners, points);
    for (int32_t y = 0; y < tracing->height && is_aim; y++) {
        float left = INFINITY, right = -INFINITY;
        CellRange run;
        for (int32_t i = 0; i < count; i++)
            cross_row(points[i], points[(i + 1) % count], (float)y + 0.5f, 0, &left, &right);
        if (take_run(tracing, y, left, right, &run))
            memset(tracing->coverage + (size_t)y * tracing->width + run.first.x, TINT,
                   (size_t)cell_range_count(run));
    }
    for (int32_t i = 0; i < count; i++)
        trace_line(pen, points[i], points[(i + 1) % count], is_aim ? UINT8_MAX : FAINT_LINE);
}

static void trace_level(const Pen *pen, CellRange box, Height height, bool is_aim)
{
    const float west = (float)box.first.x, east = (float)box.last.x + 1;
    const float north = (float)box.first.y, south = (float)box.last.y + 1,
                z = height_to_float(height);
    trace_face(pen,
               (Vertex[]){{west, north, z}, {east, north, z}, {east, south, z}, {west, south, z}},
               is_aim);
}

static void trace_upright(const Pen *pen, const Scene *scene, Aim aim)
{
    const Cell front = cell_step(aim.cell, aim.looking, -1);
    const Terrain *near = scene_terrain_at(scene, front.x, front.y);
    const Terrain *far = scene_terrain_at(scene, aim.cell.x, aim.cell.y);
    const TileKind kind = scene_tile_at(scene, aim.cell.x, aim.cell.y)->kind;
    const bool is_thin = aim.part == PART_WALL && (kind == TILE_DOOR || kind == TILE_PANE);
    const Height near_top = near->open_sky ? far->roof : near->top;
    const float low = height_to_float(aim.part == PART_LINTEL ? far->top
                                      : is_thin               ? far->bottom
                                                              : near->bottom);
    const float high = height_to_float(aim.part == PART_STEP ? far->bottom
                                       : is_thin             ? far->top
                                                             : near_top);
    const Cell way = cell_subtract(front, aim.cell);
    const float out = is_thin ? 0 : 0.5f;
    const float x = (float)aim.cell.x + 0.5f + out * (float)way.x, along_x = (float)way.y / 2;
    const float y = (float)aim.cell.y + 0.5f + out * (float)way.y, along_y = (float)way.x / 2;
    trace_face(pen,
               (Vertex[]){{x - along_x, y - along_y, low},
                          {x + along_x, y + along_y, low},
                          {x + along_x, y + along_y, high},
                          {x - along_x, y - along_y, high}},
               true);
}

static bool start_afresh(Tracing *tracing, OverlayBox picture)
{
    if (picture.width != tracing->width || picture.height != tracing->height) {
        tracing_free(tracing);
        tracing->coverage = calloc((size_t)picture.width, (size_t)picture.height);
        if (!tracing->coverage)
            return false;
        tracing->width = picture.width;
        tracing->height = picture.height;
    }
    for (int32_t y = tracing->used.first.y; y <= tracing->used.last.y; y++)
        memset(tracing->coverage + (size_t)y * tracing->width, 0, (size_t)tracing->width);
    tracing->used = (CellRange){{picture.width, picture.height}, {-1, -1}};
    return true;
}

void tracing_draw(Tracing *tracing, Canvas *canvas, const Lens *lens, const Scene *scene, Aim aim,
                  const Highlights *highlights)
{
    if (!start_afresh(tracing, canvas_pixels(canvas, canvas_box(canvas))))
        return;
    const Pen pen = {tracing, lens, max_f(canvas->scale.x * 0.55f, 0.3f)};
    const Terrain *terrain = scene_terrain_at(scene, aim.cell.x, aim.cell.y);
    if (aim.part == PART_FLOOR || aim.part == PART_CEILING || aim.part == PART_THING)
        trace_level(&pen, (CellRange){aim.cell, aim.cell},
                    aim.part == PART_CEILING ? terrain->top : terrain->bottom, true);
    else
        trace_upright(&pen, scene, aim);
    for (int32_t i = 0; i < min_i32(highlights->count, MOST_TRACED); i++) {
        const CellRange box = highlights->items[i].box;
        terrain = scene_terrain_at(scene, box.first.x, box.first.y);
        if (cell_range_count(box) > 0)
            trace_level(&pen, box, aim.part == PART_CEILING ? terrain->top : terrain->bottom,
                        false);
    }
    const CellRange used = tracing->used;
    if (cell_range_count(used) > 0)
        overlay_add_mask(canvas->overlay,
                         (OverlayBox){used.first.x, used.first.y, used.last.x - used.first.x + 1,
                                      used.last.y - used.first.y + 1},
                         tracing->coverage + (size_t)used.first.y * tracing->width + used.first.x,
                         tracing->width, rgb_unpack(INK_ACCENT), UINT8_MAX);
}
