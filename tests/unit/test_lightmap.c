/* Baked light against the lamp formula and the geometry of small maps. */
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#include "cub3d/base/numeric.h"
#include "cub3d/world/illumination.h"
#include "light_fixture.h"
#include "unit.h"

#define NO_AMBIENT "AMBIENT 0,0,0\n"
#define HALL_WALL "11111111111111111\n"
#define HALL_ROWS "10000000000000001\n10000000000000001\n10000000000000001\n"
#define HALL(middle_row)                                                                           \
    HALL_WALL HALL_ROWS HALL_ROWS "1N000000000000001\n" middle_row "\n" HALL_ROWS HALL_ROWS        \
                                  "10000000000000001\n" HALL_WALL

enum { MIDDLE = LIGHT_STEPS / 2, SAMPLES = LIGHT_SIDE * LIGHT_SIDE };

static int16_t red_of(const LightTile *tile, int32_t column, int32_t row)
{
    return tile->samples[row * LIGHT_SIDE + column].red;
}

static float formula(float distance, float intensity, float falloff, float radius)
{
    const float window = 1 - powf(min_f(distance / radius, 1), 4);
    return intensity / (1 + falloff * distance * distance) * window * window;
}

static void assert_black(const Lit *lit, int32_t x, int32_t y)
{
    static const LightTile BLACK;
    const CellLight black = {&BLACK, &BLACK, .walls = {&BLACK, &BLACK, &BLACK, &BLACK}};
    if (!cell_lights_equal(lightmap_cell(lit->lightmap, x, y), &black))
        fail_msg("light in cell %d,%d", x, y);
}

TEST(a_scene_without_light_is_exactly_white)
{
    Lit lit = lit_create("1111\n1N01\n1111\n");
    const Flash flash = {vec2_cell_centre(1, 1), {255, 0, 0}, FIXED(3), FIXED_ONE, 0};
    lightmap_update(lit.lightmap, lit.world, &flash, 1, NULL, NULL);
    for (int32_t x = -2; x < 6; x++) {
        const CellLight *cell = lightmap_cell(lit.lightmap, x, 1);
        const LightSample white = {LIGHT_ONE, LIGHT_ONE, LIGHT_ONE, 0};
        for (int32_t i = 0; i < SAMPLES; i++) {
            assert_memory_equal(&cell->floor->samples[i], &white, sizeof white);
            assert_memory_equal(&cell->ceiling->samples[i], &white, sizeof white);
            assert_memory_equal(&cell->walls[FACE_NORTH]->samples[i], &white, sizeof white);
        }
    }
    assert_int_equal(lightmap_at(lit.lightmap, -1e9f, 1e9f).green, LIGHT_ONE);
    lit_destroy(&lit);
}

static float drawn_under(int32_t red, int32_t green, int32_t blue)
{
    char body[64];
    snprintf(body, sizeof body, "AMBIENT %d,%d,%d\n1111\n1N01\n1111\n", red, green, blue);
    Lit lit = lit_create(body);
    const LightSample sample = lightmap_at(lit.lightmap, 1.5f, 1.5f);
    lit_destroy(&lit);
    return (0.2126f * sample.red + 0.7152f * sample.green + 0.0722f * sample.blue) / LIGHT_ONE;
}

TEST(the_tone_curve_keeps_its_ends_and_parts_dark_from_lit)
{
    assert_true(drawn_under(0, 0, 0) == 0);
    assert_float_equal(drawn_under(255, 255, 255), 1, 1e-6f);
    assert_float_equal(drawn_under(26, 26, 26), 0.17f, 0.02f); /* the default */
    assert_true(drawn_under(76, 76, 76) < 0.42f);              /* the meter's lightest DARK */
    assert_true(drawn_under(153, 153, 153) > 0.74f);           /* its darkest LIT */
    for (int32_t grey = 5; grey <= 255; grey += 5)
        assert_true(drawn_under(grey, grey, grey) > drawn_under(grey - 5, grey - 5, grey - 5));
}

TEST(colours_of_one_luminance_are_drawn_equally_bright)
{
    const float grey = drawn_under(30, 30, 30);
    assert_float_equal(drawn_under(141, 0, 0), grey, 0.005f);
    assert_float_equal(drawn_under(0, 42, 0), grey, 0.005f);
    assert_float_equal(drawn_under(20, 20, 158), grey, 0.005f);
}

