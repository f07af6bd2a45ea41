#include "plan_marks.h"

#include <math.h>
#include <string.h>

#include "cub3d/base/numeric.h"
#include "cub3d/base/text.h"
#include "cub3d/ui/emblems.h"

#define INK_GOOD 0xFF5CE08Au

/* In pixels: on a large map, signs outgrow their cells rather than vanish. */
enum { MIN_THING_SIDE = 6, MIN_SPAWN_SIDE = 22, MIN_SIDE_FOR_SYMBOL = 12, MAX_DOTS = 256 };

/* As shares of a cell's side. */
static const float DISC_RADIUS = 0.36f, SYMBOL_SIZE = 0.38f, LINE_RADIUS = 0.08f;
static const float NOSE_LENGTH = 0.62f, DOT_SPACING = 0.33f, DOT_RADIUS = 0.055f;

static const float COARSE_LINE_RADIUS = 0.5f; /* pixels */

static const PlanMark SPAWN = {"Spawn", MARK_FIGURE, INK_GOOD, 'P'};
static const PlanMark PATROL = {"Patrol", MARK_DOTS, INK_DANGER, 0};
static const PlanMark LEAK = {"Way out of the map", MARK_BAR, PLAN_INK_LEAK, '!'};
static const PlanMark WALL = {"Wall", MARK_SWATCH, PLAN_INK_WALL, 0};
static const PlanMark SKY = {"Open sky", MARK_SWATCH, PLAN_INK_SKY, 0};
static const PlanMark CONE = {"In an enemy's view", MARK_SWATCH, PLAN_INK_CONE, 0};
static const PlanMark SWEEP = {"In reach of a beam", MARK_SWATCH, PLAN_INK_BEAM, 0};
static const PlanMark HIGH = {"Raised floor", MARK_SWATCH, PLAN_INK_HIGH, 0};
static const PlanMark LOW = {"Sunken floor", MARK_SWATCH, PLAN_INK_LOW, 0};
static const PlanMark DUCT = {"Too low to stand", MARK_SWATCH, PLAN_INK_DUCT, 0};
static const PlanMark STEP = {"Step", MARK_BAR, PLAN_INK_STEP, 0};
static const PlanMark LEDGE = {"Too high to walk up", MARK_BAR, PLAN_INK_LEDGE, 0};
static const PlanMark CEILING = {"Height of the ceiling", MARK_BADGE, INK_TEXT, SYMBOL_UP};

static const PlanMark MARKS[TILE_KIND_COUNT] = {
    [TILE_WALL] = {"Switch", MARK_BADGE, INK_CAUTION, 'S'},
    [TILE_FLOOR] = {"Hint", MARK_BADGE, INK_MUTED, 'i'},
    [TILE_DOOR] = {"Door", MARK_BAR, INK_ACCENT, 0},
    [TILE_SECRET] = {"Secret", MARK_BADGE, PLAN_INK_SECRET, '?'},
    [TILE_LIGHT] = {"Lamp", MARK_BADGE, 0xFFFFE9B8, SYMBOL_LIGHT},
    [TILE_PROP] = {"Prop", MARK_BADGE, INK_MUTED, SYMBOL_RING},
    [TILE_HEALTH] = {"Health", MARK_BADGE, INK_GOOD, SYMBOL_HEALTH},
    [TILE_AMMO] = {"Ammunition", MARK_BADGE, INK_CAUTION, 'A'},
    [TILE_WEAPON] = {"Weapon", MARK_BADGE, INK_CAUTION, 'W'},
    [TILE_EXIT] = {"Exit", MARK_BADGE, INK_GOOD, SYMBOL_RIGHT},
    [TILE_PANE] = {"Glass", MARK_BAR, 0xFFCFF3FF, 0},
};

