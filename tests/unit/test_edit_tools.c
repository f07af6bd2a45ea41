/* What each tool writes. Every expected text is what a person would have typed. */
#include <string.h>

#include "cub3d/scene/settings.h"
#include "edit_fixture.h"
#include "unit.h"

#define ROOM "\n111111\n1N0001\n100001\n100001\n111111\n"
#define WITH(lines, first, second) "\n" lines "\n111111\n" first "\n" second "\n100001\n111111\n"

static void a_painted_cell_changes_one_byte(void **state)
{
    edit_check(*state, ROOM, "right 1", "\n111111\n1N1001\n100001\n100001\n111111\n");
    edit_check(*state, ROOM, "right 1 0", ROOM);
    edit_check(*state, ROOM, "right 1 right 1 u", "\n111111\n1N1001\n100001\n100001\n111111\n");
    edit_check(*state, ROOM, "right 3 shift+u ctrl+y u ctrl+shift+z",
               "\n111111\n1NL001\n100001\n100001\n111111\n");
}

static void the_spawn_is_moved_and_turned_but_never_painted_over(void **state)
{
    edit_check(*state, ROOM, "1", ROOM);
    edit_check(*state, ROOM, "r space right*2 down 1",
               "\n111111\n1N1101\n111101\n100001\n111111\n");
    edit_check(*state, ROOM, "down j t t", "\n111111\n100001\n1S0001\n100001\n111111\n");
    edit_check(*state, "11111\n1NSE1\n11111\n", "right j", "11111\n10N01\n11111\n");
}

static void rows_keep_their_spacing_and_comments(void **state)
{
    edit_check(*state, "1 1 1 1\n1 N 0 1 # the hall\n1 1 1 1", "right 1 right*2 1 down*2 1",
               "1 1 1 1\n1 N 1 1 1 # the hall\n1 1 1 1\n        1");
    edit_check(*state, "1\t1\t1\n1\tN\t1\n1\t1\t1\n", "right*2 1 left*4 1",
               "\t1\t1\t1\n1\t1\tN\t1\t1\n\t1\t1\t1\n");
    edit_check(*state, "\t111\n\t1N1  \n\t111\n", "left*3 1", "\t111\n  1 1N1  \n\t111\n");
    edit_check(*state, "\t111\n\t1N1\n\t111\n", "left*6 1", "     111\n1    1N1\n     111\n");
}

static void new_lines_end_as_the_others_do(void **state)
{
    edit_open(*state, "\xef\xbb\xbfNO 1,1,1\r\nSO 1,1,1\r\nWE 1,1,1\r\nEA 1,1,1\r\nF 1,1,1\r\n"
                      "C 1,1,1\r\n\r\n1111\r\n1N01\r\n1111\r\n");
    edit_keys(*state, "right 9 down*2 1");
    edit_assert_text(*state, "\xef\xbb\xbfNO 1,1,1\r\nSO 1,1,1\r\nWE 1,1,1\r\nEA 1,1,1\r\n"
                             "F 1,1,1\r\nC 1,1,1\r\n\r\nTILE e exit\r\n\r\n"
                             "1111\r\n1Ne1\r\n1111\r\n  1\r\n");
}

static void coordinates_follow_a_map_that_grows_north_and_west(void **state)
{
    edit_check(*state,
               "TILE g enemy patrol=2,1;3,1\nPUT 2,1 light # here\nAREA 1,1 3,1 top=2\n"
               "11111\n1N0g1\n11111\n",
               "up*2 left*2 1 right*2 down*2 t",
               "TILE g enemy patrol=3,2;4,2\nPUT 3,2 light # here\nAREA 2,2 4,2 top=2\n"
               "1\n 11111\n 1E0g1\n 11111\n");
    edit_check(*state, "111\n1N1\n111\n", "down*4 1", "111\n1N1\n111\n 1\n 1\n 1\n");
}

static void shapes(void **state)
{
    edit_check(*state, ROOM, "right l space right*2 down*2 space",
               "\n111111\n1N1001\n101101\n100111\n111111\n");
    edit_check(*state, "111\n1N1\n111\n", "o right up space right*3 down*3 space",
               "111111\n1N1001\n111001\n  1111\n");
    edit_check(*state, "1111111\n1N01001\n1001001\n1111111\n", "f right*3 3",
               "1111111\n1N01LL1\n1001LL1\n1111111\n");
    edit_check(*state, "111\n1N1\n111\n", "right 0 z", "1111\n1N01\n1111\n");
}

