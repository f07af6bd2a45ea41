/* Events from each kind of device, and the actions, commands and menu input that they become. */
#include "unit.h"

#include "cub3d/base/array.h"
#include "cub3d/controls/controls.h"

#include <string.h>

enum { NOTHING = -1, FULL = ACTION_MOVE_FULL, DEGREE = ANGLE_DEGREE };

static Settings settings;
static Controls *controls;

static int set_up(void **state)
{
    (void)state;
    Error error;
    settings_default(&settings);
    controls = controls_create(&settings, &error);
    controls_set_picture(controls, 200, 100, ROTATION_0);
    controls_set_armed(controls, true);
    return 0;
}

static int tear_down(void **state)
{
    (void)state;
    controls_destroy(controls);
    return 0;
}

#define SEND(...) controls_handle(controls, &(InputEvent){.kind = __VA_ARGS__})

static void press(InputCode code)
{
    SEND(INPUT_PRESS, .code = code);
}

static void click(InputCode code)
{
    press(code);
    SEND(INPUT_RELEASE, .code = code);
}

static bool lean(InputAxis axis, int32_t value)
{
    return SEND(INPUT_AXIS, .axis = axis, .value = value);
}

static void place(InputKind kind, int32_t finger, float x, float y)
{
    SEND(kind, .finger = finger, .x = (int32_t)(x * INPUT_POSITION_MAX),
         .y = (int32_t)(y * INPUT_POSITION_MAX));
}

static void tap(float x, float y)
{
    place(INPUT_TOUCH_DOWN, 0, x, y);
    place(INPUT_TOUCH_UP, 0, x, y);
}

static void tap_button(const char *label)
{
    const TouchControls touch = controls_touch(controls);
    for (int32_t i = 0; i < touch.button_count; i++)
        if (strcmp(touch.buttons[i].label, label) == 0)
            tap(touch.buttons[i].centre.x, touch.buttons[i].centre.y);
}

static Actions tick(void)
{
    return controls_tick(controls);
}

static int next_command(void)
{
    Command command;
    return controls_next_command(controls, &command) ? (int)command : NOTHING;
}

static int next_in_menu(void)
{
    MenuInput input;
    return controls_next_menu_input(controls, &input) ? (int)input.kind : NOTHING;
}

TEST(the_default_keys_are_the_documented_ones)
{
    static const struct {
        InputCode code;
        Actions actions;
        int command;
    } KEYS[] = {
        {INPUT_KEY_W, {.forward = FULL}, NOTHING},
        {INPUT_KEY_DOWN, {.forward = -FULL}, NOTHING},
        {INPUT_KEY_A, {.right = -FULL}, NOTHING},
        {INPUT_KEY_LEFT_SHIFT, {.buttons = BUTTON_RUN}, NOTHING},
        {INPUT_KEY_C, {.buttons = BUTTON_SNEAK}, NOTHING},
        {INPUT_KEY_SPACE, {.buttons = BUTTON_JUMP}, NOTHING},
        {INPUT_KEY_E, {.buttons = BUTTON_USE}, NOTHING},
        {INPUT_KEY_Q, {.buttons = BUTTON_AIM}, NOTHING},
        {INPUT_MOUSE_LEFT, {.buttons = BUTTON_AIM}, NOTHING},
        {INPUT_KEY_ENTER, {.buttons = BUTTON_FIRE}, NOTHING},
        {INPUT_KEY_F, {.buttons = BUTTON_MELEE}, NOTHING},
        {INPUT_MOUSE_RIGHT, {.buttons = BUTTON_FIRE}, NOTHING},
        {INPUT_KEY_R, {.buttons = BUTTON_RELOAD}, NOTHING},
        {INPUT_KEY_3, {.weapon = SELECT_SCATTERGUN}, NOTHING},
        {INPUT_WHEEL_DOWN, {.weapon = SELECT_NEXT}, NOTHING},
        {INPUT_KEY_LEFT_CTRL, {0}, NOTHING},
        {INPUT_KEY_M, {0}, COMMAND_MINIMAP},
        {INPUT_KEY_TAB, {0}, COMMAND_FULL_MAP},
        {INPUT_KEY_P, {0}, COMMAND_PAUSE},
        {INPUT_KEY_F3, {0}, COMMAND_STATISTICS},
        {INPUT_KEY_F5, {0}, COMMAND_QUICK_SAVE},
        {INPUT_KEY_F9, {0}, COMMAND_QUICK_LOAD},
        {INPUT_KEY_F12, {0}, COMMAND_SCREENSHOT},
        {INPUT_KEY_ESCAPE, {0}, COMMAND_QUIT},
    };
    for (int32_t i = 0; i < ARRAY_COUNT(KEYS); i++) {
        click(KEYS[i].code);
        const Actions actions = tick();
        assert_memory_equal(&actions, &KEYS[i].actions, sizeof actions);
        assert_int_equal(next_command(), KEYS[i].command);
    }
}

