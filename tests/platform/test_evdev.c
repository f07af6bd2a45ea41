/* Keyboards, mice and remotes, the console's keymap, grabs, and the queue to the game. */
#include "evdev_rig.h"

#include <stdlib.h>

#include "../../platform/evdev/queue.h"
#include "../../platform/evdev/typing.h"

TEST(a_keyboard_with_a_mouse_is_both)
{
    assert_string_equal(plug(0, "keyboard REL_X REL_Y REL_WHEEL BTN_LEFT BTN_RIGHT"),
                        "keyboard, mouse");
    assert_string_equal(send("KEY_W=1 . KEY_W=2 . KEY_W=0 ."), "+w *w -w");
    assert_string_equal(send("REL_X=5 REL_Y=-3 . BTN_RIGHT=1 REL_WHEEL=-1 . gone"),
                        "by(5,-3) +mouse-right +wheel-down -wheel-down gone");
}

TEST(what_only_resembles_a_controller_is_none)
{
    assert_string_equal(plug(0, "KEY_POWER"), "");
    assert_string_equal(plug(VENDOR_SONY, "INPUT_PROP_ACCELEROMETER " STICKS("-32768:32767")), "");
    plug(0, "keyboard REL_X REL_Y BTN_LEFT");
    libevdev_set_id_bustype(rig.node.device, BUS_CEC);
    assert_int_equal(roles_of(rig.node.device), ROLE_REMOTE);
    assert_false(roles_allow_grab(rig.node.device));
    plug(0, "KEY_UP KEY_POWER");
    assert_false(roles_allow_grab(rig.node.device));
    plug(0, "keyboard SW_LID");
    assert_false(roles_allow_grab(rig.node.device));
}

TEST(after_dropped_events_the_difference_is_read_and_then_the_rest)
{
    plug(0, "keyboard");
    assert_string_equal(send("KEY_W=1 . SYN_DROPPED KEY_W=0 KEY_A=1 . synced KEY_D=1 ."),
                        "+w -w +a +d");
}

TEST(a_grab_begins_and_ends_when_the_keys_are_up_but_does_not_wait_for_ever)
{
    plug(0, "keyboard");
    for (int32_t wanted = 1; wanted >= 0; wanted--) {
        send("KEY_ENTER=1 .");
        rig.node.wants_grab = wanted;
        assert_false(node_settle_grab(&rig.node, false));
        assert_int_equal(rig.is_grabbed, !wanted);
        send("KEY_ENTER=0 .");
        assert_true(node_settle_grab(&rig.node, false));
        assert_int_equal(rig.is_grabbed, wanted);
    }
    send("KEY_ENTER=1 .");
    rig.node.wants_grab = true;
    assert_true(node_settle_grab(&rig.node, true) && rig.is_grabbed);
}

TEST(a_remotes_keys_arrive_even_from_a_node_without_arrows)
{
    assert_string_equal(plug(0, "KEY_VOLUMEUP KEY_BACK KEY_OK"), "TV remote");
    assert_string_equal(send("KEY_OK=1 . KEY_BACK=1 ."), "+enter +key-158");
}

TEST(an_encoder_is_known_by_its_maker_or_by_having_only_mames_keys)
{
    plug(0xd209, "keyboard");
    assert_int_equal(roles_device_kind(rig.node.device), DEVICE_KEY_ENCODER);
    plug(0, "KEY_UP KEY_DOWN KEY_LEFTCTRL KEY_LEFTALT");
    assert_int_equal(roles_device_kind(rig.node.device), DEVICE_KEY_ENCODER);
    plug(0, "keyboard");
    assert_int_equal(roles_device_kind(rig.node.device), DEVICE_KEYBOARD);
}

