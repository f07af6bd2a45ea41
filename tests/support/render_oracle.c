#include "render_oracle.h"

#include <math.h>
#include <stdlib.h>

#include "unit.h"

enum { MAX_STOPS = 256 };

typedef enum { STOP_EDGE, STOP_LEAF, STOP_PANE, STOP_BLOCK, STOP_SPRITE } StopKind;

/* A place on the plan where something may happen to the rays of one column. */
typedef struct {
    double depth;
    StopKind kind;
    Cell cell; /* beyond an edge; else that of the thing */
    Face looking;
    double along;  /* east or south, across the cell */
    double across; /* on the picture */
    int32_t id;
} Stop;

typedef struct {
    double eye[2], ray[2];
    Stop stops[MAX_STOPS];
    int32_t count;
} Column;

static double focal_length(const Studio *studio)
{
    return 2.0 / 3 * studio->frame.height / tan(studio->view.camera.fov * M_PI / 360);
}

static double fraction(double value)
{
    return value - floor(value);
}

/* Where the ray crosses a line that lies across axis 0 (x) or 1 (y), if that is between `from` and
 * `to` on the other axis. The picture starts at `from`. */
static Stop *add_stop(Column *column, StopKind kind, int32_t axis, double line, double from,
                      double to)
{
    const double depth = (line - column->eye[axis]) / column->ray[axis];
    const double along = column->eye[!axis] + column->ray[!axis] * depth;
    if (!(depth > 0 && along >= from && along < to))
        return NULL;
    assert_true(column->count < MAX_STOPS);
    const bool forward = column->ray[axis] > 0;
    const int32_t ahead = (int32_t)floor(line + (forward ? 1e-9 : -1e-9));
    const int32_t side = (int32_t)floor(along);
    const Face looking =
        axis ? (forward ? FACE_SOUTH : FACE_NORTH) : (forward ? FACE_EAST : FACE_WEST);
    const double inside = fraction(along - from);
    Stop *stop = &column->stops[column->count++];
    *stop = (Stop){depth,
                   kind,
                   axis ? (Cell){side, ahead} : (Cell){ahead, side},
                   looking,
                   fraction(along),
                   looking == FACE_SOUTH || looking == FACE_WEST ? 1 - inside : inside,
                   0};
    return stop;
}

static Stop *add_sheet(Column *column, StopKind kind, Cell cell, DoorAxis lie, double open)
{
    const int32_t axis = lie == DOOR_ALONG_X;
    const int32_t place[] = {cell.x, cell.y};
    return add_stop(column, kind, axis, place[axis] + 0.5, place[!axis] + open, place[!axis] + 1);
}

static void add_things(Column *column, const World *world)
{
    for (const Door *door = world->doors; door < world->doors + world->door_count; door++)
        add_sheet(column, STOP_LEAF, door->cell, door->axis, (double)door->open / FIXED_ONE);
    for (const Pane *pane = world->panes; pane < world->panes + world->pane_count; pane++) {
        Stop *stop = add_sheet(column, STOP_PANE, pane->cell, pane->axis, 0);
        if (stop)
            stop->id = pane->tile->texture;
    }
    for (int32_t i = 0; i < world->push_wall_count; i++) {
        const Vec2 place = push_wall_corner(&world->push_walls[i], FIXED_ONE);
        const double corner[] = {(double)place.x / FIXED_ONE, (double)place.y / FIXED_ONE};
        for (int32_t axis = 0; axis < 2; axis++) {
            Stop *stop = add_stop(column, STOP_BLOCK, axis, corner[axis] + (column->ray[axis] < 0),
                                  corner[!axis], corner[!axis] + 1);
            if (stop)
                stop->depth += 1e-9; /* after the edge of its cell */
        }
    }
}