/* Only the lenient reader takes an enclosed space for floor. */
static void spaces_that_become_floor_are_written_as_floor(void **state)
{
    edit_check(*state, "111111\n1N1  1\n111111\n", "right 0", "111111\n1N0001\n111111\n");
    edit_check(*state, "1111111\n1N 01 1\n1111111\n", "right*3 0", "1111111\n1N 00 1\n1111111\n");
}

static void a_tile_line_comes_with_its_first_use_and_goes_with_its_last(void **state)
{
    edit_check(*state, ROOM, "right 4 right 4", WITH("TILE p pane\n", "1Npp01", "100001"));
    edit_check(*state, ROOM, "right 4 delete", ROOM);
    edit_check(*state, "TILE w pane\n1111\n1Nw1\n1111\n", "right 0",
               "TILE w pane\n1111\n1N01\n1111\n");
    edit_check(*state, "TILE w  PANE bars=no\n1111\n1N01\n1111\n", "right 4",
               "TILE w  PANE bars=no\n1111\n1Nw1\n1111\n");
}

static void with_no_character_left_a_thing_gets_a_put_line(void **state)
{
    char text[4096] = SCENE_FIXTURE_SURFACES;
    size_t length = sizeof SCENE_FIXTURE_SURFACES - 1;
    for (int symbol = '!'; symbol <= '~'; symbol++) {
        if (!strchr("01NSEW", symbol))
            length += (size_t)sprintf(text + length, "TILE %c ammo\n", symbol);
    }
    sprintf(text + length, "1111\n1N01\n1111\n");
    edit_open(*state, text);
    edit_keys(*state, "right 9");
    sprintf(text + length, "PUT 2,1 exit\n1111\n1N01\n1111\n");
    edit_assert_text(*state, text);
}

static void heights_take_few_area_lines(void **state)
{
    edit_check(*state, ROOM, "right page-up*2",
               WITH("AREA 2,1 2,1 bottom=0.25\n", "1N0001", "100001"));
    edit_check(*state, ROOM, "right page-up right page-up right page-up",
               WITH("AREA 2,1 4,1 bottom=0.125\n", "1N0001", "100001"));
    edit_check(*state, ROOM, "shift+right*3 shift+down home*8 page-down",
               WITH("AREA 1,1 4,2 top=2 bottom=-0.125\n", "1N0001", "100001"));
    edit_check(*state, ROOM, "right page-up*3 page-down*3", ROOM);
    edit_check(*state, "1111111\n1N0D001\n1L01001\n1111111\n", "f home*4",
               "AREA 1,1 2,2 top=1.5\n1111111\n1N0D001\n1L01001\n1111111\n");
    edit_check(*state, ROOM, "right page-up*20",
               WITH("AREA 2,1 2,1 bottom=1\n", "1N0001", "100001"));
    edit_check(*state, WITH("AREA 1,1 4,1 bottom=0.125\n", "1N0001", "100001"), "right page-down",
               WITH("AREA 1,1 4,1 bottom=0.125\nAREA 2,1 2,1 bottom=0\n", "1N0001", "100001"));
    edit_check(*state, WITH("AREA 2,1 2,1 bottom=0.125 # a step\n", "1N0001", "100001"),
               "right page-down", WITH("# a step\n", "1N0001", "100001"));
}

static void a_setting_changes_one_thing_unless_all_are_meant(void **state)
{
    const char *two = WITH("TILE r light  radius = 3 # dim\n", "1Nr0r1", "100001");
    edit_check(
        *state, two, "right enter down 4 enter",
        WITH("TILE r light  radius = 3 # dim\n\nPUT 2,1 light  radius=4\n", "1Nr0r1", "100001"));
    edit_check(*state, two, "right enter down right left", two);
    edit_check(*state, two, "right enter a down right",
               WITH("TILE r light  radius=3.5 # dim\n", "1Nr0r1", "100001"));
    edit_check(*state, WITH("TILE r light radius=3 on\n", "1Nr001", "100001"),
               "right enter down delete", WITH("TILE r light on\n", "1Nr001", "100001"));
}

static void the_panel_has_a_row_for_every_setting_of_the_reader(void **state)
{
    int32_t count;
    const SceneSetting *settings = scene_settings(&count);
    for (TileKind kind = TILE_WALL; kind < TILE_KIND_COUNT; kind++) {
        char text[256];
        snprintf(text, sizeof text, SCENE_FIXTURE_SURFACES "TILE t %s\n1111\n1Nt1\n1111\n",
                 tile_kind_name(kind));
        edit_open(*state, text);
        edit_keys(*state, "right enter");
        for (int32_t i = 0; i < count; i++) {
            if (!(settings[i].kinds >> kind & 1))
                continue;
            edit_keys(*state, "home");
            const bool is_on_first_page = edit_shows(*state, settings[i].name);
            edit_keys(*state, "end");
            assert_true(is_on_first_page || edit_shows(*state, settings[i].name));
        }
    }
}