TEST(a_lamp_gives_the_formula_and_a_little_bounce)
{
    Lit lit = lit_create(NO_AMBIENT "TILE w light color=255,255,255 intensity=0.6 falloff=0.3 "
                                    "radius=5\n" HALL("10000000w00000001"));
    for (int32_t row = 16; row < 120; row++) {
        for (int32_t column = 16; column < 120; column++) {
            const float x = (float)column / LIGHT_STEPS, y = (float)row / LIGHT_STEPS;
            const float distance = hypotf(x - 8.5f, y - 8.5f);
            const float bounce = lit_floor(&lit, x, y) - formula(distance, 0.6f, 0.3f, 5);
            assert_true(bounce > -0.0002f);
            assert_true(bounce <= (distance > 6 ? 0 : 0.15f * 0.6f));
        }
    }
    lit_destroy(&lit);
}

TEST(lamps_add_up_and_keep_their_colours)
{
    Lit lit = lit_create(
        NO_AMBIENT
        "TILE a light color=255,0,0\nTILE b light color=255,0,255\n" HALL("100000a000b000001"));
    const LightSample between = lightmap_at(lit.lightmap, 8.5f, 8.5f);
    assert_true(light_luminance(between) > (2 * 0.2126f + 0.0722f) * formula(2, 0.8f, 0.5f, 6));
    assert_in_range(between.red, 2 * between.blue - 2, 2 * between.blue + 2);
    assert_int_equal(between.green, 0);
    lit_destroy(&lit);
}

TEST(light_past_one_keeps_its_hue)
{
    Lit lit = lit_create(NO_AMBIENT
                         "TILE o light color=255,160,0 intensity=8\n" HALL("10000000o00000001"));
    const LightSample sample = lightmap_at(lit.lightmap, 8.5f, 8.5f);
    const float green = (float)sample.green / LIGHT_ONE, blue = (float)sample.blue / LIGHT_ONE;
    assert_int_equal(sample.red, LIGHT_ONE);
    assert_float_equal((green - blue) / (1 - blue), 160.0f / 255, 0.01f);
    lit_destroy(&lit);
}

TEST(no_light_passes_a_wall_a_shut_door_or_a_diagonal_joint)
{
    Lit lit = lit_create(NO_AMBIENT "TILE b light intensity=8 falloff=0 radius=20\n"
                                    "TILE s secret\n"
                                    "111111111\n"
                                    "1b0b01001\n"
                                    "1000bD001\n"
                                    "1b0b1s001\n"
                                    "100100001\n"
                                    "1b1000N01\n"
                                    "110000001\n"
                                    "111111111\n");
    const int32_t first_dark[] = {0, 6, 6, 6, 4, 3, 2};
    for (int32_t y = 1; y < 7; y++)
        for (int32_t x = first_dark[y]; x < 8; x++)
            assert_black(&lit, x, y);
    const CellLight *door = lightmap_cell(lit.lightmap, 5, 2);
    for (int32_t row = 0; row < LIGHT_SIDE; row++) {
        assert_true(red_of(door->floor, MIDDLE - 1, row) > LIGHT_ONE / 2);
        assert_true(red_of(door->walls[FACE_EAST], MIDDLE, row) > LIGHT_ONE / 2);
        for (int32_t column = MIDDLE; column < LIGHT_SIDE; column++) {
            assert_int_equal(red_of(door->floor, column, row), 0);
            assert_int_equal(red_of(door->ceiling, column, row), 0);
            assert_int_equal(red_of(door->walls[FACE_NORTH], column, row), 0);
            assert_int_equal(red_of(door->walls[FACE_SOUTH], column, row), 0);
            assert_int_equal(red_of(door->walls[FACE_WEST], column, row), 0);
        }
    }
    lit_destroy(&lit);
}

TEST(under_a_wall_lies_the_light_of_the_nearer_side)
{
    Lit lit = lit_create(NO_AMBIENT "1111111\n100L1N1\n1111111\n");
    const LightTile *lit_side = lightmap_cell(lit.lightmap, 3, 1)->floor;
    const LightTile *under = lightmap_cell(lit.lightmap, 4, 1)->floor;
    for (int32_t row = 0; row < LIGHT_SIDE; row++) {
        assert_true(red_of(under, 0, row) > 0);
        assert_int_equal(red_of(under, 3, row), red_of(lit_side, LIGHT_STEPS, row));
        assert_int_equal(red_of(under, MIDDLE, row), 0);
    }
    lit_destroy(&lit);
}

TEST(a_shadow_has_a_soft_edge_and_is_lifted_by_the_bounce)
{
    Lit lit = lit_create(NO_AMBIENT "TILE w light color=255,255,255 intensity=0.5 falloff=0 "
                                    "radius=32\n" HALL("100w0010000000001"));
    /* The pillar's corner is at 6,9, so at x = 11 its shadow ends at y = 10. */
    const float shadow = lit_floor(&lit, 11, 8.5f), full = lit_floor(&lit, 11, 11.5f);
    assert_true(shadow > 0.01f && shadow < 0.15f);
    assert_true(lit_floor(&lit, 11, 9.9f) < 0.15f);
    assert_true(full > 0.48f);
    for (int32_t row = 9 * LIGHT_STEPS; row < 11 * LIGHT_STEPS; row++) {
        const float y = (float)row / LIGHT_STEPS;
        const float step = lit_floor(&lit, 11, y + 1.0f / LIGHT_STEPS) - lit_floor(&lit, 11, y);
        assert_true(step >= 0 && step < (full - shadow) / 3);
    }
    lit_destroy(&lit);
}