static void add_sprites(Column *column, const View *view, double heading, double right)
{
    for (size_t i = 0; i < view->sprite_count; i++) {
        const Sprite *sprite = &view->sprites[i];
        const double x = sprite->x - column->eye[0], y = sprite->y - column->eye[1];
        const double depth = x * sin(heading) - y * cos(heading);
        const double across =
            (right * depth - x * cos(heading) - y * sin(heading)) / sprite->width + 0.5;
        if (depth >= 0.05 && across >= 0 && across < 1)
            column->stops[column->count++] =
                (Stop){depth, STOP_SPRITE, .across = across, .id = (int32_t)i};
    }
}

static int compare_depths(const void *a, const void *b)
{
    const double first = ((const Stop *)a)->depth, second = ((const Stop *)b)->depth;
    return (first > second) - (first < second);
}

static void find_stops(Column *column, const Studio *studio, double x)
{
    const World *world = studio->lit.world;
    const double heading = studio->view.camera.heading * M_PI / 180;
    const double right = (x - studio->frame.width / 2.0) / focal_length(studio);
    column->eye[0] = studio->view.camera.x;
    column->eye[1] = studio->view.camera.y;
    column->ray[0] = sin(heading) + cos(heading) * right;
    column->ray[1] = -cos(heading) + sin(heading) * right;
    column->count = 0;
    for (int32_t line = 0; line <= world->width; line++)
        add_stop(column, STOP_EDGE, 0, line, 0, world->height);
    for (int32_t line = 0; line <= world->height; line++)
        add_stop(column, STOP_EDGE, 1, line, 0, world->width);
    add_things(column, world);
    add_sprites(column, &studio->view, heading, right);
    qsort(column->stops, (size_t)column->count, sizeof(Stop), compare_depths);
}

/* One ray on its way. */
typedef struct {
    const Studio *studio;
    const Column *column;
    double slope; /* how far it rises in a depth of one cell */
    Cell cell;
    bool is_over; /* the roof of its cell */
    Traced *traced;
} Flight;

static const Terrain *terrain_of(const Flight *flight, Cell cell)
{
    return scene_terrain_at(flight->studio->lit.scene, cell.x, cell.y);
}

static bool is_wall(const Flight *flight, Cell cell)
{
    return world_cell(flight->studio->lit.world, cell.x, cell.y) == CELL_WALL;
}

/* Whether it meets the floor, roof or ceiling of its cell before a depth. */
static bool meets_plane(const Flight *flight, double limit)
{
    const Terrain *terrain = terrain_of(flight, flight->cell);
    const bool up = flight->slope > 0;
    if (up && (flight->is_over || terrain->open_sky))
        return false;
    const double height = (up                ? terrain->top
                           : flight->is_over ? terrain->roof
                                             : terrain->bottom) /
                          8.0;
    const double depth = (height - flight->studio->view.camera.eye_height) / flight->slope;
    if (!(depth < limit))
        return false;
    const Lightmap *lightmap = flight->studio->lit.lightmap;
    const CellLight *light = lightmap_cell(lightmap, flight->cell.x, flight->cell.y);
    const double x = flight->column->eye[0] + flight->column->ray[0] * depth;
    const double y = flight->column->eye[1] + flight->column->ray[1] * depth;
    Traced *traced = flight->traced;
    const bool wears_ceiling = up || (flight->is_over && !is_wall(flight, flight->cell));
    traced->id = wears_ceiling ? terrain->ceiling : terrain->floor;
    traced->across = traced->tile_x = fraction(x);
    traced->tile_y = fraction(y);
    traced->down = up ? 1 - fraction(y) : fraction(y);
    traced->depth = depth;
    traced->cell = (Cell){(int32_t)floor(x), (int32_t)floor(y)};
    traced->side = -1;
    traced->tile = up ? light->ceiling : flight->is_over ? lightmap->roof : light->floor;
    return true;
}

