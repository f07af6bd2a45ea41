/* Walls, doors and planes, pixel by pixel against a slow ray tracer in doubles. */
#include <math.h>
#include <stdlib.h>

#include "cub3d/base/array.h"
#include "cub3d/base/random.h"
#include "render_oracle.h"
#include "unit.h"

#define ROOMS                                                                                      \
    "TILE t floor floor=1,2,3 ceiling=4,5,6\n"                                                     \
    "111111111111\n"                                                                               \
    "100000100001\n"                                                                               \
    "10t000D00t01\n"                                                                               \
    "100010100001\n"                                                                               \
    "10N000111D11\n"                                                                               \
    "1000tt000001\n"                                                                               \
    "101000000101\n"                                                                               \
    "111111111111\n"

enum { ID_SPACING = 12 };

static double fraction(double value)
{
    return value - floor(value);
}

/* Red says how far across, green how far down, and blue which surface. */
static uint32_t pattern_chart(double across, double down, uint32_t id)
{
    return (uint32_t)(across * 256) << 16 | (uint32_t)(down * 256) << 8 | id * ID_SPACING;
}

static Studio *charted_rooms(void)
{
    static const int32_t SIDES[][2] = {{256, 256}, {128, 128}, {200, 131}, {128, 300}};
    Studio *studio = studio_create(lit_create(ROOMS));
    for (uint32_t id = 0; id < studio->lit.scene->material_count; id++)
        studio->materials[id] = studio_pattern(studio, SIDES[id % 4][0], SIDES[id % 4][1],
                                               TEXTURE_SURFACE, pattern_chart, id);
    studio->view.door = studio_pattern(studio, 128, 128, TEXTURE_SURFACE, pattern_chart, DOOR_ID);
    studio->view.jamb = studio_pattern(studio, 128, 128, TEXTURE_SURFACE, pattern_chart, JAMB_ID);
    studio->lit.world->doors[0].open = FIXED_ONE * 3 / 8;
    return studio;
}

/* A texel of the mipmap in use is under five pixels wide. Halving odd sizes moves it a little more.
 */
static bool shows_its_place(const Studio *studio, uint32_t pixel, const Traced *traced,
                            double footprint)
{
    const Rgb color = rgb_unpack(pixel);
    const double tolerance = 4 * footprint + 3.0 / 256;
    /* At a cell's edge, the filter blends a floor with its own next repeat. */
    if (studio->view.smooth &&
        fmax(fabs(traced->across - 0.5), fabs(traced->down - 0.5)) > 0.5 - tolerance)
        return color.b == traced->id * ID_SPACING;
    return color.b == traced->id * ID_SPACING &&
           fabs(color.r / 255.0 - traced->across) < tolerance &&
           fabs(color.g / 255.0 - traced->down) < tolerance;
}

TEST(every_pixel_shows_the_point_that_its_ray_meets)
{
    static const int32_t SIZES[][2] = {{160, 120}, {401, 67}, {75, 211}, {33, 17}, {9, 130}};
    Studio *studio = charted_rooms();
    Random random = {1};
    for (int32_t i = 0; i < 30; i++) {
        place_at_random(studio, &random);
        studio->view.camera.fov = (float)random_between(&random, 30, 110);
        studio->view.smooth = i % 3 == 2;
        studio_draw(studio, SIZES[i % ARRAY_COUNT(SIZES)][0], SIZES[i % ARRAY_COUNT(SIZES)][1]);
        judge_frame(studio, shows_its_place);
    }
    studio_destroy(studio);
}

TEST(the_nose_against_a_wall_or_in_a_corner)
{
    static const Camera CAMERAS[] = {{3.5f, 1.004f, 0, 60, 0.5f, 0},
                                     {3.5f, 1.004f, 88, 60, 0.5f, 0},
                                     {1.004f, 1.004f, 315, 60, 0.3f, -20},
                                     {6.49f, 2.7f, 90, 60, 0.9f, 30}};
    Studio *studio = charted_rooms();
    for (int32_t i = 0; i < ARRAY_COUNT(CAMERAS); i++) {
        studio->view.camera = CAMERAS[i];
        studio_draw(studio, 120, 90);
        judge_frame(studio, shows_its_place);
    }
    studio_destroy(studio);
}

