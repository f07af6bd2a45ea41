/* Steps, buildings, panes and the sprites among them, on seeded random scenes against the ray
 * tracer. RENDER_ROUNDS in the environment asks for a longer run. */
#include <math.h>
#include <stdlib.h>

#include "cub3d/base/array.h"
#include "render_oracle.h"
#include "unit.h"

enum { MAP_SIDE = 12, ID_SPACING = 12, SPRITES = 12 };

static const int32_t SIZES[][2] = {{120, 90}, {530, 21}, {45, 211}, {33, 17}};

static uint64_t rounds(uint64_t usual)
{
    const char *asked = getenv("RENDER_ROUNDS");
    return asked ? strtoull(asked, NULL, 10) : usual;
}

static void judge_views(Studio *studio, Random *random, Judge *judge)
{
    for (int32_t i = 0; i < ARRAY_COUNT(SIZES); i++) {
        place_at_random(studio, random);
        studio->view.camera.fov = (float)random_between(random, 40, 110);
        studio_draw(studio, SIZES[i][0], SIZES[i][1]);
        judge_frame(studio, judge);
    }
}

/* Red says how far across, green how far down, and blue which surface. */
static uint32_t pattern_chart(double across, double down, uint32_t id)
{
    return 0xff000000 | (uint32_t)(across * 256) << 16 | (uint32_t)(down * 256) << 8 |
           id * ID_SPACING;
}

static bool shows_its_place(const Studio *studio, uint32_t pixel, const Traced *traced,
                            double footprint)
{
    (void)studio;
    const Veil first = traced->veil_count > 0 ? traced->veils[0]
                                              : (Veil){traced->id, traced->across, traced->down};
    if (first.id == SKY_ID)
        return pixel == 0;
    const Rgb color = rgb_unpack(pixel);
    const double tolerance = 4 * footprint + 3.0 / 256;
    return color.b == first.id * ID_SPACING && fabs(color.r / 255.0 - first.across) < tolerance &&
           fabs(color.g / 255.0 - first.down) < tolerance;
}

TEST(every_pixel_shows_the_point_that_its_ray_meets)
{
    for (uint64_t seed = rounds(9); seed > 0; seed--) {
        Studio *studio = studio_create(lit_create_stepped(seed, MAP_SIDE, false));
        const Texture *panes[STUDIO_MAX_MATERIALS];
        for (uint32_t id = 0; id < studio->lit.scene->material_count; id++) {
            const int32_t side = id % 3 ? 128 : 100;
            studio->materials[id] =
                studio_pattern(studio, side, side, TEXTURE_SURFACE, pattern_chart, id);
            panes[id] = studio_pattern(studio, 128, 128, TEXTURE_PANE, pattern_chart, id);
        }
        studio->view.pane_materials = panes;
        studio->view.door =
            studio_pattern(studio, 128, 128, TEXTURE_SURFACE, pattern_chart, DOOR_ID);
        studio->view.jamb =
            studio_pattern(studio, 128, 128, TEXTURE_SURFACE, pattern_chart, JAMB_ID);
        judge_views(studio, &(Random){seed}, shows_its_place);
        studio_destroy(studio);
    }
}

static const double RAILING_TOP = 0.43;

static uint32_t pattern_railing(double across, double down, uint32_t color)
{
    (void)across;
    return down < RAILING_TOP ? 0 : color;
}

static bool is_white_on_a_railing(const Studio *studio, uint32_t pixel, const Traced *traced,
                                  double footprint)
{
    (void)studio;
    if (traced->veil_count == 0)
        return pixel == 0;
    const double below_top = traced->veils[0].down - RAILING_TOP;
    if (fabs(below_top) < 4 * footprint + 1.0 / 128)
        return true;
    return below_top > 0 ? pixel == 0xffffff : pixel == 0 || traced->veil_count > 1;
}

