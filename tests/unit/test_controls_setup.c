/* Setting up controllers and touchscreens in a session, and the files that keep the result. */
#include "unit.h"

#include <math.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#include "cub3d/controls/pad_setup.h"
#include "cub3d/controls/touch_setup.h"
#include "session_fixture.h"

enum { SECOND = TICKS_PER_SECOND, FULL = INPUT_AXIS_FULL, AXIS = CONTROL_FIRST_AXIS };

static DeskPath settings_path;

static Desk *start(void **state)
{
    Desk *desk = *state;
    desk_write_scene(desk, "room.cub", "1111111\n1000001\n1000001\n100N001\n1000001\n1111111\n");
    settings_path = desk_path(desk, "cub3d.ini");
    desk->config.settings_path = settings_path.text;
    desk_start(desk, "room.cub");
    return desk;
}

#define SEND(desk, ...)                                                                            \
    session_handle((desk)->session, &(InputEvent){.time_us = (desk)->now_us, .kind = __VA_ARGS__})

/* Eight numbered buttons, a stick on axes 0 and 1, and a pedal on axis 4. Its id is its product. */
static void plug(Desk *desk, uint16_t id)
{
    InputDevice device = {DEVICE_CONTROLLER, "Encoder", 3, 0x1234, id, .is_guess = true};
    for (int32_t i = 0; i < 8; i++)
        pad_mapping_link(&device.mapping, (PadLink){i, 0, FULL, INPUT_JOY(i + 1)});
    for (int32_t i = 0; i < 2; i++)
        pad_mapping_link_axis(&device.mapping, AXIS + i, -FULL, FULL, INPUT_AXIS_RAW + i);
    device.values[AXIS + 4] = FULL;
    SEND(desk, INPUT_DEVICE_FOUND, .device = id, .description = &device);
    desk_wait(desk, 1);
}

static void set(Desk *desk, uint16_t id, int32_t control, int32_t value)
{
    SEND(desk, INPUT_CONTROL, .device = id, .control = control, .value = value);
}

static void push(Desk *desk, uint16_t id, int32_t control, int32_t value)
{
    set(desk, id, control, value);
    desk_wait(desk, 10);
    set(desk, id, control, control == AXIS + 4 ? FULL : 0);
}

static void hold_three_buttons(Desk *desk, uint16_t id)
{
    for (int32_t value = FULL; value >= 0; value -= FULL) {
        for (int32_t button = 4; button < 7; button++)
            set(desk, id, button, value);
        desk_wait(desk, value ? 2 * SECOND + 1 : SECOND);
    }
}

/* Button 2 uses, the pedal fires, and the stick is on axes 2 and 3. */
static void set_up_stick(Desk *desk, uint16_t id, int32_t forward)
{
    hold_three_buttons(desk, id);
    assert_true(desk_shows(desk, "Use and select"));
    push(desk, id, 2, FULL);
    push(desk, id, 2, FULL);
    assert_true(desk_shows(desk, "Fire") && desk_shows(desk, "That one is taken"));
    push(desk, id, AXIS + 4, -FULL);
    set(desk, id, AXIS + 3, forward); /* straight from one end to the other */
    push(desk, id, AXIS + 3, -forward);
    push(desk, id, AXIS + 2, -FULL);
    push(desk, id, AXIS + 2, FULL);
    assert_true(desk_shows(desk, "Turn left"));
    desk_wait(desk, 6 * SECOND);
    assert_true(desk_shows(desk, "Jump"));
    for (int32_t i = 0; i < 10; i++)
        push(desk, id, 2, FULL);
    assert_true(desk_shows(desk, "Resume") && desk_shows(desk, "Button 3 Select"));
    push(desk, id, 2, FULL);
    assert_false(desk_shows(desk, "Resume"));
}

/* Whether that takes the player north, rather than south or nowhere. */
static bool walks_forward(Desk *desk, uint16_t id, int32_t control, int32_t value)
{
    desk_wait(desk, SECOND);
    const Fixed before = desk_game(desk)->player.pose.position.y;
    push(desk, id, control, value);
    return desk_game(desk)->player.pose.position.y < before;
}

static void touch(Desk *desk, TouchSpot at, int32_t ticks)
{
    const int32_t x = (int32_t)(at.x * INPUT_POSITION_MAX),
                  y = (int32_t)(at.y * INPUT_POSITION_MAX);
    SEND(desk, INPUT_TOUCH_DOWN, .x = x, .y = y);
    desk_wait(desk, ticks);
    SEND(desk, INPUT_TOUCH_UP, .x = x, .y = y);
}

static bool tap_cross(TouchSetup *setup, TouchSpot at, Rotation rotation, TouchMatrix *matrix)
{
    InputEvent event = {INPUT_TOUCH_DOWN, .x = (int32_t)(at.x * INPUT_POSITION_MAX),
                        .y = (int32_t)(at.y * INPUT_POSITION_MAX)};
    touch_setup_take(setup, &event, rotation, matrix);
    event.kind = INPUT_TOUCH_UP;
    return touch_setup_take(setup, &event, rotation, matrix);
}

