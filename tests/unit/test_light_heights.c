/* Light among steps, props, windows and beams, against the geometry of small maps. */
#include <math.h>
#include <stdio.h>

#include "cub3d/base/numeric.h"
#include "cub3d/world/illumination.h"
#include "light_fixture.h"
#include "unit.h"

/* Its lamp gives 0.5 nearly all through the hall, so what is under BOUNCE is in shadow. */
#define EVEN "AMBIENT 0,0,0\nTILE w light color=255,255,255 intensity=0.5 falloff=0 radius=32\n"
#define WALL "11111111111111111\n"
#define ROWS "10000000000000001\n10000000000000001\n10000000000000001\n"
#define HALL(middle_row) WALL ROWS ROWS middle_row "\n" ROWS ROWS "1N000000000000001\n" WALL
#define TWO_ROOMS                                                                                  \
    WALL "10000100000000001\n10000100000000001\n10w00g00000000001\n10000100000000001\n"            \
         "1N000100000000001\n" WALL

static const float DIRECT = 0.47f, BOUNCE = 0.17f;
enum { MIDDLE = LIGHT_STEPS / 2 };

static float judged(const Lit *lit, float x, float y)
{
    const Vec2 point = {(Fixed)(x * FIXED_ONE), (Fixed)(y * FIXED_ONE)};
    return fixed_to_float(illumination_luminance(lit->world, point));
}

static void assert_lit(const Lit *lit, float x, float y)
{
    if (lit_floor(lit, x, y) < DIRECT || judged(lit, x, y) < DIRECT)
        fail_msg("%g,%g: drawn %g, judged %g", x, y, lit_floor(lit, x, y), judged(lit, x, y));
}

static void assert_shaded(const Lit *lit, float x, float y)
{
    if (lit_floor(lit, x, y) > BOUNCE || judged(lit, x, y) > 0)
        fail_msg("%g,%g: drawn %g, judged %g", x, y, lit_floor(lit, x, y), judged(lit, x, y));
}

/* Halfway along the face that is met from a cell, at a height in eighths. */
static float on_face(const Lit *lit, Cell from, Face looking, int32_t height)
{
    const int32_t storey = (int32_t)floorf((float)height / HEIGHT_ONE);
    const LightTile *tile = lightmap_face(lit->lightmap, from, looking, storey);
    return light_luminance(
        tile->samples[((storey + 1) * HEIGHT_ONE - height) * LIGHT_SIDE + MIDDLE]);
}

TEST(low_cover_casts_a_shadow_as_long_as_similar_triangles_say)
{
    /* The bulb is at x = 2.5, 0.78 up. The far edge, at x = 6 and 0.375 up, is met by a ray that
     * lands at 2.5 + 3.5 * 0.78 / 0.405 = 9.24. */
    Lit lit = lit_create(EVEN "TILE u floor bottom=0.375\n" HALL("10w00u00000000001"));
    assert_lit(&lit, 5.5f, 7.5f);
    assert_shaded(&lit, 6.5f, 7.5f);
    assert_shaded(&lit, 9, 7.5f);
    assert_lit(&lit, 9.5f, 7.5f);
    assert_shaded(&lit, 8.5f, 8.3f); /* its near corner's ray passes 8.5, 8.7 */
    assert_lit(&lit, 8.5f, 9.1f);
    const LightTile *above = lightmap_cell(lit.lightmap, 7, 7)->ceiling;
    const LightTile *beside = lightmap_cell(lit.lightmap, 7, 10)->ceiling;
    assert_true(above->samples[0].green > beside->samples[0].green * 8 / 10);
    assert_true(on_face(&lit, (Cell){4, 7}, FACE_EAST, 3) > 0.25f);
    assert_true(on_face(&lit, (Cell){6, 7}, FACE_WEST, 3) < BOUNCE);
    lit_destroy(&lit);
}