PlanMark plan_mark_of(const Tile *tile)
{
    static const char *const KEYS[] = {"Collectible", "Red key", "Green key", "Blue key",
                                       "Yellow key"};
    static const char *const LOCKS[] = {NULL, "Red lock", "Green lock", "Blue lock", "Yellow lock"};
    static const char *const ENEMIES[] = {"Light enemy", "Medium enemy", "Heavy enemy"};
    if (tile->kind == TILE_KEY)
        return (PlanMark){KEYS[tile->key], MARK_BADGE, key_ink(tile->key), key_symbol(tile->key)};
    if (tile->kind == TILE_DOOR && tile->key != KEY_COLOR_NONE)
        return (PlanMark){LOCKS[tile->key], MARK_BAR, key_ink(tile->key), key_symbol(tile->key)};
    if (tile->kind == TILE_ENEMY) {
        const char *name =
            tile->enemy.custom ? tile->enemy.custom->name : ENEMIES[tile->enemy.type];
        return (PlanMark){name, MARK_FIGURE, INK_DANGER, (uint32_t)name[0]};
    }
    if (tile->kind == TILE_DOOR && tile->group != GROUP_NONE)
        return (PlanMark){"Door on a switch", MARK_BAR, INK_CAUTION, 'S'};
    if (tile->kind == TILE_PANE && tile->pane.bars)
        return (PlanMark){"Bars", MARK_DOTS, INK_MUTED, 0};
    if (tile->alarm)
        return (PlanMark){"Alarm panel", MARK_BADGE, INK_DANGER, '!'};
    if (tile->kind == TILE_LIGHT && tile->light.cone > 0)
        return (PlanMark){"Beam", MARK_FIGURE, tile->light.on ? PLAN_INK_BEAM : INK_FAINT,
                          SYMBOL_LIGHT};
    if (tile->kind == TILE_LIGHT && !tile->light.on)
        return (PlanMark){"Lamp, switched off", MARK_BADGE, INK_FAINT, SYMBOL_LIGHT};
    if (tile->kind == TILE_PROP && tile->prop.solid)
        return (PlanMark){"Solid prop", MARK_BADGE, INK_MUTED, SYMBOL_CIRCLE};
    return MARKS[tile->kind];
}

PlanMark plan_mark_of_spawn(void)
{
    return SPAWN;
}

static void enter(PlanLegend *legend, PlanMark mark, int32_t count)
{
    int32_t i = 0;
    while (i < legend->length && strcmp(legend->entries[i].mark.name, mark.name) != 0)
        i++;
    legend->length = max_i32(legend->length, i + 1);
    legend->entries[i].mark = mark;
    legend->entries[i].count += count;
}

static void enter_heights(PlanLegend *legend, const Scene *scene)
{
    for (int32_t i = 0; i < scene->terrain_count; i++) {
        const Terrain *terrain = &scene->terrains[i];
        if (terrain->bottom != 0) {
            enter(legend, STEP, 0);
            enter(legend, LEDGE, 0);
            enter(legend, terrain->bottom > 0 ? HIGH : LOW, 0);
        }
        if (terrain->top != HEIGHT_ONE && !terrain->open_sky)
            enter(legend, CEILING, 0);
        if (plan_is_low(terrain))
            enter(legend, DUCT, 0);
    }
}

PlanLegend plan_legend(const Scene *scene)
{
    PlanLegend legend = {0};
    if (scene->leak)
        enter(&legend, LEAK, 0);
    if (scene_contains(scene, scene->spawn.x, scene->spawn.y))
        enter(&legend, SPAWN, 0);
    enter(&legend, WALL, 0);
    if (scene->has_sky)
        enter(&legend, SKY, 0);
    enter_heights(&legend, scene);
    bool has_enemy = false, has_beam = false, has_patrol = false;
    for (TileKind kind = 0; kind < TILE_KIND_COUNT; kind++) {
        for (size_t i = 0; i < scene->thing_count; i++) {
            const Tile *tile = scene->things[i].tile;
            if (tile->kind != kind)
                continue;
            enter(&legend, plan_mark_of(tile), 1);
            has_enemy |= kind == TILE_ENEMY;
            has_beam |= kind == TILE_LIGHT && tile->light.cone > 0;
            has_patrol |= kind == TILE_ENEMY && tile->enemy.patrol_length > 0;
        }
    }
    if (has_beam)
        enter(&legend, SWEEP, 0);
    if (has_enemy)
        enter(&legend, CONE, 0);
    if (has_patrol)
        enter(&legend, PATROL, 0);
    return legend;
}

