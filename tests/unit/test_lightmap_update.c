/* Light that reacts: doors, push walls, changing lamps and flashes. */
#include <math.h>

#include "cub3d/base/numeric.h"
#include "cub3d/base/random.h"
#include "cub3d/world/ray.h"
#include "light_fixture.h"
#include "unit.h"

enum { SIDE = 20, FLASHES = 2, CAMERA_RAYS = 200 };

/* The tile of whatever a ray hit, and in `across` how far along its columns: [0, 1). This is not
 * the hit's `u`, since light does not slide with a leaf. */
static const LightTile *tile_hit(const Lightmap *lightmap, const RayHit *hit, Fixed *across)
{
    const Cell back = cell_step((Cell){0, 0}, hit->looking, -1);
    Cell from = {hit->cell.x + back.x, hit->cell.y + back.y};
    if (hit->target == RAY_DOOR)
        from = hit->cell;
    else if (hit->target == RAY_PUSH_WALL)
        from = cell_of((Vec2){hit->point.x + back.x, hit->point.y + back.y});
    const Fixed along =
        back.x == 0 ? hit->point.x - from.x * FIXED_ONE : hit->point.y - from.y * FIXED_ONE;
    *across = along < 0 ? 0 : along >= FIXED_ONE ? FIXED_ONE - 1 : along;
    return lightmap_cell(lightmap, from.x, from.y)->walls[hit->looking];
}

static void tick(Lit *lit, int32_t count)
{
    for (int32_t i = 0; i < count; i++) {
        world_tick(lit->world, 0);
        lit_update(lit);
    }
}

static bool push(const World *world, PushWall *wall, Face direction)
{
    wall->length = world_room_to_push(world, wall, direction);
    wall->direction = direction;
    return wall->length > 0;
}

static float light_across(const Lit *lit, float x, float top, int32_t cells)
{
    float sum = 0;
    for (int32_t i = 0; i < cells * LIGHT_STEPS; i++)
        sum += lit_floor(lit, x, top + (float)i / LIGHT_STEPS);
    return sum;
}

TEST(light_spills_through_a_door_in_step_with_it)
{
    Lit lit = lit_create("AMBIENT 0,0,0\n11111111\n10010001\n10010001\n1L0D0001\n10010001\n"
                         "1N010001\n11111111\n");
    float spilled[DOOR_TICKS + 1] = {light_across(&lit, 5, 1, 5)};
    assert_true(spilled[0] == 0);
    lit.world->doors[0].opening = true;
    for (int32_t i = 1; i <= DOOR_TICKS; i++) {
        tick(&lit, 1);
        spilled[i] = light_across(&lit, 5, 1, 5);
        assert_true(spilled[i] >= spilled[i - 1]);
    }
    for (int32_t i = 1; i <= DOOR_TICKS; i++)
        assert_true(spilled[i] - spilled[i - 1] < spilled[DOOR_TICKS] / 8);
    assert_float_equal(spilled[DOOR_TICKS / 2] / spilled[DOOR_TICKS], 0.5f, 0.15f);
    lit.world->doors[0].opening = false;
    tick(&lit, DOOR_TICKS);
    assert_true(light_across(&lit, 5, 1, 5) == 0);
    lit_destroy(&lit);
}

static int16_t red_on_block(const Lit *lit)
{
    const Ray ray = {vec2_cell_centre(1, 2), {FIXED_ONE, 0}, RAY_UNLIMITED, .fraction = FIXED_ONE};
    const RayHit hit = ray_cast(lit->world, &ray);
    assert_int_equal(hit.target, RAY_PUSH_WALL);
    Fixed across;
    const LightTile *tile = tile_hit(lit->lightmap, &hit, &across);
    assert_int_equal(across, FIXED_HALF);
    return tile->samples[LIGHT_SIDE * LIGHT_SIDE / 2].red;
}

TEST(a_push_wall_dims_as_it_slides_away_and_lets_light_in)
{
    Lit lit = lit_create("AMBIENT 0,0,0\nTILE s secret\n1111111\n1N10001\n1Ls0001\n1010001\n"
                         "1111111\n");
    assert_true(lit_floor(&lit, 3.5f, 2.5f) == 0);
    assert_true(push(lit.world, &lit.world->push_walls[0], FACE_EAST));
    int16_t before = red_on_block(&lit);
    for (int32_t i = 0; i < PUSH_WALL_MAX_CELLS * PUSH_WALL_CELL_TICKS; i++) {
        tick(&lit, 1);
        const int16_t now = red_on_block(&lit);
        assert_in_range(now, before - LIGHT_ONE / 12, before + LIGHT_ONE / 12);
        before = now;
    }
    assert_true(light_linear(before) < 0.3f);
    assert_true(lit_floor(&lit, 3.5f, 2.5f) > 0.2f);
    lit_destroy(&lit);
}

