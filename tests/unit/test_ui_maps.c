/* The minimap and the full map: what they show and hide, panning and zooming. */
#include "unit.h"

#include "../../src/ui/draw/layout.h"
#include "cub3d/ui/emblems.h"
#include "cub3d/ui/maps.h"
#include "ui_fixture.h"

#define TWO_ROOMS                                                                                  \
    "TILE B door key=blue\nTILE y key key=yellow\nTILE s secret\n"                                 \
    "111111111\n"                                                                                  \
    "1E00B0y01\n"                                                                                  \
    "11s111111\n"                                                                                  \
    "110111111\n"                                                                                  \
    "111111111\n"

/* At this size a unit is a pixel, and the minimap's cells are 8 pixels. */
enum { WIDTH = 640, HEIGHT = 480, CELL = 8 };

static const Camera CAMERA = {.x = 1.5f, .y = 1.5f, .heading = 90, .fov = 60};

static UiFixture *ui;
static Maps *maps;

static int set_up(void **state)
{
    (void)state;
    Error error;
    ui = ui_create(TWO_ROOMS);
    maps = maps_create(&error);
    game_tick(ui->game, &(Actions){0});
    return maps ? 0 : -1;
}

static int tear_down(void **state)
{
    (void)state;
    maps_destroy(maps);
    ui_destroy(ui);
    return 0;
}

static void see_everything(void)
{
    const World *world = ui->game->world;
    for (int32_t i = 0; i < world->width * world->height; i++)
        ui->game->seen[i / 32] |= 1u << i % 32;
}

/* Draws the minimap, and gives its coverage by `ink` at a place in the level. */
static int32_t minimap_at(float x, float y, Ink ink)
{
    canvas_begin(ui->canvas, WIDTH, HEIGHT, NULL);
    maps_draw_minimap(maps, ui->canvas, ui->game, &CAMERA);
    OverlayBox box = canvas_pixels(ui->canvas, layout_minimap(ui->canvas));
    return overlay_coverage(canvas_overlay(ui->canvas),
                            box.x + box.width / 2 + (int32_t)((x - CAMERA.x) * CELL),
                            box.y + box.height / 2 + (int32_t)((y - CAMERA.y) * CELL), ink);
}

static Cell find_on_full_map(const char *symbol)
{
    maps_draw_full(maps, ui_begin(ui), ui->game, &CAMERA, &ui->prompts);
    Cell found = ui_find(ui, symbol);
    return found.y == UI_ROWS - 1 ? (Cell){-1, -1} : found; /* that is the legend */
}

static MapResult send(MenuInputKind kind)
{
    return maps_handle(maps, &(MenuInput){.kind = kind});
}

TEST(a_room_appears_only_once_it_has_been_seen)
{
    assert_true(minimap_at(3.5f, 1.5f, INK_MAP) > 0);
    assert_int_equal(minimap_at(7.5f, 1.5f, INK_MAP), 0);
    assert_int_equal(minimap_at(6.5f, 1.5f, key_ink(KEY_COLOR_YELLOW)), 0);
    see_everything();
    assert_true(minimap_at(7.5f, 1.5f, INK_MAP) > 0);
    assert_int_equal(minimap_at(6.5f, 1.5f, key_ink(KEY_COLOR_YELLOW)), UINT8_MAX);
}

TEST(a_secret_looks_like_any_wall_and_a_door_has_its_keys_colour)
{
    see_everything();
    assert_true(minimap_at(3.5f, 1.9f, INK_MAP) > 2 * minimap_at(3.5f, 1.5f, INK_MAP));
    assert_int_equal(minimap_at(2.5f, 1.9f, INK_MAP), minimap_at(3.5f, 1.9f, INK_MAP));
    assert_int_equal(minimap_at(2.5f, 2.5f, INK_MAP), minimap_at(3.5f, 2.5f, INK_MAP));
    assert_int_equal(minimap_at(4.5f, 1.5f, key_ink(KEY_COLOR_BLUE)), UINT8_MAX);
}

TEST(the_full_map_shows_the_goal)
{
    UiFixture *errand = ui_create("GOAL Find the red key\n111\n1N1\n111\n");
    maps_open(maps, errand->game);
    maps_draw_full(maps, ui_begin(errand), errand->game, &CAMERA, &errand->prompts);
    assert_true(ui_shows(errand, "Find the red key"));
    ui_destroy(errand);
}

TEST(the_cone_covers_the_field_of_view)
{
    assert_true(minimap_at(3.5f, 1.5f + 0.8f, INK_ACCENT) > 0);     /* 22 degrees off */
    assert_int_equal(minimap_at(3.5f, 1.5f + 1.6f, INK_ACCENT), 0); /* 39 degrees off */
    assert_int_equal(minimap_at(0, 1.5f, INK_ACCENT), 0);
}

TEST(the_full_map_follows_a_drag_and_stops_at_the_levels_edge)
{
    maps_open(maps, ui->game);
    Cell before = find_on_full_map("\u25A0");
    MenuInput drag = {.kind = MENU_DRAG, .dx = -8.0f / UI_COLUMNS};
    assert_int_equal(maps_handle(maps, &drag), MAP_REDRAW);
    assert_int_equal(find_on_full_map("\u25A0").x, before.x - 8);
    for (int32_t i = 0; i < 10; i++)
        send(MENU_LEFT);
    assert_int_equal(send(MENU_LEFT), MAP_UNCHANGED);
    assert_int_equal(send(MENU_BACK), MAP_CLOSE);
}

TEST(the_buttons_on_screen_zoom_and_close)
{
    maps_open(maps, ui->game);
    int32_t before = find_on_full_map("\u25A0").x;
    MenuInput tap = ui_tap(ui, "+");
    assert_int_equal(maps_handle(maps, &tap), MAP_REDRAW);
    assert_true(find_on_full_map("\u25A0").x > before);
    tap = ui_tap(ui, "Close");
    assert_int_equal(maps_handle(maps, &tap), MAP_CLOSE);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup_teardown(a_room_appears_only_once_it_has_been_seen, set_up,
                                        tear_down),
        cmocka_unit_test_setup_teardown(a_secret_looks_like_any_wall_and_a_door_has_its_keys_colour,
                                        set_up, tear_down),
        cmocka_unit_test_setup_teardown(the_cone_covers_the_field_of_view, set_up, tear_down),
        cmocka_unit_test_setup_teardown(the_full_map_shows_the_goal, set_up, tear_down),
        cmocka_unit_test_setup_teardown(the_full_map_follows_a_drag_and_stops_at_the_levels_edge,
                                        set_up, tear_down),
        cmocka_unit_test_setup_teardown(the_buttons_on_screen_zoom_and_close, set_up, tear_down),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