static PlanPoint step_from(PlanPoint point, Angle heading, float distance)
{
    const Vec2 way = vec2_from_heading(heading);
    return (PlanPoint){point.x + fixed_to_float(way.x) * distance,
                       point.y + fixed_to_float(way.y) * distance};
}

static void draw_symbol_disc(const PlanSheet *sheet, uint32_t symbol, PlanPoint centre, float side,
                             Ink disc, Ink ink)
{
    char text[sizeof(uint32_t) + 1] = {0};
    character_to_utf8(symbol, text);
    plan_line(sheet, centre, centre, side * DISC_RADIUS, disc);
    if (side >= MIN_SIDE_FOR_SYMBOL)
        plan_label(sheet, centre, text, (int32_t)(side * SYMBOL_SIZE + 0.5f), ink);
    else
        plan_line(sheet, centre, centre, side * DISC_RADIUS * 2 / 3,
                  disc == INK_NIGHT ? ink : disc);
}

static void draw_dots(const PlanSheet *sheet, PlanPoint from, PlanPoint to, float side, Ink ink)
{
    const float length = hypotf(to.x - from.x, to.y - from.y);
    const int32_t count = clamp_i32((int32_t)(length / (side * DOT_SPACING)), 1, MAX_DOTS);
    for (int32_t i = 0; i <= count; i++) {
        const float along = (float)i / (float)count;
        const PlanPoint dot = {lerp_f(from.x, to.x, along), lerp_f(from.y, to.y, along)};
        const float radius = side * DOT_RADIUS * (i % count == 0 ? 2 : 1);
        plan_line(sheet, dot, dot, radius + 1, INK_PLATE);
        plan_line(sheet, dot, dot, radius, ink);
    }
}

void plan_draw_mark(const PlanSheet *sheet, PlanMark mark, PlanPoint centre, float side,
                    Angle heading)
{
    const float half = side * (0.5f - LINE_RADIUS);
    const PlanPoint back = step_from(centre, heading, -half),
                    front = step_from(centre, heading, half);
    if (mark.shape == MARK_FIGURE) {
        const PlanPoint nose = step_from(centre, heading, side * NOSE_LENGTH);
        plan_line(sheet, centre, nose, side * LINE_RADIUS + 1, INK_NIGHT);
        plan_line(sheet, centre, centre, side * DISC_RADIUS + 1, INK_NIGHT);
        plan_line(sheet, centre, nose, side * LINE_RADIUS, mark.ink);
        draw_symbol_disc(sheet, mark.symbol, centre, side, mark.ink, INK_NIGHT);
    } else if (mark.shape == MARK_BAR) {
        plan_line(sheet, back, front, side * LINE_RADIUS + 1, INK_NIGHT);
        plan_line(sheet, back, front, side * LINE_RADIUS, mark.ink);
        if (mark.symbol)
            draw_symbol_disc(sheet, mark.symbol, centre, side * 3 / 4, INK_NIGHT, mark.ink);
    } else if (mark.shape == MARK_DOTS) {
        draw_dots(sheet, back, front, side * 2 / 3, mark.ink);
    } else if (mark.shape == MARK_SWATCH) {
        plan_line(sheet, step_from(centre, heading, -half / 2),
                  step_from(centre, heading, half / 2), side / 4, mark.ink);
    } else {
        draw_symbol_disc(sheet, mark.symbol, centre, side, INK_NIGHT, mark.ink);
    }
}