TEST(a_lamp_follows_its_level_until_it_is_broken)
{
    Lit lit = lit_create("AMBIENT 0,0,0\nTILE p light mode=pulse\n111111\n1p00N1\n111111\n");
    const float full = lit_floor(&lit, 2.5f, 1.5f);
    world_tick(lit.world, TICKS_PER_SECOND);
    lit_update(&lit);
    const float level = fixed_to_float(lit.world->lamps[0].level);
    assert_true(level < 0.9f);
    assert_float_equal(lit_floor(&lit, 2.5f, 1.5f), full * level, 0.001f);
    lit.world->lamps[0].broken = true;
    tick(&lit, 1);
    assert_true(lit_floor(&lit, 2.5f, 1.5f) == 0);
    lit_destroy(&lit);
}

TEST(a_flash_casts_shadows_and_leaves_nothing_behind)
{
    Lit lit = lit_create("AMBIENT 0,0,0\n1111111\n1N00101\n1111111\n");
    Flash flashes[LIGHT_MAX_FLASHES + 1] = {
        {vec2_cell_centre(3, 1), {0, 255, 0}, FIXED(4), FIXED(0.5), 0},
        {vec2_cell_centre(4, 1), {255, 0, 0}, FIXED(4), FIXED_ONE, 0},    /* in a wall */
        {vec2_cell_centre(-9, 99), {255, 0, 0}, FIXED(99), FIXED_ONE, 0}, /* off the map */
        {{FIXED(2), FIXED(1)}, {0, 0, 1}, FIXED(99), FIXED_ONE, 0}, /* on a wall's very face */
    };
    flashes[LIGHT_MAX_FLASHES] =
        (Flash){vec2_cell_centre(5, 1), {255, 0, 0}, FIXED(4), FIXED_ONE, 0};
    lightmap_update(lit.lightmap, lit.world, flashes, LIGHT_MAX_FLASHES + 1, NULL, NULL);
    assert_float_equal(lit_floor(&lit, 2.5f, 1.5f), 0.7152f * 0.5f / 1.5f, 0.005f);
    assert_true(lit_floor(&lit, 5.5f, 1.5f) == 0);
    lit_update(&lit);
    assert_true(lit_floor(&lit, 2.5f, 1.5f) == 0);
    lit_destroy(&lit);
}

static Vec2 random_point(Random *random)
{
    return (Vec2){random_between(random, FIXED_ONE, fixed_from_int(SIDE - 1) - 1),
                  random_between(random, FIXED_ONE, fixed_from_int(SIDE - 1) - 1)};
}

/* One tick, in which anything may start to move or change. */
static void stir(World *world, Random *random, uint32_t number, Flash flashes[FLASHES])
{
    if (number % 4 == 0) {
        world->doors[random_between(random, 0, world->door_count - 1)].opening ^= true;
        world->lamps[random_between(random, 0, world->lamp_count - 1)].on ^= true;
        PushWall *wall = &world->push_walls[random_between(random, 0, world->push_wall_count - 1)];
        if (number % 16 == 0 && wall->length == 0)
            push(world, wall, (Face)random_between(random, 0, FACE_COUNT - 1));
    }
    if (number % 20 == 10 && world->pane_count > 0) {
        world_break_pane(world, &world->panes[random_between(random, 0, world->pane_count - 1)]);
        world->props[random_between(random, 0, world->prop_count - 1)].destroyed = true;
    }
    if (number % 8 == 0) { /* so that things move through a beam that stands still */
        const Vec2 at = random_point(random);
        world->beam_count = 1;
        world->beams[0] = (Beam){at,
                                 world_floor(world, cell_of(at)) + FIXED_HALF,
                                 random_between(random, 0, ANGLE_FULL - 1),
                                 50 * ANGLE_DEGREE,
                                 {255, 255, 200},
                                 FIXED(8),
                                 FIXED_ONE,
                                 FIXED(0.1)};
    }
    world_tick(world, number);
    for (int32_t i = 0; i < FLASHES; i++)
        flashes[i] = (Flash){random_point(random), {255, 200, 90}, FIXED(2.5), FIXED_ONE, 0};
}

static Lightmap *bake_afresh(const World *world, const Flash flashes[FLASHES])
{
    Error error;
    Lightmap *fresh = lightmap_create(world, NULL, NULL, &error);
    assert_non_null(fresh);
    lightmap_update(fresh, world, flashes, FLASHES, NULL, NULL);
    return fresh;
}

static void assert_all_equal(const Lightmap *a, const Lightmap *b)
{
    for (int32_t y = 0; y < SIDE; y++)
        for (int32_t x = 0; x < SIDE; x++)
            if (!cell_lights_equal(lightmap_cell(a, x, y), lightmap_cell(b, x, y)))
                fail_msg("cell %d,%d differs from a full rebuild", x, y);
}