/* The picture is `height` high, and one of its repeats starts at `bottom`. */
static bool meet_face(const Flight *flight, const Stop *stop, double z, int32_t id, double bottom,
                      double height)
{
    Traced *traced = flight->traced;
    const int32_t storey = (int32_t)floor(z);
    traced->id = id;
    traced->across = stop->across;
    traced->down = 1 - fraction((z - bottom) / height);
    traced->depth = stop->depth;
    traced->cell = stop->cell;
    traced->side = (int32_t)stop->looking + FACE_COUNT * (storey + 8);
    const Cell from =
        stop->kind == STOP_BLOCK ? cell_step(stop->cell, stop->looking, -1) : flight->cell;
    traced->tile = lightmap_face(flight->studio->lit.lightmap, from, stop->looking, storey);
    traced->tile_x = stop->along;
    traced->tile_y = 1 - fraction(z);
    return true;
}

static bool meets_edge(Flight *flight, const Stop *stop, double z)
{
    const World *world = flight->studio->lit.world;
    const Terrain *here = terrain_of(flight, flight->cell), *next = terrain_of(flight, stop->cell);
    const bool is_outside = flight->is_over || here->open_sky;
    const bool has_roof = is_wall(flight, stop->cell) || !next->open_sky;
    if (is_outside && has_roof && z > next->roof / 8.0) {
        flight->cell = stop->cell;
        flight->is_over = true;
        return false;
    }
    const int32_t wall = world->scene->walls[stop->looking];
    if (is_wall(flight, stop->cell)) {
        const int32_t door =
            flight->is_over ? -1 : world_door_at(world, flight->cell.x, flight->cell.y);
        const bool looks_along_x = stop->looking == FACE_EAST || stop->looking == FACE_WEST;
        if (door >= 0 && (world->doors[door].axis == DOOR_ALONG_X) == looks_along_x &&
            z < here->top / 8.0)
            return meet_face(flight, stop, z, JAMB_ID, here->bottom / 8.0,
                             (here->top - here->bottom) / 8.0);
        return meet_face(flight, stop, z, wall, 0, 1);
    }
    if (z < next->bottom / 8.0 || (has_roof && (flight->is_over || z > next->top / 8.0)))
        return meet_face(flight, stop, z, next->side != MATERIAL_NONE ? next->side : wall, 0, 1);
    flight->cell = stop->cell;
    flight->is_over = false;
    return false;
}

static void add_veil(Traced *traced, Veil veil)
{
    assert_true(traced->veil_count < MAX_VEILS);
    traced->veils[traced->veil_count++] = veil;
}

static bool meets_stop(Flight *flight, const Stop *stop)
{
    const Studio *studio = flight->studio;
    const double z = studio->view.camera.eye_height + flight->slope * stop->depth;
    if (stop->kind == STOP_EDGE)
        return meets_edge(flight, stop, z);
    if (stop->kind == STOP_SPRITE) {
        const Sprite *sprite = &studio->view.sprites[stop->id];
        const double down = 1 - (z - sprite->z) / sprite->height;
        if (down >= 0 && down < 1)
            add_veil(flight->traced, (Veil){-1 - stop->id, stop->across, down});
        return false;
    }
    const Terrain *terrain = terrain_of(flight, stop->cell);
    const double bottom = terrain->bottom / 8.0, height = terrain->top / 8.0 - bottom;
    const double size =
        fixed_to_float(scene_tile_at(studio->lit.scene, stop->cell.x, stop->cell.y)->pane.size);
    if (stop->kind == STOP_PANE && size > 0) {
        if (!flight->is_over && z < bottom + size)
            add_veil(flight->traced, (Veil){stop->id, stop->across, 1 - (z - bottom) / size});
        return false;
    }
    if (flight->is_over || z > bottom + height)
        return false;
    if (stop->kind == STOP_LEAF)
        return meet_face(flight, stop, z, DOOR_ID, bottom, height);
    if (stop->kind == STOP_BLOCK)
        return meet_face(flight, stop, z, studio->lit.scene->walls[stop->looking], 0, 1);
    add_veil(flight->traced, (Veil){stop->id, stop->across,
                                    1 - fraction((z - bottom) / (height > 1.5 ? 1 : height))});
    return false;
}

