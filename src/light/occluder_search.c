/* Finding the occluders round a source. Edges in a row that are alike become one. */
#include <math.h>

#include "grid.h"
#include "occluder.h"

static const float NEAREST = 0.02f;  /* a sheet is taken to be at least this far from the source */
static const float INTO_WALL = 0.5f; /* hides the soft end of a sheet that meets a wall */

/* How far behind a prop or glass its shadow is whole. A sprite is lit as the floor at its foot, so
 * that must stay lit. */
static const float PROP_CLEAR = 0.3f, GLASS_CLEAR = 0.125f;

typedef struct {
    const World *world;
    const LightSource *source;
    CellBox box;
    const uint8_t *in_line;
    Occluders room;
    int32_t count;
} OccluderSearch;

/* One row or column of cells, and the sheets along the far side or the middle of it. */
typedef struct {
    bool along_x;
    int32_t number; /* of the row or column */
    int32_t away;   /* 1 or -1: the way from the source across the line */
    Occlusion occlusion;
} CellLine;

enum { NO_SHEET = INT32_MIN };

static Offset unit(Offset offset)
{
    const float length = sqrtf(offset.x * offset.x + offset.y * offset.y);
    return (Offset){offset.x / length, offset.y / length};
}

/* The sheet is at `depth` along its normal, and reaches from `from` to `to` rightward of that. */
static void add_sheet(OccluderSearch *search, Occluder sheet, float depth, float from, float to)
{
    const Offset normal = sheet.normal;
    sheet.left =
        unit((Offset){normal.x * depth - normal.y * from, normal.y * depth + normal.x * from});
    sheet.right =
        unit((Offset){normal.x * depth - normal.y * to, normal.y * depth + normal.x * to});
    if (search->count < search->room.count)
        search->room.items[search->count] = sheet;
    search->count++;
}

static Cell line_cell(CellLine line, int32_t along, int32_t across)
{
    const int32_t number = line.number + across * line.away;
    return line.along_x ? (Cell){along, number} : (Cell){number, along};
}

/* A floor's edge casts a shadow where it drops away from a source above it, or rises above one; and
 * a ceiling's likewise, upside down. Gives the height of the edge, or for glass its packed tint. */
static int32_t sheet_at(const OccluderSearch *search, CellLine line, int32_t along)
{
    const World *world = search->world;
    const Cell near = line_cell(line, along, 0), far = line_cell(line, along, 1);
    if (!search->in_line[cell_box_index(search->box, near)])
        return NO_SHEET;
    if (line.occlusion == OCCLUDES_COLORS) {
        const Pane *pane = grid_pane(world, near);
        const bool tints = pane && (pane->tint.r & pane->tint.g & pane->tint.b) != UINT8_MAX;
        return tints && (pane->axis == DOOR_ALONG_X) == line.along_x ? (int32_t)rgb_pack(pane->tint)
                                                                     : NO_SHEET;
    }
    if (!(world_marked_cell(world, near.x, near.y) & CELL_AT_STEP) || grid_is_solid(world, far))
        return NO_SHEET;
    const Terrain *here = grid_terrain(world, near), *there = grid_terrain(world, far);
    const int32_t up = line.occlusion;
    const int32_t before = up > 0 ? here->bottom : -terrain_overhead(here);
    const int32_t after = up > 0 ? there->bottom : -terrain_overhead(there);
    const bool source_is_over =
        (float)up * search->source->z >= height_to_float(max_i32(before, after));
    return before != after && (after < before) == source_is_over ? up * max_i32(before, after)
                                                                 : NO_SHEET;
}

static float overlap_with_wall(const OccluderSearch *search, CellLine line, int32_t along)
{
    const bool is_edge = line.occlusion != OCCLUDES_COLORS;
    return grid_is_solid(search->world, line_cell(line, along, 0)) ||
                   grid_is_solid(search->world, line_cell(line, along, is_edge))
               ? INTO_WALL
               : 0;
}

