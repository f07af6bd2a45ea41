/* What each kind of device can reach, what prompts call its buttons, and the editor's input. */
#include "unit.h"

#include <stdlib.h>
#include <string.h>

#include "../../src/ui/draw/buttons.h"
#include "cub3d/base/array.h"
#include "cub3d/controls/controls.h"

enum { FULL = INPUT_AXIS_FULL, AXIS = CONTROL_FIRST_AXIS, HALF_A_SECOND = 500000 };

static Settings settings;
static Controls *controls;
static int64_t now_us;

static int set_up(void **state)
{
    (void)state;
    Error error;
    settings_default(&settings);
    controls = controls_create(&settings, &error);
    controls_set_picture(controls, 160, 90, ROTATION_0);
    controls_set_armed(controls, true);
    return 0;
}

static int tear_down(void **state)
{
    (void)state;
    controls_destroy(controls);
    return 0;
}

#define CONTROLS_TEST(name) cmocka_unit_test_setup_teardown(name, set_up, tear_down)
#define SEND(...)                                                                                  \
    controls_handle(controls,                                                                      \
                    &(InputEvent){.time_us = now_us += HALF_A_SECOND, .kind = __VA_ARGS__})

/* Buttons with these meanings, and one stick or two. */
static void plug(const InputCode buttons[], int32_t count, int32_t sticks)
{
    InputDevice device = {.kind = DEVICE_CONTROLLER};
    for (int32_t i = 0; i < count; i++)
        pad_mapping_link(&device.mapping, (PadLink){i, 0, FULL, buttons[i]});
    for (int32_t i = 0; i < 2 * sticks; i++)
        pad_mapping_link_axis(&device.mapping, AXIS + i, -FULL, FULL, (InputAxis)i);
    SEND(INPUT_DEVICE_FOUND, .device = 1, .description = &device);
}

static void plug_encoder(void)
{
    InputCode buttons[12];
    for (int32_t i = 0; i < ARRAY_COUNT(buttons); i++)
        buttons[i] = INPUT_JOY(i + 1);
    plug(buttons, ARRAY_COUNT(buttons), 1);
}

/* Works a button, or from `count` on one of the stick's four directions. */
static void work(int32_t which, int32_t count, bool down)
{
    const int32_t direction = which - count;
    SEND(INPUT_CONTROL, .device = 1, .control = direction < 0 ? which : AXIS + direction / 2,
         .value = !down                            ? 0
                  : direction < 0 || direction % 2 ? FULL
                                                   : -FULL);
}

static void work_mame_key(int32_t which, int32_t count, bool down)
{
    static const InputCode KEYS[] = {INPUT_KEY_LEFT_CTRL,  INPUT_KEY_LEFT_ALT, INPUT_KEY_SPACE,
                                     INPUT_KEY_LEFT_SHIFT, INPUT_KEY_Z,        INPUT_KEY_X,
                                     INPUT_KEY_LEFT,       INPUT_KEY_RIGHT,    INPUT_KEY_UP,
                                     INPUT_KEY_DOWN};
    (void)count;
    SEND(down ? INPUT_PRESS : INPUT_RELEASE, .code = KEYS[which]);
}

typedef struct {
    uint32_t buttons, commands;
    bool changes_weapon;
} Reach;

static void gather(Reach *reach)
{
    const Actions actions = controls_tick(controls);
    reach->buttons |= actions.buttons;
    reach->changes_weapon |= actions.weapon == SELECT_NEXT;
    for (Command command; controls_next_command(controls, &command);)
        reach->commands |= 1u << command;
}

static void assert_reaches_all(Reach reach)
{
    const uint32_t needed = BUTTON_RUN | BUTTON_SNEAK | BUTTON_JUMP | BUTTON_USE | BUTTON_AIM |
                            BUTTON_FIRE | BUTTON_MELEE | BUTTON_THROW | BUTTON_DOUSE |
                            BUTTON_TORCH | BUTTON_LEAN_LEFT | BUTTON_LEAN_RIGHT;
    assert_int_equal(reach.buttons & needed, needed);
    assert_true(reach.changes_weapon);
    assert_int_equal(reach.commands, 1u << COMMAND_PAUSE | 1u << COMMAND_FULL_MAP);
}