TEST(every_action_has_a_key_that_any_terminal_sends)
{
    for (BindAction action = 0; action < BIND_COUNT; action++) {
        const Binding *binding = &settings.bindings.actions[action];
        bool is_plain = false;
        for (const InputCode *code = binding->codes; code < binding->codes + binding->count; code++)
            is_plain |= input_code_character(*code) || *code == INPUT_KEY_ENTER ||
                        *code == INPUT_KEY_TAB || *code == INPUT_KEY_ESCAPE;
        assert_true(is_plain);
    }
}

TEST(two_presses_within_a_tick_are_two_presses)
{
    click(INPUT_KEY_E);
    click(INPUT_KEY_E);
    const uint32_t expected[] = {BUTTON_USE, 0, BUTTON_USE, 0, 0};
    for (int32_t i = 0; i < ARRAY_COUNT(expected); i++)
        assert_int_equal(tick().buttons, expected[i]);
}

TEST(the_mouse_turns_at_once_and_obeys_the_settings)
{
    SEND(INPUT_MOTION, .x = 100, .y = -20);
    assert_int_equal(controls_pending_view(controls, 0).turn, 10 * DEGREE);
    assert_int_equal(tick().look, 2 * DEGREE);
    assert_int_equal(tick().turn, 0);

    settings.values[SETTING_MOUSE_SENSITIVITY] = 50;
    settings.values[SETTING_INVERT_LOOK] = settings.values[SETTING_SWAP_MOUSE_BUTTONS] = 1;
    SEND(INPUT_MOTION, .x = 100, .y = -20);
    press(INPUT_MOUSE_LEFT);
    const Actions actions = tick();
    assert_int_equal(actions.turn, 5 * DEGREE);
    assert_int_equal(actions.look, -DEGREE);
    assert_int_equal(actions.buttons, BUTTON_FIRE);
}

TEST(sneaking_toggles_by_setting_and_in_a_plain_terminal)
{
    SEND(INPUT_PRESS, .code = INPUT_KEY_C, .timed = true);
    SEND(INPUT_PRESS, .code = INPUT_KEY_C, .timed = true); /* a repeat */
    SEND(INPUT_RELEASE, .code = INPUT_KEY_C);
    tick();
    assert_int_equal(tick().buttons, BUTTON_SNEAK);
    settings.values[SETTING_TOGGLE_SNEAK] = 1;
    press(INPUT_KEY_C);
    assert_int_equal(tick().buttons, 0);
}

TEST(the_dead_zone_is_a_circle_and_the_rest_is_analogue)
{
    assert_false(lean(INPUT_AXIS_LEFT_X, 140));
    assert_false(lean(INPUT_AXIS_LEFT_Y, -140));
    assert_int_equal(tick().forward, 0);
    /* A lean of 600 is halfway from 200 to 1000, and keeps its direction of 3 to 4. */
    lean(INPUT_AXIS_LEFT_X, 360);
    assert_true(lean(INPUT_AXIS_LEFT_Y, -480));
    Actions actions = tick();
    assert_int_equal(actions.right, 300);
    assert_int_equal(actions.forward, 400);
    /* A square dead zone would swallow this sideways part. */
    lean(INPUT_AXIS_LEFT_X, 100);
    lean(INPUT_AXIS_LEFT_Y, -995);
    assert_int_equal(tick().right, 100);
}

TEST(a_trembling_trigger_fires_once)
{
    int32_t shots = 0;
    uint32_t before = 0;
    for (int32_t i = 0; i < 20; i++) {
        lean(INPUT_AXIS_RIGHT_TRIGGER, i % 2 ? 480 : 560);
        const uint32_t buttons = tick().buttons;
        shots += buttons && !before;
        before = buttons;
    }
    assert_int_equal(shots, 1);
}

TEST(a_stick_on_an_unexpected_axis_is_mended_in_the_settings)
{
    lean(INPUT_AXIS_RAW + 3, -1000);
    assert_int_equal(tick().forward, 0);
    lean(INPUT_AXIS_RAW + 3, 0);
    const char text[] = "[bindings]\nforward = w, axis-3-\nback = s, axis-3+\n";
    settings_parse(&settings, text, strlen(text), NULL, NULL);
    lean(INPUT_AXIS_RAW + 3, -1000);
    assert_int_equal(tick().forward, FULL);
    controls_set_mode(controls, CONTROLS_MENU);
    lean(INPUT_AXIS_RAW + 3, 1000);
    assert_int_equal(next_in_menu(), MENU_DOWN);
}