static void add_run(OccluderSearch *search, CellLine line, int32_t first, int32_t end,
                    int32_t value)
{
    const bool is_glass = line.occlusion == OCCLUDES_COLORS;
    const Offset corner = source_to_cell(search->source, line_cell(line, first, 0));
    const float away = (float)line.away, start = line.along_x ? corner.x : corner.y;
    const float middle = ((line.along_x ? corner.y : corner.x) + 0.5f) * away;
    if (is_glass && middle <= 0)
        return;
    const float depth = max_f(is_glass ? middle : middle + 0.5f, NEAREST);
    const float low = start - overlap_with_wall(search, line, first - 1);
    const float high = start + (float)(end - first) + overlap_with_wall(search, line, end);
    const bool rises_rightward = line.along_x == (line.away < 0);
    const Occluder sheet = {
        .normal = line.along_x ? (Offset){0, away} : (Offset){away, 0},
        .start = is_glass ? depth + GLASS_CLEAR : depth,
        .slope = is_glass ? 0 : (height_to_float(value) - search->source->z) / depth,
        .occlusion = line.occlusion,
        .tint = rgb_unpack((uint32_t)value),
    };
    add_sheet(search, sheet, depth, rises_rightward ? low : -high, rises_rightward ? high : -low);
}

static void search_line(OccluderSearch *search, CellLine line, CellBox box)
{
    const int32_t end = line.along_x ? box.right : box.bottom;
    int32_t first = line.along_x ? box.left : box.top, value = NO_SHEET;
    for (int32_t along = first; along <= end; along++) {
        const int32_t next = along < end ? sheet_at(search, line, along) : NO_SHEET;
        if (next == value)
            continue;
        if (value != NO_SHEET)
            add_run(search, line, first, along, value);
        first = along;
        value = next;
    }
}

static void search_lines(OccluderSearch *search, CellBox box, bool along_x, Occlusion occlusion)
{
    const Cell origin = cell_of(search->source->position);
    const int32_t own = along_x ? origin.y : origin.x, end = along_x ? box.bottom : box.right;
    for (int32_t number = along_x ? box.top : box.left; number < end; number++) {
        if (number >= own)
            search_line(search, (CellLine){along_x, number, 1, occlusion}, box);
        if (number <= own)
            search_line(search, (CellLine){along_x, number, -1, occlusion}, box);
    }
}

static void add_prop(OccluderSearch *search, const SolidProp *prop)
{
    const Offset corner = source_to_cell(search->source, prop->cell);
    const Offset centre = {corner.x + 0.5f, corner.y + 0.5f};
    const float depth = sqrtf(centre.x * centre.x + centre.y * centre.y);
    const float radius = fixed_to_float(PROP_RADIUS);
    if (depth < radius)
        return;
    const bool hangs = prop->tile->prop.hang;
    const Occluder sheet = {
        .normal = unit(centre),
        .start = depth + PROP_CLEAR,
        .slope = (fixed_to_float(hangs ? prop->bottom : prop->top) - search->source->z) / depth,
        .occlusion = hangs ? OCCLUDES_ABOVE : OCCLUDES_BELOW,
    };
    add_sheet(search, sheet, depth, -radius, radius);
}

int32_t occluders_find(const World *world, const LightSource *source, CellBox box,
                       const uint8_t *in_line, Occluders room)
{
    OccluderSearch search = {world, source, box, in_line, room, 0};
    CellBox steps = {0}, panes = {0};
    for (Cell cell = {.y = box.top}; cell.y < box.bottom; cell.y++) {
        for (cell.x = box.left; cell.x < box.right; cell.x++) {
            const uint32_t marked =
                *in_line++ ? world_marked_cell(world, cell.x, cell.y) : CELL_OPEN;
            if (marked == CELL_OPEN)
                continue;
            if (marked & CELL_AT_STEP)
                steps = cell_box_including(steps, cell);
            if ((marked & CELL_KIND_BITS) == CELL_PANE)
                panes = cell_box_including(panes, cell);
            const SolidProp *prop =
                marked & CELL_HAS_PROP ? world_standing_prop(world, cell) : NULL;
            if (prop)
                add_prop(&search, prop);
        }
    }
    for (int32_t along_x = 0; along_x < 2; along_x++) {
        search_lines(&search, steps, along_x, OCCLUDES_BELOW);
        search_lines(&search, steps, along_x, OCCLUDES_ABOVE);
        search_lines(&search, panes, along_x, OCCLUDES_COLORS);
    }
    return search.count;
}