/* Holds each control, and presses each other. */
static Reach try_every_pair(void (*act)(int32_t which, int32_t count, bool down), int32_t count)
{
    Reach reach = {0};
    for (int32_t pair = 0; pair < (count + 4) * (count + 4); pair++) {
        for (int32_t step = 0; step < 4; step++) {
            act(step % 3 == 0 ? pair / (count + 4) : pair % (count + 4), count, step < 2);
            gather(&reach);
        }
    }
    return reach;
}

static const char *words_for(BindAction action)
{
    static InputName words;
    const Prompts prompts = {&settings, controls_last_family(controls), controls_layout(controls)};
    words = button_words(&prompts, action);
    return words.text;
}

static EditInput next_edit(void)
{
    EditInput input;
    controls_repeat(controls, now_us);
    assert_true(controls_next_edit_input(controls, &input));
    return input;
}

TEST(a_six_button_stick_reaches_everything_and_hears_of_no_seventh)
{
    plug_encoder();
    assert_reaches_all(try_every_pair(work, 6));
    for (BindAction action = 0; action < BIND_COUNT; action++)
        for (const char *at = words_for(action); (at = strstr(at, "Button ")); at++)
            assert_true(at[7] <= '6' && (at[8] == ' ' || at[8] == '\0'));
    assert_string_equal(words_for(BIND_AIM), "Button 3 + Button 4");
    work(10, 12, true); /* so it does have one */
    assert_string_equal(words_for(BIND_AIM), "Button 11");
}

TEST(so_does_a_keyboard_encoder_in_a_kiosk)
{
    settings_suit_kiosk(&settings);
    assert_reaches_all(try_every_pair(work_mame_key, 6));
    assert_string_equal(words_for(BIND_FIRE), "Button 1");
    assert_string_equal(words_for(BIND_THROW), "Button 2 + Button 1");
}

TEST(so_do_a_whole_pad_and_a_stick_that_is_wired_as_one)
{
    static const InputCode BUTTONS[] = {INPUT_PAD_SOUTH,
                                        INPUT_PAD_EAST,
                                        INPUT_PAD_WEST,
                                        INPUT_PAD_NORTH,
                                        INPUT_PAD_LEFT_SHOULDER,
                                        INPUT_PAD_RIGHT_SHOULDER,
                                        INPUT_AXIS_POSITIVE(INPUT_AXIS_LEFT_TRIGGER),
                                        INPUT_AXIS_POSITIVE(INPUT_AXIS_RIGHT_TRIGGER),
                                        INPUT_PAD_SELECT,
                                        INPUT_PAD_START,
                                        INPUT_PAD_LEFT_CLICK};
    plug(BUTTONS, ARRAY_COUNT(BUTTONS), 2);
    assert_reaches_all(try_every_pair(work, ARRAY_COUNT(BUTTONS)));
    assert_string_equal(words_for(BIND_THROW), "Bottom button + RT");
    plug(BUTTONS, 6, 1);
    Reach reach = try_every_pair(work, 6);
    assert_reaches_all(reach);
    for (BindAction action = BIND_RUN; action <= BIND_LEAN_RIGHT; action++)
        assert_true(strlen(words_for(action)) > 1); /* not a key's letter */
}

TEST(a_file_that_has_taken_a_tools_only_key_leaves_the_tool_in_reach)
{
    const char text[] = "use = g, joy-2\nreload = t\ndouse = none\n";
    settings_parse(&settings, text, strlen(text), NULL, NULL);
    assert_string_equal(words_for(BIND_THROW), "G + Enter");
    plug_encoder();
    const uint32_t tools = BUTTON_THROW | BUTTON_TORCH | BUTTON_DOUSE;
    assert_int_equal(try_every_pair(work, 6).buttons & tools, BUTTON_THROW | BUTTON_TORCH);
}

