/* Seeded random frames: every kernel set and thread count writes the same bytes, and no others.
 * RENDER_ROUNDS in the environment asks for a longer run. */
#include <stdlib.h>
#include <string.h>

#include "cub3d/base/array.h"
#include "cub3d/base/random.h"
#include "render_oracle.h"
#include "unit.h"

enum { MAP_SIDE = 12, SPRITES = 24, OVERLAY_ITEMS = 6, PICTURES = 4 };
enum { GUARD_BYTES = 128, GUARD = 0xa5, MASK_SIDE = 48 };

/* The largest size of so many frames in each round. In the tiny ones a group of columns spans a
 * wide angle, and may see one face from both sides. */
typedef struct {
    int32_t width, height, frames;
} Shape;
static const Shape SHAPES[] = {{1100, 56, 20}, {70, 500, 20}, {32, 12, 400}};

typedef struct {
    Random random;
    Studio *studio;
    const Texture *pictures[PICTURES];
    const Texture *panes[STUDIO_MAX_MATERIALS];
    Sprite sprites[SPRITES];
    Overlay *overlay;
    uint8_t mask[MASK_SIDE * MASK_SIDE];
} Round;

static bool one_in(Random *random, int32_t odds)
{
    return random_between(random, 1, odds) == 1;
}

static float between(Random *random, float low, float high)
{
    return low + (high - low) * random_fraction(random);
}

static Rgb any_color(Random *random)
{
    return rgb_unpack(random_next(random));
}

static uint8_t any_opacity(Random *random)
{
    return one_in(random, 2) ? UINT8_MAX : (uint8_t)random_next(random);
}

/* Noise, in stretches that are clear, solid, evenly tinted or anything. */
static const Texture *any_texture(Round *round, TextureUse use)
{
    static const int32_t SIDES[] = {1, 1, 3, 64, 64, 100, 128, 257};
    Random *random = &round->random;
    Error error;
    Image image;
    assert_true(image_create(&image, SIDES[random_next(random) % ARRAY_COUNT(SIDES)],
                             SIDES[random_next(random) % ARRAY_COUNT(SIDES)], &error));
    const int32_t count = image.width * image.height;
    const int32_t run = use == TEXTURE_PANE ? 6 : 23; /* a pane is tested a few texels at a time */
    image.glow = one_in(random, 3) ? malloc((size_t)count) : NULL;
    for (int32_t i = 0; i < count; i++) {
        const uint32_t noise = random_next(random);
        const int32_t stretch = (i % image.width / run + i / image.width / 29 + 1) % 4;
        const uint32_t alphas[] = {0, 0xff, noise >> 24, 0x40};
        image.pixels[i] = alphas[stretch] << 24 | (noise & 0xffffff);
        if (image.glow)
            image.glow[i] = stretch == 1 ? 0 : (uint8_t)(noise >> 5);
    }
    return studio_texture(round->studio, image, use);
}

static void begin_round(Round *round, uint64_t seed)
{
    Error error;
    *round = (Round){{seed},
                     studio_create(seed % 4 == 0 ? lit_create_random(seed, MAP_SIDE)
                                                 : lit_create_stepped(seed, MAP_SIDE, true)),
                     .overlay = overlay_create(OVERLAY_ITEMS, &error)};
    Studio *studio = round->studio;
    const Scene *scene = studio->lit.scene;
    for (size_t id = 0; id < scene->material_count; id++) {
        studio->materials[id] = any_texture(round, TEXTURE_SURFACE);
        round->panes[id] = any_texture(round, TEXTURE_PANE);
    }
    studio->view.pane_materials = round->panes;
    for (int32_t i = 0; i < PICTURES; i++)
        round->pictures[i] = any_texture(round, TEXTURE_SPRITE);
    for (int32_t i = 0; i < ARRAY_COUNT(round->mask); i++)
        round->mask[i] = any_opacity(&round->random) & (i / 37 % 3 ? UINT8_MAX : 0);
    studio->view.door = any_texture(round, TEXTURE_SURFACE);
    studio->view.sky = seed % 4 == 1 ? NULL : any_texture(round, TEXTURE_SKY);
    studio->view.sprites = round->sprites;
    studio->view.overlay = round->overlay;

    for (int32_t i = 0; i < studio->lit.world->door_count; i++)
        studio->lit.world->doors[i].open = random_between(&round->random, 0, FIXED_ONE);
    lit_update(&studio->lit);
}