TEST(a_wall_is_lit_right_up_to_the_corner_that_casts_a_shadow)
{
    Lit lit = lit_create(NO_AMBIENT "1111111\n1000001\n1110111\n1N00L01\n1111111\n");
    const LightTile *wall = lightmap_cell(lit.lightmap, 4, 3)->walls[FACE_NORTH];
    assert_true(red_of(wall, 0, MIDDLE) > red_of(wall, LIGHT_STEPS, MIDDLE) * 0.93f);
    lit_destroy(&lit);
}

TEST(corners_are_darker_than_edges_and_edges_than_the_open)
{
    Lit lit = lit_create("AMBIENT 128,128,128\n11111\n10001\n10N01\n10001\n11111\n");
    const CellLight *cell = lightmap_cell(lit.lightmap, 1, 1);
    const LightTile *tiles[] = {cell->floor, cell->ceiling, cell->walls[FACE_NORTH]};
    for (int32_t i = 0; i < 3; i++) {
        assert_float_equal(light_linear(red_of(tiles[i], MIDDLE, MIDDLE)), 128 / 255.0f, 0.001f);
        assert_true(red_of(tiles[i], MIDDLE, 0) < red_of(tiles[i], MIDDLE, MIDDLE) * 9 / 10);
        assert_true(red_of(tiles[i], 0, 0) < red_of(tiles[i], MIDDLE, 0) * 9 / 10);
    }
    lit_destroy(&lit);
}

TEST(a_pool_on_a_wall_fades_along_it_and_with_height)
{
    Lit lit = lit_create("1111111\n100L001\n100N001\n1111111\n");
    const LightTile *near = lightmap_cell(lit.lightmap, 3, 1)->walls[FACE_NORTH];
    const LightTile *east = lightmap_cell(lit.lightmap, 4, 1)->walls[FACE_NORTH];
    const LightTile *west = lightmap_cell(lit.lightmap, 2, 1)->walls[FACE_NORTH];
    for (int32_t row = 3; row < LIGHT_STEPS; row++)
        assert_true(red_of(near, MIDDLE, row + 1) < red_of(near, MIDDLE, row));
    assert_true(light_linear(red_of(near, MIDDLE, 6)) <
                0.6f * light_linear(red_of(near, MIDDLE, 3)));
    for (int32_t column = 0; column < LIGHT_STEPS; column++) {
        assert_true(red_of(east, column + 1, MIDDLE) < red_of(east, column, MIDDLE));
        assert_true(abs(red_of(east, column, MIDDLE) - red_of(west, LIGHT_STEPS - column, MIDDLE)) <
                    16);
    }
    lit_destroy(&lit);
}

TEST(light_does_not_give_a_secret_away)
{
    Lit secret =
        lit_create("AMBIENT 9,9,9\nTILE s secret\n1111111\n10L0001\n111s111\n100N001\n1111111\n");
    Lit wall = lit_create("AMBIENT 9,9,9\n1111111\n10L0001\n1111111\n100N001\n1111111\n");
    for (int32_t y = 0; y < 5; y++)
        for (int32_t x = 0; x < 7; x++)
            assert_true(cell_lights_equal(lightmap_cell(secret.lightmap, x, y),
                                          lightmap_cell(wall.lightmap, x, y)));
    lit_destroy(&secret);
    lit_destroy(&wall);
}

static bool is_open(const Lit *lit, int32_t x, int32_t y)
{
    return world_cell(lit->world, x, y) == CELL_OPEN;
}

/* The largest difference along the edge that a floor shares with the next one east or south. */
static int32_t seam(const Lit *lit, int32_t x, int32_t y, bool east)
{
    const LightTile *here = lightmap_cell(lit->lightmap, x, y)->floor;
    const LightTile *next = lightmap_cell(lit->lightmap, x + east, y + !east)->floor;
    int32_t worst = 0;
    for (int32_t i = 0; i < LIGHT_SIDE; i++)
        worst = max_i32(worst, east ? abs(red_of(here, LIGHT_STEPS, i) - red_of(next, 0, i))
                                    : abs(red_of(here, i, LIGHT_STEPS) - red_of(next, i, 0)));
    return worst;
}