TEST(so_does_a_menu_that_has_taken_it_once_the_file_is_read_again)
{
    Settings changed = settings;
    bindings_replace(&changed.bindings, BIND_USE, INPUT_KEY_G);
    Error error;
    size_t length = 0;
    char *text = settings_merge(&settings, &changed, "", 0, &length, &error);
    settings_parse(&settings, text, length, NULL, NULL);
    free(text);
    assert_string_equal(words_for(BIND_THROW), "G + Enter");
}

TEST(so_does_touch_where_no_stray_tap_shoots)
{
    const TouchControls touch = controls_touch(controls);
    Reach reach = {0};
    for (int32_t i = 0; i <= touch.button_count; i++) {
        const TouchSpot at =
            i < touch.button_count ? touch.buttons[i].centre : (TouchSpot){0.6f, 0.5f};
        const int32_t x = (int32_t)(at.x * INPUT_POSITION_MAX),
                      y = (int32_t)(at.y * INPUT_POSITION_MAX);
        Reach one = {0};
        SEND(INPUT_TOUCH_DOWN, .x = x, .y = y);
        SEND(INPUT_TOUCH_UP, .x = x, .y = y);
        gather(&one);
        assert_int_equal((one.buttons & BUTTON_FIRE) != 0,
                         i < touch.button_count && touch.buttons[i].action == BIND_FIRE);
        reach = (Reach){reach.buttons | one.buttons, reach.commands | one.commands,
                        reach.changes_weapon || one.changes_weapon};
    }
    SEND(INPUT_TOUCH_DOWN, .x = 20000, .y = 60000);
    SEND(INPUT_TOUCH_MOVE, .x = 20000, .y = 20000);
    gather(&reach);
    assert_reaches_all(reach);
}

TEST(a_combination_does_not_also_do_its_second_buttons_own_deed)
{
    plug_encoder();
    work(1, 6, true);
    controls_tick(controls);
    work(0, 6, true);
    assert_int_equal(controls_tick(controls).buttons & ~BUTTON_USE, BUTTON_THROW);
    work(1, 6, false);
    assert_int_equal(controls_tick(controls).buttons, 0);
}

TEST(a_kiosk_knows_its_device_before_any_press_and_uses_the_operators_labels)
{
    const char text[] = "label-joy-1 = RED\n";
    settings_parse(&settings, text, strlen(text), NULL, NULL);
    settings_suit_kiosk(&settings);
    SEND(INPUT_DEVICE_FOUND, .device = 2,
         .description = &(InputDevice){DEVICE_CONTROLLER, .is_doubtful = true});
    assert_string_equal(words_for(BIND_FIRE), "Enter");
    plug_encoder();
    assert_string_equal(words_for(BIND_THROW), "Button 2 + RED");
    SEND(INPUT_DEVICE_FOUND, .device = 3,
         .description = &(InputDevice){.kind = DEVICE_TOUCHSCREEN});
    assert_int_equal(controls_last_family(controls), INPUT_FAMILY_TOUCH);
}

TEST(prompts_name_the_letters_of_the_keymap)
{
    SEND(INPUT_KEY_LAYOUT, .code = INPUT_KEY_W, .value = 'z');
    SEND(INPUT_KEY_LAYOUT, .code = INPUT_KEY_1, .value = '&');
    SEND(INPUT_KEY_LAYOUT, .code = INPUT_KEY_E, .value = 0x443);
    assert_string_equal(words_for(BIND_FORWARD), "Z");
    assert_string_equal(words_for(BIND_WEAPON_1), "1");
    assert_string_equal(words_for(BIND_USE), "\u0423");
}

TEST(a_remote_pauses_and_works_the_menus)
{
    static const InputCode PAUSING[] = {INPUT_KEY_EXIT, INPUT_KEY_BACK, INPUT_KEY_PAUSE,
                                        INPUT_KEY_ROOT_MENU};
    for (int32_t i = 0; i < ARRAY_COUNT(PAUSING); i++) {
        Reach reach = {0};
        SEND(INPUT_PRESS, .code = PAUSING[i]);
        SEND(INPUT_RELEASE, .code = PAUSING[i]);
        gather(&reach);
        assert_int_equal(reach.commands, 1u << COMMAND_PAUSE);
    }
    controls_set_mode(controls, CONTROLS_MENU);
    const InputCode keys[] = {INPUT_KEY_EXIT, INPUT_KEY_BACK, INPUT_KEY_SELECT};
    for (int32_t i = 0; i < ARRAY_COUNT(keys); i++) {
        MenuInput input;
        SEND(INPUT_PRESS, .code = keys[i]);
        assert_true(controls_next_menu_input(controls, &input));
        assert_int_equal(input.kind, i < 2 ? MENU_BACK : MENU_ACCEPT);
    }
}