TEST(a_pane_that_is_clear_at_the_top_shows_all_the_rest)
{
    for (uint64_t seed = rounds(9); seed > 0; seed--) {
        Studio *studio = studio_create(lit_create_stepped(300 + seed, MAP_SIDE, false));
        const Texture *black = studio_pattern(studio, 1, 1, TEXTURE_SURFACE, pattern_plain, 0);
        const Texture *railing =
            studio_pattern(studio, 128, 128, TEXTURE_PANE, pattern_railing, UINT32_MAX);
        const Texture *panes[STUDIO_MAX_MATERIALS];
        for (size_t id = 0; id < studio->lit.scene->material_count; id++) {
            studio->materials[id] = black;
            panes[id] = railing;
        }
        studio->view.pane_materials = panes;
        studio->view.door = studio->view.jamb = black;
        judge_views(studio, &(Random){seed}, is_white_on_a_railing);
        studio_destroy(studio);
    }
}

/* Every surface, pane and sprite has a colour of its own; the last two are half clear. */
static uint32_t color_of_id(int32_t id)
{
    return id == SKY_ID ? 0 : (uint32_t)(id + 50) * 0x9e3779b1 >> 8;
}

static Rgb halfway(Rgb a, Rgb b)
{
    return (Rgb){(uint8_t)((a.r + b.r) / 2), (uint8_t)((a.g + b.g) / 2),
                 (uint8_t)((a.b + b.b) / 2)};
}

static bool shows_its_veils(const Studio *studio, uint32_t pixel, const Traced *traced,
                            double footprint)
{
    (void)studio, (void)footprint;
    Rgb color = rgb_unpack(color_of_id(traced->id));
    for (int32_t i = traced->veil_count - 1; i >= 0; i--)
        color = halfway(color, rgb_unpack(color_of_id(traced->veils[i].id)));
    return color_distance(pixel, rgb_pack(color)) <= 3;
}

static const Texture *plain(Studio *studio, int32_t id, TextureUse use)
{
    return studio_pattern(studio, 1, 1, use, pattern_plain, 0x80000000 | color_of_id(id));
}

TEST(panes_and_sprites_blend_in_order_and_are_clipped_by_what_is_nearer)
{
    for (uint64_t seed = rounds(9); seed > 0; seed--) {
        Studio *studio = studio_create(lit_create_stepped(100 + seed, MAP_SIDE, false));
        const Texture *panes[STUDIO_MAX_MATERIALS];
        for (int32_t id = 0; id < (int32_t)studio->lit.scene->material_count; id++) {
            studio->materials[id] = plain(studio, id, TEXTURE_SURFACE);
            panes[id] = plain(studio, id, TEXTURE_PANE);
        }
        Random random = {seed};
        Sprite sprites[SPRITES];
        for (int32_t i = 0; i < SPRITES; i++) {
            place_at_random(studio, &random);
            const Camera place = studio->view.camera;
            sprites[i] =
                (Sprite){place.x,       place.y, place.eye_height - 1,
                         1.5f,          2.5f,    .texture = plain(studio, -1 - i, TEXTURE_SPRITE),
                         .opacity = 255};
        }
        studio->view.pane_materials = panes;
        studio->view.door = plain(studio, DOOR_ID, TEXTURE_SURFACE);
        studio->view.jamb = plain(studio, JAMB_ID, TEXTURE_SURFACE);
        studio->view.sprites = sprites;
        studio->view.sprite_count = SPRITES;
        judge_views(studio, &random, shows_its_veils);
        studio_destroy(studio);
    }
}

/* The pixels on an edge, which the tracer leaves unjudged, must still be drawn with something. The
 * frame before leaves black in the renderer's blocks. */