static int32_t count_in_column(const Studio *studio, int32_t x, uint32_t color)
{
    int32_t count = 0;
    for (int32_t y = 0; y < studio->frame.height; y++)
        count += studio_pixel(studio, x, y) == color;
    return count;
}

TEST(a_wall_is_as_high_as_the_formula_says)
{
    Studio *studio = studio_create(lit_create("111\n101\n101\n1N1\n111\n"));
    studio_draw(studio, 16, 720);
    assert_int_equal(count_in_column(studio, 8, 0xc80000), 332); /* 480 / tan 30 / 2.5 = 332.6 */
    assert_int_equal(count_in_column(studio, 8, 0x323232), 194);
    assert_int_equal(count_in_column(studio, 8, 0x646464), 194);
    studio->view.camera.fov = 90;
    studio_draw(studio, 16, 720);
    assert_int_equal(count_in_column(studio, 8, 0xc80000), 192);
    studio_draw(studio, 1, 1);
    assert_int_equal(studio_pixel(studio, 0, 0), 0xc80000);
    studio_destroy(studio);
}

static bool shows_its_colour(const Studio *studio, uint32_t pixel, const Traced *traced,
                             double footprint)
{
    (void)footprint;
    return pixel == rgb_pack(studio->lit.scene->materials[traced->id].color);
}

TEST(an_unlit_scene_has_its_colours_exactly)
{
    Studio *studio = studio_create(lit_create("1111\n1001\n10N1\n1111\n"));
    Material *materials = studio->lit.scene->materials;
    Random random = {2};
    for (int32_t round = 0; round < 8; round++) {
        const int32_t side = round % 2 ? 1 : 3;
        for (size_t id = 0; id < studio->lit.scene->material_count; id++) {
            const uint32_t color = round < 2 ? 0xff00ffU >> id % 2 * 8 : random_next(&random);
            materials[id].color = rgb_unpack(color);
            studio->materials[id] =
                studio_pattern(studio, side, side, TEXTURE_SURFACE, pattern_plain, color);
        }
        place_at_random(studio, &random);
        studio->view.smooth = round % 4 >= 2;
        studio->view.brightness = (float)(round % 3 - 1);
        studio_draw(studio, 80, 60);
        judge_frame(studio, shows_its_colour);
    }
    studio_destroy(studio);
}

static Studio *whitewashed(const char *body)
{
    Studio *studio = studio_create(lit_create(body));
    const Texture *white = studio_pattern(studio, 2, 2, TEXTURE_SURFACE, pattern_plain, 0xffffff);
    for (int32_t id = 0; id < STUDIO_MAX_MATERIALS; id++)
        studio->materials[id] = white;
    return studio;
}

static bool shows_its_light(const Studio *studio, uint32_t pixel, const Traced *traced,
                            double footprint)
{
    (void)studio;
    const double x = fmin(traced->tile_x * LIGHT_STEPS, LIGHT_STEPS - 1e-9);
    const double y = fmin(traced->tile_y * LIGHT_STEPS, LIGHT_STEPS - 1e-9);
    const LightSample *north = &traced->tile->samples[(int32_t)y * LIGHT_SIDE + (int32_t)x];
    const LightSample *south = north + LIGHT_SIDE;
    const double upper = north[0].red + (north[1].red - north[0].red) * fraction(x);
    const double lower = south[0].red + (south[1].red - south[0].red) * fraction(x);
    const double light = (upper + (lower - upper) * fraction(y)) / LIGHT_ONE;
    /* The renderer goes straight between points of its own, which cuts the corner of a shadow. */
    const double contrast =
        (abs(north[0].red - south[1].red) + abs(north[1].red - south[0].red)) * 255.0 / LIGHT_ONE;
    return fabs(rgb_unpack(pixel).r - 255 * light) < 10 + 400 * footprint + contrast / 8;
}

TEST(light_is_filtered_between_its_samples)
{
    Studio *studio = whitewashed("1111111\n1000001\n10L0101\n1000001\n1N001L1\n1111111\n");
    Random random = {3};
    for (int32_t i = 0; i < 4; i++) {
        place_at_random(studio, &random);
        studio_draw(studio, 400, 300);
        judge_frame(studio, shows_its_light);
    }
    studio_destroy(studio);
}

