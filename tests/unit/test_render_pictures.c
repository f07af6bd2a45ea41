/* Sprites, the sky, the overlay and the last write, against their geometry. */
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "render_fixture.h"
#include "unit.h"

/* With a field of 90 degrees, a cell at a depth of one covers FOCAL pixels. */
enum { WIDTH = 480, HEIGHT = 180, FOCAL = 120, MIDDLE = WIDTH / 2, HORIZON = HEIGHT / 2 };
enum { NORTH_WALL = 0xc80000, FLOOR = 0x646464, CEILING = 0x323232 };

#define HALL "1111111\n1000001\n1000001\n1000001\n1000001\n100N001\n1111111\n"

static const Rgb WHITE = {255, 255, 255};

/* From 3.5,5.5, looking north. */
static Studio *hall(const char *body)
{
    Studio *studio = studio_create(lit_create(body));
    studio->view.camera.fov = 90;
    return studio;
}

static const Texture *plain_sprite(Studio *studio, uint32_t color)
{
    return studio_pattern(studio, 8, 8, TEXTURE_SPRITE, pattern_plain, color);
}

static Sprite standing(const Texture *texture, float x, float y, float side)
{
    return (Sprite){x, y, 0, side, side, 0, texture, WHITE, .opacity = UINT8_MAX};
}

static void draw_sprites(Studio *studio, const Sprite *sprites, size_t count)
{
    studio->view.sprites = sprites;
    studio->view.sprite_count = count;
    studio_draw(studio, WIDTH, HEIGHT);
}

/* The colour fills this box, and shows nowhere else. */
static void assert_box(const Studio *studio, uint32_t color, OverlayBox box)
{
    for (int32_t y = 0; y < studio->frame.height; y++) {
        for (int32_t x = 0; x < studio->frame.width; x++) {
            const bool inside =
                x >= box.x && x < box.x + box.width && y >= box.y && y < box.y + box.height;
            if ((studio_pixel(studio, x, y) == color) != inside)
                fail_msg("pixel %d,%d is %06x", x, y, studio_pixel(studio, x, y));
        }
    }
}

static void assert_near(uint32_t color, uint32_t expected, int32_t tolerance)
{
    if (color_distance(color, expected) > tolerance)
        fail_msg("%06x is not near %06x", color, expected);
}

static const uint32_t QUARTERS[] = {0xff0001, 0x00ff02, 0x0000fe, 0xffff03};

static uint32_t pattern_quarters(double across, double down, uint32_t alpha)
{
    return alpha << 24 | QUARTERS[(across > 0.5) + 2 * (down > 0.5)];
}

static void assert_quarters(const Studio *studio, int32_t x, int32_t y, int32_t half)
{
    for (int32_t i = 0; i < 4; i++)
        assert_box(studio, QUARTERS[i],
                   (OverlayBox){x + i % 2 * half, y + i / 2 * half, half, half});
}

TEST(a_sprite_stands_on_the_floor_at_any_eye_height_and_pitch)
{
    Studio *studio = hall(HALL);
    const Texture *texture = studio_pattern(studio, 64, 64, TEXTURE_SPRITE, pattern_quarters, 255);
    const Sprite sprite = standing(texture, 5.75f, 3.5f, 0.5f); /* across two strips */
    draw_sprites(studio, &sprite, 1);
    assert_quarters(studio, MIDDLE + 120, HORIZON, 15);

    studio->view.camera.eye_height = 0.75f;
    studio->view.camera.pitch = (float)(-atan(0.25) * 180 / M_PI);
    draw_sprites(studio, &sprite, 1);
    assert_quarters(studio, MIDDLE + 120, HORIZON + 15 - FOCAL / 4, 15);
    studio_destroy(studio);
}