TEST(neighbouring_floors_meet_without_a_seam)
{
    for (uint64_t seed = 1; seed <= 12; seed++) {
        Lit lit = lit_create_random(seed, 24);
        for (int32_t y = 0; y < 24; y++)
            for (int32_t x = 0; x < 24; x++)
                for (int32_t east = 0; east < 2; east++)
                    if (is_open(&lit, x, y) && is_open(&lit, x + east, y + !east) &&
                        seam(&lit, x, y, east) > LIGHT_ONE / 100)
                        fail_msg("seed %d, %d,%d east %d: %d", (int)seed, x, y, east,
                                 seam(&lit, x, y, east));
        lit_destroy(&lit);
    }
}

TEST(the_eye_and_the_enemies_agree_on_how_light_it_is)
{
    float total_gap = 0;
    int32_t count = 0, far_apart = 0;
    for (uint64_t seed = 1; seed <= 12; seed++) {
        Lit lit = seed % 2 ? lit_create_random(seed, 24) : lit_create_random_with_heights(seed, 24);
        for (int32_t i = 0; i < 24 * 24; i++) {
            const Vec2 point = vec2_cell_centre(i % 24, i / 24);
            if (!is_open(&lit, i % 24, i / 24))
                continue;
            const LightSample sample =
                lightmap_at(lit.lightmap, fixed_to_float(point.x), fixed_to_float(point.y));
            if (max_i32(sample.red, max_i32(sample.green, sample.blue)) == LIGHT_ONE)
                continue; /* no screen shows a red as bright as white */
            const float seen = light_luminance(sample);
            const float judged = fixed_to_float(illumination_luminance(lit.world, point));
            total_gap += fabsf(seen - judged);
            far_apart += seen < judged - 0.15f || seen > 1.3f * judged + 0.15f; /* the bounce */
            count++;
        }
        lit_destroy(&lit);
    }
    print_message("mean gap %.3f, %d of %d far apart\n", total_gap / (float)count, far_apart,
                  count);
    assert_true(total_gap / (float)count < 0.05f);
    assert_true(far_apart * 100 < count);
}

static void note_progress(void *context, int32_t done, int32_t total)
{
    float *fraction = context;
    assert_true((float)done / (float)total > *fraction);
    *fraction = (float)done / (float)total;
}

TEST(progress_rises_to_the_whole)
{
    Lit lit = lit_create("1111\n1NL1\n1111\n");
    float fraction = 0;
    Error error;
    lightmap_destroy(lightmap_create(
        lit.world, NULL, &(Progress){.report = note_progress, .context = &fraction}, &error));
    assert_float_equal(fraction, 1, 0);
    lit_destroy(&lit);
}

static void count_report(void *context, int32_t done, int32_t total)
{
    assert_true(done < total);
    ++*(int32_t *)context;
}

static bool has_reported(void *context)
{
    return *(int32_t *)context > 0;
}

TEST(a_bake_gives_up_at_once_when_it_is_stopped)
{
    Lit lit = lit_create_random(1, 40);
    int32_t reports = 0;
    Error error;
    assert_null(lightmap_create(lit.world, NULL, &(Progress){count_report, has_reported, &reports},
                                &error));
    assert_int_equal(reports, 1);
    lit_destroy(&lit);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_scene_without_light_is_exactly_white),
        cmocka_unit_test(the_tone_curve_keeps_its_ends_and_parts_dark_from_lit),
        cmocka_unit_test(colours_of_one_luminance_are_drawn_equally_bright),
        cmocka_unit_test(a_lamp_gives_the_formula_and_a_little_bounce),
        cmocka_unit_test(lamps_add_up_and_keep_their_colours),
        cmocka_unit_test(light_past_one_keeps_its_hue),
        cmocka_unit_test(no_light_passes_a_wall_a_shut_door_or_a_diagonal_joint),
        cmocka_unit_test(under_a_wall_lies_the_light_of_the_nearer_side),
        cmocka_unit_test(a_shadow_has_a_soft_edge_and_is_lifted_by_the_bounce),
        cmocka_unit_test(a_wall_is_lit_right_up_to_the_corner_that_casts_a_shadow),
        cmocka_unit_test(corners_are_darker_than_edges_and_edges_than_the_open),
        cmocka_unit_test(a_pool_on_a_wall_fades_along_it_and_with_height),
        cmocka_unit_test(light_does_not_give_a_secret_away),
        cmocka_unit_test(neighbouring_floors_meet_without_a_seam),
        cmocka_unit_test(the_eye_and_the_enemies_agree_on_how_light_it_is),
        cmocka_unit_test(progress_rises_to_the_whole),
        cmocka_unit_test(a_bake_gives_up_at_once_when_it_is_stopped),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