TEST(no_light_shows_where_two_walls_touch_at_a_corner)
{
    Studio *studio = whitewashed("AMBIENT 0,0,0\n111111\n100111\n10N111\n111L01\n111001\n111111\n");
    for (int32_t heading = 90; heading <= 180; heading += 2) {
        studio->view.camera = (Camera){1.6f, 1.5f, (float)heading, 80, 0.5f, 0};
        studio_draw(studio, 240, 100);
        for (int32_t i = 0; i < 240 * 100; i++)
            assert_true(color_distance(studio->frame.pixels[i], 0) <= 1);
    }
    studio_destroy(studio);
}

/* To within half a row. */
static bool shows_its_fog(const Studio *studio, uint32_t pixel, const Traced *traced,
                          double footprint)
{
    const Fog fog = studio->view.fog;
    const double share = fmin(traced->depth / fog.distance, 1);
    const Rgb expected = {(uint8_t)lround(255 + (fog.color.r - 255) * share),
                          (uint8_t)lround(255 + (fog.color.g - 255) * share),
                          (uint8_t)lround(255 + (fog.color.b - 255) * share)};
    return color_distance(pixel, rgb_pack(expected)) <= 2 + 255 * footprint / 2 / fog.distance;
}

TEST(fog_grows_with_depth_on_every_surface)
{
    Studio *studio = whitewashed(ROOMS);
    studio->view.fog = (Fog){{10, 120, 250}, 5};
    studio->view.camera.heading = 100;
    studio_draw(studio, 160, 120);
    judge_frame(studio, shows_its_fog);
    studio_destroy(studio);
}

static uint32_t pattern_fine_checks(double across, double down, uint32_t side)
{
    return ((int32_t)(across * side) + (int32_t)(down * side)) % 2 ? 0xffffff : 0;
}

/* Checks that several rows or columns step over must blend to grey, or they break into dashes. */
static bool blends_what_it_skips(const Studio *studio, uint32_t pixel, const Traced *traced,
                                 double footprint)
{
    (void)studio, (void)traced;
    return footprint * 32 < 3 || color_distance(pixel, 0x808080) <= 1;
}

TEST(far_surfaces_blend_instead_of_breaking_up)
{
    Studio *studio = studio_create(lit_create(ROOMS));
    const Texture *checks =
        studio_pattern(studio, 256, 256, TEXTURE_SURFACE, pattern_fine_checks, 32);
    for (int32_t id = 0; id < STUDIO_MAX_MATERIALS; id++)
        studio->materials[id] = checks;
    studio->view.camera = (Camera){1.3f, 5.4f, 84, 60, 0.5f, 0};
    studio_draw(studio, 320, 240);
    judge_frame(studio, blends_what_it_skips);
    assert_true(count_in_column(studio, 160, 0xffffff) > 10); /* and near ones stay sharp */
    studio_destroy(studio);
}

TEST(glowing_texels_shine_in_the_dark)
{
    Studio *studio = studio_create(lit_create("AMBIENT 0,0,0\n111\n101\n101\n1N1\n111\n"));
    Error error;
    Image image;
    assert_true(image_create(&image, 2, 1, &error));
    image.pixels[0] = image.pixels[1] = 0x40c0ff;
    image.glow = calloc(2, 1);
    assert_non_null(image.glow);
    image.glow[0] = 255;
    const Texture *left_glows = studio_texture(studio, image, TEXTURE_SURFACE);
    for (int32_t id = 0; id < STUDIO_MAX_MATERIALS; id++)
        studio->materials[id] = left_glows;
    studio_draw(studio, 200, 200);
    for (int32_t y = 5; y < 200; y += 95) {
        assert_true(color_distance(studio_pixel(studio, 85, y), 0x40c0ff) <= 1);
        assert_int_equal(studio_pixel(studio, 115, y), 0);
    }
    studio_destroy(studio);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_pixel_shows_the_point_that_its_ray_meets),
        cmocka_unit_test(the_nose_against_a_wall_or_in_a_corner),
        cmocka_unit_test(a_wall_is_as_high_as_the_formula_says),
        cmocka_unit_test(an_unlit_scene_has_its_colours_exactly),
        cmocka_unit_test(light_is_filtered_between_its_samples),
        cmocka_unit_test(no_light_shows_where_two_walls_touch_at_a_corner),
        cmocka_unit_test(fog_grows_with_depth_on_every_surface),
        cmocka_unit_test(far_surfaces_blend_instead_of_breaking_up),
        cmocka_unit_test(glowing_texels_shine_in_the_dark),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