TEST(an_unplugged_device_lets_go_of_its_own_keys_alone)
{
    SEND(INPUT_PRESS, .device = 1, .code = INPUT_KEY_W);
    SEND(INPUT_AXIS, .device = 2, .axis = INPUT_AXIS_RAW + 1, .value = -1000);
    SEND(INPUT_PRESS, .device = 1, .code = INPUT_KEY_D);
    tick();
    SEND(INPUT_RELEASE_DEVICE, .device = 1);
    const Actions actions = tick();
    assert_true(actions.forward == FULL && actions.right == 0);
    assert_int_equal(next_command(), NOTHING);
    click(INPUT_KEY_E);
    SEND(INPUT_MOTION, .x = 9);
    SEND(INPUT_RELEASE_ALL);
    const Actions after = tick();
    assert_memory_equal(&after, &(Actions){0}, sizeof after);
}

TEST(the_press_that_closes_a_menu_does_not_fire)
{
    controls_set_mode(controls, CONTROLS_MENU);
    press(INPUT_KEY_ENTER);
    assert_int_equal(next_in_menu(), MENU_ACCEPT);
    controls_set_mode(controls, CONTROLS_PLAY);
    assert_int_equal(tick().buttons, 0);
}

TEST(a_terminals_repeats_of_fire_do_not_dismiss_game_over)
{
    SEND(INPUT_PRESS, .code = INPUT_KEY_ENTER, .timed = true);
    controls_set_mode(controls, CONTROLS_MENU);
    SEND(INPUT_PRESS, .code = INPUT_KEY_ENTER, .timed = true);
    assert_int_equal(next_in_menu(), NOTHING);
    SEND(INPUT_RELEASE, .code = INPUT_KEY_ENTER);
    for (int32_t i = 0; i < 2; i++) {
        SEND(INPUT_PRESS, .code = INPUT_KEY_ENTER, .timed = true);
        assert_int_equal(next_in_menu(), MENU_ACCEPT);
    }
}

TEST(no_rebinding_shuts_a_device_out_of_the_menus)
{
    settings.bindings = (Bindings){0};
    controls_set_mode(controls, CONTROLS_MENU);
    const InputCode codes[][3] = {
        {INPUT_KEY_DOWN, INPUT_KEY_ENTER, INPUT_KEY_ESCAPE},
        {INPUT_PAD_DOWN, INPUT_PAD_SOUTH, INPUT_PAD_EAST},
        {INPUT_AXIS_POSITIVE(INPUT_AXIS_RAW + 1), INPUT_JOY(1), INPUT_JOY(2)}};
    const MenuInputKind meanings[] = {MENU_DOWN, MENU_ACCEPT, MENU_BACK};
    for (int32_t i = 0; i < 9; i++) {
        click(codes[i / 3][i % 3]);
        assert_int_equal(next_in_menu(), meanings[i % 3]);
    }
    click(INPUT_MOUSE_LEFT);
    assert_int_equal(next_in_menu(), MENU_TAP);
}

TEST(a_direction_repeats_while_it_is_held)
{
    controls_set_mode(controls, CONTROLS_MENU);
    lean(INPUT_AXIS_LEFT_Y, 1000);
    assert_int_equal(next_in_menu(), MENU_DOWN);
    const int64_t due = controls_repeat(controls, 1000);
    assert_int_equal(next_in_menu(), NOTHING);
    controls_repeat(controls, due);
    assert_int_equal(next_in_menu(), MENU_DOWN);
    lean(INPUT_AXIS_LEFT_Y, 0);
    assert_int_equal(controls_repeat(controls, 2 * due), INT64_MAX);
    assert_int_equal(next_in_menu(), NOTHING);
}

TEST(an_absolute_pointer_turns_by_its_travel)
{
    place(INPUT_POINTER_ENTER, 0, 0.9f, 0.5f);
    assert_int_equal(tick().turn, 0);
    place(INPUT_POINTER, 0, 1, 0.5f); /* a fifth of the height, which is worth 180 degrees */
    assert_in_range(tick().turn, 35900, 36100);
}