static void compare_updates_on_threads(Lit lit)
{
    Error error;
    Pool *pool = pool_create(3, &error);
    Random random = {1};
    for (uint32_t number = 0; number < 112; number++) {
        Flash flashes[FLASHES];
        stir(lit.world, &random, number, flashes);
        lightmap_update(lit.lightmap, lit.world, flashes, FLASHES, NULL, pool);
        if (number % 8 != 7)
            continue;
        Lightmap *fresh = bake_afresh(lit.world, flashes);
        assert_all_equal(lit.lightmap, fresh);
        lightmap_destroy(fresh);
    }
    lit_destroy(&lit);
    pool_destroy(pool);
}

TEST(updates_on_several_threads_equal_a_full_rebuild_on_one)
{
    compare_updates_on_threads(lit_create_random(1, SIDE));
    compare_updates_on_threads(lit_create_random_with_heights(1, SIDE));
}

typedef struct {
    const World *world;
    const Lightmap *updated, *fresh;
} Comparison;

static void compare_floors(void *context, Cell cell)
{
    const Comparison *maps = context;
    const CellKind kind = world_cell(maps->world, cell.x, cell.y);
    if (kind == CELL_OPEN || kind == CELL_DOOR)
        assert_true(cell_lights_equal(lightmap_cell(maps->updated, cell.x, cell.y),
                                      lightmap_cell(maps->fresh, cell.x, cell.y)));
}

static void assert_view_equal(Comparison *maps, Vec2 eye, const LightViewer *viewer)
{
    const Vec2 ahead = vec2_from_heading((Angle)(viewer->heading * ANGLE_DEGREE));
    for (int32_t i = -CAMERA_RAYS / 2; i <= CAMERA_RAYS / 2; i++) {
        const Fixed aside = (Fixed)(viewer->half_width * FIXED_ONE) * 2 * i / CAMERA_RAYS;
        const Ray ray = {eye, vec2_add(ahead, vec2_scale((Vec2){-ahead.y, ahead.x}, aside)),
                         RAY_UNLIMITED, .fraction = FIXED_ONE};
        const RayHit hit = ray_trace(maps->world, &ray, compare_floors, maps);
        Fixed across;
        assert_true(light_tiles_equal(tile_hit(maps->updated, &hit, &across),
                                      tile_hit(maps->fresh, &hit, &across)));
    }
}

TEST(what_a_viewer_sees_equals_a_full_rebuild_and_the_rest_catches_up)
{
    Lit lit = lit_create_random_with_heights(2, SIDE);
    Random random = {2};
    Flash flashes[FLASHES];
    for (uint32_t number = 0; number < 64; number++) {
        stir(lit.world, &random, number, flashes);
        const Vec2 eye = random_point(&random);
        const LightViewer viewer = {fixed_to_float(eye.x), fixed_to_float(eye.y),
                                    360 * random_fraction(&random),
                                    0.3f + 2 * random_fraction(&random)};
        lightmap_update(lit.lightmap, lit.world, flashes, FLASHES, &viewer, NULL);
        if (number % 2 ||
            world_cell(lit.world, fixed_floor(eye.x), fixed_floor(eye.y)) != CELL_OPEN)
            continue;
        Lightmap *fresh = bake_afresh(lit.world, flashes);
        assert_view_equal(&(Comparison){lit.world, lit.lightmap, fresh}, eye, &viewer);
        lightmap_destroy(fresh);
    }
    lightmap_update(lit.lightmap, lit.world, flashes, FLASHES, NULL, NULL);
    Lightmap *fresh = bake_afresh(lit.world, flashes);
    assert_all_equal(lit.lightmap, fresh);
    lightmap_destroy(fresh);
    lit_destroy(&lit);
}

TEST(cells_out_of_view_wait)
{
    Lit lit = lit_create("AMBIENT 0,0,0\n111111111\n1000L0N01\n111111111\n");
    lit.world->lamps[0].level = 0;
    lightmap_update(lit.lightmap, lit.world, NULL, 0, &(LightViewer){6.5f, 1.5f, 90, 0.7f}, NULL);
    assert_true(lit_floor(&lit, 7.5f, 1.5f) == 0);
    assert_true(lit_floor(&lit, 1.5f, 1.5f) > 0);
    lit_destroy(&lit);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(light_spills_through_a_door_in_step_with_it),
        cmocka_unit_test(a_push_wall_dims_as_it_slides_away_and_lets_light_in),
        cmocka_unit_test(a_lamp_follows_its_level_until_it_is_broken),
        cmocka_unit_test(a_flash_casts_shadows_and_leaves_nothing_behind),
        cmocka_unit_test(updates_on_several_threads_equal_a_full_rebuild_on_one),
        cmocka_unit_test(what_a_viewer_sees_equals_a_full_rebuild_and_the_rest_catches_up),
        cmocka_unit_test(cells_out_of_view_wait),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
