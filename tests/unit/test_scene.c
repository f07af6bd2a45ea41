/* What the scene and image readers hand over, and properties of generated maps. The verdicts and
 * messages are in tests/program/test_check.py. */
#include <stdlib.h>
#include <string.h>

#include "cub3d/base/random.h"
#include "scene_fixture.h"
#include "unit.h"

enum { SIDE = 24, GENERATED_MAPS = 300, SURFACE_LINES = 6 };

static Scene *load(const char *path, bool swap_faces)
{
    Diagnostics diagnostics = {0};
    Scene *scene = scene_load(path, &(SceneOptions){.swap_faces = swap_faces}, &diagnostics);
    diagnostics_print(&diagnostics, stderr, false);
    assert_int_equal(diagnostics.count, 0);
    diagnostics_free(&diagnostics);
    return scene;
}

static uint32_t color_of(const Scene *scene, MaterialId id)
{
    assert_null(scene->materials[id].path);
    return rgb_pack(scene->materials[id].color) & 0xffffff;
}

static void assert_pixels(const char *path, int32_t width, int32_t height, const uint32_t *pixels)
{
    Image image;
    Error error;
    assert_true(image_load(&image, path, &error));
    assert_int_equal(image.width, width);
    assert_int_equal(image.height, height);
    assert_memory_equal(image.pixels, pixels, (size_t)(width * height) * sizeof *pixels);
    assert_true(image.has_alpha && !image.padded);
    image_free(&image);
}

TEST(xpm_keys_may_be_comment_marks_and_colours_take_every_form)
{
    const uint32_t red = 0xffff0000, green = 0xff00ff00, blue = 0xff0000ff, paper = 0xffd3d3d3;
    assert_pixels("tests/data/images/quadrants.xpm", 4, 3,
                  (uint32_t[]){red, green, blue, paper, 0, 0xff7f7f7f, 0xbf102030, red, paper, blue,
                               green, red});
}

TEST(xpm42_has_alpha_last_and_may_use_spaces_as_keys)
{
    const uint32_t red = 0xffff0000, misty = 0x80102030;
    assert_pixels("tests/data/images/quadrants.xpm42", 3, 2,
                  (uint32_t[]){red, 0, misty, misty, red, red});
}

TEST(short_rows_and_unknown_colours_repeat_the_pixel_before)
{
    const char *text = "\"3 2 3 1\",\"a c GRAY100\",\"b c octarine\",\"c c opaque\",\"a\",\"cab\"";
    const uint32_t white = 0xffffffff, expected[] = {white, white, white, 0xff000000, white, white};
    Image image;
    Error error;
    assert_true(image_decode(&image, text, strlen(text), &error));
    assert_memory_equal(image.pixels, expected, sizeof expected);
    assert_true(image.padded);
    image_free(&image);
}

TEST(the_base_format_gives_its_map_spawn_and_surfaces)
{
    Scene *scene = load("tests/data/scenes/base.cub", false);
    assert_int_equal(scene->width, 9);
    assert_int_equal(scene->height, 5);
    assert_memory_equal(scene->cells, "  111111 111000011100101001101001111111111   ", 9 * 5);
    assert_true(scene->spawn.x == 4 && scene->spawn.y == 3 && scene->heading == 0);
    assert_int_equal(color_of(scene, scene->floor), 0xdc6400);
    assert_int_equal(color_of(scene, scene->ceiling), 0xe11e00);
    assert_int_equal(scene->walls[FACE_NORTH], scene->walls[FACE_SOUTH]); /* one file, two paths */
    assert_int_equal(scene->materials[scene->walls[FACE_WEST]].image.width, 3);
    assert_true(!scene->lit && scene->ambient.r == 255 && scene->thing_count == 0);
    scene_destroy(scene);
}

