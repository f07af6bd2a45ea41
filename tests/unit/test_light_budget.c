/* Light within its budget: what is far is dropped and baked again, and crowds of lamps merge. */
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "../../src/light/heap.h"
#include "cub3d/base/random.h"
#include "cub3d/world/illumination.h"
#include "light_fixture.h"
#include "scene_fixture.h"
#include "unit.h"

enum { MIB = 1 << 20 };

/* A hall with the tile `t` every `pitch` cells, and the spawn at its west end. No lightmap yet. */
static Lit create_hall(const char *header, int32_t width, int32_t height, int32_t pitch)
{
    char *body;
    size_t size;
    FILE *stream = open_memstream(&body, &size);
    assert_non_null(stream);
    fputs(header, stream);
    for (int32_t y = 0; y < height; y++) {
        for (int32_t x = 0; x < width; x++) {
            const bool rim = x == 0 || y == 0 || x == width - 1 || y == height - 1;
            const bool has_lamp = x % pitch == pitch / 2 && y % pitch == pitch / 2;
            fputc(rim ? '1' : x == 1 && y == height / 2 ? 'E' : has_lamp ? 't' : '0', stream);
        }
        fputc('\n', stream);
    }
    fclose(stream);
    Error error;
    Lit lit = {.scene = scene_fixture(body)};
    lit.world = world_create(lit.scene, &error);
    assert_non_null(lit.world);
    free(body);
    return lit;
}

static Lightmap *bake(const Lit *lit, size_t budget)
{
    Error error;
    Lightmap *lightmap = lightmap_create_within(budget, lit->world, NULL, NULL, &error);
    assert_non_null(lightmap);
    return lightmap;
}

static bool is_baked(const Lightmap *lightmap, int32_t x, int32_t y)
{
    return lightmap_cell(lightmap, x, y)->floor != lightmap->roof;
}

TEST(far_light_is_dropped_and_baked_again_just_as_it_was)
{
    enum { LENGTH = 600, WIDTH = 9, STRIDE = 30 };
    Lit lit = create_hall("TILE t light\n", LENGTH, WIDTH, 7);
    Lightmap *whole = bake(&lit, LIGHT_BUDGET);
    lit.lightmap = bake(&lit, (size_t)2 * MIB);
    assert_true(lit.lightmap->is_partial && !whole->is_partial);
    assert_true(is_baked(lit.lightmap, 3, 3) && !is_baked(lit.lightmap, LENGTH - 3, 3));
    for (int32_t walked = 2; walked < 2 * LENGTH - 2; walked += STRIDE) {
        const int32_t way = walked < LENGTH ? 1 : -1, x = way > 0 ? walked : 2 * LENGTH - walked;
        const LightViewer viewer = {(float)x, 4.5f, (float)way * 90, 0.7f};
        lightmap_update(lit.lightmap, lit.world, NULL, 0, &viewer, NULL);
        for (int32_t ahead = 8; ahead < 60; ahead++)
            for (int32_t y = 0; y < WIDTH && world_contains(lit.world, x + way * ahead, y); y++)
                if (!cell_lights_equal(lightmap_cell(lit.lightmap, x + way * ahead, y),
                                       lightmap_cell(whole, x + way * ahead, y)))
                    fail_msg("from %d, cell %d,%d differs", x, x + way * ahead, y);
        if (abs(x - LENGTH / 2) > LENGTH / 3)
            assert_false(is_baked(lit.lightmap, LENGTH - x, 3));
    }
    lightmap_destroy(whole);
    lit_destroy(&lit);
}

TEST(an_emptied_lightmap_bakes_what_is_seen_again)
{
    Lit lit = create_hall("TILE t light\n", 30, 9, 7);
    Lightmap *whole = bake(&lit, LIGHT_BUDGET);
    lit.lightmap = lightmap_emptied(bake(&lit, LIGHT_BUDGET), lit.world);
    assert_false(is_baked(lit.lightmap, 10, 4));
    lightmap_update(lit.lightmap, lit.world, NULL, 0, &(LightViewer){1.5f, 4.5f, 90, 0.7f}, NULL);
    for (int32_t x = 2; x < 29; x++)
        assert_true(
            cell_lights_equal(lightmap_cell(lit.lightmap, x, 4), lightmap_cell(whole, x, 4)));
    lightmap_destroy(whole);
    lit_destroy(&lit);
}