#define KEY(key, bits)                                                                             \
    (&(InputEvent){.kind = INPUT_PRESS, .code = INPUT_KEY_##key, .modifiers = (bits)})

TEST(only_ctrl_c_and_ctrl_alt_fn_are_reserved_and_c_is_where_the_keymap_has_it)
{
    enum { CTRL = INPUT_MODIFIER_CTRL, BOTH = CTRL | INPUT_MODIFIER_ALT };
    Keymap keymap = typing_us_keymap();
    assert_int_equal(typing_event(&keymap, KEY(C, CTRL)).kind, EVDEV_INTERRUPT);
    assert_int_equal(typing_event(&keymap, KEY(F12, BOTH)).console, 12);
    assert_int_equal(typing_event(&keymap, KEY(F2, CTRL)).kind, EVDEV_INPUT);
    assert_int_equal(typing_event(&keymap, KEY(UP, BOTH)).kind, EVDEV_INPUT);
    assert_int_equal(typing_event(&keymap, KEY(C, BOTH)).kind, EVDEV_INPUT);

    keymap.characters[KEYMAP_PLAIN][INPUT_KEY_C] = 'j'; /* Dvorak */
    keymap.characters[KEYMAP_PLAIN][INPUT_KEY_I] = 'c';
    assert_int_equal(typing_event(&keymap, KEY(I, CTRL)).kind, EVDEV_INTERRUPT);
    assert_int_equal(typing_event(&keymap, KEY(C, CTRL)).kind, EVDEV_INPUT);
    keymap.characters[KEYMAP_PLAIN][INPUT_KEY_C] = 0x441; /* Russian */
    keymap.characters[KEYMAP_CTRL][INPUT_KEY_C] = 3;
    assert_int_equal(typing_event(&keymap, KEY(C, CTRL)).kind, EVDEV_INTERRUPT);
}

TEST(a_key_types_what_the_keymap_says)
{
    Keymap keymap = typing_us_keymap();
    keymap.characters[KEYMAP_ALT_GR][INPUT_KEY_Q] = '@';
    assert_int_equal(typing_character(&keymap, KEY(Q, 0)), 'q');
    assert_int_equal(typing_character(&keymap, KEY(3, INPUT_MODIFIER_SHIFT)), '#');
    assert_int_equal(typing_character(&keymap, KEY(Q, INPUT_MODIFIER_ALT | INPUT_MODIFIER_ALT_GR)),
                     '@');
    assert_int_equal(typing_character(&keymap, KEY(Q, INPUT_MODIFIER_ALT)), 0);
    assert_int_equal(typing_character(&keymap, KEY(S, INPUT_MODIFIER_CTRL)), 0);
    assert_int_equal(typing_character(&keymap, KEY(ROOT_MENU, 0)), 0);
}

TEST(a_minute_of_an_8_khz_mouse_waits_whole_and_on_each_side_of_a_click)
{
    enum { REPORTS = 8000 * 30 };
    EventQueue *queue = calloc(1, sizeof *queue);
    for (int32_t i = 0; i <= 2 * REPORTS; i++) {
        InputEvent motion = {.kind = INPUT_MOTION, .x = 3, .y = -1}, click = {.kind = INPUT_PRESS};
        event_queue_add(queue, (EvdevEvent){.input = i == REPORTS ? click : motion});
    }
    EvdevEvent event;
    for (int32_t i = 0; i < 3; i++) {
        assert_true(event_queue_take(queue, &event));
        assert_int_equal(event.input.x, i == 1 ? 0 : 3 * REPORTS);
        assert_int_equal(event.input.y, i == 1 ? 0 : -REPORTS);
    }
    assert_false(event_queue_take(queue, &event));
    free(queue);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RIG_TEST(a_keyboard_with_a_mouse_is_both),
        RIG_TEST(what_only_resembles_a_controller_is_none),
        RIG_TEST(after_dropped_events_the_difference_is_read_and_then_the_rest),
        RIG_TEST(a_grab_begins_and_ends_when_the_keys_are_up_but_does_not_wait_for_ever),
        RIG_TEST(a_remotes_keys_arrive_even_from_a_node_without_arrows),
        RIG_TEST(an_encoder_is_known_by_its_maker_or_by_having_only_mames_keys),
        RIG_TEST(only_ctrl_c_and_ctrl_alt_fn_are_reserved_and_c_is_where_the_keymap_has_it),
        RIG_TEST(a_key_types_what_the_keymap_says),
        RIG_TEST(a_minute_of_an_8_khz_mouse_waits_whole_and_on_each_side_of_a_click),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