TEST(nearer_sprites_cover_further_ones_in_any_order)
{
    Studio *studio = hall(HALL);
    const Sprite near = standing(plain_sprite(studio, 0xff112233), 3.5f, 3.5f, 0.5f);
    const Sprite far = standing(plain_sprite(studio, 0xff445566), 3.5f, 2.5f, 1);
    const Sprite behind = standing(plain_sprite(studio, 0xff778899), 3.5f, 5.9f, 1);
    const Sprite sprites[] = {near, behind, far, near, behind};
    for (int32_t first = 0; first <= 2; first += 2) {
        draw_sprites(studio, sprites + first, 3);
        assert_box(studio, 0x112233, (OverlayBox){MIDDLE - 15, HORIZON, 30, 30});
        assert_int_equal(studio_pixel(studio, MIDDLE, HORIZON - 1), 0x445566);
        assert_box(studio, 0x778899, (OverlayBox){0});
    }
    studio_destroy(studio);
}

TEST(past_the_limit_the_nearest_sprites_are_kept)
{
    Studio *studio = hall(HALL);
    static Sprite sprites[RENDERER_MAX_SPRITES + 1];
    sprites[0] = standing(plain_sprite(studio, 0xff445566), 3.5f, 2.5f, 0.1f);
    for (int32_t i = 1; i < RENDERER_MAX_SPRITES; i++)
        sprites[i] = sprites[0];
    sprites[RENDERER_MAX_SPRITES] = standing(plain_sprite(studio, 0xff112233), 3.5f, 3.5f, 0.5f);
    draw_sprites(studio, sprites, RENDERER_MAX_SPRITES + 1);
    assert_box(studio, 0x112233, (OverlayBox){MIDDLE - 15, HORIZON, 30, 30});
    studio_destroy(studio);
}

TEST(a_door_hides_the_columns_that_its_leaf_covers)
{
    Studio *studio = hall("1111111\n1000001\n1000001\n111D111\n1000001\n100N001\n1111111\n");
    const Sprite sprite = standing(plain_sprite(studio, 0xff112233), 3.5f, 2.5f, 0.5f);
    draw_sprites(studio, &sprite, 1);
    assert_box(studio, 0x112233, (OverlayBox){0});
    studio->lit.world->doors[0].open = FIXED_ONE * 55 / 100;
    draw_sprites(studio, &sprite, 1);
    assert_box(studio, 0x112233, (OverlayBox){MIDDLE - 10, HORIZON, 13, 20});
    studio_destroy(studio);
}

/* The colour of the clear part is black, as editors leave it. */
static uint32_t pattern_disc(double across, double down, uint32_t color)
{
    return hypot(across - 0.5, down - 0.5) < 0.4 ? color : 0;
}

TEST(soft_edges_have_no_dark_fringe)
{
    Studio *studio = hall(HALL);
    const Texture *disc =
        studio_pattern(studio, 200, 200, TEXTURE_SPRITE, pattern_disc, 0xffc8ffff);
    const Sprite sprite = standing(disc, 3.5f, 1.5f, 1);
    for (int32_t smooth = 0; smooth < 2; smooth++) {
        studio->view.smooth = smooth;
        draw_sprites(studio, &sprite, 1);
        int32_t blended = 0;
        for (int32_t y = HORIZON - 12; y < HORIZON + 12; y++) {
            for (int32_t x = MIDDLE - 15; x < MIDDLE + 15; x++) {
                const Rgb color = rgb_unpack(studio_pixel(studio, x, y));
                assert_in_range(color.r, 198, 202);
                blended += color.g > 20 && color.g < 235;
            }
        }
        assert_in_range(blended, 20, 200);
    }
    studio_destroy(studio);
}

