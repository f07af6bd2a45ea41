/* Clearings, against the map; and leaping across them, against walking cell by cell. */
#include <stdlib.h>
#include <string.h>

#include "render_oracle.h"
#include "unit.h"

enum { SIDE = 200, WIDTH = 400, HEIGHT = 24 };

static const char LINES[] = "AREA 128,128 191,191 bottom=-1 floor=1,1,1\n"
                            "AREA 96,8 127,39 top=3 ceiling=2,1,1\n"
                            "PUT 20,150 exit\nPUT 73,180 secret\nPUT 150,60 pane\n"
                            "PUT 180,20 wall\nPUT 30,30 wall\nPUT 100,100 prop\n";

static Studio *open_hall(void)
{
    static char body[sizeof LINES + SIDE * (SIDE + 1)];
    char *next = stpcpy(body, LINES);
    for (int32_t y = 0; y < SIDE; y++, *next++ = '\n')
        for (int32_t x = 0; x < SIDE; x++)
            *next++ = x % (SIDE - 1) == 0 || y % (SIDE - 1) == 0 ? '1' : x * y == 1 ? 'N' : '0';
    return studio_create(lit_create(body));
}

TEST(a_clearing_is_as_large_as_what_is_in_the_hall_allows)
{
    Studio *studio = open_hall();
    Clearings *clearings = clearings_create(studio->lit.world, &(Error){0});
    assert_int_equal(clearing_shift(clearings, (Cell){100, 100}), 6); /* a prop is no obstacle */
    assert_int_equal(clearing_shift(clearings, (Cell){191, 128}), 6); /* the pit */
    assert_int_equal(clearing_shift(clearings, (Cell){100, 20}), 4);  /* from 96,16 to 111,31 */
    assert_int_equal(clearing_shift(clearings, (Cell){100, 35}), 3);  /* at the tall part's edge */
    const Cell none[] = {{3, 100}, {20, 150}, {150, 60}, {25, 25}, {70, 180}, {-1, 9}, {9, SIDE}};
    for (size_t i = 0; i < sizeof none / sizeof *none; i++)
        assert_int_equal(clearing_shift(clearings, none[i]), 0);
    clearings_destroy(clearings);
    studio_destroy(studio);
}

static uint32_t pattern_stripes(double across, double down, uint32_t argument)
{
    (void)down;
    return (uint32_t)(across * 256) << 16 | argument;
}

TEST(rays_that_leap_meet_what_rays_that_walk_do)
{
    Studio *studio = open_hall();
    Clearings *clearings = clearings_create(studio->lit.world, &(Error){0});
    for (uint32_t id = 0; id < studio->lit.scene->material_count; id++)
        studio->materials[id] =
            studio_pattern(studio, 64, 64, TEXTURE_SURFACE, pattern_stripes, id);
    Random random = {1};
    for (int32_t i = 0; i < 40; i++) {
        place_at_random(studio, &random);
        studio->view.camera.pitch = 0;
        studio->view.camera.fov = i % 2 ? 1 : 5; /* so that far walls are several rows high */
        studio->view.clearings = NULL;
        studio_draw(studio, WIDTH, HEIGHT);
        static uint32_t walked[WIDTH * HEIGHT];
        memcpy(walked, studio->frame.pixels, sizeof walked);
        studio->view.clearings = clearings;
        studio_draw(studio, WIDTH, HEIGHT);
        assert_true(memcmp(walked, studio->frame.pixels, sizeof walked) == 0);
    }
    clearings_destroy(clearings);
    studio_destroy(studio);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_clearing_is_as_large_as_what_is_in_the_hall_allows),
        cmocka_unit_test(rays_that_leap_meet_what_rays_that_walk_do),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