TEST(a_lamp_hangs_at_its_ceiling_and_lights_a_tall_wall_to_its_foot)
{
    /* From 3.78 up, the same shadow ends at 2.5 + 3.5 * 3.78 / 3.405 = 6.39. */
    Lit lit = lit_create(
        EVEN "AREA 1,1 15,14 top=4\nAREA 5,7 5,7 bottom=0.375\n" HALL("10w00000000000001"));
    assert_shaded(&lit, 6.125f, 7.5f);
    assert_lit(&lit, 6.625f, 7.5f);
    const Cell by_wall = {1, 7};
    assert_true(on_face(&lit, by_wall, FACE_WEST, 28) > on_face(&lit, by_wall, FACE_WEST, 4));
    assert_true(on_face(&lit, by_wall, FACE_WEST, 4) > 0.25f);
    for (int32_t storey = 0; storey < 3; storey++)
        assert_memory_equal(lightmap_face(lit.lightmap, by_wall, FACE_WEST, storey)->samples,
                            &lightmap_face(lit.lightmap, by_wall, FACE_WEST, storey + 1)
                                 ->samples[LIGHT_STEPS * LIGHT_SIDE],
                            LIGHT_SIDE * sizeof(LightSample));
    lit_destroy(&lit);
}

TEST(a_gallery_above_a_lamp_is_dark_and_a_tunnel_under_a_lit_one_is_black)
{
    Lit lit = lit_create(EVEN "AREA 1,1 15,14 top=3\nAREA 9,1 15,14 bottom=1\n"
                              "PUT 4,7 light fixture=standing color=255,255,255 intensity=0.5 "
                              "falloff=0 radius=32\n" HALL("10000000000000001"));
    assert_lit(&lit, 8, 7.5f);
    assert_shaded(&lit, 9.5f, 7.5f);
    lit_destroy(&lit);
    lit = lit_create(EVEN "AREA 1,1 4,14 bottom=2 top=3\n" HALL("10w00000000000001"));
    assert_lit(&lit, 4, 7.5f);
    for (int32_t y = 2; y < 28; y++)
        assert_true(lit_floor(&lit, 5.125f, 1 + (float)y / 2) < 0.001f);
    lit_destroy(&lit);
}

TEST(a_solid_prop_casts_a_shadow_until_it_is_destroyed)
{
    /* A barrel is 0.52 high, so its shadow ends at 2.5 + 3 * 0.78 / 0.26 = 11.5. */
    Lit lit = lit_create(EVEN "TILE b prop model=barrel\n" HALL("10w00b00000000001"));
    assert_lit(&lit, 5.5f, 7.5f);
    assert_shaded(&lit, 6.5f, 7.5f);
    assert_shaded(&lit, 11.125f, 7.5f);
    assert_lit(&lit, 11.875f, 7.5f);
    assert_lit(&lit, 8.5f, 8.375f);
    lit.world->props[0].destroyed = true;
    lit_update(&lit);
    assert_lit(&lit, 6.5f, 7.5f);
    lit_destroy(&lit);
}

TEST(the_last_of_very_many_props_casts_its_shadow_too)
{
#define BARRELS "1bbbbbbbbbbbbbbb1\n1bbbbbbbbbbbbbbb1\n1bbbbbbbbbbbbbbb1\n"
    Lit lit = lit_create(EVEN "TILE b prop model=barrel\n" WALL BARRELS BARRELS BARRELS ROWS
                              "10w00b00000000001\n1N000000000000001\n" WALL);
    assert_lit(&lit, 5.5f, 13.5f);
    assert_shaded(&lit, 6.5f, 13.5f);
    assert_shaded(&lit, 11.125f, 13.5f);
    lit_destroy(&lit);
}

TEST(light_falls_through_a_window_between_its_sill_and_its_lintel)
{
    /* Past the sill's far edge it lands at 2.5 + 3.5 * 0.78 / 0.53 = 7.65, and past the lintel's
     * near one at 2.5 + 2.5 * 0.78 / 0.155 = 15.1. */
    Lit lit = lit_create(EVEN "TILE g pane bottom=0.25 top=0.625\n" TWO_ROOMS);
    assert_shaded(&lit, 7.375f, 3.5f);
    assert_lit(&lit, 8, 3.5f);
    assert_lit(&lit, 12, 3.5f);
    assert_shaded(&lit, 15.5f, 3.5f);
    assert_shaded(&lit, 9, 1.5f);
    assert_true(light_luminance(lightmap_cell(lit.lightmap, 10, 3)->ceiling->samples[0]) < 0.08f);
    lit_destroy(&lit);
}