static void change_a_setting(Desk *desk)
{
    desk->settings.values[SETTING_FOV] = 90;
    desk_wait(desk, 2 * SECOND);
    desk_stop(desk);
}

static void two_different_sticks_are_both_right_and_stay_so(void **state)
{
    Desk *desk = start(state);
    plug(desk, 1);
    assert_true(desk_shows(desk, "Unknown controller"));
    assert_true(walks_forward(desk, 1, AXIS + 1, -FULL)); /* play goes on */
    plug(desk, 2);
    set_up_stick(desk, 1, -FULL);
    set_up_stick(desk, 2, FULL);
    for (int32_t run = 0; run < 2; run++) {
        assert_true(walks_forward(desk, 1, AXIS + 3, -FULL));
        assert_true(walks_forward(desk, 2, AXIS + 3, FULL));
        assert_false(walks_forward(desk, 2, AXIS + 3, -FULL));
        assert_false(walks_forward(desk, 1, AXIS + 1, -FULL));
        desk_start(desk, "room.cub");
        plug(desk, 2);
        plug(desk, 1);
        assert_false(desk_shows(desk, "Unknown controller"));
    }
    assert_true(desk_file_has(desk, "controllers.txt", ",a:b2,righttrigger:a4~,-lefty:+a3,"));
}

static void a_stored_set_up_is_read(void **state)
{
    FileContents sample;
    Error error;
    assert_true(file_read(&sample, "tests/data/controllers/controllers-1.txt", 1024, &error));
    desk_write(*state, "controllers.txt", sample.bytes);
    free(sample.bytes);
    Desk *desk = start(state);
    plug(desk, 1);
    assert_true(walks_forward(desk, 1, AXIS + 3, -FULL));
}

static void from_the_menu_it_asks_which_controller_and_gives_up_if_that_goes(void **state)
{
    Desk *desk = start(state);
    plug(desk, 1);
    desk_wait(desk, 20 * SECOND); /* for the notice to go */
    desk_press(desk, INPUT_KEY_P);
    desk_choose(desk, "Controls");
    desk_choose(desk, "Set up this controller");
    assert_true(desk_shows(desk, "Press a button"));
    push(desk, 1, 0, FULL);
    desk_wait(desk, SECOND);
    push(desk, 1, 0, FULL);
    assert_true(desk_shows(desk, "Fire"));
    SEND(desk, INPUT_RELEASE_DEVICE, .device = 1);
    desk_wait(desk, 1);
    assert_true(desk_shows(desk, "Resume"));
    assert_false(desk_file_has(desk, "controllers.txt", ""));
}

static void nobody_is_left_on_a_set_up_screen_and_no_player_is_sent_there(void **state)
{
    Desk *desk = start(state);
    plug(desk, 1);
    set(desk, 1, AXIS, FULL);
    hold_three_buttons(desk, 1);
    assert_false(desk_shows(desk, "Use and select"));
    set(desk, 1, AXIS, 0);
    touch(desk, (TouchSpot){0.6f, 0.2f}, 6 * SECOND);
    assert_false(desk_shows(desk, "Tap the crosses"));
    hold_three_buttons(desk, 1);
    desk_wait(desk, 20 * SECOND);
    assert_true(desk_shows(desk, "Resume"));
    touch(desk, (TouchSpot){0.9f, 0.1f}, 6 * SECOND);
    assert_true(desk_shows(desk, "Tap the crosses"));
    desk_wait(desk, 20 * SECOND);
    assert_true(desk_shows(desk, "Resume"));

    desk->config.kind = SESSION_CABINET;
    desk_start(desk, "room.cub");
    plug(desk, 1);
    assert_false(desk_shows(desk, "Unknown controller"));
    hold_three_buttons(desk, 1);
    assert_false(desk_shows(desk, "Use and select"));
}

static void the_environment_outranks_the_file_beside_the_settings(void **state)
{
#define LINE(product, fields) "0300000034120000" product "000000000000,Stick," fields "\n"
    desk_write(*state, "gamecontrollerdb.txt", LINE("0100", "lefty:a3") LINE("0200", "lefty:a3"));
    setenv("SDL_GAMECONTROLLERCONFIG", LINE("0200", "lefty:a3~"), 1);
    Desk *desk = start(state);
    unsetenv("SDL_GAMECONTROLLERCONFIG");
    plug(desk, 1);
    plug(desk, 2);
    assert_true(walks_forward(desk, 1, AXIS + 3, -FULL));
    assert_true(walks_forward(desk, 2, AXIS + 3, FULL));
}