TEST(two_fingers_walk_and_turn_together)
{
    place(INPUT_TOUCH_DOWN, 0, 0.2f, 0.8f);
    place(INPUT_TOUCH_DOWN, 1, 0.7f, 0.5f);
    place(INPUT_TOUCH_MOVE, 0, 0.2f, 0.8f - TOUCH_STICK_RADIUS / 2);
    place(INPUT_TOUCH_MOVE, 1, 0.8f, 0.5f);
    Actions actions = tick();
    assert_in_range(actions.forward, FULL / 2 - 2, FULL / 2 + 2);
    assert_in_range(actions.turn, 26900, 27100);
    place(INPUT_TOUCH_MOVE, 0, 0.2f, 0.4f);
    assert_int_equal(tick().buttons, BUTTON_RUN);
    place(INPUT_TOUCH_UP, 0, 0, 0);
    place(INPUT_TOUCH_UP, 1, 0, 0);
    actions = tick();
    assert_memory_equal(&actions, &(Actions){0}, sizeof actions);
}

TEST(a_tap_uses_or_works_the_button_beneath_it)
{
    tap(0.7f, 0.5f);
    assert_int_equal(tick().buttons, BUTTON_USE);
    tap_button("Fire");
    assert_int_equal(tick().buttons, BUTTON_FIRE);
    assert_int_equal(controls_last_family(controls), INPUT_FAMILY_TOUCH);
    tap_button("Strike");
    assert_int_equal(tick().buttons, BUTTON_MELEE);
    tap_button("Gun");
    assert_int_equal(tick().weapon, SELECT_NEXT);
    tap_button("Pause");
    assert_int_equal(next_command(), COMMAND_PAUSE);
    tap_button("Sneak");
    controls_set_armed(controls, false);
    tap(0.7f, 0.5f);
    assert_int_equal(tick().buttons, BUTTON_SNEAK | BUTTON_USE);
}

TEST(a_touch_follows_the_pictures_rotation)
{
    /* Turned clockwise, the picture's top left corner is at the display's top right. */
    static const struct {
        Rotation rotation;
        float x, y;
    } CORNERS[] = {
        {ROTATION_0, 0, 0}, {ROTATION_90, 1, 0}, {ROTATION_180, 1, 1}, {ROTATION_270, 0, 1}};
    controls_set_mode(controls, CONTROLS_MENU);
    for (int32_t i = 0; i < ARRAY_COUNT(CORNERS); i++) {
        controls_set_picture(controls, 200, 100, CORNERS[i].rotation);
        tap(CORNERS[i].x, CORNERS[i].y);
        assert_int_equal(next_in_menu(), MENU_POINTER);
        MenuInput input;
        assert_true(controls_next_menu_input(controls, &input));
        assert_true(input.kind == MENU_TAP && input.x == 0 && input.y == 0);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup_teardown(the_default_keys_are_the_documented_ones, set_up,
                                        tear_down),
        cmocka_unit_test_setup_teardown(every_action_has_a_key_that_any_terminal_sends, set_up,
                                        tear_down),
        cmocka_unit_test_setup_teardown(two_presses_within_a_tick_are_two_presses, set_up,
                                        tear_down),
        cmocka_unit_test_setup_teardown(the_mouse_turns_at_once_and_obeys_the_settings, set_up,
                                        tear_down),
        cmocka_unit_test_setup_teardown(sneaking_toggles_by_setting_and_in_a_plain_terminal, set_up,
                                        tear_down),
        cmocka_unit_test_setup_teardown(the_dead_zone_is_a_circle_and_the_rest_is_analogue, set_up,
                                        tear_down),
        cmocka_unit_test_setup_teardown(a_trembling_trigger_fires_once, set_up, tear_down),
        cmocka_unit_test_setup_teardown(a_stick_on_an_unexpected_axis_is_mended_in_the_settings,
                                        set_up, tear_down),
        cmocka_unit_test_setup_teardown(an_unplugged_device_lets_go_of_its_own_keys_alone, set_up,
                                        tear_down),
        cmocka_unit_test_setup_teardown(the_press_that_closes_a_menu_does_not_fire, set_up,
                                        tear_down),
        cmocka_unit_test_setup_teardown(a_terminals_repeats_of_fire_do_not_dismiss_game_over,
                                        set_up, tear_down),
        cmocka_unit_test_setup_teardown(no_rebinding_shuts_a_device_out_of_the_menus, set_up,
                                        tear_down),
        cmocka_unit_test_setup_teardown(a_direction_repeats_while_it_is_held, set_up, tear_down),
        cmocka_unit_test_setup_teardown(an_absolute_pointer_turns_by_its_travel, set_up, tear_down),
        cmocka_unit_test_setup_teardown(two_fingers_walk_and_turn_together, set_up, tear_down),
        cmocka_unit_test_setup_teardown(a_tap_uses_or_works_the_button_beneath_it, set_up,
                                        tear_down),
        cmocka_unit_test_setup_teardown(a_touch_follows_the_pictures_rotation, set_up, tear_down),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