/* Now and then on a grid line, square to the grid, or at the end of a range. */
static Camera any_camera(Random *random, const World *world)
{
    const bool extreme = one_in(random, 5);
    Camera camera = {.heading = extreme ? (float)(45 * random_between(random, 0, 7))
                                        : between(random, 0, 360),
                     .fov = extreme ? between(random, -20, 200) : between(random, 30, 100),
                     .eye_height = extreme ? between(random, -2, 6) : 0.5f,
                     .pitch = between(random, -20, 20) * (extreme ? 4.0f : 1)};
    do {
        camera.x = (float)random_between(random, 0, MAP_SIDE * 2) / 2;
        camera.y = (float)random_between(random, 0, MAP_SIDE * 2) / 2;
        camera.x += extreme ? 0 : random_fraction(random);
        camera.y += one_in(random, 4) ? 0 : random_fraction(random);
    } while (world_cell(world, (int32_t)camera.x, (int32_t)camera.y) == CELL_WALL);
    if (world->pane_count > 0 && one_in(random, 4)) { /* with its nose to the glass */
        const Cell cell = world->panes[random_next(random) % (uint32_t)world->pane_count].cell;
        camera.x = (float)cell.x + random_fraction(random);
        camera.y = (float)cell.y + random_fraction(random);
    }
    return camera;
}

static void shuffle_overlay(Round *round, int32_t width, int32_t height)
{
    Random *random = &round->random;
    overlay_clear(round->overlay);
    for (int32_t left = random_between(random, 0, OVERLAY_ITEMS); left > 0; left--) {
        OverlayBox box = {random_between(random, -20, width), random_between(random, -20, height),
                          random_between(random, 1, MASK_SIDE),
                          random_between(random, 1, MASK_SIDE)};
        const Rgb color = any_color(random);
        const uint8_t opacity = any_opacity(random);
        if (left % 3 == 0) {
            overlay_add_mask(round->overlay, box, round->mask, MASK_SIDE, color, opacity);
            continue;
        }
        box.width *= 4;
        if (left % 3 == 1)
            overlay_add_image(round->overlay, box, round->pictures[left % PICTURES], color,
                              opacity);
        else
            overlay_add_rectangle(round->overlay, box, color, opacity);
    }
}

static void shuffle_view(Round *round)
{
    Random *random = &round->random;
    View *view = &round->studio->view;
    view->camera = any_camera(random, round->studio->lit.world);
    view->world = one_in(random, 20) ? NULL : round->studio->lit.world;
    view->tick_fraction = random_fraction(random);
    view->fog = (Fog){any_color(random), one_in(random, 3) ? between(random, 1, 12) : 0};
    view->brightness = one_in(random, 3) ? between(random, -1, 1) : 0;
    view->smooth = one_in(random, 3);
    view->tint = any_color(random);
    view->tint_opacity = one_in(random, 6) ? (uint8_t)random_next(random) : 0;
    view->sprite_count = (size_t)random_between(random, 0, SPRITES);
    for (int32_t i = 0; i < SPRITES; i++) {
        Sprite *sprite = &round->sprites[i];
        sprite->x = view->camera.x + between(random, -3, 3);
        sprite->y = view->camera.y + between(random, -3, 3);
        sprite->z = between(random, -0.2f, 0.8f);
        sprite->width = between(random, 0, 1.2f);
        sprite->height = between(random, 0, 1.2f);
        sprite->texture = round->pictures[i % PICTURES];
        sprite->glow = any_color(random);
        sprite->opacity = any_opacity(random);
        sprite->shadow_radius = between(random, -0.3f, 0.5f);
        sprite->highlight = one_in(random, 4) ? any_color(random) : (Rgb){0};
    }
}