TEST(a_trigger_that_is_a_button_and_an_axis_answers_one_question)
{
    Controller controller = {.device.values[AXIS] = -FULL};
    PadSetup setup = pad_setup_start(&controller);
    for (int32_t i = 0; i < SECOND; i++)
        pad_setup_tick(&setup, &controller);
    static const int32_t CHANGES[][2] = {
        {7, FULL}, {AXIS, FULL}, {7, 0}, {AXIS, 500}, {AXIS, -FULL}};
    for (int32_t i = 0; i < 5; i++) {
        controller.device.values[CHANGES[i][0]] = CHANGES[i][1];
        pad_setup_watch(&setup, &controller);
    }
    assert_true(setup.stage == PAD_SETUP_ASKING && setup.question == 1);
}

static void the_crosses_mend_a_panel_with_exchanged_axes_through_a_wrong_matrix(void **state)
{
    Desk *desk = start(state);
    desk->settings.touch_matrix = (TouchMatrix){{5000, 0, 0, 0, 5000, 0}};
    desk_press(desk, INPUT_KEY_P);
    touch(desk, (TouchSpot){0.9f, 0.1f}, 5 * SECOND + 1);
    for (int32_t i = 0; i < TOUCH_CROSS_COUNT; i++) {
        assert_true(desk_shows(desk, "Tap the crosses"));
        const TouchSpot cross = touch_setup_cross(i);
        touch(desk, (TouchSpot){1 - cross.y + 0.01f, cross.x - (float)i * 0.005f}, 1);
    }
    assert_true(desk_shows(desk, "Resume"));
    desk_stop(desk);
    assert_true(desk_file_has(desk, "cub3d.ini", "\ntouch-matrix = 0,1,0,-1,0,1\n"));
}

TEST(the_crosses_find_a_resistive_panels_range_on_a_turned_screen)
{
    /* The panel reports 0.1 to 0.9. Turned clockwise, the picture's x runs down the display. */
    const int32_t expected[] = {12500, 0, -1250, 0, 12500, -1250};
    TouchSetup setup = {0};
    TouchMatrix matrix;
    for (int32_t i = 0; i < TOUCH_CROSS_COUNT; i++) {
        const TouchSpot cross = touch_setup_cross(i),
                        raw = {0.9f - 0.8f * cross.y, 0.1f + 0.8f * cross.x};
        assert_int_equal(tap_cross(&setup, raw, ROTATION_90, &matrix), i == TOUCH_CROSS_COUNT - 1);
    }
    for (int32_t i = 0; i < 6; i++)
        assert_true(abs(matrix.terms[i] - expected[i]) <= 2);
}

TEST(taps_that_miss_a_cross_or_all_land_on_one_spot_are_asked_for_again)
{
    TouchMatrix matrix;
    for (int32_t missed = 1; missed <= TOUCH_CROSS_COUNT; missed += 3) {
        TouchSetup setup = {0};
        for (int32_t i = 0; i < TOUCH_CROSS_COUNT; i++)
            assert_false(tap_cross(&setup,
                                   i < missed ? (TouchSpot){0.4f, 0.4f} : touch_setup_cross(i),
                                   ROTATION_0, &matrix));
        assert_true(setup.has_failed && setup.tapped == 0);
    }
}

static void a_settings_file_that_is_a_link_stays_one(void **state)
{
    Desk *desk = start(state);
    desk_write(desk, "dotfiles/game.ini", "fov = 60\n");
    assert_int_equal(symlink("dotfiles/game.ini", settings_path.text), 0);
    change_a_setting(desk);
    assert_true(desk_file_has(desk, "dotfiles/game.ini", "fov = 90"));
    struct stat status;
    assert_true(lstat(settings_path.text, &status) == 0 && S_ISLNK(status.st_mode));
}

static void a_read_only_settings_file_stays_as_it_is(void **state)
{
    Desk *desk = start(state);
    desk_write(desk, "cub3d.ini", "fov = 60\n");
    assert_int_equal(chmod(settings_path.text, 0444), 0);
    change_a_setting(desk);
    assert_true(desk_file_has(desk, "cub3d.ini", "fov = 60"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        DESK_TEST(two_different_sticks_are_both_right_and_stay_so),
        DESK_TEST(a_stored_set_up_is_read),
        DESK_TEST(from_the_menu_it_asks_which_controller_and_gives_up_if_that_goes),
        DESK_TEST(nobody_is_left_on_a_set_up_screen_and_no_player_is_sent_there),
        DESK_TEST(the_environment_outranks_the_file_beside_the_settings),
        DESK_TEST(a_trigger_that_is_a_button_and_an_axis_answers_one_question),
        DESK_TEST(the_crosses_mend_a_panel_with_exchanged_axes_through_a_wrong_matrix),
        DESK_TEST(the_crosses_find_a_resistive_panels_range_on_a_turned_screen),
        DESK_TEST(taps_that_miss_a_cross_or_all_land_on_one_spot_are_asked_for_again),
        DESK_TEST(a_settings_file_that_is_a_link_stays_one),
        DESK_TEST(a_read_only_settings_file_stays_as_it_is),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