static float side_of_at_least(const PlanSheet *sheet, int32_t pixels)
{
    return (float)max_i32(sheet->cell_pixels, pixels);
}

/* Straight from waypoint to waypoint: it shows their order, not the way round corners. */
static void draw_patrols(const PlanSheet *sheet)
{
    const Scene *scene = sheet->world->scene;
    bool drawn[SCENE_TILE_COUNT] = {false}; /* enemies of one character share a route */
    for (size_t thing = 0; thing < scene->thing_count; thing++) {
        const Tile *tile = scene->things[thing].tile;
        const TileEnemy *enemy = &tile->enemy;
        if (tile->kind != TILE_ENEMY || drawn[(uint8_t)tile->symbol])
            continue;
        drawn[(uint8_t)tile->symbol] = tile->symbol != '\0';
        const int32_t legs = enemy->patrol_length == 2 ? 1 : enemy->patrol_length;
        for (int32_t i = 0; i < legs; i++) {
            const PlanPoint from = plan_centre(sheet, enemy->patrol[i]);
            const PlanPoint to = plan_centre(sheet, enemy->patrol[(i + 1) % enemy->patrol_length]);
            if (sheet->is_coarse)
                plan_line(sheet, from, to, COARSE_LINE_RADIUS, PATROL.ink);
            else
                draw_dots(sheet, from, to, side_of_at_least(sheet, MIN_SIDE_FOR_SYMBOL),
                          PATROL.ink);
        }
    }
}

static Angle heading_of(const World *world, const Thing *thing)
{
    if (thing->tile->kind == TILE_PANE)
        return scene_pane_runs_east_west(world->scene, thing->x, thing->y) ? ANGLE_QUARTER : 0;
    if (thing->tile->kind == TILE_LIGHT)
        return thing->tile->light.facing;
    if (thing->tile->kind != TILE_DOOR)
        return thing->tile->enemy.facing;
    const Door *door = &world->doors[world_door_at(world, thing->x, thing->y)];
    return door->axis == DOOR_ALONG_X ? ANGLE_QUARTER : 0;
}

static void draw_leak(const PlanSheet *sheet)
{
    const Scene *scene = sheet->world->scene;
    const float side = side_of_at_least(sheet, MIN_SPAWN_SIDE);
    PlanPoint end = plan_centre(sheet, scene->leak[0]);
    for (size_t i = 1; i < scene->leak_length; i++) {
        const PlanPoint start = end;
        end = plan_centre(sheet, scene->leak[i]);
        plan_line(sheet, start, end, side_of_at_least(sheet, MIN_SIDE_FOR_SYMBOL) * LINE_RADIUS,
                  LEAK.ink);
    }
    if (!sheet->is_coarse)
        draw_symbol_disc(sheet, LEAK.symbol, end, side * 5 / 4, LEAK.ink, INK_TEXT);
}

void plan_draw_marks(const PlanSheet *sheet)
{
    const Scene *scene = sheet->world->scene;
    const PlanRange cells = plan_cells_shown(sheet, MIN_THING_SIDE);
    draw_patrols(sheet);
    for (size_t i = 0; i < scene->thing_count && !sheet->is_coarse; i++) {
        const Thing *thing = &scene->things[i];
        if (plan_range_holds(cells, thing->x, thing->y))
            plan_draw_mark(sheet, plan_mark_of(thing->tile), plan_centre(sheet, thing_cell(thing)),
                           side_of_at_least(sheet, MIN_THING_SIDE),
                           heading_of(sheet->world, thing));
    }
    if (scene->leak)
        draw_leak(sheet);
    if (scene_contains(scene, scene->spawn.x, scene->spawn.y) && !sheet->is_coarse)
        plan_draw_mark(sheet, SPAWN, plan_centre(sheet, scene->spawn),
                       side_of_at_least(sheet, MIN_SPAWN_SIDE), scene->heading);
}