TEST(sprites_take_the_light_and_the_fog_except_where_they_glow)
{
    Studio *studio = hall("AMBIENT 0,40,255\n" HALL);
    Error error;
    Image image;
    assert_true(image_create(&image, 2, 1, &error));
    image.pixels[0] = image.pixels[1] = 0xffffffff;
    image.glow = calloc(2, 1);
    assert_non_null(image.glow);
    image.glow[0] = 255;
    Sprite sprite = standing(studio_texture(studio, image, TEXTURE_SPRITE), 3.5f, 3.5f, 0.5f);
    sprite.glow = (Rgb){200, 100, 0};
    draw_sprites(studio, &sprite, 1);
    const LightSample light = lightmap_at(studio->lit.lightmap, 3.5f, 3.5f);
    assert_near(studio_pixel(studio, MIDDLE - 8, HORIZON + 9), 0xc86400, 1);
    assert_near(studio_pixel(studio, MIDDLE + 8, HORIZON + 9), light.green >> 7 << 8 | 0xff, 1);

    studio->view.fog = (Fog){{0, 0, 200}, 4};
    draw_sprites(studio, &sprite, 1);
    assert_near(studio_pixel(studio, MIDDLE - 8, HORIZON + 9), 0x643264, 1);
    studio_destroy(studio);
}

TEST(a_shadow_darkens_the_floor_beneath_and_fades_out)
{
    Studio *studio = hall(HALL);
    Sprite sprite = standing(plain_sprite(studio, 0), 3.5f, 3.5f, 0.5f);
    sprite.shadow_radius = 0.5f;
    draw_sprites(studio, &sprite, 1);
    const int32_t foot = HORIZON + 30;
    assert_in_range(rgb_unpack(studio_pixel(studio, MIDDLE, foot)).r, 25, 60);
    assert_in_range(rgb_unpack(studio_pixel(studio, MIDDLE + 21, foot)).r, 60, 90);
    assert_int_equal(studio_pixel(studio, MIDDLE + 31, foot), FLOOR);
    assert_int_equal(studio_pixel(studio, MIDDLE, foot + 11), FLOOR);
    studio_destroy(studio);
}

static uint32_t pattern_compass(double across, double down, uint32_t unused)
{
    (void)unused;
    return (uint32_t)(across * 256) << 16 | (uint32_t)(down * 256) << 8 | 0xff;
}

TEST(the_sky_is_fixed_to_the_compass_and_shows_only_through_open_cells)
{
    Studio *studio = hall("TILE o floor ceiling=sky\n"
                          "11111\n1ooo1\n1ooo1\n1oNo1\n1ooo1\n10001\n11111\n");
    studio->view.sky = studio_pattern(studio, 512, 64, TEXTURE_SKY, pattern_compass, 0);
    for (int32_t heading = 30; heading < 360; heading += 100) {
        studio->view.camera.heading = (float)heading;
        studio_draw(studio, 180, HEIGHT);
        for (int32_t x = 50; x < 180; x += 9) {
            const double turns = heading / 360.0 + atan((x + 0.5 - 90) / FOCAL) / (2 * M_PI);
            const Rgb color = rgb_unpack(studio_pixel(studio, x, 20));
            assert_int_equal(color.b, 0xff);
            if (fabs(turns - 1) > 0.01)
                assert_true(fabs(color.r - (turns - floor(turns)) * 256) < 2);
            assert_true(color.g > rgb_unpack(studio_pixel(studio, x, 10)).g);
        }
    }
    /* Southwards the ceiling starts 1.5 cells away, which is 40 rows above the horizon. */
    studio->view.camera.heading = 180;
    studio_draw(studio, 180, HEIGHT);
    assert_int_equal(studio_pixel(studio, 90, HORIZON - 40), CEILING);
    assert_int_equal(rgb_unpack(studio_pixel(studio, 90, HORIZON - 41)).b, 0xff);
    studio_destroy(studio);
}

TEST(pixels_are_copied_as_they_are)
{
    static const uint32_t PIXELS[] = {1, 2, 99, 3, 0xff000004, 99};
    Error error;
    Studio *studio = hall(HALL);
    Overlay *overlay = overlay_create(1, &error);
    overlay_add_pixels(overlay, (OverlayBox){383, -1, 2, 2}, PIXELS, 3);
    studio->view.overlay = overlay;
    studio_draw(studio, WIDTH, HEIGHT);
    assert_box(studio, 3, (OverlayBox){383, 0, 1, 1});
    assert_box(studio, 4, (OverlayBox){384, 0, 1, 1});
    overlay_destroy(overlay);
    studio_destroy(studio);
}