static void trace_pixel(Traced *traced, const Studio *studio, const Column *column, double slope)
{
    Flight flight = {studio, column, slope, {(int32_t)column->eye[0], (int32_t)column->eye[1]},
                     false,  traced};
    const Terrain *terrain = terrain_of(&flight, flight.cell);
    flight.is_over = (is_wall(&flight, flight.cell) || !terrain->open_sky) &&
                     studio->view.camera.eye_height > terrain->roof / 8.0;
    traced->veil_count = 0;
    for (const Stop *stop = column->stops; stop < column->stops + column->count; stop++)
        if (meets_plane(&flight, stop->depth) || meets_stop(&flight, stop))
            return;
    if (meets_plane(&flight, INFINITY))
        return;
    traced->id = SKY_ID;
    traced->across = traced->down = 0;
    traced->cell = (Cell){0, 0};
    traced->side = 0;
}

/* How far apart two rays land on their pictures; infinite if an edge lies between them. */
static double gap_between(const Traced *a, const Traced *b)
{
    if (a->id != b->id || !cell_equal(a->cell, b->cell) || a->side != b->side ||
        a->veil_count != b->veil_count)
        return INFINITY;
    double gap = fmax(fabs(a->across - b->across), fabs(a->down - b->down));
    for (int32_t i = 0; i < a->veil_count; i++) {
        const Veil *first = &a->veils[i], *second = &b->veils[i];
        if (first->id != second->id)
            return INFINITY;
        gap =
            fmax(gap, fmax(fabs(first->across - second->across), fabs(first->down - second->down)));
    }
    return gap;
}

void judge_frame(const Studio *studio, Judge *judge)
{
    const double near = 1.0 / 16;
    const Camera camera = studio->view.camera;
    const double focal = focal_length(studio);
    const double horizon = studio->frame.height / 2.0 + focal * tan(camera.pitch * M_PI / 180);
    int32_t judged = 0;
    for (int32_t x = 0; x < studio->frame.width; x++) {
        Column columns[3];
        for (int32_t i = 0; i < 3; i++)
            find_stops(&columns[i], studio, x + 0.5 + (i - 1) * near);
        for (int32_t y = 0; y < studio->frame.height; y++) {
            const double slope = (horizon - y - 0.5) / focal;
            Traced traced, corner;
            trace_pixel(&traced, studio, &columns[1], slope);
            double footprint = 0;
            for (int32_t i = 0; i < 4; i++) {
                trace_pixel(&corner, studio, &columns[i & 2],
                            slope + (i & 1 ? near : -near) / focal);
                footprint = fmax(footprint, gap_between(&corner, &traced) / near);
            }
            if (isinf(footprint))
                continue;
            judged++;
            if (!judge(studio, studio_pixel(studio, x, y), &traced, footprint))
                fail_msg("pixel %d,%d of %dx%d is %06x, from %g,%g,%g at %g, %g: surface %d of "
                         "cell %d,%d at "
                         "%.3f,%.3f behind %d veils",
                         x, y, studio->frame.width, studio->frame.height,
                         studio_pixel(studio, x, y), camera.x, camera.y, camera.eye_height,
                         camera.heading, camera.pitch, traced.id, traced.cell.x, traced.cell.y,
                         traced.across, traced.down, traced.veil_count);
        }
    }
    assert_true(judged >= studio->frame.width * studio->frame.height / 2);
}