/* All but its pixels. */
static Surface any_target(Random *random, int32_t width, int32_t height, Rotation rotation)
{
    Surface target = {.width = rotation % 2 ? height : width,
                      .height = rotation % 2 ? width : height};
    if (one_in(random, 4)) {
        target.width += random_between(random, 0, target.width);
        target.height += random_between(random, 0, target.height);
    }
    if (one_in(random, 3))
        target.format = (PixelFormat)random_between(random, PIXEL_XRGB8888, PIXEL_RGB565);
    target.pitch = (size_t)(target.width + random_between(random, 0, 20)) *
                   (size_t)pixel_format_bytes(target.format);
    if (one_in(random, 2))
        target.pitch = (target.pitch + 63) / 64 * 64;
    return target;
}

static void assert_guarded(const uint8_t *bytes, size_t count)
{
    for (size_t i = 0; i < count; i++)
        if (bytes[i] != GUARD)
            fail_msg("a byte outside the picture was written");
}

static void compare_frame(Round *round, Renderer *const *renderers, int32_t renderer_count,
                          int32_t width, int32_t height)
{
    Random *random = &round->random;
    const Rotation rotation = one_in(random, 2) ? random_next(random) % 4 : ROTATION_0;
    Surface target = any_target(random, width, height, rotation);
    shuffle_view(round);
    shuffle_overlay(round, width, height);

    const size_t row_size = (size_t)target.width * (size_t)pixel_format_bytes(target.format);
    const size_t size = (target.pitch * (size_t)target.height / GUARD_BYTES + 3) * GUARD_BYTES;
    uint8_t *buffers = aligned_alloc(GUARD_BYTES, 2 * size);
    assert_non_null(buffers);
    for (int32_t i = 0; i < renderer_count; i++) {
        uint8_t *buffer = buffers + (i > 0 ? size : 0);
        memset(buffer, GUARD, size);
        target.pixels = buffer + GUARD_BYTES;
        renderer_draw(renderers[i], &round->studio->view, width, height, rotation, &target);
        if (memcmp(buffer, buffers, size) != 0)
            fail_msg("renderer %d differs at %dx%d", i, width, height);
    }
    assert_guarded(target.pixels - GUARD_BYTES, GUARD_BYTES);
    for (int32_t y = 0; y < target.height; y++)
        assert_guarded(target.pixels + y * target.pitch + row_size, target.pitch - row_size);
    assert_guarded(target.pixels + target.height * target.pitch, GUARD_BYTES);
    free(buffers);
}

TEST(every_kernel_set_and_thread_count_draws_the_same_bytes)
{
    Error error;
    const Kernels *scalar = kernels_find("scalar", &error);
    const Kernels *fastest = kernels_find("auto", &error);
    print_message("comparing scalar with %s\n", kernels_name(fastest));
    Pool *two = pool_create(2, &error);
    Pool *five = pool_create(5, &error);
    Renderer *const renderers[] = {
        renderer_create(scalar, NULL, &error), renderer_create(fastest, NULL, &error),
        renderer_create(scalar, two, &error), renderer_create(fastest, five, &error)};

    const char *asked = getenv("RENDER_ROUNDS");
    for (uint64_t seed = asked ? strtoull(asked, NULL, 10) : 4; seed > 0; seed--) {
        Round round;
        begin_round(&round, seed);
        for (const Shape *shape = SHAPES; shape < SHAPES + ARRAY_COUNT(SHAPES); shape++) {
            for (int32_t frame = 0; frame < shape->frames; frame++) {
                const int32_t width = random_between(&round.random, 1, shape->width);
                const int32_t height = random_between(&round.random, 1, shape->height);
                compare_frame(&round, renderers, ARRAY_COUNT(renderers), width, height);
            }
        }
        overlay_destroy(round.overlay);
        studio_destroy(round.studio);
    }
    for (int32_t i = 0; i < ARRAY_COUNT(renderers); i++)
        renderer_destroy(renderers[i]);
    pool_destroy(two);
    pool_destroy(five);
}

TEST(a_set_that_is_missing_is_refused_by_name)
{
    Error error;
    const bool has_neon = strcmp(kernels_name(kernels_find("auto", &error)), "neon") == 0;
    assert_null(kernels_find(has_neon ? "avx2" : "neon", &error));
    assert_non_null(strstr(error.text, "cannot run"));
    assert_null(kernels_find("mmx", &error));
    assert_non_null(strstr(error.text, "'mmx'"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_kernel_set_and_thread_count_draws_the_same_bytes),
        cmocka_unit_test(a_set_that_is_missing_is_refused_by_name),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