TEST(the_overlay_is_drawn_in_order_and_clipped)
{
    Studio *studio = hall(HALL);
    Error error;
    Overlay *overlay = overlay_create(8, &error);
    studio->view.overlay = overlay;
    const Texture *texture = studio_pattern(studio, 64, 64, TEXTURE_SPRITE, pattern_quarters, 255);
    overlay_add_rectangle(overlay, (OverlayBox){-5, -5, 600, 70}, (Rgb){0, 0, 100}, 255);
    overlay_add_image(overlay, (OverlayBox){499, 3, 40, 40}, texture, WHITE, 255);
    overlay_add_rectangle(overlay, (OverlayBox){3, 9, 21, 11}, (Rgb){200, 0, 0}, 128);
    const uint8_t coverage[] = {0, 255, 51, 99, 255, 0, 0, 99};
    overlay_add_mask(overlay, (OverlayBox){100, 15, 3, 2}, coverage, 4, WHITE, 255);
    overlay_clip(overlay, &(OverlayBox){50, 10, 7, 30});
    overlay_add_rectangle(overlay, (OverlayBox){0, 20, 300, 300}, (Rgb){1, 2, 3}, 255);
    studio_draw(studio, WIDTH + 80, HEIGHT);

    assert_quarters(studio, 499, 3, 20);
    assert_near(studio_pixel(studio, 3, 9), 0x640032, 1);
    assert_box(studio, studio_pixel(studio, 3, 9), (OverlayBox){3, 9, 21, 11});
    assert_int_equal(studio_pixel(studio, 100, 15), 0x000064);
    assert_int_equal(studio_pixel(studio, 101, 15), 0xffffff);
    assert_int_equal(studio_pixel(studio, 102, 15), 0x333383);
    assert_int_equal(studio_pixel(studio, 100, 16), 0xffffff);
    assert_box(studio, 0x010203, (OverlayBox){50, 20, 7, 20});
    assert_int_equal(studio_pixel(studio, MIDDLE, HORIZON), NORTH_WALL);
    overlay_destroy(overlay);
    studio_destroy(studio);
}

/* The renderer makes such a rectangle part of the tint, and does not draw it. */
TEST(a_rectangle_over_everything_dims_what_is_before_it_and_not_what_is_after)
{
    Studio *studio = hall(HALL);
    Error error;
    Overlay *overlay = overlay_create(3, &error);
    const Texture *green = plain_sprite(studio, 0xff00c800);
    overlay_add_image(overlay, (OverlayBox){0, 0, 10, 10}, green, WHITE, 255);
    overlay_add_rectangle(overlay, (OverlayBox){0, 0, WIDTH, HEIGHT}, (Rgb){0, 0, 100}, 128);
    overlay_add_image(overlay, (OverlayBox){10, 0, 10, 10}, green, WHITE, 255);
    studio->view.overlay = overlay;
    studio->view.tint = (Rgb){0, 200, 0};
    studio->view.tint_opacity = 128;
    studio_draw(studio, WIDTH, HEIGHT);
    assert_near(studio_pixel(studio, 5, 5), 0x006432, 1);
    assert_near(studio_pixel(studio, 15, 5), 0x00c800, 1);
    assert_near(studio_pixel(studio, MIDDLE, HORIZON), 0x323232, 1);
    overlay_destroy(overlay);
    studio_destroy(studio);
}

/* The bytes of a pixel, lowest first, as DRM defines each format. */
static uint32_t in_format(uint32_t pixel, PixelFormat format)
{
    const Rgb color = rgb_unpack(pixel);
    if (format == PIXEL_RGB565)
        return (uint32_t)(color.r / 8 << 11 | color.g / 4 << 5 | color.b / 8);
    const bool red_first = format == PIXEL_XBGR8888 || format == PIXEL_BGR888;
    return red_first ? rgb_pack((Rgb){color.b, color.g, color.r}) : pixel;
}