void place_at_random(Studio *studio, Random *random)
{
    const World *world = studio->lit.world;
    Camera *camera = &studio->view.camera;
    const Terrain *terrain;
    CellKind kind;
    do {
        camera->x = (float)(random_between(random, 0, world->width * 256 - 1) | 1) / 256;
        camera->y = (float)(random_between(random, 0, world->height * 256 - 1) | 1) / 256;
        kind = world_cell(world, (int32_t)camera->x, (int32_t)camera->y);
        terrain = scene_terrain_at(world->scene, (int32_t)camera->x, (int32_t)camera->y);
    } while (kind == CELL_WALL || kind == CELL_SECRET || terrain->top == terrain->bottom);
    const float bottom = height_to_float(terrain->bottom);
    const float top = terrain->open_sky ? bottom + 3 : height_to_float(terrain->top);
    camera->eye_height = lerp_f(bottom, top, 0.2f + 0.6f * random_fraction(random));
    if (world->scene->has_sky && random_between(random, 0, 5) == 0)
        camera->eye_height = height_to_float(terrain->roof) + 0.1f + 2 * random_fraction(random);
    camera->heading = random_fraction(random) * 360;
    camera->pitch = (float)random_between(random, -40, 40);
}

static void write_area(FILE *stream, Random *random, int32_t side, bool has_sky)
{
    const int32_t x = random_between(random, 0, side - 1), y = random_between(random, 0, side - 1);
    const int32_t right = min_i32(x + random_between(random, 0, 3), side - 1);
    const int32_t last = min_i32(y + random_between(random, 0, 3), side - 1);
    const int32_t bottom = random_between(random, -10, 8);
    fprintf(stream, "AREA %d,%d %d,%d bottom=%g top=%g", x, y, right, last, bottom / 8.0,
            max_i32(bottom + random_between(random, 2, 28), 1) / 8.0);
    fprintf(stream, " floor=%d,1,1", random_between(random, 1, 2));
    if (random_between(random, 0, 1))
        fputs(" side=3,1,1", stream);
    fputs(has_sky && random_between(random, 0, 2) ? " ceiling=sky\n" : " ceiling=4,1,1\n", stream);
}

Lit lit_create_stepped(uint64_t seed, int32_t side, bool has_lamps)
{
    Random random = {seed};
    char *body;
    size_t size;
    FILE *stream = open_memstream(&body, &size);
    assert_non_null(stream);
    fputs("TILE p pane texture=5,1,1\nTILE q pane texture=6,1,1\nTILE s secret\n", stream);
    fprintf(stream, "TILE r pane texture=6,1,1 size=%g\n", seed % 2 ? 0.375 : 1.75);
    for (int32_t i = 0; i < side * side / 5; i++)
        write_area(stream, &random, side, seed % 3 != 0);
    fputs("AREA 1,1 1,1 bottom=0 top=1\n", stream);
    for (int32_t y = 0; y < side; y++) {
        for (int32_t x = 0; x < side; x++) {
            const char *rare = has_lamps ? "1111DsppqrLL" : "1111Dsppqr00";
            const int32_t roll = random_between(&random, 0, 49);
            const bool rim = x == 0 || y == 0 || x == side - 1 || y == side - 1;
            fputc(rim ? '1' : x == 1 && y == 1 ? 'N' : roll < 12 ? rare[roll] : '0', stream);
        }
        fputc('\n', stream);
    }
    fclose(stream);
    Lit lit = lit_create(body);
    free(body);
    for (int32_t i = 0; i < lit.world->door_count; i++)
        lit.world->doors[i].open = random_between(&random, 0, FIXED_ONE);
    for (int32_t i = 0; i < lit.world->push_wall_count; i++) {
        PushWall *wall = &lit.world->push_walls[i];
        wall->direction = (Face)random_between(&random, 0, FACE_COUNT - 1);
        wall->length = world_room_to_push(lit.world, wall, wall->direction);
        world_place_push_wall(lit.world, wall,
                              random_between(&random, 0, wall->length * FIXED_ONE));
    }
    lit_update(&lit);
    return lit;
}