static void a_bad_value_is_refused_in_the_words_of_the_reader(void **state)
{
    edit_open(*state, SCENE_FIXTURE_SURFACES "1111\n1NL1\n1111\n");
    edit_keys(*state, "right enter down '99 enter");
    assert_true(edit_shows(*state, "32"));
    edit_assert_text(*state, SCENE_FIXTURE_SURFACES "1111\n1NL1\n1111\n");
}

static void typed_text_is_quoted_and_never_a_format(void **state)
{
    edit_check(*state, ROOM, "f2 enter '100%s_d\u00e9j\u00e0 enter",
               "TITLE 100%s d\u00e9j\u00e0\n" ROOM);
    edit_open(*state, SCENE_FIXTURE_SURFACES ROOM);
    edit_keys(*state, "right enter");
    edit_click(*state, "hint");
    edit_keys(*state, "'Go_\"on\"_#_%n enter");
    edit_assert_text(*state, SCENE_FIXTURE_SURFACES WITH("PUT 2,1 floor hint=\"Go 'on' # %n\"\n",
                                                         "1N0001", "100001"));
}

static void a_patrol_is_laid_by_pointing(void **state)
{
    edit_check(*state, ROOM, "right 7 g right*2 space down space right space escape",
               WITH("PUT 2,1 enemy type=light patrol=4,1;4,2;2,1\n", "1NM001", "100001"));
    edit_check(*state, WITH("TILE g enemy patrol=ab\n", "1Ng0a1", "1000b1"),
               "right g down space down space delete enter",
               WITH("TILE g enemy patrol=2,2;2,1\n", "1Ng001", "100001"));
}

static void a_switch_is_linked_by_pointing(void **state)
{
    edit_check(*state, "11111\n1NLD1\n11111\n", "up 8 down right space right space left space",
               "TILE 3 wall switch=circuit1\nPUT 3,1 door group=circuit1\n13111\n1NLD1\n11111\n");
}

static void moving_and_copying_carry_things_heights_and_patrols(void **state)
{
    const char *before = "PUT 2,1 enemy patrol=2,1;3,1\nAREA 3,1 3,1 bottom=0.25\n" ROOM;
    edit_check(*state, before, "right shift+right m down*2 space",
               "PUT 2,3 enemy patrol=2,3;3,3\nAREA 3,3 3,3 bottom=0.25\n" ROOM);
    edit_check(*state, before, "right shift+right y down space",
               "PUT 2,1 enemy patrol=2,1;3,1\nPUT 2,2 enemy patrol=2,2;3,2\n"
               "AREA 3,1 3,2 bottom=0.25\n" ROOM);
    edit_check(*state, "1111\n1NL1\n1111\n", "up left v space right*3 down*2 y right*3 space",
               "1111111\n1NL10L1\n1111111\n");
    edit_check(*state, "1111\n1NL1\n1111\n", "up left v space right*3 down*2 m right*2 down space",
               "  1111\n  1NL1\n  1111\n");
    edit_check(*state, "PUT 2,1 key # mine\n1111\n1N01\n1111\n",
               "up left v space right*3 down*2 m up*6 left space",
               "PUT 2,1 key # mine\n1111\n1N01\n1111\n");
}

static void picking_up_makes_a_brush(void **state)
{
    edit_check(*state, WITH("PUT 2,1 light radius=2\n", "1N0001", "100001"), "right i down space",
               WITH("TILE l light radius=2\n\nPUT 2,1 light radius=2\n", "1N0001", "10l001"));
}

static void pictures_from_the_scene_s_folder_are_painted_on_surfaces(void **state)
{
    EditFixture *edit = *state;
    desk_write(edit->desk, "my wall.xpm",
               "/* XPM */\nstatic char *a[] = {\"1 1 1 1\",\"a c red\",\"a\"};");
    edit_check(edit, ROOM, "b shift+tab enter up space down right k",
               "\nTILE 3 wall texture=\"my wall.xpm\"\n\nAREA 2,1 2,1 ceiling=\"my wall.xpm\"\n"
               "\n131111\n1N0001\n100001\n100001\n111111\n");
}

static void in_flight_one_points_at_a_surface(void **state)
{
    const char *hall = "11111\n1E001\n11111\n";
    edit_check(*state, hall, "tab 3", "11111\n1E0L1\n11111\n");
    edit_check(*state, hall, "tab 1 0", hall);
    edit_check(*state, hall, "tab down*5 page-up",
               "AREA 2,1 2,1 bottom=0.125\n11111\n1E001\n11111\n");
    edit_check(*state, hall, "tab up*5 page-up", "AREA 2,1 2,1 top=1.125\n11111\n1E001\n11111\n");
}