TEST(the_editor_gets_keys_by_their_letters_with_text_and_a_pointer)
{
    controls_set_mode(controls, CONTROLS_EDIT);
    SEND(INPUT_KEY_LAYOUT, .code = INPUT_KEY_W, .value = 'z');
    SEND(INPUT_PRESS, .code = INPUT_KEY_W, .modifiers = INPUT_MODIFIER_SHIFT);
    SEND(INPUT_TEXT, .value = 'Z');
    EditInput input = next_edit();
    assert_true(input.code == INPUT_KEY_Z && input.place == INPUT_KEY_W);
    assert_true(input.character == 'Z' && input.shift && !input.ctrl);
    SEND(INPUT_REPEAT, .code = INPUT_KEY_S, .modifiers = INPUT_MODIFIER_CTRL);
    input = next_edit();
    assert_true(input.ctrl && input.repeat && input.character == 0);
    SEND(INPUT_POINTER_ENTER, .x = INPUT_POSITION_MAX, .y = 0);
    SEND(INPUT_PRESS, .code = INPUT_MOUSE_LEFT);
    assert_int_equal(next_edit().kind, EDIT_POINTER);
    input = next_edit();
    assert_true(input.kind == EDIT_BUTTON_DOWN && input.x == 1 && input.y == 0);
    SEND(INPUT_RELEASE_ALL);
    assert_int_equal(next_edit().kind, EDIT_BUTTON_UP);
    assert_int_equal(next_edit().kind, EDIT_KEY_UP);
}

TEST(ctrl_c_leads_back_from_the_editors_play_and_its_menus)
{
    Command command;
    SEND(INPUT_PRESS, .code = INPUT_KEY_C, .modifiers = INPUT_MODIFIER_CTRL);
    assert_true(controls_next_command(controls, &command) && command == COMMAND_QUIT);
    assert_int_equal(controls_tick(controls).buttons, 0);
    MenuInput input;
    controls_set_mode(controls, CONTROLS_MENU);
    SEND(INPUT_PRESS, .code = INPUT_KEY_C, .modifiers = INPUT_MODIFIER_CTRL);
    assert_true(controls_next_menu_input(controls, &input) && input.kind == MENU_BACK);
    controls_set_mode(controls, CONTROLS_EDIT);
    SEND(INPUT_PRESS, .code = INPUT_KEY_C, .modifiers = INPUT_MODIFIER_CTRL);
    const EditInput key = next_edit();
    assert_true(key.ctrl && key.code == INPUT_KEY_C);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        CONTROLS_TEST(a_six_button_stick_reaches_everything_and_hears_of_no_seventh),
        CONTROLS_TEST(so_does_a_keyboard_encoder_in_a_kiosk),
        CONTROLS_TEST(so_do_a_whole_pad_and_a_stick_that_is_wired_as_one),
        CONTROLS_TEST(a_file_that_has_taken_a_tools_only_key_leaves_the_tool_in_reach),
        CONTROLS_TEST(so_does_a_menu_that_has_taken_it_once_the_file_is_read_again),
        CONTROLS_TEST(so_does_touch_where_no_stray_tap_shoots),
        CONTROLS_TEST(a_combination_does_not_also_do_its_second_buttons_own_deed),
        CONTROLS_TEST(a_kiosk_knows_its_device_before_any_press_and_uses_the_operators_labels),
        CONTROLS_TEST(prompts_name_the_letters_of_the_keymap),
        CONTROLS_TEST(a_remote_pauses_and_works_the_menus),
        CONTROLS_TEST(the_editor_gets_keys_by_their_letters_with_text_and_a_pointer),
        CONTROLS_TEST(ctrl_c_leads_back_from_the_editors_play_and_its_menus),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
