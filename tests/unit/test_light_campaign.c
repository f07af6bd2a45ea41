/* What you see is what they see: over the campaign's floors, as drawn with their own pictures. */
#include <glob.h>
#include <stdlib.h>

#include "cub3d/present/level.h"
#include "cub3d/render/renderer.h"
#include "cub3d/world/illumination.h"
#include "unit.h"

enum { WIDTH = 16, HEIGHT = 12, CELLS_A_LEVEL = 300, LEVELS = 5 };

static const float CLEARLY = 0.15f; /* of the meter's range */

typedef struct {
    float meter, drawn; /* 0 to 1 */
} Reading;

/* The mean luma of four looks down from the cell's middle, which see only its own floor. */
static float draw_floor(Level *level, Renderer *renderer, Cell cell)
{
    static _Alignas(64) uint32_t pixels[WIDTH * HEIGHT];
    const Surface frame = {(void *)pixels, WIDTH, HEIGHT, WIDTH * sizeof *pixels, PIXEL_XRGB8888};
    const float eye = fixed_to_float(world_floor(level_game(level)->world, cell)) + 0.33f;
    float sum = 0;
    for (int32_t look = 0; look < 4; look++) {
        const Camera camera = {
            (float)cell.x + 0.5f, (float)cell.y + 0.5f, 90.0f * (float)look, 90, eye, -60};
        const Viewpoint viewpoint = {
            WIDTH, HEIGHT, 1, .fov = 90, .world_only = true, .camera = &camera};
        View view = level_view(level, &viewpoint, NULL);
        view.sprite_count = 0;
        renderer_draw(renderer, &view, WIDTH, HEIGHT, ROTATION_0, &frame);
        for (int32_t i = 0; i < WIDTH * HEIGHT; i++)
            sum += fixed_to_float(luminance_of(
                (Rgb){(uint8_t)(pixels[i] >> 16), (uint8_t)(pixels[i] >> 8), (uint8_t)pixels[i]}));
    }
    return sum / (4 * WIDTH * HEIGHT);
}

static Level *load(const char *path)
{
    Diagnostics diagnostics = {0};
    Scene *scene = scene_load(path, &(SceneOptions){.data_folder = "."}, &diagnostics);
    diagnostics_free(&diagnostics);
    assert_non_null(scene);
    GameOptions options = game_default_options();
    options.peaceful = true;
    Error error;
    Game *game = game_create(scene, &options, &error);
    assert_non_null(game);
    Level *level = level_create(scene, game, NULL, &(LevelTools){.data_folder = "."}, &error);
    assert_non_null(level);
    return level;
}

/* Of floor cells drawn at random, with room to crouch in. */
static void read_level(const char *path, Renderer *renderer, Reading readings[CELLS_A_LEVEL])
{
    Level *level = load(path);
    const World *world = level_game(level)->world;
    Random random = {1};
    for (int32_t count = 0; count < CELLS_A_LEVEL;) {
        const Cell cell = {random_between(&random, 0, world->width - 1),
                           random_between(&random, 0, world->height - 1)};
        const TileKind kind = scene_tile_at(world->scene, cell.x, cell.y)->kind;
        if ((kind == TILE_FLOOR || kind == TILE_LIGHT) &&
            world_ceiling(world, cell) - world_floor(world, cell) >= FIXED(0.375))
            readings[count++] =
                (Reading){fixed_to_float(illumination_luminance(world, cell_centre(cell))),
                          draw_floor(level, renderer, cell)};
    }
    level_destroy(level);
}

/* Of the pairs that differ clearly on the meter, the share that are drawn in the same order. */
static float agreement(const char *name, const Reading *readings, int32_t count)
{
    int32_t pairs = 0, agreeing = 0;
    for (const Reading *a = readings; a < readings + count; a++) {
        for (const Reading *b = readings; b < readings + count; b++) {
            pairs += a->meter >= b->meter + CLEARLY;
            agreeing += a->meter >= b->meter + CLEARLY && a->drawn > b->drawn;
        }
    }
    assert_true(pairs > count);
    const float share = (float)agreeing / (float)pairs;
    print_message("%s: %.1f%% of %d pairs\n", name, 100 * share, pairs);
    return share;
}

TEST(the_meter_orders_the_floors_as_the_eye_does)
{
    static Reading readings[LEVELS * CELLS_A_LEVEL];
    glob_t levels;
    assert_int_equal(glob("maps/0[1-5]-*.cub", 0, NULL, &levels), 0);
    assert_int_equal(levels.gl_pathc, LEVELS);
    Error error;
    Renderer *renderer = renderer_create(kernels_find("auto", &error), NULL, &error);
    assert_non_null(renderer);
    for (int32_t i = 0; i < LEVELS; i++) {
        Reading *mine = readings + (ptrdiff_t)i * CELLS_A_LEVEL;
        read_level(levels.gl_pathv[i], renderer, mine);
        agreement(levels.gl_pathv[i], mine, CELLS_A_LEVEL);
    }
    const float share = agreement("all five", readings, LEVELS * CELLS_A_LEVEL);
    renderer_destroy(renderer);
    globfree(&levels);
    assert_true(share >= 0.95f);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_meter_orders_the_floors_as_the_eye_does),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