static void the_mouse_paints_drags_and_works_the_panels(void **state)
{
    EditFixture *edit = *state;
    edit_open(edit, SCENE_FIXTURE_SURFACES "111111\n1E0001\n100001\n111111\n");
    edit_click(edit, "Lamp");
    const MenuInput spawn = ui_tap(edit->ui, "\u2192");
    const float across = 2.0f / UI_COLUMNS, down = 1.0f / UI_ROWS;
    edit_script_point(edit->editor, EDIT_BUTTON_DOWN, INPUT_MOUSE_LEFT, spawn.x, spawn.y + down);
    edit_script_point(edit->editor, EDIT_BUTTON_UP, INPUT_MOUSE_LEFT, spawn.x + 3 * across,
                      spawn.y + down);
    edit_assert_text(edit, SCENE_FIXTURE_SURFACES "111111\n1E0001\n1LLLL1\n111111\n");
    edit_script_point(edit->editor, EDIT_BUTTON_DOWN, INPUT_MOUSE_RIGHT, spawn.x, spawn.y + down);
    edit_script_point(edit->editor, EDIT_BUTTON_UP, INPUT_MOUSE_RIGHT, spawn.x, spawn.y + down);
    edit_click(edit, "steady");
    edit_assert_text(edit, SCENE_FIXTURE_SURFACES
                     "PUT 1,2 light mode=flicker\n111111\n1E0001\n1LLLL1\n111111\n");
    edit_click(edit, "Undo");
    edit_click(edit, "Undo");
    edit_assert_text(edit, SCENE_FIXTURE_SURFACES "111111\n1E0001\n100001\n111111\n");
}

static void a_refused_scene_shows_its_faults_and_can_be_mended(void **state)
{
    EditFixture *edit = *state;
    edit_open(edit,
              "NO 1,1,1\nSO 1,1,1\nWE 1,1,1\nEA 1,1,1\nF 300,1,1\nC 1,1,1\n1111\n1N00\n1111\n");
    assert_true(edit_shows(edit, "2 errors"));
    edit_keys(edit, "p");
    assert_null(editor_take_level(edit->editor));
    edit_keys(edit, "n");
    assert_true(edit_shows(edit, "F 300,1,1"));
    edit_keys(edit, "enter home right*2 delete enter n");
    assert_true(edit_shows(edit, "not closed"));
    edit_keys(edit, "1 left p");
    assert_true(edit_shows(edit, "No faults"));
    Level *level = editor_take_level(edit->editor);
    assert_int_equal(cell_of(level_game(level)->player.pose.position).x, 2);
    level_destroy(level);
}

static void a_file_with_no_map_gets_one(void **state)
{
    edit_check(*state, "", "o space right*2 down*2 space up left j", "\n111\n1N1\n111");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        EDIT_TEST(a_painted_cell_changes_one_byte),
        EDIT_TEST(the_spawn_is_moved_and_turned_but_never_painted_over),
        EDIT_TEST(rows_keep_their_spacing_and_comments),
        EDIT_TEST(new_lines_end_as_the_others_do),
        EDIT_TEST(coordinates_follow_a_map_that_grows_north_and_west),
        EDIT_TEST(shapes),
        EDIT_TEST(spaces_that_become_floor_are_written_as_floor),
        EDIT_TEST(a_tile_line_comes_with_its_first_use_and_goes_with_its_last),
        EDIT_TEST(with_no_character_left_a_thing_gets_a_put_line),
        EDIT_TEST(heights_take_few_area_lines),
        EDIT_TEST(a_setting_changes_one_thing_unless_all_are_meant),
        EDIT_TEST(the_panel_has_a_row_for_every_setting_of_the_reader),
        EDIT_TEST(a_bad_value_is_refused_in_the_words_of_the_reader),
        EDIT_TEST(typed_text_is_quoted_and_never_a_format),
        EDIT_TEST(a_patrol_is_laid_by_pointing),
        EDIT_TEST(a_switch_is_linked_by_pointing),
        EDIT_TEST(moving_and_copying_carry_things_heights_and_patrols),
        EDIT_TEST(picking_up_makes_a_brush),
        EDIT_TEST(pictures_from_the_scene_s_folder_are_painted_on_surfaces),
        EDIT_TEST(in_flight_one_points_at_a_surface),
        EDIT_TEST(the_mouse_paints_drags_and_works_the_panels),
        EDIT_TEST(a_refused_scene_shows_its_faults_and_can_be_mended),
        EDIT_TEST(a_file_with_no_map_gets_one),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