TEST(no_pixel_is_left_out_from_any_place_or_at_any_size)
{
    for (uint64_t seed = rounds(6); seed > 0; seed--) {
        Studio *studio = studio_create(lit_create_stepped(200 + seed, MAP_SIDE, false));
        const World *world = studio->view.world;
        Random random = {seed};
        studio->view.sky = studio_pattern(studio, 1, 1, TEXTURE_SKY, pattern_plain, 0xffffff);
        for (int32_t i = 0; i < 24; i++) {
            Camera *camera = &studio->view.camera;
            *camera = (Camera){(float)random_between(&random, -2, 2 * MAP_SIDE + 2) / 2,
                               (float)random_between(&random, -2, 2 * MAP_SIDE + 2) / 2,
                               (float)random_between(&random, 0, 23) * 15,
                               90,
                               (float)random_between(&random, -16, 40) / 8,
                               (float)random_between(&random, -2, 2) * 30};
            const int32_t width = random_between(&random, 1, 560),
                          height = random_between(&random, 1, 8);
            studio->view.world = NULL;
            studio_draw(studio, width, height);
            studio->view.world = world;
            studio_draw(studio, width, height);
            for (int32_t at = 0; at < width * height; at++)
                assert_int_not_equal(studio->frame.pixels[at], 0);
        }
        studio_destroy(studio);
    }
}

TEST(a_step_is_as_high_as_the_formula_says)
{
    Studio *studio = studio_create(lit_create("AREA 1,1 1,1 bottom=0.25 top=0.75 side=9,9,9\n"
                                              "111\n101\n101\n101\n1N1\n111\n"));
    studio->view.camera.fov = 90;
    studio_draw(studio, 16, 720);
    int32_t side = 0, wall = 0;
    for (int32_t y = 0; y < 720; y++) {
        side += studio_pixel(studio, 8, y) == 0x090909;
        wall += studio_pixel(studio, 8, y) == 0xc80000;
    }
    assert_int_equal(side, 96); /* a riser and a lintel of 480 / 4 / 2.5 each */
    assert_int_equal(wall, 68); /* 480 / 2 / 3.5 = 68.6 */
    studio_destroy(studio);
}

TEST(sprites_behind_a_low_wall_do_not_crowd_out_one_in_plain_view)
{
    enum { HIDDEN = 2 * RENDERER_MAX_SPRITES };
    Studio *studio =
        studio_create(lit_create("AREA 1,4 1,4 bottom=0.375\n111\n101\n101\n101\n101\n1N1\n111\n"));
    static Sprite sprites[HIDDEN + 1];
    const Texture *red = studio_pattern(studio, 1, 1, TEXTURE_SPRITE, pattern_plain, 0xffff0000);
    for (int32_t i = 0; i < HIDDEN; i++)
        sprites[i] = (Sprite){1.5f, 3.5f, 0, 0.2f, 0.2f, .texture = red, .opacity = 255};
    sprites[HIDDEN] = (Sprite){1.5f, 1.5f, 0, 0.5f, 0.9f, .texture = red, .opacity = 255};
    studio->view.sprites = sprites;
    studio->view.sprite_count = HIDDEN + 1;
    studio_draw(studio, 100, 100);
    assert_int_equal(studio_pixel(studio, 50, 48), 0xff0000);
    studio_destroy(studio);
}

/* Whatever runs out of room ends its ray early, but near things are all there. */
TEST(the_widest_picture_of_the_roughest_scene_is_whole)
{
    Studio *studio = studio_create(lit_create_stepped(1, 40, false));
    studio->view.sky = studio_pattern(studio, 1, 1, TEXTURE_SKY, pattern_plain, 0xffffff);
    studio->view.camera = (Camera){1.5f, 1.5f, 135, 20, 12, -20};
    studio_draw(studio, RENDERER_MAX_SIDE, 160);
    for (int32_t at = 0; at < RENDERER_MAX_SIDE * 160; at++)
        assert_true(studio->frame.pixels[at] != 0);
    studio_destroy(studio);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_pixel_shows_the_point_that_its_ray_meets),
        cmocka_unit_test(a_pane_that_is_clear_at_the_top_shows_all_the_rest),
        cmocka_unit_test(panes_and_sprites_blend_in_order_and_are_clipped_by_what_is_nearer),
        cmocka_unit_test(no_pixel_is_left_out_from_any_place_or_at_any_size),
        cmocka_unit_test(a_step_is_as_high_as_the_formula_says),
        cmocka_unit_test(sprites_behind_a_low_wall_do_not_crowd_out_one_in_plain_view),
        cmocka_unit_test(the_widest_picture_of_the_roughest_scene_is_whole),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