TEST(tinted_glass_colours_the_light_until_it_breaks)
{
    Lit lit = lit_create(EVEN "TILE g pane\n" TWO_ROOMS);
    lit.world->panes[0].tint = (Rgb){255, 51, 0};
    lightmap_destroy(lit.lightmap);
    Error error;
    lit.lightmap = lightmap_create(lit.world, NULL, NULL, &error);
    const LightSample before = lightmap_at(lit.lightmap, 4, 3.5f);
    const LightSample beyond = lightmap_at(lit.lightmap, 9, 3.5f);
    assert_int_equal(before.red, before.blue);
    assert_int_equal(beyond.blue, 0);
    assert_in_range(beyond.red, 5 * beyond.green - 5, 5 * beyond.green + 5);
    const float passed = 0.5f * (0.2126f + 0.2f * 0.7152f);
    assert_float_equal(lit_floor(&lit, 9, 3.5f), passed, 0.005f);
    assert_float_equal(judged(&lit, 9, 3.5f), passed, 0.005f);
    world_break_pane(lit.world, &lit.world->panes[0]);
    lit_update(&lit);
    assert_lit(&lit, 9, 3.5f);
    lit_destroy(&lit);
}

TEST(a_beam_is_drawn_just_where_it_is_judged_to_be_and_leaves_nothing_behind)
{
    Lit lit = lit_create("AMBIENT 0,0,0\nTILE e enemy\n" HALL("1e000000000000001"));
    lit.world->beam_count = 1;
    for (int32_t degrees = 0; degrees < 360; degrees += 23) {
        const Angle cone = (10 + degrees % 171) * ANGLE_DEGREE;
        lit.world->beams[0] = (Beam){{FIXED(8.3), FIXED(7.9)},
                                     FIXED_HALF,
                                     degrees * ANGLE_DEGREE,
                                     cone,
                                     {255, 255, 255},
                                     FIXED(6),
                                     FIXED(0.8),
                                     FIXED(0.1)};
        lit_update(&lit);
        for (int32_t y = 2 * LIGHT_STEPS; y <= 14 * LIGHT_STEPS; y += 3)
            for (int32_t x = 2 * LIGHT_STEPS; x <= 15 * LIGHT_STEPS; x++)
                assert_float_equal(lit_floor(&lit, (float)x / LIGHT_STEPS, (float)y / LIGHT_STEPS),
                                   judged(&lit, (float)x / LIGHT_STEPS, (float)y / LIGHT_STEPS),
                                   0.005f);
    }
    lit_destroy(&lit);
}

TEST(a_searchlight_sweeps_and_a_pillar_shades_it)
{
    Lit lit = lit_create("AMBIENT 0,0,0\nTILE s light color=255,255,255 intensity=0.5 falloff=0 "
                         "radius=32 cone=40 facing=E sweep=60\n" HALL("10s00001000000001"));
    assert_lit(&lit, 6, 7.5f);
    assert_shaded(&lit, 10, 7.5f);
    assert_lit(&lit, 10.5f, 9.5f);
    assert_shaded(&lit, 4.5f, 11);
    world_set_lamp_levels(lit.world, 2 * TICKS_PER_SECOND); /* at the end of its swing */
    lit_update(&lit);
    assert_shaded(&lit, 6, 7.5f);
    assert_lit(&lit, 4.5f, 11);
    lit_destroy(&lit);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(low_cover_casts_a_shadow_as_long_as_similar_triangles_say),
        cmocka_unit_test(a_lamp_hangs_at_its_ceiling_and_lights_a_tall_wall_to_its_foot),
        cmocka_unit_test(a_gallery_above_a_lamp_is_dark_and_a_tunnel_under_a_lit_one_is_black),
        cmocka_unit_test(a_solid_prop_casts_a_shadow_until_it_is_destroyed),
        cmocka_unit_test(the_last_of_very_many_props_casts_its_shadow_too),
        cmocka_unit_test(light_falls_through_a_window_between_its_sill_and_its_lintel),
        cmocka_unit_test(tinted_glass_colours_the_light_until_it_breaks),
        cmocka_unit_test(a_beam_is_drawn_just_where_it_is_judged_to_be_and_leaves_nothing_behind),
        cmocka_unit_test(a_searchlight_sweeps_and_a_pillar_shades_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