/* The upright picture's pixel under the centre of the target's. */
static uint32_t turned_pixel(const Studio *studio, const Surface *target, Rotation rotation,
                             int32_t x, int32_t y)
{
    const Image *frame = &studio->frame;
    const int32_t columns = rotation % 2 ? frame->height : frame->width;
    const int32_t rows = rotation % 2 ? frame->width : frame->height;
    x = (2 * x + 1) * columns / (2 * target->width);
    y = (2 * y + 1) * rows / (2 * target->height);
    const Cell sources[] = {
        {x, y}, {y, columns - 1 - x}, {columns - 1 - x, rows - 1 - y}, {rows - 1 - y, x}};
    return studio_pixel(studio, sources[rotation].x, sources[rotation].y);
}

static void check_output(const Studio *studio, Rotation rotation, PixelFormat format,
                         int32_t percent)
{
    const Image *frame = &studio->frame;
    const size_t size = (size_t)pixel_format_bytes(format);
    Surface target = {.width = (rotation % 2 ? frame->height : frame->width) * percent / 100,
                      .height = (rotation % 2 ? frame->width : frame->height) * percent / 100,
                      .format = format};
    target.pitch = target.width * size;
    target.pixels = malloc(target.pitch * target.height);
    assert_non_null(target.pixels);
    renderer_draw(studio->renderer, &studio->view, frame->width, frame->height, rotation, &target);
    for (int32_t y = 0; y < target.height; y++) {
        for (int32_t x = 0; x < target.width; x++) {
            uint32_t pixel = 0;
            memcpy(&pixel, target.pixels + y * target.pitch + x * size, size);
            if (pixel != in_format(turned_pixel(studio, &target, rotation, x, y), format))
                fail_msg("pixel %d,%d, turn %d, format %d, %d%%", x, y, rotation, format, percent);
        }
    }
    free(target.pixels);
}

TEST(the_picture_is_turned_enlarged_and_converted)
{
    Studio *studio = hall(HALL);
    for (size_t id = 0; id < studio->lit.scene->material_count; id++)
        studio->materials[id] = studio_pattern(studio, 64, 64, TEXTURE_SURFACE, pattern_compass, 0);
    studio->view.camera.heading = 20;
    studio_draw(studio, 525, 35); /* a whole strip and band, and part of each */
    for (Rotation rotation = ROTATION_0; rotation <= ROTATION_270; rotation++) {
        for (PixelFormat format = PIXEL_XRGB8888; format <= PIXEL_RGB565; format++) {
            check_output(studio, rotation, format, 100);
            check_output(studio, rotation, format, 117 + 25 * (int32_t)format);
        }
    }
    studio_destroy(studio);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_sprite_stands_on_the_floor_at_any_eye_height_and_pitch),
        cmocka_unit_test(nearer_sprites_cover_further_ones_in_any_order),
        cmocka_unit_test(past_the_limit_the_nearest_sprites_are_kept),
        cmocka_unit_test(a_door_hides_the_columns_that_its_leaf_covers),
        cmocka_unit_test(soft_edges_have_no_dark_fringe),
        cmocka_unit_test(sprites_take_the_light_and_the_fog_except_where_they_glow),
        cmocka_unit_test(a_shadow_darkens_the_floor_beneath_and_fades_out),
        cmocka_unit_test(the_sky_is_fixed_to_the_compass_and_shows_only_through_open_cells),
        cmocka_unit_test(pixels_are_copied_as_they_are),
        cmocka_unit_test(the_overlay_is_drawn_in_order_and_clipped),
        cmocka_unit_test(a_rectangle_over_everything_dims_what_is_before_it_and_not_what_is_after),
        cmocka_unit_test(the_picture_is_turned_enlarged_and_converted),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