TEST(dialects_give_doors_sprites_planes_and_things_in_reading_order)
{
    Scene *scene = load("tests/data/scenes/dialects.cub", false);
    const TileKind kinds[] = {TILE_DOOR,  TILE_KEY,   TILE_LIGHT, TILE_PROP, TILE_ENEMY,
                              TILE_ENEMY, TILE_ENEMY, TILE_DOOR,  TILE_ENEMY};
    assert_int_equal(scene->thing_count, sizeof kinds / sizeof *kinds);
    for (size_t i = 0; i < scene->thing_count; i++)
        assert_int_equal(scene->things[i].tile->kind, kinds[i]);
    assert_true(scene->things[8].x == 3 && scene->things[8].y == 4); /* a tab is two spaced cells */
    assert_int_equal(scene_tile_at(scene, 4, 4)->kind, TILE_FLOOR);
    assert_int_equal(scene->tiles['Z'].enemy.type, ENEMY_HEAVY);
    assert_int_equal(scene->tiles['M'].enemy.type, ENEMY_LIGHT);
    assert_int_equal(scene->heading, 3 * ANGLE_QUARTER);
    assert_int_equal(scene->materials[scene->floor].image.width, 4);
    assert_int_equal(scene->tiles['P'].texture, scene->door);
    assert_true(scene->has_sky && scene->lit && scene->ambient.g == 26);
    scene_destroy(scene);
}

TEST(every_setting_reaches_its_tile)
{
    Scene *scene = load("tests/data/scenes/extensions.cub", false);
    const Tile *tiles = scene->tiles;
    assert_string_equal(scene->title, "Cold storage");
    assert_string_equal(scene->next, "tests/data/scenes/base.cub");
    assert_true(scene->ambient.b == 32 && scene->fog_color.g == 12);
    assert_int_equal(scene->fog_distance, FIXED(9.5));
    const Material *animated = &scene->materials[tiles['3'].texture];
    assert_true(animated->frames == 2 && animated->fps == FIXED(2.5));
    assert_true(tile_is_switch(&tiles['!']) && tiles['!'].group == tiles['r'].group);
    assert_int_equal(color_of(scene, tiles['!'].texture_on), 0x020202);
    assert_true(scene_has_sky_at(scene, 2, 1) && !scene_has_sky_at(scene, 2, 3));
    assert_string_equal(tiles['.'].hint, "Mind the gap");
    assert_true(tiles['R'].key == KEY_COLOR_RED && tiles['k'].key == KEY_COLOR_RED);
    assert_int_equal(color_of(scene, tiles['R'].jamb), 0x050505);
    const TileLight *light = &tiles['r'].light;
    assert_true(light->color.g == 60 && light->radius == FIXED(4.5));
    assert_true(light->intensity == FIXED(2) && light->falloff == FIXED(0.25));
    assert_true(light->mode == LIGHT_PULSE && light->fixture == FIXTURE_STANDING);
    assert_true(!light->on && !light->breakable && tiles['L'].light.on);
    assert_true(!tiles['o'].prop.solid && tiles['o'].prop.size == FIXED_HALF);
    assert_true(tiles['i'].prop.hang && !tiles['i'].prop.solid && tiles['2'].prop.solid);
    assert_true(tiles['+'].amount == 30 && tiles['='].amount == 12);
    const TileEnemy *enemy = &tiles['g'].enemy;
    assert_true(enemy->type == ENEMY_MEDIUM && enemy->facing == 135 * ANGLE_DEGREE);
    assert_true(enemy->patrol_length == 2 && enemy->patrol[0].x == 1 && enemy->patrol[1].x == 5);
    scene_destroy(scene);
}

TEST(swapped_faces_change_places_in_pairs)
{
    Scene *scene = load("tests/data/scenes/extensions.cub", true);
    assert_int_equal(color_of(scene, scene->walls[FACE_SOUTH]), 0xc80000);
    assert_int_equal(color_of(scene, scene->walls[FACE_EAST]), 0x0000c8);
    scene_destroy(scene);
}

TEST(a_thing_takes_the_ground_round_it_unless_it_names_its_own)
{
    Scene *scene = scene_fixture("TILE . floor floor=1,1,1 ceiling=sky\nTILE r light floor=2,2,2\n"
                                 "11111111\n1.N.r0L1\n1....001\n11111111\n");
    assert_int_equal(color_of(scene, scene_terrain_at(scene, 2, 1)->floor), 0x010101);
    assert_int_equal(color_of(scene, scene_terrain_at(scene, 4, 1)->floor), 0x020202);
    assert_int_equal(scene_terrain_at(scene, 6, 1)->floor, scene->floor);
    assert_true(scene_has_sky_at(scene, 4, 1) && !scene_has_sky_at(scene, 6, 1));
    scene_destroy(scene);
}