TEST(a_view_that_outgrows_the_budget_lacks_some_light_and_recovers)
{
    Lit lit = create_hall("TILE t light mode=pulse\n", 70, 70, 7);
    Lightmap *whole = bake(&lit, LIGHT_BUDGET);
    lit.lightmap = bake(&lit, MIB);
    lightmap_update(lit.lightmap, lit.world, NULL, 0, &(LightViewer){2, 35, 90, 2}, NULL);
    assert_true(is_baked(lit.lightmap, 3, 35) && !is_baked(lit.lightmap, 62, 10));
    for (int32_t i = 0; i < 2; i++)
        lightmap_update(lit.lightmap, lit.world, NULL, 0, &(LightViewer){60, 10, 90, 0.5f}, NULL);
    assert_true(
        cell_lights_equal(lightmap_cell(lit.lightmap, 62, 10), lightmap_cell(whole, 62, 10)));
    lightmap_destroy(whole);
    lit_destroy(&lit);
}

TEST(a_crowd_of_wide_lamps_gives_the_sum_of_its_members)
{
    Lit lit = create_hall("AMBIENT 0,0,0\nTILE t light color=255,255,255 radius=16 "
                          "intensity=0.01 falloff=0.1\n",
                          26, 26, 1);
    lit.lightmap = bake(&lit, LIGHT_BUDGET);
    for (int32_t round = 0; round < 2; round++) {
        for (int32_t x = 2; x < 24; x++) {
            const float direct =
                fixed_to_float(illumination_luminance(lit.world, vec2_cell_centre(x, 12)));
            const float drawn = lit_floor(&lit, (float)x + 0.5f, 12.5f);
            assert_true(drawn > 1.05f * direct && drawn < 1.35f * direct); /* with the bounce */
        }
        for (int32_t i = 0; i < lit.world->lamp_count; i += 2)
            lit.world->lamps[i].level = 0;
        lit_update(&lit);
    }
    lit_destroy(&lit);
}

TEST(the_heap_never_gives_a_byte_twice_and_becomes_whole_again)
{
    enum { PIECES = 200 };
    LightHeap *heap = heap_create(MIB);
    uint8_t *pieces[PIECES] = {0};
    size_t sizes[PIECES] = {0};
    int32_t refusals = 0;
    Random random = {1};
    for (int32_t round = 0; round < 5000; round++) {
        const int32_t i = random_between(&random, 0, PIECES - 1);
        if (pieces[i])
            assert_true(pieces[i][0] == i && memcmp(pieces[i], pieces[i] + 1, sizes[i] - 1) == 0);
        heap_give_back(heap, pieces[i]);
        sizes[i] = (size_t)random_between(&random, 1, 1 << random_between(&random, 1, 17));
        pieces[i] = heap_take(heap, sizes[i]);
        assert_int_equal((uintptr_t)pieces[i] % 16, 0);
        if (pieces[i])
            memset(pieces[i], i, sizes[i]);
        refusals += !pieces[i];
    }
    assert_true(refusals > 0 && heap_fullness(heap) > 0.5f);
    for (int32_t i = 0; i < PIECES; i++)
        heap_give_back(heap, pieces[i]);
    assert_true(heap_fullness(heap) == 0);
    assert_non_null(heap_take(heap, MIB - 64));
    heap_destroy(heap);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(far_light_is_dropped_and_baked_again_just_as_it_was),
        cmocka_unit_test(an_emptied_lightmap_bakes_what_is_seen_again),
        cmocka_unit_test(a_view_that_outgrows_the_budget_lacks_some_light_and_recovers),
        cmocka_unit_test(a_crowd_of_wide_lamps_gives_the_sum_of_its_members),
        cmocka_unit_test(the_heap_never_gives_a_byte_twice_and_becomes_whole_again),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