TEST(the_hash_follows_the_text_but_not_how_it_was_saved)
{
    Scene *plain = scene_fixture("111\n1N1\n111\n");
    Scene *saved = scene_fixture("\r\n111 \r\n1N1\r\n111");
    Scene *turned = scene_fixture("111\n1S1\n111\n");
    assert_true(plain->hash == saved->hash && plain->hash != turned->hash);
    scene_destroy(turned);
    scene_destroy(saved);
    scene_destroy(plain);
}

typedef struct {
    char rows[SIDE][SIDE];
} Map;

static Cell neighbour(Cell cell, int32_t face)
{
    return (Cell){cell.x + (face == 1) - (face == 3), cell.y + (face == 2) - (face == 0)};
}

/* A random walk lays floor, and walls go on the four sides of it, so corners are often missing. */
static Map generate(Random *random)
{
    Map map;
    memset(&map, ' ', sizeof map);
    Cell at = {SIDE / 2, SIDE / 2};
    for (int32_t steps = random_between(random, 0, 300); steps >= 0; steps--) {
        map.rows[at.y][at.x] = '0';
        for (int32_t face = 0; face < FACE_COUNT; face++) {
            const Cell side = neighbour(at, face);
            if (map.rows[side.y][side.x] == ' ')
                map.rows[side.y][side.x] = '1';
        }
        const Cell next = neighbour(at, random_between(random, 0, 3));
        if (next.x > 0 && next.y > 0 && next.x < SIDE - 1 && next.y < SIDE - 1)
            at = next;
    }
    map.rows[SIDE / 2][SIDE / 2] = "NESW"[random_between(random, 0, 3)];
    return map;
}

/* Writes the rows that hold anything, and gives in `top` how many came before them. */
static Scene *read_map(const Map *map, bool strict, Diagnostics *diagnostics, int32_t *top)
{
    char text[sizeof SCENE_FIXTURE_SURFACES + sizeof *map + SIDE * SIDE];
    int size = sprintf(text, "NO %1$s\nSO %1$s\nWE %1$s\nEA %1$s\nF 1,2,3\nC 4,5,6\n",
                       "tests/data/images/quadrants.xpm");
    *top = -1;
    for (int32_t y = 0; y < SIDE; y++) {
        if (!memchr(map->rows[y], '1', SIDE) && !memchr(map->rows[y], '0', SIDE))
            continue;
        *top = *top < 0 ? y : *top;
        size += sprintf(text + size, "%.*s\n", SIDE, map->rows[y]);
    }
    return scene_parse("generated.cub", text, (size_t)size,
                       &(SceneOptions){.strict = strict, .keep_unplayable = true}, diagnostics);
}

/* Seen from a random side, the outermost wall that has floor straight behind it. */
static Cell pick_outer_wall(const Map *map, Random *random)
{
    for (;;) {
        const int32_t inward = random_between(random, 0, 3);
        const int32_t along = random_between(random, 0, SIDE - 1);
        const Cell starts[] = {{along, SIDE - 1}, {0, along}, {along, 0}, {SIDE - 1, along}};
        Cell at = starts[inward];
        for (int32_t i = 0; i < SIDE - 2 && map->rows[at.y][at.x] == ' '; i++)
            at = neighbour(at, inward);
        const Cell behind = neighbour(at, inward);
        if (map->rows[at.y][at.x] == '1' && !strchr("1 ", map->rows[behind.y][behind.x]))
            return at;
    }
}

TEST(a_generated_closed_map_is_accepted)
{
    for (uint64_t seed = 1; seed <= GENERATED_MAPS; seed++) {
        const Map map = generate(&(Random){seed});
        Diagnostics diagnostics = {0};
        int32_t top;
        Scene *scene = read_map(&map, seed % 2, &diagnostics, &top);
        assert_true(scene->playable && !scene->leak);
        assert_true(seed % 2 || diagnostics.count == 0);
        assert_true(scene->spawn.x == SIDE / 2 && scene->spawn.y == SIDE / 2 - top);
        scene_destroy(scene);
        diagnostics_free(&diagnostics);
    }
}

static void assert_walk(const Scene *scene, Cell hole)
{
    const Cell *walk = scene->leak;
    assert_memory_equal(&walk[0], &scene->spawn, sizeof(Cell));
    assert_memory_equal(&walk[scene->leak_length - 2], &hole, sizeof(Cell));
    for (size_t i = 1; i < scene->leak_length; i++) {
        assert_int_equal(abs(walk[i].x - walk[i - 1].x) + abs(walk[i].y - walk[i - 1].y), 1);
        assert_int_equal(scene_tile_at(scene, walk[i].x, walk[i].y)->kind,
                         i + 1 < scene->leak_length ? TILE_FLOOR : TILE_VOID);
    }
}

TEST(the_same_map_with_one_hole_is_refused_at_that_hole)
{
    for (uint64_t seed = 1; seed <= GENERATED_MAPS; seed++) {
        Random random = {seed};
        Map map = generate(&random);
        const Cell hole = pick_outer_wall(&map, &random);
        map.rows[hole.y][hole.x] = '0';
        Diagnostics diagnostics = {0};
        int32_t top;
        Scene *scene = read_map(&map, seed % 2, &diagnostics, &top);
        assert_int_equal(diagnostics.totals[SEVERITY_ERROR], 1);
        const Diagnostic *fault = diagnostics_first(&diagnostics, SEVERITY_ERROR);
        assert_int_equal(fault->line, SURFACE_LINES + hole.y - top + 1);
        assert_int_equal(fault->column, hole.x + 1);
        assert_walk(scene, (Cell){hole.x, hole.y - top});
        scene_destroy(scene);
        diagnostics_free(&diagnostics);
    }
}

static void note_progress(void *was_shown, int32_t done, int32_t total)
{
    assert_in_range(done, 0, total);
    *(bool *)was_shown = true;
}

/* The first line of a refusal must be "Error". */
TEST(progress_is_shown_only_for_a_scene_that_is_not_refused)
{
    static const struct {
        const char *picture;
        bool plays;
    } CASES[] = {{"absent.png", true}, {"/dev/null", false}};
    for (int32_t i = 0; i < 2; i++) {
        char text[256];
        snprintf(text, sizeof text,
                 "NO %s\nSO 1,2,3\nWE 1,2,3\nEA 1,2,3\nF 1,2,3\nC 1,2,3\n111\n1N1\n111\n",
                 CASES[i].picture);
        bool was_shown = false;
        const SceneOptions options = {
            .progress = &(Progress){.report = note_progress, .context = &was_shown}};
        Diagnostics diagnostics = {0};
        Scene *scene = scene_parse("cell.cub", text, strlen(text), &options, &diagnostics);
        assert_int_equal(scene != NULL, CASES[i].plays);
        assert_int_equal(was_shown, CASES[i].plays);
        scene_destroy(scene);
        diagnostics_free(&diagnostics);
    }
}

static bool is_always_stopped(void *asked)
{
    return ++*(int32_t *)asked > 0;
}

TEST(a_load_that_is_stopped_fails_before_it_decodes)
{
    int32_t asked = 0;
    const SceneOptions options = {
        .keep_unplayable = true,
        .progress = &(Progress){.is_stopped = is_always_stopped, .context = &asked}};
    Diagnostics diagnostics = {0};
    assert_null(scene_load("tests/data/scenes/base.cub", &options, &diagnostics));
    assert_true(asked == 1 && diagnostics.count == 1);
    assert_string_equal(diagnostics.items[0].message, "loading was stopped");
    diagnostics_free(&diagnostics);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(xpm_keys_may_be_comment_marks_and_colours_take_every_form),
        cmocka_unit_test(xpm42_has_alpha_last_and_may_use_spaces_as_keys),
        cmocka_unit_test(short_rows_and_unknown_colours_repeat_the_pixel_before),
        cmocka_unit_test(the_base_format_gives_its_map_spawn_and_surfaces),
        cmocka_unit_test(dialects_give_doors_sprites_planes_and_things_in_reading_order),
        cmocka_unit_test(every_setting_reaches_its_tile),
        cmocka_unit_test(swapped_faces_change_places_in_pairs),
        cmocka_unit_test(a_thing_takes_the_ground_round_it_unless_it_names_its_own),
        cmocka_unit_test(the_hash_follows_the_text_but_not_how_it_was_saved),
        cmocka_unit_test(a_generated_closed_map_is_accepted),
        cmocka_unit_test(the_same_map_with_one_hole_is_refused_at_that_hole),
        cmocka_unit_test(progress_is_shown_only_for_a_scene_that_is_not_refused),
        cmocka_unit_test(a_load_that_is_stopped_fails_before_it_decodes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
